/* A cast slides a box along a line. It takes each step of one pixel when the line passes the middle
 * of that step, and on a tie it goes sideways first.
 *
 * To cross open air quickly, it clears the pixels ahead a strip at a time, on whichever axis runs
 * out of cleared pixels first. It works out where the box then is only when a strip is not all air.
 */
#include "tilemap/query.h"

#include <platcore/body.h>

typedef struct plat_cast_axis {
    int32_t length; /* Of the whole line. */
    int32_t left;   /* Steps to go: fewer than the line has, if the coordinates end first. */
    uint8_t direction;
} plat_cast_axis;

typedef struct plat_cast {
    plat_rect box;
    const plat_body *self; /* Or null. */
    plat_cast_axis x, y;
    /* The next step is sideways unless this is negative. Such a step takes `y.length` from it, and
     * a vertical one adds `x.length`. */
    int32_t lead;
} plat_cast;

/* The pixels that a box can go in one direction before it enters another cell. */
PLAT_INLINE plat_small gap_to_face(const plat_map *map, const plat_rect *box, uint8_t direction)
{
    (void)map; /* Unused when the tile size is fixed. */
    if (direction & PLAT_HORIZONTAL)
        return PLAT_INTO_COLUMN(map, direction == PLAT_LEFT ? box->x : -box->x - box->width);
    return PLAT_INTO_ROW(map, direction == PLAT_UP ? box->y : -box->y - box->height);
}

#if PLAT_WIDE_CPU

PLAT_INLINE bool is_all_air(const plat_map *map, const plat_rect *area, const plat_body *self)
{
    return !plat_find_anywhere(map, area, PLAT_PASSES(self)) &&
           !(PLAT_WITH_WORLD && map->solids && map->solids->find(map->solids, area, 0, self));
}

/* One axis of the pixels that the box may cover before it needs another strip. */
typedef struct clearing {
    int32_t start, length;
    int32_t steps; /* That the box can take in it, from where the skip began. */
} clearing;

PLAT_INLINE clearing clearing_to_face(const plat_cast *cast, const plat_map *map, bool sideways)
{
    const plat_cast_axis *axis = sideways ? &cast->x : &cast->y;
    bool backward = axis->direction & PLAT_BACKWARD;
    int32_t gap = gap_to_face(map, &cast->box, axis->direction);
    gap = PLAT_MIN(gap, axis->left);
    return (clearing){(sideways ? cast->box.x : cast->box.y) - (backward ? gap : 0),
                      (sideways ? cast->box.width : cast->box.height) + gap, gap};
}

PLAT_INLINE bool is_all_air_in(const plat_cast *cast, const plat_map *map, const clearing *x,
                               const clearing *y)
{
    plat_rect area = {(plat_coord)x->start, (plat_coord)y->start, (plat_coord)x->length,
                      (plat_coord)y->length};
    return is_all_air(map, &area, cast->self);
}

/* Clears one more strip on an axis, and returns how thick it was, or 0 if it cannot. */
PLAT_INLINE int32_t clear_ahead(const plat_cast *cast, const plat_map *map, bool sideways,
                                clearing *along, const clearing *across)
{
    const plat_cast_axis *axis = sideways ? &cast->x : &cast->y;
    bool backward = axis->direction & PLAT_BACKWARD;
    int32_t behind = (sideways ? cast->box.width : cast->box.height) - 1;
    int32_t next = backward ? along->start - 1 : along->start + along->length;
    int32_t thickness = sideways ? PLAT_TILE_WIDTH(map) : PLAT_TILE_HEIGHT(map);
    /* Outside the map each strip doubles the distance, so that an endless ray ends soon. */
    if (PLAT_SELDOM((uint32_t)next >= (uint32_t)(sideways ? map->width : map->height)))
        thickness = PLAT_MIN(PLAT_MAX(thickness, along->steps), PLAT_COORD_MAX - behind);
    thickness = PLAT_MIN(thickness, axis->left - along->steps);

    clearing strip = {backward ? next - thickness + 1 : next, thickness, 0};
    if (!thickness ||
        !is_all_air_in(cast, map, sideways ? &strip : across, sideways ? across : &strip))
        return 0;
    along->start = strip.start - (backward ? 0 : behind);
    along->length = thickness + behind;
    along->steps += thickness;
    return thickness;
}

