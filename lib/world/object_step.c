/* A body's step in a map that has a world. Zones know only terrain, so the kernel may take the step
 * only if no solid could change it. */
#include "world/object_step.h"
#include "body/rules.h"
#include "body/step.h"
#include "world/riders.h"

/* Extends a span by the most that a slow speed can move it, and by a pixel at each end. Returns how
 * much longer it is. */
PLAT_HOT plat_small extend_span(plat_coord *start, plat_coord *length, int speed)
{
    const plat_pixels pixels = (plat_pixels)(speed >> 8);
    const plat_small more = (plat_small)(pixels < 0 ? 2 - pixels : 3 + pixels);
    plat_coord_add(start, (plat_pixels)(pixels < 0 ? pixels - 1 : -1));
    plat_coord_add(length, (plat_pixels)more);
    return more;
}

/* Finds all that a step by the kernel could touch. A slope takes the body up or down as it goes. */
PLAT_HOT void find_reach(const plat_body *body, plat_rect *reach)
{
    const bool is_conveyed = PLAT_KERNEL_CONVEYS && body->contacts & PLAT_CONTACT_GROUND;
    *reach = body->box;
    const plat_small across =
        extend_span(&reach->x, &reach->width, body->vx + (is_conveyed ? body->zone.conveyor : 0));
    if (PLAT_WITH_SHAPES && PLAT_SELDOM(body->zone.gradient)) {
        const int climb = across * ((PLAT_ABS(body->zone.gradient) >> 8) + 1);
        reach->y = (plat_coord)(reach->y - climb);
        reach->height = (plat_coord)(reach->height + 2 * climb);
    } else {
        extend_span(&reach->y, &reach->height, body->vy);
    }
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
           (PLAT_WITH_CRATES ? object->crusher & object->holding : object->crusher) == PLAT_NO_ID &&
           plat_is_where_seen(object);
}

/* A short step, and the leeway of a solid beyond it, stay this near to where the body was. */
enum { SHORT_STEP = 8, SHORT_REACH = SHORT_STEP + (PLAT_WITH_VISITORS ? PLAT_LEEWAY : 2) };

/* Whether a step in the body's zone is short. */
PLAT_HOT bool takes_short_step(const plat_body *body)
{
    enum { FASTEST = SHORT_STEP * 256 };
    return (uint16_t)((body->vx + FASTEST) | (body->vy + FASTEST)) < 2 * FASTEST &&
           !(PLAT_KERNEL_CONVEYS && body->zone.conveyor) &&
           (!PLAT_WITH_SHAPES || (uint16_t)(body->zone.gradient + 256) <= 512);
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

/* Most steps are by an ordinary object, or a body that is no object, in its zone and far from any
 * solid. Such a step calls nothing. A body with no zone may be anywhere, and then `near` means
 * nothing. */
PLAT_INLINE void step_briskly(plat_world *world, plat_body *body, const plat_map *map,
                              plat_grid *grid, plat_coord lap_x, plat_coord lap_y)
{
    plat_object *object = (plat_object *)body;
    const bool is_object = plat_is_in_world(world, body);
    plat_id near = PLAT_SEVERAL;
    if ((PLAT_SELDOM(!is_object) || is_ordinary(object)) && !plat_needs_preparing(body, map) &&
        takes_short_step(body) && (!grid || fits_one_cell(&body->box))) {
        plat_rect reach;
        reach.x = (plat_coord)(body->box.x - SHORT_REACH);
        reach.y = (plat_coord)(body->box.y - SHORT_REACH);
        reach.width = (plat_coord)(body->box.width + 2 * SHORT_REACH);
        reach.height = (plat_coord)(body->box.height + 2 * SHORT_REACH);
        if (grid)
            near = plat_only_covered_solid(grid, &reach, PLAT_NO_ID, lap_x, lap_y);
        else
            near = plat_only_listed_solid(world, &reach, NULL, lap_x, lap_y);
    }
    if (PLAT_SELDOM(near >= 0) && is_object) {
        step_near_solid(world, object, map, near);
        return;
    }
    if (PLAT_SELDOM(near != PLAT_NO_ID || !plat_glide(body))) {
        step_with_care(world, body, map, near);
        return;
    }
    plat_zone_note_place(body);
    if (PLAT_SELDOM(!is_object))
        return;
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
 * for one. */
static void step_among_solids(plat_solids *solids, plat_body *body, const plat_map *map)
{
    plat_world *world = (plat_world *)solids;
    if (PLAT_WIDE_CPU ? PLAT_SELDOM(PLAT_HAS_LAPS(world->map)) : PLAT_WITH_WRAP)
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
