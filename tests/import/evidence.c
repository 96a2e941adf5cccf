/* What words, boxes and the start say about a level, and what stays the game's own. */
#include "import/fixture.h"

#include <string.h>

#define AT(x, y, width, height, more) \
    "<object x='" #x "' y='" #y "' width='" #width "' height='" #height "' " more "/>"
#define WITH(attributes, properties) \
    "<object width='8' height='8' " attributes ">" PROPERTIES(properties) "</object>"
#define FLOOR(name) LAYER(name, "0,0,0,0, 0,0,0,0, 1,1,1,1")
#define ROOM(more) TMX(4, 3, FLOOR("Ground") "" more)

/* The map of a level that loads without a word. */
static const char *plainly(const char *text)
{
    const plat_level *level = load(text);
    cr_assert_eq(level->warnings.count, 0, "%s", level->warnings.items[0]);
    return picture(level);
}

static uint8_t role_of(const plat_level *level, size_t object)
{
    return level->layers[level->layer_count - 1].objects[object].role;
}

Test(words, a_name_is_read_word_by_word)
{
    static const char *const cases[][2] = {
        {"semi_solid_platforms", "="},
        {"jumpThroughPlatform", "="},
        {"ONEWAYPLATFORMS", "="},
        {"rusty spikes 2", "^"},
        {"killing_floor", "^"},
        {"Trap", "^"},
        {"LevelEnd", "E"},
        {"ice block", "_"},
        {"stone-wall", "#"},
        {"no collision", "."},
        {"Gold coin", "."},
        {"ladder_top", "H"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_text(plainly(text_of(TMX(3, 1, TILESET(CLASS(1, "%s")) LAYER("Ground", "2,1,1")),
                                    cases[i][0])),
                    text_of("%s##", cases[i][1]));
}

Test(words, a_part_of_a_word_or_a_word_about_another_is_nothing)
{
    static const char *const names[] = {"window",   "Waterfall", "spike thrower",  "platform end",
                                        "trapdoor", "ExitSign",  "FallingPlatform"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_text(
            plainly(text_of(ROOM(OBJECTS("Things", AT(8, 0, 8, 8, "type='%s'"))), names[i])),
            "....|....|####");
}

Test(evidence, boxes_that_lie_on_the_art_are_the_ground)
{
    static const char *const boxes[] = {
        AT(0, 16, 32, 8, ""),
        AT(0, 16, 32, 8, "type='platform'"),
        "<object y='16'><polygon points='0,0 0,8 32,8 32,0'/></object>",
    };
    for (size_t i = 0; i < sizeof boxes / sizeof *boxes; i++)
        assert_text(plainly(text_of(TMX(4, 3,
                                        LAYER("tiles", "0,0,0,0, 0,2,0,0, 1,1,1,1")
                                            OBJECTS("geom", "%s" AT(24, 0, 8, 8, "type='bird'"))),
                                    boxes[i])),
                    "....|....|####");
}

Test(evidence, a_box_with_no_height_is_a_line)
{
    const plat_level *level = load(TMX(2, 1, OBJECTS("Collision", AT(0, 4, 16, 0, ""))));
    assert_text(pixels(level, (plat_rect){7, 3, 2, 3}), "..|##|..");
}

Test(evidence, scenery_is_set_aside)
{
    static const char *const scenery[] = {
        LAYER("Background walls", "1,0,0,0, 1,0,0,0, 0,0,0,0"),
        LAYER("Clouds", "0,1,1,0, 0,0,0,0, 0,0,0,0"),
        LAYER("Tile Layer 1", "1,1,1,1, 1,1,1,1, 1,1,1,1"),
        LAYER("Coins", "0,0,0,0, 0,1,1,0, 0,0,0,0"),
    };
    for (size_t i = 0; i < sizeof scenery / sizeof *scenery; i++)
        assert_text(plainly(text_of(TMX(4, 3, "%s" FLOOR("Tile Layer 2")), scenery[i])),
                    "....|....|####");
}

Test(evidence, the_start_stands_on_the_ground)
{
    const plat_level *level = load(TMX(4, 3,
                                       LAYER("a", "0,0,1,1, 0,0,0,0, 0,0,0,0") FLOOR("b")
                                           OBJECTS("c", AT(0, 8, 8, 8, "name='Player'"))));
    assert_text(picture(level), "....|....|####");
    cr_assert(mentions(&level->warnings, "layer \"a\" is left out"));
    assert_text(picture(load(TMX(4, 3,
                                 LAYER("Platforms", "0,0,1,1, 0,0,0,0, 0,0,0,0") FLOOR("b")
                                     OBJECTS("c", AT(0, 8, 8, 8, "name='Player'"))))),
                "..##|....|####");
}

Test(evidence, a_slope_is_high_where_the_ground_goes_on)
{
    assert_text(plainly(TMX(6, 3,
                            TILESET(CLASS(1, "SlopeLeft") CLASS(2, "ramp"))
                                LAYER("Ground", "0,0,0,0,0,0, 0,2,1,1,3,0, 1,1,1,1,1,1"))),
                "......|./##\\.|######");
}

Test(evidence, a_few_marked_tiles_do_not_remove_the_floor)
{
    static const char *const marks[][2] = {{PROPERTY("solid", "true"), "#"},
                                           {PROPERTY("collision", "ladder,one-way"), "?"},
                                           {PROPERTY("physics.oneway", "true"), "="}};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++)
        assert_text(
            picture(load(text_of(
                TMX(4, 3, TILESET(MARKED(1, "%s")) LAYER("Ground", "2,0,0,0,0,0,0,1,1,1,1,1")),
                marks[i][0]))),
            text_of("%s...|...#|####", marks[i][1]));
}

Test(evidence, a_tilesets_class_marks_its_tiles)
{
    assert_text(plainly(TMX(2, 1,
                            TILESET("") "<tileset firstgid='65' name='b' class='Ladder' "
                                        "tilewidth='8' tileheight='8'/>" LAYER("Ground", "1,65"))),
                "#H");
}

Test(objects, the_games_own_things_are_not_terrain)
{
    static const char *const things[] = {
        AT(8, 0, 8, 8, "name='Spike' type='enemy'"),
        WITH("type='crate'", PROPERTY("solid", "true")),
        WITH("type='blob'", PROPERTY("bounce", "3")),
        WITH("type='moth'", PROPERTY("deadly", "true")),
    };
    for (size_t i = 0; i < sizeof things / sizeof *things; i++) {
        const char *text = text_of(ROOM(OBJECTS("Things", "%s")), things[i]);
        assert_text(plainly(text), "....|....|####");
        cr_assert_eq(role_of(load(text), 0), PLAT_ROLE_NONE);
    }
    assert_text(plainly(TMX(3, 1,
                            OBJECTS("Collision",
                                    AT(0, 0, 8, 8, "")
                                        AT(8, 0, 8, 8,
                                           "type='coin'") "<object x='16' width='8' "
                                                          "height='8'><text>fix</text></object>"))),
                "#..");
}

Test(objects, each_has_its_role)
{
    const plat_level *level = load(ROOM(OBJECTS(
        "Things",
        AT(0, 8, 8, 8, "type='Player'") AT(8, 8, 8, 8, "type='Spring'") AT(
            16, 8, 8, 8, "type='lava'") AT(0, 0, 8, 2, "type='MovingPlatform'")
            WITH("type='platform'", PROPERTY("vx", "1")) WITH(
                "type='lift'",
                PROPERTY("oneway",
                         "true")) "<object name='route'><polyline points='0,4 30,4'/></object>")));
    static const uint8_t roles[] = {
        PLAT_ROLE_START,    PLAT_ROLE_SPRING,           PLAT_ROLE_TERRAIN, PLAT_ROLE_PLATFORM,
        PLAT_ROLE_PLATFORM, PLAT_ROLE_ONE_WAY_PLATFORM, PLAT_ROLE_PATH};
    for (size_t i = 0; i < sizeof roles; i++)
        cr_assert_eq(role_of(level, i), roles[i], "object %zu", i);
    assert_text(picture(level), "....|.?^.|####");
    cr_assert_gt(type_at(level, 1, 1)->bounce, level->feel.jump_speed);
}

Test(objects, a_line_among_platforms_is_a_path_unless_it_is_the_only_ground)
{
#define LINE OBJECTS("Platforms", "<object y='4'><polyline points='0,0 32,0'/></object>")
    assert_text(picture(load(ROOM(LINE))), "....|....|####");
    assert_text(picture(load(TMX(4, 3, FLOOR("a") LINE))), "....|....|####");
    assert_text(picture(load(TMX(4, 1, LINE))), "????");
}

Test(start, a_spawn_is_the_heros_unless_it_may_be_anothers)
{
    static const struct {
        const char *objects;
        int x;
    } cases[] = {
        {AT(16, 8, 8, 8, "name='fox-spawn'"), 17},
        {AT(16, 8, 8, 8, "type='SpawnPoint'"), 17},
        {AT(16, 8, 8, 8, "name='enemy spawn'"), 0},
        {AT(16, 8, 8, 8, "name='bat' type='spawn'"), 0},
        {AT(16, 8, 8, 8, "name='emu spawn'") AT(8, 8, 8, 8, "name='yak spawn'"), 0},
        {AT(16, 8, 8, 8, "name='spawn'") AT(8, 8, 8, 8, "name='spawn'"), 0},
        {AT(16, 8, 8, 8, "name='spawn'") AT(8, 8, 8, 8, "name='player' type='spawn'"), 9},
        {WITH("x='16' type='lift'", PROPERTY("start", "1")), 0},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        cr_assert_eq(load(text_of(ROOM(OBJECTS("Things", "%s")), cases[i].objects))->hero.x,
                     cases[i].x, "case %zu", i);
}

Test(start, a_layer_can_mark_it_and_the_first_player_comes_first)
{
    cr_assert_eq(load(ROOM(LAYER("Spawn", "0,0,0,0, 0,0,5,0, 0,0,0,0")))->hero.x, 17);
    cr_assert_eq(
        load(ROOM(OBJECTS("a", AT(8, 8, 8, 8, "name='player2'") AT(16, 8, 8, 8, "name='player1'"))))
            ->hero.x,
        17);
}

Test(evidence, a_layer_with_nothing_to_stand_on_is_not_the_ground)
{
    assert_text(picture(load(TMX(4, 3,
                                 FLOOR("a") OBJECTS("Walls", "<object x='4' y='4'/>" AT(
                                                                 0, 0, 8, 2, "type='lift'"))))),
                "....|....|####");
}

Test(feel, properties_that_ruin_the_jump_are_not_taken)
{
#define HEAVY(gravity) TMX(4, 3, PROPERTIES(PROPERTY("gravity", gravity)) FLOOR("Ground"))
    const plat_level *level = load(HEAVY("9.8"));
    cr_assert_eq(level->feel.gravity, load(ROOM(""))->feel.gravity);
    cr_assert(mentions(&level->warnings, "\"gravity\" would keep a jump from clearing a tile"));
    cr_assert_eq(load(HEAVY("0.25"))->feel.gravity, 64);
    /* A jump of 8 rises about 8 * 8 / (2 * 2) = 16 pixels. */
    const char *const stronger = "jump_speed=8";
    const plat_level_options options = {.settings = &stronger, .setting_count = 1};
    cr_assert_eq(load_with("a.tmx", HEAVY("2"), &options)->feel.gravity, 512);
}

Test(fields, tiles_carry_the_games_own_traits_tags_and_layers)
{
    const plat_level *level = load(
        TMX(4, 1,
            TILESET("<tile id='1' type='coin'>" PROPERTIES(PROPERTY(
                "game0", "true")) "</tile>"
                                  "<tile id='2' type='question'>" PROPERTIES(
                                      PROPERTY("traits", "1, game9") PROPERTY(
                                          "tag", "7")) "</tile>" MARKED(3, PROPERTY("layers", "6"))
                                      CLASS(4, "ice")) LAYER("Ground", "1,2,3,4")));
    cr_assert_eq(level->warnings.count, 0);
    const plat_tile_type *coin = type_at(level, 1, 0), *block = type_at(level, 2, 0);
    cr_assert(!coin->stops && coin->traits == PLAT_TRAIT_GAME(0));
    cr_assert(block->stops == PLAT_SOLID && block->tag == 7);
    cr_assert_eq(block->traits, PLAT_TRAIT_GAME(1) | PLAT_TRAIT_GAME(9));
    cr_assert(type_at(level, 3, 0)->stops == PLAT_SOLID && type_at(level, 3, 0)->layers == 6);

    const plat_layer *layer = &level->layers[0];
    cr_assert(layer->plain_type == PLAT_TILE_SOLID && layer->cell_type_count == 5);
    cr_assert(layer->cell_types[4].number == 5 && layer->cell_types[4].type == PLAT_TILE_ICE);
}

Test(fields, an_override_can_give_them)
{
    const char *text = TMX(3, 1, TILESET(CLASS(1, "orb") CLASS(2, "box")) LAYER("Ground", "1,2,3"));
    const plat_level *level = load_choosing(text, "orb=none game2, box=tag 9");
    cr_assert(!type_at(level, 1, 0)->stops && type_at(level, 1, 0)->traits == PLAT_TRAIT_GAME(2));
    cr_assert(type_at(level, 2, 0)->stops == PLAT_SOLID && type_at(level, 2, 0)->tag == 9);
    cr_assert_eq(level->warnings.count, 0);
}

Test(fields, directions_turn_with_the_tile)
{
    /* As drawn; mirrored; and turned a quarter clockwise, which is the diagonal and then x. */
    const plat_level *level =
        load(TMX(3, 1,
                 TILESET(MARKED(0, PROPERTY("spring_x", "2") PROPERTY("wind_y", "-1")
                                       PROPERTY("facing", "right")))
                     LAYER("Things", "1,2147483649,2684354561") LAYER("Ground", "0,0,0")));
    const plat_tile_type *types[] = {type_at(level, 0, 0), type_at(level, 1, 0),
                                     type_at(level, 2, 0)};
    cr_assert(types[0]->spring_x == 512 && types[0]->wind_y == -256 &&
              types[0]->facing == PLAT_RIGHT);
    cr_assert(types[1]->spring_x == -512 && types[1]->wind_y == -256 &&
              types[1]->facing == PLAT_LEFT);
    cr_assert(types[2]->spring_y == 512 && types[2]->wind_x == 256 &&
              types[2]->facing == PLAT_DOWN);
}

Test(shapes, a_hazard_counts_only_where_it_is_drawn)
{
    plat_map map;
    const plat_level *level = load(ROOM(OBJECTS("Things", AT(6, 2, 12, 12, "type='spikes'"))));
    cr_assert_eq(plat_map_init(&map, &level->map), PLAT_OK);
    for (plat_coord y = 0; y < 16; y++)
        for (plat_coord x = 0; x < 32; x++)
            cr_assert_eq(plat_map_traits_in(&map, &(plat_rect){x, y, 1, 1}) == PLAT_TRAIT_HAZARD,
                         x >= 6 && x < 18 && y >= 2 && y < 14, "at %d, %d", x, y);
}

Test(shapes, a_shape_may_reach_outside_its_tile)
{
    assert_text(picture(load(TMX(
                    5, 1, TILESET(SHAPED(0, AT(-8, 0, 24, 8, ""))) LAYER("Ground", "0,0,1,0,0")))),
                ".###.");
}

Test(shapes, a_tile_object_moves_by_its_tilesets_offset)
{
    assert_text(picture(load(TMX(3, 1,
                                 TILESET("<tileoffset x='8' y='0'/>")
                                     OBJECTS("Solid", AT(0, 8, 8, 8, "gid='1'"))))),
                ".#.");
}
