/* What the files that solve a level share. solve.c has the order of the work. */
#ifndef PLAT_LEVEL_SOLVER_H
#define PLAT_LEVEL_SOLVER_H

#include <platcore/level_solve.h>

/* A search, and the memory that it lives in. Start from all zero, and free `memory`. */
typedef struct plat_solver_search {
    plat_route route;
    void *memory;
} plat_solver_search;

typedef struct plat_solver {
    const plat_solve_options *options;
    plat_solution *solution;
    plat_level_error *error;
    const char *path;
    plat_play *play;
    plat_solver_search first; /* The search that gave the result. */
} plat_solver;

/* ---- searching.c ---- */

bool plat_solver_out_of_memory(const plat_solver *solver);

/* Whether the caller has asked it to stop, now or before. */
bool plat_solver_must_stop(const plat_solver *solver);

/* The bytes of the cheap pass, and of the thorough one. */
size_t plat_solver_little_memory(const plat_solver *solver);
size_t plat_solver_all_memory(const plat_solver *solver);

/* Searches from where the play is. Of `def`, it takes only `size`, `explore`, `effort` and
 * `max_frames`. If it is stopped, the result stays PLAT_ROUTE_SEARCHING. */
bool plat_solver_run(const plat_solver *solver, plat_solver_search *search, plat_route_def def);

/* Puts the route that a search has found in `keys`, in place of what they held. */
bool plat_solver_take_keys(const plat_solver *solver, const plat_route *route, plat_keys *keys);

/* ---- traps.c ---- */

/* Marks the traps among the solution's cells. It leaves the play at its start. */
bool plat_solver_find_traps(const plat_solver *solver);

/* ---- solution_picture.c ---- */

bool plat_solver_can_draw(const plat_solver *solver);
bool plat_solver_draw(plat_solver *solver);

#endif
