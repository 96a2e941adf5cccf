/* Which objects meet, and the list that their pairs go in. */
#ifndef PLAT_WORLD_OVERLAPS_H
#define PLAT_WORLD_OVERLAPS_H

#include "world/search.h"

/* Whether an object has moved far enough in this frame to pass right through something. */
PLAT_HOT bool plat_is_fast(const plat_object *object)
{
    return PLAT_ABS(object->moved_x) >= object->body.box.width ||
           PLAT_ABS(object->moved_y) >= object->body.box.height;
}

/* Keeps `*bound` at least as large as any object's move in this frame along either axis. */
PLAT_HOT void plat_bound_move(plat_ucoord *bound, const plat_object *object)
{
    if (object->moved_x | object->moved_y)
        *bound |= (plat_ucoord)(PLAT_ABS(object->moved_x) | PLAT_ABS(object->moved_y));
}

/* Whether two objects meet, whatever their layers. If so, `side` gets the side of `a` that met `b`.
 */
bool plat_objects_meet(const plat_map *map, const plat_object *a, const plat_object *b,
                       uint8_t *side);

/* Pairs may come in any order, but cost least when they are nearly sorted. */
typedef struct plat_pair_list {
    plat_pair *pairs;
    size_t count, capacity;
    bool unsorted, overflowed;
} plat_pair_list;

PLAT_HOT bool plat_pair_is_before(const plat_pair *a, const plat_pair *b)
{
    return a->second < b->second || (a->second == b->second && a->first < b->first);
}

PLAT_HOT void plat_pair_list_add(plat_pair_list *list, const plat_pair *pair)
{
    enum { FURTHEST_MOVE = 8 };
    if (list->count == list->capacity) {
        list->overflowed = true;
        return;
    }
    plat_pair *hole = &list->pairs[list->count++];
    for (plat_small moves = 0; hole != list->pairs && plat_pair_is_before(pair, hole - 1); hole--) {
        if (++moves > FURTHEST_MOVE) {
            list->unsorted = true;
            break;
        }
        *hole = hole[-1];
    }
    *hole = *pair;
}

/* Adds two different objects whose layers meet, if their boxes do. */
void plat_pair_list_offer(plat_pair_list *list, const plat_world *world, plat_id a, plat_id b);

/* Sorts the list. Returns false if it overflowed, and so has the wrong pairs. */
bool plat_pair_list_finish(plat_pair_list *list);

#endif
