/* Running one search of a level. */
#include "common/error.h"
#include "play/solver.h"

#include <stdlib.h>

enum {
    STEPS_PER_SLICE = 1 << 13, /* Under a millisecond. */
    FEW_STATES = 10000         /* Enough for nearly every level that has a route. */
};

bool plat_solver_out_of_memory(const plat_solver *solver)
{
    return plat_level_fail(solver->error, solver->path, 0, "out of memory");
}

bool plat_solver_must_stop(const plat_solver *solver)
{
    const plat_solve_options *options = solver->options;
    if (!solver->solution->stopped && options->stop)
        solver->solution->stopped = options->stop(options->user);
    return solver->solution->stopped;
}

static plat_route_def aim_at_play(const plat_play *play, plat_route_def def)
{
    def.map = &play->map;
    def.body = play->hero;
    def.control = &play->control;
    def.round_sides = true;
    return def;
}

size_t plat_solver_all_memory(const plat_solver *solver)
{
    return solver->options->memory ? solver->options->memory : PLAT_SOLVE_MEMORY;
}

size_t plat_solver_little_memory(const plat_solver *solver)
{
    const plat_route_def def = aim_at_play(solver->play, (plat_route_def){0});
    size_t little = plat_route_size(&def, FEW_STATES), all = plat_solver_all_memory(solver);
    return little < all ? little : all;
}

bool plat_solver_run(const plat_solver *solver, plat_solver_search *search, plat_route_def def)
{
    const plat_solve_options *options = solver->options;
    def = aim_at_play(solver->play, def);
    free(search->memory);
    def.memory = search->memory = malloc(def.size);
    if (!def.memory)
        return plat_solver_out_of_memory(solver);
    if (plat_route_init(&search->route, &def) != PLAT_OK)
        return plat_level_fail(solver->error, solver->path, 0,
                               "this level needs --memory %zu or more",
                               (plat_route_size(&def, 1) >> 20) + 1);
    while (plat_route_search(&search->route, STEPS_PER_SLICE) == PLAT_ROUTE_SEARCHING &&
           !plat_solver_must_stop(solver)) {
        if (options->progress)
            options->progress(options->user, &search->route);
    }
    return true;
}

bool plat_solver_take_keys(const plat_solver *solver, const plat_route *route, plat_keys *keys)
{
    keys->count = 0;
    if (!plat_keys_add(keys, 0, route->frames))
        return plat_solver_out_of_memory(solver);
    plat_route_buttons(route, keys->frames, keys->count);
    return true;
}
