/* A solid whose way is not clear goes a pixel at a time. A row of crates has to move from its
 * front, and a stack from its bottom. So each pixel first makes room, depth first, and a solid that
 * has moved then hands the pixel on to its riders. Bodies go last, when every solid is in its new
 * place. Each moves at most once. */
#include "world/shove.h"
#include "body/rules.h"
#include "body/step.h"
#include "tilemap/query.h"
#include "world/stack.h"

typedef struct object_list {
    plat_lookup lookup;
    const plat_object *mover;
    const plat_rect *from; /* Where the mover is, or has just been. */
    plat_id first, latest;
} object_list;

/* Sorting by id makes the result the same with a grid as without. Ids arrive in rising or falling
 * runs, so the place for one is at the front or soon after the latest. */
static bool list_if_met(plat_lookup *lookup, plat_id id)
{
    object_list *list = (object_list *)lookup;
    const plat_world *world = lookup->world;
    plat_object *objects = world->objects;
    const plat_object *mover = list->mover, *other = &objects[id];
    bool meets =
        (mover->kind != PLAT_OBJECT_BODY && !mover->acts_as && PLAT_STOPS(world, mover, other)) ||
        (mover->kind != PLAT_OBJECT_PLATFORM && PLAT_ROLE_OF(other) == PLAT_OBJECT_CRATE &&
         PLAT_STOPS(world, other, mover));
    if (other == mover || !meets || plat_boxes_meet(&other->body.box, list->from, world->map))
        return false;
    plat_id *link = list->latest > id ? &objects[list->latest].next : &list->first;
    while (*link > id)
        link = &objects[*link].next;
    objects[id].next = *link;
    *link = list->latest = id;
    return false;
}

/* Lists what a mover would meet by entering an area, leaving out what it overlaps at `from`. */
static plat_id list_met(const plat_world *world, const plat_object *mover, const plat_rect *from,
                        const plat_rect *area)
{
    object_list list;
    bool is_solid = PLAT_ROLE_OF(mover) & PLAT_ROLES_SOLID;
    plat_lookup_init(&list.lookup, world, area, is_solid ? PLAT_ROLES_MOVABLE : PLAT_OBJECT_CRATE,
                     list_if_met);
    list.mover = mover;
    list.from = from;
    list.first = list.latest = PLAT_NO_ID;
    plat_lookup_run(&list.lookup);
    return list.first;
}

static plat_id list_beside(const plat_world *world, const plat_object *mover, const plat_rect *from,
                           uint8_t direction)
{
    plat_rect strip;
    plat_strip_beside(from, direction, &strip);
    return list_met(world, mover, from, &strip);
}

/* On a slope, the crate that is in the way may touch only at a corner, or lie above or below. */
plat_id plat_list_in_the_way(const plat_world *world, plat_id id, uint8_t direction)
{
    plat_object *mover = &world->objects[id];
    plat_rect reach;
    if (mover->kind == PLAT_OBJECT_PLATFORM || direction & PLAT_VERTICAL)
        return mover->one_way && direction != PLAT_UP
                   ? PLAT_NO_ID
                   : list_beside(world, mover, &mover->body.box, direction);
    if (!plat_next_among_tiles(&mover->body, world->map, direction, &reach))
        return PLAT_NO_ID;
    return list_met(world, mover, &mover->body.box, &reach);
}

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
    const plat_rect *box = &rider->body.box;
    plat_ucoord gap = plat_distance_on((plat_coord)(box->y + box->height), carrier->body.box.y,
                                       PLAT_LAP_Y(shove->world->map));
    return carrier->kind != PLAT_OBJECT_PLATFORM && gap && gap <= carrier->body.max_step &&
           shift_object(shove->world, id, PLAT_DOWN, (plat_coord)gap);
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
    if (!PLAT_WITH_SHAPES || !shove->by_hand || object->marks & PLAT_MARK_CARRIED ||
        !(object->marks & PLAT_MARK_HINDERED))
        return false;
    plat_id ahead = plat_list_in_the_way(shove->world, id, shove->direction);
    for (; ahead != PLAT_NO_ID; ahead = shove->objects[ahead].next) {
        const plat_object *other = &shove->objects[ahead];
        if (PLAT_ROLE_OF(other) == PLAT_OBJECT_CRATE &&
            plat_near_offset(shove->world->map, object->body.box.y, other->body.box.y, false) >=
                object->body.box.height)
            return true;
    }
    return false;
}

