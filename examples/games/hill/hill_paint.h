/* The game's picture on a PC, which has no tile hardware. */
#ifndef HILL_HILL_PAINT_H
#define HILL_HILL_PAINT_H

#include "hill.h"

/* Paints HILL_WIDTH x HILL_HEIGHT colours of 15 bits, with red in the lowest five. */
void hill_paint(uint16_t *pixels);

#endif
