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
    body->gravity = plat_feel_gravity(feel, PLAT_FALL_OF(body), holding);
    if (PLAT_SELDOM(control->rise_left))
        plat_control_keep_rising(control, body);
}

/* A body's step applies gravity after it has moved. This applies it beforehand instead. */
static void fall_first(plat_body *body)
{
    plat_speed fall = PLAT_FALL_OF(body);
    if (body->gravity && fall < body->max_fall && !PLAT_IS_FLOATING(body) &&
        (fall < 0 || !(body->contacts & PLAT_CONTACT_GROUND))) {
        fall = plat_speed_approach(fall, body->max_fall, body->gravity);
        body->vy = (plat_speed)PLAT_FEETWARD(body, fall);
    }
    body->gravity = 0;
}

/* The speed at which whatever is underfoot carries the body. */
static void find_floor_speed(const plat_body *body, const plat_map *map, plat_speed *vx,
                             plat_speed *vy)
{
    if (PLAT_WITH_WORLD && map->solids && map->solids->carries(map->solids, body, vx, vy))
        return;
    *vx = plat_body_conveyor(body, map);
    *vy = 0;
}

/* Adds the speed of the floor that the body has just left. */
static void take_momentum(plat_control *control, plat_body *body, const plat_map *map,
                          const plat_step_start *start)
{
    plat_coord x = body->box.x, y = body->box.y;
    plat_speed vy;
    /* The body is put back where it stood to find that floor. Finding it in advance would cost a
     * probe on every step along the ground. */
    body->box.x = start->x;
    body->box.y = start->y;
    find_floor_speed(body, map, &control->momentum, &vy);
    body->box.x = x;
    body->box.y = y;
    body->vx = plat_speed_add(body->vx, control->momentum);
    if (PLAT_FEETWARD(body, vy) < 0 && (control->events & PLAT_EVENT_JUMPED))
        body->vy = plat_speed_add(body->vy, vy);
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

/* Whether a rising body is running up a slope, which lifts it further than its own speed would. It
 * has no ground contact, but to the player it is on the ground. */
PLAT_HOT bool has_skimmed(const plat_body *body, const plat_map *map, const plat_step_start *start)
{
    uint8_t own = (uint8_t)((PLAT_FEETWARD(body, body->sub_y - start->sub_y) - start->fall) >> 8);
    return PLAT_WITH_SHAPES && PLAT_FEETWARD(body, start->y - body->box.y) > own &&
           plat_slope_is_near(body, map, own);
}

PLAT_HOT void run_coyote_time(plat_control *control, const plat_body *body, const plat_map *map,
                              const plat_step_start *start)
{
    uint8_t left = control->coyote_left;
    if (start->fall < 0 ? has_skimmed(body, map, start)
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

/* A spring has thrown the body. If it was sideways, friction and the buttons must wait. */
static void follow_bounce(plat_control *control, const plat_body *body,
                          const plat_step_start *start)
{
    uint8_t frames = control->feel->spring_frames;
    control->rise = PLAT_RISE_THROWN;
    if (!PLAT_WITH_FORCES || !((body->vx && body->vx != start->vx) || PLAT_IS_FLOATING(body)))
        return;
    if (!(PLAT_MOVE_FLAGS(control) & PLAT_MOVE_HELPLESS))
        plat_control_hand_over(control, 0, 0);
    control->momentum = 0;
    control->coast_left = frames ? frames : PLAT_SPRING_FRAMES;
}

static void flip_gravity(plat_control *control, plat_body *body)
{
    if (PLAT_IS_FLOATING(body))
        return;
    body->gravity_direction = PLAT_FEET(body) == PLAT_DOWN ? PLAT_GRAVITY_UP : PLAT_GRAVITY_DOWN;
    plat_body_changed(body);
    /* What was its ceiling is now its ground. */
    body->contacts =
        (uint8_t)((body->contacts & ~PLAT_VERTICAL) | (body->contacts & PLAT_CONTACT_CEILING) << 1);
    if (body->hits & PLAT_VERTICAL)
        body->vy = 0;
    control->rise = PLAT_RISE_NONE;
    control->rise_left = 0;
}

void plat_assist_step(plat_control *control, plat_body *body, const plat_map *map, uint8_t contacts)
{
    const plat_feel *feel = control->feel;
    int16_t ramp = 0;
    shape_jump(control, body);
    if (PLAT_SELDOM(feel->gravity_first))
        fall_first(body);
    if (PLAT_WITH_SHAPES && PLAT_SELDOM(feel->ramp_speed) && PLAT_FALL_OF(body) >= 0)
        ramp = plat_body_slope(body, map);
    plat_step_start start = {body->box.x, body->box.y,        body->sub_y,
                             body->vx,    PLAT_FALL_OF(body), contacts};
    plat_body_step(body, map);

    if (PLAT_SELDOM(control->coast_left))
        control->coast_left--;
    if (PLAT_SELDOM(body->contacts & PLAT_CONTACT_BOUNCED))
        follow_bounce(control, body, &start);
    else if (feel->keep_rise && start.fall < -body->gravity && PLAT_HEAD_HIT(body))
        body->vy = (plat_speed)PLAT_FEETWARD(body, start.fall + body->gravity);
    else if (PLAT_FALL_OF(body) >= 0)
        control->rise = PLAT_RISE_NONE;
    if (PLAT_SELDOM(feel->gravity_first))
        body->gravity = feel->gravity;
    if (body->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED))
        control->air_jumps_used = 0;
    if (PLAT_SELDOM(ramp))
        plat_slope_launch(control, body, map, ramp);
    if (PLAT_SELDOM(control->momentum))
        lose_momentum(control, body);
    else if ((contacts & ~body->contacts & PLAT_CONTACT_GROUND) && feel->keep_momentum &&
             !control->move)
        take_momentum(control, body, map, &start);
    run_coyote_time(control, body, map, &start);
    if (PLAT_MOVES_ARE_AWAKE(control, body))
        plat_moves_settle(control, body, map, &start);
    if (PLAT_WITH_FORCES && PLAT_SELDOM(control->events & PLAT_EVENT_JUMPED) && feel->jump_flips)
        flip_gravity(control, body);
}
