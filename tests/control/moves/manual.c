/* The code of docs/moves.md. */
#include "control/moves/athlete.h"

static const char yard[] = "......\n......\n......\n..####\n..####\n..####\n..####\nP.####\n######";

static plat_feel feel;

static void begin(rig *r, const char *picture)
{
    rig_init(r, picture, 6, 12, false);
    plat_feel_modern(&feel, 8);
    assert_int(
        plat_control_init_moves(&r->control, r->hero, &feel, plat_all_moves, PLAT_ALL_MOVE_COUNT),
        PLAT_OK);
    hold(r, "", 1);
}

Test(manual, a_table_has_its_own_moves_and_buttons)
{
    rig r;
    begin(&r, yard);
    plat_control control;
    plat_body hero = *r.hero;

    static const plat_move_row moves[] = {
        {.move = &plat_move_knock},
        {.move = &plat_move_ledge_grab},
        {.move = &plat_move_glide, .buttons = PLAT_BUTTON_RUN},
    };
    plat_feel_modern(&feel, 8);
    feel.ledge_reach = 2;
    feel.glide_fall = PLAT_SPEED(0.5);
    plat_control_init_moves(&control, &hero, &feel, moves, 3);

    for (int frame = 0; frame < 30; frame++)
        plat_control_step(&control, &hero, &r.s.map, PLAT_BUTTON_JUMP | PLAT_BUTTON_RUN);
    assert_int(control.pose, PLAT_POSE_GLIDE);
}

Test(manual, the_standard_moves)
{
    rig r;
    begin(&r, yard);
    feel.wall_slide = PLAT_SPEED(0.75);
    feel.wall_jump_speed = PLAT_SPEED(2.25);

    feel.dash_speed = PLAT_SPEED(3);

    cr_assert(hold(&r, "X", 1) & PLAT_EVENT_DASHED);
    hold(&r, "R", 10);
    hold_until_pose(&r, "RJ", PLAT_POSE_SLIDE);
    hold(&r, "R", 1);
    cr_assert(hold(&r, "J", 1) & PLAT_EVENT_WALL_JUMPED);

    plat_control control = r.control;
    plat_body hero = *r.hero;
    hero.traits = PLAT_TRAIT_HAZARD;
    if (hero.traits & PLAT_TRAIT_HAZARD && control.pose != PLAT_POSE_HURT)
        plat_control_knock(&control, &hero, control.facing ^ (PLAT_LEFT | PLAT_RIGHT));
    assert_int(hero.vx, feel.knock_speed);
}

Test(manual, ladders_and_water)
{
    rig r;
    begin(&r, "H.~\nH.~\nH.~\nP.~\n###");
    feel.climb_speed = PLAT_SPEED(1);

    feel.swim_speed = PLAT_SPEED(1);
    feel.stroke_speed = PLAT_SPEED(2);

    hold_until_pose(&r, "U", PLAT_POSE_CLIMB);
    hold_until_pose(&r, "R", PLAT_POSE_SWIM);
}

Test(manual, crouch_and_slide)
{
    rig r;
    begin(&r, "..........\nP.........\n##########");
    feel.crouch_height = 128; /* Half. */
    feel.crawl_speed = PLAT_SPEED(0.5);
    feel.slide_speed = PLAT_SPEED(2);

    hold(&r, "DJ", 26);
    assert_rect(r.hero->box, 52, 10, 6, 6);
}

Test(manual, ledge_grab)
{
    rig r;
    begin(&r, yard);
    feel.ledge_reach = 2;

    hold_until_pose(&r, "RJ", PLAT_POSE_HANG);
    assert_int(hold_until_grounded(&r, "U", true), 12);
}

