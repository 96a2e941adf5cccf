/* Tidying and margins, against replays of scripts that are rewritten here. */
#include "route/trial.h"
#include "support/terrain.h"

#include <string.h>

enum { COURSE = 40, GRACE = 60 };

static trial t;

/* Pits, spikes and steps, with room to land between them. */
static void solve_random_course(long seed)
{
    rng random = {(uint64_t)seed};
    char rows[3][COURSE + 1];
    for (int row = 0; row < 3; row++) {
        memset(rows[row], row == 2 ? '#' : '.', COURSE);
        rows[row][COURSE] = row == 2 ? '\0' : '\n';
    }
    rows[1][0] = 'P';
    rows[0][COURSE - 1] = rows[1][COURSE - 1] = 'E';
    for (int column = 5; column < COURSE - 7; column += rng_between(&random, 4, 7)) {
        int kind = rng_between(&random, 0, 2);
        for (int width = rng_between(&random, 1, 3); width--; column++)
            rows[kind ? 1 : 2][column] = ".^#"[kind];
    }
    trial_init(&t, (const char *)rows, seed % 2 ? "modern" : "plain", false);
    trial_begin(&t, 20000);
    assert_int(plat_route_search(&t.route, UINT32_MAX), PLAT_ROUTE_FOUND);
    plat_route_buttons(&t.route, t.buttons, TRIAL_FRAMES);
}

/* The frame on which a script wins, or 0. */
static uint32_t winning_frame(const plat_buttons *buttons, uint32_t frames)
{
    plat_body hero = *t.r.hero;
    plat_control control = t.r.control;
    for (uint32_t frame = 0; frame < frames; frame++) {
        plat_control_step(&control, &hero, &t.r.s.map, buttons[frame]);
        if (hero.traits & PLAT_TRAIT_HAZARD || hero.box.y >= t.r.s.map.height)
            return 0;
        if (hero.traits & PLAT_TRAIT_EXIT)
            return frame + 1;
    }
    return 0;
}

static bool wins_shifted(uint32_t frames, const plat_press *press, int shift)
{
    static plat_buttons script[TRIAL_FRAMES];
    int length = (int)frames + GRACE, from = (int)press->frame, to = from;
    for (int i = 0; i < length; i++)
        script[i] = t.buttons[i < (int)frames ? i : (int)frames - 1];
    for (; to < length && script[to] & press->button; to++)
        script[to] ^= press->button;
    for (int i = from + shift; i < (to == length ? length : to + shift); i++)
        script[i] |= press->button;
    return winning_frame(script, (uint32_t)length) != 0;
}

static int leeway(uint32_t frames, const plat_press *press, int way)
{
    for (int shift = 1; shift <= PLAT_PRESS_MARGIN_MAX; shift++)
        if ((int)press->frame + way * shift >= 0 && !wins_shifted(frames, press, way * shift))
            return shift - 1;
    return PLAT_PRESS_MARGIN_MAX;
}

static int presses_in(uint32_t frames)
{
    int count = 0;
    for (uint32_t frame = 0; frame < frames; frame++)
        for (unsigned bit = 1; bit < 256; bit *= 2)
            count += t.buttons[frame] & bit && !(frame && t.buttons[frame - 1] & bit);
    return count;
}

Test(margins, agree_with_brute_force_for_every_press)
{
    int tight = 0, loose = 0;
    for (long seed = 0; seed < property_steps(300000) / 15000; seed++) {
        solve_random_course(seed);
        uint32_t frames = t.route.frames;
        int count = 0;
        for (plat_press press = {0}; plat_route_next_press(&t.route, t.buttons, frames, &press);) {
            cr_assert_eq(press.early, leeway(frames, &press, -1), "seed %ld", seed);
            cr_assert_eq(press.late, leeway(frames, &press, 1), "seed %ld", seed);
            tight += press.late < 2;
            loose += press.late == PLAT_PRESS_MARGIN_MAX;
            count++;
        }
        assert_int(count, presses_in(frames));
    }
    cr_assert(tight > 5 && loose > 5);
}

Test(margins, a_widened_route_wins_and_lacks_just_what_it_says)
{
    enum { MARGIN = 2 };
    int widened = 0, tried = 0;
    for (long seed = 0; seed < property_steps(300000) / 15000; seed++, tried++) {
        solve_random_course(seed);
        uint32_t frames = plat_route_tidy(&t.route, t.buttons, t.route.frames);
        plat_route_widen(&t.route, t.buttons, &frames, 1000, MARGIN);
        uint32_t shortfall = plat_route_widen(&t.route, t.buttons, &frames, 1000, MARGIN);
        assert_int(winning_frame(t.buttons, frames), frames);
        int lacking = 0;
        for (plat_press press = {0}; plat_route_next_press(&t.route, t.buttons, frames, &press);)
            for (int way = -1; way <= 1; way += 2)
                lacking +=
                    leeway(frames, &press, way) < MARGIN ? MARGIN - leeway(frames, &press, way) : 0;
        assert_int(lacking, shortfall);
        widened += !shortfall;
    }
    cr_assert_geq(widened, tried / 2, "%d of %d", widened, tried);
}

Test(tidying, never_lengthens_or_breaks_a_route)
{
    for (long seed = 0; seed < property_steps(300000) / 5000; seed++) {
        solve_random_course(seed);
        uint32_t frames = plat_route_tidy(&t.route, t.buttons, t.route.frames);
        cr_assert_leq(frames, t.route.frames);
        assert_int(winning_frame(t.buttons, frames), frames);
    }
}

Test(tidying, leaves_a_plain_walk_of_a_dawdle_on_the_flat)
{
    /* The hero's right edge is at 7 and the exit at 64, so at a pixel a frame it takes 58. */
    trial_init(&t, "P.......E\n#########", "calc", false);
    t.r.hero->box.x = 1;
    trial_begin(&t, 1000);
    plat_route_search(&t.route, UINT32_MAX);
    memset(t.buttons, PLAT_BUTTON_RIGHT, 200);
    memset(t.buttons, 0, 9);
    memset(t.buttons + 20, PLAT_BUTTON_LEFT, 6);
    memset(t.buttons + 40, 0, 12);
    t.buttons[30] |= PLAT_BUTTON_JUMP;
    uint32_t frames = plat_route_tidy(&t.route, t.buttons, winning_frame(t.buttons, 200));
    assert_int(frames, 58);
    assert_int(presses_in(frames), 1);
}
