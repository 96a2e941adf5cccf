/* Moving a body: through its zone where it can, and a pixel at a time by the rules where it cannot.
 */
#include "body/move.h"
#include "body/forces.h"
#include "body/survey.h"
#include "tilemap/query.h"

/* After a survey has failed, the body goes this many pixels by the rules before it tries again. */
enum { PATIENCE = 6 };

#define IS_NEAR_SOLIDS(mover) (PLAT_WITH_WORLD && (mover)->near_solids)

/* Gives the body a zone if there is one to be had, and touches the cells that it covers. */
static void look_around(plat_mover *mover)
{
    plat_body *body = mover->body;
    mover->surveyed = true;
    if (mover->until_next) {
        mover->until_next--;
    } else if ((!PLAT_WITH_ASSERTS || body->zone_stamp == mover->scan.map->stamp) &&
               plat_survey(mover) &&
               !(PLAT_WITH_TRAITS && mover->touches &&
                 mover->touches->wanted & body->zone.traits)) {
        if (PLAT_WITH_TRAITS)
            mover->traits |= body->zone.covered_traits;
        mover->stuck = false;
        return;
    } else {
        mover->until_next = PATIENCE;
    }
    PLAT_FORGET_ZONE(body);
    /* A body that was free stays free, and only cells have traits. */
    if ((PLAT_WITH_GUARDS && mover->stuck) || (PLAT_WITH_TRAITS && mover->scan.map->cells)) {
        plat_rules_touch(mover, 0);
        mover->stuck = mover->scan.found & PLAT_FOUND_SOLID;
    }
}

PLAT_HOT bool is_on_zone_floor(const plat_body *body)
{
    return PLAT_HAS_ZONE(body) && body->zone.contacts;
}

/* Whether the zone suits the way that the body is going. If it does, and the body is not rising, it
 * says whether the body is on the ground. */
PLAT_HOT bool zone_suits(const plat_mover *mover)
{
    const plat_zone *zone = &mover->body->zone;
    if (!zone->x.size)
        return false;
    if (!PLAT_MOVER_CAN_STAND(mover))
        return !zone->contacts;
    return zone->contacts ||
           zone->y.into != (PLAT_ZONE_IS_UPSIDE_DOWN(mover) ? 0 : PLAT_AIR_DEPTH(zone));
}

PLAT_HOT uint8_t heading_of(plat_speed vx)
{
    return vx < 0 ? PLAT_LEFT : vx ? PLAT_RIGHT : 0;
}

PLAT_HOT void begin_move(plat_mover *mover, uint8_t heading)
{
    plat_body *body = mover->body;
    mover->heading = heading;
    mover->blocked = mover->until_next = 0;
    mover->surveyed = false;
    mover->stuck = !PLAT_HAS_ZONE(body); /* Until a scan says otherwise. */
    if (PLAT_WITH_GUARDS && !PLAT_HAS_ZONE(body))
        plat_saturate_box(&body->box);
    if (!zone_suits(mover))
        look_around(mover);
    else if (PLAT_WITH_TRAITS)
        mover->traits = body->zone.covered_traits;
}

/* How many pixels the body can go without the rules. */
PLAT_HOT plat_span find_room(plat_mover *mover, uint8_t direction)
{
    const plat_zone *zone = &mover->body->zone;
    if (IS_NEAR_SOLIDS(mover))
        return 0;
    plat_span room = plat_zone_room(zone, direction);
    if (!room && zone->x.size && zone->walls & direction) {
        mover->blocked |= direction;
        return 0;
    }
    /* At the end of some ground, a slope may begin or go on. */
    if (PLAT_WITH_SHAPES && !room && direction & PLAT_HORIZONTAL && !mover->surveyed &&
        !mover->blocked && is_on_zone_floor(mover->body) &&
        !(PLAT_WITH_TRAITS && zone->traits | zone->conveyor) && plat_survey_slope(mover))
        room = plat_zone_room(zone, direction);
    return room;
}

PLAT_HOT void has_moved(plat_mover *mover)
{
    mover->blocked = 0;
    mover->surveyed = false;
}

/* Whether the zone says that the body is on the ground. If so, the body touches the floor. */
PLAT_HOT bool lands_in_zone(plat_mover *mover)
{
    if (!is_on_zone_floor(mover->body))
        return false;
    if (PLAT_WITH_TRAITS)
        mover->traits |= mover->body->zone.traits;
    return true;
}

