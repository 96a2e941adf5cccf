/* Wind and springs. */
#include "body/walk.h"

Test(wind, moves_what_is_in_it_and_leaves_its_speed_alone)
{
    FOR_EACH_SCENE (s, "P~~~...\n#######", 6, 8) {
        scene_retype(&s, '~', (plat_tile_type){.wind_x = 26});
        scene_place(&s, &s.body, 8, 0);
        walk(&s, 0, 100);
        assert_int(fine_x(&s), 8 * 256 + 100 * 26);
        assert_int(s.body.vx, 0);
        walk(&s, -26, 10);
        assert_int(fine_x(&s), 8 * 256 + 100 * 26);
        walk(&s, 0, 200);
        assert_at(s, 32, 0);
    }
}

Test(wind, that_a_type_gains_is_felt_at_once)
{
    FOR_EACH_SCENE (s, "~~~\n###", 6, 8) {
        walk(&s, 0, 5);
        scene_retype(&s, '~', (plat_tile_type){.traits = PLAT_TRAIT_WATER});
        walk(&s, 0, 5);
        scene_retype(&s, '~', (plat_tile_type){.traits = PLAT_TRAIT_WATER, .wind_x = 256});
        walk(&s, 0, 1);
        assert_at(s, 1, 0);
    }
}

Test(wind, opposite_ones_cancel_and_like_ones_do_not_add_up)
{
    FOR_EACH_SCENE (s, "P~~EE\n#####", 12, 8) {
        scene_retype(&s, '~', (plat_tile_type){.wind_x = 256});
        scene_retype(&s, 'E', (plat_tile_type){.wind_x = -256});
        walk(&s, 0, 5);
        assert_at(s, 5, 0);
        walk(&s, 0, 30);
        assert_at(s, 13, 0);
    }
}

Test(wind, lifts_a_standing_body_only_if_it_is_faster_than_the_top_fall)
{
    FOR_EACH_SCENE (s, "#\n~\n~\n~\nP\n#", 6, 8) {
        walk(&s, 0, 1);
        plat_map_set(&s.map, 0, 4, PLAT_TILE_WATER);
        scene_retype(&s, '~', (plat_tile_type){.wind_y = PLAT_SPEED(-4)});
        for (int frame = 0; frame < 20; frame++) {
            walk(&s, 0, 1);
            assert_int(s.body.contacts, PLAT_CONTACT_GROUND);
        }
        scene_retype(&s, '~', (plat_tile_type){.wind_y = PLAT_SPEED(-5)});
        walk(&s, 0, 60);
        assert_at(s, 0, 8);
        assert_int(s.body.contacts, PLAT_CONTACT_CEILING);
        assert_int(s.body.vy, s.body.max_fall);
    }
}

Test(wind, that_the_game_blows_adds_up_below_a_pixel_and_stops_at_walls)
{
    FOR_EACH_SCENE (s, "P..#\n####", 6, 8) {
        const int start = fine_x(&s);
        for (int frame = 1; frame <= 100; frame++) {
            assert_int(plat_body_blow(&s.body, &s.map, 26 * s.forward, 0), 0);
            walk(&s, 0, 1);
            assert_int(fine_x(&s), start + 26 * frame);
        }
        assert_int(plat_body_blow(&s.body, &s.map, PLAT_SPEED(50) * s.forward, -256), s.ahead);
        assert_at(s, 18, 0);
        assert_int(s.body.sub_x, 0);
    }
}

Test(springs, a_solid_one_throws_from_the_side_that_it_points_to)
{
    FOR_EACH_SCENE (s, "......\nP._...\n######", 6, 8) {
        scene_retype(&s, '_', (plat_tile_type){PLAT_SOLID, .spring_x = -900});
        walk(&s, PLAT_SPEED(20), 1);
        assert_int(s.body.vx, -900 * s.forward);
        assert_int(s.body.contacts, s.ahead | PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED);
        scene_place(&s, &s.body, 17, 0);
        walk(&s, 0, 1);
        assert_int(s.body.contacts, PLAT_CONTACT_GROUND);
        scene_place(&s, &s.body, 30, 8);
        walk(&s, PLAT_SPEED(-20), 1);
        assert_int(s.body.contacts, s.behind | PLAT_CONTACT_GROUND);
    }
}

Test(springs, one_in_a_ceiling_throws_down_and_keeps_the_sideways_speed)
{
    FOR_EACH_SCENE (s, "___\n...\nP..", 6, 8) {
        scene_retype(&s, '_', (plat_tile_type){PLAT_SOLID, .spring_y = 2000});
        s.body.vy = PLAT_SPEED(-9);
        walk(&s, 100, 1);
        assert_int(s.body.vy, 2000);
        assert_int(s.body.vx, 100 * s.forward);
    }
}

Test(springs, one_that_is_not_solid_throws_at_any_speed_and_with_a_facing_only_once)
{
    FOR_EACH_SCENE (s, "......\nP.E...\n######", 6, 8) {
        scene_retype(&s, 'E',
                     (plat_tile_type){.spring_x = 30, .spring_y = -300, .facing = PLAT_UP});
        walk(&s, PLAT_SPEED(40), 1);
        assert_int(s.body.contacts, PLAT_CONTACT_BOUNCED);
        cr_assert(s.body.vx == 30 * s.forward && s.body.vy == -300);
        s.body.box.x = scene_column(&s, 2) * SCENE_TILE;
        walk(&s, 0, 1);
        assert_int(s.body.contacts, 0);
        assert_int(s.body.vy, -300 + 64);
    }
}
