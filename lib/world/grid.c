/* Keeping the grid up to date, and searching it. */
#include "world/grid.h"

enum {
    FEWEST_BUCKETS = 8, /* So that a square of four cells has four different buckets. */
    SPARE_BUCKETS = PLAT_GROUPS * FEWEST_BUCKETS,
    COVER_SHIFT = 5,
    COVER_REACH = 32, /* The cover of an area's top-left pixel answers for an area of this size. */
    LARGEST_COVERED = 512,
    FEWEST_COVERS = 64,
    COVERS_EACH = 4,
    BUCKETS_EACH = 3
};

_Static_assert(sizeof(plat_grid) + (SPARE_BUCKETS + 1) * sizeof(plat_id) +
                       FEWEST_COVERS * sizeof(plat_cover) <=
                   PLAT_GRID_WORDS(0) * sizeof(plat_coord),
               "the groups fit");
_Static_assert(sizeof(plat_node) + sizeof(plat_record) + (1 + BUCKETS_EACH) * sizeof(plat_id) +
                       COVERS_EACH * sizeof(plat_cover) <=
                   (PLAT_GRID_WORDS(1) - PLAT_GRID_WORDS(0)) * sizeof(plat_coord),
               "each object fits");

static uint8_t size_class_of(const plat_record *record)
{
    plat_ucoord size = (plat_ucoord)((record->width - 1) | (record->height - 1));
    uint8_t size_class = 0;
    for (size >>= 4; size && size_class < PLAT_SIZE_CLASSES - 1; size >>= 2)
        size_class++;
    return size_class;
}

/* Finds an object's group, or opens one, and counts it in. */
static void join_group(plat_grid *grid, plat_record *record)
{
    const uint8_t size_class = size_class_of(record);
    const plat_ucoord width = (plat_ucoord)record->width, height = (plat_ucoord)record->height;
    plat_group *group = grid->groups;
    uint8_t index = 0;
    for (; index < grid->group_count; index++, group++)
        if (group->size_class == size_class &&
            (index >= PLAT_EXACT_GROUPS ||
             (group->layers == record->layers && group->mask == record->mask &&
              group->roles == record->role)))
            break;
    if (index == grid->group_count) {
        grid->group_count++;
        plat_zero(group, sizeof *group);
        group->size_class = size_class;
    } else if (group->width != width || group->height != height ||
               group->layers != record->layers || group->mask != record->mask) {
        group->mixed = true;
    }
    group->width = PLAT_MAX(group->width, width);
    group->height = PLAT_MAX(group->height, height);
    group->layers |= record->layers;
    group->mask |= record->mask;
    group->roles |= record->role;
    group->members++;
    record->group = index;
}

static void take_record(plat_grid *grid, const plat_object *object, plat_id id)
{
    plat_node *node = &PLAT_GRID_NODES(grid)[id];
    plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    node->x = plat_grid_place(object->body.box.x, grid->lap_x);
    node->y = plat_grid_place(object->body.box.y, grid->lap_y);
    record->width = object->body.box.width;
    record->height = object->body.box.height;
    record->layers = object->layers;
    record->mask = object->mask;
    record->role = PLAT_ROLE_OF(object);
    record->group = PLAT_NO_GROUP;
    if (record->role)
        join_group(grid, record);
}

/* Adds a solid to the cover, with a `change` of 1, or takes it out, with -1. */
static void cover_solid(plat_grid *grid, plat_id id, plat_ucoord change)
{
    const plat_node *node = &PLAT_GRID_NODES(grid)[id];
    const plat_ucoord width = (plat_ucoord)PLAT_GRID_RECORDS(grid)[id].width,
                      height = (plat_ucoord)PLAT_GRID_RECORDS(grid)[id].height;
    const plat_ucoord x = (plat_ucoord)(node->x - (COVER_REACH - 1)),
                      y = (plat_ucoord)(node->y - (COVER_REACH - 1));
    const plat_ucoord last_x = (plat_ucoord)(node->x + width - 1),
                      last_y = (plat_ucoord)(node->y + height - 1);
    if (width > LARGEST_COVERED || height > LARGEST_COVERED || last_x < x || last_y < y) {
        grid->too_large += change;
        return;
    }
    grid->widest = PLAT_MAX(grid->widest, width);
    grid->tallest = PLAT_MAX(grid->tallest, height);
    plat_ucoord key = plat_cell_key(&grid->cover, x, y);
    for (plat_ucoord row = y >> COVER_SHIFT; row <= last_y >> COVER_SHIFT;
         row++, key += grid->cover.row_stride) {
        for (plat_ucoord column = 0;
             column <= (plat_ucoord)((last_x >> COVER_SHIFT) - (x >> COVER_SHIFT)); column++) {
            plat_cover *cover = &PLAT_GRID_COVER(grid)[(key + column) & grid->cover.mask];
            cover->solids += change;
            cover->ids ^= (plat_ucoord)id;
        }
    }
}

