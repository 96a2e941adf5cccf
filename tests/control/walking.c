#include "control/rig.h"

static const char plain_floor[] = "....................P...................\n"
                                  "########################################";

Test(walking, plain_speeds_are_reached_and_lost_at_once)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        hold(&r, "R", 5);
        assert_int(x_of(&r), 165);
        assert_int(r.control.pose, PLAT_POSE_WALK);
        hold(&r, "LS", 5);
        assert_int(x_of(&r), 155);
        hold(&r, "S", 5);
        assert_int(x_of(&r), 155);
        assert_int(r.control.pose, PLAT_POSE_IDLE);
        assert_int(r.control.facing, r.s.behind);
    }
}

Test(walking, opposite_buttons_cancel)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        hold(&r, "LRUDS", 3);
        assert_int(x_of(&r), 160);
        assert_int(r.control.held, PLAT_BUTTON_RUN);
        assert_int(r.control.facing, r.s.ahead);
    }
}

Test(walking, ground_and_air_have_their_own_acceleration_and_friction)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        r.feel.ground_accel = 40;
        r.feel.ground_friction = 70;
        r.feel.air_accel = 10;
        r.feel.air_friction = 3;
        hold(&r, "R", 6);
        assert_int(vx_of(&r), 240);
        hold(&r, "R", 2);
        assert_int(vx_of(&r), 256);
        hold(&r, "", 2);
        assert_int(vx_of(&r), 116);
        hold(&r, "J", 1);
        assert_int(vx_of(&r), 46);
        hold(&r, "R", 5);
        assert_int(vx_of(&r), 96);
        hold(&r, "", 4);
        assert_int(vx_of(&r), 84);
        hold(&r, "L", 2); /* Turning has the help of friction. */
        assert_int(vx_of(&r), 58);
    }
}

Test(walking, a_run_has_its_own_gain_and_a_turn_its_own_rate)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        r.feel.ground_accel = 10;
        r.feel.run_accel = 25;
        r.feel.ground_turn = 30;
        hold(&r, "R", 2);
        hold(&r, "RS", 2);
        assert_int(vx_of(&r), 70);
        hold(&r, "L", 2);
        assert_int(vx_of(&r), 10);
        hold(&r, "L", 2);
        assert_int(vx_of(&r), -30);
    }
}

Test(walking, with_no_friction_it_goes_on_and_with_no_air_control_a_jump_is_fixed)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        r.feel.no_ground_friction = r.feel.no_air_friction = r.feel.no_air_control = true;
        hold(&r, "R", 1);
        hold(&r, "", 9);
        hold(&r, "J", 1);
        hold(&r, "LS", 20);
        assert_int(x_of(&r), 191);
    }
}

Test(walking, rates_can_be_finer_than_a_speed)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        r.feel.rate_divisor = 4;
        r.feel.ground_accel = 3;
        r.feel.ground_friction = 1;
        hold(&r, "R", 40);
        assert_int(vx_of(&r), 30);
        hold(&r, "", 40);
        assert_int(vx_of(&r), 20);
    }
}

Test(walking, speed_above_the_top_is_lost_by_friction)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        r.feel.ground_friction = 100;
        hold(&r, "RS", 1);
        hold(&r, "R", 2);
        assert_int(vx_of(&r), 312);
        hold(&r, "R", 2);
        assert_int(vx_of(&r), 256);
    }
}

Test(walking, the_largest_speeds_do_not_overflow)
{
    FOR_EACH_RIG (r, plain_floor, 6, 8) {
        r.feel.walk_speed = r.feel.ground_accel = PLAT_SPEED_MAX;
        r.feel.ground_friction = 1;
        hold(&r, "R", 1);
        assert_int(x_of(&r), 287);
        hold(&r, "L", 1);
        assert_int(vx_of(&r), -1);
    }
}

