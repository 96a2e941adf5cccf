/* How a world is attached to its map, for modules that make their own copy of both. */
#ifndef PLAT_WORLD_ATTACHMENT_H
#define PLAT_WORLD_ATTACHMENT_H

#include "world/search.h"

_Static_assert(offsetof(plat_world, solids) == 0, "a map's solids point to the start of its world");

/* The world that is attached to a map, or null. */
static inline const plat_world *plat_world_of(const plat_map *map)
{
    return PLAT_WITH_WORLD ? (const plat_world *)map->solids : NULL;
}

/* Leaves a map with no world. */
static inline void plat_world_detach(plat_map *map)
{
    map->solids = NULL;
}

#endif
