/* What a press of jump does: who is offered it, and how long it waits in the buffer. */
#include "control/parts.h"

/* With every assist at 0, a jump comes down to this. */
static void jump_simply(plat_control *control, plat_body *body)
{
    plat_speed speed = control->feel->jump_speed;
    if (!speed)
        return;
    body->vy = (plat_speed)-speed;
    control->events = PLAT_EVENT_JUMPED;
    uint8_t frames = control->feel->rise_frames;
    control->rise_left = frames;
}

/* Jump with only down held does not jump, unless the feel says so. With a diagonal it jumps if
 * there is nothing to drop through, because a thumb easily rolls onto one. */
void plat_control_jump_or_drop(plat_control *control, plat_body *body, const plat_map *map)
{
    uint8_t directions = control->held & (PLAT_HORIZONTAL | PLAT_VERTICAL);
    if (PLAT_WITH_ASSISTS && control->buffered_down)
        directions |= PLAT_FEET(body);
    if (PLAT_WITH_TRAITS && (directions & PLAT_FEET(body)) && plat_body_drop(body, map)) {
        control->events |= PLAT_EVENT_DROPPED;
        return;
    }
    if (directions == PLAT_FEET(body) && !(PLAT_WITH_ASSISTS && control->feel->down_jumps))
        return;
    if (!PLAT_FULL_CONTROL) {
        jump_simply(control, body);
        return;
    }
    plat_control_jump(control, body, 0);
    if (PLAT_WITH_STYLES && PLAT_WITH_SHAPES && control->feel->slope_jump &&
        (control->events & PLAT_EVENT_JUMPED))
        plat_slope_tilt_jump(body, map);
}

/* Offers the press to the moves, the ground and the air, in that order. Returns whether one
 * took it. */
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
    plat_control_jump_or_drop(control, body, map);
    return true;
}

void plat_control_jump_or_buffer(plat_control *control, plat_body *body, const plat_map *map)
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
