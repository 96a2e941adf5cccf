#include "import/fixture.h"

#include <string.h>

static const char *const gardens[] = {"garden.tmx", "garden.tmj"};

static plat_level *garden(size_t i)
{
    return load_with(gardens[i], read_seed(gardens[i]), NULL);
}

Test(tiled, reads_a_map_and_its_properties)
{
    for (size_t i = 0; i < 2; i++) {
        const plat_level *level = garden(i);
        cr_assert_eq(level->format, PLAT_FORMAT_TILED);
        cr_assert_eq(level->background, 0x102030);
        assert_has(picture(level), "H|..=..H|./#\\^H|######");
        cr_assert_eq(type_at(level, 4, 0)->traits, PLAT_TRAIT_EXIT);
        assert_rect(level->hero, 1, 16, 6, 8);
        assert_text(plat_properties_get(&level->properties, "TITLE"), "Garden");
        assert_text(plat_properties_get(&level->properties, "walk_speed"), "1.5");
        assert_text(plat_properties_get(&level->properties, "story"), "Two\nlines");
        assert_text(plat_properties_get(&level->properties, "wind.x"), "3");
        assert_text(plat_properties_get(&level->properties, "keys.0"), "red");
        assert_text(plat_properties_get(&level->properties, "keys.1"), "7");
        cr_assert_null(plat_properties_get(&level->properties, "keys.2"));
        cr_assert_eq(level->warnings.count, 0);
    }
}

Test(tiled, lists_the_files_it_read)
{
    const plat_level *level = garden(0);
    cr_assert_eq(level->files.count, 3);
    assert_text(level->files.items[0], "garden.tmx");
    assert_text(level->files.items[1], "sets/ground.tsx");
    assert_text(level->files.items[2], "kit/lamp.tx");
}

Test(tiled, reads_layers_and_tilesets)
{
    for (size_t i = 0; i < 2; i++) {
        const plat_level *level = garden(i);
        cr_assert_eq(level->layer_count, 3);
        const plat_layer *sky = &level->layers[0], *ground = &level->layers[1];
        cr_assert(sky->kind == PLAT_LAYER_IMAGE && sky->repeat_x && !sky->repeat_y);
        cr_assert(sky->parallax_x == 0.5 && sky->parallax_y == 1);
        cr_assert_eq(level->images[sky->image].key, 0xFF00FF);
        assert_text(ground->name, "World/Ground");
        cr_assert(ground->opacity == 0.25);
        cr_assert_eq(ground->cells[15], PLAT_FLIP_X | 2);
        cr_assert_eq(level->tileset_count, 2);
        assert_text(level->images[level->tilesets[0].image].path, "sets/ground.png");
        assert_text(plat_level_tile(level, 5)->type, "Spikes");
        cr_assert_null(plat_level_tile(level, 6));
    }
}

Test(tiled, reads_objects)
{
    for (size_t i = 0; i < 2; i++) {
        const plat_level_object *objects = garden(i)->layers[2].objects;
        cr_assert_eq(objects[0].outline, PLAT_OUTLINE_POINT);
        /* Its tileset anchors it by the centre. */
        cr_assert(objects[1].outline == PLAT_OUTLINE_BOX && objects[1].x == 16 &&
                  objects[1].y == 0);
        assert_text(objects[1].type, "Chest");
        cr_assert_eq(objects[3].outline, PLAT_OUTLINE_ELLIPSE);
        const plat_level_object *line = &objects[4];
        cr_assert(line->id == 5 && line->x == 1.5 && line->rotation == 90 && !line->visible);
        cr_assert(line->vertex_count == 2 && line->vertices[1].x == 8.25);
    }
}

Test(tiled, an_object_overrides_its_template)
{
    for (size_t i = 0; i < 2; i++) {
        const plat_level_object *lamp = &garden(i)->layers[2].objects[2];
        assert_text(lamp->name, "lamp");
        assert_text(lamp->type, "Light");
        cr_assert(lamp->gid == 9 && lamp->x == 8 && lamp->y == 0 && lamp->width == 8);
        assert_text(plat_properties_get(&lamp->properties, "lit"), "true");
        assert_text(plat_properties_get(&lamp->properties, "radius"), "12");
    }
}

