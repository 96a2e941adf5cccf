/* A camera in a saved state. Its settings are those of the camera that it is loaded into. */
#include "camera/camera_axis.h"
#include "camera/camera_fields.h"
#include "state/stream.h"

#define PLAT_RECORD plat_camera
static const plat_field saved_camera_fields[] = {
    PLAT_CAMERA_FIELDS(PLAT_FIELD_ENTRY, PLAT_FIELD_SKIP)};
#undef PLAT_RECORD
#define PLAT_RECORD plat_camera_axis
static const plat_field saved_axis_fields[] = {
    PLAT_CAMERA_AXIS_FIELDS(PLAT_FIELD_ENTRY, PLAT_FIELD_SKIP)};
#undef PLAT_RECORD

static void transfer_camera_axis(plat_stream *stream, plat_camera_axis *axis)
{
    const bool subpixel = axis->subpixel;
    const plat_coord unit = PLAT_CAMERA_UNIT(axis);
    plat_transfer_constant(stream, axis->map_size / unit, PLAT_ERR_WRONG_LEVEL);
    /* The limits of an endless axis depend on the width of a coordinate, so 1 to 0 stands for them.
     */
    if (plat_camera_is_endless(axis)) {
        axis->min_target = 1;
        axis->max_target = 0;
    }
    PLAT_TRANSFER_RECORD(stream, axis, saved_axis_fields);
    axis->position = axis->PLAT_CAMERA_POSITION;
    plat_require(stream, axis->subpixel == subpixel, PLAT_ERR_MISMATCH);
    plat_require(stream,
                 axis->size >= unit && axis->size <= PLAT_VIEW_MAX * unit &&
                     axis->shortfall < axis->size && PLAT_ABS(axis->lead) <= axis->size &&
                     axis->min_target > -axis->size && axis->max_target <= axis->map_size,
                 PLAT_ERR_RANGE);
    if (axis->min_target > axis->max_target) {
        plat_require(stream, axis->wraps, PLAT_ERR_WRONG_LEVEL);
        axis->min_target = -PLAT_COORD_MAX;
        axis->max_target = PLAT_COORD_MAX;
    }
}

/* The size that a loaded axis should have in a camera that was set up with `def_size`. */
static plat_coord size_after_loading(const plat_camera_axis *axis, plat_coord def_size)
{
    const plat_coord unit = PLAT_CAMERA_UNIT(axis);
    return plat_camera_clamp((plat_coord)(def_size * unit + axis->growth), unit,
                             PLAT_VIEW_MAX * unit);
}

static void transfer_camera(plat_stream *stream, void *item, const plat_state_part *part)
{
    (void)part;
    plat_camera *camera = item, copy;
    copy = *camera;
    plat_require(stream, copy.x.size != 0, PLAT_ERR_MISSING);
    transfer_camera_axis(stream, &copy.x);
    transfer_camera_axis(stream, &copy.y);
    PLAT_TRANSFER_RECORD(stream, &copy, saved_camera_fields);
    plat_require(stream, copy.shake_left <= copy.shake_frames && copy.x.placed == copy.y.placed,
                 PLAT_ERR_RANGE);
    if (!stream->commits)
        return;
    *camera = copy;
    const plat_coord width = size_after_loading(&copy.x, copy.def.width);
    const plat_coord height = size_after_loading(&copy.y, copy.def.height);
    plat_camera_set_size(camera, width, height);
    plat_camera_show(camera, true);
    /* The saved view has any shake in it. */
    if (width == copy.x.size && height == copy.y.size)
        camera->view = copy.view;
}

const plat_state_kind plat_state_kind_camera = {PLAT_PART_CAMERA, transfer_camera};
