/* What the names in a file mean, and the --collision option that overrides them. */
#ifndef PLAT_LEVEL_COLLISION_MEANING_H
#define PLAT_LEVEL_COLLISION_MEANING_H

#include "collision/job.h"

/* Reads the option's text into job->overrides. */
bool plat_read_overrides(plat_collision *job, const char *text, int line);

/* Adds what a name says to `meaning`. */
void plat_add_name(plat_collision *job, plat_meaning *meaning, const char *name);

/* Adds the overrides that name a layer's path or, if that is null, a cell's number. */
void plat_add_overrides(plat_collision *job, plat_meaning *meaning, const char *path,
                        double number);

/* Adds what a class and its properties say. */
void plat_add_marks(plat_collision *job, plat_meaning *meaning, const char *type,
                    const plat_properties *properties);

/* What messages call a tile type. */
const char *plat_type_name(const plat_tile_type *type);

#endif
