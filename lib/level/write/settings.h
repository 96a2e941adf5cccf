/* A level's settings as the `key: value` lines that give them again. */
#ifndef PLAT_LEVEL_WRITE_SETTINGS_H
#define PLAT_LEVEL_WRITE_SETTINGS_H

#include "common/output.h"

/* Writes a line for each setting that is not at its default, but not the start. */
void plat_put_settings(plat_output *out, const plat_level *level);

#endif
