/*
 * A row of crates has to move from its front, and a stack from its bottom. So a shove first makes
 * room, depth first, and a solid that has moved then hands the pixel on to its riders. Bodies block
 * nothing, and go last, when every solid is in its new place. Each object moves at most once.
 */
#include "world/shove.h"

/* The bits of plat_object::marks, which is 0 between shoves. */
enum {
    MARK_MET = 1,       /* On the stack or done. */
    MARK_OPENED = 2,    /* What is in its way has been stacked. */
    MARK_WAITING = 4,   /* In the list of riders. */
    MARK_CARRIED = 8,   /* It moves because what it stands on did. */
    MARK_PUSHED = 16,   /* A solid has moved into it. */
    MARK_CLAIMED = 32,  /* That solid became its crusher, until it gets clear. */
    MARK_HINDERED = 64, /* Something was in its way. */
    MARK_MOVED = 128
};

typedef struct shove_state {
    plat_world *world;
    plat_object *objects;
    uint8_t direction;
    bool by_hand;        /* A body is pushing of its own accord. */
    plat_id stack, done; /* Linked by `stacked`. */
    plat_id riders;      /* Linked by `waiting`. */
} shove_state;

static void stack_object(shove_state *shove, plat_id id)
{
    plat_object *object = &shove->objects[id];
    if (object->marks & MARK_MET)
        return;
    object->marks |= MARK_MET;
    object->stacked = shove->stack;
    shove->stack = id;
}

/* A body between a solid and a crate passes the push on. */
static plat_id in_the_way(const shove_state *shove, const plat_object *object, const plat_rect *box)
{
    if (object->one_way && shove->direction != PLAT_UP)
        return PLAT_NO_ID;
    return plat_world_against(shove->world, box, shove->direction,
                              object->kind == PLAT_OBJECT_BODY ? PLAT_OBJECT_CRATE
                                                               : PLAT_KINDS_MOVABLE);
}

static bool shift_object(const plat_world *world, plat_id id, uint8_t direction, plat_coord pixels)
{
    plat_body *body = &world->objects[id].body;
    if (direction & PLAT_BACKWARD)
        pixels = (plat_coord)-pixels;
    uint8_t stopped = (direction & PLAT_HORIZONTAL) ? plat_body_shift(body, world->map, pixels, 0)
                                                    : plat_body_shift(body, world->map, 0, pixels);
    plat_world_note(world, id);
    return !(stopped & direction);
}

/* A rider stays on a crate that has just gone down a slope. */
static void sink_onto_carrier(const shove_state *shove, plat_id id)
{
    const plat_rect *box = &shove->objects[id].body.box;
    const plat_object *carrier = &shove->objects[shove->objects[id].carrier];
    plat_ucoord gap = plat_forward(shove->world->map, (plat_coord)(box->y + box->height),
                                   carrier->body.box.y, false);
    if (carrier->kind == PLAT_OBJECT_CRATE && gap && gap <= carrier->body.max_step)
        shift_object(shove->world, id, PLAT_DOWN, (plat_coord)gap);
}

static bool move_object(const shove_state *shove, plat_id id)
{
    plat_object *object = &shove->objects[id];
    if (object->kind == PLAT_OBJECT_PLATFORM)
        plat_world_slide(shove->world, id, shove->direction, 1);
    else if (!shift_object(shove->world, id, shove->direction, 1))
        return false;
    if (PLAT_WITH_SHAPES && (object->marks & MARK_CARRIED) && (shove->direction & PLAT_HORIZONTAL))
        sink_onto_carrier(shove, id);
    object->marks |= MARK_MOVED;
    return true;
}

/* A crate that a slope has raised or lowered from `old_y` pushes the bodies that it met so. */
static void push_for_slope(const shove_state *shove, plat_id id, plat_coord old_y)
{
    plat_rect box;
    box = shove->objects[id].body.box;
    plat_coord left = plat_near_offset(shove->world->map, old_y, box.y, false);
    uint8_t direction = left < 0 ? PLAT_UP : PLAT_DOWN;
    for (; left; left = (plat_coord)(left < 0 ? left + 1 : left - 1)) {
        box.y = (plat_coord)(shove->objects[id].body.box.y - left);
        plat_id body = plat_world_against(shove->world, &box, direction, PLAT_OBJECT_BODY);
        for (; body != PLAT_NO_ID; body = shove->objects[body].next)
            shift_object(shove->world, body, direction, 1);
    }
}

