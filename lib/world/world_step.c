#include "tilemap/query.h"
#include "world/shove.h"

#define FOR_EACH_OBJECT(world, id, kinds)                \
    for (plat_id(id) = 0; (id) < (world)->count; (id)++) \
        if ((world)->objects[id].kind & (kinds))

typedef struct neighbour_search {
    plat_lookup search;
    plat_id self;
    bool found;
} neighbour_search;

static bool is_neighbour(plat_lookup *search, plat_id id)
{
    neighbour_search *nearby = (neighbour_search *)search;
    nearby->found = id != nearby->self;
    return nearby->found;
}

/* Whether a solid could meet or carry anything by going this far, either way, on each axis. */
static bool has_neighbours(const plat_world *world, plat_id id, const plat_rect *from,
                           plat_coord dx, plat_coord dy)
{
    neighbour_search nearby;
    plat_rect *area = &nearby.search.area;
    plat_lookup_init(&nearby.search, world, from, PLAT_KINDS_MOVABLE, is_neighbour);
    area->x = (plat_coord)(area->x - dx);
    area->y = (plat_coord)(area->y - dy - 1);
    area->width = (plat_coord)(area->width + 2 * dx);
    area->height = (plat_coord)(area->height + 2 * dy + 1);
    nearby.self = id;
    nearby.found = false;
    plat_lookup_run(&nearby.search);
    return nearby.found;
}

static plat_coord magnitude(plat_coord pixels)
{
    return (plat_coord)(pixels < 0 ? -pixels : pixels);
}

/* Returns whether it got all the way. */
static bool shove_by(plat_world *world, plat_id id, plat_coord pixels, bool sideways)
{
    for (plat_coord left = magnitude(pixels); left; left--)
        if (!plat_world_shove(world, id, PLAT_DIRECTION(sideways, pixels < 0)))
            return false;
    return true;
}

/* Each rider is carried sideways by one solid, so that two side by side do not carry it twice. */
static void choose_carriers(const plat_world *world)
{
    plat_object *objects = world->objects;
    FOR_EACH_OBJECT (world, solid, PLAT_KINDS_SOLID) {
        const plat_body *floor = &objects[solid].body;
        if (objects[solid].kind == PLAT_OBJECT_PLATFORM && !floor->vx)
            continue;
        plat_id id = plat_world_against(world, &floor->box, PLAT_UP, PLAT_KINDS_MOVABLE);
        for (; id != PLAT_NO_ID; id = objects[id].next) {
            const plat_body *rider = &objects[id].body;
            if (plat_solid_stopping(world->map, &rider->box, PLAT_DOWN, rider) == floor)
                objects[id].carrier = solid;
        }
    }
}

