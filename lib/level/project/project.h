/* Turns loaded levels into a plat_project. Both plat_levels_load() and the writer of C source get
 * theirs from here, which is why a game sees the same numbers either way.
 */
#ifndef PLAT_LEVEL_PROJECT_PROJECT_H
#define PLAT_LEVEL_PROJECT_PROJECT_H

#include "common/loader.h"

/* The project is in the loader's memory, and points into the levels too. */
bool plat_build_project(plat_loader *loader, const plat_level *const *levels, size_t count,
                        plat_project *project);

#endif
