/* Replacing files safely: never in part, which is save.c's job, and never by mistake, which is
 * destination.c's. */
#ifndef PLAT_LEVEL_COMMON_SAVE_H
#define PLAT_LEVEL_COMMON_SAVE_H

#include <platcore/level.h>

#include <sys/stat.h>

static inline bool plat_same_file(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

/* The descriptor of the program's own that a path such as /dev/stdout leads to, or -1. */
int plat_stream_of(const char *path);

/* Refuses to write the format `to` over an editor's file, or over a file of another kind. */
bool plat_check_name(const char *path, const char *to, plat_level_error *error);

/* Also refuses anything that the level is made from. Its own file may be replaced by one in the
 * same format. */
bool plat_check_destination(const plat_level *level, const char *path, const char *to,
                            plat_level_error *error);

#endif
