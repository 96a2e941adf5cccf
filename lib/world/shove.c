/* A solid whose way is not clear goes a pixel at a time. A row of crates has to move from its
 * front, and a stack from its bottom. So each pixel first makes room, depth first, and a solid that
 * has moved then hands the pixel on to its riders. Bodies go last, when every solid is in its new
 * place. Each moves at most once. */
#include "world/shove.h"
#include "body/sense.h"
#include "body/step.h"
#include "world/lift.h"
#include "world/neighbours.h"
#include "world/riders.h"
#include "world/stack.h"

typedef struct shove_state {
    plat_world *world;
    plat_object *objects;
    plat_id root;
    uint8_t direction;
    bool by_hand;        /* A body is pushing of its own accord. */
    bool forced;         /* A platform is behind it, so even a gentle crate crushes. */
    plat_id stack, done; /* Linked by `stacked`. */
    plat_id riders;      /* Linked by `waiting`. */
} shove_state;

#define IS_BY_HAND(shove) (PLAT_WITH_CRATES && (shove)->by_hand)

static void stack_object(shove_state *shove, plat_id id)
{
    plat_object *object = &shove->objects[id];
    if (object->marks & PLAT_MARK_MET)
        return;
    object->marks |= PLAT_MARK_MET;
    object->stacked = shove->stack;
    shove->stack = id;
}

static bool shift_object(const plat_world *world, plat_id id, uint8_t direction, plat_coord pixels)
{
    plat_coord delta = (plat_coord)(direction & PLAT_BACKWARD ? -pixels : pixels);
    return !plat_body_shift(&world->objects[id].body, world->map,
                            direction & PLAT_HORIZONTAL ? delta : 0,
                            direction & PLAT_HORIZONTAL ? 0 : delta);
}

static bool sink_onto_carrier(const shove_state *shove, plat_id id)
{
    const plat_object *rider = &shove->objects[id], *carrier = &shove->objects[rider->carrier];
    const plat_body *body = &rider->body;
    plat_ucoord gap =
        plat_distance_on(PLAT_BOTTOM_FOR(body, &body->box), PLAT_TOP_FOR(body, &carrier->body.box),
                         PLAT_LAP_Y(shove->world->map));
    return carrier->kind != PLAT_OBJECT_PLATFORM && gap && gap <= carrier->body.max_step &&
           shift_object(shove->world, id, PLAT_FEET(body), (plat_coord)gap);
}

/* Riders stay on a crate that has just gone down a slope. Each that sinks may leave room for more.
 */
static void sink_riders(const shove_state *shove)
{
    for (bool sank = true; sank;) {
        sank = false;
        for (plat_id id = shove->done; id != PLAT_NO_ID; id = shove->objects[id].stacked) {
            if (shove->objects[id].marks & PLAT_MARK_CARRIED && sink_onto_carrier(shove, id)) {
                shove->objects[id].marks &= (uint8_t)~PLAT_MARK_CARRIED;
                sank = true;
            }
        }
    }
}

/* Downhill, what is pushed by hand may overhang the next crate. It waits until that is out from
 * under it, or it would end up on top. */
static bool must_wait(const shove_state *shove, plat_id id)
{
    const plat_object *object = &shove->objects[id];
    if (!PLAT_WITH_SHAPES || !IS_BY_HAND(shove) || object->marks & PLAT_MARK_CARRIED ||
        !(object->marks & PLAT_MARK_HINDERED) || PLAT_NEVER_FALLS(&object->body))
        return false;
    plat_id ahead = plat_list_in_the_way(shove->world, id, shove->direction);
    for (; ahead != PLAT_NO_ID; ahead = shove->objects[ahead].next) {
        const plat_object *other = &shove->objects[ahead];
        if (PLAT_ACTS_AS_CRATE(other) &&
            plat_near_offset(shove->world->map, PLAT_TOP_FOR(&object->body, &object->body.box),
                             PLAT_TOP_FOR(&object->body, &other->body.box),
                             false) >= object->body.box.height)
            return true;
    }
    return false;
}

/* Whether a body in a crate's way has nowhere to go. The crates in that body's way have moved. */
static bool would_pin_a_body(const shove_state *shove, plat_id crate)
{
    plat_object *objects = shove->objects;
    plat_id id =
        plat_list_beside(shove->world, &objects[crate], &objects[crate].body.box, shove->direction);
    for (; id != PLAT_NO_ID; id = objects[id].next) {
        plat_mover mover;
        plat_mover_init(&mover, &objects[id].body, shove->world->map);
        mover.near_solids = true;
        if (objects[id].kind == PLAT_OBJECT_BODY && plat_rules_block(&mover, shove->direction))
            return true;
    }
    return false;
}

