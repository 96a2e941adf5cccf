/* Slopes that slow, speed, slide and launch. The sine of 45 degrees is 181/256. */
#include "control/rig.h"

static const char hill[] = "....................\n"
                           "........./#\\........\n"
                           "......../###\\.......\n"
                           "......./#####\\......\n"
                           "....../#######\\.....\n"
                           "P..../#########\\....\n"
                           "####################";

static void walk_to(rig *r, const char *keys, int x)
{
    for (int frame = 0; x_of(r) < x; frame++)
        cr_assert(hold(r, keys, 1) == 0 && frame < 1000);
}

Test(slopes, lower_the_top_speed_uphill_and_raise_it_downhill)
{
    FOR_EACH_RIG (r, hill, 6, 8) {
        r.feel.slope_speed = PLAT_SPEED(1);
        walk_to(&r, "RS", 20);
        assert_int(vx_of(&r), 512);
        walk_to(&r, "RS", 50);
        assert_int(vx_of(&r), 512 - 181);
        walk_to(&r, "RS", 100);
        assert_int(vx_of(&r), 512 + 181);
    }
}

Test(slopes, pull_a_body_that_moves_and_not_one_that_stands)
{
    FOR_EACH_RIG (r, hill, 6, 8) {
        walk_to(&r, "R", 50);
        r.feel.slope_accel = 32;
        r.feel.no_ground_friction = true;
        hold(&r, "", 4);
        assert_int(vx_of(&r), 256 - 4 * 23);
        r.feel.no_ground_friction = false;
        hold(&r, "", 4);
        assert_int(vx_of(&r), 0);
    }
}

Test(slopes, one_that_is_too_steep_is_not_walked_up_and_is_slid_down)
{
    for (int steepest = 30; steepest <= 45; steepest += 15)
        FOR_EACH_RIG (r, hill, 6, 8) {
            r.feel.max_slope = (uint8_t)steepest;
            r.feel.slip_speed = PLAT_SPEED(1);
            scene_place(&r.s, r.hero, 58, 8);
            hold_until_grounded(&r, "", true);
            hold(&r, "", 60);
            cr_assert(steepest == 45 ? x_of(&r) == 58 : x_of(&r) <= 35, "%d", x_of(&r));
            hold(&r, "R", 20);
            cr_assert(steepest == 45 ? x_of(&r) == 78 : x_of(&r) <= 37, "%d", x_of(&r));
        }
}

Test(slopes, modern_steps_up_a_quarter_of_a_tile_but_walks_up_no_more_than_two_for_one)
{
    for (int rise = 2; rise <= 4; rise += 2)
        FOR_EACH_RIG (r, rise == 2 ? "...\n...\n.~#\nP_#\n###" : ".E#\n.^#\n.~#\nP_#\n###", 6, 8) {
            static const char cells[] = "_~^E";
            for (int16_t row = 0; row < 4; row++) {
                plat_tile_type slope = {PLAT_SOLID, PLAT_SHAPE_FLOOR, .unit = 1};
                slope.left = (int16_t)-row;
                slope.right = (int16_t)(rise - row);
                scene_retype(&r.s, cells[row], slope);
            }
            plat_feel_modern(&r.feel, 16);
            hold(&r, "R", 30);
            cr_assert(rise == 2 ? y_of(&r) == 8 : y_of(&r) >= 20, "%d", y_of(&r));
        }
}

Test(slopes, the_top_of_one_launches_a_body_that_is_fast_enough)
{
    FOR_EACH_RIG (r, hill, 6, 8) {
        r.feel.ramp_speed = PLAT_SPEED(2);
        r.feel.jump_cut = 1;
        plat_body start = *r.hero;
        walk_to(&r, "R", 140);
        *r.hero = start;
        hold_until_grounded(&r, "RS", false);
        assert_int(y_of(&r), 0);
        assert_int(r.hero->vy, PLAT_SPEED(-2));
        assert_int(hold_to_apex(&r, "RS"), 9); /* 2 + 1.75 + ... + 0.25 */
    }
}

Test(slopes, a_jump_can_leave_one_at_right_angles)
{
    FOR_EACH_RIG (r, hill, 6, 8) {
        r.feel.slope_jump = true;
        walk_to(&r, "R", 50);
        hold(&r, "J", 1);
        assert_int(vx_of(&r), -4 * 181);
        assert_int(r.hero->vy, -4 * 181 + r.feel.gravity);
    }
}

Test(slopes, a_press_while_skimming_up_one_is_a_jump_and_never_one_off_a_wall)
{
    int skims = 0;
    for (int wait = 1; wait < 16; wait++)
        FOR_EACH_RIG (r, hill, 6, 8) {
            r.feel.wall_jump_speed = r.feel.jump_speed = PLAT_SPEED(2);
            r.feel.gravity = PLAT_SPEED(0.125);
            r.feel.coyote_frames = r.feel.wall_reach = 2;
            walk_to(&r, "RS", 40);
            hold(&r, "RSJ", 1);
            hold(&r, "RS", wait);
            skims += r.hero->vy < 0;
            cr_assert(hold(&r, "RSJ", 1) == PLAT_EVENT_JUMPED || wait < 4, "%d", wait);
            assert_int(vx_of(&r), PLAT_SPEED(2));
        }
    cr_assert_gt(skims, 60);
}
