/* What the controller makes of a game that moves the body, or changes its speed, between steps. */
#include "control/rig.h"

static const char ledge[] = "P.......\n##......\n........\n........\n........\n########";

Test(outside, a_throw_during_a_held_jump_is_not_cut)
{
    for (uint8_t steady = 0; steady <= 12; steady += 12)
        FOR_EACH_RIG (r, ledge, 6, 8) {
            r.feel.jump_cut = PLAT_SPEED(1);
            r.feel.rise_frames = steady;
            hold(&r, "J", 4);
            r.hero->vy = PLAT_SPEED(-8);
            assert_int(hold_to_apex(&r, ""), 132); /* 8 + 7.75 + ... + 0.25 */
        }
}

Test(outside, a_jump_can_still_be_cut_in_an_updraught)
{
    FOR_EACH_RIG (r, ledge, 6, 8) {
        r.feel.jump_cut = PLAT_SPEED(1);
        for (int frame = 0; frame < 4; frame++) {
            hold(&r, "J", 1);
            r.hero->vy = (plat_speed)(r.hero->vy - PLAT_SPEED(0.1));
        }
        hold(&r, "", 1);
        assert_int(r.hero->vy, PLAT_SPEED(-0.75));
    }
}

static void step_by_hand(rig *r, plat_speed vx, int frames)
{
    while (frames--) {
        r->hero->vx = (plat_speed)(vx * r->s.forward);
        plat_body_step(r->hero, &r->s.map);
    }
}

Test(outside, stepping_the_body_off_a_ledge_leaves_no_coyote_time)
{
    for (int already_off = 0; already_off < 2; already_off++)
        FOR_EACH_RIG (r, ledge, 6, 8) {
            r.feel.coyote_frames = 6;
            hold(&r, "R", already_off ? 17 : 14);
            step_by_hand(&r, PLAT_SPEED(2), 10);
            assert_int(hold(&r, "J", 1), 0);
        }
}

Test(outside, stepping_the_body_onto_the_ground_is_a_landing)
{
    FOR_EACH_RIG (r, ledge, 6, 8) {
        hold(&r, "R", 20);
        step_by_hand(&r, 0, 30);
        assert_int(hold(&r, "", 1), PLAT_EVENT_LANDED);
        assert_int(hold(&r, "", 5), 0);
    }
}

Test(outside, a_launch_keeps_its_sideways_speed_for_its_frames)
{
    FOR_EACH_RIG (r, "P.........\n##########", 6, 8) {
        hold(&r, "", 1);
        plat_control_launch(&r.control, r.hero, (plat_speed)(PLAT_SPEED(3) * r.s.forward), 0, 10);
        hold(&r, "L", 10);
        assert_int(x_of(&r), 30);
        hold(&r, "L", 1);
        assert_int(x_of(&r), 29);
    }
}
