/* Gaining and losing speed sideways. */
#include "control/parts.h"

plat_speed plat_speed_toward(uint8_t direction, plat_speed speed)
{
    if (!direction)
        return 0;
    return (plat_speed)(direction & PLAT_BACKWARD ? -speed : speed);
}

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

plat_speed plat_speed_within(plat_speed speed, plat_speed limit)
{
    if ((speed ^ limit) < 0)
        return 0;
    return (plat_speed)((speed < limit) == (limit < 0) ? limit : speed);
}

plat_speed plat_speed_share(plat_speed speed, int16_t share)
{
    int32_t product = (int32_t)speed * share;
    return (plat_speed)(PLAT_ROUNDING_UP(product) >> 8);
}

/* A gait is the rates that suit what is underfoot. */
enum { GAIT_GROUND, GAIT_AIR, GAIT_ICE };

PLAT_HOT uint8_t gait_of(const plat_feel *feel, const plat_body *body)
{
    if (!(body->contacts & PLAT_CONTACT_GROUND))
        return GAIT_AIR;
    if (PLAT_WITH_ASSISTS && PLAT_WITH_TRAITS && (body->traits & PLAT_TRAIT_ICE) && feel->ice_accel)
        return GAIT_ICE;
    return GAIT_GROUND;
}

PLAT_HOT plat_speed gait_top(const plat_control *control, uint8_t gait)
{
    const plat_feel *feel = control->feel;
    if (PLAT_WITH_STYLES && gait == GAIT_AIR && feel->air_speed &&
        !((control->held & PLAT_BUTTON_RUN) && feel->run_speed))
        return feel->air_speed;
    return plat_feel_top_speed(control->held, feel);
}

PLAT_HOT plat_speed gait_accel(const plat_control *control, uint8_t gait)
{
    const plat_feel *feel = control->feel;
    if (gait == GAIT_AIR)
        return feel->air_accel;
    if (gait == GAIT_ICE)
        return feel->ice_accel;
    if (PLAT_WITH_STYLES && (control->held & PLAT_BUTTON_RUN) && feel->run_accel)
        return feel->run_accel;
    return feel->ground_accel;
}

/* Lets friction bring `speed` toward `target`. */
PLAT_HOT plat_speed rubbed(const plat_feel *feel, uint8_t gait, plat_speed speed, plat_speed target)
{
    plat_speed friction = feel->ice_accel;
    if (gait == GAIT_AIR) {
        if (PLAT_WITH_STYLES && feel->no_air_friction)
            return speed;
        friction = feel->air_friction;
    } else if (gait == GAIT_GROUND) {
        if (PLAT_WITH_STYLES && feel->no_ground_friction)
            return speed;
        friction = feel->ground_friction;
    }
    return plat_speed_approach(speed, target, friction);
}

/* A speed in the units of the feel's rates, plus `parts` of those. */
static plat_speed in_parts(const plat_feel *feel, plat_speed speed, plat_speed parts)
{
    int32_t sum = (int32_t)speed * PLAT_MAX(feel->rate_divisor, 1) + parts;
    return (plat_speed)PLAT_MAX(-PLAT_SPEED_MAX, PLAT_MIN(sum, PLAT_SPEED_MAX));
}

/* From here on, a speed is measured in the held direction. */

PLAT_HOT plat_speed braked(const plat_control *control, uint8_t gait, plat_speed speed,
                           plat_speed top)
{
    const plat_feel *feel = control->feel;
    plat_speed turn = (plat_speed)(gait == GAIT_AIR ? feel->air_turn : feel->ground_turn);
    if (!PLAT_WITH_STYLES || !turn || gait == GAIT_ICE)
        return plat_speed_approach(rubbed(feel, gait, speed, 0), top, gait_accel(control, gait));
    speed = plat_speed_approach(speed, top, turn);
    if (speed >= 0 && gait == GAIT_GROUND && feel->turn_speed)
        return in_parts(feel, feel->turn_speed, 0);
    return speed;
}

PLAT_HOT plat_speed slowed_to_top(const plat_feel *feel, uint8_t gait, plat_speed speed,
                                  plat_speed top)
{
    if (PLAT_WITH_STYLES && feel->keep_overspeed)
        return speed;
    plat_speed loss = (plat_speed)(gait == GAIT_AIR ? feel->air_overspeed : feel->ground_overspeed);
    if (PLAT_WITH_STYLES && loss && gait != GAIT_ICE)
        return plat_speed_approach(speed, top, loss);
    return rubbed(feel, gait, speed, top);
}

/* A feel with `drag` has no friction: its speed is capped, and then always loses the drag. */
static plat_speed dragged(const plat_control *control, uint8_t gait, plat_speed speed,
                          plat_speed top, bool pushing)
{
    if (pushing && speed < top)
        speed = plat_speed_approach(speed, top, gait_accel(control, gait));
    speed = plat_speed_within(speed, (plat_speed)(speed < 0 ? -top : top));
    return plat_speed_approach(speed, 0, control->feel->drag);
}

/* With `constant_friction`, any speed under the top gains in full, and friction then always acts.
 */
static plat_speed gained_and_rubbed(const plat_control *control, uint8_t gait, plat_speed speed,
                                    plat_speed top)
{
    plat_speed accel = gait_accel(control, gait);
    if (speed < top)
        speed = (plat_speed)(accel ? plat_speed_add(speed, accel) : top);
    return rubbed(control->feel, gait, speed, 0);
}

