/* Levels that need one thing each, and the same levels without it. */
#include "route/trial.h"

#include <stdio.h>
#include <string.h>

enum { STATES = 60000 };

static trial t;

static void assert_found(void)
{
    assert_int(trial_solve(&t, STATES), PLAT_ROUTE_FOUND);
}

static void assert_none_found(void)
{
    cr_assert_neq(trial_solve(&t, STATES / 4), PLAT_ROUTE_FOUND);
    assert_int(t.route.frames, 0);
}

Test(levels, every_preset_crosses_steps_and_spikes)
{
    static const char *const presets[] = {"modern", "plain", "dsi", "calc"};
    for (int i = 0; i < 4; i++)
        FOR_EACH_MIRROR (mirrored) {
            trial_init(&t, "............\n.........#.E\nP..#....####\n#####^######", presets[i],
                       mirrored);
            assert_found();
        }
}

Test(levels, slopes_ladders_one_ways_and_water_need_no_rules)
{
    static const char level[] = "################\n"
                                "#..............#\n"
                                "#H####=#########\n"
                                "#H...#.#########\n"
                                "#H...#.#.....E.#\n"
                                "#H...#.#~#######\n"
                                "#H...#~#~#######\n"
                                "#H...#~#~#######\n"
                                "#H...#~#~#######\n"
                                "#H...#~#~#######\n"
                                "##\\.P#~~~#######\n"
                                "################";
    FOR_EACH_MIRROR (mirrored) {
        for (int plain = 0; plain < 2; plain++) {
            trial_init(&t, level, plain ? "plain" : "modern", mirrored);
            assert_found();
        }
        trial_init(&t, level, "plain", mirrored);
        t.r.feel.climb_speed = 0;
        assert_none_found();
    }
}

static const char chimney[] = "#E..#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n"
                              "#...#\n#...#\n#...#\n#P..#\n#####";

Test(levels, a_chimney_takes_wall_jumps_or_enough_air_jumps)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, chimney, "modern", mirrored);
        t.r.feel.air_jumps = 1;
        assert_none_found();
        t.r.feel.air_jumps = 3;
        assert_found();
        trial_init(&t, chimney, "modern", mirrored);
        t.r.feel.wall_jump_speed = t.r.feel.jump_speed;
        assert_found();
    }
}

Test(levels, a_low_tunnel_over_spikes_takes_a_dash)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, "##########\nP........E\n##^^^^^###", "modern", mirrored);
        assert_none_found();
        t.r.feel.dash_speed = PLAT_SPEED(4);
        assert_found();
    }
}

Test(levels, a_route_may_pass_over_the_top_and_if_allowed_round_a_side)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, "..#..\nP.#.E\n#####", "plain", mirrored);
        assert_found();
        trial_init(&t, "P..\n###\nE..\n###", "plain", mirrored);
        plat_map_set_edges(&t.r.s.map, &(plat_edges){PLAT_EDGE_OPEN, PLAT_EDGE_OPEN, 0, 0});
        assert_int(trial_solve(&t, STATES), PLAT_ROUTE_IMPOSSIBLE);
        t.def.round_sides = true;
        assert_found();
    }
}

Test(levels, edges_that_wrap_lead_somewhere)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, "#####\nP.#E.\n#####", "plain", mirrored);
        plat_map_set_edges(&t.r.s.map, &(plat_edges){PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, 0, 0});
        assert_found();
        trial_init(&t, "E..\n###\nP..\n##.", "plain", mirrored);
        plat_map_set_edges(&t.r.s.map, &(plat_edges){0, 0, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP});
        assert_found();
    }
}

static const char chasm[] = "........................................\n"
                            "P......................................E\n"
                            "##....................................##\n"
                            "##^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^##";

static void add_ferry(plat_coord x, plat_speed vx, uint16_t frames)
{
    trial_add(&t,
              (plat_object_def){PLAT_OBJECT_PLATFORM, {x, 16, 16, 4}, vx, .patrol_frames = frames});
}