/* How far an object has to go, signed, to be clear of the solid that has run into it. */
static plat_coord distance_out(const plat_world *world, const plat_object *object)
{
    const plat_rect *box = &object->body.box, *solid = &world->objects[object->crusher].body.box;
    switch (object->squeezed) {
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

/* What pinned an object may since have moved on too, as the roof of a lift does. */
static void release(plat_world *world, plat_id id)
{
    plat_object *object = &world->objects[id];
    plat_coord pixels = distance_out(world, object);
    bool sideways = (object->squeezed & PLAT_HORIZONTAL);
    if (PLAT_DIRECTION(sideways, pixels < 0) != object->squeezed ||
        shove_by(world, id, pixels, sideways) || world->objects[object->crusher].one_way)
        object->crusher = PLAT_NO_ID;
    object->squeezed = 0;
}

static void release_all(plat_world *world)
{
    if (!world->squeezing)
        return;
    /* Crates first, for they may squeeze bodies as they go. */
    FOR_EACH_OBJECT (world, id, PLAT_OBJECT_CRATE)
        if (world->objects[id].squeezed)
            release(world, id);
    FOR_EACH_OBJECT (world, id, PLAT_OBJECT_BODY)
        if (world->objects[id].squeezed)
            release(world, id);
    world->squeezing = false;
}

static void move_platforms(plat_world *world, bool sideways)
{
    FOR_EACH_OBJECT (world, id, PLAT_OBJECT_PLATFORM) {
        plat_body *body = &world->objects[id].body;
        plat_coord pixels =
            sideways ? plat_advance(&body->sub_x, body->vx) : plat_advance(&body->sub_y, body->vy);
        plat_coord distance = magnitude(pixels);
        if (!pixels)
            continue;
        if (has_neighbours(world, id, &body->box, sideways ? distance : 0, sideways ? 0 : distance))
            shove_by(world, id, pixels, sideways);
        else
            plat_world_slide(world, id, PLAT_DIRECTION(sideways, pixels < 0), distance);
    }
}

/* The pusher moves with the crate, so no gap opens while it gets back up to speed. */
static void push_crate(plat_world *world, plat_id id)
{
    const plat_object *pusher = &world->objects[id];
    uint8_t direction = pusher->body.contacts & (PLAT_LEFT | PLAT_RIGHT);
    if (!(pusher->body.contacts & PLAT_CONTACT_GROUND) ||
        (direction != PLAT_LEFT && direction != PLAT_RIGHT))
        return;
    plat_id crate = plat_world_against(world, &pusher->body.box, direction, PLAT_OBJECT_CRATE);
    if (crate == PLAT_NO_ID)
        return;
    plat_speed speed =
        (plat_speed)(direction == PLAT_LEFT ? -pusher->push_speed : pusher->push_speed);
    shove_by(world, id, plat_advance(&world->objects[crate].body.sub_x, speed), true);
}

/* A crate steps like any body. If others are near, it then goes back and shoves its way there. */
static void step_crate(plat_world *world, plat_id id)
{
    plat_body *body = &world->objects[id].body;
    plat_rect from;
    from = body->box;
    plat_body_step(body, world->map);
    plat_coord dx = plat_near_offset(world->map, from.x, body->box.x, true);
    plat_coord dy = plat_near_offset(world->map, from.y, body->box.y, false);
    plat_coord to_y = body->box.y;
    if (body->box.x == from.x && to_y == from.y)
        return;
    plat_coord slope_reach = (plat_coord)PLAT_MIN(magnitude(dx) * body->max_step, 512);
    if ((dx || dy) && has_neighbours(world, id, &from, magnitude(dx),
                                     (plat_coord)(magnitude(dy) + slope_reach))) {
        body->box = from;
        plat_body_changed(body);
        if (body->y_first)
            shove_by(world, id, dy, false);
        shove_by(world, id, dx, true);
        shove_by(world, id, plat_near_offset(world->map, body->box.y, to_y, false), false);
    }
    plat_world_note(world, id);
}

/* It turns just before it moves, so that its speed is always that of its last move. */
static void patrol(plat_object *platform)
{
    if (platform->patrol_clock >= platform->patrol_frames) {
        platform->patrol_clock = 0;
        platform->body.vx = (plat_speed)-platform->body.vx;
        platform->body.vy = (plat_speed)-platform->body.vy;
    }
    platform->patrol_clock++;
}

/* Returns the kinds that the world has. */
static uint8_t begin_step(plat_world *world)
{
    uint8_t kinds = 0;
    plat_world_refresh(world);
    FOR_EACH_OBJECT (world, id, PLAT_KINDS_ALL) {
        plat_object *object = &world->objects[id];
        kinds |= object->kind;
        object->carrier = object->crusher = PLAT_NO_ID;
        object->squeezed = 0;
        if (object->patrol_frames && object->kind == PLAT_OBJECT_PLATFORM)
            patrol(object);
    }
    return kinds;
}

void plat_world_step(plat_world *world)
{
    uint8_t kinds = begin_step(world);
    if (!(kinds & PLAT_KINDS_SOLID))
        return;
    choose_carriers(world);
    /* All go sideways first: one that rose first would lift a rider off its carrier. */
    move_platforms(world, true);
    release_all(world);
    move_platforms(world, false);
    release_all(world);
    if (!(kinds & PLAT_OBJECT_CRATE))
        return;
    FOR_EACH_OBJECT (world, id, PLAT_OBJECT_BODY)
        if (world->objects[id].push_speed)
            push_crate(world, id);
    FOR_EACH_OBJECT (world, id, PLAT_OBJECT_CRATE)
        step_crate(world, id);
    release_all(world);
}
