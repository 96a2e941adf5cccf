#include "body/rules.h"
#include "tilemap/query.h"

enum {
    NO_WAY = INT16_MIN,
    TREAD = 4,          /* The pixels over which a slope is judged. */
    STEEPEST_LIMIT = 76 /* In degrees. A greater max_slope is no limit. */
};

void plat_mover_take_gravity(plat_mover *mover)
{
    plat_scan_take_gravity(&mover->scan, mover->body);
    mover->can_stand = PLAT_CAN_STAND(mover->body);
}

PLAT_HOT bool is_stopped(plat_mover *mover, uint8_t direction)
{
    if (plat_scan_toward(&mover->scan, direction)) {
        if (PLAT_WITH_TRAITS && mover->scan.found & PLAT_FOUND_EFFECTS)
            mover->saw_effects = true;
        return true;
    }
    return PLAT_WITH_WORLD && mover->near_solids &&
           plat_solid_stopping(mover->scan.map, mover->scan.box, direction, mover->body);
}

/* Moves the box straight, by as many of some pixels as it can. Returns whether that was all. */
static bool slide_freely(plat_mover *mover, uint8_t direction, plat_small pixels)
{
    for (; pixels; pixels--) {
        if (is_stopped(mover, direction))
            return false;
        plat_slide(&mover->body->box, direction, 1);
    }
    return true;
}

static bool next_pixel_is_in_ramp(const plat_mover *mover, uint8_t side)
{
    plat_rect next;
    next = mover->body->box;
    plat_slide(&next, side, 1);
    return plat_feet_in_ramp(&mover->scan, &next);
}

/* How many pixels a slope of some degrees, up to STEEPEST_LIMIT, rises in a tread. */
static uint8_t most_rise_in_tread(uint8_t max_slope)
{
    /* The angles of the slopes that rise 1, 2, 3 and more pixels. The last ends the search. */
    static const uint8_t degrees[] = {
        14, 27, 37, 45, 51, 56, 60, 63, 66, 68, 70, 72, 73, 74, 75, STEEPEST_LIMIT, 90};
    uint8_t rise = 0;
    while (degrees[rise] <= max_slope)
        rise++;
    return rise;
}

bool plat_is_gentle(const plat_body *body, plat_small rise)
{
    const uint8_t degrees = body->max_slope;
    return !degrees || degrees > STEEPEST_LIMIT || rise <= most_rise_in_tread(degrees) / TREAD;
}

/* A rise that is too steep for the body's max_slope may still be a step: one that leads to a tread,
 * a few pixels that are not too steep. The box has risen already. */
static bool has_tread(plat_mover *mover, uint8_t side)
{
    const plat_scan *scan = &mover->scan;
    const uint8_t most = most_rise_in_tread(mover->body->max_slope);
    mover->looked_ahead = true;
    const plat_rect *box = scan->box;
    const plat_coord y = PLAT_FOOT_ROW(scan, box);
    plat_coord x = (plat_coord)(side == PLAT_LEFT ? box->x - 1 : box->x + box->width);
    uint8_t allowance = TREAD - 1; /* It rounds up. */
    for (uint8_t left = TREAD; left; left--) {
        x = (plat_coord)(side == PLAT_LEFT ? x - 1 : x + 1);
        allowance = (uint8_t)(allowance + most);
        if (plat_is_filled(scan, x, y) &&
            plat_is_filled(scan, x,
                           (plat_coord)(y - PLAT_FALLWARD(mover->body, allowance / TREAD))))
            return false;
    }
    return true;
}

/* A body that is stopped sideways rises by the least that frees it, up to its max_step. One that is
 * clear of ramps rises to stay clear, and walks into a ramp only if it cannot. Returns the change
 * in y, or NO_WAY. */
