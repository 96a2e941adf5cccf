/* A map and its layers. */
#include "common/names.h"
#include "common/number.h"
#include "read/build.h"
#include "read/tiled/classes.h"
#include "read/tiled/style.h"
#include "read/tiled/tiled.h"

#include <math.h>
#include <string.h>

/* What a group hands on to its layers. */
typedef struct group {
    const char *name;
    const char *type;
    bool infinite, visible;
    double opacity, x, y, parallax_x, parallax_y;
    int32_t tint;
    plat_properties properties;
} group;

static group within(plat_loader *loader, const plat_node *node, const group *outer)
{
    group inner = *outer;
    inner.name = plat_load_format(loader, "%s%s%s", outer->name, *outer->name ? "/" : "",
                                  plat_get_text(node, "name", ""));
    if (plat_child(node, "class"))
        inner.type = plat_keep_text(loader, node, "class");
    inner.visible = outer->visible && plat_get_flag(node, "visible", true);
    inner.opacity *= plat_get_number(loader, node, "opacity", 1);
    plat_tiled_tint(node, &inner.tint, &inner.opacity);
    inner.x += plat_get_number(loader, node, "offsetx", 0);
    inner.y += plat_get_number(loader, node, "offsety", 0);
    inner.parallax_x *= plat_get_number(loader, node, "parallaxx", 1);
    inner.parallax_y *= plat_get_number(loader, node, "parallaxy", 1);
    plat_tiled_more_properties(loader, node, &inner.properties);
    return inner;
}

static void move_objects(plat_layer *layer, double dx, double dy)
{
    for (size_t i = 0; i < layer->object_count; i++) {
        layer->objects[i].x += dx;
        layer->objects[i].y += dy;
    }
}

static void read_image_layer(plat_loader *loader, const plat_node *node, plat_layer *layer)
{
    layer->image = plat_tiled_image(loader, node, &layer->source);
    layer->target = layer->source;
    layer->repeat_x = plat_get_flag(node, "repeatx", false);
    layer->repeat_y = plat_get_flag(node, "repeaty", false);
    /* Before Tiled 0.15 these were the offset. */
    if (!plat_child(node, "offsetx") && !plat_child(node, "offsety")) {
        layer->target.x = plat_round_coord(plat_get_number(loader, node, "x", 0));
        layer->target.y = plat_round_coord(plat_get_number(loader, node, "y", 0));
    }
}

static void read_layer(plat_tiled *tiled, const plat_node *node, uint8_t kind, const group *outer)
{
    plat_loader *loader = tiled->loader;
    const group own = within(loader, node, outer);
    plat_layer *layer = plat_load_add_layer(loader, kind, own.name, node->line);
    if (!layer)
        return;
    layer->type = own.type;
    layer->visible = own.visible;
    layer->opacity = own.opacity;
    layer->tint = own.tint;
    layer->offset = (plat_point){plat_round_coord(own.x), plat_round_coord(own.y)};
    layer->parallax_x = own.parallax_x;
    layer->parallax_y = own.parallax_y;
    layer->properties = own.properties;
    if (kind == PLAT_LAYER_TILES)
        plat_tiled_cells(loader, node, layer, own.infinite);
    else if (kind == PLAT_LAYER_IMAGE)
        read_image_layer(loader, node, layer);
    else if (plat_tiled_layer_objects(tiled, node, layer))
        move_objects(layer, own.x, own.y);
    plat_tiled_layer_style(loader, node, layer);
}

/* NOLINTNEXTLINE(misc-no-recursion): the parsers limit the depth. */
static bool read_layers(plat_tiled *tiled, const plat_node *parent, const group *outer)
{
    PLAT_EACH (node, parent, "layers", NULL) {
        const char *kind =
            node->kind == PLAT_NODE_ELEMENT ? node->name : plat_get_text(node, "type", "");
        if (strcmp(kind, "layer") == 0 || strcmp(kind, "tilelayer") == 0) {
            read_layer(tiled, node, PLAT_LAYER_TILES, outer);
        } else if (strcmp(kind, "objectgroup") == 0) {
            read_layer(tiled, node, PLAT_LAYER_OBJECTS, outer);
        } else if (strcmp(kind, "imagelayer") == 0) {
            read_layer(tiled, node, PLAT_LAYER_IMAGE, outer);
        } else if (strcmp(kind, "group") == 0) {
            const group inner = within(tiled->loader, node, outer);
            read_layers(tiled, node, &inner);
        }
        if (tiled->loader->failed)
            return false;
    }
    return true;
}

/* The cells that an object reaches into. A point on a cell's edge needs none beyond it. */
static plat_rect cells_of(const plat_map_def *map, const plat_level_object *object)
{
    const plat_rect box = plat_level_object_bounds(object);
    double left = floor((double)box.x / map->tile_width);
    double top = floor((double)box.y / map->tile_height);
    return (plat_rect){
        plat_round_coord(left), plat_round_coord(top),
        plat_round_coord(ceil(((double)box.x + box.width) / map->tile_width) - left),
        plat_round_coord(ceil(((double)box.y + box.height) / map->tile_height) - top)};
}