Test(tiled, a_template_brings_its_own_tileset_and_is_read_once)
{
    const plat_level *level = load(TMX(
        1, 1,
        TILESET("") LAYER("a", "1") OBJECTS(
            "b",
            "<object template='t.tx'>" PROPERTIES(PROPERTY(
                "n", "2")) "</object>"
                           "<object template='t.tx' y='20'/>")) "\n--- "
                                                                "t.tx\n<template><tileset "
                                                                "firstgid='3' "
                                                                "source='./s.tsx'/><object "
                                                                "gid='2147483652'"
                                                                ">" PROPERTIES(PROPERTY(
                                                                    "n",
                                                                    "1")) "</object></template>"
                                                                          "\n--- ./s.tsx\n<tileset "
                                                                          "name='s' tilewidth='4' "
                                                                          "tileheight='6'/>");
    const plat_level_object *second = &level->layers[1].objects[1];
    cr_assert_eq(level->files.count, 3);
    cr_assert_eq(second->gid, PLAT_FLIP_X | 66);
    assert_text(plat_level_tileset(level, second->gid)->name, "s");
    assert_text(plat_properties_get(&second->properties, "n"), "1");
    cr_assert(second->width == 4 && second->y == 14);
}

Test(tiled, a_template_gives_its_tile_to_an_object_but_not_to_a_collision_shape)
{
    const char *map = TMX(1, 1, TILESET(SHAPED(0, "%s")) LAYER("a", "1") OBJECTS("b", "%s"));
    const char *use = "<object template='t.tx'/>";
    const char *files = "\n--- t.tx\n<template><tileset firstgid='1' source='s.tsx'/>"
                        "<object gid='2' width='8' height='4'/></template>"
                        "\n--- s.tsx\n<tileset name='s'/>";
    const plat_level *level = load(text_of("%s%s", text_of(map, use, use), files));
    const plat_level_object *shape = plat_level_tile(level, 1)->shapes;
    cr_assert(shape->gid == 0 && shape->height == 4);
    /* The second tile after the 64 of the map's own tileset. */
    cr_assert_eq(level->layers[1].objects[0].gid, 66);
}

Test(tiled, every_encoding_gives_the_same_cells)
{
    static const uint32_t expected[] = {1, 0, 0x80000002, 259};
    static const char *const files[] = {"encodings.tmx", "encodings.tmj"};
    for (size_t i = 0; i < 2; i++) {
        const plat_level *level = load_with(files[i], read_seed(files[i]), NULL);
        cr_assert_eq(level->layer_count, 6);
        for (size_t k = 0; k < level->layer_count; k++)
            cr_assert_arr_eq(level->layers[k].cells, expected, sizeof expected, "layer %zu", k);
    }
}

Test(tiled, a_flipped_tile_keeps_its_properties_and_collides_flipped)
{
    const plat_level *level = load(
        TMX(5, 1,
            TILESET("<tile id='0'>" PROPERTIES(PROPERTY("sound", "grass")) "<objectgroup>" POLYGON(
                "0,8 8,0 8,8") "</objectgroup></tile>")
                LAYER("a", "1,2147483649,1073741825,536870913,268435457")));
    assert_text(picture(level), "/\\7//");
    for (int i = 0; i < 5; i++) {
        const plat_tile_info *tile = plat_level_tile(level, level->layers[0].cells[i]);
        assert_text(plat_properties_get(&tile->properties, "sound"), "grass");
    }
}

Test(tiled, a_flipped_tile_object_keeps_its_tile)
{
    const plat_level *level = load(TMX(1, 1,
                                       TILESET(CLASS(4, "Coin")) LAYER("a", "1")
                                           OBJECTS("b", "<object gid='2147483653'/>")));
    cr_assert_eq(level->layers[1].objects[0].gid, PLAT_FLIP_X | 5);
    assert_text(level->layers[1].objects[0].type, "Coin");
}

Test(tiled, a_rotated_tile_object_turns_about_its_anchor)
{
    const plat_level *level = load(TMX(
        4, 4,
        TILESET("")
            OBJECTS("Solid", "<object gid='1' x='8' y='8' width='16' height='8' rotation='90'/>")));
    assert_text(picture(level), "....|.#..|.#..|....");
}

