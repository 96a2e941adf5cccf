#include "write/settings.h"

#include "common/formats.h"
#include "common/tokens.h"

#include <platcore/level_write.h>

#include <string.h>

static void put_flags(plat_output *out, uint16_t bits, const plat_flag_name *names)
{
    for (; names->name; names++) {
        if ((bits & names->bits) == names->bits) {
            plat_put(out, " %s", names->name);
            bits &= (uint16_t)~names->bits;
        }
    }
}

static void put_shape(plat_output *out, const plat_map_def *map, const plat_tile_type *type)
{
    if (type->shape == PLAT_SHAPE_MASK) {
        plat_put(out, " mask ");
        plat_put_hex(out, type->mask, plat_mask_size(map));
    } else if (type->shape != PLAT_SHAPE_SQUARE) {
        plat_put(out, " %s %d %d %d", type->shape == PLAT_SHAPE_FLOOR ? "floor" : "ceiling",
                 type->left, type->right, type->unit);
    }
}

void plat_put_cell_setting(plat_output *out, const plat_level *level, plat_tile id)
{
    const plat_tile_type *type = &level->map.types[id];
    char c = plat_level_cell_char(level, id);
    plat_put(out, c ? "cell: %c" : "cell: %d", c ? c : id);
    put_flags(out, type->stops, plat_stop_names);
    if (type->stops)
        put_shape(out, &level->map, type);
    put_flags(out, type->traits, plat_trait_names);
    if (type->conveyor)
        plat_put(out, " conveyor %s", plat_to_decimal(type->conveyor).text);
    if (type->bounce)
        plat_put(out, " bounce %s", plat_to_decimal(type->bounce).text);
    if (type->tag)
        plat_put(out, " tag %d", type->tag);
    plat_put_char(out, '\n');
}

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

static void put_platform(plat_output *out, const plat_object_def *platform)
{
    const plat_rect *box = &platform->box;
    plat_put(out, "platform: %d %d %d %d %s %s %d%s\n", box->x, box->y, box->width, box->height,
             plat_to_decimal(platform->vx).text, plat_to_decimal(platform->vy).text,
             platform->patrol_frames, platform->one_way ? " oneway" : "");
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
    for (size_t id = PLAT_STANDARD_TYPE_COUNT; id < map->type_count; id++)
        plat_put_cell_setting(out, level, (plat_tile)id);
}
