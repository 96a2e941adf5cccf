/* Finding traps. The hero is played to each cell where the first search had it standing, comes to
 * rest, and a new search starts from there. A route clears every cell that it stands in. A failure
 * condemns every cell that it stood in, for the hero got there from somewhere hopeless. */
#include "play/solver.h"

#include <stdlib.h>

enum {
    SETTLING_FRAMES = 60,
    ARRIVALS_MAX = 4, /* How many ways into a cell are tried, to find one that ends at rest. */
    CELL_DECIDED = UINT8_MAX,
    THOROUGH_PASSES = 8 /* A search from a cell gets this many times the cheap pass's memory. */
};

typedef struct trap_hunt {
    const plat_solver *solver;
    plat_solver_search search;
    plat_keys keys;
    uint8_t *arrivals; /* For each cell, those that have been tried, or CELL_DECIDED. */
    size_t cell_count;
} trap_hunt;

/* The index of the cell that holds a pixel, or `cell_count` outside the map. */
static size_t cell_at(const trap_hunt *hunt, plat_point pixel)
{
    const plat_map *map = &hunt->solver->play->map;
    if (pixel.x < 0 || pixel.x >= map->width || pixel.y < 0 || pixel.y >= map->height)
        return hunt->cell_count;
    return (size_t)(pixel.y / map->tile_height) * (size_t)map->columns +
           (size_t)(pixel.x / map->tile_width);
}

static size_t hero_cell(const trap_hunt *hunt)
{
    const plat_rect *box = &hunt->solver->play->hero->box;
    return cell_at(hunt, (plat_point){box->x + box->width / 2, box->y + box->height / 2});
}

static bool is_open_question(const trap_hunt *hunt, size_t cell)
{
    return cell < hunt->cell_count && hunt->arrivals[cell] != CELL_DECIDED;
}

/* Plays the keys on from where the play is, and clears each cell where the hero is on the ground.
 */
static void clear_cells_along(trap_hunt *hunt, const plat_keys *keys)
{
    plat_play *play = hunt->solver->play;
    for (size_t i = 0; i < keys->count; i++) {
        plat_play_step(play, keys->frames[i]);
        if (play->hero->contacts & PLAT_CONTACT_GROUND && is_open_question(hunt, hero_cell(hunt)))
            hunt->arrivals[hero_cell(hunt)] = CELL_DECIDED;
    }
}

/* A proof outranks a route from the same cell, since it is about another way of arriving. */
static void condemn(trap_hunt *hunt, size_t cell, bool proven)
{
    if (cell == hunt->cell_count || (!proven && !is_open_question(hunt, cell)))
        return;
    hunt->arrivals[cell] = CELL_DECIDED;
    hunt->solver->solution->cells[cell] = proven ? PLAT_CELL_PROVEN_TRAP : PLAT_CELL_LIKELY_TRAP;
}

static void condemn_cells_of(trap_hunt *hunt, const plat_route *route)
{
    bool proven = route->result == PLAT_ROUTE_IMPOSSIBLE;
    condemn(hunt, hero_cell(hunt), proven);
    for (uint32_t i = 0; i < route->states; i++) {
        plat_route_state state;
        plat_route_state_at(route, i, &state, NULL, 0);
        if (state.standing)
            condemn(hunt, cell_at(hunt, state.place), proven);
    }
}

/* Lets go of the buttons. Returns whether the hero then comes to rest, alive and not at the exit.
 */
static bool settle(plat_play *play)
{
    const plat_body *hero = play->hero;
    for (int frame = 0; frame < SETTLING_FRAMES; frame++) {
        plat_play_step(play, 0);
        if (hero->traits & (PLAT_TRAIT_HAZARD | PLAT_TRAIT_EXIT) ||
            hero->contacts & (PLAT_CONTACT_CRUSHED | PLAT_CONTACT_OUT))
            return false;
        if (!hero->vx && (!hero->vy || hero->contacts & PLAT_CONTACT_GROUND) &&
            play->control.pose != PLAT_POSE_FALL)
            return true;
    }
    return false;
}

static bool search_from_here(trap_hunt *hunt)
{
    const plat_solver *solver = hunt->solver;
    const plat_route *route = &hunt->search.route;
    size_t little = plat_solver_little_memory(solver), all = plat_solver_all_memory(solver);
    if (!plat_solver_run(solver, &hunt->search, (plat_route_def){.size = little}))
        return false;
    size_t more = little > all / THOROUGH_PASSES ? all : little * THOROUGH_PASSES;
    if (route->result == PLAT_ROUTE_NOT_FOUND &&
        !plat_solver_run(solver, &hunt->search, (plat_route_def){.size = more}))
        return false;
    if (route->result == PLAT_ROUTE_FOUND) {
        hunt->arrivals[hero_cell(hunt)] = CELL_DECIDED;
        if (!plat_solver_take_keys(solver, route, &hunt->keys))
            return false;
        clear_cells_along(hunt, &hunt->keys);
    } else if (route->result != PLAT_ROUTE_SEARCHING) {
        condemn_cells_of(hunt, route);
    }
    return true;
}

static bool try_arrival(trap_hunt *hunt, uint32_t index)
{
    const plat_route *first = &hunt->solver->first.route;
    plat_play *play = hunt->solver->play;
    plat_route_state state;
    plat_route_state_at(first, index, &state, NULL, 0);
    size_t cell = cell_at(hunt, state.place);
    if (!state.standing || cell == hunt->cell_count || hunt->arrivals[cell] >= ARRIVALS_MAX ||
        plat_solver_must_stop(hunt->solver))
        return true;
    hunt->arrivals[cell]++;
    hunt->keys.count = 0;
    if (!plat_keys_add(&hunt->keys, 0, state.frames))
        return plat_solver_out_of_memory(hunt->solver);
    plat_route_state_at(first, index, &state, hunt->keys.frames, hunt->keys.count);
    plat_play_restart(play);
    for (size_t i = 0; i < hunt->keys.count; i++)
        plat_play_step(play, hunt->keys.frames[i]);
    return !settle(play) || !is_open_question(hunt, hero_cell(hunt)) || search_from_here(hunt);
}

bool plat_solver_find_traps(const plat_solver *solver)
{
    const plat_map *map = &solver->play->map;
    trap_hunt hunt = {.solver = solver, .cell_count = (size_t)map->columns * (size_t)map->rows};
    hunt.arrivals = calloc(hunt.cell_count, 1);
    if (!hunt.arrivals)
        return plat_solver_out_of_memory(solver);
    clear_cells_along(&hunt, &solver->solution->keys);
    bool done = true;
    for (uint32_t i = 0; done && i < solver->first.route.states; i++)
        done = try_arrival(&hunt, i);
    plat_play_restart(solver->play);
    plat_keys_free(&hunt.keys);
    free(hunt.search.memory);
    free(hunt.arrivals);
    return done;
}
