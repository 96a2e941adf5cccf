/* Turns a rectangle of the view into runs for the tile hook. A run must cross no edge of the ring
 * or of the map, so each axis is first cut into pieces at those edges. */
#include "scroll/scroll_draw.h"

/* One piece of an axis, and how far the cutting has got. */
typedef struct scroll_piece {
    plat_ring_size next, end; /* The cells still to cut, counted from the view's first. */
    plat_ring_size place;     /* Where the piece starts in the ring. */
    plat_ring_size count;
    plat_coord cell; /* Where it starts in the map. */
    bool inside;     /* Whether it is between the axis's `low` and `high`. */
} scroll_piece;

static const plat_tile tile_outside_map = 0;

/* Cuts off the next piece, as long as it can be. Returns false when nothing is left to cut. */
static bool next_piece(scroll_piece *piece, const plat_scroll_axis *axis)
{
    plat_ring_size next = piece->next;
    plat_ring_size count = (plat_ring_size)(piece->end - next);
    if (count == 0)
        return false;

    plat_ring_size size = axis->size;
    plat_ring_size place = (plat_ring_size)(axis->place + next);
    if (place >= size)
        place -= size;
    piece->place = place;
    size -= place;
    if (count > size)
        count = size;

    plat_coord cell = axis->first + next;
    if (PLAT_WITH_WRAP && axis->wraps)
        cell = plat_floor_mod(cell, axis->cells);
    piece->cell = cell;
    plat_coord low = PLAT_SCROLL_EDITS ? axis->low : 0;
    plat_coord edge = PLAT_SCROLL_EDITS ? axis->high : axis->cells;
    piece->inside = (plat_ucoord)((plat_ucoord)cell - (plat_ucoord)low) < (plat_ucoord)(edge - low);
    if (cell < low)
        edge = low;
    else if (PLAT_WITH_WRAP && axis->wraps && !piece->inside)
        edge = axis->cells;
    /* If the edge is behind the cell, this wraps round to a distance that cuts nothing short. */
    plat_ucoord beyond = (plat_ucoord)((plat_ucoord)edge - (plat_ucoord)cell - 1U);
    if (beyond < count)
        count = (plat_ring_size)(beyond + 1);

    piece->count = count;
    piece->next = (plat_ring_size)(next + count);
    return true;
}

/* Writes a rectangle of a map that has a cell for each tile, by rows or by columns, whichever are
 * fewer. */
static inline void write_tiles(plat_scroll *scroll, const scroll_piece *across,
                               const scroll_piece *down)
{
    const plat_map *map = scroll->def.map;
    plat_run run = {&tile_outside_map, 0, across->place, down->place, across->count, false};
    size_t next_row = 0, next_line;
    if (across->inside && down->inside) {
        next_row = (size_t)map->columns;
        run.tiles = map->cells + (size_t)down->cell * next_row + across->cell;
        run.stride = 1;
    }
    plat_ring_size lines = down->count;
    next_line = next_row;
    if (lines > run.count) {
        next_line = run.stride;
        run.stride = next_row;
        lines = run.count;
        run.count = down->count;
        run.vertical = true;
    }
    for (;;) {
        scroll->def.write(scroll->def.user, &run);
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
        tile = map->cells + (size_t)row * (size_t)map->columns + column;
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

/* Writes a rectangle of a map whose tiles are blocks of cells. In line, it would slow down the
 * usual case, which has no blocks. */
PLAT_NOINLINE static void write_blocks(const plat_scroll *scroll, const scroll_piece *across,
                                       const scroll_piece *down)
{
    plat_tile ids[BLOCK_RUN_MAX];
    plat_run run = {.tiles = ids, .stride = 1, .vertical = down->count > across->count};
    plat_ring_size length = PLAT_MAX(across->count, down->count);
    plat_ring_size lines = PLAT_MIN(across->count, down->count);
    for (plat_ring_size line = 0; line < lines; line++) {
        for (plat_ring_size done = 0; done < length; done += run.count) {
            plat_ring_size x = run.vertical ? line : done, y = run.vertical ? done : line;
            run.column = (plat_ring_size)(across->place + x);
            run.row = (plat_ring_size)(down->place + y);
            run.count = (plat_ring_size)PLAT_MIN(length - done, BLOCK_RUN_MAX);
            find_block_ids(scroll, across->cell + x, down->cell + y, across->inside && down->inside,
                           &run, ids);
            scroll->def.write(scroll->def.user, &run);
        }
    }
}

void plat_scroll_draw(plat_scroll *scroll, plat_ring_size left, plat_ring_size right,
                      plat_ring_size top, plat_ring_size bottom, bool edit)
{
    if (left == right)
        return;
    scroll_piece across, down;
    across.end = right;
    down.next = top;
    down.end = bottom;
    while (next_piece(&down, &scroll->y)) {
        across.next = left;
        while (next_piece(&across, &scroll->x)) {
            if (PLAT_SCROLL_EDITS && edit && !(across.inside && down.inside))
                continue;
            scroll->written += (size_t)across.count * down.count;
            if (PLAT_SCROLL_BLOCKS && (scroll->x.cells_per_tile | scroll->y.cells_per_tile) > 1)
                write_blocks(scroll, &across, &down);
            else
                write_tiles(scroll, &across, &down);
        }
    }
}

void plat_scroll_draw_view(plat_scroll *scroll)
{
    /* Drawing an edit leaves only its own cells selected. */
    scroll->x.low = scroll->y.low = 0;
    scroll->x.high = scroll->x.cells;
    scroll->y.high = scroll->y.cells;
    plat_scroll_draw(scroll, 0, scroll->x.count, 0, scroll->y.count, false);
}
