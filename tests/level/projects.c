/* Several levels converted together, and the files that a project finds on the disk. */
#include "level/scratch.h"

#include "level/realm.h"
#include "level/realm_lean.h"

#include <platcore/level_project.h>

#include <stdlib.h>
#include <sys/stat.h>

SCRATCH_SUITE(projects);

#define SAME(field) cr_assert(a->field == b->field, #field " differs")
#define SAME_BYTES(field) \
    cr_assert(!memcmp(&a->field, &b->field, sizeof a->field), #field " differs")
#define SAME_ITEMS(field, count)                                                   \
    cr_assert(!(count) || !memcmp(a->field, b->field, (count) * sizeof *a->field), \
              #field " differs")

static void same_properties(const char *const *a, const char *const *b)
{
    cr_assert_eq(!a, !b);
    for (; a && (*a || *b); a++, b++)
        cr_assert_str_eq(*a, *b);
}

static void same_path(const plat_path *a, const plat_path *b)
{
    cr_assert_eq(!a, !b);
    if (!a)
        return;
    SAME(count);
    SAME(repeat);
    SAME(eased);
    SAME(pause);
    SAME_ITEMS(points, a->count);
}

static void same_platform(const plat_object_def *a, const plat_object_def *b)
{
    cr_assert_eq(!a, !b);
    if (!a)
        return;
    SAME_BYTES(box);
    SAME(vx);
    SAME(one_way);
    SAME(patrol_frames);
    same_path(a->path, b->path);
}

static void same_entity(const plat_entity *a, const plat_entity *b)
{
    SAME_BYTES(box);
    SAME(type);
    SAME(tile);
    SAME(role);
    SAME(details->id);
    SAME(details->gid);
    SAME(details->depth);
    SAME(details->outline);
    SAME(details->visible);
    SAME(details->vertex_count);
    SAME_ITEMS(details->vertices, a->details->vertex_count);
    cr_assert_str_eq(a->name, b->name);
    same_properties(a->properties, b->properties);
    same_platform(a->platform, b->platform);
    SAME(link_count);
    for (int i = 0; i < a->link_count; i++) {
        SAME(links[i].stage);
        SAME(links[i].entity);
        cr_assert_str_eq(a->links[i].name, b->links[i].name);
    }
}

static void same_layer(const plat_stage_layer *a, const plat_stage_layer *b, size_t tiles)
{
    cr_assert_str_eq(a->name, b->name);
    SAME(depth);
    SAME(visible);
    SAME(opacity);
    SAME(rate_x);
    SAME_BYTES(offset);
    cr_assert_eq(!a->collision, !b->collision);
    SAME_ITEMS(collision, a->collision ? tiles : 0);
    same_properties(a->properties, b->properties);
}

static void same_stage(const plat_stage_def *a, const plat_stage_def *b, size_t tiles)
{
    cr_assert_str_eq(a->name, b->name);
    same_properties(a->properties, b->properties);
    SAME(cell_count);
    SAME_BYTES(hero);
    SAME_BYTES(view);
    SAME(background);
    SAME(world);
    SAME(x);
    SAME(y);
    SAME(room_count);
    SAME_ITEMS(rooms, a->room_count);
    SAME(entity_count);
    SAME_ITEMS(bounds, a->entity_count);
    SAME(platform_count);
    SAME(path_count);
    SAME(layer_count);
    SAME(other_layer_count);
    for (size_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++)
        cr_assert_eq(plat_feel_get(a->feel, &plat_feel_fields[i]),
                     plat_feel_get(b->feel, &plat_feel_fields[i]));
    for (int i = 0; i < a->entity_count; i++)
        same_entity(&a->entities[i], &b->entities[i]);
    for (int i = 0; i < a->platform_count; i++)
        same_platform(&a->platforms[i], &b->platforms[i]);
    for (int i = 0; i < a->layer_count; i++)
        same_layer(&a->layers[i], &b->layers[i], tiles);
    for (int i = 0; i < a->other_layer_count; i++)
        same_layer(&a->other_layers[i], &b->other_layers[i], tiles);
}

static plat_hash solid_pixels(const plat_map *map)
{
    plat_hash hash = 0;
    for (plat_coord y = 0; y < map->height; y++)
        for (plat_coord x = 0; x < map->width && x < 320; x++)
            hash = plat_hash_int(hash, plat_map_solid_at(map, x, y) +
                                           2 * plat_map_traits_in(map, &(plat_rect){x, y, 1, 1}));
    return hash;
}

static plat_stage opened(const plat_project *project, uint16_t number)
{
    const plat_stage_memory memory = {
        keep(malloc(REALM_MOST_CELLS * sizeof(plat_tile))), REALM_MOST_CELLS,
        keep(malloc(REALM_MOST_LAYERS * sizeof(plat_map))), REALM_MOST_LAYERS};
    plat_stage stage;
    cr_assert_eq(plat_stage_init(&stage, project, number, &memory), PLAT_OK);
    return stage;
}

static plat_levels *open_all(const char *const *paths, size_t count)
{
    plat_level_error error;
    plat_levels *levels = plat_levels_load(paths, count, NULL, &error);
    cr_assert(levels, "%s", error.text);
    return levels;
}

Test(projects, generated_c_holds_all_that_loading_gives)
{
    plat_levels *levels = open_all(
        (const char *[]){BUILD "/castle.tmx", PLAYGROUND_WORLD, SOURCE "/version1/level.txt"}, 3);
    const plat_project *a = &realm_project, *b = &levels->project;
    cr_assert(a->stage_count == 6 && b->stage_count == 6 && a->animation_count);
    SAME(class_count);
    SAME(tile_count);
    SAME(animation_count);
    for (int i = 0; i < a->class_count; i++)
        cr_assert_str_eq(a->classes[i], b->classes[i]);
    for (size_t i = 0; i < a->tile_count; i++) {
        SAME(tiles[i].type);
        SAME(tiles[i].id);
        SAME(tiles[i].key);
        SAME_BYTES(tiles[i].source);
        same_properties(a->tiles[i].properties, b->tiles[i].properties);
    }
    for (size_t i = 0; i < a->animation_count; i++) {
        SAME(animations[i].tile);
        SAME(animations[i].count);
        SAME_ITEMS(animations[i].keyframes, a->animations[i].count);
    }
    for (uint16_t i = 0; i < a->stage_count; i++) {
        same_stage(&a->stages[i], &b->stages[i], a->tile_count);
        const plat_stage from_c = opened(a, i), loaded = opened(b, i);
        cr_assert_eq(plat_map_hash(&from_c.map, 0), plat_map_hash(&loaded.map, 0));
        for (int k = 0; k < from_c.def->layer_count; k++)
            cr_assert_eq(plat_map_hash(&from_c.layers[k], 0), plat_map_hash(&loaded.layers[k], 0));

        /* The shared numbering changes no pixel of the level as it is alone. */
        plat_map alone;
        plat_map_def def = levels->items[i]->map;
        def.edges = from_c.map.edges;
        cr_assert_eq(plat_map_init(&alone, &def), PLAT_OK);
        cr_assert_eq(solid_pixels(&from_c.map), solid_pixels(&alone), "%s", from_c.def->name);
    }
    plat_levels_free(levels);
}

Test(projects, what_is_omitted_is_gone_and_the_rest_plays_from_rom)
{
    plat_stage stage;
    cr_assert_eq(plat_stage_init(&stage, &realm_lean_project, REALM_LEAN_STAGE_HEIGHTS,
                                 &(plat_stage_memory){0}),
                 PLAT_OK);
    const plat_stage whole = opened(&realm_project, REALM_STAGE_HEIGHTS);
    cr_assert_eq(plat_map_hash(&stage.map, 0), plat_map_hash(&whole.map, 0));
    cr_assert(!stage.def->layer_count && !stage.def->bounds && !*stage.def->name);
    cr_assert(!realm_lean_project.classes && !realm_lean_project.tiles);
    cr_assert_eq(plat_project_class(&realm_lean_project, "door"), PLAT_NOT_FOUND);
    cr_assert_eq(plat_stage_set(&stage, 0, 31, 0), PLAT_ERR_RANGE);
    int doors = 0;
    for (int i = 0; i < stage.def->entity_count; i++) {
        const plat_entity *entity = &stage.def->entities[i];
        cr_assert(!entity->properties && !entity->details && !*entity->name);
        doors +=
            entity->type == REALM_LEAN_CLASS_DOOR && entity->links->stage == REALM_LEAN_STAGE_LOOP;
    }
    cr_assert_eq(doors, 1);
}

static const char *map_with(const char *objects)
{
    return formatted("<map width='2' height='1' tilewidth='8' tileheight='8'>"
                     "<tileset firstgid='1' tilewidth='8' tileheight='8'/>"
                     "<layer name='ground'><data encoding='csv'>1,1</data></layer>"
                     "<objectgroup name='things'>%s</objectgroup></map>",
                     objects);
}

Test(projects, different_classes_never_share_a_constant)
{
    const char *text = written(
        open_level("a.tmx", map_with("<object type='ёж'/><object type='ус'/><object type='none'/>"
                                     "<object type='c'/><object type='c++'/><object type='c#'/>")),
        &(plat_write_options){.to = "h"});
    expect_part(text,
                "#define A_CLASS_NONE 0\n#define A_CLASS_D191D0B6 1\n#define A_CLASS_D183D181 2\n"
                "#define A_CLASS_NONE_n2 3\n#define A_CLASS_C 4\n#define A_CLASS_C_n2 5\n"
                "#define A_CLASS_C_n3 6\n");
}

static const char *hit_points(const char *path)
{
    const char *value = plat_properties_get(
        &open_level(path, map_with("<object type='bat'/>"))->layers[1].objects->properties, "hp");
    return value ? value : "none";
}

static void put_project(const char *path, int hp)
{
    put_file(path, formatted("\xEF\xBB\xBF{\"propertyTypes\": [{\"name\": \"bat\", \"members\":\r\n"
                             "[{\"name\": \"hp\", \"type\": \"int\", \"value\": %d}]}]}",
                             hp));
}

Test(projects, the_nearest_tiled_project_in_the_repository_gives_the_defaults)
{
    cr_assert(!mkdir("game", 0700) && !mkdir("game/maps", 0700));
    put_project("outer.tiled-project", 1);
    expect_text(hit_points("game/maps/a.tmx"), "1");
    put_file("game/.git", "");
    expect_text(hit_points("game/maps/a.tmx"), "none");
    put_project("game/Game.Tiled-Project", 2);
    expect_text(hit_points("game/maps/a.tmx"), "2");
    put_project("game/other.tiled-project", 3);
    expect_text(hit_points("game/maps/a.tmx"), "none");
    expect_part(open_level("game/maps/a.tmx", NULL)->warnings.items[0], "--project picks one of");
}

Test(projects, a_worlds_pattern_places_the_maps_that_it_matches)
{
    put_file("p1_-2.tmx", map_with(""));
    put_file("p0_0.tmx", map_with(""));
    put_file("other.tmx", "");
    put_file("a.world", "{\"patterns\": [{\"regexp\": \"p(\\\\d+)_(-?\\\\d+)\\\\.tmx\","
                        "\"multiplierX\": 16, \"multiplierY\": 8, \"offsetX\": -100}]}");
    plat_levels *levels = open_all(&(const char *){"a.world"}, 1);
    const plat_stage_def *stages = levels->project.stages;
    cr_assert(levels->project.stage_count == 2 && stages[0].x == -100 && stages[0].y == 0);
    cr_assert(stages[1].x == -84 && stages[1].y == -16);
    plat_level_error error;
    cr_assert_not(plat_levels_save(levels, &(plat_write_options){.to = "c"}, "p0_0.tmx", &error));
    cr_assert_not(plat_levels_save(levels, &(plat_write_options){.to = "text"}, "b.txt", &error));
    expect_part(error.text, "only as c or h");
    cr_assert_not(plat_levels_save(levels, &(plat_write_options){.to = "c", .omit = "names,art"},
                                   "b.c", &error));
    expect_part(error.text, "not \"art\"");
    cr_assert(!get_file("b.txt").data && !get_file("b.c").data);
    plat_levels_free(levels);

    static const char *const bad[][2] = {
        {"p(", "two groups"}, {"(p)", "two groups"}, {"((?:a*)*)*(\\\\d)[bc]", "takes too long"}};
    put_file("aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_1b", "");
    for (int i = 0; i < 3; i++) {
        put_file("a.world", formatted("{\"patterns\": [{\"regexp\": \"%s\"}]}", bad[i][0]));
        cr_assert_null(plat_level_load("a.world", NULL, &error));
        expect_part(error.text, bad[i][1]);
    }
}