/* A zone on level ground remembers a plain wall at its end, since walkers meet those again. */
PLAT_HOT void note_wall(plat_mover *mover, uint8_t direction)
{
    plat_zone *zone = &mover->body->zone;
    mover->blocked |= direction;
    if (zone->contacts && !(PLAT_WITH_SHAPES && zone->gradient) &&
        !(PLAT_WITH_TRAITS && mover->saw_effects) && !(PLAT_WITH_ASSISTS && mover->looked_ahead) &&
        !IS_NEAR_SOLIDS(mover))
        zone->walls |= direction & PLAT_HORIZONTAL;
}

PLAT_HOT bool move_by_rules(plat_mover *mover, uint8_t direction)
{
    plat_body *body = mover->body;
    const plat_coord x = body->box.x, y = body->box.y;
    uint8_t support = PLAT_SUPPORT_UNKNOWN;
    if (PLAT_HAS_ZONE(body) && (!IS_NEAR_SOLIDS(mover) || body->zone.contacts))
        support = body->zone.contacts;
    if (mover->blocked & direction || !plat_rules_move(mover, direction, support)) {
        note_wall(mover, direction);
        return false;
    }
    has_moved(mover);
    /* Near solids every pixel goes by the rules, but a straight one still keeps to the zone. */
    if (IS_NEAR_SOLIDS(mover) && !body->zone.gradient && plat_zone_room(&body->zone, direction) &&
        (direction & PLAT_HORIZONTAL ? body->box.y == y : body->box.x == x)) {
        plat_axis_slide(direction & PLAT_HORIZONTAL ? &body->zone.x : &body->zone.y,
                        direction & PLAT_BACKWARD ? -1 : 1);
        if (zone_suits(mover))
            return true;
    }
    PLAT_FORGET_ZONE(body);
    look_around(mover);
    return true;
}

/* These move the body through its zone where they can, and by the rules where they cannot. They
 * return the direction if it was stopped short, and otherwise 0. */
PLAT_HOT uint8_t travel_sideways(plat_mover *mover, int dx)
{
    uint8_t direction = dx < 0 ? PLAT_LEFT : PLAT_RIGHT;
    for (plat_small pixels = (plat_small)(dx < 0 ? -dx : dx); pixels;) {
        plat_span room = find_room(mover, direction);
        if (room) {
            plat_small run = (plat_small)PLAT_MIN(room, PLAT_MIN(pixels, INT8_MAX));
            plat_zone_slide_x(mover->body, (plat_pixels)(dx < 0 ? -run : run));
            has_moved(mover);
            pixels = (plat_small)(pixels - run);
        } else if (move_by_rules(mover, direction)) {
            pixels--;
        } else {
            return direction;
        }
    }
    return 0;
}

PLAT_HOT uint8_t travel_vertically(plat_mover *mover, int dy)
{
    uint8_t direction = dy < 0 ? PLAT_UP : PLAT_DOWN;
    for (plat_small pixels = (plat_small)(dy < 0 ? -dy : dy); pixels;) {
        plat_span room = find_room(mover, direction);
        if (room) {
            plat_small run = (plat_small)PLAT_MIN(room, PLAT_MIN(pixels, INT8_MAX));
            plat_zone_slide_y(mover->body, (plat_pixels)(dy < 0 ? -run : run));
            has_moved(mover);
            pixels = (plat_small)(pixels - run);
            if (!zone_suits(mover))
                look_around(mover);
        } else if (!(direction == PLAT_SCAN_FEET(&mover->scan) && lands_in_zone(mover)) &&
                   move_by_rules(mover, direction)) {
            pixels--;
        } else {
            return direction;
        }
    }
    return 0;
}

/* Returns the direction if the body is against something that way, and otherwise 0. */
PLAT_HOT uint8_t find_contact(plat_mover *mover, uint8_t direction)
{
    if ((direction == PLAT_SCAN_FEET(&mover->scan) && lands_in_zone(mover)) ||
        mover->blocked & direction)
        return direction;
    if ((!IS_NEAR_SOLIDS(mover) && plat_zone_gap(&mover->body->zone, direction)) ||
        find_room(mover, direction))
        return 0;
    if (mover->blocked & direction || plat_rules_block(mover, direction)) {
        note_wall(mover, direction);
        return direction;
    }
    /* The way is open but the zone ends here. In the air, the next step would want another. */
    if (!mover->surveyed && !is_on_zone_floor(mover->body) && !IS_NEAR_SOLIDS(mover))
        look_around(mover);
    return 0;
}

