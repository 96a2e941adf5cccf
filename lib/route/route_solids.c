/* Which of a world's objects matter to the hero where it is. Leaving the rest out of a key is what
 * keeps distant platforms from multiplying the states. */
#include "route/search.h"
#include "world/attachment.h"

/* How near, in units, something must be for its place to be part of a key. */
enum { NEAR_TRACK_UNITS = 6, NEAR_OBJECT_UNITS = 2 };

/* How far apart any two places on a path can be along one axis. */
static int32_t extent_of_path(const plat_path *path, bool horizontal)
{
    if (!path->points)
        return 2 * (int32_t)path->radius;
    plat_coord low = PLAT_COORD_MAX, high = -PLAT_COORD_MAX;
    for (uint8_t i = 0; i < path->count; i++) {
        plat_coord at = horizontal ? path->points[i].x : path->points[i].y;
        low = PLAT_MIN(low, at);
        high = PLAT_MAX(high, at);
    }
    return (int32_t)high - low;
}

/* Whether a box that moves by `least` to `most` along an axis comes within `reach` of another. */
static bool comes_near(const plat_rect *mover, int32_t least, int32_t most, const plat_rect *box,
                       int32_t reach, bool horizontal)
{
    int32_t offset = horizontal ? (int32_t)box->x - mover->x : (int32_t)box->y - mover->y;
    return offset < most + reach + (horizontal ? mover->width : mover->height) &&
           offset > least - reach - (horizontal ? box->width : box->height);
}

static bool track_is_near_along(const plat_object *platform, const plat_rect *box, int32_t reach,
                                bool horizontal)
{
    int32_t speed = horizontal ? platform->body.vx : platform->body.vy, behind = 0, ahead = 0;
    if (platform->path) {
        ahead = extent_of_path(platform->path, horizontal);
        behind = -ahead;
    } else if (speed) {
        if (!platform->patrol_frames)
            return true;
        behind = -speed * platform->patrol_clock / 256;
        ahead = behind + speed * platform->patrol_frames / 256;
    }
    return comes_near(&platform->body.box, PLAT_MIN(behind, ahead), PLAT_MAX(behind, ahead), box,
                      reach + 2, horizontal); /* Two pixels allow for rounding. */
}

bool plat_track_is_near(const plat_object *platform, const plat_rect *box, int32_t reach)
{
    return track_is_near_along(platform, box, reach, true) &&
           track_is_near_along(platform, box, reach, false);
}

static int32_t pixels_in(const plat_search *search, uint8_t units)
{
    return (int32_t)units << (search->unit_shift - 8);
}

static bool has_track_near_hero(const plat_search *search, const plat_object *object)
{
    return object->kind == PLAT_OBJECT_PLATFORM &&
           plat_track_is_near(object, &search->hero->box, pixels_in(search, NEAR_TRACK_UNITS));
}

bool plat_hero_is_near_track(const plat_search *search)
{
    const plat_world *world = plat_world_of(search->map);
    for (plat_id id = 0; world && id < world->count; id++)
        if (has_track_near_hero(search, &world->objects[id]))
            return true;
    return false;
}

uint32_t plat_mix_place(uint32_t key, const plat_body *body, uint8_t shift)
{
    key = plat_route_mix(key, (((uint32_t)body->box.x << 8) + (uint32_t)body->sub_x) >> shift);
    return plat_route_mix(key, (((uint32_t)body->box.y << 8) + (uint32_t)body->sub_y) >> shift);
}

static bool is_near_hero(const plat_search *search, const plat_rect *box)
{
    int32_t reach = pixels_in(search, NEAR_OBJECT_UNITS);
    return comes_near(box, 0, 0, &search->hero->box, reach, true) &&
           comes_near(box, 0, 0, &search->hero->box, reach, false);
}

/* For a hero who can stand and wait, a platform counts as near whenever its track is. */
uint32_t plat_mix_objects(const plat_search *search, uint32_t key, uint8_t shift, bool waiting,
                          bool bodies)
{
    const plat_world *world = plat_world_of(search->map);
    if (!world)
        return key;
    for (const plat_object *it = world->objects; it != world->objects + world->count; it++) {
        const plat_body *body = &it->body;
        if (it->kind == PLAT_OBJECT_CRATE)
            key = plat_mix_place(key, body, shift);
        else if (it->kind == PLAT_OBJECT_PLATFORM && waiting
                     ? has_track_near_hero(search, it)
                     : (it->kind == PLAT_OBJECT_PLATFORM || (bodies && it->kind)) &&
                           body != search->hero && is_near_hero(search, &body->box))
            key = plat_mix_place(key + (body->vx < 0) + 2U * (body->vy < 0), body, shift);
    }
    return key;
}
