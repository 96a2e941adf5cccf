/* Ledges and wall climbing. In most pictures the wall's face is at x = 8 and its top at y = 24. */
#include "control/moves/athlete.h"

#include <stdlib.h>

#define CLIFF(above, top) "....\nP" above "\n....\n." top "\n.###\n.###\n.###\n.###\n.###\n####"
#define FOOT_OF_CLIFF "....\n....\n....\n.###\n.###\n.###\n.###\n.###\nP###\n####"
#define OPEN_AIR \
    "............\nP...........\n............\n............\n............\n............"

static void hang(rig *r)
{
    r->feel.ledge_reach = 2;
    scene_place(&r->s, r->hero, 2, 16);
    hold_until_pose(r, "R", PLAT_POSE_HANG);
}

Test(ledge, it_is_caught_at_any_speed_with_the_head_level_with_its_top)
{
    for (int fall = 1; fall <= 11; fall++)
        FOR_EACH_ATHLETE (r, CLIFF("...", "###")) {
            r.feel.max_fall = (plat_speed)(fall * 256);
            r.feel.gravity = PLAT_SPEED(4);
            hang(&r);
            assert_int(r.control.events, PLAT_EVENT_GRABBED);
            assert_int(hold(&r, "", 30) | hold(&r, "L", 30), 0);
            assert_int(r.control.pose, PLAT_POSE_HANG);
            assert_int(x_of(&r), 2);
            assert_int(y_of(&r), 24);
        }
}

static bool catches(const char *picture, const char *keys, plat_coord x, plat_coord y)
{
    int count = 0;
    FOR_EACH_ATHLETE (r, picture) {
        r.feel.ledge_reach = 2;
        scene_retype(&r.s, '_',
                     (plat_tile_type){.stops = PLAT_SOLID, .traits = PLAT_TRAIT_NO_GRIP});
        scene_place(&r.s, r.hero, x, y);
        count += (hold(&r, keys, 40) & PLAT_EVENT_GRABBED) != 0;
    }
    cr_assert(count == 0 || count == 6);
    return count;
}

Test(ledge, what_is_one_and_what_is_not)
{
    cr_assert(catches(CLIFF("...", "###"), "R", 2, 26), "within reach");
    cr_assert_not(catches(CLIFF("...", "###"), "R", 2, 27), "out of reach");
    cr_assert_not(catches(CLIFF("...", "###"), "", 2, 16), "not pushing");
    cr_assert_not(catches(CLIFF("...", "###"), "RD", 2, 16), "holding down");
    cr_assert(catches(CLIFF("...", "\\.."), "R", 2, 16), "the peak of a slope");
    cr_assert(catches(CLIFF("...", "/##"), "R", 2, 26), "the foot of a slope");
    cr_assert_not(catches(CLIFF("...", "_##"), "R", 2, 16), "no grip");
    cr_assert_not(catches("....\n....\n....\n.===\n....", "R", 2, 16), "a one-way");
    cr_assert_not(catches("....\n....\n....\n.###\n####", "R", 2, 16), "a low step");
    cr_assert_not(catches("....\n....\n....\n....\n....", "L", 0, -8), "the edge of the map");
}

Test(ledge, up_pulls_up_in_its_frames_and_walks_on)
{
    FOR_EACH_ATHLETE (r, CLIFF("...", "###")) {
        hang(&r);
        hold(&r, "U", 3);
        assert_int(r.control.pose, PLAT_POSE_PULL_UP);
        assert_int(y_of(&r), 18);
        assert_int(hold(&r, "", 3), PLAT_EVENT_LANDED);
        assert_int(y_of(&r), 12);
        hold(&r, "", 10);
        assert_int(x_of(&r), 6);
        assert_int(r.control.pose, PLAT_POSE_IDLE);
    }
}

Test(ledge, a_gap_too_low_to_stand_in_can_only_be_hung_from)
{
    FOR_EACH_ATHLETE (r, CLIFF("###", "###")) {
        hang(&r);
        hold(&r, "U", 20);
        assert_int(r.control.pose, PLAT_POSE_HANG);
        assert_int(y_of(&r), 24);
    }
}

Test(ledge, jump_leaps_up_and_with_down_lets_go)
{
    FOR_EACH_ATHLETE (r, CLIFF("...", "###")) {
        r.feel.wall_jump_speed = PLAT_SPEED(1);
        r.feel.pound_speed = PLAT_SPEED(6);
        hang(&r);
        assert_int(hold_to_apex(&r, "J"), 34);
        hang(&r);
        assert_int(hold(&r, "DJ", 1), PLAT_EVENT_DROPPED);
        hold(&r, "D", 5);
        assert_int(r.control.pose, PLAT_POSE_FALL);
    }
}

