/* Properties that are inherited: from classes, tiles, templates and groups. */
#include "import/fixture.h"

#include <string.h>

#define GROUND LAYER("ground", "0,0,1,1")
#define MEMBER(name, type, value) "{'name':'" name "','type':'" type "','value':" value "}"
#define NESTED(name, class, value) \
    "{'name':'" name "','type':'class','propertyType':'" class "','value':" value "}"
#define CLASS_OF(name, members) "{'type':'class','name':'" name "','members':[" members "]}"
#define PROJECT(classes) "\n--- p.tiled-project\n{'propertyTypes':[" classes "]}"

static const plat_level_options with_project = {.project = "p.tiled-project"};

static const char *listed(const plat_properties *properties)
{
    const char *text = "";
    for (size_t i = 0; i < properties->count; i++)
        text = text_of("%s%s=%s ", text, properties->items[i].name, properties->items[i].value);
    return text;
}

/* clang-format off */
Test(classes, each_level_of_inheritance_replaces_the_one_before)
{
    const plat_level *level = load_with("a.tmx",
        TMX(2, 2,
            TILESET("<tile id='1' type='bat'>"
                    PROPERTIES(PROPERTY("b", "tile") PROPERTY("c", "tile") PROPERTY("d", "tile"))
                    "</tile>")
            GROUND
            OBJECTS("things", "<object id='1' gid='2' template='t.tx'>"
                              PROPERTIES(PROPERTY("d", "own")) "</object>"))
        "\n--- t.tx\n<template><object>"
        PROPERTIES(PROPERTY("c", "template") PROPERTY("d", "template")) "</object></template>"
        PROJECT(CLASS_OF("bat", MEMBER("a", "string", "'class'") "," MEMBER("b", "string", "'class'"))),
        &with_project);
    assert_text(listed(&level->layers[1].objects->properties), "a=class b=tile c=template d=own ");
    assert_text(listed(&plat_level_tile(level, 2)->properties), "a=class b=tile c=tile d=tile ");
    cr_assert(mentions(&level->files, "p.tiled-project"));
}

Test(classes, a_layer_replaces_its_groups_value_and_a_list_is_replaced_whole)
{
    const plat_level *level = load(TMX(2, 2,
        TILESET("") GROUND
        "<group name='g'>"
        PROPERTIES(PROPERTY("a", "1") PROPERTY("b", "1")
                   "<property name='l' type='list'><item value='x'/><item value='y'/></property>")
        "<objectgroup name='o'>"
        PROPERTIES(PROPERTY("b", "2") "<property name='l' type='list'><item value='z'/></property>")
        "</objectgroup></group>"));
    assert_text(listed(&level->layers[1].properties), "a=1 b=2 l.0=z ");
}

Test(classes, an_override_can_turn_a_mark_off)
{
    const plat_level *level = load(
        TMX(2, 2, TILESET("") GROUND
            OBJECTS("o", "<object template='t.tx' x='0' y='0'>"
                         PROPERTIES(PROPERTY("oneway", "false")) "</object>"
                         "<object template='t.tx' x='8' y='0'/>"))
        "\n--- t.tx\n<template><object type='solid' width='8' height='8'>"
        PROPERTIES(PROPERTY("oneway", "true")) "</object></template>");
    assert_text(picture(level), "#=|##");
}

Test(classes, maps_tilesets_and_layers_have_their_defaults_which_count_as_their_own)
{
    const plat_level *level = load_with("a.tmx",
        "<map class='moon' width='2' height='2' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' class='art' tilewidth='8' tileheight='8'>" CLASS(1, "rungs") "</tileset>"
        "<layer name='ground' class='main'><data encoding='csv'>2,0,1,1</data></layer></map>"
        PROJECT(CLASS_OF("moon", MEMBER("air_jumps", "int", "3")) ","
                CLASS_OF("art", MEMBER("by", "string", "'me'")) ","
                CLASS_OF("main", MEMBER("depth", "float", "0.5")) ","
                CLASS_OF("rungs", MEMBER("ladder", "bool", "true"))),
        &with_project);
    cr_assert_eq(level->feel.air_jumps, 3);
    assert_text(listed(&level->tilesets->properties), "by=me ");
    assert_text(listed(&level->layers->properties), "depth=0.5 ");
    assert_text(picture(level), "H.|##");
}

