/* What the route finder's files share. route.c explains the search. All of it lives in the caller's
 * memory. */
#ifndef PLAT_ROUTE_SEARCH_H
#define PLAT_ROUTE_SEARCH_H

#include "base/arith.h"

#include <platcore/outlook.h>
#include <platcore/route.h>
#include <platcore/world.h>

enum { PLAT_EXACT_RESOLUTION = 6, PLAT_RESOLUTIONS };

/* The room that a pointer is given in a node or a table. It is the same on 32-bit and 64-bit CPUs,
 * so that the same memory holds as many states, and they find the same route. */
#define PLAT_ROUTE_POINTER_BYTES (PLAT_WIDE_CPU ? (size_t)8 : sizeof(void *))

/* The bits of plat_route_node::flags. */
enum {
    PLAT_NODE_STANDING = 1,
    PLAT_NODE_PACKED = 2,   /* Without this, its state is found by playing on from its parent's. */
    PLAT_NODE_CONTINUED = 4 /* Keeping to its own buttons has been tried. */
};

/* One exact state of the game, and how the search got there. The packed state follows it. */
typedef struct plat_route_node {
    struct plat_route_node *parent, *next_in_chain;
    struct plat_route_node *below[2]; /* In its queue, which is a skew heap. */
    uint32_t rank;                    /* The lowest is tried first. */
    uint32_t frame;
    plat_point place;
    uint16_t goals_left;  /* A bit for each of the def's `goals`. */
    plat_buttons buttons; /* Held on every frame from its parent to it. */
    uint8_t flags;
} plat_route_node;

#define PLAT_PACKED_STATE(node) ((uint32_t *)((node) + 1))

/* Each cell's distance from each goal, and the breadth-first search that finds them. */
typedef struct plat_distances {
    uint16_t *cells; /* A table for the last goal, then one for each of the others. */
    uint16_t *table; /* The one that is being filled. */
    size_t *queue;   /* It borrows the nodes' memory. */
    size_t count;    /* Cells in a table. There is one extra row, above the map. */
    size_t seeded, queue_in, queue_out;
    uint16_t farthest;
    uint8_t goal;       /* The number of `table`. */
    plat_traits walls;  /* Traits that the hero does not get past. */
    plat_traits traits; /* Those of the whole map. */
    bool through_walls; /* Whether `table` is being filled again, as the hero was cut off. */
    bool leaks;         /* Whether it has come to an edge that the hero might go round. */
} plat_distances;

/* The nodes that wait for one resolution. */
typedef struct plat_node_queue {
    plat_route_node *first;
    uint32_t spent; /* The work done at this resolution so far, weighted by how fine it is. */
} plat_node_queue;

typedef struct plat_nodes {
    plat_route_node *first, *next;
    size_t node_size, packed_words;
    uint32_t count, limit;
    uint32_t *keys; /* A bit for each key seen. A clash only makes the search a little coarser. */
    plat_route_node **chains; /* Chains of nodes by the hash of their exact state. */
    size_t last_slot;         /* The last index of both those tables: a power of two, less one. */
    plat_node_queue queues[PLAT_RESOLUTIONS];
} plat_nodes;

/* The values of plat_attempt::stage. */
enum { PLAT_ATTEMPT_OVER, PLAT_ATTEMPT_CATCHING_UP, PLAT_ATTEMPT_RUNNING };

/* One set of buttons being held from one node. */
typedef struct plat_attempt {
    plat_route_node *from;
    uint32_t from_key;
    uint8_t resolution, stage;
    plat_buttons choices; /* Each attempt from this node holds a different subset of these. */
    plat_buttons buttons;
    bool only_continues; /* Whether it is the one attempt that its node gets for now. */
    bool follows_flight, waits;
    uint8_t known_keys;   /* How many a wait has passed that were not new. */
    uint32_t checked_key; /* The last of them. */
    uint8_t until_check;  /* Frames until the state is next checked for being new. */
    uint16_t frames;
    plat_coord checked_x; /* Where the hero was at the last check. */
} plat_attempt;

typedef struct plat_search {
    /* The game, as it is being played. */
    const plat_body *hero;
    const plat_control *control;
    const plat_map *map;
    uint32_t frame;
    uint16_t goals_left;

    plat_attempt attempt;
    plat_nodes nodes;
    plat_distances distances;
    plat_route_def def;
    plat_route_game game;
    void *packer; /* What the game's `pack` and `unpack` are given. */
    /* For a game that is played in its owner's memory: exchanges the owner's state and ours. */
    void (*swap)(struct plat_search *search);
    /* The game may take memory from the end by lowering `ceiling`, up to `reserve` in a step. */
    uint8_t *ceiling;
    size_t reserve;
    plat_outlook outlook;   /* For the whole level. */
    plat_route_node ending; /* The last link of the route. */
    plat_route_node *spare; /* Room for one state that is no part of the search. */
    plat_point nearest;
    uint32_t nearest_distance;
    plat_stamp stamp;   /* Of the def's map, to notice an edit. */
    uint8_t *uncleared; /* The tables are cleared a little on each step. */
    uint16_t pace;      /* The hero's top speed, in 1/256 cell per frame. */
    uint8_t unit_shift; /* The coarsest resolution's cell is 1 << this, in 1/256 pixel. */
    uint8_t coarsest;   /* The resolution that it starts at. */
    bool packs_late;    /* Whether packing is so costly that it waits until a node is tried. */
    bool walls_hold;    /* Whether nothing can take the hero through a wall, or remove one. */
    bool begun, walled_off;
    bool unproven; /* Whether some way on was left untried. */
} plat_search;

