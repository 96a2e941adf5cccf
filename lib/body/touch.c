/* What tiles do to a body besides stopping it: their traits, conveyors, bounce and springs. */
#include "body/rules.h"

void plat_mix_in(plat_mix *mix, plat_speed speed)
{
    if (speed < mix->least)
        mix->least = speed;
    if (speed > mix->most)
        mix->most = speed;
}

/* A tile that faces some ways is met by a body that it stops from one of them, or by one that is in
 * it and not leaving by all of them. */
static bool is_met(const plat_mover *mover, const plat_tile_type *type)
{
    const plat_body *body = mover->body;
    const uint8_t facing = PLAT_FORCE(type, facing), stopped = mover->scan.direction;
    if (!facing)
        return true;
    if (stopped)
        return facing & PLAT_OPPOSITE(stopped);
    uint8_t leaving = body->vx ? PLAT_DIRECTION(true, body->vx < 0) : 0;
    if (body->vy)
        leaving |= PLAT_DIRECTION(false, body->vy < 0);
    return facing & ~leaving;
}

static void feel_tile(plat_scan *scan, const plat_tile_type *type)
{
    plat_effects *felt = &((plat_mover *)scan)->felt;
    const plat_traits traits =
        type && (!PLAT_WITH_FORCES || is_met((plat_mover *)scan, type)) ? type->traits : 0;
    if (PLAT_WITH_ASSISTS && !(traits & PLAT_TRAIT_HAZARD))
        felt->is_partly_safe = true;
    if (!type)
        return;
    felt->traits |= traits;
    if (type->bounce > felt->bounce)
        felt->bounce = type->bounce;
    plat_mix_in(&felt->conveyor, type->conveyor);
    if (PLAT_FORCE(type, facing) | PLAT_FORCE(type, spring_x) | PLAT_FORCE(type, spring_y))
        felt->needs_rules = true;
    if (PLAT_FORCE(type, wind_x) | PLAT_FORCE(type, wind_y))
        felt->is_windy = true;
}

void plat_rules_feel(plat_mover *mover, uint8_t direction)
{
    plat_zero(&mover->felt, sizeof mover->felt);
    plat_scan_visit(&mover->scan, direction, feel_tile);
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

/* Unless it says which way it faces, a solid spring works from the sides that it throws toward. */
static bool is_sprung(const plat_mover *mover, const plat_tile_type *type)
{
    const uint8_t stopped = mover->scan.direction;
    if (!stopped)
        return PLAT_IS_IN_SHAPE(&mover->scan, type);
    const plat_speed speed = (plat_speed)(stopped & PLAT_HORIZONTAL ? PLAT_FORCE(type, spring_x)
                                                                    : PLAT_FORCE(type, spring_y));
    return PLAT_FORCE(type, facing) || (stopped & PLAT_BACKWARD ? speed > 0 : speed < 0);
}

static void touch_tile(plat_scan *scan, const plat_tile_type *type)
{
    plat_mover *mover = (plat_mover *)scan;
    if (!type || (PLAT_WITH_FORCES && !is_met(mover, type)))
        return;
    plat_traits traits = type->traits;
    if (!PLAT_IS_IN_SHAPE(scan, type) && !scan->direction)
        traits &= PLAT_TRAITS_BESIDE_SHAPE(type);
    mover->traits |= traits;
    if (mover->touches && traits & mover->touches->wanted)
        list_touch(mover->touches, scan);
    if (PLAT_WITH_FORCES && mover->has_forces && is_sprung(mover, type)) {
        plat_mix_in(&mover->forces.x, PLAT_FORCE(type, spring_x));
        plat_mix_in(&mover->forces.y, PLAT_FORCE(type, spring_y));
    }
}

/* Passes over a hazard whose cell is under no more of the body than its margin. */
static void touch_floor_from_safety(plat_scan *scan, const plat_tile_type *type)
{
    const plat_body *body = ((plat_mover *)scan)->body;
    const plat_coord width = PLAT_TILE_WIDTH(scan->map);
    const plat_coord start = (plat_coord)(scan->cell.x * width - body->box.x);
    if (type && type->traits & PLAT_TRAIT_HAZARD &&
        PLAT_MIN(start + width, body->box.width - start) <= body->hazard_margin)
        return;
    touch_tile(scan, type);
}

void plat_rules_touch(plat_mover *mover, uint8_t direction)
{
    bool is_safe = false;
    if (PLAT_WITH_ASSISTS && mover->body->hazard_margin &&
        direction == PLAT_SCAN_FEET(&mover->scan) && !PLAT_IS_OVERHEAD(&mover->scan)) {
        plat_rules_feel(mover, direction);
        is_safe = mover->felt.is_partly_safe;
    }
    plat_scan_visit(&mover->scan, direction,
                    PLAT_WITH_ASSISTS && is_safe ? touch_floor_from_safety : touch_tile);
}
