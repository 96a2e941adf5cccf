/* A game's own moves, and its own table. */
#include "control/rig.h"

#include <platcore/moves.h>

static const char ledge[] = "P.......\n##......\n........\n........\n........\n########";

/* A roll: 2 pixels a frame for as many frames as its row says. It counts its uses. */
static void roll_start(const plat_move_context *move)
{
    if (move->control->pressed & move->buttons) {
        plat_move_begin(move, *(const uint8_t *)move->data);
        move->state[0]++;
        move->control->events |= PLAT_EVENT_GAME(1);
    }
}

static void roll_steer(const plat_move_context *move)
{
    if (plat_move_frames_left(move))
        move->body->vx = plat_speed_toward(move->control->facing, PLAT_SPEED(2));
    else
        plat_move_end(move);
}

static const plat_move roll = {
    .start = roll_start, .steer = roll_steer, .pose = PLAT_POSE_GAME(3), .state_count = 1};
static const uint8_t roll_frames = 40;
static const plat_move_row table[] = {
    {&plat_move_knock, 0, NULL},
    {&roll, PLAT_BUTTON_GAME, &roll_frames},
    {&plat_move_dash, PLAT_BUTTON_RUN, NULL},
};

static void use_table(rig *r)
{
    assert_int(plat_control_init_moves(&r->control, r->hero, &r->feel, table, 3), PLAT_OK);
    r->control.facing = r->s.ahead;
    r->feel.dash_speed = PLAT_SPEED(3);
    r->feel.dash_frames = r->feel.knock_frames = 4;
}

Test(own_moves, one_has_the_body_for_its_frames_with_its_own_pose_event_and_state)
{
    FOR_EACH_RIG (r, "P...............\n################", 6, 8) {
        use_table(&r);
        assert_int(hold(&r, "G", 1) | hold(&r, "L", 39), PLAT_EVENT_GAME(1));
        assert_int(x_of(&r), 80);
        assert_int(r.control.pose, PLAT_POSE_GAME(3));
        cr_assert_eq(plat_control_move(&r.control), &roll);
        hold(&r, "L", 1);
        assert_int(x_of(&r), 79);
        assert_int(r.control.pose, PLAT_POSE_WALK);
        cr_assert_null(plat_control_move(&r.control));
        assert_int(*plat_control_move_state(&r.control, &roll), 1);
        cr_assert_null(plat_control_move_state(&r.control, &plat_move_swim));
    }
}

Test(own_moves, coyote_time_runs_while_one_has_the_body)
{
    for (int late = 1; late <= 5; late++)
        FOR_EACH_RIG (r, ledge, 6, 8) {
            use_table(&r);
            r.feel.coyote_frames = 4;
            hold_until_grounded(&r, "G", false);
            hold(&r, "", late - 1);
            assert_int(hold(&r, "J", 1), late <= 4 ? PLAT_EVENT_JUMPED : 0);
            cr_assert_eq(plat_control_move(&r.control), late <= 4 ? NULL : &roll);
        }
}

Test(own_moves, a_landing_is_reported_and_the_buffer_fires_while_one_has_the_body)
{
    FOR_EACH_RIG (r, "P...\n....\n####", 6, 8) {
        use_table(&r);
        r.feel.buffer_frames = 20;
        hold(&r, "GJ", 1);
        hold_until_grounded(&r, "", true);
        assert_int(r.control.events, PLAT_EVENT_LANDED);
        assert_int(hold(&r, "", 1), PLAT_EVENT_JUMPED);
    }
}

Test(own_moves, a_row_says_which_button_starts_one_and_which_may_interrupt_which)
{
    FOR_EACH_RIG (r, ledge, 6, 8) {
        use_table(&r);
        assert_int(hold(&r, "X", 1), 0);
        assert_int(hold(&r, "S", 1), PLAT_EVENT_DASHED);
        assert_int(hold(&r, "G", 1) | hold(&r, "S", 1), PLAT_EVENT_GAME(1));
        cr_assert_not(plat_control_begin(&r.control, &plat_move_dash, 1));
        cr_assert_not(plat_control_begin(&r.control, &plat_move_ladder, 1));
        plat_control_knock(&r.control, r.hero, 0);
        assert_int(hold(&r, "G", 1), 0);
        assert_int(r.control.pose, PLAT_POSE_HURT);
    }
}

Test(own_moves, one_that_is_not_in_the_table_does_nothing)
{
    FOR_EACH_RIG (r, "H\nH\n#", 6, 8) {
        scene_place(&r.s, r.hero, 1, 8);
        assert_int(plat_control_init_moves(&r.control, r.hero, &r.feel, NULL, 0), PLAT_OK);
        hold(&r, "U", 5);
        assert_int(y_of(&r), 8);
    }
}

Test(own_moves, a_table_with_a_gap_or_with_too_much_state_is_refused)
{
    static const plat_move greedy = {.state_count = PLAT_MOVE_STATE_MAX};
    static const plat_move_row rows[] = {{.move = &greedy}, {.move = &roll}, {.move = NULL}};
    rig r;
    rig_init(&r, ledge, 6, 8, false);
    assert_int(plat_control_init_moves(&r.control, r.hero, &r.feel, rows, 1), PLAT_OK);
    assert_int(plat_control_init_moves(&r.control, r.hero, &r.feel, rows, 2), PLAT_ERR_FULL);
    assert_int(plat_control_init_moves(&r.control, r.hero, &r.feel, rows + 1, 2), PLAT_ERR_MISSING);
    assert_int(plat_control_init_moves(&r.control, r.hero, &r.feel, NULL, 1), PLAT_ERR_MISSING);
}

Test(own_moves, a_restart_keeps_the_table_and_forgets_the_rest)
{
    FOR_EACH_RIG (r, "P...............\n################", 6, 8) {
        use_table(&r);
        hold(&r, "G", 3);
        assert_int(plat_control_restart(&r.control, r.hero), PLAT_OK);
        cr_assert_null(plat_control_move(&r.control));
        assert_int(*plat_control_move_state(&r.control, &roll), 0);
        assert_int(hold(&r, "G", 1), PLAT_EVENT_GAME(1));
    }
}

static void leap_start(const plat_move_context *move)
{
    if (move->control->pressed & move->buttons)
        plat_move_jump(move, PLAT_SPEED(4));
}

Test(own_moves, a_jump_from_another_button_is_not_cut)
{
    static const plat_move leap = {.start = leap_start};
    static const plat_move_row row = {&leap, PLAT_BUTTON_GAME, NULL};
    FOR_EACH_RIG (r, "P\n#", 6, 8) {
        r.feel = (plat_feel){.gravity = 64, .max_fall = 1024, .jump_cut = 64};
        assert_int(plat_control_init_moves(&r.control, r.hero, &r.feel, &row, 1), PLAT_OK);
        hold(&r, "G", 1);
        hold(&r, "", 15);
        assert_int(y_of(&r), -34); /* 4 + 3.75 + ... + 0.25 pixels. */
    }
}
