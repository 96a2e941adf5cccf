/* Splits a setting's value into tokens: the words and numbers between its blanks. Numbers are
 * read and written the same way in every locale.
 *
 * Each `take` call moves `*text` past what it took, or returns false and leaves it alone.
 */
#ifndef PLAT_LEVEL_COMMON_TOKENS_H
#define PLAT_LEVEL_COMMON_TOKENS_H

#include <platcore/base.h>

bool plat_no_more_tokens(const char *text);

/* Takes any word, and returns it with its length. */
const char *plat_take_any(const char **text, size_t *length);

/* Takes this word, in either letter case. */
bool plat_take_word(const char **text, const char *word);

/* Takes one of `count` words, and gives its index. */
bool plat_take_choice(const char **text, const char *const *words, size_t count, uint8_t *index);

/* Takes a decimal, as the nearest number of 1/256. Halves round away from zero. */
bool plat_take_fixed(const char **text, int32_t low, int32_t high, int32_t *value);

bool plat_take_whole(const char **text, int32_t low, int32_t high, int32_t *value);

/* A number of 1/256 as an exact decimal. */
typedef struct plat_decimal {
    char text[24];
} plat_decimal;
plat_decimal plat_to_decimal(int32_t value);

#endif
