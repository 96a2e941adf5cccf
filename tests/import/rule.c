/* Which layers, tiles and objects collide, and where the hero starts. */
#include "import/fixture.h"

#include <string.h>

#define BOX(attributes) "<object " attributes " width='8' height='8'/>"
#define TWO_LAYERS(tiles) TMX(3, 1, TILESET(tiles) LAYER("Back", "1,2,0") LAYER("Front", "0,0,3"))

Test(rule, a_lone_layer_is_solid)
{
    const plat_level *level =
        load(TMX(3, 1, TILESET("") LAYER("Anything", "1,0,9") LAYER("Unused", "0,0,0")));
    assert_text(picture(level), "#.#");
    cr_assert(mentions(&level->reasons, "layer \"Anything\" is solid, because it is the only"));
    assert_text(picture(load(TMX(2, 1, LAYER("New", "0,0")))), "..");
}

Test(rule, several_unmarked_layers_stop_with_the_candidates)
{
    assert_text(refusal(TWO_LAYERS(CLASS(0, "bush") MARKED(1, PROPERTY("hard", "true"))
                                       SHAPED(2, POLYGON("0,0 4,4 0,4")))),
                "a.tmx: cannot tell what is solid; pass --collision with one or more of "
                "\"Back\", \"Front\", \"bush\", \"hard\", \"shapes\"");
    assert_text(refusal(TMX(1, 1, "")), "a.tmx: the level has no tiles or objects");
    assert_has(refusal(text_of(TMX(1, 1, "%s"), repeated(LAYER("Tile Layer", "1"), 99))), ", ...");
}