#define NESTING \
    PROJECT(CLASS_OF("stats", MEMBER("hp", "int", "1") "," MEMBER("foe", "object", "0") "," \
                              NESTED("aim", "aim", "{'y':7}")) "," \
            CLASS_OF("aim", MEMBER("x", "int", "2") "," MEMBER("y", "int", "3")))

Test(classes, a_property_of_a_class_has_the_members_that_the_file_leaves_out)
{
    const char *maps[] = {
        TMX(2, 2, PROPERTIES("<property name='s' type='class' propertytype='stats'>"
                             PROPERTIES("<property name='foe' type='object' value='4'/>")
                             "</property>") TILESET("") GROUND) NESTING,
        "{'width':1,'height':1,'tilewidth':8,'tileheight':8,'layers':[{'type':'tilelayer','data':[1]}],"
        "'properties':[{'name':'s','type':'class','propertytype':'stats','value':{'foe':4}}]}" NESTING};
    for (int i = 0; i < 2; i++) {
        const plat_level *level = load_with("a.json", maps[i], &with_project);
        assert_text(listed(&level->properties), "s.hp=1 s.aim.x=2 s.aim.y=7 s.foe=4 ");
        cr_assert_eq(level->properties.items[3].kind, PLAT_PROPERTY_OBJECT);
    }
}

#define ONE_BAT TMX(2, 2, TILESET("") GROUND OBJECTS("o", "<object type='c0'/>"))

Test(classes, a_class_that_holds_itself_ends_and_a_bad_project_is_named)
{
    const plat_level *level = load_with("a.tmx",
        ONE_BAT PROJECT(CLASS_OF("c0", MEMBER("n", "int", "1") "," NESTED("self", "c0", "{}"))),
        &with_project);
    assert_text(listed(&level->layers[1].objects->properties), "n=1 ");

    const char *chain = "{}";
    for (int i = 0; i < 70; i++)
        chain = text_of("%s," CLASS_OF("c%d", NESTED("m", "c%d", "{}")), chain, i, i + 1);
    assert_has(refusal_with("a.tmx", text_of(ONE_BAT PROJECT("%s"), chain), &with_project),
               "p.tiled-project:1: nested deeper than the limit of 64");
    assert_has(refusal_with("a.tmx", ONE_BAT PROJECT("\n{"), &with_project), "p.tiled-project:2: bad JSON");
    assert_has(refusal_with("a.tmx", ONE_BAT, &with_project), "cannot read p.tiled-project");
}

Test(classes, a_null_keeps_its_place_in_a_list)
{
    const plat_level *level = load_with("a.ldtk",
        "{'defs':{},'levels':[{'pxWid':8,'pxHei':8,'layerInstances':[],'fieldInstances':"
        "[{'__identifier':'slots','__value':[1,null,3,null]},{'__identifier':'none','__value':null}]}]}",
        &(plat_level_options){.layers_only = true});
    assert_text(listed(&level->properties), "slots.0=1 slots.1= slots.2=3 slots.3= ");
}
/* clang-format on */

Test(classes, the_first_of_several_with_one_name_counts)
{
#define BAT(value) CLASS_OF("bat", MEMBER("a", "int", value))
    const plat_level *level =
        load_with("a.tmx",
                  TMX(2, 2, GROUND OBJECTS("things", "<object type='bat'/>"))
                      PROJECT(CLASS_OF("cat", "") "," BAT("1") "," BAT("2") "," BAT("3")),
                  &with_project);
    assert_text(listed(&level->layers[1].objects->properties), "a=1 ");
}
