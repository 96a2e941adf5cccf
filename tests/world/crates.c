#include "stage.h"

#include <criterion/criterion.h>
#include <time.h>

#define ROOM "............\n............\n............\n############"

static plat_body *add_pusher(stage *s, plat_coord x, plat_coord y, double speed)
{
    plat_body *body = stage_body(s, x, y);
    ((plat_object *)body)->push_speed = PLAT_SPEED(speed);
    return body;
}

static void walk_for(stage *s, plat_body *body, double vx, int frames)
{
    while (frames--) {
        stage_walk(s, body, vx);
        stage_run(s, 1);
    }
}

Test(crate, falls_as_a_body_does_and_stacks)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *middle = stage_crate(&s, 10, -30), *bottom = stage_crate(&s, 8, -9);
        plat_body *top = stage_crate(&s, 5, -38), *twin = stage_body(&s, 60, -9);
        for (int frame = 0; frame < 60; frame++) {
            stage_run(&s, 1);
            cr_assert_eq(bottom->box.y, twin->box.y);
        }
        cr_assert_eq(bottom->box.y, 16);
        assert_stands_on(middle, bottom);
        assert_stands_on(top, middle);
    }
}

Test(crate, keeps_a_rider_on_top_as_it_falls)
{
    FOR_EACH_STAGE (s, "....") {
        plat_body *rider = stage_body(&s, 9, 0), *crate = stage_crate(&s, 8, 8);
        for (int frame = 0; frame < 40; frame++) {
            stage_run(&s, 1);
            assert_stands_on(rider, crate);
        }
        cr_assert_gt(crate->box.y, 100);
    }
}

Test(crate, stays_when_a_body_beside_it_drops_through_the_floor)
{
    FOR_EACH_STAGE (s, "....\n====\n....\n####") {
        plat_body *body = stage_body(&s, 0, 0), *crate = stage_crate(&s, 24, 0);
        stage_run(&s, 1);
        cr_assert(plat_body_drop(body, &s.scene.map));
        stage_run(&s, 40);
        cr_assert(body->box.y == 16 && crate->box.y == 0);
    }
}

Test(crate, is_pushed_steadily_with_no_gap)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *hero = add_pusher(&s, 2, 16, 0.5), *crate = stage_crate(&s, 8, 16);
        walk_for(&s, hero, 0.1, 1);
        for (int frame = 1; frame <= 40; frame++) {
            walk_for(&s, hero, 0.1, 1);
            cr_assert_eq(stage_x(&s, crate), 8 + frame / 2);
            cr_assert_eq(stage_x(&s, hero), 2 + frame / 2);
        }
        walk_for(&s, hero, 0, 20);
        cr_assert_eq(stage_x(&s, crate), 28);
    }
}

Test(crate, is_a_wall_to_a_body_that_cannot_push_or_is_in_the_air)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *weak = add_pusher(&s, 2, 16, 0), *flying = add_pusher(&s, 42, 14, 1);
        plat_body *one = stage_crate(&s, 8, 16), *other = stage_crate(&s, 48, 16);
        flying->gravity = 0;
        for (int frame = 0; frame < 10; frame++) {
            stage_walk(&s, flying, 1);
            walk_for(&s, weak, 1, 1);
        }
        cr_assert(stage_x(&s, one) == 8 && stage_x(&s, other) == 48);
    }
}

Test(crate, pushes_a_row_and_carries_a_stack_as_far_as_the_wall)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *hero = add_pusher(&s, 2, 16, 2);
        plat_body *bridge = stage_crate(&s, 12, 8), *far = stage_crate(&s, 16, 16);
        plat_body *near = stage_crate(&s, 8, 16), *rider = stage_body(&s, 13, 0);
        walk_for(&s, hero, 1, 60);
        cr_assert(stage_x(&s, far) == 88 && stage_x(&s, near) == 80 && stage_x(&s, hero) == 74);
        cr_assert(stage_x(&s, bridge) == 84 && stage_x(&s, rider) == 85);
        assert_stands_on(bridge, near);
        assert_stands_on(rider, bridge);
    }
}

Test(crate, holds_still_between_two_equal_pushers)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *left = add_pusher(&s, 34, 16, 0.75), *right = add_pusher(&s, 48, 16, 0.75);
        plat_body *crate = stage_crate(&s, 40, 16);
        for (int frame = 0; frame < 30; frame++) {
            stage_walk(&s, right, -1);
            walk_for(&s, left, 1, 1);
            cr_assert_eq(stage_x(&s, crate), 40);
        }
    }
}

