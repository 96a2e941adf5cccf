/* Solving a level: find any route, make it short or forgiving, and then measure what was asked. */
#include "common/common.h"
#include "play/solver.h"

#include <stdlib.h>

enum {
    SHORTENING_PASSES =
        8, /* Each search for a shorter route gets this many cheap passes' memory. */
    WIDENING_EFFORT_MAX = 3,
    WIDENING_FRAMES = 600 /* How much longer a route may become to gain its margin. */
};

static bool has_exit(const plat_map_def *map)
{
    for (size_t i = 0; i < plat_cell_count(map); i++) {
        if (map->cells[i] < map->type_count && map->types[map->cells[i]].traits & PLAT_TRAIT_EXIT)
            return true;
    }
    return false;
}

static bool wants_cells(const plat_solve_options *options)
{
    return options->picture || options->traps;
}

static bool take_tidy_keys(const plat_solver *solver, plat_route *route, plat_keys *keys)
{
    if (!plat_solver_take_keys(solver, route, keys))
        return false;
    if (!plat_solver_must_stop(solver))
        keys->count = plat_route_tidy(route, keys->frames, route->frames);
    return true;
}

/* Nearly every level that has a route gives it up to a cheap pass, which also spares clearing the
 * large tables of a thorough one. */
static bool find_route(plat_solver *solver)
{
    plat_solution *solution = solver->solution;
    plat_route *route = &solver->first.route;
    size_t all = plat_solver_all_memory(solver);
    plat_route_def def = {.explore = wants_cells(solver->options)};
    def.size = def.explore ? all : plat_solver_little_memory(solver);
    if (!plat_solver_run(solver, &solver->first, def))
        return false;
    solution->stuck = route->nearest;
    solution->states = route->states;
    if (route->result == PLAT_ROUTE_NOT_FOUND && route->states == route->capacity &&
        def.size < all) {
        def.size = all;
        if (!plat_solver_run(solver, &solver->first, def))
            return false;
    }
    if (route->states > solution->states) {
        solution->stuck = route->nearest;
        solution->states = route->states;
    }
    if (!route->frames) {
        if (solution->has_exit && route->result != PLAT_ROUTE_IMPOSSIBLE)
            solution->result = PLAT_ROUTE_NOT_FOUND;
        return true;
    }
    solution->result = PLAT_ROUTE_FOUND;
    return take_tidy_keys(solver, route, &solution->keys);
}

static size_t memory_for_effort(const plat_solver *solver, uint8_t effort)
{
    size_t little = plat_solver_little_memory(solver), all = plat_solver_all_memory(solver);
    return effort == PLAT_ROUTE_EFFORT_MAX || little > all / SHORTENING_PASSES
               ? all
               : little * SHORTENING_PASSES;
}

/* Each search must beat the best so far. The last is exhaustive, if the level is small enough. */
static bool shorten_route(const plat_solver *solver, plat_solver_search *search)
{
    plat_solution *solution = solver->solution;
    solution->shortest = solution->keys.count == 1;
    for (uint8_t effort = 1; effort <= PLAT_ROUTE_EFFORT_MAX && solution->keys.count > 1 &&
                             !plat_solver_must_stop(solver);
         effort++) {
        plat_route *route = &search->route;
        if (!plat_solver_run(solver, search,
                             (plat_route_def){.size = memory_for_effort(solver, effort),
                                              .effort = effort,
                                              .max_frames = (uint32_t)solution->keys.count - 1}) ||
            (route->frames && !take_tidy_keys(solver, route, &solution->keys)))
            return false;
        solution->shortest = effort == PLAT_ROUTE_EFFORT_MAX &&
                             (route->frames || route->result == PLAT_ROUTE_IMPOSSIBLE);
    }
    return true;
}

/* Retimes the solution's keys for as long as that helps. It says in `too_tight` how it went. */
static bool widen_keys(const plat_solver *solver, plat_route *route)
{
    plat_keys *keys = &solver->solution->keys;
    uint32_t frames = (uint32_t)keys->count, before, shortfall = UINT32_MAX;
    if (!plat_keys_add(keys, 0, WIDENING_FRAMES))
        return plat_solver_out_of_memory(solver);
    do {
        before = shortfall;
        shortfall =
            plat_route_widen(route, keys->frames, &frames, keys->count, solver->options->margin);
    } while (shortfall && shortfall < before && !plat_solver_must_stop(solver));
    solver->solution->shortest &= frames == keys->count - WIDENING_FRAMES;
    solver->solution->too_tight = shortfall != 0;
    keys->count = frames;
    return true;
}

