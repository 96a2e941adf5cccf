/* Sets up a search in the caller's memory. From the start, that holds the plat_search, its tables
 * and then the nodes. The recording of the platforms grows down from the end. */
#include "route/search.h"
#include "tilemap/edits.h"
#include "world/attachment.h"

/* The most nodes, or cells. */
#define ROUTE_COUNT_MAX ((size_t)(UINT32_MAX & SIZE_MAX) / 2)

enum {
    ROUTE_ALIGNMENT = 8,
    ROUTE_BUCKETS_MAX = 1024,
    ROUTE_CELLS_PER_NODE = 8, /* Entries of the distances' queue that fit in a node. */
    ROUTE_TABLE_BYTES = 8 /* At most, for each node: a word of key bits and the head of a chain. */
};

_Static_assert(ROUTE_CELLS_PER_NODE * sizeof(uint32_t) <= sizeof(plat_route_node),
               "the queue of cells borrows the nodes' memory");
_Static_assert(_Alignof(plat_search) <= ROUTE_ALIGNMENT && _Alignof(plat_object) <= ROUTE_ALIGNMENT,
               "each block of memory is aligned for what it holds");
_Static_assert(sizeof(plat_saved_body) % _Alignof(plat_route_node) == 0,
               "a node is aligned however many crates come before it");

/* How many of each thing a search needs, and their bytes. Sizes saturate at SIZE_MAX. */
typedef struct route_plan {
    plat_id objects, platforms, crates;
    uint16_t buckets;
    uint8_t control_words;
    size_t cells, node_size;
    size_t fixed;
} route_plan;

static size_t add_bytes(size_t total, size_t count, size_t each)
{
    if (total > SIZE_MAX - ROUTE_ALIGNMENT || count > (SIZE_MAX - ROUTE_ALIGNMENT - total) / each)
        return SIZE_MAX;
    return total + ((count * each + ROUTE_ALIGNMENT - 1) & ~(size_t)(ROUTE_ALIGNMENT - 1));
}

static void count_sim_objects(const plat_route_def *def, route_plan *plan)
{
    const plat_world *world = plat_world_of(def->map);
    plan->objects = plan->platforms = plan->crates = 0;
    for (plat_id id = 0; world && id < world->count; id++) {
        const plat_object *object = &world->objects[id];
        if (!plat_sim_takes(object, def->body))
            continue;
        plan->objects++;
        if (object->kind == PLAT_OBJECT_PLATFORM)
            plan->platforms++;
        if (object->kind == PLAT_OBJECT_CRATE)
            plan->crates++;
    }
    if (!plan->platforms && !plan->crates)
        plan->objects = 0;
}

static void plan_memory(const plat_route_def *def, route_plan *plan)
{
    const plat_map *map = def->map;
    count_sim_objects(def, plan);
    plan->buckets =
        (uint16_t)PLAT_MIN(((uint32_t)map->columns + (uint32_t)map->rows) * 4, ROUTE_BUCKETS_MAX);
    plan->cells = (size_t)map->rows + 1 > SIZE_MAX / (size_t)map->columns
                      ? SIZE_MAX
                      : ((size_t)map->rows + 1) * (size_t)map->columns;
    size_t control_size =
        def->control ? plat_control_packed_size(def->control) : sizeof(plat_control);
    plan->control_words = (uint8_t)((control_size + sizeof(uint32_t) - 1) / sizeof(uint32_t));
    plan->node_size = sizeof(plat_route_node) + (size_t)plan->crates * sizeof(plat_saved_body) +
                      plan->control_words * sizeof(uint32_t);

    /* Two alignments: of the start, and of the recording's end. */
    size_t bytes = add_bytes(2 * (size_t)ROUTE_ALIGNMENT, 1, sizeof(plat_search));
    bytes = add_bytes(bytes, (size_t)plan->objects + 1, sizeof(plat_object));
    bytes = add_bytes(bytes, (size_t)plan->platforms, sizeof(plat_rect));
    bytes = add_bytes(bytes, plan->cells, sizeof(uint16_t));
    bytes = add_bytes(bytes, (size_t)plan->buckets * PLAT_RESOLUTIONS, sizeof(plat_node_bucket));
    bytes = add_bytes(bytes, 2, ROUTE_TABLE_BYTES);
    plan->fixed = add_bytes(bytes, 2 * (size_t)plan->platforms, sizeof(plat_saved_body));
}

static size_t planned_size(const route_plan *plan, uint32_t states)
{
    /* The queue of cells is finished with before there are any nodes, so the two share memory. */
    size_t each = plan->node_size + ROUTE_TABLE_BYTES;
    size_t for_queue = plan->cells / ROUTE_CELLS_PER_NODE + 2;
    if (states > SIZE_MAX / each)
        return SIZE_MAX;
    return add_bytes(plan->fixed, PLAT_MAX((size_t)states, for_queue), each);
}

