#include "write/settings.h"

#include "common/formats.h"
#include "common/tokens.h"
#include "write/cell_setting.h"

#include <string.h>

static void put_pair(plat_output *out, const char *key, int x, int y, int usual_x, int usual_y)
{
    if (x != usual_x || y != usual_y)
        plat_put(out, "%s: %d %d\n", key, x, y);
}

static void put_feel(plat_output *out, const plat_level *level)
{
    plat_feel preset = {0};
    plat_feel_preset(&preset, level->feel_name, level->map.tile_height);
    if (strcmp(level->feel_name, PLAT_DEFAULT_FEEL) != 0)
        plat_put(out, "feel: %s\n", level->feel_name);
    for (size_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        int32_t value = plat_feel_get(&level->feel, field);
        if (value != plat_feel_get(&preset, field))
            plat_put(out, "%s: %s\n", field->name,
                     plat_to_decimal(field->kind == PLAT_FIELD_FIXED ? value : value * 256).text);
    }
}

static void put_edges(plat_output *out, const plat_edges *edges)
{
    if (edges->left != PLAT_EDGE_SOLID || edges->right != PLAT_EDGE_SOLID ||
        edges->top != PLAT_EDGE_OPEN || edges->bottom != PLAT_EDGE_OPEN)
        plat_put(out, "edges: %s %s %s %s\n", plat_edge_names[edges->left],
                 plat_edge_names[edges->right], plat_edge_names[edges->top],
                 plat_edge_names[edges->bottom]);
}

static void put_path(plat_output *out, const plat_path *path)
{
    plat_put(out, "path: %s%s", plat_repeat_names[path->repeat], path->eased ? " eased" : "");
    if (!path->points)
        plat_put(out, " circle %d %d %d %d %d", path->radius, path->start, path->sweep,
                 path->frames, path->pause);
    for (uint8_t i = 0; path->points && i < path->count; i++) {
        const plat_waypoint *point = &path->points[i];
        plat_put(out, "  %d %d %d %d", point->x, point->y,
                 point->frames ? point->frames : path->frames,
                 point->pause ? point->pause : path->pause);
    }
    plat_put_char(out, '\n');
}

static void put_platform(plat_output *out, const plat_object_def *platform)
{
    const plat_rect *box = &platform->box;
    plat_put(out, "platform: %d %d %d %d %s %s %d%s\n", box->x, box->y, box->width, box->height,
             plat_to_decimal(platform->vx).text, plat_to_decimal(platform->vy).text,
             platform->patrol_frames, platform->one_way ? " oneway" : "");
    if (platform->path)
        put_path(out, platform->path);
}

void plat_put_settings(plat_output *out, const plat_level *level)
{
    const plat_map_def *map = &level->map;
    put_pair(out, "tile", map->tile_width, map->tile_height, 8, 8);
    put_pair(out, "body", level->hero.width, level->hero.height, map->tile_width * 3 / 4,
             map->tile_height);
    put_pair(out, "view", level->view.x, level->view.y, 256, 192);
    put_edges(out, &map->edges);
    put_feel(out, level);
    for (size_t i = 0; i < level->platform_count; i++)
        put_platform(out, &level->platforms[i]);
    for (size_t id = PLAT_STANDARD_TYPE_COUNT; id < map->type_count; id++) {
        plat_put_cell_setting(out, level, id);
        plat_put_char(out, '\n');
    }
}
