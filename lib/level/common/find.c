/* Looking things up in a level. */
#include "common/error.h"
#include "common/names.h"

#include <stdlib.h>
#include <string.h>

const char *plat_properties_get(const plat_properties *properties, const char *name)
{
    for (size_t i = properties->count; i-- > 0;)
        if (plat_same_name(properties->items[i].name, name))
            return properties->items[i].value;
    return NULL;
}

const plat_tileset *plat_level_tileset(const plat_level *level, plat_gid gid)
{
    size_t low = 0, high = level->tileset_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (level->tilesets[middle].first_gid <= (gid & PLAT_GID_MASK))
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &level->tilesets[low - 1] : NULL;
}

static int compare_id(const void *key, const void *element)
{
    uint32_t wanted = *(const uint32_t *)key, id = ((const plat_tile_info *)element)->id;
    return (wanted > id) - (wanted < id);
}

const plat_tile_info *plat_level_tile(const plat_level *level, plat_gid gid)
{
    const plat_tileset *tileset = plat_level_tileset(level, gid);
    if (!tileset || !tileset->tile_count)
        return NULL;
    uint32_t id = (gid & PLAT_GID_MASK) - tileset->first_gid;
    return bsearch(&id, tileset->tiles, tileset->tile_count, sizeof *tileset->tiles, compare_id);
}

/* 0 when the layer is not meant; the closer the name, the higher. */
static int closeness(const plat_layer *layer, const char *name)
{
    if (!name)
        return layer->cells != NULL;
    return plat_path_ends_with(layer->name, name) + plat_same_name(layer->name, name) +
           (strcmp(layer->name, name) == 0);
}

const plat_layer *plat_level_layer(const plat_level *level, const char *name,
                                   plat_level_error *error)
{
    int best = 0;
    for (size_t i = 0; i < level->layer_count; i++)
        if (closeness(&level->layers[i], name) > best)
            best = closeness(&level->layers[i], name);

    const plat_layer *found = NULL;
    plat_name_list candidates = {0};
    for (size_t i = 0; i < level->layer_count; i++) {
        if (closeness(&level->layers[i], name) == best) {
            found = &level->layers[i];
            plat_list_name(&candidates, found->name);
        }
    }
    if (best && candidates.count == 1)
        return found;

    const char *path = level->files.count ? level->files.items[0] : NULL;
    if (best)
        plat_level_fail(error, path, 0, "choose a layer with --layer: %s", candidates.text);
    else if (name && candidates.count)
        plat_level_fail(error, path, 0, "there is no layer \"%s\"; the layers are %s", name,
                        candidates.text);
    else
        plat_level_fail(error, path, 0, "there is no layer with cells");
    return NULL;
}
