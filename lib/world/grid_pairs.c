/* All pairs, through the grid. Layers say which groups meet. Of two that do, each member of the
 * smaller opens a window on the larger. A group that meets itself is filed afresh, so that each
 * member sees only those before it.
 *
 * Whether a bucket is empty, a list ends or two boxes overlap is a toss of a coin, and a wrong
 * guess costs a processor more than the work does. So windows go in batches, through loops that
 * turn those questions into counts. A window that does not suit a batch goes through the ordinary
 * search. */
#include "world/grid.h"

enum {
    BATCH_WINDOWS = SIZE_MAX > UINT32_MAX ? 64 : 8, /* Small machines have small stacks. */
    BATCH_LISTS = 4 * BATCH_WINDOWS,
    BATCH_FINDS = 2 * BATCH_LISTS
};

/* A node that is seen through one of the batch's windows, as one number that sorts by the window
 * and then by the id. */
#if PLAT_COORD_BITS == 32
typedef uint64_t sighting;
#else
typedef uint32_t sighting;
#endif

PLAT_HOT sighting sighting_of(plat_id id, size_t window)
{
    return (sighting)window << PLAT_COORD_BITS | (plat_ucoord)id;
}

#define SIGHTED_ID(sighting) ((plat_id)(plat_ucoord)(sighting))
#define SIGHTED_IN(sighting) ((size_t)((sighting) >> PLAT_COORD_BITS))

