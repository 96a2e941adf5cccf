/* The controller turns one frame's buttons into a body's speed, steps the body, and reports what
 * happened. All its numbers come from a feel, so one controller serves every kind of character.
 *
 * This file is the order of a frame: read the buttons, walk, jump, step, report. The rest is in
 * layers, each of which calls only those below it:
 *
 *   assists.c        coyote time, the jump buffer, wall jumps, dashes, knocks and the like
 *   terrain_moves.c  climbing and swimming
 *   moves.c          acceleration, the jump itself, and changes of mode
 *
 * The functions here take few arguments and read each field once, which keeps a Z80's code small.
 */
#include "control/moves.h"

plat_buttons plat_input_poll(plat_input *input)
{
    PLAT_ASSERT(input && input->read);
    plat_buttons buttons = input->read(input->user);
    input->pressed = buttons & (plat_buttons)~input->held;
    input->held = buttons;
    return buttons;
}

plat_status plat_control_init(plat_control *control, plat_body *body, const plat_feel *feel)
{
    static const plat_control initial = {.facing = PLAT_RIGHT};
    if (!control || !body || !feel)
        return PLAT_ERR_MISSING;
    plat_status status = plat_feel_check(feel);
    if (status != PLAT_OK)
        return status;
    *control = initial;
    control->feel = feel;
    if (!body->vy)
        body->vy = feel->start_fall;
    return PLAT_OK;
}

/* Opposite directions cancel. */
static void read_buttons(plat_buttons buttons, plat_control *control)
{
    if (!(~buttons & PLAT_BUTTONS_HORIZONTAL))
        buttons &= (plat_buttons)~PLAT_BUTTONS_HORIZONTAL;
    if (!(~buttons & PLAT_BUTTONS_VERTICAL))
        buttons &= (plat_buttons)~PLAT_BUTTONS_VERTICAL;
    plat_buttons were_up = (plat_buttons)~control->held;
    control->held = buttons;
    control->pressed = were_up & buttons;
    control->events = 0;
}

static plat_speed top_speed(plat_buttons held, const plat_feel *feel)
{
    if ((held & PLAT_BUTTON_RUN) && feel->run_speed)
        return feel->run_speed;
    return feel->walk_speed;
}

static void steer_sideways(plat_control *control, plat_body *body)
{
    uint8_t held = control->held, direction = held & PLAT_BUTTONS_HORIZONTAL;
    plat_speed speed = 0;
    if (direction)
        control->facing = direction;
    if (PLAT_WITH_ASSISTS || PLAT_WITH_INERTIA) {
        plat_control_accelerate(control, body, top_speed(held, control->feel));
        return;
    }
    if (direction)
        speed = top_speed(held, control->feel);
    if (held & PLAT_LEFT)
        speed = (plat_speed)-speed;
    body->vx = speed;
}

static bool asks_to_jump(const plat_control *control)
{
    if (PLAT_WITH_ASSISTS && control->mode == PLAT_MODE_HURT)
        return false;
    if (PLAT_WITH_ASSISTS && control->buffer_left)
        return true;
    if (control->pressed & PLAT_BUTTON_JUMP)
        return true;
    if (control->held & PLAT_BUTTON_JUMP)
        return control->feel->auto_jump;
    return false;
}

static void jump_or_drop(plat_control *control, plat_body *body, const plat_map *map)
{
    if (PLAT_WITH_ASSISTS)
        control->buffer_left = 0;
    /* Jump with only down held never jumps. With a diagonal it jumps if there is nothing to drop
     * through, because a thumb easily rolls onto one. */
    if (PLAT_WITH_TRAITS && (control->held & PLAT_BUTTON_DOWN) && plat_body_drop(body, map))
        control->events |= PLAT_EVENT_DROPPED;
    else if ((control->held & (PLAT_BUTTONS_HORIZONTAL | PLAT_BUTTONS_VERTICAL)) !=
             PLAT_BUTTON_DOWN)
        plat_control_jump(control, body);
}

static void apply_feel(const plat_feel *feel, plat_body *body)
{
    body->gravity = feel->gravity;
    body->max_fall = feel->max_fall;
    body->y_first = feel->y_first;
    if (PLAT_WITH_SHAPES && !PLAT_WITH_GUARDS && body->max_step != feel->max_step)
        plat_body_changed(body);
    body->max_step = feel->max_step;
}

