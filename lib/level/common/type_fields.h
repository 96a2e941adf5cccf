/* The plain numbers in a plat_tile_type: every field but `stops`, `shape`, `traits` and `mask`. */
#ifndef PLAT_LEVEL_COMMON_TYPE_FIELDS_H
#define PLAT_LEVEL_COMMON_TYPE_FIELDS_H

#include "common/common.h"

typedef struct plat_type_field {
    const char *name; /* Null ends the list. */
    size_t offset, size;
    bool is_signed;
    bool of_shape; /* It means nothing without the type's shape. */
} plat_type_field;

extern const plat_type_field plat_type_fields[];

int plat_type_field_value(const plat_tile_type *type, const plat_type_field *field);
void plat_set_type_field(plat_tile_type *type, const plat_type_field *field, int value);

/* What an id means. One that is past the table is solid. */
const plat_tile_type *plat_type_in_def(const plat_map_def *map, size_t id);

/* Compares all but the shapes: `stops`, `traits`, and the numbers that are not `of_shape`. */
bool plat_same_fields(const plat_tile_type *a, const plat_tile_type *b);

/* Compares `stops`, `shape`, and the numbers that are `of_shape`, but not the masks. */
bool plat_same_shape(const plat_tile_type *a, const plat_tile_type *b);

#endif
