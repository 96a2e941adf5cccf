/* "Impossible" against a search that has no cleverness in it, and routes on random terrain. */
#include "route/trial.h"
#include "support/terrain.h"

#include <platcore/move.h>

#include <stdlib.h>
#include <string.h>

enum { ORACLE_STATES = 1 << 13, ORACLE_SLOTS = 4 * ORACLE_STATES };

typedef struct state {
    plat_body body;
    plat_control control;
    uint32_t frame;
} state;

static trial t;
static uint32_t fewest_frames; /* Of the route that brute force last found. */

/* Two hashes of everything that one frame hands to the next. */
static uint64_t digest(state s)
{
    s.control.events = s.control.pressed = 0;
    s.control.held &= (plat_buttons) ~(PLAT_LEFT | PLAT_RIGHT);
    return (uint64_t)plat_control_hash(&s.control, plat_body_hash(&s.body, 1)) << 32 |
           plat_control_hash(&s.control, plat_body_hash(&s.body, 2)) | 1;
}

static bool is_new(uint64_t *seen, uint64_t key)
{
    size_t slot = (key >> 32) % ORACLE_SLOTS;
    while (seen[slot] && seen[slot] != key)
        slot = (slot + 1) % ORACLE_SLOTS;
    bool fresh = !seen[slot];
    seen[slot] = key;
    return fresh;
}

/* Tries every button on every frame, breadth first. */
static uint8_t brute_force(void)
{
    static state queue[ORACLE_STATES];
    static uint64_t seen[ORACLE_SLOTS];
    size_t count = 1;
    memset(seen, 0, sizeof seen);
    queue[0] = (state){*t.r.hero, t.r.control, 0};
    for (size_t next = 0; next < count; next++)
        for (plat_buttons buttons = 0; buttons != PLAT_BUTTON_RUN; buttons++) {
            state s = queue[next];
            plat_control_step(&s.control, &s.body, &t.r.s.map, buttons);
            fewest_frames = ++s.frame;
            if (s.body.traits & PLAT_TRAIT_HAZARD)
                continue;
            if (s.body.traits & PLAT_TRAIT_EXIT)
                return PLAT_ROUTE_FOUND;
            if (s.body.box.y >= t.r.s.map.height || !is_new(seen, digest(s)))
                continue;
            if (count == ORACLE_STATES)
                return PLAT_ROUTE_NOT_FOUND;
            queue[count++] = s;
        }
    return PLAT_ROUTE_IMPOSSIBLE;
}

static void random_room(rng *random)
{
    static const char cells[] = ".............#####=H/\\^~";
    char picture[] = "......\n......\n......\n......\nP.....\n#.....";
    for (char *cell = picture; *cell; cell++)
        if (*cell == '.')
            *cell = cells[rng_between(random, 0, sizeof cells - 2)];
    picture[7 * rng_between(random, 0, 3) + rng_between(random, 2, 5)] = 'E';
    trial_init(&t, picture, "calc", rng_one_in(random, 2));
    /* Whole pixels keep the states few enough to count. */
    plat_feel *feel = &t.r.feel;
    feel->walk_speed = feel->jump_speed = feel->max_fall = feel->start_fall = PLAT_SPEED(2);
    feel->gravity = PLAT_SPEED(4);
    feel->rise_frames = (uint8_t)rng_between(random, 3, 7);
    feel->auto_jump = rng_one_in(random, 2);
    feel->max_step = (uint8_t)rng_between(random, 0, 1);
    feel->coyote_frames = (uint8_t)rng_between(random, 0, 2);
    feel->climb_speed = (plat_speed)(rng_one_in(random, 2) * PLAT_SPEED(2));
    feel->swim_speed = (plat_speed)(rng_one_in(random, 2) * PLAT_SPEED(2));
    feel->wall_jump_speed = (plat_speed)(rng_one_in(random, 6) * PLAT_SPEED(2));
}

Test(proofs, agree_with_brute_force_on_random_rooms)
{
    int answers[PLAT_ROUTE_STALE] = {0};
    for (long seed = 0; seed < property_steps(300000) / 2500; seed++) {
        rng random = {(uint64_t)seed};
        random_room(&random);
        uint8_t truth = brute_force();
        answers[truth]++;
        if (truth != PLAT_ROUTE_NOT_FOUND)
            cr_assert_eq(trial_solve(&t, 2 * ORACLE_STATES), truth, "seed %ld", seed);
    }
    cr_assert(answers[PLAT_ROUTE_FOUND] > 20 && answers[PLAT_ROUTE_IMPOSSIBLE] > 20);
}

