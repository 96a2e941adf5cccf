/* Following a path. */
#ifndef PLAT_WORLD_PATH_H
#define PLAT_WORLD_PATH_H

#include <platcore/world.h>

/* Gives a platform its speeds for the next frame of its path, and counts that frame. */
void plat_path_advance(plat_object *platform);

#endif
