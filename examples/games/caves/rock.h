/* Auto-tiling: chooses how each cell of a cave looks, from the cells around it. */
#ifndef CAVES_ROCK_H
#define CAVES_ROCK_H

#include "art.h"
#include "cave.h"

/* 47 ways to be next to air and 4 slopes, each in the two halves of the stone pattern. */
enum { ROCK_BLOCKS = 2 * (47 + 4), FIRST_FREE_TILE = 4 * (ART_PROPS + ROCK_BLOCKS) };

/* Paints the blocks into video memory, after the props. */
void rock_load(const video *screen);

/* The background block for a cell. It depends on the eight cells around it too. */
plat_tile rock_block(const cave *c, int column, int row);

#endif
