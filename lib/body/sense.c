/* Questions about a body's surroundings. */
#include "tilemap/query.h"

#include <platcore/body.h>

bool plat_body_probe(const plat_body *body, const plat_map *map, uint8_t direction, plat_hit *hit)
{
    PLAT_ASSERT(direction && direction <= PLAT_DOWN && !(direction & (direction - 1)));
    return plat_map_meet(map, &body->box, direction, body, body->vx > 0, hit);
}

/* How far one column of the body could fall from the level of its feet, or -1 if past `limit`. */
static plat_coord depth_under(const plat_body *body, const plat_map *map, plat_coord x,
                              int32_t limit)
{
    plat_rect foot = {x, (plat_coord)(body->box.y + body->box.height - 1), 1, 1};
    for (plat_coord depth = 0; depth <= limit && foot.y < PLAT_COORD_MAX; depth++, foot.y++)
        if (plat_map_stops(map, &foot, PLAT_DOWN, body))
            return depth;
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

bool plat_body_at_ledge(const plat_body *body, const plat_map *map, uint8_t direction)
{
    PLAT_ASSERT(direction == PLAT_LEFT || direction == PLAT_RIGHT);
    plat_rect ahead;
    plat_strip_beside(&body->box, direction, &ahead);
    if (!plat_map_stops(map, &body->box, PLAT_DOWN, body) ||
        plat_map_stops(map, &body->box, direction, body) ||
        plat_map_stops(map, &ahead, PLAT_DOWN, body))
        return false;
    /* A one-way slope rises ahead without stopping the body. */
    if (plat_feet_in_ramp(map, &ahead))
        return false;
    return ground_toward(body, map, ahead.x, direction == PLAT_LEFT ? -1 : 1) < 0;
}

plat_coord plat_body_foot_gap(const plat_body *body, const plat_map *map)
{
    if (!(body->contacts & PLAT_CONTACT_GROUND))
        return 0;
    const plat_rect *box = &body->box;
    plat_coord half = (plat_coord)((box->width - 1) / 2);
    plat_rect middle = {(plat_coord)(box->x + half), box->y, (plat_coord)(box->width - 2 * half),
                        box->height};
    if (plat_map_stops(map, &middle, PLAT_DOWN, body))
        return 0;
    plat_coord from_left = ground_toward(body, map, middle.x, 1);
    plat_coord from_right =
        ground_toward(body, map, (plat_coord)(box->x + box->width - 1 - half), -1);
    if (from_left < 0 || from_right < 0)
        return (plat_coord)PLAT_MAX(PLAT_MAX(from_left, from_right), 0);
    return PLAT_MIN(from_left, from_right);
}
