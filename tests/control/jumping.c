#include "control/rig.h"

static const char field[] = "P.......\n########";
static const char ledge[] = "P.......\n##......\n........\n........\n........\n########";

Test(jumping, a_new_body_on_the_ground_jumps_in_its_first_frame)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        assert_int(hold(&r, "J", 1), PLAT_EVENT_JUMPED);
        assert_int(y_of(&r), -4);
        assert_int(r.control.pose, PLAT_POSE_RISE);
        assert_int(hold_to_apex(&r, ""), 30); /* 4 + 3.75 + ... + 0.25 is 34. */
        assert_int(r.control.pose, PLAT_POSE_FALL);
        assert_int(hold(&r, "J", 40), PLAT_EVENT_LANDED);
    }
}

Test(jumping, at_zero_speed_there_is_none)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        r.feel.jump_speed = 0;
        assert_int(hold(&r, "J", 5), 0);
    }
}

Test(jumping, letting_go_cuts_the_rise)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        r.feel.jump_cut = PLAT_SPEED(1);
        assert_int(hold_to_apex(&r, "J"), 34);
        hold_until_grounded(&r, "", true);
        hold(&r, "J", 2);
        hold_to_apex(&r, "");
        assert_int(y_of(&r), -10); /* 4 + 3.75, then 1 + 0.75 + 0.5 + 0.25. */
    }
}

Test(jumping, letting_go_ends_a_steady_rise)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        r.feel.jump_cut = r.feel.jump_speed;
        r.feel.rise_frames = 8;
        assert_int(hold_to_apex(&r, "J"), 7 * 4 + 34);
        hold_until_grounded(&r, "", true);
        hold(&r, "J", 3);
        assert_int(hold_to_apex(&r, ""), 34);
    }
}

Test(jumping, a_throw_by_the_game_is_not_cut_or_replaced)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        r.feel.jump_cut = PLAT_SPEED(1);
        r.feel.coyote_frames = 9;
        hold(&r, "", 2);
        r.hero->vy = PLAT_SPEED(-6);
        assert_int(hold(&r, "J", 1), 0);
        assert_int(hold_to_apex(&r, ""), 69); /* 5.75 + ... + 0.25 */
    }
}

Test(jumping, a_fall_can_be_heavier_than_the_rise)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        r.feel.fall_boost = 128;
        assert_int(hold_to_apex(&r, "J"), 34);
        hold(&r, "", 4);
        assert_int(r.hero->vy, PLAT_SPEED(4 * 0.375));
    }
}

Test(jumping, works_as_many_frames_late_as_coyote_time_and_no_more)
{
    for (int window = 0; window <= 4; window += 4)
        for (int late = 1; late <= 5; late++)
            FOR_EACH_RIG (r, ledge, 6, 8) {
                r.feel.coyote_frames = (uint8_t)window;
                hold_until_grounded(&r, "R",
                                    false); /* A press in this frame is the last on time. */
                hold(&r, "R", late - 1);
                assert_int(hold(&r, "RJ", 1), late <= window ? PLAT_EVENT_JUMPED : 0);
                hold(&r, "", 1);
                assert_int(hold(&r, "J", 1), 0);
            }
}

Test(jumping, is_kept_as_many_frames_as_the_buffer_and_fires_once)
{
    enum { LANDS = 13 }; /* 0.25 * (0 + 1 + ... + 12) is the first such sum to pass 16.5. */
    for (int window = 0; window <= 4; window += 4)
        for (int early = 1; early <= 5; early++)
            FOR_EACH_RIG (r, "P\n.\n.\n#", 6, 7) {
                r.feel.buffer_frames = (uint8_t)window;
                r.hero->box.y--;
                hold(&r, "", LANDS - early);
                assert_int(hold(&r, "J", 1) | hold(&r, "", early - 1), PLAT_EVENT_LANDED);
                assert_int(hold(&r, "", 1), early <= window ? PLAT_EVENT_JUMPED : 0);
                assert_int(hold(&r, "", 90) & PLAT_EVENT_JUMPED, 0);
            }
}

Test(jumping, a_wall_gives_no_coyote_time)
{
    FOR_EACH_RIG (r, ".#\nP#\n.#\n.#", 8, 8) {
        r.feel.coyote_frames = 4;
        for (int frame = 0; frame < 12; frame++)
            assert_int(hold(&r, frame % 2 ? "RJ" : "R", 1), 0);
    }
}

