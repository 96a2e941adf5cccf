/* The map that a scene plays on: the fixed level, or one random map after another. */
#ifndef PLAT_CONFORMANCE_MAPS_H
#define PLAT_CONFORMANCE_MAPS_H

#include "rig.h"

enum { RIG_COLUMNS = 32, RIG_ROWS = 16, RIG_CELLS = RIG_COLUMNS * RIG_ROWS };

extern plat_tile plat_rig_cells[RIG_CELLS];
extern plat_map plat_rig_map;

/* Restarts the hash and the dice, and fills the cells with the fixed level, which has every
 * standard id. */
void plat_rig_begin(void);

/* The same, with a map of 8x8 tiles: air, solid and one-way alone, or all of them. */
void plat_rig_begin_squares(void);
void plat_rig_begin_terrain(void);

/* Offers the map an index. Small CPUs refuse it, and the others must give the same hash with it. */
void plat_rig_offer_index(void);

/* A box of up to `size` pixels a side, on the map or near it. */
void plat_rig_roll_box(int16_t size, plat_rect *box);

/* Puts a tile of the first three ids, mostly air, in some cell. */
void plat_rig_roll_edit(void);

#endif
