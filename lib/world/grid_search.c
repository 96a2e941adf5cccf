/* Searching the grid. */
#include "world/grid.h"

/* As plat_solid_near(), for an area that one cell of the cover answers for. */
PLAT_HOT plat_id solid_in_cell(const plat_world *world, const plat_rect *area, plat_id self)
{
    plat_grid *grid = world->grid;
    plat_id id;
    if (PLAT_GRID_HAS_LAPS(grid)) {
        const plat_rect in_lap = {plat_in_lap(area->x, grid->lap_x),
                                  plat_in_lap(area->y, grid->lap_y), area->width, area->height};
        id = plat_only_covered_solid(grid, &in_lap, self, grid->lap_x, grid->lap_y);
    } else {
        id = plat_only_covered_solid(grid, area, self, 0, 0);
    }
    return (plat_id)(id < world->count ? id : PLAT_NO_ID);
}

/* The same, for a larger area, a piece at a time. */
static PLAT_NOINLINE plat_id solid_in_cells(const plat_world *world, const plat_rect *area,
                                            plat_id self)
{
    enum { LARGEST_AREA = 256 };
    if ((plat_ucoord)(area->width | area->height) >= LARGEST_AREA)
        return PLAT_SEVERAL;
    plat_id found = PLAT_NO_ID;
    for (int down = 0; down < area->height; down += PLAT_COVER_REACH) {
        for (int across = 0; across < area->width; across += PLAT_COVER_REACH) {
            const plat_rect piece = {(plat_coord)((plat_ucoord)area->x + (plat_ucoord)across),
                                     (plat_coord)((plat_ucoord)area->y + (plat_ucoord)down),
                                     (plat_coord)PLAT_MIN(area->width - across, PLAT_COVER_REACH),
                                     (plat_coord)PLAT_MIN(area->height - down, PLAT_COVER_REACH)};
            const plat_id id = solid_in_cell(world, &piece, self);
            if (id != PLAT_NO_ID)
                found = (plat_id)(found == PLAT_NO_ID || found == id ? id : PLAT_SEVERAL);
        }
    }
    return found;
}

plat_id plat_grid_solid_near(const plat_world *world, const plat_rect *area, plat_id self)
{
    if (PLAT_SELDOM((plat_ucoord)area->width > PLAT_COVER_REACH ||
                    (plat_ucoord)area->height > PLAT_COVER_REACH))
        return solid_in_cells(world, area, self);
    return solid_in_cell(world, area, self);
}

static PLAT_NOINLINE bool offer_node(plat_lookup *lookup, plat_id id)
{
    return id < lookup->world->count && plat_lookup_offer(lookup, id);
}

/* Places from `low` to `high`, both included. */
typedef struct grid_span {
    plat_ucoord low, high;
} grid_span;

PLAT_HOT bool is_in_span(plat_ucoord place, const grid_span *span)
{
    return (plat_ucoord)(place - span->low) <= (plat_ucoord)(span->high - span->low);
}

/* Finds where members up to `size` long must begin if they are to meet a span. That is two
 * stretches across a seam. Returns how many. */
PLAT_HOT uint8_t spans_near(plat_coord at, plat_coord length, plat_ucoord size, plat_coord lap,
                            grid_span *spans)
{
    const plat_ucoord before = (plat_ucoord)(size - 1),
                      after = (plat_ucoord)((plat_ucoord)length - 1),
                      place = plat_grid_place(at, lap);
    const plat_ucoord first = (plat_ucoord)(lap ? 0 : (plat_ucoord)1 << (PLAT_COORD_BITS - 1)),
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
                offer_node(lookup, id))
                return true;
    return false;
}

