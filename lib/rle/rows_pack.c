/* Packs cells by the rows codec. Many lists of changes make the same map, so this first plans the
 * shortest, and then writes it.
 *
 * The plan is a shortest path over the cells, found in one pass. A number in a change costs more
 * bits the further back it began counting. So of all the places where it may have begun, only those
 * matter that are cheaper than every later one. Those are few, because a code grows with the
 * logarithm of its number, and so the work for each cell is bounded.
 */
#include "rle/buffer.h"
#include "rle/rows.h"

/* A cost in bits that stands for "cannot be written". */
#define ROWS_IMPOSSIBLE UINT32_MAX

typedef struct rows_grid {
    const plat_tile *cells;
    uint32_t columns, count;
    /* The plan. For each place up to `count`, these hold the best change that ends there: where it
     * starts, and the edge at which its copy stops. Its run starts at the first cell that differs
     * from the one above. */
    uint32_t *starts, *stops;
} rows_grid;

static inline plat_tile rows_id_above(const rows_grid *grid, uint32_t at)
{
    return at < grid->columns ? 0 : grid->cells[at - grid->columns];
}

/* `at` is from 1 to the count of cells. */
static inline bool rows_is_edge(const rows_grid *grid, uint32_t at)
{
    if (at <= grid->columns)
        return at == grid->columns;
    return at == grid->count || rows_id_above(grid, at) != rows_id_above(grid, at - 1);
}

/* The number that names a cell's id, which differs from the one above. */
static inline uint32_t rows_rank(const rows_grid *grid, uint32_t at)
{
    plat_tile left = at ? grid->cells[at - 1] : 0;
    uint32_t rank = (plat_tile)(left ^ grid->cells[at]);
    return rank - (rank > (plat_tile)(left ^ rows_id_above(grid, at)));
}

/* The first edge after `at`. */
static uint32_t rows_next_edge(const rows_grid *grid, uint32_t at)
{
    do
        at++;
    while (!rows_is_edge(grid, at));
    return at;
}

/* ---- Planning ---- */

/* More than the bits in any number. */
enum { ROWS_LONGEST_CODE = 56 };

/* A way to write the cells so far, whose last change is unfinished. `bits` is its cost. `mark` is
 * the cell or edge from which its next number counts. `start` and `stop` are as in the plan. */
typedef struct rows_path {
    uint32_t bits, mark, start, stop;
} rows_path;

static const rows_path rows_no_path = {ROWS_IMPOSSIBLE, 0, 0, 0};

/* The paths that might still be best for one kind of number, by rising `mark` and `bits`. */
typedef struct rows_frontier {
    uint8_t count, order;
    rows_path paths[ROWS_LONGEST_CODE];
} rows_frontier;

typedef struct rows_planner {
    const rows_grid *grid;
    uint8_t header;
    uint32_t at, edges, next_edge;
    rows_path to_edge; /* The best run that needs no length, if it lasts until `next_edge`. */
    rows_frontier copying_edges, copying_cells, running;
} rows_planner;

static uint32_t rows_code_bits(uint32_t number, uint8_t order)
{
    uint32_t bits = order + 1U;
    for (number = (number >> order) + 1; number > 1; number >>= 1)
        bits += 2;
    return bits;
}

/* Adds a path to a frontier, and drops the earlier ones that are no cheaper. */
static void rows_offer(rows_frontier *frontier, const rows_path *path, uint32_t mark)
{
    uint8_t count = frontier->count;
    if (path->bits == ROWS_IMPOSSIBLE)
        return;
    while (count && frontier->paths[count - 1].bits >= path->bits)
        count--;
    if (!count || (frontier->paths[count - 1].mark != mark &&
                   path->bits - frontier->paths[0].bits < ROWS_LONGEST_CODE)) {
        frontier->paths[count] = *path;
        frontier->paths[count++].mark = mark;
    }
    frontier->count = count;
}

static void rows_keep_cheaper(rows_path *best, const rows_path *path, uint32_t more_bits)
{
    if (path->bits != ROWS_IMPOSSIBLE && path->bits + more_bits < best->bits) {
        *best = *path;
        best->bits += more_bits;
    }
}

/* Finishes the number of each path in a frontier at `mark`, and keeps the cheapest in `best`. */
static void rows_finish_field(const rows_frontier *frontier, uint32_t mark, rows_path *best)
{
    for (uint8_t i = 0; i < frontier->count; i++) {
        const rows_path *path = &frontier->paths[i];
        rows_keep_cheaper(best, path, rows_code_bits(mark - path->mark, frontier->order));
    }
}

