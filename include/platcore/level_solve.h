/** @file
 * Finds the keys that finish a level: route.h, run on a level as level_play.h plays it. It can also
 * say how hard the level is, and where a hero can be stranded.
 *
 * This is part of the `platcore-level` archive. Threads may solve different levels at once.
 */
#ifndef PLATCORE_LEVEL_SOLVE_H
#define PLATCORE_LEVEL_SOLVE_H

#include <platcore/level_picture.h>
#include <platcore/level_play.h>
#include <platcore/route.h>

PLAT_BEGIN_DECLS

/** The most bytes that a search uses unless it is told otherwise. It tries with far less first. */
#define PLAT_SOLVE_MEMORY (104 << 20)

/** How to search. Every field may be zero. */
typedef struct plat_solve_options {
    size_t memory;       /**< Bytes to search in. More makes for a finer search before giving up. */
    const char *picture; /**< A PNG file to save: the route, its tight places, reach and traps. */
    /** Called often while a search goes on. */
    void (*progress)(void *user, const plat_route *route);
    void *user; /**< Passed to `progress` and `stop`. */
    /** Asked about once a millisecond. Return true to make do with what has been found. */
    bool (*stop)(void *user);
    bool fastest;   /**< Whether to seek the route of fewest frames. */
    uint8_t margin; /**< Frames by which any one press must be free to be early or late, up to 8. */
    bool presses;   /**< Whether to fill plat_solution::presses. */
    bool traps;     /**< Whether to fill plat_solution::cells, traps and all. */
} plat_solve_options;

/** The values in plat_solution::cells. A trap is a cell where the hero can come to rest. */
enum {
    PLAT_CELL_UNREACHED,   /**< The search never had the hero there. */
    PLAT_CELL_REACHED,     /**< It did. */
    PLAT_CELL_LIKELY_TRAP, /**< A search from there found no way to the exit. That is no proof. */
    PLAT_CELL_PROVEN_TRAP  /**< The hero can arrive there so that no presses at all finish. */
};

/** What a search found. Give it to plat_solution_free(). */
typedef struct plat_solution {
    uint8_t result;   /**< ::PLAT_ROUTE_FOUND, ::PLAT_ROUTE_IMPOSSIBLE or ::PLAT_ROUTE_NOT_FOUND. */
    bool has_exit;    /**< Whether any cell of the level is an exit. */
    uint32_t states;  /**< States of the game that were tried. */
    plat_keys keys;   /**< The route, which ends on the first frame at an exit. */
    bool stopped;     /**< Whether `stop` cut any of the work short. */
    bool shortest;    /**< Whether it is proven that no route has fewer frames. */
    bool too_tight;   /**< Whether there are routes, but none was found with the margin. */
    plat_point stuck; /**< With no route: the hero's middle, standing nearest the exit. */
    plat_press *presses; /**< If asked for, the route's presses and their margins. */
    size_t press_count;  /**< Entries in `presses`. */
    uint8_t *cells;      /**< If asked for, a `PLAT_CELL_` value for each cell, row by row. */
} plat_solution;

/** Searches a level. It fails only when it cannot search or save; having no route is a result. */
bool plat_level_solve(const plat_level *level, const plat_solve_options *options,
                      plat_solution *solution, plat_level_error *error);

/** Frees the keys, presses and cells. */
void plat_solution_free(plat_solution *solution);

/** The frames by which a press may be both early and late. */
uint8_t plat_press_margin(const plat_press *press);

/** The see-through colour that pictures give a `PLAT_CELL_` value. */
plat_pixel plat_solution_cell_colour(uint8_t cell);

PLAT_END_DECLS

#endif
