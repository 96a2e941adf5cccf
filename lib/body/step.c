/* The way into a step: is the zone still true, and does the step stay inside it? */
#include "body/step.h"
#include "body/forces.h"
#include "tilemap/edits.h"
#include "tilemap/scan.h"

void plat_find_edited_pixels(const plat_map *map, uint8_t age, plat_rect *pixels)
{
    const plat_rect *cells = PLAT_EDITED_CELLS(map, age);
    pixels->x = (plat_coord)(cells->x * PLAT_TILE_WIDTH(map) - 1);
    pixels->y = (plat_coord)(cells->y * PLAT_TILE_HEIGHT(map) - 1);
    pixels->width = (plat_coord)(cells->width * PLAT_TILE_WIDTH(map) + 2);
    pixels->height = (plat_coord)(cells->height * PLAT_TILE_HEIGHT(map) + 2);
    /* A zone's floor or wall may lie across an edge that wraps. */
    if (PLAT_WITH_WRAP && PLAT_MAX(map->edges.left, map->edges.right) == PLAT_EDGE_WRAP) {
        pixels->x = 0;
        pixels->width = map->width;
    }
    if (PLAT_WITH_WRAP && PLAT_MAX(map->edges.top, map->edges.bottom) == PLAT_EDGE_WRAP) {
        pixels->y = 0;
        pixels->height = map->height;
    }
}

void plat_check_zone(plat_body *body, const plat_map *map)
{
    if (!plat_zone_fits(body))
        PLAT_FORGET_ZONE(body);
    if (body->zone_stamp == map->stamp)
        return;
    uint8_t edits = PLAT_EDITS_UNKNOWN;
    if (PLAT_WITH_GUARDS && PLAT_HAS_ZONE(body))
        edits = plat_map_edits_since(map, body->zone_stamp);
    body->zone_stamp = map->stamp;
    if (!PLAT_WITH_GUARDS || edits == PLAT_EDITS_UNKNOWN) {
        PLAT_FORGET_ZONE(body);
        return;
    }
    while (edits--) {
        plat_rect edited;
        plat_find_edited_pixels(map, edits, &edited);
        if (plat_zone_meets(body, &edited))
            PLAT_FORGET_ZONE(body);
    }
}

void plat_prepare_step(plat_body *body, const plat_map *map)
{
    plat_check_zone(body, map);
    if (PLAT_WITH_TRAITS && body->touches) {
        body->touches->count = 0;
        body->touches->overflowed = false;
        if (body->touches->wanted & body->zone.traits)
            PLAT_FORGET_ZONE(body);
    }
}

PLAT_HOT void step_among_tiles(plat_body *body, const plat_map *map)
{
    if (!plat_try_glide(body))
        plat_step_in_full(body, map);
}

static PLAT_NOINLINE void prepare_and_step(plat_body *body, const plat_map *map)
{
    plat_prepare_step(body, map);
    step_among_tiles(body, map);
}

PLAT_INLINE void step_body(plat_body *body, const plat_map *map)
{
    if (PLAT_WITH_WORLD && map->solids)
        map->solids->step(map->solids, body, map);
    else if (PLAT_SELDOM(plat_needs_preparing(body, map)))
        prepare_and_step(body, map);
    else
        step_among_tiles(body, map);
}

#if PLAT_WITH_ASSERTS

/* Whether the box could go all over a level zone without overlapping anything solid. */
static bool zone_is_clear(const plat_body *body, const plat_map *map)
{
    const plat_zone *zone = &body->zone;
    const plat_span rows = zone->contacts ? 1 : PLAT_AIR_DEPTH(zone);
    if (!PLAT_HAS_ZONE(body) || !rows || zone->gradient)
        return true;
    plat_rect area = {(plat_coord)(body->box.x - zone->x.into),
                      (plat_coord)(body->box.y - zone->y.into),
                      (plat_coord)(body->box.width + zone->x.size - 1),
                      (plat_coord)(body->box.height + rows - 1)};
    return !(plat_find_in(map, &area, PLAT_PASSES(body)) & PLAT_FOUND_SOLID);
}

/* Whether a body is crushed is for its world to say, so that is left out. */
static plat_hash hash_motion(const plat_body *body)
{
    plat_body copy;
    copy = *body;
    copy.contacts &= (uint8_t)~PLAT_CONTACT_CRUSHED;
    return plat_body_hash(&copy, 0);
}

/* The body first takes the step by the rules alone, and is put back. If the real step differs, its
 * zone was out of date, because the game has changed something without saying so. */
void plat_body_step(plat_body *body, const plat_map *map)
{
    PLAT_ASSERT(body && map && map->width && "The map must be set up");
    PLAT_ASSERT(body->sub_x >= -128 && body->sub_x <= 128 && body->sub_y >= -128 &&
                body->sub_y <= 128);
    PLAT_ASSERT(body->gravity >= 0);
    PLAT_ASSERT(body->gravity_direction <=
                (PLAT_WITH_FORCES ? PLAT_GRAVITY_NONE : PLAT_GRAVITY_DOWN));
    plat_body before;
    before = *body;
    body->touches = NULL;
    body->zone_stamp = (plat_stamp)~map->stamp;
    PLAT_FORGET_ZONE(body);
    plat_step_in_full(body, map);
    plat_hash by_rules = hash_motion(body);
    *body = before;
    step_body(body, map);
    PLAT_ASSERT(
        zone_is_clear(body, map) && hash_motion(body) == by_rules &&
        "After writing to cells or a box yourself, call plat_map_changed() or plat_body_changed()");
}

#else

void plat_body_step(plat_body *body, const plat_map *map)
{
    step_body(body, map);
}

#endif

uint8_t plat_body_shift(plat_body *body, const plat_map *map, plat_coord dx, plat_coord dy)
{
    const plat_coord x = body->box.x, y = body->box.y;
    plat_check_zone(body, map);
    uint8_t stopped = body->y_first ? plat_shift_along(body, map, PLAT_DOWN, dy) : 0;
    stopped |= plat_shift_along(body, map, PLAT_RIGHT, dx);
    if (!body->y_first)
        stopped |= plat_shift_along(body, map, PLAT_DOWN, dy);
    if (PLAT_WITH_WORLD && map->solids)
        map->solids->moved(map->solids, body, x, y);
    return stopped;
}

uint8_t plat_body_blow(plat_body *body, const plat_map *map, plat_speed wind_x, plat_speed wind_y)
{
    const plat_coord dx = plat_advance(&body->sub_x, wind_x);
    const plat_coord dy = plat_advance(&body->sub_y, plat_vertical_wind(body, wind_y));
    const uint8_t stopped = dx | dy ? plat_body_shift(body, map, dx, dy) : 0;
    if (stopped & PLAT_HORIZONTAL)
        body->sub_x = 0;
    if (stopped & PLAT_VERTICAL)
        body->sub_y = 0;
    return stopped;
}
