#include "world/squeeze.h"
#include "world/shove.h"
#include "world/solids.h"

/* How far an object has to go, signed, to be clear of the solid that has run into it. */
static plat_coord distance_to_clear(const plat_world *world, const plat_object *object,
                                    uint8_t direction)
{
    const plat_rect *box = &object->body.box, *solid = &world->objects[object->crusher].body.box;
    switch (direction) {
    case PLAT_LEFT:
        return plat_near_offset(world->map, (plat_coord)(box->x + box->width), solid->x, true);
    case PLAT_RIGHT:
        return plat_near_offset(world->map, box->x, (plat_coord)(solid->x + solid->width), true);
    case PLAT_UP:
        return plat_near_offset(world->map, (plat_coord)(box->y + box->height), solid->y, false);
    default:
        return plat_near_offset(world->map, box->y, (plat_coord)(solid->y + solid->height), false);
    }
}

/* A body that is caught by no more than its max_nudge slips aside. If both sides are as near, it
 * goes the way that it is moving, or toward its head. Returns whether it is then clear. */
static bool slip_aside(plat_world *world, plat_object *object)
{
    plat_body *body = &object->body;
    const bool horizontal = object->squeezed & PLAT_VERTICAL;
    const plat_coord back =
        (plat_coord)-distance_to_clear(world, object, horizontal ? PLAT_LEFT : PLAT_UP);
    const plat_coord on = distance_to_clear(world, object, horizontal ? PLAT_RIGHT : PLAT_DOWN);
    const plat_coord least = PLAT_MIN(back, on);
    if (!PLAT_WITH_ASSISTS || object->kind != PLAT_OBJECT_BODY || least <= 0 ||
        least > body->max_nudge || (back == on && horizontal && !body->vx))
        return false;
    const bool backward = back != on   ? back < on
                          : horizontal ? body->vx < 0
                                       : PLAT_FEET(body) == PLAT_DOWN;
    const plat_coord pixels = (plat_coord)(backward ? -least : least), x = body->box.x,
                     y = body->box.y;
    plat_body_shift(body, world->map, horizontal ? pixels : 0, horizontal ? 0 : pixels);
    if (!plat_boxes_meet(&body->box, &world->objects[object->crusher].body.box, world->map) &&
        distance_to_clear(world, object, PLAT_DIRECTION(horizontal, backward)) == 0)
        return true;
    plat_coord to_x = body->box.x, to_y = body->box.y;
    body->box.x = x;
    body->box.y = y;
    plat_body_changed(body);
    plat_object_moved(world, plat_id_of(world, body), to_x, to_y);
    return false;
}

/* What pinned an object may since have moved on too, as the roof of a lift does. */
static void release(plat_world *world, plat_id id)
{
    plat_object *object = &world->objects[id];
    plat_coord pixels = distance_to_clear(world, object, object->squeezed);
    bool horizontal = object->squeezed & PLAT_HORIZONTAL;
    if (PLAT_DIRECTION(horizontal, pixels < 0) != object->squeezed ||
        plat_shove(world, id, pixels, horizontal) || world->objects[object->crusher].one_way ||
        slip_aside(world, object))
        object->crusher = PLAT_NO_ID;
    else if (PLAT_IS_CRATE(object)) /* It may have had its step already. */
        object->body.contacts |= PLAT_CONTACT_CRUSHED;
    object->squeezed = 0;
    /* A second solid may have run into it too, so it is not settled. */
    plat_body_changed(&object->body);
}

void plat_release_each(plat_world *world)
{
    /* Crates go first, for they may squeeze bodies as they go. */
    for (plat_id id = 0; PLAT_WITH_CRATES && id < world->count; id++)
        if (world->objects[id].squeezed && world->objects[id].kind == PLAT_OBJECT_CRATE)
            release(world, id);
    for (plat_id id = 0; id < world->count; id++)
        if (world->objects[id].squeezed && world->objects[id].kind == PLAT_OBJECT_BODY)
            release(world, id);
    world->flags &= (uint8_t)~PLAT_WORLD_SQUEEZING;
}
