/* Games with rules of their own, and several goals. */
#include "route/trial.h"

#include <string.h>

static trial t;
static uint8_t memory[8 << 20];

/* A lever at the left end opens a gate, and a beam before the exit is on for 90 frames in 120. */
typedef struct vault {
    plat_body hero;
    plat_control control;
    uint8_t clock;
    bool pulled, has_lever;
} vault;

enum { GATE_COLUMN = 8, BEAM_X = 84 };

static vault game;
static plat_map *const map = &t.r.s.map;

static uint8_t step_vault(void *state, plat_buttons buttons)
{
    vault *v = state;
    plat_control_step(&v->control, &v->hero, map, buttons);
    v->clock = (uint8_t)((v->clock + 1) % 120);
    if (v->has_lever && !v->pulled && v->hero.box.x < 8 && buttons & PLAT_BUTTON_GAME) {
        v->pulled = true;
        plat_map_set(map, GATE_COLUMN, 1, PLAT_TILE_AIR);
    }
    if (v->clock < 90 && v->hero.box.x > BEAM_X - 6 && v->hero.box.x < BEAM_X)
        return PLAT_GAME_LOST;
    return v->hero.traits & PLAT_TRAIT_EXIT ? PLAT_GAME_WON : PLAT_GAME_GOES_ON;
}

static uint32_t summarise_vault(const void *state)
{
    const vault *v = state;
    return v->pulled + 2U * (v->clock / 30U);
}

static plat_route_game rules;

static void open_vault(void)
{
    trial_init(&t, "##############\n.....P..#....E\n##############", "calc", false);
    memset(&game, 0, sizeof game);
    game.hero = *t.r.hero;
    game.control = t.r.control;
    game.has_lever = true;
    t.def.body = &game.hero;
    t.def.control = &game.control;
    t.def.memory = memory + 1;
    t.def.size = sizeof memory - 1;
    rules = (plat_route_game){.state = &game,
                              .size = sizeof game,
                              .step = step_vault,
                              .summary = summarise_vault,
                              .buttons = PLAT_BUTTON_LEFT | PLAT_BUTTON_RIGHT | PLAT_BUTTON_GAME};
}

static uint8_t solve_vault(uint32_t slice)
{
    assert_int(plat_route_init_game(&t.route, &t.def, &rules), PLAT_OK);
    while (plat_route_search(&t.route, slice) == PLAT_ROUTE_SEARCHING)
        continue;
    plat_route_buttons(&t.route, t.buttons, TRIAL_FRAMES);
    return t.route.result;
}

static void replay_vault(uint32_t frames)
{
    cr_assert_gt(frames, 0);
    for (uint32_t frame = 1; frame <= frames; frame++)
        assert_int(step_vault(&game, t.buttons[frame - 1]),
                   frame == frames ? PLAT_GAME_WON : PLAT_GAME_GOES_ON);
}

TestSuite(games, .init = open_vault);

Test(games, a_route_obeys_their_rules_and_the_search_leaves_no_trace)
{
    uint8_t before[sizeof game];
    memcpy(before, &game, sizeof game);
    plat_hash cells = plat_map_hash(map, 0);
    assert_int(solve_vault(UINT32_MAX), PLAT_ROUTE_FOUND);
    uint32_t frames = plat_route_tidy(&t.route, t.buttons, t.route.frames);
    cr_assert_arr_eq(&game, before, sizeof game);
    assert_int(plat_map_hash(map, 0), cells);
    replay_vault(frames);
}

Test(games, may_be_played_between_slices_without_changing_the_answer)
{
    static plat_buttons whole[TRIAL_FRAMES];
    solve_vault(UINT32_MAX);
    memcpy(whole, t.buttons, sizeof whole);
    uint32_t frames = t.route.frames;
    assert_int(plat_route_init_game(&t.route, &t.def, &rules), PLAT_OK);
    while (plat_route_search(&t.route, 7) == PLAT_ROUTE_SEARCHING)
        step_vault(&game, PLAT_BUTTON_LEFT | PLAT_BUTTON_GAME);
    cr_assert(game.pulled && game.hero.box.x == 0);
    assert_int(plat_map_get(map, GATE_COLUMN, 1), PLAT_TILE_AIR);
    assert_int(plat_route_buttons(&t.route, t.buttons, TRIAL_FRAMES), PLAT_OK);
    assert_int(t.route.frames, frames);
    cr_assert_arr_eq(t.buttons, whole, frames);
}