Test(platforms, it_waits_for_a_slow_ferry_and_rides_it)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, chasm, "modern", mirrored);
        add_ferry(280, PLAT_SPEED(-0.3), 850);
        assert_found();
    }
}

Test(platforms, it_changes_between_two_that_are_out_of_step)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, chasm, "plain", mirrored);
        t.r.feel.run_speed = 0;
        add_ferry(24, PLAT_SPEED(1), 110);
        add_ferry(175, PLAT_SPEED(1.25), 83);
        assert_found();
    }
}

Test(platforms, it_starts_from_the_middle_of_a_game_and_disturbs_nothing)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, chasm, "modern", mirrored);
        trial_add(&t, (plat_object_def){.kind = PLAT_OBJECT_SENSOR, .box = {50, 0, 4, 4}});
        add_ferry(20, PLAT_SPEED(1.5), 170);
        hold(&t.r, "", 77);
        hold(&t.r, "J", 5);
        plat_hash before = plat_control_hash(&t.r.control, plat_world_hash(&t.world, 0));
        trial_begin(&t, STATES);
        assert_int(plat_route_search(&t.route, UINT32_MAX), PLAT_ROUTE_FOUND);
        assert_int(plat_control_hash(&t.r.control, plat_world_hash(&t.world, 0)), before);
        trial_replay(&t);
    }
}

Test(platforms, it_times_a_run_under_a_crusher)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, "############\nP..........E\n############", "calc", mirrored);
        trial_add(
            &t, (plat_object_def){
                    PLAT_OBJECT_PLATFORM, {24, -24, 32, 8}, 0, PLAT_SPEED(1), .patrol_frames = 32});
        assert_found();
    }
}

Test(platforms, one_that_never_comes_near_enough_still_allows_a_proof)
{
    trial_init(&t, chasm, "calc", false);
    add_ferry(100, PLAT_SPEED(0.5), 6);
    assert_int(trial_solve(&t, STATES), PLAT_ROUTE_IMPOSSIBLE);
}

Test(platforms, one_that_never_repeats_fills_the_memory_and_proves_nothing)
{
    trial_init(&t, chasm, "calc", false);
    add_ferry(100, PLAT_SPEED(0.5), 0);
    assert_int(trial_solve(&t, 5000), PLAT_ROUTE_NOT_FOUND);
}

Test(crates, it_pushes_one_to_a_wall_and_climbs_on_it)
{
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, "...........E\n..........##\nP.........##\n############", "calc", mirrored);
        assert_int(trial_solve(&t, STATES), PLAT_ROUTE_IMPOSSIBLE);
        trial_add(&t, (plat_object_def){.kind = PLAT_OBJECT_CRATE, .box = {16, 16, 8, 8}});
        assert_found();
    }
}

Test(crates, one_that_is_far_from_the_wall_is_pushed_all_the_way_in_few_states)
{
    for (plat_coord tiles = 10; tiles <= 40; tiles += 10)
        FOR_EACH_MIRROR (mirrored) {
            char picture[400] = "";
            for (int row = 0; row < 6; row++)
                snprintf(picture + strlen(picture), 50, "%c%.44s%s\n", row == 5 ? 'P' : '.',
                         "............................................", row ? "##" : ".E");
            memset(picture + strlen(picture), '#', 47);
            trial_init(&t, picture, "modern", mirrored);
            plat_feel_set_jump(&t.r.feel, 35, 20);
            assert_none_found();
            trial_add(&t, (plat_object_def){.kind = PLAT_OBJECT_CRATE,
                                            .box = {(44 - tiles) * 8, 40, 8, 8}});
            assert_int(trial_solve(&t, 10000), PLAT_ROUTE_FOUND);
        }
}

