/* Keeping the grid up to date. */
#include "world/grid.h"

enum {
    FEWEST_BUCKETS = 8, /* So that a square of four cells has four different buckets. */
    SPARE_BUCKETS = PLAT_GROUPS * FEWEST_BUCKETS,
    LARGEST_COVERED = 512,
    FEWEST_COVERS = 32,
    COVERS_EACH = 2,
    BUCKETS_EACH = 3
};

_Static_assert(sizeof(plat_grid) + SPARE_BUCKETS * sizeof(plat_id) +
                       FEWEST_COVERS * sizeof(plat_cover) <=
                   PLAT_GRID_WORDS(0) * sizeof(plat_coord),
               "the groups fit");
_Static_assert(sizeof(plat_node) + sizeof(plat_record) + (1 + BUCKETS_EACH) * sizeof(plat_id) +
                       COVERS_EACH * sizeof(plat_cover) <=
                   (PLAT_GRID_WORDS(1) - PLAT_GRID_WORDS(0)) * sizeof(plat_coord),
               "each object fits");

#define WORDS_IN(type) ((uint32_t)((sizeof(type) + sizeof(plat_coord) - 1) / sizeof(plat_coord)))

static uint8_t size_class_of(const plat_record *record)
{
    plat_ucoord size = (plat_ucoord)((record->width - 1) | (record->height - 1));
    uint8_t size_class = 0;
    for (size >>= 4; size && size_class < PLAT_SIZE_CLASSES - 1; size >>= 2)
        size_class++;
    return size_class;
}

/* Larger cells could take a window past the end of the range of places. */
static plat_ucoord most_size(plat_ucoord member_size, uint8_t shift)
{
    const plat_ucoord cell = (plat_ucoord)((plat_ucoord)1 << shift);
    return (plat_ucoord)(shift < 10 && member_size <= cell ? cell + 2 - member_size : 0);
}

static void find_most_sizes(plat_group *group)
{
    group->most_width = most_size(group->width, group->table.x_shift);
    group->most_height = most_size(group->height, group->table.y_shift);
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
        group->thinnest = width;
    } else if (group->width != width || group->height != height ||
               group->layers != record->layers || group->mask != record->mask) {
        group->mixed = true;
    }
    group->width = PLAT_MAX(group->width, width);
    group->height = PLAT_MAX(group->height, height);
    group->thinnest = PLAT_MIN(group->thinnest, PLAT_MIN(width, height));
    find_most_sizes(group);
    group->layers |= record->layers;
    group->mask |= record->mask;
    group->roles |= record->role;
    if (record->role & PLAT_ROLES_SOLID)
        grid->solid_groups |= UINT32_C(1) << index;
    group->members++;
    record->group = index;
}

static void take_record(plat_grid *grid, const plat_object *object, plat_id id)
{
    plat_node *node = &PLAT_GRID_NODES(grid)[id];
    plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    node->x = plat_grid_place(object->body.box.x, grid->lap_x);
    node->y = plat_grid_place(object->body.box.y, grid->lap_y);
    node->next = PLAT_NO_ID;
    PLAT_GRID_PREVIOUS(grid)[id] = id;
    record->width = object->body.box.width;
    record->height = object->body.box.height;
    record->kind = object->kind;
    record->one_way = object->one_way;
    record->acts_as = object->acts_as;
    record->spare = object->spare;
    record->layers = object->layers;
    record->mask = object->mask;
    record->role = PLAT_ROLE_OF(object);
    record->group = PLAT_NO_GROUP;
    if (record->role)
        join_group(grid, record);
}

static void name_in_cover(plat_cover *cover, plat_id id)
{
    for (plat_small i = 0; i < PLAT_COVER_NAMES; i++) {
        if (cover->ids[i] == PLAT_NO_ID) {
            cover->ids[i] = id;
            return;
        }
    }
    cover->unnamed++;
}

static void drop_from_cover(plat_cover *cover, plat_id id)
{
    bool was_named = false;
    for (plat_small i = 0; i < PLAT_COVER_NAMES; i++) {
        was_named |= cover->ids[i] == id;
        if (was_named)
            cover->ids[i] = (plat_id)(i + 1 < PLAT_COVER_NAMES ? cover->ids[i + 1] : PLAT_NO_ID);
    }
    cover->unnamed = (plat_ucoord)(cover->unnamed - !was_named);
}

/* The cells of the cover along one axis in which a solid is named, as one or more runs. */
typedef struct cover_runs {
    plat_coord first[3], last[3];
    uint8_t count;
} cover_runs;

