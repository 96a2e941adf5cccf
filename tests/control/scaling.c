/* A feel on tiles of another size, and at another number of steps a second. */
#include "control/meadow.h"
#include "support/check.h"

#include <math.h>

enum { HELD = 999, FLAT_OUT = PLAT_BUTTON_RIGHT | PLAT_BUTTON_RUN };

static arc jump_after(const plat_feel *feel, int run_up)
{
    meadow m;
    meadow_init(&m, feel);
    for (int frame = 0; frame < run_up; frame++)
        meadow_step(&m, FLAT_OUT);
    return meadow_jump(&m, run_up ? FLAT_OUT : 0, HELD);
}

/* Runs a block for each preset that jumps, made for 16 pixel tiles. */
#define FOR_EACH_JUMPER(name, feel)                                                \
    for (size_t n_ = 0; ((name) = plat_feel_preset_name(n_)); n_++)                \
        if (plat_feel_preset(&(feel), name, 16) == PLAT_OK && (feel).jump_speed && \
            !(feel).jump_flips)

/* A jump's time can be no nearer than a step of the slower of the two feels at each end, and the
 * rounding of gravity. */
static void expect_same_jumps(const char *name, const plat_feel *feel, const plat_feel *scaled,
                              double size, double rate)
{
    for (int run_up = 0; run_up <= 600; run_up += 600) {
        arc was = jump_after(feel, run_up), is = jump_after(scaled, (int)(run_up * rate));
        double slack = 2 / fmin(rate, 1) + was.frames * 0.04;
        cr_expect(fabs(is.height - was.height * size) <= 0.5 + 0.005 * is.height,
                  "%s %g %g: %g high, not %g", name, size, rate, is.height, was.height * size);
        cr_expect(fabs(is.frames / rate - was.frames) <= slack, "%s %g %g: %g frames, not %d", name,
                  size, rate, is.frames / rate, was.frames);
        cr_expect(fabs(is.length / size - was.length) <= was.length * slack / was.frames,
                  "%s %g %g: %g long, not %g", name, size, rate, is.length / size, was.length);
    }
}

Test(scaling, keeps_every_preset_s_jump_at_30_50_and_120_steps_a_second)
{
    static const int16_t rates[] = {30, 50, 120};
    const char *name;
    plat_feel feel;
    FOR_EACH_JUMPER(name, feel)
    for (int i = 0; i < 3; i++) {
        plat_feel scaled = feel;
        assert_int(plat_feel_scale_rate(&scaled, 60, rates[i]), PLAT_OK);
        expect_same_jumps(name, &feel, &scaled, 1, rates[i] / 60.0);
    }
}

Test(scaling, keeps_every_preset_s_jump_in_tiles)
{
    static const int16_t sizes[] = {8, 12, 35, 64};
    const char *name;
    plat_feel feel;
    FOR_EACH_JUMPER(name, feel)
    for (int i = 0; i < 4; i++) {
        plat_feel scaled = feel;
        assert_int(plat_feel_scale_size(&scaled, 16, sizes[i]), PLAT_OK);
        expect_same_jumps(name, &feel, &scaled, sizes[i] / 16.0, 1);
    }
}

Test(scaling, every_preset_fits_tiles_of_every_size)
{
    plat_feel feel;
    for (size_t i = 0; plat_feel_preset_name(i); i++)
        for (int16_t tile = 1; tile <= 256; tile++)
            cr_assert_eq(plat_feel_preset(&feel, plat_feel_preset_name(i), tile), PLAT_OK, "%s %d",
                         plat_feel_preset_name(i), tile);
}

Test(scaling, goes_by_each_field_s_unit_and_turns_none_off)
{
    plat_feel feel = {.walk_speed = 300,
                      .air_accel = 40,
                      .air_friction = 1,
                      .coyote_frames = 6,
                      .max_nudge = 3,
                      .air_jumps = 2,
                      .fall_boost = 100,
                      .rise_drag = 8};
    assert_int(plat_feel_scale_rate(&feel, 60, 120), PLAT_OK);
    cr_assert(feel.walk_speed == 150 && feel.air_accel == 10 && feel.air_friction == 1);
    cr_assert(feel.coyote_frames == 12 && feel.max_nudge == 3 && feel.rise_drag == 4);
    assert_int(plat_feel_scale_size(&feel, 8, 24), PLAT_OK);
    cr_assert(feel.walk_speed == 450 && feel.air_accel == 30 && feel.max_nudge == 9);
    cr_assert(feel.coyote_frames == 12 && feel.air_jumps == 2 && feel.fall_boost == 100);
    assert_int(feel.gravity, 0);
}

Test(scaling, refuses_what_would_not_fit_and_changes_nothing)
{
    plat_feel feel = {.walk_speed = PLAT_SPEED(1), .dash_frames = 200}, before = feel;
    assert_int(plat_feel_scale_rate(&feel, 60, 120), PLAT_ERR_RANGE);
    assert_int(plat_feel_scale_size(&feel, 1, 256), PLAT_ERR_RANGE);
    assert_int(plat_feel_scale_size(&feel, 0, 8), PLAT_ERR_SIZE);
    assert_int(plat_feel_scale_rate(&feel, 60, 257), PLAT_ERR_SIZE);
    assert_int(plat_feel_scale_rate(NULL, 60, 30), PLAT_ERR_MISSING);
    cr_assert_arr_eq(&feel, &before, sizeof feel);
}

Test(scaling, set_jump_is_exact_for_every_preset_and_a_tap_stays_lower)
{
    const char *name;
    plat_feel feel;
    FOR_EACH_JUMPER(name, feel)
    {
        meadow m;
        assert_int(plat_feel_set_jump(&feel, 60, 20), PLAT_OK);
        cr_expect(fabs(jump_after(&feel, 0).height - 60) <= 0.5, "%s", name);
        meadow_init(&m, &feel);
        if (feel.hold_gravity)
            cr_expect_lt(meadow_jump(&m, 0, 2).height, 35, "%s", name);
    }
}