static void rows_try_earlier_edge(rows_planner *planner)
{
    const rows_grid *grid = planner->grid;
    uint32_t edge = planner->next_edge;
    uint32_t length = edge - planner->at;
    rows_path path = {ROWS_IMPOSSIBLE, 0, 0, 0};
    if (edge == grid->count || length >= grid->columns ||
        rows_id_above(grid, edge) != grid->cells[planner->at])
        return;
    rows_finish_field(&planner->copying_edges, planner->edges + 1, &path);
    path.stop = edge;
    rows_keep_cheaper(&planner->to_edge, &path,
                      PLAT_ROWS_KIND_BITS + rows_code_bits(length - 1, PLAT_ROWS_ORDER_LENGTH));
}

/* At a cell that differs from the one above, every copy ends and a run may begin. */
static void rows_try_runs(rows_planner *planner, const rows_path *stopped)
{
    uint32_t rank = rows_rank(planner->grid, planner->at);
    rows_try_earlier_edge(planner);
    if (planner->header || !rank) {
        uint32_t bits = PLAT_ROWS_KIND_BITS;
        rows_path copied, named = {ROWS_IMPOSSIBLE, 0, 0, 0};
        if (planner->header)
            bits += rows_code_bits(rank, (uint8_t)(planner->header - 1));
        rows_keep_cheaper(&planner->to_edge, stopped, bits);
        copied = *stopped;
        rows_finish_field(&planner->copying_cells, planner->at - 1, &copied);
        rows_keep_cheaper(&named, &copied, bits);
        rows_offer(&planner->running, &named, planner->at);
    }
    planner->copying_edges.count = planner->copying_cells.count = 0;
}

/* Takes in one cell. `ended` is the best whole change before it, and becomes the best after it. */
static void rows_visit(rows_planner *planner, rows_path *ended, bool at_edge)
{
    const rows_grid *grid = planner->grid;
    uint32_t at = planner->at;
    rows_path stopped = {ROWS_IMPOSSIBLE, 0, 0, 0};

    ended->start = at;
    rows_offer(&planner->copying_edges, ended, planner->edges);
    if (at_edge)
        rows_finish_field(&planner->copying_edges, planner->edges, &stopped);
    else
        rows_keep_cheaper(&stopped, ended, rows_code_bits(0, PLAT_ROWS_ORDER_EDGES));
    stopped.stop = at;

    if (at && grid->cells[at] != grid->cells[at - 1]) {
        planner->running.count = 0;
        planner->to_edge.bits = ROWS_IMPOSSIBLE;
    }
    if (grid->cells[at] == rows_id_above(grid, at))
        rows_offer(&planner->copying_cells, &stopped, at);
    else
        rows_try_runs(planner, &stopped);

    ended->bits = ROWS_IMPOSSIBLE;
    rows_finish_field(&planner->running, at, ended);
    if (at + 1 == planner->next_edge)
        rows_keep_cheaper(ended, &planner->to_edge, 0);
    grid->starts[at + 1] = ended->start;
    grid->stops[at + 1] = ended->stop;
}

/* Fills `starts` and `stops` for one header. Returns the bits in all, or ROWS_IMPOSSIBLE. */
static uint32_t rows_plan(const rows_grid *grid, uint8_t header)
{
    rows_planner planner;
    rows_path ended = {0, 0, 0, 0}, copied = {ROWS_IMPOSSIBLE, 0, 0, 0};

    planner.grid = grid;
    planner.header = header;
    planner.copying_edges.count = planner.copying_cells.count = planner.running.count = 0;
    planner.copying_edges.order = PLAT_ROWS_ORDER_EDGES;
    planner.copying_cells.order = PLAT_ROWS_ORDER_COPY;
    planner.running.order = PLAT_ROWS_ORDER_LENGTH;
    ended.bits = rows_code_bits(header, PLAT_ROWS_ORDER_HEADER);
    for (planner.at = planner.edges = 0; planner.at < grid->count; planner.edges++) {
        uint32_t edge = planner.at;
        planner.next_edge = rows_next_edge(grid, edge);
        planner.to_edge = rows_no_path;
        for (; planner.at < planner.next_edge; planner.at++)
            rows_visit(&planner, &ended, planner.at == edge);
    }

    /* The data may end with a copy instead of a run. */
    rows_finish_field(&planner.copying_edges, planner.edges, &copied);
    if (copied.bits >= ended.bits)
        return ended.bits;
    grid->starts[grid->count] = copied.start;
    grid->stops[grid->count] = grid->count;
    return copied.bits;
}

/* ---- Writing ---- */

typedef struct rows_writer {
    plat_rle_buffer *packed;
    uint8_t header, byte, bit_count;
} rows_writer;

static void rows_write_bits(rows_writer *writer, uint32_t bits, uint8_t count)
{
    while (count--) {
        writer->byte = (uint8_t)((uint32_t)writer->byte << 1 | (bits >> count & 1));
        writer->bit_count = (writer->bit_count + 1) & 7;
        if (!writer->bit_count)
            plat_rle_put(writer->packed, writer->byte);
    }
}

