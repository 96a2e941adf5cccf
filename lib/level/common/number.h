/* The floating-point numbers of an editor's file, and how they become positions. */
#ifndef PLAT_LEVEL_COMMON_NUMBER_H
#define PLAT_LEVEL_COMMON_NUMBER_H

#include <platcore/base.h>

/* Reads a decimal, with a point whatever the locale says. Returns its end, or null if none. */
const char *plat_scan_number(const char *text, double *number);

/* The nearest position that exists. */
plat_coord plat_round_coord(double value);

/* Grows a box, which may be empty, to hold another. */
void plat_rect_include(plat_rect *box, const plat_rect *other);

#endif
