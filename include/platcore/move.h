/** @file
 * What a move is made of: a dash, a climb, or a game's own rope swing.
 *
 * The controller walks, jumps and falls by itself. Everything else is a move: a few hooks, and a
 * row in the controller's table. One move at a time *has the body*, and steers it in place of
 * walking. The controller still steps the body, and keeps its events, coyote time and jump buffer.
 * A move may take the body from one that is later in the table, but not from an earlier one.
 *
 * A move is asked to start only in frames that *wake* it: its row's buttons are held, or the body
 * is as its `when` or `traits` say. So a move costs next to nothing while it is not in use.
 *
 * Moves need ::PLAT_WITH_ASSISTS. The library's own are in moves.h, and use only this interface.
 */
#ifndef PLATCORE_MOVE_H
#define PLATCORE_MOVE_H

#include <platcore/control.h>

PLAT_BEGIN_DECLS

/** The two axes, as sets of buttons, directions or contacts. */
enum {
    PLAT_BUTTONS_HORIZONTAL = PLAT_BUTTON_LEFT | PLAT_BUTTON_RIGHT, /**< Left and right. */
    PLAT_BUTTONS_VERTICAL = PLAT_BUTTON_UP | PLAT_BUTTON_DOWN       /**< Up and down. */
};

/** What a move's hooks are given. It lasts for one call. */
typedef struct plat_move_context {
    plat_control *control; /**< Read its buttons; set its `facing`, `pose` and `events`. */
    plat_body *body;       /**< Set its speeds. In `steer`, also its `max_fall` for this step. */
    const plat_map *map;   /**< The map that it is stepped in. */
    const plat_feel *feel; /**< The controller's. */
    int16_t *state;        /**< The move's own plat_move::state_count numbers, at first 0. */
    const void *data;      /**< Its row's. */
    plat_buttons buttons;  /**< Its row's. */
    uint8_t down; /**< The direction, and the button, toward the feet: ::PLAT_DOWN or ::PLAT_UP. */
    plat_point from;      /**< In `settle` and `watch`, where the box was before the step. */
    plat_speed fall_from; /**< There too, what plat_move_fall() was before the step. */
    /** @cond */
    uint8_t number;
    /** @endcond */
} plat_move_context;

/** The bits of plat_move::when. */
enum {
    PLAT_WHEN_AT_WALL = PLAT_BUTTONS_HORIZONTAL, /**< It is in the air, against a wall. */
    PLAT_WHEN_ON_GROUND = PLAT_CONTACT_GROUND,   /**< It has the ground contact. */
    PLAT_WHEN_OVERHEAD = 16,                     /**< The feel's `overhead` is set. */
    PLAT_WHEN_ALWAYS = 32                        /**< In every frame. */
};

/** The bits of plat_move::flags. The first three hold while the move has the body. */
enum {
    PLAT_MOVE_WEIGHTLESS = 1, /**< There is no gravity. */
    /** It holds the body up, as a ladder does: air jumps come back, and coyote time ends. */
    PLAT_MOVE_FOOTHOLD = 2,
    PLAT_MOVE_HELPLESS = 4, /**< Jump is ignored, and coyote time and the buffer end. */
    /** It never reads `facing`, which spares a route search work. */
    PLAT_MOVE_IGNORES_FACING = 8,
    /**
     * It changes only the body's speeds, and moves it only by shifts. It reads no traits but its
     * own, nor the last step's `hits` or `landing_speed`. This lets a route search prove more.
     */
    PLAT_MOVE_CONFINED = 128
};

/** A move. Any hook may be null. They are listed in the order in which a frame calls them. */
typedef struct plat_move {
    /** Whether a feel turns it on. While it is off, it is not woken or asked to jump. */
    bool (*is_on)(const plat_feel *feel);
    /** Before the step, if it is woken and could take the body: call plat_move_begin() to do so. */
    void (*start)(const plat_move_context *move);
    /** Before the step, while it has the body: set the body's speeds, or call plat_move_end(). */
    void (*steer)(const plat_move_context *move);
    /**
     * Jump is pressed, or waits in the buffer. The move that has the body is asked first, and then
     * every other. Return true to use up the press. If none does, the controller jumps if it can.
     */
    bool (*jump)(const plat_move_context *move);
    /** After the step, while it has the body. */
    void (*settle)(const plat_move_context *move);
    /**
     * After the step, while it does not have the body, if it is woken or any of its state is not 0.
     * Count down and refill here, tidy up after losing the body, or begin.
     */
    void (*watch)(const plat_move_context *move);
    uint8_t when;       /**< `PLAT_WHEN_` bits, any of which wakes it. */
    plat_traits traits; /**< Any of these among the body's `traits` wakes it. */
    uint8_t flags;      /**< `PLAT_MOVE_` bits. */
    uint8_t pose; /**< Its pose, which `settle` may replace. With 0 the controller chooses one. */
    /**
     * How many numbers it keeps between frames. They live in the controller, so snapshots, hashes,
     * saved states and the route search carry them. Let them all be 0 when there is nothing to do.
     */
    uint8_t state_count;
    plat_buttons steered_by; /**< For the route search: buttons that it reads besides its row's. */
    plat_traits terrain;     /**< The traits, if any, without which it does nothing. */
} plat_move;

