/* The controller turns one frame's buttons into a body's speed, steps the body, and reports what
 * happened. All its numbers come from a feel, so one controller serves every kind of character.
 *
 * This file is the order of a frame: read the buttons, steer, jump, step, report. parts.h lists the
 * rest, and anything beyond walking and jumping is a file in moves/.
 *
 * The functions here take few arguments and read each field once, which keeps a Z80's code small.
 */
#include "body/sense.h"
#include "control/control_fields.h"
#include "control/parts.h"

plat_buttons plat_input_poll(plat_input *input)
{
    PLAT_ASSERT(input && input->read);
    plat_buttons buttons = input->read(input->user);
    input->pressed = buttons & (plat_buttons)~input->held;
    input->held = buttons;
    return buttons;
}

/* Each value goes through a variable, which is a third less code on a Z80. */
PLAT_HOT void apply_limits(const plat_feel *feel, plat_body *body)
{
    uint8_t limit = feel->max_step;
    body->max_step = limit;
    if (PLAT_WITH_ASSISTS) {
        limit = feel->max_slope;
        body->max_slope = limit;
    }
    if (PLAT_WITH_SHAPES && !PLAT_WITH_GUARDS)
        plat_body_changed(body);
}

PLAT_HOT void apply_feel(const plat_feel *feel, plat_body *body)
{
    plat_speed speed = feel->gravity;
    body->gravity = speed;
    speed = feel->max_fall;
    body->max_fall = speed;
    bool y_first = feel->y_first;
    body->y_first = y_first;
    if (PLAT_WITH_ASSISTS) {
        uint8_t pixels = feel->max_nudge;
        body->max_nudge = pixels;
        pixels = feel->hazard_margin;
        body->hazard_margin = pixels;
    }
    if (!PLAT_WITH_SHAPES || PLAT_WITH_GUARDS || body->max_step != feel->max_step ||
        (PLAT_WITH_ASSISTS && body->max_slope != feel->max_slope))
        apply_limits(feel, body);
}

plat_status plat_control_reset(plat_control *control, plat_body *body, const plat_feel *feel)
{
    if (PLAT_WITH_CHECKS && (!control || !body || !feel))
        return PLAT_ERR_MISSING;
    plat_status status = PLAT_WITH_CHECKS ? plat_feel_check(feel) : PLAT_OK;
    if (status != PLAT_OK)
        return status;
    plat_zero(control, sizeof *control);
    control->feel = feel;
    control->facing = PLAT_RIGHT;
    apply_feel(feel, body);
    if (!body->vy)
        body->vy = (plat_speed)PLAT_FEETWARD(body, feel->start_fall);
    return PLAT_OK;
}

plat_status plat_control_init_moves(plat_control *control, plat_body *body, const plat_feel *feel,
                                    const plat_move_row *moves, uint8_t count)
{
    plat_status status = plat_control_reset(control, body, feel);
    return status == PLAT_OK ? plat_moves_attach(control, moves, count) : status;
}

plat_status plat_control_restart(plat_control *control, plat_body *body)
{
    if (PLAT_WITH_CHECKS && !control)
        return PLAT_ERR_MISSING;
    return plat_control_init_moves(control, body, control->feel, control->moves,
                                   control->move_count);
}

/* Opposite directions cancel. */
static void read_buttons(plat_buttons buttons, plat_control *control)
{
    uint8_t both = buttons & buttons >> 1 & PLAT_BACKWARD;
    if (PLAT_SELDOM(both))
        buttons ^= (uint8_t)(both | both << 1);
    plat_buttons were_up = (plat_buttons)~control->held;
    control->held = buttons;
    control->pressed = were_up & buttons;
    control->events = 0;
}

static void steer_sideways(plat_control *control, plat_body *body)
{
    if (PLAT_WITH_INERTIA) {
        plat_control_walk(control, body, 0);
        return;
    }
    /* With every rate at 0, walking comes down to this. */
    uint8_t held = control->held;
    plat_speed speed = 0;
    if (held & PLAT_HORIZONTAL) {
        control->facing = held & PLAT_HORIZONTAL;
        speed = plat_feel_top_speed(held, control->feel);
        if (held & PLAT_LEFT)
            speed = (plat_speed)-speed;
    }
    body->vx = speed;
}

PLAT_HOT bool asks_to_jump(const plat_control *control)
{
    if (PLAT_WITH_ASSISTS && control->buffer_left)
        return true;
    if (!(control->held & PLAT_BUTTON_JUMP))
        return false;
    if (control->pressed & PLAT_BUTTON_JUMP)
        return true;
    return control->feel->auto_jump;
}

static bool is_supported(const plat_body *body, const plat_map *map)
{
    if (PLAT_WITH_SHAPES || PLAT_WITH_TRAITS || PLAT_WITH_WRAP || PLAT_WITH_WORLD ||
        PLAT_WITH_ASSISTS || PLAT_WITH_GUARDS)
        return plat_is_against(body, map, PLAT_FEET(body));
    /* Stepping a motionless copy gives the same answer, and spares the smallest builds the code of
     * the probe. */
    plat_body still;
    still = *body;
    still.vx = still.vy = 0;
    plat_body_step(&still, map);
    return still.contacts & PLAT_CONTACT_GROUND;
}

