/* One table of collision types for all of a project's levels. */
#include "common/type_fields.h"
#include "project/builder.h"

#include <string.h>

/* A mask means something else at another size of tile. */
static size_t *number_of(plat_builder *builder, const plat_tile_type *type)
{
    const plat_map_def *map = &builder->level->map;
    bool masked = type->shape == PLAT_SHAPE_MASK;
    plat_key key = plat_key_for("type", masked ? (size_t)map->tile_width : 0);
    plat_key_add(&key, (int[]){type->stops, type->shape, type->traits}, 3 * sizeof(int));
    for (const plat_type_field *field = plat_type_fields; field->name; field++)
        plat_key_add(&key, &(int){plat_type_field_value(type, field)}, sizeof(int));
    if (masked)
        plat_key_add(&key, type->mask, plat_mask_size(map));
    return plat_look_up(&builder->numbers, key);
}

/* Every map of the project reads every mask, so each is padded to the largest size. */
static plat_tile add_type(plat_builder *builder, const plat_tile_type *type, bool even_if_known)
{
    plat_loader *loader = builder->loader;
    size_t *number = number_of(builder, type);
    if (*number && !even_if_known)
        return (plat_tile)(*number - 1);
    if (builder->type_count > PLAT_TILE_MAX) {
        plat_load_fail(loader, 0, "the levels have more kinds of cell than the limit of %lu",
                       PLAT_TILE_MAX + 1UL);
        return 0;
    }
    plat_tile_type *added = PLAT_APPEND(loader, builder->types, builder->type_count);
    if (!added)
        return 0;
    *added = *type;
    if (type->shape == PLAT_SHAPE_MASK) {
        uint8_t *mask = plat_load_alloc(loader, builder->mask_size, 1);
        added->mask = mask ? memcpy(mask, type->mask, plat_mask_size(&builder->level->map)) : NULL;
    }
    if (!*number)
        *number = builder->type_count;
    return (plat_tile)(builder->type_count - 1);
}

plat_tile plat_shared_type(const plat_builder *builder, plat_tile own)
{
    const plat_level *level = builder->level;
    if (own < level->map.type_count + level->spare_type_count)
        return builder->type_ids[own];
    /* An id past the table is solid, and stays so as long as no other level adds to the table. */
    return builder->is_alone && !plat_is_from_editor(level) ? own : PLAT_TILE_SOLID;
}

const plat_tile *plat_share_types(plat_builder *builder)
{
    const plat_map_def *map = &builder->level->map;
    size_t count = map->type_count + builder->level->spare_type_count;
    /* The first level keeps its ids, so that they are the same when it is converted alone. */
    bool is_first = !builder->type_count;
    builder->type_ids = plat_load_scratch(builder->loader, count, sizeof *builder->type_ids);
    plat_tile *cells = plat_load_alloc(builder->loader, plat_cell_count(map), sizeof *cells);
    for (size_t i = 0; i < count && !builder->loader->failed; i++)
        builder->type_ids[i] = add_type(builder, &map->types[i], is_first);
    if (builder->loader->failed)
        return NULL;
    for (size_t i = 0; i < plat_cell_count(map); i++)
        cells[i] = plat_shared_type(builder, map->cells[i]);
    return cells;
}

/* A mask may be two tiles' shapes together. It goes, and the other layers then say what is left. */
static plat_tile_type without(plat_tile_type whole, const plat_tile_type *part)
{
    bool loses_shape =
        plat_same_shape(&whole, part) || (part->stops && whole.shape == PLAT_SHAPE_MASK);
    whole.traits &= (plat_traits)~part->traits;
    for (const plat_type_field *field = plat_type_fields; field->name; field++)
        if (field->of_shape
                ? loses_shape
                : plat_type_field_value(&whole, field) == plat_type_field_value(part, field))
            plat_set_type_field(&whole, field, 0);
    if (loses_shape) {
        whole.stops = whole.shape = 0;
        whole.mask = NULL;
    }
    return whole;
}

void plat_note_mix(plat_builder *builder, plat_tile whole, plat_tile part)
{
    if (!whole || !part || whole == part)
        return;
    size_t *seen = plat_look_up(&builder->numbers, plat_key_for("mix", (size_t)whole << 16 | part));
    if ((*seen)++)
        return;
    const plat_tile_type left = without(builder->types[whole], &builder->types[part]);
    plat_tile rest = add_type(builder, &left, false);
    plat_type_mix *mix =
        rest ? PLAT_APPEND(builder->loader, builder->mixes, builder->mix_count) : NULL;
    if (mix)
        *mix = (plat_type_mix){whole, part, rest};
}
