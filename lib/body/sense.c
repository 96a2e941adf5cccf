#include "body/sense.h"
#include "body/rules.h"
#include "body/step.h"
#include "tilemap/query.h"
#include "tilemap/shapes.h"

bool plat_is_against(const plat_body *body, const plat_map *map, uint8_t direction)
{
    if (plat_zone_is_current(body, map) && PLAT_HAS_ZONE(body)) {
        const uint8_t floor =
            PLAT_FALLS_UP(body) && body->zone.contacts ? PLAT_UP : body->zone.contacts;
        const bool has_room = plat_zone_room(&body->zone, direction);
        if (direction & (floor | (has_room ? 0 : body->zone.walls)))
            return true;
        if (has_room && !body->zone.gradient)
            return plat_solid_stopping(map, &body->box, direction, body) != NULL;
    }
    return plat_map_stops(map, &body->box, direction, body);
}

bool plat_body_probe(const plat_body *body, const plat_map *map, uint8_t direction, plat_hit *hit)
{
    PLAT_ASSERT(direction && direction <= PLAT_DOWN && !(direction & (direction - 1)));
    return hit ? plat_map_meet(map, &body->box, direction, body, body->vx > 0, hit)
               : plat_is_against(body, map, direction);
}

/* How far one column of the body could fall from the level of its feet, or -1 if past `limit`. */
static plat_coord depth_under(const plat_body *body, const plat_map *map, plat_coord x,
                              int32_t limit)
{
    plat_rect foot = {x, body->box.y, 1, 1};
    if (!PLAT_FALLS_UP(body))
        foot.y = (plat_coord)(foot.y + body->box.height - 1);
    for (plat_coord depth = 0; depth <= limit && PLAT_FALLWARD(body, foot.y) < PLAT_COORD_MAX;
         depth++) {
        if (plat_map_stops(map, &foot, PLAT_FEET(body), body))
            return depth;
        foot.y = (plat_coord)(foot.y + PLAT_FALLWARD(body, 1));
    }
    return -1;
}

/* Whether the ground is unbroken from where the body stands on it to column `x`. If so, returns
 * how far below the feet it is there, and otherwise -1. `step` leads from the body toward `x`. */
static plat_coord ground_toward(const plat_body *body, const plat_map *map, plat_coord x,
                                int8_t step)
{
    const plat_rect *box = &body->box;
    int32_t reach = PLAT_WITH_SHAPES ? body->max_step : 0;
    plat_coord depth = -1;
    for (plat_coord column = (plat_coord)(step > 0 ? box->x : box->x + box->width - 1);;
         column = (plat_coord)(column + step)) {
        depth = depth_under(body, map, column, depth < 0 ? 0 : depth + reach);
        if (column == x)
            return depth;
    }
}

/* Whether the zone shows that the ground goes on past one side of the body. */
PLAT_HOT bool zone_has_ground_ahead(const plat_body *body, uint8_t side)
{
    const plat_zone *zone = &body->zone;
    if (PLAT_WITH_SHAPES && zone->gradient)
        return (PLAT_FALLWARD(body, zone->gradient) < 0) == (side == PLAT_RIGHT) &&
               plat_zone_room(zone, side);
    plat_span room = plat_zone_room(zone, side);
    return zone->ends & PLAT_RUN_REACHES(side)
               ? room
               : zone->ends & PLAT_ONE_RUN && room >= body->box.width;
}

/* The line of the tile whose top is the first thing under a column of cells, from `*row` down by at
 * most one more. Returns false unless that is a level square or a straight slope. */
static bool find_surface(const plat_map *map, plat_coord column, plat_coord *row, plat_slope *line)
{
    if (!PLAT_IN_MAP(map, column, *row + 1))
        return false;
    const plat_tile *cell = &map->cells[PLAT_CELL_INDEX(map, column, *row)];
    if (!PLAT_KIND_OF(map, *cell)) {
        cell += map->columns;
        ++*row;
    }
    uint8_t kind = PLAT_KIND_OF(map, *cell);
    const plat_slope *slope = plat_slope_of(map, *cell);
    line->base = slope ? slope->base : PLAT_TILE_HEIGHT(map) * 256;
    line->gradient = (int16_t)(slope ? slope->gradient : 0);
    return slope ? slope->is_floor && kind == (PLAT_SOLID | PLAT_KIND_FULL | PLAT_KIND_SHAPED)
                 : (kind & (PLAT_DOWN | PLAT_KIND_SHAPED | PLAT_KIND_LAYERED)) == PLAT_DOWN;
}

/* Whether the ground under a walker plainly goes on downhill as far as column `end`. It judges a
 * tile at a time, where ground_toward() would take a scan for each pixel under the overhang. */