static int16_t find_rise(plat_mover *mover, uint8_t side)
{
    plat_body *body = mover->body;
    const plat_coord start = body->box.y;
    const plat_scan *scan = &mover->scan;
    bool avoids_ramps = scan->map->has_ramps && !plat_feet_in_ramp(scan, &body->box);
    int16_t way = NO_WAY;
    for (uint8_t spare = body->max_step;;) {
        plat_small rise = 1;
        if (is_stopped(mover, side)) {
            /* To pass a square, the feet must at least leave the row that they are in. */
            if (scan->found & scan->sought & side) {
                const plat_coord feet = PLAT_UPRIGHT_ROW(scan, PLAT_FOOT_ROW(scan, &body->box));
                rise = (plat_small)(PLAT_INTO_ROW(scan->map, feet) + 1);
            }
        } else {
            if (PLAT_WITH_ASSISTS && spare != body->max_step &&
                !plat_is_gentle(body, (plat_small)(body->max_step - spare)) &&
                !has_tread(mover, side))
                break;
            bool clear = !avoids_ramps || !next_pixel_is_in_ramp(mover, side);
            if (clear || way == NO_WAY)
                way = (int16_t)(body->box.y - start);
            if (clear)
                break;
        }
        if ((plat_small)(rise - 1) >= spare || !slide_freely(mover, PLAT_SCAN_HEAD(scan), rise))
            break;
        spare = (uint8_t)(spare - rise);
    }
    body->box.y = start;
    return way;
}

/* Whether the body can slip some pixels to one side and then go on. With gravity it must rise by
 * more than it slipped, which tells a corner from a sloping ceiling. */
static bool clears_corner(plat_mover *mover, uint8_t direction, uint8_t side, plat_small slip)
{
    plat_rect *box = &mover->body->box;
    plat_coord x = box->x, y = box->y;
    bool clear = slide_freely(mover, side, slip) &&
                 (PLAT_IS_OVERHEAD(&mover->scan) || slide_freely(mover, direction, slip)) &&
                 !is_stopped(mover, direction);
    box->x = x;
    box->y = y;
    return clear;
}

/* A body that is stopped slips aside by the least that gets it past, and never against its speed.
 * Returns the change on the other axis, or NO_WAY. */
static int16_t find_slip(plat_mover *mover, uint8_t direction)
{
    const plat_body *body = mover->body;
    const bool slips_vertically = PLAT_WITH_FORCES && direction & PLAT_HORIZONTAL;
    const plat_speed speed = (plat_speed)(slips_vertically ? body->vy : body->vx);
    const uint8_t backward = slips_vertically ? PLAT_UP : PLAT_LEFT;
    uint8_t most = PLAT_WITH_ASSISTS ? body->max_nudge : 0;
    if (PLAT_IS_OVERHEAD(&mover->scan))
        most = PLAT_MAX(most, PLAT_WITH_SHAPES ? body->max_step : 0);
    for (int16_t slip = 1; slip <= most; slip++) {
        bool back = speed <= 0 && clears_corner(mover, direction, backward, (plat_small)slip);
        bool forth = speed >= 0 &&
                     clears_corner(mover, direction, (uint8_t)(backward << 1), (plat_small)slip);
        if (back && forth)
            break;
        if (back || forth)
            return (int16_t)(back ? -slip : slip);
    }
    return NO_WAY;
}

/* A walker sinks to the ground, if that is within its max_step. */
static void sink_to_ground(plat_mover *mover)
{
    plat_body *body = mover->body;
    plat_coord y = body->box.y;
    const uint8_t feet = PLAT_SCAN_FEET(&mover->scan);
    if (slide_freely(mover, feet, body->max_step) && !is_stopped(mover, feet))
        body->box.y = y;
}

/* Returns how far the body must go along the other axis to go one pixel in `direction`, or NO_WAY.
 */
