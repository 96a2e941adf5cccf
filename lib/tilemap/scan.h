/* The one question that all collision asks: what is in this area of pixels?
 *
 * To see whether a box can move, a scan looks at the strip that it is about to enter. A square
 * stops a box only at its faces, so a box that is already inside one can leave. A slope, a mask or
 * a picture stops it by its pixels.
 *
 * A ramp is a one-way shape. It holds only a box whose bottom row is clear of every ramp, which is
 * what "feet that come from above" means on a slope that spans several tiles.
 */
#ifndef PLAT_TILEMAP_SCAN_H
#define PLAT_TILEMAP_SCAN_H

#include "tilemap/cells.h"

/* What a scan finds. The low four bits are the directions that the squares in it stop. */
enum {
    PLAT_FOUND_SHAPE = PLAT_KIND_SHAPED,    /* A pixel of a solid shape, or of the picture. */
    PLAT_FOUND_EFFECTS = PLAT_KIND_EFFECTS, /* The cell of a tile with effects. */
    PLAT_FOUND_BLOCK = PLAT_KIND_FULL,      /* A square that stops everything. */
    PLAT_FOUND_RAMP = 128,                  /* A pixel of a ramp. */
    PLAT_FOUND_SOLID = PLAT_FOUND_SHAPE | PLAT_FOUND_BLOCK
};

typedef struct plat_scan plat_scan;
struct plat_scan {
    const plat_map *map;
    const plat_rect *box; /* Not empty. */
    plat_layers passes;
    /* Null, or called with `cell` set for each cell that stops the box; `type` is then null if it
     * is the picture that does. A scan of the box itself calls it for each cell that has effects.
     */
    void (*visit)(plat_scan *scan, const plat_tile_type *type);
    uint8_t direction; /* Or 0 for the box itself. */
    uint8_t sought;    /* The `PLAT_FOUND_` bits that answer the question. */
    uint8_t found;
    bool several; /* Whether more than one shape was found. */
    plat_point cell;
};

PLAT_INLINE void plat_scan_init(plat_scan *scan, const plat_map *map, const plat_rect *box,
                                plat_layers passes)
{
    if (PLAT_WITH_WORLD)
        scan->passes = passes;
    scan->map = map;
    scan->box = box;
    scan->visit = NULL;
}

#define PLAT_SCAN_PASSES(scan) ((plat_layers)(PLAT_WITH_WORLD ? (scan)->passes : 0))

/* Scans the strip beside the box, and returns whether terrain stops it from going that way. With a
 * `direction` of 0 it scans the box itself, and the answer is in `found`. */
bool plat_scan_toward(plat_scan *scan, uint8_t direction);

/* What a box overlaps. */
uint8_t plat_find_in(const plat_map *map, const plat_rect *box, plat_layers passes);

/* Whether the bottom row of a box has a pixel of a ramp. */
bool plat_feet_in_ramp(const plat_map *map, const plat_rect *box, plat_layers passes);

#endif
