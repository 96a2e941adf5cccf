/* Crouching, crawling and sliding. The floor is at y = 24, and the tunnel from x = 16 to 56. */
#include "control/moves/athlete.h"

static const char open_floor[] = "............\n"
                                 "............\n"
                                 "P...........\n"
                                 "############";

static const char tunnel[] = "..#####.....\n"
                             "..#####.....\n"
                             "P...........\n"
                             "############";

static void can_crouch(rig *r)
{
    r->feel.crouch_height = 128;
}

static void can_slide(rig *r)
{
    can_crouch(r);
    r->feel.slide_speed = PLAT_SPEED(3);
}

Test(crouch, it_keeps_its_feet_turns_on_the_spot_and_stands_up_again)
{
    FOR_EACH_ATHLETE (r, open_floor) {
        can_crouch(&r);
        hold(&r, "D", 1);
        assert_int(r.control.pose, PLAT_POSE_CROUCH);
        hold(&r, "DR", 5);
        hold(&r, "DL", 1);
        assert_int(r.control.facing, r.s.behind);
        assert_int(x_of(&r), 0);
        assert_int(y_of(&r), 18);
        assert_int(r.hero->box.height, 6);
        assert_int(hold(&r, "", 1), 0);
        assert_int(r.control.pose, PLAT_POSE_IDLE);
        assert_int(y_of(&r), 12);
        assert_int(r.hero->box.height, 12);
    }
}

Test(crouch, a_run_dies_away_by_friction_whichever_way_is_held)
{
    FOR_EACH_ATHLETE (r, open_floor) {
        can_crouch(&r);
        r.feel.ground_friction = PLAT_SPEED(0.25);
        hold(&r, "RS", 2);
        hold(&r, "RSD", 3);
        assert_int(vx_of(&r), PLAT_SPEED(1.25));
    }
}

Test(crouch, it_stays_down_until_there_is_room)
{
    FOR_EACH_ATHLETE (r, tunnel) {
        can_crouch(&r);
        r.feel.crawl_speed = PLAT_SPEED(0.5);
        hold(&r, "DR", 60);
        assert_int(x_of(&r), 30);
        hold(&r, "J", 20);
        assert_int(r.control.pose, PLAT_POSE_CROUCH);
        hold_while_pose(&r, "R", PLAT_POSE_CROUCH);
        assert_int(x_of(&r), 57); /* It stood at 56, and has walked a frame. */
        assert_int(r.hero->box.height, 12);
    }
}

Test(crouch, one_that_cannot_crawl_still_gets_out_from_under_a_roof)
{
    FOR_EACH_ATHLETE (r, open_floor) {
        can_crouch(&r);
        hold(&r, "D", 1);
        athlete_set(&r, 0, 1, PLAT_TILE_SOLID);
        hold(&r, "R", 10);
        assert_int(x_of(&r), 5);
        hold(&r, "R", 10);
        assert_int(r.hero->box.height, 12);
    }
}

Test(crouch, a_knock_or_a_change_of_feel_leaves_no_body_short)
{
    FOR_EACH_ATHLETE (r, open_floor) {
        can_crouch(&r);
        hold(&r, "D", 1);
        plat_control_knock(&r.control, r.hero, r.s.ahead);
        hold(&r, "D", 1);
        assert_int(r.control.pose, PLAT_POSE_HURT);
        assert_int(r.hero->box.height, 12);
        hold_until_pose(&r, "D", PLAT_POSE_CROUCH);
        r.feel.crouch_height = 0;
        hold(&r, "D", 1);
        assert_int(r.hero->box.height, 12);
    }
}

Test(crouch, a_ladder_comes_first)
{
    FOR_EACH_ATHLETE (r, ".\n.\nP\nH\nH\nH\n#") {
        can_crouch(&r);
        hold(&r, "D", 3);
        assert_int(r.control.pose, PLAT_POSE_CLIMB);
        assert_int(r.hero->box.height, 12);
    }
}

