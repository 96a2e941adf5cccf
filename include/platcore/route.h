/** @file
 * Finds the button presses that take a body to a goal, by playing the level.
 *
 * The search runs the real controller, body and world on copies, so it has no rules of movement of
 * its own, changes nothing of the game's, and a route that it finds replays exactly. A route never
 * touches a hazard, is never crushed, and leaves the map only over the top. It is not the shortest.
 *
 * To replay one, start from the state given here. Each frame call plat_world_step(), if the map has
 * a world, and then plat_control_step() with the next buttons.
 */
#ifndef PLATCORE_ROUTE_H
#define PLATCORE_ROUTE_H

#include <platcore/control.h>

PLAT_BEGIN_DECLS

/** Describes a search. Only the map, its cells and the memory must outlive plat_route_init(). */
typedef struct plat_route_def {
    const plat_map *map;         /**< The level. Its world's platforms and crates take part. */
    const plat_body *body;       /**< The hero. In a world, give the body in its object. */
    const plat_control *control; /**< The hero's controller, set up with its feel. */
    plat_rect goal;              /**< Pixels to overlap. Left zero, the goal is any exit tile. */
    plat_traits avoid;           /**< Traits to keep off besides ::PLAT_TRAIT_HAZARD. */
    bool explore;                /**< Whether to go on past a route, for plat_route_reached(). */
    void *memory;                /**< Working memory, with any content and alignment. */
    size_t size;                 /**< Its bytes. More makes for a finer search before giving up. */
} plat_route_def;

/** The values of plat_route::result. */
enum {
    PLAT_ROUTE_SEARCHING,  /**< Not finished: call plat_route_search() again. */
    PLAT_ROUTE_FOUND,      /**< There is a route; see plat_route_buttons(). */
    PLAT_ROUTE_IMPOSSIBLE, /**< The search was complete: no presses at all reach the goal. */
    PLAT_ROUTE_NOT_FOUND,  /**< The search was only coarse when memory ran out. It is no proof. */
    PLAT_ROUTE_STALE       /**< The map was edited during the search. Start again. */
};

/** A search. Read its fields freely; only the calls here write them. */
typedef struct plat_route {
    uint8_t result;    /**< A `PLAT_ROUTE_` value. */
    uint32_t frames;   /**< Once there is a route, its length. The last frame meets the goal. */
    uint32_t states;   /**< Progress: states of the game that it holds. */
    uint32_t capacity; /**< It gives up when `states` reaches this. */
    /** @cond */
    struct plat_search *search;
    /** @endcond */
} plat_route;

/** The bytes that a search needs to hold a number of states; `memory` and `size` are ignored. */
size_t plat_route_size(const plat_route_def *def, uint32_t states);

/** @cond */
#define plat_route_init PLAT_CONFIGURED(plat_route_init)
/** @endcond */

/**
 * Sets up a search, quickly. Fails with ::PLAT_ERR_FULL when the memory has no room for a state,
 * and with ::PLAT_ERR_UNSUPPORTED for an exit as the goal, or traits to avoid, without
 * ::PLAT_WITH_TRAITS.
 */
plat_status plat_route_init(plat_route *route, const plat_route_def *def);

/**
 * Plays up to `steps` frames of the game, each a step of the world and one of the hero, and returns
 * plat_route::result. How the work is sliced does not change the answer.
 */
uint8_t plat_route_search(plat_route *route, uint32_t steps);

/**
 * Writes the route as plat_route::frames sets of buttons, one for each frame. Fails with
 * ::PLAT_ERR_MISSING when none was found, and with ::PLAT_ERR_FULL when `capacity` is less.
 */
plat_status plat_route_buttons(const plat_route *route, plat_buttons *buttons, size_t capacity);

/** Whether the hero has overlapped a cell, alive, anywhere in the search so far. */
bool plat_route_reached(const plat_route *route, plat_coord column, plat_coord row);

PLAT_END_DECLS

#endif
