/* The paths by which a level's files name each other. */
#ifndef PLAT_LEVEL_COMMON_PATHS_H
#define PLAT_LEVEL_COMMON_PATHS_H

#include "common/loader.h"

/* What follows a path's folders. */
const char *plat_file_name(const char *path);

/* That, without its ending. */
const char *plat_load_file_stem(plat_loader *loader, const char *path);

/* Where a path that is written in the current file leads. */
const char *plat_load_resolve(plat_loader *loader, const char *path);

/* A form without `.` and `x/..`, in which two ways to one file compare equal. It lasts until
 * loading ends. */
const char *plat_load_tidy_path(plat_loader *loader, const char *path);

#endif
