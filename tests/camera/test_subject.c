/* Where the subject is on the screen: through falls, rides, cuts, rooms and changes of size. */
#include "ride.h"
#include "shot.h"
#include "support/random.h"

#include <stdlib.h>

static bool shows_whole_subject(const shot *t)
{
    const plat_rect *box = &t->s.body.box;
    plat_point at;
    plat_camera_to_screen(&t->camera, box, &at);
    return at.x >= 0 && at.y >= 0 && at.x + box->width <= t->camera.view.width &&
           at.y + box->height <= t->camera.view.height;
}

Test(camera_subject, a_long_fall_stays_a_quarter_of_the_margin_from_the_edge)
{
    shot t;
    shot_init(&t, 96, 8000, false);
    t.def.smoothing = 240;
    shot_start(&t, 40, 100);
    for (int frame = 0; frame < 400; frame++) {
        shot_move(&t, 0, PLAT_SPEED(6));
        cr_assert_leq(t.s.body.box.y + 8 - t.camera.view.y, 64 - 16 / 4);
    }
    assert_int(t.s.body.box.y + 8 - t.camera.view.y, 64 - 16 / 4);
}

Test(camera_subject, no_smoothing_loses_it_at_any_speed)
{
    rng random = {1};
    for (int round = 0; round < 300; round++) {
        shot t;
        shot_init(&t, 2400, 2400, round % 2);
        shot_wrap(&t, round % 3 == 0, round % 3 == 0);
        t.def.smoothing = (uint8_t)rng_between(&random, 128, 255);
        t.def.look_ahead.x = rng_between(&random, 0, 30);
        t.def.ground_line = round % 5 ? 0 : 40;
        t.def.subpixel = PLAT_COORD_BITS == 32 && round % 7 == 0;
        shot_start(&t, 1000, 1000);
        int fastest = round % 4 ? 3000 : PLAT_SPEED_MAX, vx = 0, vy = 0;
        for (int frame = 0; frame < 300; frame++) {
            if (rng_one_in(&random, 30)) {
                vx = rng_between(&random, -fastest, fastest);
                vy = rng_between(&random, -fastest, fastest);
            }
            shot_move(&t, (plat_speed)vx, (plat_speed)vy);
            if (!shows_whole_subject(&t))
                cr_assert_fail("round %d, frame %d", round, frame);
        }
    }
}

Test(camera_subject, a_far_place_in_a_cut_scene_is_still_eased_into)
{
    shot t;
    shot_init(&t, 2000, 64, false);
    t.def.smoothing = 224;
    shot_start(&t, 45, 20);
    plat_camera_watch(&t.camera, &(plat_rect){854, 20, 6, 8});
    cr_assert_leq(abs(t.camera.view.x - 800 / 8), 2);
}

Test(camera_subject, walking_on_a_ferry_never_wobbles)
{
    static ride r;
    rng random = {1};
    for (int round = 0; round < 60; round++) {
        int ferry = rng_between(&random, 20, 600), walk = rng_between(&random, 20, 600);
        ride_init(&r, 200, 300);
        ride_add(&r, PLAT_OBJECT_PLATFORM, (plat_rect){100, 300, 4000, 8}, ferry, 0);
        r.def.smoothing = (uint8_t)(round % 2 ? 224 : rng_between(&random, 1, 255));
        assert_int(plat_camera_init(&r.camera, &r.map, &r.def), PLAT_OK);
        plat_camera_follow(&r.camera, r.hero);
        for (int frame = 0; frame < 1000; frame++) {
            int view = r.camera.view.x, screen = r.hero->box.x - view;
            ride_step(&r, walk);
            plat_camera_follow(&r.camera, r.hero);
            if (r.camera.view.x < view || r.hero->box.x - r.camera.view.x < screen)
                cr_assert_fail("round %d, frame %d", round, frame);
        }
    }
}

Test(camera_subject, a_snap_and_new_limits_are_one_cut_in_either_order)
{
    FOR_EACH_MIRROR (mirrored) {
        for (int limits_first = 0; limits_first < 2; limits_first++) {
            shot t;
            shot_init(&t, 1024, 64, mirrored);
            t.def.pan_speed = 4;
            shot_start(&t, 45, 20);
            shot_limit(&t, (plat_rect){0, 0, 200, 64});
            scene_place(&t.s, &t.s.body, 645, 20);
            if (limits_first)
                shot_limit(&t, (plat_rect){512, 0, 512, 64});
            plat_camera_snap(&t.camera, &t.s.body);
            shot_limit(&t, (plat_rect){512, 0, 512, 64});
            assert_int(shot_view_x(&t), 600);
            shot_move(&t, 0, 0);
            cr_assert(shot_view_x(&t) == 600 && !t.camera.panning);
            /* After a frame, new limits are panned into. */
            shot_limit(&t, (plat_rect){640, 0, 384, 64});
            shot_move(&t, 0, 0);
            assert_int(shot_view_x(&t), 604);
        }
    }
}