/* Applies the rules of the map's edges. Returns PLAT_CONTACT_OUT or 0. */
static uint8_t cross_edges(plat_mover *mover)
{
    plat_rect *box = &mover->body->box;
    plat_coord x = box->x, y = box->y;
    uint8_t out = plat_cross_edges(mover->scan.map, box);
    if (x != box->x || y != box->y) {
        mover->blocked = 0;
        if (PLAT_WITH_GUARDS)
            mover->stuck = plat_find_in(mover->scan.map, box, PLAT_SCAN_PASSES(&mover->scan)) &
                           PLAT_FOUND_SOLID;
    }
    /* The body has not crossed the cells that an edge moves it to, so it must not look at them yet.
     */
    mover->surveyed = true;
    return out;
}

/* Whether a moving solid could matter to a body that goes up to `dx` and `dy` pixels either way. */
static bool solids_are_near(const plat_body *body, const plat_map *map, int16_t dx, int16_t dy)
{
    enum { FAR = 120 }; /* Any further and the area could leave the range of coordinates. */
    /* Every pixel on one axis, and the contact after it, may bring a detour on the other. */
    uint8_t step = body->max_step, nudge = body->max_nudge;
    if (PLAT_NEVER_FALLS(body))
        step = nudge = PLAT_MAX(step, nudge);
    uint16_t climb = (uint16_t)(((unsigned)dx + 1) * step);
    uint16_t slip = (uint16_t)(((unsigned)dy + 1) * nudge);
    if (climb > FAR || slip > FAR)
        return true;
    const plat_rect *box = &body->box;
    plat_coord across = (plat_coord)(dx + 1 + slip), along = (plat_coord)(dy + 1 + climb + nudge);
    plat_rect area = {(plat_coord)(box->x - across), (plat_coord)(box->y - along),
                      (plat_coord)(box->width + 2 * across), (plat_coord)(box->height + 2 * along)};
    return map->solids->find(map->solids, &area, 0, body) != NULL;
}

static int16_t most_pixels(plat_speed speed)
{
    return (int16_t)((speed < 0 ? ~speed : speed) / 256 + 1);
}

/* What the conveyors under a body that ended its last step on the ground add to its speed. */
PLAT_HOT plat_speed conveyor_under(plat_mover *mover)
{
    const plat_body *body = mover->body;
    if (!(body->contacts & PLAT_CONTACT_GROUND) || !PLAT_MOVER_CAN_STAND(mover))
        return 0;
    if (PLAT_HAS_ZONE(body))
        return body->zone.conveyor;
    plat_rules_feel(mover, PLAT_SCAN_FEET(&mover->scan));
    return PLAT_MIXED(mover->felt.conveyor);
}

/* Applies a bounce or gravity, to a `vy` that points toward the body's feet. */
PLAT_HOT void fall_or_bounce(plat_mover *mover)
{
    plat_body *body = mover->body;
    if (!(body->contacts & PLAT_CONTACT_GROUND)) {
        body->vy = plat_fall(body);
    } else if (PLAT_WITH_TRAITS && mover->saw_effects) {
        plat_rules_feel(mover, PLAT_SCAN_FEET(&mover->scan));
        body->vy = (plat_speed)-mover->felt.bounce;
        if (body->vy)
            body->contacts ^= PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED;
    }
}

static plat_speed reversed(plat_speed speed)
{
    return (plat_speed)(speed == INT16_MIN ? INT16_MAX : -speed);
}

/* Ends a step with wind, springs or another gravity. `vy` is the speed that the body had in the
 * step. */
static PLAT_NOINLINE void finish_among_forces(plat_mover *mover, plat_speed vy)
{
    plat_body *body = mover->body;
    const bool falls_up = PLAT_FALLS_UP(body);
    if (falls_up && body->contacts & PLAT_VERTICAL)
        body->contacts ^= PLAT_CONTACT_GROUND | PLAT_CONTACT_CEILING;
    if (PLAT_WITH_WORLD && body->gravity_direction)
        body->landing_speed = (plat_speed)(falls_up && body->hits & PLAT_UP ? reversed(vy) : 0);
    if (mover->has_forces)
        plat_forces_take_wind_away(mover);
    if (falls_up)
        body->vy = reversed(body->vy);
    if (!PLAT_NEVER_FALLS(body))
        fall_or_bounce(mover);
    if (falls_up)
        body->vy = reversed(body->vy);
    if (mover->has_forces)
        plat_forces_spring(mover);
}