static inline uint32_t plat_route_mix(uint32_t hash, uint32_t value)
{
    hash = (hash + value) * UINT32_C(0x9E3779B1);
    return hash ^ hash >> 15;
}

/* ---- route_setup.c ---- */

/* Adds room for `count` things, and keeps the total aligned. It saturates at SIZE_MAX. */
size_t plat_route_add_bytes(size_t total, size_t count, size_t each);

/* Takes as much from the front of some memory. */
void *plat_route_take(uint8_t **memory, size_t count, size_t each);
plat_status plat_route_check(const plat_route *route, const plat_route_def *def);

/* What a game needs of the memory. */
typedef struct plat_route_needs {
    size_t own;     /* Bytes for itself. */
    size_t packed;  /* For each node. */
    size_t reserve; /* See plat_search. */
} plat_route_needs;

size_t plat_search_size(const plat_route_def *def, const plat_route_needs *needs, uint32_t states);

/* Lays out a search of the def's own map, body and controller, with no game as yet. Returns the
 * game's own bytes, or null if there is no room. */
uint8_t *plat_search_init(plat_route *route, const plat_route_def *def,
                          const plat_route_needs *needs);

/* ---- route.c ---- */

/* Plays a frame, and returns a PLAT_GAME_ value that takes account of the other goals. */
uint8_t plat_search_play(plat_search *search, plat_buttons buttons);

/* ---- route_distances.c ---- */

/* Does one cell's worth of finding the distances. Returns false when there is no more to do. */
bool plat_distances_build(plat_search *search);

/* Roughly how far the hero has still to go, in 1/256 cell. */
uint32_t plat_distances_left(const plat_search *search);

/* Notes the cells that the hero overlaps now, for plat_route_reached(). */
void plat_distances_mark_reached(plat_search *search);

/* ---- route_resolution.c: all of these are about the game's present state ---- */

/* Sets `unit_shift` and `pace`. */
void plat_resolution_init(plat_search *search);
uint32_t plat_resolution_key(const plat_search *search, uint8_t resolution);

/* Whether a resolution rounds this state more finely than the one before it does. */
bool plat_resolution_is_finer(const plat_search *search, uint8_t resolution);
uint8_t plat_resolution_hold_frames(const plat_search *search, uint8_t resolution);

/* The buttons that are worth trying, and whether the attempt's combination of them is. */
plat_buttons plat_resolution_choices(const plat_search *search, uint8_t resolution);
bool plat_resolution_tries(const plat_search *search);

/* Whether the hero is on the ground, or a move such as climbing holds it up. */
bool plat_hero_is_standing(const plat_search *search);

/* Whether it is on the ground, or can still jump as if it were. */
bool plat_hero_has_footing(const plat_search *search);
void plat_hero_middle(const plat_search *search, plat_point *middle);

/* ---- route_solids.c ---- */

/* Whether a platform could ever come within `reach` pixels of a box. */
bool plat_track_is_near(const plat_object *platform, const plat_rect *box, int32_t reach);
bool plat_hero_is_near_track(const plat_search *search);

/* Mixes a body's position into a key, rounded to 1 << shift in 1/256 pixel. */
uint32_t plat_mix_place(uint32_t key, const plat_body *body, uint8_t shift);

/* The same for the crates, the platforms that are near and, if asked, the other bodies that are. */
uint32_t plat_mix_objects(const plat_search *search, uint32_t key, uint8_t shift, bool waiting,
                          bool bodies);

/* ---- route_nodes.c ---- */

bool plat_route_same_bytes(const void *a, const void *b, size_t size);

/* The bytes that are free, beyond the game's reserve. */
size_t plat_nodes_room(const plat_search *search);
uint32_t plat_nodes_capacity(const plat_search *search);
void plat_node_save(plat_search *search, plat_route_node *node);
void plat_node_load(plat_search *search, const plat_route_node *node);

/* Saves the game's state in a node. Returns false if another node has that very state. */
bool plat_nodes_pack(plat_search *search, plat_route_node *node);

/* Keeps the game's state as a node if it is new at the attempt's resolution, where its key is
 * `key`. Returns whether it did. */
bool plat_nodes_keep(plat_search *search, uint32_t key);

/* Makes the next node that waits at a resolution up to `finest` the attempt's start. Returns
 * whether there was one. */
bool plat_nodes_take(plat_search *search, uint8_t finest);

/* Has a node wait at a resolution. The game is in its state. */
void plat_nodes_enqueue(plat_search *search, plat_route_node *node, uint8_t resolution);

#endif
