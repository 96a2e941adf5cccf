#ifndef PLAT_SCROLL_DRAW_H
#define PLAT_SCROLL_DRAW_H

#include "base/arith.h"

#include <platcore/scroll.h>

/* Whether a map tile can be a block of several cells. */
#define PLAT_SCROLL_BLOCKS (PLAT_TILE_SIZE != 8)

/* Whether an edit redraws just its own cells, and not the whole view. */
#define PLAT_SCROLL_EDITS (PLAT_EDIT_LOG > 1)

/* Writes a rectangle of cells, counted from the first that the ring holds, through the hook. */
void plat_scroll_draw(plat_scroll *scroll, plat_ring_size left, plat_ring_size right,
                      plat_ring_size top, plat_ring_size bottom);

#endif
