/* A level as a stage: its cells, changed together with its art, and its entities. */
#include "import/fixture.h"

#include <string.h>

static plat_stage stage;

static const plat_project *play(const char *path, const char *text)
{
    static plat_tile cells[256];
    static plat_map layers[8];
    const plat_project *project = &load_all(path, text)->project;
    cr_assert_eq(plat_stage_init(&stage, project, 0, &(plat_stage_memory){cells, 256, layers, 8}),
                 PLAT_OK);
    return project;
}

static plat_tile tile_called(const char *name)
{
    plat_tile tile = plat_project_tile(stage.project, plat_project_class(stage.project, name));
    cr_assert(tile, "no tile is a %s", name);
    return tile;
}

static void expect_cell(int column, uint8_t stops, plat_traits traits)
{
    const plat_tile_type *type = plat_map_type(&stage.map, column, 0);
    cr_assert(type->stops == stops && type->traits == traits, "cell %d has stops %d and traits %d",
              column, type->stops, type->traits);
}

#define COIN PLAT_TRAIT_GAME(0)
#define PRIZE PLAT_TRAIT_GAME(1)
#define WITH_TRAIT(id, name, trait) \
    "<tile id='" #id "' type='" name "'>" PROPERTIES(PROPERTY("trait", trait)) "</tile>"

/* clang-format off */
#define MINE \
    TMX(6, 1, \
        TILESET(WITH_TRAIT(1, "coin", "game0") WITH_TRAIT(2, "prize", "game1") CLASS(3, "spent") \
                CLASS(4, "water")) \
        LAYER("background", "9,9,9,9,9,9") \
        LAYER("ground", "0,3,0,0,1,0") \
        LAYER("items", "2,0,2,2,2,0") \
        LAYER("pool", "0,0,5,0,0,0") \
        OBJECTS("things", "<object type='ladder' x='24' width='8' height='8'/>"))
/* clang-format on */

Test(stages, taking_a_coin_leaves_all_else_that_was_in_its_cell)
{
    play("a.tmx", MINE);
    expect_cell(2, 0, COIN | PLAT_TRAIT_WATER);
    for (int column = 0; column < 6; column++)
        if (column != 1)
            cr_assert_eq(plat_stage_set(&stage, column, 0, 0), PLAT_OK);
    expect_cell(0, 0, 0);
    expect_cell(2, 0, PLAT_TRAIT_WATER);
    expect_cell(3, 0, PLAT_TRAIT_LADDER);
    expect_cell(4, PLAT_SOLID, 0);
    for (int column = 0; column < 6; column++)
        cr_assert(plat_map_get(&stage.layers[0], column, 0) &&
                  !plat_map_get(&stage.layers[2], column, 0));
    cr_assert_eq(plat_map_get(&stage.layers[3], 2, 0), tile_called("water"));

    uint16_t items = plat_stage_find_layer(stage.def, "ITEMS");
    cr_assert_eq(plat_stage_set_in(&stage, items, 2, 0, tile_called("coin")), PLAT_OK);
    expect_cell(2, 0, COIN | PLAT_TRAIT_WATER);
}

Test(stages, a_tile_that_was_never_placed_collides_as_it_would_in_that_layer)
{
    play("a.tmx", MINE);
    expect_cell(1, PLAT_SOLID, PRIZE);
    cr_assert_eq(plat_stage_set(&stage, 1, 0, tile_called("spent")), PLAT_OK);
    expect_cell(1, PLAT_SOLID, 0);
    cr_assert_eq(plat_map_get(&stage.layers[1], 1, 0), tile_called("spent"));

    cr_assert_eq(plat_stage_set_in(&stage, 0, 5, 0, tile_called("spent")), PLAT_OK);
    expect_cell(5, 0, 0);
    cr_assert_eq(plat_stage_set(&stage, 5, 0, tile_called("spent")), PLAT_OK);
    expect_cell(5, PLAT_SOLID, 0);
    cr_assert_eq(plat_stage_layer_at(&stage, 5, 0), 1);
}

Test(stages, what_is_out_of_range_is_refused_and_changes_nothing)
{
    const plat_project *project = play("a.tmx", MINE);
    plat_hash before = plat_map_hash(&stage.map, plat_map_hash(&stage.layers[1], 0));
    cr_assert_eq(plat_stage_set(&stage, 6, 0, tile_called("spent")), PLAT_ERR_RANGE);
    cr_assert_eq(plat_stage_set(&stage, 1, 0, (plat_tile)project->tile_count), PLAT_ERR_RANGE);
    cr_assert_eq(plat_stage_set_in(&stage, 4, 1, 0, 0), PLAT_ERR_RANGE);
    cr_assert_eq(plat_map_hash(&stage.map, plat_map_hash(&stage.layers[1], 0)), before);

    plat_tile cells[30];
    plat_map layers[4];
    cr_assert_eq(plat_stage_init(&stage, project, 0, &(plat_stage_memory){cells, 29, layers, 4}),
                 PLAT_ERR_FULL);
    cr_assert_eq(plat_stage_init(&stage, project, 0, &(plat_stage_memory){cells, 30, layers, 3}),
                 PLAT_ERR_FULL);
    cr_assert_eq(plat_stage_init(&stage, project, 1, &(plat_stage_memory){cells, 30, layers, 4}),
                 PLAT_ERR_RANGE);
    cr_assert_eq(plat_stage_init(&stage, project, 0, &(plat_stage_memory){NULL, 0, layers, 4}),
                 PLAT_OK);
    cr_assert_eq(plat_stage_set(&stage, 0, 0, 0), PLAT_ERR_READ_ONLY);
}

