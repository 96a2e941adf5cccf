#include "ring.h"
#include "support/random.h"
#include "support/scene.h"

#include <platcore/camera.h>

static ring r;

static void set_up(void)
{
    ring_init(&r, 128, 128);
    ring_start(&r);
}

static void tear_down(void)
{
    ring_free(&r);
}

TestSuite(scroll, .init = set_up, .fini = tear_down);

Test(scroll, is_right_after_a_move_of_any_length_in_any_direction)
{
    static const int lengths[] = {9, 16, 100, 600};
    for (int i = 0; i < 4 * 9; i++) {
        int dx = i % 3 - 1, dy = i / 3 % 3 - 1;
        int x = 381 - 300 * dx, y = 403 - 300 * dy;
        ring_start(&r);
        ring_show(&r, x, y);
        ring_show(&r, x + dx * lengths[i / 9], y + dy * lengths[i / 9]);
    }
}

Test(scroll, is_right_while_roaming)
{
    rng random = {1};
    for (int frame = 0; frame < 20000; frame++) {
        int reach = frame < 10000 ? 1 : 7, step = frame < 10000 ? 8 : 1;
        int x = r.view.x + step * rng_between(&random, -reach, reach);
        int y = r.view.y + step * rng_between(&random, -reach, reach);
        ring_show(&r, x < -8 || x > 776 ? r.view.x : x, y < -8 || y > 840 ? r.view.y : y);
        cr_assert(r.scroll.offset.x == (r.view.x & 511) && r.scroll.offset.y == (r.view.y & 511));
    }
}

Test(scroll, leaves_no_junk_wherever_it_starts)
{
    static const plat_point starts[] = {{0, 450}, {3, 5}, {509, 511}, {768, 832}};
    for (int i = 0; i < 4 * 9; i++) {
        ring_start(&r);
        ring_show(&r, starts[i / 9].x, starts[i / 9].y);
        ring_show(&r, r.view.x + i % 3 - 1, r.view.y + i / 3 % 3 - 1);
    }
}

Test(scroll, costs_nothing_when_still_and_a_row_and_a_column_when_moving)
{
    for (int at = 8; at < 700; at += 640) {
        for (int way = -1; way <= 1; way += 2) {
            ring_start(&r);
            ring_show(&r, at, at);
            cr_assert(r.scroll.written == 32UL * 24 && r.runs == 24);
            ring_show(&r, at, at);
            cr_assert_eq(r.runs, 0);
            ring_show(&r, at + way, at);
            cr_assert(r.scroll.written == 24 && r.runs == 1);
            ring_show(&r, at + way, at + way);
            cr_assert(r.scroll.written == 33 && r.runs == 1);
            ring_show(&r, at + 9 * way, at + 9 * way);
            cr_assert_eq(r.scroll.written, 33 + 24);
        }
    }
}

Test(scroll, keeps_a_column_that_has_just_left_the_view)
{
    ring_show(&r, 7, 0);
    ring_show(&r, 8, 0);
    ring_show(&r, 7, 0);
    cr_assert_eq(r.scroll.written, 0);
    ring_show(&r, 8, 0);
    cr_assert_eq(plat_map_set(&r.map, 0, 0, 0), PLAT_OK);
    ring_show(&r, 8, 0);
    ring_show(&r, 7, 0);
}

Test(scroll, redraws_just_the_edited_cells_that_show)
{
    ring_show(&r, 80, 80);
    cr_assert_eq(plat_map_set(&r.map, 11, 11, 0), PLAT_OK);
    cr_assert_eq(plat_map_set(&r.map, 100, 11, 0), PLAT_OK);
    ring_show(&r, 80, 80);
    cr_assert_eq(r.scroll.written, 1);
    cr_assert_eq(plat_map_fill(&r.map, &(plat_rect){0, 0, 13, 12}, 7), PLAT_OK);
    ring_show(&r, 80, 80);
    cr_assert_eq(r.scroll.written, 3UL * 2);
    ring_show(&r, 80, 80);
    cr_assert_eq(r.scroll.written, 0);
}

Test(scroll, redraws_everything_after_more_edits_than_the_map_remembers)
{
    ring_show(&r, 0, 0);
    for (int i = 0; i <= PLAT_EDIT_LOG; i++)
        cr_assert_eq(plat_map_set(&r.map, i, i, 0), PLAT_OK);
    ring_show(&r, 0, 0);
    cr_assert_eq(r.scroll.written, 32UL * 24);
}

