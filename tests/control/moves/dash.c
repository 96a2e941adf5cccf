/* The aimed dash. */
#include "control/moves/athlete.h"

#define SKY "............\n............\n............\n............\n............\n............\n"
#define FIELD SKY SKY "P...........\n############"

static void can_dash(rig *r)
{
    r->feel.aimed_dash_speed = PLAT_SPEED(4);
    r->feel.dash_end_speed = PLAT_SPEED(2);
    r->feel.no_air_friction = true;
}

Test(aimed_dash, it_goes_as_far_in_each_of_eight_directions)
{
    /* 36 pixels, which is 25.5 on each axis of a diagonal. */
    static const struct {
        const char *keys;
        int dx, dy;
    } aims[] = {{"X", 36, 0},     {"LX", -36, 0},    {"UX", 0, -36},  {"DX", 0, 36},
                {"RUX", 25, -25}, {"LUX", -25, -25}, {"RDX", 25, 25}, {"LDX", -25, 25}};
    for (size_t i = 0; i < sizeof aims / sizeof *aims; i++)
        FOR_EACH_ATHLETE (r, FIELD) {
            can_dash(&r);
            scene_place(&r.s, r.hero, 44, 44);
            assert_int(hold(&r, aims[i].keys, 1), PLAT_EVENT_DASHED);
            hold(&r, "", 8);
            assert_int(r.control.pose, PLAT_POSE_DASH);
            assert_int(x_of(&r), 44 + aims[i].dx);
            assert_int(y_of(&r), 44 + aims[i].dy);
            assert_int(hold_while_pose(&r, "", PLAT_POSE_DASH), 1);
        }
}

Test(aimed_dash, it_ends_at_its_end_speed_and_upward_at_three_quarters_of_that)
{
    FOR_EACH_ATHLETE (r, FIELD) {
        can_dash(&r);
        r.feel.dash_charges = 2;
        hold(&r, "UX", 1);
        hold(&r, "", 9);
        assert_int(r.hero->vy, PLAT_SPEED(-1.5) + r.feel.gravity);
        hold(&r, "X", 10);
        assert_int(vx_of(&r), PLAT_SPEED(2));
    }
}

static int dashes_in(rig *r, int tries)
{
    int count = 0;
    for (; tries; tries--) {
        count += (hold(r, "UX", 1) & PLAT_EVENT_DASHED) != 0;
        hold(r, "", 9);
    }
    return count;
}

Test(aimed_dash, charges_run_out_and_come_back_on_the_ground_or_from_the_game)
{
    FOR_EACH_ATHLETE (r, FIELD) {
        can_dash(&r);
        r.feel.dash_charges = 2;
        assert_int(dashes_in(&r, 3), 2);
        plat_control_move_state(&r.control, &plat_move_aimed_dash)[PLAT_AIMED_DASH_SPENT] = 1;
        assert_int(dashes_in(&r, 2), 1);
        hold_until_grounded(&r, "", true);
        assert_int(r.control.events, PLAT_EVENT_LANDED | PLAT_EVENT_RECHARGED);
        r.feel.dash_wait_frames = 5;
        assert_int(dashes_in(&r, 2), 1);
    }
}

Test(aimed_dash, one_off_the_edge_of_a_floor_costs_its_charge_and_stays_level)
{
    FOR_EACH_ATHLETE (r, SKY "P...........\n#...........") {
        can_dash(&r);
        r.feel.start_fall = PLAT_SPEED(2);
        hold(&r, "", 1);
        assert_int(hold(&r, "DX", 9), PLAT_EVENT_DASHED);
        assert_int(x_of(&r), 36);
        assert_int(y_of(&r), 44);
        hold(&r, "", 1);
        assert_int(dashes_in(&r, 1), 0);
    }
}

Test(aimed_dash, a_jump_keeps_the_speed_of_a_level_one_and_does_not_lengthen_a_rising_one)
{
    FOR_EACH_ATHLETE (r, FIELD) {
        can_dash(&r);
        r.feel.coyote_frames = 6;
        hold(&r, "X", 7);
        assert_int(hold(&r, "J", 3), PLAT_EVENT_JUMPED);
        assert_int(vx_of(&r), PLAT_SPEED(4));
        hold_until_grounded(&r, "", true);
        hold(&r, "UX", 1);
        assert_int(hold(&r, "J", 3), 0);
    }
}

Test(aimed_dash, a_level_one_slips_past_a_corner_that_is_within_the_nudge)
{
    for (plat_coord y = 10; y <= 34; y++)
        FOR_EACH_ATHLETE (r, "......\n......\n......\n..#...\n......\n......") {
            can_dash(&r);
            r.feel.max_nudge = 3;
            scene_place(&r.s, r.hero, 0, y);
            hold(&r, "X", 5);
            assert_int(x_of(&r) > 10, y <= 12 + 3 || y >= 32 - 3);
        }
}

Test(aimed_dash, it_leaves_a_ladder_and_a_knock_ends_it)
{
    FOR_EACH_ATHLETE (r, "H...\nH...\nH...\nH...\nP...\n####") {
        can_dash(&r);
        hold(&r, "U", 10);
        assert_int(r.control.pose, PLAT_POSE_CLIMB);
        assert_int(hold(&r, "X", 2), PLAT_EVENT_DASHED);
        plat_control_knock(&r.control, r.hero, r.s.behind);
        hold(&r, "", 1);
        assert_int(vx_of(&r), PLAT_SPEED(-1));
    }
}

Test(aimed_dash, a_route_reaches_a_high_place_only_with_it)
{
    FOR_EACH_ATHLETE (r, "..\n..\n..\n..\n..\n..\n..\n..\n..\nP.\n##") {
        cr_assert_not(athlete_finds_route(&r, (plat_rect){8, 0, 8, 4}));
        can_dash(&r);
        cr_assert(athlete_finds_route(&r, (plat_rect){8, 0, 8, 4}));
        if (r.variant)
            break;
    }
}
