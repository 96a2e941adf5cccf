/* Wall slides and jumps, the dash, knock-back, and momentum from a moving floor. */
#include "control/rig.h"

#include <platcore/world.h>
#include <stdlib.h>

static const char shaft[] = "....P#\n.....#\n.....#\n.....#\n.....#\n.....#\n.....#\n######";
static const char cliff[] = "P...................\n##..................";
static const char yard[] = "..........P.........\n####################";

Test(walls, pushing_into_one_caps_the_fall)
{
    FOR_EACH_RIG (r, shaft, 8, 8) {
        r.feel.wall_slide = PLAT_SPEED(0.5);
        hold(&r, "", 8);
        assert_int(r.control.pose, PLAT_POSE_FALL);
        hold(&r, "R", 1);
        int y = y_of(&r);
        hold(&r, "R", 20);
        assert_int(y_of(&r), y + 10);
        assert_int(r.control.pose, PLAT_POSE_SLIDE);
        hold(&r, "", 2);
        assert_int(r.hero->vy, PLAT_SPEED(1));
    }
}

Test(walls, a_jump_off_one_pushes_away_and_ignores_steering_for_its_frames)
{
    FOR_EACH_RIG (r, shaft, 8, 8) {
        r.feel.wall_jump_speed = PLAT_SPEED(3);
        r.feel.wall_jump_push = PLAT_SPEED(2);
        r.feel.wall_jump_frames = 5;
        r.feel.air_jumps = 1;
        assert_int(hold(&r, "RJ", 5), PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED);
        assert_int(x_of(&r), 22);
        assert_int(r.hero->vy, PLAT_SPEED(-1.75));
        assert_int(r.control.facing, r.s.behind);
        hold(&r, "R", 1);
        assert_int(x_of(&r), 23);
        assert_int(hold(&r, "J", 1), PLAT_EVENT_JUMPED | PLAT_EVENT_AIR_JUMPED);
    }
}

Test(walls, a_jump_works_with_its_back_to_the_wall_and_when_buffered)
{
    FOR_EACH_RIG (r, shaft, 8, 8) {
        r.feel.wall_jump_speed = PLAT_SPEED(3);
        r.feel.buffer_frames = 3;
        r.control.facing = r.s.behind;
        r.hero->box.y = 32;
        assert_int(hold(&r, "J", 1), PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED);
        hold(&r, "L", 2);
        assert_int(hold(&r, "RJ", 2), 0);
        assert_int(hold(&r, "RJ", 1), PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED);
    }
}

Test(walls, a_jump_works_as_many_frames_late_as_coyote_time)
{
    for (int late = 1; late <= 5; late++)
        FOR_EACH_RIG (r, shaft, 8, 8) {
            r.feel.wall_jump_speed = PLAT_SPEED(3);
            r.feel.coyote_frames = 4;
            hold(&r, "R", 2);
            hold(&r, "L", late - 1);
            assert_int(hold(&r, "LJ", 1),
                       late <= 4 ? PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED : 0);
            assert_int(hold(&r, "L", 1) | hold(&r, "LJ", 1), 0);
        }
}

Test(walls, a_jump_works_from_as_far_as_its_reach)
{
    for (int gap = 0; gap <= 4; gap++)
        FOR_EACH_RIG (r, shaft, 8, 8) {
            r.feel.wall_jump_speed = PLAT_SPEED(3);
            r.feel.wall_reach = 3;
            scene_place(&r.s, r.hero, 32 - gap, 0);
            assert_int(hold(&r, "J", 1), gap <= 3 ? PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED : 0);
        }
}

Test(walls, the_map_s_edge_and_a_tile_without_grip_are_none)
{
    for (int edge = 0; edge < 2; edge++)
        FOR_EACH_RIG (r, edge ? "P\n.\n.\n." : "P#\n.#\n.#\n.#", 8, 8) {
            scene_retype(&r.s, '#', (plat_tile_type){PLAT_SOLID, .traits = PLAT_TRAIT_NO_GRIP});
            r.feel.wall_jump_speed = r.feel.wall_slide = PLAT_SPEED(0.5);
            r.feel.coyote_frames = 4;
            assert_int(hold(&r, "R", 4) | hold(&r, "RJ", 4), 0);
            assert_int(r.hero->vy, PLAT_SPEED(2));
        }
}

static void give_dash(rig *r)
{
    r->feel.dash_speed = PLAT_SPEED(5);
    r->feel.dash_frames = 6;
}

