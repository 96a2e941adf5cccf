/* Floors, walls, one-way tiles and the edges of the map. */
#include "body/walk.h"

Test(seams, a_tiled_floor_is_never_a_wall)
{
    static const int speeds[] = {PLAT_SPEED(0.3), PLAT_SPEED(1), PLAT_SPEED(1.7), PLAT_SPEED(4)};
    for (int i = 0; i < 4; i++)
        FOR_EACH_SCENE (s, "P...........\n############", 6, 8) {
            walk_on_ground(&s, speeds[i], 80);
            assert_int(s.body.vx, speeds[i] * s.forward);
            assert_int(s.body.box.y, 0);
        }
}

Test(seams, pressing_against_a_wall_does_not_slow_a_fall)
{
    FOR_EACH_SCENE (s, "P#\n.#\n.#\n.#\n##", 8, 8) {
        plat_body free = s.body;
        while (!(free.contacts & PLAT_CONTACT_GROUND)) {
            step(&free, &s.map);
            walk(&s, PLAT_SPEED(1), 1);
            assert_at(s, 0, free.box.y);
            assert_int(s.body.contacts, free.contacts | s.ahead);
        }
        assert_at(s, 0, 24);
    }
}

Test(seams, at_a_corner_the_first_axis_moves_and_the_second_is_stopped)
{
    for (int y_first = 0; y_first < 2; y_first++)
        FOR_EACH_SCENE (s, "P..\n.#.\n...", 8, 8) {
            s.body.y_first = y_first;
            s.body.vy = PLAT_SPEED(3);
            walk(&s, PLAT_SPEED(3), 1);
            assert_at(s, y_first ? 0 : 3, y_first ? 3 : 0);
            assert_int(s.body.hits, y_first ? s.ahead : PLAT_DOWN);
        }
}

Test(contacts, ground_is_reported_in_the_step_that_reaches_it)
{
    FOR_EACH_SCENE (s, ".P.\n...\n###", 6, 8) {
        s.body.gravity = 0;
        s.body.vy = PLAT_SPEED(8.25);
        walk(&s, 0, 1);
        assert_at(s, 8, 8);
        cr_assert(s.body.contacts == PLAT_CONTACT_GROUND && !s.body.vy && !s.body.sub_y);
    }
}

Test(contacts, a_wall_or_ceiling_counts_only_when_moved_toward)
{
    FOR_EACH_SCENE (s, "###\n#P#\n###", 8, 8) {
        walk(&s, 0, 1);
        assert_int(s.body.contacts, PLAT_CONTACT_GROUND);
        walk(&s, 1, 1);
        assert_int(s.body.contacts, PLAT_CONTACT_GROUND | s.ahead);
        cr_assert(!s.body.vx && !s.body.sub_x);
        s.body.vy = -1;
        walk(&s, -1, 1);
        assert_int(s.body.contacts, PLAT_CONTACT_CEILING | s.behind);
    }
}

Test(contacts, a_wall_that_the_body_slid_clear_of_is_a_hit_but_no_contact)
{
    FOR_EACH_SCENE (s, "P#\n..", 6, 8) {
        s.body.vy = PLAT_SPEED(8);
        walk(&s, PLAT_SPEED(5), 1);
        assert_at(s, 2, 8);
        cr_assert(s.body.hits == s.ahead && !s.body.contacts && !s.body.vx);
    }
}

Test(speed, nothing_tunnels_through_a_wall_a_floor_or_a_ceiling)
{
    static const int speeds[] = {7 * 256, 8 * 256, 9 * 256, 50 * 256, PLAT_SPEED_MAX, INT16_MAX};
    static const char *const shafts[] = {"P\n.\n.\n.\n#\n.", "P\n.\n.\n.\n=\n.",
                                         "P\n.\n.\n.\nH\n."};
    for (int i = 0; i < 6; i++) {
        FOR_EACH_SCENE (s, "P.......#.......", 6, 8) {
            s.body.gravity = 0;
            walk(&s, speeds[i], 12);
            assert_at(s, 58, 0);
        }
        for (int floor = 0; floor < 3; floor++)
            FOR_EACH_SCENE (s, shafts[floor], 6, 8) {
                s.body.vy = (plat_speed)speeds[i];
                walk(&s, 0, 12);
                assert_at(s, 0, 24);
            }
        FOR_EACH_SCENE (s, ".\n#\n.\n.\nP", 6, 8) {
            s.body.gravity = 0;
            s.body.vy = (plat_speed)(-1 - speeds[i]);
            walk(&s, 0, 12);
            assert_at(s, 0, 16);
        }
    }
}

Test(speed, a_bullet_does_not_slip_between_two_tiles)
{
    for (int size = 1; size <= 2; size++)
        for (int y = 6; y <= 8; y++)
            FOR_EACH_SCENE (s, "....#.\n....#.", size, size) {
                s.body.gravity = 0;
                s.body.box.y = y;
                walk(&s, PLAT_SPEED(5), 7);
                assert_at(s, 32 - size, y);
                assert_int(s.body.hits, s.ahead);
            }
}

