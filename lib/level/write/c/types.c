/* The table of collision types as C. */
#include "common/type_fields.h"
#include "write/c/source.h"

#include <stdlib.h>

typedef struct bits_name {
    unsigned bits;
    const char *name;
} bits_name;

#define NAMED(constant)     \
    {                       \
        constant, #constant \
    }

/* Where two names cover a bit, the first is written. */
static const bits_name stop_constants[] = {
    NAMED(PLAT_SOLID), NAMED(PLAT_ONE_WAY), NAMED(PLAT_LEFT),
    NAMED(PLAT_RIGHT), NAMED(PLAT_UP),      {0, NULL},
};

static const bits_name trait_constants[] = {
    NAMED(PLAT_TRAIT_LADDER),
    NAMED(PLAT_TRAIT_WATER),
    NAMED(PLAT_TRAIT_HAZARD),
    NAMED(PLAT_TRAIT_EXIT),
    NAMED(PLAT_TRAIT_ICE),
    NAMED(PLAT_TRAIT_NO_DROP),
    NAMED(PLAT_TRAIT_GAME(0)),
    NAMED(PLAT_TRAIT_GAME(1)),
    NAMED(PLAT_TRAIT_GAME(2)),
    NAMED(PLAT_TRAIT_GAME(3)),
    NAMED(PLAT_TRAIT_GAME(4)),
    NAMED(PLAT_TRAIT_GAME(5)),
    NAMED(PLAT_TRAIT_GAME(6)),
    NAMED(PLAT_TRAIT_GAME(7)),
    NAMED(PLAT_TRAIT_GAME(8)),
    NAMED(PLAT_TRAIT_GAME(9)),
    {0, NULL},
};

static void put_bits(plat_output *out, unsigned bits, const bits_name *names)
{
    if (!bits)
        plat_put(out, "0");
    for (; names->name; names++)
        if ((bits & names->bits) == names->bits) {
            bits &= ~names->bits;
            plat_put(out, "%s%s", names->name, bits ? " | " : "");
        }
}

/* A shape that no cell uses must not keep the level out of a build without shapes. */
static void put_type(const plat_c_source *c, plat_output *out, const plat_tile_type *type,
                     size_t mask_size, bool used)
{
    static const char *const shapes[] = {"SQUARE", "FLOOR", "CEILING", "MASK"};
    plat_put(out, "{.stops = ");
    put_bits(out, type->stops, stop_constants);
    const char *if_built =
        type->shape == PLAT_SHAPE_MASK ? "PLAT_WITH_MASKS * " : "PLAT_WITH_SHAPES * ";
    if (type->shape)
        plat_put(out, ", .shape = %sPLAT_SHAPE_%s", used ? "" : if_built, shapes[type->shape]);
    if (type->traits) {
        plat_put(out, ", .traits = ");
        put_bits(out, type->traits, trait_constants);
    }
    for (const plat_type_field *field = plat_type_fields; field->name; field++)
        plat_c_field(out, field->name, plat_type_field_value(type, field));
    if (type->shape == PLAT_SHAPE_MASK)
        plat_c_name_field(out, "mask",
                          plat_c_numbers(c, "uint8_t", NULL, type->mask, mask_size, 1));
    plat_put(out, "},");
}

plat_c_name plat_c_types(const plat_c_source *c)
{
    const plat_map_def *first = c->project->stages->map.def;
    bool *used = calloc(PLAT_TILE_MAX + 1, sizeof *used);
    bool wide_ids = first->type_count - 1 > UINT8_MAX;
    size_t mask_size = 0;
    c->body->failed |= !used;
    for (uint16_t stage = 0; used && stage < c->project->stage_count; stage++) {
        const plat_map_def *map = c->project->stages[stage].map.def;
        mask_size = plat_mask_size(map) > mask_size ? plat_mask_size(map) : mask_size;
        for (size_t i = 0; i < plat_cell_count(map); i++) {
            used[map->const_cells[i]] = true;
            wide_ids |= map->const_cells[i] > UINT8_MAX;
        }
    }
    if (wide_ids)
        plat_put(c->body, "\n_Static_assert(PLAT_TILE_BITS == 16, \"ids go past 255\");\n");
    plat_output items = {0};
    size_t count = used && first->type_count > PLAT_STANDARD_TYPE_COUNT ? first->type_count : 0;
    for (size_t id = 0; id < count; id++) {
        plat_put(&items, "\n    [%zu] = ", id);
        put_type(c, &items, &first->types[id], mask_size, used[id]);
    }
    free(used);
    if (!count)
        return plat_c_format("\n    .types = plat_standard_types,"
                             "\n    .type_count = PLAT_STANDARD_TYPE_COUNT,");
    return plat_c_format("\n    .types = %s,\n    .type_count = %zu,",
                         plat_c_array(c, "plat_tile_type", NULL, count, &items).text, count);
}