Test(slide, it_lasts_its_frames_and_ends_in_a_crouch)
{
    FOR_EACH_ATHLETE (r, open_floor) {
        can_slide(&r);
        hold(&r, "", 1);
        assert_int(hold(&r, "DJ", 1), PLAT_EVENT_SLID);
        assert_int(hold_while_pose(&r, "D", PLAT_POSE_GROUND_SLIDE), 10);
        assert_int(x_of(&r), 30);
        assert_int(r.control.pose, PLAT_POSE_CROUCH);
    }
}

Test(slide, under_a_roof_it_goes_on_turns_round_and_cannot_jump)
{
    FOR_EACH_ATHLETE (r, tunnel) {
        can_slide(&r);
        hold(&r, "DJ", 1);
        hold(&r, "", 12);
        assert_int(hold(&r, "J", 1), 0);
        assert_int(x_of(&r), 42);
        hold(&r, "L", 2);
        assert_int(x_of(&r), 36);
        hold(&r, "R", 1);
        hold_while_pose(&r, "", PLAT_POSE_GROUND_SLIDE);
        assert_int(x_of(&r), 57);
        assert_int(r.hero->box.height, 12);
    }
}

Test(slide, in_the_open_a_turn_or_a_jump_ends_it)
{
    FOR_EACH_ATHLETE (r, open_floor) {
        can_slide(&r);
        hold(&r, "DJ", 3);
        hold(&r, "L", 1);
        assert_int(r.control.pose, PLAT_POSE_WALK);
        hold(&r, "DRJ", 1);
        hold(&r, "", 1);
        assert_int(hold(&r, "J", 1), PLAT_EVENT_JUMPED);
        assert_int(r.hero->box.height, 12);
    }
}

Test(slide, it_ends_at_a_wall_or_a_ledge_and_follows_a_slope)
{
    FOR_EACH_ATHLETE (r, "...\n...\nP.#\n###") {
        can_slide(&r);
        hold(&r, "DJ", 4);
        assert_int(r.control.pose, PLAT_POSE_CROUCH);
    }
    FOR_EACH_ATHLETE (r, "......\nP.....\n#\\....\n###...") {
        can_slide(&r);
        r.feel.no_air_friction = true;
        hold(&r, "DJ", 7);
        assert_int(r.control.pose, PLAT_POSE_GROUND_SLIDE);
        assert_int(y_of(&r), 18);
        hold(&r, "", 2);
        assert_int(r.control.pose, PLAT_POSE_FALL);
        assert_int(vx_of(&r), r.feel.walk_speed);
    }
}

Test(slide, dropping_through_comes_first_and_another_button_may_start_it)
{
    static const plat_move_row moves[] = {{&plat_move_ground_slide, PLAT_BUTTON_DASH, NULL},
                                          {&plat_move_crouch, PLAT_BUTTON_GAME, NULL}};
    FOR_EACH_ATHLETE (r, "....\nP...\n====") {
        can_slide(&r);
        hold(&r, "", 1);
        assert_int(hold(&r, "DJ", 1), PLAT_EVENT_DROPPED);
    }
    FOR_EACH_ATHLETE (r, open_floor) {
        can_slide(&r);
        athlete_use(&r, moves, 2);
        assert_int(hold(&r, "X", 1) & PLAT_EVENT_SLID, 0);
        hold(&r, "", 1);
        assert_int(hold(&r, "GX", 1), PLAT_EVENT_SLID);
        hold(&r, "", 15);
        assert_int(x_of(&r), 30);
    }
}

Test(slide, a_route_goes_through_a_tunnel_only_with_it)
{
    static const char blocked[] = "########\n..####..\n..####..\nP.......\n########";
    FOR_EACH_ATHLETE (r, blocked) {
        cr_assert_not(athlete_finds_route(&r, (plat_rect){56, 8, 8, 24}));
        can_slide(&r);
        cr_assert(athlete_finds_route(&r, (plat_rect){56, 8, 8, 24}));
        if (r.variant)
            break;
    }
}