size_t plat_route_size(const plat_route_def *def, uint32_t states)
{
    route_plan plan;
    if (!def || !def->map)
        return 0;
    plan_memory(def, &plan);
    return planned_size(&plan, states);
}

static void *take_memory(uint8_t **next, size_t count, size_t each)
{
    void *block = *next;
    *next += add_bytes(0, count, each);
    return block;
}

/* One less than the largest power of two that is at most `count`. */
static uint32_t last_slot_within(size_t count)
{
    uint32_t last = 0;
    while (last < UINT32_C(0x7FFFFFF) && last * 2 + 2 <= count)
        last = last * 2 + 1;
    return last;
}

static plat_search *lay_out_memory(const plat_route_def *def, const route_plan *plan)
{
    uint8_t *next = def->memory, *end = next + def->size;
    next += (ROUTE_ALIGNMENT - (uintptr_t)next % ROUTE_ALIGNMENT) % ROUTE_ALIGNMENT;
    end -= (uintptr_t)end % ROUTE_ALIGNMENT;
    plat_search *search = take_memory(&next, 1, sizeof *search);
    plat_zero(search, sizeof *search);

    plat_sim *sim = &search->sim;
    sim->object_count = plan->objects;
    sim->platform_count = plan->platforms;
    sim->crate_count = plan->crates;
    sim->control_words = plan->control_words;
    sim->objects = take_memory(&next, (size_t)plan->objects + 1, sizeof(plat_object));
    sim->tracks = take_memory(&next, (size_t)plan->platforms, sizeof(plat_rect));
    sim->recording = (plat_saved_body *)end - plan->platforms;
    search->distances.count = (uint32_t)plan->cells;
    search->distances.cells = take_memory(&next, plan->cells, sizeof(uint16_t));

    plat_nodes *nodes = &search->nodes;
    nodes->node_size = plan->node_size;
    nodes->bucket_count = plan->buckets;
    size_t node_count = (def->size - plan->fixed) / (plan->node_size + ROUTE_TABLE_BYTES);
    nodes->limit = (uint32_t)PLAT_MIN(node_count, ROUTE_COUNT_MAX);
    nodes->last_slot = last_slot_within(node_count);
    search->uncleared = (uint32_t *)next;
    for (int resolution = 0; resolution < PLAT_RESOLUTIONS; resolution++)
        nodes->queues[resolution].buckets =
            take_memory(&next, plan->buckets, sizeof(plat_node_bucket));
    nodes->keys = take_memory(&next, (size_t)nodes->last_slot + 1, sizeof(uint32_t));
    nodes->chains = take_memory(&next, (size_t)nodes->last_slot + 1, sizeof(uint32_t));
    search->clear_end = search->distances.queue = (uint32_t *)next;
    nodes->first = next;
    return search;
}

static plat_status check_route_def(const plat_route_def *def)
{
    if (!def->map || !def->map->width || !def->body || !def->body->box.width || !def->control ||
        !def->control->feel || !def->memory)
        return PLAT_ERR_MISSING;
    if (!PLAT_WITH_TRAITS && def->avoid)
        return PLAT_ERR_UNSUPPORTED;
    const plat_rect *goal = &def->goal;
    if (!goal->x && !goal->y && !goal->width && !goal->height)
        return PLAT_WITH_TRAITS ? PLAT_OK : PLAT_ERR_UNSUPPORTED;
    if (goal->width < 1 || goal->height < 1)
        return PLAT_ERR_SIZE;
    if (goal->x < -PLAT_COORD_MAX || goal->x > PLAT_COORD_MAX - goal->width ||
        goal->y < -PLAT_COORD_MAX || goal->y > PLAT_COORD_MAX - goal->height)
        return PLAT_ERR_RANGE;
    return PLAT_OK;
}

plat_status plat_route_init(plat_route *route, const plat_route_def *def)
{
    plat_status status = route && def ? check_route_def(def) : PLAT_ERR_MISSING;
    if (status != PLAT_OK)
        return status;
    route_plan plan;
    plan_memory(def, &plan);
    if (def->size < planned_size(&plan, 1) || plan.cells > ROUTE_COUNT_MAX)
        return PLAT_ERR_FULL;

    plat_search *search = lay_out_memory(def, &plan);
    plat_sim_init(&search->sim, def);
    search->map = def->map;
    search->stamp = PLAT_STAMP_OF(def->map);
    search->goal = def->goal;
    search->explore = def->explore;
    search->avoid = PLAT_WITH_TRAITS ? def->avoid | PLAT_TRAIT_HAZARD : 0;
    /* Hazards count as walls, unless a moving solid might carry the hero past one untouched. */
    search->distances.walls = plan.objects ? 0 : search->avoid;
    search->unit_shift = plat_resolution_unit(&search->sim);

    route->search = search;
    route->result = PLAT_ROUTE_SEARCHING;
    route->frames = route->states = 0;
    route->capacity = plat_nodes_capacity(search);
    return PLAT_OK;
}
