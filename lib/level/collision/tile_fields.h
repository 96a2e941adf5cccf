/* The fields of a tile type apart from its shape: reading and combining them. */
#ifndef PLAT_LEVEL_COLLISION_TILE_FIELDS_H
#define PLAT_LEVEL_COLLISION_TILE_FIELDS_H

#include "collision/job.h"
#include "common/type_fields.h"

/* Sets the field that a property such as `bounce` or `game0` names, and returns whether it did. */
bool plat_read_field(const char *name, const char *value, plat_tile_type *type);

/* Adds `more` to a type. Its shape and numbers win, and only what both stop is stopped. */
void plat_add_fields(plat_tile_type *type, const plat_tile_type *more);

/* Turns the directions and speeds as a gid's flips turn its tile. */
void plat_flip_fields(plat_tile_type *type, plat_gid gid);

/* A table key for the fields, mixed into `key`. */
uint32_t plat_fields_key(uint32_t key, const plat_tile_type *type);

/* Whether a type is anything but plain air. */
static inline bool plat_does_anything(const plat_tile_type *type)
{
    return type->stops || type->traits || type->tag || type->wind_x || type->wind_y ||
           type->spring_x || type->spring_y;
}

/* The name of the standard type that is most like this one. */
const char *plat_type_name(const plat_tile_type *type);

#endif
