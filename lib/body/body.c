/* Setting a body up, and changing its place or size other than by a step. */
#include "body/body_fields.h"
#include "body/rules.h"
#include "body/zone.h"
#include "tilemap/query.h"

plat_status plat_body_init(plat_body *body, const plat_rect *box)
{
    if (PLAT_WITH_CHECKS && (!body || !box))
        return PLAT_ERR_MISSING;
    plat_rect start;
    start = *box; /* It may be the body's own. */
    if (PLAT_WITH_CHECKS && (!PLAT_SIZE_IS_VALID(start.width) || !PLAT_SIZE_IS_VALID(start.height)))
        return PLAT_ERR_SIZE;
    plat_zero(body, sizeof *body);
    body->box = start;
    body->gravity = 64;
    body->max_fall = 4 * 256;
    body->max_step = 1;
    return PLAT_OK;
}

void plat_body_changed(plat_body *body)
{
    body->zone.x.into = 0;
    PLAT_FORGET_ZONE(body);
}

void plat_body_record(plat_body *body, plat_touches *touches)
{
    body->touches = touches;
    if (touches) {
        touches->count = 0;
        touches->overflowed = false;
    }
}

void plat_body_place(plat_body *body, plat_coord x, plat_coord y)
{
    body->vx = body->vy = 0;
    body->sub_x = body->sub_y = 0;
    body->contacts = body->hits = 0;
    body->traits = 0;
    if (PLAT_WITH_WORLD)
        body->landing_speed = 0;
    body->box.x = x;
    body->box.y = y;
    if (PLAT_WITH_GUARDS)
        plat_saturate_box(&body->box);
    plat_body_changed(body);
}

/* Ends a call that has put the body somewhere other than by moving it there. */
static void has_been_put(plat_body *body, const plat_map *map)
{
    plat_body_changed(body);
    if (PLAT_WITH_WORLD && map->solids)
        map->solids->moved(map->solids, body, body->box.x, body->box.y);
}

static bool is_in_range(int32_t start, plat_coord size)
{
    return start >= -PLAT_COORD_MAX && start <= PLAT_COORD_MAX - size;
}

/* A body that widened into the one-way slope under it would fall through. */
static bool sinks_into_ramp(const plat_body *body, const plat_map *map, const plat_rect *to)
{
    return plat_stands_in_ramp(map, to, body) && !plat_stands_in_ramp(map, &body->box, body);
}

plat_status plat_body_resize(plat_body *body, const plat_map *map, plat_coord width,
                             plat_coord height)
{
    if (!PLAT_SIZE_IS_VALID(width) || !PLAT_SIZE_IS_VALID(height))
        return PLAT_ERR_SIZE;
    plat_coord growth = (plat_coord)(width - body->box.width);
    int32_t x = (int32_t)body->box.x - (growth >> 1);
    int32_t y = body->box.y;
    if (!PLAT_FALLS_UP(body))
        y += (int32_t)body->box.height - height;
    int16_t sub_x = body->sub_x;
    if (growth & 1) {
        /* Half a pixel more to the left, rounded to nearest, and on a tie the way it is going. */
        bool rounds_left = (sub_x ? sub_x : body->vx) < 0;
        x -= rounds_left;
        sub_x = (int16_t)(sub_x + (rounds_left ? 128 : -128));
    }
    if (!is_in_range(x, width) || !is_in_range(y, height))
        return PLAT_ERR_RANGE;
    plat_rect box = {(plat_coord)x, (plat_coord)y, width, height};
    if (plat_map_fills(map, &box, body) || sinks_into_ramp(body, map, &box))
        return PLAT_ERR_BLOCKED;
    body->box = box;
    body->sub_x = sub_x;
    has_been_put(body, map);
    return PLAT_OK;
}

static bool fits_at(const plat_body *body, const plat_map *map, uint8_t direction,
                    plat_coord distance)
{
    plat_rect box;
    box = body->box;
    plat_slide(&box, direction, distance);
    return is_in_range(box.x, box.width) && is_in_range(box.y, box.height) &&
           !plat_map_fills(map, &box, body);
}

/* The best direction in which a move of `distance` frees the body, or 0. */
static uint8_t way_out(const plat_body *body, const plat_map *map, plat_coord distance)
{
    const uint8_t feet = PLAT_FEET(body), head = feet ^ PLAT_VERTICAL;
    if (fits_at(body, map, head, distance))
        return head;
    bool left = fits_at(body, map, PLAT_LEFT, distance);
    bool right = fits_at(body, map, PLAT_RIGHT, distance);
    /* With both sides free and no speed to choose by, neither is taken. */
    if (left && (!right || body->vx < 0))
        return PLAT_LEFT;
    if (right && (!left || body->vx > 0))
        return PLAT_RIGHT;
    return fits_at(body, map, feet, distance) ? feet : 0;
}

plat_status plat_body_push_out(plat_body *body, const plat_map *map, uint8_t limit)
{
    if (fits_at(body, map, PLAT_UP, 0))
        return PLAT_OK;
    for (plat_coord distance = 1; distance <= limit; distance++) {
        uint8_t direction = way_out(body, map, distance);
        if (direction) {
            plat_slide(&body->box, direction, distance);
            has_been_put(body, map);
            return PLAT_OK;
        }
    }
    return PLAT_ERR_BLOCKED;
}

bool plat_body_drop(plat_body *body, const plat_map *map)
{
    plat_rect below;
    const uint8_t feet = PLAT_FEET(body);
    plat_strip_beside(&body->box, feet, &below);
    if (PLAT_NEVER_FALLS(body) || !plat_map_stops(map, &body->box, feet, body) ||
        plat_map_fills(map, &below, body))
        return false;
    if (PLAT_WITH_TRAITS) {
        plat_mover mover;
        plat_mover_init(&mover, body, map);
        plat_rules_feel(&mover, feet);
        if (mover.felt.traits & PLAT_TRAIT_NO_DROP)
            return false;
    }
    const plat_body *platform = plat_solid_stopping(map, &body->box, feet, body);
    body->box.y = (plat_coord)(body->box.y + PLAT_FALLWARD(body, 1));
    /* A sinking platform would otherwise overtake the feet and catch them again. */
    if (platform && (PLAT_FALLS_UP(body) ? platform->vy <= body->vy : platform->vy >= body->vy)) {
        body->vy = platform->vy;
        body->sub_y = platform->sub_y;
    }
    body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
    has_been_put(body, map);
    return true;
}

plat_hash plat_body_hash(const plat_body *body, plat_hash hash)
{
    PLAT_HASH_FIELDS(plat_body, body, PLAT_BODY_FIELDS, int32_t);
    return hash;
}
