#include "read/tiled/style.h"

#include "common/number.h"

#include <stdlib.h>
#include <string.h>

void plat_tiled_tint(const plat_node *node, int32_t *tint, double *opacity)
{
    int32_t own = plat_get_colour(node, "tintcolor"), product = 0;
    if (own < 0)
        return;
    for (int shift = 0; shift < 24; shift += 8) {
        int32_t outer = *tint < 0 ? 255 : *tint >> shift & 255;
        product |= (outer * (own >> shift & 255) + 127) / 255 << shift;
    }
    *tint = product;
    const char *digits = plat_get_text(node, "tintcolor", "");
    digits += *digits == '#';
    if (strlen(digits) == strlen("AARRGGBB"))
        *opacity *= (double)(strtoul(digits, NULL, 16) >> 24) / 255;
}

typedef struct depth {
    double y;
    uint32_t index;
} depth;

static int compare_depths(const void *first, const void *second)
{
    const depth *a = first, *b = second;
    if (a->y != b->y)
        return a->y < b->y ? -1 : 1;
    return (a->index > b->index) - (a->index < b->index);
}

/* Tiled sorts by the y in the file, which for a tile object is not that of its top. */
static void order_from_top(plat_loader *loader, const plat_node *node, plat_layer *layer)
{
    depth *depths = plat_load_scratch(loader, layer->object_count, sizeof *depths);
    uint32_t *order = plat_load_alloc(loader, layer->object_count, sizeof *order);
    if (!depths || !order)
        return;
    const plat_node *item = plat_first_item(node, "objects", "object");
    for (uint32_t i = 0; i < layer->object_count; i++) {
        depths[i] = (depth){plat_get_number(loader, item, "y", 0), i};
        item = item ? plat_next_item(item, "object") : NULL;
    }
    qsort(depths, layer->object_count, sizeof *depths, compare_depths);
    for (size_t i = 0; i < layer->object_count; i++)
        order[i] = depths[i].index;
    layer->draw_order = order;
}

static bool shows_several_tiles(const plat_layer *layer)
{
    size_t count = 0;
    for (size_t i = 0; i < layer->object_count; i++)
        count += layer->objects[i].gid != 0;
    return count > 1;
}

void plat_tiled_layer_style(plat_loader *loader, const plat_node *node, plat_layer *layer)
{
    /* In the order of the PLAT_BLEND_ values. */
    static const char *const modes[] = {"normal",     "add",        "multiply",   "screen",
                                        "overlay",    "darken",     "lighten",    "color-dodge",
                                        "color-burn", "hard-light", "soft-light", "difference",
                                        "exclusion"};
    for (size_t i = 0; i < PLAT_COUNT_OF(modes); i++)
        if (strcmp(plat_get_text(node, "mode", ""), modes[i]) == 0)
            layer->blend = (uint8_t)i;
    if (strcmp(plat_get_text(node, "draworder", ""), "index") != 0 && shows_several_tiles(layer))
        order_from_top(loader, node, layer);
}

void plat_tiled_map_style(plat_loader *loader, const plat_node *map)
{
    plat_level *level = loader->level;
    const char *order = plat_get_text(map, "renderorder", "");
    double x = plat_get_number(loader, map, "parallaxoriginx", 0);
    double y = plat_get_number(loader, map, "parallaxoriginy", 0);
    const plat_point origin = {
        plat_round_coord(x - (double)level->origin.x * level->map.tile_width),
        plat_round_coord(y - (double)level->origin.y * level->map.tile_height)};
    for (size_t i = 0; i < level->layer_count; i++) {
        level->layers[i].draw_leftward = strstr(order, "left") != NULL;
        level->layers[i].draw_upward = strstr(order, "up") != NULL;
        level->layers[i].parallax_origin = origin;
    }
}

bool plat_tiled_animation(plat_loader *loader, const plat_node *node, plat_tile_info *tile)
{
    const plat_node *owner = node->kind == PLAT_NODE_ELEMENT ? plat_child(node, "animation") : node;
    PLAT_EACH (item, owner, "animation", "frame") {
        plat_tile_frame *frame = PLAT_APPEND(loader, tile->frames, tile->frame_count);
        if (!frame)
            return false;
        frame->id = (uint32_t)plat_get_int(loader, item, "tileid", 0, 0, PLAT_GID_MASK);
        frame->milliseconds = (uint32_t)plat_get_int(loader, item, "duration", 0, 0, INT32_MAX);
    }
    return !loader->failed;
}