/* Turns gravity off for a feel's `rise_frames`. A step applies gravity after it has moved, so the
 * last of those frames needs it back. */
static void keep_rising(plat_control *control, plat_body *body)
{
    if (control->rise_left && --control->rise_left)
        body->gravity = 0;
}

static void begin_fall(plat_control *control, plat_body *body)
{
    plat_speed vy = control->feel->start_fall;
    control->rise_left = 0;
    if (vy)
        body->vy = vy;
}

static uint8_t pose_of(const plat_body *body)
{
    if (body->vy < 0)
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
        return plat_body_probe(body, map, PLAT_DOWN, NULL);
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
static void update_ground_contact(plat_body *body, const plat_map *map, bool started)
{
    uint8_t contacts = body->contacts;
    if (body->vy < 0)
        contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
    else if (!started && is_supported(body, map))
        contacts |= PLAT_CONTACT_GROUND;
    body->contacts = contacts;
}

_Static_assert((int)PLAT_EVENT_BUMPED == PLAT_UP && (int)PLAT_EVENT_LANDED == PLAT_CONTACT_GROUND,
               "a new contact is used as its own event");

static void report_step(plat_control *control, plat_body *body, uint8_t contacts_before)
{
    uint8_t met = (body->hits & PLAT_UP) | (body->contacts & PLAT_CONTACT_GROUND);
    control->events |= met & (uint8_t)~contacts_before;
    control->started = true;
    control->pose = pose_of(body);
    if (control->pose != PLAT_POSE_RISE && (body->hits & PLAT_BUTTONS_VERTICAL))
        begin_fall(control, body);
}

void plat_control_step(plat_control *control, plat_body *body, const plat_map *map,
                       plat_buttons buttons)
{
    PLAT_ASSERT(control && control->feel && body && map);
    read_buttons(buttons, control);
    update_ground_contact(body, map, control->started);
    uint8_t contacts = body->contacts;

    if (PLAT_WITH_ASSISTS)
        plat_assist_steer(control, body, map);
    if (!PLAT_WITH_ASSISTS || control->mode == PLAT_MODE_FREE)
        steer_sideways(control, body);
    if (asks_to_jump(control)) {
        if (body->contacts & PLAT_CONTACT_GROUND)
            jump_or_drop(control, body, map);
        else if (PLAT_WITH_ASSISTS)
            plat_assist_jump(control, body, map);
    }
    apply_feel(control->feel, body);
    keep_rising(control, body);

    if (PLAT_WITH_ASSISTS)
        plat_assist_step(control, body, map, contacts);
    else
        plat_body_step(body, map);
    report_step(control, body, contacts);
    if (PLAT_WITH_ASSISTS)
        plat_assist_pose(control, body);
}

/* A new field of plat_control belongs in each of the next three functions. */

plat_hash plat_control_hash(const plat_control *control, plat_hash hash)
{
    const plat_speed fields[] = {
        control->events,         control->pose,        control->pressed,
        control->held,           control->facing,      control->started,
        control->rise_left,      control->mode,        control->mode_left,
        control->coyote_left,    control->buffer_left, control->dash_wait_left,
        control->air_jumps_used, control->jumping,     control->dash_used,
        control->momentum,
    };
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        hash = plat_hash_int(hash, fields[i]);
    return hash;
}

void plat_control_save(const plat_control *control, plat_control_saved *saved)
{
    uint8_t *value = saved->others;
    *value++ = control->started;
    *value++ = control->rise_left;
    *value++ = control->mode;
    *value++ = control->mode_left;
    *value++ = control->coyote_left;
    *value++ = control->buffer_left;
    *value++ = control->dash_wait_left;
    *value++ = control->air_jumps_used;
    *value++ = control->jumping;
    *value = control->dash_used;
    saved->momentum = control->momentum;
}

void plat_control_load(plat_control *control, const plat_control_saved *saved)
{
    const uint8_t *value = saved->others;
    control->started = *value++;
    control->rise_left = *value++;
    control->mode = *value++;
    control->mode_left = *value++;
    control->coyote_left = *value++;
    control->buffer_left = *value++;
    control->dash_wait_left = *value++;
    control->air_jumps_used = *value++;
    control->jumping = *value++;
    control->dash_used = *value;
    control->momentum = saved->momentum;
}