static plat_id *bucket_of(plat_grid *grid, plat_id id)
{
    const plat_group *group = &grid->groups[PLAT_GRID_RECORDS(grid)[id].group];
    const plat_node *node = &PLAT_GRID_NODES(grid)[id];
    return &PLAT_GRID_BUCKETS(
        grid)[group->first_bucket +
              (plat_cell_key(&group->table, node->x, node->y) & group->table.mask)];
}

static void file_node(plat_grid *grid, plat_id id)
{
    const uint8_t role = PLAT_GRID_RECORDS(grid)[id].role;
    if (role)
        plat_grid_link(PLAT_GRID_NODES(grid), PLAT_GRID_PREVIOUS(grid), bucket_of(grid, id), id);
    if (role & PLAT_ROLES_SOLID)
        cover_solid(grid, id, 1);
}

static void unfile_node(plat_grid *grid, plat_id id)
{
    plat_node *nodes = PLAT_GRID_NODES(grid);
    plat_id *previous = PLAT_GRID_PREVIOUS(grid), *bucket = bucket_of(grid, id);
    *(*bucket == id ? bucket : &nodes[previous[id]].next) = nodes[id].next;
    previous[nodes[id].next] = previous[id];
    if (PLAT_GRID_RECORDS(grid)[id].role & PLAT_ROLES_SOLID)
        cover_solid(grid, id, (plat_ucoord)-1);
}

/* Rows that are the golden ratio of the table apart fill it evenly, however many there are. */
static void size_table(plat_table *table, plat_ucoord size)
{
    uint32_t stride = UINT32_C(0x4F1BBCDC);
    for (uint32_t whole = UINT32_C(1) << 31; whole > size; whole >>= 1)
        stride >>= 1;
    table->mask = (plat_ucoord)(size - 1);
    table->row_stride = (plat_ucoord)(stride | 1);
}

/* The largest power of two that is no more than `most`. */
static plat_ucoord power_of_two_within(plat_ucoord most)
{
    while (most & (most - 1))
        most &= (plat_ucoord)(most - 1);
    return most;
}

/* Cells in which a member's neighbours lie in two columns, or rows, at most. A group that does not
 * meet itself gets room for larger neighbours, and its members change cells less often. */
static uint8_t cell_shift_for(const plat_group *group, plat_ucoord size)
{
    uint8_t shift = PLAT_LAYERS_MEET(group, group) ? 4 : 6;
    while (shift < PLAT_COORD_BITS - 1 && (plat_ucoord)1 << (shift - 1) < size)
        shift++;
    return shift;
}

void plat_grid_build(const plat_world *world)
{
    plat_grid *grid = world->grid;
    plat_zero(grid, offsetof(plat_grid, groups));
    grid->capacity = world->capacity;
    grid->count = world->count;
    grid->lap_x = PLAT_LAP_X(world->map);
    grid->lap_y = PLAT_LAP_Y(world->map);
    size_table(&grid->cover,
               power_of_two_within(
                   (plat_ucoord)((plat_ucoord)world->count * COVERS_EACH + FEWEST_COVERS)));
    grid->cover.x_shift = grid->cover.y_shift = COVER_SHIFT;
    plat_zero(PLAT_GRID_COVER(grid), ((size_t)grid->cover.mask + 1) * sizeof(plat_cover));
    for (plat_id id = 0; id < world->count; id++)
        take_record(grid, &world->objects[id], id);

    plat_id *buckets = PLAT_GRID_BUCKETS(grid);
    plat_ucoord used = 0;
    for (plat_group *group = grid->groups; group < grid->groups + grid->group_count; group++) {
        group->first_bucket = used;
        size_table(&group->table, power_of_two_within((plat_ucoord)(group->members * BUCKETS_EACH +
                                                                    FEWEST_BUCKETS)));
        group->table.x_shift = cell_shift_for(group, group->width);
        group->table.y_shift = cell_shift_for(group, group->height);
        while (used <= group->first_bucket + group->table.mask)
            buckets[used++] = PLAT_NO_ID;
    }
    for (plat_id id = 0; id < world->count; id++)
        file_node(grid, id);
}

/* Files an object afresh. A new group, or one that has outgrown its table, needs a new layout. */
static PLAT_NOINLINE void refile(const plat_world *world, plat_id id)
{
    plat_grid *grid = world->grid;
    const plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    if (id == grid->count) {
        grid->count++;
    } else if (record->role) {
        unfile_node(grid, id);
        grid->groups[record->group].members--;
    }
    take_record(grid, &world->objects[id], id);
    if (record->role &&
        grid->groups[record->group].members > grid->groups[record->group].table.mask)
        plat_grid_build(world);
    else
        file_node(grid, id);
}

