/* A crate that goes up a slope takes its load up with it. */
#ifndef PLAT_WORLD_LIFT_H
#define PLAT_WORLD_LIFT_H

#include "world/solids.h"

/* Raises all that is stacked on a crate by as much as one pixel sideways would raise the crate. */
void plat_lift_load(const plat_world *world, plat_id crate, uint8_t side);

#endif
