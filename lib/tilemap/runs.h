/* A run is a stretch of a row whose tiles all do the same to a body. A body's cache is made of
 * runs.
 *
 * The optional index remembers them, a byte for each cell: how many more cells its run has to the
 * left and to the right. The first word of the index is the stamp of the map that it describes. */
#ifndef PLAT_TILEMAP_RUNS_H
#define PLAT_TILEMAP_RUNS_H

#include "tilemap/cells.h"

/* The most cells that a run is followed for. It fits in half a byte. */
#define PLAT_LONGEST_RUN 15

/* The index's bytes, or null if the map has none that is up to date. */
PLAT_INLINE const uint8_t *plat_current_index(const plat_map *map)
{
    if (!PLAT_WIDE_CPU || !map->index || map->index[0] != map->stamp)
        return NULL;
    return (const uint8_t *)&map->index[1];
}

#define PLAT_INDEXED_LEFT(byte) ((byte) >> 4)
#define PLAT_INDEXED_RIGHT(byte) ((byte)&PLAT_LONGEST_RUN)

/* Whether two tiles belong in one run. Shapes do whatever their outlines, which no run is asked
 * about. Tiles with effects or layers do only if they have the same id. */
PLAT_HOT bool plat_tiles_are_alike(const plat_map *map, plat_tile a, plat_tile b)
{
    uint8_t kind = PLAT_KIND_OF(map, a);
    return a == b ||
           (kind == PLAT_KIND_OF(map, b) && !(kind & (PLAT_KIND_EFFECTS | PLAT_KIND_LAYERED)));
}

/* Brings the index up to date after a change to a box of cells or, with null, to anything. */
void plat_index_update(plat_map *map, const plat_rect *cells);

#endif