Test(walking, both_ways_cover_the_same_distance_and_stop_together)
{
    static const plat_speed speeds[] = {1, 3, PLAT_SPEED(0.1), PLAT_SPEED(0.9)};
    for (int i = 0; i < 4; i++) {
        rig ways[2];
        for (int way = 0; way < 2; way++) {
            rig_init(&ways[way], plain_floor, 8, 8, false);
            ways[way].feel.walk_speed = speeds[i];
            ways[way].feel.ground_friction = 2;
        }
        for (int frame = 1; frame <= 200; frame++) {
            hold(&ways[0], frame <= 60 ? "R" : "", 1);
            hold(&ways[1], frame <= 60 ? "L" : "", 1);
            int right = (x_of(&ways[0]) - 160) * 256 + ways[0].hero->sub_x;
            assert_int((x_of(&ways[1]) - 160) * 256 + ways[1].hero->sub_x, -right);
            if (frame == 60)
                assert_int(right, 60 * speeds[i]);
        }
        assert_int(ways[0].hero->vx, 0);
    }
}

Test(walking, ice_replaces_acceleration_and_friction)
{
    FOR_EACH_RIG (r, "P.........\n__________", 6, 8) {
        hold(&r, "R", 10);
        assert_int(vx_of(&r), 160);
        hold(&r, "", 4);
        assert_int(vx_of(&r), 96);
        r.feel.ice_accel = 0;
        hold(&r, "", 1);
        assert_int(vx_of(&r), 0);
    }
}

Test(walking, downhill_it_keeps_the_ground_and_every_jump_fires)
{
    static const plat_speed speeds[] = {PLAT_SPEED(0.5), PLAT_SPEED(2), PLAT_SPEED(4)};
    for (int i = 0; i < 3; i++)
        for (int wait = 0; wait <= 48 * 256 / speeds[i]; wait++)
            FOR_EACH_RIG (r, "P......\n##\\....\n###\\...\n#######", 6, 8) {
                r.feel.walk_speed = speeds[i];
                assert_int(hold(&r, "R", wait), 0);
                assert_int(hold(&r, "RJ", 1), PLAT_EVENT_JUMPED);
            }
}

Test(walking, a_slope_meets_flat_ground_without_a_hop)
{
    FOR_EACH_RIG (r, "......\nP./###\n######", 6, 8) {
        for (int frame = 1, y = 8; frame <= 40; frame++, y = y_of(&r)) {
            bool back = frame > 20;
            hold(&r, back ? "LS" : "RS", 1);
            assert_int(x_of(&r), 2 * (back ? 40 - frame : frame));
            cr_assert(on_ground(&r) && y_of(&r) >= 0 && (back ? y_of(&r) >= y : y_of(&r) <= y));
        }
    }
}

Test(walking, gentle_slopes_cost_no_speed_either_way)
{
    FOR_EACH_RIG (r, "............\nP.ab####BA..\n############", 6, 8) {
        r.feel.walk_speed = PLAT_SPEED(1.5);
        assert_int(hold(&r, "R", 58), 0);
        assert_int(x_of(&r), 87);
        assert_int(y_of(&r), 8);
    }
}

Test(walking, step_up_climbs_no_more_than_its_height)
{
    for (int step = 7; step <= 8; step++)
        FOR_EACH_RIG (r, "....\nP.##\n####", 6, 8) {
            r.feel.max_step = (uint8_t)step;
            hold(&r, "R", 20);
            assert_int(x_of(&r), step == 8 ? 20 : 10);
        }
}

Test(walking, pushing_a_wall_does_not_slow_a_fall)
{
    FOR_EACH_RIG (r, "P#\n.#\n.#\n.#\n##", 8, 8) {
        /* 0.25 * (0 + 1 + ... + 14) is the first such sum to pass 24. */
        assert_int(hold_until_grounded(&r, "R", true), 15);
        assert_int(y_of(&r), 24);
    }
}

Test(walking, a_falling_body_enters_an_opening_when_a_frame_begins_level_with_it)
{
    static const char shaft[] = "P#\n.#\n..\n.#\n##";
    for (int fall = 1; fall <= 6; fall++)
        FOR_EACH_RIG (r, shaft, 8, 8) {
            r.feel.start_fall = r.feel.max_fall = (plat_speed)(fall * 256);
            r.feel.max_step = 0;
            rig_restart(&r);
            hold(&r, "R", 40);
            assert_int(x_of(&r), 16 % fall == 0 ? 8 : 0);
        }
}
