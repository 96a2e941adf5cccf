/* Presets that move as well-known games do. On level ground each has its game's own numbers.
 * Ladders, ice, water and knock-back only suit them. */
#include "control/parts.h"

/* Scales a feel that is made for tiles of `own_size`, after giving it what every game needs. */
static plat_status set_classic(plat_feel *feel, const plat_feel *classic, int16_t own_size,
                               int16_t tile_size)
{
    if (!feel)
        return PLAT_ERR_MISSING;
    plat_feel made;
    made = *classic;
    plat_feel_add_terrain(&made, own_size);
    if (made.overhead)
        made.climb_speed = made.swim_speed = made.knock_lift = 0;
    plat_status status = plat_feel_scale_size(&made, own_size, tile_size);
    if (status != PLAT_OK)
        return status;
    if (!PLAT_WITH_SHAPES)
        made.max_step = 0;
    *feel = made;
    return plat_feel_check(feel);
}

plat_status plat_feel_plumber(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel plumber = {
        .walk_speed = PLAT_SPEED(1.5),
        .run_speed = PLAT_SPEED(2.5),
        .ground_accel = 14,
        .ground_turn = 32,
        .ground_friction = 10,
        .air_accel = 14,
        .air_turn = 32,
        .no_air_friction = true,
        .jump_speed = PLAT_SPEED(3.5),
        .jump_boost_every = PLAT_SPEED(1),
        .jump_boost_1 = PLAT_SPEED(0.125),
        .jump_boost_2 = PLAT_SPEED(0.25),
        .jump_boost_3 = PLAT_SPEED(0.5),
        .gravity_first = true,
        .gravity = PLAT_SPEED(5.0 / 16),
        .hold_gravity = PLAT_SPEED(1.0 / 16),
        .hold_above = PLAT_SPEED(2),
        .max_fall = PLAT_SPEED(4),
        .max_step = 2,
        .max_slope = 63,
        .max_nudge = 4,
        .down_jumps = true,
    };
    return set_classic(feel, &plumber, 16, tile_size);
}

plat_status plat_feel_climber(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel climber = {
        .walk_speed = PLAT_SPEED(1.5),
        .ground_accel = PLAT_SPEED(1 / 3.6),
        .ground_turn = PLAT_SPEED(1 / 3.6),
        .ground_friction = PLAT_SPEED(1 / 3.6),
        .ground_overspeed = PLAT_SPEED(1.0 / 9),
        .air_accel = PLAT_SPEED(0.65 / 3.6),
        .air_turn = PLAT_SPEED(0.65 / 3.6),
        .air_friction = PLAT_SPEED(0.65 / 3.6),
        .air_overspeed = PLAT_SPEED(0.65 / 9),
        .jump_speed = PLAT_SPEED(1.75),
        .jump_push = PLAT_SPEED(2.0 / 3),
        .rise_frames = 12,
        .jump_cut = PLAT_SPEED(1.75), /* Letting go only ends the steady rise. */
        .gravity_first = true,
        .gravity = PLAT_SPEED(0.25),
        .apex_gravity = PLAT_SPEED(0.125),
        .apex_speed = PLAT_SPEED(2.0 / 3),
        .max_fall = PLAT_SPEED(8.0 / 3),
        .fast_fall = PLAT_SPEED(4),
        .coyote_frames = 6,
        .max_step = 1,
        .max_slope = 45,
        .max_nudge = 4,
        .hazard_margin = 2,
        .keep_momentum = true,
        .down_jumps = true,
        .wall_slide = PLAT_SPEED(2.0 / 3),
        .wall_jump_speed = PLAT_SPEED(3.5), /* About as high as a held jump from the ground. */
        .wall_jump_push = PLAT_SPEED(13.0 / 6),
        .wall_jump_frames = 10,
        .wall_reach = 3,
        .wall_climb_speed = PLAT_SPEED(0.75),
        .wall_descend_speed = PLAT_SPEED(4.0 / 3),
        .climb_cost = 176,
        .cling_cost = 39,
        .climb_jump_cost = 25 * 256,
        .aimed_dash_speed = PLAT_SPEED(3.96875), /* 4 would not scale to the largest tiles. */
        .dash_end_speed = PLAT_SPEED(8.0 / 3),
        .dash_frames = 9,
        .dash_wait_frames = 3,
        .dash_charges = 1,
    };
    return set_classic(feel, &climber, 8, tile_size);
}

