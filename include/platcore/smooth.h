/** @file
 * Smooth drawing for big screens: where bodies and the view are, to 1/256 pixel, at any moment
 * between two steps. Motion then looks even at any refresh rate, at any zoom, and in slow motion.
 *
 * None of this changes how anything moves. It needs 32-bit coordinates, ::PLAT_WITH_EFFECTS, and a
 * camera whose plat_camera_def::subpixel is set.
 */
#ifndef PLATCORE_SMOOTH_H
#define PLATCORE_SMOOTH_H

#include <platcore/camera.h>

PLAT_BEGIN_DECLS

#if PLAT_COORD_BITS == 32 && PLAT_WITH_EFFECTS

/** A box in 1/256 pixel. Its place saturates at ::PLAT_SUBPIXEL_MAX pixels either way. */
typedef struct plat_fine_rect {
    int32_t x;      /**< Its left edge. */
    int32_t y;      /**< Its top edge. */
    int32_t width;  /**< From its left edge to its right. */
    int32_t height; /**< From its top edge to its bottom. */
} plat_fine_rect;

/** A time from the last step but one, which is 0, to the last step, which is PLAT_MOMENT(1). */
typedef uint16_t plat_moment;

/** A fraction of a step, 0 to 1, as a ::plat_moment. */
#define PLAT_MOMENT(fraction) ((plat_moment)((fraction)*4096))

/**
 * Where one body is, and how it got there in the last step. Zero it to start, and after a teleport,
 * so that the body is not drawn on its way. It is only for drawing, so it need not be saved.
 */
typedef struct plat_track {
    plat_fine_rect box; /**< Where the last step left the body. */
    /** @cond */
    plat_fine_rect before;
    bool grounded;
    uint8_t feet;
    /** @endcond */
} plat_track;

/**
 * Notes where a body is. Call it once a frame, when everything has moved. It counts the part of a
 * pixel that the body has from what carries, pushes or holds it, and from the slope that it walks.
 */
void plat_track_update(plat_track *track, const plat_body *body, const plat_map *map);

/** Finds where in the map a tracked body is at a moment. */
void plat_track_at(const plat_track *track, plat_moment moment, plat_fine_rect *box);

/** Like plat_camera_follow(), for a body whose track is up to date. */
void plat_camera_follow_track(plat_camera *camera, const plat_track *track);

/** Like plat_camera_resize(), in 1/256 pixel: for a zoom that is gradual. */
plat_status plat_camera_resize_fine(plat_camera *camera, int32_t width, int32_t height);

/** Finds the part of the map to show at a moment. */
void plat_camera_view_at(const plat_camera *camera, plat_moment moment, plat_fine_rect *view);

/** Like plat_camera_to_screen(), for a tracked body at a moment. */
bool plat_camera_to_screen_at(const plat_camera *camera, const plat_track *track,
                              plat_moment moment, plat_fine_rect *screen);

/** Like plat_camera_parallax(), at a moment. */
void plat_camera_parallax_at(const plat_camera *camera, const plat_map *layer, uint16_t rate_x,
                             uint16_t rate_y, plat_moment moment, plat_fine_rect *view);

#endif

PLAT_END_DECLS

#endif