Test(rule, names_match_whatever_their_case_and_spelling)
{
    static const char *const names[] = {"Collision",   "COLLISIONS",  "collision_layer",
                                        "Collision 2", "Solid tiles", "Platforms",
                                        "wALLS",       "Ground"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        assert_text(
            picture(load(text_of(TMX(2, 1, LAYER("%s", "1,0") LAYER("Art", "1,1")), names[i]))),
            "#.");
    refusal(TMX(2, 1, LAYER("Wall shadows", "1,0") LAYER("Background", "1,1")));
}

Test(rule, a_layer_is_marked_by_its_class_property_or_group)
{
    static const char *const layers[] = {
        "<layer name='a' class='Solid'><data>1,0</data></layer>",
        "<layer name='a'>" PROPERTIES(PROPERTY("collides", "true")) "<data>1,0</data></layer>",
        "<group name='Collision'>" LAYER("a", "1,0") "</group>",
        "<group name='g'>" PROPERTIES(PROPERTY("solid", "1")) LAYER("a", "1,0") "</group>",
    };
    for (size_t i = 0; i < sizeof layers / sizeof *layers; i++)
        assert_text(picture(load(text_of(TMX(2, 1, "%s" LAYER("b", "1,1")), layers[i]))), "#.");
    assert_text(
        picture(load(TMX(2, 1,
                         "<layer name='Walls'>" PROPERTIES(PROPERTY(
                             "solid", "false")) "<data>1,1</data></layer>" LAYER("b", "0,1")))),
        ".#");
}

Test(rule, marked_tiles_collide_in_every_layer)
{
    assert_text(
        picture(load(TWO_LAYERS(CLASS(0, "Collision") MARKED(2, PROPERTY("isSolid", "true"))))),
        "#.#");
    assert_text(picture(load(TWO_LAYERS(CLASS(1, "wall")))), ".#.");
    assert_text(picture(load(TWO_LAYERS(PROPERTIES(PROPERTY("collides", "true"))
                                            MARKED(1, PROPERTY("collides", "false"))))),
                "#.#");
}

Test(rule, a_false_property_is_no_mark)
{
    assert_text(picture(load(TMX(3, 1,
                                 TILESET(MARKED(0, PROPERTY("collides", "false")) MARKED(
                                     1, PROPERTY("ladder", "false"))) LAYER("a", "1,2,3")))),
                ".##");
}

Test(rule, marks_outweigh_a_layers_name_with_a_warning)
{
    const plat_level *level = load(TMX(2, 1, LAYER("Ground", "1,0") LAYER("Collision", "0,1")));
    assert_text(picture(level), ".#");
    cr_assert(mentions(&level->warnings, "pass --collision \"Ground=solid\""));
}

Test(rule, shapes_pick_tiles_only_when_whole_tiles_have_them_too)
{
    assert_text(picture(load(TWO_LAYERS(SHAPED(0, BOX("")) SHAPED(1, POLYGON("0,0 8,8 0,8"))
                                            SHAPED(2, "<object width='2' height='2'/>")))),
                "#\\.");
    assert_text(picture(load(TMX(3, 1,
                                 TILESET(SHAPED(1, POLYGON("0,0 8,8 0,8")) SHAPED(2, "<object/>"))
                                     LAYER("a", "1,2,3")))),
                "#\\#");
}

Test(rule, other_meanings_count_wherever_they_are)
{
    assert_text(picture(load(TMX(
                    7, 1,
                    TILESET(CLASS(1, "Win") MARKED(2, PROPERTY("collision", "one way"))
                                MARKED(3, PROPERTY("type", "ice"))) LAYER("Main", "1,0,0,0,3,4,0")
                        LAYER("Ladders", "1,1,0,0,0,0,0") LAYER("Lava", "0,0,1,2,0,0,0") OBJECTS(
                            "Things", BOX("type='water' x='48'") BOX("type='platform' x='8'"))))),
                "#H^E=_~");
}

Test(rule, a_layer_that_scrolls_apart_is_scenery)
{
    assert_text(
        picture(load(
            TMX(2, 1,
                "<layer name='Water' parallaxx='0.5'><data>1,1</data></layer>" LAYER("a", "1,0")))),
        "#.");
}

Test(rule, properties_combine)
{
    const plat_level *level =
        load(TMX(4, 1,
                 TILESET(MARKED(0, PROPERTY("collides", "true") PROPERTY("oneWay", "true"))
                             MARKED(1, PROPERTY("collides", "true") PROPERTY("deadly", "true"))
                                 MARKED(2, PROPERTY("conveyor", "1.5") PROPERTY("Bounce", "4")))
                     LAYER("a", "1,2,3,2147483651")));
    assert_text(picture(level), "=???");
    cr_assert(type_at(level, 1, 0)->stops == PLAT_SOLID &&
              type_at(level, 1, 0)->traits == PLAT_TRAIT_HAZARD);
    cr_assert(type_at(level, 2, 0)->conveyor == 384 && type_at(level, 2, 0)->bounce == 1024);
    cr_assert_eq(type_at(level, 3, 0)->conveyor, -384);
}

Test(rule, objects_can_be_the_ground)
{
    assert_text(picture(load(TMX(3, 1,
                                 LAYER("Art", "1,1,1")
                                     OBJECTS("Collision", BOX("") BOX("type='platform' x='16'"))))),
                "#.=");
    assert_text(
        picture(load(TMX(2, 1, LAYER("Art", "1,1") OBJECTS("Things", BOX("class='Solid'"))))),
        "#.");
    assert_text(
        picture(load(TMX(2, 1, LAYER("Ground", "0,1") OBJECTS("Things", BOX("class='Solid'"))))),
        "##");
}

Test(rule, the_option_replaces_the_choice)
{
    const char *text =
        TWO_LAYERS(CLASS(0, "Solid") CLASS(1, "bush") SHAPED(2, POLYGON("0,0 8,8 0,8")));
    static const char *const cases[][2] = {
        {"front", "..\\"},          {"Back, Front", "##\\"}, {"BUSH", ".#."},
        {"shapes", "..\\"},         {"1-2", "##."},          {"bush=ladder", "#H."},
        {"Back,1=none", ".#."},     {"Front=solid", "#.\\"}, {"Back=one-way,", "==."},
        {"Solid=none,Back", ".#."},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_text(picture(load_choosing(text, cases[i][0])), cases[i][1]);
    assert_text(picture(load_choosing(TWO_LAYERS(""), "2=solid")), ".#.");
}

Test(rule, a_map_property_stands_for_the_option)
{
    const char *text =
        TMX(2, 1, PROPERTIES(PROPERTY("Collision", "b")) LAYER("a", "1,0") LAYER("b", "0,1"));
    assert_text(picture(load(text)), ".#");
    assert_text(picture(load_choosing(text, "a")), "#.");
}

Test(rule, a_mistake_in_the_option_is_refused)
{
    const char *const cases[][2] = {
        {"Middle", "nothing is called \"Middle\"; the candidates are \"Back\", \"Front\""},
        {"Back=sticky", "\"sticky\" is not one of \"none\", \"solid\", \"one-way\""},
        {"Back=", "\"conveyor-left\", \"conveyor-right\""},
        {repeated("Back,", 300), "more than 256 names"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_has(
            refusal_with("a.tmx", TWO_LAYERS(""), &(plat_level_options){.collision = cases[i][0]}),
            cases[i][1]);
}

#define ROOM(name, objects) \
    TMX(4, 3, LAYER("a", "0,0,0,0, 0,0,0,0, 1,1,1,1") OBJECTS(name, objects))

Test(start, the_hero_stands_on_its_marker)
{
    assert_rect(load(ROOM("b", "<object type='Player Start' x='20' y='16'/>"))->hero, 17, 8, 6, 8);
    assert_rect(load(ROOM("b", BOX("name='spawn'") BOX("name='mainPlayer' x='16'")))->hero, 17, 0,
                6, 8);
    assert_rect(load(ROOM("Player", BOX("x='8'")))->hero, 9, 0, 6, 8);
    const plat_level *level = load(TMX(3, 2, TILESET(CLASS(1, "start")) LAYER("a", "0,0,2,1,1,1")));
    assert_rect(level->hero, 17, 0, 6, 8);
    assert_text(picture(level), "...|###");
}

Test(start, a_marker_in_the_floor_is_lifted_out)
{
    assert_rect(load(ROOM("b", "<object name='hero' x='20' y='19'/>"))->hero, 17, 8, 6, 8);
    const plat_level *level = load(ROOM("b", "<object name='hero' x='900' y='8'/>"));
    cr_assert(mentions(&level->warnings, "no room for the hero at \"hero\""));
    assert_rect(level->hero, 0, 8, 6, 8);
}

Test(start, without_a_marker_it_is_the_first_place_to_stand)
{
#define TERRAIN(cells) \
    TMX(4, 3,          \
        TILESET(CLASS(1, "spike") CLASS(2, "slope-rise-low") CLASS(3, "water")) LAYER("a", cells))
    assert_rect(load(TERRAIN("0,0,0,0, 1,0,0,0, 1,1,1,1"))->hero, 8, 8, 6, 8);
    assert_rect(load(TERRAIN("0,0,0,0, 2,4,0,0, 1,1,1,1"))->hero, 16, 8, 6, 8);
    /* Six columns of `a` reach 3 pixels up. */
    assert_rect(load(TERRAIN("0,0,0,0, 0,0,0,0, 0,3,1,0"))->hero, 8, 13, 6, 8);
    assert_rect(load(TERRAIN("0,0,0,0, 0,0,4,0, 0,0,1,0"))->hero, 16, 8, 6, 8);
    assert_rect(load(TERRAIN("0,1,0,0, 0,0,0,0, 0,0,0,0"))->hero, 0, 0, 6, 8);
}
