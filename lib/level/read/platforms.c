#include "read/platforms.h"

#include "collision/table.h"
#include "common/formats.h"
#include "common/names.h"
#include "common/number.h"
#include "common/objects.h"
#include "common/sprites.h"
#include "common/tokens.h"
#include "read/path_setting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Each platform that names no path is compared with every vertex of every path. */
enum { MOST_COMPARISONS = 50 << 20 };

typedef struct drawn_path {
    plat_level_object *object;
    plat_vertex *corners; /* In the map's pixels. */
    bool used;
} drawn_path;

typedef struct lift_maker {
    plat_loader *loader;
    drawn_path *objects; /* Every object, as anything can be where a platform goes. */
    size_t object_count;
    drawn_path **lines; /* Those that have the role of a path. */
    size_t line_count;
    plat_table by_id; /* To a place in `objects`, plus 1. */
    size_t comparisons;

    /* The platform in hand. */
    const plat_layer *layer;
    const plat_level_object *object;
    const char *title;
    plat_rect box;
} lift_maker;

static uint32_t key_of(uint32_t id, const char *iid)
{
    return id ? id : plat_table_key(0, iid, strlen(iid));
}

static bool list_objects(lift_maker *maker)
{
    plat_loader *loader = maker->loader;
    for (size_t i = 0; i < loader->level->layer_count; i++) {
        const plat_layer *layer = &loader->level->layers[i];
        for (size_t k = 0; k < layer->object_count; k++) {
            plat_level_object *object = &layer->objects[k];
            drawn_path *added = PLAT_APPEND_SCRATCH(loader, maker->objects, maker->object_count);
            uint32_t *place =
                plat_table_at(loader, &maker->by_id, key_of(object->id, object->name));
            plat_vertex *corners = plat_load_scratch(loader, object->vertex_count, sizeof *corners);
            if (loader->failed)
                return false;
            *added = (drawn_path){object, corners, false};
            *place = (uint32_t)maker->object_count;
            for (size_t v = 0; v < object->vertex_count; v++)
                corners[v] =
                    plat_object_point(object, object->vertices[v].x, object->vertices[v].y);
        }
    }
    maker->lines = plat_load_scratch(loader, maker->object_count, sizeof(drawn_path *));
    for (size_t i = 0; maker->lines && i < maker->object_count; i++)
        if (maker->objects[i].object->role == PLAT_ROLE_PATH)
            maker->lines[maker->line_count++] = &maker->objects[i];
    return !loader->failed;
}

static plat_vertex middle_of(const plat_level_object *object)
{
    return plat_object_point(object, object->width / 2, object->height / 2);
}

/* The vertex that is nearest to the platform, and how many pixels outside its box that is. */
static size_t nearest_corner(lift_maker *maker, const drawn_path *path, double *gap)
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

static drawn_path *referred_to(lift_maker *maker, const plat_property *property)
{
    const char *member = strrchr(property->name, '.');
    bool by_iid = member && strcmp(member, ".entityIid") == 0;
    uint32_t id =
        property->kind == PLAT_PROPERTY_OBJECT ? (uint32_t)strtoul(property->value, NULL, 10) : 0;
    const uint32_t *place =
        id || by_iid ? plat_table_at(maker->loader, &maker->by_id, key_of(id, property->value))
                     : NULL;
    drawn_path *found = place && *place ? &maker->objects[*place - 1] : NULL;
    return found && found->object != maker->object ? found : NULL;
}

/* The line that a property refers to, or whatever `path` does; else a path that it touches. */
static drawn_path *find_path(lift_maker *maker)
{
    const plat_properties *properties = &maker->object->properties;
    for (size_t i = 0; i < properties->count; i++) {
        const char *name = properties->items[i].name;
        drawn_path *path = referred_to(maker, &properties->items[i]);
        if (path && (path->object->vertex_count || plat_same_name(name, "path") ||
                     plat_same_name(name, "path.entityIid")))
            return path;
    }
    drawn_path *best = NULL;
    double least = maker->loader->level->map.tile_height / 2.0 + 1, gap;
    for (size_t i = 0; i < maker->line_count && !maker->loader->failed; i++) {
        nearest_corner(maker, maker->lines[i], &gap);
        if (gap < least) {
            best = maker->lines[i];
            least = gap;
        }
    }
    return best;
}

/* A property of the platform, or else of its path. */
static const char *setting(const lift_maker *maker, const drawn_path *path, const char *name)
{
    const char *value = plat_properties_get(&maker->object->properties, name);
    return value || !path ? value : plat_properties_get(&path->object->properties, name);
}

