/* Each scene has something that moves at a steady speed, so its true place is a straight line. */
#include "ride.h"
#include "shot.h"

#include <stdlib.h>

static ride r;

/* Checks that a body's track moves by `dx`, `dy` in every step, once the scene has settled. */
static void assert_steady(const plat_body *body, int walk, int dx, int dy)
{
    plat_track track = {0};
    for (int frame = 0; frame < 200; frame++) {
        plat_fine_rect last = track.box;
        ride_step(&r, walk);
        plat_track_update(&track, body, &r.map);
        if (frame > 40 && (track.box.x - last.x != dx || abs(track.box.y - last.y - dy) > 1))
            cr_assert_fail("frame %d moves %d, %d, not %d, %d", frame, track.box.x - last.x,
                           track.box.y - last.y, dx, dy);
    }
}

Test(smooth, a_rider_moves_evenly_on_a_lift_and_on_a_crate_on_it)
{
    for (int way = -1; way <= 1; way += 2) {
        ride_init(&r, 1000, 300);
        ride_add(&r, PLAT_OBJECT_PLATFORM, (plat_rect){800, 300, 400, 8}, 77 * way, 45 * way);
        assert_steady(r.hero, 100, 100 + 77 * way, 45 * way);
        ride_init(&r, 1000, 292);
        ride_add(&r, PLAT_OBJECT_PLATFORM, (plat_rect){800, 300, 400, 8}, 77 * way, 45 * way);
        ride_add(&r, PLAT_OBJECT_CRATE, (plat_rect){900, 292, 200, 8}, 0, 0);
        assert_steady(r.hero, -30, -30 + 77 * way, 45 * way);
    }
}

Test(smooth, so_does_one_that_falls_up)
{
    ride_init(&r, 1000, 316);
    r.hero->gravity_direction = PLAT_GRAVITY_UP;
    ride_add(&r, PLAT_OBJECT_PLATFORM, (plat_rect){800, 300, 400, 8}, 77, -45);
    assert_steady(r.hero, 100, 177, -45);
}

Test(smooth, what_pushes_and_what_is_pushed_move_evenly)
{
    for (int id = 0; id < 3; id++) {
        ride_init(&r, 1000, RIDE_FLOOR);
        r.objects[0].push_speed = 90;
        ride_add(&r, PLAT_OBJECT_CRATE, (plat_rect){1006, RIDE_FLOOR - 8, 8, 8}, 0, 0);
        ride_add(&r, PLAT_OBJECT_CRATE, (plat_rect){1014, RIDE_FLOOR - 8, 8, 8}, 0, 0);
        assert_steady(&r.objects[id].body, 200, 90, 0);
    }
    ride_init(&r, 1000, RIDE_FLOOR);
    ride_add(&r, PLAT_OBJECT_PLATFORM, (plat_rect){1007, RIDE_FLOOR - 16, 8, 16}, -70, 0);
    assert_steady(r.hero, 0, -70, 0);
}

Test(smooth, what_is_held_moves_with_its_holder)
{
    ride_init(&r, 1000, RIDE_FLOOR);
    const plat_body *crate = ride_add(&r, PLAT_OBJECT_CRATE, (plat_rect){0, 0, 8, 8}, 0, 0);
    assert_int(plat_world_hold(&r.world, 0, 1, &(plat_point){0, -8}), PLAT_OK);
    assert_steady(crate, 150, 150, 0);
}

Test(smooth, a_slope_is_a_straight_line)
{
    for (int run = 1; run <= 2; run++) {
        ride_init(&r, 800, RIDE_FLOOR);
        for (int i = 0; i < 20 * run; i++) {
            int row = RIDE_ROWS - 2 - i / run;
            plat_map_fill(&r.map, &(plat_rect){101 + i, row, 1, 64}, PLAT_TILE_SOLID);
            plat_map_set(&r.map, 101 + i, row,
                         (plat_tile)(run == 1 ? PLAT_TILE_RISE : PLAT_TILE_RISE_LOW + i % 2));
        }
        assert_steady(r.hero, 100, 100, -100 / run);
        assert_steady(r.hero, -60, -60, 60 / run);
    }
}

static void start_camera(plat_track *track)
{
    r.def.subpixel = true;
    assert_int(plat_camera_init(&r.camera, &r.map, &r.def), PLAT_OK);
    plat_track_update(track, r.hero, &r.map);
    plat_camera_follow_track(&r.camera, track);
}

