#include "world/riders.h"
#include "body/step.h"
#include "tilemap/query.h"

/* How many columns of a body the terrain holds up. */
static plat_ucoord columns_on_terrain(const plat_body *body, const plat_map *map)
{
    const uint8_t feet = PLAT_FEET(body);
    plat_rect column;
    column = body->box;
    plat_scan scan;
    plat_scan_init_for(&scan, map, &column, body);
    const bool known_airborne =
        plat_zone_is_current(body, map) && plat_zone_room(&body->zone, feet);
    if (known_airborne || !plat_scan_toward(&scan, feet))
        return 0;
    plat_ucoord count = 0;
    for (column.width = 1; column.x < body->box.x + body->box.width; column.x++)
        count = (plat_ucoord)(count + plat_scan_toward(&scan, feet));
    return count;
}

/* The object that has more of a body underfoot than any other, and than the terrain, or null. */
static const plat_body *find_carrier(const plat_map *map, const plat_body *body)
{
    const plat_body *most = plat_solid_stopping(map, &body->box, PLAT_FEET(body), body);
    if (most && plat_columns_over(map, &body->box, &most->box) <= columns_on_terrain(body, map))
        most = NULL;
    return most;
}

plat_id plat_carrier_of(const plat_world *world, plat_id id)
{
    plat_object *rider = &world->objects[id];
    if (!(rider->flags & PLAT_HAS_CARRIER)) {
        rider->carrier = plat_id_of(world, find_carrier(world->map, &rider->body));
        rider->flags |= PLAT_HAS_CARRIER;
    }
    return rider->carrier;
}

bool plat_rides_along(const plat_world *world, plat_id rider, plat_id solid, uint8_t direction)
{
    return PLAT_KEEPS_FOOTING(&world->objects[rider].body, direction) &&
           (direction & PLAT_VERTICAL || plat_carrier_of(world, rider) == solid);
}

bool plat_holds_up(const plat_world *world, const plat_object *under, const plat_object *above)
{
    if (PLAT_ROLE_OF(under) & PLAT_ROLES_SOLID)
        return PLAT_STOPS(world, under, above);
    return PLAT_ROLE_OF(under) == PLAT_OBJECT_BODY && PLAT_ACTS_AS_CRATE(above) &&
           !PLAT_NEVER_FALLS(&above->body) && PLAT_STOPS(world, above, under);
}

/* The speeds add up down the stack, to a platform or to the terrain with its conveyors. A crate
 * that is held back by a wall passes none of that on. */
bool plat_carries(const plat_solids *solids, const plat_body *body, plat_speed *vx, plat_speed *vy)
{
    enum { TALLEST = 64 }; /* Crates that fall toward each other stand on each other for ever. */
    const plat_map *map = ((const plat_world *)solids)->map;
    const plat_body *under = PLAT_NEVER_FALLS(body) ? NULL : find_carrier(map, body);
    if (!under)
        return false;
    uint8_t walls = 0;
    *vx = *vy = 0;
    for (uint8_t height = 0; under && height < TALLEST; height++) {
        *vx = plat_speed_add(*vx, under->vx);
        *vy = plat_speed_add(*vy, under->vy);
        if (!PLAT_WITH_CRATES || ((const plat_object *)under)->kind == PLAT_OBJECT_PLATFORM ||
            !(under->contacts & PLAT_CONTACT_GROUND))
            break;
        *vx = plat_speed_add(*vx, plat_body_conveyor(under, map));
        plat_mover mover;
        plat_body crate;
        crate = *under;
        plat_mover_init(&mover, &crate, map);
        walls |= plat_rules_block(&mover, PLAT_LEFT) ? PLAT_LEFT : 0;
        walls |= plat_rules_block(&mover, PLAT_RIGHT) ? PLAT_RIGHT : 0;
        under = find_carrier(map, under);
    }
    if (walls & (*vx < 0 ? PLAT_LEFT : PLAT_RIGHT))
        *vx = 0;
    return true;
}
