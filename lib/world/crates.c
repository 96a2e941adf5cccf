#include "world/crates.h"
#include "body/step.h"
#include "tilemap/query.h"
#include "world/neighbours.h"
#include "world/shove.h"
#include "world/squeeze.h"

/* The pusher moves with the crate, so no gap opens while it gets back up to speed. */
static void push_along(plat_world *world, plat_id id, bool horizontal)
{
    const plat_object *pusher = &world->objects[id];
    const uint8_t both = horizontal ? PLAT_HORIZONTAL : PLAT_VERTICAL,
                  side = pusher->body.contacts & both;
    const plat_id crate = side && side != both ? plat_list_in_the_way(world, id, side) : PLAT_NO_ID;
    if (crate == PLAT_NO_ID)
        return;
    /* The crate keeps the remainder, so that two equal pushers cancel. */
    plat_body *pushed = &world->objects[crate].body;
    const plat_speed speed =
        (plat_speed)(side & PLAT_BACKWARD ? -pusher->push_speed : pusher->push_speed);
    plat_shove(world, id, plat_advance(horizontal ? &pushed->sub_x : &pushed->sub_y, speed),
               horizontal);
}

/* A body pushes from the ground or, if it is seen from above, in any direction. */
void plat_push_crates(plat_world *world, plat_id pushers)
{
    for (plat_id id = pushers; id != PLAT_NO_ID; id = world->objects[id].listed) {
        const plat_body *pusher = &world->objects[id].body;
        if (pusher->contacts & PLAT_HORIZONTAL &&
            (pusher->contacts & PLAT_CONTACT_GROUND || PLAT_NEVER_FALLS(pusher)))
            push_along(world, id, true);
        if (PLAT_NEVER_FALLS(pusher))
            push_along(world, id, false);
    }
}

/* Whether a step would leave a crate exactly as it is. */
PLAT_HOT bool is_settled(const plat_world *world, const plat_object *crate)
{
    return crate->crusher == PLAT_NO_ID && !plat_needs_preparing(&crate->body, world->map) &&
           plat_is_at_rest(world, &crate->body, crate->carrier);
}

static bool is_another(plat_lookup *lookup, plat_id id)
{
    return id != ((plat_neighbour_lookup *)lookup)->self;
}

/* Whether a crate could have met or carried anything on its way from a place to where it is. */
static bool passed_neighbours(const plat_world *world, plat_id id, const plat_rect *from,
                              plat_coord dx, plat_coord dy)
{
    const plat_coord climb =
        (plat_coord)PLAT_MIN(PLAT_ABS(dx) * world->objects[id].body.max_step, 512);
    plat_neighbour_lookup search;
    search.self = id;
    plat_lookup_init(&search.lookup, world, from, PLAT_ROLES_MOVABLE, is_another);
    plat_rect *area = &search.lookup.area;
    area->x = (plat_coord)(area->x + PLAT_MIN(dx, 0));
    area->y = (plat_coord)(area->y + PLAT_MIN(dy, 0) - climb - 1);
    area->width = (plat_coord)(area->width + PLAT_ABS(dx));
    area->height = (plat_coord)(area->height + PLAT_ABS(dy) + 2 * climb + 2);
    return plat_lookup_run(&search.lookup);
}

/* Takes a crate back to where it was, and shoves it to where its step took it. */
static void retrace(plat_world *world, plat_id id, const plat_rect *from, plat_coord dx,
                    plat_coord dy)
{
    plat_body *body = &world->objects[id].body;
    const plat_coord x = body->box.x, y = body->box.y;
    body->box = *from;
    plat_body_changed(body);
    plat_object_moved(world, id, x, y);
    if (body->y_first)
        plat_shove(world, id, dy, false);
    if (!plat_shove(world, id, dx, true))
        body->vx = body->sub_x = 0;
    if (!plat_shove(world, id, plat_near_offset(world->map, body->box.y, y, false), false))
        body->vy = body->sub_y = 0;
}

