/* The file beside a game's levels that says what collides in them. */
#ifndef PLAT_LEVEL_READ_COLLISION_FILE_H
#define PLAT_LEVEL_READ_COLLISION_FILE_H

#include "common/loader.h"

/* Sets loader->collision_path, and loader->collision_text if there is such a file. */
bool plat_read_collision_file(plat_loader *loader);

#endif
