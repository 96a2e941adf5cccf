/** @file
 * Finds the button presses that win a level, by playing it.
 *
 * The search has no rules of its own, so a route that it finds replays exactly, from the state that
 * the search began in and with the same feel. It plays one of two things:
 *
 * - plat_route_init_game(): your game, through its own step function. Enemies, keys, doors and all
 *   its other rules take part.
 * - plat_route_init(): a copy of just the hero, the platforms and the crates. A frame is
 *   plat_world_step(), if the map has a world, and then plat_control_step(). The hero loses by
 *   touching a hazard, by being crushed, and by leaving the map other than over its head.
 */
#ifndef PLATCORE_ROUTE_H
#define PLATCORE_ROUTE_H

#include <platcore/control.h>

PLAT_BEGIN_DECLS

/** The most entries in plat_route_def::goals. */
#define PLAT_ROUTE_GOALS_MAX 16

/** The plat_route_def::effort at which a route is the shortest there is. */
#define PLAT_ROUTE_EFFORT_MAX 7

/** Describes a search. The map, its cells, `goals` and the memory must outlive the set-up. */
typedef struct plat_route_def {
    const plat_map *map;         /**< The level. Its world's platforms and crates take part. */
    const plat_body *body;       /**< The hero. In a world, give the body in its object. */
    const plat_control *control; /**< The hero's controller. A game that has none gives null. */
    plat_rect goal;              /**< Pixels to overlap. Left zero, the goal is any exit tile. */
    plat_traits avoid;           /**< Traits to keep off besides ::PLAT_TRAIT_HAZARD. */
    bool explore;                /**< Whether to go on past a route, for plat_route_reached(). */
    void *memory;                /**< Working memory, with any content and alignment. */
    size_t size;                 /**< Its bytes. More makes for a finer search before giving up. */
    const plat_rect *goals;      /**< More boxes, all of which the hero must touch before `goal`. */
    uint8_t goal_count;          /**< Entries in `goals`. */
    bool in_order;               /**< Whether each of those counts only after the one before it. */
    bool round_sides;            /**< Whether the hero survives going out past an open side. */
    /** At 0 it takes the first route that it finds. More seeks a shorter one, in more states. */
    uint8_t effort;
    uint32_t max_frames; /**< The longest route that will do, or 0 for any. */
} plat_route_def;

/** What a game's step returns. */
enum {
    PLAT_GAME_GOES_ON, /**< Nothing is decided. */
    PLAT_GAME_WON,     /**< A route may end with this frame. */
    PLAT_GAME_LOST     /**< No route may have this frame. */
};

/** A game for a search to play. Only the first three fields are needed. */
typedef struct plat_route_game {
    /**
     * One block with all that a step changes: the hero, its controller, the world and your own
     * state. It is played where it lies, so it may point into itself. The map and its cells are
     * looked after wherever they are, and most quickly outside the block.
     */
    void *state;
    size_t size; /**< The block's bytes. */
    /** Plays one frame, and returns a `PLAT_GAME_` value. It must depend on nothing else. */
    uint8_t (*step)(void *state, plat_buttons buttons);
    /**
     * A number that tells apart what the search must not confuse, such as which keys are held. It
     * sees the hero and the world's objects by itself. Every distinct value costs time.
     */
    uint32_t (*summary)(const void *state);
    /** All the buttons that a route may hold. Left zero, those that the controller can use. */
    plat_buttons buttons;
    /** With `pack` and `unpack`, the bytes in which you save a state yourself, map edits too. */
    size_t packed_size;
    /** Fills every byte. Leave out what cannot change the future, and proofs need fewer states. */
    void (*pack)(void *state, void *packed);
    /** Restores what `pack` saved. */
    void (*unpack)(void *state, const void *packed);
} plat_route_game;

/** The values of plat_route::result. */
enum {
    PLAT_ROUTE_SEARCHING,  /**< Not finished: call plat_route_search() again. */
    PLAT_ROUTE_FOUND,      /**< There is a route; see plat_route_buttons(). */
    PLAT_ROUTE_IMPOSSIBLE, /**< The search was complete: no presses at all reach the goal. */
    PLAT_ROUTE_NOT_FOUND,  /**< It gave up, most likely as memory ran out. This is no proof. */
    PLAT_ROUTE_STALE       /**< The map was edited during plat_route_init()'s search. */
};

