/* One layer of a level: an IntGrid, tiles or entities. */
#include "common/number.h"
#include "read/build.h"
#include "read/ldtk/ldtk.h"
#include "read/ldtk/style.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

bool plat_ldtk_check_count(plat_loader *loader, const plat_node *owner, const char *key)
{
    const plat_node *extra = plat_child_at(plat_child(owner, key), PLAT_LDTK_MAX_DEFINITIONS);
    return !extra || plat_load_fail(loader, extra->line, "there are more %s than the limit of %d",
                                    key, PLAT_LDTK_MAX_DEFINITIONS);
}

bool plat_ldtk_fields(plat_loader *loader, const plat_node *owner, plat_properties *properties)
{
    PLAT_EACH (field, owner, "fieldInstances", NULL) {
        const plat_node *value = plat_child(field, "__value");
        if (value &&
            !plat_add_value(loader, properties, plat_get_text(field, "__identifier", ""), value))
            return false;
    }
    return true;
}

static const plat_tileset *find_tileset(const plat_ldtk *ldtk, const plat_node *node,
                                        const char *key)
{
    const plat_level *level = ldtk->loader->level;
    int64_t uid = plat_get_int(ldtk->loader, node, key, -1, 0, INT32_MAX);
    for (size_t i = 0; i < level->tileset_count; i++)
        if (ldtk->tileset_uids[i] == uid)
            return &level->tilesets[i];
    return NULL;
}

/* The item of a list of definitions whose uid is what `user` has under `key`. */
static const plat_node *find_definition(const plat_node *owner, const char *list,
                                        const plat_node *user, const char *key)
{
    const char *uid = plat_get_text(user, key, "");
    PLAT_EACH (item, owner, list, NULL)
        if (strcmp(plat_get_text(item, "uid", "none"), uid) == 0)
            return item;
    return NULL;
}

static bool read_values(plat_loader *loader, const plat_node *node, const plat_node *definition,
                        plat_layer *layer)
{
    if (!plat_ldtk_check_count(loader, definition, "intGridValues") ||
        !plat_ldtk_check_count(loader, definition, "intGridValuesGroups"))
        return false;
    PLAT_EACH (item, definition, "intGridValues", NULL) {
        plat_value_name *value = PLAT_APPEND(loader, layer->values, layer->value_count);
        if (!value)
            return false;
        value->value = (uint32_t)plat_get_int(loader, item, "value", (int64_t)layer->value_count, 0,
                                              UINT32_MAX);
        value->name = plat_keep_text(loader, item, "identifier");
        value->group = plat_keep_text(
            loader, find_definition(definition, "intGridValuesGroups", item, "groupUid"),
            "identifier");
    }
    const plat_node *list = plat_child(node, "intGridCsv");
    if (!list)
        return plat_load_fail(loader, node->line,
                              "intGridCsv is missing; save the project with LDtk 0.8 or later");
    return plat_read_cells(loader, list, layer->cells,
                           (size_t)layer->grid.width * (size_t)layer->grid.height);
}

/* Parses one tile of a list, and moves past it and its comma. */
static bool next_tile(plat_loader *loader, plat_cursor *text, const plat_tileset *set,
                      plat_placed_tile *tile)
{
    enum { LONGEST_TILE = 4096 };
    size_t size = (size_t)(text->end - text->at);
    json_error_t error;
    json_t *item = json_loadb(text->at, size < LONGEST_TILE ? size : LONGEST_TILE,
                              JSON_DISABLE_EOF_CHECK, &error);
    const char *end = text->at + (item ? error.position : 0);
    double x = 0, y = 0, opacity = 1;
    json_int_t id = 0, flips = 0;
    bool parsed = item && json_unpack_ex(item, &error, 0, "{s:[FF],s:I,s?I,s?F}", "px", &x, &y, "t",
                                         &id, "f", &flips, "a", &opacity) == 0;
    json_decref(item);
    if (!parsed)
        return plat_load_fail(loader, text->line, "bad tile: %s", error.text);
    if (id < 0 || id > PLAT_GID_MASK - set->first_gid)
        return plat_load_fail(loader, text->line, "bad tile: its id is out of range");
    tile->at = (plat_point){plat_round_coord(x), plat_round_coord(y)};
    tile->opacity = opacity < 0 ? 0 : opacity < 1 ? (float)opacity : 1;
    tile->gid = (set->first_gid + (plat_gid)id) | (flips & 1 ? PLAT_FLIP_X : 0) |
                (flips & 2 ? PLAT_FLIP_Y : 0);
    for (; text->at < end; text->at++)
        text->line += *text->at == '\n';
    plat_skip_space(text);
    text->at += *text->at == ',';
    return true;
}

