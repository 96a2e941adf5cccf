#include "tilemap/scan.h"
#include "tilemap/shapes.h"

PLAT_HOT const plat_tile_type *type_at(const plat_scan *scan, plat_coord column, plat_coord row)
{
    if (PLAT_WITH_WORLD)
        return plat_type_for(scan->map, column, row, scan->passes);
    return plat_map_type(scan->map, column, row);
}

PLAT_HOT bool is_ghost(const plat_scan *scan)
{
    return PLAT_WITH_WORLD && PLAT_SELDOM(scan->passes == PLAT_ALL_LAYERS);
}

/* The topmost cell of a ladder is a one-way top. */
static bool is_ladder_top(const plat_scan *scan, plat_coord column, plat_coord row)
{
    const plat_coord above = (plat_coord)(PLAT_IS_UPSIDE_DOWN(scan) ? row + 1 : row - 1);
    return !PLAT_IS_OVERHEAD(scan) && type_at(scan, column, row)->traits & PLAT_TRAIT_LADDER &&
           !(type_at(scan, column, above)->traits & PLAT_TRAIT_LADDER);
}

/* Finishes with a cell that has effects or is to be visited. Returns all that is found in it. */
static PLAT_NOINLINE uint8_t look_closer(plat_scan *scan, uint8_t found, plat_coord column,
                                         plat_coord row)
{
    uint8_t sought = scan->sought;
    if (PLAT_WITH_TRAITS && sought & PLAT_DOWN && is_ladder_top(scan, column, row))
        found |= PLAT_DOWN;
    if (found & sought && scan->visit) {
        scan->cell.x = column;
        scan->cell.y = row;
        scan->visit(scan, plat_map_type(scan->map, column, row));
    }
    return found;
}

/* Reads the picture a cell at a time, across edges that wrap, for a visitor if there is one. */
static PLAT_NOINLINE bool search_picture_by_cells(plat_scan *scan, const plat_rect *area)
{
    const plat_map *map = scan->map;
    const plat_coord width = PLAT_TILE_WIDTH(map), height = PLAT_TILE_HEIGHT(map);
    plat_rect cells;
    plat_map_cells_under(map, area, &cells);
    bool found = false;
    for (scan->cell.y = cells.y; scan->cell.y < cells.y + cells.height; scan->cell.y++) {
        for (scan->cell.x = cells.x; scan->cell.x < cells.x + cells.width; scan->cell.x++) {
            plat_point cell = {scan->cell.x, scan->cell.y};
            plat_rect part;
            plat_part_in_cell(map, area, &cell, &part);
            if (!plat_map_locate(map, &cell))
                continue;
            part.x = (plat_coord)(part.x + cell.x * width);
            part.y = (plat_coord)(part.y + cell.y * height);
            if (!plat_any_bit_in(map->picture, map->width, &part))
                continue;
            found = true;
            if (scan->visit && scan->direction)
                scan->visit(scan, NULL);
        }
    }
    return found;
}

PLAT_HOT void scan_picture(plat_scan *scan, plat_coord x, plat_coord y, plat_coord width,
                           plat_coord height)
{
    const plat_map *map = scan->map;
    plat_rect area = {x, y, width, height};
    bool at_once = plat_is_inside(map, &area) && !(scan->visit && scan->direction);
    if (at_once ? plat_any_bit_in(map->picture, map->width, &area)
                : search_picture_by_cells(scan, &area)) {
        scan->found |= PLAT_FOUND_SHAPE;
        scan->several = true;
    }
}

/* Returns what is found in a patch of a shaped tile of some kind. */
PLAT_HOT uint8_t meet_shape(plat_scan *scan, const plat_patch *patch, uint8_t kind)
{
    const uint8_t found = kind & PLAT_KIND_EFFECTS;
    scan->met_shape = plat_shape_overlaps(scan->map, patch);
    if (!scan->met_shape || !(kind & PLAT_DOWN))
        return found;
    scan->several = scan->found & (PLAT_FOUND_SHAPE | PLAT_FOUND_RAMP);
    return found | (kind & PLAT_KIND_FULL ? PLAT_FOUND_SHAPE : PLAT_FOUND_RAMP);
}

/* Scans the pixels from `x` to `last_x` in one row of cells, a cell at a time. `patch` has the part
 * of that row to scan. `cell` is the first of them, or null where they may lie outside the map. */
static PLAT_NOINLINE void scan_row_closely(plat_scan *scan, plat_patch *patch,
                                           const plat_tile *cell, plat_coord row, plat_coord x,
                                           plat_coord last_x)
{
    const plat_map *map = scan->map;
    const plat_coord right = PLAT_COLUMN_OF(map, last_x);
    plat_small into = PLAT_INTO_COLUMN(map, x);
    for (plat_coord column = PLAT_COLUMN_OF(map, x);; column++, into = 0) {
        plat_tile tile = cell ? *cell++ : plat_map_get(map, column, row);
        uint8_t found =
            cell ? plat_kind_for(map, tile, PLAT_SCAN_PASSES(scan))
                 : plat_kind_of_type(type_at(scan, column, row)) & (uint8_t)~PLAT_KIND_LAYERED;
        if (PLAT_WITH_SHAPES && found & PLAT_KIND_SHAPED) {
            patch->left = into;
            patch->right = column == right ? PLAT_INTO_COLUMN(map, last_x) : PLAT_LAST_COLUMN(map);
            patch->tile = tile;
            found = meet_shape(scan, patch, found);
        }
        if (found) {
            if (PLAT_SELDOM(found & PLAT_KIND_EFFECTS || scan->visit))
                found = look_closer(scan, found, column, row);
            scan->found |= found;
        }
        if (column == right)
            return;
    }
}

