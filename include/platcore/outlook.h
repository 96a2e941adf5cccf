/** @file
 * A controller as a search or a bot sees it: which buttons are worth trying, and its state in a few
 * bytes. The route finder knows a controller only by these calls, so it plays any table of moves.
 */
#ifndef PLATCORE_OUTLOOK_H
#define PLATCORE_OUTLOOK_H

#include <platcore/move.h>

PLAT_BEGIN_DECLS

/** What a controller's feel and moves can make use of; see plat_control_outlook(). */
typedef struct plat_outlook {
    plat_buttons buttons; /**< Those that can do anything. */
    plat_buttons moves;   /**< Of those, the ones that its moves read. */
    plat_traits traits;   /**< Those of the body's `traits` that can affect the next step. */
    plat_traits terrain;  /**< Traits that some move needs in order to do anything. */
    bool facing;          /**< Whether `facing` can affect movement. */
    bool move_jumps;      /**< Whether a move may answer jump in the air. */
    bool unconfined;      /**< Whether some move is not ::PLAT_MOVE_CONFINED. */
} plat_outlook;

/** Fills `outlook` for a place, or a whole map, whose tiles have these `traits`. */
void plat_control_outlook(const plat_control *control, plat_traits traits, plat_outlook *outlook);

/** Whether it can jump now without the help of a move. */
bool plat_control_can_jump(const plat_control *control, const plat_body *body);

/** Whether waiting a few frames may give the buttons back something that they cannot do now. */
bool plat_control_is_waiting(const plat_control *control);

/**
 * A rough digest of what it can still do: its move, and the jumps and charges that are left. Most
 * timers count only as running or not, and a steady rise is measured in units of `frames`.
 */
uint32_t plat_control_summary(const plat_control *control, uint8_t frames);

/** The bytes that plat_control_pack() writes. It depends only on the table of moves. */
size_t plat_control_packed_size(const plat_control *control);

/**
 * Writes the private state. Two controllers with one feel and table act alike if they agree in
 * these bytes, `held` and `facing`. The bytes are for this run of the program, and not for a file.
 */
void plat_control_pack(const plat_control *control, uint8_t *bytes);

/** Restores what plat_control_pack() wrote, in a controller with the same table. */
void plat_control_unpack(plat_control *control, const uint8_t *bytes);

PLAT_END_DECLS

#endif