static void include_objects(plat_loader *loader, const plat_layer *layer, plat_rect *bounds)
{
    for (size_t i = 0; i < layer->object_count; i++) {
        /* Objects share a template's vertices. Counting them for each limits the time taken. */
        if (layer->objects[i].is_text || loader->failed ||
            !plat_load_charge(loader, layer->objects[i].vertex_count * sizeof(plat_vertex)))
            continue;
        plat_rect cells = cells_of(&loader->level->map, &layer->objects[i]), both = *bounds;
        const plat_coord furthest = PLAT_COORD_MAX / 4;
        const plat_rect allowed = {-furthest, -furthest, 2 * furthest, 2 * furthest};
        bool near = cells.width < furthest && cells.height < furthest &&
                    plat_rect_overlaps(&(plat_rect){cells.x, cells.y, 1, 1}, &allowed);
        if (near)
            plat_rect_include(&both, &cells);
        if (near && (int64_t)both.width * both.height <= PLAT_LEVEL_MAX_CELLS)
            *bounds = both;
        else
            plat_load_warn(loader, layer->line,
                           "object %u of layer \"%s\" is so far out that the map leaves it outside",
                           (unsigned)layer->objects[i].id, layer->name);
    }
}

/* An infinite map is as large as its chunks and objects, and their top-left cell becomes 0, 0. */
static void fit_to_contents(plat_loader *loader)
{
    plat_level *level = loader->level;
    plat_rect bounds = {0};
    for (size_t i = 0; i < level->layer_count; i++)
        if (level->layers[i].cells)
            plat_rect_include(&bounds, &level->layers[i].grid);
    for (size_t i = 0; i < level->layer_count; i++)
        include_objects(loader, &level->layers[i], &bounds);
    if (!bounds.width || !bounds.height)
        return;
    level->origin = (plat_point){bounds.x, bounds.y};
    level->map.columns = bounds.width;
    level->map.rows = bounds.height;
    double dx = -(double)bounds.x * level->map.tile_width;
    double dy = -(double)bounds.y * level->map.tile_height;
    for (size_t i = 0; i < level->layer_count; i++) {
        plat_layer *layer = &level->layers[i];
        move_objects(layer, dx, dy);
        if (layer->cells) {
            layer->grid.x = (plat_coord)(layer->grid.x - bounds.x);
            layer->grid.y = (plat_coord)(layer->grid.y - bounds.y);
        } else if (layer->kind == PLAT_LAYER_IMAGE) {
            layer->target.x = plat_round_coord(layer->target.x + dx);
            layer->target.y = plat_round_coord(layer->target.y + dy);
        }
    }
}

static bool read_header(plat_loader *loader, const plat_node *node, bool infinite)
{
    const char *orientation = plat_get_text(node, "orientation", "orthogonal");
    if (!plat_same_name(orientation, "orthogonal"))
        return plat_load_fail(loader, plat_child(node, "orientation")->line,
                              "the map is %.40s%s; only orthogonal maps are read", orientation,
                              plat_same_name(orientation, "staggered") ? " isometric" : "");
    plat_map_def *map = &loader->level->map;
    map->tile_width = (int16_t)plat_get_int(loader, node, "tilewidth", PLAT_REQUIRED, 1, INT16_MAX);
    map->tile_height =
        (int16_t)plat_get_int(loader, node, "tileheight", PLAT_REQUIRED, 1, INT16_MAX);
    int64_t columns = plat_get_int(loader, node, "width", PLAT_REQUIRED, !infinite, PLAT_COORD_MAX);
    int64_t rows = plat_get_int(loader, node, "height", PLAT_REQUIRED, !infinite, PLAT_COORD_MAX);
    map->columns = (plat_coord)columns;
    map->rows = (plat_coord)rows;
    loader->level->type = plat_keep_text(loader, node, "class");
    loader->level->background = plat_get_colour(node, "backgroundcolor");
    return (infinite || plat_load_check_size(loader, node->line, columns, rows)) &&
           plat_tiled_properties(loader, node, &loader->level->properties);
}

bool plat_read_tiled(plat_loader *loader, const plat_node *map)
{
    plat_tiled tiled = {.loader = loader, .next_gid = 1};
    const group top = {.name = "",
                       .type = "",
                       .infinite = plat_get_flag(map, "infinite", false),
                       .visible = true,
                       .opacity = 1,
                       .tint = -1,
                       .parallax_x = 1,
                       .parallax_y = 1};
    if (!plat_tiled_expect(loader, map, "map") || !plat_tiled_begin_classes(loader, map))
        return false;
    if (map->kind != PLAT_NODE_ELEMENT && !plat_child(map, "layers"))
        return plat_load_fail(loader, map->line, "this is neither a Tiled map nor an LDtk project");
    if (!read_header(loader, map, top.infinite))
        return false;
    PLAT_EACH (node, map, "tilesets", "tileset")
        if (!plat_tiled_add_tileset(&tiled, node))
            return false;
    if (!read_layers(&tiled, map, &top))
        return false;
    if (top.infinite)
        fit_to_contents(loader);
    plat_tiled_map_style(loader, map);
    return plat_tiled_apply_classes(loader);
}
