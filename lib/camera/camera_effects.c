/* Look-ahead, the ground line, auto-scroll, smoothing, pans, shake and parallax. */
#include "camera/camera_axis.h"
#include "tilemap/cells.h"

/* Smoothing closes this much more each frame, in 1/256 pixel. Without it, the last pixel
 * would come long after the view seemed to have stopped. */
enum { SMOOTHING_CREEP = 32 };

/* The lead grows by the distance that the subject has moved, up to its most either way. */
static void update_lead(plat_camera_axis *axis, plat_coord start, plat_coord size)
{
    const plat_coord most = axis->most_lead;
    /* A change of size moves `start`, although the subject has gone nowhere. */
    if (most == 0 || size != axis->subject_size)
        return;
    plat_coord reach = 2 * most;
    plat_coord moved_to = plat_camera_clamp(start, axis->subject - reach, axis->subject + reach);
    axis->lead = plat_camera_clamp((plat_coord)(moved_to - axis->subject + axis->lead),
                                   (plat_coord)-most, most);
}

static void move_target(plat_camera_axis *axis, plat_coord start, plat_coord size)
{
    if (axis->auto_speed == 0) {
        plat_camera_aim_at(axis, start + axis->lead, size);
        return;
    }
    const int16_t step =
        PLAT_IS_SUBPIXEL(axis) ? axis->auto_speed : plat_advance(&axis->auto_sub, axis->auto_speed);
    const plat_coord target = axis->target + step;
    axis->target = plat_camera_clamp(target, axis->min_target, axis->max_target);
    if (plat_camera_is_endless(axis)) {
        /* Stay within half a map of the subject. Half a pixel is rounded toward the target, so that
         * left mirrors right. */
        plat_coord centred = (plat_coord)(start + ((size - axis->size) >> 1));
        if (centred < axis->target)
            centred += (size - axis->size) & 1;
        plat_camera_wrap(axis, centred, axis->target);
    }
}

/* The lag is how far the position is behind the target: `lag` pixels and `*sub` 256ths. This
 * multiplies it by `keep` / 256, in pieces so that every product fits 16 bits, and returns whole
 * pixels.
 *
 * A subject moves in whole pixels, and so does what it rides, so even at a steady speed the exact
 * lag wavers by nearly two. Keeping to the last frame's lag, `before`, until the exact one is two
 * more or one less hides that, and the subject holds still on screen.
 */
static plat_coord shrink_lag(plat_coord lag, int16_t *sub, plat_coord before, uint8_t keep)
{
    lag += *sub >> 8;
    const plat_ucoord whole = (plat_ucoord)PLAT_MAX(lag, 0);
    uint16_t low = (uint16_t)((uint8_t)whole * (uint16_t)keep +
                              ((uint16_t)((uint8_t)*sub * (uint16_t)keep) >> 8));
    lag = (plat_coord)((whole >> 8) * keep + (low >> 8));
    int16_t rest = (int16_t)((uint8_t)low - SMOOTHING_CREEP);
    if (rest < 0) {
        lag--;
        rest += 256;
    }
    if (lag < 0) {
        lag = rest = 0;
    } else if (before < lag) {
        lag--;
        rest += 256;
    } else if (before > lag && rest) {
        lag++;
        rest -= 256;
    }
    *sub = rest;
    return lag;
}

/* The least step toward the target that does not lose the subject. The lag may use up three
 * quarters of the room that the target leaves ahead of the subject. Beyond that, the view keeps
 * pace with it. */
static plat_coord keeping_pace(const plat_camera_axis *axis, plat_coord start, plat_coord size)
{
    plat_coord lag = axis->target - axis->position, from = axis->subject;
    plat_coord room = axis->size, moved;
    if (lag > 0) {
        start += size;
        from += axis->subject_size;
        const plat_coord edge = axis->target + room;
        room = edge - plat_camera_clamp(start, axis->target, edge);
        moved = (plat_coord)((plat_ucoord)start - (plat_ucoord)from);
    } else {
        lag = -lag;
        room = plat_camera_clamp(start, axis->target, axis->target + room) - axis->target;
        moved = (plat_coord)((plat_ucoord)from - (plat_ucoord)start);
    }
    if (axis->auto_speed || moved > PLAT_LONGEST_STEP * PLAT_CAMERA_UNIT(axis))
        return 0;
    lag = (plat_coord)(lag - room + (room >> 2));
    return PLAT_MIN(lag, moved);
}

