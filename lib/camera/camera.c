/* A camera chooses the view by the same rule along each axis. The dead zone and the limits decide a
 * target, which is where the view ought to start. Without effects, that is the view. With them, a
 * position chases the target, and the view is that position plus any shake.
 *
 * camera_axis.c holds the rule and camera_effects.c the effects. This file is set-up and the order
 * of a frame.
 */
#include "camera/camera_axis.h"
#include "camera/camera_fields.h"
#include "tilemap/cells.h"

/* The tutorial keeps the hero's bottom-left pixel within 120 to 136 across and 66 to 164 down. */
const plat_camera_def plat_camera_dsi = {
    .width = 256,
    .height = 192,
    .dead_zone = {.x = 120, .y = 51, .width = 32, .height = 114},
};

void plat_camera_defaults(plat_camera_def *def, plat_coord width, plat_coord height)
{
    plat_zero(def, sizeof *def);
    def->width = width;
    def->height = height;
    /* Equal margins, so that left mirrors right whatever the size. */
    def->dead_zone.x = width / 2 - width / 8;
    def->dead_zone.y = height / 4;
    def->dead_zone.width = (plat_coord)(width - 2 * def->dead_zone.x);
    def->dead_zone.height = (plat_coord)(height - 2 * def->dead_zone.y);
}

/* As an unsigned number, a negative value is too large. */
static inline bool is_from_0_to(plat_coord value, plat_coord most)
{
    return (plat_ucoord)value <= (plat_ucoord)most;
}

/* The target before a cut is the middle of the map. Coming from there, a mirrored level gets the
 * mirrored odd pixel. */
static inline plat_coord middle_target(plat_coord map_size, plat_coord size)
{
    return (plat_coord)((map_size - size) >> 1);
}

static plat_status check_camera_axis(plat_coord size, plat_coord zone_start, plat_coord zone_size)
{
    if (size == 0 || !is_from_0_to(size, PLAT_VIEW_MAX))
        return PLAT_ERR_SIZE;
    if (!is_from_0_to(zone_start, size) || !is_from_0_to(zone_size, size - zone_start))
        return PLAT_ERR_RANGE;
    return PLAT_OK;
}

static plat_status check_camera_effects(const plat_camera_def *def, const plat_map *map)
{
    if (!PLAT_SUBPIXEL_CAMERAS && def->subpixel)
        return PLAT_ERR_UNSUPPORTED;
    if (!PLAT_WITH_EFFECTS) {
        bool any = def->look_ahead.x || def->look_ahead.y || def->ground_line || def->smoothing ||
                   def->max_speed || def->pan_speed;
        return any ? PLAT_ERR_UNSUPPORTED : PLAT_OK;
    }
    if (!is_from_0_to(def->look_ahead.x, def->width / 2) ||
        !is_from_0_to(def->look_ahead.y, def->height / 2) ||
        !is_from_0_to(def->ground_line, def->height))
        return PLAT_ERR_RANGE;
#if PLAT_SUBPIXEL_CAMERAS
    if (def->subpixel && PLAT_MAX(map->width, map->height) > PLAT_SUBPIXEL_MAX)
        return PLAT_ERR_SIZE;
#endif
    (void)map;
    return PLAT_OK;
}

static plat_status check_camera_def(const plat_camera_def *def, const plat_map *map)
{
    if (!def || !map || !map->width)
        return PLAT_ERR_MISSING;
    plat_status status = check_camera_axis(def->width, def->dead_zone.x, def->dead_zone.width);
    if (status == PLAT_OK)
        status = check_camera_axis(def->height, def->dead_zone.y, def->dead_zone.height);
    return status == PLAT_OK ? check_camera_effects(def, map) : status;
}

/* Limits an axis to a map, whose middle it shows. */
static void span_map(plat_camera_axis *axis, plat_coord map_size)
{
    axis->map_size = map_size;
    axis->target = middle_target(map_size, axis->size);
    plat_camera_limit(axis, 0, map_size);
}

#if PLAT_SUBPIXEL_CAMERAS
/* Turns an axis that is set up in pixels into one in 1/256 pixel. */
static void refine_axis(plat_camera_axis *axis)
{
    axis->subpixel = true;
    const plat_coord unit = PLAT_CAMERA_UNIT(axis);
    axis->size *= unit;
    axis->zone_start *= unit;
    axis->zone_size *= unit;
    axis->most_lead *= unit;
    axis->shown_size[0] = axis->shown_size[1] = axis->size;
    span_map(axis, axis->map_size * unit);
}
#endif

