/* Questions about the surfaces that a body walks on and jumps from. */
#include "body/rules.h"
#include "body/sense.h"
#include "body/step.h"
#include "tilemap/query.h"

typedef struct grip_search {
    plat_scan scan; /* First, so that the visitor can find the rest. */
    bool found;
} grip_search;

static void look_for_grip(plat_scan *scan, const plat_tile_type *type)
{
    plat_point cell = {scan->cell.x, scan->cell.y};
    if (!type || (plat_map_locate(scan->map, &cell) &&
                  !(PLAT_WITH_TRAITS && type->traits & PLAT_TRAIT_NO_GRIP)))
        ((grip_search *)scan)->found = true;
}

/* Whether what stops the body on one side is a wall that it can grip. */
static bool is_wall(plat_body *body, const plat_map *map, uint8_t side)
{
    plat_mover mover;
    plat_mover_init(&mover, body, map);
    mover.near_solids = PLAT_WITH_WORLD && map->solids;
    if (!plat_rules_block(&mover, side))
        return false;
    grip_search grip;
    plat_scan_init_for(&grip.scan, map, &body->box, body);
    grip.found = PLAT_WITH_WORLD && plat_solid_stopping(map, &body->box, side, body);
    plat_scan_visit(&grip.scan, side, look_for_grip);
    return grip.found;
}

bool plat_body_at_wall(const plat_body *body, const plat_map *map, uint8_t direction, uint8_t reach)
{
    PLAT_ASSERT(direction == PLAT_LEFT || direction == PLAT_RIGHT);
    if (PLAT_WIDE_CPU && !map->solids && plat_zone_is_current(body, map) && !body->zone.gradient &&
        plat_zone_room(&body->zone, direction) > reach)
        return false;
    plat_body scout;
    scout = *body;
    for (; !plat_map_stops(map, &scout.box, direction, body); reach--) {
        if (!reach)
            return false;
        plat_slide(&scout.box, direction, 1);
    }
    return is_wall(&scout, map, direction);
}

/* Whether the zone shows one run of squares under both ends of the body. */
PLAT_HOT bool is_on_squares(const plat_body *body, const plat_map *map)
{
    const plat_zone *zone = &body->zone;
    return plat_zone_is_current(body, map) && PLAT_HAS_ZONE(body) && !zone->gradient &&
           !(~zone->ends & PLAT_RUN_REACHES(PLAT_HORIZONTAL));
}

static int16_t sine_underfoot(const plat_body *body, const plat_map *map, bool rightward)
{
    plat_hit hit;
    return (int16_t)(plat_map_meet(map, &body->box, PLAT_FEET(body), body, rightward, &hit)
                         ? hit.normal.x
                         : 0);
}

int16_t plat_body_slope(const plat_body *body, const plat_map *map)
{
    if (!PLAT_WITH_SHAPES || PLAT_NEVER_FALLS(body) || (PLAT_WIDE_CPU && is_on_squares(body, map)))
        return 0;
    plat_scan scan;
    plat_scan_init_for(&scan, map, &body->box, body);
    plat_scan_toward(&scan, PLAT_FEET(body));
    if (!(scan.found & (PLAT_FOUND_SHAPE | PLAT_FOUND_RAMP)))
        return 0;
    const int16_t sine = sine_underfoot(body, map, body->vx > 0);
    /* At rest there is no speed to choose between two cells that are equally near the middle. */
    return (int16_t)(body->vx ? sine : (sine + sine_underfoot(body, map, true)) / 2);
}

typedef struct slope_search {
    plat_scan scan; /* First, so that the visitor can find the rest. */
    bool has_line, has_pixels;
} slope_search;

static void look_for_slope(plat_scan *scan, const plat_tile_type *type)
{
    slope_search *search = (slope_search *)scan;
    if (PLAT_WITH_MASKS && (!type || type->shape == PLAT_SHAPE_MASK))
        search->has_pixels = true;
    else if (type->shape && type->left != type->right)
        search->has_line = true;
}

bool plat_slope_is_near(const plat_body *body, const plat_map *map, uint8_t depth)
{
    plat_body scout;
    scout = *body;
    for (; !plat_map_stops(map, &scout.box, PLAT_FEET(body), body); depth--) {
        if (!depth)
            return false;
        plat_slide(&scout.box, PLAT_FEET(body), 1);
    }
    slope_search search;
    search.has_line = search.has_pixels = false;
    plat_scan_init_for(&search.scan, map, &scout.box, body);
    plat_scan_visit(&search.scan, PLAT_FEET(body), look_for_slope);
    if (PLAT_WITH_MASKS && search.has_pixels && !search.has_line) {
        plat_body_changed(&scout);
        return plat_body_slope(&scout, map) != 0;
    }
    return search.has_line;
}

plat_speed plat_body_conveyor(const plat_body *body, const plat_map *map)
{
    if (!PLAT_WITH_TRAITS || PLAT_NEVER_FALLS(body))
        return 0;
    plat_body copy;
    copy = *body;
    plat_mover mover;
    plat_mover_init(&mover, &copy, map);
    plat_rules_feel(&mover, PLAT_FEET(body));
    return PLAT_MIXED(mover.felt.conveyor);
}
