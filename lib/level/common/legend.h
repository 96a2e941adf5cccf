/* Which character stands for which tile type in a text level. A character is a Unicode code point,
 * since a level may have far more types than ASCII has room for. */
#ifndef PLAT_LEVEL_COMMON_LEGEND_H
#define PLAT_LEVEL_COMMON_LEGEND_H

#include "common/output.h"

/* Marks the hero's start among the cells. */
#define PLAT_START_CHAR 'P'

enum { PLAT_CHAR_END = 0x110000, PLAT_LEGEND_PAGE = 4096 };

/* What a level's `cell` keys have declared. A level without any has no legend. */
typedef struct plat_legend {
    uint32_t *chars; /* One for each further type; 0 if it was declared by its id. */
    /* The way back, in pages that exist only where there are characters. Unused ones have 0. */
    plat_tile *ids[PLAT_CHAR_END / PLAT_LEGEND_PAGE];
} plat_legend;

/* The character of a type, or 0. With no legend, the further types take the spare ones in turn. */
uint32_t plat_cell_char(const plat_level *level, size_t id);

/* The further type that a `cell` key gave this character to, or 0. */
plat_tile plat_legend_find(const plat_legend *legend, uint32_t c);

/* Whether a `cell` key may declare this character. */
bool plat_is_free_char(uint32_t c);

/* Free characters, the plainest first. There are more of them than a level can have types. */
uint32_t plat_spare_char(size_t index);

/* Takes one character of UTF-8. Returns 0, and stays where it is, at anything else. */
uint32_t plat_take_utf8(const char **text);
void plat_put_utf8(plat_output *out, uint32_t c);

/* The characters in some UTF-8. */
size_t plat_count_utf8(const char *start, const char *end);

#endif