Test(scroll, notices_direct_writes_and_a_restored_map)
{
    ring_show(&r, 0, 0);
    plat_map snapshot = r.map;
    plat_tile tile = r.cells[0];
    r.cells[0] = 0;
    plat_map_changed(&r.map, NULL);
    ring_show(&r, 0, 0);
    r.cells[0] = tile;
    r.map = snapshot;
    ring_show(&r, 0, 0);
}

Test(scroll, shows_a_body_landing_far_below_the_rings_height)
{
    FOR_EACH_MIRROR (mirrored) {
        for (int rows = 84; rows <= 300; rows += 216) {
            ring_free(&r);
            ring_init(&r, 128, rows);
            cr_assert_eq(plat_map_fill(&r.map, &(plat_rect){0, 0, 128, rows}, 0), PLAT_OK);
            cr_assert_eq(plat_map_fill(&r.map, &(plat_rect){0, rows - 4, 128, 1}, 1), PLAT_OK);
            ring_start(&r);
            plat_body body;
            plat_camera camera;
            cr_assert_eq(plat_body_init(&body, &(plat_rect){mirrored ? 1018 : 0, 0, 6, 8}),
                         PLAT_OK);
            cr_assert_eq(plat_camera_init(&camera, &r.map, &plat_camera_dsi), PLAT_OK);
            for (int frame = 0; frame < 700; frame++) {
                plat_body_step(&body, &r.map);
                plat_camera_follow(&camera, &body);
                ring_show(&r, camera.view.x, camera.view.y);
            }
            cr_assert_eq(body.box.y + 8, (rows - 4) * 8);
        }
    }
}

Test(scroll, crosses_the_seam_of_a_wrapping_map_without_a_redraw)
{
    ring_free(&r);
    ring_init(&r, 50, 41);
    plat_edges edges = {PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP};
    cr_assert_eq(plat_map_set_edges(&r.map, &edges), PLAT_OK);
    for (int way = -3; way <= 3; way += 6) {
        ring_start(&r);
        ring_show(&r, 0, 0);
        for (int travel = way; travel * way < 9000; travel += way) {
            ring_show(&r, travel % 400, travel % 328);
            cr_assert_leq(r.scroll.written, 33 + 25);
        }
    }
}

Test(scroll, draws_a_16x16_block_as_four_cells)
{
    ring_resize_tiles(&r, 16, 16);
    cr_assert_eq(plat_map_set(&r.map, 1, 0, 5), PLAT_OK);
    r.def.cell_size = 8;
    ring_start(&r);
    ring_show(&r, 0, 0);
    cr_assert(r.memory[0][2] == 20 && r.memory[0][3] == 21);
    cr_assert(r.memory[1][2] == 22 && r.memory[1][3] == 23);
    cr_assert_eq(plat_map_set(&r.map, 3, 3, 0), PLAT_OK);
    ring_show(&r, 0, 0);
    cr_assert_eq(r.scroll.written, 4);
}

Test(scroll, keeps_within_the_ring_for_any_view)
{
    plat_scroll_update(&r.scroll, &(plat_rect){-PLAT_COORD_MAX, PLAT_COORD_MAX, 9000, 9000});
    cr_assert_eq(r.scroll.written, 64UL * 64);
    plat_scroll_update(&r.scroll, &(plat_rect){PLAT_COORD_MAX, -PLAT_COORD_MAX, 0, -5});
    cr_assert_eq(r.scroll.written, 0);
    ring_show(&r, 5, 5);
}

Test(scroll, set_up_names_what_is_wrong)
{
    plat_scroll_def def = r.def;
    def.write = NULL;
    cr_assert_eq(plat_scroll_init(&r.scroll, &def), PLAT_ERR_MISSING);
    def = r.def;
    def.map = NULL;
    cr_assert_eq(plat_scroll_init(&r.scroll, &def), PLAT_ERR_MISSING);
    def = r.def;
    def.rows = 0;
    cr_assert_eq(plat_scroll_init(&r.scroll, &def), PLAT_ERR_SIZE);
    def.rows = PLAT_RING_MAX + 1;
    cr_assert_eq(plat_scroll_init(&r.scroll, &def), PLAT_ERR_SIZE);
    def = r.def;
    def.cell_size = 3;
    cr_assert_eq(plat_scroll_init(&r.scroll, &def), PLAT_ERR_SIZE);
    def.cell_size = 16;
    cr_assert_eq(plat_scroll_init(&r.scroll, &def), PLAT_ERR_SIZE);
}
