#include "stage.h"

#include <criterion/criterion.h>

#define SKY "........................................"
#define FLOOR "................\n################"

Test(platform, keeps_its_rider_when_it_descends_at_any_speed)
{
    static const double speeds[] = {0.3, 2, 6, 127};
    for (int i = 0; i < 8; i++) {
        FOR_EACH_STAGE (s, SKY) {
            plat_body *rider = stage_body(&s, 8, 0);
            plat_object *lift = stage_platform(&s, (plat_rect){0, 8, 32, 8}, 0, speeds[i / 2]);
            lift->one_way = i % 2;
            for (int frame = 0; frame < 40; frame++) {
                stage_run(&s, 1);
                assert_stands_on(rider, &lift->body);
            }
            cr_assert_eq(lift->body.box.y, 8 + (int)(40 * speeds[i / 2] + 0.5));
        }
    }
}

Test(platform, does_not_throw_its_rider_when_it_turns_round)
{
    FOR_EACH_STAGE (s, SKY) {
        plat_body *rider = stage_body(&s, 8, 8);
        plat_object *lift = stage_platform(&s, (plat_rect){0, 16, 32, 8}, 0, -3);
        lift->patrol_frames = 8;
        for (int frame = 1; frame <= 1600; frame++) {
            stage_run(&s, 1);
            assert_stands_on(rider, &lift->body);
            cr_assert_eq(stage_x(&s, rider), 8);
            int phase = frame % 16;
            cr_assert_eq(lift->body.box.y, 16 - 3 * (phase <= 8 ? phase : 16 - phase));
        }
    }
}

Test(platform, comes_back_exactly_from_a_patrol_at_a_fractional_speed)
{
    FOR_EACH_STAGE (s, SKY) {
        plat_object *ferry = stage_platform(&s, (plat_rect){9, 16, 32, 8}, 0.5, -0.37);
        ferry->patrol_frames = 7;
        stage_run(&s, 14 * 50);
        cr_assert(stage_x(&s, &ferry->body) == 9 && ferry->body.box.y == 16);
        cr_assert(ferry->body.sub_x == 0 && ferry->body.sub_y == 0);
    }
}

Test(platform, lets_its_rider_walk_while_it_rises)
{
    for (int one_way = 0; one_way < 2; one_way++) {
        FOR_EACH_STAGE (s, SKY) {
            plat_body *rider = stage_body(&s, 8, 8);
            plat_object *lift = stage_platform(&s, (plat_rect){0, 16, 64, 8}, 0, -0.75);
            lift->one_way = one_way;
            stage_walk(&s, rider, 1);
            for (int frame = 1; frame <= 40; frame++) {
                stage_run(&s, 1);
                assert_stands_on(rider, &lift->body);
                cr_assert_eq(stage_x(&s, rider), 8 + frame);
            }
        }
    }
}

Test(platform, carries_its_rider_sideways_with_no_wobble)
{
    /* The second and third riders hang on by one pixel. */
    static const plat_coord places[] = {18, 5, 41};
    for (int i = 0; i < 3; i++) {
        FOR_EACH_STAGE (s, SKY) {
            plat_body *rider = stage_body(&s, places[i], 0);
            plat_object *ferry = stage_platform(&s, (plat_rect){10, 8, 32, 8}, 0.3, 0.45);
            ferry->patrol_frames = 45;
            for (int frame = 0; frame < 200; frame++) {
                stage_run(&s, 1);
                assert_stands_on(rider, &ferry->body);
                cr_assert_eq(stage_x(&s, rider) - stage_x(&s, &ferry->body), places[i] - 10);
            }
        }
    }
}

Test(platform, crushes_only_when_the_gap_is_smaller_than_the_body)
{
    FOR_EACH_STAGE (s, ".....#\n######") {
        plat_body *body = stage_body(&s, 32, 0);
        stage_platform(&s, (plat_rect){0, 0, 24, 8}, 1, 0);
        for (int frame = 1; frame <= 20; frame++) {
            stage_run(&s, 1);
            int gap = 40 - (24 + frame);
            cr_assert_eq(stage_x(&s, body), frame <= 8 ? 32 : frame == 9 ? 33 : 34);
            cr_assert_eq(body->box.y, 0);
            cr_assert_eq(!!(body->contacts & PLAT_CONTACT_CRUSHED), gap < 6, "frame %d", frame);
        }
    }
}