Test(platforms, those_that_slept_while_the_hero_was_far_off_are_in_step)
{
    char picture[400] = "P";
    memset(picture + 1, '.', 120);
    memcpy(picture + 120, "E\n", sizeof "E\n");
    for (int column = 0; column <= 120; column++)
        picture[122 + column] = column % 60 >= 30 && column % 60 < 55 ? '^' : '#';
    FOR_EACH_MIRROR (mirrored) {
        trial_init(&t, picture, "modern", mirrored);
        for (plat_coord i = 0; i < 2; i++)
            trial_add(&t, (plat_object_def){PLAT_OBJECT_PLATFORM,
                                            {250 + 480 * i, 4, 16, 2},
                                            PLAT_SPEED(0.7),
                                            .patrol_frames = (uint16_t)(230 + i)});
        assert_found();
    }
}

Test(levels, with_no_route_it_says_where_the_hero_got_stuck)
{
    trial_init(&t, "P.............E\n######.......##", "calc", false);
    assert_none_found();
    cr_assert(t.route.nearest.x >= 44 && t.route.nearest.x <= 52 && t.route.nearest.y == 4);
}

/* A run-up, a pit with no floor, and the exit. The body's width sets the gap to the pixel. */
static void make_pit(const char *preset, int pixels, bool mirrored)
{
    char picture[200];
    int tiles = (pixels + 8) / 8;
    snprintf(picture, sizeof picture, "P.....%.*s.E\n######%.*s##", tiles,
             "................................", tiles, "................................");
    trial_init(&t, picture, preset, mirrored);
    t.r.hero->box.width = tiles * 8 - pixels;
    scene_place(&t.r.s, t.r.hero, 0, 0);
}

/* Tries every start and every frame for a running jump, with no help from the search. */
static bool running_jump_clears(const char *preset, int pixels)
{
    for (int walk = 0; walk < 8; walk++)
        for (int run = 0; run < 70; run++) {
            make_pit(preset, pixels, false);
            hold(&t.r, "R", walk);
            hold(&t.r, "RS", run);
            for (int frame = 0; frame < 150 && y_of(&t.r) < 8; frame++) {
                hold(&t.r, "RSJ", 1);
                if (t.r.hero->traits & PLAT_TRAIT_EXIT)
                    return true;
            }
        }
    return false;
}

Test(limits, the_longest_jump_is_found_and_one_a_tile_longer_is_not)
{
    static const char *const presets[] = {"modern", "plain", "dsi", "calc"};
    for (int i = 0; i < 4; i++) {
        int longest = 8;
        for (int stride = 16; stride; stride /= 4)
            while (running_jump_clears(presets[i], longest + stride))
                longest += stride;
        cr_assert_geq(longest, 16);
        FOR_EACH_MIRROR (mirrored) {
            make_pit(presets[i], longest, mirrored);
            assert_found();
            make_pit(presets[i], longest + 8, mirrored);
            assert_none_found();
        }
    }
}

Test(limits, the_highest_ledge_is_found_and_one_a_pixel_higher_is_not)
{
    FOR_EACH_MIRROR (mirrored) {
        for (int height = 31; height <= 32; height++) {
            trial_init(&t, ".....E\n...###\n...###\n...###\nP..###\n######", "modern", mirrored);
            plat_feel_set_jump(&t.r.feel, height, 20);
            t.r.feel.max_step = 0;
            assert_int(trial_solve(&t, STATES / 4) == PLAT_ROUTE_FOUND, height == 32);
        }
    }
}

Test(levels, a_ferry_on_a_path_takes_a_hero_who_holds_a_crate)
{
    static const plat_waypoint ends[] = {{0, 0, 0, 0}, {96, 0, 0, 0}};
    static const plat_path path = {
        .points = ends, .count = 2, .repeat = PLAT_PATH_TO_AND_FRO, .frames = 96, .pause = 8};
    trial_init(&t, "P..................E\n##^^^^^^^^^^^^^^^^##", "plain", false);
    trial_add(&t, (plat_object_def){.kind = PLAT_OBJECT_CRATE, .box = {0, -8, 8, 8}});
    assert_int(plat_world_hold(&t.world, 0, 1, &(plat_point){0, -8}), PLAT_OK);
    assert_none_found();
    trial_add(
        &t, (plat_object_def){.kind = PLAT_OBJECT_PLATFORM, .box = {16, 6, 32, 2}, .path = &path});
    assert_found();
}
