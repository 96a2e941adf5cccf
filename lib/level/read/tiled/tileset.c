/* A tileset and its tiles, in the map or in a file of its own. */
#include "common/number.h"
#include "common/sprites.h"
#include "read/build.h"
#include "read/tiled/style.h"
#include "read/tiled/tiled.h"

#include <string.h>

static int get_pixels(plat_loader *loader, const plat_node *node, const char *name, int fallback)
{
    return (int)plat_get_int(loader, node, name, fallback, 0, PLAT_TILED_MAX_PIXELS);
}

int plat_tiled_image(plat_loader *loader, const plat_node *owner, plat_rect *size)
{
    bool xml = owner->kind == PLAT_NODE_ELEMENT;
    const plat_node *node = xml ? plat_child(owner, "image") : owner;
    size->width = (plat_coord)get_pixels(loader, node, xml ? "width" : "imagewidth", 0);
    size->height = (plat_coord)get_pixels(loader, node, xml ? "height" : "imageheight", 0);
    return plat_load_add_image(loader, plat_get_text(node, xml ? "source" : "image", ""),
                               plat_get_colour(node, xml ? "trans" : "transparentcolor"));
}

/* Before Tiled 1.2, JSON kept tiles in objects, under their ids. */
static uint32_t tile_id(plat_loader *loader, const plat_node *node, bool keyed)
{
    const plat_node key = {
        .name = "id", .text = node->name, .line = node->line, .kind = PLAT_NODE_VALUE};
    if (keyed)
        return (uint32_t)plat_node_int(loader, &key, 0, PLAT_GID_MASK);
    return (uint32_t)plat_get_int(loader, node, "id", PLAT_REQUIRED, 0, PLAT_GID_MASK);
}

static bool add_shapes(plat_tiled *tiled, plat_tile_info *tile, const plat_node *group)
{
    PLAT_EACH (node, group, "objects", "object") {
        const plat_tiled_template *base = plat_tiled_template_of(tiled, node);
        plat_level_object *shape = PLAT_APPEND(tiled->loader, tile->shapes, tile->shape_count);
        if (!shape || !plat_tiled_read_object(tiled->loader, node, base, shape))
            return false;
    }
    return true;
}

static bool add_tile(plat_tiled *tiled, plat_tileset *set, const plat_node *node)
{
    plat_loader *loader = tiled->loader;
    bool keyed = node->kind == PLAT_NODE_OBJECT && *node->name;
    plat_tile_info *tile = plat_load_add_tile(loader, set, tile_id(loader, node, keyed));
    if (!tile)
        return false;
    plat_rect *source = &tile->source;
    tile->type = plat_tiled_class(loader, node, "");
    tile->image = plat_tiled_image(loader, node, source);
    if (tile->image >= 0) {
        tile->cropped = plat_child(node, "width") || plat_child(node, "height");
        source->x = (plat_coord)get_pixels(loader, node, "x", 0);
        source->y = (plat_coord)get_pixels(loader, node, "y", 0);
        source->width = (plat_coord)get_pixels(loader, node, "width",
                                               source->width ? source->width : set->tile_width);
        source->height = (plat_coord)get_pixels(loader, node, "height",
                                                source->height ? source->height : set->tile_height);
    }
    return plat_tiled_properties(loader, node, &tile->properties) &&
           plat_tiled_animation(loader, node, tile) &&
           add_shapes(tiled, tile, plat_child(node, "objectgroup"));
}

static bool add_tiles(plat_tiled *tiled, plat_tileset *set, const plat_node *node)
{
    plat_loader *loader = tiled->loader;
    PLAT_EACH (item, node, "tiles", "tile")
        if (!add_tile(tiled, set, item))
            return false;
    PLAT_EACH (item, node, "tileproperties", "tileproperties") {
        plat_tile_info *tile = plat_load_add_tile(loader, set, tile_id(loader, item, true));
        if (!tile || !plat_add_value(loader, &tile->properties, "", item))
            return false;
    }
    return plat_load_sort_tiles(loader, set);
}

static plat_vertex anchor_of(const char *alignment)
{
    if (!*alignment || strcmp(alignment, "unspecified") == 0)
        return (plat_vertex){0, 1};
    bool left = strstr(alignment, "left"), right = strstr(alignment, "right");
    bool top = strstr(alignment, "top"), bottom = strstr(alignment, "bottom");
    return (plat_vertex){(1 - left + right) / 2.0, (1 - top + bottom) / 2.0};
}