/** A search. Read its fields freely; only the calls here write them. */
typedef struct plat_route {
    uint8_t result;     /**< A `PLAT_ROUTE_` value. */
    uint32_t frames;    /**< Once there is a route, its length. The last frame meets the goal. */
    uint32_t states;    /**< Progress: states of the game that it holds. */
    uint32_t capacity;  /**< It gives up when `states` reaches this, which may fall as it goes. */
    plat_point nearest; /**< Where the hero got stuck: its middle, standing nearest the goal. */
    /** @cond */
    struct plat_search *search;
    /** @endcond */
} plat_route;

/** @cond */
#define plat_route_init PLAT_CONFIGURED(plat_route_init)
#define plat_route_init_game PLAT_CONFIGURED(plat_route_init_game)
/** @endcond */

/** The bytes that plat_route_init() needs for a number of states. It ignores `memory` and `size`.
 */
size_t plat_route_size(const plat_route_def *def, uint32_t states);

/**
 * Sets up a search for the hero alone, quickly. Fails with ::PLAT_ERR_FULL when the memory has no
 * room for a state, and with ::PLAT_ERR_UNSUPPORTED for an exit as the goal, or traits to avoid,
 * without ::PLAT_WITH_TRAITS.
 */
plat_status plat_route_init(plat_route *route, const plat_route_def *def);

/**
 * Sets up a search of a game. Its step says what wins and loses, so `goal` and the exits only show
 * the search which way to try first, and `avoid` and `round_sides` do nothing. Each call that plays
 * the game leaves the block and the map as it found them. Fails with ::PLAT_ERR_FULL unless the
 * memory holds some five copies of those.
 */
plat_status plat_route_init_game(plat_route *route, const plat_route_def *def,
                                 const plat_route_game *game);

/**
 * Plays up to `steps` frames of the game, and returns plat_route::result. How the work is sliced
 * does not change the answer.
 */
uint8_t plat_route_search(plat_route *route, uint32_t steps);

/**
 * Writes the route as plat_route::frames sets of buttons, one for each frame. Fails with
 * ::PLAT_ERR_MISSING when none was found, and with ::PLAT_ERR_FULL when `capacity` is less.
 */
plat_status plat_route_buttons(const plat_route *route, plat_buttons *buttons, size_t capacity);

/** @name Where the hero has been */
/** @{ */

/** Whether the hero has overlapped a cell, alive, anywhere in the search so far. */
bool plat_route_reached(const plat_route *route, plat_coord column, plat_coord row);

/** One of the states that a search holds. */
typedef struct plat_route_state {
    plat_point place; /**< The middle of the hero. */
    bool standing;    /**< Whether it is on the ground, or held up as by a ladder. */
    uint32_t frames;  /**< How long the way there is. */
} plat_route_state;

/**
 * Describes state `index`, which is less than plat_route::states. If the way there is no longer
 * than `capacity`, it writes that in `buttons`.
 */
void plat_route_state_at(const plat_route *route, uint32_t index, plat_route_state *state,
                         plat_buttons *buttons, size_t capacity);

/** @} */
/** @name Improving and measuring a route
 * These play the game of a search that has found a route. They take that route, or any other list
 * of `frames` sets of buttons that wins on its last frame. They are not sliced.
 */
/** @{ */

/** The most frames early or late that a press is tried. */
#define PLAT_PRESS_MARGIN_MAX 8

/** One button going down and being held, and how exactly that must be timed. */
typedef struct plat_press {
    plat_buttons button; /**< One `PLAT_BUTTON_` bit. */
    uint32_t frame;      /**< The first frame that has it, from 0. */
    uint32_t frames;     /**< How many have. */
    plat_point place;    /**< The middle of the hero as it goes down. */
    uint8_t early; /**< It may come up to this many frames sooner, and the route still wins. */
    uint8_t late;  /**< Or this many later. */
} plat_press;

/** Drops needless presses, waits and turns, in place. Returns the length, which is no greater. */
uint32_t plat_route_tidy(plat_route *route, plat_buttons *buttons, uint32_t frames);

/**
 * Measures the press after `press`, which starts out zero. Returns false if there is none. The
 * whole press is moved, and no other. The last buttons stay down for a second more if need be.
 */
bool plat_route_next_press(plat_route *route, const plat_buttons *buttons, uint32_t frames,
                           plat_press *press);

/**
 * Retimes the presses in place, so that each may be `margin` frames early or late, and updates
 * `frames`, up to `capacity`. Returns how far it fell short, as a number of mistimings that lose:
 * 0 is success. Calling it again may do better for as long as that number falls.
 */
uint32_t plat_route_widen(plat_route *route, plat_buttons *buttons, uint32_t *frames,
                          size_t capacity, uint8_t margin);

/** @} */

PLAT_END_DECLS

#endif
