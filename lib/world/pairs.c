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

/* A few of the objects that can be found, side by side, so that a processor with vectors tests a
 * seeker against them all at once. Only the low 16 bits of each place are kept, which lets through
 * too much but never too little. */
enum {
    TARGETS = PLAT_WIDE_CPU ? 32 : 4,
    LANES = PLAT_DEEP_PIPELINE ? 8 : 1,
    LARGEST_TESTED = 0x1FFF
};
typedef struct target_set {
    uint16_t x[TARGETS], y[TARGETS], width[TARGETS], height[TARGETS], layers[TARGETS];
    int16_t moved_x[TARGETS], moved_y[TARGETS];
    plat_id ids[TARGETS];
    plat_small count; /* With the empty ones that fill the last vector. */
} target_set;

/* The size that stands for a box which is too large for that test, or goes near a seam. */
enum { EVERYWHERE = 0x8000 };

PLAT_HOT bool is_beyond_test(const plat_object *object, plat_coord lap_x, plat_coord lap_y)
{
    const plat_rect *box = &object->body.box;
    if ((plat_ucoord)(box->width | box->height) > LARGEST_TESTED)
        return true;
    if (!(lap_x | lap_y))
        return false;
    plat_rect swept;
    swept = *box;
    plat_inflate(&swept, (int32_t)plat_move_bits(object));
    return !plat_box_in_laps(&swept, lap_x, lap_y);
}

/* Stretches a span back to where it was before its move. */
PLAT_HOT void sweep_span(uint16_t *start, uint16_t *length, int16_t moved)
{
    *start = (uint16_t)(*start - PLAT_MAX(moved, 0));
    *length = (uint16_t)(*length + PLAT_ABS(moved));
}

/* Takes objects from `id` on, and returns the first that it has left. */
PLAT_HOT plat_id take_targets(target_set *set, const plat_world *world, plat_id id,
                              plat_layers sought, plat_coord lap_x, plat_coord lap_y)
{
    plat_small count = 0;
    for (const plat_object *object = &world->objects[id]; id < world->count; id++, object++) {
        if (!(object->layers & sought))
            continue;
        if (count == TARGETS)
            break;
        const plat_rect *box = &object->body.box;
        set->x[count] = (uint16_t)box->x;
        set->y[count] = (uint16_t)box->y;
        set->width[count] = (uint16_t)box->width;
        set->height[count] = (uint16_t)box->height;
        if (PLAT_SELDOM(is_beyond_test(object, lap_x, lap_y)))
            set->width[count] = EVERYWHERE;
        set->moved_x[count] = object->moved_x;
        set->moved_y[count] = object->moved_y;
        set->layers[count] = object->layers;
        set->ids[count++] = id;
    }
    set->count = (plat_small)((count + LANES - 1) / LANES * LANES);
    return id;
}

/* A seeker's swept box, by its last column and row. */
typedef struct seeker_test {
    uint16_t right, bottom, width, height, mask;
} seeker_test;

/* Gives each target's layers that the seeker may find, and returns them all together. Out of line,
 * for a compiler then makes vectors of the loop. */
static PLAT_NOINLINE plat_layers test_targets(const target_set *restrict set,
                                              const seeker_test *restrict seeker,
                                              plat_layers *restrict found)
{
    plat_layers any = 0;
    /* SDCC 4.2 spoils its pointer to the set if the loop itself reads the count. */
    const plat_small count = set->count / LANES * LANES;
    for (plat_small i = 0; i < count; i++) {
        const bool near =
            ((uint16_t)(seeker->right - set->x[i]) < (uint16_t)(seeker->width + set->width[i])) &
            ((uint16_t)(seeker->bottom - set->y[i]) < (uint16_t)(seeker->height + set->height[i]));
        const uint16_t anywhere = (uint16_t)((int16_t)(seeker->width | set->width[i]) >> 15);
        any |= found[i] = (plat_layers)(seeker->mask & set->layers[i] & (-near | anywhere));
    }
    return any;
}

PLAT_HOT void seek_among(const target_set *set, const plat_world *world, plat_id id,
                         plat_pair_list *list, plat_coord lap_x, plat_coord lap_y)
{
    const plat_object *seeker = &world->objects[id];
    const plat_rect *box = &seeker->body.box;
    seeker_test test = {(uint16_t)box->x, (uint16_t)box->y, (uint16_t)(box->width - 1),
                        (uint16_t)(box->height - 1), seeker->mask};
    sweep_span(&test.right, &test.width, seeker->moved_x);
    sweep_span(&test.bottom, &test.height, seeker->moved_y);
    test.right = (uint16_t)(test.right + test.width);
    test.bottom = (uint16_t)(test.bottom + test.height);
    if (PLAT_SELDOM(is_beyond_test(seeker, lap_x, lap_y)))
        test.width = EVERYWHERE;
    plat_layers found[TARGETS];
    if (!test_targets(set, &test, found))
        return;
    for (plat_small i = 0; i < set->count; i++) {
        if (!PLAT_SELDOM(found[i]))
            continue;
        /* Of two that look for each other, the later one lists the pair. */
        const plat_object *target = &world->objects[set->ids[i]];
        if (target->kind && (target < seeker || !(target->mask & seeker->layers)))
            plat_pair_list_offer(list, world, id, set->ids[i]);
    }
}

PLAT_HOT void list_pairs_in_laps(const plat_world *world, plat_pair_list *list, plat_coord lap_x,
                                 plat_coord lap_y)
{
    plat_id seekers = PLAT_NO_ID;
    plat_layers sought = 0;
    plat_object *object = world->objects + world->count;
    for (plat_id id = world->count; id--;) {
        object--;
        if (object->mask && object->kind) {
            sought |= object->mask;
            object->next = seekers;
            seekers = id;
        }
    }
    for (plat_id next = 0; next < world->count && !list->overflowed;) {
        target_set set = {0};
        next = take_targets(&set, world, next, sought, lap_x, lap_y);
        for (plat_small i = 0; i < TARGETS; i++) {
            sweep_span(&set.x[i], &set.width[i], set.moved_x[i]);
            sweep_span(&set.y[i], &set.height[i], set.moved_y[i]);
        }
        for (plat_id id = seekers; id != PLAT_NO_ID; id = world->objects[id].next)
            seek_among(&set, world, id, list, lap_x, lap_y);
    }
}

/* With no grid, every object that looks for something is tested against a set at a time. */
static bool list_pairs_in_array(const plat_world *world, plat_pair_list *list)
{
    if (PLAT_WIDE_CPU && !PLAT_HAS_LAPS(world->map))
        list_pairs_in_laps(world, list, 0, 0);
    else
        list_pairs_in_laps(world, list, PLAT_LAP_X(world->map), PLAT_LAP_Y(world->map));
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