/* Returns how many ids it takes. */
static int64_t read_tileset(plat_tiled *tiled, plat_tileset *set, const plat_node *node)
{
    plat_loader *loader = tiled->loader;
    const plat_node *offset = plat_child(node, "tileoffset");
    plat_rect image;
    set->name = plat_keep_text(loader, node, "name");
    set->type = plat_keep_text(loader, node, "class");
    set->image = plat_tiled_image(loader, node, &image);
    set->tile_width = get_pixels(loader, node, "tilewidth", loader->level->map.tile_width);
    set->tile_height = get_pixels(loader, node, "tileheight", loader->level->map.tile_height);
    set->margin = get_pixels(loader, node, "margin", 0);
    set->spacing = get_pixels(loader, node, "spacing", 0);
    if (set->image >= 0)
        set->columns = get_pixels(loader, node, "columns", 0);
    if (set->image >= 0 && !set->columns)
        set->columns = plat_tiles_along(set, image.width, set->tile_width);
    set->offset.x = plat_round_coord(plat_get_number(loader, offset, "x", 0));
    set->offset.y = plat_round_coord(plat_get_number(loader, offset, "y", 0));
    set->fit_to_cell = strcmp(plat_get_text(node, "tilerendersize", ""), "grid") == 0;
    set->keep_proportions = strcmp(plat_get_text(node, "fillmode", ""), "preserve-aspect-fit") == 0;
    plat_tiled_properties(loader, node, &set->properties);
    add_tiles(tiled, set, node);

    int64_t count = (int64_t)set->columns * plat_tiles_along(set, image.height, set->tile_height);
    int64_t listed = set->tile_count ? set->tiles[set->tile_count - 1].id + 1 : 1;
    count = plat_get_int(loader, node, "tilecount", count, 0, PLAT_GID_MASK);
    return count > listed ? count : listed;
}

static const char *tidy_path(plat_loader *loader, const plat_node *link)
{
    return plat_load_tidy_path(loader,
                               plat_load_resolve(loader, plat_get_text(link, "source", "")));
}

static bool add_tileset(plat_tiled *tiled, const plat_node *node, plat_gid first_gid)
{
    plat_loader *loader = tiled->loader;
    plat_level *level = loader->level;
    plat_tileset *set = PLAT_APPEND(loader, level->tilesets, level->tileset_count);
    plat_tiled_set *extra = PLAT_APPEND_SCRATCH(loader, tiled->sets, tiled->set_count);
    if (!set || !extra)
        return false;
    const char *outer_file = loader->path;
    const plat_node *link = plat_child(node, "source");
    set->first_gid = first_gid;
    extra->path = link ? tidy_path(loader, node) : "";
    if (link) {
        node = plat_parse_linked(loader, link);
        if (!plat_tiled_expect(loader, node, "tileset"))
            return false;
    }
    extra->anchor = anchor_of(plat_get_text(node, "objectalignment", ""));
    int64_t next = first_gid + read_tileset(tiled, set, node);
    tiled->next_gid = next < PLAT_GID_MASK ? (plat_gid)next : PLAT_GID_MASK;
    loader->path = outer_file;
    return !loader->failed;
}

bool plat_tiled_add_tileset(plat_tiled *tiled, const plat_node *node)
{
    const plat_level *level = tiled->loader->level;
    int64_t lowest = level->tileset_count ? level->tilesets[level->tileset_count - 1].first_gid : 1;
    int64_t first =
        plat_get_int(tiled->loader, node, "firstgid", PLAT_REQUIRED, lowest, PLAT_GID_MASK);
    return !tiled->loader->failed && add_tileset(tiled, node, (plat_gid)first);
}

plat_gid plat_tiled_find_tileset(plat_tiled *tiled, const plat_node *link)
{
    const char *path = tidy_path(tiled->loader, link);
    for (size_t i = 0; i < tiled->set_count; i++)
        if (strcmp(tiled->sets[i].path, path) == 0)
            return tiled->loader->level->tilesets[i].first_gid;
    plat_gid first = tiled->next_gid;
    add_tileset(tiled, link, first);
    return first;
}
