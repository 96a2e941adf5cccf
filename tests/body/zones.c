/* Ways in which a body's memory of its surroundings could go stale. */
#include "body/walk.h"
#include "support/terrain.h"

/* The block at column 1 holds the body up. Column 11 is too far off to matter. */
static const char perch[] = ".P..........\n"
                            ".#..........\n"
                            "............\n"
                            "############";

static plat_index_word index_words[PLAT_INDEX_WORDS(12, 4)];

/* Gives the body time to take a zone. One run in each three has an index. */
static void settle(scene *s)
{
    if (s->variant >= 4)
        (void)plat_map_use_index(&s->map, index_words, sizeof index_words / sizeof *index_words);
    walk(s, 0, 3);
    assert_int(s->body.contacts, PLAT_CONTACT_GROUND);
}

static void set(scene *s, int column, int row, plat_tile tile)
{
    assert_int(plat_map_set(&s->map, scene_column(s, column), row, tile), PLAT_OK);
}

static void assert_falls(scene *s)
{
    walk(s, 0, 1);
    assert_int(s->body.contacts, 0);
    walk(s, 0, 30);
    assert_at(*s, 8, 16);
}

Test(zones, a_floor_removed_in_any_way_is_gone_in_the_next_step)
{
    for (int way = 0; way < 6; way++)
        FOR_EACH_SCENE (s, ".P.\n._.\n...\n###", 6, 8) {
            settle(&s);
            walk(&s, 0, 300);
            plat_rect cell = {1, 1, 1, 1};
            if (way == 0) {
                set(&s, 1, 1, PLAT_TILE_AIR);
            } else if (way == 1) {
                plat_map_fill(&s.map, &cell, PLAT_TILE_AIR);
            } else if (way == 2) {
                scene_retype(&s, '_', (plat_tile_type){0});
            } else if (way == 3) {
                scene_retype(&s, '_', (plat_tile_type){.stops = PLAT_SOLID});
                walk(&s, 0, 3);
                s.types[PLAT_TILE_ICE].stops = 0;
                plat_map_changed(&s.map, NULL);
            } else {
                s.cells[4] = PLAT_TILE_AIR;
                plat_map_changed(&s.map, way == 4 ? &cell : NULL);
            }
            assert_falls(&s);
        }
}

Test(zones, a_bridge_is_cut_by_a_fill_that_begins_in_empty_cells)
{
    FOR_EACH_SCENE (s, "..........P.\n..........##\n............\n############", 6, 8) {
        settle(&s);
        for (int column = 3; column < 10; column++)
            set(&s, column, 1, PLAT_TILE_SOLID);
        int left = scene_column(&s, 0), right = scene_column(&s, 6);
        plat_map_fill(&s.map, &(plat_rect){(plat_coord)(left < right ? left : right), 1, 7, 1},
                      PLAT_TILE_AIR);
        walk(&s, PLAT_SPEED(-1), 32);
        assert_int(s.body.contacts & PLAT_CONTACT_GROUND, 0);
    }
}

Test(zones, a_wall_removed_or_added_ahead_counts_at_once)
{
    FOR_EACH_SCENE (s, "P.##.\n#####", 6, 8) {
        settle(&s);
        walk(&s, PLAT_SPEED(1), 30);
        set(&s, 2, 0, PLAT_TILE_AIR);
        walk_on_ground(&s, PLAT_SPEED(1), 17);
        walk(&s, PLAT_SPEED(1), 9);
        assert_at(s, 18, 0);
        walk(&s, PLAT_SPEED(-1), 1);
        set(&s, 0, 0, PLAT_TILE_SOLID);
        walk(&s, PLAT_SPEED(-1), 30);
        assert_at(s, 8, 0);
    }
}

Test(zones, an_edit_to_any_cell_near_a_moving_body_is_felt_as_the_model_feels_it)
{
    static const char hall[] = "........\n......./\n....../#\n...../##\nP.../###\n########";
    static const plat_point starts[] = {{0, 32}, {28, 30}, {56, 2}, {8, 4}};
    static const plat_tile tiles[] = {PLAT_TILE_AIR, PLAT_TILE_SOLID, PLAT_TILE_HAZARD};
    for (int i = 0; i < 4 * 48 * 3; i++)
        FOR_EACH_MIRROR (mirrored) {
            scene s;
            scene_init(&s, hall, 6, 8, mirrored);
            scene_place(&s, &s.body, starts[i % 4].x, starts[i % 4].y);
            int vx = i % 4 == 2 ? PLAT_SPEED(-2) : PLAT_SPEED(2);
            walk(&s, vx, 2);
            set(&s, i / 4 % 8, i / 32 % 6, tiles[i / 192]);
            walk(&s, vx, 20);
        }
}

