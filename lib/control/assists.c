/* The body's step, with what a feel adds round it: the shape of a jump, momentum from a moving
 * floor, and coyote time. */
#include "control/parts.h"

/* Gives a body that has never been stepped the ice trait if it stands on ice. */
static void find_ice(plat_body *body, const plat_map *map)
{
    plat_rect floor;
    plat_strip_beside(&body->box, PLAT_FEET(body), &floor);
    body->traits |= plat_body_traits_in(body, map, &floor) & PLAT_TRAIT_ICE;
}

void plat_assist_notice_changes(plat_control *control, plat_body *body, const plat_map *map)
{
    if (!control->lacked) {
        if (PLAT_WITH_TRAITS)
            find_ice(body, map);
        control->rise = PLAT_RISE_THROWN;
        return;
    }
    if (body->vx != control->last_vx || !(body->vx | body->vy | body->sub_x | body->sub_y))
        control->momentum = plat_speed_within(control->momentum, body->vx);

    /* A change as small as gravity is a force, such as an updraught, and a jump goes on through it.
     * A larger one is a spring or a teleport, or the game has been stepping the body itself. */
    plat_speed change = plat_speed_add(body->vy, (plat_speed)-control->last_vy);
    bool grounded = body->contacts & PLAT_CONTACT_GROUND;
    bool was_grounded = !(control->lacked & PLAT_CONTACT_GROUND);
    if (PLAT_ABS(change) / 2 <= control->feel->gravity && grounded == was_grounded &&
        !(grounded && PLAT_FALL_OF(body) < 0))
        return;
    control->rise = PLAT_RISE_THROWN;
    control->coyote_left = 0;
    if (!grounded)
        control->buffer_left = 0;
}

static plat_speed boosted_gravity(const plat_feel *feel)
{
    uint32_t boost = (uint32_t)feel->gravity * (uint16_t)feel->fall_boost >> 8;
    return (plat_speed)PLAT_MIN(boost + (uint16_t)feel->gravity, PLAT_SPEED_MAX);
}

/* The gravity that suits a body which falls at `fall`, or below 0 rises. */
PLAT_HOT plat_speed gravity_at(const plat_feel *feel, plat_speed fall, bool holding)
{
    if (holding) {
        if (feel->apex_gravity && fall < feel->apex_speed && fall > -feel->apex_speed)
            return feel->apex_gravity;
        if (feel->hold_gravity && fall < -feel->hold_above)
            return feel->hold_gravity;
    }
    if (fall >= 0 && feel->fall_boost)
        return boosted_gravity(feel);
    return feel->gravity;
}

/* Letting go of jump ends a steady rise, and slows a fast one. */
static void cut_jump(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    control->rise = PLAT_RISE_NONE;
    control->rise_left = 0;
    if (PLAT_FALL_OF(body) < -PLAT_MAX(feel->jump_cut, feel->jump_cut_above))
        body->vy = (plat_speed)PLAT_FEETWARD(body, -feel->jump_cut);
}

/* Down raises the top falling speed, unless a move has set its own. Once down is let go, gravity
 * takes the difference back. */
static void fall_fast(const plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    plat_speed fall = PLAT_FALL_OF(body);
    if (control->move)
        return;
    if (control->held & PLAT_FEET(body)) {
        body->max_fall = feel->fast_fall;
    } else if (fall > feel->max_fall && fall <= feel->fast_fall) {
        fall = plat_speed_approach(fall, feel->max_fall, feel->gravity);
        body->vy = (plat_speed)PLAT_FEETWARD(body, fall);
    }
}

/* Sets the body's gravity for this step. */
PLAT_HOT void shape_jump(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    bool holding = (control->held & PLAT_BUTTON_JUMP) != 0;
    if (PLAT_SELDOM(control->move)) {
        uint8_t flags = PLAT_MOVE_FLAGS(control);
        if (flags & PLAT_MOVE_WEIGHTLESS) {
            body->gravity = 0;
            return;
        }
        holding = holding && !(flags & PLAT_MOVE_HELPLESS);
    }
    if (!holding && control->rise == PLAT_RISE_JUMP && feel->jump_cut)
        cut_jump(control, body);
    if (PLAT_SELDOM(feel->fast_fall))
        fall_fast(control, body);
    body->gravity = gravity_at(feel, PLAT_FALL_OF(body), holding);
    if (PLAT_SELDOM(control->rise_left))
        plat_control_keep_rising(control, body);
}