static void take_steps(plat_rect *box, plat_cast_axis *axis, int32_t steps)
{
    axis->left -= steps;
    /* With 16 bits the whole distance may not fit in a coordinate. */
    plat_slide(box, axis->direction, (plat_coord)(steps / 2));
    plat_slide(box, axis->direction, (plat_coord)(steps - steps / 2));
}

/* Takes at once the steps that are through nothing but air. */
static void skip_air(plat_cast *restrict cast, const plat_map *restrict map)
{
    clearing x = clearing_to_face(cast, map, true), y = clearing_to_face(cast, map, false);
    if (!is_all_air_in(cast, map, &x, &y))
        return;
    int64_t run = cast->x.length, drop = cast->y.length;
    int64_t lead = cast->lead - x.steps * drop + y.steps * run;
    for (int32_t cleared = 1; cleared;) {
        if (lead >= 0) {
            cleared = clear_ahead(cast, map, true, &x, &y);
            lead -= cleared * drop;
        } else {
            cleared = clear_ahead(cast, map, false, &y, &x);
            lead += cleared * run;
        }
    }

    /* One axis has run out. The other has steps to spare, which come later on the line. */
    if (lead >= 0) {
        /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): with no run, the lead is negative. */
        y.steps -= (int32_t)(lead / run);
        cast->lead = (int32_t)(lead % run);
    } else {
        x.steps -= (int32_t)(~lead / drop);
        cast->lead = (int32_t) ~(~lead % drop);
    }
    take_steps(&cast->box, &cast->x, x.steps);
    take_steps(&cast->box, &cast->y, y.steps);
}

#else
#define skip_air(cast, map) /* A small CPU is better off without the code. */
#endif

/* Returns whether the box is within the range of coordinates on this axis. */
static bool aim_axis(plat_cast_axis *axis, plat_coord start, plat_coord size, plat_coord delta,
                     uint8_t forward)
{
    if (size <= 0 || size > PLAT_COORD_MAX || start < -PLAT_COORD_MAX ||
        start > PLAT_COORD_MAX - size)
        return false;
    int32_t length = delta, room = (int32_t)PLAT_COORD_MAX - size - start;
    axis->direction = forward;
    if (delta < 0) {
        length = length < -INT32_MAX ? INT32_MAX : -length;
        room = (int32_t)start + PLAT_COORD_MAX;
        axis->direction = forward >> 1;
    }
    axis->length = length;
    axis->left = PLAT_MIN(length, room);
    return true;
}

bool plat_cast_for(const plat_map *map, const plat_rect *box, const plat_point *delta,
                   const plat_body *self, plat_hit *hit)
{
    plat_cast cast;
    if (!(delta->x | delta->y) || !aim_axis(&cast.x, box->x, box->width, delta->x, PLAT_RIGHT) ||
        !aim_axis(&cast.y, box->y, box->height, delta->y, PLAT_DOWN))
        return false;
    cast.box = *box;
    cast.self = self;
    cast.lead = (cast.x.length - cast.y.length) >> 1;

    for (bool in_new_cell = true;;) {
        if (in_new_cell) {
            skip_air(&cast, map);
        }
        bool sideways = cast.lead >= 0;
        plat_cast_axis *axis = sideways ? &cast.x : &cast.y;
        if (!axis->left)
            return false;
        if (plat_map_meet(map, &cast.box, axis->direction, self, delta->x > 0, hit))
            return true;
        in_new_cell = PLAT_WIDE_CPU && !gap_to_face(map, &cast.box, axis->direction);
        plat_slide(&cast.box, axis->direction, 1);
        axis->left--;
        cast.lead += sideways ? -cast.y.length : cast.x.length;
    }
}

bool plat_map_cast_box(const plat_map *map, const plat_rect *box, const plat_point *delta,
                       plat_hit *hit)
{
    return plat_cast_for(map, box, delta, NULL, hit);
}

bool plat_map_cast_ray(const plat_map *map, const plat_point *from, const plat_point *delta,
                       plat_hit *hit)
{
    plat_rect pixel = {from->x, from->y, 1, 1};
    return plat_map_cast_box(map, &pixel, delta, hit);
}