Test(zones, a_roof_put_over_a_slope_stops_a_body_that_is_already_climbing)
{
    FOR_EACH_SCENE (s, "....\n....\nP./#\n####", 6, 12) {
        walk_on_ground(&s, PLAT_SPEED(1), 11);
        set(&s, 2, 0, PLAT_TILE_SOLID);
        walk(&s, PLAT_SPEED(1), 12);
        assert_at(s, 14, 8);
    }
}

Test(zones, an_edge_that_opens_stops_being_a_floor)
{
    FOR_EACH_SCENE (s, ".P.", 6, 8) {
        plat_map_set_edges(&s.map, &(plat_edges){.bottom = PLAT_EDGE_SOLID});
        settle(&s);
        plat_map_set_edges(&s.map, &(plat_edges){.bottom = PLAT_EDGE_OPEN});
        walk(&s, 0, 30);
        assert_int(s.body.contacts, PLAT_CONTACT_OUT);
    }
}

Test(zones, a_wall_removed_across_an_edge_that_wraps_is_gone)
{
    FOR_EACH_SCENE (s, "#......P.\n#########", 6, 8) {
        plat_map_set_edges(&s.map, &(plat_edges){.left = PLAT_EDGE_WRAP, .right = PLAT_EDGE_WRAP});
        walk(&s, PLAT_SPEED(1), 20);
        assert_at(s, 66, 0);
        set(&s, 0, 0, PLAT_TILE_AIR);
        walk(&s, PLAT_SPEED(1), 2);
        assert_at(s, 68, 0);
    }
}

Test(zones, a_floor_removed_across_an_edge_that_wraps_is_gone)
{
    /* Only the survey of a map with a picture takes such a floor into a zone. */
    static const uint8_t blank[3 * 32];
    plat_tile cells[4][3] = {{0, 1, 0}};
    plat_map map;
    plat_map_def def = {cells[0], NULL, 3, 4, 8, 8, .const_picture = blank};
    def.edges.top = def.edges.bottom = PLAT_EDGE_WRAP;
    assert_int(plat_map_init(&map, &def), PLAT_OK);
    plat_body body;
    assert_int(plat_body_init(&body, &(plat_rect){8, 24, 8, 8}), PLAT_OK);
    step(&body, &map);
    assert_int(body.contacts, PLAT_CONTACT_GROUND);
    assert_int(plat_map_set(&map, 1, 0, 0), PLAT_OK);
    step(&body, &map);
    assert_int(body.contacts, 0);
}

Test(zones, a_box_may_be_assigned_to_directly)
{
    for (int field = 0; field < 4; field++)
        FOR_EACH_SCENE (s, "..........\n#..P......\n...##.....\n..........", 12, 8) {
            scene_place(&s, &s.body, 16, 8);
            settle(&s);
            plat_rect *box = &s.body.box;
            if (field == 0)
                box->x += 30 * s.forward;
            box->y -= field == 1;
            box->height -= field == 2;
            if (field == 3) {
                box->x += s.forward > 0 ? 0 : 8;
                box->width = 4;
            }
            walk(&s, 0, 1);
            assert_int(s.body.contacts, 0);
        }
}

Test(zones, a_body_that_grows_meets_what_it_had_passed_under)
{
    for (int by_call = 0; by_call < 2; by_call++)
        FOR_EACH_SCENE (s, "...#.\nP....\n#####", 6, 8) {
            settle(&s);
            walk(&s, PLAT_SPEED(1), 2);
            if (by_call)
                assert_int(plat_body_resize(&s.body, &s.map, 6, 9), PLAT_OK);
            s.body.box.y = 7;
            s.body.box.height = 9;
            walk(&s, PLAT_SPEED(1), 30);
            assert_at(s, 18, 7);
        }
}

Test(zones, a_slope_becomes_a_wall_when_the_step_is_taken_away)
{
    FOR_EACH_SCENE (s, "....\n.../\nP./#\n####", 6, 8) {
        walk(&s, PLAT_SPEED(1), 14);
        s.body.max_step = 0;
        walk(&s, PLAT_SPEED(1), 5);
        assert_at(s, 14, 12);
    }
}

Test(zones, a_second_map_with_as_many_edits_is_not_taken_for_the_first)
{
    for (int edited = 0; edited < 2; edited++)
        FOR_EACH_SCENE (s, perch, 6, 8) {
            scene other;
            scene_init(&other,
                       edited ? perch
                              : ".P..........\n............\n............\n"
                                "############",
                       6, 8, s.forward < 0);
            if (edited) {
                set(&s, 11, 1, PLAT_TILE_ONE_WAY);
                set(&other, 1, 1, PLAT_TILE_AIR);
            }
            settle(&s);
            other.body = s.body;
            assert_falls(&other);
        }
}