PLAT_HOT bool search_cells(plat_lookup *lookup, const plat_group *group, const grid_span *xs,
                           const grid_span *ys)
{
    const plat_table *table = &group->table;
    plat_ucoord column = PLAT_CELL_AT(xs->low, table->x_shift),
                row = PLAT_CELL_AT(ys->low, table->y_shift);
    plat_ucoord columns = (plat_ucoord)(PLAT_CELL_AT(xs->high, table->x_shift) - column + 1),
                rows = (plat_ucoord)(PLAT_CELL_AT(ys->high, table->y_shift) - row + 1);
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

static PLAT_NOINLINE bool search_widely(plat_lookup *lookup, const plat_group *group)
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

PLAT_HOT bool search_list(plat_lookup *lookup, const plat_node *nodes, const plat_window *window,
                          plat_id id)
{
    for (; id >= 0; id = nodes[id].next)
        if (plat_in_window(&nodes[id], window) && offer_node(lookup, id))
            return true;
    return false;
}

PLAT_HOT bool search_window(plat_lookup *lookup, plat_grid *grid, const plat_group *group,
                            const plat_window *window)
{
    const plat_node *nodes = PLAT_GRID_NODES(grid);
    plat_id heads[4];
    plat_find_heads(grid, group, window, heads);
    return (heads[0] & heads[1] & heads[2] & heads[3]) >= 0 &&
           (search_list(lookup, nodes, window, heads[0]) ||
            search_list(lookup, nodes, window, heads[1]) ||
            search_list(lookup, nodes, window, heads[2]) ||
            search_list(lookup, nodes, window, heads[3]));
}

/* How far it is from a span that crosses a seam to its copy at the other end of the lap. */
static plat_ucoord to_other_end(plat_ucoord place, plat_ucoord length, plat_coord lap)
{
    if (plat_span_in_lap(place, length, lap))
        return 0;
    return (plat_ucoord)((plat_coord)place < 0 ? lap : -lap);
}

/* A small window that crosses a seam is searched at both ends of the lap. */
static PLAT_NOINLINE bool search_across_seams(plat_lookup *lookup, const plat_group *group,
                                              plat_ucoord x, plat_ucoord y)
{
    plat_grid *grid = lookup->world->grid;
    plat_window window = {x, y, (plat_ucoord)lookup->area.width, (plat_ucoord)lookup->area.height};
    if (!plat_cut_window(&window, group) ||
        (grid->lap_x && window.width > (plat_ucoord)grid->lap_x) ||
        (grid->lap_y && window.height > (plat_ucoord)grid->lap_y))
        return search_widely(lookup, group);
    const plat_ucoord left = window.x, dx = to_other_end(left, window.width, grid->lap_x),
                      dy = to_other_end(window.y, window.height, grid->lap_y);
    for (uint8_t down = 0; down <= (dy != 0); down++, window.y += dy) {
        window.x = left;
        for (uint8_t across = 0; across <= (dx != 0); across++, window.x += dx)
            if (search_window(lookup, grid, group, &window))
                return true;
    }
    return false;
}

PLAT_HOT bool search_near(plat_lookup *lookup, plat_grid *grid, const plat_group *group,
                          plat_ucoord x, plat_ucoord y)
{
    plat_window window = {x, y, (plat_ucoord)lookup->area.width, (plat_ucoord)lookup->area.height};
    if (PLAT_SELDOM(!plat_cut_window(&window, group) || !plat_is_off_seams(grid, &window)))
        return search_across_seams(lookup, group, x, y);
    return search_window(lookup, grid, group, &window);
}

bool plat_grid_search_groups(plat_lookup *lookup, uint32_t groups)
{
    plat_grid *grid = lookup->world->grid;
    const plat_ucoord x = plat_grid_place(lookup->area.x, grid->lap_x),
                      y = plat_grid_place(lookup->area.y, grid->lap_y);
    for (; groups; groups &= groups - 1) {
        const plat_group *group = &grid->groups[plat_lowest_bit(groups)];
        if (PLAT_LOOKUP_WANTS(lookup, group->roles, group) &&
            search_near(lookup, grid, group, x, y))
            return true;
    }
    return false;
}

bool plat_grid_search(plat_lookup *lookup)
{
    const plat_grid *grid = lookup->world->grid;
    return plat_grid_search_groups(lookup, lookup->roles & ~PLAT_ROLES_SOLID
                                               ? (UINT32_C(1) << grid->group_count) - 1
                                               : grid->solid_groups);
}
