/* Adding layers, images, tiles and properties to the level that is being loaded. */
#ifndef PLAT_LEVEL_READ_BUILD_H
#define PLAT_LEVEL_READ_BUILD_H

#include "common/loader.h"

/* Copies the name and the value. */
bool plat_load_add_property(plat_loader *loader, plat_properties *properties, const char *name,
                            const char *value, int line);

bool plat_load_copy_properties(plat_loader *loader, plat_properties *to,
                               const plat_properties *from);

/* Puts in front of `properties` those of `base` that they do not override. The result may share
 * the memory of `base`, so add nothing to it afterwards. */
bool plat_load_inherit(plat_loader *loader, plat_properties *properties,
                       const plat_properties *base);

/* Adds an image that the current file names. Returns its index, or -1 for an empty path. */
int plat_load_add_image(plat_loader *loader, const char *path, int32_t key);

/* Add tiles in any order, then sort them, which also joins the properties of repeated ids. */
plat_tile_info *plat_load_add_tile(plat_loader *loader, plat_tileset *set, uint32_t id);
bool plat_load_sort_tiles(plat_loader *loader, plat_tileset *set);

/* Adds a visible, opaque layer with the map's tile size. It moves when the next is added. */
plat_layer *plat_load_add_layer(plat_loader *loader, uint8_t kind, const char *name, int line);

/* Gives a layer empty cells of a checked size. */
bool plat_load_layer_cells(plat_loader *loader, plat_layer *layer, int64_t columns, int64_t rows);

#endif
