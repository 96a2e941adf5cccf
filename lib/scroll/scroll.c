/* Scrolling keeps a small background, the ring, up to date with a view of a large map. The ring
 * wraps both ways, so a cell that stays in view never moves in it, and only new cells are written.
 *
 * Along each axis, an update first asks whether the view is still within the cells that the ring
 * holds. If not, it works out which cells are in view and which of those the ring holds already. It
 * then draws the border round those, and any cells that were edited. scroll_draw.c turns each such
 * rectangle into calls of the tile hook.
 */
#include "scroll/scroll_draw.h"
#include "tilemap/cells.h"
#include "tilemap/edits.h"

/* Turns an axis that counts tiles into one that counts cells. */
static void measure_blocks(plat_scroll_axis *axis, plat_coord tile_size, uint8_t cell_size)
{
    axis->cell_size = cell_size && cell_size < tile_size ? cell_size : tile_size;
    axis->cells_per_tile = tile_size / axis->cell_size;
    axis->cells *= axis->cells_per_tile;
}

static void empty_axis(plat_scroll_axis *axis, plat_coord tiles)
{
    axis->count = 0;
    axis->leeway = 0;
    axis->cells = tiles;
}

/* Takes the map's size and edges, and forgets what the ring holds. */
static void measure_map(plat_scroll *scroll)
{
    const plat_map *map = scroll->def.map;
    empty_axis(&scroll->x, map->columns);
    empty_axis(&scroll->y, map->rows);
    if (PLAT_WITH_WRAP) {
        scroll->x.wraps = PLAT_REPEATS_X(map);
        scroll->y.wraps = PLAT_REPEATS_Y(map);
    }
    if (PLAT_SCROLL_BLOCKS) {
        measure_blocks(&scroll->x, map->tile_width, scroll->def.cell_size);
        measure_blocks(&scroll->y, map->tile_height, scroll->def.cell_size);
    }
}

static plat_status check_cell_size(uint8_t cell_size, const plat_map *map)
{
    if (cell_size == 0)
        return PLAT_OK;
    if (PLAT_SCROLL_BLOCKS)
        return map->tile_width % cell_size || map->tile_height % cell_size ? PLAT_ERR_SIZE
                                                                           : PLAT_OK;
    if (cell_size < 8)
        return PLAT_ERR_UNSUPPORTED;
    return cell_size == 8 ? PLAT_OK : PLAT_ERR_SIZE;
}

_Static_assert(offsetof(plat_scroll, def) > offsetof(plat_scroll, y),
               "set-up clears a scroll as far as its `def`");

static plat_status check_scroll_def(const plat_scroll_def *def)
{
    if (!def || !def->write || !def->map || !def->map->cells)
        return PLAT_ERR_MISSING;
    if ((plat_ring_size)(def->columns - 1) >= PLAT_RING_MAX ||
        (plat_ring_size)(def->rows - 1) >= PLAT_RING_MAX)
        return PLAT_ERR_SIZE;
    return check_cell_size(def->cell_size, def->map);
}

plat_status plat_scroll_init(plat_scroll *scroll, const plat_scroll_def *def)
{
    if (PLAT_WITH_CHECKS) {
        const plat_status status = scroll ? check_scroll_def(def) : PLAT_ERR_MISSING;
        if (status != PLAT_OK)
            return status;
    }
    /* `def` may point to the scroll's own copy, so that is not cleared. */
    plat_zero(scroll, offsetof(plat_scroll, def));
    scroll->def = *def;
    scroll->x.size = def->columns;
    scroll->y.size = def->rows;
    scroll->stamp = PLAT_STAMP_OF(def->map);
    measure_map(scroll);
    return PLAT_OK;
}

static inline plat_coord ring_cell_size(const plat_scroll_axis *axis)
{
    return PLAT_SCROLL_BLOCKS ? axis->cell_size : 8;
}