Test(crate, is_pushed_off_a_ledge)
{
    FOR_EACH_STAGE (s, "......\n###...\n######") {
        plat_body *hero = add_pusher(&s, 2, 0, 1), *crate = stage_crate(&s, 8, 0);
        walk_for(&s, hero, 1, 17);
        walk_for(&s, hero, 0, 30);
        cr_assert(stage_x(&s, crate) >= 24 && crate->box.y == 8);
    }
}

Test(crate, drops_into_a_hole_that_just_fits_at_any_speed)
{
    for (int speed = 1; speed <= 5; speed++) {
        FOR_EACH_STAGE (s, ".........\n####.#.##\n#########") {
            plat_body *hero = add_pusher(&s, 2, 0, speed);
            plat_body *near = stage_crate(&s, 8, 0), *far = stage_crate(&s, 16, 0);
            walk_for(&s, hero, 1, 100);
            cr_assert(stage_x(&s, far) == 32 && far->box.y == 8);
            cr_assert(stage_x(&s, near) == 48 && near->box.y == 8);
        }
    }
}

Test(crate, takes_its_rider_over_a_hill)
{
    FOR_EACH_STAGE (s, "..............\n..../##\\......\n##############") {
        plat_body *crate = stage_crate(&s, 8, 8), *rider = stage_body(&s, 9, 0);
        int highest = 8;
        for (int frame = 0; frame < 40; frame++) {
            walk_for(&s, crate, 2, 1);
            assert_stands_on(rider, crate);
            cr_assert_eq(stage_x(&s, rider), stage_x(&s, crate) + 1);
            highest = crate->box.y < highest ? crate->box.y : highest;
        }
        cr_assert(highest == 0 && crate->box.y == 8 && stage_x(&s, crate) == 88);
    }
}

Test(crate, takes_a_stack_down_a_slope_and_up_one)
{
    FOR_EACH_STAGE (s, "............\n###\\..../###\n############") {
        plat_body *hero = add_pusher(&s, 2, 0, 1), *bottom = stage_crate(&s, 8, 0);
        plat_body *top = stage_crate(&s, 9, -8), *rider = stage_body(&s, 10, -16);
        for (int frame = 0; frame <= 70; frame++) {
            walk_for(&s, hero, 1, 1);
            assert_stands_on(top, bottom);
            assert_stands_on(rider, top);
            cr_assert_eq(stage_x(&s, top), stage_x(&s, bottom) + 1);
        }
        cr_assert(stage_x(&s, bottom) == 78 && bottom->box.y == 0);
    }
}

Test(crate, rides_a_conveyor_with_its_own_rider)
{
    FOR_EACH_STAGE (s, "........\n>>>>>>>>") {
        plat_body *crate = stage_crate(&s, 8, 0), *rider = stage_body(&s, 9, -8);
        stage_run(&s, 41);
        cr_assert(stage_x(&s, crate) == 28 && stage_x(&s, rider) == 29);
    }
}

Test(crate, rides_a_platform_in_a_tight_row_with_a_body)
{
    FOR_EACH_STAGE (s, "........................") {
        plat_body *front = stage_crate(&s, 24, 0), *body = stage_body(&s, 18, 0);
        plat_body *back = stage_crate(&s, 10, 0), *top = stage_crate(&s, 11, -8);
        plat_object *ferry = stage_platform(&s, (plat_rect){8, 8, 32, 8}, 2.7, -1.3);
        ferry->patrol_frames = 20;
        for (int frame = 0; frame < 100; frame++) {
            stage_run(&s, 1);
            plat_coord x = stage_x(&s, &ferry->body);
            cr_assert(stage_x(&s, back) == x + 2 && stage_x(&s, body) == x + 10);
            cr_assert(stage_x(&s, front) == x + 16 && stage_x(&s, top) == x + 3);
            assert_stands_on(front, &ferry->body);
            assert_stands_on(body, &ferry->body);
            assert_stands_on(top, back);
        }
    }
}

Test(crate, gives_way_to_a_body_that_a_platform_pushes_into_it)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *body = stage_body(&s, 10, 16), *crate = stage_crate(&s, 20, 16);
        stage_platform(&s, (plat_rect){0, 16, 8, 8}, 2, 0);
        stage_run(&s, 20);
        cr_assert(stage_x(&s, body) == 48 && stage_x(&s, crate) == 54);
        cr_assert_eq(body->contacts, PLAT_CONTACT_GROUND);
    }
}

Test(crate, crushes_a_body_that_it_falls_on_if_asked_to)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *body = stage_body(&s, 9, 16), *crate = stage_crate(&s, 8, -20);
        ((plat_object *)crate)->crushes = true;
        for (int frame = 0; frame < 30; frame++) {
            stage_run(&s, 1);
            cr_assert_eq(!!(body->contacts & PLAT_CONTACT_CRUSHED), crate->box.y > 8);
        }
        cr_assert(body->box.y == 16 && crate->box.y == 16);
    }
}

