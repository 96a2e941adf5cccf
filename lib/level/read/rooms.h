/* The boxes of an editor's level that limit the camera. */
#ifndef PLAT_LEVEL_READ_ROOMS_H
#define PLAT_LEVEL_READ_ROOMS_H

#include "common/loader.h"

/* Fills level->rooms and gives those objects their role, so that collision leaves them alone. */
bool plat_find_rooms(plat_loader *loader);

#endif
