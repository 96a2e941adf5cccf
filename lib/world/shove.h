/* Moving one object, with everything that it pushes and carries. */
#ifndef PLAT_WORLD_SHOVE_H
#define PLAT_WORLD_SHOVE_H

#include "world/solids.h"

/* Moves an object by a signed number of pixels along one axis. A platform always goes all the way,
 * and anything else as far as it can; the result says whether it did. What a platform, or a crate
 * that crushes, runs into and cannot move keeps that as its `crusher`, and the direction as
 * `squeezed`. */
bool plat_shove(plat_world *world, plat_id id, plat_coord pixels, bool horizontal);

#endif
