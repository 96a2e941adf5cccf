/* What becomes of an object that a solid has run into, and that could not give way at once. */
#ifndef PLAT_WORLD_SQUEEZE_H
#define PLAT_WORLD_SQUEEZE_H

#include "world/search.h"

/* Frees each squeezed object that can get clear by now. The rest are crushed. */
void plat_release_each(plat_world *world);

PLAT_INLINE void plat_release_squeezed(plat_world *world)
{
    if (PLAT_SELDOM(world->flags & PLAT_WORLD_SQUEEZING))
        plat_release_each(world);
}

#endif
