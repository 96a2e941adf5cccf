/* The moves that all others are built on: gaining and losing speed sideways, the jump, and changing
 * mode. */
#include "control/moves.h"

plat_speed plat_speed_approach(plat_speed speed, plat_speed target, plat_speed rate)
{
    /* The gap between two speeds needs all 16 bits. A rate of 0 wraps round to a reach that covers
     * any gap. */
    uint16_t gap = (uint16_t)((uint16_t)target - (uint16_t)speed);
    uint16_t reach = (uint16_t)(rate - 1);
    if (speed > target) {
        gap = (uint16_t)-gap;
        rate = (plat_speed)-rate;
    }
    return (plat_speed)(gap > reach ? speed + rate : target);
}

/* The speed nearest `speed` that lies between 0 and `limit`. */
static plat_speed part_within(plat_speed speed, plat_speed limit)
{
    if ((speed ^ limit) < 0)
        return 0;
    return (plat_speed)((speed < limit) == (limit < 0) ? limit : speed);
}

/* Friction takes off whatever speed the buttons do not ask for, and acceleration adds what they do.
 * A feel with `drag` has no friction: its speed is capped, and then always loses the drag. */
static plat_speed accelerated(const plat_control *control, const plat_body *body, plat_speed vx,
                              plat_speed top)
{
    const plat_feel *feel = control->feel;
    plat_speed drag = feel->drag;
    plat_speed accel = feel->air_accel, friction = feel->air_friction;
    if (body->contacts & PLAT_CONTACT_GROUND) {
        accel = feel->ground_accel;
        friction = feel->ground_friction;
        if (PLAT_TERRAIN_MOVES && (body->traits & PLAT_TRAIT_ICE) && feel->ice_accel) {
            accel = friction = feel->ice_accel;
            drag = 0;
        }
    }

    plat_speed target = plat_speed_toward(control->held & PLAT_BUTTONS_HORIZONTAL, top);
    plat_speed wanted = part_within(vx, target);
    if (!drag)
        vx = plat_speed_approach(vx, wanted, friction);
    if (wanted != target)
        vx = plat_speed_approach(vx, target, accel);
    if (drag)
        vx = plat_speed_approach(part_within(vx, (plat_speed)(vx < 0 ? -top : top)), 0, drag);
    return vx;
}

void plat_control_accelerate(const plat_control *control, plat_body *body, plat_speed top)
{
    /* Momentum is the part of `vx` that a moving floor gave. Friction leaves it alone. */
    plat_speed momentum = (plat_speed)(PLAT_WITH_ASSISTS ? control->momentum : 0);
    plat_speed vx = body->vx;
    if (momentum)
        vx = plat_speed_add(vx, (plat_speed)-momentum);
    vx = accelerated(control, body, vx, top);
    if (momentum)
        vx = plat_speed_add(vx, momentum);
    body->vx = vx;
}

void plat_control_enter(plat_control *control, uint8_t mode, uint8_t frames)
{
    if (control->mode == PLAT_MODE_DASH)
        control->dash_wait_left = control->feel->dash_wait_frames;
    /* The body keeps its speed, but no part of it counts as momentum any more. */
    if (mode != PLAT_MODE_FREE)
        control->momentum = 0;
    control->mode = mode;
    control->mode_left = frames;
    control->rise_left = 0;
    control->jumping = false;
}

void plat_control_jump(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    plat_speed vy = (plat_speed)-feel->jump_speed;
    if (!vy)
        return;
    if (PLAT_WITH_ASSISTS) {
        plat_control_enter(control, PLAT_MODE_FREE, 0);
        control->jumping = true;
    }
    body->vy = vy;
    control->rise_left = feel->rise_frames;
    control->events |= PLAT_EVENT_JUMPED;
}