plat_status plat_feel_blaster(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel blaster = {
        .walk_speed = PLAT_SPEED(1.375),
        .start_frames = 7,
        .air_speed = PLAT_SPEED(1.3125),
        .air_takeoff = true,
        .jump_speed = PLAT_SPEED(4) + 223,
        .jump_cut = PLAT_SPEED(1),
        .jump_cut_above = PLAT_SPEED(2) + 31,
        .gravity = PLAT_SPEED(0.25),
        .max_fall = PLAT_SPEED(12),
        .max_step = 2,
        .max_slope = 63,
        .down_jumps = true,
    };
    return set_classic(feel, &blaster, 16, tile_size);
}

plat_status plat_feel_explorer(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel explorer = {
        .walk_speed = 406,
        .rate_divisor = 2,
        .ground_accel = 85,
        .ground_friction = 51,
        .constant_friction = true,
        .air_accel = 32,
        .no_air_friction = true,
        .jump_speed = PLAT_SPEED(2.5),
        .gravity_first = true,
        .gravity = 40,
        .hold_gravity = 16,
        .max_fall = PLAT_SPEED(3),
        .max_step = 2,
        .max_slope = 63,
        .down_jumps = true,
    };
    return set_classic(feel, &explorer, 16, tile_size);
}

plat_status plat_feel_speedster(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel speedster = {
        .walk_speed = PLAT_SPEED(6),
        .keep_overspeed = true,
        .ground_accel = 12,
        .ground_friction = 12,
        .ground_turn = PLAT_SPEED(0.5),
        .turn_speed = PLAT_SPEED(0.5),
        .air_accel = 24,
        .air_turn = 24,
        .no_air_friction = true,
        .air_takeoff = true,
        .rise_drag = 256 / 32,
        .rise_drag_speed = PLAT_SPEED(4),
        .jump_speed = PLAT_SPEED(6.5),
        .jump_cut = PLAT_SPEED(4),
        .gravity = 56,
        .max_fall = PLAT_SPEED(16),
        .max_step = 4,
        .slope_accel = PLAT_SPEED(0.125),
        .ramp_speed = PLAT_SPEED(2.5),
        .slope_jump = true,
        .down_jumps = true,
    };
    return set_classic(feel, &speedster, 16, tile_size);
}

plat_status plat_feel_flipper(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel flipper = {
        .walk_speed = PLAT_SPEED(1.75),
        .ground_accel = PLAT_SPEED(0.375),
        .ground_friction = PLAT_SPEED(0.25),
        .air_accel = PLAT_SPEED(0.375),
        .air_friction = PLAT_SPEED(0.25),
        .jump_speed = PLAT_SPEED(1.5),
        .jump_flips = true,
        .gravity = PLAT_SPEED(0.5),
        .max_fall = PLAT_SPEED(3.5),
        .coyote_frames = 4,
        .buffer_frames = 4,
        .max_step = 1,
        .max_slope = 45,
        .down_jumps = true,
    };
    return set_classic(feel, &flipper, 8, tile_size);
}

plat_status plat_feel_overhead(plat_feel *feel, int16_t tile_size)
{
    static const plat_feel overhead = {
        .walk_speed = PLAT_SPEED(1.5),
        .max_nudge = 6,
        .overhead = true,
    };
    return set_classic(feel, &overhead, 16, tile_size);
}