Test(platform, reports_a_crush_though_it_passes_right_through_in_one_frame)
{
    FOR_EACH_STAGE (s, ".....#\n######") {
        plat_body *body = stage_body(&s, 30, 0);
        stage_platform(&s, (plat_rect){0, 0, 8, 8}, 100, 0);
        stage_run(&s, 1);
        cr_assert_eq(stage_x(&s, body), 34);
        cr_assert(body->contacts & PLAT_CONTACT_CRUSHED);
        stage_run(&s, 1);
        cr_assert_not(body->contacts & PLAT_CONTACT_CRUSHED);
    }
}

Test(platform, crushes_against_a_ceiling_unless_it_is_one_way)
{
    for (int one_way = 0; one_way < 2; one_way++) {
        FOR_EACH_STAGE (s, "####\n....\n....\n....") {
            plat_body *rider = stage_body(&s, 8, 10);
            stage_platform(&s, (plat_rect){0, 18, 32, 8}, 0, -3)->one_way = one_way;
            stage_run(&s, 1);
            cr_assert_eq(rider->box.y, 8);
            cr_assert_eq(!(rider->contacts & PLAT_CONTACT_CRUSHED), one_way);
        }
    }
}

Test(platform, pushes_back_a_body_that_runs_at_it)
{
    FOR_EACH_STAGE (s, ".........\n#########") {
        plat_body *body = stage_body(&s, 0, 0);
        plat_object *ram = stage_platform(&s, (plat_rect){48, 0, 24, 8}, -3, 0);
        for (int frame = 0; frame < 10; frame++) {
            stage_walk(&s, body, 3);
            stage_run(&s, 1);
            cr_assert_not(plat_rect_overlaps(&body->box, &ram->body.box));
        }
        cr_assert_eq(stage_x(&s, &ram->body), 18);
        cr_assert_eq(stage_x(&s, body), 12);
        cr_assert_eq(body->contacts, PLAT_CONTACT_GROUND | s.scene.ahead);
    }
}

Test(platform, pushes_a_body_up_a_slope)
{
    FOR_EACH_STAGE (s, "........\n.../####\n########") {
        plat_body *body = stage_body(&s, 8, 8);
        stage_platform(&s, (plat_rect){0, 0, 8, 16}, 2, 0);
        stage_run(&s, 15);
        cr_assert(stage_x(&s, body) == 38 && body->box.y == 0);
        cr_assert_eq(body->contacts, PLAT_CONTACT_GROUND);
    }
}

Test(platform, does_not_carry_a_body_that_is_jumping_through_it)
{
    FOR_EACH_STAGE (s, SKY) {
        plat_body *body = stage_body(&s, 60, 12);
        plat_object *ferry = stage_platform(&s, (plat_rect){0, 8, 100, 8}, 1, 0);
        ferry->one_way = true;
        body->vy = PLAT_SPEED(-4);
        for (int frame = 0; !(body->contacts & PLAT_CONTACT_GROUND); frame++) {
            stage_run(&s, 1);
            cr_assert(stage_x(&s, body) == 60 && frame < 40);
        }
        stage_run(&s, 5);
        assert_stands_on(body, &ferry->body);
        cr_assert_eq(stage_x(&s, body), 65);
    }
}

Test(platform, can_be_dropped_through_however_it_moves)
{
    for (int speed = -2; speed <= 3; speed++) {
        FOR_EACH_STAGE (s, SKY) {
            plat_body *rider = stage_body(&s, 8, 0);
            plat_object *lift = stage_platform(&s, (plat_rect){0, 8, 32, 4}, 0, speed);
            lift->one_way = true;
            stage_run(&s, 2);
            plat_world_step(&s.world);
            cr_assert(plat_body_drop(rider, &s.scene.map));
            plat_body_step(rider, &s.scene.map);
            stage_run(&s, 30);
            cr_assert_gt(rider->box.y, lift->body.box.y, "at speed %d", speed);
        }
    }
}