Test(speed, a_body_at_rest_gains_none)
{
    FOR_EACH_SCENE (s, ".P.\n###", 6, 8) {
        walk(&s, 0, 1);
        plat_body first = s.body;
        for (int frame = 0; frame < 600; frame++) {
            step(&s.body, &s.map);
            assert_int(bodies_are_equal(&s.body, &first) && !s.body.vy, true);
        }
    }
}

Test(speed, the_slowest_is_kept_to_the_sub_pixel_both_ways)
{
    static const int speeds[] = {1, -1, 3, -3, 26, -26, 128, -128, 230, -230};
    for (int i = 0; i < 10; i++)
        FOR_EACH_SCENE (s, "........P........\n#################", 8, 8) {
            int start = fine_x(&s);
            walk(&s, speeds[i], 60);
            assert_int(fine_x(&s), start + 60 * speeds[i]);
        }
}

Test(speed, half_a_pixel_rounds_toward_where_the_body_was)
{
    FOR_EACH_MIRROR (mirrored) {
        scene s;
        scene_init(&s, ".P.\n###", 6, 8, mirrored);
        walk(&s, 128, 1);
        assert_at(s, 8, 0);
        walk(&s, 1, 1);
        assert_at(s, 9, 0);
        walk(&s, -1, 1);
        assert_at(s, 9, 0);
    }
}

Test(gravity, follows_the_move_and_stops_at_the_top_fall_but_slows_nothing)
{
    FOR_EACH_SCENE (s, "P", 6, 8) {
        walk(&s, 0, 1);
        cr_assert(s.body.box.y == 0 && s.body.sub_y == 0 && s.body.vy == 64);
        walk(&s, 0, 19);
        assert_int(s.body.vy, PLAT_SPEED(4));
        assert_int(s.body.box.y, 30 + 4 * 4); /* 0, 0.25 ... 3.75, then 4 */
        s.body.vy = PLAT_SPEED(9);
        walk(&s, 0, 1);
        assert_int(s.body.vy, PLAT_SPEED(9));
    }
}

Test(openings, a_falling_body_enters_one_when_a_step_begins_level_with_it)
{
    for (int fall = 1; fall <= 7; fall++)
        FOR_EACH_SCENE (s, "P#\n.#\n..\n.#\n##", 6, 7) {
            s.body.max_step = 0;
            s.body.vy = s.body.max_fall = (plat_speed)(fall * 256);
            walk(&s, PLAT_SPEED(3), 40);
            /* It starts at y = 1 and fits at 16 and 17. */
            assert_int(scene_x(&s, &s.body), 15 % fall == 0 || 16 % fall == 0 ? 10 : 2);
        }
}

Test(openings, a_fast_walker_crosses_a_hole_and_a_slow_one_falls_out_of_the_map)
{
    FOR_EACH_SCENE (s, "P...\n##.#", 6, 8) {
        walk(&s, PLAT_SPEED(2), 20);
        assert_at(s, 26, 0);
        scene_place(&s, &s.body, 0, 0);
        for (int frame = 0; frame < 100; frame++) {
            walk(&s, PLAT_SPEED(0.25), 1);
            assert_int(!!(s.body.contacts & PLAT_CONTACT_OUT), s.body.box.y >= 16);
        }
        cr_assert(s.body.contacts & PLAT_CONTACT_OUT);
    }
}

Test(corners, a_rising_body_slips_past_one_but_never_against_its_speed)
{
    for (int x = 13; x <= 19; x++)
        for (int vx = -1; vx <= 1; vx++)
            FOR_EACH_SCENE (s, ".....\n##.##\n.....", 8, 8) {
                scene_place(&s, &s.body, x, 16);
                s.body.max_nudge = 2;
                s.body.vy = PLAT_SPEED(-4);
                walk(&s, vx, 1);
                bool slips = x >= 14 && x <= 18 && (16 - x) * vx >= 0;
                assert_at(s, slips ? 16 : x, slips ? 12 : 16);
            }
}

Test(one_way, holds_only_feet_that_got_above_it)
{
    for (int rise = 22; rise <= 25; rise++)
        FOR_EACH_SCENE (s, "...\n===\n...\n.P.\n###", 6, 8) {
            s.body.vy = (plat_speed)(-256 * rise);
            s.body.gravity = PLAT_SPEED_MAX;
            walk(&s, 0, 20);
            assert_at(s, 8, rise >= 24 ? 0 : 24);
        }
}

Test(one_way, its_side_neither_stops_nor_lifts_a_runner)
{
    FOR_EACH_SCENE (s, "P.==..\n######", 6, 8) {
        s.body.max_step = 9;
        walk_on_ground(&s, PLAT_SPEED(1), 40);
        assert_at(s, 40, 0);
    }
}

