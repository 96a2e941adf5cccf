/* The `cell` setting, which declares a further tile type and its character. */
#ifndef PLAT_LEVEL_READ_CELL_SETTING_H
#define PLAT_LEVEL_READ_CELL_SETTING_H

#include "common/loader.h"

/* What such a value may be, for messages. */
#define PLAT_CELL_USAGE                                                                       \
    "an unused character, then any of solid, oneway, left, right, up, down, floor L R UNIT, " \
    "ceiling L R UNIT, mask HEX, ladder, water, hazard, exit, ice, nodrop, nogrip, "          \
    "game0 to game9, conveyor SPEED, bounce SPEED, wind X Y, spring X Y, facing SIDE, "       \
    "tag NUMBER and layers BITS; a shape is solid, oneway or passable"

/* Adds the type to the level. Returns false, with no message, if the value is bad. */
bool plat_read_cell_setting(plat_loader *loader, const char *text);

#endif
