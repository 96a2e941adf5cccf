/* Where a box on a straight line meets an object: overlaps, their sides, and casts. */
#include "world/overlaps.h"
#include "tilemap/query.h"

/* One axis of a box on its way to a target, counted in steps of a pixel. */
typedef struct approach {
    plat_length steps; /* In the whole line. */
    plat_length enter,
        leave; /* After so many it overlaps the target, and after so many no longer. */
} approach;

/* `gap` is from the box's first pixel to the target's. */
static void aim_at(approach *axis, plat_length delta, plat_length gap, plat_coord size,
                   plat_coord target_size)
{
    axis->steps = PLAT_ABS(delta);
    axis->enter = (delta < 0 ? -gap - target_size : gap - size) + 1;
    axis->leave = axis->enter + size + target_size - 1;
}

/* A line takes each step when it passes the middle of that step, and on a tie goes sideways first,
 * as a cast does. Returns how many steps of `other` come before the one that takes `axis` into the
 * target, or -1 if that step does not bring the two together. */
static plat_length steps_before_entry(const approach *axis, const approach *other, bool horizontal)
{
    if (axis->enter < 1 || axis->enter > axis->steps)
        return -1;
    plat_product time = (2 * (plat_product)axis->enter - 1) * (plat_product)other->steps;
    plat_length steps = (plat_length)((time + (plat_product)axis->steps - horizontal) /
                                      (2 * (plat_product)axis->steps));
    return steps >= other->enter && steps < other->leave ? steps : -1;
}

/* Returns the direction in which a box on a line first enters a target that it does not start in,
 * or 0. `steps` gets how many it takes along x and y before that. */
static uint8_t find_entry(const approach *x, const approach *y, const plat_point *delta,
                          plat_length *steps)
{
    steps[0] = x->enter - 1;
    steps[1] = steps_before_entry(x, y, true);
    if (steps[1] >= 0)
        return PLAT_DIRECTION(true, delta->x < 0);
    steps[0] = steps_before_entry(y, x, false);
    steps[1] = y->enter - 1;
    return steps[0] >= 0 ? PLAT_DIRECTION(false, delta->y < 0) : 0;
}

/* From the start of one span to the start of another, by the way round on which their middles are
 * nearest. */
static plat_length gap_between(plat_coord from, plat_coord from_size, plat_coord to,
                               plat_coord to_size, plat_coord lap)
{
    if (!lap)
        return (plat_length)to - from;
    plat_length gap = plat_distance_on(from, to, lap);
    return 2 * gap + to_size - from_size > lap    ? gap - lap
           : 2 * gap + to_size - from_size < -lap ? gap + lap
                                                  : gap;
}

bool plat_objects_meet(const plat_map *map, const plat_object *a, const plat_object *b,
                       uint8_t *side)
{
    const plat_rect *box = &a->body.box, *target = &b->body.box;
    const bool now = plat_boxes_meet(box, target, map);
    /* An object that the game has put somewhere since it last moved has not come from anywhere. */
    const bool a_moved = plat_is_where_seen(a), b_moved = plat_is_where_seen(b);
    *side = 0;
    if (!now && !(a_moved && plat_is_fast(a)) && !(b_moved && plat_is_fast(b)))
        return false;
    /* Seen from `b`, `a` has come along a straight line. */
    plat_point delta = {(plat_coord)((a_moved ? a->moved_x : 0) - (b_moved ? b->moved_x : 0)),
                        (plat_coord)((a_moved ? a->moved_y : 0) - (b_moved ? b->moved_y : 0))};
    approach x, y;
    plat_length steps[2];
    aim_at(&x, delta.x,
           gap_between(box->x, box->width, target->x, target->width, PLAT_LAP_X(map)) + delta.x,
           box->width, target->width);
    aim_at(&y, delta.y,
           gap_between(box->y, box->height, target->y, target->height, PLAT_LAP_Y(map)) + delta.y,
           box->height, target->height);
    *side = find_entry(&x, &y, &delta, steps);
    return now || *side;
}

static uint8_t opposite_side(uint8_t side)
{
    return (uint8_t)(side & PLAT_BACKWARD ? side << 1 : side >> 1);
}

uint8_t plat_pair_side(const plat_pair *pair, plat_id id)
{
    if (id == pair->first)
        return pair->side;
    return id == pair->second ? opposite_side(pair->side) : 0;
}

bool plat_world_overlaps(const plat_world *world, plat_id a, plat_id b)
{
    if (a == b || a < 0 || b < 0 || a >= world->count || b >= world->count)
        return false;
    const plat_object *first = &world->objects[PLAT_MIN(a, b)],
                      *second = &world->objects[PLAT_MAX(a, b)];
    uint8_t side;
    return first->kind && second->kind && PLAT_LAYERS_MEET(first, second) &&
           plat_objects_meet(world->map, first, second, &side);
}

