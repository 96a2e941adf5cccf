/* platmap's command line. */
#ifndef PLATMAP_ARGUMENTS_H
#define PLATMAP_ARGUMENTS_H

#include <platcore/level_project.h>
#include <platcore/level_solve.h>

enum { INFO = 1, CONVERT = 2, TRACE = 4, SOLVE = 8, HELP = 16, VERSION = 32 };

/* The exit statuses. */
enum { DONE, NO_ROUTE, BAD_INPUT };

typedef struct arguments {
    int command;
    const char *path; /* The first of `paths`. */
    const char **paths;
    size_t path_count;
    bool all_levels;
    plat_level_options load;
    plat_write_options write;
    plat_solve_options solve;
    double seconds; /* Of processor time for each level that is solved, or 0 for no limit. */
    bool json;
    const char *output, *keys, *keys_path;
} arguments;

extern const char usage[];

/* `settings` has room for twice `count` strings. On failure it has said why. */
bool parse_arguments(arguments *parsed, int count, char **words, const char **settings);

#endif
