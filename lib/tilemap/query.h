/* Questions that see a world's moving solids as well as the terrain.
 *
 * A world attaches itself to a map as `map->solids`, whose calls these are:
 *   step    takes over plat_body_step(), so as to look for solids first.
 *   moved   hears that any other call has moved or resized a body.
 *   pushes  says whether a body that walks one pixel to a side would push a crate instead.
 *   carries says whether an object carries a body where it stands, and at what speed. May be null.
 *   find    returns a solid that `self` does not pass through, or null, by the value of `stops`:
 *     one direction  `area` is the strip that a box is about to enter. The solid stops that
 * direction and its face lies in the strip. Of several, it is the one with most of the strip.
 *     PLAT_SOLID     it is solid from every side and overlaps `area`.
 *     0              it overlaps `area`, and may be one-way.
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
 * box's side. Of two as near it takes the one nearer the head, or the left one unless `rightward`.
 */
bool plat_map_meet(const plat_map *map, const plat_rect *box, uint8_t direction,
                   const struct plat_body *self, bool rightward, plat_hit *hit);

/* plat_feet_in_ramp(), for a caller that has no scan. */
bool plat_stands_in_ramp(const plat_map *map, const plat_rect *box, const struct plat_body *self);

/* Whether a box has a solid pixel of the terrain or of a moving solid. */
bool plat_map_fills(const plat_map *map, const plat_rect *box, const struct plat_body *self);

/* Scans a box of any size in place. What lies past an edge repeats, so this reads no more than one
 * repeat on each side. */
uint8_t plat_find_anywhere(const plat_map *map, const plat_rect *box, plat_layers passes);

/* plat_map_traits_in() and plat_map_cast_box(), for a body that passes through some layers. */
plat_traits plat_traits_for(const plat_map *map, const plat_rect *box, plat_layers passes);
bool plat_cast_for(const plat_map *map, const plat_rect *box, const plat_point *delta,
                   const struct plat_body *self, plat_hit *hit);

/* The normal of the side of a square that stops a direction. */
void plat_face_normal(uint8_t direction, plat_point *normal);

#endif
