/* Moving one object by one pixel, with everything that it pushes and carries. */
#ifndef PLAT_WORLD_SHOVE_H
#define PLAT_WORLD_SHOVE_H

#include "tilemap/query.h"
#include "world/search.h"

/*
 * A platform always moves; anything else moves if it can. Returns whether it did. What it runs into
 * and cannot move keeps it as `crusher`, and the direction as `squeezed`.
 */
bool plat_world_shove(plat_world *world, plat_id id, uint8_t direction);

/*
 * Lists the objects of some kinds that are right against a box on one side and could be pushed
 * that way, from the highest id down. They are linked by `next`, until the next such list is made.
 */
plat_id plat_world_against(const plat_world *world, const plat_rect *box, uint8_t direction,
                           uint8_t kinds);

/* Moves a platform that has nothing in its way, by 127 pixels or fewer. */
void plat_world_slide(const plat_world *world, plat_id id, uint8_t direction, plat_coord pixels);

/* How far it is, signed, to a place that is near, perhaps across an edge that wraps. */
plat_coord plat_near_offset(const plat_map *map, plat_coord from, plat_coord to, bool sideways);

#endif
