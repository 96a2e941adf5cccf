#include "world/stack.h"
#include "body/rules.h"
#include "body/step.h"
#include "tilemap/query.h"

/* How many columns of a body the terrain holds up. */
static plat_ucoord columns_on_terrain(const plat_body *body, const plat_map *map)
{
    plat_rect column;
    column = body->box;
    plat_scan scan;
    plat_scan_init(&scan, map, &column, body->passes);
    bool known_airborne = plat_zone_is_current(body, map) && PLAT_HAS_ZONE(body) &&
                          !body->zone.contacts && plat_zone_room(&body->zone, PLAT_DOWN);
    if (known_airborne || !plat_scan_toward(&scan, PLAT_DOWN))
        return 0;
    plat_ucoord count = 0;
    for (column.width = 1; column.x < body->box.x + body->box.width; column.x++)
        count = (plat_ucoord)(count + plat_scan_toward(&scan, PLAT_DOWN));
    return count;
}

plat_id plat_carrier_of(const plat_world *world, plat_id id)
{
    plat_object *rider = &world->objects[id];
    if (!(rider->flags & PLAT_HAS_CARRIER)) {
        const plat_body *body = &rider->body,
                        *most = plat_solid_stopping(world->map, &body->box, PLAT_DOWN, body);
        bool carries = most && plat_columns_over(world->map, &body->box, &most->box) >
                                   columns_on_terrain(body, world->map);
        rider->carrier = carries ? plat_id_of(world, most) : PLAT_NO_ID;
        rider->flags |= PLAT_HAS_CARRIER;
    }
    return rider->carrier;
}

bool plat_rides_along(const plat_world *world, plat_id rider, plat_id solid, uint8_t direction)
{
    if (direction == PLAT_UP)
        return true;
    return world->objects[rider].body.vy >= 0 &&
           (direction == PLAT_DOWN || plat_carrier_of(world, rider) == solid);
}

void plat_slide_platform(plat_world *world, plat_id id, uint8_t direction, plat_coord pixels)
{
    plat_body *body = &world->objects[id].body;
    plat_coord x = body->box.x, y = body->box.y;
    plat_slide(&body->box, direction, pixels);
    const bool at_edge = !plat_is_inside(world->map, &body->box);
    if (at_edge)
        plat_cross_edges(world->map, &body->box);
    PLAT_FORGET_ZONE(body);
    plat_zone_note_body(body);
    plat_object_moved(world, id, x, y);
    if (at_edge)
        plat_wake_crates_around(world, id);
}

/* A solid and what is stacked on it, linked by `stacked` in the order found. */
typedef struct stack_search {
    plat_lookup lookup;
    plat_id member, last;
    uint8_t direction;
} stack_search;

/* Adds a rider to the stack. Anything else that is near ends the search. */
static bool is_outsider(plat_lookup *lookup, plat_id id)
{
    stack_search *search = (stack_search *)lookup;
    const plat_world *world = lookup->world;
    plat_object *objects = world->objects, *other = &objects[id];
    const plat_object *member = &objects[search->member];
    /* Members that are inside each other would part if they went a pixel at a time. */
    if (other->marks)
        return other != member && plat_boxes_meet(&other->body.box, &member->body.box, world->map);
    if (!(PLAT_ROLE_OF(member) & PLAT_ROLES_SOLID) || other->kind == PLAT_OBJECT_PLATFORM ||
        !PLAT_STOPS(world, member, other) ||
        !plat_stands_on(world->map, &other->body.box, &member->body.box) ||
        !plat_rides_along(world, id, search->member, search->direction))
        return true;
    other->marks = PLAT_MARK_MET;
    other->stacked = PLAT_NO_ID;
    objects[search->last].stacked = id;
    search->last = id;
    return false;
}

/* Whether the body's zone shows that the terrain lets it go straight, and takes it nowhere else. */
static bool has_room(plat_body *body, const plat_map *map, uint8_t direction, plat_coord pixels)
{
    const plat_zone *zone = &body->zone;
    if (!plat_zone_is_current(body, map) || zone->gradient ||
        plat_zone_room(zone, direction) < pixels)
        return false;
    return direction & PLAT_VERTICAL || zone->contacts ||
           (body->vy >= 0 && plat_zone_room(zone, PLAT_DOWN));
}

static bool stack_member_is_free(stack_search *search, plat_id root, plat_coord pixels)
{
    const plat_world *world = search->lookup.world;
    plat_object *member = &world->objects[search->member];
    const uint8_t role = PLAT_ROLE_OF(member), direction = search->direction;
    if (role != PLAT_OBJECT_PLATFORM && !has_room(&member->body, world->map, direction, pixels))
        return false;
    /* All that it sweeps, with the row above for riders and the row below for what it stands on. */
    plat_rect *area = &search->lookup.area;
    *area = member->body.box;
    if (direction & PLAT_BACKWARD)
        plat_slide(area, direction, pixels);
    area->width = (plat_coord)(area->width + (direction & PLAT_HORIZONTAL ? pixels : 0));
    area->height = (plat_coord)(area->height + (direction & PLAT_VERTICAL ? pixels : 0) + 1);
    area->y--;
    if (role == PLAT_OBJECT_PLATFORM) {
        search->lookup.roles = PLAT_ROLES_MOVABLE;
        return !plat_lookup_run(&search->lookup);
    }
    if (direction & PLAT_HORIZONTAL && (search->member != root || !member->body.zone.contacts))
        area->height = (plat_coord)(area->height + member->body.max_step + 1);
    plat_id near = plat_solid_near(world, area, search->member);
    search->lookup.roles = role == PLAT_OBJECT_CRATE ? PLAT_ROLES_MOVABLE : 0;
    if (near == PLAT_SEVERAL || (near != PLAT_NO_ID && !world->objects[near].marks))
        search->lookup.roles |= PLAT_ROLES_SOLID;
    return !search->lookup.roles || !plat_lookup_run(&search->lookup);
}

bool plat_move_as_one(plat_world *world, plat_id root, uint8_t direction, plat_coord pixels)
{
    plat_object *objects = world->objects;
    stack_search search;
    plat_lookup_init(&search.lookup, world, &objects[root].body.box, 0, is_outsider);
    search.direction = direction;
    search.last = root;
    objects[root].marks = PLAT_MARK_MET;
    objects[root].stacked = PLAT_NO_ID;
    bool is_free = true;
    for (search.member = root; is_free && search.member != PLAT_NO_ID;
         search.member = objects[search.member].stacked)
        is_free = stack_member_is_free(&search, root, pixels);

    for (plat_id id = root; id != PLAT_NO_ID; id = objects[id].stacked) {
        plat_body *body = &objects[id].body;
        objects[id].marks = 0;
        if (is_free && objects[id].kind == PLAT_OBJECT_PLATFORM) {
            plat_slide_platform(world, id, direction, pixels);
        } else if (is_free) {
            plat_coord x = body->box.x, y = body->box.y;
            plat_pixels delta = (plat_pixels)(direction & PLAT_BACKWARD ? -pixels : pixels);
            if (direction & PLAT_HORIZONTAL)
                plat_zone_slide_x(body, delta);
            else
                plat_zone_slide_y(body, delta);
            plat_zone_note_place(body);
            plat_object_moved(world, id, x, y);
        }
    }
    return is_free;
}
