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

PLAT_END_DECLS

#endif
