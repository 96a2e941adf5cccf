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
