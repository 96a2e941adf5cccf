/* The objects of a layer. Unlike a tile's collision shapes, they may show tiles. */
#include "common/sprites.h"
#include "read/build.h"
#include "read/tiled/tiled.h"

/* Gives a template's tile its number in the map, whose tilesets may gain the template's. */
static void number_tile(plat_tiled *tiled, plat_tiled_template *base)
{
    plat_loader *loader = tiled->loader;
    const char *outer_file = loader->path;
    plat_gid id = base->own_gid & PLAT_GID_MASK;
    loader->path = base->path;
    id -= (plat_gid)plat_get_int(loader, base->tileset, "firstgid", 1, 1, id);
    id += plat_tiled_find_tileset(tiled, base->tileset);
    base->object.gid = (base->own_gid & PLAT_FLIPS) | (id & PLAT_GID_MASK);
    loader->path = outer_file;
}

/* Takes what it lacks from its tile, and moves its position to its top-left. */
static void settle_tile_object(const plat_tiled *tiled, plat_level_object *object)
{
    const plat_level *level = tiled->loader->level;
    const plat_tileset *set = plat_level_tileset(level, object->gid);
    const plat_tile_info *tile = plat_level_tile(level, object->gid);
    plat_sprite sprite;
    plat_tile_source(level, object->gid, &sprite);
    if (tile && !*object->type)
        object->type = tile->type;
    if (tile)
        plat_load_inherit(tiled->loader, &object->properties, &tile->properties);
    if (object->width == 0 && object->height == 0) {
        object->width = sprite.source.width;
        object->height = sprite.source.height;
    }
    plat_vertex anchor = set ? tiled->sets[set - level->tilesets].anchor : (plat_vertex){0, 1};
    plat_vertex corner =
        plat_object_point(object, -anchor.x * object->width, -anchor.y * object->height);
    object->x = corner.x;
    object->y = corner.y;
}

bool plat_tiled_layer_objects(plat_tiled *tiled, const plat_node *node, plat_layer *layer)
{
    plat_loader *loader = tiled->loader;
    PLAT_EACH (item, node, "objects", "object") {
        plat_tiled_template *base = plat_tiled_template_of(tiled, item);
        if (base && base->tileset && base->own_gid && !base->object.gid)
            number_tile(tiled, base);
        plat_level_object *object = PLAT_APPEND(loader, layer->objects, layer->object_count);
        if (!object || !plat_tiled_read_object(loader, item, base, object))
            return false;
        if (object->gid)
            settle_tile_object(tiled, object);
    }
    return true;
}
