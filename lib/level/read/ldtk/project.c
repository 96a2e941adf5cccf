/* A project: its tilesets, and its levels. */
#include "collision/table.h"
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

/* Levels touch only in the two layouts where they are placed by hand, and at one depth. */
static uint16_t world_of(plat_loader *loader, const plat_node *world, const plat_node *node,
                         plat_table *numbers, uint32_t index)
{
    const char *layout = plat_get_text(world, "worldLayout", "");
    if (strcmp(layout, "Free") != 0 && strcmp(layout, "GridVania") != 0)
        return 0;
    int64_t depth = plat_get_int(loader, node, "worldDepth", 0, INT16_MIN, INT16_MAX);
    uint32_t *number = plat_table_at(loader, numbers, (index + 1) << 16 | (uint16_t)depth);
    if (number && !*number)
        *number = numbers->count;
    return number ? (uint16_t)*number : 0;
}

static bool list_world(plat_loader *loader, const plat_node *project, const plat_node *world,
                       plat_table *numbers, plat_level_list *list)
{
    const char *prefix = world == project ? "" : plat_get_text(world, "identifier", "");
    uint32_t first = (uint32_t)list->count;
    PLAT_EACH (node, world, "levels", NULL) {
        plat_level_entry *entry = plat_list_level(loader, list, node->line);
        if (!entry)
            return false;
        entry->name = plat_load_format(loader, "%s%s%s", prefix, *prefix ? "/" : "",
                                       plat_get_text(node, "identifier", ""));
        entry->path = loader->path;
        entry->project = project;
        entry->node = node;
        entry->world = world_of(loader, world, node, numbers, first);
        if (entry->world)
            entry->position =
                (plat_point){plat_round_coord(plat_get_number(loader, node, "worldX", 0)),
                             plat_round_coord(plat_get_number(loader, node, "worldY", 0))};
    }
    return !loader->failed;
}

bool plat_list_ldtk(plat_loader *loader, const plat_node *project, plat_level_list *list)
{
    plat_table numbers = {0};
    if (!list_world(loader, project, project, &numbers, list))
        return false;
    PLAT_EACH (world, project, "worlds", NULL)
        if (!list_world(loader, project, world, &numbers, list))
            return false;
    return list->count || plat_load_fail(loader, project->line, "the project has no levels");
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

bool plat_read_ldtk(plat_loader *loader, const plat_node *project, const plat_node *node)
{
    plat_ldtk ldtk = {.loader = loader, .definitions = plat_child(project, "defs")};
    if (!plat_ldtk_check_count(loader, ldtk.definitions, "tilesets") ||
        !plat_ldtk_check_count(loader, ldtk.definitions, "entities") ||
        !plat_ldtk_check_count(loader, ldtk.definitions, "layers") || !read_tilesets(&ldtk))
        return false;
    loader->level->id = plat_keep_text(loader, node, "iid");
    if (!add_background(loader, node))
        return false;
    /* A level's own file stays the current one, as that is where its layers' lines are. */
    const plat_node *link = plat_child(node, "externalRelPath");
    if (link && !plat_child(node, "layerInstances"))
        node = plat_parse_linked(loader, link);
    loader->level->background = plat_get_colour(node, "__bgColor");
    return node && plat_ldtk_fields(loader, node, &loader->level->properties) &&
           add_layers(&ldtk, node) && set_size(loader, node);
}
