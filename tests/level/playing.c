#include "level/scratch.h"

#include <platcore/level_solve.h>

SCRATCH_SUITE(playing);

Test(playing, recorded_buttons_become_a_script_that_gives_them_again)
{
    plat_keys keys = {0}, again = {0};
    expect_text(keep(plat_keys_script(&keys)), "\n");
    cr_assert(plat_keys_add(&keys, PLAT_BUTTON_RIGHT, 29));
    cr_assert(plat_keys_add(&keys, PLAT_BUTTON_RIGHT | PLAT_BUTTON_GAME, 1));
    cr_assert(plat_keys_add(&keys, PLAT_BUTTON_RIGHT | PLAT_BUTTON_JUMP, 1));
    cr_assert(plat_keys_add(&keys, 0, 20));
    expect_text(keep(plat_keys_script(&keys)), "R*29 RG RJ .*20\n");

    plat_keys_free(&keys);
    for (unsigned buttons = 0; buttons <= UINT8_MAX; buttons++)
        plat_keys_add(&keys, (plat_buttons)buttons, 1U + buttons % 3);
    cr_assert(plat_keys_parse(&again, keep(plat_keys_script(&keys)), "keys", NULL));
    cr_assert_eq(again.count, keys.count);
    cr_expect_arr_eq(again.frames, keys.frames, keys.count);
    plat_keys_free(&keys);
    plat_keys_free(&again);
}

Test(playing, a_faulty_script_names_its_word_and_adds_nothing)
{
    static const char *const words[] = {"Q",
                                        "R.",
                                        "*3",
                                        "R*",
                                        "R*x",
                                        "R*-1",
                                        "R*1.5",
                                        "R*2*2",
                                        "R,",
                                        "R*100000000",
                                        "R*99999999999999999999999"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        plat_level_error error;
        plat_keys keys = {0};
        cr_expect_not(plat_keys_parse(&keys, formatted("R\r\nL %s", words[i]), "keys", &error));
        expect_part(error.text, formatted("keys:2: \"%s\": ", words[i]));
        cr_expect_eq(keys.count, 0);
        plat_keys_free(&keys);
    }
}

static plat_hash run(plat_play *play)
{
    for (int frame = 0; frame < 50; frame++)
        plat_play_step(play, frame % 9 ? PLAT_BUTTON_RIGHT : PLAT_BUTTON_JUMP);
    return plat_camera_hash(&play->camera, plat_world_hash(&play->world, play->frame));
}

Test(playing, a_restart_plays_the_same_again)
{
    const char *text = "view: 16 16\nplatform: 0 8 16 4 1 0 9\nP......\n.\n#######";
    plat_play *play = plat_play_new(open_level("a.txt", text), NULL);
    plat_hash first = run(play);
    cr_expect_neq(run(play), first);
    plat_play_restart(play);
    cr_expect_eq(run(play), first);
    plat_play_free(play);
}

Test(playing, the_camera_keeps_to_the_room_that_the_hero_is_in)
{
    plat_level *level = open_level("a.txt", "view: 16 16\n....P...\n########");
    plat_rect room = {32, 0, 32, 16};
    level->rooms = &room;
    level->room_count = 1;
    plat_play *play = plat_play_new(level, NULL);
    cr_expect_eq(play->camera.view.x, 32);
    plat_play_step(play, 0);
    cr_expect_eq(play->camera.view.x, 32);
    plat_play_free(play);
}

Test(playing, a_levels_keys_turn_each_move_on)
{
    static const struct {
        const char *settings, *script;
        uint8_t pose;
    } moves[] = {
        {"crouch_height: 0.5", "D", PLAT_POSE_CROUCH},
        {"crouch_height: 0.5\nslide_speed: 1", "DJ", PLAT_POSE_GROUND_SLIDE},
        {"ledge_reach: 8", "RJ*40", PLAT_POSE_HANG},
        {"wall_climb_speed: 1", "GU*5", PLAT_POSE_WALL_CLIMB},
        {"aimed_dash_speed: 3", "UX", PLAT_POSE_DASH},
        {"glide_fall: 0.25", "J*20 . J*10", PLAT_POSE_GLIDE},
        {"pound_speed: 5", "J*10 D", PLAT_POSE_POUND},
    };
    for (size_t i = 0; i < 2 * sizeof moves / sizeof *moves; i++) {
        const char *settings = i % 2 ? moves[i / 2].settings : "";
        const char *text = formatted("%s\n..\n..\n.#\n.#\n.#\n.#\nP#\n##", settings);
        plat_play *play = plat_play_new(open_level("a.txt", text), NULL);
        plat_keys keys = {0};
        cr_assert(plat_keys_parse(&keys, moves[i / 2].script, "keys", NULL));
        for (size_t frame = 0; frame < keys.count; frame++)
            plat_play_step(play, keys.frames[frame]);
        cr_expect_eq(play->control.pose == moves[i / 2].pose, i % 2, "case %zu", i);
        plat_keys_free(&keys);
        plat_play_free(play);
    }
}

Test(playing, one_of_many_platforms_carries_the_hero)
{
    const char *text = "start: 600 0\n.";
    for (int i = 0; i < 50; i++)
        text = formatted("platform: %d 8 16 4 1 0 0\n%s", 20 * i, text);
    plat_play *play =
        plat_play_new(open_level("a.txt", formatted("edges: open open open open\n%s", text)), NULL);
    for (int frame = 0; frame < 10; frame++)
        plat_play_step(play, 0);
    cr_expect(play->hero->box.x == 610 && play->hero->box.y == 0);
    plat_play_free(play);
}

Test(playing, what_the_core_refuses_is_an_error_and_not_a_crash)
{
    plat_level_error error;
    plat_level *level = open_level("a.txt", "#");
    level->view.x = 0;
    cr_expect_null(plat_play_new(level, &error));
    expect_part(error.text, "a.txt: the view cannot be played");
    level->feel.gravity = -1;
    cr_expect_null(plat_play_new(level, &error));
    expect_part(error.text, "the feel");
    level->hero.width = 0;
    cr_expect_not(plat_level_solve(level, NULL, &(plat_solution){0}, &error));
    expect_part(error.text, "the hero");
}

static void count_call(void *user, const plat_route *route)
{
    *(int *)user += route->result == PLAT_ROUTE_SEARCHING && route->states > 0;
}

Test(playing, a_long_search_reports_progress_and_admits_that_it_was_coarse)
{
    int calls = 0;
    plat_level_error error;
    plat_solution solution;
    const plat_level *level =
        open_level("a.txt", ".........E.........\n.\n.\n.\n.\n.\n.\n.\n.\nP\n###################");
    plat_solve_options options = {.memory = 8 << 20, .progress = count_call, .user = &calls};
    cr_assert(plat_level_solve(level, &options, &solution, NULL));
    cr_expect(solution.has_exit && solution.result == PLAT_ROUTE_NOT_FOUND);
    cr_expect_eq(solution.keys.count, 0);
    cr_expect_gt(calls, 0);

    options.memory = 100;
    cr_expect_not(plat_level_solve(level, &options, &solution, &error));
    expect_text(error.text, "a.txt: this level needs --memory 1 or more");
}
