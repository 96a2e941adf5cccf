/** @file
 * The controller: turns buttons into a body's movement, by a ::plat_feel.
 *
 * Call plat_control_step() once a frame in place of plat_body_step(). Buttons act in their own
 * frame. The game may still assign to the body between steps, as for a spring or a stomp. A copy of
 * the controller and its body is a snapshot, and a list of each frame's buttons is a replay.
 */
#ifndef PLATCORE_CONTROL_H
#define PLATCORE_CONTROL_H

#include <platcore/body.h>
#include <platcore/feel.h>

PLAT_BEGIN_DECLS

/** A set of `PLAT_BUTTON_` bits. */
typedef uint8_t plat_buttons;

/** The bits of ::plat_buttons. The first four equal the directions, and opposites cancel. */
enum {
    PLAT_BUTTON_LEFT = PLAT_LEFT,   /**< Walk left. */
    PLAT_BUTTON_RIGHT = PLAT_RIGHT, /**< Walk right. */
    PLAT_BUTTON_UP = PLAT_UP,       /**< Climb or swim up. */
    PLAT_BUTTON_DOWN = PLAT_DOWN,   /**< Climb or swim down; with jump, drop through a one-way. */
    PLAT_BUTTON_JUMP = 16,          /**< Jump. */
    PLAT_BUTTON_RUN = 32,           /**< Run instead of walking. */
    PLAT_BUTTON_DASH = 64,          /**< Dash the way it faces. */
    PLAT_BUTTON_GAME = 128          /**< The game's own, or for a move that it chooses. */
};

/** The input hook: returns the buttons that are down now. It is called once per poll. */
typedef plat_buttons (*plat_input_hook)(void *user);

/** A source of buttons: a keypad, a replay or a network. Set `read`, and zero the rest. */
typedef struct plat_input {
    plat_input_hook read; /**< The port's hook. */
    void *user;           /**< Passed to it. */
    plat_buttons held;    /**< Down at the last poll. */
    plat_buttons pressed; /**< Down at the last poll and not at the one before: for menus. */
} plat_input;

/** Calls the hook, once a frame, and returns the held buttons for plat_control_step(). */
plat_buttons plat_input_poll(plat_input *input);

/** A set of `PLAT_EVENT_` bits: cues for sounds and dust. */
typedef uint16_t plat_events;

/** The bits of ::plat_events. */
enum {
    PLAT_EVENT_JUMPED = 1,       /**< Any jump began, or a stroke in water. */
    PLAT_EVENT_DROPPED = 2,      /**< It dropped through a one-way floor, or let go of a ladder. */
    PLAT_EVENT_BUMPED = PLAT_UP, /**< Its head met a ceiling. */
    PLAT_EVENT_LANDED = PLAT_DOWN, /**< It reached the ground. */
    PLAT_EVENT_AIR_JUMPED = 16,    /**< The jump was an air jump. */
    PLAT_EVENT_WALL_JUMPED = 32,   /**< The jump was off a wall. */
    PLAT_EVENT_DASHED = 64,        /**< A dash began. */
    PLAT_EVENT_SPLASHED = 128,     /**< It began to swim. */
    PLAT_EVENT_SLID = 256,         /**< A slide along the ground began. */
    PLAT_EVENT_GRABBED = 512,      /**< It took hold of a ledge or a wall. */
    PLAT_EVENT_TIRED = 1024,       /**< Its stamina ran out. */
    PLAT_EVENT_RECHARGED = 2048,   /**< It got its aimed dashes back. */
    PLAT_EVENT_GLIDED = 4096,      /**< A glide began. */
    PLAT_EVENT_POUNDED = 8192      /**< A ground pound struck the ground. */
};

/** One of two events, 0 or 1, for a move of the game's own. */
#define PLAT_EVENT_GAME(n) ((plat_events)(0x4000U << (n)))