Test(proofs, the_most_effort_finds_the_fewest_frames_and_proves_that_fewer_will_not_do)
{
    int compared = 0;
    for (long seed = 1000; seed < 1000 + property_steps(300000) / 5000; seed++) {
        rng random = {(uint64_t)seed};
        random_room(&random);
        if (brute_force() != PLAT_ROUTE_FOUND)
            continue;
        t.def.effort = PLAT_ROUTE_EFFORT_MAX;
        t.def.max_frames = fewest_frames - 1;
        cr_assert_eq(trial_solve(&t, 2 * ORACLE_STATES), PLAT_ROUTE_IMPOSSIBLE, "seed %ld", seed);
        t.def.max_frames = 0;
        trial_solve(&t, 2 * ORACLE_STATES);
        cr_assert_eq(t.route.frames, fewest_frames, "seed %ld", seed);
        compared++;
    }
    cr_assert_geq(compared, 5);
}

Test(proofs, a_limit_on_the_frames_or_a_middling_effort_proves_nothing)
{
    trial_init(&t, "P......E\n########", "calc", false);
    t.def.max_frames = 20;
    assert_int(trial_solve(&t, 20000), PLAT_ROUTE_NOT_FOUND);
    trial_init(&t, "P......E\n##....##", "calc", false);
    t.def.effort = 2;
    assert_int(trial_solve(&t, 20000), PLAT_ROUTE_NOT_FOUND);
}

static void blink(const plat_move_context *move)
{
    if (move->control->pressed & move->buttons && move->body->box.x < 8)
        move->body->box.x += 24;
}

Test(proofs, a_move_of_the_games_own_may_pass_a_wall)
{
    static const plat_move blinking = {.start = blink};
    static const plat_move_row row = {.move = &blinking, .buttons = PLAT_BUTTON_GAME};
    trial_init(&t, "######\nP.#..E\n######", "plain", false);
    plat_control_init_moves(&t.r.control, t.r.hero, &t.r.feel, &row, 1);
    assert_int(trial_solve(&t, 5000), PLAT_ROUTE_FOUND);
}

Test(proofs, a_hero_who_falls_up_may_pass_under_a_wall)
{
    trial_init(&t, "#####\nP.#.E\n..#..", "plain", false);
    plat_map_set_edges(&t.r.s.map, &(plat_edges){.bottom = PLAT_EDGE_OPEN});
    assert_int(trial_solve(&t, 5000), PLAT_ROUTE_IMPOSSIBLE);
    t.r.hero->gravity_direction = PLAT_GRAVITY_UP;
    assert_int(trial_solve(&t, 5000), PLAT_ROUTE_FOUND);
}

Test(proofs, too_little_memory_gives_no_proof)
{
    trial_init(&t, "P......E\n##....##", "calc", false);
    assert_int(trial_solve(&t, 200), PLAT_ROUTE_NOT_FOUND);
    assert_int(t.route.states, t.route.capacity);
    assert_int(trial_solve(&t, 20000), PLAT_ROUTE_IMPOSSIBLE);
}

Test(proofs, a_goal_that_is_walled_in_or_absent_needs_no_fine_search)
{
    static const char *const levels[] = {"....#.\nP...#E\n######", "....^.\nP...^E\n######",
                                         "......\nP.....\n######"};
    for (int i = 0; i < 3; i++) {
        trial_init(&t, levels[i], "modern", false);
        plat_map_set_edges(&t.r.s.map, &(plat_edges){0});
        assert_int(trial_solve(&t, 100), PLAT_ROUTE_IMPOSSIBLE);
    }
}

Test(proofs, a_hero_that_starts_in_a_wall_is_not_taken_to_be_walled_in)
{
    trial_init(&t, "####\n.#.E\n####", "plain", false);
    scene_place(&t.r.s, t.r.hero, 9, 8);
    assert_int(trial_solve(&t, 5000), PLAT_ROUTE_FOUND);
}

/* Where random play has been is reachable, whatever the terrain. */
Test(proofs, never_deny_a_place_that_play_has_reached)
{
    static terrain land;
    int found = 0, tried = 0;
    for (long seed = 0; seed < property_steps(300000) / 1000; seed++) {
        rng random = {(uint64_t)seed};
        terrain_init(&land, (uint64_t)seed, false);
        trial_init(&t, "P", seed % 2 ? "modern" : "plain", false);
        t.r.s.map = land.map;
        terrain_spawn(&land, &random, t.r.hero);
        state s = {*t.r.hero, t.r.control, 0};
        for (int frame = 0, buttons = 0; frame < 150; frame++) {
            buttons = frame % 10 ? buttons : rng_between(&random, 0, 63);
            plat_control_step(&s.control, &s.body, &land.map, (plat_buttons)buttons);
            if (s.body.traits & PLAT_TRAIT_HAZARD || s.body.contacts & PLAT_CONTACT_OUT)
                break;
            t.def.goal = s.body.box;
        }
        if (!t.def.goal.width)
            continue;
        cr_assert_neq(trial_solve(&t, 5000), PLAT_ROUTE_IMPOSSIBLE, "seed %ld", seed);
        tried++;
        found += t.route.result == PLAT_ROUTE_FOUND;
    }
    cr_assert(tried > 100 && found >= tried * 98 / 100, "%d of %d", found, tried);
}
