/* What slopes do to a walk and a jump. A slope is given by its sine, as plat_body_slope() has it.
 */
#include "control/parts.h"

/* A sine that is estimated from pixels may be out by this much. */
enum { SINE_TOLERANCE = 24 };

/* Whether a slope is steeper than `degrees`, by Bhaskara's formula for the sine. The extra degree
 * lets 63 include a slope of two up for one along, which is 63.4. */
static bool is_steeper_than(int16_t sine, uint8_t degrees)
{
    if (!degrees || degrees >= 89)
        return false;
    int32_t product = (int32_t)(degrees + 1) * (179 - degrees);
    return PLAT_ABS(sine) * (40500 - product) > 1024 * product;
}

static int16_t cosine_of(int16_t sine)
{
    return (int16_t)plat_sqrt(UINT32_C(65536) - (uint32_t)((int32_t)sine * sine));
}

/* How fast a slope lifts a body that goes along it at `vx`, or 0 if that is downhill. */
static plat_speed lift_of_slope(int16_t sine, plat_speed vx)
{
    int32_t lift = -(int32_t)vx * sine / PLAT_MAX(cosine_of(sine), 1);
    return (plat_speed)PLAT_MAX(0, PLAT_MIN(lift, PLAT_SPEED_MAX));
}

/* The buttons cannot steer a body that slips. Gravity pulls it down the slope. */
static void slip_downhill(const plat_feel *feel, plat_body *body, int16_t sine)
{
    plat_speed pull = plat_speed_share(feel->gravity, (int16_t)PLAT_ABS(sine));
    plat_speed top = (plat_speed)(sine < 0 ? -feel->slip_speed : feel->slip_speed);
    body->vx = plat_speed_approach(body->vx, top, PLAT_MAX(pull, 1));
}

void plat_slope_walk(plat_control *control, plat_body *body, const plat_map *map, plat_speed top)
{
    const plat_feel *feel = control->feel;
    int16_t sine = 0;
    if (body->contacts & PLAT_CONTACT_GROUND)
        sine = plat_body_slope(body, map);
    if (!sine) {
        plat_control_walk(control, body, top);
        return;
    }
    if (feel->slip_speed && is_steeper_than(sine, feel->max_slope)) {
        slip_downhill(feel, body, sine);
        return;
    }
    if (!top)
        top = plat_feel_top_speed(control->held, feel);
    if (top && (control->held & PLAT_HORIZONTAL)) {
        plat_speed gain = plat_speed_share(feel->slope_speed, sine);
        top = plat_speed_add(top, (plat_speed)(control->held & PLAT_LEFT ? -gain : gain));
        top = PLAT_MAX(top, 1);
    }
    plat_control_walk(control, body, top);
    if (body->vx)
        body->vx = plat_speed_add(body->vx, plat_speed_share(feel->slope_accel, sine));
}

void plat_slope_tilt_jump(plat_body *body, const plat_map *map)
{
    int16_t sine = plat_body_slope(body, map);
    if (!sine)
        return;
    plat_speed speed = (plat_speed)-PLAT_FALL_OF(body);
    plat_speed rise =
        plat_speed_add(plat_speed_share(speed, cosine_of(sine)), lift_of_slope(sine, body->vx));
    body->vx = plat_speed_add(body->vx, plat_speed_share(speed, sine));
    body->vy = (plat_speed)PLAT_FEETWARD(body, -rise);
}

void plat_slope_launch(plat_control *control, plat_body *body, const plat_map *map, int16_t sine)
{
    plat_speed lift = lift_of_slope(sine, body->vx);
    if (!lift || PLAT_ABS(body->vx) < control->feel->ramp_speed || PLAT_FALL_OF(body) < 0)
        return;
    int flatter = plat_body_slope(body, map) - sine;
    if ((sine < 0 ? flatter : -flatter) <= SINE_TOLERANCE)
        return;
    body->vy = (plat_speed)PLAT_FEETWARD(body, -lift);
    body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
    control->rise = PLAT_RISE_THROWN;
}
