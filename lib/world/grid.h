/* The grid: where each object was when it was last noted.
 *
 * Objects that are alike in size, layers and role form a group. A search skips the groups that it
 * has no use for, so a thousand shots in one spot cost it nothing unless it looks for shots. Each
 * group has cells at least twice the size of its members, hashed into its own table of buckets, so
 * the map's size does not matter. An object is listed once, in the cell of its top-left pixel.
 *
 * Every step asks whether a solid is near, and the answer is mostly no. So there is also the cover:
 * a table that names the solids near each cell. */
#ifndef PLAT_WORLD_GRID_H
#define PLAT_WORLD_GRID_H

#include "world/overlaps.h"

enum {
    PLAT_SIZE_CLASSES = 6,  /* Up to 16 pixels, up to 64, and so on. The last has all the rest. */
    PLAT_EXACT_GROUPS = 16, /* When these run out, the rest are grouped by size alone. */
    PLAT_GROUPS = PLAT_EXACT_GROUPS + PLAT_SIZE_CLASSES,
    PLAT_NO_GROUP = PLAT_GROUPS,
    PLAT_SMALLEST_CELL_SHIFT = 5,
    PLAT_COVER_SHIFT = 6,
    PLAT_COVER_REACH = 64 /* A pixel's cell of the cover answers for an area this large. */
};

/* A place is a coordinate within the first lap. It is unsigned, so that sums wrap. */
PLAT_HOT plat_ucoord plat_grid_place(plat_coord at, plat_coord lap)
{
    return (plat_ucoord)plat_in_lap(at, lap);
}

/* The number of the cell that a place is in. Those on either side of 0 are neighbours too. */
#define PLAT_CELL_AT(place, shift) ((plat_ucoord)((plat_coord)(place) >> (shift)))

/* All that a search reads of most objects. It is small, so that many stay in the cache. */
typedef struct plat_node {
    plat_ucoord x, y;
    plat_id next; /* In its bucket. */
} plat_node;

/* The rest of what was noted, by which the grid sees that the game has changed an object. */
typedef struct plat_record {
    plat_coord width, height;
    /* From here to `spare` it is laid out as an object is, to be compared in one go. */
    uint8_t kind;
    bool one_way;
    plat_layers layers, mask;
    uint8_t acts_as, spare;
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
    return (plat_ucoord)(PLAT_CELL_AT(y, table->y_shift) * table->row_stride +
                         PLAT_CELL_AT(x, table->x_shift));
}

typedef struct plat_group {
    plat_table table;
    plat_ucoord first_bucket, members;
    plat_ucoord width, height; /* The largest of any member. */
    plat_ucoord thinnest;      /* The least width or height of any. */
    /* The largest box whose window always lies in a square of four cells. */
    plat_ucoord most_width, most_height;
    plat_layers layers, mask; /* Those of every member, together. */
    uint8_t roles;            /* Likewise. */
    uint8_t size_class;
    bool mixed; /* Its members differ in size or layers. */
} plat_group;

/* The solids that are near a cell. Any for which there is no place are only counted. */
enum { PLAT_COVER_NAMES = 7 };
typedef struct plat_cover {
    plat_ucoord unnamed;
    plat_id ids[PLAT_COVER_NAMES]; /* Any PLAT_NO_ID are at the end. */
} plat_cover;

/* It lies at the start of the caller's words, and the arrays follow it. */
typedef struct plat_grid {
    plat_id count;
    plat_coord lap_x, lap_y;
    plat_table cover;
    plat_ucoord uncovered; /* How many solids are too large for the cover, which is then no use. */
    uint32_t records_at, previous_at, cover_at, buckets_at; /* In words from the start. */
    uint8_t group_count;
    uint32_t solid_groups; /* A bit for each group that has had a solid in it. */
    plat_group groups[PLAT_GROUPS];
} plat_grid;

