#include "shot.h"
#include "support/random.h"

#include <stdlib.h>

/* Returns the frames until the view stops, once the subject has. */
static int walk_then_stop(uint8_t smoothing, plat_speed speed)
{
    shot t;
    shot_init(&t, 32000, 64, false);
    t.def.smoothing = smoothing;
    shot_start(&t, 100, 0);
    int wobbles = 0, retreats = 0;
    for (int frame = 0; frame < 2500; frame++) {
        int screen = shot_screen_x(&t), view = shot_view_x(&t);
        shot_move(&t, speed, 0);
        wobbles += shot_screen_x(&t) < screen;
        retreats += shot_view_x(&t) < view;
    }
    cr_assert(wobbles == 0 && retreats == 0, "smoothing %d, speed %d: %d wobbles, %d retreats",
              smoothing, speed, wobbles, retreats);
    int frames = 0;
    for (; shot_screen_x(&t) > 54 && frames < 2000; frames++)
        shot_move(&t, 0, 0);
    return frames;
}

Test(camera_properties, a_smoothed_subject_never_wobbles_at_a_steady_speed)
{
    rng random = {1};
    for (int round = 0; round < 1500; round++) {
        uint8_t smoothing = (uint8_t)rng_between(&random, round % 2 ? 1 : 224, 255);
        plat_speed speed = (plat_speed)rng_between(&random, 2, round % 3 ? 512 : 2560);
        cr_assert_lt(walk_then_stop(smoothing, speed), 2000);
    }
}

static int maybe(rng *random, int most)
{
    return rng_one_in(random, 2) ? 0 : rng_between(random, 1, most);
}

static void start_at_random(shot *t, rng *random, bool mirrored)
{
    int width = 8 * rng_between(random, 4, 80), height = 8 * rng_between(random, 4, 40);
    shot_init(t, width, height, mirrored);
    bool across = rng_one_in(random, 3);
    shot_wrap(t, across, rng_one_in(random, 3));
    /* An even view has no half pixel to lose when it is centred on a small map. */
    int view = 2 * rng_between(random, 8, 60);
    plat_camera_defaults(&t->def, view, rng_between(random, 16, 90));
    t->def.dead_zone.x = rng_between(random, 0, view / 2);
    t->def.dead_zone.width = view - 2 * t->def.dead_zone.x;
    t->def.look_ahead.x = maybe(random, view / 2);
    t->def.look_ahead.y = maybe(random, 8);
    t->def.ground_line = maybe(random, 16);
    t->def.smoothing = (uint8_t)maybe(random, 255);
    t->def.max_speed = (uint8_t)maybe(random, 9);
    t->def.pan_speed = (uint8_t)maybe(random, 9);
    t->s.body.box.width = rng_between(random, 1, 15);
    /* Off the middle, where there is no side to prefer. */
    shot_start(t, rng_between(random, 0, width / 2 - 10), 8);
}

static void run_at_random(shot *t, rng *random)
{
    if (rng_one_in(random, 40)) {
        int dx = rng_between(random, -9, 9);
        plat_camera_shake(&t->camera, (int8_t)(dx * t->s.forward), 3, (uint8_t)maybe(random, 20));
    }
    if (rng_one_in(random, 60))
        plat_camera_auto_scroll(&t->camera, (plat_speed)(maybe(random, 700) * t->s.forward), 0);
    if (rng_one_in(random, 80)) {
        int x = 2 * rng_between(random, 0, t->s.map.width / 2 - 1);
        shot_limit(t, (plat_rect){x, 0, 2 * rng_between(random, 1, 200), 1000});
    }
    if (rng_one_in(random, 40))
        cr_assert_eq(plat_camera_set_limits(&t->camera, NULL), PLAT_OK);
    plat_speed vx = (plat_speed)(t->s.body.vx * t->s.forward);
    if (rng_one_in(random, 15))
        vx = (plat_speed)rng_between(random, -2000, 2000);
    shot_move(t, vx, (plat_speed)rng_between(random, -900, 1000));
}

