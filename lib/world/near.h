/* Two short cuts past a search. Every step asks which solid is near a body, and every move of a
 * solid asks which bodies and crates are near it. Both answers are mostly none or one. */
#ifndef PLAT_WORLD_NEAR_H
#define PLAT_WORLD_NEAR_H

#include "world/grid.h"

/* The only solid other than `self` that could be in an area, or PLAT_NO_ID, or PLAT_SEVERAL. It may
 * name one that is not there. */
plat_id plat_solid_near(const plat_world *world, const plat_rect *area, plat_id self);

/* Goes through the list of solids. With a lap of 0 it takes no notice of that seam. */
PLAT_LAPPING plat_id plat_only_listed_solid(const plat_world *world, const plat_rect *area,
                                            const plat_object *self, plat_coord lap_x,
                                            plat_coord lap_y)
{
    plat_id found = PLAT_NO_ID;
    for (const plat_object *solid = world->first_solid; solid; solid = solid->next_solid)
        if (PLAT_SELDOM(plat_boxes_may_meet(area, &solid->body.box, lap_x, lap_y)) && solid != self)
            found = (plat_id)(found == PLAT_NO_ID ? plat_place_of(world, solid) : PLAT_SEVERAL);
    return found;
}

/* A solid that moves remembers its visitors: every body and crate that is within `leeway` pixels
 * of it, and perhaps a few that have left. Each pixel that it moves uses up a pixel of that leeway,
 * and it searches again when none is left. In between, whatever comes near it says so. A solid
 * with more visitors than it has places for is crowded, and searches for each move.
 *
 * The game may have assigned anything between frames, so this holds only within a world step. */
#define PLAT_WITH_VISITORS PLAT_WIDE_CPU
enum { PLAT_LEEWAY = 8, PLAT_CROWDED = PLAT_VISITORS_ + 1 };

PLAT_INLINE void plat_use_leeway(plat_object *solid, plat_coord pixels)
{
    if (PLAT_WITH_VISITORS)
        solid->leeway = (uint8_t)(solid->leeway > pixels ? solid->leeway - pixels : 0);
}

void plat_add_visitor(plat_object *solid, plat_id id);

/* Renews a solid's visitors and its leeway. */
void plat_find_visitors(const plat_world *world, plat_id id);

/* Whether a solid's visitors include every body and crate within some pixels of it. */
PLAT_INLINE bool plat_knows_visitors(const plat_world *world, plat_object *solid, plat_coord pixels)
{
    if (!PLAT_WITH_VISITORS || pixels > PLAT_LEEWAY / 2)
        return false;
    if (PLAT_SELDOM(solid->leeway < pixels))
        plat_find_visitors(world, (plat_id)(solid - world->objects));
    return solid->visitor_count != PLAT_CROWDED;
}

#endif
