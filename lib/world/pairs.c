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
        plat_bound_move(&moves, &world->objects[id]);
    return (plat_coord)(2 * moves);
}

/* The edges of all that an object has covered in this frame. Only their low 16 bits are kept, which
 * lets through too much but never too little. */
typedef struct swept_edges {
    int16_t left, right, top, bottom;
} swept_edges;

/* Returns false if the object is too large for that, or goes across a seam. */
PLAT_HOT bool find_edges(const plat_object *object, plat_coord lap_x, plat_coord lap_y,
                         swept_edges *edges)
{
    enum { LARGEST = 0x1FFF };
    const plat_rect *box = &object->body.box;
    plat_ucoord left = (plat_ucoord)box->x,
                right = (plat_ucoord)(left + (plat_ucoord)box->width - 1),
                top = (plat_ucoord)box->y,
                bottom = (plat_ucoord)(top + (plat_ucoord)box->height - 1);
    if (object->moved_x | object->moved_y) {
        const int dx = object->moved_x, dy = object->moved_y, rightward = PLAT_MAX(dx, 0),
                  downward = PLAT_MAX(dy, 0);
        left = (plat_ucoord)(left - (plat_ucoord)rightward);
        right = (plat_ucoord)(right + (plat_ucoord)(rightward - dx));
        top = (plat_ucoord)(top - (plat_ucoord)downward);
        bottom = (plat_ucoord)(bottom + (plat_ucoord)(downward - dy));
    }
    edges->left = (int16_t)left;
    edges->right = (int16_t)right;
    edges->top = (int16_t)top;
    edges->bottom = (int16_t)bottom;
    return (plat_ucoord)(box->width | box->height) <= LARGEST &&
           (!lap_x || PLAT_MAX(left, right) < (plat_ucoord)lap_x) &&
           (!lap_y || PLAT_MAX(top, bottom) < (plat_ucoord)lap_y);
}

/* A few of the objects that can be found, side by side, so that a processor with vectors tests a
 * seeker against them all at once. */
enum { TARGETS = PLAT_WIDE_CPU ? 32 : 4, LANES = PLAT_DEEP_PIPELINE ? 8 : 1 };
typedef struct target_set {
    int16_t left[TARGETS], right[TARGETS], top[TARGETS], bottom[TARGETS];
    int16_t has_edges[TARGETS]; /* -1, or 0 for one that must be offered to every seeker. */
    plat_layers layers[TARGETS];
    plat_layers found[TARGETS]; /* The layers of those that the latest seeker is near. */
    const plat_object *objects[TARGETS];
    unsigned count;
} target_set;

/* Takes objects from `object` on, and returns the first that it has left. */
PLAT_HOT const plat_object *take_targets(target_set *set, const plat_object *object,
                                         const plat_object *end, plat_coord lap_x, plat_coord lap_y)
{
    size_t count = 0;
    for (; object != end && count < TARGETS; object++) {
        if (!object->layers)
            continue;
        swept_edges edges;
        set->has_edges[count] = (int16_t)-find_edges(object, lap_x, lap_y, &edges);
        set->left[count] = edges.left;
        set->right[count] = edges.right;
        set->top[count] = edges.top;
        set->bottom[count] = edges.bottom;
        set->layers[count] = object->layers;
        set->objects[count++] = object;
    }
    for (; count % LANES; count++) {
        set->left[count] = set->right[count] = set->top[count] = set->bottom[count] = 0;
        set->has_edges[count] = 0;
        set->layers[count] = 0;
    }
    set->count = (unsigned)count;
    return object;
}

/* Fills `found`, and returns all of it together. */
PLAT_HOT plat_layers find_targets(target_set *set, const swept_edges *seeker, int16_t has_edges)
{
    plat_layers any = 0;
    /* SDCC 4.2 spoils its pointer to the set if the loop itself reads the count. */
    const unsigned count = set->count / LANES * LANES;
    for (unsigned i = 0; i < count; i++) {
        const int16_t apart = (int16_t)((int16_t)(seeker->right - set->left[i]) |
                                        (int16_t)(set->right[i] - seeker->left) |
                                        (int16_t)(seeker->bottom - set->top[i]) |
                                        (int16_t)(set->bottom[i] - seeker->top));
        any |= set->found[i] =
            (plat_layers)(set->layers[i] &
                          ~((int16_t)(apart & has_edges & set->has_edges[i]) >> 15));
    }
    return any;
}

static PLAT_NOINLINE void offer_found(const target_set *set, const plat_world *world,
                                      const plat_object *seeker, plat_pair_list *list)
{
    const plat_layers mask = seeker->mask;
    for (unsigned i = 0, count = set->count; i < count; i++) {
        if (!PLAT_SELDOM(set->found[i] & mask))
            continue;
        /* Of two that look for each other, the later one lists the pair. */
        const plat_object *target = set->objects[i];
        if (seeker->kind && target->kind && (target < seeker || !(target->mask & seeker->layers)))
            plat_pair_list_offer(list, world, (plat_id)(seeker - world->objects),
                                 (plat_id)(target - world->objects));
    }
}

PLAT_HOT void list_pairs_by_sets(const plat_world *world, plat_pair_list *list, plat_coord lap_x,
                                 plat_coord lap_y)
{
    const plat_object *const end = world->objects + world->count;
    for (const plat_object *next = world->objects; next != end && !list->overflowed;) {
        target_set set;
        next = take_targets(&set, next, end, lap_x, lap_y);
        for (const plat_object *seeker = world->objects; seeker != end; seeker++) {
            if (!seeker->mask)
                continue;
            swept_edges edges;
            const int16_t has_edges = (int16_t)-find_edges(seeker, lap_x, lap_y, &edges);
            if (find_targets(&set, &edges, has_edges) & seeker->mask)
                offer_found(&set, world, seeker, list);
        }
    }
}

/* With no grid, every object that looks for something is tested against a set at a time. */
static bool list_pairs_in_array(const plat_world *world, plat_pair_list *list)
{
    if (PLAT_WIDE_CPU && !PLAT_HAS_LAPS(world->map))
        list_pairs_by_sets(world, list, 0, 0);
    else
        list_pairs_by_sets(world, list, PLAT_LAP_X(world->map), PLAT_LAP_Y(world->map));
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
    bool all_fit = PLAT_GRID_OF(world) ? world->grid_calls->pairs(world, &list)
                                       : list_pairs_in_array(world, &list);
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