static PLAT_NOINLINE void move_node(plat_grid *grid, plat_id id, plat_ucoord x, plat_ucoord y)
{
    unfile_node(grid, id);
    PLAT_GRID_NODES(grid)[id].x = x;
    PLAT_GRID_NODES(grid)[id].y = y;
    file_node(grid, id);
}

/* The bits that differ between where a solid's cover ends along an axis, before a move and after.
 */
PLAT_HOT plat_ucoord cover_change(plat_ucoord from, plat_ucoord to, plat_coord size)
{
    const plat_ucoord last = (plat_ucoord)(size - 1), before = COVER_REACH - 1;
    return (plat_ucoord)(((from - before) ^ (to - before)) | ((from + last) ^ (to + last)));
}

PLAT_HOT void note_object(const plat_world *world, plat_grid *grid, const plat_object *object,
                          plat_node *node, const plat_record *record, plat_id id)
{
    const plat_rect *box = &object->body.box;
    if (PLAT_SELDOM(record->width != box->width || record->height != box->height ||
                    record->layers != object->layers || record->mask != object->mask ||
                    record->role != PLAT_ROLE_OF(object))) {
        refile(world, id);
        return;
    }
    const plat_ucoord x = plat_grid_place(box->x, grid->lap_x),
                      y = plat_grid_place(box->y, grid->lap_y);
    if ((x == node->x && y == node->y) || !record->role)
        return;
    const plat_table *table = &grid->groups[record->group].table;
    plat_ucoord changes =
        (plat_ucoord)((x ^ node->x) >> table->x_shift | (y ^ node->y) >> table->y_shift);
    if (record->role & PLAT_ROLES_SOLID)
        changes |= (plat_ucoord)((cover_change(node->x, x, box->width) |
                                  cover_change(node->y, y, box->height)) >>
                                 COVER_SHIFT);
    if (PLAT_SELDOM(changes)) {
        move_node(grid, id, x, y);
    } else {
        node->x = x;
        node->y = y;
    }
}

void plat_grid_note(const plat_world *world, plat_id id)
{
    plat_grid *grid = world->grid;
    if (PLAT_SELDOM(id > grid->count))
        plat_grid_build(world);
    else if (PLAT_SELDOM(id == grid->count))
        refile(world, id);
    else
        note_object(world, grid, &world->objects[id], &PLAT_GRID_NODES(grid)[id],
                    &PLAT_GRID_RECORDS(grid)[id], id);
}

void plat_grid_refresh(const plat_world *world)
{
    plat_grid *grid = world->grid;
    if (grid->count != world->count || grid->lap_x != PLAT_LAP_X(world->map) ||
        grid->lap_y != PLAT_LAP_Y(world->map)) {
        plat_grid_build(world);
        return;
    }
    const plat_object *object = world->objects;
    plat_node *node = PLAT_GRID_NODES(grid);
    const plat_record *record = PLAT_GRID_RECORDS(grid);
    for (plat_id id = 0, count = world->count; id < count; id++)
        note_object(world, grid, object++, node++, record++, id);
}

/* Whether a solid on the other side of a seam could reach a span. */
PLAT_HOT bool is_near_seam(plat_ucoord place, plat_coord length, plat_ucoord solid_size,
                           plat_coord lap)
{
    const plat_ucoord into = place ^ PLAT_GRID_BIAS;
    return lap && (into < solid_size || (plat_ucoord)lap - into < (plat_ucoord)length);
}

plat_id plat_grid_solid_near(const plat_world *world, const plat_rect *area, plat_id self)
{
    const plat_grid *grid = world->grid;
    const plat_ucoord x = plat_grid_place(area->x, grid->lap_x),
                      y = plat_grid_place(area->y, grid->lap_y);
    if (PLAT_SELDOM(grid->too_large || (plat_ucoord)area->width > COVER_REACH ||
                    (plat_ucoord)area->height > COVER_REACH ||
                    is_near_seam(x, area->width, grid->widest, grid->lap_x) ||
                    is_near_seam(y, area->height, grid->tallest, grid->lap_y)))
        return PLAT_SEVERAL;
    const plat_cover *cover = &PLAT_GRID_COVER(
        world->grid)[((y >> COVER_SHIFT) * grid->cover.row_stride + (x >> COVER_SHIFT)) &
                     grid->cover.mask];
    if (cover->solids > 1)
        return PLAT_SEVERAL;
    const plat_id id = (plat_id)cover->ids;
    return (plat_id)(!cover->solids || id == self || id >= world->count ? PLAT_NO_ID : id);
}

