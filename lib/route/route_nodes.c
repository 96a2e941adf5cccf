/* The states that a search has kept, and the order in which it tries them. */
#include "route/search.h"

/* When resolutions take turns, keeping a node counts as this many frames of work. */
enum { STEPS_PER_NODE = 32 };

uint32_t plat_nodes_capacity(const plat_search *search)
{
    /* Nodes grow upward and the recording downward, with space left for its next frame. */
    const plat_sim *sim = &search->sim;
    size_t recording =
        (size_t)sim->recorded * (size_t)sim->platform_count * sizeof(plat_saved_body);
    size_t space = (size_t)((uint8_t *)sim->recording - search->nodes.first);
    size_t capacity = space > recording ? (space - recording) / search->nodes.node_size : 0;
    return (uint32_t)PLAT_MIN(capacity, search->nodes.limit);
}

/* Sets a key's bit, and returns whether it was clear. */
static bool claim_key(plat_nodes *nodes, uint32_t key)
{
    uint32_t *word = &nodes->keys[key >> 5 & nodes->last_slot], bit = UINT32_C(1) << (key & 31);
    if (*word & bit)
        return false;
    *word |= bit;
    return true;
}

static bool is_in_chain(const plat_search *search, const plat_route_node *node, uint32_t number)
{
    while (number != PLAT_NO_NODE) {
        const plat_route_node *other = plat_node_at(search, number);
        if (plat_sim_same_state(&search->sim, node, other))
            return true;
        number = other->next_in_chain;
    }
    return false;
}

static void enqueue_node(plat_search *search, uint32_t number, uint8_t resolution)
{
    plat_route_node *node = plat_node_at(search, number);
    plat_node_queue *queue = &search->nodes.queues[resolution];
    uint16_t rank = (uint16_t)((uint32_t)plat_distances_from(search, &node->hero) *
                               search->nodes.bucket_count / (search->distances.farthest + 1U));
    plat_node_bucket *bucket = &queue->buckets[rank];
    node->next_queued = PLAT_NO_NODE;
    if (bucket->first == PLAT_NO_NODE)
        bucket->first = number;
    else
        plat_node_at(search, bucket->last)->next_queued = number;
    bucket->last = number;
    if (!queue->waiting++ || rank < queue->nearest)
        queue->nearest = rank;
}

bool plat_nodes_keep(plat_search *search, uint32_t key)
{
    plat_nodes *nodes = &search->nodes;
    const plat_attempt *attempt = &search->attempt;
    if (attempt->resolution != PLAT_EXACT_RESOLUTION && !claim_key(nodes, key))
        return false;
    plat_route_node *node = plat_node_at(search, nodes->count + 1);
    plat_sim_save(&search->sim, node);
    uint32_t *chain = &nodes->chains[plat_sim_hash_state(&search->sim, node) & nodes->last_slot];
    if (is_in_chain(search, node, *chain))
        return false;
    node->parent = attempt->from;
    node->buttons = attempt->buttons;
    node->next_in_chain = *chain;
    *chain = ++nodes->count;
    nodes->queues[attempt->resolution].spent += (uint32_t)STEPS_PER_NODE * attempt->resolution;

    /* The state may be new at coarser resolutions too. It waits at the coarsest of those. */
    uint8_t resolution = attempt->resolution;
    for (uint8_t finer = resolution; finer; finer--)
        if (plat_resolution_is_finer(&search->sim, finer)
                ? claim_key(nodes, plat_resolution_key(search, (uint8_t)(finer - 1)))
                : resolution == finer)
            resolution = (uint8_t)(finer - 1);
    enqueue_node(search, nodes->count, resolution);
    return true;
}

/* The coarsest resolution goes first. The rest take turns, so that none starves the others. */
static uint8_t choose_resolution(plat_nodes *nodes, uint8_t finest)
{
    uint8_t chosen = PLAT_RESOLUTIONS;
    if (nodes->queues[0].waiting)
        return 0;
    for (uint8_t resolution = 1; resolution <= finest; resolution++)
        if (nodes->queues[resolution].waiting &&
            (chosen == PLAT_RESOLUTIONS ||
             nodes->queues[resolution].spent < nodes->queues[chosen].spent))
            chosen = resolution;
    return chosen;
}

bool plat_nodes_take(plat_search *search, uint8_t finest)
{
    uint8_t resolution = choose_resolution(&search->nodes, finest);
    if (resolution == PLAT_RESOLUTIONS)
        return false;
    plat_node_queue *queue = &search->nodes.queues[resolution];
    while (queue->buckets[queue->nearest].first == PLAT_NO_NODE)
        queue->nearest++;
    plat_node_bucket *bucket = &queue->buckets[queue->nearest];
    uint32_t number = bucket->first;
    bucket->first = plat_node_at(search, number)->next_queued;
    queue->waiting--;
    search->attempt.from = number;
    search->attempt.resolution = resolution;
    plat_sim_load(&search->sim, plat_node_at(search, number));
    /* It waits again, at the next resolution that makes a difference to it. */
    if (resolution != PLAT_EXACT_RESOLUTION) {
        do
            resolution++;
        while (!plat_resolution_is_finer(&search->sim, resolution));
        enqueue_node(search, number, resolution);
    }
    return true;
}
