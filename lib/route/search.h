/* What the route finder's files share. route.c explains the search. All of it lives in the caller's
 * memory. */
#ifndef PLAT_ROUTE_SEARCH_H
#define PLAT_ROUTE_SEARCH_H

#include "base/arith.h"

#include <platcore/outlook.h>
#include <platcore/route.h>
#include <platcore/world.h>

enum { PLAT_EXACT_RESOLUTION = 6, PLAT_RESOLUTIONS };

/* Nodes are numbered from 1, so that cleared memory holds no links. */
#define PLAT_NO_NODE 0U

/* What can change in a body. */
typedef struct plat_saved_body {
    plat_coord x, y;
    plat_speed vx, vy;
    int16_t sub_x, sub_y;
    uint16_t extra; /* The hero's traits, or a platform's patrol clock. */
    uint8_t contacts;
} plat_saved_body;

/* One exact state of the game, and how the search got there. In the array of nodes, each is
 * followed by a plat_saved_body for every crate, and then by the packed controller. */
typedef struct plat_route_node {
    uint32_t parent;
    uint32_t next_queued, next_in_chain;
    uint32_t frame;            /* It says where the platforms are. */
    plat_buttons buttons;      /* Held on every frame from its parent to it. */
    plat_buttons held;         /* The controller's. */
    uint8_t facing;            /* Likewise. */
    uint8_t gravity_direction; /* The hero's. */
    plat_coord width, height;  /* The hero's, which a move may change. */
    plat_saved_body hero;
} plat_route_node;

/* The simulation: the private copy of the game on which the search plays. Platforms do not depend
 * on the hero, so nodes leave them out, and one recording of them, frame by frame, serves all. */
typedef struct plat_sim {
    plat_map map;
    plat_world world;
    plat_feel feel;
    plat_control control;
    plat_body *hero;
    plat_object *objects;
    plat_id object_count, platform_count, crate_count;
    plat_rect *tracks;          /* For each platform, the box that it never leaves. */
    plat_saved_body *recording; /* Frame 0. Later frames lie at lower addresses. */
    uint32_t recorded;          /* Frames in the recording. */
    uint32_t period; /* Frames after which the platforms repeat, or 0 while that is unknown. */
    uint32_t frame;
    plat_outlook outlook;  /* For the whole level. */
    uint8_t control_words; /* The size of the packed controller. */
} plat_sim;

/* Each cell's distance from the goal, and the breadth-first search that finds them. */
typedef struct plat_distances {
    uint16_t *cells; /* There is one extra row, above the map. */
    uint32_t *queue; /* It borrows the nodes' memory. */
    uint32_t count, seeded, queue_in, queue_out;
    uint16_t farthest;
    plat_traits walls;  /* Traits that no body gets past. */
    plat_traits traits; /* Those of the whole map. */
} plat_distances;

/* A list of the nodes that are about equally far from the goal. */
typedef struct plat_node_bucket {
    uint32_t first, last;
} plat_node_bucket;

/* The nodes that wait for one resolution, by distance from the goal. */
typedef struct plat_node_queue {
    plat_node_bucket *buckets;
    uint16_t nearest; /* No earlier bucket has a node. */
    uint32_t waiting;
    uint32_t spent; /* The work done at this resolution so far, weighted by how fine it is. */
} plat_node_queue;

typedef struct plat_nodes {
    uint8_t *first;
    size_t node_size; /* With its crates. */
    uint32_t count, limit;
    uint32_t *keys;   /* A bit for each key seen. A clash only makes the search a little coarser. */
    uint32_t *chains; /* Chains of nodes by the hash of their exact state. */
    uint32_t last_slot; /* The last index of both those tables: a power of two, less one. */
    uint16_t bucket_count;
    plat_node_queue queues[PLAT_RESOLUTIONS];
} plat_nodes;

