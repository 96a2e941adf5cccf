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
    if (type->stops)
        put_shape(out, &level->map, type);
    put_flags(out, type->traits, plat_trait_names);
    if (type->conveyor)
        plat_put(out, " conveyor %s", plat_to_decimal(type->conveyor).text);
    if (type->bounce)
        plat_put(out, " bounce %s", plat_to_decimal(type->bounce).text);
    if (type->tag)
        plat_put(out, " tag %d", type->tag);
    if (type->layers)
        plat_put(out, " layers %d", type->layers);
}