static void init_camera_effects(plat_camera *camera, const plat_camera_def *def)
{
    camera->x.most_lead = def->look_ahead.x;
    camera->y.most_lead = def->look_ahead.y;
#if PLAT_SUBPIXEL_CAMERAS
    if (def->subpixel) {
        refine_axis(&camera->x);
        refine_axis(&camera->y);
    }
#endif
    camera->ground_line = def->ground_line * PLAT_CAMERA_UNIT(&camera->y);
}

_Static_assert(sizeof(plat_camera) - offsetof(plat_camera, def) - sizeof(plat_camera_def) < 4,
               "set-up clears a camera as far as its `def`");

plat_status plat_camera_init(plat_camera *camera, const plat_map *map, const plat_camera_def *def)
{
    if (PLAT_WITH_CHECKS) {
        const plat_status status = camera ? check_camera_def(def, map) : PLAT_ERR_MISSING;
        if (status != PLAT_OK)
            return status;
    }
    /* `def` may point to the camera's own copy, so that is not cleared. */
    camera->def = *def;
    plat_zero(camera, offsetof(plat_camera, def));
    if (PLAT_WITH_WRAP) {
        camera->x.wraps = PLAT_REPEATS_X(map);
        camera->y.wraps = PLAT_REPEATS_Y(map);
    }
    camera->x.size = camera->view.width = def->width;
    camera->y.size = camera->view.height = def->height;
    camera->x.zone_start = def->dead_zone.x;
    camera->y.zone_start = def->dead_zone.y;
    camera->x.zone_size = def->dead_zone.width;
    camera->y.zone_size = def->dead_zone.height;
    span_map(&camera->x, map->width);
    span_map(&camera->y, map->height);
    if (PLAT_WITH_EFFECTS)
        init_camera_effects(camera, def);
    return PLAT_OK;
}

void plat_camera_fit_(plat_camera *camera, const plat_rect *box)
{
    camera->just_cut = false;
    /* A cut centres the subject for that frame only. */
    camera->fitted = camera->x.placed;
    camera->x.fitted_size = box->width;
    camera->y.fitted_size = box->height;
    plat_camera_fit(&camera->x, box->width);
    plat_camera_fit(&camera->y, box->height);
}

void plat_camera_advance(plat_camera *camera, const plat_rect *box, bool grounded)
{
    PLAT_ASSERT(camera && camera->x.size && box);
    camera->just_cut = camera->fitted = false;
    if (PLAT_WITH_WRAP && camera->x.placed) {
        plat_camera_wrap(&camera->x, box->x, camera->x.subject);
        plat_camera_wrap(&camera->y, box->y, camera->y.subject);
    }
    if (PLAT_WITH_EFFECTS) {
        plat_camera_move_with_effects(camera, box, grounded);
    } else {
        camera->view.x = plat_camera_aim_at(&camera->x, box->x, box->width);
        camera->view.y = plat_camera_aim_at(&camera->y, box->y, box->height);
    }
    if (PLAT_WITH_EFFECTS || PLAT_WITH_WRAP) {
        camera->x.subject = box->x;
        camera->y.subject = box->y;
        camera->x.subject_size = box->width;
        camera->y.subject_size = box->height;
    }
}

/* Takes a box of pixels, and how far past them it is in 1/256 pixel. */
#if PLAT_SUBPIXEL_CAMERAS
static void advance_in_pixels(plat_camera *camera, const plat_rect *box, int sub_x, int sub_y,
                              bool grounded)
{
    plat_rect fine;
    if (camera->x.subpixel) {
        fine.x = plat_to_fine(box->x) + sub_x;
        fine.y = plat_to_fine(box->y) + sub_y;
        fine.width = plat_to_fine(box->width);
        fine.height = plat_to_fine(box->height);
        box = &fine;
    }
    plat_camera_advance(camera, box, grounded);
}
#else
#define advance_in_pixels(camera, box, sub_x, sub_y, grounded) \
    plat_camera_advance(camera, box, grounded)
#endif

