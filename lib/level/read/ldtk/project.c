/* A project: its tilesets, and which of its levels is wanted. */
#include "common/names.h"
#include "common/number.h"
#include "read/build.h"
#include "read/ldtk/ldtk.h"

#include <string.h>

static bool tag_tile(plat_loader *loader, plat_tileset *set, const plat_node *id, const char *name,
                     const char *value)
{
    plat_tile_info *tile =
        plat_load_add_tile(loader, set, (uint32_t)plat_node_int(loader, id, 0, PLAT_GID_MASK));
    return tile && plat_load_add_property(loader, &tile->properties, name, value, id->line);
}

static bool read_tile_tags(plat_loader *loader, const plat_node *node, plat_tileset *set)
{
    PLAT_EACH (tag, node, "enumTags", NULL) {
        const char *name = plat_get_text(tag, "enumValueId", "");
        PLAT_EACH (id, tag, "tileIds", NULL)
            if (!tag_tile(loader, set, id, name, "true"))
                return false;
    }
    PLAT_EACH (note, node, "customData", NULL) {
        const plat_node *id = plat_child(note, "tileId");
        if (id && !tag_tile(loader, set, id, "data", plat_get_text(note, "data", "")))
            return false;
    }
    return plat_load_sort_tiles(loader, set);
}

/* LDtk counts a tile that the image's edge cuts short. */
static int tiles_along(plat_loader *loader, const plat_node *node, const char *side,
                       const plat_tileset *set)
{
    int64_t room = plat_get_int(loader, node, side, 0, 0, INT16_MAX) - 2 * (int64_t)set->margin;
    int step = set->tile_width + set->spacing;
    return room > 0 ? (int)((room + step - 1) / step) : 1;
}

static bool read_tilesets(plat_ldtk *ldtk)
{
    plat_loader *loader = ldtk->loader;
    plat_level *level = loader->level;
    int64_t next_gid = 1;
    ldtk->tileset_uids = plat_load_scratch(loader, PLAT_LDTK_MAX_DEFINITIONS, sizeof(int64_t));
    PLAT_EACH (node, ldtk->definitions, "tilesets", NULL) {
        plat_tileset *set = PLAT_APPEND(loader, level->tilesets, level->tileset_count);
        if (!set || !ldtk->tileset_uids)
            return false;
        ldtk->tileset_uids[level->tileset_count - 1] =
            plat_get_int(loader, node, "uid", PLAT_REQUIRED, 0, INT32_MAX);
        set->name = plat_keep_text(loader, node, "identifier");
        set->type = "";
        set->first_gid = (plat_gid)next_gid;
        set->image = plat_load_add_image(loader, plat_get_text(node, "relPath", ""), -1);
        set->tile_width = set->tile_height =
            (int)plat_get_int(loader, node, "tileGridSize", PLAT_REQUIRED, 1, INT16_MAX);
        set->margin = (int)plat_get_int(loader, node, "padding", 0, 0, INT16_MAX);
        set->spacing = (int)plat_get_int(loader, node, "spacing", 0, 0, INT16_MAX);
        set->columns = tiles_along(loader, node, "pxWid", set);
        next_gid += (int64_t)set->columns * tiles_along(loader, node, "pxHei", set);
        if (next_gid > PLAT_GID_MASK)
            return plat_load_fail(loader, node->line, "there are more tiles than the limit of %u",
                                  PLAT_GID_MASK);
        if (!read_tile_tags(loader, node, set))
            return false;
    }
    return !loader->failed;
}

/* Whether `layer` is this level's name, or its last part, and then the name of a layer. */
static bool layer_is_in(const char *layer, const char *level)
{
    const char *last = strrchr(level, '/');
    return layer && strchr(layer, '/') &&
           (plat_path_starts_with(layer, level) ||
            (last && plat_path_starts_with(layer, last + 1)));
}

typedef struct choice {
    const plat_node *first, *named;
    plat_name_list all, matches;
} choice;

static void list_levels(plat_loader *loader, const plat_node *world, const char *prefix,
                        choice *found)
{
    const plat_level_options *options = loader->options;
    PLAT_EACH (node, world, "levels", NULL) {
        const char *name = plat_load_format(loader, "%s%s%s", prefix, *prefix ? "/" : "",
                                            plat_get_text(node, "identifier", ""));
        if (!plat_load_add_string(loader, &loader->level->levels, name))
            return;
        plat_list_name(&found->all, name);
        if (!found->first) {
            found->first = node;
            loader->level->name = name;
        }
        if (options->level ? plat_path_ends_with(name, options->level)
                           : layer_is_in(options->layer, name)) {
            found->named = node;
            loader->level->name = name;
            plat_list_name(&found->matches, name);
        }
    }
}

