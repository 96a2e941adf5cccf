/* A platform's path, and the `path` key that gives one to the platform before it. */
#ifndef PLAT_LEVEL_READ_PATH_SETTING_H
#define PLAT_LEVEL_READ_PATH_SETTING_H

#include "common/loader.h"

enum { PLAT_MOST_WAYPOINTS = 128 };

#define PLAT_PATH_USAGE                                                                       \
    "loop, to-and-fro or once, [eased], and then x y frames pause for each point, or circle " \
    "radius start sweep frames pause; it follows a platform"

/* Gives the last platform a path, whose points must last as long as the level. */
bool plat_load_add_path(plat_loader *loader, const plat_path *path);

bool plat_read_path_setting(plat_loader *loader, const char *text);

#endif
