/* The parts of a step that are seldom needed: a change made by the game, the cut of a jump,
 * springs, and momentum from a moving floor. */
#include "control/parts.h"

/* Gives a body that has never been stepped the ice trait if it stands on ice. */
static void find_ice(plat_body *body, const plat_map *map)
{
    plat_rect floor;
    plat_strip_beside(&body->box, PLAT_FEET(body), &floor);
    body->traits |= plat_body_traits_in(body, map, &floor) & PLAT_TRAIT_ICE;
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

/* Something other than a jump has set the body's vertical speed. If the feel's steady rise lasts
 * only as long as its jump, that ends too. */
static void end_jump_by_throw(plat_control *control)
{
    control->rise = PLAT_RISE_THROWN;
    control->coyote_left = 0;
    if (control->feel->jump_cut)
        control->rise_left = 0;
}

void plat_assist_notice_changes(plat_control *control, plat_body *body, const plat_map *map)
{
    control->moves_busy = true; /* What the body touches now may wake one. */
    if (!control->lacked) {
        if (PLAT_WITH_TRAITS)
            find_ice(body, map);
        control->rise = PLAT_RISE_THROWN;
        return;
    }
    if (body->vx != control->last_vx || !(body->vx | body->vy | body->sub_x | body->sub_y))
        control->momentum = plat_speed_within(control->momentum, body->vx);
    if (control->momentum && (body->contacts & PLAT_CONTACT_GROUND))
        lose_momentum(control, body);

    /* A change as small as gravity is a force, such as an updraught, and a jump goes on through it.
     * A larger one is a spring or a teleport, or the game has been stepping the body itself. */
    plat_speed change = plat_speed_add(body->vy, (plat_speed)-control->last_vy);
    bool grounded = body->contacts & PLAT_CONTACT_GROUND;
    bool was_grounded = !(control->lacked & PLAT_CONTACT_GROUND);
    if (PLAT_ABS(change) / 2 <= control->feel->gravity && grounded == was_grounded &&
        !(grounded && PLAT_FALL_OF(body) < 0))
        return;
    end_jump_by_throw(control);
    if (!grounded)
        control->buffer_left = control->buffered_down = 0;
}

/* Letting go of jump ends a steady rise, and slows a fast one. */
void plat_assist_cut_jump(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    control->rise = PLAT_RISE_NONE;
    control->rise_left = 0;
    if (PLAT_FALL_OF(body) < -PLAT_MAX(feel->jump_cut, feel->jump_cut_above))
        body->vy = (plat_speed)PLAT_FEETWARD(body, -feel->jump_cut);
}

/* Down raises the top falling speed, unless a move has set its own. Once down is let go, gravity
 * takes the difference back. */
void plat_assist_fall_fast(const plat_control *control, plat_body *body)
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

/* Sets the body's speed to `fall` after one frame of `gravity`. */
static void pull_down(plat_body *body, plat_speed fall, plat_speed gravity)
{
    if (gravity && fall < body->max_fall)
        fall = plat_speed_approach(fall, body->max_fall, gravity);
    body->vy = (plat_speed)PLAT_FEETWARD(body, fall);
}

/* A body's step applies gravity after it has moved. This applies it beforehand instead. */
void plat_assist_fall_first(plat_body *body)
{
    plat_speed fall = PLAT_FALL_OF(body);
    if ((fall < 0 || !(body->contacts & PLAT_CONTACT_GROUND)) && !PLAT_IS_FLOATING(body))
        pull_down(body, fall, body->gravity);
    body->gravity = 0;
}

/* A body that stands is not given the gravity that suits a fall, which is slow to work out. If it
 * has walked off a ledge, that is put right here. */
static void fall_off_ledge(const plat_control *control, plat_body *body,
                           const plat_step_start *start)
{
    const plat_feel *feel = control->feel;
    plat_speed gravity = plat_feel_gravity(feel, start->fall, control->held & PLAT_BUTTON_JUMP);
    pull_down(body, (plat_speed)(body->hits & PLAT_VERTICAL ? 0 : start->fall),
              (plat_speed)(PLAT_WITH_STYLES && feel->gravity_first ? 0 : gravity));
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

/* A spring has thrown the body. If it was sideways, friction and the buttons must wait. */
static void follow_bounce(plat_control *control, const plat_body *body,
                          const plat_step_start *start)
{
    uint8_t frames = control->feel->spring_frames;
    end_jump_by_throw(control);
    control->air_jumps_used = 0;
    if (!PLAT_WITH_FORCES || !((body->vx && body->vx != start->vx) || PLAT_IS_FLOATING(body)))
        return;
    if (!(PLAT_MOVE_FLAGS(control) & PLAT_MOVE_HELPLESS))
        plat_control_hand_over(control, 0, 0);
    control->momentum = 0;
    control->coast_left = frames ? frames : PLAT_SPRING_FRAMES;
}

void plat_assist_flip(plat_control *control, plat_body *body)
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

/* Gives back the speed that a ceiling has taken. */
static void keep_rise_under_ceiling(plat_control *control, plat_body *body,
                                    const plat_step_start *start)
{
    if (!PLAT_HEAD_HIT(body) || start->fall >= -body->gravity)
        return;
    body->vy = (plat_speed)PLAT_FEETWARD(body, start->fall + body->gravity);
    control->rise = start->rise;
}

void plat_assist_follow_step(plat_control *control, plat_body *body, const plat_map *map,
                             const plat_step_start *start)
{
    const plat_feel *feel = control->feel;
    bool left_ground = start->contacts & ~body->contacts & PLAT_CONTACT_GROUND;
    if (left_ground && start->fall >= 0)
        control->coyote_left = feel->coyote_frames;
    if ((control->events & (PLAT_EVENT_JUMPED | PLAT_EVENT_DROPPED)) ||
        (PLAT_MOVE_FLAGS(control) & (PLAT_MOVE_FOOTHOLD | PLAT_MOVE_HELPLESS)))
        control->coyote_left = 0;
    if (control->coast_left)
        control->coast_left--;

    if (body->contacts & PLAT_CONTACT_BOUNCED)
        follow_bounce(control, body, start);
    else if (left_ground && start->standing && !PLAT_IS_FLOATING(body))
        fall_off_ledge(control, body, start);
    else if (feel->keep_rise)
        keep_rise_under_ceiling(control, body, start);
    if (PLAT_WITH_STYLES && feel->gravity_first)
        body->gravity = feel->gravity;
    if (PLAT_WITH_STYLES && PLAT_WITH_SHAPES && start->ramp)
        plat_slope_launch(control, body, map, start->ramp);

    if (control->momentum)
        lose_momentum(control, body);
    else if ((start->contacts & ~body->contacts & PLAT_CONTACT_GROUND) && feel->keep_momentum &&
             !control->move)
        take_momentum(control, body, map, start);
}