/* Brings the ground contact up to date. A body that has never been stepped has no contacts yet, and
 * one that the game has just thrown upward still has the ground. */
static void update_ground_contact(plat_body *body, const plat_map *map, uint8_t started)
{
    uint8_t contacts = body->contacts;
    if (PLAT_FALL_OF(body) < 0)
        contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
    else if (!started && is_supported(body, map))
        contacts |= PLAT_CONTACT_GROUND;
    body->contacts = contacts;
}

/* Whether the body may be other than the controller's last step left it. */
PLAT_HOT bool may_have_changed(const plat_control *control, const plat_body *body)
{
    return body->vx != control->last_vx || body->vy != control->last_vy ||
           (body->contacts ^ control->lacked) != UINT8_MAX;
}

PLAT_HOT void steer_and_jump(plat_control *control, plat_body *body, const plat_map *map)
{
    bool jumps = asks_to_jump(control);
    if (PLAT_WITH_STYLES && PLAT_SELDOM(jumps) && control->feel->air_takeoff) {
        plat_control_jump_or_buffer(control, body, map);
        jumps = false;
    }
    if (PLAT_SELDOM(PLAT_FEELS_SLOPES(control->feel))) {
        if (!control->move)
            plat_slope_walk(control, body, map, 0);
    } else if (!control->move) {
        plat_control_walk(control, body, 0);
    }
    if (PLAT_SELDOM(jumps))
        plat_control_jump_or_buffer(control, body, map);
}

/* Sets the gravity for a step of a body that is not simply standing. Returns whether the step will
 * need following up, whatever happens in it. */
PLAT_HOT bool shape_flight(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    bool holding = (control->held & PLAT_BUTTON_JUMP) != 0;
    if (PLAT_SELDOM(control->move)) {
        uint8_t flags = PLAT_MOVE_FLAGS(control);
        if (flags & PLAT_MOVE_WEIGHTLESS) {
            body->gravity = 0;
            return true;
        }
        holding = holding && !(flags & PLAT_MOVE_HELPLESS);
    }
    if (!holding && PLAT_SELDOM(control->rise == PLAT_RISE_JUMP) && feel->jump_cut)
        plat_assist_cut_jump(control, body);
    if (PLAT_WITH_STYLES && PLAT_SELDOM(feel->fast_fall))
        plat_assist_fall_fast(control, body);
    body->gravity = plat_feel_gravity(feel, PLAT_FALL_OF(body), holding);
    if (PLAT_SELDOM(control->rise_left))
        plat_control_keep_rising(control, body);
    if (PLAT_WITH_STYLES && PLAT_SELDOM(feel->gravity_first)) {
        plat_assist_fall_first(body);
        return true;
    }
    return control->move || control->events || control->momentum;
}

/* Whether a slope may have lifted a rising body further than its own speed would have. */
PLAT_HOT bool has_skimmed(const plat_body *body, const plat_map *map, const plat_step_start *start)
{
    uint8_t own = (uint8_t)((PLAT_FEETWARD(body, body->sub_y - start->sub_y) - start->fall) >> 8);
    return PLAT_WITH_SHAPES && PLAT_SELDOM(PLAT_FEETWARD(body, start->y - body->box.y) > own) &&
           plat_slope_is_near(body, map, own);
}

PLAT_HOT void note_start(const plat_body *body, plat_step_start *start)
{
    start->x = body->box.x;
    start->y = body->box.y;
    start->sub_y = body->sub_y;
    start->fall = PLAT_FALL_OF(body);
    if (PLAT_WITH_FORCES)
        start->vx = body->vx;
}

PLAT_HOT void stand_firm(plat_control *control)
{
    const uint8_t frames = control->feel->coyote_frames;
    control->coyote_left = frames;
    control->air_jumps_used = 0;
    control->rise = PLAT_RISE_NONE;
}

/* Returns whether the step needs following up. */
PLAT_HOT bool fly_on(plat_control *control, const plat_body *body, const plat_map *map,
                     const plat_step_start *start)
{
    if (control->coyote_left)
        control->coyote_left--;
    if (PLAT_FALL_OF(body) >= 0)
        control->rise = PLAT_RISE_NONE;
    /* A body that runs up a slope as it rises has no ground contact, but seems to. */
    if (start->fall < 0 && has_skimmed(body, map, start))
        control->coyote_left = control->feel->coyote_frames;
    return (start->contacts & PLAT_CONTACT_GROUND) || (body->hits & PLAT_VERTICAL);
}

/* Most steps go from the ground to the ground, or from the air to the air, with nothing else going
 * on. They only keep coyote time, and leave the rest to plat_assist_follow_step(). */
