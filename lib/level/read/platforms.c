#include "read/platforms.h"

#include "common/names.h"
#include "common/number.h"
#include "common/sprites.h"
#include "read/platform_motion.h"

#include <stdlib.h>
#include <string.h>

static bool is_platform(const plat_level_object *object)
{
    return object->role == PLAT_ROLE_PLATFORM || object->role == PLAT_ROLE_ONE_WAY_PLATFORM;
}

static uint32_t key_of(uint32_t id, const char *iid)
{
    return id ? id : plat_table_key(0, iid, strlen(iid));
}

static bool list_objects(plat_lift_maker *maker)
{
    plat_loader *loader = maker->loader;
    for (size_t i = 0; i < loader->level->layer_count; i++) {
        const plat_layer *layer = &loader->level->layers[i];
        for (size_t k = 0; k < layer->object_count; k++) {
            plat_level_object *object = &layer->objects[k];
            plat_drawn_path *added =
                PLAT_APPEND_SCRATCH(loader, maker->objects, maker->object_count);
            uint32_t *place =
                plat_table_at(loader, &maker->by_id, key_of(object->id, object->name));
            plat_vertex *corners = plat_load_scratch(loader, object->vertex_count, sizeof *corners);
            if (!added || !place || !corners)
                return false;
            *added = (plat_drawn_path){object, corners, false};
            *place = (uint32_t)maker->object_count;
            for (size_t v = 0; v < object->vertex_count; v++)
                corners[v] =
                    plat_object_point(object, object->vertices[v].x, object->vertices[v].y);
        }
    }
    maker->lines = plat_load_scratch(loader, maker->object_count, sizeof(plat_drawn_path *));
    for (size_t i = 0; maker->lines && i < maker->object_count; i++)
        if (maker->objects[i].object->role == PLAT_ROLE_PATH)
            maker->lines[maker->line_count++] = &maker->objects[i];
    return !loader->failed;
}

static plat_drawn_path *referred_to(plat_lift_maker *maker, const plat_property *property)
{
    const char *member = strrchr(property->name, '.');
    bool by_iid = member && strcmp(member, ".entityIid") == 0;
    uint32_t id =
        property->kind == PLAT_PROPERTY_OBJECT ? (uint32_t)strtoul(property->value, NULL, 10) : 0;
    const uint32_t *place =
        id || by_iid ? plat_table_at(maker->loader, &maker->by_id, key_of(id, property->value))
                     : NULL;
    plat_drawn_path *found = place && *place ? &maker->objects[*place - 1] : NULL;
    return found && found->object != maker->object ? found : NULL;
}

/* The line that a property refers to, or whatever `path` does; else a path that it touches. */
static plat_drawn_path *find_path(plat_lift_maker *maker)
{
    const plat_properties *properties = &maker->object->properties;
    for (size_t i = 0; i < properties->count; i++) {
        const char *name = properties->items[i].name;
        plat_drawn_path *path = referred_to(maker, &properties->items[i]);
        if (path && (path->object->vertex_count || plat_same_name(name, "path") ||
                     plat_same_name(name, "path.entityIid")))
            return path;
    }
    plat_drawn_path *best = NULL;
    double least = maker->loader->level->map.tile_height / 2.0 + 1, gap;
    for (size_t i = 0; i < maker->line_count && !maker->loader->failed; i++) {
        plat_nearest_corner(maker, maker->lines[i], &gap);
        if (gap < least) {
            best = maker->lines[i];
            least = gap;
        }
    }
    return best;
}

static void take_in_hand(plat_lift_maker *maker, const plat_layer *layer,
                         const plat_level_object *object)
{
    const plat_map_def *map = &maker->loader->level->map;
    maker->layer = layer;
    maker->object = object;
    /* Only a polygon's vertices are its shape. Others are its path. */
    plat_level_object shape = *object;
    shape.vertex_count = object->outline == PLAT_OUTLINE_POLYGON ? object->vertex_count : 0;
    maker->box = plat_level_object_bounds(&shape);
    if (maker->box.width < 1 || maker->box.height < 1) {
        /* A bare line or point has no size to give, so the platform hangs from where it starts. */
        plat_vertex at = object->vertex_count ? object->vertices[0] : (plat_vertex){0, 0};
        at = plat_object_point(object, at.x, at.y);
        maker->box = (plat_rect){plat_round_coord(at.x - map->tile_width), plat_round_coord(at.y),
                                 2 * map->tile_width, (map->tile_height + 1) / 2};
    }
    maker->box.width = plat_max_coord(1, plat_min_coord(maker->box.width, 32000));
    maker->box.height = plat_max_coord(1, plat_min_coord(maker->box.height, 32000));
}

