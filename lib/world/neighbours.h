/* Lists of the objects that a mover meets, from the highest id down. Each is linked by `next`, and
 * lasts until another is made. What the mover already overlaps is left out. */
#ifndef PLAT_WORLD_NEIGHBOURS_H
#define PLAT_WORLD_NEIGHBOURS_H

#include "world/solids.h"

/* Those that are in the way if an object goes one pixel. */
plat_id plat_list_in_the_way(const plat_world *world, plat_id id, uint8_t direction);

/* Those that are against one side of the box `from`, where the mover is or has just been. */
plat_id plat_list_beside(const plat_world *world, const plat_object *mover, const plat_rect *from,
                         uint8_t direction);

/* Those that are against its top or its bottom, and so may stand on it. */
plat_id plat_list_touching(const plat_world *world, const plat_object *mover);

/* The bodies whose feet point one way and are a pixel deep in a one-way platform, in any order. */
plat_id plat_list_droppers(const plat_world *world, const plat_object *platform, uint8_t feet);

#endif