static bool move_crate(const shove_state *shove, plat_id id)
{
    plat_world *world = shove->world;
    plat_object *crate = &shove->objects[id];
    plat_body *body = &crate->body;
    const bool carried = crate->marks & PLAT_MARK_CARRIED,
               crushes = crate->crushes || (shove->forced && !carried);
    const bool falls = !PLAT_NEVER_FALLS(body),
               sinking = falls && shove->direction == PLAT_FEET(body),
               hindered = crate->marks & PLAT_MARK_HINDERED;
    /* A crate that is pushed over a hole must get the time to drop in. */
    if (IS_BY_HAND(shove) && !carried && falls && body->gravity &&
        !plat_is_against(body, world->map, PLAT_FEET(body)))
        return false;
    if (must_wait(shove, id) || (!crushes && hindered && !sinking && would_pin_a_body(shove, id)))
        return false;
    if (PLAT_WITH_SHAPES && hindered && falls && shove->direction & PLAT_HORIZONTAL)
        plat_lift_load(world, id, shove->direction);
    if (crushes && sinking)
        world->flags |= PLAT_WORLD_BODIES_YIELD;
    bool moved = shift_object(world, id, shove->direction, 1);
    world->flags &= (uint8_t)~PLAT_WORLD_BODIES_YIELD;
    return moved;
}

static void mark_pushed(shove_state *shove, plat_id pusher, const plat_rect *from)
{
    plat_object *objects = shove->objects;
    plat_id id = plat_list_beside(shove->world, &objects[pusher], from, shove->direction);
    for (; id != PLAT_NO_ID; id = objects[id].next) {
        plat_object *object = &objects[id];
        if (!PLAT_STOPS(shove->world, &objects[pusher], object) ||
            !plat_boxes_meet(&object->body.box, &objects[pusher].body.box, shove->world->map))
            continue;
        stack_object(shove, id);
        object->marks |= PLAT_MARK_PUSHED;
        if (object->crusher == PLAT_NO_ID) {
            object->marks |= PLAT_MARK_CLAIMED;
            object->crusher = pusher;
            object->squeezed = shove->direction;
        }
    }
}

/* Whether an object is passing on a push by hand, and has yet to follow. It may overhang the crate
 * that it pushes, but does not ride on it. */
static bool is_pushing(const shove_state *shove, plat_id id)
{
    const plat_object *object = &shove->objects[id];
    return IS_BY_HAND(shove) &&
           (object->marks & (PLAT_MARK_HINDERED | PLAT_MARK_MOVED)) == PLAT_MARK_HINDERED &&
           (id == shove->root || PLAT_IS_CRATE(object));
}

/* Adds the riders of an object that is about to move to the front of the list. */
static void list_riders(shove_state *shove, plat_id solid)
{
    plat_object *objects = shove->objects;
    plat_id id = plat_list_touching(shove->world, &objects[solid]);
    for (; id != PLAT_NO_ID; id = objects[id].next) {
        plat_object *rider = &objects[id];
        /* What it moves toward is pushed, not carried. */
        if (shove->direction == PLAT_HEAD(&rider->body) || rider->marks & PLAT_MARK_CARRIED ||
            !plat_stands_on(shove->world->map, &rider->body, &objects[solid].body.box) ||
            is_pushing(shove, id) || !plat_holds_up(shove->world, &objects[solid], rider) ||
            !plat_rides_along(shove->world, id, solid, shove->direction))
            continue;
        rider->marks |= PLAT_MARK_CARRIED;
        rider->waiting = shove->riders;
        shove->riders = id;
    }
}

/* Takes the bodies that are dropping through a one-way platform along with it, so that the platform
 * cannot overtake their feet and catch them again. */
static void carry_droppers(const shove_state *shove, plat_id platform)
{
    plat_id id = plat_list_droppers(shove->world, &shove->objects[platform], shove->direction);
    for (; id != PLAT_NO_ID; id = shove->objects[id].next)
        shift_object(shove->world, id, shove->direction, 1);
}

static void move_with_riders(shove_state *shove, plat_id id)
{
    plat_object *object = &shove->objects[id];
    const bool is_solid = PLAT_ROLE_OF(object) & PLAT_ROLES_SOLID;
    plat_rect from;
    from = object->body.box;
    const plat_id riders_before = shove->riders;
    if (PLAT_WITH_FORCES || shove->direction != PLAT_UP)
        list_riders(shove, id);
    if (object->kind == PLAT_OBJECT_PLATFORM) {
        if (object->one_way && shove->direction & (PLAT_WITH_FORCES ? PLAT_VERTICAL : PLAT_DOWN))
            carry_droppers(shove, id);
        plat_slide_platform(shove->world, id, shove->direction);
    } else if (!(PLAT_WITH_CRATES && is_solid
                     ? move_crate(shove, id)
                     : shift_object(shove->world, id, shove->direction, 1))) {
        for (; shove->riders != riders_before;
             shove->riders = shove->objects[shove->riders].waiting)
            shove->objects[shove->riders].marks &= (uint8_t)~PLAT_MARK_CARRIED;
        return;
    }
    object->marks |= PLAT_MARK_MOVED;
    if (is_solid && object->marks & PLAT_MARK_HINDERED)
        mark_pushed(shove, id, &from);
}