PLAT_HOT void step_with_assists(plat_control *control, plat_body *body, const plat_map *map,
                                uint8_t contacts)
{
    plat_step_start start;
    start.contacts = contacts;
    start.standing =
        (body->contacts & PLAT_CONTACT_GROUND) && !control->move && !control->rise_left;
    bool eventful = !start.standing && shape_flight(control, body);
    note_start(body, &start);
    start.rise = control->rise;
    if (PLAT_WITH_STYLES) {
        start.ramp = 0;
        if (PLAT_WITH_SHAPES && PLAT_SELDOM(control->feel->ramp_speed) && start.fall >= 0)
            start.ramp = plat_body_slope(body, map);
        eventful = eventful || start.ramp;
    }
    plat_body_step(body, map);

    if (body->contacts & PLAT_CONTACT_GROUND)
        stand_firm(control);
    else
        eventful |= fly_on(control, body, map, &start);
    if (PLAT_SELDOM(eventful || (body->contacts & PLAT_CONTACT_BOUNCED) || control->coast_left))
        plat_assist_follow_step(control, body, map, &start);
    if (PLAT_SELDOM(PLAT_MOVES_ARE_AWAKE(control) || plat_body_wakes_moves(control, body)))
        plat_moves_settle(control, body, map, &start);
    if (PLAT_WITH_FORCES && PLAT_SELDOM(control->events & PLAT_EVENT_JUMPED) &&
        control->feel->jump_flips)
        plat_assist_flip(control, body);
}

PLAT_HOT void begin_fall(plat_control *control, plat_body *body)
{
    plat_speed vy = control->feel->start_fall;
    control->rise_left = 0;
    if (PLAT_SELDOM(vy) && !(PLAT_WITH_FORCES && (body->contacts & PLAT_CONTACT_BOUNCED)))
        body->vy = (plat_speed)PLAT_FEETWARD(body, vy);
}

PLAT_HOT uint8_t pose_of(const plat_body *body)
{
    if (PLAT_FALL_OF(body) < 0)
        return PLAT_POSE_RISE;
    if (!(body->contacts & PLAT_CONTACT_GROUND))
        return PLAT_POSE_FALL;
    if (body->vx)
        return PLAT_POSE_WALK;
    return PLAT_POSE_IDLE;
}

_Static_assert((int)PLAT_EVENT_BUMPED == PLAT_UP && (int)PLAT_EVENT_LANDED == PLAT_CONTACT_GROUND,
               "a new contact is used as its own event");

/* `lacked` are the contacts that the body did not have, either when the frame began or when the
 * last one ended. Those differ if the game has moved the body in between. */
PLAT_HOT void report_step(plat_control *control, plat_body *body, uint8_t lacked)
{
    uint8_t pose;
    control->lacked = (uint8_t)~body->contacts;
    if (PLAT_SELDOM(PLAT_IS_FLOATING(body))) {
        pose = body->vx || body->vy ? PLAT_POSE_WALK : PLAT_POSE_IDLE;
    } else {
        uint8_t met = PLAT_HEAD_HIT(body) | (body->contacts & PLAT_CONTACT_GROUND);
        met &= lacked;
        if (PLAT_SELDOM(met))
            control->events |= met;
        pose = pose_of(body);
        if (pose != PLAT_POSE_RISE && (body->hits & PLAT_VERTICAL))
            begin_fall(control, body);
    }
    if (!PLAT_WITH_ASSISTS || !PLAT_SELDOM(control->move) || !control->pose)
        control->pose = pose;
    if (PLAT_FULL_CONTROL) {
        control->last_vx = body->vx;
        control->last_vy = body->vy;
    }
}

void plat_control_step(plat_control *control, plat_body *body, const plat_map *map,
                       plat_buttons buttons)
{
    PLAT_ASSERT(control && control->feel && body && map);
    read_buttons(buttons, control);
    if (!PLAT_FULL_CONTROL || PLAT_SELDOM(may_have_changed(control, body))) {
        if (PLAT_FULL_CONTROL)
            plat_assist_notice_changes(control, body, map);
        update_ground_contact(body, map, control->lacked);
    }
    apply_feel(control->feel, body);
    uint8_t contacts = body->contacts;

    if (PLAT_FULL_CONTROL) {
        if (PLAT_SELDOM(PLAT_MOVES_ARE_AWAKE(control)))
            plat_moves_steer(control, body, map);
        steer_and_jump(control, body, map);
        step_with_assists(control, body, map, contacts);
    } else {
        steer_sideways(control, body);
        if ((contacts & PLAT_CONTACT_GROUND) && asks_to_jump(control))
            plat_control_jump_or_drop(control, body, map);
        plat_control_keep_rising(control, body);
        plat_body_step(body, map);
    }
    report_step(control, body, (uint8_t)~contacts | control->lacked);
}

plat_hash plat_control_hash(const plat_control *control, plat_hash hash)
{
    PLAT_HASH_FIELDS(plat_control, control, PLAT_CONTROL_FIELDS, int32_t);
    return hash;
}
