#include "body/rules.h"
#include "tilemap/query.h"

enum { NO_WAY = INT16_MIN };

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
    return plat_feet_in_ramp(mover->scan.map, &next, PLAT_SCAN_PASSES(&mover->scan));
}

/* A body that is stopped sideways rises by the least that frees it, up to its max_step. One that is
 * clear of ramps rises to stay clear, and walks into a ramp only if it cannot. Returns the change
 * in y, or NO_WAY. */
static int16_t find_rise(plat_mover *mover, uint8_t side)
{
    plat_body *body = mover->body;
    const plat_coord start = body->box.y;
    bool avoids_ramps =
        mover->scan.map->has_ramps &&
        !plat_feet_in_ramp(mover->scan.map, &body->box, PLAT_SCAN_PASSES(&mover->scan));
    int16_t way = NO_WAY;
    for (uint8_t spare = body->max_step;;) {
        plat_small rise = 1;
        if (is_stopped(mover, side)) {
            /* To pass a square, the feet must at least leave the row that they are in. */
            if (mover->scan.found & mover->scan.sought & side)
                rise = (plat_small)(PLAT_INTO_ROW(mover->scan.map,
                                                  body->box.y + body->box.height - 1) +
                                    1);
        } else {
            bool clear = !avoids_ramps || !next_pixel_is_in_ramp(mover, side);
            if (clear || way == NO_WAY)
                way = (int16_t)(body->box.y - start);
            if (clear)
                break;
        }
        if ((plat_small)(rise - 1) >= spare || !slide_freely(mover, PLAT_UP, rise))
            break;
        spare = (uint8_t)(spare - rise);
    }
    body->box.y = start;
    return way;
}

/* Whether the body can slip some pixels sideways and then rise by more than that. The extra height
 * tells a corner from a sloping ceiling. */
static bool clears_corner(plat_mover *mover, uint8_t side, plat_small slip)
{
    plat_rect *box = &mover->body->box;
    plat_coord x = box->x, y = box->y;
    bool clear = slide_freely(mover, side, slip) && slide_freely(mover, PLAT_UP, slip) &&
                 !is_stopped(mover, PLAT_UP);
    box->x = x;
    box->y = y;
    return clear;
}

/* A body that is stopped overhead slips aside by the least that gets it past, up to its max_nudge
 * and never against its speed. Returns the change in x, or NO_WAY. */
static int16_t find_slip(plat_mover *mover)
{
    const plat_body *body = mover->body;
    for (int16_t slip = 1; slip <= body->max_nudge; slip++) {
        bool left = body->vx <= 0 && clears_corner(mover, PLAT_LEFT, (plat_small)slip);
        bool right = body->vx >= 0 && clears_corner(mover, PLAT_RIGHT, (plat_small)slip);
        if (left && right)
            break;
        if (left || right)
            return (int16_t)(left ? -slip : slip);
    }
    return NO_WAY;
}

/* A walker sinks to the ground, if that is within its max_step. */
static void sink_to_ground(plat_mover *mover)
{
    plat_body *body = mover->body;
    plat_coord y = body->box.y;
    if (slide_freely(mover, PLAT_DOWN, body->max_step) && !is_stopped(mover, PLAT_DOWN))
        body->box.y = y;
}

static void list_touch(plat_touches *touches, const plat_scan *scan)
{
    plat_point cell = {scan->cell.x, scan->cell.y};
    if (PLAT_WITH_WRAP)
        plat_map_locate(scan->map, &cell);
    plat_touch *touch = touches->items;
    for (uint8_t left = touches->count; left; left--, touch++) {
        if (touch->column == cell.x && touch->row == cell.y) {
            touch->stopped |= scan->direction;
            return;
        }
    }
    if (touches->count == touches->capacity) {
        touches->overflowed = true;
        return;
    }
    touches->count++;
    touch->column = cell.x;
    touch->row = cell.y;
    touch->tile = plat_map_get(scan->map, cell.x, cell.y);
    touch->stopped = scan->direction;
}

static void feel_tile(plat_scan *scan, const plat_tile_type *type)
{
    plat_effects *felt = &((plat_mover *)scan)->felt;
    if (!type)
        return;
    felt->traits |= type->traits;
    if (type->bounce > felt->bounce)
        felt->bounce = type->bounce;
    if (type->conveyor < felt->leftward)
        felt->leftward = type->conveyor;
    if (type->conveyor > felt->rightward)
        felt->rightward = type->conveyor;
}

static void touch_tile(plat_scan *scan, const plat_tile_type *type)
{
    plat_mover *mover = (plat_mover *)scan;
    if (!type)
        return;
    mover->traits |= type->traits;
    if (mover->touches && type->traits & mover->touches->wanted)
        list_touch(mover->touches, scan);
}

static void visit_cells(plat_mover *mover, uint8_t direction,
                        void (*visit)(plat_scan *, const plat_tile_type *))
{
    mover->scan.visit = visit;
    plat_scan_toward(&mover->scan, direction);
    mover->scan.visit = NULL;
}

void plat_rules_feel(plat_mover *mover, uint8_t direction)
{
    plat_effects *felt = &mover->felt;
    felt->traits = 0;
    felt->bounce = felt->leftward = felt->rightward = 0;
    visit_cells(mover, direction, feel_tile);
}

bool plat_rules_cover(plat_mover *mover)
{
    visit_cells(mover, 0, touch_tile);
    return mover->scan.found & PLAT_FOUND_SOLID;
}

/* Returns how far the body must go along the other axis to go one pixel in `direction`, or NO_WAY.
 */
static int16_t find_way(plat_mover *mover, uint8_t direction)
{
    int16_t detour = 0;
    plat_solids *solids = mover->scan.map->solids;
    /* A body that pushes crates does not step up onto one, or down onto one that is below it on a
     * slope. */
    if (PLAT_WITH_WORLD && mover->near_solids && direction & PLAT_HORIZONTAL &&
        solids->pushes(solids, mover->body, direction))
        return NO_WAY;
    if (PLAT_WITH_SHAPES && direction & PLAT_HORIZONTAL)
        detour = find_rise(mover, direction);
    else if (is_stopped(mover, direction))
        detour = PLAT_WITH_ASSISTS && direction == PLAT_UP ? find_slip(mover) : NO_WAY;
    if (PLAT_WITH_TRAITS && detour == NO_WAY && mover->saw_effects)
        visit_cells(mover, direction, touch_tile);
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
    bool walks = PLAT_WITH_SHAPES && horizontal && !detour && body->max_step && body->vy >= 0 &&
                 (support == PLAT_SUPPORT_UNKNOWN ? is_stopped(mover, PLAT_DOWN) : support);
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