static bool add_platform(plat_lift_maker *maker, const plat_drawn_path *own)
{
    plat_loader *loader = maker->loader;
    plat_level *level = loader->level;
    bool has_own = own->object->vertex_count > 1 && own->object->outline != PLAT_OUTLINE_POLYGON;
    const plat_drawn_path *path = has_own ? own : find_path(maker);
    plat_object_def *platform = PLAT_APPEND(loader, level->platforms, level->platform_count);
    if (!platform)
        return false;
    *platform = (plat_object_def){.kind = PLAT_OBJECT_PLATFORM,
                                  .box = maker->box,
                                  .one_way = own->object->role == PLAT_ROLE_ONE_WAY_PLATFORM};
    own->object->platform = level->platform_count;
    return plat_move_platform(maker, path);
}

static bool names_platforms(const plat_layer *layer)
{
    const char *name = plat_last_part(layer->name);
    return strstr(name, "latform") || strstr(name, "LATFORM");
}

/* Returns false when memory or time runs out. */
static bool mark_used_paths(plat_lift_maker *maker)
{
    const plat_level *level = maker->loader->level;
    for (size_t i = 0; i < level->layer_count; i++) {
        for (size_t k = 0; k < level->layers[i].object_count && !maker->loader->failed; k++) {
            const plat_level_object *object = &level->layers[i].objects[k];
            maker->object = object;
            for (size_t p = 0; p < object->properties.count; p++) {
                plat_drawn_path *path = referred_to(maker, &object->properties.items[p]);
                if (path)
                    path->used = true;
            }
            if (!is_platform(object))
                continue;
            take_in_hand(maker, &level->layers[i], object);
            plat_drawn_path *path = find_path(maker);
            if (path)
                path->used = true;
        }
    }
    return !maker->loader->failed;
}

static void report_doubts(plat_lift_maker *maker, const plat_layer *layer)
{
    for (size_t i = 0; i < maker->doubt_count; i++) {
        const plat_lift_doubt *doubt = &maker->doubts[i];
        const char *class = doubt->first->type;
        const char *label = *class ? class : plat_last_part(layer->name);
        plat_load_warn(
            maker->loader, layer->line,
            "in layer \"%s\", the moving platform at %d, %d%s %s; if it is the game's own, "
            "pass --collision \"%s=none\"",
            layer->name, (int)doubt->box.x, (int)doubt->box.y,
            doubt->count > 1 ? plat_load_format(maker->loader, ", like %zu more,", doubt->count - 1)
                             : "",
            doubt->text, label);
    }
    maker->doubt_count = 0;
}

static bool has_platforms(const plat_level *level)
{
    for (size_t i = 0; i < level->layer_count; i++)
        for (size_t k = 0; k < level->layers[i].object_count; k++)
            if (is_platform(&level->layers[i].objects[k]) ||
                level->layers[i].objects[k].role == PLAT_ROLE_PATH)
                return true;
    return false;
}

bool plat_make_platforms(plat_loader *loader)
{
    const plat_level *level = loader->level;
    plat_lift_maker maker = {.loader = loader};
    if (!has_platforms(level))
        return true;
    if (!list_objects(&maker) || !mark_used_paths(&maker))
        return false;
    const plat_drawn_path *drawn = maker.objects;
    for (size_t i = 0; i < level->layer_count; i++) {
        const plat_layer *layer = &level->layers[i];
        for (size_t k = 0; k < layer->object_count; k++, drawn++) {
            plat_level_object *object = drawn->object;
            bool bare = object->role == PLAT_ROLE_PATH && !drawn->used && names_platforms(layer);
            if (!bare && !is_platform(object))
                continue;
            take_in_hand(&maker, layer, object);
            if (bare) {
                object->role = PLAT_ROLE_ONE_WAY_PLATFORM;
                plat_doubt_platform(
                    &maker,
                    "is only a line, so its size is a guess: draw a box of class lift on it");
            }
            if (!add_platform(&maker, drawn))
                return false;
        }
        report_doubts(&maker, layer);
    }
    return !loader->failed;
}
