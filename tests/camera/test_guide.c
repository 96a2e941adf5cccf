/* The code that docs/camera.md and docs/scrolling.md show. */
#include "shot.h"

#include <platcore/backend/wrapbg.h>
#include <platcore/smooth.h>

static void follow_rooms(plat_camera *camera, const plat_body *hero, const plat_rect *rooms,
                         plat_coord count)
{
    plat_camera_use_rooms(camera, rooms, count, &hero->box);
    plat_camera_follow(camera, hero);
}

Test(camera_guide, rooms_and_parallax)
{
    shot t, layer;
    shot_init(&t, 1024, 192, false);
    shot_init(&layer, 256, 192, false);
    shot_wrap(&layer, true, false);
    plat_map map = t.s.map, hills_map = layer.s.map;
    plat_body hero = t.s.body;

    plat_camera_def def;
    plat_camera_defaults(&def, 256, 192);
    def.look_ahead.x = 32;
    def.smoothing = 224;
    def.pan_speed = 8;
    plat_camera camera;
    plat_status status = plat_camera_init(&camera, &map, &def);
    cr_assert_eq(status, PLAT_OK);

    static uint16_t memory[PLAT_WRAPBG_ENTRIES], registers[2];
    plat_wrapbg hills;
    plat_wrapbg_def hills_def = {.map = &hills_map, .memory = memory, .offsets = registers};
    status = plat_wrapbg_init(&hills, &hills_def);
    cr_assert_eq(status, PLAT_OK);

    static const plat_rect rooms[] = {{0, 0, 512, 192}, {512, 0, 512, 192}};
    for (int frame = 0; frame < 400; frame++) {
        hero.box.x = frame < 260 ? 2 * frame : 520;
        follow_rooms(&camera, &hero, rooms, 2);

        plat_rect hills_view;
        plat_camera_parallax(&camera, &hills_map, PLAT_RATE(0.75), PLAT_RATE(1), &hills_view);
        plat_wrapbg_update(&hills, &hills_view);
    }
    cr_assert(camera.view.x == 512 && registers[0] == 384);
}

static void write_run(void *user, const plat_run *run)
{
    uint16_t *cell = (uint16_t *)user + run->row * 40 + run->column;
    for (size_t i = 0; i < run->count; i++)
        cell[run->vertical ? i * 40 : i] = run->tiles[i * run->stride];
}

Test(camera_guide, a_hook_of_ones_own)
{
    scene s;
    scene_init(&s, ".#\n=H", 6, 8, false);
    plat_map map = s.map;

    static uint16_t ring[30][40];
    plat_scroll scroll;
    plat_scroll_def def = {
        .map = &map, .columns = 40, .rows = 30, .write = write_run, .user = ring};
    plat_status status = plat_scroll_init(&scroll, &def);
    cr_assert_eq(status, PLAT_OK);
    plat_scroll_update(&scroll, &(plat_rect){0, 0, 64, 64});
    cr_assert(ring[0][1] == PLAT_TILE_SOLID && ring[1][0] == PLAT_TILE_ONE_WAY);
}

static plat_map map;
static plat_body hero;
static plat_camera camera;
static double drawn_x;

static void step_game(void)
{
    plat_body_step(&hero, &map);
}

static void draw_map(const plat_fine_rect *view, double scale)
{
    cr_assert_float_eq(view->width * scale, 1920, 1e-9);
}

static void draw_hero(double x, double y)
{
    cr_assert(y > 0 && y < 1080);
    drawn_x = x;
}

static void show_frame(double seconds, int window_width)
{
    static plat_track track;
    static double steps_due = 1;
    steps_due += seconds * 60;
    while (steps_due >= 1) {
        steps_due--;
        step_game();
        plat_track_update(&track, &hero, &map);
        plat_camera_follow_track(&camera, &track);
    }

    plat_moment moment = PLAT_MOMENT(steps_due);
    plat_fine_rect view, box;
    plat_camera_view_at(&camera, moment, &view);
    double scale = (double)window_width / view.width;
    draw_map(&view, scale);
    if (plat_camera_to_screen_at(&camera, &track, moment, &box))
        draw_hero(box.x * scale, box.y * scale);
}

Test(camera_guide, smooth_drawing)
{
    shot t;
    shot_init(&t, 1024, 256, false);
    map = t.s.map;
    hero = t.s.body;
    plat_body_place(&hero, 500, 100);
    hero.vx = PLAT_SPEED(0.25);

    plat_camera_def def;
    plat_camera_defaults(&def, 320, 180);
    def.subpixel = true;
    plat_status status = plat_camera_init(&camera, &map, &def);
    cr_assert_eq(status, PLAT_OK);

    for (int draw = 0; draw < 144; draw++) {
        double last = drawn_x;
        show_frame(1.0 / 144, 1920);
        /* A quarter of a pixel in each step, six times as large. */
        if (draw > 3)
            cr_assert_float_eq(drawn_x - last, 0.25 * 60 / 144 * 6, 0.03);
    }
}
