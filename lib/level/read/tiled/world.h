/* A `.world` file, which says where each of some Tiled maps lies. */
#ifndef PLAT_LEVEL_READ_TILED_WORLD_H
#define PLAT_LEVEL_READ_TILED_WORLD_H

#include "read/list.h"

bool plat_list_tiled_world(plat_loader *loader, const plat_node *world, plat_level_list *list);

#endif
