/* The tile id that each number stands for in a layer, for games that change cells as they run. */
#ifndef PLAT_LEVEL_COLLISION_CELL_TYPES_H
#define PLAT_LEVEL_COLLISION_CELL_TYPES_H

#include "collision/job.h"

/* Fills each layer's `cell_types` and `plain_type`, and gives the map its types. */
bool plat_list_cell_types(plat_collision *job);

#endif
