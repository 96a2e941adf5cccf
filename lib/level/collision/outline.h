/* From an outline to the pixels that it covers, one row of cells at a time. */
#ifndef PLAT_LEVEL_COLLISION_OUTLINE_H
#define PLAT_LEVEL_COLLISION_OUTLINE_H

#include "collision/job.h"

/* Where the shapes of a tile of `size` go when the tile is shown as `frame`. */
typedef struct plat_placement {
    const plat_level_object *frame;
    plat_vertex size;
} plat_placement;

/* Merges the outline of an object into `target`. `placement` is null unless it is a tile's. */
bool plat_place_outline(plat_collision *job, const plat_cell_box *target,
                        const plat_level_object *object, const plat_placement *placement,
                        const plat_tile_type *type);

/* Grows the box from `low` to `high`, in pixels, to hold that outline. */
void plat_include_outline(plat_collision *job, const plat_level_object *object,
                          const plat_placement *placement, plat_vertex *low, plat_vertex *high);

#endif
