/* Moving platforms, from the objects that collision gave that role and the paths drawn for them. */
#ifndef PLAT_LEVEL_READ_PLATFORMS_H
#define PLAT_LEVEL_READ_PLATFORMS_H

#include "common/loader.h"

/* Adds one to level->platforms for each object that then has a platform's role, in their order. */
bool plat_make_platforms(plat_loader *loader);

#endif
