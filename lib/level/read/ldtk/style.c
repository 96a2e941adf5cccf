#include "read/ldtk/style.h"

#include "common/number.h"

#include <math.h>
#include <string.h>

static double part_of_one(double value)
{
    return fmax(0, fmin(1, value));
}

/* The editor shrinks a far layer toward the level's top-left. One that keeps its size is centred
 * on the level instead. */
void plat_ldtk_layer_style(plat_loader *loader, const plat_node *node, const plat_node *definition,
                           plat_layer *layer)
{
    if (plat_get_flag(definition, "parallaxScaling", true)) {
        layer->scale = fmax(0.01, fmin(2, layer->parallax_x));
    } else {
        double half_cell = layer->tile_width / 2.0;
        layer->parallax_origin =
            (plat_point){plat_round_coord(plat_get_number(loader, node, "__cWid", 0) * half_cell),
                         plat_round_coord(plat_get_number(loader, node, "__cHei", 0) * half_cell)};
    }
    if (strcmp(plat_get_text(node, "__type", ""), "Tiles") == 0)
        layer->tile_pivot =
            (plat_vertex){part_of_one(plat_get_number(loader, definition, "tilePivotX", 0)),
                          part_of_one(plat_get_number(loader, definition, "tilePivotY", 0))};
}

static plat_coord get_pixels(plat_loader *loader, const plat_node *node, const char *name)
{
    return (plat_coord)plat_get_int(loader, node, name, 0, INT16_MIN, INT16_MAX);
}

void plat_ldtk_entity_art(plat_loader *loader, const plat_node *node, const plat_node *definition,
                          const plat_tileset *set, plat_level_object *object)
{
    /* In the order of the PLAT_FIT_ values. */
    static const char *const fits[] = {"Stretch",         "FitInside",         "Cover",
                                       "FullSizeCropped", "FullSizeUncropped", "Repeat",
                                       "NineSlice"};
    plat_entity_art *art = set && set->image >= 0 ? plat_load_alloc(loader, 1, sizeof *art) : NULL;
    if (!art)
        return;
    const plat_node *tile = plat_child(node, "__tile");
    art->image = set->image;
    art->source = (plat_rect){get_pixels(loader, tile, "x"), get_pixels(loader, tile, "y"),
                              get_pixels(loader, tile, "w"), get_pixels(loader, tile, "h")};
    for (size_t i = 0; i < PLAT_COUNT_OF(fits); i++)
        if (strcmp(plat_get_text(definition, "tileRenderMode", ""), fits[i]) == 0)
            art->fit = (uint8_t)i;
    art->pivot = (plat_vertex){part_of_one(plat_get_item(loader, node, "__pivot", 0)),
                               part_of_one(plat_get_item(loader, node, "__pivot", 1))};
    for (size_t i = 0; art->fit == PLAT_FIT_NINE_SLICE && i < PLAT_COUNT_OF(art->borders); i++)
        art->borders[i] =
            (int)fmax(0, fmin(INT16_MAX, plat_get_item(loader, definition, "nineSliceBorders", i)));
    object->art = art;
    object->opacity = (float)part_of_one(plat_get_number(loader, definition, "tileOpacity", 1));
}