static uint8_t rows_bit_length(uint32_t number)
{
    uint8_t length = 0;
    for (; number; number >>= 1)
        length++;
    return length;
}

static void rows_write_number(rows_writer *writer, uint32_t number, uint8_t order)
{
    uint32_t high = (number >> order) + 1;
    for (uint8_t bit = rows_bit_length(high >> 1); bit--;)
        rows_write_bits(writer, 2 | high >> bit, 2);
    rows_write_bits(writer, 0, 1);
    rows_write_bits(writer, number, order);
}

static uint8_t rows_kind(const rows_grid *grid, uint32_t stop, uint32_t run, uint32_t end)
{
    uint32_t at = run + 1;
    if (stop != run)
        return stop > run ? PLAT_ROWS_EDGE_EARLIER : PLAT_ROWS_COPY_THEN_RUN;
    while (at <= end && !rows_is_edge(grid, at))
        at++;
    return at == end ? PLAT_ROWS_RUN_TO_EDGE : PLAT_ROWS_RUN;
}

static void rows_write_change(rows_writer *writer, const rows_grid *grid, uint32_t start,
                              uint32_t end)
{
    uint32_t stop = grid->stops[end], run = start, edges = 0;
    for (uint32_t at = start; at < stop; edges++)
        at = rows_next_edge(grid, at);
    rows_write_number(writer, edges, PLAT_ROWS_ORDER_EDGES);
    if (stop == grid->count)
        return;

    while (grid->cells[run] == rows_id_above(grid, run))
        run++;
    uint8_t kind = rows_kind(grid, stop, run, end);
    rows_write_bits(writer, kind, PLAT_ROWS_KIND_BITS);
    if (kind == PLAT_ROWS_COPY_THEN_RUN)
        rows_write_number(writer, run - stop - 1, PLAT_ROWS_ORDER_COPY);
    if (kind != PLAT_ROWS_EDGE_EARLIER && writer->header)
        rows_write_number(writer, rows_rank(grid, run), (uint8_t)(writer->header - 1));
    if (kind != PLAT_ROWS_RUN_TO_EDGE)
        rows_write_number(writer, end - run - 1, PLAT_ROWS_ORDER_LENGTH);
}

static void rows_write_plan(rows_writer *writer, const rows_grid *grid)
{
    /* The plan links each change to the one before. Turn the links round. */
    uint32_t *links = grid->starts;
    uint32_t end = 0;
    for (uint32_t at = grid->count; at;) {
        uint32_t start = links[at];
        links[at] = end;
        end = at;
        at = start;
    }

    rows_write_number(writer, writer->header, PLAT_ROWS_ORDER_HEADER);
    for (uint32_t start = 0; end; start = end, end = links[end])
        rows_write_change(writer, grid, start, end);
    while (writer->bit_count)
        rows_write_bits(writer, 0, 1);
}

/* Plans with every header that could win, and leaves the best one's plan in the grid. */
static uint8_t rows_choose_header(const rows_grid *grid)
{
    uint32_t ranks = 0, fewest_bits = ROWS_IMPOSSIBLE;
    uint8_t best = 0;
    for (uint32_t at = 0; at < grid->count; at++) {
        if (grid->cells[at] != rows_id_above(grid, at))
            ranks |= rows_rank(grid, at);
    }
    for (uint8_t header = ranks ? (uint8_t)(rows_bit_length(ranks) + 2) : 1; header--;) {
        uint32_t bits = rows_plan(grid, header);
        if (bits <= fewest_bits) {
            fewest_bits = bits;
            best = header;
        }
    }
    if (best)
        rows_plan(grid, best);
    return best;
}

plat_status plat_rle_pack_rows(const plat_tile *cells, plat_coord columns, plat_coord rows,
                               uint32_t *work, size_t work_count, plat_rle_buffer *packed)
{
    rows_grid grid;
    rows_writer writer = {NULL, 0, 0, 0};
    if (!plat_rle_open(packed) || !cells || !work)
        return PLAT_ERR_MISSING;
    if (columns <= 0 || rows <= 0 || (plat_ucoord)rows > PLAT_RLE_ROWS_MAX / (plat_ucoord)columns)
        return PLAT_ERR_SIZE;
    grid.cells = cells;
    grid.columns = (plat_ucoord)columns;
    grid.count = grid.columns * (plat_ucoord)rows;
    if (work_count < PLAT_RLE_ROWS_WORK(grid.count))
        return PLAT_ERR_SIZE;
    grid.starts = work;
    grid.stops = work + grid.count + 1;
    writer.packed = packed;
    writer.header = rows_choose_header(&grid);
    rows_write_plan(&writer, &grid);
    return plat_rle_close(packed);
}
