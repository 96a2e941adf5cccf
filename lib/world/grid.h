/* The grid: where each object was when it was last noted.
 *
 * Objects that are alike in size, layers and role form a group. A search skips the groups that it
 * has no use for, so a thousand shots in one spot cost it nothing unless it looks for shots. Each
 * group has cells at least twice the size of its members, hashed into its own table of buckets, so
 * the map's size does not matter. An object is listed once, in the cell of its top-left pixel.
 *
 * Every step asks whether a solid is near, and the answer is mostly no. So there is also the cover:
 * a table that counts the solids near each cell, and answers with a single read. */
#ifndef PLAT_WORLD_GRID_H
#define PLAT_WORLD_GRID_H

#include "world/search.h"

enum {
    PLAT_SIZE_CLASSES = 6,  /* Up to 16 pixels, up to 64, and so on. The last has all the rest. */
    PLAT_EXACT_GROUPS = 16, /* When these run out, the rest are grouped by size alone. */
    PLAT_GROUPS = PLAT_EXACT_GROUPS + PLAT_SIZE_CLASSES,
    PLAT_NO_GROUP = PLAT_GROUPS
};

/* Places are unsigned here, and in the same order: the bias takes 0 to the middle of the range. */
#define PLAT_GRID_BIAS ((plat_ucoord)((plat_ucoord)1 << (PLAT_COORD_BITS - 1)))

PLAT_HOT plat_ucoord plat_grid_place(plat_coord at, plat_coord lap)
{
    return (plat_ucoord)((plat_ucoord)plat_in_lap(at, lap) ^ PLAT_GRID_BIAS);
}

/* All that a search reads of most objects. It is small, so that many stay in the cache. */
typedef struct plat_node {
    plat_ucoord x, y;
    plat_id next; /* In its bucket. */
} plat_node;

/* The rest of what was noted, by which the grid sees that the game has changed an object. */
typedef struct plat_record {
    plat_coord width, height;
    plat_layers layers, mask;
    uint8_t role, group;
} plat_record;

/* A table of cells, hashed. The cell to the right of one has the next place. */
typedef struct plat_table {
    plat_ucoord mask, row_stride;
    uint8_t x_shift, y_shift; /* The cell's size, as powers of two. */
} plat_table;

/* A cell's place in its table, before the mask. */
PLAT_HOT plat_ucoord plat_cell_key(const plat_table *table, plat_ucoord x, plat_ucoord y)
{
    return (plat_ucoord)((y >> table->y_shift) * table->row_stride + (x >> table->x_shift));
}

typedef struct plat_group {
    plat_table table;
    plat_ucoord first_bucket, members;
    plat_ucoord width, height; /* The largest of any member. */
    plat_layers layers, mask;  /* Those of every member, together. */
    uint8_t roles;             /* Likewise. */
    uint8_t size_class;
    bool mixed; /* Its members differ in size or layers. */
} plat_group;

/* The ids are combined by exclusive or, so where there is one solid, that is its id. */
typedef struct plat_cover {
    plat_ucoord solids, ids;
} plat_cover;

/* It lies at the start of the caller's words, and the arrays follow it. */
typedef struct plat_grid {
    plat_id capacity, count;
    plat_coord lap_x, lap_y;
    plat_table cover;
    plat_ucoord too_large;       /* How many solids are left out of the cover for their size. */
    plat_ucoord widest, tallest; /* Of the solids that are in it. */
    uint8_t group_count;
    plat_group groups[PLAT_GROUPS];
} plat_grid;

/* The arrays. The one of previous nodes has a place for PLAT_NO_ID, which saves a test. */
#define PLAT_GRID_NODES(grid) ((plat_node *)(void *)((grid) + 1))
#define PLAT_GRID_RECORDS(grid) ((plat_record *)(void *)(PLAT_GRID_NODES(grid) + (grid)->capacity))
#define PLAT_GRID_PREVIOUS(grid) \
    ((plat_id *)(void *)(PLAT_GRID_RECORDS(grid) + (grid)->capacity) + 1)
#define PLAT_GRID_COVER(grid) ((plat_cover *)(void *)(PLAT_GRID_PREVIOUS(grid) + (grid)->capacity))
#define PLAT_GRID_BUCKETS(grid) \
    ((plat_id *)(void *)(PLAT_GRID_COVER(grid) + (grid)->cover.mask + 1))

PLAT_HOT void plat_grid_link(plat_node *nodes, plat_id *previous, plat_id *bucket, plat_id id)
{
    previous[*bucket] = id;
    nodes[id].next = *bucket;
    *bucket = id;
}

/* Brings the grid up to date with every object. */
void plat_grid_refresh(const plat_world *world);

/* Brings it up to date with one. */
void plat_grid_note(const plat_world *world, plat_id id);

/* Lays it out afresh. */
void plat_grid_build(const plat_world *world);

/* As plat_solid_near(). */
plat_id plat_grid_solid_near(const plat_world *world, const plat_rect *area, plat_id self);

/* Each returns true when a visit ended the search. */
bool plat_grid_search_group(plat_lookup *lookup, const plat_group *group);
bool plat_grid_search(plat_lookup *lookup);

#endif
