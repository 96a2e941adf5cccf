/* Resizing and zooming. The view grows about its subject, which keeps its place on the screen. */
#include "camera/camera_axis.h"
#include "camera/camera_fields.h"

/* `value * to / from`, rounded to nearest with ties toward zero. The product can need 64 bits, so
 * this is long multiplication that divides as it goes. The result must fit a coordinate. */
static plat_coord rescale(plat_coord value, plat_coord to, plat_coord from)
{
    const plat_ucoord divisor = (plat_ucoord)from, size = (plat_ucoord)PLAT_ABS(value);
    plat_ucoord result = 0, rest = 0;
    for (plat_ucoord bit = (plat_ucoord)1 << (PLAT_COORD_BITS - 2); bit; bit >>= 1) {
        rest = (plat_ucoord)(2 * rest + (size & bit ? (plat_ucoord)to : 0));
        result = (plat_ucoord)(2 * result + rest / divisor);
        rest %= divisor;
    }
    const plat_coord rounded = (plat_coord)(result + (2 * rest > divisor));
    return (plat_coord)(value < 0 ? -rounded : rounded);
}

/* Where a view that starts at `start` must start when its size changes. It turns about the middle
 * of the subject, or about its own edge if the subject is beyond that. */
static plat_coord start_after_resize(const plat_camera_axis *axis, plat_coord start,
                                     plat_coord size)
{
    const plat_coord half = axis->subject_size / 2;
    const plat_coord middle = plat_camera_clamp(axis->subject + half, start, start + axis->size);
    return start - rescale(size - axis->size, middle - start, axis->size);
}

static void resize_axis(plat_camera_axis *axis, plat_coord size)
{
    const bool was_inside = !plat_camera_is_outside(axis);
    plat_coord start, length;
    plat_camera_find_limits(axis, &start, &length);
    plat_coord position = start_after_resize(axis, axis->PLAT_CAMERA_POSITION, size);
    const plat_coord target = start_after_resize(axis, axis->target, size);
    axis->lead = rescale(axis->lead, size, axis->size);
    axis->size = size;
    plat_camera_limit(axis, start, length);
    if (was_inside)
        position = plat_camera_clamp(position, axis->min_target, axis->max_target);
    axis->position = position;
    axis->target = plat_camera_clamp(target, axis->min_target, axis->max_target);
}

/* Each is scaled from the camera's `def`, so that no error builds up. Both margins of the dead zone
 * are rounded alike, so that left mirrors right. */
static void scale_settings(plat_camera_axis *axis, plat_coord def_size, plat_coord zone_start,
                           plat_coord zone_size, plat_coord look_ahead)
{
    const plat_coord size = axis->size;
    axis->growth = size - def_size * PLAT_CAMERA_UNIT(axis);
    axis->zone_start = rescale(zone_start, size, def_size);
    const plat_coord far_margin = (plat_coord)(def_size - zone_start - zone_size);
    axis->zone_size = (plat_coord)(size - axis->zone_start - rescale(far_margin, size, def_size));
    axis->most_lead = rescale(look_ahead, size, def_size);
}

plat_status plat_camera_set_size(plat_camera *camera, plat_coord width, plat_coord height)
{
    const plat_coord unit = PLAT_CAMERA_UNIT(&camera->x);
    if (PLAT_MIN(width, height) < unit || PLAT_MAX(width, height) > PLAT_VIEW_MAX * unit)
        return PLAT_ERR_SIZE;
    const plat_camera_def *def = &camera->def;
    if (width != camera->x.size)
        resize_axis(&camera->x, width);
    if (height != camera->y.size)
        resize_axis(&camera->y, height);
    scale_settings(&camera->x, def->width, def->dead_zone.x, def->dead_zone.width,
                   def->look_ahead.x);
    scale_settings(&camera->y, def->height, def->dead_zone.y, def->dead_zone.height,
                   def->look_ahead.y);
    camera->ground_line = rescale(def->ground_line, height, def->height);
    camera->fitted = false;
    return PLAT_OK;
}

plat_status plat_camera_resize_in_units(plat_camera *camera, plat_coord width, plat_coord height)
{
    if (!PLAT_WITH_EFFECTS)
        return PLAT_ERR_UNSUPPORTED;
    if (!camera || !camera->x.size)
        return PLAT_ERR_MISSING;
    const plat_status status = plat_camera_set_size(camera, width, height);
    if (camera->just_cut)
        plat_camera_cut(camera);
    return status;
}

plat_status plat_camera_resize(plat_camera *camera, plat_coord width, plat_coord height)
{
    if (!camera)
        return PLAT_ERR_MISSING;
    return plat_camera_resize_in_units(camera, plat_camera_units(&camera->x, width),
                                       plat_camera_units(&camera->y, height));
}
