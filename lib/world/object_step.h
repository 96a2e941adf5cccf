#ifndef PLAT_WORLD_OBJECT_STEP_H
#define PLAT_WORLD_OBJECT_STEP_H

#include <platcore/world.h>

/* Fills in the calls by which a map reaches its world. */
void plat_solids_init(plat_solids *solids);

#endif