void(plat_camera_follow)(plat_camera *camera, const plat_body *body)
{
    PLAT_ASSERT(camera && body);
    PLAT_NOTE_FEET(camera, PLAT_FEET(body));
    advance_in_pixels(camera, &body->box, body->sub_x, body->sub_y,
                      PLAT_WITH_EFFECTS && body->contacts & PLAT_CONTACT_GROUND);
}

void plat_camera_watch(plat_camera *camera, const plat_rect *box)
{
    PLAT_ASSERT(camera && box);
    advance_in_pixels(camera, box, 0, 0, false);
}

static void prepare_cut(plat_camera_axis *axis)
{
    axis->placed = false;
    axis->target = middle_target(axis->map_size, axis->size);
    axis->lead = axis->lag_sub = axis->auto_sub = 0;
}

void plat_camera_cut(plat_camera *camera)
{
    const plat_rect box = {camera->x.subject, camera->y.subject, camera->x.subject_size,
                           camera->y.subject_size};
    prepare_cut(&camera->x);
    prepare_cut(&camera->y);
    plat_camera_advance(camera, &box, false);
    camera->just_cut = true;
}

void plat_camera_snap(plat_camera *camera, const plat_body *body)
{
    PLAT_ASSERT(camera && camera->x.size && body);
    camera->x.subject = plat_camera_units(&camera->x, body->box.x);
    camera->y.subject = plat_camera_units(&camera->y, body->box.y);
    camera->x.subject_size = plat_camera_units(&camera->x, body->box.width);
    camera->y.subject_size = plat_camera_units(&camera->y, body->box.height);
    PLAT_NOTE_FEET(camera, PLAT_FEET(body));
    camera->panning = false;
    camera->shake_left = 0;
    plat_camera_cut(camera);
}

plat_status plat_camera_set_limits(plat_camera *camera, const plat_rect *limits)
{
    if (!camera || !camera->x.size)
        return PLAT_ERR_MISSING;
    const plat_coord unit = PLAT_CAMERA_UNIT(&camera->x);
    const plat_coord width = camera->x.map_size / unit, height = camera->y.map_size / unit;
    plat_rect box = {0, 0, width, height};
    if (limits)
        box = *limits;
    if (!plat_rect_clip(&box, width, height))
        return PLAT_ERR_RANGE;
    plat_camera_limit(&camera->x, box.x * unit, box.width * unit);
    plat_camera_limit(&camera->y, box.y * unit, box.height * unit);
    camera->fitted = false;
    if (camera->just_cut)
        plat_camera_cut(camera);
    return PLAT_OK;
}

/* The pixels after which the map repeats, or 0. */
static inline plat_coord camera_lap(const plat_camera_axis *axis)
{
    return PLAT_WITH_WRAP && axis->wraps ? axis->map_size / PLAT_CAMERA_UNIT(axis) : 0;
}

void plat_camera_locate_(const plat_camera *camera, const plat_rect *box, plat_point *screen)
{
    const plat_rect *view = &camera->view;
    screen->x =
        plat_camera_place(box->x, view->x, view->width - box->width, camera_lap(&camera->x));
    screen->y =
        plat_camera_place(box->y, view->y, view->height - box->height, camera_lap(&camera->y));
}

bool(plat_camera_to_screen)(const plat_camera *camera, const plat_rect *box, plat_point *screen)
{
    PLAT_ASSERT(camera && camera->x.size && box && screen);
    return plat_camera_to_screen_(camera, box, screen);
}

static plat_hash hash_camera_axis(const plat_camera_axis *axis, plat_hash hash)
{
    /* The limits of an endless axis depend on the width of a coordinate. */
    if (!plat_camera_is_endless(axis)) {
        hash = plat_hash_int(hash, axis->min_target);
        hash = plat_hash_int(hash, axis->max_target);
    }
    PLAT_HASH_FIELDS(plat_camera_axis, axis, PLAT_CAMERA_AXIS_FIELDS, plat_coord);
    return plat_hash_int(hash, (int32_t)axis->wrapped);
}

plat_hash plat_camera_hash(const plat_camera *camera, plat_hash hash)
{
    hash = plat_hash_int(hash, camera->view.x);
    hash = plat_hash_int(hash, camera->view.y);
    hash = plat_hash_int(hash, camera->x.placed + 2 * camera->panning);
    PLAT_HASH_FIELDS(plat_camera, camera, PLAT_CAMERA_FIELDS, int16_t);
    return hash_camera_axis(&camera->y, hash_camera_axis(&camera->x, hash));
}