/* A solid is covered wherever it may be within the smallest cell, so the cover changes only when it
 * leaves that. Near a seam it is covered on the far side too. Returns false if it is too large. */
static bool find_cover_runs(plat_ucoord place, plat_coord size, plat_coord lap, cover_runs *runs)
{
    enum { CELL = 1 << PLAT_SMALLEST_CELL_SHIFT };
    const plat_length start = (plat_coord)(place & (plat_ucoord) ~(CELL - 1U));
    const plat_length low = start - PLAT_COVER_REACH, high = start + CELL - 2 + size;
    runs->count = 0;
    for (int laps = lap ? -1 : 0; laps <= (lap != 0); laps++) {
        const plat_length shift = (plat_length)laps * lap;
        if (laps && (high + shift < -PLAT_COVER_REACH || low + shift >= lap))
            continue;
        runs->first[runs->count] = (plat_coord)((low + shift) >> PLAT_COVER_SHIFT);
        runs->last[runs->count++] = (plat_coord)((high + shift) >> PLAT_COVER_SHIFT);
    }
    return size <= LARGEST_COVERED && (!lap || size + CELL + PLAT_COVER_REACH <= lap);
}

static void cover_row(plat_grid *grid, const cover_runs *columns, plat_coord row, plat_id id,
                      bool adding)
{
    for (uint8_t run = 0; run < columns->count; run++) {
        for (plat_coord column = columns->first[run]; column <= columns->last[run]; column++) {
            plat_cover *cover = plat_cover_of(grid, (plat_ucoord)column, (plat_ucoord)row);
            if (adding)
                name_in_cover(cover, id);
            else
                drop_from_cover(cover, id);
        }
    }
}

/* Adds a solid to the cover, or takes it out. */
static void cover_solid(plat_grid *grid, plat_id id, bool adding)
{
    const plat_node *node = &PLAT_GRID_NODES(grid)[id];
    const plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    cover_runs columns, rows;
    if (!find_cover_runs(node->x, record->width, grid->lap_x, &columns) ||
        !find_cover_runs(node->y, record->height, grid->lap_y, &rows)) {
        grid->uncovered = (plat_ucoord)(adding ? grid->uncovered + 1 : grid->uncovered - 1);
        return;
    }
    for (uint8_t run = 0; run < rows.count; run++)
        for (plat_coord row = rows.first[run]; row <= rows.last[run]; row++)
            cover_row(grid, &columns, row, id, adding);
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
        plat_grid_link(PLAT_GRID_NODES(grid), bucket_of(grid, id), id);
    if (role & PLAT_ROLES_SOLID)
        cover_solid(grid, id, true);
}