typedef struct target_search {
    plat_lookup lookup;
    const plat_rect *box;
    const plat_point *delta;
    plat_length nearest; /* The steps to the hit so far, along both axes together. */
    plat_id target;      /* Its object, unless that hit is on terrain or a solid. */
    plat_hit hit;
} target_search;

/* The gap to the first copy of a target, round the map, that a box has not left behind. */
static plat_length gap_ahead(plat_coord from, plat_coord size, plat_coord to, plat_coord to_size,
                             plat_coord delta, plat_coord lap)
{
    if (!lap)
        return (plat_length)to - from;
    if (delta < 0)
        return size - 1 - (plat_length)plat_distance_on(to, (plat_coord)(from + size - 1), lap);
    return (plat_length)plat_distance_on(from, (plat_coord)(to + to_size - 1), lap) - (to_size - 1);
}

static void try_target(target_search *search, plat_id id, const approach *x, const approach *y)
{
    plat_length steps[2];
    uint8_t direction = find_entry(x, y, search->delta, steps);
    if (!direction || steps[0] + steps[1] > search->nearest ||
        (steps[0] + steps[1] == search->nearest && id > search->target))
        return;
    plat_hit *hit = &search->hit;
    search->nearest = steps[0] + steps[1];
    search->target = id;
    hit->x = (plat_coord)(search->box->x + (search->delta->x < 0 ? -steps[0] : steps[0]));
    hit->y = (plat_coord)(search->box->y + (search->delta->y < 0 ? -steps[1] : steps[1]));
    hit->direction = direction;
    hit->column = hit->row = 0;
    hit->tile = 0;
    hit->body = &search->lookup.world->objects[id].body;
    plat_face_normal(direction, &hit->normal);
}

/* In a map that wraps, the line may meet the target now or a lap later, along each axis. */
static bool consider_target(plat_lookup *lookup, plat_id id)
{
    target_search *search = (target_search *)lookup;
    const plat_map *map = lookup->world->map;
    const plat_rect *box = search->box, *target = &lookup->world->objects[id].body.box;
    const plat_coord lap_x = PLAT_LAP_X(map), lap_y = PLAT_LAP_Y(map);
    if (plat_boxes_meet(box, target, map))
        return false;
    approach x, y;
    aim_at(&x, search->delta->x,
           gap_ahead(box->x, box->width, target->x, target->width, search->delta->x, lap_x),
           box->width, target->width);
    for (uint8_t laps_x = 0; laps_x <= (lap_x != 0); laps_x++, x.enter += lap_x, x.leave += lap_x) {
        aim_at(&y, search->delta->y,
               gap_ahead(box->y, box->height, target->y, target->height, search->delta->y, lap_y),
               box->height, target->height);
        for (uint8_t laps_y = 0; laps_y <= (lap_y != 0);
             laps_y++, y.enter += lap_y, y.leave += lap_y)
            try_target(search, id, &x, &y);
    }
    return false;
}

bool plat_world_cast_box(const plat_world *world, const plat_rect *box, const plat_point *delta,
                         const plat_filter *filter, plat_hit *hit)
{
    PLAT_ASSERT(world && box && delta && filter);
    plat_body caster; /* All that a cast reads of it is what it passes, and which way is down. */
    caster.passes = filter->passes;
    caster.gravity_direction = PLAT_GRAVITY_DOWN;
    target_search search;
    const bool stopped = plat_cast_for(world->map, box, delta, &caster, &search.hit);
    const plat_length dx = stopped ? (plat_length)search.hit.x - box->x : delta->x,
                      dy = stopped ? (plat_length)search.hit.y - box->y : delta->y;
    search.box = box;
    search.delta = delta;
    search.nearest = PLAT_ABS(dx) + PLAT_ABS(dy);
    search.target = PLAT_NO_ID;
    if (filter->mask && box->width > 0 && box->height > 0) {
        plat_lookup_init(&search.lookup, world, box, PLAT_ROLES_ALL, consider_target);
        search.lookup.mask = filter->mask;
        plat_rect *area = &search.lookup.area;
        plat_inflate_span(&area->x, &area->width, (int32_t)PLAT_MIN(PLAT_MAX(-dx, 0), INT32_MAX),
                          (int32_t)PLAT_MAX(dx, 0));
        plat_inflate_span(&area->y, &area->height, (int32_t)PLAT_MIN(PLAT_MAX(-dy, 0), INT32_MAX),
                          (int32_t)PLAT_MAX(dy, 0));
        plat_lookup_run(&search.lookup);
    }
    if (!stopped && search.target == PLAT_NO_ID)
        return false;
    if (hit)
        *hit = search.hit;
    return true;
}

bool plat_world_cast_ray(const plat_world *world, const plat_point *from, const plat_point *delta,
                         const plat_filter *filter, plat_hit *hit)
{
    plat_rect pixel = {from->x, from->y, 1, 1};
    return plat_world_cast_box(world, &pixel, delta, filter, hit);
}
