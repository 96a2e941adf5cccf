/* The example's rope swing, as a test of what the controller promises to a game's own move. */
#include "../../../examples/ideas/rope_swing.h"
#include "control/moves/athlete.h"

#include <platcore/state.h>

#define AIR "....................\n"
static const char chasm[] =
    AIR AIR AIR AIR AIR "P...................\n"
                        "##................##\n" AIR AIR AIR AIR "^^^^^^^^^^^^^^^^^^^^";

static plat_point hook;
static const rope_settings rope = {&hook, 1, 64, PLAT_SPEED(0.02)};
static const plat_move_row moves[] = {{&plat_move_knock, 0, NULL},
                                      {&rope_swing, PLAT_BUTTON_GAME, &rope}};

static void give_rope(rig *r, plat_coord x)
{
    hook = (plat_point){r->s.forward > 0 ? x : r->s.map.width - x, 0};
    r->feel.coyote_frames = r->feel.buffer_frames = 4;
    athlete_use(r, moves, 2);
}

static void swing(rig *r)
{
    give_rope(r, 60);
    hold_until_pose(r, "RG", POSE_SWING);
    assert_int(r->control.events, EVENT_ROPED);
}

static plat_hash play_on(rig *r)
{
    hold(r, "RG", 25);
    hold(r, "R", 5);
    return plat_control_hash(&r->control, plat_body_hash(r->hero, 0));
}

Test(rope, it_keeps_its_length_and_swings_to_the_far_side)
{
    FOR_EACH_ATHLETE (r, chasm) {
        swing(&r);
        int length = plat_control_move_state(&r.control, &rope_swing)[ROPE_LENGTH_SQUARED], far = 0;
        for (int frame = 0; frame < 200; frame++) {
            hold(&r, "G", 1);
            int x = x_of(&r) + 3 - 60, y = y_of(&r);
            cr_assert_leq(x * x + y * y, length + 2 * 64 * 2, "within two pixels");
            far = x > far ? x : far;
        }
        cr_assert_geq(far, 30);
    }
}

Test(rope, snapshots_hashes_and_saved_states_carry_it)
{
    FOR_EACH_ATHLETE (r, chasm) {
        swing(&r);
        plat_state_part parts[] = {PLAT_STATE_BODIES(r.hero, 1),
                                   PLAT_STATE_CONTROLS(&r.control, 1)};
        plat_state_def def = {.parts = parts, .count = 2};
        uint8_t bytes[400];
        size_t size;
        assert_int(plat_state_save(&def, bytes, sizeof bytes, &size), PLAT_OK);
        plat_body body = *r.hero;
        plat_control control = r.control, longer = r.control;
        plat_control_move_state(&longer, &rope_swing)[ROPE_LENGTH_SQUARED]++;
        cr_assert_neq(plat_control_hash(&longer, 0), plat_control_hash(&control, 0));

        plat_hash first = play_on(&r);
        *r.hero = body;
        r.control = control;
        assert_int(play_on(&r), first);
        athlete_use(&r, moves, 2);
        assert_int(plat_state_load(&def, bytes, size), PLAT_OK);
        assert_int(play_on(&r), first);
    }
}

Test(rope, coyote_time_runs_on_while_it_swings)
{
    for (int frames = 0; frames < 8; frames++)
        FOR_EACH_ATHLETE (r, chasm) {
            give_rope(&r, 60);
            hold_until_grounded(&r, "R", false);
            assert_int(hold(&r, "G", frames + 1) & EVENT_ROPED, EVENT_ROPED);
            assert_int(hold(&r, "J", 1), frames + 1 < 4 ? PLAT_EVENT_JUMPED : 0);
        }
}

Test(rope, a_jump_in_the_buffer_leaps_from_it)
{
    FOR_EACH_ATHLETE (r, chasm) {
        give_rope(&r, 60);
        scene_place(&r.s, r.hero, 30, 30);
        assert_int(hold(&r, "J", 2), 0);
        assert_int(hold(&r, "JG", 1), EVENT_ROPED | PLAT_EVENT_JUMPED);
    }
}

Test(rope, landing_is_reported_and_a_knock_puts_it_away)
{
    FOR_EACH_ATHLETE (r, chasm) {
        give_rope(&r, 8);
        scene_place(&r.s, r.hero, 0, 30);
        r.hero->vy = 1;
        hold(&r, "G", 1);
        plat_control_move_state(&r.control, &rope_swing)[ROPE_LENGTH_SQUARED] = 50 * 50;
        hold_while_pose(&r, "G", POSE_SWING);
        assert_int(r.control.events, PLAT_EVENT_LANDED);
        swing(&r);
        plat_control_knock(&r.control, r.hero, 0);
        hold(&r, "G", 1);
        assert_int(r.control.pose, PLAT_POSE_HURT);
        assert_int(plat_control_move_state(&r.control, &rope_swing)[ROPE_LENGTH_SQUARED], 0);
    }
}

Test(rope, a_route_crosses_the_chasm_only_with_it)
{
    FOR_EACH_ATHLETE (r, chasm) {
        cr_assert_not(athlete_finds_route(&r, (plat_rect){144, 40, 16, 8}));
        give_rope(&r, 80);
        cr_assert(athlete_finds_route(&r, (plat_rect){144, 40, 16, 8}));
        if (r.variant)
            break;
    }
}