/* Whether one object can rest on another: on a solid that stops it or, if a crate, on a body. */
static bool holds_up(const plat_world *world, const plat_object *under, const plat_object *above)
{
    if (PLAT_ROLE_OF(under) & PLAT_ROLES_SOLID)
        return PLAT_STOPS(world, under, above);
    return PLAT_ROLE_OF(under) == PLAT_OBJECT_BODY && PLAT_ROLE_OF(above) == PLAT_OBJECT_CRATE &&
           PLAT_STOPS(world, above, under);
}

typedef struct load_search {
    plat_lookup lookup;
    const plat_object *under;
    plat_id last;
} load_search;

static bool add_to_load(plat_lookup *lookup, plat_id id)
{
    load_search *search = (load_search *)lookup;
    plat_object *objects = lookup->world->objects, *above = &objects[id];
    const plat_object *under = search->under;
    if (above->marks & PLAT_MARK_LIFTED ||
        !plat_box_faces(&above->body.box, &lookup->area, lookup->world->map, PLAT_UP) ||
        !holds_up(lookup->world, under, above))
        return false;
    above->marks |= PLAT_MARK_LIFTED;
    above->next = PLAT_NO_ID;
    objects[search->last].next = id;
    search->last = id;
    return false;
}

/* Raises all that is stacked on a crate by a pixel, so that the crate can go up a slope. */
static void lift_load(const shove_state *shove, plat_id crate)
{
    plat_object *objects = shove->objects;
    load_search search;
    plat_lookup_init(&search.lookup, shove->world, &objects[crate].body.box, PLAT_ROLES_MOVABLE,
                     add_to_load);
    search.last = crate;
    objects[crate].next = PLAT_NO_ID;
    objects[crate].marks |= PLAT_MARK_LIFTED;
    for (plat_id id = crate; id != PLAT_NO_ID; id = objects[id].next) {
        search.under = &objects[id];
        plat_strip_beside(&objects[id].body.box, PLAT_UP, &search.lookup.area);
        plat_lookup_run(&search.lookup);
    }
    /* Each can rise once what is above it has, so the highest goes first. */
    objects[crate].marks &= (uint8_t)~PLAT_MARK_LIFTED;
    for (plat_id highest = crate; highest != PLAT_NO_ID;) {
        highest = PLAT_NO_ID;
        plat_ucoord most = 0;
        for (plat_id id = objects[crate].next; id != PLAT_NO_ID; id = objects[id].next) {
            plat_ucoord height = plat_distance_on(objects[id].body.box.y, objects[crate].body.box.y,
                                                  PLAT_LAP_Y(shove->world->map));
            if (objects[id].marks & PLAT_MARK_LIFTED &&
                (height > most || highest == PLAT_NO_ID || (height == most && id < highest))) {
                highest = id;
                most = height;
            }
        }
        if (highest != PLAT_NO_ID) {
            objects[highest].marks &= (uint8_t)~PLAT_MARK_LIFTED;
            shift_object(shove->world, highest, PLAT_UP, 1);
        }
    }
}

/* Whether a body in a crate's way has nowhere to go. The crates in that body's way have moved. */
static bool would_pin_a_body(const shove_state *shove, plat_id crate)
{
    plat_object *objects = shove->objects;
    plat_id id =
        list_beside(shove->world, &objects[crate], &objects[crate].body.box, shove->direction);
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
    /* A crate that is pushed over a hole must get the time to drop in. */
    if (shove->by_hand && !carried && body->gravity &&
        !plat_body_probe(body, world->map, PLAT_DOWN, NULL))
        return false;
    if (must_wait(shove, id))
        return false;
    if (!crushes && crate->marks & PLAT_MARK_HINDERED && shove->direction != PLAT_DOWN &&
        would_pin_a_body(shove, id))
        return false;
    plat_rect reach;
    if (PLAT_WITH_SHAPES && crate->marks & PLAT_MARK_HINDERED &&
        shove->direction & PLAT_HORIZONTAL &&
        plat_next_among_tiles(body, world->map, shove->direction, &reach)) {
        /* It rises as it lifts, so that its load is still on top for the next pixel. */
        const plat_coord y = body->box.y;
        for (;
             body->box.y > reach.y && list_beside(world, crate, &body->box, PLAT_UP) != PLAT_NO_ID;
             body->box.y--)
            lift_load(shove, id);
        body->box.y = y;
    }
    if (crushes && shove->direction == PLAT_DOWN)
        world->flags |= PLAT_WORLD_BODIES_YIELD;
    bool moved = shift_object(world, id, shove->direction, 1);
    world->flags &= (uint8_t)~PLAT_WORLD_BODIES_YIELD;
    return moved;
}