Test(camera_properties, left_mirrors_right)
{
    for (uint64_t seed = 0; seed < 600; seed++) {
        shot t[2];
        rng random[2] = {{seed}, {seed}};
        FOR_EACH_MIRROR (m)
            start_at_random(&t[m], &random[m], m);
        bool wraps = t[0].s.map.edges.left == PLAT_EDGE_WRAP;
        for (int frame = 0; frame < 400; frame++) {
            int gap = shot_view_x(&t[0]) - shot_view_x(&t[1]);
            cr_assert_eq(wraps ? gap % t[0].s.map.width : gap, 0, "seed %d frame %d", (int)seed,
                         frame);
            cr_assert_eq(t[0].camera.view.y, t[1].camera.view.y);
            FOR_EACH_MIRROR (m)
                run_at_random(&t[m], &random[m]);
        }
    }
}

Test(camera_properties, stays_in_the_map_and_under_its_top_speed)
{
    rng random = {2};
    for (int round = 0; round < 600; round++) {
        shot t;
        start_at_random(&t, &random, false);
        shot_wrap(&t, false, false);
        shot_start(&t, 8, 8);
        int room = t.s.map.width - t.def.width;
        for (int frame = 0; frame < 300; frame++) {
            int before = t.camera.view.x;
            shot_move(&t, (plat_speed)rng_between(&random, -6000, 6000), 0);
            int x = t.camera.view.x;
            cr_assert(room < 0 ? x == room / 2 : x >= 0 && x <= room);
            cr_assert(t.def.max_speed == 0 || abs(x - before) <= t.def.max_speed);
        }
    }
}

Test(camera_properties, a_copy_is_a_snapshot_and_the_hash_tells_states_apart)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        shot t;
        rng random = {seed};
        start_at_random(&t, &random, false);
        for (int frame = 0; frame < 50; frame++)
            run_at_random(&t, &random);
        plat_camera camera = t.camera;
        plat_body body = t.s.body;
        plat_hash hashes[2] = {0, 0};
        for (int replay = 0; replay < 2; replay++) {
            rng moves = random;
            t.camera = camera;
            t.s.body = body;
            for (int frame = 0; frame < 100; frame++) {
                run_at_random(&t, &moves);
                hashes[replay] = plat_camera_hash(&t.camera, hashes[replay]);
            }
        }
        cr_assert_eq(hashes[0], hashes[1]);
        camera = t.camera;
        plat_camera_auto_scroll(&camera, -1, 0);
        cr_assert_neq(plat_camera_hash(&camera, 0), plat_camera_hash(&t.camera, 0));
    }
}

/* A Game Boy's build fits the axes only when something has changed; the call does so every frame.
 */
Test(camera_properties, a_frame_in_the_caller_equals_the_call)
{
    rng random = {1};
    for (int round = 0; round < 300; round++) {
        shot t;
        shot_init(&t, 8 * rng_between(&random, 4, 80), 8 * rng_between(&random, 4, 40), false);
        t.def.dead_zone.width = maybe(&random, 60);
        t.def.dead_zone.height = maybe(&random, 48);
        cr_assert_eq(plat_camera_init(&t.camera, &t.s.map, &t.def), PLAT_OK);
        plat_camera in_caller = t.camera;
        plat_rect *box = &t.s.body.box;
        for (int frame = 0; frame < 200; frame++) {
            box->x += rng_between(&random, -30, 32);
            box->y += rng_between(&random, -30, 31);
            if (rng_one_in(&random, 10))
                *(frame % 2 ? &box->width : &box->height) = rng_between(&random, 1, 40);
            if (rng_one_in(&random, 40)) {
                plat_camera_snap(&t.camera, &t.s.body);
                plat_camera_snap(&in_caller, &t.s.body);
            }
            if (rng_one_in(&random, 10)) {
                plat_rect room = {maybe(&random, 30), maybe(&random, 30), 0, 0};
                room.width = rng_between(&random, 1, 400);
                room.height = rng_between(&random, 1, 200);
                cr_assert_eq(plat_camera_set_limits(&t.camera, &room), PLAT_OK);
                cr_assert_eq(plat_camera_set_limits(&in_caller, &room), PLAT_OK);
            }
            plat_camera_follow(&t.camera, &t.s.body);
            plat_camera_frame_(&in_caller, box);
            if (in_caller.view.x != t.camera.view.x || in_caller.view.y != t.camera.view.y)
                cr_assert_fail("the views differ in frame %d of round %d", frame, round);
        }
    }
}
