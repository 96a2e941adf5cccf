/* What the camera's files share. */
#ifndef PLAT_CAMERA_AXIS_H
#define PLAT_CAMERA_AXIS_H

#include "base/arith.h"

#include <platcore/camera.h>

/* A subpixel camera is the same code with every length in 1/256 pixel. Where there can be none, a
 * unit is the constant 1. */
#define PLAT_SUBPIXEL_CAMERAS (PLAT_COORD_BITS == 32 && PLAT_WITH_EFFECTS)
#define PLAT_IS_SUBPIXEL(axis) (PLAT_SUBPIXEL_CAMERAS && (axis)->subpixel)
#if PLAT_SUBPIXEL_CAMERAS
#define PLAT_CAMERA_UNIT(axis) ((axis)->subpixel ? 256 : 1)

static inline int32_t plat_to_fine(plat_coord pixels)
{
    return 256 * PLAT_MAX(-PLAT_SUBPIXEL_MAX, PLAT_MIN(pixels, PLAT_SUBPIXEL_MAX));
}

#define plat_camera_units(axis, pixels) ((axis)->subpixel ? plat_to_fine(pixels) : (pixels))
#else
#define PLAT_CAMERA_UNIT(axis) 1
#define plat_camera_units(axis, pixels) (pixels)
#endif

/* A subject that moves more pixels than this in a frame was put there, or is another subject. */
#define PLAT_LONGEST_STEP (PLAT_SPEED_MAX / 256 + 1)

/* Only a ground line depends on which way up the subject is. */
#if PLAT_WITH_EFFECTS && PLAT_WITH_FORCES
#define PLAT_NOTE_FEET(camera, feet) \
    ((camera)->upside_down = (camera)->ground_line && (feet) == PLAT_UP)
#else
#define PLAT_NOTE_FEET(camera, feet) ((void)0)
#endif

/* ---- camera.c ---- */

/* Advances one frame, for a box in the camera's own unit. */
void plat_camera_advance(plat_camera *camera, const plat_rect *box, bool grounded);

/* Shows the subject at once, centred in the dead zone. */
void plat_camera_cut(plat_camera *camera);

/* ---- camera_axis.c ---- */

plat_coord plat_camera_clamp(plat_coord value, plat_coord low, plat_coord high);

/* Keeps the view within a span of the map. */
void plat_camera_limit(plat_camera_axis *axis, plat_coord start, plat_coord size);

/* Finds that span again. */
void plat_camera_find_limits(const plat_camera_axis *axis, plat_coord *start, plat_coord *size);

/* Whether the view has yet to arrive within its limits. */
bool plat_camera_is_outside(const plat_camera_axis *axis);

/* Where a span of the map starts in a view that has `spare` pixels more than it. `lap` is the size
 * of a map that wraps, or 0. */
plat_coord plat_camera_place(plat_coord start, plat_coord view, plat_coord spare, plat_coord lap);

/* Whether the axis has no limits, so that the view can go round and round a map that wraps. */
static inline bool plat_camera_is_endless(const plat_camera_axis *axis)
{
    return PLAT_WITH_WRAP && axis->max_target == PLAT_COORD_MAX;
}

/* Prepares an axis for plat_camera_aim_(): works out where a subject of this size is in the dead
 * zone, and brings the target within the limits. An axis that is not yet placed will centre it. */
void plat_camera_fit(plat_camera_axis *axis, plat_coord size);

/* Fits and aims, and returns the new target. */
plat_coord plat_camera_aim_at(plat_camera_axis *axis, plat_coord start, plat_coord size);

/* On a map that wraps, moves the camera by the map's size if that brings `from` nearer to `to`. */
void plat_camera_wrap(plat_camera_axis *axis, plat_coord to, plat_coord from);

/* ---- camera_effects.c ---- */

/* Sets the view for one frame, with every effect. */
void plat_camera_move_with_effects(plat_camera *camera, const plat_rect *box, bool grounded);

/* Sets the view from the position and size. A cut has no shake, and is not blended into. */
void plat_camera_show(plat_camera *camera, bool cuts);

/* The pixel at which a parallax layer's view starts, rounded down. `repeat` is the layer's size if
 * it wraps, or else 0. */
plat_coord plat_camera_layer_position(const plat_camera_axis *axis, int32_t view, uint16_t rate,
                                      plat_coord repeat);

/* ---- camera_resize.c ---- */

/* Both take a size in the camera's own unit. Only the second makes it part of a cut. */
plat_status plat_camera_set_size(plat_camera *camera, plat_coord width, plat_coord height);
plat_status plat_camera_resize_in_units(plat_camera *camera, plat_coord width, plat_coord height);

#endif