Test(zones, a_map_set_up_again_in_the_same_memory_is_a_new_map)
{
    FOR_EACH_SCENE (s, perch, 6, 8) {
        settle(&s);
        plat_body body = s.body;
        scene_init(&s, ".P..........\n............\n............\n############", 6, 8,
                   s.forward < 0);
        s.body = body;
        assert_falls(&s);
    }
}

Test(zones, a_map_restored_alone_may_take_another_future)
{
    /* The two futures differ in where they edit, or only in what they put there. */
    for (int same_cell = 0; same_cell < 2; same_cell++)
        FOR_EACH_SCENE (s, perch, 6, 8) {
            settle(&s);
            scene saved = s;
            set(&s, same_cell ? 1 : 11, 1, PLAT_TILE_ONE_WAY);
            walk(&s, 0, 3);
            saved.body = s.body;
            s = saved;
            set(&s, 1, 1, PLAT_TILE_AIR);
            assert_falls(&s);
        }
}

Test(zones, a_body_restored_alone_meets_the_map_as_it_is_now)
{
    for (int later_edits = 0; later_edits <= PLAT_EDIT_LOG + 1; later_edits++)
        FOR_EACH_SCENE (s, perch, 6, 8) {
            settle(&s);
            plat_body saved = s.body;
            set(&s, 1, 1, PLAT_TILE_AIR);
            for (int edit = 0; edit < later_edits; edit++) {
                walk(&s, 0, 1);
                set(&s, 11, 0, edit % 2 ? PLAT_TILE_AIR : PLAT_TILE_SOLID);
            }
            s.body = saved;
            assert_falls(&s);
        }
}

Test(zones, an_index_left_out_of_a_snapshot_is_not_trusted)
{
    for (int edit_after = 0; edit_after < 2; edit_after++)
        FOR_EACH_SCENE (s, "P...#.......\n############", 6, 8) {
            s.variant += 4;
            settle(&s);
            s.variant -= 4;
            scene saved = s;
            set(&s, 4, 0, PLAT_TILE_AIR);
            s = saved;
            if (edit_after)
                set(&s, 11, 1, PLAT_TILE_ICE); /* Counting this row again would not be enough. */
            plat_body_changed(&s.body);
            walk(&s, PLAT_SPEED(1), 40);
            assert_at(s, 26, 0);
        }
}

Test(zones, no_number_of_edits_brings_a_stamp_round_again)
{
    static const int counts[] = {255, 256, 257, 65535, 65536, 65537};
    for (int i = 0; i < 6; i++)
        FOR_EACH_SCENE (s, perch, 6, 8) {
            settle(&s);
            set(&s, 1, 1, PLAT_TILE_AIR);
            for (int edit = 1; edit < counts[i]; edit++)
                set(&s, 11, 0, edit % 2);
            assert_falls(&s);
        }
}

Test(zones, one_of_air_beside_a_ledge_does_not_hide_the_ledge_or_its_slope)
{
    for (int vx = 100; vx < 3000; vx += 290)
        FOR_EACH_SCENE (s, "..........\nP.........\n..##\\.....\n..########", 6, 8) {
            s.body.gravity = 0;
            while (scene_x(&s, &s.body) <= 10) {
                assert_int(s.body.contacts, 0);
                walk(&s, vx, 1);
            }
            walk_on_ground(&s, vx, 48);
            assert_int(s.body.box.y, 16);
        }
}

/* The property tests prove nothing about a kind of zone that their maps never give. */
Test(zones, random_terrain_gives_every_kind)
{
    static terrain t;
    int slopes = 0, conveyors = 0, with_traits = 0, on_pictures = 0, renewed = 0;
    for (uint64_t seed = 0; seed < 1000; seed++) {
        rng random = {seed};
        terrain_init(&t, seed, false);
        plat_body body;
        terrain_spawn(&t, &random, &body);
        for (int frame = 0; frame < 100; frame++) {
            plat_body old = body;
            terrain_steer(&random, &body);
            if (rng_one_in(&random, 60))
                terrain_edit(&t, rng_next(&random));
            plat_body_step(&body, &t.map);
            const plat_zone *zone = &body.zone;
            if (zone->x.size < 3)
                continue;
            slopes += zone->gradient != 0;
            conveyors += zone->conveyor != 0;
            with_traits += zone->covered_traits != 0;
            on_pictures += zone->contacts && t.map.picture;
            renewed += old.zone_stamp != body.zone_stamp && old.zone.x.size == zone->x.size;
        }
    }
    cr_assert(slopes > 500 && conveyors > 50 && with_traits > 500 && on_pictures > 500 &&
                  renewed > 100,
              "%d, %d, %d, %d, %d", slopes, conveyors, with_traits, on_pictures, renewed);
}