/* The number of the first group in a set of them, which has a bit for each and is not empty. */
PLAT_HOT uint8_t plat_lowest_bit(uint32_t groups)
{
#if PLAT_DEEP_PIPELINE && defined(__GNUC__)
    return (uint8_t)__builtin_ctz(groups);
#else
    uint8_t bit = 0;
    for (; !(groups & 1); groups >>= 1)
        bit++;
    return bit;
#endif
}

/* The arrays. A previous node is only a guess, which makes filing cheaper. */
#define PLAT_GRID_ARRAY(type, grid, at) \
    ((type *)(void *)((plat_coord *)(void *)(grid) + (grid)->at))
#define PLAT_GRID_NODES(grid) ((plat_node *)(void *)((grid) + 1))
#define PLAT_GRID_RECORDS(grid) PLAT_GRID_ARRAY(plat_record, grid, records_at)
#define PLAT_GRID_PREVIOUS(grid) PLAT_GRID_ARRAY(plat_id, grid, previous_at)
#define PLAT_GRID_COVER(grid) PLAT_GRID_ARRAY(plat_cover, grid, cover_at)
#define PLAT_GRID_BUCKETS(grid) PLAT_GRID_ARRAY(plat_id, grid, buckets_at)

PLAT_HOT plat_cover *plat_cover_of(plat_grid *grid, plat_ucoord column, plat_ucoord row)
{
    return &PLAT_GRID_COVER(grid)[(row * grid->cover.row_stride + column) & grid->cover.mask];
}

/* A rectangle of places. A box's window on a group is where members must begin if they are to meet
 * it. */
typedef struct plat_window {
    plat_ucoord x, y, width, height;
} plat_window;

#define PLAT_GRID_HAS_LAPS(grid) PLAT_SELDOM(PLAT_WITH_WRAP && (grid)->lap_x | (grid)->lap_y)

PLAT_HOT bool plat_is_off_seams(const plat_grid *grid, const plat_window *box)
{
    return !PLAT_GRID_HAS_LAPS(grid) || (plat_span_in_lap(box->x, box->width, grid->lap_x) &&
                                         plat_span_in_lap(box->y, box->height, grid->lap_y));
}

/* As plat_solid_near(), for an area that is no larger than PLAT_COVER_REACH, and begins in the
 * first lap or no further than that before it. */
PLAT_HOT plat_id plat_only_covered_solid(plat_grid *grid, const plat_rect *area, plat_id self,
                                         plat_coord lap_x, plat_coord lap_y)
{
    const plat_cover *cover = plat_cover_of(grid, PLAT_CELL_AT(area->x, PLAT_COVER_SHIFT),
                                            PLAT_CELL_AT(area->y, PLAT_COVER_SHIFT));
    if (PLAT_SELDOM(cover->unnamed | grid->uncovered))
        return PLAT_SEVERAL;
    plat_id found = PLAT_NO_ID;
    for (plat_small i = 0; i < PLAT_COVER_NAMES && cover->ids[i] >= 0; i++) {
        const plat_id id = cover->ids[i];
        const plat_node *node = &PLAT_GRID_NODES(grid)[id];
        const plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
        const plat_rect noted = {(plat_coord)node->x, (plat_coord)node->y, record->width,
                                 record->height};
        if (plat_boxes_may_meet(area, &noted, lap_x, lap_y) && id != self)
            found = (plat_id)(found == PLAT_NO_ID ? id : PLAT_SEVERAL);
    }
    return found;
}

/* Moves a node to a box that is inside the map. If that is in another of the smallest cells, it
 * returns false instead, for the object may need filing afresh. */
PLAT_HOT bool plat_slide_node(plat_node *node, const plat_rect *box)
{
    const plat_ucoord x = (plat_ucoord)box->x, y = (plat_ucoord)box->y;
    if (((x ^ node->x) | (y ^ node->y)) >> PLAT_SMALLEST_CELL_SHIFT)
        return false;
    node->x = x;
    node->y = y;
    return true;
}

/* Turns a box into its window on a group. Returns whether that lies within a
 * square of four cells, which have four different buckets. */
