/* A body's step in a map that has a world. Zones know only terrain, so the kernel may take the step
 * only if no solid could change it. */
#include "world/object_step.h"
#include "body/rules.h"
#include "body/step.h"
#include "world/grid.h"
#include "world/solids.h"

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
PLAT_HOT bool glide_among_solids(const plat_world *world, plat_body *body, plat_id id)
{
    plat_rect reach;
    if (!PLAT_HAS_ZONE(body) || !plat_is_slow(body))
        return false;
    find_reach(body, &reach);
    plat_id near = plat_solid_near(world, &reach, id);
    if (near != PLAT_NO_ID) {
        if (near == PLAT_SEVERAL)
            return !plat_find_solid(&world->solids, &reach, 0, body) && try_glide(body);
        const plat_object *solid = &world->objects[near];
        if (plat_boxes_meet(&reach, &solid->body.box, world->map) &&
            PLAT_ROLE_OF(solid) & PLAT_ROLES_SOLID &&
            !plat_passes(world->map, solid->layers, body->passes))
            return glide_on_solid(body, &solid->body.box, &reach);
    }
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

static PLAT_NOINLINE void step_with_care(plat_solids *solids, plat_body *body, const plat_map *map)
{
    plat_world *world = (plat_world *)solids;
    plat_object *object = (plat_object *)body;
    const plat_id id = plat_id_of(world, body);
    const plat_coord x = body->box.x, y = body->box.y;
    if (PLAT_SELDOM(plat_needs_preparing(body, map)))
        plat_prepare_step(body, map);

    /* A crate in the air has bodies to look out for as well. */
    bool is_plain =
        id == PLAT_NO_ID ||
        (object->crusher == PLAT_NO_ID &&
         (object->kind != PLAT_OBJECT_CRATE || (body->zone.contacts && !body->zone.gradient)));
    if (!is_plain || !glide_among_solids(world, body, id))
        step_by_rules(world, body, map, id);
    if (id == PLAT_NO_ID)
        return;
    /* In a game that takes no world steps, each step of its own starts a body's frame. */
    if (PLAT_SELDOM(object->flags & PLAT_HAS_STEPPED))
        object->moved_x = object->moved_y = 0;
    object->flags |= PLAT_HAS_STEPPED;
    plat_object_moved(world, id, x, y);
    if (PLAT_ROLE_OF(object) == PLAT_OBJECT_CRATE && (body->box.x != x || body->box.y != y))
        plat_wake_crates_around(world, id);
}

#if PLAT_WIDE_CPU

/* Whether a few reads show that no solid is in an area. */
PLAT_HOT bool is_plainly_clear(const plat_world *world, const plat_rect *area)
{
    plat_grid *grid = world->grid;
    if (!grid) {
        if (PLAT_SELDOM(PLAT_HAS_LAPS(world->map))) {
            plat_rect copy; /* So that the caller's can stay in registers. */
            copy = *area;
            return plat_solid_near_in_list(world, &copy, PLAT_NO_ID) == PLAT_NO_ID;
        }
        for (const plat_object *solid = world->first_solid; solid; solid = solid->next_solid)
            if (plat_boxes_touch(area, &solid->body.box))
                return false;
        return true;
    }
    const plat_ucoord x = plat_grid_place(area->x, 0), y = plat_grid_place(area->y, 0);
    if (PLAT_SELDOM(area->width > PLAT_COVER_REACH || area->height > PLAT_COVER_REACH ||
                    !plat_grid_covers(grid, area)))
        return false;
    const plat_cover *cover = plat_cover_of(grid, x >> PLAT_COVER_SHIFT, y >> PLAT_COVER_SHIFT);
    if (cover->solids != 1)
        return !cover->solids;
    plat_window solid;
    plat_find_noted_box(grid, (plat_id)cover->ids, &solid);
    return (!plat_spans_touch(x, (plat_ucoord)area->width, solid.x, solid.width) ||
            !plat_spans_touch(y, (plat_ucoord)area->height, solid.y, solid.height)) &&
           plat_is_off_seams(grid, &solid);
}

/* Whether an object is neither solid, pinned nor holding anything, and takes its first step of the
 * frame from where it was last seen. */
PLAT_HOT bool is_ordinary(const plat_object *object)
{
    return !(object->kind & PLAT_ROLES_SOLID) && !(object->flags & PLAT_HAS_STEPPED) &&
           (object->crusher & object->holding) == PLAT_NO_ID &&
           object->seen.x == object->body.box.x && object->seen.y == object->body.box.y;
}

/* Whether a step in the zone takes a body, and the pixel that it feels for, no further than
 * SHORT_REACH. */
enum { SHORT_REACH = 10 };
PLAT_HOT bool has_short_reach(const plat_body *body)
{
    enum { FASTEST = 8 * 256 };
    return (uint16_t)((body->vx + FASTEST) | (body->vy + FASTEST)) < 2 * FASTEST &&
           !body->zone.conveyor && (uint16_t)(body->zone.gradient + 256) <= 512;
}

/* Most steps are by an ordinary object, in its zone and far from any solid. */
static void step_among_solids(plat_solids *solids, plat_body *body, const plat_map *map)
{
    plat_world *world = (plat_world *)solids;
    plat_object *object = (plat_object *)body;
    const uintptr_t offset = (uintptr_t)body - (uintptr_t)world->objects;
    if (PLAT_SELDOM(offset >= (size_t)world->count * sizeof *object || !is_ordinary(object) ||
                    plat_needs_preparing(body, map) || !has_short_reach(body))) {
        step_with_care(solids, body, map);
        return;
    }
    const plat_rect reach = {(plat_coord)(body->box.x - SHORT_REACH),
                             (plat_coord)(body->box.y - SHORT_REACH),
                             (plat_coord)(body->box.width + 2 * SHORT_REACH),
                             (plat_coord)(body->box.height + 2 * SHORT_REACH)};
    if (PLAT_SELDOM(!is_plainly_clear(world, &reach) || !plat_glide(body))) {
        step_with_care(solids, body, map);
        return;
    }
    plat_zone_note_place(body);
    object->flags |= PLAT_HAS_STEPPED;
    object->moved_x = (int16_t)(object->moved_x + body->box.x - object->seen.x);
    object->moved_y = (int16_t)(object->moved_y + body->box.y - object->seen.y);
    object->seen.x = body->box.x;
    object->seen.y = body->box.y;
    if (!world->grid)
        return;
    const plat_id id = (plat_id)(offset / sizeof *object);
    plat_node *node = &PLAT_GRID_NODES(world->grid)[id];
    const plat_ucoord x = plat_grid_place(body->box.x, 0), y = plat_grid_place(body->box.y, 0);
    if (PLAT_SELDOM(((x ^ node->x) | (y ^ node->y)) >> PLAT_SMALLEST_CELL_SHIFT)) {
        world->grid_calls->note(world, id);
    } else {
        node->x = x;
        node->y = y;
    }
}

#else
#define step_among_solids step_with_care /* A small CPU has no room for the short cut. */
#endif

void plat_solids_init(plat_solids *solids)
{
    solids->step = step_among_solids;
    solids->find = plat_find_solid;
    solids->pushes = plat_pushes_crate;
    solids->moved = plat_body_moved;
}
