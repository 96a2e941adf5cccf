/* Matching the names that people give things, and listing them in messages. */
#ifndef PLAT_LEVEL_COMMON_NAMES_H
#define PLAT_LEVEL_COMMON_NAMES_H

#include <platcore/base.h>

/* Whether two names are the same but for letter case. */
bool plat_same_name(const char *a, const char *b);

/* What follows any last slash, such as a layer's name without its groups. */
const char *plat_last_part(const char *path);

/* Whether `name` is all of a slash-separated `path`, or its last parts. */
bool plat_path_ends_with(const char *path, const char *name);

/* Whether `name` is its first parts. */
bool plat_path_starts_with(const char *path, const char *name);

/* Quoted names for a message, cut short with "..." when there are many. Start from zero. */
typedef struct plat_name_list {
    char text[400];
    size_t count;
    bool full;
} plat_name_list;

void plat_list_name(plat_name_list *list, const char *name);

#endif
