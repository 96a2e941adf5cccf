/* Carries tiles and places over from a level to its next version. In between, a text editor or
 * Tiled may have numbered the types anew, or added rows above and columns to the left. */
#ifndef PLATPLAY_CARRY_H
#define PLATPLAY_CARRY_H

#include <platcore/level.h>

enum { NO_TILE = -1 };

typedef struct carry {
    const plat_level *from, *to;
    plat_point shift; /* How far the cells have moved. */
    bool unsure;      /* Whether the size has changed in a way that no shift explains. */
    int32_t *found;   /* What carry_tile() has found for each type. */
} carry;

/* `cells` are those of `from` as its file had them. */
void carry_init(carry *c, const plat_level *from, const plat_tile *cells, const plat_level *to);
void carry_free(carry *c);

/* The id that means what `id` did, or NO_TILE. */
int32_t carry_tile(const carry *c, int32_t id);

plat_point carry_cell(const carry *c, plat_point cell);

/* For the top-left of the hero's start. Its feet keep their place among the cells. */
plat_point carry_start(const carry *c, plat_point start);

#endif
