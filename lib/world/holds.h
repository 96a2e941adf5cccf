/* Who holds what, for modules that have only a body and its map. */
#ifndef PLAT_WORLD_HOLDS_H
#define PLAT_WORLD_HOLDS_H

#include "world/attachment.h"

/* The body that holds this one, or null. */
static inline const plat_body *plat_holder_of(const plat_map *map, const plat_body *body)
{
    const plat_world *world = plat_world_of(map);
    const plat_id id = world ? plat_id_of(world, body) : PLAT_NO_ID;
    if (id == PLAT_NO_ID || world->objects[id].acts_as != PLAT_OBJECT_SENSOR)
        return NULL;
    return &world->objects[world->objects[id].carrier].body;
}

#endif