/* One set of buttons being held from one node. */
typedef struct plat_attempt {
    uint32_t from; /* The node. */
    uint32_t from_key;
    uint8_t resolution;
    plat_buttons choices; /* Each attempt from this node holds a different subset of these. */
    plat_buttons buttons;
    uint8_t feet; /* The button that drops the hero through a floor. */
    bool running, follows_flight, waits;
    uint8_t until_check; /* Frames until the state is next checked for being new. */
    uint16_t frames;
} plat_attempt;

typedef struct plat_search {
    plat_sim sim;
    plat_distances distances;
    plat_nodes nodes;
    plat_attempt attempt;
    plat_route_node ending; /* The last link of the route. */
    const plat_map *map;    /* The game's own, to notice an edit. */
    plat_stamp stamp;
    plat_rect goal;
    plat_traits avoid;
    uint32_t *uncleared, *clear_end; /* The tables are cleared a little on each step. */
    uint8_t unit_shift; /* The coarsest resolution's cell is 1 << this, in 1/256 pixel. */
    bool explore, begun, walled_off;
} plat_search;

static inline plat_route_node *plat_node_at(const plat_search *search, uint32_t number)
{
    return (plat_route_node *)(search->nodes.first +
                               (size_t)(number - 1) * search->nodes.node_size);
}

static inline uint32_t plat_route_mix(uint32_t hash, uint32_t value)
{
    hash = (hash + value) * UINT32_C(0x9E3779B1);
    return hash ^ hash >> 15;
}

/* Whether a move such as climbing holds the hero up. */
static inline bool plat_sim_has_foothold(const plat_sim *sim)
{
    const plat_move *move = plat_control_move(&sim->control);
    return move && (move->flags & PLAT_MOVE_FOOTHOLD);
}

/* ---- route_sim.c ---- */

/* Whether the simulation needs a copy of an object. */
bool plat_sim_takes(const plat_object *object, const plat_body *hero);
void plat_sim_init(plat_sim *sim, const plat_route_def *def);
void plat_sim_step(plat_sim *sim, plat_buttons buttons);
void plat_sim_save(const plat_sim *sim, plat_route_node *node);
void plat_sim_load(plat_sim *sim, const plat_route_node *node);

/* Whether two nodes hold the same state, and a hash that is equal for any two that do. */
bool plat_sim_same_state(const plat_sim *sim, const plat_route_node *a, const plat_route_node *b);
uint32_t plat_sim_hash_state(const plat_sim *sim, const plat_route_node *node);

/* ---- route_distances.c ---- */

/* Does one cell's worth of finding the distances. Returns false when there is no more to do. */
bool plat_distances_build(plat_search *search);

/* Whether the distances alone prove that the hero cannot reach the goal. */
bool plat_distances_walled_off(const plat_search *search);
uint16_t plat_distances_from(const plat_search *search, const plat_saved_body *hero);

/* Notes the cells that the hero overlaps now, for plat_route_reached(). */
void plat_distances_mark_reached(plat_search *search);

/* ---- route_resolution.c: all of these are about the simulation's present state ---- */

uint8_t plat_resolution_unit(const plat_sim *sim);
uint32_t plat_resolution_key(const plat_search *search, uint8_t resolution);

/* Whether a resolution rounds this state more finely than the one before it does. */
bool plat_resolution_is_finer(const plat_sim *sim, uint8_t resolution);
uint8_t plat_resolution_hold_frames(const plat_sim *sim, uint8_t resolution);

/* The buttons that are worth trying, and whether one combination of them is. */
plat_buttons plat_resolution_choices(const plat_sim *sim, uint8_t resolution);
bool plat_resolution_tries(const plat_attempt *attempt, plat_buttons buttons);
bool plat_is_near_track(const plat_search *search);

/* ---- route_nodes.c ---- */

uint32_t plat_nodes_capacity(const plat_search *search);

/* Keeps the simulation's state as a node if it is new at the attempt's resolution, where its key is
 * `key`. Returns whether it did. */
bool plat_nodes_keep(plat_search *search, uint32_t key);

/* Takes the next node that waits at a resolution up to `finest`, loads it into the simulation and
 * makes it the attempt's start. Returns whether there was one. */
bool plat_nodes_take(plat_search *search, uint8_t finest);

#endif