static const plat_node *choose_level(plat_loader *loader, const plat_node *project)
{
    choice found = {0};
    list_levels(loader, project, "", &found);
    PLAT_EACH (world, project, "worlds", NULL)
        list_levels(loader, world, plat_get_text(world, "identifier", ""), &found);

    if (!found.first)
        plat_load_fail(loader, project->line, "the project has no levels");
    else if (found.matches.count > 1)
        plat_load_fail(loader, 0, "choose a level with --level: %s", found.matches.text);
    else if (!found.named && loader->options->level)
        plat_load_fail(loader, 0, "there is no level \"%.80s\"; the levels are %s",
                       loader->options->level, found.all.text);
    else if (!found.named && found.all.count > 1)
        plat_load_warn(loader, 0,
                       "this is \"%.80s\", the first of %zu levels; --level picks another",
                       loader->level->name, found.all.count);
    if (loader->failed)
        return NULL;
    return found.named ? found.named : found.first;
}

static bool add_background(plat_loader *loader, const plat_node *node)
{
    const plat_node *place = plat_child(node, "__bgPos");
    if (!place)
        return true;
    const char *name = plat_load_format(loader, "%s/background picture", loader->level->name);
    plat_layer *layer = plat_load_add_layer(loader, PLAT_LAYER_IMAGE, name, place->line);
    if (!layer)
        return false;
    double crop[4];
    for (size_t i = 0; i < PLAT_COUNT_OF(crop); i++)
        crop[i] = plat_get_item(loader, place, "cropRect", i);
    layer->image = plat_load_add_image(loader, plat_get_text(node, "bgRelPath", ""), -1);
    layer->source = (plat_rect){plat_round_coord(crop[0]), plat_round_coord(crop[1]),
                                plat_round_coord(crop[2]), plat_round_coord(crop[3])};
    layer->target =
        (plat_rect){plat_round_coord(plat_get_item(loader, place, "topLeftPx", 0)),
                    plat_round_coord(plat_get_item(loader, place, "topLeftPx", 1)),
                    plat_round_coord(crop[2] * plat_get_item(loader, place, "scale", 0)),
                    plat_round_coord(crop[3] * plat_get_item(loader, place, "scale", 1))};
    layer->repeat_x = layer->repeat_y = strcmp(plat_get_text(node, "bgPos", ""), "Repeat") == 0;
    return !loader->failed;
}

/* The map has the finest of the layers' grids, until collision picks its own. */
static bool set_size(plat_loader *loader, const plat_node *node)
{
    plat_level *level = loader->level;
    int size = INT16_MAX;
    for (size_t i = 0; i < level->layer_count; i++)
        if (level->layers[i].kind != PLAT_LAYER_IMAGE && level->layers[i].tile_width < size)
            size = level->layers[i].tile_width;
    int64_t width = plat_get_int(loader, node, "pxWid", PLAT_REQUIRED, 1, PLAT_COORD_MAX);
    int64_t height = plat_get_int(loader, node, "pxHei", PLAT_REQUIRED, 1, PLAT_COORD_MAX);
    level->map.tile_width = level->map.tile_height = (int16_t)size;
    level->map.columns = (plat_coord)((width + size - 1) / size);
    level->map.rows = (plat_coord)((height + size - 1) / size);
    return !loader->failed;
}

static bool add_layers(const plat_ldtk *ldtk, const plat_node *node)
{
    plat_level *level = ldtk->loader->level;
    size_t back = level->layer_count;
    if (!plat_child(node, "layerInstances"))
        return plat_load_fail(ldtk->loader, node->line, "layerInstances is missing");
    if (!plat_ldtk_check_count(ldtk->loader, node, "layerInstances"))
        return false;
    PLAT_EACH (layer, node, "layerInstances", NULL)
        if (!plat_ldtk_add_layer(ldtk, layer))
            return false;
    /* The file has the front layer first. */
    for (size_t front = level->layer_count; back + 1 < front; back++, front--) {
        plat_layer swapped = level->layers[back];
        level->layers[back] = level->layers[front - 1];
        level->layers[front - 1] = swapped;
    }
    return true;
}

bool plat_read_ldtk(plat_loader *loader, const plat_node *project)
{
    plat_ldtk ldtk = {.loader = loader, .definitions = plat_child(project, "defs")};
    if (!plat_ldtk_check_count(loader, ldtk.definitions, "tilesets") ||
        !plat_ldtk_check_count(loader, ldtk.definitions, "entities") ||
        !plat_ldtk_check_count(loader, ldtk.definitions, "layers") || !read_tilesets(&ldtk))
        return false;
    const plat_node *node = choose_level(loader, project);
    if (!node || !add_background(loader, node))
        return false;
    /* A level's own file stays the current one, as that is where its layers' lines are. */
    const plat_node *link = plat_child(node, "externalRelPath");
    if (link && !plat_child(node, "layerInstances"))
        node = plat_parse_linked(loader, link);
    loader->level->background = plat_get_colour(node, "__bgColor");
    return node && plat_ldtk_fields(loader, node, &loader->level->properties) &&
           add_layers(&ldtk, node) && set_size(loader, node);
}
