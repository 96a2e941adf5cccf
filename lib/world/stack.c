#include "world/stack.h"
#include "body/rules.h"
#include "body/step.h"
#include "world/riders.h"

/* Returns whether it is then inside the map, with no edge to cross. */
PLAT_HOT bool slide_platform_box(const plat_map *map, plat_body *body, uint8_t direction,
                                 plat_coord pixels)
{
    plat_slide(&body->box, direction, pixels);
    const bool is_inside = plat_is_inside(map, &body->box);
    if (PLAT_SELDOM(!is_inside))
        plat_cross_edges(map, &body->box);
    PLAT_FORGET_ZONE(body);
    plat_zone_note_place(body);
    return is_inside;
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
typedef struct moving_stack {
    plat_world *world;
    plat_object *last;
    plat_coord pixels;
    uint8_t direction;
} moving_stack;

/* Adds an object to the stack if it is a new rider of a member. */
PLAT_HOT bool takes_rider(moving_stack *stack, plat_id member_id, plat_id id)
{
    const plat_world *world = stack->world;
    plat_object *rider = &world->objects[id];
    const plat_object *member = &world->objects[member_id];
    if (rider->marks || !plat_stands_on(world->map, &rider->body, &member->body.box) ||
        !(PLAT_ROLE_OF(rider) & PLAT_ROLES_MOVABLE) || !PLAT_STOPS(world, member, rider) ||
        !PLAT_KEEPS_FOOTING(&rider->body, stack->direction))
        return false;
    rider->marks = PLAT_MARK_MET;
    rider->stacked = PLAT_NO_ID;
    rider->waiting = member_id;
    stack->last->stacked = id;
    stack->last = rider;
    return true;
}

typedef struct stack_search {
    plat_neighbour_lookup around;
    moving_stack stack;
} stack_search;

/* Adds a rider to the stack. Anything else that is near ends the search. */
static bool is_outsider(plat_lookup *lookup, plat_id id)
{
    stack_search *search = (stack_search *)lookup;
    const plat_world *world = lookup->world;
    const plat_object *other = &world->objects[id], *member = &world->objects[search->around.self];
    /* Members that are inside each other would part if they went a pixel at a time. */
    if (other->marks)
        return other != member && plat_boxes_meet(&other->body.box, &member->body.box, world->map);
    return !(PLAT_ROLE_OF(member) & PLAT_ROLES_SOLID &&
             takes_rider(&search->stack, search->around.self, id));
}

/* Looks at the `only` object that could be near a member, or at PLAT_SEVERAL. The area is all that
 * the member sweeps, a row on each side for riders, and `below` rows under its feet. Returns the
 * stack's last member after adding any riders, or null if anything else is there. */
static PLAT_NOINLINE plat_object *search_sweep(const moving_stack *stack, plat_id member,
                                               plat_coord below, uint8_t roles, plat_id only)
{
    const uint8_t direction = stack->direction;
    const plat_coord pixels = stack->pixels;
    stack_search search;
    search.stack = *stack;
    plat_lookup_around(&search.around, stack->world, member, roles, is_outsider);
    plat_rect *area = &search.around.lookup.area;
    area->x = (plat_coord)(area->x - (direction == PLAT_LEFT ? pixels : 0));
    area->width = (plat_coord)(area->width + (direction & PLAT_HORIZONTAL ? pixels : 0));
    const plat_coord more = (plat_coord)PLAT_MAX(below - 1, 0);
    area->y = (plat_coord)(area->y - (direction == PLAT_UP ? pixels : 0) - 1 -
                           (PLAT_FALLS_UP(&stack->world->objects[member].body) ? more : 0));
    area->height = (plat_coord)(area->height + (direction & PLAT_VERTICAL ? pixels : 0) + 2 + more);
    return plat_lookup_among(&search.around.lookup, only) ? NULL : search.stack.last;
}

PLAT_HOT bool is_sweep_clear(moving_stack *stack, plat_id member, plat_coord below, uint8_t roles,
                             plat_id only)
{
    moving_stack copy; /* So that the caller's can stay in registers. */
    copy = *stack;
    stack->last = search_sweep(&copy, member, below, roles, only);
    return stack->last != NULL;
}

/* Adds a solid's riders to the stack. Returns whether no other body or crate is in its way. */
PLAT_HOT bool gather_riders(moving_stack *stack, plat_object *solid, plat_id id, plat_coord below)
{
    if (!plat_knows_visitors(stack->world, solid, (plat_coord)PLAT_MAX(stack->pixels + 1, below)))
        return is_sweep_clear(stack, id, below, PLAT_ROLES_MOVABLE, PLAT_SEVERAL);
    for (plat_small i = 0; i < solid->visitor_count; i++)
        if (!takes_rider(stack, id, solid->visitors[i]) &&
            !is_sweep_clear(stack, id, below, PLAT_ROLES_MOVABLE, solid->visitors[i]))
            return false;
    return true;
}

/* Whether the body's zone shows that the terrain lets it go straight, and takes it nowhere else. */
PLAT_HOT bool has_room(plat_body *body, const plat_map *map, uint8_t direction, plat_coord pixels)
{
    const plat_zone *zone = &body->zone;
    if (!plat_zone_is_current(body, map) || zone->gradient ||
        plat_zone_room(zone, direction) < pixels)
        return false;
    return direction & PLAT_VERTICAL || zone->contacts ||
           (PLAT_CAN_STAND(body) && plat_zone_room(zone, PLAT_FEET(body)));
}

/* Whether a body or a crate can go with the stack. It is marked as hindered if a solid other than
 * the one that it stands on is near enough to need telling of the move. */
PLAT_HOT bool can_go_along(moving_stack *stack, plat_object *member, plat_id id)
{
    const plat_world *world = stack->world;
    const plat_body *body = &member->body;
    const bool sideways = stack->direction & PLAT_HORIZONTAL, rides = member->waiting != PLAT_NO_ID;
    if (!has_room(&member->body, world->map, stack->direction, stack->pixels))
        return false;
    /* Going sideways, it could step down onto whatever is not far below. */
    const plat_coord below =
        (plat_coord)(sideways && (rides || !body->zone.contacts) ? body->max_step + 1 : 0);
    const bool is_crate = PLAT_ACTS_AS_CRATE(member);
    if (is_crate && !gather_riders(stack, member, id, below))
        return false;

    const plat_coord margin = (plat_coord)PLAT_MAX(stack->pixels + PLAT_LEEWAY, below);
    const plat_rect around = {
        (plat_coord)(body->box.x - margin), (plat_coord)(body->box.y - margin),
        (plat_coord)(body->box.width + 2 * margin), (plat_coord)(body->box.height + 2 * margin)};
    const plat_id near = plat_solid_near(world, &around, id);
    const bool alone = near == member->waiting;
    if (!alone) {
        member->marks |= PLAT_MARK_HINDERED;
        if (!is_sweep_clear(stack, id, below, PLAT_ROLES_SOLID, near))
            return false;
    }
    if (!sideways || !rides)
        return true;
    if (member->flags & PLAT_HAS_CARRIER)
        return member->carrier == member->waiting;
    /* A crate may rest on a body too. */
    if (!alone || body->zone.contacts || (is_crate && (!member->leeway || member->visitor_count)))
        return plat_carrier_of(world, id) == member->waiting;
    member->carrier = near;
    member->flags |= PLAT_HAS_CARRIER;
    return true;
}

PLAT_HOT void slide_member(const moving_stack *stack, plat_object *object, plat_id id)
{
    plat_world *world = stack->world;
    plat_body *body = &object->body;
    const plat_coord x = body->box.x, y = body->box.y;
    bool is_quiet =
        (!PLAT_SOLIDS_LISTEN || (PLAT_WITH_VISITORS && !(object->marks & PLAT_MARK_HINDERED))) &&
        !PLAT_IS_HOLDING(object);
    if (object->kind == PLAT_OBJECT_PLATFORM) {
        is_quiet &= slide_platform_box(world->map, body, stack->direction, stack->pixels);
    } else {
        const plat_pixels delta =
            (plat_pixels)(stack->direction & PLAT_BACKWARD ? -stack->pixels : stack->pixels);
        if (stack->direction & PLAT_HORIZONTAL)
            plat_zone_slide_x(body, delta);
        else
            plat_zone_slide_y(body, delta);
        plat_zone_note_place(body);
    }
    if (PLAT_SELDOM(!is_quiet)) {
        plat_object_moved(world, id, x, y);
        return;
    }
    plat_use_leeway(object, stack->pixels);
    plat_object_slid(world, PLAT_GRID_OF(world), object);
}

bool plat_move_as_one(plat_world *world, plat_id root, uint8_t direction, plat_coord pixels)
{
    plat_object *const objects = world->objects, *member = &objects[root];
    moving_stack stack = {world, member, pixels, direction};
    member->marks = PLAT_MARK_MET;
    member->stacked = member->waiting = PLAT_NO_ID;
    bool is_free = true;
    for (plat_id id = root; is_free && id != PLAT_NO_ID; id = member->stacked) {
        member = &objects[id];
        is_free = member->kind == PLAT_OBJECT_PLATFORM ? gather_riders(&stack, member, id, 0)
                                                       : can_go_along(&stack, member, id);
    }
    for (plat_id id = root; id != PLAT_NO_ID; id = member->stacked) {
        member = &objects[id];
        if (is_free)
            slide_member(&stack, member, id);
        member->marks = 0;
    }
    return is_free;
}
