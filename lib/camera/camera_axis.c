/* The rule that a camera follows along each axis: a dead zone, limits, and a map that may wrap. */
#include "camera/camera_axis.h"

plat_coord plat_camera_clamp(plat_coord value, plat_coord low, plat_coord high)
{
    return value < low ? low : PLAT_MIN(value, high);
}

void plat_camera_limit(plat_camera_axis *axis, plat_coord start, plat_coord size)
{
    plat_coord travel = size - axis->size;
    if (PLAT_WITH_EFFECTS)
        axis->shortfall = (plat_coord)(travel < 0 ? -travel : 0);
    if (travel < 0) {
        /* The span is smaller than the view, which is centred on it. */
        start += travel >> 1;
        travel = 0;
    }
    axis->min_target = start;
    axis->max_target = start + travel;
    if (PLAT_WITH_WRAP && axis->wraps && travel > 0 && size == axis->map_size) {
        axis->min_target = -PLAT_COORD_MAX;
        axis->max_target = PLAT_COORD_MAX;
    }
}

void plat_camera_find_limits(const plat_camera_axis *axis, plat_coord *start, plat_coord *size)
{
    *start = 0;
    *size = axis->map_size;
    if (plat_camera_is_endless(axis))
        return;
    /* A build without effects keeps no shortfall, so its span can reach past the map. */
    const plat_coord before = (plat_coord)(-axis->shortfall >> 1);
    const plat_coord end = (plat_coord)(axis->max_target - before + axis->size - axis->shortfall);
    *start = plat_camera_clamp(axis->min_target - before, 0, axis->map_size - 1);
    *size = plat_camera_clamp(end, *start + 1, axis->map_size) - *start;
}

bool plat_camera_is_outside(const plat_camera_axis *axis)
{
    return PLAT_WITH_EFFECTS &&
           (axis->position < axis->min_target || axis->position > axis->max_target);
}

plat_coord plat_camera_place(plat_coord start, plat_coord view, plat_coord spare, plat_coord lap)
{
    if (PLAT_WITH_WRAP && lap) {
        /* The span repeats along with the map. Take the copy nearest the middle of the view. */
        plat_coord least = (plat_coord)((spare - lap + 1) >> 1);
        start = plat_floor_mod(start, lap) - plat_floor_mod(view + least, lap);
        return (plat_coord)(least + (start < 0 ? start + lap : start));
    }
    if (view > 0)
        return start < view - PLAT_COORD_MAX ? -PLAT_COORD_MAX : start - view;
    return start > view + PLAT_COORD_MAX ? PLAT_COORD_MAX : start - view;
}

void plat_camera_fit(plat_camera_axis *axis, plat_coord size)
{
    plat_coord near_edge = axis->zone_start, slack = axis->zone_size - size;
    if (slack < 0 || !axis->placed) {
        /* Centre it. An odd pixel stays as slack, because rounding would favour one side. */
        near_edge += slack >> 1;
        slack &= 1;
        axis->placed = true;
    }
    axis->near_edge = near_edge;
    axis->slack = slack;
    axis->target = plat_camera_clamp(axis->target, axis->min_target, axis->max_target);
}

plat_coord plat_camera_aim_at(plat_camera_axis *axis, plat_coord start, plat_coord size)
{
    plat_camera_fit(axis, size);
    return plat_camera_aim_(axis, start);
}

void plat_camera_wrap(plat_camera_axis *axis, plat_coord to, plat_coord from)
{
    if (!axis->wraps || axis->map_size <= axis->size)
        return;
    plat_coord distance = (plat_coord)((plat_ucoord)to - (plat_ucoord)from);
    plat_coord half = axis->map_size / 2;
    if (distance >= -half && distance <= half)
        return;
    plat_coord shift = distance > 0 ? axis->map_size : -axis->map_size;
    axis->target += shift;
    axis->position += shift;
    axis->subject += shift;
#if PLAT_SUBPIXEL_CAMERAS
    if (axis->subpixel)
        axis->shown[1] += shift;
#endif
    int32_t wide_shift = shift / PLAT_CAMERA_UNIT(axis);
    axis->wrapped -= (uint32_t)wide_shift;
}