Test(manual, wall_climb)
{
    rig r;
    begin(&r, yard);
    feel.wall_climb_speed = PLAT_SPEED(0.75);
    feel.wall_descend_speed = PLAT_SPEED(1.33);

    hold(&r, "R", 20);
    hold(&r, "GU", 16);
    plat_control control = r.control;
    int16_t *climb = plat_control_move_state(&control, &plat_move_wall_climb);
    int percent_left = (PLAT_STAMINA - climb[PLAT_WALL_CLIMB_SPENT]) / 256;
    assert_int(percent_left, 89);
}

Test(manual, aimed_dash)
{
    rig r;
    begin(&r, yard);
    feel.aimed_dash_speed = PLAT_SPEED(4);
    feel.dash_end_speed = PLAT_SPEED(2.67);
    feel.dash_charges = 2;

    hold(&r, "UX", 1);
    plat_control control = r.control;
    cr_assert_eq(plat_control_move_state(&control, &plat_move_aimed_dash)[0], 1);
    plat_control_move_state(&control, &plat_move_aimed_dash)[PLAT_AIMED_DASH_SPENT] = 0;
    cr_assert_eq(plat_control_move_state(&control, &plat_move_aimed_dash)[0], 0);
}

Test(manual, glide)
{
    rig r;
    begin(&r, yard);
    feel.glide_fall = PLAT_SPEED(0.5);
    feel.glide_speed = PLAT_SPEED(1.5);

    hold(&r, "J", 20);
    hold(&r, "", 1);
    hold_until_pose(&r, "J", PLAT_POSE_GLIDE);
}

Test(manual, a_ground_pound_breaks_a_block)
{
    rig r;
    begin(&r, yard);
    feel.pound_speed = PLAT_SPEED(5);
    feel.pound_jump_speed = PLAT_SPEED(3);

    hold(&r, "J", 10);
    hold_until_grounded(&r, "D", true);
    plat_control control = r.control;
    plat_body hero = *r.hero;
    plat_map map = r.s.map;
    plat_hit under;
    if (control.events & PLAT_EVENT_POUNDED && plat_body_probe(&hero, &map, PLAT_DOWN, &under) &&
        !under.body)
        plat_map_set(&map, under.column, under.row, PLAT_TILE_AIR);
    assert_int(plat_map_get(&map, 0, 8), PLAT_TILE_AIR);
}

/* A hover: it hangs in the air for half a second, once in each flight. */
enum { HOVER_USED };

static void hover_start(const plat_move_context *move)
{
    if (!plat_move_is_refreshed(move) && !move->state[HOVER_USED] && plat_move_begin(move, 30))
        move->state[HOVER_USED] = true;
}

static void hover_steer(const plat_move_context *move)
{
    if (!plat_move_frames_left(move) || !(move->control->held & move->buttons)) {
        plat_move_end(move);
        return;
    }
    plat_move_walk(move, 0);
    plat_move_set_fall(move, 0);
}

static void hover_watch(const plat_move_context *move)
{
    if (plat_move_is_refreshed(move))
        move->state[HOVER_USED] = false;
}

static const plat_move hover = {
    .start = hover_start,
    .steer = hover_steer,
    .watch = hover_watch,
    .flags = PLAT_MOVE_WEIGHTLESS,
    .pose = PLAT_POSE_GAME(0),
    .state_count = 1,
};

Test(manual, a_hover_of_the_games_own)
{
    static const plat_move_row moves[] = {
        {.move = &plat_move_knock},
        {.move = &hover, .buttons = PLAT_BUTTON_GAME},
        {.move = &plat_move_ladder, .buttons = PLAT_BUTTONS_VERTICAL},
    };
    FOR_EACH_ATHLETE (r, "P\n#") {
        athlete_use(&r, moves, 3);
        for (int flight = 0; flight < 2; flight++) {
            hold_to_apex(&r, "J");
            assert_int(hold_while_pose(&r, "G", PLAT_POSE_GAME(0)), 31);
            assert_int(y_of(&r), -4 - 34);
            assert_int(hold_until_grounded(&r, "G", true), 16);
        }
    }
}
