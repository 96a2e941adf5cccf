/* A packed R-tree. The objects are put in an order that keeps neighbours together. The lowest level
 * has a box round every eight of them, and each higher level a box round every eight boxes of the
 * level below, so a search skips whole groups.
 *
 * Each level ends where the next starts. A box there can be wider than a signed coordinate, so its
 * width and height are read as unsigned. */
#include "spawner/box_tree.h"
#include "tilemap/cells.h"

enum { TREE_BRANCHES = 8 };

const plat_rect *plat_spawn_box(const plat_spawner *spawner, plat_coord index)
{
    const plat_spawner_def *def = &spawner->def;
    if (def->stride == 0)
        return &def->boxes[index];
    const void *box = (const char *)def->boxes + (size_t)index * def->stride;
    return box;
}

#define END_OF(start, size) ((plat_coord)((plat_ucoord)(start) + (plat_ucoord)(size)))

/* It is most of the cost of a search. So it takes two arguments, which an 8-bit CPU passes in
 * registers, and leaves as early as it can. */
static bool meets_unwrapped(const plat_rect *box, const plat_spawn_area *area)
{
    if (box->x > area->right || END_OF(box->x, box->width) < area->left)
        return false;
    return box->y <= area->bottom && END_OF(box->y, box->height) >= area->top;
}

#if PLAT_WITH_WRAP
/* `lap` is the size of a map that wraps, or 0. */
static bool span_meets_in_laps(plat_coord start, plat_coord size, plat_coord low, plat_coord high,
                               plat_coord lap)
{
    if (lap == 0)
        return start <= high && END_OF(start, size) >= low;
    plat_coord on = plat_floor_mod(start, lap) - plat_floor_mod(low, lap);
    if (on < 0)
        on += lap;
    return on <= high - low || (plat_ucoord)size >= (plat_ucoord)(lap - on);
}

static bool meets_in_laps(const plat_rect *box, const plat_spawn_area *area)
{
    const plat_map *map = area->map;
    return span_meets_in_laps(box->x, box->width, area->left, area->right,
                              PLAT_REPEATS_X(map) ? map->width : 0) &&
           span_meets_in_laps(box->y, box->height, area->top, area->bottom,
                              PLAT_REPEATS_Y(map) ? map->height : 0);
}

#define IS_IN(box, area) ((area)->map ? meets_in_laps(box, area) : meets_unwrapped(box, area))
#else
#define IS_IN(box, area) meets_unwrapped(box, area)
#endif

bool plat_spawn_is_in(const plat_rect *box, const plat_spawn_area *area)
{
    return IS_IN(box, area);
}

/* Z-order: the axis on which two places differ in the highest bit decides. Places before 0 count as
 * 0, so that the order does not depend on the width of a coordinate. */
static bool comes_before(const plat_spawner *spawner, plat_coord a, plat_coord b)
{
    const plat_rect *first = plat_spawn_box(spawner, a), *second = plat_spawn_box(spawner, b);
    const plat_coord ax = PLAT_MAX(first->x, 0), bx = PLAT_MAX(second->x, 0);
    const plat_coord ay = PLAT_MAX(first->y, 0), by = PLAT_MAX(second->y, 0);
    const plat_coord across = ax ^ bx, down = ay ^ by;
    if (across < down && across < (across ^ down))
        return ay < by;
    return across ? ax < bx : a < b;
}

/* A Shell sort, which needs no memory and little code. */
static void sort_objects(const plat_spawner *spawner)
{
    plat_coord *order = spawner->order;
    const plat_coord count = spawner->def.count;
    for (plat_coord index = 0; index < count; index++)
        order[index] = index;
    for (plat_coord gap = count; gap > 1;) {
        gap = (plat_coord)(gap / 3 | 1);
        for (plat_coord next = gap; next < count; next++) {
            const plat_coord index = order[next];
            plat_coord at = next;
            for (; at >= gap && comes_before(spawner, index, order[at - gap]); at -= gap)
                order[at] = order[at - gap];
            order[at] = index;
        }
    }
}

static void widen_span(plat_coord *start, plat_coord *size, plat_coord other, plat_coord other_size)
{
    const plat_coord end = END_OF(*start, *size);
    const plat_coord other_end = END_OF(other, other_size);
    *start = PLAT_MIN(*start, other);
    *size = (plat_coord)((plat_ucoord)PLAT_MAX(end, other_end) - (plat_ucoord)*start);
}

plat_coord *plat_box_tree_build(plat_spawner *spawner, plat_coord *words)
{
    _Static_assert(sizeof(plat_rect) == 4 * sizeof(plat_coord), "a box takes four words");
    plat_ucoord size = (plat_ucoord)spawner->def.count;
    spawner->order = words;
    sort_objects(spawner);
    plat_rect *group = (plat_rect *)(words + size);
    const plat_rect *below = group;
    uint8_t level = 0;
    do {
        spawner->levels[level] = group;
        for (plat_ucoord at = 0; at < size; at++) {
            const plat_rect *box = level ? below++ : plat_spawn_box(spawner, words[at]);
            if (at % TREE_BRANCHES == 0)
                *group++ = *box;
            widen_span(&group[-1].x, &group[-1].width, box->x, box->width);
            widen_span(&group[-1].y, &group[-1].height, box->y, box->height);
        }
        size = (plat_ucoord)(group - spawner->levels[level]);
        spawner->top = level++;
    } while (size > TREE_BRANCHES);
    spawner->levels[level] = group;
    return (plat_coord *)group;
}

/* Visits those of one group's objects that are in the area. */
static void search_objects(plat_spawner *spawner, const plat_spawn_area *area, plat_ucoord group,
                           plat_spawn_visit visit)
{
    const plat_coord *index = spawner->order + group * TREE_BRANCHES;
    const plat_ucoord after =
        (plat_ucoord)((plat_ucoord)spawner->def.count - group * TREE_BRANCHES);
    for (uint8_t left = (uint8_t)PLAT_MIN(after, TREE_BRANCHES); left; left--, index++)
        if (IS_IN(plat_spawn_box(spawner, *index), area))
            visit(spawner, *index);
}

void plat_box_tree_search(plat_spawner *spawner, const plat_spawn_area *area,
                          plat_spawn_visit visit)
{
    plat_rect *const *const top = &spawner->levels[spawner->top], *const *level = top;
    const plat_rect *group = *level;
    uint8_t left = TREE_BRANCHES; /* Of the boxes that share a parent with `group`. */
    while (group != level[1]) {
        if (IS_IN(group, area)) {
            const plat_ucoord at = (plat_ucoord)(group - *level);
            if (level != spawner->levels) {
                group = *--level + at * TREE_BRANCHES;
                left = TREE_BRANCHES;
                continue;
            }
            search_objects(spawner, area, at, visit);
        }
        group++;
        /* After a parent's last box, go on from the next parent. */
        for (left--; left == 0 && level != top; level++) {
            const plat_ucoord next = (plat_ucoord)(group - *level) / TREE_BRANCHES;
            group = level[1] + next;
            left = (uint8_t)((0U - next) % TREE_BRANCHES);
        }
    }
}
