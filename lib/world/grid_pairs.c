/* All pairs, through the grid. Layers say which groups meet. Of two that do, each member of the
 * smaller opens a window on the larger. A group that meets itself is filed afresh, so that each
 * member sees only those before it.
 *
 * Whether a bucket is empty, a list ends or two boxes overlap is a toss of a coin, and a wrong
 * guess costs a processor more than the work does. So windows go in batches, through loops that
 * turn those questions into counts. A window that does not suit a batch goes through the ordinary
 * search. */
#include "world/grid.h"
#include "world/overlaps.h"

enum {
    BATCH_WINDOWS = SIZE_MAX > UINT32_MAX ? 64 : 8, /* Small machines have small stacks. */
    BATCH_LISTS = 4 * BATCH_WINDOWS,
    BATCH_FINDS = 2 * BATCH_LISTS
};

/* Where a group's members must begin if they are to meet the window's owner. */
typedef struct pair_window {
    plat_ucoord x, y, width, height;
    plat_id owner;
} pair_window;

/* A node, seen through one of the batch's windows. */
typedef struct sighting {
    plat_id id, window;
} sighting;

/* How the members of a group have moved in this frame. */
typedef struct group_motion {
    plat_coord longest;
    bool any_fast;
} group_motion;

typedef struct pair_batch {
    plat_lookup lookup;
    plat_id seeker; /* Whom `lookup` is for. */
    plat_pair_list *list;
    bool exact; /* All that is seen through a window makes a pair, and neither of the two has moved.
                 */
    size_t window_count, head_count, find_count;
    group_motion motions[PLAT_GROUPS + 1];
    pair_window windows[BATCH_WINDOWS];
    sighting heads[BATCH_LISTS], finds[BATCH_FINDS];
} pair_batch;

static void offer_pair(const pair_batch *batch, plat_id a, plat_id b)
{
    const plat_world *world = batch->lookup.world;
    if (PLAT_LAYERS_MEET(&world->objects[a], &world->objects[b]))
        plat_pair_list_offer(batch->list, world, a, b);
}

/* Counts the finds into the order of their windows, after which only a few pairs are out of place.
 */
static void list_finds(pair_batch *batch)
{
    uint16_t starts[BATCH_WINDOWS + 1] = {0};
    sighting sorted[BATCH_FINDS];
    const size_t count = batch->find_count;
    for (size_t i = 0; i < count; i++)
        starts[batch->finds[i].window + 1]++;
    for (size_t window = 1; window < BATCH_WINDOWS; window++)
        starts[window] += starts[window - 1];
    /* A list has its highest id first, so going backward leaves most ids rising. */
    for (size_t i = count; i--;)
        sorted[starts[batch->finds[i].window]++] = batch->finds[i];
    for (size_t i = 0; i < count; i++) {
        plat_pair pair = {
            sorted[i].id, batch->windows[sorted[i].window].owner,
            0}; /* NOLINT(clang-analyzer-core.uninitialized.ArraySubscript): all were filled. */
        if (batch->exact)
            plat_pair_list_add(batch->list, &pair);
        else
            offer_pair(batch, pair.first, pair.second);
    }
    batch->find_count = 0;
}

/* Takes the first node off each list, until none is left. */
static PLAT_NOINLINE void run_batch(pair_batch *batch)
{
    const plat_node *nodes = PLAT_GRID_NODES(batch->lookup.world->grid);
    for (size_t count = batch->head_count; count && !batch->list->overflowed;) {
        size_t found = batch->find_count, kept = 0;
        for (size_t i = 0; i < count; i++) {
            sighting head;
            head = batch->heads[i];
            const plat_node *node = &nodes[head.id];
            const pair_window *window = &batch->windows[head.window];
            batch->finds[found] = head;
            found += ((plat_ucoord)(node->x - window->x) < window->width) &
                     ((plat_ucoord)(node->y - window->y) < window->height);
            head.id = node->next;
            batch->heads[kept] = head;
            kept += head.id >= 0;
        }
        batch->find_count = found;
        count = kept;
        if (found > BATCH_FINDS - BATCH_LISTS || (found && !count))
            list_finds(batch);
    }
    batch->window_count = batch->head_count = batch->find_count = 0;
}

