/* The `cell` setting, which declares a further tile type and its character. */
#ifndef PLAT_LEVEL_WRITE_CELL_SETTING_H
#define PLAT_LEVEL_WRITE_CELL_SETTING_H

#include "common/output.h"

/* Writes the key and its value, with no line end. */
void plat_put_cell_setting(plat_output *out, const plat_level *level, size_t id);

#endif