Test(stages, an_animation_keeps_its_length_and_flips_with_its_tile)
{
    const plat_project *project = play(
        "a.tmx", TMX(2, 1,
                     TILESET("<tile id='0'><animation><frame tileid='0' duration='125'/>"
                             "<frame tileid='7' duration='125'/><frame tileid='2' duration='1'/>"
                             "</animation></tile>") LAYER("ground", "1,2147483649")));
    cr_assert_eq(project->animation_count, 2);
    for (int i = 0; i < 2; i++) {
        const plat_animation *animation = &project->animations[i];
        const plat_keyframe *keys = animation->keyframes;
        cr_assert_eq(animation->tile, plat_map_get(stage.layers, i, 0));
        cr_assert(keys[0].frames == 8 && keys[1].frames == 7 && keys[2].frames == 1);
        cr_assert_eq(project->tiles[keys[1].tile].id, 7 | (i ? PLAT_FLIP_X : 0));
        assert_rect(project->tiles[keys[1].tile].source, 56, 0, 8, 8);
    }
}

Test(stages, ldtk_tiles_in_a_pile_are_all_kept_and_clear_the_int_grid_under_them)
{
    const plat_project *project =
        play("a.ldtk",
             "{'defs':{'tilesets':[{'uid':1,'tileGridSize':8,'pxWid':64,'pxHei':8}]},"
             "'levels':[{'identifier':'L','pxWid':16,'pxHei':8,'layerInstances':["
             "{'__identifier':'Ground','__type':'IntGrid','__gridSize':8,'__cWid':2,'__cHei':1,"
             "'__tilesetDefUid':1,'intGridCsv':[1,1],'autoLayerTiles':["
             "{'px':[0,0],'t':3},{'px':[8,0],'t':3},{'px':[8,0],'t':5}]}]}]}");
    cr_assert(stage.def->layer_count == 3 && stage.def->layers->holds_values);
    cr_assert_eq(project->tiles[plat_map_get(&stage.layers[1], 1, 0)].id, 3);
    cr_assert_eq(project->tiles[plat_map_get(&stage.layers[2], 1, 0)].id, 5);
    cr_assert_eq(plat_stage_set(&stage, 0, 0, 0), PLAT_OK);
    expect_cell(0, 0, 0);
}

Test(stages, a_lifts_bounds_hold_all_its_path)
{
    play("a.tmx", TMX(8, 1,
                      TILESET("") LAYER("ground", "1,1,1,1,1,1,1,1") OBJECTS(
                          "things", "<object type='lift' x='8' y='-20' width='16' height='4'/>"
                                    "<object type='path' x='16' y='-18'>"
                                    "<polyline points='0,0 30,-9 -5,0'/></object>"
                                    "<object type='bat' x='3' y='2'><point/></object>")));
    cr_assert_eq(stage.def->entities[0].platform, stage.def->platforms);
    assert_rect(stage.def->bounds[0], 3, -29, 51, 13);
    assert_rect(stage.def->bounds[2], 3, 2, 1, 1);
}

Test(stages, properties_are_read_as_numbers_without_floats)
{
    static const struct {
        const char *text;
        int32_t whole;
        plat_speed speed;
    } cases[] = {{"1.5", 1, 384},
                 {"-0.3", 0, -77},
                 {".001953125", 0, 1},
                 {"0.001953124", 0, 0},
                 {"126.999", 126, 32512},
                 {"99999999999", INT32_MAX, 32512},
                 {"2147483647", INT32_MAX, 32512},
                 {"TRUE", 1, -7},
                 {"false", 0, -7},
                 {"", -7, -7},
                 {".", -7, -7},
                 {"-", -7, -7},
                 {"3 px", -7, -7}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *const properties[] = {"a", "0", "Top Speed", cases[i].text, NULL};
        cr_expect_eq(plat_property_int(properties, "top_speed", -7), cases[i].whole, "%s",
                     cases[i].text);
        cr_expect_eq(plat_property_speed(properties, "top_speed", -7), cases[i].speed, "%s",
                     cases[i].text);
    }
    cr_expect_null(plat_property_text(NULL, "a"));
}

Test(stages, an_infinite_map_holds_its_objects)
{
    const plat_level *level =
        load("<map infinite='1' width='1' height='1' tilewidth='8' tileheight='8'>" TILESET(
            "") "<layer name='ground'><data encoding='csv'><chunk x='0' y='0' width='2' "
                "height='1'>1,1</chunk>"
                "</data></layer>" OBJECTS(
                    "things", "<object type='solid' x='-16' y='8' width='8' height='8'/>"
                              "<object x='800' width='8' height='8'><text>a</text></object>"
                              "<object id='7' type='bat' x='9e8' y='9e8'/>") "</map>");
    assert_text(picture(level), "..##|#...");
    cr_assert(level->origin.x == -2 && mentions(&level->warnings, "object 7"));
    assert_text(plat_properties_get(&level->layers[1].objects[1].properties, "text"), "a");
}