Test(jumping, air_jumps_are_counted_and_a_coyote_jump_is_not_one)
{
    FOR_EACH_RIG (r, ledge, 6, 8) {
        r.feel.coyote_frames = 4;
        r.feel.air_jumps = 2;
        hold_until_grounded(&r, "R", false);
        for (int flight = 0; flight < 2; flight++) {
            assert_int(hold(&r, "RJ", 5), PLAT_EVENT_JUMPED);
            for (int jump = 0; jump < 3; jump++) {
                hold(&r, "R", 1);
                assert_int(hold(&r, "RJ", 5),
                           jump < 2 ? PLAT_EVENT_JUMPED | PLAT_EVENT_AIR_JUMPED : 0);
            }
            hold_until_grounded(&r, "R", true);
        }
    }
}

Test(jumping, repeating_while_held_spends_no_air_jump)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        r.feel.auto_jump = true;
        r.feel.air_jumps = 1;
        assert_int(hold(&r, "J", 100), PLAT_EVENT_JUMPED | PLAT_EVENT_LANDED);
    }
}

Test(jumping, a_ceiling_ends_the_rise_unless_it_is_kept)
{
    for (int keep = 0; keep < 2; keep++)
        FOR_EACH_RIG (r, "######\n......\nP.....\n##..##", 6, 8) {
            r.feel.keep_rise = keep;
            assert_int(hold(&r, "J", 2), PLAT_EVENT_JUMPED | PLAT_EVENT_BUMPED);
            assert_int(r.hero->vy, keep ? PLAT_SPEED(-3.5) : PLAT_SPEED(0.25));
            assert_int(hold(&r, "J", 14) & PLAT_EVENT_BUMPED, 0);
            assert_int(y_of(&r), keep ? 8 : 16);
        }
}

Test(jumping, corner_correction_finds_a_gap_as_wide_as_the_body)
{
    for (int nudge = 0; nudge <= 2; nudge += 2)
        for (int x = 13; x <= 19; x++)
            FOR_EACH_RIG (r, "##.##\n.....\n..P..\n#####", 8, 8) {
                r.feel.max_nudge = (uint8_t)nudge;
                scene_place(&r.s, r.hero, x, 16);
                assert_int(hold_to_apex(&r, "J"), x >= 16 - nudge && x <= 16 + nudge ? 34 : 8);
            }
}

Test(jumping, a_bounce_is_not_cut_and_gives_air_jumps_back)
{
    static const plat_tile_type types[] = {{0}, {.stops = PLAT_SOLID, .bounce = PLAT_SPEED(6)}};
    FOR_EACH_RIG (r, "P\n.\n#", 6, 8) {
        plat_map_set_types(&r.s.map, types, 2);
        r.feel.jump_cut = r.feel.start_fall = PLAT_SPEED(1);
        r.feel.air_jumps = 1;
        for (int flight = 0; flight < 2; flight++) {
            assert_int(hold(&r, "J", 1), PLAT_EVENT_JUMPED | PLAT_EVENT_AIR_JUMPED);
            for (int frame = 0; !(r.hero->contacts & PLAT_CONTACT_BOUNCED); frame++)
                cr_assert(hold(&r, "J", 1) == 0 && frame < 200);
            assert_int(hold_to_apex(&r, ""), 75);
        }
    }
}

Test(jumping, an_air_jump_never_weakens_a_rise)
{
    for (int late = 0; late < 40; late++)
        FOR_EACH_RIG (r, field, 6, 8) {
            r.feel.jump_cut = PLAT_SPEED(1);
            r.feel.air_jumps = 1;
            r.hero->vy = PLAT_SPEED(-8); /* 8 + 7.75 + ... + 0.25 is 132. */
            hold(&r, "", 1 + late);
            int top = y_of(&r);
            /* One that would gain nothing is not spent. */
            assert_int(hold(&r, "J", 1), late < 15 ? 0 : PLAT_EVENT_JUMPED | PLAT_EVENT_AIR_JUMPED);
            hold_to_apex(&r, "");
            cr_assert(y_of(&r) <= -132 || top <= -125, "%d", late);
        }
}

