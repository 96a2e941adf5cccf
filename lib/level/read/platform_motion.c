#include "read/platform_motion.h"

#include "common/formats.h"
#include "common/names.h"
#include "common/number.h"
#include "common/sprites.h"
#include "common/tokens.h"
#include "read/path_setting.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Each platform that names no path is compared with every vertex of every path. */
enum { MOST_COMPARISONS = 50 << 20 };

void plat_doubt_platform(plat_lift_maker *maker, const char *format, ...)
{
    plat_lift_doubt doubt = {.first = maker->object, .box = maker->box};
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang 14 misses va_start(). */
    vsnprintf(doubt.text, sizeof doubt.text, format, arguments);
    va_end(arguments);
    size_t i = 0;
    while (i < maker->doubt_count && strcmp(maker->doubts[i].text, doubt.text) != 0)
        i++;
    if (i == maker->doubt_count && i < PLAT_LIFT_DOUBTS)
        maker->doubts[maker->doubt_count++] = doubt;
    if (i < PLAT_LIFT_DOUBTS)
        maker->doubts[i].count++;
}

static plat_vertex middle_of(const plat_level_object *object)
{
    return plat_object_point(object, object->width / 2, object->height / 2);
}

size_t plat_nearest_corner(plat_lift_maker *maker, const plat_drawn_path *path, double *gap)
{
    const plat_rect *box = &maker->box;
    size_t nearest = 0;
    double least = INFINITY;
    *gap = INFINITY;
    for (size_t i = 0; i < path->object->vertex_count; i++) {
        double dx = fabs(path->corners[i].x - box->x - box->width / 2.0);
        double dy = fabs(path->corners[i].y - box->y - box->height / 2.0);
        double outside = fmax(0, fmax(dx - box->width / 2.0, dy - box->height / 2.0));
        if (outside < *gap || (outside == *gap && dx + dy < least)) {
            nearest = i;
            least = dx + dy;
            *gap = outside;
        }
    }
    maker->comparisons += path->object->vertex_count + 1;
    if (maker->comparisons > MOST_COMPARISONS)
        plat_load_fail(maker->loader, maker->layer->line,
                       "there are too many platforms and paths to pair up; give each platform a "
                       "property that refers to its path");
    return nearest;
}

/* A property of the platform, or else of its path. */
static const char *setting(plat_lift_maker *maker, const plat_drawn_path *path, const char *name)
{
    const char *value = plat_properties_get(&maker->object->properties, name);
    return value || !path ? value : plat_properties_get(&path->object->properties, name);
}

/* A number outside its range is in the game's own units, so it is not taken for ours. */
static double number_setting(plat_lift_maker *maker, const plat_drawn_path *path, const char *name,
                             double low, double high, const char *unit)
{
    const char *text = setting(maker, path, name);
    double number = 0;
    const char *end = text ? plat_scan_number(text, &number) : "";
    if (end && !*end && number >= low && number <= high)
        return number;
    plat_doubt_platform(maker, "has its %s ignored, which takes %s to %s %s", name,
                        plat_print_number(low, 6).text, plat_print_number(high, 6).text, unit);
    return 0;
}

static plat_speed speed_setting(plat_lift_maker *maker, const plat_drawn_path *path,
                                const char *name, bool is_signed)
{
    double most = fmin(64, fmax(4, maker->loader->level->map.tile_height / 2.0));
    return (plat_speed)lround(
        256 * number_setting(maker, path, name, is_signed ? -most : 0, most, "pixels per frame"));
}

/* A platform starts where it is drawn, so the line is begun at the vertex that is nearest. */
static size_t trace_line(plat_lift_maker *maker, const plat_drawn_path *line, plat_path *path,
                         plat_vertex *corners)
{
    size_t count = line->object->vertex_count;
    double gap;
    size_t first = line->object == maker->object ? 0 : plat_nearest_corner(maker, line, &gap);
    if (path->repeat == PLAT_PATH_LOOP || first == 0) {
        for (size_t i = 0; i < count && i < PLAT_MOST_WAYPOINTS; i++)
            corners[i] = line->corners[(first + i) % count];
        return count;
    }
    /* From the middle of a line, to and fro is a loop: on to the end, back, and on again. */
    size_t round = 2 * (count - 1), steps = first == count - 1 ? count : count - first;
    if (first < count - 1 && path->repeat == PLAT_PATH_TO_AND_FRO) {
        path->repeat = PLAT_PATH_LOOP;
        steps = round;
    }
    for (size_t i = 0; i < steps && i < PLAT_MOST_WAYPOINTS; i++) {
        size_t at = (first + i) % round;
        corners[i] = line->corners[at < count ? at : round - at];
    }
    return steps;
}

