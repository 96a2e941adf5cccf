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

static plat_coord widest_margin(const plat_world *world)
{
    plat_ucoord moves = 0;
    for (plat_id id = 0; id < world->count; id++)
        moves |= plat_move_bits(&world->objects[id]);
    return (plat_coord)(2 * moves);
}

/* A few of the objects that look for something. A processor with vectors tests an object against
 * them all at once. Only the low 16 bits of each place are kept, which lets through too much but
 * never too little. */
enum { SEEKERS = 8, LARGEST_TESTED = 0x3FFF };
typedef struct seeker_set {
    uint16_t x[SEEKERS], width[SEEKERS], y[SEEKERS], height[SEEKERS], mask[SEEKERS];
    uint16_t anywhere[SEEKERS]; /* All ones for a seeker that the test of place cannot judge. */
    plat_id ids[SEEKERS];
    plat_small count;
    plat_layers all_masks;
} seeker_set;

/* Whether a box is too large for that test, or reaches across a seam. */
PLAT_HOT bool is_beyond_test(const plat_rect *box, const plat_map *map)
{
    return (plat_ucoord)(box->width | box->height) > LARGEST_TESTED ||
           (PLAT_SELDOM(PLAT_HAS_LAPS(map)) &&
            !plat_box_in_laps(box, PLAT_LAP_X(map), PLAT_LAP_Y(map)));
}

/* Takes seekers from a list that is linked by `next`, and returns the rest of it. */
static plat_id take_seekers(seeker_set *set, const plat_world *world, plat_id id,
                            plat_ucoord margin)
{
    plat_zero(set, sizeof *set);
    for (; id != PLAT_NO_ID && set->count < SEEKERS; id = world->objects[id].next) {
        const plat_object *seeker = &world->objects[id];
        const plat_rect *box = &seeker->body.box;
        const plat_rect near = {(plat_coord)((plat_ucoord)box->x - margin),
                                (plat_coord)((plat_ucoord)box->y - margin),
                                (plat_coord)((plat_ucoord)box->width + 2 * margin),
                                (plat_coord)((plat_ucoord)box->height + 2 * margin)};
        const plat_small i = set->count++;
        set->width[i] = (uint16_t)((plat_ucoord)near.width - 1);
        set->height[i] = (uint16_t)((plat_ucoord)near.height - 1);
        set->x[i] = (uint16_t)((uint16_t)near.x + set->width[i]);
        set->y[i] = (uint16_t)((uint16_t)near.y + set->height[i]);
        set->anywhere[i] =
            margin > LARGEST_TESTED / 2 || is_beyond_test(&near, world->map) ? UINT16_MAX : 0;
        set->mask[i] = seeker->mask;
        set->all_masks |= seeker->mask;
        set->ids[i] = id;
    }
    return id;
}

/* The layers in which one seeker may find an object. */
PLAT_HOT plat_layers layers_sought(const seeker_set *set, plat_small i, const plat_rect *box)
{
    const bool near = ((uint16_t)(set->x[i] - (uint16_t)box->x) <
                       (uint16_t)(set->width[i] + (uint16_t)box->width)) &
                      ((uint16_t)(set->y[i] - (uint16_t)box->y) <
                       (uint16_t)(set->height[i] + (uint16_t)box->height));
    return (plat_layers)(set->mask[i] & (-near | set->anywhere[i]));
}

/* Out of line, for a compiler then makes vectors of the loop. */
static PLAT_NOINLINE plat_layers layers_sought_by_any(const seeker_set *set, const plat_rect *box)
{
    plat_layers layers = 0;
    /* SDCC 4.2 spoils its pointer to the set if the loop itself reads the count. */
    const plat_small count = PLAT_DEEP_PIPELINE ? SEEKERS : set->count;
    for (plat_small i = 0; i < count; i++)
        layers |= layers_sought(set, i, box);
    return layers;
}

static PLAT_NOINLINE void offer_to_seekers(const seeker_set *set, const plat_world *world,
                                           plat_id id, bool anywhere, plat_pair_list *list)
{
    const plat_object *object = &world->objects[id];
    /* Of two that look for each other, the later one lists the pair. */
    for (plat_small i = 0; i < set->count; i++)
        if (object->layers & (anywhere ? set->mask[i] : layers_sought(set, i, &object->body.box)) &&
            (id < set->ids[i] || !(object->mask & world->objects[set->ids[i]].layers)))
            plat_pair_list_offer(list, world, set->ids[i], id);
}

/* With no grid, the objects that look for something go through the array, a set at a time. */
static bool list_pairs_in_array(const plat_world *world, plat_pair_list *list)
{
    plat_ucoord moves = 0;
    plat_id seekers = PLAT_NO_ID;
    plat_object *object = world->objects + world->count;
    for (plat_id id = world->count; id--;) {
        object--;
        if (object->moved_x | object->moved_y)
            moves |= plat_move_bits(object);
        if (object->mask && object->kind) {
            object->next = seekers;
            seekers = id;
        }
    }
    while (seekers != PLAT_NO_ID && !list->overflowed) {
        seeker_set set;
        seekers = take_seekers(&set, world, seekers, (plat_ucoord)(2 * moves));
        object = world->objects;
        for (plat_id id = 0, count = world->count; id < count; id++, object++) {
            if (!(object->layers & set.all_masks))
                continue;
            const bool anywhere = is_beyond_test(&object->body.box, world->map);
            if ((anywhere || object->layers & layers_sought_by_any(&set, &object->body.box)) &&
                object->kind)
                offer_to_seekers(&set, world, id, anywhere, list);
        }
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
    size_t count;   /* How many there are, which may be more than fit. */
    plat_id visits; /* How many the last search visited, wanted or not. */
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
    heap->visits++;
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

/* Leaves the ids rising. Returns how many are kept. */
static size_t sort_ids(id_heap *heap)
{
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
    const plat_coord margin = widest_margin(world);
    plat_id crowding = 0;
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
        heap.count = 0;
        heap.visits = 0;
        /* In a heap on one spot, there are fewer lower ids than a search would visit. */
        if (id < crowding) {
            for (plat_id lower = 0; lower < id; lower++)
                plat_lookup_offer(&heap.lookup, lower);
        } else {
            plat_lookup_run(&heap.lookup);
            crowding = heap.visits;
        }
        for (size_t kept = sort_ids(&heap); kept; kept--, capacity--, pairs++) {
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
    heap.count = 0;
    heap.visits = 0;
    plat_lookup_run(&heap.lookup);
    *count = sort_ids(&heap);
    return heap.count > capacity ? PLAT_ERR_FULL : PLAT_OK;
}
