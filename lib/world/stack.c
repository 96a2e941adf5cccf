#include "world/stack.h"
#include "body/rules.h"
#include "body/step.h"
#include "tilemap/query.h"

static PLAT_NOINLINE plat_ucoord count_columns_on_terrain(const plat_body *body,
                                                          const plat_map *map)
{
    plat_rect column;
    column = body->box;
    plat_scan scan;
    plat_scan_init(&scan, map, &column, body->passes);
    if (!plat_scan_toward(&scan, PLAT_DOWN))
        return 0;
    plat_ucoord count = 0;
    for (column.width = 1; column.x < body->box.x + body->box.width; column.x++)
        count = (plat_ucoord)(count + plat_scan_toward(&scan, PLAT_DOWN));
    return count;
}

/* How many columns of a body the terrain holds up. */
PLAT_HOT plat_ucoord columns_on_terrain(const plat_body *body, const plat_map *map)
{
    const bool known_airborne =
        plat_zone_is_current(body, map) && plat_zone_room(&body->zone, PLAT_DOWN);
    return known_airborne ? 0 : count_columns_on_terrain(body, map);
}

/* `most` is the object that has the most of the rider underfoot, or null. */
PLAT_HOT void choose_carrier(const plat_world *world, plat_object *rider, const plat_body *most)
{
    const plat_body *body = &rider->body;
    const plat_ucoord on_terrain = most ? columns_on_terrain(body, world->map) : 0;
    const bool carries =
        most && (!on_terrain || plat_columns_over(world->map, &body->box, &most->box) > on_terrain);
    rider->carrier = (plat_id)(carries ? (const plat_object *)most - world->objects : PLAT_NO_ID);
    rider->flags |= PLAT_HAS_CARRIER;
}

plat_id plat_carrier_of(const plat_world *world, plat_id id)
{
    plat_object *rider = &world->objects[id];
    if (!(rider->flags & PLAT_HAS_CARRIER))
        choose_carrier(world, rider,
                       plat_solid_stopping(world->map, &rider->body.box, PLAT_DOWN, &rider->body));
    return rider->carrier;
}

bool plat_rides_along(const plat_world *world, plat_id rider, plat_id solid, uint8_t direction)
{
    if (direction == PLAT_UP)
        return true;
    return world->objects[rider].body.vy >= 0 &&
           (direction == PLAT_DOWN || plat_carrier_of(world, rider) == solid);
}

PLAT_HOT void slide_platform_box(const plat_map *map, plat_body *body, uint8_t direction,
                                 plat_coord pixels)
{
    plat_slide(&body->box, direction, pixels);
    if (PLAT_SELDOM(!plat_is_inside(map, &body->box)))
        plat_cross_edges(map, &body->box);
    PLAT_FORGET_ZONE(body);
    plat_zone_note_place(body);
}

void plat_slide_platform(plat_world *world, plat_id id, uint8_t direction)
{
    plat_body *body = &world->objects[id].body;
    const plat_coord x = body->box.x, y = body->box.y;
    slide_platform_box(world->map, body, direction, 1);
    plat_object_moved(world, id, x, y);
}

/* A solid and what is stacked on it. They are linked by `stacked` in the order found, and each
 * names the one that it stands on in `waiting`. */
typedef struct stack_search {
    plat_lookup lookup;
    plat_object *member, *last;
    plat_id member_id;
    uint8_t direction;
} stack_search;

/* Adds a rider to the stack. Anything else that is near ends the search. */
PLAT_HOT bool is_outsider_to(stack_search *search, plat_id id)
{
    const plat_world *world = search->lookup.world;
    plat_object *other = &world->objects[id];
    const plat_object *member = search->member;
    /* Members that are inside each other would part if they went a pixel at a time. */
    if (other->marks)
        return other != member && plat_boxes_meet(&other->body.box, &member->body.box, world->map);
    if (!(PLAT_ROLE_OF(member) & PLAT_ROLES_SOLID) || other->kind == PLAT_OBJECT_PLATFORM ||
        !PLAT_STOPS(world, member, other) ||
        !plat_stands_on(world->map, &other->body.box, &member->body.box) ||
        (other->body.vy < 0 && search->direction != PLAT_UP))
        return true;
    other->marks = PLAT_MARK_MET;
    other->stacked = PLAT_NO_ID;
    other->waiting = search->member_id;
    search->last->stacked = id;
    search->last = other;
    return false;
}

static bool is_outsider(plat_lookup *lookup, plat_id id)
{
    return is_outsider_to((stack_search *)lookup, id);
}

/* Whether the body's zone shows that the terrain lets it go straight, and takes it nowhere else. */
PLAT_HOT bool has_room(plat_body *body, const plat_map *map, uint8_t direction, plat_coord pixels)
{
    const plat_zone *zone = &body->zone;
    if (!plat_zone_is_current(body, map) || zone->gradient ||
        plat_zone_room(zone, direction) < pixels)
        return false;
    return direction & PLAT_VERTICAL || zone->contacts ||
           (body->vy >= 0 && plat_zone_room(zone, PLAT_DOWN));
}

/* Finds all that a member sweeps, with the row above for riders and `below` more rows. */
PLAT_HOT void find_sweep(stack_search *search, plat_coord pixels, plat_coord below)
{
    const uint8_t direction = search->direction;
    const plat_rect *box = &search->member->body.box;
    plat_rect *area = &search->lookup.area;
    area->x = (plat_coord)(box->x - (direction == PLAT_LEFT ? pixels : 0));
    area->y = (plat_coord)(box->y - (direction == PLAT_UP ? pixels : 0) - 1);
    area->width = (plat_coord)(box->width + (direction & PLAT_HORIZONTAL ? pixels : 0));
    area->height = (plat_coord)(box->height + (direction & PLAT_VERTICAL ? pixels : 0) + 1 + below);
}