Test(jumping, each_band_of_speed_has_its_own_boost)
{
    static const int speeds[] = {0, 99, 100, 199, 200, 299, 300, 900};
    for (int i = 0; i < 8; i++)
        FOR_EACH_RIG (r, field, 6, 8) {
            r.feel = (plat_feel){.walk_speed = (plat_speed)speeds[i],
                                 .jump_speed = 1000,
                                 .jump_boost_every = 100,
                                 .jump_boost_1 = 1,
                                 .jump_boost_2 = 2,
                                 .jump_boost_3 = 3};
            hold(&r, "RJ", 1);
            assert_int(r.hero->vy, -1000 - i / 2);
        }
}

Test(jumping, down_raises_the_top_fall_only_while_it_is_held)
{
    FOR_EACH_RIG (r, "P", 6, 8) {
        r.feel.fast_fall = PLAT_SPEED(6);
        hold(&r, "D", 40);
        assert_int(r.hero->vy, PLAT_SPEED(6));
        hold(&r, "", 4);
        assert_int(r.hero->vy, PLAT_SPEED(5));
        hold(&r, "", 20);
        assert_int(r.hero->vy, PLAT_SPEED(4));
    }
}

Test(dropping, a_buffered_press_with_down_drops_or_does_nothing)
{
    for (int one_way = 0; one_way < 2; one_way++)
        FOR_EACH_RIG (r, one_way ? "P\n.\n=\n.\n#" : "P\n.\n#", 6, 8) {
            r.feel.buffer_frames = 20;
            assert_int(hold(&r, "DJ", 2) | hold(&r, "", 60),
                       PLAT_EVENT_LANDED | (one_way ? PLAT_EVENT_DROPPED : 0));
            assert_int(y_of(&r), one_way ? 24 : 8);
        }
}

Test(dropping, modern_jumps_where_it_cannot_drop)
{
    for (int one_way = 0; one_way < 2; one_way++)
        FOR_EACH_RIG (r, one_way ? "P\n=" : "P\n#", 6, 8) {
            plat_feel_modern(&r.feel, 8);
            assert_int(hold(&r, "DJ", 1), one_way ? PLAT_EVENT_DROPPED : PLAT_EVENT_JUMPED);
        }
}

Test(dropping, one_command_falls_exactly_one_row)
{
    static const plat_speed gravities[] = {PLAT_SPEED(0.05), PLAT_SPEED(2)};
    for (int i = 0; i < 2; i++)
        FOR_EACH_RIG (r, ".P.\n===\n===\n...\n###", 6, 8) {
            r.feel.gravity = gravities[i];
            r.feel.coyote_frames = r.feel.buffer_frames = 60;
            assert_int(hold(&r, "DJ", 100), PLAT_EVENT_DROPPED | PLAT_EVENT_LANDED);
            assert_int(y_of(&r), 8);
        }
}

Test(dropping, leaves_no_coyote_time)
{
    FOR_EACH_RIG (r, ".P.\n===\n...\n###", 6, 8) {
        r.feel.coyote_frames = 6;
        hold(&r, "", 2);
        hold(&r, "DJ", 1);
        assert_int(hold(&r, "", 1) | hold(&r, "J", 1), 0);
    }
}

Test(dropping, on_solid_ground_does_nothing_unless_a_direction_is_held_too)
{
    FOR_EACH_RIG (r, field, 6, 8) {
        assert_int(hold(&r, "DJ", 5) | hold(&r, "", 1), 0);
        assert_int(y_of(&r), 0);
        assert_int(hold(&r, "RDJ", 1), PLAT_EVENT_JUMPED);
    }
}

Test(dropping, leaves_another_body_on_the_platform)
{
    FOR_EACH_RIG (r, "P...\n====\n....\n####", 6, 8) {
        plat_body other = *r.hero;
        scene_place(&r.s, &other, 24, 0);
        for (int frame = 0; frame < 30; frame++) {
            hold(&r, "DJ", 1);
            plat_body_step(&other, &r.s.map);
        }
        assert_int(y_of(&r), 16);
        assert_int(other.box.y, 0);
    }
}

Test(dropping, can_be_forbidden_by_the_tile)
{
    static const plat_tile_type types[] = {
        [PLAT_TILE_ONE_WAY] = {.stops = PLAT_ONE_WAY, .traits = PLAT_TRAIT_NO_DROP}};
    FOR_EACH_RIG (r, ".P.\n===", 6, 8) {
        plat_map_set_types(&r.s.map, types, 3);
        assert_int(hold(&r, "DJ", 20), 0);
        assert_int(y_of(&r), 0);
    }
}
