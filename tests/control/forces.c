/* Wind, springs and hazards under every feel, and the feels that change gravity. */
#include "control/rig.h"

#include <math.h>

static const char hall[] = "..........P.............................\n"
                           "########################################";

/* Gives the hero a preset, by its number. Returns false after the last. */
static bool use_preset(rig *r, size_t number)
{
    if (!plat_feel_preset_name(number))
        return false;
    assert_int(plat_feel_preset(&r->feel, plat_feel_preset_name(number), SCENE_TILE), PLAT_OK);
    rig_restart(r);
    return true;
}

#define FOR_EACH_PRESET(r, picture)                                                            \
    for (size_t run_ = 0; rig_init(&(r), picture, 6, 8, run_ % 2), use_preset(&(r), run_ / 2); \
         run_++)

Test(wind, from_the_game_or_from_tiles_moves_a_standing_hero_under_every_feel)
{
    rig r;
    for (int from_tiles = 0; from_tiles < 2; from_tiles++)
        FOR_EACH_PRESET(r, hall)
        {
            if (from_tiles)
                scene_retype(&r.s, '.', (plat_tile_type){.wind_x = 32});
            for (int frame = 0; frame < 80; frame++) {
                if (!from_tiles)
                    plat_body_blow(r.hero, &r.s.map, (plat_speed)(32 * r.s.forward), 0);
                hold(&r, "", 1);
            }
            assert_int(x_of(&r), 90);
        }
}

Test(springs, one_in_a_wall_throws_the_hero_back_under_every_feel)
{
    rig r;
    FOR_EACH_PRESET(r, "..............P_\n################")
    {
        scene_retype(&r.s, '_', (plat_tile_type){PLAT_SOLID, .spring_x = PLAT_SPEED(-4)});
        for (int frame = 0; !(r.hero->contacts & PLAT_CONTACT_BOUNCED); frame++)
            cr_assert(hold(&r, "R", 1) == 0 && frame < 60);
        hold(&r, "R", 16);
        assert_int(x_of(&r), 114 - 16 * 4);
    }
}

Test(springs, one_ends_a_dash_without_being_slowed_by_it)
{
    FOR_EACH_RIG (r, "..............P_\n################", 6, 8) {
        scene_retype(&r.s, '_', (plat_tile_type){PLAT_SOLID, .spring_x = PLAT_SPEED(-4)});
        r.feel.dash_speed = PLAT_SPEED(3);
        r.feel.dash_frames = 9;
        r.feel.spring_frames = 5;
        hold(&r, "X", 20);
        assert_int(x_of(&r), 114 - 5 * 4);
    }
}

Test(springs, one_in_a_ceiling_outdoes_the_speed_that_a_fall_starts_at)
{
    FOR_EACH_RIG (r, "_\nP\n#", 6, 7) {
        scene_retype(&r.s, '_', (plat_tile_type){PLAT_SOLID, .spring_y = PLAT_SPEED(5)});
        r.feel.start_fall = PLAT_SPEED(1);
        r.feel.keep_rise = true;
        hold(&r, "J", 1);
        assert_int(r.hero->vy, PLAT_SPEED(5));
    }
}

Test(hazards, modern_forgives_a_toe_over_spikes_but_not_half_a_foot)
{
    for (int over = 1; over <= 3; over++)
        FOR_EACH_RIG (r, "P..\n#_#", 6, 8) {
            scene_retype(&r.s, '_', (plat_tile_type){PLAT_SOLID, .traits = PLAT_TRAIT_HAZARD});
            plat_feel_modern(&r.feel, 8);
            scene_place(&r.s, r.hero, 2 + over, 0);
            hold(&r, "", 2);
            assert_int(r.hero->traits, over <= 2 ? 0 : PLAT_TRAIT_HAZARD);
        }
}

Test(flipper, jump_goes_from_floor_to_ceiling_and_back_in_the_same_time_and_not_in_between)
{
    FOR_EACH_RIG (r, "###\n...\n...\n...\n...\n.P.\n###", 6, 8) {
        plat_feel_flipper(&r.feel, 8);
        r.feel.buffer_frames = 0;
        int frames[2];
        for (int back = 0; back < 2; back++) {
            assert_int(hold(&r, "J", 1), PLAT_EVENT_JUMPED);
            assert_int(hold(&r, "", 1) | hold(&r, "J", 1), 0);
            assert_int(r.control.pose, PLAT_POSE_FALL);
            frames[back] = hold_until_grounded(&r, "", true);
            assert_int(r.control.events, PLAT_EVENT_LANDED);
            assert_int(y_of(&r), back ? 40 : 8);
            assert_int(r.control.pose, PLAT_POSE_IDLE);
        }
        assert_int(frames[0], frames[1]);
    }
}

static const char room[] = "........\n........\n........\n...P....\n........\n........\n........";

Test(overhead, goes_as_fast_in_each_of_eight_directions_and_never_falls_or_jumps)
{
    static const char *const ways[] = {"R", "RU", "U", "LU", "L", "LD", "D", "RD"};
    for (int way = 0; way < 8; way++)
        FOR_EACH_RIG (r, room, 8, 8) {
            plat_feel_overhead(&r.feel, 16);
            assert_int(hold(&r, ways[way], 12), 0);
            assert_int(r.control.pose, PLAT_POSE_WALK);
            assert_int(hold(&r, "J", 10), 0);
            assert_int(r.control.pose, PLAT_POSE_IDLE);
            cr_assert(fabs(x_of(&r) - 24 - 18 * cos(way * atan(1))) <= 1);
            cr_assert(fabs(24 - y_of(&r) - 18 * sin(way * atan(1))) <= 1);
        }
}

Test(overhead, slides_round_a_corner)
{
    for (int down = 0; down < 2; down++)
        FOR_EACH_RIG (r, ".....\n.....\n..#..\n.....\n.....", 8, 8) {
            plat_feel_overhead(&r.feel, 8);
            scene_place(&r.s, r.hero, down ? 10 : 0, down ? 0 : 10);
            assert_int(hold(&r, down ? "D" : "R", 32), 0);
            assert_int(down ? x_of(&r) : y_of(&r), 8);
            cr_assert_gt(down ? y_of(&r) : x_of(&r), 20);
        }
}

Test(overhead, gravity_returns_with_another_feel)
{
    FOR_EACH_RIG (r, room, 8, 8) {
        plat_feel_overhead(&r.feel, 8);
        hold(&r, "", 5);
        plat_feel_plain(&r.feel);
        hold(&r, "", 4);
        assert_int(r.hero->vy, PLAT_SPEED(1));
    }
}