/* If the route cannot be given its margin, a search with more effort finds another to try. */
static bool widen_route(plat_solver *solver, plat_solver_search *search)
{
    plat_solution *solution = solver->solution;
    if (!widen_keys(solver, &solver->first.route))
        return false;
    for (uint8_t effort = 0;
         effort <= WIDENING_EFFORT_MAX && solution->too_tight && !plat_solver_must_stop(solver);
         effort++) {
        const plat_route_def def = {.size = memory_for_effort(solver, effort), .effort = effort};
        solution->shortest = false;
        if (!plat_solver_run(solver, search, def))
            return false;
        if (search->route.frames &&
            !(plat_solver_take_keys(solver, &search->route, &solution->keys) &&
              widen_keys(solver, &search->route)))
            return false;
    }
    if (solution->too_tight)
        solution->result = PLAT_ROUTE_NOT_FOUND;
    return true;
}

static bool improve_route(plat_solver *solver)
{
    plat_solver_search search = {0};
    bool done = (!solver->options->fastest || shorten_route(solver, &search)) &&
                (!solver->options->margin || widen_route(solver, &search));
    free(search.memory);
    return done;
}

static bool measure_presses(plat_solver *solver)
{
    plat_solution *solution = solver->solution;
    const plat_keys *keys = &solution->keys;
    size_t count = 0;
    for (size_t i = 0; i < keys->count; i++) {
        for (unsigned pressed = keys->frames[i] & ~(i ? keys->frames[i - 1] : 0U); pressed; count++)
            pressed &= pressed - 1;
    }
    solution->presses = calloc(count + 1, sizeof *solution->presses);
    if (!solution->presses)
        return plat_solver_out_of_memory(solver);
    plat_press press = {0};
    while (!plat_solver_must_stop(solver) &&
           plat_route_next_press(&solver->first.route, keys->frames, (uint32_t)keys->count, &press))
        solution->presses[solution->press_count++] = press;
    return true;
}

static bool note_reach(const plat_solver *solver)
{
    const plat_map *map = &solver->play->map;
    uint8_t *cell = solver->solution->cells = calloc((size_t)map->rows, (size_t)map->columns);
    if (!cell)
        return plat_solver_out_of_memory(solver);
    for (plat_coord row = 0; row < map->rows; row++) {
        for (plat_coord column = 0; column < map->columns; column++)
            *cell++ = plat_route_reached(&solver->first.route, column, row) ? PLAT_CELL_REACHED
                                                                            : PLAT_CELL_UNREACHED;
    }
    return true;
}

static bool solve(plat_solver *solver)
{
    const plat_solve_options *options = solver->options;
    plat_solution *solution = solver->solution;
    solution->has_exit = has_exit(&solver->play->level->map);
    if (!solution->has_exit && !wants_cells(options))
        return true;
    if ((options->picture && !plat_solver_can_draw(solver)) || !find_route(solver) ||
        (wants_cells(options) && !note_reach(solver)))
        return false;
    if (solution->keys.count &&
        (!improve_route(solver) ||
         ((options->presses || options->picture) && !measure_presses(solver)) ||
         (options->traps && !plat_solver_find_traps(solver))))
        return false;
    return !options->picture || plat_solver_draw(solver);
}

/* Whoever asks for no more than a route has only its keys to free. */
static void keep_what_was_asked(plat_solution *solution, const plat_solve_options *options)
{
    if (solution->too_tight)
        plat_keys_free(&solution->keys);
    if (!options->presses) {
        free(solution->presses);
        solution->presses = NULL;
        solution->press_count = 0;
    }
    if (!options->traps) {
        free(solution->cells);
        solution->cells = NULL;
    }
}

bool plat_level_solve(const plat_level *level, const plat_solve_options *options,
                      plat_solution *solution, plat_level_error *error)
{
    plat_solve_options chosen = options ? *options : (plat_solve_options){0};
    if (chosen.margin > PLAT_PRESS_MARGIN_MAX)
        chosen.margin = PLAT_PRESS_MARGIN_MAX;
    *solution = (plat_solution){.result = PLAT_ROUTE_IMPOSSIBLE};
    plat_solver solver = {
        .options = &chosen,
        .solution = solution,
        .error = error,
        .path = level->files.items[0],
        .play = plat_play_new(level, error),
    };
    bool done = solver.play && solve(&solver);
    if (done)
        keep_what_was_asked(solution, &chosen);
    else
        plat_solution_free(solution);
    free(solver.first.memory);
    plat_play_free(solver.play);
    return done;
}

void plat_solution_free(plat_solution *solution)
{
    plat_keys_free(&solution->keys);
    free(solution->presses);
    free(solution->cells);
    solution->presses = NULL;
    solution->press_count = 0;
    solution->cells = NULL;
}