Test(one_way, a_sideways_one_stops_entry_and_throws_nothing_back)
{
    FOR_EACH_SCENE (s, ".....\n..=..\n.....", 4, 4) {
        scene_retype(&s, '=', (plat_tile_type){.stops = PLAT_LEFT});
        s.body.gravity = 0;
        scene_place(&s, &s.body, 18, 0);
        assert_int(plat_body_shift(&s.body, &s.map, 0, 10), 0);
        walk(&s, PLAT_SPEED(-1), 1);
        assert_at(s, 17, 10);
        walk(&s, PLAT_SPEED(1), 12);
        walk(&s, PLAT_SPEED(-1), 12);
        assert_at(s, 24, 10);
    }
}

Test(one_way, a_drop_falls_one_row_under_any_gravity)
{
    static const plat_speed gravities[] = {PLAT_SPEED(0.05), PLAT_SPEED(2)};
    for (int i = 0; i < 2; i++)
        FOR_EACH_SCENE (s, ".P.\n===\n===\n...\n###", 6, 8) {
            s.body.gravity = gravities[i];
            walk(&s, 0, 3);
            cr_assert(plat_body_drop(&s.body, &s.map) && !s.body.contacts);
            cr_assert_not(plat_body_drop(&s.body, &s.map), "it is in the air");
            walk(&s, 0, 60);
            assert_at(s, 8, 8);
        }
}

Test(one_way, a_drop_is_refused_by_anything_solid_or_marked_underfoot)
{
    static const char *const floors[] = {"P.\n=#", "P.\n=E"};
    for (int i = 0; i < 2; i++)
        for (int x = 2; x <= 3; x++)
            FOR_EACH_SCENE (s, floors[i], 6, 8) {
                scene_retype(&s, 'E', (plat_tile_type){PLAT_ONE_WAY, .traits = PLAT_TRAIT_NO_DROP});
                scene_place(&s, &s.body, x, 0);
                assert_int(plat_body_drop(&s.body, &s.map), x == 2);
                assert_at(s, x, x == 2);
            }
}

Test(edges, each_side_follows_its_own_rule_and_feels_no_copy_of_the_map)
{
    static const int ways[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static const int walls[4][2] = {{0, 8}, {26, 8}, {24, 0}, {24, 16}};
    for (int i = 0; i < 4 * 4; i++)
        FOR_EACH_SCENE (s, "#...\n...P\n#...", 6, 8) {
            int open = i / 4, way = i % 4;
            plat_edges edges = {open == (s.forward < 0), open == (s.forward > 0), open == 2,
                                open == 3};
            plat_map_set_edges(&s.map, &edges);
            s.body.gravity = 0;
            s.body.vy = (plat_speed)(ways[way][1] * 512);
            walk(&s, ways[way][0] * 512, 50);
            assert_int(s.body.contacts == PLAT_CONTACT_OUT, way == open);
            assert_at(s, way == open ? 24 + 100 * ways[way][0] : walls[way][0],
                      way == open ? 8 + 100 * ways[way][1] : walls[way][1]);
        }
}

Test(edges, a_body_wraps_when_its_centre_crosses_and_meets_the_far_side_before)
{
    const plat_edges wrap = {PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP};
    FOR_EACH_SCENE (s, "...P\n#.##", 6, 8) {
        plat_map_set_edges(&s.map, &wrap);
        walk(&s, PLAT_SPEED(1), 5);
        assert_at(s, 29, 0);
        walk(&s, PLAT_SPEED(1), 1);
        assert_at(s, -2, 0);
        walk(&s, PLAT_SPEED(-1), 2);
        assert_at(s, 28, 0);
        plat_map_set(&s.map, scene_column(&s, 0), 0, PLAT_TILE_SOLID);
        scene_place(&s, &s.body, 20, 0);
        walk(&s, PLAT_SPEED(9), 1);
        assert_at(s, 26, 0);
        scene_place(&s, &s.body, 9, 0);
        s.body.vy = PLAT_SPEED(100);
        walk(&s, 0, 1);
        assert_at(s, 9, 100 % 16);
    }
}

Test(landing_speed, is_the_fall_that_the_ground_ended_and_lasts_one_step)
{
    FOR_EACH_SCENE (s, "P\n.\n#", 6, 8) {
        /* It falls 3 pixels, then 3.25, and the third step of 3.5 ends on the floor. */
        s.body.vy = PLAT_SPEED(3);
        walk(&s, 0, 2);
        assert_int(s.body.landing_speed, 0);
        walk(&s, 0, 1);
        assert_int(s.body.landing_speed, PLAT_SPEED(3.5));
        walk(&s, 0, 1);
        assert_int(s.body.landing_speed, 0);
    }
}