static void move_stacked_solids(shove_state *shove)
{
    while (shove->stack != PLAT_NO_ID) {
        plat_id id = shove->stack;
        plat_object *object = &shove->objects[id];
        if (!(object->marks & PLAT_MARK_OPENED)) {
            object->marks |= PLAT_MARK_OPENED;
            plat_id ahead = plat_list_in_the_way(shove->world, id, shove->direction);
            if (ahead != PLAT_NO_ID)
                object->marks |= PLAT_MARK_HINDERED;
            /* What a crate would rise into, it lifts and carries. */
            for (; ahead != PLAT_NO_ID; ahead = shove->objects[ahead].next)
                if (shove->direction & PLAT_VERTICAL || object->kind == PLAT_OBJECT_BODY ||
                    !plat_stands_on(shove->world->map, &shove->objects[ahead].body,
                                    &object->body.box) ||
                    plat_carrier_of(shove->world, ahead) != id)
                    stack_object(shove, ahead);
            continue;
        }
        shove->stack = object->stacked;
        object->stacked = shove->done;
        shove->done = id;
        /* A body that is carried down makes room for a crate that is resting on it. */
        if (PLAT_ROLE_OF(object) & PLAT_ROLES_SOLID ||
            (shove->direction == PLAT_FEET(&object->body) && object->marks & PLAT_MARK_CARRIED))
            move_with_riders(shove, id);
    }
}

static void move_bodies(const shove_state *shove)
{
    for (plat_id id = shove->done; id != PLAT_NO_ID; id = shove->objects[id].stacked) {
        plat_object *object = &shove->objects[id];
        if (PLAT_ROLE_OF(object) & PLAT_ROLES_SOLID)
            continue;
        const bool driven = id == shove->root
                                ? !must_wait(shove, id)
                                : object->marks & (PLAT_MARK_PUSHED | PLAT_MARK_CARRIED);
        if (driven && !(object->marks & PLAT_MARK_MOVED) &&
            shift_object(shove->world, id, shove->direction, 1))
            object->marks |= PLAT_MARK_MOVED;
        if (object->marks & PLAT_MARK_MOVED && object->marks & PLAT_MARK_CLAIMED) {
            object->crusher = PLAT_NO_ID;
            object->squeezed = 0;
        }
    }
}

static void clear_marks(const shove_state *shove)
{
    for (plat_id id = shove->done; id != PLAT_NO_ID; id = shove->objects[id].stacked) {
        if (shove->objects[id].squeezed)
            shove->world->flags |= PLAT_WORLD_SQUEEZING;
        shove->objects[id].marks = 0;
    }
}

static PLAT_NOINLINE bool shove_one_pixel(plat_world *world, plat_id id, uint8_t direction)
{
    const plat_object *root = &world->objects[id];
    shove_state shove;
    shove.world = world;
    shove.objects = world->objects;
    shove.root = id;
    shove.direction = direction;
    shove.forced = root->kind == PLAT_OBJECT_PLATFORM || root->squeezed;
    shove.by_hand = root->kind == PLAT_OBJECT_BODY && !shove.forced;
    shove.stack = shove.done = shove.riders = PLAT_NO_ID;
    stack_object(&shove, id);
    move_stacked_solids(&shove);
    while (shove.riders != PLAT_NO_ID) {
        plat_id rider = shove.riders;
        plat_object *object = &shove.objects[rider];
        shove.riders = object->waiting;
        stack_object(&shove, rider);
        move_stacked_solids(&shove);
        /* A body that is carried cannot wait for the rest, for a crate may be resting on it. */
        if (PLAT_ROLE_OF(object) == PLAT_OBJECT_BODY && !(object->marks & PLAT_MARK_MOVED))
            move_with_riders(&shove, rider);
    }
    move_bodies(&shove);
    if (PLAT_WITH_CRATES && PLAT_WITH_SHAPES && direction & PLAT_HORIZONTAL)
        sink_riders(&shove);
    const bool moved = root->marks & PLAT_MARK_MOVED;
    clear_marks(&shove);
    return moved;
}

bool plat_shove(plat_world *world, plat_id id, plat_coord pixels, bool horizontal)
{
    const uint8_t direction = PLAT_DIRECTION(horizontal, pixels < 0);
    plat_coord left = (plat_coord)PLAT_ABS(pixels);
    if (!left || (left <= INT8_MAX && PLAT_ROLE_OF(&world->objects[id]) & PLAT_ROLES_SOLID &&
                  plat_move_as_one(world, id, direction, left)))
        return true;
    for (; left; left--)
        if (!shove_one_pixel(world, id, direction))
            return false;
    return true;
}
