/* How Tiled draws things: tints, blend modes, the order of drawing, parallax and animations. */
#ifndef PLAT_LEVEL_READ_TILED_STYLE_H
#define PLAT_LEVEL_READ_TILED_STYLE_H

#include "read/parse/node.h"

/* Multiplies in the tint of a layer or group. The tint's alpha goes into `opacity`. */
void plat_tiled_tint(const plat_node *node, int32_t *tint, double *opacity);

/* For a layer whose objects have been read. */
void plat_tiled_layer_style(plat_loader *loader, const plat_node *node, plat_layer *layer);

/* Gives every layer what the map says of them all. The level's origin must be settled. */
void plat_tiled_map_style(plat_loader *loader, const plat_node *map);

bool plat_tiled_animation(plat_loader *loader, const plat_node *node, plat_tile_info *tile);

#endif
