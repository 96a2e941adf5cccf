#include "tilemap/query.h"
#include "tilemap/shapes.h"

#include <platcore/body.h>

const struct plat_body *plat_solid_stopping(const plat_map *map, const plat_rect *box,
                                            uint8_t direction, const struct plat_body *self)
{
    if (!PLAT_WITH_WORLD || !map->solids)
        return NULL;
    plat_rect strip;
    plat_strip_beside(box, direction, &strip);
    return map->solids->find(map->solids, &strip, direction, self);
}

bool plat_map_stops(const plat_map *map, const plat_rect *box, uint8_t direction,
                    const struct plat_body *self)
{
    plat_scan scan;
    plat_scan_init_for(&scan, map, box, self);
    return plat_scan_toward(&scan, direction) ||
           (PLAT_WITH_WORLD && plat_solid_stopping(map, box, direction, self));
}

bool plat_stands_in_ramp(const plat_map *map, const plat_rect *box, const struct plat_body *self)
{
    plat_scan scan;
    plat_scan_init_for(&scan, map, box, self);
    return plat_feet_in_ramp(&scan, box);
}

/* Cuts a span down to the range of coordinates, and to one repeat past each edge. */
static void trim_span(plat_coord *start, plat_coord *size, plat_coord extent, uint8_t edge_before,
                      uint8_t edge_after)
{
    plat_coord first = *start, last = PLAT_COORD_MAX;
    if (first < 0 || *size <= PLAT_COORD_MAX - first)
        last = (plat_coord)(first + (*size - 1));
    first = (plat_coord)PLAT_MAX(PLAT_MIN(first, PLAT_COORD_MAX), -PLAT_COORD_MAX);
    last = (plat_coord)PLAT_MAX(PLAT_MIN(last, PLAT_COORD_MAX), first);

    plat_coord before = (plat_coord)(PLAT_WITH_WRAP && edge_before == PLAT_EDGE_WRAP ? extent : 1);
    plat_coord after = (plat_coord)(PLAT_WITH_WRAP && edge_after == PLAT_EDGE_WRAP ? extent : 1);
    if (PLAT_MIN(last, 0) - first > before)
        first = (plat_coord)(PLAT_MIN(last, 0) - before);
    if (last > extent && last - PLAT_MAX(first, extent) > after)
        last = (plat_coord)(PLAT_MAX(first, extent) + after);
    *start = first;
    *size = (plat_coord)(last - first + 1);
}

/* Returns the box, or what is left of it in `spare`, or null if it is empty. */
PLAT_HOT const plat_rect *trim_box(const plat_map *map, const plat_rect *box, plat_rect *spare)
{
    if (box->width <= 0 || box->height <= 0)
        return NULL;
    if (plat_is_inside(map, box))
        return box;
    *spare = *box;
    trim_span(&spare->x, &spare->width, map->width, map->edges.left, map->edges.right);
    trim_span(&spare->y, &spare->height, map->height, map->edges.top, map->edges.bottom);
    return spare;
}

uint8_t plat_find_anywhere(const plat_map *map, const plat_rect *box, plat_layers passes)
{
    plat_rect spare;
    box = trim_box(map, box, &spare);
    return box ? plat_find_in(map, box, passes) : 0;
}

bool plat_map_fills(const plat_map *map, const plat_rect *box, const struct plat_body *self)
{
    return plat_find_anywhere(map, box, PLAT_PASSES(self)) & PLAT_FOUND_SOLID ||
           (PLAT_WITH_WORLD && map->solids &&
            map->solids->find(map->solids, box, PLAT_SOLID, self));
}

bool plat_map_solid_in(const plat_map *map, const plat_rect *box)
{
    return plat_map_fills(map, box, NULL);
}

bool plat_map_solid_at(const plat_map *map, plat_coord x, plat_coord y)
{
    plat_rect pixel = {x, y, 1, 1};
    return plat_map_fills(map, &pixel, NULL);
}

plat_traits plat_traits_for(const plat_map *map, const plat_rect *box, plat_layers passes)
{
    plat_rect spare;
    box = trim_box(map, box, &spare);
    if (!box)
        return 0;
    const plat_tile *line = box != &spare && map->cells ? plat_cell_at(map, box->x, box->y) : NULL;
    const plat_coord left = PLAT_COLUMN_OF(map, box->x),
                     right = PLAT_COLUMN_OF(map, box->x + box->width - 1);
    const plat_coord bottom = PLAT_ROW_OF(map, box->y + box->height - 1);
    plat_traits traits = 0;
    plat_point cell;
    for (cell.y = PLAT_ROW_OF(map, box->y);; cell.y++) {
        const plat_tile *tile = line;
        for (cell.x = left;; cell.x++) {
            const plat_tile_type *type =
                tile ? plat_type_of(map, *tile++) : plat_map_type(map, cell.x, cell.y);
            plat_traits more = type->traits;
            if (more & ~traits && !plat_passes(map, type->layers, passes)) {
                if (PLAT_WITH_SHAPES && type->shape && !plat_box_is_in_shape(map, box, &cell))
                    more &= PLAT_TRAITS_BESIDE_SHAPE(type);
                traits |= more;
            }
            if (cell.x == right)
                break;
        }
        if (cell.y == bottom)
            return traits;
        if (line)
            line += map->columns;
    }
}

plat_traits plat_map_traits_in(const plat_map *map, const plat_rect *box)
{
    return plat_traits_for(map, box, 0);
}