Test(ledge, it_is_lost_when_it_vanishes_is_built_on_or_the_body_is_hurt)
{
    for (int how = 0; how < 3; how++)
        FOR_EACH_ATHLETE (r, CLIFF("...", "###")) {
            hang(&r);
            if (how == 2)
                plat_control_knock(&r.control, r.hero, r.s.behind);
            else
                athlete_set(&r, 1, 3 - how, how ? PLAT_TILE_SOLID : PLAT_TILE_AIR);
            hold(&r, "", 1);
            assert_int(r.control.pose, how == 2 ? PLAT_POSE_HURT : PLAT_POSE_FALL);
        }
}

static const plat_speed drifts[][2] = {{300, 0}, {-300, 0}, {0, 777}, {0, -777}, {700, -128}};

/* A tall platform that patrols, with its face against the hero. */
static plat_object *moving_wall(rig *r, size_t drift)
{
    scene_place(&r->s, r->hero, 34, 16);
    plat_object *wall = athlete_add_platform(r, (plat_object_def){.box = {40, 16, 16, 40}});
    hold(r, "RG", 1);
    assert_int(r->control.events, PLAT_EVENT_GRABBED);
    hold(r, "G", 1);
    wall->body.vx = (plat_speed)(drifts[drift][0] * r->s.forward);
    wall->body.vy = drifts[drift][1];
    wall->patrol_frames = 9;
    return wall;
}

static void expect_to_move_with(rig *r, const plat_body *wall)
{
    for (int frame = 0; frame < 54; frame++) {
        hold(r, "G", 1);
        assert_int(scene_x(&r->s, wall) - x_of(r), 6);
        assert_int(y_of(r), wall->box.y);
    }
}

Test(ledge, the_body_moves_with_a_platform_to_the_pixel_and_pulls_up_onto_it)
{
    for (size_t drift = 0; drift < sizeof drifts / sizeof *drifts; drift++)
        FOR_EACH_ATHLETE (r, OPEN_AIR) {
            r.feel.ledge_reach = 2;
            plat_object *wall = moving_wall(&r, drift);
            expect_to_move_with(&r, &wall->body);
            hold(&r, "U", 30);
            cr_assert(on_ground(&r));
            assert_int(y_of(&r) + 12, wall->body.box.y);
        }
}

static void can_climb(rig *r)
{
    r->feel.wall_climb_speed = PLAT_SPEED(1);
    r->feel.wall_descend_speed = PLAT_SPEED(2);
    r->feel.wall_reach = 2;
}

static int spent_of(rig *r)
{
    return plat_control_move_state(&r->control, &plat_move_wall_climb)[PLAT_WALL_CLIMB_SPENT];
}

Test(climb, each_way_has_its_speed_and_its_cost)
{
    FOR_EACH_ATHLETE (r, FOOT_OF_CLIFF) {
        can_climb(&r);
        r.feel.climb_cost = 100;
        r.feel.cling_cost = 7;
        cr_assert(hold(&r, "GU", 20) & PLAT_EVENT_GRABBED);
        assert_int(x_of(&r), 2);
        assert_int(y_of(&r), 40);
        hold(&r, "G", 10);
        hold(&r, "GD", 3);
        assert_int(y_of(&r), 46);
        assert_int(r.control.pose, PLAT_POSE_WALL_CLIMB);
        assert_int(spent_of(&r), 2070);
        hold_until_grounded(&r, "", true);
        assert_int(spent_of(&r), 0);
    }
}

Test(climb, it_lets_go_when_tired_and_cannot_hold_again_until_it_has_landed)
{
    FOR_EACH_ATHLETE (r, FOOT_OF_CLIFF) {
        can_climb(&r);
        r.feel.climb_cost = PLAT_STAMINA / 25;
        assert_int(hold(&r, "GU", 24) & PLAT_EVENT_TIRED, 0);
        assert_int(hold(&r, "GU", 1), PLAT_EVENT_TIRED);
        assert_int(hold(&r, "G", 10) | hold(&r, "GJ", 1), 0);
        hold_until_grounded(&r, "G", true);
        assert_int(hold(&r, "G", 1), PLAT_EVENT_GRABBED);
    }
}

Test(climb, at_the_top_it_steps_onto_the_wall)
{
    for (plat_speed speed = 100; speed < 1200; speed += 173)
        FOR_EACH_ATHLETE (r, FOOT_OF_CLIFF) {
            can_climb(&r);
            r.feel.wall_climb_speed = speed;
            hold_while_pose(&r, "GU", PLAT_POSE_WALL_CLIMB);
            assert_int(r.control.events, PLAT_EVENT_LANDED);
            hold(&r, "GU", 10);
            assert_int(x_of(&r), 6);
            assert_int(y_of(&r), 12);
        }
}

