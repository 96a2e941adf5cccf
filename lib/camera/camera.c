/* A camera chooses the view by the same rule along each axis. The dead zone and the limits decide a
 * target, which is where the view ought to start. Without effects, that is the view. With them, a
 * position chases the target, and the view is that position plus any shake.
 *
 * camera_axis.c holds the rule and camera_effects.c the effects. This file is set-up and the order
 * of a frame.
 */
#include "camera/camera_axis.h"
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

static plat_status init_camera_axis(plat_camera_axis *axis, plat_coord map_size, plat_coord size,
                                    plat_coord zone_start, plat_coord zone_size)
{
    if (size == 0 || !is_from_0_to(size, PLAT_VIEW_MAX))
        return PLAT_ERR_SIZE;
    if (!is_from_0_to(zone_start, size) || !is_from_0_to(zone_size, size - zone_start))
        return PLAT_ERR_RANGE;
    axis->size = size;
    axis->zone_start = zone_start;
    axis->zone_size = zone_size;
    axis->map_size = map_size;
    axis->target = middle_target(map_size, size);
    plat_camera_limit(axis, 0, map_size);
    return PLAT_OK;
}

static plat_status check_camera_effects(const plat_camera_def *def)
{
    if (PLAT_WITH_EFFECTS) {
        bool fit = is_from_0_to(def->look_ahead.x, def->width / 2) &&
                   is_from_0_to(def->look_ahead.y, def->height / 2) &&
                   is_from_0_to(def->ground_line, def->height);
        return fit ? PLAT_OK : PLAT_ERR_RANGE;
    }
    if (def->look_ahead.x || def->look_ahead.y || def->ground_line || def->smoothing ||
        def->max_speed || def->pan_speed)
        return PLAT_ERR_UNSUPPORTED;
    return PLAT_OK;
}

_Static_assert(offsetof(plat_camera, def) + sizeof(plat_camera_def) == sizeof(plat_camera),
               "set-up clears a camera as far as its `def`");

plat_status plat_camera_init(plat_camera *camera, const plat_map *map, const plat_camera_def *def)
{
    if (!camera || !map || !map->width || !def)
        return PLAT_ERR_MISSING;
    /* `def` may point to the camera's own copy, so that is not cleared. */
    camera->def = *def;
    plat_zero(camera, offsetof(plat_camera, def));
    if (PLAT_WITH_WRAP) {
        camera->x.wraps = PLAT_REPEATS_X(map);
        camera->y.wraps = PLAT_REPEATS_Y(map);
    }
    camera->view.width = def->width;
    camera->view.height = def->height;
    plat_status status = init_camera_axis(&camera->x, map->width, def->width, def->dead_zone.x,
                                          def->dead_zone.width);
    if (status == PLAT_OK)
        status = init_camera_axis(&camera->y, map->height, def->height, def->dead_zone.y,
                                  def->dead_zone.height);
    return status == PLAT_OK ? check_camera_effects(def) : status;
}

static void advance_camera(plat_camera *camera, const plat_rect *box, bool grounded)
{
    PLAT_ASSERT(camera && camera->x.size && box);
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

void plat_camera_follow(plat_camera *camera, const plat_body *body)
{
    PLAT_ASSERT(body);
    advance_camera(camera, &body->box, PLAT_WITH_EFFECTS && body->contacts & PLAT_CONTACT_GROUND);
}

void plat_camera_watch(plat_camera *camera, const plat_rect *box)
{
    advance_camera(camera, box, false);
}

static void prepare_cut(plat_camera_axis *axis)
{
    axis->placed = false;
    axis->target = middle_target(axis->map_size, axis->size);
    axis->lead = axis->lag_sub = axis->auto_sub = 0;
}

void plat_camera_snap(plat_camera *camera, const plat_body *body)
{
    PLAT_ASSERT(camera && camera->x.size && body);
    prepare_cut(&camera->x);
    prepare_cut(&camera->y);
    camera->panning = false;
    camera->shake_left = 0;
    plat_camera_follow(camera, body);
}

plat_status plat_camera_set_limits(plat_camera *camera, const plat_rect *limits)
{
    if (!camera || !camera->x.size)
        return PLAT_ERR_MISSING;
    plat_rect box = {0, 0, camera->x.map_size, camera->y.map_size};
    if (limits)
        box = *limits;
    if (!plat_rect_clip(&box, camera->x.map_size, camera->y.map_size))
        return PLAT_ERR_RANGE;
    plat_camera_limit(&camera->x, box.x, box.width);
    plat_camera_limit(&camera->y, box.y, box.height);
    return PLAT_OK;
}

static bool to_screen_axis(const plat_camera_axis *axis, plat_coord view, plat_coord start,
                           plat_coord size, plat_coord *screen)
{
    if (PLAT_WITH_WRAP && axis->wraps) {
        /* The box repeats along with the map. Take the copy nearest the middle of the view. */
        plat_coord least = (plat_coord)((axis->size - size - axis->map_size + 1) >> 1);
        plat_coord from = plat_floor_mod(view + least, axis->map_size);
        start = plat_floor_mod(start, axis->map_size) - from;
        *screen = (plat_coord)(least + (start < 0 ? start + axis->map_size : start));
    } else if (view > 0 ? start < view - PLAT_COORD_MAX : start > view + PLAT_COORD_MAX) {
        *screen = view > 0 ? -PLAT_COORD_MAX : PLAT_COORD_MAX;
    } else {
        *screen = start - view;
    }
    return *screen > -size && *screen < axis->size;
}

bool plat_camera_to_screen(const plat_camera *camera, const plat_rect *box, plat_point *screen)
{
    PLAT_ASSERT(camera && camera->x.size && box && screen);
    bool shows_x = to_screen_axis(&camera->x, camera->view.x, box->x, box->width, &screen->x);
    return to_screen_axis(&camera->y, camera->view.y, box->y, box->height, &screen->y) && shows_x;
}

static plat_hash hash_camera_axis(const plat_camera_axis *axis, plat_hash hash)
{
    /* The limits of an endless axis depend on the width of a coordinate. */
    if (!plat_camera_is_endless(axis)) {
        hash = plat_hash_int(hash, axis->min_target);
        hash = plat_hash_int(hash, axis->max_target);
    }
    hash = plat_hash_int(hash, axis->target);
    hash = plat_hash_int(hash, PLAT_WITH_EFFECTS ? axis->position : axis->target);
    hash = plat_hash_int(hash, axis->lead);
    hash = plat_hash_int(hash, axis->lag_sub);
    hash = plat_hash_int(hash, axis->auto_speed);
    hash = plat_hash_int(hash, axis->auto_sub);
    hash = plat_hash_int(hash, axis->shake);
    return plat_hash_int(hash, (int32_t)axis->wrapped);
}

plat_hash plat_camera_hash(const plat_camera *camera, plat_hash hash)
{
    hash = plat_hash_int(hash, camera->view.x);
    hash = plat_hash_int(hash, camera->view.y);
    hash = plat_hash_int(hash, camera->x.placed + 2 * camera->panning);
    hash = plat_hash_int(hash, camera->shake_left);
    hash = plat_hash_int(hash, camera->shake_frames);
    return hash_camera_axis(&camera->y, hash_camera_axis(&camera->x, hash));
}
