/* Finding objects by place. Every question that a world answers is one of these searches. */
#ifndef PLAT_WORLD_SEARCH_H
#define PLAT_WORLD_SEARCH_H

#include "base/arith.h"

#include <platcore/world.h>

#define PLAT_NO_ID (-1)

enum {
    PLAT_KINDS_SOLID = PLAT_OBJECT_PLATFORM | PLAT_OBJECT_CRATE,
    PLAT_KINDS_MOVABLE = PLAT_OBJECT_BODY | PLAT_OBJECT_CRATE,
    PLAT_KINDS_ALL = PLAT_KINDS_SOLID | PLAT_KINDS_MOVABLE | PLAT_OBJECT_SENSOR
};

/* A caller that needs more in `visit` makes this the first field of its own struct. */
typedef struct plat_lookup {
    const plat_world *world;
    plat_rect area;           /* Not empty. */
    uint8_t kinds;            /* Only these kinds, */
    plat_layers layers, mask; /* and unless both are 0, only what PLAT_LAYERS_MEET these. */
    /* Gets each match once, in no set order, and moves nothing. Returns true to end the search. */
    bool (*visit)(struct plat_lookup *search, plat_id id);
} plat_lookup;

/* A grid's calls. A game that lends no grid links none of them. */
typedef struct plat_finder {
    void (*search)(plat_lookup *search);
    void (*refresh)(const plat_world *world);
    void (*note)(const plat_world *world, plat_id id);
    plat_status (*pairs)(const plat_world *world, plat_pair *pairs, size_t capacity, size_t *count);
} plat_finder;

#define PLAT_LAYERS_MEET(a, b) (((a)->mask & (b)->layers) | ((a)->layers & (b)->mask))

/* Whether an object, or a group of them, passes a search's tests other than place. */
#define PLAT_LOOKUP_WANTS(search, kind, candidate) \
    (((search)->kinds & (kind)) &&                 \
     (!((search)->layers | (search)->mask) || PLAT_LAYERS_MEET(search, candidate)))

/* An axis whose edges both wrap is a ring of this many pixels. It is 0 for any other. */
#define PLAT_RING(before, after, extent) \
    ((plat_coord)(PLAT_WITH_WRAP && (before) & (after)&PLAT_EDGE_WRAP ? (extent) : 0))
#define PLAT_RING_X(map) PLAT_RING((map)->edges.left, (map)->edges.right, (map)->width)
#define PLAT_RING_Y(map) PLAT_RING((map)->edges.top, (map)->edges.bottom, (map)->height)

/* The same place on a ring, from 0 up. */
#define PLAT_ON_RING(at, ring) \
    (!(ring) || (plat_ucoord)(at) < (plat_ucoord)(ring) ? (at) : plat_floor_mod(at, ring))

/* How far right, or down, it is from one place to another. Off a ring, one behind is very far. */
plat_ucoord plat_forward(const plat_map *map, plat_coord from, plat_coord to, bool sideways);

/* Whether two boxes, neither of them empty, share a pixel in this map. */
bool plat_boxes_meet(const plat_rect *a, const plat_rect *b, const plat_map *map);

/* Whether a box that overlaps a strip one pixel thick begins there, going in `direction`. */
bool plat_box_faces(const plat_rect *box, const plat_rect *strip, const plat_map *map,
                    uint8_t direction);

/* Sets up a search that takes no notice of layers. */
void plat_lookup_init(plat_lookup *search, const plat_world *world, const plat_rect *area,
                      uint8_t kinds, bool (*visit)(plat_lookup *search, plat_id id));

void plat_lookup_run(plat_lookup *search);

/* Visits one object if it matches. Returns true to end the search. */
bool plat_lookup_offer(plat_lookup *search, plat_id id);

/* Tells the grid, if there is one, that an object was added, moved or removed. */
void plat_world_note(const plat_world *world, plat_id id);

/* The world's answer to its map; see tilemap/query.h. */
const plat_body *plat_world_find(const plat_solids *solids, const plat_rect *area, uint8_t stops,
                                 const plat_body *self);

#endif
