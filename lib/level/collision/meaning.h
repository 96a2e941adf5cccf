/* What a layer, tile, IntGrid value or object means, by its names, properties and overrides. */
#ifndef PLAT_LEVEL_COLLISION_MEANING_H
#define PLAT_LEVEL_COLLISION_MEANING_H

#include "collision/job.h"

plat_meaning plat_layer_meaning(plat_collision *job, const plat_layer *layer);
plat_meaning plat_object_meaning(plat_collision *job, const plat_level_object *object);

/* Of a gid in a tile layer, or of a value in an IntGrid. */
plat_meaning plat_cell_meaning(plat_collision *job, const plat_layer *layer, uint32_t number);

/* Of one name. Any override of it counts as used. */
plat_meaning plat_name_meaning(plat_collision *job, const char *name);

#endif
