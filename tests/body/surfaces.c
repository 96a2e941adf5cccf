/* The steepest slope, the slope underfoot, and what counts as a wall. */
#include "body/walk.h"

/* Whether a body that can step up 4 pixels gets over a hill that rises `rise` in 4 pixels. */
static bool climbs(int rise, int max_slope, int forward)
{
    enum { WIDTH = 96, HEIGHT = 48, HILL = 24 };
    static uint8_t picture[WIDTH / 8 * HEIGHT];
    plat_map map;
    plat_map_init(&map, &(plat_map_def){.columns = WIDTH / 8,
                                        .rows = HEIGHT / 8,
                                        .tile_width = 8,
                                        .tile_height = 8,
                                        .picture = picture});
    plat_map_paint(&map, &(plat_rect){0, 0, WIDTH, HEIGHT}, false);
    for (int x = 10; x < WIDTH; x++) {
        int height = (x - 9) * rise / 4 < HILL ? (x - 9) * rise / 4 : HILL;
        plat_map_paint(
            &map, &(plat_rect){forward > 0 ? x : WIDTH - 1 - x, HEIGHT - height, 1, height}, true);
    }
    plat_body body;
    plat_body_init(&body, &(plat_rect){forward > 0 ? 0 : WIDTH - 6, HEIGHT - 8, 6, 8});
    body.max_step = 4;
    body.max_slope = (uint8_t)max_slope;
    for (int frame = 0; frame < 60; frame++) {
        body.vx = (plat_speed)(256 * forward);
        step(&body, &map);
    }
    cr_assert(body.box.y >= HEIGHT - 8 - 2 || !(body.contacts & (PLAT_LEFT | PLAT_RIGHT)),
              "it stopped halfway");
    return !(body.contacts & (PLAT_LEFT | PLAT_RIGHT));
}

Test(max_slope, is_the_angle_of_the_steepest_hill_that_is_walked)
{
    static const struct {
        int rise, degrees;
    } hills[] = {{2, 27}, {3, 37}, {4, 45}, {6, 56}, {8, 63}, {12, 72}, {16, 76}};
    for (size_t i = 0; i < sizeof hills / sizeof *hills; i++) {
        for (int forward = -1; forward <= 1; forward += 2) {
            cr_assert(climbs(hills[i].rise, 0, forward));
            cr_assert(climbs(hills[i].rise, hills[i].degrees, forward));
            cr_assert_not(climbs(hills[i].rise, hills[i].degrees - 1, forward), "%d",
                          hills[i].degrees);
        }
    }
}

Test(max_slope, leaves_steps_to_max_step)
{
    FOR_EACH_SCENE (s, "......\nP._###\n######", 6, 8) {
        scene_retype(
            &s, '_',
            (plat_tile_type){PLAT_SOLID, PLAT_SHAPE_FLOOR, .left = 1, .right = 1, .unit = 2});
        s.body.max_step = 4;
        s.body.max_slope = 1;
        walk_on_ground(&s, 256, 30);
        assert_int(s.body.box.y, 0);
    }
}

Test(max_slope, may_be_changed_halfway_up_a_slope)
{
    FOR_EACH_SCENE (s, "...../\n..../#\n.../##\nP./###\n######", 6, 8) {
        walk_on_ground(&s, 256, 12);
        s.body.max_slope = 30;
        walk(&s, 256, 3);
        assert_at(s, 12, 22);
        assert_int(s.body.contacts, PLAT_CONTACT_GROUND | s.ahead);
    }
}

Test(max_slope, a_step_needs_a_tread_and_gains_one_when_a_wall_goes)
{
    static plat_tile cells[12 * 8];
    plat_map map;
    plat_map_init(&map,
                  &(plat_map_def){
                      .cells = cells, .columns = 12, .rows = 8, .tile_width = 2, .tile_height = 2});
    const plat_rect kerb = {6, 7, 6, 1}, wall = {8, 0, 1, 7};
    plat_map_fill(&map, &kerb, 1);
    plat_map_fill(&map, &wall, 1);
    plat_body body;
    plat_body_init(&body, &(plat_rect){0, 8, 6, 8});
    body.max_step = 2;
    body.max_slope = 45;
    for (int frame = 0; frame <= 20; frame++) {
        assert_int(body.box.y, 8);
        if (frame == 20)
            plat_map_fill(&map, &wall, 0);
        body.vx = 256;
        step(&body, &map);
    }
    assert_rect(body.box, 7, 6, 6, 8);
}

Test(slope_underfoot, is_the_sine_all_the_way_along)
{
    /* 256 sin(atan(1/2)) is 114.5, and 256 sin(45 degrees) is 181.02. */
    FOR_EACH_SCENE (s, "..........\n....ab\\...\nP.ab###\\..\n##########", 6, 8) {
        walk_on_ground(&s, 256, 8);
        assert_int(plat_body_slope(&s.body, &s.map), 0);
        for (int x = 15; x <= 42; x++) {
            walk_on_ground(&s, 256, x);
            assert_int(plat_body_slope(&s.body, &s.map), -114 * s.forward);
        }
        for (int x = 48; x <= 60; x++) {
            walk_on_ground(&s, 256, x);
            assert_int(plat_body_slope(&s.body, &s.map), 181 * s.forward);
        }
        s.body.box.y -= 2;
        assert_int(plat_body_slope(&s.body, &s.map), 0);
    }
}

Test(walls, count_within_reach)
{
    FOR_EACH_SCENE (s, "..#\nP.#", 6, 8) {
        scene_place(&s, &s.body, 7, 4);
        cr_assert_not(plat_body_at_wall(&s.body, &s.map, s.ahead, 2));
        cr_assert(plat_body_at_wall(&s.body, &s.map, s.ahead, 3));
    }
}

Test(walls, are_not_floors_edges_or_tiles_without_grip)
{
    FOR_EACH_SCENE (s, "...._\n../.#\nP/###", 6, 8) {
        scene_retype(&s, '_', (plat_tile_type){PLAT_SOLID, .traits = PLAT_TRAIT_NO_GRIP});
        cr_assert(plat_body_probe(&s.body, &s.map, s.behind, NULL));
        cr_assert_not(plat_body_at_wall(&s.body, &s.map, s.behind, 0));

        scene_place(&s, &s.body, 6, 12);
        cr_assert(plat_body_probe(&s.body, &s.map, s.ahead, NULL));
        cr_assert_not(plat_body_at_wall(&s.body, &s.map, s.ahead, 3));
        s.body.max_slope = 30;
        cr_assert(plat_body_at_wall(&s.body, &s.map, s.ahead, 0));

        scene_place(&s, &s.body, 26, 0);
        cr_assert_not(plat_body_at_wall(&s.body, &s.map, s.ahead, 0));
        scene_place(&s, &s.body, 26, 1);
        cr_assert(plat_body_at_wall(&s.body, &s.map, s.ahead, 0));
    }
}

Test(conveyor_underfoot, is_what_the_step_adds)
{
    FOR_EACH_SCENE (s, "P...\n>><#", 12, 8) {
        assert_int(plat_body_conveyor(&s.body, &s.map), 128 * s.forward);
        scene_place(&s, &s.body, 8, 0);
        assert_int(plat_body_conveyor(&s.body, &s.map), 0);
        scene_place(&s, &s.body, 0, -1);
        assert_int(plat_body_conveyor(&s.body, &s.map), 0);
    }
}