static void mark_pushed(shove_state *shove, plat_id pusher, const plat_rect *from)
{
    plat_id id = in_the_way(shove, &shove->objects[pusher], from);
    for (; id != PLAT_NO_ID; id = shove->objects[id].next) {
        plat_object *object = &shove->objects[id];
        if (id == pusher) /* As long as its ring. */
            continue;
        stack_object(shove, id);
        object->marks |= MARK_PUSHED;
        if (object->crusher == PLAT_NO_ID) {
            object->marks |= MARK_CLAIMED;
            object->crusher = pusher;
            object->squeezed = shove->direction;
        }
    }
}

/* Anything that stands on a solid follows it down. Sideways, only its carrier takes it along. */
static void list_riders(shove_state *shove, plat_id solid, const plat_rect *from)
{
    plat_id id = plat_world_against(shove->world, from, PLAT_UP, PLAT_KINDS_MOVABLE);
    for (; id != PLAT_NO_ID; id = shove->objects[id].next) {
        plat_object *rider = &shove->objects[id];
        if (rider->body.vy < 0 || (rider->marks & MARK_WAITING) ||
            (shove->direction != PLAT_DOWN && rider->carrier != solid))
            continue;
        rider->marks |= MARK_WAITING | MARK_CARRIED;
        rider->waiting = shove->riders;
        shove->riders = id;
    }
}

/* A crate that is pushed over a hole must get the time to drop in. */
static bool is_left_to_fall(const shove_state *shove, const plat_object *crate)
{
    return shove->by_hand && !(crate->marks & MARK_CARRIED) && crate->body.gravity &&
           !plat_body_probe(&crate->body, shove->world->map, PLAT_DOWN, NULL);
}

static void move_solid(shove_state *shove, plat_id id)
{
    plat_rect from;
    from = shove->objects[id].body.box;
    if (is_left_to_fall(shove, &shove->objects[id]) || !move_object(shove, id))
        return;
    if (shove->objects[id].marks & MARK_HINDERED)
        mark_pushed(shove, id, &from);
    if (shove->direction != PLAT_UP)
        list_riders(shove, id, &from);
    if (PLAT_WITH_SHAPES && (shove->direction & PLAT_HORIZONTAL))
        push_for_slope(shove, id, from.y);
}

static void move_stacked_solids(shove_state *shove)
{
    while (shove->stack != PLAT_NO_ID) {
        plat_id id = shove->stack;
        plat_object *object = &shove->objects[id];
        if (!(object->marks & MARK_OPENED)) {
            object->marks |= MARK_OPENED;
            plat_id ahead = in_the_way(shove, object, &object->body.box);
            if (ahead != PLAT_NO_ID)
                object->marks |= MARK_HINDERED;
            for (; ahead != PLAT_NO_ID; ahead = shove->objects[ahead].next)
                stack_object(shove, ahead);
            continue;
        }
        shove->stack = object->stacked;
        object->stacked = shove->done;
        shove->done = id;
        if (object->kind != PLAT_OBJECT_BODY)
            move_solid(shove, id);
    }
}

/* Also clears the marks, and returns whether `root` moved. */
static bool move_bodies(const shove_state *shove, plat_id root)
{
    bool root_moved = false;
    for (plat_id id = shove->done; id != PLAT_NO_ID; id = shove->objects[id].stacked) {
        plat_object *object = &shove->objects[id];
        bool driven = id == root || (object->marks & (MARK_PUSHED | MARK_CARRIED));
        if (object->kind == PLAT_OBJECT_BODY && driven && move_object(shove, id) &&
            (object->marks & MARK_CLAIMED)) {
            object->crusher = PLAT_NO_ID;
            object->squeezed = 0;
        }
        if (object->squeezed)
            shove->world->squeezing = true;
        if (id == root)
            root_moved = object->marks & MARK_MOVED;
        object->marks = 0;
    }
    return root_moved;
}

bool plat_world_shove(plat_world *world, plat_id id, uint8_t direction)
{
    shove_state shove;
    shove.world = world;
    shove.objects = world->objects;
    shove.direction = direction;
    shove.by_hand = shove.objects[id].kind == PLAT_OBJECT_BODY && !shove.objects[id].squeezed;
    shove.stack = shove.done = shove.riders = PLAT_NO_ID;
    stack_object(&shove, id);
    move_stacked_solids(&shove);
    while (shove.riders != PLAT_NO_ID) {
        plat_id rider = shove.riders;
        shove.riders = shove.objects[rider].waiting;
        stack_object(&shove, rider);
        move_stacked_solids(&shove);
    }
    return move_bodies(&shove, id);
}