/* A body's step applies gravity after it has moved. This applies it beforehand instead. */
static void fall_first(plat_body *body)
{
    plat_speed fall = PLAT_FALL_OF(body);
    if (body->gravity && fall < body->max_fall &&
        (fall < 0 || !(body->contacts & PLAT_CONTACT_GROUND))) {
        fall = plat_speed_approach(fall, body->max_fall, body->gravity);
        body->vy = (plat_speed)PLAT_FEETWARD(body, fall);
    }
    body->gravity = 0;
}

/* Adds the speed of the floor that the body has just left. */
static void take_momentum(plat_control *control, plat_body *body, const plat_map *map,
                          const plat_step_start *start)
{
    plat_coord x = body->box.x, y = body->box.y;
    plat_hit floor;
    /* The body is put back where it stood to find that floor. Finding it in advance would cost a
     * probe on every step along the ground. */
    body->box.x = start->x;
    body->box.y = start->y;
    bool found = plat_body_probe(body, map, PLAT_DOWN, &floor);
    body->box.x = x;
    body->box.y = y;
    if (!found)
        return;
    if (floor.body) {
        control->momentum = floor.body->vx;
        if (floor.body->vy < 0 && (control->events & PLAT_EVENT_JUMPED))
            body->vy = plat_speed_add(body->vy, floor.body->vy);
    } else {
        control->momentum = plat_map_type(map, floor.column, floor.row)->conveyor;
    }
    body->vx = plat_speed_add(body->vx, control->momentum);
}

/* Momentum is lost at a wall or on landing. */
static void lose_momentum(plat_control *control, plat_body *body)
{
    if ((body->contacts | body->hits) & PLAT_HORIZONTAL) {
        control->momentum = 0;
    } else if (body->contacts & PLAT_CONTACT_GROUND) {
        body->vx = plat_speed_add(body->vx, (plat_speed)-control->momentum);
        control->momentum = 0;
    }
}

/* Whether a slope has lifted a rising body further than its own speed would have. */
PLAT_HOT bool has_skimmed(const plat_body *body, const plat_step_start *start)
{
    plat_coord risen = (plat_coord)PLAT_FEETWARD(body, start->y - body->box.y);
    return PLAT_WITH_SHAPES && risen > (plat_coord)((255 - (int32_t)start->fall) >> 8) &&
           risen < body->box.height + INT8_MAX;
}

PLAT_HOT void run_coyote_time(plat_control *control, const plat_body *body,
                              const plat_step_start *start)
{
    uint8_t left = control->coyote_left;
    if (start->fall < 0 ? has_skimmed(body, start)
                        : (start->contacts | body->contacts) & PLAT_CONTACT_GROUND)
        left = control->feel->coyote_frames;
    else if (left)
        left--;
    if ((control->events & (PLAT_EVENT_JUMPED | PLAT_EVENT_DROPPED)) ||
        (body->contacts & PLAT_CONTACT_BOUNCED) ||
        (PLAT_MOVE_FLAGS(control) & (PLAT_MOVE_FOOTHOLD | PLAT_MOVE_HELPLESS)))
        left = 0;
    control->coyote_left = left;
}

void plat_assist_step(plat_control *control, plat_body *body, const plat_map *map, uint8_t contacts)
{
    const plat_feel *feel = control->feel;
    shape_jump(control, body);
    if (PLAT_SELDOM(feel->gravity_first))
        fall_first(body);
    plat_step_start start = {body->box.x, body->box.y, PLAT_FALL_OF(body), contacts};
    plat_body_step(body, map);

    if (start.fall < -body->gravity && ((body->contacts | body->hits) & PLAT_UP) && feel->keep_rise)
        body->vy = (plat_speed)PLAT_FEETWARD(body, start.fall + body->gravity);
    if (PLAT_SELDOM(feel->gravity_first))
        body->gravity = feel->gravity;
    if (PLAT_SELDOM(body->contacts & PLAT_CONTACT_BOUNCED))
        control->rise = PLAT_RISE_THROWN;
    else if (PLAT_FALL_OF(body) >= 0)
        control->rise = PLAT_RISE_NONE;
    if (body->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED))
        control->air_jumps_used = 0;
    if (PLAT_SELDOM(control->momentum))
        lose_momentum(control, body);
    else if ((contacts & ~body->contacts & PLAT_CONTACT_GROUND) && feel->keep_momentum &&
             !control->move)
        take_momentum(control, body, map, &start);
    if (PLAT_SELDOM(control->coast_left))
        control->coast_left--;
    run_coyote_time(control, body, &start);
    if (PLAT_MOVES_ARE_AWAKE(control, body))
        plat_moves_settle(control, body, map, &start);
}
