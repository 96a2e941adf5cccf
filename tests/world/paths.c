#include "stage.h"
#include "support/check.h"

#include <platcore/control.h>

#define SKY "........................................"

static const plat_waypoint corners[] = {{0, 0, 0, 0}, {20, 0, 0, 5}, {20, 30, 0, 0}};

static const plat_body *follow(stage *s, const plat_path *path)
{
    cr_assert(stage_next(s, SKY));
    plat_object_def def = {.kind = PLAT_OBJECT_PLATFORM, .box = {100, 50, 32, 4}, .path = path};
    return &stage_add(s, def)->body;
}

static void run_to(stage *s, int frames, int x, int y)
{
    stage_run(s, frames);
    assert_rect(s->objects[0].body.box, 100 + x, 50 + y, 32, 4);
}

Test(path, pauses_and_then_loops_turns_back_or_stops)
{
    static const plat_point after[] = {{10, 15}, {20, 15}, {20, 30}};
    for (int repeat = PLAT_PATH_LOOP; repeat <= PLAT_PATH_ONCE; repeat++) {
        static stage s;
        const plat_path path = {.points = corners, .count = 3, .repeat = repeat, .frames = 10};
        follow(&s, &path);
        run_to(&s, 5, 10, 0);
        run_to(&s, 5, 20, 0);
        run_to(&s, 5, 20, 0);
        run_to(&s, 10, 20, 30);
        run_to(&s, 5, after[repeat].x, after[repeat].y);
    }
}

Test(path, eases_by_a_cubic)
{
    static stage s;
    static const plat_waypoint line[] = {{0, 0, 0, 0}, {64, 0, 0, 0}};
    const plat_path path = {.points = line, .count = 2, .eased = true, .frames = 40};
    follow(&s, &path);
    run_to(&s, 10, 10, 0); /* 64 * (3/16 - 2/64) */
    run_to(&s, 10, 32, 0);
    run_to(&s, 10, 54, 0);
}

Test(path, goes_clockwise_from_the_top_and_never_drifts)
{
    static stage s;
    const plat_path path = {.radius = 37, .frames = 52};
    const plat_body *platform = follow(&s, &path);
    for (int lap = 0; lap < 100; lap++) {
        run_to(&s, 13, 37, 37);
        run_to(&s, 13, 0, 74);
        run_to(&s, 13, -37, 37);
        run_to(&s, 13, 0, 0);
        cr_assert(platform->sub_x == 0 && platform->sub_y == 0);
    }
}

Test(path, gives_a_jumper_its_true_speed_in_every_frame)
{
    static const plat_waypoint line[] = {{0, 0, 0, 0}, {50, 0, 0, 0}};
    const plat_path path = {.points = line, .count = 2, .frames = 100};
    for (int wait = 5; wait < 9; wait++) {
        static stage s;
        follow(&s, &path);
        plat_body *hero = stage_body(&s, 110, 42);
        plat_feel feel;
        plat_control control;
        assert_int(plat_feel_preset(&feel, "modern", SCENE_TILE), PLAT_OK);
        assert_int(plat_control_init(&control, hero, &feel), PLAT_OK);
        for (int frame = 0; frame <= wait; frame++) {
            plat_world_step(&s.world);
            plat_control_step(&control, hero, &s.scene.map, frame == wait ? PLAT_BUTTON_JUMP : 0);
        }
        assert_int(hero->vx, PLAT_SPEED(0.5));
    }
}
