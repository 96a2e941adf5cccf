/* Gliding and the ground pound. The hero starts with its feet 64 pixels above the floor. */
#include "control/moves/athlete.h"

#define AIR "........\n........\n"
#define DROP(floor) "........\nP.......\n" AIR AIR AIR AIR floor "\n" AIR "########"

Test(glide, a_second_press_slows_the_fall_until_it_is_let_go)
{
    FOR_EACH_ATHLETE (r, DROP("########")) {
        r.feel.glide_fall = PLAT_SPEED(0.5);
        r.feel.glide_speed = PLAT_SPEED(1.5);
        hold(&r, "", 8);
        assert_int(hold(&r, "J", 2), PLAT_EVENT_GLIDED);
        int y = y_of(&r);
        assert_int(hold(&r, "RJ", 20), 0);
        assert_int(r.control.pose, PLAT_POSE_GLIDE);
        assert_int(y_of(&r), y + 10);
        assert_int(x_of(&r), 30);
        hold(&r, "", 2);
        assert_int(r.control.pose, PLAT_POSE_FALL);
        assert_int(r.hero->vy, PLAT_SPEED(1));
    }
}

Test(glide, a_held_jump_an_air_jump_and_a_buffered_jump_are_no_glide)
{
    FOR_EACH_ATHLETE (r, DROP("########")) {
        r.feel.glide_fall = PLAT_SPEED(0.5);
        r.feel.air_jumps = 1;
        r.feel.buffer_frames = 4;
        assert_int(hold(&r, "J", 50) & PLAT_EVENT_GLIDED, 0);
        r.feel.air_jumps = 0;
        scene_place(&r.s, r.hero, 0, 4);
        while (y_of(&r) < 56)
            hold(&r, "", 1);
        assert_int(hold(&r, "J", 30), PLAT_EVENT_LANDED | PLAT_EVENT_JUMPED);
    }
}

Test(glide, with_a_button_of_its_own_it_opens_at_the_top_of_a_jump)
{
    static const plat_move_row moves[] = {{&plat_move_glide, PLAT_BUTTON_GAME, NULL}};
    FOR_EACH_ATHLETE (r, "P\n#") {
        r.feel.glide_fall = PLAT_SPEED(0.5);
        athlete_use(&r, moves, 1);
        assert_int(hold_to_apex(&r, "JG"), 34);
        assert_int(hold(&r, "G", 1), PLAT_EVENT_GLIDED);
        hold_until_grounded(&r, "G", true);
        assert_int(r.control.pose, PLAT_POSE_IDLE);
    }
}

Test(glide, an_updraught_lifts_it)
{
    FOR_EACH_ATHLETE (r, "^\n^\n^\n^\n^\n^") {
        scene_retype(&r.s, '^', (plat_tile_type){.wind_y = PLAT_SPEED(-1.5)});
        scene_place(&r.s, r.hero, 0, 30);
        r.feel.glide_fall = PLAT_SPEED(0.5);
        hold(&r, "J", 2);
        int y = y_of(&r);
        hold(&r, "J", 10);
        assert_int(y_of(&r), y - 10);
    }
}

Test(glide, a_route_crosses_a_wide_gap_only_with_it)
{
    FOR_EACH_ATHLETE (r, "P...................\n#^^^^^^^^^^^^^^^^^^#") {
        cr_assert_not(athlete_finds_route(&r, (plat_rect){152, 0, 8, 8}));
        r.feel.glide_fall = PLAT_SPEED(0.25);
        cr_assert(athlete_finds_route(&r, (plat_rect){152, 0, 8, 8}));
        if (r.variant)
            break;
    }
}

static void plunge(rig *r)
{
    r->feel.pound_speed = PLAT_SPEED(8);
    hold(r, "D", 5);
    assert_int(r->control.pose, PLAT_POSE_POUND);
    assert_int(y_of(r), 4);
}

Test(pound, it_pauses_plunges_past_the_top_fall_and_rests)
{
    FOR_EACH_ATHLETE (r, DROP("========")) {
        plunge(&r);
        assert_int(hold(&r, "R", 7), 0);
        assert_int(hold(&r, "R", 1), PLAT_EVENT_LANDED | PLAT_EVENT_POUNDED);
        assert_int(hold(&r, "R", 7), 0);
        assert_int(x_of(&r), 0);
        hold(&r, "R", 1);
        assert_int(r.control.pose, PLAT_POSE_WALK);
    }
}

Test(pound, a_diagonal_does_not_start_it_and_up_cancels_it)
{
    FOR_EACH_ATHLETE (r, DROP("########")) {
        r.feel.pound_speed = PLAT_SPEED(8);
        hold(&r, "RD", 1);
        assert_int(r.control.pose, PLAT_POSE_FALL);
        hold(&r, "", 1);
        hold(&r, "D", 7);
        hold(&r, "U", 1);
        assert_int(r.control.pose, PLAT_POSE_FALL);
        assert_int(r.hero->vy, r.feel.max_fall);
    }
}

Test(pound, a_jump_from_its_rest_is_higher_also_from_the_buffer)
{
    FOR_EACH_ATHLETE (r, DROP("########")) {
        r.feel.pound_jump_speed = PLAT_SPEED(5);
        r.feel.buffer_frames = 3;
        plunge(&r);
        hold(&r, "", 6);
        cr_assert(hold(&r, "J", 2) & PLAT_EVENT_POUNDED);
        assert_int(hold_to_apex(&r, "J"), 52); /* 5 + 4.75 + ... + 0.25 */
    }
}

Test(pound, it_goes_on_through_a_broken_floor_only_while_held)
{
    for (int held = 0; held < 2; held++)
        FOR_EACH_ATHLETE (r, DROP("########")) {
            plunge(&r);
            hold_until_grounded(&r, "", true);
            athlete_set(&r, 0, 10, PLAT_TILE_AIR);
            assert_int(hold(&r, held ? "D" : "", 20) & PLAT_EVENT_POUNDED,
                       held ? PLAT_EVENT_POUNDED : 0);
        }
}

Test(pound, water_a_spring_or_a_stomp_ends_it)
{
    FOR_EACH_ATHLETE (r, "P\n.\n.\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n~\n#") {
        r.feel.pound_speed = PLAT_SPEED(6);
        assert_int(hold(&r, "D", 40), PLAT_EVENT_SPLASHED);
        assert_int(r.control.pose, PLAT_POSE_SWIM);
    }
    FOR_EACH_ATHLETE (r, DROP("________")) {
        scene_retype(&r.s, '_', (plat_tile_type){.stops = PLAT_SOLID, .bounce = PLAT_SPEED(3)});
        plunge(&r);
        hold_while_pose(&r, "D", PLAT_POSE_POUND);
        assert_int(r.control.pose, PLAT_POSE_RISE);
    }
    FOR_EACH_ATHLETE (r, DROP("########")) {
        plunge(&r);
        hold(&r, "", 2);
        r.hero->vy = PLAT_SPEED(-4);
        assert_int(hold_to_apex(&r, ""), 34);
    }
}
