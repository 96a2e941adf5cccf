/* The controller turns one frame's buttons into a body's speed, steps the body, and reports what
 * happened. All its numbers come from a feel, so one controller serves every kind of character.
 *
 * This file is the order of a frame: read the buttons, steer, jump, step, report. parts.h lists the
 * rest, and anything beyond walking and jumping is a file in moves/.
 *
 * The functions here take few arguments and read each field once, which keeps a Z80's code small.
 */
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

plat_status plat_control_reset(plat_control *control, plat_body *body, const plat_feel *feel)
{
    if (!control || !body || !feel)
        return PLAT_ERR_MISSING;
    plat_status status = plat_feel_check(feel);
    if (status != PLAT_OK)
        return status;
    plat_zero(control, sizeof *control);
    control->feel = feel;
    control->facing = PLAT_RIGHT;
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

/* Opposite directions cancel. */
static void read_buttons(plat_buttons buttons, plat_control *control)
{
    if (!(~buttons & PLAT_HORIZONTAL))
        buttons &= (plat_buttons)~PLAT_HORIZONTAL;
    if (!(~buttons & PLAT_VERTICAL))
        buttons &= (plat_buttons)~PLAT_VERTICAL;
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
    uint8_t held = control->held, direction = held & PLAT_HORIZONTAL;
    plat_speed speed = 0;
    if (direction) {
        control->facing = direction;
        speed = plat_feel_top_speed(held, control->feel);
    }
    if (held & PLAT_LEFT)
        speed = (plat_speed)-speed;
    body->vx = speed;
}

static bool asks_to_jump(const plat_control *control)
{
    if (PLAT_WITH_ASSISTS && control->buffer_left)
        return true;
    if (control->pressed & PLAT_BUTTON_JUMP)
        return true;
    if (control->held & PLAT_BUTTON_JUMP)
        return control->feel->auto_jump;
    return false;
}

static void jump_from_ground(plat_control *control, plat_body *body, const plat_map *map)
{
    if (PLAT_FULL_CONTROL) {
        plat_control_jump(control, body, 0);
        if (PLAT_WITH_SHAPES && control->feel->slope_jump && control->feel->jump_speed)
            plat_slope_tilt_jump(body, map);
        return;
    }
    /* With every assist at 0, a jump comes down to this. */
    const plat_feel *feel = control->feel;
    plat_speed vy = (plat_speed)PLAT_FEETWARD(body, -feel->jump_speed);
    if (!vy)
        return;
    body->vy = vy;
    control->rise_left = feel->rise_frames;
    control->events |= PLAT_EVENT_JUMPED;
}

/* Jump with only down held does not jump, unless the feel says so. With a diagonal it jumps if
 * there is nothing to drop through, because a thumb easily rolls onto one. */
static void jump_or_drop(plat_control *control, plat_body *body, const plat_map *map)
{
    uint8_t directions = control->held & (PLAT_HORIZONTAL | PLAT_VERTICAL);
    if (PLAT_WITH_ASSISTS && control->buffered_down)
        directions |= PLAT_FEET(body);
    if (PLAT_WITH_TRAITS && (directions & PLAT_FEET(body)) && plat_body_drop(body, map))
        control->events |= PLAT_EVENT_DROPPED;
    else if (directions != PLAT_FEET(body) || (PLAT_WITH_ASSISTS && control->feel->down_jumps))
        jump_from_ground(control, body, map);
}

/* Offers the press to the moves, the ground and the air, in that order. Returns whether one took
 * it.
 */
static bool answer_jump(plat_control *control, plat_body *body, const plat_map *map)
{
    bool grounded = body->contacts & PLAT_CONTACT_GROUND;
    /* Holding the button repeats only jumps from the ground. */
    if (!grounded && !(control->pressed & PLAT_BUTTON_JUMP) && !control->buffer_left)
        return false;
    if ((PLAT_MOVE_FLAGS(control) & PLAT_MOVE_HELPLESS) || plat_moves_jump(control, body, map))
        return true;
    if (!grounded)
        return plat_control_jump_in_air(control, body);
    jump_or_drop(control, body, map);
    return true;
}

static void jump_or_buffer(plat_control *control, plat_body *body, const plat_map *map)
{
    bool pressed = control->pressed & PLAT_BUTTON_JUMP;
    if (pressed)
        control->buffered_down = control->held & PLAT_FEET(body);
    if (answer_jump(control, body, map))
        control->buffer_left = 0;
    else if (pressed)
        control->buffer_left = control->feel->buffer_frames;
    else if (control->buffer_left)
        control->buffer_left--;
    if (!control->buffer_left)
        control->buffered_down = false;
}

static void steer_and_jump(plat_control *control, plat_body *body, const plat_map *map)
{
    bool jumps = asks_to_jump(control);
    if (jumps && control->feel->air_takeoff) {
        jump_or_buffer(control, body, map);
        if (control->events & PLAT_EVENT_JUMPED)
            body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
        jumps = false;
    }
    if (!control->move) {
        if (PLAT_SELDOM(PLAT_FEELS_SLOPES(control->feel)))
            plat_slope_walk(control, body, map, 0);
        else
            plat_control_walk(control, body, 0);
    }
    if (jumps)
        jump_or_buffer(control, body, map);
}

static void apply_feel(const plat_feel *feel, plat_body *body)
{
    body->gravity = feel->gravity;
    body->max_fall = feel->max_fall;
    body->y_first = feel->y_first;
    if (PLAT_WITH_SHAPES && !PLAT_WITH_GUARDS &&
        (body->max_step != feel->max_step ||
         (PLAT_WITH_ASSISTS && body->max_slope != feel->max_slope)))
        plat_body_changed(body);
    body->max_step = feel->max_step;
    if (PLAT_WITH_ASSISTS) {
        body->max_nudge = feel->max_nudge;
        body->max_slope = feel->max_slope;
        body->hazard_margin = feel->hazard_margin;
    }
}

static void begin_fall(plat_control *control, plat_body *body)
{
    plat_speed vy = (plat_speed)PLAT_FEETWARD(body, control->feel->start_fall);
    control->rise_left = 0;
    if (vy)
        body->vy = vy;
}

static uint8_t pose_of(const plat_body *body)
{
    if (PLAT_IS_FLOATING(body))
        return body->vx || body->vy ? PLAT_POSE_WALK : PLAT_POSE_IDLE;
    if (PLAT_FALL_OF(body) < 0)
        return PLAT_POSE_RISE;
    if (!(body->contacts & PLAT_CONTACT_GROUND))
        return PLAT_POSE_FALL;
    if (body->vx)
        return PLAT_POSE_WALK;
    return PLAT_POSE_IDLE;
}

static bool is_supported(const plat_body *body, const plat_map *map)
{
    if (PLAT_WITH_SHAPES || PLAT_WITH_TRAITS || PLAT_WITH_WRAP || PLAT_WITH_WORLD ||
        PLAT_WITH_ASSISTS || PLAT_WITH_GUARDS)
        return plat_body_probe(body, map, PLAT_FEET(body), NULL);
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

_Static_assert((int)PLAT_EVENT_BUMPED == PLAT_UP && (int)PLAT_EVENT_LANDED == PLAT_CONTACT_GROUND,
               "a new contact is used as its own event");

/* `lacked` are the contacts that the body did not have, either when the frame began or when the
 * last one ended. Those differ if the game has moved the body in between. */
static void report_step(plat_control *control, plat_body *body, uint8_t lacked)
{
    uint8_t contacts = body->contacts, pose = pose_of(body);
    bool falls = !PLAT_IS_FLOATING(body);
    if (falls)
        control->events |=
            (uint8_t)((PLAT_HEAD_HIT(body) | (contacts & PLAT_CONTACT_GROUND)) & lacked);
    control->lacked = (uint8_t)~contacts;
    if (!PLAT_WITH_ASSISTS || !control->move || !control->pose)
        control->pose = pose;
    if ((body->hits & PLAT_VERTICAL) && pose != PLAT_POSE_RISE && falls &&
        !(PLAT_WITH_FORCES && (contacts & PLAT_CONTACT_BOUNCED)))
        begin_fall(control, body);
    if (PLAT_FULL_CONTROL) {
        control->last_vx = body->vx;
        control->last_vy = body->vy;
    }
}

/* Whether the body may be other than the controller's last step left it. */
PLAT_HOT bool may_have_changed(const plat_control *control, const plat_body *body)
{
    return body->vx != control->last_vx || body->vy != control->last_vy ||
           (body->contacts ^ control->lacked) != UINT8_MAX;
}

void plat_control_step(plat_control *control, plat_body *body, const plat_map *map,
                       plat_buttons buttons)
{
    PLAT_ASSERT(control && control->feel && body && map);
    read_buttons(buttons, control);
    if (PLAT_FULL_CONTROL && PLAT_SELDOM(may_have_changed(control, body)))
        plat_assist_notice_changes(control, body, map);
    update_ground_contact(body, map, control->lacked);
    apply_feel(control->feel, body);
    uint8_t contacts = body->contacts;

    if (PLAT_FULL_CONTROL) {
        if (PLAT_MOVES_ARE_AWAKE(control, body))
            plat_moves_steer(control, body, map);
        steer_and_jump(control, body, map);
        plat_assist_step(control, body, map, contacts);
    } else {
        steer_sideways(control, body);
        if ((contacts & PLAT_CONTACT_GROUND) && asks_to_jump(control))
            jump_or_drop(control, body, map);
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
