/* LDtk's projects, with their levels inside or in files of their own. */
#ifndef PLAT_LEVEL_READ_LDTK_LDTK_H
#define PLAT_LEVEL_READ_LDTK_LDTK_H

#include "read/list.h"

enum { PLAT_LDTK_MAX_DEFINITIONS = 4096 }; /* Of tilesets, of layers, and of a layer's values. */

typedef struct plat_ldtk {
    plat_loader *loader;
    const plat_node *definitions;
    int64_t *tileset_uids; /* One for each of the level's tilesets. */
} plat_ldtk;

bool plat_list_ldtk(plat_loader *loader, const plat_node *project, plat_level_list *list);

/* Reads the level `node` of a project. Its name must be set. */
bool plat_read_ldtk(plat_loader *loader, const plat_node *project, const plat_node *node);

/* Adds one of a level's `layerInstances`. */
bool plat_ldtk_add_layer(const plat_ldtk *ldtk, const plat_node *node);

/* Adds the `fieldInstances` of a level or entity. */
bool plat_ldtk_fields(plat_loader *loader, const plat_node *owner, plat_properties *properties);

/* Fails unless a list is within PLAT_LDTK_MAX_DEFINITIONS. */
bool plat_ldtk_check_count(plat_loader *loader, const plat_node *owner, const char *key);

#endif
