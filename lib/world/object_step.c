/* A body's step in a map that has a world. Zones know only terrain, so the kernel may take the step
 * only if no solid could change it. */
#include "world/object_step.h"
#include "body/rules.h"
#include "body/step.h"
#include "world/riders.h"

/* Finds all that a step by the kernel could touch. A slope takes the body up or down as it goes. */
PLAT_HOT void find_reach(const plat_body *body, plat_rect *reach)
{
    const int dx = (body->vx +
                    body->zone.conveyor * (body->contacts & PLAT_CONTACT_GROUND ? 1 : 0)) >>
                   8,
              dy = body->vy >> 8;
    int left = PLAT_MIN(dx, 0) - 1, right = PLAT_MAX(dx, -1) + 2, up = PLAT_MIN(dy, 0) - 1,
        down = PLAT_MAX(dy, -1) + 2;
    if (PLAT_WITH_SHAPES && PLAT_SELDOM(body->zone.gradient)) {
        down = (right - left) * (PLAT_ABS(body->zone.gradient) / 256 + 1);
        up = -down;
    }
    reach->x = (plat_coord)(body->box.x + left);
    reach->y = (plat_coord)(body->box.y + up);
    reach->width = (plat_coord)(body->box.width + right - left);
    reach->height = (plat_coord)(body->box.height + down - up);
}

static PLAT_NOINLINE bool try_glide(plat_body *body)
{
    return plat_try_glide(body);
}

/* A body that stays on top of the only solid near it walks as if its zone had that for a floor. */
static bool glide_on_solid(plat_body *body, const plat_rect *solid, const plat_rect *reach)
{
    plat_zone *zone = &body->zone;
    if (body->box.y + body->box.height != solid->y || body->vy < 0 || zone->gradient ||
        reach->x + body->box.width <= solid->x - 1 ||
        reach->x + reach->width - body->box.width > solid->x + solid->width)
        return false;
    if (zone->contacts)
        return try_glide(body);
    zone->contacts = PLAT_CONTACT_GROUND;
    zone->airborne = 0;
    bool glided = try_glide(body);
    zone->contacts = 0;
    zone->airborne = -1;
    return glided;
}

/* Takes a step by the kernel, if no solid could change it. */
PLAT_HOT bool glide_among_solids(const plat_world *world, plat_body *body, plat_id id, plat_id near)
{
    plat_rect reach;
    if (!PLAT_HAS_ZONE(body) || !plat_is_slow(body))
        return false;
    find_reach(body, &reach);
    if (near == PLAT_SEVERAL)
        near = plat_solid_near(world, &reach, id);
    if (near == PLAT_SEVERAL)
        return !plat_find_solid(&world->solids, &reach, 0, body) && try_glide(body);
    if (near == PLAT_NO_ID || near >= world->count)
        return try_glide(body);
    const plat_object *solid = &world->objects[near];
    if (plat_boxes_meet(&reach, &solid->body.box, world->map) &&
        PLAT_ROLE_OF(solid) & PLAT_ROLES_SOLID &&
        !plat_passes(world->map, solid->layers, body->passes))
        return glide_on_solid(body, &solid->body.box, &reach);
    return try_glide(body);
}

/* Only what the world pushes can be crushed. A fast solid can pass right through a pinned object in
 * one frame, so the object remembers its crusher until the next world step. */
static PLAT_NOINLINE void step_by_rules(const plat_world *world, plat_body *body,
                                        const plat_map *map, plat_id id)
{
    const plat_object *object = (const plat_object *)body;
    if (PLAT_WITH_GUARDS && !PLAT_HAS_ZONE(body))
        plat_saturate_box(&body->box);
    bool crushed = id != PLAT_NO_ID && PLAT_ROLE_OF(object) & PLAT_ROLES_MOVABLE &&
                   (object->crusher != PLAT_NO_ID ||
                    plat_find_solid(&world->solids, &body->box, PLAT_SOLID, body));
    plat_step_in_full(body, map);
    if (crushed)
        body->contacts |= PLAT_CONTACT_CRUSHED;
}

/* `near` is the only solid that could matter, or PLAT_SEVERAL if that is not known, or PLAT_NO_ID
 * if there is none and the kernel has already declined. */
static PLAT_NOINLINE void step_with_care(plat_world *world, plat_body *body, const plat_map *map,
                                         plat_id near)
{
    plat_object *object = (plat_object *)body;
    const plat_id id = plat_id_of(world, body);
    const plat_coord x = body->box.x, y = body->box.y;
    if (near == PLAT_SEVERAL && plat_needs_preparing(body, map))
        plat_prepare_step(body, map);

    /* A crate in the air has bodies to look out for as well. */
    bool is_plain = id == PLAT_NO_ID ||
                    (object->crusher == PLAT_NO_ID &&
                     (!PLAT_IS_CRATE(object) || (body->zone.contacts && !body->zone.gradient)));
    if (near == PLAT_NO_ID && PLAT_HAS_ZONE(body))
        plat_step_in_full(body, map);
    else if (!is_plain || !glide_among_solids(world, body, id, near))
        step_by_rules(world, body, map, id);
    if (id == PLAT_NO_ID)
        return;
    /* In a game that takes no world steps, each step of its own starts a body's frame. */
    if (PLAT_SELDOM(object->flags & PLAT_HAS_STEPPED))
        object->moved_x = object->moved_y = 0;
    object->flags |= PLAT_HAS_STEPPED;
    if (near == PLAT_SEVERAL || body->box.x != x || body->box.y != y)
        plat_object_moved(world, id, x, y);
}

