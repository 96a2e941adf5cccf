/* A move of the game's own: a swing on a rope, for as long as its row's button is held. */
#ifndef IDEAS_ROPE_SWING_H
#define IDEAS_ROPE_SWING_H

#include <platcore/move.h>

/* What its row's `data` points to. */
typedef struct rope_settings {
    const plat_point *hooks;
    size_t hook_count;
    int reach;       /* The longest rope, up to 181 pixels. */
    plat_speed pump; /* What left or right adds to the swing in each frame. */
} rope_settings;

/* Its state: where the rope is tied, and the square of its length. All are 0 without a rope. */
enum { ROPE_X, ROPE_Y, ROPE_LENGTH_SQUARED, ROPE_STATE_COUNT };

#define POSE_SWING PLAT_POSE_GAME(0)
#define EVENT_ROPED PLAT_EVENT_GAME(0)

extern const plat_move rope_swing;

#endif
