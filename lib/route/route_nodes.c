/* The states that a search has kept, and the order in which it tries them. */
#include "route/search.h"

enum {
    STEPS_PER_NODE =
        32, /* When resolutions take turns, keeping a node counts as this many frames. */
    /* These are added to the distance of a hero who is in the air, or has just turned round or let
     * go. They make it prefer to walk, and to keep going. */
    AIR_HANDICAP = 256,
    TURNING_HANDICAP = 4 * 256,
    GREED = 8 /* How many times more the distance left counts than the time spent. */
};

size_t plat_nodes_room(const plat_search *search)
{
    size_t bytes = (size_t)(search->ceiling - (uint8_t *)search->nodes.next);
    return bytes > search->reserve ? bytes - search->reserve : 0;
}

uint32_t plat_nodes_capacity(const plat_search *search)
{
    const plat_nodes *nodes = &search->nodes;
    size_t more = plat_nodes_room(search) / nodes->node_size;
    return more < nodes->limit - nodes->count ? nodes->count + (uint32_t)more : nodes->limit;
}

void plat_node_save(plat_search *search, plat_route_node *node)
{
    node->frame = search->frame;
    node->goals_left = search->goals_left;
    PLAT_PACKED_STATE(node)[search->nodes.packed_words - 1] = 0;
    search->game.pack(search->packer, PLAT_PACKED_STATE(node));
}

void plat_node_load(plat_search *search, const plat_route_node *node)
{
    search->frame = node->frame;
    search->goals_left = node->goals_left;
    search->game.unpack(search->packer, node + 1);
}

bool plat_route_same_bytes(const void *a, const void *b, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (((const uint8_t *)a)[i] != ((const uint8_t *)b)[i])
            return false;
    return true;
}

bool plat_nodes_pack(plat_search *search, plat_route_node *node)
{
    plat_nodes *nodes = &search->nodes;
    plat_node_save(search, node);
    uint32_t hash = node->goals_left;
    for (size_t i = 0; i < nodes->packed_words; i++)
        hash = plat_route_mix(hash, PLAT_PACKED_STATE(node)[i]);
    plat_route_node **chain = &nodes->chains[(size_t)hash & nodes->last_slot];
    for (const plat_route_node *other = *chain; other; other = other->next_in_chain)
        if (node->goals_left == other->goals_left &&
            plat_route_same_bytes(node + 1, other + 1, nodes->packed_words * sizeof(uint32_t)))
            return false;
    node->next_in_chain = *chain;
    *chain = node;
    node->flags |= PLAT_NODE_PACKED;
    return true;
}

/* Sets a key's bit, and returns whether it was clear. */
static bool claim_key(plat_nodes *nodes, uint32_t key)
{
    uint32_t *word = &nodes->keys[(size_t)(key >> 5) & nodes->last_slot];
    uint32_t bit = UINT32_C(1) << (key & 31);
    if (*word & bit)
        return false;
    *word |= bit;
    return true;
}

/* Joins two heaps. Of nodes with one rank, the older goes first. */
static void merge_heaps(plat_route_node **root, plat_route_node *a, plat_route_node *b)
{
    while (a && b) {
        if (b->rank < a->rank || (b->rank == a->rank && b < a)) {
            plat_route_node *lower = b;
            b = a;
            a = lower;
        }
        *root = a;
        root = &a->below[0];
        plat_route_node *rest = a->below[1];
        a->below[1] = *root;
        a = rest;
    }
    *root = a ? a : b;
}

static uint32_t rank_of(const plat_search *search, const plat_route_node *node, uint8_t resolution,
                        uint32_t distance)
{
    if (search->coarsest == PLAT_EXACT_RESOLUTION)
        return node->frame;
    if (search->def.effort)
        return distance + (distance >> 3) + node->frame * search->pace;
    if (!(node->flags & PLAT_NODE_STANDING))
        distance += AIR_HANDICAP;
    if (!resolution && node->parent && (node->parent->buttons & ~node->buttons & PLAT_HORIZONTAL))
        distance += node->flags & PLAT_NODE_STANDING ? TURNING_HANDICAP : 2 * TURNING_HANDICAP;
    /* The finer resolutions are for getting past the hard place, however long that takes. They go
     * by whole cells, so that all the ways to be in one are tried in turn. */
    return resolution ? distance >> 8 : distance + node->frame * search->pace / GREED;
}

void plat_nodes_enqueue(plat_search *search, plat_route_node *node, uint8_t resolution)
{
    uint32_t distance = plat_distances_left(search);
    if ((node->flags & PLAT_NODE_STANDING) && distance < search->nearest_distance) {
        search->nearest_distance = distance;
        search->nearest = node->place;
    }
    node->rank = rank_of(search, node, resolution, distance);
    node->below[0] = node->below[1] = NULL;
    plat_route_node **first = &search->nodes.queues[resolution].first;
    merge_heaps(first, *first, node);
}

bool plat_nodes_keep(plat_search *search, uint32_t key)
{
    plat_nodes *nodes = &search->nodes;
    const plat_attempt *attempt = &search->attempt;
    uint8_t resolution = attempt->resolution;
    bool exact = resolution == PLAT_EXACT_RESOLUTION;
    if (!exact && !claim_key(nodes, key))
        return false;
    plat_route_node *node = nodes->next;
    node->frame = search->frame;
    node->flags = plat_hero_is_standing(search) ? PLAT_NODE_STANDING : 0;
    if ((exact || !search->packs_late || !nodes->count) && !plat_nodes_pack(search, node))
        return false;
    node->parent = attempt->from;
    node->buttons = attempt->buttons;
    plat_hero_middle(search, &node->place);
    nodes->count++;
    nodes->next = (plat_route_node *)((uint8_t *)node + nodes->node_size);
    nodes->queues[resolution].spent += (uint32_t)STEPS_PER_NODE * resolution;

    /* The state may be new at coarser resolutions too. It waits at the coarsest of those. */
    for (uint8_t finer = resolution; finer > search->coarsest; finer--)
        if (plat_resolution_is_finer(search, finer)
                ? claim_key(nodes, plat_resolution_key(search, (uint8_t)(finer - 1)))
                : resolution == finer)
            resolution = (uint8_t)(finer - 1);
    plat_nodes_enqueue(search, node, resolution);
    return true;
}

/* The coarsest resolution goes first. The rest take turns, so that none starves the others. */
bool plat_nodes_take(plat_search *search, uint8_t finest)
{
    plat_node_queue *chosen = NULL;
    for (uint8_t resolution = 0; resolution <= finest; resolution++) {
        plat_node_queue *queue = &search->nodes.queues[resolution];
        if (queue->first && (!chosen || queue->spent < chosen->spent)) {
            chosen = queue;
            search->attempt.resolution = resolution;
        }
    }
    if (!chosen)
        return false;
    plat_route_node *node = search->attempt.from = chosen->first;
    merge_heaps(&chosen->first, node->below[0], node->below[1]);
    return true;
}
