/* How many cells each cell is from each goal, going round walls but ignoring gravity. The search
 * tries the nearest nodes first. The first table also notes which cells the hero has reached. */
#include "route/search.h"
#include "tilemap/cells.h"

/* A cell holds its distance in 15 bits, and in the top bit whether the hero has been there. */
#define DISTANCE_REACHED 0x8000U
#define DISTANCE_CUT_OFF 0x7FFFU

/* A hero is taken to be where its speed would bring it in this many frames. */
enum { DISTANCE_LOOK_AHEAD = 4 };

static size_t distance_index(const plat_search *search, plat_coord column, plat_coord row)
{
    return ((size_t)row + 1) * (size_t)search->map->columns + (size_t)column;
}

static const plat_tile_type *type_for_hero(const plat_search *search, plat_coord column,
                                           plat_coord row)
{
    return plat_type_for(search->map, column, row, PLAT_PASSES(search->hero));
}

static bool is_wall_cell(const plat_search *search, plat_coord column, plat_coord row)
{
    if (row < 0)
        return search->map->edges.top != PLAT_EDGE_OPEN;
    const plat_tile_type *type = type_for_hero(search, column, row);
    if (type->shape != PLAT_SHAPE_SQUARE || search->distances.through_walls)
        return false;
#if PLAT_WITH_FORCES
    if (type->facing)
        return type->stops == PLAT_SOLID;
#endif
    return type->stops == PLAT_SOLID || (type->traits & search->distances.walls);
}

static void enqueue_cell(plat_distances *distances, size_t cell, uint16_t distance)
{
    distances->table[cell] = distance;
    distances->farthest = PLAT_MAX(distances->farthest, distance);
    distances->queue[distances->queue_in++] = cell;
}

static const plat_rect *goal_being_measured(const plat_search *search)
{
    uint8_t number = search->distances.goal;
    return number ? &search->def.goals[number - 1] : &search->def.goal;
}

static void seed_cell(plat_search *search, size_t cell, plat_coord column, plat_coord row)
{
    const plat_map *map = search->map;
    const plat_rect *goal = goal_being_measured(search);
    plat_traits traits = row < 0 ? 0 : type_for_hero(search, column, row)->traits;
    plat_rect pixels = {column * map->tile_width, row * map->tile_height, map->tile_width,
                        map->tile_height};
    search->distances.traits |= traits;
    search->distances.table[cell] = DISTANCE_CUT_OFF;
    if (goal->width ? plat_rect_overlaps(&pixels, goal) : (traits & PLAT_TRAIT_EXIT) != 0)
        enqueue_cell(&search->distances, cell, 0);
}

/* Returns whether there is such a cell, and it is no wall. */
static bool spread_to(plat_search *search, plat_coord column, plat_coord row, uint16_t distance)
{
    const plat_map *map = search->map;
    const plat_edges *edges = &map->edges;
    if (column < 0 || column == map->columns) {
        if (!PLAT_WITH_WRAP || (edges->left != PLAT_EDGE_WRAP && edges->right != PLAT_EDGE_WRAP)) {
            if ((column < 0 ? edges->left : edges->right) == PLAT_EDGE_OPEN)
                search->distances.leaks |= search->def.round_sides;
            return false;
        }
        column = column < 0 ? map->columns - 1 : 0;
    }
    if (PLAT_WITH_WRAP && (edges->top == PLAT_EDGE_WRAP || edges->bottom == PLAT_EDGE_WRAP)) {
        if (row == map->rows)
            row = 0;
        else if (row < (edges->top == PLAT_EDGE_OPEN ? -1 : 0))
            row = map->rows - 1;
    }
    if (row < -1 || row == map->rows)
        return false;
    size_t cell = distance_index(search, column, row);
    if (search->distances.table[cell] != DISTANCE_CUT_OFF)
        return true;
    if (is_wall_cell(search, column, row))
        return false;
    enqueue_cell(&search->distances, cell, distance);
    return true;
}

/* A diagonal counts as one cell, since a hero who jumps while running loses no time. */
static void spread_from(plat_search *search, size_t cell, plat_coord column, plat_coord row)
{
    uint16_t distance = search->distances.table[cell];
    if (distance < DISTANCE_CUT_OFF - 1)
        distance++;
    bool left = spread_to(search, column - 1, row, distance);
    bool right = spread_to(search, column + 1, row, distance);
    for (plat_coord beside = row - 1; beside <= row + 1; beside += 2) {
        if (!spread_to(search, column, beside, distance))
            continue;
        if (left)
            spread_to(search, column - 1, beside, distance);
        if (right)
            spread_to(search, column + 1, beside, distance);
    }
}

/* Whether every cell under the hero is open, and out of the goal's reach. */
static bool is_hero_cut_off(const plat_search *search)
{
    if (!plat_is_inside(search->map, &search->hero->box))
        return false;
    plat_rect cells;
    plat_map_cells_under(search->map, &search->hero->box, &cells);
    for (plat_coord row = cells.y; row < cells.y + cells.height; row++)
        for (plat_coord column = cells.x; column < cells.x + cells.width; column++)
            if (is_wall_cell(search, column, row) ||
                search->distances.table[distance_index(search, column, row)] != DISTANCE_CUT_OFF)
                return false;
    return true;
}