Test(tiled, a_gid_belongs_to_the_last_tileset_that_starts_at_or_before_it)
{
    const plat_level *level =
        load(TMX(3, 1,
                 "<tileset firstgid='1' tilecount='9'/><tileset firstgid='5'/><tileset "
                 "firstgid='100'/>" LAYER("a", "4,5,100")));
    static const plat_gid tiles[] = {3, 0, 0};
    for (int i = 0; i < 3; i++) {
        plat_gid gid = level->layers[0].cells[i];
        cr_assert_eq(plat_level_tileset(level, gid), &level->tilesets[i]);
        cr_assert_eq(gid - level->tilesets[i].first_gid, tiles[i]);
    }
    cr_assert_null(plat_level_tileset(level, 0));
}

Test(tiled, a_tileset_that_grew_does_not_take_the_next_ones_tiles)
{
    const plat_level *level = load(
        TMX(1, 1,
            "<tileset firstgid='1' source='a.tsx'/><tileset firstgid='2' tilecount='1'/>" LAYER(
                "a", "2")) "\n--- a.tsx\n<tileset tilecount='4'>" CLASS(1, "ladder") "</tileset>");
    cr_assert_eq(plat_level_tileset(level, 2), &level->tilesets[1]);
    assert_text(picture(level), "#");
}

Test(tiled, an_infinite_map_is_as_large_as_its_chunks)
{
    const char *cells = repeated("1,", 255);
    const plat_level *level = load(text_of(
        "<map width='10' height='10' tilewidth='8' tileheight='8' infinite='1'>"
        "<layer name='a'><data encoding='csv'>"
        "<chunk x='-16' y='0' width='16' height='16'>%s2</chunk>"
        "<chunk x='16' y='16' width='16' height='16'>%s3</chunk></data></layer>"
        "<layer name='empty'><data encoding='csv'>\n</data></layer>"
        "<imagelayer name='sky'><image source='s.png' width='4' height='4'/></imagelayer>" OBJECTS(
            "b", "<object x='0' y='0'/>") "</map>",
        cells, cells));
    cr_assert(level->map.columns == 48 && level->map.rows == 32);
    cr_assert(level->origin.x == -16 && level->origin.y == 0);
    assert_rect(level->layers[0].grid, 0, 0, 48, 32);
    cr_assert(level->layers[0].cells[15 * 48 + 15] == 2 &&
              level->layers[0].cells[48 * 32 - 1] == 3);
    cr_assert(type_at(level, 15, 15)->stops && !type_at(level, 16, 15)->stops);
    cr_assert_eq(level->layers[2].target.x, 128);
    cr_assert(level->layers[3].objects[0].x == 128 && level->layers[3].objects[0].y == 0);
}

#define OFFSET_LAYER(y)                                                          \
    TMX(3, 3,                                                                    \
        "<group name='g' offsetx='8' visible='0' parallaxx='0.5'>"               \
        "<layer name='a' offsety='" #y "' parallaxx='0.5'><data encoding='csv'>" \
        "1,0,0,0,0,0,0,0,0</data></layer>" OBJECTS("b", "<object x='1'/>") "</group>")

Test(tiled, a_layers_offset_adds_to_its_groups)
{
    const plat_level *level = load(OFFSET_LAYER(16));
    const plat_layer *layer = plat_level_layer(level, "A", NULL);
    cr_assert(layer->offset.x == 8 && layer->offset.y == 16);
    cr_assert(!layer->visible && layer->parallax_x == 0.25);
    cr_assert(level->layers[1].objects[0].x == 9);
    assert_text(picture(level), "...|...|.#.");
    cr_assert_eq(level->warnings.count, 0);
}

Test(tiled, collision_off_the_grid_or_the_map_gives_a_warning)
{
    const plat_level *level = load(OFFSET_LAYER(13));
    assert_text(picture(level), "...|...|.#.");
    cr_assert(mentions(&level->warnings, "a.tmx:2: layer \"g/a\" has an offset of 8, 13"));
    cr_assert(mentions(&load(OFFSET_LAYER(-8))->warnings, "lies outside the map"));
}