static void trace_circle(plat_lift_maker *maker, const plat_level_object *ellipse, plat_speed speed,
                         plat_path *path)
{
    const plat_vertex middle = middle_of(ellipse), from = middle_of(maker->object);
    double radius = fmin(INT16_MAX, fabs(ellipse->width));
    radius = round(radius / 2);
    path->radius = (int16_t)radius;
    path->start = (int16_t)lround(atan2(from.x - middle.x, middle.y - from.y) / PLAT_DEGREE);
    path->frames = (uint16_t)fmin(UINT16_MAX, ceil(360 * PLAT_DEGREE * radius * 256 / speed));
}

static bool set_waypoints(plat_lift_maker *maker, const plat_vertex *corners, size_t count,
                          plat_speed speed, plat_path *path)
{
    plat_waypoint *points =
        count <= PLAT_MOST_WAYPOINTS ? plat_load_alloc(maker->loader, count, sizeof *points) : NULL;
    for (size_t i = 0; points && i < count; i++)
        points[i] = (plat_waypoint){.x = plat_round_coord(corners[i].x - corners[0].x),
                                    .y = plat_round_coord(corners[i].y - corners[0].y)};
    path->points = points;
    path->count = (uint8_t)count;
    return points && plat_path_set_speed(points, path->count, speed) == PLAT_OK;
}

/* An ellipse that is no circle is followed as a polygon. */
static size_t trace_ellipse(plat_lift_maker *maker, const plat_level_object *ellipse,
                            plat_vertex *corners)
{
    enum { SIDES = 32 };
    const plat_vertex middle = middle_of(ellipse), from = middle_of(maker->object);
    double a = ellipse->width / 2, b = ellipse->height / 2;
    double start = atan2((from.y - middle.y) * a, (from.x - middle.x) * b);
    for (int i = 0; i < SIDES; i++) {
        double angle = start + i * 360 * PLAT_DEGREE / SIDES;
        corners[i] = plat_object_point(ellipse, a + a * cos(angle), b + b * sin(angle));
    }
    return SIDES;
}

static void read_timing(plat_lift_maker *maker, const plat_drawn_path *line, plat_path *path)
{
    const char *eased = setting(maker, line, "eased"), *repeat = setting(maker, line, "repeat");
    uint8_t outline = line->object->outline;
    bool closed = outline == PLAT_OUTLINE_POLYGON || outline == PLAT_OUTLINE_ELLIPSE;
    path->repeat = closed ? PLAT_PATH_LOOP : PLAT_PATH_TO_AND_FRO;
    if (repeat && *repeat &&
        !plat_take_choice(&repeat, plat_repeat_names, PLAT_COUNT_OF(plat_repeat_names),
                          &path->repeat))
        plat_doubt_platform(maker, "has its repeat ignored, which takes loop, to-and-fro or once");
    path->eased = eased && plat_same_name(eased, "true");
    path->pause = (uint16_t)number_setting(maker, line, "pause", 0, 30000, "frames");
}

static bool follow(plat_lift_maker *maker, const plat_drawn_path *line)
{
    const plat_level_object *drawn = line->object;
    plat_path path = {0};
    plat_speed speed = speed_setting(maker, line, "speed", false);
    if (!speed)
        speed = (plat_speed)(16 * maker->loader->level->map.tile_height);
    read_timing(maker, line, &path);

    plat_vertex corners[PLAT_MOST_WAYPOINTS] = {middle_of(maker->object), middle_of(drawn)};
    bool is_round = drawn->outline == PLAT_OUTLINE_ELLIPSE, good = true;
    if (is_round && drawn->width == drawn->height)
        trace_circle(maker, drawn, speed, &path);
    else if (is_round)
        good = set_waypoints(maker, corners, trace_ellipse(maker, drawn, corners), speed, &path);
    else
        good = set_waypoints(maker, corners,
                             drawn->vertex_count > 1 ? trace_line(maker, line, &path, corners) : 2,
                             speed, &path);
    if (good && plat_path_check(&path) == PLAT_OK)
        return plat_load_add_path(maker->loader, &path);
    plat_doubt_platform(maker,
                        "stands still: a path has up to %d points, and each leg is under 32,000 "
                        "pixels and 65,536 frames",
                        PLAT_MOST_WAYPOINTS);
    return !maker->loader->failed;
}

static void patrol(plat_lift_maker *maker, plat_object_def *platform)
{
    platform->vx = speed_setting(maker, NULL, "vx", true);
    platform->vy = speed_setting(maker, NULL, "vy", true);
    platform->patrol_frames =
        (uint16_t)number_setting(maker, NULL, "frames", 0, UINT16_MAX, "frames");
    if (!platform->vx && !platform->vy && !setting(maker, NULL, "vx") &&
        !setting(maker, NULL, "vy"))
        plat_doubt_platform(maker, "stands still: draw it a path, or give it vx, vy and frames");
    else if ((platform->vx || platform->vy) && !setting(maker, NULL, "frames"))
        plat_doubt_platform(maker, "never turns round: give it the property frames");
}

bool plat_move_platform(plat_lift_maker *maker, const plat_drawn_path *path)
{
    const plat_level *level = maker->loader->level;
    if (path)
        return follow(maker, path);
    patrol(maker, &level->platforms[level->platform_count - 1]);
    return true;
}
