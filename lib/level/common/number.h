/* The floating-point numbers of an editor's file, and how they become positions. */
#ifndef PLAT_LEVEL_COMMON_NUMBER_H
#define PLAT_LEVEL_COMMON_NUMBER_H

#include <platcore/base.h>

/* Reads a decimal, with a point whatever the locale says. Returns its end, or null if none. */
const char *plat_scan_number(const char *text, double *number);

typedef struct plat_number_text {
    char text[40];
} plat_number_text;

/* As printf()'s %g with that many digits, but with a point whatever the locale says. */
plat_number_text plat_print_number(double number, int digits);

/* The nearest position that exists. */
plat_coord plat_round_coord(double value);

/* Grows a box, which may be empty, to hold another. */
void plat_rect_include(plat_rect *box, const plat_rect *other);

#endif
