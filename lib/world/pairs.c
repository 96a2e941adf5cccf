/* Listing pairs, and the objects in a box, in an order that does not depend on how they were found.
 */
#include "world/overlaps.h"

void plat_pair_list_offer(plat_pair_list *list, const plat_world *world, plat_id a, plat_id b)
{
    plat_pair pair;
    pair.first = PLAT_MIN(a, b);
    pair.second = PLAT_MAX(a, b);
    if (plat_objects_meet(world->map, &world->objects[pair.first], &world->objects[pair.second],
                          &pair.side))
        plat_pair_list_add(list, &pair);
}

/* Shell's sort needs no memory, and is quick on a list that is nearly sorted. */
bool plat_pair_list_finish(plat_pair_list *list)
{
    plat_pair *pairs = list->pairs;
    for (size_t gap = list->count; list->unsorted && !list->overflowed && gap > 1;) {
        gap = gap < 5 ? 1 : (gap / 11 * 5) | 1;
        for (size_t next = gap; next < list->count; next++) {
            plat_pair pair;
            pair = pairs[next];
            size_t hole = next;
            for (; hole >= gap && plat_pair_is_before(&pair, &pairs[hole - gap]); hole -= gap)
                pairs[hole] = pairs[hole - gap];
            pairs[hole] = pair;
        }
    }
    return !list->overflowed;
}

/* How far apart two objects can be now, and have met in this frame. */
static plat_coord sweep_margin(const plat_world *world)
{
    plat_coord longest = 0;
    bool any_fast = false;
    for (const plat_object *object = world->objects, *end = object + world->count; object != end;
         object++) {
        if (object->moved_x | object->moved_y && object->layers | object->mask) {
            longest = PLAT_MAX(longest, plat_move_length(object));
            any_fast |= plat_is_fast(object);
        }
    }
    return (plat_coord)(any_fast ? 2 * longest : 0);
}

/* With no grid, each object that looks for something goes through the array for it. */
static bool list_pairs_in_array(const plat_world *world, plat_pair_list *list)
{
    const plat_object *objects = world->objects;
    const plat_coord margin = sweep_margin(world);
    const plat_id count = world->count;
    const bool laps = PLAT_HAS_LAPS(world->map);
    for (plat_id id = 0; id < count && !list->overflowed; id++) {
        const plat_object *seeker = &objects[id], *other = objects;
        const plat_layers mask = seeker->mask;
        if (!mask || !seeker->kind)
            continue;
        plat_rect near;
        near = seeker->body.box;
        plat_inflate(&near, margin);
        /* Of two that look for each other, the later one lists the pair. */
        for (plat_id other_id = 0; other_id < count; other_id++, other++)
            if (other->layers & mask && (laps || plat_boxes_touch(&near, &other->body.box)) &&
                other->kind && (other_id < id || !(other->mask & seeker->layers)))
                plat_pair_list_offer(list, world, id, other_id);
    }
    return plat_pair_list_finish(list);
}

/* Of the ids that a search visits, the lowest that fit. They are kept in a heap with the highest
 * first, `stride` bytes apart, so that they can be written straight into a list of pairs. */
typedef struct id_heap {
    plat_lookup lookup;
    const plat_object *partner; /* Unless this is null, only lower ids that meet it are wanted. */
    char *ids;
    size_t stride, capacity;
    size_t count; /* How many there are, which may be more than fit. */
} id_heap;

static plat_id *id_at(const id_heap *heap, size_t place)
{
    return (plat_id *)(void *)(heap->ids + place * heap->stride);
}

/* Puts `id` in place of the highest of the first `count`. */
static void replace_highest(const id_heap *heap, size_t count, plat_id id)
{
    size_t hole = 0;
    for (size_t child; (child = 2 * hole + 1) < count; hole = child) {
        if (child + 1 < count && *id_at(heap, child + 1) > *id_at(heap, child))
            child++;
        if (*id_at(heap, child) < id)
            break;
        *id_at(heap, hole) = *id_at(heap, child);
    }
    *id_at(heap, hole) = id;
}

static bool keep_if_low(plat_lookup *lookup, plat_id id)
{
    id_heap *heap = (id_heap *)lookup;
    const plat_object *object = &lookup->world->objects[id];
    uint8_t side;
    if (heap->partner && (object >= heap->partner ||
                          !plat_objects_meet(lookup->world->map, object, heap->partner, &side)))
        return false;
    size_t hole = heap->count++;
    if (hole < heap->capacity) {
        for (; hole && *id_at(heap, (hole - 1) / 2) < id; hole = (hole - 1) / 2)
            *id_at(heap, hole) = *id_at(heap, (hole - 1) / 2);
        *id_at(heap, hole) = id;
    } else if (heap->capacity && id < *id_at(heap, 0)) {
        replace_highest(heap, heap->capacity, id);
    }
    return false;
}

/* Runs the search, and leaves the ids rising. Returns how many are kept. */
static size_t collect_ids(id_heap *heap)
{
    heap->count = 0;
    plat_lookup_run(&heap->lookup);
    const size_t kept = PLAT_MIN(heap->count, heap->capacity);
    for (size_t left = kept; left-- > 1;) {
        plat_id highest = *id_at(heap, 0);
        replace_highest(heap, left, *id_at(heap, left));
        *id_at(heap, left) = highest;
    }
    return kept;
}

/* When not all the pairs fit, the earliest are found by a search for each object in turn. */
static void list_earliest_pairs(const plat_world *world, plat_pair *pairs, size_t capacity)
{
    const plat_coord margin = sweep_margin(world);
    for (plat_id id = 1; capacity && id < world->count; id++) {
        const plat_object *object = &world->objects[id];
        if (!object->kind || !(object->layers | object->mask))
            continue;
        id_heap heap;
        plat_lookup_init(&heap.lookup, world, &object->body.box, PLAT_ROLES_ALL, keep_if_low);
        plat_inflate(&heap.lookup.area, margin);
        heap.lookup.layers = object->layers;
        heap.lookup.mask = object->mask;
        heap.partner = object;
        heap.ids = (char *)&pairs->first;
        heap.stride = sizeof *pairs;
        heap.capacity = capacity;
        for (size_t kept = collect_ids(&heap); kept; kept--, capacity--, pairs++) {
            pairs->second = id;
            plat_objects_meet(world->map, &world->objects[pairs->first], object, &pairs->side);
        }
    }
}

plat_status plat_world_pairs(plat_world *world, plat_pair *pairs, size_t capacity, size_t *count)
{
    plat_pair_list list = {pairs, 0, capacity, false, false};
    bool all_fit =
        world->grid ? world->grid_calls->pairs(world, &list) : list_pairs_in_array(world, &list);
    *count = list.count;
    if (all_fit)
        return PLAT_OK;
    list_earliest_pairs(world, pairs, capacity);
    return PLAT_ERR_FULL;
}

plat_status plat_world_query(const plat_world *world, const plat_rect *box, plat_layers layers,
                             plat_id *ids, size_t capacity, size_t *count)
{
    *count = 0;
    if (box->width <= 0 || box->height <= 0)
        return PLAT_OK;
    id_heap heap;
    plat_lookup_init(&heap.lookup, world, box, PLAT_ROLES_ALL, keep_if_low);
    heap.lookup.mask = layers;
    heap.partner = NULL;
    heap.ids = (char *)ids;
    heap.stride = sizeof *ids;
    heap.capacity = capacity;
    *count = collect_ids(&heap);
    return heap.count > capacity ? PLAT_ERR_FULL : PLAT_OK;
}