static inline plat_coord ring_cell_at(const plat_scroll_axis *axis, plat_coord pixel)
{
    return PLAT_SCROLL_BLOCKS ? plat_floor_div(pixel, axis->cell_size) : pixel >> 3;
}

/* On a map that wraps, a view that jumps by the map's size has not moved. */
static inline plat_coord short_way_round(plat_coord moved, plat_coord cells)
{
    plat_coord half = cells / 2;
    if (moved > half || moved < -half)
        moved = plat_floor_mod(moved, cells);
    return moved > half ? moved - cells : moved;
}

/* Sets `from` and `to` to the cells in view of a span that starts `start` cells past the first. */
static void select_span(plat_scroll_axis *axis, plat_ucoord start, plat_ucoord length)
{
    const plat_ring_size count = axis->count;
    plat_ring_size from = 0;
    if (start < count)
        from = (plat_ring_size)start;
    else if ((plat_ucoord)(0U - start) >= length)
        start = length = 0;
    length += start;
    axis->from = from;
    axis->to = length < count ? (plat_ring_size)length : count;
}

/* Moves the first cell that the ring holds, and returns by how many cells. */
static plat_coord move_first_cell(plat_scroll_axis *axis, plat_coord first)
{
    plat_coord moved = (plat_coord)((plat_ucoord)first - (plat_ucoord)axis->first);
    axis->first = first;
    if (PLAT_WITH_WRAP && axis->wraps && axis->count)
        moved = short_way_round(moved, axis->cells);
    const plat_coord size = (plat_coord)axis->size;
    plat_coord place = (plat_coord)((plat_ucoord)moved + axis->place);
    /* With 16 bits even a teleport is few laps of the ring, which spares a small CPU a division. */
    while ((plat_ucoord)place >= (plat_ucoord)size) {
        if (PLAT_COORD_BITS == 32)
            place = plat_floor_mod(place, size);
        else
            place = (plat_coord)(place < 0 ? place + size : place - size);
    }
    axis->place = (plat_ring_size)place;
    return moved;
}

/* Counts the cells under a view that starts some pixels into the first, and how far into it the
 * view could start with no more. */
static void count_cells(plat_scroll_axis *axis, plat_small into_first)
{
    const plat_coord last_pixel = (plat_coord)(axis->length - 1);
    plat_ring_size count = 0;
    plat_small leeway = 0;
    if (last_pixel >= 0) {
        const plat_coord last = ring_cell_at(axis, (plat_coord)(last_pixel + into_first));
        count = axis->size;
        if ((plat_ucoord)last < count) {
            /* The view's start must not pass the ring's edge. */
            const bool at_edge = axis->place == (plat_ring_size)(count - 1);
            count = (plat_ring_size)(last + 1);
            leeway = (plat_small)(count * ring_cell_size(axis) - last_pixel);
            if (at_edge)
                leeway = PLAT_MIN(leeway, (plat_small)ring_cell_size(axis));
        }
    }
    axis->count = count;
    axis->leeway = (plat_ucoord)leeway;
}

/* Makes an axis hold a span of the view, and selects the cells that it held already. Returns the
 * pixel of the ring at which the span starts. */
static plat_coord move_scroll_axis(plat_scroll_axis *axis, plat_coord start, plat_coord length)
{
    const plat_ring_size old_count = axis->count;
    axis->from = 0;
    axis->to = old_count;
    if (!PLAT_HOLDS_(*axis, start, length)) {
        const plat_coord first = ring_cell_at(axis, start), origin = first * ring_cell_size(axis);
        const plat_coord moved = move_first_cell(axis, first);
        axis->length = length;
        axis->origin = (plat_ucoord)origin;
        axis->to_ring =
            (plat_ucoord)((plat_ucoord)(axis->place * ring_cell_size(axis)) - (plat_ucoord)origin);
        count_cells(axis, (plat_small)(start - origin));
        select_span(axis, (plat_ucoord)(0U - (plat_ucoord)moved), old_count);
    }
    return PLAT_IN_RING_(*axis, start);
}