Test(crate, is_crushed_between_a_platform_and_a_wall)
{
    FOR_EACH_STAGE (s, "....#\n#####") {
        plat_body *crate = stage_crate(&s, 16, 0);
        stage_platform(&s, (plat_rect){0, 0, 8, 8}, 4, 0);
        stage_run(&s, 4);
        cr_assert(stage_x(&s, crate) == 24 && crate->contacts == PLAT_CONTACT_GROUND);
        stage_run(&s, 1);
        cr_assert(stage_x(&s, crate) == 24 && crate->contacts & PLAT_CONTACT_CRUSHED);
    }
}

Test(crate, is_thrown_and_slides_to_a_stop_unless_it_is_slippery)
{
    for (int slippery = 0; slippery < 2; slippery++) {
        FOR_EACH_STAGE (s, ROOM) {
            plat_body *hero = stage_body(&s, 8, 16);
            plat_object_def def = {
                .kind = PLAT_OBJECT_CRATE, .box = {60, 16, 8, 8}, .slippery = slippery};
            plat_body *crate = &stage_add(&s, def)->body;
            cr_assert_eq(plat_world_hold(&s.world, 0, 1, &(plat_point){-1, -8}), PLAT_OK);
            walk_for(&s, hero, 1, 5);
            cr_assert(stage_x(&s, crate) == 12 && crate->box.y == 8);
            cr_assert_eq(plat_world_throw(&s.world, 0, PLAT_SPEED(2 * s.scene.forward), 0),
                         PLAT_OK);
            walk_for(&s, hero, 0, 60);
            cr_assert(crate->box.y == 16 && crate->vx == 0);
            cr_assert_eq(stage_x(&s, crate) == 88, slippery);
        }
    }
}

Test(crate, rests_on_a_head_when_put_down_but_is_not_put_in_the_floor)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *hero = stage_body(&s, 8, 16), *crate = stage_crate(&s, 60, 16);
        cr_assert_eq(plat_world_hold(&s.world, 0, 1, &(plat_point){-1, 4}), PLAT_OK);
        cr_assert_eq(plat_world_throw(&s.world, 0, 0, 0), PLAT_ERR_BLOCKED);
        cr_assert_eq(plat_world_hold(&s.world, 0, 1, &(plat_point){-1, -12}), PLAT_OK);
        cr_assert_eq(plat_world_throw(&s.world, 0, 0, 0), PLAT_OK);
        stage_run(&s, 30);
        assert_stands_on(crate, hero);
        cr_assert_eq(hero->contacts, PLAT_CONTACT_GROUND);
    }
}

Test(crate, inside_another_is_not_solid_until_it_becomes_a_platform)
{
    FOR_EACH_STAGE (s, ROOM) {
        plat_body *one = stage_crate(&s, 8, 16), *other = stage_crate(&s, 12, 16);
        plat_body *left = stage_body(&s, 4, 8), *right = stage_body(&s, 18, 8);
        left->gravity = right->gravity = 0;
        stage_run(&s, 2);
        cr_assert_neq(left->contacts, right->contacts);
        ((plat_object *)one)->kind = ((plat_object *)other)->kind = PLAT_OBJECT_PLATFORM;
        stage_run(&s, 1);
        assert_stands_on(left, one);
        assert_stands_on(right, other);
    }
}

/* The least processor time that a frame takes, with a heap of crates on one spot. */
static clock_t time_heap(plat_id count)
{
    enum { MOST = 3200 };
    static scene room;
    static plat_object objects[MOST];
    static plat_coord grid[PLAT_GRID_WORDS(MOST)];
    const plat_object_def crate = {.kind = PLAT_OBJECT_CRATE, .box = {8, 16, 8, 8}};
    plat_world world;
    scene_init(&room, ROOM, 1, 1, false);
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){&room.map, objects, MOST}), PLAT_OK);
    cr_assert_eq(plat_world_use_grid(&world, grid, PLAT_GRID_WORDS(MOST)), PLAT_OK);
    while (world.count < count && plat_world_add(&world, &crate, NULL) == PLAT_OK)
        continue;
    cr_assert_eq(world.count, count);
    clock_t least = 0;
    for (int frame = 0; frame < 8; frame++) {
        const clock_t start = clock();
        plat_world_step(&world);
        const clock_t taken = clock() - start;
        least = !frame || taken < least ? taken : least;
    }
    return least;
}

Test(crate, in_a_heap_costs_about_the_same_however_large_the_heap)
{
    /* Sixteen times as many would take 256 times as long if each met every other. */
    const clock_t small = time_heap(200), large = time_heap(3200);
    cr_assert_lt(large, 80 * (small + 1), "%ld against %ld", (long)large, (long)small);
}