Test(tiled, reads_the_json_of_old_versions)
{
    const plat_level *level =
        load("{'width':3,'height':1,'tilewidth':8,'tileheight':8,'properties':{'title':'Old'},"
             "'tilesets':[{'firstgid':1,'image':'a.png','imagewidth':32,'imageheight':8,"
             "'tiles':{'1':{'type':'slope-fall'}},"
             "'tileproperties':{'0':{'collides':true},'1':{'sound':'mud'}}}],"
             "'layers':[{'type':'tilelayer','name':'a','data':[1,2,3]}]}");
    assert_text(plat_properties_get(&level->properties, "title"), "Old");
    assert_text(plat_properties_get(&plat_level_tile(level, 2)->properties, "sound"), "mud");
    cr_assert_eq(level->tilesets[0].columns, 4);
    assert_text(picture(level), "#\\.");
}

Test(tiled, other_orientations_are_refused_by_name)
{
    static const char *const names[] = {"isometric", "staggered", "hexagonal", "oblique"};
    for (size_t i = 0; i < 4; i++) {
        assert_has(refusal(text_of("<map orientation='%s'/>", names[i])),
                   text_of("a.tmx:1: the map is %s", names[i]));
        assert_has(refusal(text_of("{'layers':[],\n'orientation':'%s'}", names[i])),
                   text_of("a.json:2: the map is %s", names[i]));
    }
}

Test(tiled, finds_a_layer_or_lists_the_candidates)
{
    const plat_level *level = load_with(
        "a.tmx",
        TMX(1, 1,
            "<group name='x'>" LAYER("a", "1")
                LAYER("b", "1") "</group>"
                                "<group name='y'>" LAYER("a", "1") "</group>" LAYER("B", "1")),
        &(plat_level_options){.layers_only = true});
    plat_level_error error;
    cr_assert_null(level->map.cells);
    cr_assert_eq(plat_level_layer(level, "Y/a", &error), &level->layers[2]);
    cr_assert_eq(plat_level_layer(level, "b", &error), &level->layers[3]);
    cr_assert_null(plat_level_layer(level, "a", &error));
    assert_text(error.text, "a.tmx: choose a layer with --layer: \"x/a\", \"y/a\"");
    cr_assert_null(plat_level_layer(level, "c", &error));
    assert_has(error.text, "there is no layer \"c\"; the layers are \"x/a\", ");
    cr_assert_null(plat_level_layer(level, NULL, &error));
    cr_assert_not_null(plat_level_layer(garden(0), NULL, &error));
    level = load_with("a.tmx", TMX(1, 1, ""), &(plat_level_options){.layers_only = true});
    cr_assert_null(plat_level_layer(level, NULL, &error));
    assert_text(error.text, "a.tmx: there is no layer with cells");
}

Test(tiled, follows_paths_with_backslashes)
{
    const plat_level *level =
        load_with("maps/a.tmx",
                  "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'>"
                  "<tileset firstgid='1' source='sets\\t.tsx'/>"
                  "<layer name='a'><data encoding='csv'>1</data></layer></map>\n"
                  "--- maps/sets/t.tsx\n"
                  "<tileset name='t' tilewidth='8' tileheight='8'>"
                  "<image source='..\\art\\t.png' width='8' height='8'/></tileset>",
                  NULL);
    assert_text(level->images[0].path, "maps/sets/../art/t.png");
}

Test(tiled, a_path_from_a_drive_or_a_server_is_not_put_after_the_maps_folder)
{
    const plat_level *level =
        load_with("maps/a.tmx",
                  TMX(1, 1,
                      "<imagelayer><image source='D:\\art\\t.png'/></imagelayer>"
                      "<imagelayer><image source='\\\\nas\\t.png'/></imagelayer>"),
                  &(plat_level_options){.layers_only = true});
    assert_text(level->images[0].path, "D:/art/t.png");
    assert_text(level->images[1].path, "//nas/t.png");
}

Test(tiled, the_first_entry_of_a_tile_gives_its_class)
{
    enum { IDS = 7, ENTRIES = 45 };
    const char *tiles = "";
    for (int i = 0; i < ENTRIES; i++)
        tiles = text_of("%s<tile id='%d' type='%d'/>", tiles, IDS - 1 - i % IDS, i);
    const plat_level *level = load_with("a.tmx", text_of(TMX(1, 1, TILESET("%s")), tiles),
                                        &(plat_level_options){.layers_only = true});
    cr_assert_eq(level->tilesets->tile_count, IDS);
    for (int id = 0; id < IDS; id++)
        assert_text(level->tilesets->tiles[id].type, text_of("%d", IDS - 1 - id));
}
