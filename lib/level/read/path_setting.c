#include "read/path_setting.h"

#include "common/formats.h"
#include "common/tokens.h"

bool plat_load_add_path(plat_loader *loader, const plat_path *path)
{
    plat_level *level = loader->level;
    const plat_path *before = level->paths;
    plat_path *added = PLAT_APPEND(loader, level->paths, level->path_count);
    if (!added)
        return false;
    *added = *path;
    /* The array moves as it grows. */
    for (size_t i = 0; level->paths != before && i < level->platform_count; i++)
        if (level->platforms[i].path)
            level->platforms[i].path = level->paths + (level->platforms[i].path - before);
    level->platforms[level->platform_count - 1].path = added;
    return true;
}

static bool take_times(const char **text, uint16_t *frames, uint16_t *pause)
{
    int32_t moving, waiting;
    if (!plat_take_whole(text, 1, UINT16_MAX, &moving) ||
        !plat_take_whole(text, 0, UINT16_MAX, &waiting))
        return false;
    *frames = (uint16_t)moving;
    *pause = (uint16_t)waiting;
    return true;
}

static bool read_circle(const char *text, plat_path *path)
{
    int32_t radius, start, sweep;
    if (!plat_take_whole(&text, 1, INT16_MAX, &radius) ||
        !plat_take_whole(&text, -360, 360, &start) || !plat_take_whole(&text, -360, 360, &sweep))
        return false;
    path->radius = (int16_t)radius;
    path->start = (int16_t)start;
    path->sweep = (int16_t)sweep;
    return take_times(&text, &path->frames, &path->pause) && plat_no_more_tokens(text);
}

static bool read_waypoints(plat_loader *loader, const char *text, plat_path *path)
{
    plat_waypoint *points = NULL;
    size_t count = 0;
    while (!plat_no_more_tokens(text) && count < PLAT_MOST_WAYPOINTS) {
        plat_waypoint *point = PLAT_APPEND(loader, points, count);
        int32_t x, y;
        if (!point || !plat_take_whole(&text, -PLAT_COORD_MAX, PLAT_COORD_MAX, &x) ||
            !plat_take_whole(&text, -PLAT_COORD_MAX, PLAT_COORD_MAX, &y) ||
            !take_times(&text, &point->frames, &point->pause))
            return false;
        point->x = (plat_coord)x;
        point->y = (plat_coord)y;
    }
    path->points = points;
    path->count = (uint8_t)count;
    return plat_no_more_tokens(text);
}

bool plat_read_path_setting(plat_loader *loader, const char *text)
{
    const plat_level *level = loader->level;
    plat_path path = {0};
    if (!level->platform_count || level->platforms[level->platform_count - 1].path ||
        !plat_take_choice(&text, plat_repeat_names, PLAT_COUNT_OF(plat_repeat_names), &path.repeat))
        return false;
    path.eased = plat_take_word(&text, "eased");
    return (plat_take_word(&text, "circle") ? read_circle(text, &path)
                                            : read_waypoints(loader, text, &path)) &&
           plat_path_check(&path) == PLAT_OK && plat_load_add_path(loader, &path);
}