static bool offer_to_seeker(plat_lookup *lookup, plat_id id)
{
    const pair_batch *batch = (pair_batch *)lookup;
    offer_pair(batch, id, batch->seeker);
    return batch->list->overflowed;
}

static PLAT_NOINLINE void search_group(pair_batch *batch, plat_id id, const plat_group *group,
                                       plat_coord margin)
{
    run_batch(batch);
    batch->lookup.area = batch->lookup.world->objects[id].body.box;
    plat_inflate(&batch->lookup.area, margin);
    batch->seeker = id;
    plat_grid_search_group(&batch->lookup, group);
}

/* Whether a span lies within two cells, and clear of any seam. */
PLAT_HOT bool is_in_two_cells(plat_ucoord place, plat_ucoord length, uint8_t shift, plat_coord lap)
{
    const plat_ucoord last = (plat_ucoord)(place + length - 1);
    return last >= place && (plat_ucoord)((last >> shift) - (place >> shift)) <= 1 &&
           (!lap || (place >= PLAT_GRID_BIAS && (last ^ PLAT_GRID_BIAS) < (plat_ucoord)lap));
}

/* Has an object look for its partners in a group, as far as `margin` beyond its box. */
PLAT_HOT void open_window(pair_batch *batch, plat_grid *grid, plat_id id, const plat_group *group,
                          plat_coord margin)
{
    const plat_node *node = &PLAT_GRID_NODES(grid)[id];
    const plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    const plat_table *table = &group->table;
    const plat_ucoord left = (plat_ucoord)(group->width - 1 + (plat_ucoord)margin),
                      above = (plat_ucoord)(group->height - 1 + (plat_ucoord)margin);
    const pair_window window = {
        (plat_ucoord)(node->x - left), (plat_ucoord)(node->y - above),
        (plat_ucoord)(left + (plat_ucoord)record->width + (plat_ucoord)margin),
        (plat_ucoord)(above + (plat_ucoord)record->height + (plat_ucoord)margin), id};
    if (PLAT_SELDOM(window.width <= left || window.height <= above ||
                    !is_in_two_cells(window.x, window.width, table->x_shift, grid->lap_x) ||
                    !is_in_two_cells(window.y, window.height, table->y_shift, grid->lap_y))) {
        search_group(batch, id, group, margin);
        return;
    }
    const plat_id *buckets = PLAT_GRID_BUCKETS(grid) + group->first_bucket;
    const plat_ucoord key = plat_cell_key(table, window.x, window.y), mask = table->mask,
                      stride = table->row_stride;
    const size_t number = batch->window_count++;
    size_t count = batch->head_count;
    batch->windows[number] = window;
    for (uint8_t cell = 0; cell < 4; cell++) {
        const sighting head = {buckets[(key + cell / 2U * stride + cell % 2U) & mask],
                               (plat_id)number};
        batch->heads[count] = head;
        count += head.id >= 0;
    }
    batch->head_count = count;
    if (batch->window_count == BATCH_WINDOWS)
        run_batch(batch);
}

/* How far apart a member of each of two groups can be now, and have met in this frame. */
PLAT_HOT plat_coord margin_between(const group_motion *a, const group_motion *b)
{
    return (plat_coord)(a->any_fast || b->any_fast ? a->longest + b->longest : 0);
}

static void pair_within_group(pair_batch *batch, plat_grid *grid, uint8_t index)
{
    plat_group group;
    group = grid->groups[index];
    const plat_coord margin = margin_between(&batch->motions[index], &batch->motions[index]);
    plat_node *nodes = PLAT_GRID_NODES(grid);
    const plat_record *records = PLAT_GRID_RECORDS(grid);
    plat_id *buckets = PLAT_GRID_BUCKETS(grid) + group.first_bucket,
            *previous = PLAT_GRID_PREVIOUS(grid);
    for (plat_ucoord bucket = 0; bucket <= group.table.mask; bucket++)
        buckets[bucket] = PLAT_NO_ID;
    batch->exact = !group.mixed && !batch->motions[index].longest;
    for (plat_id id = 0, count = grid->count; id < count; id++) {
        if (records[id].group != index)
            continue;
        if (!batch->list->overflowed)
            open_window(batch, grid, id, &group, margin);
        plat_grid_link(
            nodes, previous,
            &buckets[plat_cell_key(&group.table, nodes[id].x, nodes[id].y) & group.table.mask], id);
    }
    run_batch(batch);
    batch->exact = false;
}

