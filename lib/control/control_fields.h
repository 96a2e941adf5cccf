/* A controller's state, named once. Its hash, a saved state and the route search's nodes are all
 * made from this list; base/fields.h explains the form. */
#ifndef PLAT_CONTROL_CONTROL_FIELDS_H
#define PLAT_CONTROL_CONTROL_FIELDS_H

#include "base/fields.h"

#include <platcore/control.h>

/* What one frame hands to the next, apart from the buttons, the facing and the moves' state:
 *
 *   lacked          the contacts that the last step did not end with, or 0 before the first step
 *   rise_left       frames left of a steady rise
 *   coyote_left     frames left in which a jump needs no ground
 *   buffer_left     frames for which an unanswered jump is still kept
 *   coast_left      frames for which the sideways speed is left alone
 *   move_left       the timer of the move that has the body
 *   move            that move's row, counted from 1, or 0
 *   air_jumps_used  since the last foothold
 *   pushed_frames   frames that left or right has been held, up to the feel's `start_frames`
 *   rise            why the body is rising: a PLAT_RISE_ value
 *   buffered_down   whether the jump in the buffer was pressed with down
 *   moves_busy      whether a move has the body, is awake, or has state that is not 0
 *   momentum        the part of `vx` that a moving floor gave
 *   vx_part         what a feel's `rate_divisor` has left over of `vx`
 *   last_vx, _vy    the speeds that the last step left, to notice what the game has done since */
#define PLAT_CONTROL_PRIVATE_FIELDS(FIELD)        \
    FIELD(ALWAYS, lacked, 0, UINT8_MAX)           \
    FIELD(ALWAYS, rise_left, 0, UINT8_MAX)        \
    FIELD(ALWAYS, coyote_left, 0, UINT8_MAX)      \
    FIELD(ALWAYS, buffer_left, 0, UINT8_MAX)      \
    FIELD(ALWAYS, coast_left, 0, UINT8_MAX)       \
    FIELD(ALWAYS, move_left, 0, UINT8_MAX)        \
    FIELD(ALWAYS, move, 0, UINT8_MAX)             \
    FIELD(ALWAYS, air_jumps_used, 0, UINT8_MAX)   \
    FIELD(ALWAYS, pushed_frames, 0, UINT8_MAX)    \
    FIELD(ALWAYS, rise, 0, UINT8_MAX)             \
    FIELD(ALWAYS, buffered_down, 0, 1)            \
    FIELD(ALWAYS, moves_busy, 0, 1)               \
    FIELD(ALWAYS, momentum, INT16_MIN, INT16_MAX) \
    FIELD(ALWAYS, vx_part, -UINT8_MAX, UINT8_MAX) \
    FIELD(ALWAYS, last_vx, INT16_MIN, INT16_MAX)  \
    FIELD(ALWAYS, last_vy, INT16_MIN, INT16_MAX)

#define PLAT_MOVE_STATE_FIELD(FIELD, n) FIELD(IF_SET, move_state[n], INT16_MIN, INT16_MAX)
#define PLAT_MOVE_STATE_FOUR(FIELD, a, b, c, d) \
    PLAT_MOVE_STATE_FIELD(FIELD, a)             \
    PLAT_MOVE_STATE_FIELD(FIELD, b)             \
    PLAT_MOVE_STATE_FIELD(FIELD, c)             \
    PLAT_MOVE_STATE_FIELD(FIELD, d)

#if PLAT_WITH_ASSISTS
#define PLAT_MOVE_STATE_FIELDS(FIELD)           \
    PLAT_MOVE_STATE_FOUR(FIELD, 0, 1, 2, 3)     \
    PLAT_MOVE_STATE_FOUR(FIELD, 4, 5, 6, 7)     \
    PLAT_MOVE_STATE_FOUR(FIELD, 8, 9, 10, 11)   \
    PLAT_MOVE_STATE_FOUR(FIELD, 12, 13, 14, 15) \
    PLAT_MOVE_STATE_FOUR(FIELD, 16, 17, 18, 19) \
    PLAT_MOVE_STATE_FOUR(FIELD, 20, 21, 22, 23)
#else
#define PLAT_MOVE_STATE_FIELDS(FIELD) PLAT_MOVE_STATE_FIELD(FIELD, 0)
#endif

/* The rest describe the table. The `wake_` members are everything that wakes any of its moves, and
 * `first_when` is the first row that has a `when`. */
#define PLAT_CONTROL_FIELDS(FIELD, OTHER)        \
    FIELD(ALWAYS, events, 0, UINT16_MAX)         \
    FIELD(ALWAYS, pose, 0, PLAT_POSE_GAME(63))   \
    FIELD(ALWAYS, pressed, 0, UINT8_MAX)         \
    FIELD(ALWAYS, held, 0, UINT8_MAX)            \
    FIELD(ALWAYS, facing, PLAT_LEFT, PLAT_RIGHT) \
    PLAT_CONTROL_PRIVATE_FIELDS(FIELD)           \
    PLAT_MOVE_STATE_FIELDS(FIELD)                \
    OTHER(feel)                                  \
    OTHER(moves)                                 \
    OTHER(move_count)                            \
    OTHER(state_count)                           \
    OTHER(first_when)                            \
    OTHER(wake_when)                             \
    OTHER(wake_traits)                           \
    OTHER(wake_buttons)

/* Whether loaded fields agree with the controller's table of moves. */
static inline bool plat_control_is_sound(const plat_control *control)
{
    return control->move <= control->move_count;
}

#endif
