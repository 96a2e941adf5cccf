#include "read/build.h"

#include "common/sort.h"
#include "read/file.h"

#include <string.h>

bool plat_load_add_property(plat_loader *loader, plat_properties *properties, const char *name,
                            const char *value, int line)
{
    plat_property *property = PLAT_APPEND(loader, properties->items, properties->count);
    if (property) {
        property->name = plat_load_text(loader, name, strlen(name));
        property->value = plat_load_text(loader, value, strlen(value));
        property->line = line;
    }
    return !loader->failed;
}

plat_layer *plat_load_add_layer(plat_loader *loader, uint8_t kind, const char *name, int line)
{
    plat_level *level = loader->level;
    plat_layer *layer = PLAT_APPEND(loader, level->layers, level->layer_count);
    if (layer) {
        *layer = (plat_layer){
            .name = plat_load_text(loader, name, strlen(name)),
            .type = "",
            .kind = kind,
            .visible = true,
            .line = line,
            .opacity = 1,
            .parallax_x = 1,
            .parallax_y = 1,
            .tile_width = level->map.tile_width,
            .tile_height = level->map.tile_height,
            .image = -1,
            .tint = -1,
            .scale = 1,
        };
    }
    return layer;
}

bool plat_load_layer_cells(plat_loader *loader, plat_layer *layer, int64_t columns, int64_t rows)
{
    if (!plat_load_check_size(loader, layer->line, columns, rows))
        return false;
    layer->grid.width = (plat_coord)columns;
    layer->grid.height = (plat_coord)rows;
    layer->cells = plat_load_alloc(loader, (size_t)(columns * rows), sizeof *layer->cells);
    return layer->cells != NULL;
}

int plat_load_add_image(plat_loader *loader, const char *path, int32_t key)
{
    plat_level *level = loader->level;
    plat_image *image = *path ? PLAT_APPEND(loader, level->images, level->image_count) : NULL;
    if (!image)
        return -1;
    *image = (plat_image){plat_load_resolve(loader, path), key};
    return (int)level->image_count - 1;
}

plat_tile_info *plat_load_add_tile(plat_loader *loader, plat_tileset *set, uint32_t id)
{
    plat_tile_info *tile = PLAT_APPEND(loader, set->tiles, set->tile_count);
    if (tile)
        *tile = (plat_tile_info){.id = id, .type = "", .image = -1};
    return loader->failed ? NULL : tile;
}

/* Among entries for one tile, one with more than properties comes first. */
static int compare_tiles(const void *first, const void *second)
{
    const plat_tile_info *a = first, *b = second;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    bool a_is_full = *a->type || a->shapes || a->frames || a->image >= 0;
    bool b_is_full = *b->type || b->shapes || b->frames || b->image >= 0;
    if (a_is_full != b_is_full)
        return b_is_full - a_is_full;
    return strcmp(a->properties.count ? a->properties.items->name : "",
                  b->properties.count ? b->properties.items->name : "");
}

bool plat_load_sort_tiles(plat_loader *loader, plat_tileset *set)
{
    if (!set->tile_count)
        return true;
    if (!plat_load_sort(loader, set->tiles, set->tile_count, sizeof *set->tiles, compare_tiles))
        return false;
    plat_tile_info *kept = set->tiles;
    for (size_t i = 1; i < set->tile_count; i++) {
        if (set->tiles[i].id != kept->id)
            *++kept = set->tiles[i];
        else if (!plat_load_copy_properties(loader, &kept->properties, &set->tiles[i].properties))
            return false;
    }
    set->tile_count = (size_t)(kept - set->tiles) + 1;
    return true;
}

bool plat_load_copy_properties(plat_loader *loader, plat_properties *to,
                               const plat_properties *from)
{
    for (size_t i = 0; i < from->count; i++) {
        plat_property *copy = PLAT_APPEND(loader, to->items, to->count);
        if (!copy)
            return false;
        *copy = from->items[i];
    }
    return true;
}

/* A list is overridden as a whole, so its items' numbers are no part of what is compared. */
static size_t key_length(const char *name)
{
    for (const char *dot = strchr(name, '.'); dot; dot = strchr(dot + 1, '.')) {
        size_t digits = strspn(dot + 1, "0123456789");
        if (digits && (!dot[1 + digits] || dot[1 + digits] == '.'))
            return (size_t)(dot - name);
    }
    return strlen(name);
}

static int compare_keys(const void *first, const void *second)
{
    const char *a = (*(plat_property *const *)first)->name;
    const char *b = (*(plat_property *const *)second)->name;
    size_t a_length = key_length(a), b_length = key_length(b);
    if (a_length != b_length)
        return a_length < b_length ? -1 : 1;
    return memcmp(a, b, a_length);
}

bool plat_load_inherit(plat_loader *loader, plat_properties *properties,
                       const plat_properties *base)
{
    const plat_properties own = *properties;
    if (!own.count || !base->count) {
        *properties = own.count ? own : *base;
        return true;
    }
    plat_property *few[16], **sorted = few;
    if (own.count > PLAT_COUNT_OF(few))
        sorted = plat_load_scratch(loader, own.count, sizeof(plat_property *));
    plat_property *items = plat_load_alloc(loader, base->count + own.count, sizeof *items);
    if (!sorted || !items)
        return false;
    for (size_t i = 0; i < own.count; i++)
        sorted[i] = &own.items[i];
    if (!plat_load_sort(loader, sorted, own.count, sizeof(plat_property *), compare_keys))
        return false;
    size_t count = 0;
    for (size_t i = 0; i < base->count; i++) {
        plat_property *inherited = &base->items[i];
        plat_property **override =
            plat_find_first(&inherited, sorted, own.count, sizeof(plat_property *), compare_keys);
        if (!override)
            items[count++] = *inherited;
        else if (inherited->kind) /* JSON does not say the kind of a class's member. */
            (*override)->kind = inherited->kind;
    }
    memcpy(items + count, own.items, own.count * sizeof *items);
    *properties = (plat_properties){items, count + own.count};
    return true;
}