Test(platform, at_rest_on_a_tile_leaves_no_joint_to_stand_on)
{
    FOR_EACH_STAGE (s, "..\n.#\n.#\n##") {
        plat_body *body =
            &stage_add(&s, (plat_object_def){.kind = PLAT_OBJECT_BODY, .box = {0, 0, 8, 8}})->body;
        stage_platform(&s, (plat_rect){8, 0, 8, 8}, 0, 0);
        for (int frame = 0; frame < 30; frame++) {
            stage_walk(&s, body, 1);
            stage_run(&s, 1);
            cr_assert_eq(!!(body->contacts & PLAT_CONTACT_GROUND), body->box.y == 16);
        }
        cr_assert_eq(body->box.y, 16);
    }
}

Test(platform, and_its_neighbour_carry_a_shared_rider_once)
{
    for (plat_coord x = 11; x < 16; x++) {
        for (plat_coord first = 0; first <= 16; first += 16) {
            FOR_EACH_STAGE (s, SKY) {
                plat_body *rider = stage_body(&s, x, 0);
                plat_object *one = stage_platform(&s, (plat_rect){first, 8, 16, 8}, 3, -1);
                stage_platform(&s, (plat_rect){16 - first, 8, 16, 8}, 3, -1);
                stage_run(&s, 20);
                assert_stands_on(rider, &one->body);
                cr_assert_eq(stage_x(&s, rider), x + 60);
            }
        }
    }
}

Test(platform, with_a_roof_that_just_fits_crushes_nothing)
{
    for (plat_coord first = 0; first <= 20; first += 20) {
        FOR_EACH_STAGE (s, SKY) {
            plat_body *rider = stage_body(&s, 8, 4);
            plat_body *crate = stage_crate(&s, 8, 12);
            stage_platform(&s, (plat_rect){0, first, 32, 4}, 0, -11)->patrol_frames = 5;
            stage_platform(&s, (plat_rect){0, 20 - first, 32, 4}, 0, -11)->patrol_frames = 5;
            for (int frame = 0; frame < 30; frame++) {
                stage_run(&s, 1);
                assert_stands_on(rider, crate);
                assert_stands_on(crate, &s.objects[first ? 2 : 3].body);
            }
        }
    }
}

Test(platform, leaves_its_rider_at_a_wall_or_on_a_floor)
{
    FOR_EACH_STAGE (s, "....#...\n........\n##......") {
        plat_body *stopped = stage_body(&s, 20, 0), *landed = stage_body(&s, 2, 0);
        stage_platform(&s, (plat_rect){16, 8, 24, 4}, 1, 0);
        stage_platform(&s, (plat_rect){0, 8, 12, 4}, 0, 1);
        stage_run(&s, 14);
        cr_assert(stage_x(&s, stopped) == 26 && stopped->contacts == PLAT_CONTACT_GROUND);
        cr_assert(landed->box.y == 8 && landed->contacts == PLAT_CONTACT_GROUND);
    }
}

Test(platform, carries_round_a_map_that_wraps)
{
    FOR_EACH_STAGE (s, "........\n........\n........\n........") {
        plat_edges edges = {PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP};
        cr_assert_eq(plat_map_set_edges(&s.scene.map, &edges), PLAT_OK);
        plat_body *rider = stage_body(&s, 2, 0);
        plat_object *ferry = stage_platform(&s, (plat_rect){0, 8, 25, 4}, 3, 1);
        for (int frame = 1; frame <= 128; frame++) {
            stage_run(&s, 1);
            cr_assert_eq(rider->contacts, PLAT_CONTACT_GROUND);
            cr_assert_eq((stage_x(&s, rider) - 2 - 3 * frame) % 64, 0);
            cr_assert_eq((rider->box.y - frame) % 32, 0);
            int centre_twice = 2 * ferry->body.box.x + 25;
            cr_assert(centre_twice >= 0 && centre_twice <= 128);
        }
    }
}

