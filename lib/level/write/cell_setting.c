#include "write/cell_setting.h"

#include "common/formats.h"
#include "common/legend.h"
#include "common/tokens.h"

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

static void put_speeds(plat_output *out, const char *word, plat_speed x, plat_speed y)
{
    if (x || y)
        plat_put(out, " %s %s %s", word, plat_to_decimal(x).text, plat_to_decimal(y).text);
}

static void put_forces(plat_output *out, const plat_tile_type *type)
{
    put_speeds(out, "wind", type->wind_x, type->wind_y);
    put_speeds(out, "spring", type->spring_x, type->spring_y);
    for (const plat_flag_name *side = plat_side_names; side->name; side++)
        if (type->facing & side->bits)
            plat_put(out, " facing %s", side->name);
}

void plat_put_cell_setting(plat_output *out, const plat_level *level, size_t id)
{
    const plat_tile_type *type = &level->map.types[id];
    uint32_t c = plat_cell_char(level, id);
    plat_put(out, "cell: ");
    if (c)
        plat_put_utf8(out, c);
    else
        plat_put(out, "%zu", id);
    put_flags(out, type->stops, plat_stop_names);
    if (type->shape && !type->stops)
        plat_put(out, " passable");
    put_shape(out, &level->map, type);
    /* One bit has two names, and on a wall it goes by the second. */
    const plat_traits no_grip = type->stops == PLAT_SOLID ? type->traits & PLAT_TRAIT_NO_GRIP : 0;
    put_flags(out, type->traits ^ no_grip, plat_trait_names);
    if (no_grip)
        plat_put(out, " nogrip");
    if (type->conveyor)
        plat_put(out, " conveyor %s", plat_to_decimal(type->conveyor).text);
    if (type->bounce)
        plat_put(out, " bounce %s", plat_to_decimal(type->bounce).text);
    put_forces(out, type);
    if (type->tag)
        plat_put(out, " tag %d", type->tag);
    if (type->layers)
        plat_put(out, " layers %d", type->layers);
}