Test(climb, it_stops_where_there_is_no_grip_and_never_holds_the_edge_of_the_map)
{
    FOR_EACH_ATHLETE (r, "._\n._\n._\n._\n.#\n.#\nP#\n##") {
        can_climb(&r);
        scene_retype(&r.s, '_',
                     (plat_tile_type){.stops = PLAT_SOLID, .traits = PLAT_TRAIT_NO_GRIP});
        assert_int(hold(&r, "L", 1) & 0xFF00, 0);
        assert_int(hold(&r, "GU", 5), 0);
        hold(&r, "R", 1);
        hold(&r, "GU", 30);
        assert_int(hold(&r, "GU", 30), 0);
        assert_int(y_of(&r), 21);
    }
}

Test(climb, a_jump_up_costs_stamina_and_a_jump_away_is_a_wall_jump)
{
    FOR_EACH_ATHLETE (r, FOOT_OF_CLIFF) {
        can_climb(&r);
        r.feel.climb_jump_cost = 1000;
        r.feel.jump_speed = PLAT_SPEED(2);
        r.feel.wall_jump_speed = PLAT_SPEED(1);
        hold(&r, "GU", 2);
        assert_int(hold(&r, "GJ", 2), PLAT_EVENT_JUMPED);
        hold(&r, "G", 1);
        assert_int(hold(&r, "GJ", 1), PLAT_EVENT_JUMPED);
        assert_int(spent_of(&r), 2000);
        hold_until_pose(&r, "G", PLAT_POSE_WALL_CLIMB);
        assert_int(hold(&r, "GLJ", 1), PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED);
        assert_int(spent_of(&r), 2000);
    }
}

Test(climb, it_falls_from_a_wall_that_vanishes)
{
    FOR_EACH_ATHLETE (r, FOOT_OF_CLIFF) {
        can_climb(&r);
        hold(&r, "GU", 20);
        athlete_set(&r, 1, 5, PLAT_TILE_AIR);
        athlete_set(&r, 1, 6, PLAT_TILE_AIR);
        hold(&r, "GU", 1);
        cr_assert_null(plat_control_move(&r.control));
        hold(&r, "", 3);
        assert_int(r.control.pose, PLAT_POSE_FALL);
        assert_int(x_of(&r), 2);
    }
}

Test(climb, the_body_moves_with_a_platform_to_the_pixel_and_climbs_onto_it)
{
    for (size_t drift = 0; drift < sizeof drifts / sizeof *drifts; drift++)
        FOR_EACH_ATHLETE (r, OPEN_AIR) {
            can_climb(&r);
            plat_object *wall = moving_wall(&r, drift);
            expect_to_move_with(&r, &wall->body);
            wall->patrol_frames = 0;
            assert_int(hold(&r, "GU", 13), PLAT_EVENT_LANDED);
            assert_int(y_of(&r) + 12, wall->body.box.y);
        }
}

Test(climb, it_goes_as_far_in_tiles_at_any_tile_size_and_frame_rate)
{
    static const int16_t scales[][2] = {{8, 60}, {16, 60}, {8, 30}, {8, 120}, {32, 50}};
    static const plat_tile cells[] = {0, 1};
    for (size_t i = 0; i < sizeof scales / sizeof *scales; i++) {
        rig r;
        rig_init(&r, "P", 6, 12, false);
        plat_map_def def = {.const_cells = cells, .columns = 2, .rows = 1};
        def.tile_width = def.tile_height = 64;
        def.edges.top = def.edges.bottom = PLAT_EDGE_WRAP;
        assert_int(plat_map_init(&r.s.map, &def), PLAT_OK);
        r.feel.wall_climb_speed = PLAT_SPEED(0.75);
        r.feel.climb_cost = PLAT_STAMINA / 160;
        assert_int(plat_feel_scale_size(&r.feel, 8, scales[i][0]), PLAT_OK);
        assert_int(plat_feel_scale_rate(&r.feel, 60, scales[i][1]), PLAT_OK);
        athlete_use(&r, plat_all_moves, PLAT_ALL_MOVE_COUNT);
        plat_body_place(r.hero, 58, 0);
        int risen = 0;
        for (int frame = 0; frame < 1000 && !(r.control.events & PLAT_EVENT_TIRED); frame++) {
            hold(&r, "GU", 1);
            risen -= r.hero->vy;
        }
        cr_assert_leq(abs(risen / 256 * 8 / scales[i][0] - 120), 1, "case %zu: %d", i, risen / 256);
    }
}

Test(climb, a_route_goes_up_a_cliff_only_with_a_move_that_can)
{
    for (int move = 0; move < 3; move++)
        FOR_EACH_ATHLETE (r, FOOT_OF_CLIFF) {
            r.feel.jump_speed = PLAT_SPEED(4.25); /* 38 of the 48 pixels. */
            r.feel.ledge_reach = move == 1 ? 2 : 0;
            r.feel.wall_climb_speed = (plat_speed)(move == 2 ? PLAT_SPEED(1) : 0);
            assert_int(athlete_finds_route(&r, (plat_rect){24, 16, 8, 8}), move != 0);
            if (r.variant)
                break;
        }
}
