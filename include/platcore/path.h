/** @file
 * A path for a moving platform: waypoints or a circle, as plain data that can be in ROM.
 *
 * A path gives the platform its speed for each frame, so only its shape matters: the platform
 * starts from wherever its box is, and comes back to that exact sub-pixel. Many platforms can share
 * one.
 */
#ifndef PLATCORE_PATH_H
#define PLATCORE_PATH_H

#include <platcore/base.h>

PLAT_BEGIN_DECLS

/** One corner of a path. */
typedef struct plat_waypoint {
    plat_coord x;    /**< In pixels, from any origin that the path's other points share. */
    plat_coord y;    /**< Likewise. */
    uint16_t frames; /**< How long the leg to the next point takes, or 0 for plat_path::frames. */
    uint16_t pause;  /**< Frames to wait here before each leg, or 0 for plat_path::pause. */
} plat_waypoint;

/** The values of plat_path::repeat. */
enum {
    PLAT_PATH_LOOP,       /**< From the last point on to the first, and round again. */
    PLAT_PATH_TO_AND_FRO, /**< From the last point back the way it came. */
    PLAT_PATH_ONCE        /**< It stops at the last point. */
};

/** Give `points` and `count`, or a `radius`. */
typedef struct plat_path {
    const plat_waypoint
        *points;     /**< Or null for a circle. No leg is over 32,000 pixels either way. */
    uint8_t count;   /**< Entries in `points`, 2 to 128. */
    uint8_t repeat;  /**< A `PLAT_PATH_` value. */
    bool eased;      /**< Whether each leg starts and ends gently. */
    uint16_t frames; /**< How long each leg takes. A circle or an arc is one leg. */
    uint16_t pause;  /**< Frames to wait before each leg. */
    int16_t radius;  /**< Of the circle, 1 to 8,000 pixels. */
    int16_t start;   /**< Where on it the platform starts, in degrees clockwise from the top. */
    /**
     * How far round it goes, -360 to 360 degrees clockwise, or 0 for 360. An arc, such as a
     * pendulum's, cannot loop.
     */
    int16_t sweep;
} plat_path;

/**
 * Checks a path, as giving it to a platform does. Fails with ::PLAT_ERR_RANGE if a leg has no time
 * or would be faster than ::PLAT_SPEED_MAX.
 */
plat_status plat_path_check(const plat_path *path);

/**
 * Sets each waypoint's `frames` so that every leg, also the one from the last point to the first,
 * goes at about one speed. Fails with ::PLAT_ERR_RANGE, and changes nothing, if one would take too
 * long.
 */
plat_status plat_path_set_speed(plat_waypoint *points, uint8_t count, plat_speed speed);

PLAT_END_DECLS

#endif
