/* Putting the layers' tiles and objects into the map, once each layer has its verdict. */
#ifndef PLAT_LEVEL_COLLISION_PLACE_H
#define PLAT_LEVEL_COLLISION_PLACE_H

#include "collision/job.h"

bool plat_place_layers(plat_collision *job);

#endif
