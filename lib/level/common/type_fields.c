#include "common/type_fields.h"

#include <string.h>

#define FIELD(name) #name, offsetof(plat_tile_type, name), sizeof plat_standard_types->name

const plat_type_field plat_type_fields[] = {
    {FIELD(left), true, true},      {FIELD(right), true, true},     {FIELD(unit), true, true},
    {FIELD(conveyor), true, false}, {FIELD(bounce), true, false},   {FIELD(tag), false, false},
    {FIELD(layers), false, false},  {FIELD(wind_x), true, false},   {FIELD(wind_y), true, false},
    {FIELD(spring_x), true, false}, {FIELD(spring_y), true, false}, {FIELD(facing), false, false},
    {NULL, 0, 0, false, false},
};

int plat_type_field_value(const plat_tile_type *type, const plat_type_field *field)
{
    const uint8_t *bytes = (const uint8_t *)type + field->offset;
    uint16_t value = *bytes;
    if (field->size == sizeof value)
        memcpy(&value, bytes, sizeof value);
    return field->is_signed ? (int16_t)value : value;
}

void plat_set_type_field(plat_tile_type *type, const plat_type_field *field, int value)
{
    uint8_t *bytes = (uint8_t *)type + field->offset;
    if (field->size == sizeof(uint16_t))
        memcpy(bytes, &(uint16_t){(uint16_t)value}, sizeof(uint16_t));
    else
        *bytes = (uint8_t)value;
}

static bool same_numbers(const plat_tile_type *a, const plat_tile_type *b, bool of_shape)
{
    for (const plat_type_field *field = plat_type_fields; field->name; field++)
        if (field->of_shape == of_shape &&
            plat_type_field_value(a, field) != plat_type_field_value(b, field))
            return false;
    return true;
}

bool plat_same_fields(const plat_tile_type *a, const plat_tile_type *b)
{
    return a->stops == b->stops && a->traits == b->traits && same_numbers(a, b, false);
}

bool plat_same_shape(const plat_tile_type *a, const plat_tile_type *b)
{
    return a->stops == b->stops && a->shape == b->shape && same_numbers(a, b, true);
}

const plat_tile_type *plat_type_in_def(const plat_map_def *map, size_t id)
{
    return id < map->type_count ? &map->types[id] : &plat_standard_types[PLAT_TILE_SOLID];
}

bool plat_level_same_type(const plat_level *level, plat_tile id, const plat_level *other,
                          plat_tile other_id)
{
    const plat_map_def *map = &level->map, *other_map = &other->map;
    const plat_tile_type *a = plat_type_in_def(map, id), *b = plat_type_in_def(other_map, other_id);
    if (!plat_same_fields(a, b) || !plat_same_shape(a, b))
        return false;
    return a->shape != PLAT_SHAPE_MASK || (map->tile_width == other_map->tile_width &&
                                           map->tile_height == other_map->tile_height &&
                                           memcmp(a->mask, b->mask, plat_mask_size(map)) == 0);
}
