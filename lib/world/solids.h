/* How bodies, probes and casts see a world's solids: the calls that tilemap/query.h describes. */
#ifndef PLAT_WORLD_SOLIDS_H
#define PLAT_WORLD_SOLIDS_H

#include "world/search.h"

const plat_body *plat_find_solid(const plat_solids *solids, const plat_rect *area, uint8_t stops,
                                 const plat_body *self);
bool plat_pushes_crate(const plat_solids *solids, plat_body *body, uint8_t side);
void plat_body_moved(plat_solids *solids, plat_body *body, plat_coord from_x, plat_coord from_y);

/* Whether a solid gets in the way of an object. */
#define PLAT_STOPS(world, solid, object) \
    (!plat_passes((world)->map, (solid)->layers, (object)->body.passes))

/* How many columns of a box are over a solid. */
plat_ucoord plat_columns_over(const plat_map *map, const plat_rect *box, const plat_rect *solid);

/* Whether a box has its feet on the top of a solid's. */
bool plat_stands_on(const plat_map *map, const plat_rect *box, const plat_rect *solid);

/* Records that an object has moved from a place, and brings along what it holds. */
void plat_object_moved(plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y);

/* A solid can end up inside a crate without pushing it, as when it comes round the map or passes
 * through that crate's layers. This has such crates report it, even if they have settled. */
void plat_wake_crates_around(const plat_world *world, plat_id id);

/* Finds where one pixel sideways would take a body if there were only terrain, and in `reach` the
 * pixels that it would pass through. Returns false if the terrain stops it. */
bool plat_next_among_tiles(plat_body *body, const plat_map *map, uint8_t side, plat_rect *reach);

#endif
