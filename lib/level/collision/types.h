/* An id for each different cell: a standard one if any fits, else a slope, else a mask. */
#ifndef PLAT_LEVEL_COLLISION_TYPES_H
#define PLAT_LEVEL_COLLISION_TYPES_H

#include "collision/job.h"

/* Starts the job's types with the standard ones, once the size of the map's tiles is known. */
bool plat_begin_types(plat_collision *job);

/* Whether a type has no use for a shape. A ladder is climbed by the cell. */
static inline bool plat_fills_its_cell(const plat_tile_type *type)
{
    return !type->stops && (type->traits & PLAT_TRAIT_LADDER);
}

/* The id of a type whose pixels are the mask `pixels`, or all of them if that is null. */
plat_tile plat_type_id(plat_collision *job, const plat_tile_type *type, const uint8_t *pixels);

/* The id of a cell that holds both. */
plat_tile plat_merge_types(plat_collision *job, plat_tile under, plat_tile over);

#endif