static void mark_pushed(shove_state *shove, plat_id pusher, const plat_rect *from)
{
    plat_object *objects = shove->objects;
    plat_id id = list_beside(shove->world, &objects[pusher], from, shove->direction);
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
    return shove->by_hand &&
           (object->marks & (PLAT_MARK_HINDERED | PLAT_MARK_MOVED)) == PLAT_MARK_HINDERED &&
           (id == shove->root || object->kind == PLAT_OBJECT_CRATE);
}

/* Adds the riders of an object that is about to move to the front of the list. */
static void list_riders(shove_state *shove, plat_id solid)
{
    plat_object *objects = shove->objects;
    plat_id id = list_beside(shove->world, &objects[solid], &objects[solid].body.box, PLAT_UP);
    for (; id != PLAT_NO_ID; id = objects[id].next) {
        plat_object *rider = &objects[id];
        if (rider->marks & PLAT_MARK_CARRIED || is_pushing(shove, id) ||
            !holds_up(shove->world, &objects[solid], rider) ||
            !plat_rides_along(shove->world, id, solid, shove->direction))
            continue;
        rider->marks |= PLAT_MARK_CARRIED;
        rider->waiting = shove->riders;
        shove->riders = id;
    }
}

/* Takes a body that is dropping through a one-way platform down with it, so that the platform
 * cannot overtake the feet and catch them again. */
static bool keep_dropping(plat_lookup *lookup, plat_id id)
{
    object_list *list = (object_list *)lookup;
    plat_object *object = &lookup->world->objects[id];
    if (object->body.vy >= 0 && PLAT_STOPS(lookup->world, list->mover, object) &&
        plat_box_faces(&object->body.box, &lookup->area, lookup->world->map, PLAT_UP)) {
        object->next = list->first;
        list->first = id;
    }
    return false;
}

static void carry_droppers(const shove_state *shove, plat_id platform)
{
    object_list list;
    list.mover = &shove->objects[platform];
    list.first = PLAT_NO_ID;
    plat_lookup_init(&list.lookup, shove->world, &list.mover->body.box, PLAT_OBJECT_BODY,
                     keep_dropping);
    list.lookup.area.height = 1;
    plat_lookup_run(&list.lookup);
    for (plat_id id = list.first; id != PLAT_NO_ID; id = shove->objects[id].next)
        shift_object(shove->world, id, PLAT_DOWN, 1);
}

static void move_with_riders(shove_state *shove, plat_id id)
{
    plat_object *object = &shove->objects[id];
    const bool is_solid = PLAT_ROLE_OF(object) & PLAT_ROLES_SOLID;
    plat_rect from;
    from = object->body.box;
    const plat_id riders_before = shove->riders;
    if (shove->direction != PLAT_UP)
        list_riders(shove, id);
    if (object->kind == PLAT_OBJECT_PLATFORM) {
        if (object->one_way && shove->direction == PLAT_DOWN)
            carry_droppers(shove, id);
        plat_slide_platform(shove->world, id, shove->direction);
    } else if (!(is_solid ? move_crate(shove, id)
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
                    !plat_stands_on(shove->world->map, &shove->objects[ahead].body.box,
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
            (shove->direction == PLAT_DOWN && object->marks & PLAT_MARK_CARRIED))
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

static bool shove_one_pixel(plat_world *world, plat_id id, uint8_t direction)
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
    if (PLAT_WITH_SHAPES && direction & PLAT_HORIZONTAL)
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
