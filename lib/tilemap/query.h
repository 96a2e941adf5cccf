/* Questions that see a world's moving solids as well as the terrain.
 *
 * A world answers for its solids through `map->solids->find(solids, area, stops, self)`. That
 * returns a solid other than `self`, or null, by the value of `stops`:
 *   one direction  `area` is the strip, one pixel thick, that a box is about to enter. The solid
 *                  stops that direction and its facing side lies in the strip. Of several, the one
 *                  nearest the middle of the strip.
 *   PLAT_SOLID     it is solid from every side and overlaps `area`.
 *   0              it overlaps `area`, and may be one-way.
 * `self` is the body that is asking, or null.
 */
#ifndef PLAT_TILEMAP_QUERY_H
#define PLAT_TILEMAP_QUERY_H

#include "tilemap/scan.h"

/* The moving solid that stops `box` from going one pixel in `direction`, or null. */
const struct plat_body *plat_solid_stopping(const plat_map *map, const plat_rect *box,
                                            uint8_t direction, const struct plat_body *self);

/* Whether anything stops it. */
bool plat_map_stops(const plat_map *map, const plat_rect *box, uint8_t direction,
                    const struct plat_body *self);

/* The same, and then fills `hit`, unless that is null, with the cell nearest the middle of the
 * box's side. Of two as near it takes the upper one, or the left one unless `rightward`. */
bool plat_map_meet(const plat_map *map, const plat_rect *box, uint8_t direction,
                   const struct plat_body *self, bool rightward, plat_hit *hit);

/* Whether a box has a solid pixel of the terrain or of a moving solid. */
bool plat_map_fills(const plat_map *map, const plat_rect *box, const struct plat_body *self);

/* Scans a box of any size in place. What lies past an edge repeats, so this reads no more than one
 * repeat on each side. */
uint8_t plat_find_anywhere(const plat_map *map, const plat_rect *box);

#endif
