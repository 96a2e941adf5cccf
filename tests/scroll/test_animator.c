#include "ring.h"
#include "support/check.h"
#include "support/random.h"

enum { WATER = 2, COIN = 5 };

static const plat_keyframe ripple[] = {{WATER, 8}, {3, 8}, {4, 4}};
static const plat_keyframe spin[] = {{9, 1}, {9, 2}, {1, 3}};
static const plat_animation animations[] = {{WATER, 3, ripple}, {COIN, 3, spin}};

static long shown_as(long tile, uint32_t time)
{
    if (tile == WATER)
        return "22222222333333334444"[time % 20] - '0';
    return tile == COIN ? "999111"[time % 6] - '0' : tile;
}

static void animate(ring *r)
{
    plat_scroll *scroll = &r->scroll;
    static plat_playhead playheads[2];
    static plat_animator animator;
    plat_animator_def def = {
        .scroll = scroll, .animations = animations, .count = 2, .playheads = playheads};
    plat_status status = plat_animator_init(&animator, &def);
    assert_int(status, PLAT_OK);
    r->animator = &animator;
    r->shown_as = shown_as;
    r->time = 0;
}

Test(animator, an_animation_repeats)
{
    for (uint32_t time = UINT32_MAX - 50; time != 50; time++)
        assert_int(plat_animation_tile(&animations[0], time), shown_as(WATER, time));
}

Test(animator, only_the_cells_in_view_that_change_are_written)
{
    static ring r;
    ring_init(&r, 100, 30);
    plat_map_fill(&r.map, &(plat_rect){0, 0, 100, 30}, 0);
    plat_map_fill(&r.map, &(plat_rect){0, 20, 100, 2}, WATER);
    plat_map_set(&r.map, 3, 3, COIN);
    ring_start(&r);
    animate(&r);
    animate(&r); /* A second set-up must not make the animator its own hook. */
    ring_show(&r, 0, 0);
    assert_int(r.writes, 32 * 24);
    for (r.time = 1; r.time < 70; r.time++) {
        ring_show(&r, 0, 0);
        bool ripples = r.time % 20 % 8 == 0, spins = r.time % 3 == 0;
        assert_int(r.writes, ripples * 32 * 2 + spins);
        assert_int(r.runs, ripples * 2 + spins);
    }
    ring_free(&r);
}

Test(animator, every_visible_cell_is_right_through_moves_edits_and_jumps_in_time)
{
    static ring r;
    rng random = {1};
    for (int round = 0; round < 150; round++) {
        int columns = rng_between(&random, 1, 60), rows = rng_between(&random, 1, 60);
        ring_init(&r, columns, rows);
        for (int i = 0; i < columns * rows; i++)
            r.cells[i] %= 7;
        ring_resize_tiles(&r, 8 * (1 + round % 2), 8 * (1 + round % 3));
        uint8_t edge = round % 5 ? PLAT_EDGE_SOLID : PLAT_EDGE_WRAP;
        plat_map_set_edges(&r.map, &(plat_edges){edge, edge, edge, edge});
        r.def.cell_size = 8;
        r.view.width = rng_between(&random, 1, 400);
        ring_start(&r);
        animate(&r);
        for (int frame = 0; frame < 60; frame++) {
            int column = rng_between(&random, 0, columns - 1);
            if (rng_one_in(&random, 3))
                plat_map_set(&r.map, column, rng_between(&random, 0, rows - 1), COIN);
            r.time = rng_one_in(&random, 20) ? rng_next(&random) : r.time + 1;
            int x = r.view.x + rng_between(&random, -12, 12);
            ring_show(&r, x, r.view.y + rng_between(&random, -12, 12));
        }
        ring_free(&r);
    }
}

Test(animator, bad_animations_are_refused)
{
    static ring r;
    ring_init(&r, 4, 4);
    ring_start(&r);
    static const plat_keyframe timeless[] = {{1, 0}};
    static const struct {
        plat_animation second;
        plat_status status;
    } cases[] = {
        {{WATER, 3, spin}, PLAT_ERR_RANGE},
        {{COIN, 1, timeless}, PLAT_ERR_RANGE},
        {{COIN, 0, spin}, PLAT_ERR_SIZE},
        {{COIN, 1, NULL}, PLAT_ERR_MISSING},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        plat_playhead playheads[2];
        plat_animator animator;
        plat_animation pair[] = {animations[0], cases[i].second};
        plat_animator_def def = {&r.scroll, pair, 2, playheads};
        assert_int(plat_animator_init(&animator, &def), cases[i].status);
    }
    ring_show(&r, 0, 0);
    ring_free(&r);
}
