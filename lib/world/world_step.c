/* One frame of a world: the platforms move, then bodies push crates, and then the crates step. */
#include "body/step.h"
#include "tilemap/query.h"
#include "world/neighbours.h"
#include "world/path.h"
#include "world/shove.h"

/* The platforms, crates and pushers, each in order of id, so that the passes of a step skip the
 * rest. They are linked by `listed`. */
typedef struct step_lists {
    plat_id platforms, crates, pushers;
    plat_id assigned; /* Linked by `next`: those that the game has moved, and those that hold. */
    uint8_t laps;
    bool disturbed;
} step_lists;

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
    else if (object->kind == PLAT_OBJECT_CRATE) /* It may have had its step already. */
        object->body.contacts |= PLAT_CONTACT_CRUSHED;
    object->squeezed = 0;
    /* A second solid may have run into it too, so it is not settled. */
    plat_body_changed(&object->body);
}

static void release_all(plat_world *world)
{
    if (!(world->flags & PLAT_WORLD_SQUEEZING))
        return;
    /* Crates go first, for they may squeeze bodies as they go. */
    for (plat_id id = 0; id < world->count; id++)
        if (world->objects[id].squeezed && world->objects[id].kind == PLAT_OBJECT_CRATE)
            release(world, id);
    for (plat_id id = 0; id < world->count; id++)
        if (world->objects[id].squeezed && world->objects[id].kind == PLAT_OBJECT_BODY)
            release(world, id);
    world->flags &= (uint8_t)~PLAT_WORLD_SQUEEZING;
}