Test(platform, stops_at_the_end_of_the_coordinates)
{
    FOR_EACH_STAGE (s, SKY) {
        plat_object *lift = stage_platform(&s, (plat_rect){0, PLAT_COORD_MAX - 20, 8, 8}, 0, 127);
        stage_run(&s, 3);
        cr_assert_eq(lift->body.box.y, PLAT_COORD_MAX - 8);
    }
}

Test(platform, does_not_move_a_sensor)
{
    FOR_EACH_STAGE (s, SKY) {
        plat_object *coin =
            stage_add(&s, (plat_object_def){.kind = PLAT_OBJECT_SENSOR, .box = {12, 0, 4, 4}});
        stage_platform(&s, (plat_rect){0, 0, 8, 8}, 1, 0);
        stage_run(&s, 20);
        cr_assert(stage_x(&s, &coin->body) == 12 && coin->body.box.y == 0);
    }
}

Test(platform, is_seen_by_casts_probes_and_point_tests)
{
    FOR_EACH_STAGE (s, FLOOR) {
        plat_object *block = stage_platform(&s, (plat_rect){60, 0, 8, 8}, 0, 0);
        plat_body *body = stage_body(&s, 54, 0);
        plat_hit hit;
        cr_assert(plat_body_probe(body, &s.scene.map, s.scene.ahead, &hit));
        cr_assert_eq(hit.body, &block->body);
        plat_point from = {10, 4}, delta = {100, 0};
        cr_assert(plat_map_cast_ray(&s.scene.map, &from, &delta, &hit));
        cr_assert(hit.x == 59 && hit.body == &block->body);
        cr_assert(plat_map_solid_at(&s.scene.map, 63, 4));
        block->one_way = true;
        cr_assert_not(plat_map_solid_at(&s.scene.map, 63, 4));
        cr_assert_not(plat_map_cast_ray(&s.scene.map, &from, &delta, &hit));
    }
}

Test(platform, can_be_dropped_through_in_any_frame_at_a_fractional_speed)
{
    for (int i = 0; i < 80; i++) {
        FOR_EACH_STAGE (s, SKY) {
            plat_body *rider = stage_body(&s, 8, 0);
            plat_object *lift =
                stage_platform(&s, (plat_rect){0, 8, 32, 4}, 0, i % 20 * 0.25 - 1.5);
            lift->one_way = true;
            stage_run(&s, 1 + i / 20);
            cr_assert(plat_body_drop(rider, &s.scene.map));
            stage_run(&s, 40);
            cr_assert_gt(rider->box.y, lift->body.box.y, "case %d", i);
        }
    }
}

Test(platform, that_comes_down_on_a_body_by_no_more_than_its_nudge_slips_it_aside)
{
    for (plat_coord caught = 1; caught <= 3; caught++) {
        FOR_EACH_STAGE (s, FLOOR) {
            plat_body *body = stage_body(&s, 26 + caught, 0);
            body->max_nudge = 2;
            stage_platform(&s, (plat_rect){32, -10, 16, 8}, 0, 1);
            stage_run(&s, 5);
            cr_assert_eq(stage_x(&s, body), caught <= 2 ? 26 : 29);
            cr_assert_eq(!(body->contacts & PLAT_CONTACT_CRUSHED), caught <= 2);
        }
    }
}

Test(platform, leaves_alone_a_body_that_passes_its_layer_or_is_not_in_the_world)
{
    FOR_EACH_STAGE (s, FLOOR) {
        plat_body *ghost = stage_body(&s, 20, 0), *other = stage_body(&s, 20, 0), outsider = *ghost;
        ghost->passes = 2;
        other->passes = 1;
        stage_platform(&s, (plat_rect){0, 0, 8, 8}, 1, 0)->layers = 2;
        for (int frame = 0; frame < 40; frame++) {
            stage_run(&s, 1);
            plat_body_step(&outsider, &s.scene.map);
            cr_assert_eq(ghost->contacts | outsider.contacts, PLAT_CONTACT_GROUND);
        }
        cr_assert(stage_x(&s, ghost) == 20 && stage_x(&s, other) == 48);
    }
}