Test(camera_subject, the_room_is_the_innermost_that_it_has_entered)
{
    static const plat_rect rooms[] = {
        {300, 0, 100, 64}, {0, 0, 200, 64}, {180, 0, 420, 64}, {600, 0, 200, 64}};
    /* The hero's left, whose middle two pixels are 2 and 3 further, its room, and the view. */
    static const int walk[][3] = {
        {10, 1, 0},    {196, 1, 104}, {197, 2, 180}, {178, 2, 180}, {177, 1, 104},  {298, 0, 300},
        {500, 2, 446}, {597, 2, 504}, {598, 3, 600}, {799, 3, 704}, {800, -1, 746},
    };
    shot t;
    shot_init(&t, 1024, 64, false);
    shot_start(&t, 10, 20);
    for (size_t i = 0; i < sizeof walk / sizeof *walk; i++) {
        /* A jump above the top of the map leaves no room. */
        plat_body_place(&t.s.body, walk[i][0], i % 2 ? 20 : -50);
        assert_int(plat_camera_use_rooms(&t.camera, rooms, 4, &t.s.body.box), walk[i][1]);
        plat_camera_follow(&t.camera, &t.s.body);
        assert_int(t.camera.view.x, walk[i][2]);
    }
}

Test(camera_subject, it_keeps_its_place_on_the_screen_through_a_resize)
{
    FOR_EACH_MIRROR (mirrored) {
        shot t;
        shot_init(&t, 2000, 2000, mirrored);
        t.def.smoothing = 224;
        shot_start(&t, 1000, 1000);
        shot_jump_to(&t, 1009, 1000); /* Its middle is 57 pixels into the 96. */
        assert_int(plat_camera_resize(&t.camera, 288, 128), PLAT_OK);
        for (int frame = 0; frame < 30; frame++) {
            shot_move(&t, 0, 0);
            assert_int(shot_screen_x(&t) + 3, 3 * 57);
            assert_rect(t.camera.view, t.camera.view.x, 1004 - 64, 288, 128);
        }
        /* The dead zone now ends three times as far in. */
        for (int frame = 0; frame < 100; frame++)
            shot_move(&t, (plat_speed)(frame < 20 ? 256 : 0), 0);
        assert_int(shot_screen_x(&t) + 6, 3 * 60);
    }
}

Test(camera_subject, a_resized_view_keeps_to_its_room)
{
    shot t;
    shot_init(&t, 2000, 64, false);
    t.def.pan_speed = 1;
    shot_start(&t, 505, 20);
    shot_limit(&t, (plat_rect){500, 0, 151, 64});
    plat_camera_snap(&t.camera, &t.s.body);
    static const int widths[][2] = {{140, 500}, {301, 425}, {200, 475}, {151, 500}, {96, 500}};
    for (size_t i = 0; i < sizeof widths / sizeof *widths; i++) {
        shot_move(&t, 0, 0);
        assert_int(plat_camera_resize(&t.camera, widths[i][0], 64), PLAT_OK);
        shot_move(&t, 0, 0);
        assert_int(t.camera.panning, false);

        assert_int(t.camera.view.x, widths[i][1]);
    }
    shot_jump_to(&t, 900, 20);
    assert_int(t.camera.view.x, 651 - 96);
    assert_int(plat_camera_resize(&t.camera, 0, 64), PLAT_ERR_SIZE);
    assert_int(plat_camera_resize(&t.camera, 96, PLAT_VIEW_MAX + 1), PLAT_ERR_SIZE);
}

Test(camera_subject, the_ground_line_is_mirrored_for_a_hero_who_falls_up)
{
    shot t;
    shot_init(&t, 96, 800, false);
    t.def.ground_line = 40;
    shot_start(&t, 40, 400);
    assert_int(400 + 8 - t.camera.view.y, 40);
    t.s.body.gravity_direction = PLAT_GRAVITY_UP;
    t.s.body.contacts = PLAT_CONTACT_GROUND;
    plat_camera_follow(&t.camera, &t.s.body);
    assert_int(400 - t.camera.view.y, 64 - 40);
}
