/* `platmap solve`: any number of levels, on every core. */
#ifndef PLATMAP_BATCH_H
#define PLATMAP_BATCH_H

#include "arguments.h"

/* Returns the exit status. */
int solve_levels(const arguments *given);

#endif
