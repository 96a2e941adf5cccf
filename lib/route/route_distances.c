/* How many cells each cell is from the goal, going round walls but ignoring gravity. The search
 * tries the nearest nodes first. The same table notes which cells the hero has reached. */
#include "route/search.h"
#include "tilemap/cells.h"

/* A cell holds its distance in 15 bits, and in the top bit whether the hero has been there. */
#define DISTANCE_REACHED 0x8000U
#define DISTANCE_CUT_OFF 0x7FFFU

/* Cells that are added to the distance of a hero in the air. */
#define DISTANCE_AIR_HANDICAP 5U

static uint16_t *distance_at(const plat_search *search, plat_coord column, plat_coord row)
{
    size_t columns = (size_t)search->sim.map.columns;
    return &search->distances.cells[((size_t)row + 1) * columns + (size_t)column];
}

static bool is_wall_cell(const plat_search *search, plat_coord column, plat_coord row)
{
    const plat_map *map = &search->sim.map;
    if (row < 0)
        return map->edges.top != PLAT_EDGE_OPEN;
    const plat_tile_type *type = plat_type_for(map, column, row, PLAT_PASSES(search->sim.hero));
    return (type->stops == PLAT_SOLID && type->shape == PLAT_SHAPE_SQUARE) ||
           (type->traits & search->distances.walls);
}

static void enqueue_cell(plat_distances *distances, uint16_t *cell, uint16_t distance)
{
    *cell = distance;
    distances->farthest = distance;
    distances->queue[distances->queue_in++] = (uint32_t)(cell - distances->cells);
}

static bool is_goal_cell(const plat_search *search, plat_coord column, plat_coord row,
                         plat_traits traits)
{
    const plat_map *map = &search->sim.map;
    if (!search->goal.width)
        return (traits & PLAT_TRAIT_EXIT) != 0;
    plat_rect pixels = {column * map->tile_width, row * map->tile_height, map->tile_width,
                        map->tile_height};
    return plat_rect_overlaps(&pixels, &search->goal);
}

static void seed_cell(plat_search *search, plat_coord column, plat_coord row)
{
    uint16_t *cell = distance_at(search, column, row);
    plat_traits traits =
        row < 0
            ? 0
            : plat_type_for(&search->sim.map, column, row, PLAT_PASSES(search->sim.hero))->traits;
    search->distances.traits |= traits;
    *cell = DISTANCE_CUT_OFF;
    if (is_goal_cell(search, column, row, traits))
        enqueue_cell(&search->distances, cell, 0);
}

static void spread_to(plat_search *search, plat_coord column, plat_coord row, uint16_t distance)
{
    uint16_t *cell = distance_at(search, column, row);
    if (*cell == DISTANCE_CUT_OFF && !is_wall_cell(search, column, row))
        enqueue_cell(&search->distances, cell, distance);
}

static void spread_from(plat_search *search, plat_coord column, plat_coord row)
{
    const plat_map *map = &search->sim.map;
    plat_coord last_column = map->columns - 1, last_row = map->rows - 1;
    bool wraps_x = map->edges.left == PLAT_EDGE_WRAP || map->edges.right == PLAT_EDGE_WRAP;
    bool wraps_y = map->edges.top == PLAT_EDGE_WRAP || map->edges.bottom == PLAT_EDGE_WRAP;
    uint16_t distance = *distance_at(search, column, row);
    if (distance < DISTANCE_CUT_OFF - 1)
        distance++;
    if (column > 0 || wraps_x)
        spread_to(search, column > 0 ? column - 1 : last_column, row, distance);
    if (column < last_column || wraps_x)
        spread_to(search, column < last_column ? column + 1 : 0, row, distance);
    if (row >= 0)
        spread_to(search, column, row - 1, distance);
    if (row == 0 && wraps_y)
        spread_to(search, column, last_row, distance);
    if (row < last_row || wraps_y)
        spread_to(search, column, row < last_row ? row + 1 : 0, distance);
}