/* Whether a body that stands still has yet to wait out the feel's `start_frames`. */
static bool hesitates(plat_control *control, uint8_t gait, plat_speed speed)
{
    uint8_t frames = control->feel->start_frames;
    if (!(control->held & PLAT_HORIZONTAL)) {
        control->pushed_frames = 0;
        return false;
    }
    if (speed || gait == GAIT_AIR || control->pushed_frames >= frames) {
        control->pushed_frames = frames;
        return false;
    }
    control->pushed_frames++;
    return true;
}

/* Friction takes off whatever speed the buttons do not ask for, and acceleration adds what they do.
 */
PLAT_HOT plat_speed paced(const plat_control *control, uint8_t gait, plat_speed speed,
                          plat_speed top)
{
    if (speed == top)
        return speed;
    if (!top)
        return rubbed(control->feel, gait, speed, 0);
    if (speed < 0)
        return braked(control, gait, speed, top);
    if (speed > top)
        return slowed_to_top(control->feel, gait, speed, top);
    return plat_speed_approach(speed, top, gait_accel(control, gait));
}

static plat_speed steered(plat_control *control, uint8_t gait, plat_speed speed, plat_speed top)
{
    const plat_feel *feel = control->feel;
    bool pushing = (control->held & PLAT_HORIZONTAL) != 0;
    if (PLAT_WITH_STYLES && feel->start_frames && hesitates(control, gait, speed))
        return 0;
    if (PLAT_WITH_STYLES && gait == GAIT_AIR && feel->no_air_control)
        pushing = false;
    if (feel->drag && gait != GAIT_ICE)
        return dragged(control, gait, speed, top, pushing);
    if (PLAT_WITH_STYLES && feel->constant_friction && pushing && top && gait != GAIT_ICE)
        return gained_and_rubbed(control, gait, speed, top);
    return paced(control, gait, speed, (plat_speed)(pushing ? top : 0));
}

/* Steers in units that are as fine as the feel's rates, and keeps what is left over. */
static plat_speed steered_finely(plat_control *control, uint8_t gait, plat_speed speed,
                                 plat_speed top)
{
    const plat_feel *feel = control->feel;
    int sign = control->held & PLAT_LEFT ? -1 : 1;
    speed = in_parts(feel, speed, (plat_speed)(control->vx_part * sign));
    speed = steered(control, gait, speed, in_parts(feel, top, 0));
    control->vx_part = (plat_speed)(speed % feel->rate_divisor * sign);
    return (plat_speed)(speed / feel->rate_divisor);
}

static plat_speed after_rise_drag(const plat_feel *feel, const plat_body *body, plat_speed speed)
{
    plat_speed fall = PLAT_FALL_OF(body);
    if (fall >= 0 || fall <= -feel->rise_drag_speed)
        return speed;
    return (plat_speed)(speed - plat_speed_share(speed, (int16_t)PLAT_MIN(feel->rise_drag, 256)));
}

static PLAT_NOINLINE void walk_in_full(plat_control *control, plat_body *body, plat_speed top)
{
    const plat_feel *feel = control->feel;
    uint8_t direction = control->held & PLAT_HORIZONTAL;
    if (PLAT_FULL_CONTROL && control->coast_left)
        return;
    if (direction)
        control->facing = direction;

    /* Momentum is the part of `vx` that a moving floor gave. Friction leaves it alone. */
    plat_speed momentum = (plat_speed)(PLAT_WITH_ASSISTS ? control->momentum : 0);
    plat_speed speed = body->vx;
    if (momentum)
        speed = plat_speed_add(speed, (plat_speed)-momentum);
    if (direction == PLAT_LEFT)
        speed = (plat_speed)-speed;
    uint8_t gait = gait_of(feel, body);
    if (!top)
        top = gait_top(control, gait);
    if (PLAT_WITH_STYLES && feel->rate_divisor && gait != GAIT_ICE)
        speed = steered_finely(control, gait, speed, top);
    else
        speed = steered(control, gait, speed, top);
    if (PLAT_WITH_STYLES && feel->rise_drag)
        speed = after_rise_drag(feel, body, speed);
    if (direction == PLAT_LEFT)
        speed = (plat_speed)-speed;
    if (momentum)
        speed = plat_speed_add(speed, momentum);
    body->vx = speed;
}

/* Whether anything but the held direction, the top speed and friction could change `vx`. */
PLAT_HOT bool has_more_to_its_walk(const plat_control *control)
{
    const plat_feel *feel = control->feel;
    return feel->drag || (PLAT_FULL_CONTROL && control->coast_left) ||
           (PLAT_WITH_ASSISTS && control->momentum) ||
           (PLAT_WITH_STYLES && ((feel->air_speed | feel->rise_drag) ||
                                 (feel->start_frames | feel->no_air_control |
                                  feel->constant_friction | feel->rate_divisor)));
}

void plat_control_walk(plat_control *control, plat_body *body, plat_speed top)
{
    if (PLAT_SELDOM(has_more_to_its_walk(control))) {
        walk_in_full(control, body, top);
        return;
    }
    const plat_feel *feel = control->feel;
    uint8_t held = control->held;
    if (!(held & PLAT_HORIZONTAL)) {
        if (body->vx)
            body->vx = rubbed(feel, gait_of(feel, body), body->vx, 0);
        return;
    }
    if (!top)
        top = plat_feel_top_speed(held, feel);
    control->facing = held & PLAT_HORIZONTAL;
    plat_speed speed = (plat_speed)(held & PLAT_LEFT ? -body->vx : body->vx);
    if (speed == top)
        return;
    speed = paced(control, gait_of(feel, body), speed, top);
    body->vx = (plat_speed)(held & PLAT_LEFT ? -speed : speed);
}