/** One row of a table of moves. */
typedef struct plat_move_row {
    const plat_move *move; /**< The move. */
    plat_buttons buttons;  /**< The buttons that start it. Holding any of them wakes it. */
    const void *data;      /**< For a game's own move: its settings, which play does not change. */
} plat_move_row;

/** @cond */
#define plat_control_init_moves PLAT_CONFIGURED(plat_control_init_moves)
/** @endcond */

/**
 * As plat_control_init(), with your own table of `count` moves, so that only those are linked. The
 * table must outlive the controller, and not change. Fails with ::PLAT_ERR_FULL if the moves keep
 * more than ::PLAT_MOVE_STATE_MAX numbers.
 */
plat_status plat_control_init_moves(plat_control *control, plat_body *body, const plat_feel *feel,
                                    const plat_move_row *moves, uint8_t count);

/** The move that has the body, or null. */
const plat_move *plat_control_move(const plat_control *control);

/**
 * Gives the body to a move between steps, as plat_move_begin() does within one. Returns false if
 * the move is not in the table, or an earlier one has the body.
 */
bool plat_control_begin(plat_control *control, const plat_move *move, uint8_t frames);

/** A move's state in this controller, or null if it is not in the table: to draw a rope, say. */
int16_t *plat_control_move_state(plat_control *control, const plat_move *move);

/** Whether the body is on the ground, or left it so recently that it can still jump. */
bool plat_control_has_footing(const plat_control *control, const plat_body *body);

/** Whether the body is rising from a jump that letting go of the button would cut short. */
bool plat_control_is_jumping(const plat_control *control);

/** Whether a spring or plat_move_coast() keeps the buttons from steering it sideways. */
bool plat_control_is_coasting(const plat_control *control);

/** @name For a move's hooks */
/** @{ */

/**
 * Takes the body, which ends a jump, and sets the timer to `frames`. Returns false, and does
 * nothing, if an earlier move has it. A move that has the body may call this to restart its timer.
 */
bool plat_move_begin(const plat_move_context *move, uint8_t frames);

/** Gives the body back, with the speed it has. Called from `steer`, it walks in the same frame. */
void plat_move_end(const plat_move_context *move);

/** Whether this move has the body. Only `jump` is called both ways. */
bool plat_move_has_body(const plat_move_context *move);

/** The timer: plat_move_begin()'s `frames`, less the steps since, down to 0. */
uint8_t plat_move_frames_left(const plat_move_context *move);

/** Whether the body has the ground, a bounce or a ::PLAT_MOVE_FOOTHOLD: the time to refill. */
bool plat_move_is_refreshed(const plat_move_context *move);

/** Steers sideways and turns as the controller would, up to `top`, or with 0 the feel's speed. */
void plat_move_walk(const plat_move_context *move, plat_speed top);

/** Slows sideways as the controller would with neither left nor right held. */
void plat_move_brake(const plat_move_context *move);

/** Turns to the held direction. Returns it: ::PLAT_LEFT, ::PLAT_RIGHT, or 0 for neither. */
uint8_t plat_move_turn(const plat_move_context *move);

/**
 * Ends whichever move has the body, and jumps at `speed`, or with 0 by the feel. It never slows a
 * rise. If the jump button asked for it, letting go of that cuts it like any jump, unless a move
 * begins. A jump from another button goes to its full height.
 */
void plat_move_jump(const plat_move_context *move, plat_speed speed);

/** For `frames`, neither friction nor left and right change the body's sideways speed. */
void plat_move_coast(const plat_move_context *move, uint8_t frames);

/** The body's speed toward its feet. With this and the next four, a move works upside down. */
plat_speed plat_move_fall(const plat_move_context *move);

/** Sets that speed. Below 0 the body rises. */
void plat_move_set_fall(const plat_move_context *move, plat_speed speed);

/** Moves the body toward its feet by whole pixels, as plat_body_shift() does. */
uint8_t plat_move_sink(const plat_move_context *move, plat_coord pixels);

/** Ends a climb: sinks by up to `pixels`, stops the rise, and finds the ground if it is there. */
void plat_move_set_down(const plat_move_context *move, plat_coord pixels);

/**
 * Sets `area` to `count` rows as wide as the body. They begin `first` rows from the top of its head
 * and go toward its feet, so -1 is just overhead and the body's height is just underfoot.
 */
void plat_move_rows(const plat_move_context *move, plat_coord first, plat_coord count,
                    plat_rect *area);

/**
 * Whether the body's middle column of pixels meets any of some traits in such rows. Ladders and
 * water go by this, so that a toe in one does not count. An even width has two middle columns.
 */
bool plat_move_middle_meets(const plat_move_context *move, plat_coord first, plat_coord count,
                            plat_traits traits);

/** `speed` with the sign of one direction, or 0 for none. */
plat_speed plat_speed_toward(uint8_t direction, plat_speed speed);

/** `speed` times `share`, which is -256 to 256 in 1/256. It rounds alike left and right. */
plat_speed plat_speed_share(plat_speed speed, int16_t share);

/** Brings `speed` nearer to `target` by `rate`, or all the way when `rate` is 0. */
plat_speed plat_speed_approach(plat_speed speed, plat_speed target, plat_speed rate);

/** @} */

PLAT_END_DECLS

#endif