static void pair_between_groups(pair_batch *batch, plat_grid *grid)
{
    /* For each group, those in which its members look, ending with PLAT_NO_GROUP. */
    uint8_t targets[PLAT_GROUPS + 1][PLAT_GROUPS];
    bool any = false;
    for (uint8_t index = 0; index < grid->group_count; index++) {
        const plat_group *group = &grid->groups[index], *other = grid->groups;
        uint8_t *target = targets[index];
        for (uint8_t other_index = 0; other_index < grid->group_count; other_index++, other++)
            if (PLAT_LAYERS_MEET(group, other) &&
                (group->members < other->members ||
                 (group->members == other->members && index < other_index)))
                *target++ = other_index;
        *target = PLAT_NO_GROUP;
        any |= target != targets[index];
    }
    targets[PLAT_NO_GROUP][0] = PLAT_NO_GROUP;
    const plat_record *record = PLAT_GRID_RECORDS(grid);
    for (plat_id id = 0; any && id < grid->count && !batch->list->overflowed; id++, record++)
        for (const uint8_t *target = targets[record->group]; *target != PLAT_NO_GROUP;
             target++) /* NOLINT(clang-analyzer-core.UndefinedBinaryOperatorResult): every record's
                          group is open. */
            open_window(batch, grid, id, &grid->groups[*target],
                        margin_between(&batch->motions[record->group], &batch->motions[*target]));
    run_batch(batch);
}

static bool list_pairs(const plat_world *world, plat_pair_list *list)
{
    plat_grid *grid = world->grid;
    pair_batch batch;
    plat_zero(&batch, offsetof(pair_batch, windows));
    plat_lookup_init(&batch.lookup, world, &batch.lookup.area, PLAT_ROLES_ALL, offer_to_seeker);
    batch.list = list;
    plat_grid_refresh(world);
    const plat_record *record = PLAT_GRID_RECORDS(grid);
    for (const plat_object *object = world->objects, *end = object + world->count;
         world->flags & PLAT_WORLD_MOVING && object != end; object++, record++) {
        if (object->moved_x | object->moved_y) {
            group_motion *motion = &batch.motions[record->group];
            motion->longest = PLAT_MAX(motion->longest, plat_move_length(object));
            motion->any_fast |= plat_is_fast(object);
        }
    }
    for (uint8_t index = 0; index < grid->group_count; index++)
        if (PLAT_LAYERS_MEET(&grid->groups[index], &grid->groups[index]))
            pair_within_group(&batch, grid, index);
    pair_between_groups(&batch, grid);
    return plat_pair_list_finish(list);
}

plat_status plat_world_use_grid(plat_world *world, plat_coord *words, size_t count)
{
    static const plat_grid_calls calls = {plat_grid_search, plat_grid_solid_near, plat_grid_note,
                                          plat_grid_refresh, list_pairs};
    if (!world || !words)
        return PLAT_ERR_MISSING;
    if (world->capacity > PLAT_COORD_MAX / 4)
        return PLAT_ERR_SIZE;
    /* Dividing, for the product may not fit. */
    if (count < PLAT_GRID_WORDS(0) ||
        (count - PLAT_GRID_WORDS(0)) / (PLAT_GRID_WORDS(1) - PLAT_GRID_WORDS(0)) <
            (size_t)world->capacity)
        return PLAT_ERR_FULL;
    world->grid_calls = &calls;
    world->grid = (plat_grid *)(void *)words;
    plat_grid_build(world);
    return PLAT_OK;
}
