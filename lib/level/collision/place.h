/* Putting the layers' tiles and objects into the map, once each layer has its verdict. */
#ifndef PLAT_LEVEL_COLLISION_PLACE_H
#define PLAT_LEVEL_COLLISION_PLACE_H

#include "collision/job.h"

bool plat_place_layers(plat_collision *job);

/* Gives an entry that does anything its footprint, which always holds the tile's own cell. One that
 * is not placed has no more than that. */
bool plat_make_footprint(plat_collision *job, const plat_layer *layer, plat_legend_entry *entry);

#endif
