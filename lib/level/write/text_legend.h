/* A level as the text writer needs it: with a type and a character for every id in its cells. */
#ifndef PLAT_LEVEL_WRITE_TEXT_LEGEND_H
#define PLAT_LEVEL_WRITE_TEXT_LEGEND_H

#include "common/legend.h"

typedef struct plat_lettered_level {
    plat_level level; /* Shares all but its types and its legend with the original. */
    plat_legend legend;
    plat_tile_type *types;
    size_t used_end;    /* One past the highest id in the cells. */
    size_t first_given; /* The lowest id that had no character until now, or SIZE_MAX. */
} plat_lettered_level;

/* Returns false without memory. Call plat_lettered_free() either way. */
bool plat_letter_level(plat_lettered_level *copy, const plat_level *level);
void plat_lettered_free(plat_lettered_level *copy);

#endif