/* Scans the cells under the pixels from `x`, `y` to `last_x`, `last_y`. A row inside the map that
 * has only plain squares is read straight from the array. */
PLAT_HOT void scan_tiles(plat_scan *scan, plat_coord x, plat_coord y, plat_coord last_x,
                         plat_coord last_y)
{
    const plat_map *map = scan->map;
    const bool inside = (x | y) >= 0 && (plat_ucoord)last_x < (plat_ucoord)map->width &&
                        (plat_ucoord)last_y < (plat_ucoord)map->height;
    if (inside && ((PLAT_WITH_MASKS && !map->cells) || is_ghost(scan)))
        return;
    const plat_coord left = PLAT_COLUMN_OF(map, x), top = PLAT_ROW_OF(map, y),
                     bottom = PLAT_ROW_OF(map, last_y);
    const plat_ucoord last = (plat_ucoord)(PLAT_COLUMN_OF(map, last_x) - left);
    const plat_tile *line = NULL;
    if (inside)
        line = &map->cells[PLAT_CELL_INDEX(map, left, top)];
    for (plat_coord row = top;; row++) {
        uint8_t kinds = line && !scan->visit ? plat_kinds_along(map, line, last) : PLAT_KIND_SHAPED;
        if (kinds & (PLAT_KIND_SHAPED | PLAT_KIND_EFFECTS | PLAT_KIND_LAYERED)) {
            plat_patch patch;
            patch.top = row == top ? PLAT_INTO_ROW(map, y) : 0;
            patch.below = row == bottom ? PLAT_INTO_ROW(map, ~last_y) : 0;
            scan_row_closely(scan, &patch, line, row, x, last_x);
        } else if (PLAT_DEEP_PIPELINE || kinds) {
            scan->found |= kinds;
        }
        if (row == bottom)
            return;
        if (line)
            line += map->columns;
    }
}

/* Returns whether it found what is sought. */
PLAT_HOT bool scan_area(plat_scan *scan, plat_coord x, plat_coord y, plat_coord width,
                        plat_coord height)
{
    scan->several = false;
    scan->found = 0;
    scan_tiles(scan, x, y, (plat_coord)(x + width - 1), (plat_coord)(y + height - 1));
    if (PLAT_WITH_MASKS && scan->map->picture && !is_ghost(scan))
        scan_picture(scan, x, y, width, height);
    return scan->found & scan->sought;
}

uint8_t plat_find_in(const plat_map *map, const plat_rect *box, plat_layers passes)
{
    plat_scan scan;
    plat_scan_init(&scan, map, box, passes);
    scan.sought = 0;
    scan_area(&scan, box->x, box->y, box->width, box->height);
    return scan.found;
}

bool plat_is_filled(const plat_scan *scan, plat_coord x, plat_coord y)
{
    plat_rect pixel = {x, y, 1, 1};
    return plat_find_in(scan->map, &pixel, PLAT_SCAN_PASSES(scan)) &
           (PLAT_FOUND_SOLID | PLAT_FOUND_RAMP);
}

bool plat_feet_in_ramp(const plat_scan *scan, const plat_rect *box)
{
    if (!PLAT_WITH_SHAPES || !scan->map->has_ramps)
        return false;
    plat_rect feet = {box->x, PLAT_FOOT_ROW(scan, box), box->width, 1};
    return plat_find_in(scan->map, &feet, PLAT_SCAN_PASSES(scan)) & PLAT_FOUND_RAMP;
}

void plat_scan_take_gravity(plat_scan *scan, const plat_body *body)
{
    scan->feet = PLAT_FEET(body);
    scan->is_overhead = body->gravity_direction == PLAT_GRAVITY_NONE;
}

/* Squares count only if the side of the box is on the line between two cells. */
bool plat_scan_toward(plat_scan *scan, uint8_t direction)
{
    const plat_rect *box = scan->box;
    const plat_coord x = box->x, y = box->y, width = box->width, height = box->height;
    uint8_t sought = PLAT_FOUND_SHAPE;
    scan->direction = direction;
    if (direction & PLAT_HORIZONTAL) {
        plat_coord side = direction == PLAT_LEFT ? x : (plat_coord)(x + width);
        scan->sought = PLAT_INTO_COLUMN(scan->map, side) ? sought : sought | direction;
        return scan_area(scan, (plat_coord)(side - (direction == PLAT_LEFT)), y, 1, height);
    }
    if (direction) {
        plat_coord side = direction == PLAT_UP ? y : (plat_coord)(y + height);
        const uint8_t upright = direction ^ PLAT_SCAN_FEET(scan) ^ PLAT_DOWN;
        if (PLAT_WITH_SHAPES && scan->map->has_ramps && upright == PLAT_DOWN &&
            !plat_feet_in_ramp(scan, box))
            sought |= PLAT_FOUND_RAMP;
        scan->sought = PLAT_INTO_ROW(scan->map, side) ? sought : sought | upright;
        return scan_area(scan, x, (plat_coord)(side - (direction == PLAT_UP)), width, 1);
    }
    scan->sought = PLAT_FOUND_EFFECTS;
    return scan_area(scan, x, y, width, height);
}

void plat_scan_visit(plat_scan *scan, uint8_t direction,
                     void (*visit)(plat_scan *, const plat_tile_type *))
{
    scan->visit = visit;
    plat_scan_toward(scan, direction);
    scan->visit = NULL;
}