Test(dash, is_level_lasts_its_frames_and_is_allowed_once_before_landing)
{
    FOR_EACH_RIG (r, cliff, 6, 8) {
        assert_int(hold(&r, "X", 1) | hold(&r, "", 1), 0);
        scene_place(&r.s, r.hero, 0, -8);
        give_dash(&r);
        r.feel.air_friction = 1;
        assert_int(hold(&r, "X", 1) | hold(&r, "L", 5), PLAT_EVENT_DASHED);
        assert_int(r.control.pose, PLAT_POSE_DASH);
        assert_int(x_of(&r), 30);
        assert_int(y_of(&r), -8);
        assert_int(hold(&r, "RX", 4), 0);
        assert_int(x_of(&r), 34);
        assert_int(r.control.pose, PLAT_POSE_FALL);
    }
}

Test(dash, stays_level_off_a_ledge_whatever_a_fall_starts_at)
{
    FOR_EACH_RIG (r, cliff, 6, 8) {
        give_dash(&r);
        r.feel.start_fall = PLAT_SPEED(2);
        hold(&r, "X", 6);
        cr_assert(x_of(&r) == 30 && y_of(&r) == 0);
    }
}

Test(dash, must_wait_its_frames_and_takes_the_held_direction)
{
    for (int wait = 2; wait <= 3; wait++)
        FOR_EACH_RIG (r, yard, 6, 8) {
            give_dash(&r);
            r.feel.dash_wait_frames = 3;
            hold(&r, "LX", 6);
            assert_int(x_of(&r), 50);
            hold(&r, "", wait);
            assert_int(hold(&r, "X", 1), wait == 3 ? PLAT_EVENT_DASHED : 0);
        }
}

Test(dash, ends_at_a_wall_or_with_a_jump)
{
    FOR_EACH_RIG (r, "P.#\n###", 6, 8) {
        give_dash(&r);
        hold(&r, "X", 3);
        assert_int(r.control.pose, PLAT_POSE_IDLE);
        hold(&r, "", 1);
        assert_int(hold(&r, "LX", 1) | hold(&r, "J", 1), PLAT_EVENT_DASHED | PLAT_EVENT_JUMPED);
        assert_int(r.control.pose, PLAT_POSE_RISE);
    }
}

Test(knock, throws_the_body_and_ignores_buttons_for_its_frames)
{
    FOR_EACH_RIG (r, yard, 6, 8) {
        plat_control_knock(&r.control, r.hero, r.s.behind);
        assert_int(r.control.pose, PLAT_POSE_IDLE);
        give_dash(&r);
        r.feel.knock_speed = PLAT_SPEED(2);
        r.feel.knock_lift = PLAT_SPEED(3);
        r.feel.knock_frames = 8;
        r.feel.air_jumps = 1;
        r.feel.jump_cut = 1;
        hold(&r, "", 1);
        plat_control_knock(&r.control, r.hero, r.s.behind);
        assert_int(hold(&r, "RJX", 4) | hold(&r, "R", 4), 0);
        assert_int(r.control.pose, PLAT_POSE_HURT);
        assert_int(x_of(&r), 64);
        assert_int(y_of(&r), -17); /* 3 + 2.75 + ... + 1.25 */
        hold(&r, "R", 1);
        assert_int(x_of(&r), 65);
    }
}

Test(knock, forgets_a_buffered_jump)
{
    FOR_EACH_RIG (r, "P\n.\n#", 6, 8) {
        r.feel.buffer_frames = 60;
        r.feel.knock_frames = 1;
        hold(&r, "J", 1);
        plat_control_knock(&r.control, r.hero, 0);
        assert_int(hold(&r, "", 30), PLAT_EVENT_LANDED);
    }
}

Test(momentum, a_conveyor_s_speed_lasts_until_landing)
{
    for (int keep = 0; keep < 2; keep++)
        FOR_EACH_RIG (r, "P.........\n>#########", 6, 8) {
            r.feel.keep_momentum = keep;
            hold(&r, "J", 21);
            assert_int(x_of(&r), keep ? 10 : 0);
            hold(&r, "R", 1);
            assert_int(vx_of(&r), keep ? 384 : 256);
            r.feel.ground_friction = 1;
            hold_until_grounded(&r, "", true);
            assert_int(vx_of(&r), 0);
        }
}

Test(momentum, from_half_on_a_conveyor_is_the_speed_that_carried_the_body)
{
    for (int x = 3; x <= 7; x++)
        FOR_EACH_RIG (r, "P.........\n<#########", 6, 8) {
            r.feel.keep_momentum = true;
            scene_place(&r.s, r.hero, x, 0);
            hold(&r, "", 1);
            int from = x_of(&r) * 256 + r.hero->sub_x * r.s.forward;
            hold(&r, "", 1);
            int carried = x_of(&r) * 256 + r.hero->sub_x * r.s.forward - from;
            hold(&r, "J", 1);
            cr_assert(carried < 0 && vx_of(&r) == carried);
        }
}

