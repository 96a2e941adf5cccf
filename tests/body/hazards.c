/* Where a trait counts: within its shape, from its side, and not under a toe. */
#include "body/walk.h"

static const plat_tile_type low_spikes = {
    .shape = PLAT_SHAPE_FLOOR, .left = 1, .right = 1, .unit = 4, .traits = PLAT_TRAIT_HAZARD};

Test(hazards, hurt_where_they_are_drawn_whether_or_not_they_are_solid)
{
    for (int solid = 0; solid < 2; solid++) {
        FOR_EACH_SCENE (s, "P\n.\n^\n#", 6, 8) {
            plat_tile_type spikes = low_spikes;
            spikes.stops = solid ? PLAT_SOLID : 0;
            scene_retype(&s, '^', spikes);
            s.body.gravity = 0;
            s.body.vy = PLAT_SPEED(1);
            while (!s.body.traits)
                walk(&s, 0, 1);
            /* The spikes begin at row 22. Solid ones are touched by standing on them. */
            assert_int(s.body.box.y + 8, solid ? 22 : 23);
            assert_int(plat_map_traits_in(&s.map, &(plat_rect){0, 0, 8, 22}), 0);
            assert_int(plat_map_traits_in(&s.map, &(plat_rect){0, 0, 8, 23}), PLAT_TRAIT_HAZARD);
        }
    }
}

Test(hazards, the_water_of_a_solid_slope_fills_the_rest_of_its_cell)
{
    FOR_EACH_SCENE (s, "^", 6, 2) {
        plat_tile_type bed = low_spikes;
        bed.traits |= PLAT_TRAIT_WATER;
        scene_retype(&s, '^', bed);
        assert_int(plat_body_traits_in(&s.body, &s.map, &s.body.box), 0);
        bed.stops = PLAT_SOLID;
        scene_retype(&s, '^', bed);
        assert_int(plat_body_traits_in(&s.body, &s.map, &s.body.box), PLAT_TRAIT_WATER);
    }
}

Test(hazards, that_face_up_are_safe_to_rise_through)
{
    FOR_EACH_SCENE (s, ".\n.\n.\n^\nP", 6, 8) {
        scene_retype(&s, '^', (plat_tile_type){.traits = PLAT_TRAIT_HAZARD, .facing = PLAT_UP});
        s.body.vy = PLAT_SPEED(-3.5);
        while (!s.body.traits)
            walk(&s, 0, 1);
        cr_assert(s.body.vy > 0 && s.body.box.y < 24);
    }
}

Test(hazards, a_solid_one_hurts_only_on_the_side_that_it_faces)
{
    FOR_EACH_SCENE (s, ".....\nP.^..\n#####", 6, 8) {
        scene_retype(
            &s, '^',
            (plat_tile_type){PLAT_SOLID, .traits = PLAT_TRAIT_HAZARD, .facing = PLAT_LEFT});
        walk(&s, PLAT_SPEED(20), 1);
        assert_int(s.body.traits, PLAT_TRAIT_HAZARD);
        scene_place(&s, &s.body, 17, 0);
        walk(&s, 0, 1);
        assert_int(s.body.traits, 0);
        scene_place(&s, &s.body, 30, 8);
        walk(&s, PLAT_SPEED(-20), 1);
        assert_int(s.body.traits, 0);
    }
}

Test(hazards, a_facing_that_is_no_direction_is_refused)
{
    scene s;
    scene_init(&s, ".", 6, 8, false);
    assert_int(plat_map_set_types(&s.map, &(plat_tile_type){.facing = 16}, 1), PLAT_ERR_RANGE);
}

Test(hazards, a_margin_forgives_a_toe_but_only_from_safe_ground)
{
    for (int margin = 0; margin <= 3; margin++) {
        FOR_EACH_SCENE (s, "P....\n##^..", 6, 8) {
            scene_retype(&s, '^', (plat_tile_type){PLAT_SOLID, .traits = PLAT_TRAIT_HAZARD});
            s.body.hazard_margin = (uint8_t)margin;
            while (!s.body.traits)
                walk(&s, 256, 1);
            assert_int(scene_x(&s, &s.body) + 6 - 16, margin + 1);
            scene_place(&s, &s.body, 23, 0);
            walk(&s, 0, 1);
            assert_int(s.body.traits, PLAT_TRAIT_HAZARD);
        }
    }
}
