/* A feel's fields by name, for level files, tuning menus and scaling. */
#include <platcore/feel.h>

#define FEEL_ROW(name, kind, max, unit) #name, kind, offsetof(plat_feel, name), max, unit
#define FEEL_FIXED(name, unit) FEEL_ROW(name, PLAT_FIELD_FIXED, PLAT_SPEED_MAX, PLAT_UNIT_##unit)
#define FEEL_COUNT(name, unit) FEEL_ROW(name, PLAT_FIELD_COUNT, UINT8_MAX, PLAT_UNIT_##unit)
#define FEEL_FLAG(name) FEEL_ROW(name, PLAT_FIELD_FLAG, 1, PLAT_UNIT_NONE)

const plat_feel_field plat_feel_fields[PLAT_FEEL_FIELD_COUNT] = {
    {FEEL_FIXED(walk_speed, SPEED)},
    {FEEL_FIXED(run_speed, SPEED)},
    {FEEL_FIXED(ground_accel, ACCEL)},
    {FEEL_FIXED(ground_friction, ACCEL)},
    {FEEL_FIXED(air_accel, ACCEL)},
    {FEEL_FIXED(air_friction, ACCEL)},
    {FEEL_FIXED(drag, ACCEL)},
    {FEEL_FIXED(gravity, ACCEL)},
    {FEEL_FIXED(max_fall, SPEED)},
    {FEEL_FIXED(start_fall, SPEED)},
    {FEEL_FIXED(jump_speed, SPEED)},
    {FEEL_COUNT(rise_frames, FRAMES)},
    {FEEL_FLAG(auto_jump)},
    {FEEL_FLAG(y_first)},
    {FEEL_COUNT(max_step, PIXELS)},
    {FEEL_COUNT(max_nudge, PIXELS)},
    {FEEL_COUNT(coyote_frames, FRAMES)},
    {FEEL_COUNT(buffer_frames, FRAMES)},
    {FEEL_COUNT(air_jumps, NONE)},
    {FEEL_FLAG(keep_rise)},
    {FEEL_COUNT(wall_jump_frames, FRAMES)},
    {FEEL_COUNT(dash_frames, FRAMES)},
    {FEEL_COUNT(dash_wait_frames, FRAMES)},
    {FEEL_COUNT(knock_frames, FRAMES)},
    {FEEL_FLAG(keep_momentum)},
    {FEEL_FIXED(jump_cut, SPEED)},
    {FEEL_FIXED(fall_boost, NONE)},
    {FEEL_FIXED(wall_slide, SPEED)},
    {FEEL_FIXED(wall_jump_speed, SPEED)},
    {FEEL_FIXED(wall_jump_push, SPEED)},
    {FEEL_FIXED(dash_speed, SPEED)},
    {FEEL_FIXED(knock_speed, SPEED)},
    {FEEL_FIXED(knock_lift, SPEED)},
    {FEEL_FIXED(climb_speed, SPEED)},
    {FEEL_FIXED(ice_accel, ACCEL)},
    {FEEL_FIXED(swim_speed, SPEED)},
    {FEEL_FIXED(swim_accel, ACCEL)},
    {FEEL_FIXED(sink_speed, SPEED)},
    {FEEL_FIXED(stroke_speed, SPEED)},
    {FEEL_FIXED(run_accel, ACCEL)},
    {FEEL_FIXED(air_speed, SPEED)},
    {FEEL_FIXED(ground_turn, ACCEL)},
    {FEEL_FIXED(air_turn, ACCEL)},
    {FEEL_FIXED(turn_speed, SPEED)},
    {FEEL_FIXED(ground_overspeed, ACCEL)},
    {FEEL_FIXED(air_overspeed, ACCEL)},
    {FEEL_FIXED(rise_drag, SHARE_A_FRAME)},
    {FEEL_FIXED(rise_drag_speed, SPEED)},
    {FEEL_FIXED(jump_push, SPEED)},
    {FEEL_FIXED(jump_boost_every, SPEED)},
    {FEEL_FIXED(jump_boost_1, SPEED)},
    {FEEL_FIXED(jump_boost_2, SPEED)},
    {FEEL_FIXED(jump_boost_3, SPEED)},
    {FEEL_FIXED(jump_cut_above, SPEED)},
    {FEEL_FIXED(hold_gravity, ACCEL)},
    {FEEL_FIXED(hold_above, SPEED)},
    {FEEL_FIXED(apex_gravity, ACCEL)},
    {FEEL_FIXED(apex_speed, SPEED)},
    {FEEL_FIXED(fast_fall, SPEED)},
    {FEEL_FIXED(slope_speed, SPEED)},
    {FEEL_FIXED(slope_accel, ACCEL)},
    {FEEL_FIXED(slip_speed, SPEED)},
    {FEEL_FIXED(ramp_speed, SPEED)},
    {FEEL_FIXED(crouch_height, NONE)},
    {FEEL_FIXED(crawl_speed, SPEED)},
    {FEEL_FIXED(slide_speed, SPEED)},
    {FEEL_FIXED(wall_climb_speed, SPEED)},
    {FEEL_FIXED(wall_descend_speed, SPEED)},
    {FEEL_FIXED(climb_cost, SHARE_A_FRAME)},
    {FEEL_FIXED(cling_cost, SHARE_A_FRAME)},
    {FEEL_FIXED(climb_jump_cost, NONE)},
    {FEEL_FIXED(aimed_dash_speed, SPEED)},
    {FEEL_FIXED(dash_end_speed, SPEED)},
    {FEEL_FIXED(glide_fall, SPEED)},
    {FEEL_FIXED(glide_speed, SPEED)},
    {FEEL_FIXED(pound_speed, SPEED)},
    {FEEL_FIXED(pound_jump_speed, SPEED)},
    {FEEL_COUNT(start_frames, FRAMES)},
    {FEEL_FLAG(no_ground_friction)},
    {FEEL_FLAG(no_air_friction)},
    {FEEL_FLAG(no_air_control)},
    {FEEL_FLAG(keep_overspeed)},
    {FEEL_FLAG(air_takeoff)},
    {FEEL_FLAG(gravity_first)},
    {FEEL_FLAG(constant_friction)},
    {FEEL_COUNT(rate_divisor, NONE)},
    {FEEL_FLAG(slope_jump)},
    {FEEL_FLAG(down_jumps)},
    {FEEL_COUNT(wall_reach, PIXELS)},
    {FEEL_COUNT(max_slope, NONE)},
    {FEEL_COUNT(hazard_margin, PIXELS)},
    {FEEL_COUNT(spring_frames, FRAMES)},
    {FEEL_FLAG(jump_flips)},
    {FEEL_FLAG(overhead)},
    {FEEL_COUNT(slide_frames, FRAMES)},
    {FEEL_COUNT(ledge_reach, PIXELS)},
    {FEEL_COUNT(pull_up_frames, FRAMES)},
    {FEEL_COUNT(dash_charges, NONE)},
    {FEEL_COUNT(pound_pause_frames, FRAMES)},
    {FEEL_COUNT(pound_rest_frames, FRAMES)},
};

int16_t plat_feel_get(const plat_feel *feel, const plat_feel_field *field)
{
    PLAT_ASSERT(feel && field);
    const uint8_t *at = (const uint8_t *)feel + field->offset;
    return (int16_t)(field->kind == PLAT_FIELD_FIXED ? *(const int16_t *)at : *at);
}

plat_status plat_feel_set(plat_feel *feel, const plat_feel_field *field, int32_t value)
{
    if (!feel || !field)
        return PLAT_ERR_MISSING;
    if (value < 0 || value > field->max)
        return PLAT_ERR_RANGE;
    uint8_t *at = (uint8_t *)feel + field->offset;
    if (field->kind == PLAT_FIELD_FIXED)
        *(int16_t *)at = (int16_t)value;
    else
        *at = (uint8_t)value;
    return PLAT_OK;
}