/** The values of plat_control::pose: which animation to show. */
enum {
    PLAT_POSE_IDLE,         /**< Standing still. */
    PLAT_POSE_WALK,         /**< Moving along the ground, at the body's `vx`. */
    PLAT_POSE_RISE,         /**< In the air, going up. */
    PLAT_POSE_FALL,         /**< In the air, not going up. */
    PLAT_POSE_SLIDE,        /**< Sliding down the wall it faces. */
    PLAT_POSE_CLIMB,        /**< On a ladder, moving or not. */
    PLAT_POSE_SWIM,         /**< In water. */
    PLAT_POSE_DASH,         /**< Dashing. */
    PLAT_POSE_HURT,         /**< Knocked back. */
    PLAT_POSE_CROUCH,       /**< Crouching, or crawling at the body's `vx`. */
    PLAT_POSE_GROUND_SLIDE, /**< Sliding along the ground. */
    PLAT_POSE_HANG,         /**< Hanging from the ledge it faces. */
    PLAT_POSE_PULL_UP,      /**< Pulling up onto that ledge. */
    PLAT_POSE_WALL_CLIMB,   /**< Holding the wall it faces, moving or not. */
    PLAT_POSE_GLIDE,        /**< Gliding. */
    PLAT_POSE_POUND,        /**< In a ground pound: its pause, its plunge or its rest. */
    PLAT_POSE_COUNT         /**< How many there are. */
};

/** One of 64 poses, 0 to 63, for a move of the game's own. */
#define PLAT_POSE_GAME(n) ((uint8_t)(64 + (n)))

/** How many numbers a controller can keep for all its moves together; see plat_move::state_count.
 */
#define PLAT_MOVE_STATE_MAX (PLAT_WITH_ASSISTS ? 24 : 1)

/** One character's controller. */
typedef struct plat_control {
    const plat_feel *feel; /**< Read on every step. Point it at another for a power-up. */
    plat_events events;    /**< `PLAT_EVENT_` bits for what happened in the last step. */
    uint8_t pose;          /**< A `PLAT_POSE_` value for where that step left it. */
    plat_buttons pressed;  /**< Buttons held in that step and not in the one before. */
    plat_buttons held;     /**< Buttons held in that step, less opposites that cancelled. */
    uint8_t facing;        /**< ::PLAT_LEFT or ::PLAT_RIGHT, at first the right. May be set. */
    /** @cond */
    /* lib/control/control_fields.h explains these. */
    uint8_t lacked, rise_left;
    uint8_t coyote_left, buffer_left, coast_left, move_left;
    uint8_t move, air_jumps_used, pushed_frames, rise;
    bool buffered_down, moves_busy;
    plat_speed momentum, last_vx, last_vy, vx_part;
    int16_t move_state[PLAT_MOVE_STATE_MAX];
    const struct plat_move_row *moves;
    uint8_t move_count, state_count, wake_when;
    plat_traits wake_traits;
    plat_buttons wake_buttons;
    uint8_t first_when;
    /** @endcond */
} plat_control;

/** @cond */
#define plat_control_init PLAT_CONFIGURED(plat_control_init)
/** @endcond */

/**
 * Sets up a controller for a body. The feel must outlive it, and from now on decides the body's
 * fields of the same names, such as `gravity`. It has the standard moves;
 * plat_control_init_moves() chooses others.
 */
plat_status plat_control_init(plat_control *control, plat_body *body, const plat_feel *feel);

/** Sets it up again with the `feel` and the moves that it has now: after a respawn, or a door. */
plat_status plat_control_restart(plat_control *control, plat_body *body);

/** Advances one frame: steers by the buttons, steps the body once, and sets events and pose. */
void plat_control_step(plat_control *control, plat_body *body, const plat_map *map,
                       plat_buttons buttons);

/**
 * Throws the body toward ::PLAT_LEFT or ::PLAT_RIGHT, or with 0 straight up, by the feel's `knock_`
 * fields. It ends a jump or any other move. A table of your own needs ::plat_move_knock for this.
 */
void plat_control_knock(plat_control *control, plat_body *body, uint8_t direction);

/**
 * Throws the body at any speed, as a spring or a cannon does. For `frames`, neither friction nor
 * left and right change its sideways speed. It needs ::PLAT_WITH_ASSISTS.
 */
void plat_control_launch(plat_control *control, plat_body *body, plat_speed vx, plat_speed vy,
                         uint8_t frames);

/** Returns `hash` with the controller's state mixed in. The feel and the table of moves are not
 * part of that. */
plat_hash plat_control_hash(const plat_control *control, plat_hash hash);

PLAT_END_DECLS

#endif