/* Draws round the cells that were kept: above, below, to the left and to the right. */
static void draw_new_cells(plat_scroll *scroll)
{
    const plat_ring_size left = scroll->x.from, right = scroll->x.to, width = scroll->x.count;
    const plat_ring_size top = scroll->y.from, bottom = scroll->y.to, height = scroll->y.count;
    if (top)
        plat_scroll_draw(scroll, 0, width, 0, top);
    if (bottom != height)
        plat_scroll_draw(scroll, 0, width, bottom, height);
    if (left)
        plat_scroll_draw(scroll, 0, left, top, bottom);
    if (right != width)
        plat_scroll_draw(scroll, right, width, top, bottom);
}

/* How far a cell is past the view's first. A map that wraps has many copies of the cell, and this
 * is the last one that is not past it at all. */
static inline plat_coord first_copy(const plat_scroll_axis *axis, plat_coord cell)
{
    if (!PLAT_WITH_WRAP || !axis->wraps)
        return (plat_coord)((plat_ucoord)cell - (plat_ucoord)axis->first);
    cell -= plat_floor_mod(axis->first, axis->cells);
    return cell > 0 ? cell - axis->cells : cell;
}

/* Moves on to the next copy, and returns whether that is in view. */
#define NEXT_COPY(axis, cell) \
    (PLAT_WITH_WRAP && (axis).wraps && ((cell) += (axis).cells) < (axis).count)

/* Draws what shows of a box of the map's tiles. */
static void draw_edit(plat_scroll *scroll, const plat_rect *tiles)
{
    const plat_coord wide = PLAT_SCROLL_BLOCKS ? scroll->x.cells_per_tile : 1;
    const plat_coord high = PLAT_SCROLL_BLOCKS ? scroll->y.cells_per_tile : 1;
    plat_coord y = first_copy(&scroll->y, tiles->y * high);
    do {
        select_span(&scroll->y, (plat_ucoord)y, (plat_ucoord)(tiles->height * high));
        plat_coord x = first_copy(&scroll->x, tiles->x * wide);
        do {
            select_span(&scroll->x, (plat_ucoord)x, (plat_ucoord)(tiles->width * wide));
            plat_scroll_draw(scroll, scroll->x.from, scroll->x.to, scroll->y.from, scroll->y.to);
        } while (NEXT_COPY(scroll->x, x));
    } while (NEXT_COPY(scroll->y, y));
}

/* Returns how many of the map's newest edits to draw. If it cannot tell, it forgets the ring. */
static uint8_t catch_up_with_map(plat_scroll *scroll)
{
    const plat_map *map = scroll->def.map;
    const plat_stamp stamp = scroll->stamp;
    if (stamp == PLAT_STAMP_OF(map))
        return 0;
    scroll->stamp = PLAT_STAMP_OF(map);
    const uint8_t edits = PLAT_SCROLL_EDITS ? plat_map_edits_since(map, stamp) : PLAT_EDITS_UNKNOWN;
    if (edits != PLAT_EDITS_UNKNOWN)
        return edits;
    measure_map(scroll);
    return 0;
}

void(plat_scroll_update)(plat_scroll *scroll, const plat_rect *view)
{
    PLAT_ASSERT(scroll && scroll->def.map && view);
    const uint8_t edits = catch_up_with_map(scroll);
    scroll->written = 0;
    scroll->offset.x = move_scroll_axis(&scroll->x, view->x, view->width);
    scroll->offset.y = move_scroll_axis(&scroll->y, view->y, view->height);
    draw_new_cells(scroll);
    for (uint8_t age = 0; PLAT_SCROLL_EDITS && age < edits; age++)
        draw_edit(scroll, PLAT_EDITED_CELLS(scroll->def.map, age));
}