static bool slopes_down_to(const plat_body *body, const plat_map *map, plat_coord end, int8_t step)
{
    const plat_rect *box = &body->box;
    const int height = PLAT_TILE_HEIGHT(map), reach = body->max_step;
    plat_coord x = (plat_coord)(step > 0 ? box->x : box->x + box->width - 1);
    const plat_coord feet = (plat_coord)(box->y + box->height);
    plat_coord level = feet, row = PLAT_ROW_OF(map, feet);
    for (bool first = true;; first = false) {
        plat_slope line;
        plat_coord column = PLAT_COLUMN_OF(map, x);
        for (plat_coord above = PLAT_ROW_OF(map, feet); above < row; above++)
            if (!PLAT_IN_MAP(map, column, above) ||
                PLAT_KIND_OF(map, map->cells[PLAT_CELL_INDEX(map, column, above)]))
                return false;
        if (row < 0 || !find_surface(map, column, &row, &line))
            return false;
        int into = PLAT_INTO_COLUMN(map, x), to_end = (end - x) * step;
        int more = PLAT_MIN(step > 0 ? PLAT_LAST_COLUMN(map) - into : into, to_end);
        int near = (line.base + line.gradient * into) >> 8,
            far = (line.base + line.gradient * (into + step * more)) >> 8;
        int drop = (row + 1) * height - near - level;
        if (drop < 0 || drop > (first ? 0 : reach) || far > near || near > height || far < 0 ||
            PLAT_ABS(line.gradient) > 256 * reach)
            return false;
        /* Where a slope thins to nothing, the ground is the top of the tile under it. */
        if (!far &&
            (PLAT_KIND_OF(
                 map, map->cells[PLAT_CELL_INDEX(map, column, PLAT_MIN(row + 1, map->rows - 1))]) &
             (PLAT_DOWN | PLAT_KIND_SHAPED | PLAT_KIND_LAYERED)) != PLAT_DOWN)
            return false;
        if (more == to_end)
            return true;
        level = (plat_coord)((row + 1) * height - far);
        x = (plat_coord)(x + step * (more + 1));
    }
}

/* That holds only where there is nothing but tiles under the body. */
static bool is_over_tiles_alone(const plat_body *body, const plat_map *map)
{
    if (map->picture || PLAT_PASSES(body) == PLAT_ALL_LAYERS || body->box.width > 256)
        return false;
    plat_rect under = {(plat_coord)(body->box.x - 1), (plat_coord)(body->box.y + body->box.height),
                       (plat_coord)(body->box.width + 2),
                       (plat_coord)((body->box.width + 1) * body->max_step + 1)};
    return !PLAT_WITH_WORLD || !map->solids || !map->solids->find(map->solids, &under, 0, body);
}

static PLAT_NOINLINE bool find_ledge(const plat_body *body, const plat_map *map, uint8_t side)
{
    const int8_t step = side == PLAT_LEFT ? -1 : 1;
    plat_rect ahead;
    plat_strip_beside(&body->box, side, &ahead);
    const uint8_t feet = PLAT_FEET(body);
    if (PLAT_NEVER_FALLS(body) || !plat_is_against(body, map, feet) ||
        plat_map_stops(map, &ahead, feet, body) || plat_is_against(body, map, side))
        return false;
    /* A one-way slope rises ahead without stopping the body. */
    if (plat_stands_in_ramp(map, &ahead, body))
        return false;
    if (PLAT_WITH_SHAPES && PLAT_COORD_BITS == 32 && map->cells && feet == PLAT_DOWN &&
        slopes_down_to(body, map, ahead.x, step) && is_over_tiles_alone(body, map))
        return false;
    return ground_toward(body, map, ahead.x, step) < 0;
}

bool plat_body_at_ledge(const plat_body *body, const plat_map *map, uint8_t direction)
{
    PLAT_ASSERT(direction == PLAT_LEFT || direction == PLAT_RIGHT);
    return !(plat_zone_is_current(body, map) && PLAT_HAS_ZONE(body) &&
             zone_has_ground_ahead(body, direction)) &&
           find_ledge(body, map, direction);
}

plat_traits plat_body_traits_in(const plat_body *body, const plat_map *map, const plat_rect *box)
{
    return plat_traits_for(map, box, PLAT_PASSES(body));
}

plat_coord plat_body_foot_gap(const plat_body *body, const plat_map *map)
{
    if (!(body->contacts & PLAT_CONTACT_GROUND) || PLAT_NEVER_FALLS(body))
        return 0;
    const plat_rect *box = &body->box;
    plat_coord half = (plat_coord)((box->width - 1) / 2);
    plat_rect middle = {(plat_coord)(box->x + half), box->y, (plat_coord)(box->width - 2 * half),
                        box->height};
    if (plat_map_stops(map, &middle, PLAT_FEET(body), body))
        return 0;
    plat_coord from_left = ground_toward(body, map, middle.x, 1);
    plat_coord from_right =
        ground_toward(body, map, (plat_coord)(box->x + box->width - 1 - half), -1);
    if (from_left < 0 || from_right < 0)
        return (plat_coord)PLAT_MAX(PLAT_MAX(from_left, from_right), 0);
    return PLAT_MIN(from_left, from_right);
}