/* Ends the motion that was stopped, applies gravity or what throws the body, and reports. */
PLAT_HOT void finish_step(plat_mover *mover, uint8_t contacts, uint8_t hits)
{
    plat_body *body = mover->body;
    const plat_speed vy = body->vy;
    body->contacts = contacts;
    body->hits = hits;
    body->traits = mover->traits;
    if (hits & PLAT_HORIZONTAL) {
        body->sub_x = 0;
        /* A conveyor can press a body to a wall that it is walking away from. */
        if (!PLAT_WITH_TRAITS || hits & (body->vx < 0 ? PLAT_LEFT : PLAT_RIGHT))
            body->vx = 0;
    }
    if (PLAT_WITH_WORLD)
        body->landing_speed = (plat_speed)(hits & PLAT_DOWN ? vy : 0);
    if (hits & PLAT_VERTICAL)
        body->vy = body->sub_y = 0;
    if (PLAT_WITH_FORCES && PLAT_SELDOM(body->gravity_direction | mover->has_forces))
        finish_among_forces(mover, vy);
    else
        fall_or_bounce(mover);
    plat_zone_note_body(body);
}

/* The way up or down in which a step looks for a contact, or 0. */
PLAT_HOT uint8_t vertical_heading(const plat_body *body)
{
    if (PLAT_WITH_FORCES && PLAT_SELDOM(body->gravity_direction) && !body->vy)
        return PLAT_FALLS_UP(body) ? PLAT_UP : 0;
    return body->vy < 0 ? PLAT_UP : PLAT_DOWN;
}

void plat_step_in_full(plat_body *body, const plat_map *map)
{
    plat_mover mover;
    plat_mover_init(&mover, body, map);
    if (PLAT_WITH_TRAITS)
        mover.touches = body->touches;
    if (PLAT_WITH_FORCES && PLAT_SELDOM(map->has_forces))
        plat_forces_begin(&mover);
    plat_speed vx = body->vx;
    begin_move(&mover, heading_of(vx));
    if (PLAT_WITH_TRAITS) {
        plat_speed conveyor = conveyor_under(&mover);
        if (conveyor) {
            vx = plat_speed_add(vx, conveyor);
            mover.heading = heading_of(vx);
        }
    }
    uint8_t contacts = 0;
    if (PLAT_WITH_WORLD && map->solids)
        mover.near_solids = solids_are_near(body, map, most_pixels(vx), most_pixels(body->vy));

    int dx = plat_advance(&body->sub_x, vx), dy = plat_advance(&body->sub_y, body->vy);
    uint8_t hits = 0;
    if (body->y_first) {
        hits = travel_vertically(&mover, dy);
        dy = 0;
    }
    hits |= travel_sideways(&mover, dx);
    hits |= travel_vertically(&mover, dy);
    if (!PLAT_HAS_ZONE(body) && !plat_is_inside(map, &body->box))
        contacts |= cross_edges(&mover);

    if (vx)
        contacts |= find_contact(&mover, mover.heading);
    const uint8_t vertical = vertical_heading(body);
    if (!PLAT_WITH_FORCES || vertical)
        contacts |= find_contact(&mover, vertical);
    hits |= contacts & PLAT_SOLID;
    if (PLAT_WITH_GUARDS && mover.stuck)
        contacts |= PLAT_CONTACT_STUCK;
    finish_step(&mover, contacts, hits);
}

/* A long shift goes in legs, so that edges wrap and coordinates saturate on the way. */
uint8_t plat_shift_along(plat_body *body, const plat_map *map, uint8_t forward, plat_coord pixels)
{
    enum { LEG = 127 };
    uint8_t direction = pixels < 0 ? forward >> 1 : forward, stopped = 0;
    while (pixels && !stopped) {
        int16_t leg = (int16_t)PLAT_MAX(PLAT_MIN(pixels, LEG), -LEG);
        int16_t length = (int16_t)(leg < 0 ? -leg : leg),
                across = (int16_t)(forward == PLAT_RIGHT ? length : 0);
        plat_mover mover;
        plat_mover_init(&mover, body, map);
        begin_move(&mover, across ? direction : 0);
        if (PLAT_WITH_WORLD && map->solids)
            mover.near_solids = solids_are_near(body, map, across, (int16_t)(length - across));
        stopped = across ? travel_sideways(&mover, leg) : travel_vertically(&mover, leg);
        if (!PLAT_HAS_ZONE(body))
            plat_cross_edges(map, &body->box);
        plat_zone_note_body(body);
        pixels = (plat_coord)(pixels - leg);
    }
    return stopped;
}
