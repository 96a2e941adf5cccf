/** @file
 * Animated tiles: water that ripples and coins that spin, written through a scroll's tile hook.
 *
 * The map is not changed, so it can be in ROM, and collision takes no notice. What shows depends
 * only on the time that you give, so there is nothing to hash or save.
 */
#ifndef PLATCORE_ANIMATOR_H
#define PLATCORE_ANIMATOR_H

#include <platcore/scroll.h>

PLAT_BEGIN_DECLS

/** One picture of an animation. */
typedef struct plat_keyframe {
    plat_tile tile;  /**< The id to show. */
    uint16_t frames; /**< For how long, 1 or more. */
} plat_keyframe;

/** What to show in place of one id. It repeats for ever, and can be in ROM. */
typedef struct plat_animation {
    plat_tile tile;                 /**< The id in the map. */
    uint16_t count;                 /**< Entries in `keyframes`, 1 or more. */
    const plat_keyframe *keyframes; /**< In the order they show. */
} plat_animation;

/** The id that an animation shows at a time, in frames: for sprites, or a game with no scroll. */
plat_tile plat_animation_tile(const plat_animation *animation, uint32_t time);

/** An animator's memory of one animation. */
typedef struct plat_playhead {
    /** @cond */
    uint32_t since;
    uint16_t frames;
    plat_tile tile;
    bool changed;
    /** @endcond */
} plat_playhead;

/** Describes an animator. */
typedef struct plat_animator_def {
    plat_scroll *scroll;              /**< One that is set up. A backend's is its `scroll`. */
    const plat_animation *animations; /**< By rising `tile`, with none twice. */
    size_t count;                     /**< Entries in `animations`. */
    plat_playhead *playheads;         /**< The caller's memory: `count` entries. */
} plat_animator_def;

/** An animator. Its scroll points to it, so set it up where it will stay. */
typedef struct plat_animator {
    /** @cond */
    plat_animator_def def;
    plat_tile_hook write;
    void *user;
    unsigned animated_ids, changed_ids;
    bool changes_only;
    /** @endcond */
} plat_animator;

/** @cond */
#define plat_animator_init PLAT_CONFIGURED(plat_animator_init)
/** @endcond */

/**
 * Puts an animator between a scroll and its hook, at time 0. Call it after each set-up of the
 * scroll. Fails with ::PLAT_ERR_RANGE if the animations are out of order or a keyframe has no time.
 */
plat_status plat_animator_init(plat_animator *animator, const plat_animator_def *def);

/**
 * Writes the cells in view whose picture has changed, and adds them to plat_scroll::written. Call
 * it right after the scroll's update. The time, in frames, may stand still, jump or go back.
 */
void plat_animator_update(plat_animator *animator, uint32_t time);

PLAT_END_DECLS

#endif
