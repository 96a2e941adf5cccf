/* How LDtk draws things: a layer's parallax and pivot, and an entity's picture. */
#ifndef PLAT_LEVEL_READ_LDTK_STYLE_H
#define PLAT_LEVEL_READ_LDTK_STYLE_H

#include "read/parse/node.h"

/* For a layer that has its grid size and its parallax. `definition` may be null. */
void plat_ldtk_layer_style(plat_loader *loader, const plat_node *node, const plat_node *definition,
                           plat_layer *layer);

/* For an entity that has a `__tile`, which is from `set`. That and `definition` may be null. */
void plat_ldtk_entity_art(plat_loader *loader, const plat_node *node, const plat_node *definition,
                          const plat_tileset *set, plat_level_object *object);

#endif
