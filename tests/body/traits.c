/* Conveyors, bounce, and the tiles that a step touches. */
#include "body/walk.h"

Test(conveyors, carry_what_stood_on_them_and_leave_its_speed_alone)
{
    FOR_EACH_SCENE (s, "P.....\n>>>###", 6, 8) {
        int start = fine_x(&s);
        walk(&s, 0, 1 + 20);
        assert_int(fine_x(&s), start + 20 * 128);
        assert_int(s.body.vx, 0);
        walk(&s, -128, 5);
        s.body.vy = PLAT_SPEED(-2);
        walk(&s, 0, 5);
        assert_int(fine_x(&s), start + 20 * 128);
        walk(&s, 0, 60);
        assert_at(s, 24, 0);
    }
}

Test(conveyors, opposite_ones_cancel_and_like_ones_do_not_add_up)
{
    FOR_EACH_SCENE (s, "P...\n>><<", 12, 8) {
        walk(&s, 0, 1 + 4);
        assert_at(s, 2, 0);
        walk(&s, 0, 40);
        assert_at(s, 5, 0);
    }
}

Test(conveyors, of_two_that_run_the_same_way_the_faster_counts)
{
    FOR_EACH_SCENE (s, "P...\n>_>#", 24, 8) {
        scene_retype(&s, '_', (plat_tile_type){.stops = PLAT_SOLID, .conveyor = 200});
        int start = fine_x(&s);
        walk(&s, 0, 1 + 4);
        assert_int(fine_x(&s), start + 4 * 200);
    }
}

Test(conveyors, press_a_body_to_a_wall_that_it_walks_away_from)
{
    FOR_EACH_SCENE (s, "P#\n>#", 8, 8) {
        walk(&s, 0, 1);
        walk(&s, -64, 5);
        assert_int(s.body.contacts, PLAT_CONTACT_GROUND | s.ahead);
        assert_int(s.body.vx, -64 * s.forward);
    }
}

Test(conveyors, take_no_body_past_the_top_speed)
{
    FOR_EACH_SCENE (s, "P...................\n>...................", 6, 8) {
        walk(&s, 0, 1);
        int start = fine_x(&s);
        walk(&s, PLAT_SPEED_MAX - 1, 1);
        assert_int(fine_x(&s), start + PLAT_SPEED_MAX);
    }
}

Test(bounce, throws_what_lands_by_the_strongest_tile_and_not_what_bumps)
{
    FOR_EACH_SCENE (s, "....\n....\n._E.\nP...", 6, 8) {
        scene_retype(&s, '_', (plat_tile_type){PLAT_SOLID, .bounce = 300});
        scene_retype(&s, 'E', (plat_tile_type){PLAT_SOLID, .bounce = 200});
        for (int x = 13; x <= 16; x += 3) {
            scene_place(&s, &s.body, x, 0);
            s.body.vy = PLAT_SPEED(20);
            walk(&s, 0, 1);
            assert_at(s, x, 8);
            cr_assert(s.body.contacts == PLAT_CONTACT_BOUNCED && s.body.hits == PLAT_DOWN);
            assert_int(s.body.vy, x == 13 ? -300 : -200);
        }
        scene_place(&s, &s.body, 0, 16);
        walk(&s, PLAT_SPEED(9), 1);
        cr_assert(s.body.contacts == s.ahead && s.body.vy == s.body.gravity);
    }
}

static plat_touch items[8];

static void assert_touch(const scene *s, int item, int column, int row, int stopped)
{
    assert_int(items[item].column, scene_column(s, column));
    assert_int(items[item].row, row);
    assert_int(items[item].tile, plat_map_get(&s->map, items[item].column, row));
    assert_int(items[item].stopped, stopped);
}

Test(touches, list_each_wanted_cell_crossed_at_speed_once_and_in_order)
{
    FOR_EACH_SCENE (s, "P.^~.^E...._^", 6, 8) {
        plat_touches list = {items, 8, .wanted = PLAT_TRAIT_HAZARD | PLAT_TRAIT_ICE, .count = 5};
        plat_body_record(&s.body, &list);
        assert_int(list.count, 0);
        walk(&s, PLAT_SPEED_MAX, 1);
        assert_int(s.body.traits,
                   PLAT_TRAIT_HAZARD | PLAT_TRAIT_WATER | PLAT_TRAIT_EXIT | PLAT_TRAIT_ICE);
        cr_assert(list.count == 3 && !list.overflowed);
        assert_touch(&s, 0, 2, 0, 0);
        assert_touch(&s, 1, 5, 0, 0);
        assert_touch(&s, 2, 11, 0, s.ahead);
        walk(&s, 0, 1);
        cr_assert(list.count == 0 && s.body.traits == 0);
    }
}

Test(touches, a_full_list_says_so_for_one_step)
{
    FOR_EACH_SCENE (s, "P^^^.\n#####", 6, 8) {
        plat_touches list = {items, 2, .wanted = PLAT_TRAIT_HAZARD};
        plat_body_record(&s.body, &list);
        walk(&s, PLAT_SPEED(25), 1);
        cr_assert(list.count == 2 && list.overflowed);
        for (int frame = 0; frame < 3; frame++) {
            walk(&s, 0, 1);
            cr_assert(list.count == 1 && !list.overflowed);
        }
        plat_body_record(&s.body, NULL);
        walk(&s, PLAT_SPEED(-25), 1);
        assert_touch(&s, 0, 3, 0, 0);
    }
}

Test(touches, a_head_bump_names_both_blocks_also_across_a_seam)
{
    FOR_EACH_SCENE (s, "_._\n...\n...", 6, 8) {
        scene_retype(&s, '_', (plat_tile_type){PLAT_SOLID, .traits = PLAT_TRAIT_GAME(9)});
        plat_map_set_edges(&s.map, &(plat_edges){.left = PLAT_EDGE_WRAP, .right = PLAT_EDGE_WRAP});
        plat_touches list = {items, 8, .wanted = PLAT_TRAIT_GAME(9)};
        plat_body_record(&s.body, &list);
        scene_place(&s, &s.body, 20, 16);
        s.body.vy = PLAT_SPEED(-50);
        walk(&s, 0, 1);
        assert_int(list.count, 2);
        assert_touch(&s, s.forward < 0, 2, 0, PLAT_UP);
        assert_touch(&s, s.forward > 0, 0, 0, PLAT_UP);
    }
}