/* Goes on to the next table. One that does not reach the hero is first filled again through the
 * walls, which leads the search to the door, or to where the level is blocked. */
static void finish_table(plat_search *search)
{
    plat_distances *distances = &search->distances;
    const plat_rect *goal = goal_being_measured(search);
    if (!goal->width && !distances->queue_in && !search->swap)
        search->walled_off = true; /* There is no exit. */
    distances->through_walls = !distances->through_walls && is_hero_cut_off(search);
    if (!distances->through_walls) {
        distances->goal++;
        distances->table += distances->count;
    } else if (search->walls_hold && !distances->leaks && plat_is_inside(search->map, goal)) {
        search->walled_off = true;
    }
    distances->seeded = distances->queue_in = distances->queue_out = 0;
    distances->leaks = false;
}

bool plat_distances_build(plat_search *search)
{
    plat_distances *distances = &search->distances;
    bool seeding = distances->seeded < distances->count;
    if (!seeding && distances->queue_out == distances->queue_in) {
        finish_table(search);
        return distances->goal <= search->def.goal_count;
    }
    size_t cell = seeding ? distances->seeded++ : distances->queue[distances->queue_out++];
    size_t columns = (size_t)search->map->columns;
    plat_coord column = (plat_coord)(cell % columns);
    plat_coord row = (plat_coord)(cell / columns) - 1;
    if (seeding)
        seed_cell(search, cell, column, row);
    else
        spread_from(search, cell, column, row);
    return true;
}

/* How far the hero is past the middle of its cell along an axis, in 1/256 cell. */
static int16_t lead_along(int32_t pixels, plat_speed speed, int16_t size)
{
    int32_t lead =
        (PLAT_MIN(PLAT_MAX(pixels, -1024), 1024) * 256 + (int32_t)speed * DISTANCE_LOOK_AHEAD) /
            size -
        128;
    return (int16_t)PLAT_MAX(-512, PLAT_MIN(lead, 512));
}

static uint32_t distance_in(const plat_search *search, const uint16_t *table)
{
    const plat_map *map = search->map;
    plat_point middle;
    plat_hero_middle(search, &middle);
    plat_coord column = PLAT_COLUMN_OF(map, middle.x), row = PLAT_ROW_OF(map, middle.y);
    column = (plat_coord)PLAT_MAX(0, PLAT_MIN(column, map->columns - 1));
    row = (plat_coord)PLAT_MAX(-1, PLAT_MIN(row, map->rows - 1));
    const uint16_t *cell = &table[distance_index(search, column, row)];
    uint16_t cells = *cell & DISTANCE_CUT_OFF;

    /* Within a cell, it gains by moving toward a neighbour that is nearer. */
    int16_t across =
        lead_along(middle.x - column * map->tile_width, search->hero->vx, map->tile_width);
    int16_t gain = 0;
    if (column < map->columns - 1 && (cell[1] & DISTANCE_CUT_OFF) < cells) {
        gain = across;
    } else if (column > 0 && (cell[-1] & DISTANCE_CUT_OFF) < cells) {
        gain = (int16_t)-across;
    } else if (cells && row >= 0) {
        gain = lead_along(middle.y - row * map->tile_height, 0, map->tile_height);
        if ((cell[-map->columns] & DISTANCE_CUT_OFF) < cells)
            gain = (int16_t)-gain;
    }
    return ((uint32_t)PLAT_MIN(cells, search->distances.farthest) << 8) + (uint16_t)(512 - gain);
}

/* It heads for the nearest goal that counts, and each goal that is left outweighs any distance. */
uint32_t plat_distances_left(const plat_search *search)
{
    const plat_distances *distances = &search->distances;
    const uint16_t *table = distances->cells;
    if (!search->goals_left)
        return distance_in(search, table);
    uint32_t nearest = UINT32_MAX, others = 0;
    for (uint16_t left = search->goals_left; left; left >>= 1) {
        table += distances->count;
        if (!(left & 1))
            continue;
        if (!others || !search->def.in_order) {
            uint32_t distance = distance_in(search, table);
            nearest = PLAT_MIN(nearest, distance);
        }
        others += ((uint32_t)distances->farthest + 4) << 8;
    }
    return nearest + others;
}

void plat_distances_mark_reached(plat_search *search)
{
    const plat_map *map = search->map;
    const plat_rect *box = &search->hero->box;
    plat_coord left = PLAT_COLUMN_OF(map, box->x), top = PLAT_ROW_OF(map, box->y);
    plat_coord right = PLAT_COLUMN_OF(map, box->x + box->width - 1);
    plat_coord bottom = PLAT_ROW_OF(map, box->y + box->height - 1);
    for (plat_coord row = top; row <= bottom; row++)
        for (plat_coord column = left; column <= right; column++)
            if (PLAT_IN_MAP(map, column, row))
                search->distances.cells[distance_index(search, column, row)] |= DISTANCE_REACHED;
}

bool plat_route_reached(const plat_route *route, plat_coord column, plat_coord row)
{
    PLAT_ASSERT(route && route->search);
    const plat_search *search = route->search;
    return search->begun && PLAT_IN_MAP(search->map, column, row) &&
           (search->distances.cells[distance_index(search, column, row)] & DISTANCE_REACHED);
}
