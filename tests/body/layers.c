/* Tiles in layers: bodies that pass through them, and layers that are switched off. */
#include "body/walk.h"

enum { RED = 1, BLUE = 0x8000 };

static const plat_tile_type red_wall = {.stops = PLAT_SOLID, .layers = RED};

Test(layers, a_wall_stops_a_body_unless_each_of_its_layers_is_passed_or_off)
{
    static const struct {
        plat_layers wall, passes, off;
        bool stops;
    } cases[] = {
        {RED, 0, 0, true},
        {RED, BLUE, BLUE, true},
        {RED, RED, 0, false},
        {RED, 0, RED, false},
        {RED | BLUE, RED, RED, true},
        {RED | BLUE, RED, BLUE, false},
        {0, RED, PLAT_ALL_LAYERS, true},
        {0, PLAT_ALL_LAYERS, 0, false},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        FOR_EACH_SCENE (s, "P._..", 6, 8) {
            scene_retype(&s, '_', (plat_tile_type){.stops = PLAT_SOLID, .layers = cases[i].wall});
            assert_int(plat_map_switch(&s.map, cases[i].off, false), PLAT_OK);
            s.body.passes = cases[i].passes;
            s.body.gravity = 0;
            walk(&s, PLAT_SPEED(2), 30);
            assert_at(s, cases[i].stops ? 10 : 34, 0); /* The map's edge stops even a ghost. */
        }
}

Test(layers, a_switch_takes_a_floor_away_and_can_close_round_a_body)
{
    FOR_EACH_SCENE (s, ".P.\n._.\n###", 6, 8) {
        scene_retype(&s, '_', red_wall);
        walk(&s, 0, 3);
        const plat_hash hash = plat_map_hash(&s.map, 0);
        assert_int(plat_map_switch(&s.map, RED | BLUE, false), PLAT_OK);
        assert_int(s.map.layers_off, RED | BLUE);
        cr_assert_neq(plat_map_hash(&s.map, 0), hash);
        cr_assert(plat_map_type(&s.map, 1, 1)->stops && !plat_map_solid_at(&s.map, 12, 12));
        walk(&s, 0, 30);
        assert_at(s, 8, 8);
        assert_int(plat_map_switch(&s.map, RED, true), PLAT_OK);
        assert_int(s.map.layers_off, BLUE);
        walk(&s, 0, 1);
        assert_int(s.body.contacts, PLAT_CONTACT_STUCK | PLAT_CONTACT_GROUND);
    }
}

Test(layers, passes_may_be_assigned_to_between_steps)
{
    FOR_EACH_SCENE (s, "P_..\n####", 6, 8) {
        scene_retype(&s, '_', red_wall);
        walk(&s, PLAT_SPEED(1), 9);
        cr_assert(plat_body_probe(&s.body, &s.map, s.ahead, NULL));
        s.body.passes = RED;
        cr_assert_not(plat_body_probe(&s.body, &s.map, s.ahead, NULL));
        walk_on_ground(&s, PLAT_SPEED(1), 20);
        s.body.passes = 0;
        walk(&s, PLAT_SPEED(-1), 9);
        assert_at(s, 16, 0);
    }
}

Test(layers, a_tile_that_is_passed_through_has_no_traits)
{
    FOR_EACH_SCENE (s, "P^~.\n####", 6, 8) {
        scene_retype(&s, '^', (plat_tile_type){.traits = PLAT_TRAIT_HAZARD, .layers = RED});
        const plat_rect all = {0, 0, 32, 16};
        s.body.passes = RED;
        walk(&s, PLAT_SPEED(24), 1);
        assert_int(s.body.traits, PLAT_TRAIT_WATER);
        assert_int(plat_body_traits_in(&s.body, &s.map, &all), PLAT_TRAIT_WATER);
        assert_int(plat_map_traits_in(&s.map, &all), PLAT_TRAIT_WATER | PLAT_TRAIT_HAZARD);
    }
}

Test(layers, a_ghost_on_the_bottom_edge_walks_through_a_slope)
{
    FOR_EACH_SCENE (s, ".....\n.P/#.", 8, 8) {
        assert_int(plat_map_set_edges(&s.map, &(plat_edges){0}), PLAT_OK);
        s.body.passes = PLAT_ALL_LAYERS;
        for (int frame = 0; frame < 30; frame++) {
            walk(&s, 256, 1);
            assert_int(s.body.box.y, 8);
        }
    }
}
