/* Pictures as text. Each pixel's red is a character, `.` is see-through, and `|` ends a row. */
#ifndef TESTS_LEVEL_PAINTED_H
#define TESTS_LEVEL_PAINTED_H

#include "level/scratch.h"

#include <platcore/level_picture.h>

/* Like all that these return, it is freed when the test ends. */
plat_picture blank(plat_coord width, plat_coord height);

/* What `--to png` makes of a level. */
plat_picture picture_of(const plat_level *level, const char *show);

const char *reds(const plat_picture *picture);

void save_letters(const char *path, const char *letters);

/* A picture of one pixel. */
void save_colour(const char *path, plat_pixel colour);

#endif
