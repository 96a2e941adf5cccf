/* Replacing files safely: never in part, and never one that a level is made from. */
#ifndef PLAT_LEVEL_COMMON_SAVE_H
#define PLAT_LEVEL_COMMON_SAVE_H

#include <platcore/level.h>

/* Refuses to write over an editor's file, or over anything that the level is made from. Its own
 * file may be replaced by one in the same format. */
bool plat_check_destination(const plat_level *level, const char *path, bool same_format,
                            plat_level_error *error);

#endif
