#include "shot.h"

#include <stdlib.h>

Test(camera_effects, look_ahead_shows_more_of_the_way_being_walked)
{
    FOR_EACH_MIRROR (mirrored) {
        shot t;
        shot_init(&t, 1600, 800, mirrored);
        t.def.look_ahead = (plat_point){30, 10};
        shot_start(&t, 500, 300);
        for (int frame = 0; frame < 60; frame++)
            shot_move(&t, PLAT_SPEED(1), PLAT_SPEED(1));
        cr_assert_eq(shot_screen_x(&t), 54 - 30);
        cr_assert_eq(t.s.body.box.y - t.camera.view.y, 40 - 10);

        int x = shot_view_x(&t);
        for (int frame = 0; frame < 9; frame++)
            shot_move(&t, PLAT_SPEED(-1), 0);
        cr_assert_eq(shot_view_x(&t), x, "a few steps back stay in the dead zone");
        for (int frame = 0; frame < 60; frame++)
            shot_move(&t, PLAT_SPEED(-1), 0);
        cr_assert_eq(shot_screen_x(&t), 36 + 30);
    }
}

Test(camera_effects, smoothing_closes_a_share_of_the_way_and_settles)
{
    FOR_EACH_MIRROR (mirrored) {
        shot t;
        shot_init(&t, 4000, 64, mirrored);
        t.def.smoothing = 128;
        shot_start(&t, 0, 0);
        for (int left = 1024; left >= 1; left /= 2) {
            shot_jump_to(&t, 2048 + 54, 0);
            cr_assert_leq(abs(2048 - shot_view_x(&t) - left), 2);
        }
        shot_move(&t, 0, 0);
        shot_move(&t, 0, 0);
        cr_assert_eq(shot_view_x(&t), 2048);
    }
}

Test(camera_effects, ground_line_ignores_jumps_and_follows_landings)
{
    shot t;
    shot_init(&t, 800, 800, false);
    t.def.dead_zone = (plat_rect){36, 4, 24, 56};
    t.def.ground_line = 50;
    t.def.max_speed = 4;
    shot_start(&t, 100, 292);
    cr_assert_eq(t.camera.view.y, 250);
    shot_jump_to(&t, 100, 272);
    cr_assert_eq(t.camera.view.y, 250);
    t.s.body.contacts = PLAT_CONTACT_GROUND;
    for (int frame = 1; frame < 9; frame++) {
        plat_camera_follow(&t.camera, &t.s.body);
        cr_assert_eq(t.camera.view.y, frame < 5 ? 250 - 4 * frame : 230);
    }
}

Test(camera_effects, new_limits_are_entered_no_faster_than_the_top_speed)
{
    FOR_EACH_MIRROR (mirrored) {
        for (int smoothing = 0; smoothing < 256; smoothing += 50) {
            shot t;
            shot_init(&t, 400, 64, mirrored);
            t.def.max_speed = 4;
            t.def.smoothing = (uint8_t)smoothing;
            shot_start(&t, 198, 0);
            shot_limit(&t, (plat_rect){0, 0, 200, 64});
            plat_camera_snap(&t.camera, &t.s.body);
            cr_assert_eq(shot_view_x(&t), 104);
            shot_limit(&t, (plat_rect){200, 0, 200, 64});
            for (int frame = 0; frame < 200; frame++) {
                int x = shot_view_x(&t);
                shot_move(&t, 0, 0);
                cr_assert(shot_view_x(&t) >= x && shot_view_x(&t) <= x + 4);
                cr_assert_eq(t.camera.panning, shot_view_x(&t) < 200);
            }
            cr_assert_eq(shot_view_x(&t), 200);
        }
    }
}

Test(camera_effects, a_pan_has_its_own_steady_speed)
{
    FOR_EACH_MIRROR (mirrored) {
        shot t;
        shot_init(&t, 400, 64, mirrored);
        t.def.pan_speed = 8;
        shot_start(&t, 0, 0);
        shot_limit(&t, (plat_rect){96, 0, 304, 64});
        for (int frame = 1; frame <= 12; frame++) {
            shot_jump_to(&t, 97, 0);
            cr_assert_eq(shot_view_x(&t), 8 * frame);
            cr_assert_eq(t.camera.panning, frame < 12);
        }
        shot_jump_to(&t, 254, 0);
        cr_assert_eq(shot_view_x(&t), 200, "following is not slowed");
    }
}

Test(camera_effects, a_shake_swings_dies_away_and_leaves_no_drift)
{
    static const int offsets[] = {8, 7, -6, -5, 4, 3, -2, -1, 0, 0};
    FOR_EACH_MIRROR (mirrored) {
        shot t;
        shot_init(&t, 1600, 800, mirrored);
        shot_start(&t, 500, 300);
        plat_camera_shake(&t.camera, (int8_t)(8 * t.s.forward), -16, 8);
        for (int frame = 0; frame < 10; frame++) {
            shot_move(&t, 0, 0);
            cr_assert_eq(shot_view_x(&t), 455 + offsets[frame]);
            cr_assert_eq(t.camera.view.y, 272 - 2 * offsets[frame]);
        }
    }
}

Test(camera_effects, a_shake_leaves_the_limits_only_where_the_view_cannot_move)
{
    shot t;
    shot_init(&t, 1600, 64, false);
    shot_start(&t, 0, 0);
    plat_camera_shake(&t.camera, -5, -5, 8);
    shot_move(&t, 0, 0);
    cr_assert(t.camera.view.x == 0 && t.camera.view.y == -5);
}

Test(camera_effects, auto_scroll_leaves_the_subject_behind_and_stops_at_the_limit)
{
    FOR_EACH_MIRROR (mirrored) {
        shot t;
        shot_init(&t, 400, 800, mirrored);
        shot_start(&t, 0, 0);
        plat_camera_auto_scroll(&t.camera, (plat_speed)(PLAT_SPEED(0.75) * t.s.forward), 0);
        for (int frame = 0; frame < 200; frame++)
            shot_move(&t, 0, PLAT_SPEED(1));
        cr_assert(shot_view_x(&t) == 150 && t.camera.view.y == 200 - 40);
        for (int frame = 0; frame < 300; frame++)
            shot_move(&t, 0, 0);
        cr_assert_eq(shot_view_x(&t), 400 - 96);
        plat_camera_auto_scroll(&t.camera, 0, 0);
        shot_move(&t, 0, 0);
        cr_assert_eq(shot_view_x(&t), 0);
    }
}

Test(camera_effects, parallax_scales_the_view_and_repeats_a_wrapping_layer)
{
    shot t, layer;
    shot_init(&t, 1600, 16, false);
    shot_init(&layer, 64, 64, false);
    shot_start(&t, 500, 0);
    plat_rect view;
    plat_camera_parallax(&t.camera, &layer.s.map, PLAT_RATE(0.5), PLAT_RATE(1.5), &view);
    cr_assert(view.x == 455 / 2 && view.y == -36 && view.width == 96 && view.height == 64);
    shot_wrap(&layer, true, true);
    plat_camera_parallax(&t.camera, &layer.s.map, PLAT_RATE(0.5), PLAT_RATE(1.5), &view);
    cr_assert(view.x == 455 / 2 % 64 && view.y == 64 - 36);
}