/* Whether an object is neither solid, pinned nor holding anything, and takes its first step of the
 * frame from where it was last seen. */
PLAT_HOT bool is_ordinary(const plat_object *object)
{
    return !(object->flags & (PLAT_IS_LISTED | PLAT_HAS_STEPPED)) &&
           (object->crusher & object->holding) == PLAT_NO_ID && plat_is_where_seen(object);
}

/* A short step, and the leeway of a solid beyond it, stay this near to where the body was. */
enum { SHORT_STEP = 8, SHORT_REACH = SHORT_STEP + PLAT_LEEWAY };

/* Whether a step in the body's zone is short. */
PLAT_HOT bool takes_short_step(const plat_body *body)
{
    enum { FASTEST = SHORT_STEP * 256 };
    return (uint16_t)((body->vx + FASTEST) | (body->vy + FASTEST)) < 2 * FASTEST &&
           !body->zone.conveyor && (uint16_t)(body->zone.gradient + 256) <= 512;
}

/* Whether one cell of a grid's cover answers for all that such a step could reach. */
PLAT_HOT bool fits_one_cell(const plat_rect *box)
{
    return ((box->width - 1) | (box->height - 1)) < PLAT_COVER_REACH - 2 * SHORT_REACH;
}

/* A rider that stands still on the only solid near it has nothing to do. */
static PLAT_NOINLINE void step_near_solid(plat_world *world, plat_object *object,
                                          const plat_map *map, plat_id near)
{
    if (near < world->count && !object->body.zone.contacts &&
        plat_is_at_rest(world, &object->body, near))
        object->flags |= PLAT_HAS_STEPPED;
    else
        step_with_care(world, &object->body, map, near);
}

/* Most steps are by an ordinary object, in its zone and far from any solid. Such a step calls
 * nothing. A body with no zone may be anywhere, and then `near` means nothing. */
PLAT_HOT void step_briskly(plat_world *world, plat_body *body, const plat_map *map, plat_grid *grid,
                           plat_coord lap_x, plat_coord lap_y)
{
    plat_object *object = (plat_object *)body;
    plat_id near = PLAT_SEVERAL;
    if (plat_is_in_world(world, body) && is_ordinary(object) && !plat_needs_preparing(body, map) &&
        takes_short_step(body) && (!grid || fits_one_cell(&body->box))) {
        const plat_rect reach = {(plat_coord)(body->box.x - SHORT_REACH),
                                 (plat_coord)(body->box.y - SHORT_REACH),
                                 (plat_coord)(body->box.width + 2 * SHORT_REACH),
                                 (plat_coord)(body->box.height + 2 * SHORT_REACH)};
        near = grid ? plat_only_covered_solid(grid, &reach, PLAT_NO_ID, lap_x, lap_y)
                    : plat_only_listed_solid(world, &reach, NULL, lap_x, lap_y);
    }
    if (PLAT_SELDOM(near >= 0)) {
        step_near_solid(world, object, map, near);
        return;
    }
    if (PLAT_SELDOM(near != PLAT_NO_ID || !plat_glide(body))) {
        step_with_care(world, body, map, near);
        return;
    }
    plat_zone_note_place(body);
    object->flags |= PLAT_HAS_STEPPED;
    plat_object_slid(world, grid, object);
}

static PLAT_NOINLINE void step_in_laps(plat_world *world, plat_body *body, const plat_map *map)
{
    step_briskly(world, body, map, PLAT_GRID_OF(world), PLAT_LAP_X(world->map),
                 PLAT_LAP_Y(world->map));
}

static PLAT_NOINLINE void step_in_grid(plat_world *world, plat_body *body, const plat_map *map,
                                       plat_grid *grid)
{
    step_briskly(world, body, map, grid, 0, 0);
}

/* Each kind of world gets a copy of the short cut that is compiled for it. An 8-bit CPU has room
 * for none. */
static void step_among_solids(plat_solids *solids, plat_body *body, const plat_map *map)
{
    plat_world *world = (plat_world *)solids;
    if (!PLAT_WIDE_CPU)
        step_with_care(world, body, map, PLAT_SEVERAL);
    else if (PLAT_SELDOM(PLAT_HAS_LAPS(world->map)))
        step_in_laps(world, body, map);
    else if (PLAT_GRID_OF(world))
        step_in_grid(world, body, map, PLAT_GRID_OF(world));
    else
        step_briskly(world, body, map, NULL, 0, 0);
}

void plat_solids_init(plat_solids *solids)
{
    solids->step = step_among_solids;
    solids->find = plat_find_solid;
    if (PLAT_WITH_CRATES)
        solids->pushes = plat_pushes_crate;
    solids->carries = plat_carries;
    solids->moved = plat_body_moved;
}
