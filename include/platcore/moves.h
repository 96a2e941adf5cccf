/** @file
 * The moves that come with the library, for a table of your own; see plat_control_init_moves().
 *
 * Each takes its numbers from the feel, and is off while they are 0.
 */
#ifndef PLATCORE_MOVES_H
#define PLATCORE_MOVES_H

#include <platcore/move.h>

PLAT_BEGIN_DECLS

/** Knock-back, begun by plat_control_knock(). Put it first, so that it can interrupt any move. */
extern const plat_move plat_move_knock;

/** A level dash the way it faces, when its row's button is pressed. */
extern const plat_move plat_move_dash;

/** Climbing a ladder. Its row's buttons are up and down. */
extern const plat_move plat_move_ladder;

/** Swimming, while the body's centre is in water. */
extern const plat_move plat_move_swim;

/** A jump off a wall. */
extern const plat_move plat_move_wall_jump;

/** A slow fall while pushing against a wall. */
extern const plat_move plat_move_wall_slide;

/** Walking as seen from above, for a feel with `overhead`. Put it last in a table. */
extern const plat_move plat_move_overhead;

/** @name Moves that plat_control_init() leaves out */
/** @{ */

/**
 * Crouching and crawling, while its row's button is held on the ground. It makes the box shorter,
 * so respawn with plat_body_init(), which gives the box its size again.
 */
extern const plat_move plat_move_crouch;

/** In its state: the pixels by which the box is shorter than when it stands. */
enum { PLAT_CROUCH_LOST };

/** A slide along the ground, when its row's button is pressed in a crouch. Put it before that. */
extern const plat_move plat_move_ground_slide;

/**
 * Hanging from a ledge that it falls past, and pulling up. The player pushes toward the ledge or,
 * if its row has a button, holds that.
 */
extern const plat_move plat_move_ledge_grab;

/** Holding and climbing a wall, while its row's button is held. Put it before the wall jump. */
extern const plat_move plat_move_wall_climb;

/** In its state: the stamina that is spent, up to ::PLAT_STAMINA. Set it to 0 for a refill. */
enum { PLAT_WALL_CLIMB_SPENT };

/** All the stamina that there is: 100 percent, in 1/256. */
#define PLAT_STAMINA 25600

/** A dash in the held direction, any of eight, when its row's button is pressed. */
extern const plat_move plat_move_aimed_dash;

/** In its state: the charges that are spent. Set it to 0 for a refill. */
enum { PLAT_AIMED_DASH_SPENT };

/** A slow fall while its row's button is held. If that is jump, it is pressed again in the air. */
extern const plat_move plat_move_glide;

/** A plunge straight down, when its row's button is pressed in the air. */
extern const plat_move plat_move_ground_pound;

/** @} */

/** Rows in ::plat_all_moves. */
#define PLAT_ALL_MOVE_COUNT (PLAT_WITH_FORCES ? 14 : 13)

/** Every move, in a good order and with the usual buttons. Levels are played with this table. */
extern const plat_move_row plat_all_moves[PLAT_ALL_MOVE_COUNT];

/** @name What these moves share
 * Your own may use them too.
 */
/** @{ */

/** The direction, and the button, toward the head. */
#define PLAT_MOVE_UP(move) ((uint8_t)((move)->down ^ PLAT_BUTTONS_VERTICAL))

/**
 * The row's buttons, less the one toward the head. So a row with ::PLAT_BUTTONS_VERTICAL answers to
 * down, and to up when the body is upside down.
 */
plat_buttons plat_move_feetward_buttons(const plat_move_context *move);

/** Slows the body to at most `top` sideways. */
void plat_move_cap_vx(const plat_move_context *move, plat_speed top);

/** In `steer`, keeps the body from falling faster than `top` in this step. */
void plat_move_cap_fall(const plat_move_context *move, plat_speed top);

/**
 * Makes `scout` a copy of the body to try things out on, and moves it `pixels` toward its feet.
 * Returns whether it got there.
 */
bool plat_move_scout(const plat_move_context *move, plat_coord pixels, plat_body *scout);

/** Whether the body is at its full height, or has room to be. */
bool plat_move_can_stand(const plat_move_context *move);

/**
 * Stops the body sideways, brings it right against what it faces, and describes that in `wall`. It
 * looks as far as the feel's `wall_reach`, or for a moving solid the body's width. Returns false if
 * nothing is there.
 */
bool plat_move_hold_wall(const plat_move_context *move, plat_hit *wall);

/**
 * Ends the move by walking the body onto the top of the wall that it faces. Its feet may be up to
 * `overshoot` pixels too high. Returns false, and does nothing, if the wall is still in the way.
 */
bool plat_move_step_over(const plat_move_context *move, plat_coord overshoot);

/** @} */

PLAT_END_DECLS

#endif