static plat_speed slow_down(plat_speed speed, plat_speed friction)
{
    const int loss = PLAT_MIN(PLAT_ABS(speed), friction);
    return (plat_speed)(speed < 0 ? speed + loss : speed - loss);
}

static void step_crate(plat_world *world, plat_id id)
{
    plat_object *crate = &world->objects[id];
    plat_body *body = &crate->body;
    plat_rect from;
    from = body->box;
    world->flags |= PLAT_WORLD_LIFTING | (crate->crushes ? PLAT_WORLD_BODIES_YIELD : 0);
    plat_body_step(body, world->map);
    world->flags &= (uint8_t) ~(PLAT_WORLD_LIFTING | PLAT_WORLD_BODIES_YIELD);

    const plat_coord dx = plat_near_offset(world->map, from.x, body->box.x, true),
                     dy = plat_near_offset(world->map, from.y, body->box.y, false);
    if ((dx || dy) && !crate->acts_as && passed_neighbours(world, id, &from, dx, dy))
        retrace(world, id, &from, dx, dy);
    if (PLAT_NEVER_FALLS(body))
        body->vy = slow_down(body->vy, crate->friction);
    else if (!(body->contacts & PLAT_CONTACT_GROUND))
        return;
    body->vx = slow_down(body->vx, crate->friction);
    if (!body->vx && !body->zone.contacts && !(crate->flags & PLAT_HAS_CARRIER))
        crate->carrier =
            plat_id_of(world, plat_solid_stopping(world->map, &body->box, PLAT_FEET(body), body));
}

static bool buries(plat_lookup *lookup, plat_id id)
{
    const plat_object *objects = lookup->world->objects;
    plat_id self = ((plat_neighbour_lookup *)lookup)->self;
    return id != self && PLAT_STOPS(lookup->world, &objects[id], &objects[self]);
}

/* Of crates that are inside each other, only one is solid. Otherwise a heap that is added on one
 * spot would cost the square of its size. Returns whether this one has changed. */
static bool check_burial(const plat_world *world, plat_id id)
{
    plat_object *crate = &world->objects[id];
    plat_neighbour_lookup search;
    plat_lookup_around(&search, world, id, PLAT_OBJECT_CRATE, buries);
    uint8_t acts_as = plat_lookup_run(&search.lookup) ? PLAT_ROLE_BURIED : 0;
    if (acts_as == crate->acts_as)
        return false;
    crate->acts_as = acts_as;
    plat_world_note(world, id);
    return true;
}

bool plat_bury_crates(const plat_world *world, plat_id crates, bool disturbed)
{
    bool changed = false;
    for (plat_id id = crates; id != PLAT_NO_ID; id = world->objects[id].listed)
        if (disturbed || changed || world->objects[id].acts_as)
            changed |= check_burial(world, id);
    return changed;
}

/* Returns whether any crate that a solid has entered still has one inside it. */
static bool report_entered(const plat_world *world, plat_id crates)
{
    bool any = false;
    for (plat_id id = crates; id != PLAT_NO_ID; id = world->objects[id].listed) {
        plat_body *body = &world->objects[id].body;
        if (PLAT_SELDOM(world->objects[id].flags & PLAT_WAS_ENTERED) &&
            plat_find_solid(&world->solids, &body->box, PLAT_SOLID, body)) {
            body->contacts |= PLAT_CONTACT_CRUSHED;
            any = true;
        }
    }
    return any;
}

bool plat_step_crates(plat_world *world, plat_id crates, bool disturbed)
{
    /* Assertions are made in a step, so with them no crate sleeps. */
    for (plat_id id = crates; id != PLAT_NO_ID; id = world->objects[id].listed)
        if (PLAT_WITH_ASSERTS || disturbed || !is_settled(world, &world->objects[id]))
            step_crate(world, id);
    plat_release_squeezed(world);
    return report_entered(world, crates);
}