typedef struct pair_batch {
    plat_lookup lookup;
    plat_id seeker; /* Whom `lookup` is for. */
    plat_pair_list *list;
    bool exact; /* All that is seen through a window makes a pair, and neither of the two has moved.
                 */
    size_t window_count, head_count, find_count;
    plat_ucoord moves[PLAT_GROUPS + 1]; /* For each group, by plat_bound_move(). */
    plat_window windows[BATCH_WINDOWS];
    plat_id owners[BATCH_WINDOWS];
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
    sighting sorted[BATCH_FINDS + 1];
    const size_t count = batch->find_count;
    for (size_t i = 0; i < count; i++)
        starts[SIGHTED_IN(batch->finds[i]) + 1]++;
    for (uint16_t window = 0, sum = 1; window < (uint16_t)BATCH_WINDOWS; window++)
        starts[window] = sum += starts[window];
    for (size_t i = 0; i < count; i++)
        sorted[starts[SIGHTED_IN(batch->finds[i])]++] = batch->finds[i];
    /* One pass of swaps needs no branch, and puts right most of the rest. */
    sighting highest = sorted[0] = 0;
    for (size_t i = 1; i <= count; i++) {
        sorted[i - 1] = PLAT_MIN(
            sorted[i], highest); /* NOLINT(clang-analyzer-core.UndefinedBinaryOperatorResult):
                                    all were filled. */
        highest = PLAT_MAX(sorted[i], highest);
    }
    sorted[count] = highest;
    for (size_t i = 1; i <= count; i++) {
        const plat_pair pair = {SIGHTED_ID(sorted[i]), batch->owners[SIGHTED_IN(sorted[i])], 0};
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
            const sighting head = batch->heads[i];
            const plat_node *node = &nodes[SIGHTED_ID(head)];
            const plat_id next = node->next;
            batch->finds[found] = head;
            found += plat_in_window(node, &batch->windows[SIGHTED_IN(head)]);
            batch->heads[kept] = sighting_of(next, SIGHTED_IN(head));
            kept += next >= 0;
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

static PLAT_NOINLINE void search_group(pair_batch *batch, plat_id id, uint8_t group,
                                       plat_coord margin)
{
    run_batch(batch);
    if (batch->list->overflowed)
        return;
    batch->lookup.area = batch->lookup.world->objects[id].body.box;
    plat_inflate(&batch->lookup.area, margin);
    batch->seeker = id;
    plat_grid_search_groups(&batch->lookup, UINT32_C(1) << group);
}

/* Has an object look for its partners in a group, as far as `margin` beyond its box. */
PLAT_HOT void open_window(pair_batch *batch, plat_grid *grid, plat_id id, const plat_group *group,
                          uint8_t index, plat_ucoord margin)
{
    const plat_node *node = &PLAT_GRID_NODES(grid)[id];
    const plat_record *record = &PLAT_GRID_RECORDS(grid)[id];
    plat_window window = {(plat_ucoord)(node->x - margin), (plat_ucoord)(node->y - margin),
                          (plat_ucoord)((plat_ucoord)record->width + 2 * margin),
                          (plat_ucoord)((plat_ucoord)record->height + 2 * margin)};
    if (PLAT_SELDOM(!plat_cut_window(&window, group) || !plat_is_off_seams(grid, &window))) {
        search_group(batch, id, index, (plat_coord)margin);
        return;
    }
    plat_id heads[4];
    plat_find_heads(grid, group, &window, heads);
    const size_t number = batch->window_count++;
    size_t count = batch->head_count;
    batch->windows[number] = window;
    batch->owners[number] = id;
    for (unsigned cell = 0; cell < 4; cell++) {
        batch->heads[count] = sighting_of(heads[cell], number);
        count += heads[cell] >= 0;
    }
    batch->head_count = count;
    if (number + 1 == BATCH_WINDOWS)
        run_batch(batch);
}

/* How far apart a member of each of two groups can be now, and have met in this frame. */
PLAT_HOT plat_ucoord margin_between(const pair_batch *batch, const plat_grid *grid, uint8_t a,
                                    uint8_t b)
{
    const bool any_fast =
        batch->moves[a] >= grid->groups[a].thinnest || batch->moves[b] >= grid->groups[b].thinnest;
    return (plat_ucoord)(any_fast ? batch->moves[a] + batch->moves[b] : 0);
}

static void pair_within_group(pair_batch *batch, plat_grid *grid, uint8_t index)
{
    plat_group group;
    group = grid->groups[index];
    const plat_ucoord margin = margin_between(batch, grid, index, index);
    plat_node *nodes = PLAT_GRID_NODES(grid);
    const plat_record *records = PLAT_GRID_RECORDS(grid);
    plat_id *buckets = PLAT_GRID_BUCKETS(grid) + group.first_bucket;
    for (plat_ucoord bucket = 0; bucket <= group.table.mask; bucket++)
        buckets[bucket] = PLAT_NO_ID;
    batch->exact = !group.mixed && !batch->moves[index];
    for (plat_id id = 0, count = grid->count; id < count; id++) {
        if (records[id].group != index)
            continue;
        open_window(batch, grid, id, &group, index, margin);
        plat_grid_link(
            nodes,
            &buckets[plat_cell_key(&group.table, nodes[id].x, nodes[id].y) & group.table.mask], id);
    }
    run_batch(batch);
    batch->exact = false;
}

static void pair_between_groups(pair_batch *batch, plat_grid *grid)
{
    /* For each group, a bit for each in which its members look. */
    uint32_t targets[PLAT_GROUPS + 1] = {0}, any = 0;
    for (uint8_t index = 0; index < grid->group_count; index++) {
        for (uint8_t other = 0; other < index; other++) {
            const plat_group *a = &grid->groups[index], *b = &grid->groups[other];
            if (PLAT_LAYERS_MEET(a, b))
                any = targets[a->members < b->members ? index : other] |=
                    UINT32_C(1) << (a->members < b->members ? other : index);
        }
    }
    const plat_record *record = PLAT_GRID_RECORDS(grid);
    for (plat_id id = 0, count = any ? grid->count : 0; id < count; id++, record++) {
        for (uint32_t left = targets[record->group]; left; left &= left - 1) {
            const uint8_t target = plat_lowest_bit(left);
            open_window(batch, grid, id, &grid->groups[target], target,
                        margin_between(batch, grid, record->group, target));
        }
    }
    run_batch(batch);
}

static bool list_pairs(const plat_world *world, plat_pair_list *list)
{
    plat_grid *grid = world->grid;
    pair_batch batch;
    plat_zero(&batch, offsetof(pair_batch, windows));
    plat_lookup_init(&batch.lookup, world, &batch.lookup.area, PLAT_ROLES_ALL, offer_to_seeker);
    batch.list = list;
    plat_grid_refresh_for_pairs(world, batch.moves);
    for (uint8_t index = 0; index < grid->group_count; index++)
        if (plat_is_refiled(&grid->groups[index]))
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
    if (PLAT_WIDE_CPU) {
        world->grid_calls = &calls;
        world->grid = (plat_grid *)(void *)words;
        plat_grid_build(world);
    }
    return PLAT_OK;
}
