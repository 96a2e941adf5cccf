/* Putting what a search found into words, or into JSON. */
#ifndef PLATMAP_VERDICT_H
#define PLATMAP_VERDICT_H

#include "arguments.h"

typedef struct verdict {
    const char *path;
    plat_level *level; /* Null, with `error` filled, if it could not be loaded or searched. */
    plat_level_error error;
    plat_solution solution;
    double seconds; /* Of processor time. */
} verdict;

/* Prints the route on standard output and all else on standard error, or else a line of JSON.
 * Returns the exit status that it calls for. */
int print_verdict(const verdict *v, const arguments *given);

#endif