bool plat_distances_build(plat_search *search)
{
    plat_distances *distances = &search->distances;
    bool seeding = distances->seeded < distances->count;
    if (!seeding && distances->queue_out == distances->queue_in)
        return false;
    uint32_t cell = seeding ? distances->seeded++ : distances->queue[distances->queue_out++];
    uint32_t columns = (uint32_t)search->sim.map.columns;
    plat_coord column = (plat_coord)(cell % columns);
    plat_coord row = (plat_coord)(cell / columns) - 1;
    if (seeding)
        seed_cell(search, column, row);
    else
        spread_from(search, column, row);
    return true;
}

/* The proof relies on a body going only from a cell to its neighbours. That does not hold for one
 * that starts in a wall, or is so small that a step-up or a nudge takes it off all its old
 * pixels. */
bool plat_distances_walled_off(const plat_search *search)
{
    const plat_sim *sim = &search->sim;
    const plat_rect *box = &sim->hero->box;
    if (box->width <= PLAT_MAX(sim->feel.max_nudge, 1) ||
        box->height <= PLAT_MAX(sim->feel.max_step, 1) || !plat_is_inside(&sim->map, box) ||
        !plat_is_inside(&sim->map, &search->goal))
        return !search->goal.width && !(search->distances.traits & PLAT_TRAIT_EXIT);
    plat_rect cells;
    plat_map_cells_under(&sim->map, box, &cells);
    for (plat_coord row = cells.y; row < cells.y + cells.height; row++)
        for (plat_coord column = cells.x; column < cells.x + cells.width; column++)
            if (is_wall_cell(search, column, row) ||
                *distance_at(search, column, row) != DISTANCE_CUT_OFF)
                return false;
    return true;
}

uint16_t plat_distances_from(const plat_search *search, const plat_saved_body *hero)
{
    const plat_map *map = &search->sim.map;
    const plat_rect *box = &search->sim.hero->box;
    plat_coord column = PLAT_COLUMN_OF(map, hero->x + (box->width >> 1));
    plat_coord row = PLAT_ROW_OF(map, hero->y + (box->height >> 1));
    column = (plat_coord)PLAT_MAX(0, PLAT_MIN(column, map->columns - 1));
    row = (plat_coord)PLAT_MAX(-1, PLAT_MIN(row, map->rows - 1));
    uint16_t distance = *distance_at(search, column, row) & DISTANCE_CUT_OFF;
    /* Without the handicap, a hop would always be tried before a walk, being nearer to anything
     * above. With crates there are so many ways to stand that trying them all first is too
     * slow. */
    if (!(hero->contacts & PLAT_CONTACT_GROUND) && !search->sim.crate_count)
        distance += DISTANCE_AIR_HANDICAP;
    return PLAT_MIN(distance, search->distances.farthest);
}

void plat_distances_mark_reached(plat_search *search)
{
    const plat_map *map = &search->sim.map;
    const plat_rect *box = &search->sim.hero->box;
    plat_coord left = PLAT_COLUMN_OF(map, box->x), top = PLAT_ROW_OF(map, box->y);
    plat_coord right = PLAT_COLUMN_OF(map, box->x + box->width - 1);
    plat_coord bottom = PLAT_ROW_OF(map, box->y + box->height - 1);
    for (plat_coord row = top; row <= bottom; row++)
        for (plat_coord column = left; column <= right; column++)
            if (PLAT_IN_MAP(map, column, row))
                *distance_at(search, column, row) |= DISTANCE_REACHED;
}

bool plat_route_reached(const plat_route *route, plat_coord column, plat_coord row)
{
    PLAT_ASSERT(route && route->search);
    const plat_search *search = route->search;
    return search->begun && PLAT_IN_MAP(&search->sim.map, column, row) &&
           (*distance_at(search, column, row) & DISTANCE_REACHED);
}