Test(momentum, is_lost_at_a_wall)
{
    FOR_EACH_RIG (r, ".#\n.#\n.#\n.#\nP#\n>#", 6, 8) {
        r.feel.keep_momentum = true;
        hold(&r, "J", 8);
        hold(&r, "L", 1);
        assert_int(vx_of(&r), -256);
    }
}

typedef struct ride {
    plat_world world;
    plat_object objects[2];
} ride;

/* Puts the hero in a world, on a platform of its own size. */
static void begin_ride(rig *r, ride *on, plat_speed vx, plat_speed vy)
{
    plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = r->hero->box};
    plat_object_def floor = {PLAT_OBJECT_PLATFORM, hero.box, (plat_speed)(vx * r->s.forward), vy,
                             .one_way = true};
    floor.box.y += hero.box.height;
    plat_world_init(&on->world, &(plat_world_def){&r->s.map, on->objects, 2});
    assert_int(plat_world_add(&on->world, &hero, NULL), PLAT_OK);
    assert_int(plat_world_add(&on->world, &floor, NULL), PLAT_OK);
    r->hero = &on->objects[0].body;
    r->feel.keep_momentum = true;
    hold(r, "", 3);
}

Test(momentum, a_jump_from_a_moving_platform_lands_on_the_same_spot)
{
    FOR_EACH_RIG (r, cliff, 6, 8) {
        ride on;
        scene_place(&r.s, r.hero, 24, 0);
        begin_ride(&r, &on, PLAT_SPEED(2), 0);
        hold_until_grounded(&r, "J", true);
        hold(&r, "", 5);
        assert_int(r.hero->box.x, on.objects[1].body.box.x);
        assert_int(y_of(&r), 0);
    }
}

Test(momentum, comes_from_the_platform_that_carries_the_crate_underfoot)
{
    FOR_EACH_RIG (r, cliff, 6, 8) {
        plat_world world;
        plat_object objects[3];
        scene_place(&r.s, r.hero, 24, 0);
        plat_rect box = r.hero->box;
        const plat_object_def defs[] = {
            {PLAT_OBJECT_PLATFORM, {box.x, 16, 6, 8}, .vx = (plat_speed)(384 * r.s.forward)},
            {.kind = PLAT_OBJECT_CRATE, .box = {box.x, 8, 6, 8}},
            {.kind = PLAT_OBJECT_BODY, .box = box},
        };
        scene_retype(&r.s, '#', (plat_tile_type){0});
        plat_world_init(&world, &(plat_world_def){&r.s.map, objects, 3});
        for (int i = 0; i < 3; i++)
            assert_int(plat_world_add(&world, &defs[i], NULL), PLAT_OK);
        r.hero = &objects[2].body;
        r.feel.keep_momentum = true;
        hold(&r, "", 5);
        hold(&r, "J", 1);
        assert_int(vx_of(&r), 384);
        hold_until_grounded(&r, "", true);
        cr_assert(y_of(&r) == 0 && abs(r.hero->box.x - objects[1].body.box.x) <= 1);
    }
}

Test(momentum, is_gone_once_the_game_has_placed_the_body)
{
    for (int against = 0; against < 2; against++)
        FOR_EACH_RIG (r, cliff, 6, 8) {
            ride on;
            scene_place(&r.s, r.hero, 24, 0);
            begin_ride(&r, &on, PLAT_SPEED(1), 0);
            hold(&r, against ? "LJ" : "J", 5); /* Walking against it leaves no speed at all. */
            scene_place(&r.s, r.hero, 100, -40);
            hold(&r, "", 30);
            assert_int(x_of(&r), 100);
        }
}

Test(momentum, a_rising_platform_adds_to_a_jump_and_a_sinking_one_takes_nothing)
{
    for (int vy = -1; vy <= 1; vy += 2)
        FOR_EACH_RIG (r, cliff, 6, 8) {
            ride on;
            scene_place(&r.s, r.hero, 24, 0);
            begin_ride(&r, &on, 0, (plat_speed)(vy * 256));
            hold(&r, "J", 1);
            assert_int(r.hero->vy, vy < 0 ? PLAT_SPEED(-4.75) : PLAT_SPEED(-3.75));
        }
}

Test(momentum, walking_off_a_rising_platform_gives_no_lift)
{
    FOR_EACH_RIG (r, cliff, 6, 8) {
        ride on;
        scene_place(&r.s, r.hero, 24, 0);
        begin_ride(&r, &on, 0, PLAT_SPEED(-1));
        hold_until_grounded(&r, "R", false);
        assert_int(r.hero->vy, PLAT_SPEED(0.25));
    }
}
