/* The largest and smallest maps, tiles, bodies and coordinates. */
#include "body/walk.h"

#include <stdlib.h>

static plat_map map;
static plat_body body;

static void make_map(plat_coord columns, plat_coord rows, int tile_width, int tile_height)
{
    free((void *)map.cells);
    plat_map_def def = {calloc((size_t)columns * rows, sizeof(plat_tile)),
                        .columns = columns,
                        .rows = rows,
                        .tile_width = (int16_t)tile_width,
                        .tile_height = (int16_t)tile_height,
                        .types = plat_standard_types,
                        .type_count = PLAT_STANDARD_TYPE_COUNT};
    assert_int(plat_map_init(&map, &def), PLAT_OK);
}

static void make_open_map(int tile)
{
    make_map(2, 2, tile, tile);
    plat_map_set_edges(
        &map, &(plat_edges){PLAT_EDGE_OPEN, PLAT_EDGE_OPEN, PLAT_EDGE_OPEN, PLAT_EDGE_OPEN});
}

static void make_body(plat_coord x, plat_coord y, plat_coord width, plat_coord height)
{
    assert_int(plat_body_init(&body, &(plat_rect){x, y, width, height}), PLAT_OK);
}

static void run(int vx, int frames, void (*stepper)(plat_body *, const plat_map *))
{
    for (; frames; frames--) {
        body.vx = (plat_speed)vx;
        stepper(&body, &map);
    }
}

/* The map ends in a slope and a block. A body walks up to the edge, and back down. */
static void climb_at_the_far_end(plat_coord width, int tile)
{
    make_map(width / tile, 2, tile, tile);
    plat_map_set(&map, map.columns - 2, 1, PLAT_TILE_RISE);
    plat_map_set(&map, map.columns - 1, 1, PLAT_TILE_SOLID);
    plat_coord start = map.width - 4 * tile;
    make_body(start, 2 * tile - 5, 3, 5);
    run(PLAT_SPEED(0.75), 6 * tile, step);
    assert_rect(body.box, map.width - 3, tile - 5, 3, 5);
    assert_int(body.contacts, PLAT_CONTACT_GROUND | PLAT_CONTACT_RIGHT);
    run(PLAT_SPEED(-0.5), 8 * tile, step);
    assert_rect(body.box, start - 3, 2 * tile - 5, 3, 5);
}

Test(limits, half_a_million_pixels_out_is_like_anywhere_else)
{
    climb_at_the_far_end(PLAT_COORD_BITS == 32 ? 500000 : 30000, 8);
    climb_at_the_far_end(PLAT_COORD_BITS == 32 ? 500000 : 30000, 35);
}

Test(limits, a_map_may_reach_the_end_of_the_coordinates)
{
    climb_at_the_far_end(PLAT_COORD_MAX, 256);
    plat_map_set_edges(&map, &(plat_edges){.left = PLAT_EDGE_WRAP, .right = PLAT_EDGE_WRAP});
    make_body(2, 0, 3, 5);
    plat_hit hit;
    cr_assert(plat_map_cast_ray(&map, &(plat_point){map.width - 600, 0},
                                &(plat_point){COORD_TYPE_MAX, COORD_TYPE_MAX}, &hit));
    run(PLAT_SPEED(-100), 1, plat_body_step);
    assert_int(body.box.x, PLAT_COORD_MAX - 98);
}

Test(limits, a_floor_far_down_a_tall_map_holds)
{
    for (int rows = 84; rows <= 300; rows += 216) {
        make_map(128, rows, 8, 8);
        plat_map_fill(&map, &(plat_rect){0, 80, 128, 1}, PLAT_TILE_SOLID);
        make_body(500, 0, 6, 8);
        run(0, 200, step);
        assert_rect(body.box, 500, 632, 6, 8);
    }
}

