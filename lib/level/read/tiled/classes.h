/* The classes of a Tiled project. A map holds only the values that differ from a class's own, and
 * does not name its project, so the `.tiled-project` file is looked for when a class is first met.
 */
#ifndef PLAT_LEVEL_READ_TILED_CLASSES_H
#define PLAT_LEVEL_READ_TILED_CLASSES_H

#include "read/parse/node.h"

/* Call this first, while the map is the current file. */
bool plat_tiled_begin_classes(plat_loader *loader, const plat_node *map);

/* Adds a value whose `type` is as Tiled names it. */
bool plat_tiled_add_typed(plat_loader *loader, plat_properties *properties, const char *name,
                          const char *type, const plat_node *value);

/* Adds the property `name`, of a class, as `name.member` for each of `members` and each default. */
bool plat_tiled_add_members(plat_loader *loader, plat_properties *properties, const char *name,
                            const char *class_name, plat_properties members);

/* Gives everything in the level the values of its class that it lacks. */
bool plat_tiled_apply_classes(plat_loader *loader);

#endif