static void move_platforms(plat_world *world, plat_id first, bool horizontal)
{
    for (plat_id id = first; id != PLAT_NO_ID; id = world->objects[id].listed) {
        plat_body *body = &world->objects[id].body;
        plat_coord pixels = horizontal ? plat_advance(&body->sub_x, body->vx)
                                       : plat_advance(&body->sub_y, body->vy);
        if (pixels)
            plat_shove(world, id, pixels, horizontal);
    }
    release_all(world);
}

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
PLAT_HOT void push_crates(plat_world *world, plat_id id)
{
    const plat_body *pusher = &world->objects[id].body;
    if (pusher->contacts & PLAT_HORIZONTAL &&
        (pusher->contacts & PLAT_CONTACT_GROUND || PLAT_NEVER_FALLS(pusher)))
        push_along(world, id, true);
    if (PLAT_NEVER_FALLS(pusher))
        push_along(world, id, false);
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
    if (PLAT_WITH_GUARDS && !body->vx && !body->zone.contacts && !(crate->flags & PLAT_HAS_CARRIER))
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

/* A platform turns just before it moves, so that its speed is always that of its last move. */
static void set_platform_speed(plat_object *platform)
{
    if (platform->path) {
        plat_path_advance(platform);
    } else if (platform->patrol_frames) {
        if (platform->patrol_clock >= platform->patrol_frames) {
            platform->patrol_clock = 0;
            platform->body.vx = (plat_speed)-platform->body.vx;
            platform->body.vy = (plat_speed)-platform->body.vy;
        }
        platform->patrol_clock++;
    }
}

/* Whether the game has assigned to an object's box or kind since the world last saw it. */
PLAT_HOT bool was_moved_or_changed(plat_object *object, uint8_t kind)
{
    const plat_rect *box = &object->body.box;
    if (!PLAT_SELDOM(object->seen_kind != kind || !PLAT_SAME_RECT(&object->seen, box)))
        return false;
    object->seen_kind = kind;
    object->seen = *box;
    return true;
}

/* The same for all that makes a solid what it is. Which edges wrap is part of that, in `laps`. */
PLAT_HOT bool was_assigned_to(plat_object *solid, uint8_t laps)
{
    if (!PLAT_SELDOM(
            was_moved_or_changed(solid, (uint8_t)(solid->kind | solid->one_way << 7 | laps)) ||
            solid->seen_layers != solid->layers || !plat_zone_fits(&solid->body)))
        return !PLAT_WITH_GUARDS;
    solid->seen_layers = solid->layers;
    PLAT_FORGET_ZONE(&solid->body);
    plat_zone_note_body(&solid->body);
    return true;
}

PLAT_HOT void prepend(plat_id *list, plat_object *object, plat_id id)
{
    object->listed = *list;
    *list = id;
}

/* Starts the frame of an object that is a body or a solid. */
PLAT_HOT void begin_object(plat_world *world, step_lists *lists, plat_object *object, plat_id id)
{
    object->crusher = PLAT_NO_ID;
    bool is_unsettled = object->holding != PLAT_NO_ID;
    if (object->kind == PLAT_OBJECT_BODY) {
        is_unsettled |= was_moved_or_changed(object, PLAT_OBJECT_BODY);
        if (object->push_speed)
            prepend(&lists->pushers, object, id);
    } else {
        plat_list_solid(world, object);
        if (object->acts_as != PLAT_OBJECT_SENSOR) {
            lists->disturbed |= was_assigned_to(object, lists->laps);
            if (object->kind == PLAT_OBJECT_PLATFORM) {
                set_platform_speed(object);
                prepend(&lists->platforms, object, id);
            } else {
                prepend(&lists->crates, object, id);
            }
        }
    }
    if (PLAT_SELDOM(is_unsettled)) {
        object->next = lists->assigned;
        lists->assigned = id;
    }
}

/* Starts every object's frame, and lists those that the world moves. */
PLAT_HOT void begin_objects(plat_world *world, step_lists *lists, plat_grid *grid)
{
    plat_object *object = world->objects + world->count;
    const plat_node *node = grid ? PLAT_GRID_NODES(grid) + world->count : NULL;
    const plat_record *record = grid ? PLAT_GRID_RECORDS(grid) + world->count : NULL;
    for (plat_id id = world->count; id--;) {
        object--;
        plat_follow_kind(object);
        if (grid) {
            node--;
            record--;
            if (PLAT_SELDOM(!plat_is_at_node(object, node) || !plat_is_as_recorded(object, record)))
                world->grid_calls->note(world, id);
        }
        object->moved_x = object->moved_y = 0;
        object->flags = object->marks = object->squeezed = 0;
        if (object->kind & ~PLAT_OBJECT_SENSOR)
            begin_object(world, lists, object, id);
        else
            object->seen_kind = 0;
    }
}

static PLAT_NOINLINE void begin_frame(plat_world *world, step_lists *result)
{
    step_lists lists;
    lists.platforms = lists.crates = lists.pushers = lists.assigned = PLAT_NO_ID;
    lists.laps = (uint8_t)((PLAT_LAP_X(world->map) ? 32 : 0) | (PLAT_LAP_Y(world->map) ? 64 : 0));
    lists.disturbed = world->flags & PLAT_WORLD_DISTURBED;
    world->first_solid = NULL;
    /* So that each case gets a loop of its own. */
    if (PLAT_WIDE_CPU && !world->grid)
        begin_objects(world, &lists, NULL);
    else
        begin_objects(world, &lists, world->grid);
    *result = lists;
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

void plat_world_step(plat_world *world)
{
    PLAT_ASSERT(world && world->map && world->map->solids == &world->solids &&
                "The map must still have this world");
    plat_object *objects = world->objects;
    step_lists lists;
    if (world->grid && !plat_grid_fits(world))
        world->grid_calls->refresh(world);
    begin_frame(world, &lists);
    world->flags = PLAT_WORLD_STEPPING;
    bool reburied = false;
    for (plat_id id = lists.crates; id != PLAT_NO_ID; id = objects[id].listed)
        if (lists.disturbed || reburied || objects[id].acts_as)
            reburied |= check_burial(world, id);
    lists.disturbed |= reburied;
    for (plat_object *solid = world->first_solid; PLAT_WITH_VISITORS && lists.disturbed && solid;
         solid = solid->next_solid)
        solid->leeway = 0;
    for (plat_id id = lists.assigned; id != PLAT_NO_ID; id = objects[id].next)
        plat_object_moved(world, id, objects[id].body.box.x, objects[id].body.box.y);

    /* All go sideways first, since one that rose first would lift a rider off its carrier. */
    move_platforms(world, lists.platforms, true);
    move_platforms(world, lists.platforms, false);
    for (plat_id id = lists.pushers; lists.crates != PLAT_NO_ID && id != PLAT_NO_ID;
         id = objects[id].listed)
        push_crates(world, id);
    /* Assertions are made in a step, so with them no crate sleeps. */
    for (plat_id id = lists.crates; id != PLAT_NO_ID; id = objects[id].listed)
        if (!PLAT_WITH_GUARDS || PLAT_WITH_ASSERTS || lists.disturbed ||
            !is_settled(world, &objects[id]))
            step_crate(world, id);
    release_all(world);
    /* Either may leave a crate inside another, which the next frame must bury. */
    world->flags = report_entered(world, lists.crates) || reburied ? PLAT_WORLD_DISTURBED : 0;
}