static void unfile_node(plat_grid *grid, plat_id id)
{
    plat_node *nodes = PLAT_GRID_NODES(grid);
    plat_id *previous = PLAT_GRID_PREVIOUS(grid), *bucket = bucket_of(grid, id);
    const plat_id next = nodes[id].next;
    if (*bucket == id) {
        *bucket = next;
    } else {
        /* Mending every guess on the way keeps a heap in one bucket from costing its square. */
        for (plat_id at = *bucket; nodes[previous[id]].next != id; at = nodes[at].next)
            previous[nodes[at].next] = at;
        nodes[previous[id]].next = next;
        if (next != PLAT_NO_ID)
            previous[next] = previous[id];
    }
    nodes[id].next = PLAT_NO_ID;
    if (PLAT_GRID_RECORDS(grid)[id].role & PLAT_ROLES_SOLID)
        cover_solid(grid, id, false);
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

static plat_ucoord most_buckets(const plat_group *group)
{
    return (plat_ucoord)(group->members * 2 + group->members / 2 + FEWEST_BUCKETS);
}

/* Cells in which a member's neighbours lie in two columns, or rows, at most. Most groups get room
 * for larger neighbours too, but not one that meets itself, nor small solids, which pack tightly.
 */
static uint8_t cell_shift_for(const plat_group *group, plat_ucoord size)
{
    const bool is_dense = plat_is_refiled(group) ||
                          (group->roles & PLAT_ROLES_SOLID && (group->width | group->height) <= 8);
    uint8_t shift = PLAT_SMALLEST_CELL_SHIFT + !is_dense;
    while (shift < PLAT_COORD_BITS - 1 && (plat_ucoord)1 << (shift - 1) < size)
        shift++;
    return shift;
}

void plat_grid_build(const plat_world *world)
{
    plat_grid *grid = world->grid;
    plat_zero(grid, offsetof(plat_grid, groups));
    grid->count = world->count;
    grid->lap_x = PLAT_LAP_X(world->map);
    grid->lap_y = PLAT_LAP_Y(world->map);
    size_table(&grid->cover,
               power_of_two_within(
                   (plat_ucoord)((plat_ucoord)world->capacity * COVERS_EACH + FEWEST_COVERS)));
    const uint32_t capacity = (uint32_t)world->capacity;
    grid->records_at = WORDS_IN(plat_grid) + capacity * WORDS_IN(plat_node);
    grid->previous_at = grid->records_at + capacity * WORDS_IN(plat_record);
    grid->cover_at = grid->previous_at + capacity;
    grid->buckets_at = grid->cover_at + (grid->cover.mask + UINT32_C(1)) * WORDS_IN(plat_cover);
    for (plat_cover *cover = PLAT_GRID_COVER(grid), *last = cover + grid->cover.mask; cover <= last;
         cover++) {
        cover->unnamed = 0;
        for (plat_small i = 0; i < PLAT_COVER_NAMES; i++)
            cover->ids[i] = PLAT_NO_ID;
    }
    for (plat_id id = 0; id < world->count; id++)
        take_record(grid, &world->objects[id], id);

    plat_id *buckets = PLAT_GRID_BUCKETS(grid);
    plat_ucoord used = 0;
    for (plat_group *group = grid->groups; group < grid->groups + grid->group_count; group++) {
        group->first_bucket = used;
        size_table(&group->table, power_of_two_within(most_buckets(group)));
        group->table.x_shift = cell_shift_for(group, group->width);
        group->table.y_shift = cell_shift_for(group, group->height);
        find_most_sizes(group);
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
    if (id > grid->count) {
        plat_grid_build(world);
        return;
    }
    if (id == grid->count) {
        grid->count++;
    } else if (record->role) {
        unfile_node(grid, id);
        grid->groups[record->group].members--;
    }
    take_record(grid, &world->objects[id], id);
    if (record->role &&
        most_buckets(&grid->groups[record->group]) / 2 > grid->groups[record->group].table.mask)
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

void plat_grid_note(const plat_world *world, plat_id id)
{
    plat_grid *grid = world->grid;
    const plat_object *object = &world->objects[id];
    plat_node *node = &PLAT_GRID_NODES(grid)[id];
    const plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    if (PLAT_SELDOM(id >= grid->count || !plat_is_as_recorded(object, record))) {
        refile(world, id);
        return;
    }
    if (!record->role)
        return;
    const plat_ucoord x = plat_grid_place(object->body.box.x, grid->lap_x),
                      y = plat_grid_place(object->body.box.y, grid->lap_y);
    const plat_table *table = &grid->groups[record->group].table;
    const bool is_solid = record->role & PLAT_ROLES_SOLID;
    if (PLAT_SELDOM((x ^ node->x) >> (is_solid ? PLAT_SMALLEST_CELL_SHIFT : table->x_shift) ||
                    (y ^ node->y) >> (is_solid ? PLAT_SMALLEST_CELL_SHIFT : table->y_shift))) {
        move_node(grid, id, x, y);
    } else {
        node->x = x;
        node->y = y;
    }
}

void plat_grid_refresh(const plat_world *world)
{
    if (!plat_grid_fits(world))
        plat_grid_build(world);
    for (plat_id id = 0; id < world->count; id++)
        plat_grid_note(world, id);
}

void plat_grid_refresh_for_pairs(const plat_world *world, plat_ucoord *moves)
{
    if (!plat_grid_fits(world))
        plat_grid_build(world);
    plat_grid *grid = world->grid;
    const plat_id count = world->count;
    const plat_object *object = world->objects + count;
    plat_node *node = PLAT_GRID_NODES(grid) + count;
    const plat_record *record = PLAT_GRID_RECORDS(grid) + count;
    /* From the end, since that is what the game's own loop has left in the cache. */
    for (plat_id id = count; id--;) {
        object--;
        node--;
        record--;
        if (PLAT_SELDOM(!plat_is_as_recorded(object, record))) {
            /* The groups may change, so it starts again. */
            plat_grid_build(world);
            plat_zero(moves, PLAT_GROUPS * sizeof *moves);
            for (id = 0; id < count; id++)
                plat_bound_move(&moves[PLAT_GRID_RECORDS(grid)[id].group], &world->objects[id]);
            return;
        }
        if (record->layers & record->mask && !(record->role & PLAT_ROLES_SOLID)) {
            node->x = plat_grid_place(object->body.box.x, grid->lap_x);
            node->y = plat_grid_place(object->body.box.y, grid->lap_y);
        } else if (PLAT_SELDOM(!plat_is_at_node(object, node))) {
            plat_grid_note(world, id);
        }
        plat_bound_move(&moves[record->group], object);
    }
}