/* Adds a solid's riders to the stack. Returns whether no other body or crate is in its way. */
PLAT_HOT bool gather_riders(stack_search *search, plat_coord pixels, plat_coord below)
{
    const plat_world *world = search->lookup.world;
    plat_object *solid = search->member;
    const bool known = plat_knows_visitors(world, solid, (plat_coord)PLAT_MAX(pixels + 1, below));
    if (known && !solid->visitor_count)
        return true;
    find_sweep(search, pixels, below);
    search->lookup.roles = PLAT_ROLES_MOVABLE;
    if (!known)
        return !plat_lookup_run(&search->lookup);
    for (plat_small i = 0; i < solid->visitor_count; i++) {
        const plat_object *visitor = &world->objects[solid->visitors[i]];
        if (PLAT_ROLE_OF(visitor) & PLAT_ROLES_MOVABLE &&
            plat_boxes_meet(&visitor->body.box, &search->lookup.area, world->map) &&
            is_outsider_to(search, solid->visitors[i]))
            return false;
    }
    return true;
}

/* Whether a body or a crate can go with the stack. It is marked as hindered if a solid from outside
 * is near enough to need telling of the move. */
PLAT_HOT bool can_go_along(stack_search *search, plat_coord pixels)
{
    const plat_world *world = search->lookup.world;
    plat_object *member = search->member;
    const plat_body *body = &member->body;
    const bool sideways = search->direction & PLAT_HORIZONTAL,
               rides = member->waiting != PLAT_NO_ID;
    if (!has_room(&member->body, world->map, search->direction, pixels))
        return false;
    /* Going sideways, it could step down onto whatever is not far below. */
    const plat_coord below =
        (plat_coord)(sideways && (rides || !body->zone.contacts) ? body->max_step + 1 : 0);
    const bool is_crate = PLAT_ROLE_OF(member) == PLAT_OBJECT_CRATE;
    if (is_crate && !gather_riders(search, pixels, below))
        return false;

    const plat_coord margin = (plat_coord)PLAT_MAX(pixels + PLAT_LEEWAY, below);
    const plat_rect around = {
        (plat_coord)(body->box.x - margin), (plat_coord)(body->box.y - margin),
        (plat_coord)(body->box.width + 2 * margin), (plat_coord)(body->box.height + 2 * margin)};
    const plat_id near = plat_solid_near(world, &around, search->member_id);
    const bool alone = near == member->waiting;
    if (!alone) {
        member->marks |= PLAT_MARK_HINDERED;
        find_sweep(search, pixels, below);
        search->lookup.roles = PLAT_ROLES_SOLID;
        if (plat_lookup_among(&search->lookup, near))
            return false;
    }
    if (!sideways || !rides)
        return true;
    /* A crate may rest on a body too. */
    if (alone && !(member->flags & PLAT_HAS_CARRIER) &&
        (!is_crate || (member->leeway && !member->visitor_count)))
        choose_carrier(world, member, &world->objects[near].body);
    return (member->flags & PLAT_HAS_CARRIER
                ? member->carrier
                : plat_carrier_of(world, search->member_id)) == member->waiting;
}

PLAT_HOT void slide_member(plat_world *world, plat_id id, uint8_t direction, plat_coord pixels)
{
    plat_object *object = &world->objects[id];
    plat_body *body = &object->body;
    const plat_coord x = body->box.x, y = body->box.y;
    const plat_pixels delta = (plat_pixels)(direction & PLAT_BACKWARD ? -pixels : pixels);
    bool is_quiet = PLAT_WITH_VISITORS && !(object->marks & PLAT_MARK_HINDERED) &&
                    object->holding == PLAT_NO_ID;
    if (object->kind == PLAT_OBJECT_PLATFORM) {
        slide_platform_box(world->map, body, direction, pixels);
        is_quiet = is_quiet && plat_is_inside(world->map, &body->box) &&
                   body->box.x + body->box.y == x + y + delta;
    } else {
        if (direction & PLAT_HORIZONTAL)
            plat_zone_slide_x(body, delta);
        else
            plat_zone_slide_y(body, delta);
        plat_zone_note_place(body);
    }
    if (!is_quiet) {
        plat_object_moved(world, id, x, y);
        return;
    }
    plat_use_leeway(object, pixels);
    plat_object_slid(world, object, (plat_coord)(body->box.x - x), (plat_coord)(body->box.y - y));
}

bool plat_move_as_one(plat_world *world, plat_id root, uint8_t direction, plat_coord pixels)
{
    plat_object *objects = world->objects;
    stack_search search;
    plat_lookup_init(&search.lookup, world, &objects[root].body.box, 0, is_outsider);
    search.direction = direction;
    search.last = &objects[root];
    search.last->marks = PLAT_MARK_MET;
    search.last->stacked = search.last->waiting = PLAT_NO_ID;
    bool is_free = true;
    for (plat_id id = root; is_free && id != PLAT_NO_ID; id = search.member->stacked) {
        search.member_id = id;
        search.member = &objects[id];
        is_free = search.member->kind == PLAT_OBJECT_PLATFORM ? gather_riders(&search, pixels, 0)
                                                              : can_go_along(&search, pixels);
    }
    for (plat_id id = root; id != PLAT_NO_ID; id = objects[id].stacked) {
        if (is_free)
            slide_member(world, id, direction, pixels);
        objects[id].marks = 0;
    }
    return is_free;
}