static void put_in_cell(plat_layer *layer, const plat_placed_tile *tile)
{
    int column = tile->at.x / layer->tile_width, row = tile->at.y / layer->tile_height;
    if (tile->at.x >= 0 && tile->at.y >= 0 && column < layer->grid.width &&
        row < layer->grid.height)
        layer->cells[(size_t)row * (size_t)layer->grid.width + (size_t)column] = tile->gid;
}

static bool read_tiles(const plat_ldtk *ldtk, const plat_node *node, const char *key,
                       plat_layer *layer)
{
    plat_loader *loader = ldtk->loader;
    const plat_node *list = plat_child(node, key);
    if (!list)
        return true;
    const plat_tileset *set = find_tileset(ldtk, node, "__tilesetDefUid");
    plat_cursor text = {list->text, list->text + list->length, list->line};
    for (plat_skip_space(&text); text.at < text.end; plat_skip_space(&text)) {
        if (!set)
            return plat_load_fail(loader, node->line, "the layer's tileset is not in the project");
        plat_placed_tile *tile = PLAT_APPEND(loader, layer->placed, layer->placed_count);
        if (!tile || !next_tile(loader, &text, set, tile))
            return false;
        if (layer->kind == PLAT_LAYER_TILES)
            put_in_cell(layer, tile);
    }
    return true;
}

/* The tile that an entity shows, if that is one whole tile. */
static plat_gid entity_tile(const plat_ldtk *ldtk, const plat_node *tile)
{
    plat_loader *loader = ldtk->loader;
    const plat_tileset *set = tile ? find_tileset(ldtk, tile, "tilesetUid") : NULL;
    if (!set || plat_get_number(loader, tile, "w", 0) != set->tile_width ||
        plat_get_number(loader, tile, "h", 0) != set->tile_height)
        return 0;
    int step = set->tile_width + set->spacing;
    int64_t column = (plat_get_int(loader, tile, "x", 0, 0, INT16_MAX) - set->margin) / step;
    int64_t row = (plat_get_int(loader, tile, "y", 0, 0, INT16_MAX) - set->margin) / step;
    return (plat_gid)(set->first_gid + row * set->columns + column) & PLAT_GID_MASK;
}

/* The first field of points becomes a line that starts at the entity. Points are cells, so each
 * vertex is how far that cell is from the entity's own. */
static bool read_points(plat_loader *loader, const plat_node *node, const plat_layer *layer,
                        plat_level_object *object)
{
    const plat_node *point = NULL;
    bool is_list = false;
    PLAT_EACH (field, node, "fieldInstances", NULL) {
        const char *type = plat_get_text(field, "__type", "");
        is_list = strcmp(type, "Array<Point>") == 0;
        point = is_list || strcmp(type, "Point") == 0 ? plat_child(field, "__value") : NULL;
        point = is_list ? plat_child_at(point, 0) : point;
        if (point)
            break;
    }
    if (!point)
        return true;
    double size = layer->tile_width;
    plat_vertex own = {floor((object->x + object->width / 2 - layer->offset.x) / size),
                       floor((object->y + object->height / 2 - layer->offset.y) / size)};
    if (plat_child(node, "__grid"))
        own = (plat_vertex){plat_get_item(loader, node, "__grid", 0),
                            plat_get_item(loader, node, "__grid", 1)};
    const plat_vertex *start = PLAT_APPEND(loader, object->vertices, object->vertex_count);
    if (!start)
        return false;
    for (; point; point = is_list ? point->next : NULL) {
        if (point->kind != PLAT_NODE_OBJECT)
            continue;
        plat_vertex *vertex = PLAT_APPEND(loader, object->vertices, object->vertex_count);
        if (!vertex)
            return false;
        vertex->x = plat_round_coord((plat_get_number(loader, point, "cx", 0) - own.x) * size);
        vertex->y = plat_round_coord((plat_get_number(loader, point, "cy", 0) - own.y) * size);
    }
    return true;
}