/* Places from `low` to `high`, both included. */
typedef struct grid_span {
    plat_ucoord low, high;
} grid_span;

/* Finds where members up to `size` long must begin if they are to meet a span. That is two
 * stretches across a seam. Returns how many. */
PLAT_HOT uint8_t spans_near(plat_coord at, plat_coord length, plat_ucoord size, plat_coord lap,
                            grid_span *spans)
{
    const plat_ucoord before = (plat_ucoord)(size - 1),
                      after = (plat_ucoord)((plat_ucoord)length - 1),
                      place = plat_grid_place(at, lap);
    const plat_ucoord first = lap ? PLAT_GRID_BIAS : 0,
                      last = (plat_ucoord)(first + (plat_ucoord)lap - 1);
    const bool under = (plat_ucoord)(place - first) < before,
               over = (plat_ucoord)(last - place) < after;
    spans[0].low = under ? first : (plat_ucoord)(place - before);
    spans[0].high = over ? last : (plat_ucoord)(place + after);
    if (!lap || !(under || over))
        return 1;
    if (after >= (plat_ucoord)lap || before + after >= (plat_ucoord)lap - 1U) {
        spans[0].low = first;
        spans[0].high = last;
        return 1;
    }
    spans[1].low = under ? (plat_ucoord)(place - before + (plat_ucoord)lap) : first;
    spans[1].high = under ? last : (plat_ucoord)(place + after - (plat_ucoord)lap);
    return 2;
}

PLAT_HOT bool is_in_span(plat_ucoord place, const grid_span *span)
{
    return (plat_ucoord)(place - span->low) <= (plat_ucoord)(span->high - span->low);
}

/* Offers the members that begin within the spans, from a run of buckets. A bucket may serve other
 * cells too, and that test is what keeps an object from being offered twice. */
PLAT_HOT bool search_buckets(plat_lookup *lookup, const plat_group *group, plat_ucoord start,
                             plat_ucoord count, const grid_span *xs, const grid_span *ys)
{
    plat_grid *grid = lookup->world->grid;
    const plat_node *nodes = PLAT_GRID_NODES(grid);
    const plat_id *buckets = PLAT_GRID_BUCKETS(grid) + group->first_bucket;
    for (; count; count--, start++)
        for (plat_id id = buckets[start & group->table.mask]; id >= 0; id = nodes[id].next)
            if (is_in_span(nodes[id].x, xs) && is_in_span(nodes[id].y, ys) &&
                id < lookup->world->count && plat_lookup_offer(lookup, id))
                return true;
    return false;
}

PLAT_HOT bool search_cells(plat_lookup *lookup, const plat_group *group, const grid_span *xs,
                           const grid_span *ys)
{
    const plat_table *table = &group->table;
    plat_ucoord column = xs->low >> table->x_shift, row = ys->low >> table->y_shift;
    plat_ucoord columns = (plat_ucoord)((xs->high >> table->x_shift) - column + 1),
                rows = (plat_ucoord)((ys->high >> table->y_shift) - row + 1);
    const plat_ucoord buckets = (plat_ucoord)(table->mask + 1);
    /* An area with more cells than there are buckets goes through them all once, as a single row.
     */
    if ((columns | rows) >> 7 ? columns > table->mask / rows : columns * rows >= buckets) {
        columns = buckets;
        rows = 1;
    }
    grid_span in_row;
    for (in_row.low = ys->low; rows; rows--, row++) {
        plat_ucoord next_row = (plat_ucoord)((row + 1) << table->y_shift);
        in_row.high = rows > 1 ? (plat_ucoord)(next_row - 1) : ys->high;
        if (search_buckets(lookup, group, (plat_ucoord)(row * table->row_stride + column), columns,
                           xs, &in_row))
            return true;
        in_row.low = next_row;
    }
    return false;
}

bool plat_grid_search_group(plat_lookup *lookup, const plat_group *group)
{
    const plat_grid *grid = lookup->world->grid;
    const plat_rect *area = &lookup->area;
    grid_span xs[2], ys[2];
    const uint8_t x_count = spans_near(area->x, area->width, group->width, grid->lap_x, xs);
    const uint8_t y_count = spans_near(area->y, area->height, group->height, grid->lap_y, ys);
    for (uint8_t i = 0; i < x_count; i++)
        for (uint8_t j = 0; j < y_count; j++)
            if (search_cells(lookup, group, &xs[i], &ys[j]))
                return true;
    return false;
}

bool plat_grid_search(plat_lookup *lookup)
{
    const plat_grid *grid = lookup->world->grid;
    for (const plat_group *group = grid->groups; group < grid->groups + grid->group_count; group++)
        if (PLAT_LOOKUP_WANTS(lookup, group->roles, group) && group->members &&
            plat_grid_search_group(lookup, group))
            return true;
    return false;
}