/* A number outside its range is in the game's own units, so it is not taken for ours. */
static double number_setting(const lift_maker *maker, const drawn_path *path, const char *name,
                             double low, double high, const char *unit)
{
    const char *text = setting(maker, path, name);
    double number = 0;
    const char *end = text ? plat_scan_number(text, &number) : "";
    if (end && !*end && number >= low && number <= high)
        return number;
    plat_load_warn(maker->loader, maker->layer->line,
                   "%s: %s is ignored: it takes %g to %g %s, not \"%.40s\"", maker->title, name,
                   low, high, unit, text);
    return 0;
}

static plat_speed speed_setting(const lift_maker *maker, const drawn_path *path, const char *name,
                                bool is_signed)
{
    double most = fmin(64, fmax(4, maker->loader->level->map.tile_height / 2.0));
    return (plat_speed)lround(
        256 * number_setting(maker, path, name, is_signed ? -most : 0, most, "pixels per frame"));
}

/* A platform starts where it is drawn, so the line is begun at the vertex that is nearest. */
static size_t trace_line(lift_maker *maker, const drawn_path *line, plat_path *path,
                         plat_vertex *corners)
{
    size_t count = line->object->vertex_count;
    double gap;
    size_t first = line->object == maker->object ? 0 : nearest_corner(maker, line, &gap);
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

static void trace_circle(const lift_maker *maker, const plat_level_object *ellipse,
                         plat_speed speed, plat_path *path)
{
    const plat_vertex middle = middle_of(ellipse), from = middle_of(maker->object);
    double radius = fmin(INT16_MAX, fabs(ellipse->width));
    radius = round(radius / 2);
    path->radius = (int16_t)radius;
    path->start = (int16_t)lround(atan2(from.x - middle.x, middle.y - from.y) / PLAT_DEGREE);
    path->frames = (uint16_t)fmin(UINT16_MAX, ceil(360 * PLAT_DEGREE * radius * 256 / speed));
}

static bool set_waypoints(const lift_maker *maker, const plat_vertex *corners, size_t count,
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
static size_t trace_ellipse(const lift_maker *maker, const plat_level_object *ellipse,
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

static void read_timing(const lift_maker *maker, const drawn_path *line, plat_path *path)
{
    const char *eased = setting(maker, line, "eased"), *repeat = setting(maker, line, "repeat");
    uint8_t outline = line->object->outline;
    bool closed = outline == PLAT_OUTLINE_POLYGON || outline == PLAT_OUTLINE_ELLIPSE;
    path->repeat = closed ? PLAT_PATH_LOOP : PLAT_PATH_TO_AND_FRO;
    if (repeat && *repeat &&
        !plat_take_choice(&repeat, plat_repeat_names, PLAT_COUNT_OF(plat_repeat_names),
                          &path->repeat))
        plat_load_warn(maker->loader, maker->layer->line,
                       "%s: repeat is ignored: it takes loop, to-and-fro or once, not \"%.40s\"",
                       maker->title, repeat);
    path->eased = eased && plat_same_name(eased, "true");
    path->pause = (uint16_t)number_setting(maker, line, "pause", 0, 30000, "frames");
}

static bool follow(lift_maker *maker, const drawn_path *line)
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
    plat_load_warn(maker->loader, maker->layer->line,
                   "%s stands still: a path has up to %d points, and each leg is under 32,000 "
                   "pixels and 65,536 frames",
                   maker->title, PLAT_MOST_WAYPOINTS);
    return !maker->loader->failed;
}

static void patrol(const lift_maker *maker, plat_object_def *platform)
{
    platform->vx = speed_setting(maker, NULL, "vx", true);
    platform->vy = speed_setting(maker, NULL, "vy", true);
    platform->patrol_frames =
        (uint16_t)number_setting(maker, NULL, "frames", 0, UINT16_MAX, "frames");
    if (!platform->vx && !platform->vy && !setting(maker, NULL, "vx") &&
        !setting(maker, NULL, "vy"))
        plat_load_warn(maker->loader, maker->layer->line,
                       "%s stands still: draw it a path, or give it vx, vy and frames",
                       maker->title);
    else if ((platform->vx || platform->vy) && !setting(maker, NULL, "frames"))
        plat_load_warn(maker->loader, maker->layer->line,
                       "%s never turns round: give it the property frames", maker->title);
}

static void take_in_hand(lift_maker *maker, const plat_layer *layer,
                         const plat_level_object *object)
{
    const plat_map_def *map = &maker->loader->level->map;
    maker->layer = layer;
    maker->object = object;
    maker->box = plat_object_bounds(object, object->outline == PLAT_OUTLINE_POLYGON);
    if (maker->box.width < 1 || maker->box.height < 1) {
        /* A bare line or point has no size to give, so the platform hangs from where it starts. */
        plat_vertex at = object->vertex_count ? object->vertices[0] : (plat_vertex){0, 0};
        at = plat_object_point(object, at.x, at.y);
        maker->box = (plat_rect){plat_round_coord(at.x - map->tile_width), plat_round_coord(at.y),
                                 2 * map->tile_width, (map->tile_height + 1) / 2};
    }
    maker->box.width = plat_max_coord(1, plat_min_coord(maker->box.width, 32000));
    maker->box.height = plat_max_coord(1, plat_min_coord(maker->box.height, 32000));
    maker->title = plat_load_format(maker->loader, "the platform at %d, %d in layer \"%s\"",
                                    (int)maker->box.x, (int)maker->box.y, layer->name);
}

static bool add_platform(lift_maker *maker, const drawn_path *own)
{
    plat_loader *loader = maker->loader;
    plat_level *level = loader->level;
    bool has_own = own->object->vertex_count > 1 && own->object->outline != PLAT_OUTLINE_POLYGON;
    const drawn_path *path = has_own ? own : find_path(maker);
    plat_object_def *platform = PLAT_APPEND(loader, level->platforms, level->platform_count);
    if (!platform)
        return false;
    *platform = (plat_object_def){.kind = PLAT_OBJECT_PLATFORM,
                                  .box = maker->box,
                                  .one_way = own->object->role == PLAT_ROLE_ONE_WAY_PLATFORM};
    if (path)
        return follow(maker, path);
    patrol(maker, platform);
    return !loader->failed;
}

static bool names_platforms(const plat_layer *layer)
{
    const char *name = strrchr(layer->name, '/') ? strrchr(layer->name, '/') + 1 : layer->name;
    return strstr(name, "latform") || strstr(name, "LATFORM");
}

/* Returns false when memory or time runs out. */
static bool mark_used_paths(lift_maker *maker)
{
    const plat_level *level = maker->loader->level;
    for (size_t i = 0; i < level->layer_count; i++) {
        for (size_t k = 0; k < level->layers[i].object_count && !maker->loader->failed; k++) {
            const plat_level_object *object = &level->layers[i].objects[k];
            maker->object = object;
            for (size_t p = 0; p < object->properties.count; p++) {
                drawn_path *path = referred_to(maker, &object->properties.items[p]);
                if (path)
                    path->used = true;
            }
            if (!plat_is_platform(object))
                continue;
            take_in_hand(maker, &level->layers[i], object);
            drawn_path *path = find_path(maker);
            if (path)
                path->used = true;
        }
    }
    return !maker->loader->failed;
}

static bool has_platforms(const plat_level *level)
{
    for (size_t i = 0; i < level->layer_count; i++)
        for (size_t k = 0; k < level->layers[i].object_count; k++)
            if (plat_is_platform(&level->layers[i].objects[k]) ||
                level->layers[i].objects[k].role == PLAT_ROLE_PATH)
                return true;
    return false;
}

bool plat_make_platforms(plat_loader *loader)
{
    const plat_level *level = loader->level;
    lift_maker maker = {.loader = loader};
    if (!has_platforms(level))
        return true;
    if (!list_objects(&maker) || !mark_used_paths(&maker))
        return false;
    const drawn_path *drawn = maker.objects;
    for (size_t i = 0; i < level->layer_count; i++) {
        const plat_layer *layer = &level->layers[i];
        for (size_t k = 0; k < layer->object_count; k++, drawn++) {
            plat_level_object *object = drawn->object;
            bool bare = object->role == PLAT_ROLE_PATH && !drawn->used && names_platforms(layer);
            if (!bare && !plat_is_platform(object))
                continue;
            take_in_hand(&maker, layer, object);
            if (bare) {
                object->role = PLAT_ROLE_ONE_WAY_PLATFORM;
                plat_load_warn(
                    loader, layer->line,
                    "%s is only a line, so its size is a guess; draw a box of class "
                    "lift on the line or, if the line is ground, give it the class solid",
                    maker.title);
            }
            if (!add_platform(&maker, drawn))
                return false;
        }
    }
    return true;
}
