/* The normal of a hit. A normal is 256 long and rounded toward zero, so at 45 degrees each part is
 * 256 / sqrt(2) = 181, and on a 1:2 slope they are 256 / sqrt(5) = 114 and twice that, 228. */
#include "support/check.h"
#include "support/scene.h"

#include <string.h>

/* Casts a ray, with all sideways measures as in the picture. */
static void assert_normal(const scene *s, plat_point from, plat_point delta, int x, int y)
{
    from.x = s->forward > 0 ? from.x : s->map.width - 1 - from.x;
    delta.x *= s->forward;
    plat_hit hit;
    cr_assert(plat_map_cast_ray(&s->map, &from, &delta, &hit));
    assert_int(hit.normal.x * s->forward, x);
    assert_int(hit.normal.y, y);
}

static const plat_point rightward = {99, 0}, leftward = {-99, 0}, up = {0, -99}, down = {0, 99};

Test(normals, of_a_square_face_the_ray)
{
    FOR_EACH_SCENE (s, "...\n.#.\n...", 1, 1) {
        assert_normal(&s, (plat_point){0, 9}, rightward, -256, 0);
        assert_normal(&s, (plat_point){9, 0}, down, 0, -256);
        assert_normal(&s, (plat_point){9, 23}, up, 0, 256);
        assert_normal(&s, (plat_point){9, 0}, leftward, 256, 0);
    }
}

Test(normals, of_a_slope_are_its_lines_or_those_of_its_straight_sides)
{
    FOR_EACH_SCENE (s, ".......\n./.b.7.\n.......", 1, 1) {
        for (int i = 0; i < 8; i++) {
            assert_normal(&s, (plat_point){8 + i, 0}, down, -181, -181);
            assert_normal(&s, (plat_point){0, 8 + i}, rightward, -181, -181);
            assert_normal(&s, (plat_point){8 + i, 23}, up, 0, 256);
            assert_normal(&s, (plat_point){20, 8 + i}, leftward, 256, 0);
            assert_normal(&s, (plat_point){24 + i, 0}, down, -114, -228);
            assert_normal(&s, (plat_point){40 + i, 23}, up, -181, 181);
            assert_normal(&s, (plat_point){40 + i, 0}, down, 0, -256);
        }
        assert_normal(&s, (plat_point){20, 10}, rightward, -114, -228);
        assert_normal(&s, (plat_point){20, 14}, rightward, -256, 0);
    }
}

Test(normals, of_a_line_that_leaves_its_tile_are_level_there)
{
    FOR_EACH_SCENE (s, ".\n/", 1, 1) {
        scene_retype(&s, '/',
                     (plat_tile_type){PLAT_SOLID, PLAT_SHAPE_FLOOR, .right = 2, .unit = 1});
        assert_normal(&s, (plat_point){1, 0}, down, -228, -114);
        assert_normal(&s, (plat_point){6, 0}, down, 0, -256);
    }
}

Test(normals, of_a_ladders_top_are_level_whatever_its_shape)
{
    for (uint8_t stops = 0; stops <= (uint8_t)PLAT_ONE_WAY; stops += PLAT_ONE_WAY)
        FOR_EACH_SCENE (s, "P.\nH\\", 9, 8) {
            scene_retype(&s, 'H',
                         (plat_tile_type){stops, PLAT_SHAPE_FLOOR, PLAT_TRAIT_LADDER,
                                          .right = stops ? 1 : 2, .unit = 2});
            plat_hit hit;
            cr_assert(plat_body_probe(&s.body, &s.map, PLAT_DOWN, &hit));
            cr_assert(hit.tile == PLAT_TILE_LADDER && !hit.normal.x && hit.normal.y == -256);
        }
}

Test(normals, of_a_picture_follow_its_outline)
{
    /* A level floor, and from its middle a 45 degree hill. */
    static uint8_t picture[4 * 32];
    plat_map_def def = {.picture = picture, .columns = 4, .rows = 4};
    def.tile_width = def.tile_height = 8;
    FOR_EACH_SCENE (s, ".", 1, 1) {
        memset(picture, 0, sizeof picture);
        assert_int(plat_map_init(&s.map, &def), PLAT_OK);
        for (int x = 0; x < 32; x++) {
            plat_rect column = {s.forward > 0 ? x : 31 - x, x < 16 ? 24 : 40 - x, 1, 32};
            assert_int(plat_map_paint(&s.map, &column, true), PLAT_OK);
        }
        assert_normal(&s, (plat_point){8, 0}, down, 0, -256);
        assert_normal(&s, (plat_point){24, 0}, down, -181, -181);
        assert_normal(&s, (plat_point){0, 16}, rightward, -181, -181);
    }
}
