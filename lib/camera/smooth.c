/* The view, and what is in it, at a moment between two steps. A subpixel camera is the usual one
 * with all its lengths in 1/256 pixel, so only the blending is here. */
#include "camera/camera_axis.h"
#include "tilemap/cells.h"

#include <platcore/smooth.h>

#if PLAT_SUBPIXEL_CAMERAS

#define ASSERT_SUBPIXEL(camera) \
    PLAT_ASSERT((camera) && (camera)->x.subpixel && "The camera's def must have `subpixel` set")

/* Two things that move alike are rounded alike, so one holds still against the other. */
static int32_t blend(int32_t from, int32_t to, plat_moment moment)
{
    const int32_t part = PLAT_MIN(moment, PLAT_MOMENT(1)), way = to - from;
    return from + (way >> 12) * part + ((way & 4095) * part >> 12);
}

void plat_track_at(const plat_track *track, plat_moment moment, plat_fine_rect *box)
{
    PLAT_ASSERT(track && box);
    box->x = blend(track->before.x, track->box.x, moment);
    box->y = blend(track->before.y, track->box.y, moment);
    box->width = blend(track->before.width, track->box.width, moment);
    box->height = blend(track->before.height, track->box.height, moment);
}

void plat_camera_follow_track(plat_camera *camera, const plat_track *track)
{
    ASSERT_SUBPIXEL(camera);
    const plat_rect box = {track->box.x, track->box.y, track->box.width, track->box.height};
    PLAT_NOTE_FEET(camera, track->feet);
    plat_camera_advance(camera, &box, track->grounded);
}

plat_status plat_camera_resize_fine(plat_camera *camera, int32_t width, int32_t height)
{
    return camera && camera->x.subpixel ? plat_camera_resize_in_units(camera, width, height)
                                        : PLAT_ERR_MISSING;
}

void plat_camera_view_at(const plat_camera *camera, plat_moment moment, plat_fine_rect *view)
{
    ASSERT_SUBPIXEL(camera);
    const plat_camera_axis *x = &camera->x, *y = &camera->y;
    view->x = blend(x->shown[0], x->shown[1], moment);
    view->y = blend(y->shown[0], y->shown[1], moment);
    view->width = blend(x->shown_size[0], x->shown_size[1], moment);
    view->height = blend(y->shown_size[0], y->shown_size[1], moment);
}

bool plat_camera_to_screen_at(const plat_camera *camera, const plat_track *track,
                              plat_moment moment, plat_fine_rect *screen)
{
    plat_fine_rect view;
    plat_camera_view_at(camera, moment, &view);
    plat_track_at(track, moment, screen);
    const plat_camera_axis *x = &camera->x, *y = &camera->y;
    screen->x = plat_camera_place(screen->x, view.x, view.width - screen->width,
                                  x->wraps ? x->map_size : 0);
    screen->y = plat_camera_place(screen->y, view.y, view.height - screen->height,
                                  y->wraps ? y->map_size : 0);
    return PLAT_SHOWS_(screen->x, screen->width, view.width) &&
           PLAT_SHOWS_(screen->y, screen->height, view.height);
}

static int32_t fine_layer_position(const plat_camera_axis *axis, int32_t view, uint16_t rate,
                                   plat_coord repeat)
{
    /* The part of a pixel that the whole pixels leave over, and then that of the view's own part.
     */
    const uint32_t left_over = (uint8_t)((axis->wrapped + (uint32_t)(view >> 8)) * rate);
    return plat_to_fine(plat_camera_layer_position(axis, view >> 8, rate, repeat)) +
           (int32_t)left_over + ((view & 255) * rate >> 8);
}

void plat_camera_parallax_at(const plat_camera *camera, const plat_map *layer, uint16_t rate_x,
                             uint16_t rate_y, plat_moment moment, plat_fine_rect *view)
{
    plat_camera_view_at(camera, moment, view);
    view->x =
        fine_layer_position(&camera->x, view->x, rate_x, PLAT_REPEATS_X(layer) ? layer->width : 0);
    view->y =
        fine_layer_position(&camera->y, view->y, rate_y, PLAT_REPEATS_Y(layer) ? layer->height : 0);
}

#endif