static int16_t find_way(plat_mover *mover, uint8_t direction)
{
    int16_t detour = 0;
    plat_solids *solids = mover->scan.map->solids;
    /* A body that pushes crates does not step up onto one, or down onto one that is below it on a
     * slope. */
    if (PLAT_WITH_CRATES && mover->near_solids && direction & PLAT_HORIZONTAL &&
        solids->pushes(solids, mover->body, direction))
        return NO_WAY;
    const bool is_overhead = PLAT_IS_OVERHEAD(&mover->scan);
    if (PLAT_WITH_SHAPES && direction & PLAT_HORIZONTAL && !is_overhead) {
        detour = find_rise(mover, direction);
    } else if (is_stopped(mover, direction)) {
        detour = NO_WAY;
        if (is_overhead || (PLAT_WITH_ASSISTS && direction == PLAT_SCAN_HEAD(&mover->scan)))
            detour = find_slip(mover, direction);
    }
    if (PLAT_WITH_TRAITS && detour == NO_WAY && mover->saw_effects)
        plat_rules_touch(mover, direction);
    return detour;
}

bool plat_rules_block(plat_mover *mover, uint8_t direction)
{
    return find_way(mover, direction) == NO_WAY;
}

bool plat_rules_move(plat_mover *mover, uint8_t direction, uint8_t support)
{
    plat_body *body = mover->body;
    int16_t detour = find_way(mover, direction);
    if (detour == NO_WAY)
        return false;
    bool horizontal = direction & PLAT_HORIZONTAL;
    bool walks = PLAT_WITH_SHAPES && horizontal && !detour && body->max_step &&
                 PLAT_MOVER_CAN_STAND(mover) &&
                 (support == PLAT_SUPPORT_UNKNOWN ? is_stopped(mover, PLAT_SCAN_FEET(&mover->scan))
                                                  : support);
    /* Seen from above, a body slides along to an opening at its own speed, a pixel for a pixel. */
    if (PLAT_IS_OVERHEAD(&mover->scan) && PLAT_ABS(detour) > 1)
        detour = detour < 0 ? -1 : 1;
    else
        plat_slide(&body->box, direction, 1);
    plat_slide(&body->box, horizontal ? PLAT_DOWN : PLAT_RIGHT, detour);
    if (walks)
        sink_to_ground(mover);
    return true;
}

/* The nearest start at which something of this size lies within the range of coordinates. */
static plat_coord saturate_start(plat_coord start, plat_coord size)
{
    if (start < -PLAT_COORD_MAX)
        return -PLAT_COORD_MAX;
    return (plat_coord)PLAT_MIN(start, PLAT_COORD_MAX - size);
}

void plat_saturate_box(plat_rect *box)
{
    box->width = (plat_coord)PLAT_MAX(PLAT_MIN(box->width, PLAT_COORD_MAX), 1);
    box->height = (plat_coord)PLAT_MAX(PLAT_MIN(box->height, PLAT_COORD_MAX), 1);
    box->x = saturate_start(box->x, box->width);
    box->y = saturate_start(box->y, box->height);
}

/* Applies the rules before and after one axis. Returns whether the box is out of the map. */
static bool cross_axis(plat_coord *start, plat_coord size, plat_coord extent, uint8_t edge_before,
                       uint8_t edge_after)
{
    plat_coord at = *start;
    if (PLAT_WITH_WRAP) {
        plat_coord lowest = (plat_coord)(-(size / 2));
        plat_coord highest = (plat_coord)(extent - size - lowest);
        if (at < lowest && edge_before == PLAT_EDGE_WRAP)
            at = (plat_coord)(lowest + plat_floor_mod((plat_coord)(at - lowest), extent));
        else if (at > highest && edge_after == PLAT_EDGE_WRAP)
            at = (plat_coord)(highest - plat_floor_mod((plat_coord)(highest - at), extent));
    }
    *start = at = saturate_start(at, size);
    if (at < 0)
        return at + size <= 0 && edge_before == PLAT_EDGE_OPEN;
    return at >= extent && edge_after == PLAT_EDGE_OPEN;
}

uint8_t plat_cross_edges(const plat_map *map, plat_rect *box)
{
    bool out = cross_axis(&box->x, box->width, map->width, map->edges.left, map->edges.right);
    out |= cross_axis(&box->y, box->height, map->height, map->edges.top, map->edges.bottom);
    return out ? PLAT_CONTACT_OUT : 0;
}