Test(limits, tiles_may_be_one_pixel_or_256_each_way)
{
    static const int sizes[][2] = {{1, 1}, {1, 256}, {256, 1}, {256, 256}, {255, 129}};
    for (int i = 0; i < 5; i++) {
        int width = sizes[i][0], height = sizes[i][1];
        make_map(1000 / width, 1000 / height, width, height);
        plat_map_fill(&map, &(plat_rect){map.columns - 1, 0, 1, map.rows}, PLAT_TILE_SOLID);
        plat_map_fill(&map, &(plat_rect){0, map.rows - 1, map.columns, 1}, PLAT_TILE_ONE_WAY);
        make_body(0, 0, 6, 8);
        body.vy = PLAT_SPEED(90);
        run(PLAT_SPEED_MAX, 14, step);
        assert_rect(body.box, map.width - width - 6, map.height - height - 8, 6, 8);
        assert_int(body.contacts, PLAT_CONTACT_GROUND | PLAT_CONTACT_RIGHT);
    }
}

Test(limits, a_floor_longer_than_any_zone_is_walked_from_end_to_end)
{
    static plat_index_word words[PLAT_INDEX_WORDS(120, 2)];
    make_map(120, 2, 256, 256);
    (void)plat_map_use_index(&map, words, sizeof words / sizeof *words);
    plat_map_fill(&map, &(plat_rect){0, 1, 120, 1}, PLAT_TILE_SOLID);
    make_body(0, 248, 6, 8);
    run(PLAT_SPEED(100), 310, step);
    assert_rect(body.box, 120 * 256 - 6, 248, 6, 8);
    run(PLAT_SPEED(-100), 310, step);
    assert_rect(body.box, 0, 248, 6, 8);
}

Test(limits, a_huge_body_is_held_by_one_tile_and_stopped_by_another)
{
    make_map(125, 125, 256, 256);
    plat_map_set(&map, 60, 120, PLAT_TILE_SOLID);
    plat_map_set(&map, 120, 60, PLAT_TILE_SOLID);
    make_body(0, 0, 30000, 30000);
    body.vy = PLAT_SPEED(100);
    run(PLAT_SPEED(70), 12, plat_body_step);
    assert_rect(body.box, 720, 720, 30000, 30000);
    assert_int(body.contacts, PLAT_CONTACT_GROUND | PLAT_CONTACT_RIGHT);
    assert_int(plat_body_resize(&body, &map, PLAT_COORD_MAX, 30000), PLAT_ERR_BLOCKED);
}

Test(limits, coordinates_saturate_at_each_corner)
{
    for (int corner = 0; corner < 4; corner++) {
        int across = corner & 1 ? 1 : -1, along = corner & 2 ? 1 : -1;
        plat_coord x = across < 0 ? -PLAT_COORD_MAX : PLAT_COORD_MAX - 6;
        plat_coord y = along < 0 ? -PLAT_COORD_MAX : PLAT_COORD_MAX - 8;
        make_open_map(corner % 3 ? 256 : 7);
        make_body(x - 200 * across, y - 200 * along, 6, 8);
        body.max_step = body.max_nudge = 255;
        body.vy = along < 0 ? INT16_MIN : INT16_MAX;
        run(across < 0 ? INT16_MIN : INT16_MAX, 5, plat_body_step);
        assert_rect(body.box, x, y, 6, 8);
        assert_int(body.contacts, PLAT_CONTACT_OUT);
        assert_int(plat_body_shift(&body, &map, 999 * across, 999 * along), 0);
        assert_rect(body.box, x, y, 6, 8);
        assert_int(plat_body_resize(&body, &map, 8, 8), PLAT_ERR_RANGE);
        cr_assert(!plat_body_drop(&body, &map) && !plat_body_foot_gap(&body, &map));

        plat_map_set_edges(&map, &(plat_edges){0});
        assert_int(plat_body_push_out(&body, &map, 255), PLAT_ERR_BLOCKED);
    }
}

Test(limits, a_box_assigned_out_of_range_is_brought_back)
{
    make_open_map(8);
    make_body(0, 0, 6, 8);
    plat_body_place(&body, COORD_TYPE_MAX, -COORD_TYPE_MAX - 1);
    assert_rect(body.box, PLAT_COORD_MAX - 6, -PLAT_COORD_MAX, 6, 8);
    body.box = (plat_rect){-COORD_TYPE_MAX - 1, COORD_TYPE_MAX, 0, -5};
    plat_body_step(&body, &map);
    assert_rect(body.box, -PLAT_COORD_MAX, PLAT_COORD_MAX - 1, 1, 1);
}