/* Moves the position toward the target, by `least` or more if `max_speed` allows. `before` is how
 * far it lagged a frame ago. */
static void chase_target(plat_camera_axis *axis, plat_coord before, plat_coord least,
                         uint8_t smoothing, uint8_t max_speed)
{
    plat_coord distance = axis->target - axis->position;
    /* Working on magnitudes makes left mirror right. */
    int8_t sign = distance < 0 ? -1 : 1;
    distance *= sign;
    int16_t sub = 0;
    plat_coord step = distance;
    if (smoothing && distance) {
        sub = (int16_t)(axis->lag_sub * sign);
        step = distance - shrink_lag(distance, &sub, before * sign, smoothing);
        if (PLAT_IS_SUBPIXEL(axis))
            step += SMOOTHING_CREEP;
    }
    plat_coord most = max_speed * PLAT_CAMERA_UNIT(axis);
    if (most == 0 || most > distance)
        most = distance;
    plat_coord allowed = plat_camera_clamp(PLAT_MAX(step, least), 0, most);
    axis->lag_sub = (int16_t)(allowed == step ? sub * sign : 0);
    axis->position = (plat_coord)(axis->position + allowed * sign);
}

/* Once a slow camera is over half a wrapping map behind its target, the other way is shorter. */
static void take_short_way(plat_camera_axis *axis)
{
    plat_coord target = axis->target;
    plat_camera_wrap(axis, target, axis->position);
    axis->target = target;
}

/* A shake changes side every two frames, and shrinks evenly. */
static plat_coord shaken_position(const plat_camera *camera, const plat_camera_axis *axis)
{
    if (camera->shake_left == 0)
        return axis->position;
    plat_coord offset = (plat_coord)(axis->shake * PLAT_CAMERA_UNIT(axis) * camera->shake_left /
                                     camera->shake_frames);
    if ((camera->shake_frames - camera->shake_left) & 2)
        offset = (plat_coord)-offset;
    plat_coord position = axis->position + offset;
    if (axis->min_target == axis->max_target || plat_camera_is_outside(axis))
        return position;
    return plat_camera_clamp(position, axis->min_target, axis->max_target);
}

static void show_axis(plat_camera_axis *axis, plat_coord start, bool cuts, plat_coord *view,
                      plat_coord *view_size)
{
    *view = start;
    *view_size = axis->size;
#if PLAT_SUBPIXEL_CAMERAS
    if (axis->subpixel) {
        axis->shown[0] = cuts ? start : axis->shown[1];
        axis->shown_size[0] = cuts ? axis->size : axis->shown_size[1];
        axis->shown[1] = start;
        axis->shown_size[1] = axis->size;
        *view = start >> 8;
        *view_size = (axis->size + 255) >> 8;
    }
#endif
    (void)cuts;
}

void plat_camera_show(plat_camera *camera, bool cuts)
{
    plat_camera_axis *x = &camera->x, *y = &camera->y;
    plat_rect *view = &camera->view;
    show_axis(x, cuts ? x->position : shaken_position(camera, x), cuts, &view->x, &view->width);
    show_axis(y, cuts ? y->position : shaken_position(camera, y), cuts, &view->y, &view->height);
}

/* The target that puts the subject's feet on the ground line. */
static plat_coord target_on_ground(const plat_camera *camera, const plat_rect *box)
{
    if (PLAT_WITH_FORCES && camera->upside_down)
        return (plat_coord)(box->y + camera->ground_line - camera->y.size);
    return (plat_coord)(box->y + box->height - camera->ground_line);
}

/* Shows the subject at once, with no smoothing. */
static void cut_to(plat_camera *camera, const plat_rect *box)
{
    if (camera->ground_line) {
        camera->y.target = target_on_ground(camera, box);
        camera->y.placed = true;
    }
    camera->x.position = plat_camera_aim_at(&camera->x, box->x, box->width);
    camera->y.position = plat_camera_aim_at(&camera->y, box->y, box->height);
    plat_camera_show(camera, true);
}

