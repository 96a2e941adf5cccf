/* Lays a search out in the caller's memory. From the start, that holds the plat_search, the game's
 * own bytes, the tables and then the nodes. What the game adds as it goes grows down from the end.
 */
#include "route/search.h"

enum {
    ROUTE_ALIGNMENT = 8,
    /* At most, for each node: a word of key bits and the head of a chain. */
    ROUTE_TABLE_BYTES = sizeof(uint32_t) + PLAT_ROUTE_POINTER_BYTES,
    ROUTE_NODE_POINTERS = 4
};

_Static_assert(_Alignof(plat_search) <= ROUTE_ALIGNMENT && _Alignof(plat_object) <= ROUTE_ALIGNMENT,
               "each block of memory is aligned for what it holds");
_Static_assert(PLAT_ROUTE_EFFORT_MAX == PLAT_RESOLUTIONS, "each effort has a resolution");

size_t plat_route_add_bytes(size_t total, size_t count, size_t each)
{
    if (total > SIZE_MAX - ROUTE_ALIGNMENT || count > (SIZE_MAX - ROUTE_ALIGNMENT - total) / each)
        return SIZE_MAX;
    return total + ((count * each + ROUTE_ALIGNMENT - 1) & ~(size_t)(ROUTE_ALIGNMENT - 1));
}

void *plat_route_take(uint8_t **memory, size_t count, size_t each)
{
    void *block = *memory;
    *memory += plat_route_add_bytes(0, count, each);
    return block;
}

static size_t cells_in_table(const plat_map *map)
{
    size_t rows = (size_t)map->rows + 1;
    return rows > SIZE_MAX / (size_t)map->columns ? SIZE_MAX : rows * (size_t)map->columns;
}

static size_t node_size_for(const plat_route_needs *needs)
{
    size_t header =
        sizeof(plat_route_node) + ROUTE_NODE_POINTERS * (PLAT_ROUTE_POINTER_BYTES - sizeof(void *));
    return plat_route_add_bytes(plat_route_add_bytes(0, 1, header), needs->packed, 1);
}

/* The bytes that do not depend on the number of states. */
static size_t fixed_size_of(const plat_route_def *def, const plat_route_needs *needs)
{
    /* The start and the end are aligned, and so is each table. */
    size_t bytes = plat_route_add_bytes(4 * (size_t)ROUTE_ALIGNMENT, 1, sizeof(plat_search));
    bytes = plat_route_add_bytes(bytes, needs->own, 1);
    bytes = plat_route_add_bytes(bytes, needs->reserve, 2);
    bytes = plat_route_add_bytes(bytes, 1, node_size_for(needs));
    return plat_route_add_bytes(bytes, cells_in_table(def->map),
                                ((size_t)def->goal_count + 1) * sizeof(uint16_t));
}

size_t plat_search_size(const plat_route_def *def, const plat_route_needs *needs, uint32_t states)
{
    /* The queue of cells is finished with before there are any nodes, so the two share memory. */
    size_t node_size = node_size_for(needs), each = node_size + ROUTE_TABLE_BYTES;
    size_t for_queue = cells_in_table(def->map) / (node_size / PLAT_ROUTE_POINTER_BYTES) + 1;
    if (node_size == SIZE_MAX || states > SIZE_MAX / each)
        return SIZE_MAX;
    return plat_route_add_bytes(fixed_size_of(def, needs), PLAT_MAX((size_t)states, for_queue),
                                each);
}

static plat_status check_goal(const plat_rect *goal)
{
    if (goal->width < 1 || goal->height < 1)
        return PLAT_ERR_SIZE;
    if (goal->x < -PLAT_COORD_MAX || goal->x > PLAT_COORD_MAX - goal->width ||
        goal->y < -PLAT_COORD_MAX || goal->y > PLAT_COORD_MAX - goal->height)
        return PLAT_ERR_RANGE;
    return PLAT_OK;
}

plat_status plat_route_check(const plat_route *route, const plat_route_def *def)
{
    if (!route || !def || !def->map || !def->map->width || !def->body || !def->body->box.width ||
        (def->control && !def->control->feel) || !def->memory || (def->goal_count && !def->goals))
        return PLAT_ERR_MISSING;
    if (def->goal_count > PLAT_ROUTE_GOALS_MAX || def->effort > PLAT_ROUTE_EFFORT_MAX)
        return PLAT_ERR_RANGE;
    const plat_rect *goal = &def->goal;
    plat_status status =
        goal->x | goal->y | goal->width | goal->height ? check_goal(goal) : PLAT_OK;
    for (uint8_t i = 0; i < def->goal_count && status == PLAT_OK; i++)
        status = check_goal(&def->goals[i]);
    return status;
}

static void lay_out_nodes(plat_search *search, const plat_route_needs *needs, uint8_t *next)
{
    plat_nodes *nodes = &search->nodes;
    nodes->node_size = node_size_for(needs);
    nodes->packed_words = (needs->packed + sizeof(uint32_t) - 1) / sizeof(uint32_t);
    size_t count = (search->def.size - fixed_size_of(&search->def, needs)) /
                   (nodes->node_size + ROUTE_TABLE_BYTES);
    count = PLAT_MIN(count, (size_t)(UINT32_MAX & SIZE_MAX) / 32);
    nodes->limit = (uint32_t)count;
    while (nodes->last_slot * 2 + 2 <= count)
        nodes->last_slot = nodes->last_slot * 2 + 1;
    search->spare = plat_route_take(&next, 1, nodes->node_size);
    search->uncleared = next;
    nodes->keys = plat_route_take(&next, nodes->last_slot + 1, sizeof(uint32_t));
    nodes->chains = plat_route_take(&next, nodes->last_slot + 1, PLAT_ROUTE_POINTER_BYTES);
    search->distances.queue = (size_t *)next;
    nodes->first = nodes->next = (plat_route_node *)next;
}

uint8_t *plat_search_init(plat_route *route, const plat_route_def *def,
                          const plat_route_needs *needs)
{
    if (def->size < plat_search_size(def, needs, 1))
        return NULL;
    uint8_t *next = def->memory, *end = next + def->size;
    next += (ROUTE_ALIGNMENT - (uintptr_t)next % ROUTE_ALIGNMENT) % ROUTE_ALIGNMENT;
    plat_search *search = plat_route_take(&next, 1, sizeof *search);
    plat_zero(search, sizeof *search);
    search->def = *def;
    search->map = def->map;
    search->hero = def->body;
    search->control = def->control;
    search->goals_left = (uint16_t)((UINT32_C(1) << def->goal_count) - 1);
    search->ceiling = end - (uintptr_t)end % ROUTE_ALIGNMENT;
    search->reserve = needs->reserve;
    search->coarsest = def->effort ? (uint8_t)(def->effort - 1) : 0;
    search->unproven = def->effort && def->effort != PLAT_ROUTE_EFFORT_MAX;
    search->nearest_distance = UINT32_MAX;
    plat_hero_middle(search, &search->nearest);
    plat_resolution_init(search);

    uint8_t *own = plat_route_take(&next, needs->own, 1);
    plat_distances *distances = &search->distances;
    distances->count = cells_in_table(def->map);
    distances->cells = distances->table =
        plat_route_take(&next, distances->count, ((size_t)def->goal_count + 1) * sizeof(uint16_t));
    lay_out_nodes(search, needs, next);

    plat_zero(route, sizeof *route);
    route->search = search;
    route->capacity = plat_nodes_capacity(search);
    route->nearest = search->nearest;
    return own;
}
