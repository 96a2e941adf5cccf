/* Scrolling keeps a small background, the ring, up to date with a view of a large map. The ring
 * wraps both ways, so a cell that stays in view never moves in it, and only new cells are written.
 *
 * Each update works out, along each axis, which cells are in view and which of those the ring holds
 * already. It then draws the border round those, and any cells that were edited. scroll_draw.c
 * turns each such rectangle into calls of the tile hook.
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

/* Takes the map's size and edges, and forgets what the ring holds. */
static void measure_map(plat_scroll *scroll)
{
    const plat_map *map = scroll->def.map;
    scroll->x.count = scroll->y.count = 0;
    scroll->x.cells = map->columns;
    scroll->y.cells = map->rows;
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

plat_status plat_scroll_init(plat_scroll *scroll, const plat_scroll_def *def)
{
    if (!scroll || !def || !def->write || !def->map || !def->map->cells)
        return PLAT_ERR_MISSING;
    if ((plat_ring_size)(def->columns - 1) >= PLAT_RING_MAX ||
        (plat_ring_size)(def->rows - 1) >= PLAT_RING_MAX)
        return PLAT_ERR_SIZE;
    plat_status status = check_cell_size(def->cell_size, def->map);
    if (status != PLAT_OK)
        return status;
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

/* Moves an axis to the view's new span, and notes which of the cells now in view are in the ring
 * already. Returns the pixel of the ring at which the view starts. */
static plat_coord move_scroll_axis(plat_scroll_axis *axis, plat_coord start, plat_coord length)
{
    plat_coord first = ring_cell_at(axis, start);
    uint8_t into_cell =
        PLAT_SCROLL_BLOCKS ? (uint8_t)(start - first * axis->cell_size) : (uint8_t)start & 7;
    plat_coord moved = (plat_coord)((plat_ucoord)first - (plat_ucoord)axis->first);
    axis->first = first;
    if (PLAT_WITH_WRAP && axis->wraps && axis->count)
        moved = short_way_round(moved, axis->cells);
    if (PLAT_SCROLL_EDITS) {
        axis->low = 0;
        axis->high = axis->cells;
    }

    plat_ring_size size = axis->size, old_count = axis->count, count = 0;
    if (--length >= 0) {
        plat_ucoord last = (plat_ucoord)ring_cell_at(axis, length + into_cell);
        count = last < size ? (plat_ring_size)(last + 1) : size;
    }
    axis->count = count;

    plat_ring_size from = 0, to = 0;
    if ((plat_ucoord)moved < old_count) {
        to = (plat_ring_size)(old_count - moved);
    } else if ((plat_ucoord)(0U - (plat_ucoord)moved) < count) {
        from = (plat_ring_size)-moved;
        to = (plat_ring_size)(from + old_count);
    }
    axis->kept_from = from;
    axis->kept_to = PLAT_MIN(to, count);

    plat_coord place = (plat_coord)((plat_ucoord)moved + axis->place);
    if ((plat_ucoord)place >= size)
        place = plat_floor_mod(place, size);
    axis->place = (plat_ring_size)place;
    return (plat_coord)(place * ring_cell_size(axis) + into_cell);
}

static inline bool has_new_cells(const plat_scroll_axis *axis)
{
    return axis->kept_from != 0 || axis->kept_to != axis->count;
}

/* Draws round the cells that were kept: above, below, to the left and to the right. */
static inline void draw_new_cells(plat_scroll *scroll)
{
    plat_ring_size top = scroll->y.kept_from, bottom = scroll->y.kept_to, right = scroll->x.count;
    plat_scroll_draw(scroll, 0, right, 0, top, false);
    plat_scroll_draw(scroll, 0, right, bottom, scroll->y.count, false);
    plat_scroll_draw(scroll, 0, scroll->x.kept_from, top, bottom, false);
    plat_scroll_draw(scroll, scroll->x.kept_to, right, top, bottom, false);
}

static void select_edit(plat_scroll_axis *axis, plat_coord start, plat_coord length)
{
    plat_coord scale = PLAT_SCROLL_BLOCKS ? axis->cells_per_tile : 1;
    axis->low = start * scale;
    axis->high = (plat_coord)((start + length) * scale);
}

/* Draws what shows of the map's newest edits. */
static void draw_edits(plat_scroll *scroll, uint8_t count)
{
    for (uint8_t age = 0; age < count; age++) {
        const plat_rect *cells = PLAT_EDITED_CELLS(scroll->def.map, age);
        select_edit(&scroll->x, cells->x, cells->width);
        select_edit(&scroll->y, cells->y, cells->height);
        plat_scroll_draw(scroll, 0, scroll->x.count, 0, scroll->y.count, true);
    }
}

void plat_scroll_update(plat_scroll *scroll, const plat_rect *view)
{
    PLAT_ASSERT(scroll && scroll->def.map && view);
    const plat_map *map = scroll->def.map;
    uint8_t edits = 0;
    if (scroll->stamp != PLAT_STAMP_OF(map)) {
        edits = PLAT_SCROLL_EDITS ? plat_map_edits_since(map, scroll->stamp) : PLAT_EDITS_UNKNOWN;
        scroll->stamp = PLAT_STAMP_OF(map);
        if (edits == PLAT_EDITS_UNKNOWN) {
            measure_map(scroll);
            edits = 0;
        }
    }
    scroll->written = 0;
    scroll->offset.x = move_scroll_axis(&scroll->x, view->x, view->width);
    scroll->offset.y = move_scroll_axis(&scroll->y, view->y, view->height);

    /* Most frames have nothing new. An 8-bit CPU finds that out by drawing, which is less code. */
    if (!PLAT_WIDE_CPU || has_new_cells(&scroll->x) || has_new_cells(&scroll->y))
        draw_new_cells(scroll);
    if (PLAT_SCROLL_EDITS && edits)
        draw_edits(scroll, edits);
}
