/* Guards against a slip in the name of an output file. */
#ifndef PLAT_LEVEL_COMMON_DESTINATION_H
#define PLAT_LEVEL_COMMON_DESTINATION_H

#include <platcore/level.h>

/* Refuses to write the format `to` over an editor's file, or over a file of another kind. */
bool plat_check_name(const char *path, const char *to, plat_level_error *error);

/* Also refuses anything that the level is made from. Its own file may be replaced by one in the
 * same format. */
bool plat_check_destination(const plat_level *level, const char *path, const char *to,
                            plat_level_error *error);

#endif
