/* A packed R-tree. Level 0 is the objects, in an order that keeps neighbours together. Each higher
 * level has a box round every eight entries of the level below, so a search skips whole groups.
 *
 * `bounds` holds the levels from 1 up, one after another. A box there can be wider than a signed
 * coordinate, so its width and height are read as unsigned. */
#include "spawner/box_tree.h"
#include "tilemap/cells.h"

enum { TREE_BRANCHES = 8 };

const plat_rect *plat_spawn_box(const plat_spawner *spawner, plat_coord index)
{
    const void *box = (const char *)spawner->def.boxes + (size_t)index * spawner->def.stride;
    return box;
}

/* From the first pixel of a span to its last. */
static inline plat_ucoord span_reach(plat_coord size)
{
    return (plat_ucoord)(size ? (plat_ucoord)size - 1U : 0);
}

/* `lap` is the size of a map that wraps, or 0. */
static bool span_is_in(plat_coord start, plat_coord size, plat_coord area_start,
                       plat_coord area_size, plat_coord lap)
{
    const plat_ucoord reach = span_reach(size);
    if (PLAT_WITH_WRAP && lap) {
        plat_coord on = plat_floor_mod(start, lap) - plat_floor_mod(area_start, lap);
        if (on < 0)
            on += lap;
        return on < area_size || reach >= (plat_ucoord)(lap - on);
    }
    if (start >= area_start)
        return (plat_ucoord)((plat_ucoord)start - (plat_ucoord)area_start) < (plat_ucoord)area_size;
    return (plat_ucoord)((plat_ucoord)area_start - (plat_ucoord)start) <= reach;
}

bool plat_spawn_is_in(const plat_spawner *spawner, const plat_rect *box, const plat_rect *area)
{
    plat_coord lap_x = 0, lap_y = 0;
    const plat_map *map = spawner->def.map;
    if (PLAT_WITH_WRAP && map) {
        lap_x = PLAT_REPEATS_X(map) ? map->width : 0;
        lap_y = PLAT_REPEATS_Y(map) ? map->height : 0;
    }
    return span_is_in(box->x, box->width, area->x, area->width, lap_x) &&
           span_is_in(box->y, box->height, area->y, area->height, lap_y);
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
    const plat_coord last = (plat_coord)((plat_ucoord)*start + span_reach(*size));
    const plat_coord other_last = (plat_coord)((plat_ucoord)other + span_reach(other_size));
    *start = PLAT_MIN(*start, other);
    *size = (plat_coord)((plat_ucoord)PLAT_MAX(last, other_last) - (plat_ucoord)*start + 1U);
}

plat_coord *plat_box_tree_build(plat_spawner *spawner, plat_coord *words)
{
    _Static_assert(sizeof(plat_rect) == 4 * sizeof(plat_coord), "a box takes four words");
    plat_coord size = spawner->def.count;
    spawner->order = words;
    sort_objects(spawner);
    plat_rect *group = spawner->bounds = (plat_rect *)(words + size);
    const plat_rect *below = group;
    uint8_t level = 0;
    for (; size > TREE_BRANCHES; level++) {
        spawner->sizes[level] = size;
        for (plat_coord at = 0; at < size; at++) {
            const plat_rect *box = level ? below++ : plat_spawn_box(spawner, words[at]);
            if (at % TREE_BRANCHES == 0)
                *group++ = *box;
            widen_span(&group[-1].x, &group[-1].width, box->x, box->width);
            widen_span(&group[-1].y, &group[-1].height, box->y, box->height);
        }
        size = (plat_coord)((size - 1) / TREE_BRANCHES + 1);
    }
    spawner->sizes[level] = size;
    spawner->top = level;
    return (plat_coord *)group;
}

void plat_box_tree_search(plat_spawner *spawner, const plat_rect *area,
                          void (*visit)(plat_spawner *spawner, plat_coord index))
{
    const plat_coord *sizes = spawner->sizes;
    const plat_rect *groups = spawner->bounds; /* Those of this level, or of level 1 at level 0. */
    uint8_t level = spawner->top;
    for (uint8_t below = 1; below < level; below++)
        groups += sizes[below];
    plat_ucoord at = 0;
    while (at < (plat_ucoord)sizes[level]) {
        if (level == 0) {
            const plat_coord index = spawner->order[at];
            if (plat_spawn_is_in(spawner, plat_spawn_box(spawner, index), area))
                visit(spawner, index);
        } else if (plat_spawn_is_in(spawner, &groups[at], area)) {
            if (--level)
                groups -= sizes[level];
            at *= TREE_BRANCHES;
            continue;
        }
        /* After the last of a group, go on from the next group. */
        for (at++; at % TREE_BRANCHES == 0 && level < spawner->top; level++) {
            if (level)
                groups += sizes[level];
            at /= TREE_BRANCHES;
        }
    }
}
