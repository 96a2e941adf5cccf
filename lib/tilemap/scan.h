/* The one question that all collision asks: what is in this area of pixels?
 *
 * To see whether a box can move, a scan looks at the strip that it is about to enter. A square
 * stops a box only at its faces, so a box that is already inside one can leave. A slope, a mask or
 * a picture stops it by its pixels.
 *
 * A ramp is a one-way shape. It holds only a box whose bottom row is clear of every ramp, which is
 * what "feet that come from above" means on a slope that spans several tiles.
 *
 * Directions are the screen's. For a body that falls up, a scan swaps up and down in what a tile
 * stops, and takes the box's top row for its feet.
 */
#ifndef PLAT_TILEMAP_SCAN_H
#define PLAT_TILEMAP_SCAN_H

#include "tilemap/cells.h"

#include <platcore/body.h>

/* What a scan finds. The low four bits are the `stops` of the squares in it. */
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
    uint8_t feet;     /* PLAT_DOWN or PLAT_UP. */
    bool is_overhead; /* Whether the box is seen from above, and so finds no ladder's top. */
    /* Null, or called with `cell` set for each cell that stops the box; `type` is then null if it
     * is the picture that does. A scan of the box itself calls it for each cell that has effects.
     */
    void (*visit)(plat_scan *scan, const plat_tile_type *type);
    uint8_t direction; /* Or 0 for the box itself. */
    uint8_t sought;    /* The `PLAT_FOUND_` bits that answer the question. */
    uint8_t found;
    bool several;   /* Whether more than one shape was found. */
    bool met_shape; /* Whether the last cell with a shape had a pixel of it in the area. */
    plat_point cell;
};

PLAT_INLINE void plat_scan_init(plat_scan *scan, const plat_map *map, const plat_rect *box,
                                plat_layers passes)
{
    if (PLAT_WITH_WORLD)
        scan->passes = passes;
    if (PLAT_WITH_FORCES) {
        scan->feet = PLAT_DOWN;
        scan->is_overhead = false;
    }
    scan->map = map;
    scan->box = box;
    scan->visit = NULL;
}

/* Gives a scan the gravity of a body. */
void plat_scan_take_gravity(plat_scan *scan, const plat_body *body);

/* Sets up a scan for `self`, which may be null. */
PLAT_INLINE void plat_scan_init_for(plat_scan *scan, const plat_map *map, const plat_rect *box,
                                    const plat_body *self)
{
    plat_scan_init(scan, map, box, PLAT_PASSES(self));
    if (PLAT_WITH_FORCES && self && PLAT_SELDOM(self->gravity_direction))
        plat_scan_take_gravity(scan, self);
}

#define PLAT_SCAN_FEET(scan) ((uint8_t)(PLAT_WITH_FORCES ? (scan)->feet : PLAT_DOWN))
#define PLAT_SCAN_HEAD(scan) ((uint8_t)(PLAT_SCAN_FEET(scan) ^ PLAT_VERTICAL))
#define PLAT_IS_UPSIDE_DOWN(scan) (PLAT_WITH_FORCES && PLAT_SELDOM((scan)->feet == PLAT_UP))
#define PLAT_IS_OVERHEAD(scan) (PLAT_WITH_FORCES && PLAT_SELDOM((scan)->is_overhead))

/* The row of pixels in a box that is nearest to its floor. */
#define PLAT_FOOT_ROW(scan, box) \
    ((plat_coord)(PLAT_IS_UPSIDE_DOWN(scan) ? (box)->y : (box)->y + (box)->height - 1))

/* Turns a row of pixels into the one that an upright body would see, or back. Mirroring about the
 * top of the map keeps the lines between cells where they are. */
#define PLAT_UPRIGHT_ROW(scan, y) ((plat_coord)(PLAT_IS_UPSIDE_DOWN(scan) ? ~(y) : (y)))

#define PLAT_SCAN_PASSES(scan) ((plat_layers)(PLAT_WITH_WORLD ? (scan)->passes : 0))

/* Scans the strip beside the box, and returns whether terrain stops it from going that way. With a
 * `direction` of 0 it scans the box itself, and the answer is in `found`. */
bool plat_scan_toward(plat_scan *scan, uint8_t direction);

/* The same with a visitor. */
void plat_scan_visit(plat_scan *scan, uint8_t direction,
                     void (*visit)(plat_scan *, const plat_tile_type *));

/* For a visitor in a scan of the box itself: whether the box has a pixel of the cell's shape. */
#define PLAT_IS_IN_SHAPE(scan, type) (!PLAT_WITH_SHAPES || !(type)->shape || (scan)->met_shape)

/* What a box overlaps. */
uint8_t plat_find_in(const plat_map *map, const plat_rect *box, plat_layers passes);

/* Whether a pixel is solid, or part of a ramp. */
bool plat_is_filled(const plat_scan *scan, plat_coord x, plat_coord y);

/* Whether the feet of a box, which need not be the scan's own, have a pixel of a ramp. */
bool plat_feet_in_ramp(const plat_scan *scan, const plat_rect *box);

#endif
