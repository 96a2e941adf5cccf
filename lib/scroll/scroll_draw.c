/* Turns a rectangle of the view into runs for the tile hook. A run must cross no edge of the ring
 * or of the map, so each axis is first cut into pieces at those edges. */
#include "scroll/scroll_draw.h"
#include "tilemap/cells.h"

static const plat_tile tile_outside_map = 0;

/* Makes the axis's piece the longest that starts at a cell, counted from the first that the ring
 * holds. Returns the cell after it, which is at most `end`. */
static plat_ring_size cut_piece(plat_scroll_axis *axis, plat_ring_size start, plat_ring_size end)
{
    plat_ring_size place = (plat_ring_size)(axis->place + start), count = axis->size;
    if (place >= count)
        place -= count;
    axis->piece_place = place;
    count -= place;
    end -= start;
    if (count > end)
        count = end;

    plat_coord cell = axis->first + start;
    if (PLAT_WITH_WRAP && axis->wraps)
        cell = plat_floor_mod(cell, axis->cells);
    axis->piece_cell = cell;
    const plat_ucoord cells = (plat_ucoord)axis->cells;
    const bool in_map = (plat_ucoord)cell < cells;
    axis->piece_in_map = in_map;
    /* Past the map, this wraps round to a distance that cuts nothing short. */
    const plat_ucoord to_edge = (plat_ucoord)((in_map ? cells : 0U) - (plat_ucoord)cell);
    if (to_edge < count)
        count = (plat_ring_size)to_edge;
    axis->piece_count = count;
    return (plat_ring_size)(start + count);
}

static void hand_to_hook(plat_scroll *scroll, const plat_run *run)
{
    scroll->written += run->count;
    scroll->def.write(scroll->def.user, run);
}

/* Writes the piece of a map that has a cell for each tile, by rows or by columns, whichever are
 * fewer. */
static void write_tiles(plat_scroll *scroll)
{
    plat_run run;
    plat_ring_size lines = scroll->y.piece_count;
    run.column = scroll->x.piece_place;
    run.row = scroll->y.piece_place;
    run.count = scroll->x.piece_count;
    run.vertical = lines > run.count;
    if (run.vertical) {
        lines = run.count;
        run.count = scroll->y.piece_count;
    }
    size_t next_line = 0;
    run.tiles = &tile_outside_map;
    run.stride = 0;
    if (scroll->x.piece_in_map && scroll->y.piece_in_map) {
        const plat_map *map = scroll->def.map;
        run.tiles = &map->cells[PLAT_CELL_INDEX(map, scroll->x.piece_cell, scroll->y.piece_cell)];
        run.stride = next_line = 1;
        if (run.vertical)
            run.stride = (size_t)map->columns;
        else
            next_line = (size_t)map->columns;
    }
    for (;;) {
        hand_to_hook(scroll, &run);
        if (--lines == 0)
            return;
        run.tiles += next_line;
        if (run.vertical)
            run.column++;
        else
            run.row++;
    }
}

/* Ids of blocks are worked out on the stack, this many at a time: a row of the DS's ring. */
enum { BLOCK_RUN_MAX = 64 };

/* Works out the ids of a run that starts at a cell. Each is its tile's id times the cells in a
 * block, plus its own part of that block. */
static void find_block_ids(const plat_scroll *scroll, plat_coord x, plat_coord y, bool inside,
                           const plat_run *run, plat_tile *ids)
{
    const plat_map *map = scroll->def.map;
    plat_coord wide = scroll->x.cells_per_tile, high = scroll->y.cells_per_tile;
    plat_coord column = plat_floor_div(x, wide), row = plat_floor_div(y, high);
    x = (plat_coord)(x - column * wide);
    y = (plat_coord)(y - row * high);

    const plat_tile *tile = &tile_outside_map;
    if (inside)
        tile = &map->cells[PLAT_CELL_INDEX(map, column, row)];
    size_t stride = run->vertical ? (size_t)map->columns : 1;
    unsigned block = (unsigned)wide * (unsigned)high;
    unsigned step = run->vertical ? (unsigned)wide : 1;
    unsigned part = (unsigned)y * (unsigned)wide + (unsigned)x;
    plat_coord per_tile = run->vertical ? high : wide;
    plat_coord left_in_tile = (plat_coord)(per_tile - (run->vertical ? y : x));
    for (plat_ring_size i = 0; i < run->count; i++, left_in_tile--, part += step) {
        if (left_in_tile == 0) {
            left_in_tile = per_tile;
            part -= step * (unsigned)per_tile;
            tile += inside ? stride : 0;
        }
        ids[i] = (plat_tile)(*tile * block + part);
    }
}

/* Writes the piece of a map whose tiles are blocks of cells. In line, it would slow down the usual
 * case, which has no blocks. */
PLAT_NOINLINE static void write_blocks(plat_scroll *scroll)
{
    const plat_scroll_axis *across = &scroll->x, *down = &scroll->y;
    plat_tile ids[BLOCK_RUN_MAX];
    plat_run run = {.tiles = ids, .stride = 1, .vertical = down->piece_count > across->piece_count};
    plat_ring_size length = PLAT_MAX(across->piece_count, down->piece_count);
    plat_ring_size lines = PLAT_MIN(across->piece_count, down->piece_count);
    for (plat_ring_size line = 0; line < lines; line++) {
        for (plat_ring_size done = 0; done < length; done += run.count) {
            plat_ring_size x = run.vertical ? line : done, y = run.vertical ? done : line;
            run.column = (plat_ring_size)(across->piece_place + x);
            run.row = (plat_ring_size)(down->piece_place + y);
            run.count = (plat_ring_size)PLAT_MIN(length - done, BLOCK_RUN_MAX);
            find_block_ids(scroll, across->piece_cell + x, down->piece_cell + y,
                           across->piece_in_map && down->piece_in_map, &run, ids);
            hand_to_hook(scroll, &run);
        }
    }
}

void plat_scroll_draw(plat_scroll *scroll, plat_ring_size left, plat_ring_size right,
                      plat_ring_size top, plat_ring_size bottom)
{
    while (top != bottom) {
        top = cut_piece(&scroll->y, top, bottom);
        for (plat_ring_size next = left; next != right;) {
            next = cut_piece(&scroll->x, next, right);
            if (PLAT_SCROLL_BLOCKS && (scroll->x.cells_per_tile | scroll->y.cells_per_tile) > 1)
                write_blocks(scroll);
            else
                write_tiles(scroll);
        }
    }
}
