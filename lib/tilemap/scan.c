#include "tilemap/scan.h"
#include "tilemap/shapes.h"

PLAT_HOT const plat_tile_type *type_at(const plat_scan *scan, plat_coord column, plat_coord row)
{
    if (PLAT_WITH_WORLD)
        return plat_type_for(scan->map, column, row, scan->passes);
    return plat_map_type(scan->map, column, row);
}

#define IS_GHOST(scan) (PLAT_WITH_WORLD && PLAT_SELDOM((scan)->passes == PLAT_ALL_LAYERS))

/* The topmost cell of a ladder is a one-way top. */
static bool is_ladder_top(const plat_scan *scan, const plat_tile_type *type)
{
    const plat_coord above = (plat_coord)(scan->cell.y + (PLAT_IS_UPSIDE_DOWN(scan) ? 1 : -1));
    return type->traits & PLAT_TRAIT_LADDER && !PLAT_IS_OVERHEAD(scan) &&
           !(type_at(scan, scan->cell.x, above)->traits & PLAT_TRAIT_LADDER);
}

/* Finishes with a cell that has effects or is to be visited. Returns all that is found in it. */
static PLAT_NOINLINE uint8_t look_closer(plat_scan *scan, uint8_t found, const plat_tile_type *type)
{
    const uint8_t sought = scan->sought;
    if (PLAT_WITH_TRAITS && sought & PLAT_DOWN && is_ladder_top(scan, type))
        found |= PLAT_DOWN;
    if (found & sought && scan->visit)
        scan->visit(scan, type);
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

static PLAT_NOINLINE uint8_t kind_outside(const plat_scan *scan, plat_coord column, plat_coord row)
{
    return plat_kind_of_type(type_at(scan, column, row)) & (uint8_t)~PLAT_KIND_LAYERED;
}

/* Scans the cells under an area. `right` and `bottom` are its last pixels, counted from the corner
 * of the cell in hand. With a function for each row, a Game Boy's worst steps take 3 to 6% more.
 * NOLINTNEXTLINE(readability-function-cognitive-complexity) */
PLAT_INLINE void scan_tiles(plat_scan *scan, plat_coord x, plat_coord y, plat_coord width,
                            plat_coord height)
{
    const plat_map *map = scan->map;
    const bool inside =
        PLAT_SPAN_IS_INSIDE(x, width, map->width) && PLAT_SPAN_IS_INSIDE(y, height, map->height);
    if (inside && ((PLAT_WITH_MASKS && !map->cells) || IS_GHOST(scan)))
        return;
    const plat_ucoord last_x = (plat_ucoord)PLAT_LAST_COLUMN(map),
                      last_y = (plat_ucoord)PLAT_LAST_ROW(map);
    const plat_coord first_column = PLAT_COLUMN_OF(map, x);
    plat_coord row = PLAT_ROW_OF(map, y);
    const plat_tile *line = inside ? &map->cells[PLAT_CELL_INDEX(map, first_column, row)] : NULL;
    const uint8_t notable = scan->visit ? UINT8_MAX : PLAT_KIND_EFFECTS;
    const plat_small left = PLAT_INTO_COLUMN(map, x);
    plat_patch patch;
    patch.top = PLAT_INTO_ROW(map, y);
    for (plat_ucoord bottom = (plat_ucoord)(height - 1) + (plat_ucoord)patch.top;; row++) {
        const plat_tile *cell = line;
        plat_coord column = first_column;
        patch.left = left;
        for (plat_ucoord right = (plat_ucoord)(width - 1) + (plat_ucoord)left;; column++) {
            uint8_t found = inside ? PLAT_KIND_OF(map, *cell) : kind_outside(scan, column, row);
            if (found) {
                patch.tile = inside ? *cell : plat_map_get(map, column, row);
                if (PLAT_WITH_WORLD && PLAT_SELDOM(found & PLAT_KIND_LAYERED))
                    found = plat_kind_for(map, patch.tile, scan->passes);
                if (PLAT_WITH_SHAPES && found & PLAT_KIND_SHAPED) {
                    patch.right = (plat_small)PLAT_MIN(right, last_x);
                    patch.below = (plat_small)(last_y - PLAT_MIN(bottom, last_y));
                    found = meet_shape(scan, &patch, found);
                }
                if (PLAT_SELDOM(found & notable)) {
                    scan->cell.x = column;
                    scan->cell.y = row;
                    found = look_closer(scan, found,
                                        inside ? plat_type_of(map, patch.tile)
                                               : plat_map_type(map, column, row));
                }
                scan->found |= found;
            }
            if (right <= last_x)
                break;
            right = (plat_ucoord)(right - last_x - 1U);
            patch.left = 0;
            if (inside)
                cell++;
        }
        if (bottom <= last_y)
            return;
        bottom = (plat_ucoord)(bottom - last_y - 1U);
        patch.top = 0;
        if (inside)
            line += map->columns;
    }
}

/* Returns whether it found what is sought. */
PLAT_HOT bool scan_area(plat_scan *scan, plat_coord x, plat_coord y, plat_coord width,
                        plat_coord height)
{
    scan->several = false;
    scan->found = 0;
    scan_tiles(scan, x, y, width, height);
    if (PLAT_WITH_MASKS && scan->map->picture && !IS_GHOST(scan))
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
