/* What the camera's files share. */
#ifndef PLAT_CAMERA_AXIS_H
#define PLAT_CAMERA_AXIS_H

#include "base/arith.h"

#include <platcore/camera.h>

/* ---- camera_axis.c ---- */

plat_coord plat_camera_clamp(plat_coord value, plat_coord low, plat_coord high);

/* Keeps the view within a span of the map. */
void plat_camera_limit(plat_camera_axis *axis, plat_coord start, plat_coord size);

/* Whether the axis has no limits, so that the view can go round and round a map that wraps. */
static inline bool plat_camera_is_endless(const plat_camera_axis *axis)
{
    return PLAT_WITH_WRAP && axis->max_target == PLAT_COORD_MAX;
}

/* Moves the target by the least that puts a span in the dead zone, and then by the least that puts
 * the view within the limits. An axis that is not yet placed centres the span. Returns the new
 * target. */
plat_coord plat_camera_aim_at(plat_camera_axis *axis, plat_coord start, plat_coord size);

/* On a map that wraps, moves the camera by the map's size if that brings `from` nearer to `to`. */
void plat_camera_wrap(plat_camera_axis *axis, plat_coord to, plat_coord from);

/* ---- camera_effects.c ---- */

/* Sets the view for one frame, with every effect. */
void plat_camera_move_with_effects(plat_camera *camera, const plat_rect *box, bool grounded);

#endif