Test(games, need_no_controller)
{
    t.def.control = NULL;
    assert_int(solve_vault(100), PLAT_ROUTE_FOUND);
    replay_vault(t.route.frames);
}

Test(games, never_overrun_any_memory_that_they_are_accepted_in)
{
    int accepted = 0;
    for (size_t size = 4000; size < 60000; size += 997) {
        t.def.memory = memory + sizeof memory - size;
        t.def.size = size;
        if (plat_route_init_game(&t.route, &t.def, &rules) != PLAT_OK)
            continue;
        accepted++;
        cr_assert_neq(plat_route_search(&t.route, UINT32_MAX), PLAT_ROUTE_IMPOSSIBLE);
    }
    cr_assert(accepted > 10 && accepted < 57);
}

/* With no lever and no jump, the hero's column is all that can change the future. */
static void pack_column(void *state, void *packed)
{
    *(uint8_t *)packed = (uint8_t)((vault *)state)->hero.box.x;
}

static void unpack_column(void *state, const void *packed)
{
    ((vault *)state)->hero.box.x = *(const uint8_t *)packed;
}

Test(games, that_pack_their_own_states_are_soon_proved_impossible)
{
    game.has_lever = false;
    rules.packed_size = 1;
    rules.pack = pack_column;
    rules.unpack = unpack_column;
    assert_int(solve_vault(100), PLAT_ROUTE_IMPOSSIBLE);
    assert_int(t.route.states, GATE_COLUMN * 8 - 6 + 1);
}

Test(games, set_up_names_what_is_wrong)
{
    assert_int(plat_route_init_game(&t.route, &t.def, NULL), PLAT_ERR_MISSING);
    rules.pack = pack_column;
    assert_int(plat_route_init_game(&t.route, &t.def, &rules), PLAT_ERR_MISSING);
    rules.pack = NULL;
    t.def.body = t.r.hero;
    assert_int(plat_route_init_game(&t.route, &t.def, &rules), PLAT_ERR_RANGE);
}

/* Solves a corridor whose exit is by the start, and gives the frame that first meets each goal. */
static void visit(const plat_rect goals[3], bool in_order, uint32_t met[3])
{
    trial_init(&t, "..........PE..........\n######################", "modern", false);
    t.def.goals = goals;
    t.def.goal_count = 3;
    t.def.in_order = in_order;
    trial_begin(&t, 20000);
    assert_int(plat_route_search(&t.route, UINT32_MAX), PLAT_ROUTE_FOUND);
    plat_route_buttons(&t.route, t.buttons, TRIAL_FRAMES);
    memset(met, 0, 3 * sizeof *met);
    for (uint32_t frame = 1; frame <= t.route.frames; frame++) {
        plat_control_step(&t.r.control, t.r.hero, map, t.buttons[frame - 1]);
        for (int i = 0; i < 3; i++)
            if (!met[i] && (!in_order || !i || met[i - 1]) &&
                plat_rect_overlaps(&t.r.hero->box, &goals[i]))
                met[i] = frame;
    }
    cr_assert(met[0] && met[1] && met[2] && t.r.hero->traits & PLAT_TRAIT_EXIT);
}

Test(goals, are_all_collected_and_in_order_if_asked)
{
    static const plat_rect goals[] = {{170, 4, 2, 2}, {2, 4, 2, 2}, {120, 4, 2, 2}};
    uint32_t met[3];
    visit(goals, false, met);
    cr_assert_lt(met[2], met[0]);
    visit(goals, true, met);
    cr_assert(met[0] < met[1] && met[1] < met[2]);
}

Test(goals, one_that_is_walled_in_is_a_proof)
{
    trial_init(&t, "#####\nPE#..\n#####", "modern", false);
    t.def.goals = &(plat_rect){30, 10, 2, 2};
    t.def.goal_count = 1;
    assert_int(trial_solve(&t, 1000), PLAT_ROUTE_IMPOSSIBLE);
    t.def.goal_count = PLAT_ROUTE_GOALS_MAX + 1;
    assert_int(plat_route_init(&t.route, &t.def), PLAT_ERR_RANGE);
}