void plat_camera_move_with_effects(plat_camera *camera, const plat_rect *box, bool grounded)
{
    if (!camera->x.placed) {
        cut_to(camera, box);
        return;
    }
    const plat_camera_def *def = &camera->def;
    plat_camera_axis *x = &camera->x, *y = &camera->y;
    plat_coord lag_x = x->target - x->position;
    plat_coord lag_y = y->target - y->position;

    update_lead(x, box->x, box->width);
    update_lead(y, box->y, box->height);
    if (grounded && camera->ground_line && y->auto_speed == 0)
        y->target = target_on_ground(camera, box);
    move_target(x, box->x, box->width);
    move_target(y, box->y, box->height);
    if (plat_camera_is_endless(x))
        take_short_way(x);
    if (plat_camera_is_endless(y))
        take_short_way(y);

    bool pans = def->pan_speed &&
                (camera->panning || plat_camera_is_outside(x) || plat_camera_is_outside(y));
    uint8_t smoothing = pans ? 0 : def->smoothing;
    uint8_t max_speed = pans ? def->pan_speed : def->max_speed;
    chase_target(x, lag_x, smoothing ? keeping_pace(x, box->x, box->width) : 0, smoothing,
                 max_speed);
    chase_target(y, lag_y, smoothing ? keeping_pace(y, box->y, box->height) : 0, smoothing,
                 max_speed);
    camera->panning = pans ? x->position != x->target || y->position != y->target
                           : plat_camera_is_outside(x) || plat_camera_is_outside(y);

    plat_camera_show(camera, false);
    if (camera->shake_left)
        camera->shake_left--;
}

void plat_camera_shake(plat_camera *camera, int8_t dx, int8_t dy, uint8_t frames)
{
    PLAT_ASSERT(camera && camera->x.size);
    camera->x.shake = dx;
    camera->y.shake = dy;
    camera->shake_left = camera->shake_frames = frames;
}

void plat_camera_auto_scroll(plat_camera *camera, plat_speed vx, plat_speed vy)
{
    PLAT_ASSERT(camera && camera->x.size);
    /* Adding to 0 brings a speed into range. */
    camera->x.auto_speed = plat_speed_add(0, vx);
    camera->y.auto_speed = plat_speed_add(0, vy);
}

/* A 68000 has an instruction for this, but in line GCC calls a routine for 32 bits. */
PLAT_NOINLINE static uint32_t times_rate(uint16_t value, uint16_t rate)
{
    return (uint32_t)value * rate;
}

plat_coord plat_camera_layer_position(const plat_camera_axis *axis, int32_t view, uint16_t rate,
                                      plat_coord repeat)
{
    /* Adding back what wrapping took off keeps the layer still when the view wraps. */
    const uint32_t travel = axis->wrapped + (uint32_t)view;
    uint32_t high = times_rate((uint16_t)(travel >> 16), rate);
    if ((int32_t)travel < 0)
        high -= (uint32_t)rate << 16;
    int32_t position = (int32_t)((high << 8) + (times_rate((uint16_t)travel, rate) >> 8));
    if (repeat) {
        /* A layer that repeats is usually a power of two long, which needs no division. */
        position = repeat & (repeat - 1) ? position % repeat : position & (repeat - 1);
        return (plat_coord)(position < 0 ? position + repeat : position);
    }
    return (plat_coord)PLAT_MAX(-PLAT_COORD_MAX, PLAT_MIN(position, PLAT_COORD_MAX));
}

void plat_camera_parallax(const plat_camera *camera, const plat_map *layer, uint16_t rate_x,
                          uint16_t rate_y, plat_rect *view)
{
    PLAT_ASSERT(camera && camera->x.size && layer && view);
    view->x = plat_camera_layer_position(&camera->x, camera->view.x, rate_x,
                                         PLAT_REPEATS_X(layer) ? layer->width : 0);
    view->y = plat_camera_layer_position(&camera->y, camera->view.y, rate_y,
                                         PLAT_REPEATS_Y(layer) ? layer->height : 0);
    view->width = camera->view.width;
    view->height = camera->view.height;
}
