/* Who rides on what. */
#ifndef PLAT_WORLD_RIDERS_H
#define PLAT_WORLD_RIDERS_H

#include "world/solids.h"

/* A rider is carried sideways by whatever has the most of it underfoot, and terrain wins a tie.
 * That is decided once in a frame, before any solid under it has moved. */
plat_id plat_carrier_of(const plat_world *world, plat_id id);

/* Whether a body stays on what it stands on when that goes one way: it is lifted, or is not
 * jumping off. */
#define PLAT_KEEPS_FOOTING(body, direction) ((direction) == PLAT_HEAD(body) || PLAT_CAN_STAND(body))

/* Whether an object that stands on a solid goes along with it. */
bool plat_rides_along(const plat_world *world, plat_id rider, plat_id solid, uint8_t direction);

/* Whether one object can rest on another: on a solid that stops it or, if a crate, on a body. */
bool plat_holds_up(const plat_world *world, const plat_object *under, const plat_object *above);

/* The `carries` of tilemap/query.h. */
bool plat_carries(const plat_solids *solids, const plat_body *body, plat_speed *vx, plat_speed *vy);

#endif