PLAT_HOT bool plat_cut_window(plat_window *box, const plat_group *group)
{
    if (box->width > group->most_width || box->height > group->most_height)
        return false;
    const plat_ucoord left = (plat_ucoord)(group->width - 1),
                      above = (plat_ucoord)(group->height - 1);
    box->x -= left;
    box->y -= above;
    box->width += left;
    box->height += above;
    return true;
}

PLAT_HOT bool plat_in_window(const plat_node *node, const plat_window *window)
{
    return ((plat_ucoord)(node->x - window->x) < window->width) &
           ((plat_ucoord)(node->y - window->y) < window->height);
}

/* Finds the first node in each of a window's four cells. */
PLAT_HOT void plat_find_heads(plat_grid *grid, const plat_group *group, const plat_window *window,
                              plat_id *heads)
{
    const plat_id *buckets = PLAT_GRID_BUCKETS(grid) + group->first_bucket;
    const plat_ucoord key = plat_cell_key(&group->table, window->x, window->y),
                      below = (plat_ucoord)(key + group->table.row_stride),
                      mask = group->table.mask;
    heads[0] = buckets[key & mask];
    heads[1] = buckets[(key + 1U) & mask];
    heads[2] = buckets[below & mask];
    heads[3] = buckets[(below + 1U) & mask];
}

PLAT_HOT void plat_grid_link(plat_node *nodes, plat_id *bucket, plat_id id)
{
    nodes[id].next = *bucket;
    *bucket = id;
}

PLAT_HOT bool plat_is_as_recorded(const plat_object *object, const plat_record *record)
{
#if PLAT_DEEP_PIPELINE && defined(__GNUC__)
    _Static_assert(offsetof(plat_object, moved_x) == offsetof(plat_object, kind) + 8 &&
                       offsetof(plat_record, role) == offsetof(plat_record, kind) + 8,
                   "two runs of bytes are compared");
    return !__builtin_memcmp(record, (const char *)&object->body.box + offsetof(plat_rect, width),
                             2 * sizeof(plat_coord)) &&
           !__builtin_memcmp((const char *)record + offsetof(plat_record, kind),
                             (const char *)object + offsetof(plat_object, kind), 8);
#else
    return record->width == object->body.box.width && record->height == object->body.box.height &&
           record->layers == object->layers && record->mask == object->mask &&
           record->role == PLAT_ROLE_OF(object);
#endif
}

PLAT_HOT bool plat_is_at_node(const plat_object *object, const plat_node *node)
{
    return node->x == (plat_ucoord)object->body.box.x && node->y == (plat_ucoord)object->body.box.y;
}

/* A snapshot may have brought back other objects, or the map other edges. */
PLAT_HOT bool plat_grid_fits(const plat_world *world)
{
    const plat_grid *grid = world->grid;
    return grid->count == world->count && grid->lap_x == PLAT_LAP_X(world->map) &&
           grid->lap_y == PLAT_LAP_Y(world->map);
}

/* Brings the grid up to date with every object, and gives each group a bound on the moves of its
 * members. But the nodes of a group that plat_is_refiled() may be left in their old buckets. */
void plat_grid_refresh_for_pairs(const plat_world *world, plat_ucoord *moves);

/* Whether listing the pairs files a group afresh. */
#define plat_is_refiled(group) PLAT_LAYERS_MEET(group, group)

/* Brings the grid up to date with one object. */
void plat_grid_note(const plat_world *world, plat_id id);

/* And with all of them. */
void plat_grid_refresh(const plat_world *world);

/* Lays it out afresh. */
void plat_grid_build(const plat_world *world);

/* As plat_solid_near(). */
plat_id plat_grid_solid_near(const plat_world *world, const plat_rect *area, plat_id self);

/* Each returns true when a visit ended the search. */
bool plat_grid_search_groups(plat_lookup *lookup, uint32_t groups);
bool plat_grid_search(plat_lookup *lookup);

#endif
