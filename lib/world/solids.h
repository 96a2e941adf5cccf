/* How bodies, probes and casts see a world's solids: the calls that tilemap/query.h describes. */
#ifndef PLAT_WORLD_SOLIDS_H
#define PLAT_WORLD_SOLIDS_H

#include "world/moves.h"

const plat_body *plat_find_solid(const plat_solids *solids, const plat_rect *area, uint8_t stops,
                                 const plat_body *self);
bool plat_pushes_crate(const plat_solids *solids, plat_body *body, uint8_t side);

/* Whether a solid gets in the way of an object. */
#define PLAT_STOPS(world, solid, object) \
    (!plat_passes((world)->map, (solid)->layers, (object)->body.passes))

/* How many columns of a box are over a solid. */
plat_ucoord plat_columns_over(const plat_map *map, const plat_rect *box, const plat_rect *solid);

/* Whether a box has its feet on the top of a solid's. */
bool plat_stands_on_in_laps(const plat_map *map, const plat_rect *box, const plat_rect *solid);

PLAT_HOT bool plat_stands_on(const plat_map *map, const plat_rect *box, const plat_rect *solid)
{
    if (PLAT_SELDOM(PLAT_HAS_LAPS(map)))
        return plat_stands_on_in_laps(map, box, solid);
    return box->y + box->height == solid->y &&
           plat_spans_touch((plat_ucoord)box->x, (plat_ucoord)box->width, (plat_ucoord)solid->x,
                            (plat_ucoord)solid->width);
}

/* Finds where one pixel sideways would take a body if there were only terrain, and in `reach` the
 * pixels that it would pass through. Returns false if the terrain stops it. */
bool plat_next_among_tiles(plat_body *body, const plat_map *map, uint8_t side, plat_rect *reach);

#endif