static bool add_entity(const plat_ldtk *ldtk, const plat_node *node, plat_layer *layer)
{
    plat_loader *loader = ldtk->loader;
    plat_level_object *object = PLAT_APPEND(loader, layer->objects, layer->object_count);
    if (!object)
        return false;
    object->name = plat_keep_text(loader, node, "iid");
    object->type = plat_keep_text(loader, node, "__identifier");
    object->visible = true;
    object->width = plat_get_number(loader, node, "width", layer->tile_width);
    object->height = plat_get_number(loader, node, "height", layer->tile_height);
    object->x = layer->offset.x + plat_get_item(loader, node, "px", 0) -
                plat_get_item(loader, node, "__pivot", 0) * object->width;
    object->y = layer->offset.y + plat_get_item(loader, node, "px", 1) -
                plat_get_item(loader, node, "__pivot", 1) * object->height;
    const plat_node *tile = plat_child(node, "__tile");
    object->gid = entity_tile(ldtk, tile);
    object->opacity = 1;
    if (tile)
        plat_ldtk_entity_art(loader, node,
                             find_definition(ldtk->definitions, "entities", node, "defUid"),
                             find_tileset(ldtk, tile, "tilesetUid"), object);
    plat_properties tags = {0};
    PLAT_EACH (tag, node, "__tags", NULL)
        if (tag->kind == PLAT_NODE_VALUE && *tag->text)
            plat_load_add_property(loader, &tags, tag->text, "true", tag->line);
    return plat_ldtk_fields(loader, node, &object->properties) &&
           plat_load_inherit(loader, &object->properties, &tags) &&
           read_points(loader, node, layer, object) && !loader->failed;
}

static plat_layer *add_empty_layer(plat_loader *loader, const plat_node *node,
                                   const plat_node *definition)
{
    const char *type = plat_get_text(node, "__type", "");
    uint8_t kind = strcmp(type, "IntGrid") == 0 ? PLAT_LAYER_VALUES : PLAT_LAYER_TILES;
    const char *name = plat_load_format(loader, "%s/%s", loader->level->name,
                                        plat_get_text(node, "__identifier", ""));
    plat_layer *layer = plat_load_add_layer(
        loader, strcmp(type, "Entities") == 0 ? PLAT_LAYER_OBJECTS : kind, name, node->line);
    if (!layer)
        return NULL;
    layer->tile_width = layer->tile_height =
        (int)plat_get_int(loader, node, "__gridSize", PLAT_REQUIRED, 1, INT16_MAX);
    layer->visible = plat_get_flag(node, "visible", true);
    layer->opacity = plat_get_number(loader, node, "__opacity", 1);
    layer->offset.x = plat_round_coord(plat_get_number(loader, node, "__pxTotalOffsetX", 0));
    layer->offset.y = plat_round_coord(plat_get_number(loader, node, "__pxTotalOffsetY", 0));
    layer->parallax_x = 1 - plat_get_number(loader, definition, "parallaxFactorX", 0);
    layer->parallax_y = 1 - plat_get_number(loader, definition, "parallaxFactorY", 0);
    plat_ldtk_layer_style(loader, node, definition, layer);
    return loader->failed ? NULL : layer;
}

bool plat_ldtk_add_layer(const plat_ldtk *ldtk, const plat_node *node)
{
    plat_loader *loader = ldtk->loader;
    const plat_node *definition = find_definition(ldtk->definitions, "layers", node, "layerDefUid");
    plat_layer *layer = add_empty_layer(loader, node, definition);
    if (!layer)
        return false;
    if (layer->kind == PLAT_LAYER_OBJECTS) {
        PLAT_EACH (entity, node, "entityInstances", NULL)
            if (!add_entity(ldtk, entity, layer))
                return false;
        return true;
    }
    int64_t columns = plat_get_int(loader, node, "__cWid", PLAT_REQUIRED, 1, INT32_MAX);
    int64_t rows = plat_get_int(loader, node, "__cHei", PLAT_REQUIRED, 1, INT32_MAX);
    return !loader->failed && plat_load_layer_cells(loader, layer, columns, rows) &&
           (layer->kind != PLAT_LAYER_VALUES || read_values(loader, node, definition, layer)) &&
           read_tiles(ldtk, node, "autoLayerTiles", layer) &&
           read_tiles(ldtk, node, "gridTiles", layer);
}
