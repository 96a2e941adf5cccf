/* The ready-made feels. `modern` and `plain` leave out step-up in a build that has no slopes. */
#include "control/parts.h"

enum { MODERN_RISE_FRAMES = 22 };

/* A speed that suits 8 pixel tiles, for tiles of another size. It never rounds down to "off". */
static plat_speed scaled_to_tile(plat_speed speed, int16_t tile_size)
{
    return (plat_speed)(((int32_t)speed * tile_size + 7) >> 3);
}

void plat_feel_add_terrain(plat_feel *feel, int16_t tile_size)
{
    feel->knock_frames = 16;
    feel->spring_frames = PLAT_SPRING_FRAMES;
    feel->knock_speed = scaled_to_tile(PLAT_SPEED(1.25), tile_size);
    feel->knock_lift = scaled_to_tile(PLAT_SPEED(1.5), tile_size);
    feel->climb_speed = scaled_to_tile(PLAT_SPEED(0.875), tile_size);
    feel->ice_accel = scaled_to_tile(PLAT_SPEED(0.03125), tile_size);
    feel->swim_speed = scaled_to_tile(PLAT_SPEED(0.75), tile_size);
    feel->swim_accel = scaled_to_tile(PLAT_SPEED(0.125), tile_size);
    feel->sink_speed = scaled_to_tile(PLAT_SPEED(0.25), tile_size);
    feel->stroke_speed = scaled_to_tile(PLAT_SPEED(1.75), tile_size);
}

plat_status plat_feel_modern(plat_feel *feel, int16_t tile_size)
{
    /* Wall jumps and the dash are off, but ready: giving either its speed turns it on. */
    static const plat_feel unscaled = {
        .coyote_frames = 6,
        .buffer_frames = 6,
        .wall_jump_frames = 9,
        .dash_frames = 10,
        .dash_wait_frames = 12,
        .dash_charges = 1,
        .slide_frames = 26,
        .pull_up_frames = 12,
        .climb_cost = 176,
        .cling_cost = 39,
        .climb_jump_cost = 25 * 256,
        .pound_pause_frames = 12,
        .pound_rest_frames = 12,
        .keep_momentum = true,
        .fall_boost = 160,
        .down_jumps = true,
        .max_slope = 63, /* Two up for one along. */
    };
    if (!feel)
        return PLAT_ERR_MISSING;
    if (tile_size < 1 || tile_size > 256)
        return PLAT_ERR_SIZE;
    *feel = unscaled;
    feel->walk_speed = scaled_to_tile(PLAT_SPEED(1.125), tile_size);
    feel->run_speed = scaled_to_tile(PLAT_SPEED(1.75), tile_size);
    feel->ground_accel = scaled_to_tile(PLAT_SPEED(0.1875), tile_size);
    feel->ground_friction = scaled_to_tile(PLAT_SPEED(0.25), tile_size);
    feel->air_accel = scaled_to_tile(PLAT_SPEED(0.125), tile_size);
    feel->air_friction = scaled_to_tile(PLAT_SPEED(0.0625), tile_size);
    feel->max_fall = scaled_to_tile(PLAT_SPEED(3.5), tile_size);
    feel->jump_cut = scaled_to_tile(PLAT_SPEED(1), tile_size);
    feel->wall_jump_push = scaled_to_tile(PLAT_SPEED(1.5), tile_size);
    plat_feel_add_terrain(feel, tile_size);
    if (PLAT_WITH_SHAPES)
        feel->max_step = (uint8_t)((tile_size + 2) >> 2);
    feel->max_nudge = (uint8_t)((tile_size * 3) >> 3);
    feel->hazard_margin = feel->wall_reach = (uint8_t)((tile_size + 2) >> 2);
    plat_coord height = (plat_coord)((tile_size * 7 + 1) >> 1); /* Three and a half tiles. */
    plat_status status = plat_feel_set_jump(feel, height, MODERN_RISE_FRAMES);
    return status == PLAT_OK ? plat_feel_check(feel) : status;
}

void plat_feel_plain(plat_feel *feel)
{
    static const plat_feel plain = {
        .walk_speed = PLAT_SPEED(1),
        .run_speed = PLAT_SPEED(2),
        .gravity = PLAT_SPEED(0.25),
        .max_fall = PLAT_SPEED(4),
        .jump_speed = PLAT_SPEED(4),
        .max_step = PLAT_WITH_SHAPES ? 1 : 0,
    };
    *feel = plain;
    if (PLAT_WITH_ASSISTS) {
        feel->climb_speed = PLAT_SPEED(1);
        feel->ice_accel = PLAT_SPEED(0.0625);
        feel->swim_speed = PLAT_SPEED(1);
        feel->swim_accel = PLAT_SPEED(0.25);
        feel->sink_speed = PLAT_SPEED(0.5);
        feel->stroke_speed = PLAT_SPEED(2);
    }
}

void plat_feel_dsi(plat_feel *feel)
{
    static const plat_feel dsi = {
        .walk_speed = PLAT_SPEED(1),
        .run_speed = PLAT_SPEED(2),
        .ground_accel = PLAT_SPEED(52.0 / 256), /* 0.2, rounded up to twice the drag. */
        .air_accel = PLAT_SPEED(52.0 / 256),
        .drag = PLAT_SPEED(0.1),
        .gravity = PLAT_SPEED(0.1),
        .max_fall = PLAT_SPEED(2),
        .start_fall = PLAT_SPEED(2),
        .jump_speed = PLAT_SPEED(2.25),
        .y_first = true,
    };
    *feel = dsi;
}

void plat_feel_calc(plat_feel *feel)
{
    /* On a calculator this is less than half the bytes of a constant feel. */
    plat_zero(feel, sizeof *feel);
    feel->walk_speed = PLAT_SPEED(1);
    feel->gravity = PLAT_SPEED(2); /* From rising to falling in one frame. */
    feel->max_fall = PLAT_SPEED(1);
    feel->start_fall = PLAT_SPEED(1);
    feel->jump_speed = PLAT_SPEED(1);
    feel->rise_frames = 10;
    feel->auto_jump = true;
}
