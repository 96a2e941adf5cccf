/* Starting a jump, and ending one when a move or a spring takes the body. */
#include "control/parts.h"

void plat_control_hand_over(plat_control *control, uint8_t number, uint8_t frames)
{
    if (number) {
        /* The body keeps its speed, but no part of it counts as momentum any more. */
        control->momentum = 0;
        control->moves_busy = true;
    }
    control->move = number;
    control->move_left = frames;
    control->coast_left = 0;
    control->rise_left = 0;
    if (control->rise == PLAT_RISE_JUMP)
        control->rise = PLAT_RISE_NONE;
}

/* The feel's take-off speed, which may grow with the body's own speed sideways. */
static plat_speed boosted_jump(const plat_control *control, const plat_body *body)
{
    const plat_feel *feel = control->feel;
    plat_speed every = feel->jump_boost_every, boost = 0;
    if (!every || !feel->jump_speed)
        return feel->jump_speed;
    plat_speed speed = plat_speed_add(body->vx, (plat_speed)-control->momentum);
    speed = (plat_speed)PLAT_ABS(speed);
    if (speed >= every) {
        speed = (plat_speed)(speed - every);
        if (speed < every)
            boost = feel->jump_boost_1;
        else
            boost = (plat_speed)(speed - every < every ? feel->jump_boost_2 : feel->jump_boost_3);
    }
    return plat_speed_add(feel->jump_speed, boost);
}

void plat_control_jump(plat_control *control, plat_body *body, plat_speed speed)
{
    const plat_feel *feel = control->feel;
    bool by_feel = !speed;
    if (by_feel)
        speed = (plat_speed)(PLAT_WITH_STYLES ? boosted_jump(control, body) : feel->jump_speed);
    if (!speed)
        return;
    plat_speed fall = PLAT_FALL_OF(body);
    /* Cutting a jump that was made on the way up from a spring would rob the body of height. */
    bool thrown = control->rise == PLAT_RISE_THROWN && fall < 0;
    uint8_t coast = control->coast_left;
    plat_control_hand_over(control, 0, 0);
    control->coast_left = coast;
    control->rise = thrown ? PLAT_RISE_THROWN : PLAT_RISE_JUMP;
    control->events |= PLAT_EVENT_JUMPED;
    if (fall >= -speed)
        body->vy = (plat_speed)PLAT_FEETWARD(body, -speed);
    body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
    if (!by_feel)
        return;
    control->rise_left = feel->rise_frames;
    if (PLAT_WITH_STYLES && feel->jump_push)
        body->vx = plat_speed_add(
            body->vx, plat_speed_toward(control->held & PLAT_HORIZONTAL, feel->jump_push));
}

void plat_control_keep_rising(plat_control *control, plat_body *body)
{
    if (control->rise_left &&
        (--control->rise_left || (PLAT_WITH_STYLES && control->feel->gravity_first)))
        body->gravity = 0;
}

bool plat_control_jump_in_air(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    if (control->coyote_left) {
        plat_control_jump(control, body, 0);
        return true;
    }
    /* Air jumps run out, so none is spent by the buffer, or where it would gain nothing. */
    if (!(control->pressed & PLAT_BUTTON_JUMP) || control->air_jumps_used >= feel->air_jumps ||
        !feel->jump_speed || PLAT_FALL_OF(body) < -feel->jump_speed)
        return false;
    plat_control_jump(control, body, 0);
    control->air_jumps_used++;
    control->events |= PLAT_EVENT_AIR_JUMPED;
    return true;
}

bool plat_control_has_footing(const plat_control *control, const plat_body *body)
{
    return (body->contacts & PLAT_CONTACT_GROUND) || control->coyote_left;
}

bool plat_control_is_jumping(const plat_control *control)
{
    return control->rise == PLAT_RISE_JUMP;
}

bool plat_control_is_coasting(const plat_control *control)
{
    return control->coast_left != 0;
}

void plat_control_launch(plat_control *control, plat_body *body, plat_speed vx, plat_speed vy,
                         uint8_t frames)
{
    PLAT_ASSERT(control && body && PLAT_WITH_ASSISTS);
    plat_control_hand_over(control, 0, 0);
    control->coast_left = frames;
    control->coyote_left = 0;
    control->momentum = 0;
    control->rise = PLAT_RISE_THROWN;
    body->vx = vx;
    body->vy = vy;
}