/* `draws` is how many there are in 60 steps. Whole pixels would be out by up to 256. */
static void assert_even_draws(int draws, uint8_t smoothing, bool wraps)
{
    enum { FERRY = 300, WALK = -77, SETTLED = 500 };
    ride_init(&r, wraps ? 15500 : 1000, 300);
    ride_add(&r, PLAT_OBJECT_PLATFORM, (plat_rect){r.hero->box.x - 300, 300, 400, 8}, FERRY, 0);
    if (wraps)
        plat_map_set_edges(&r.map, &(plat_edges){PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, 0, 0});
    r.def.smoothing = smoothing;
    r.def.look_ahead.x = 20;
    plat_track track = {0};
    start_camera(&track);
    plat_fine_rect hero, hills, last_hero = {0}, last_hills = {0};
    for (int draw = 0, steps = 0; steps < SETTLED + 300; draw++) {
        for (; steps <= draw * 60 / draws; steps++) {
            ride_step(&r, WALK);
            plat_track_update(&track, r.hero, &r.map);
            plat_camera_follow_track(&r.camera, &track);
        }
        plat_moment moment = PLAT_MOMENT(draw * 60 % draws / (double)draws);
        assert_int(plat_camera_to_screen_at(&r.camera, &track, moment, &hero), true);
        plat_camera_parallax_at(&r.camera, &r.map, PLAT_RATE(0.75), 0, moment, &hills);
        int expected = (FERRY + WALK) * 60 * 3 / 4 / draws;
        if (steps > SETTLED &&
            (hero.x != last_hero.x || abs(hills.x - last_hills.x - expected) > 2))
            cr_assert_fail("step %d: the hero moves %d and the hills %d", steps,
                           hero.x - last_hero.x, hills.x - last_hills.x);
        last_hero = hero;
        last_hills = hills;
    }
    cr_assert_lt(r.hero->box.x, 2000);
}

Test(smooth, at_144_hz_and_in_slow_motion_the_hero_holds_still_and_the_view_glides)
{
    static const int rates[] = {50, 60, 144, 1440};
    for (size_t i = 0; i < 4; i++) {
        assert_even_draws(rates[i], 0, false);
        assert_even_draws(rates[i], 224, i % 2 == 0);
    }
}

Test(smooth, a_zoom_is_gradual_and_turns_about_the_hero)
{
    ride_init(&r, 1000, 300);
    r.hero->gravity = 0;
    plat_track track = {0};
    start_camera(&track);
    for (int frame = 0; frame < 20; frame++) {
        ride_step(&r, frame < 16 ? PLAT_SPEED(1) : 0); /* To 144 of the 256 pixels. */
        plat_track_update(&track, r.hero, &r.map);
        plat_camera_follow_track(&r.camera, &track);
    }
    for (int frame = 1; frame <= 100; frame++) {
        int width = 256 * 256 - 100 * frame;
        assert_int(plat_camera_resize_fine(&r.camera, width, width * 3 / 4), PLAT_OK);
        plat_camera_follow_track(&r.camera, &track);
        plat_fine_rect view, hero;
        plat_camera_view_at(&r.camera, PLAT_MOMENT(0.25), &view);
        plat_camera_to_screen_at(&r.camera, &track, PLAT_MOMENT(0.25), &hero);
        assert_int(view.width, width + 75);
        cr_assert_leq(abs(hero.x + 3 * 256 - view.width * 144 / 256), 32);
    }
}

Test(smooth, a_teleport_and_a_cut_are_not_drawn_on_their_way)
{
    ride_init(&r, 1000, RIDE_FLOOR);
    plat_track track = {0};
    start_camera(&track);
    plat_body_place(r.hero, 3000, RIDE_FLOOR - 8);
    plat_camera_snap(&r.camera, r.hero);
    plat_track_update(&track, r.hero, &r.map);
    plat_camera_follow_track(&r.camera, &track);
    plat_fine_rect view, hero;
    plat_camera_view_at(&r.camera, 0, &view);
    plat_track_at(&track, 0, &hero);
    assert_int(hero.x, 3000 * 256);
    assert_int(view.x, (3003 - 128) * 256);
    assert_rect(r.camera.view, 3003 - 128, 512 - 192, 256, 192);
}

/* Its own rules are the whole-pixel camera's, so the two differ only by rounding. */
Test(smooth, a_subpixel_camera_stays_close_to_a_whole_pixel_one)
{
    shot t[2];
    for (int fine = 0; fine < 2; fine++) {
        shot_init(&t[fine], 1024, 256, false);
        t[fine].def.smoothing = 200;
        t[fine].def.look_ahead.x = 10;
        t[fine].def.max_speed = 3;
        t[fine].def.pan_speed = 2;
        t[fine].def.subpixel = fine;
        shot_start(&t[fine], 100, 100);
    }
    for (int frame = 0; frame < 600; frame++) {
        for (shot *each = t; each < t + 2; each++) {
            if (frame == 100)
                plat_camera_shake(&each->camera, 9, -9, 20);
            if (frame == 200)
                shot_limit(each, (plat_rect){380, 0, 300, 256});
            if (frame == 500)
                plat_camera_auto_scroll(&each->camera, -100, 0);
            shot_move(each, frame % 150 < 120 ? 450 : -300, frame % 100 < 50 ? 200 : -200);
        }
        cr_assert(abs(t[0].camera.view.x - t[1].camera.view.x) <= 3 &&
                      abs(t[0].camera.view.y - t[1].camera.view.y) <= 3,
                  "frame %d", frame);
    }
}

Test(smooth, a_map_too_large_for_it_is_refused)
{
    static const plat_tile air[PLAT_SUBPIXEL_MAX / 256 + 1];
    plat_map_def def = {.const_cells = air, .columns = sizeof air / sizeof *air, .rows = 1};
    def.tile_width = def.tile_height = 256;
    assert_int(plat_map_init(&r.map, &def), PLAT_OK);
    plat_camera_defaults(&r.def, 256, 192);
    r.def.subpixel = true;
    assert_int(plat_camera_init(&r.camera, &r.map, &r.def), PLAT_ERR_SIZE);
}
