#include "common/tokens.h"

#include "common/names.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

/* Nine places are enough to tell which side of a half of 1/256 a decimal is on. */
enum { BILLION = 1000000000 };

bool plat_no_more_tokens(const char *text)
{
    return !text[strspn(text, BLANKS)];
}

const char *plat_take_any(const char **text, size_t *length)
{
    const char *word = *text + strspn(*text, BLANKS);
    *length = strcspn(word, BLANKS);
    *text = word + *length;
    return word;
}

bool plat_take_word(const char **text, const char *word)
{
    char copy[32] = "";
    size_t length;
    const char *rest = *text, *found = plat_take_any(&rest, &length);
    if (length >= sizeof copy || !plat_same_name(memcpy(copy, found, length), word))
        return false;
    *text = rest;
    return true;
}

bool plat_take_choice(const char **text, const char *const *words, size_t count, uint8_t *index)
{
    for (size_t i = 0; i < count; i++) {
        if (plat_take_word(text, words[i])) {
            *index = (uint8_t)i;
            return true;
        }
    }
    return false;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* Reads a word as billionths. A comma may follow it, as in `tile=16,16`. */
static bool take_billionths(const char **text, int64_t *value)
{
    const char *at = *text + strspn(*text, BLANKS);
    bool negative = *at == '-';
    at += negative || *at == '+';
    if (!is_digit(at[*at == '.']))
        return false;
    for (*value = 0; is_digit(*at) && *value <= BILLION / 2; at++)
        *value = *value * 10 + (*at - '0');
    *value *= BILLION;
    if (*at == '.') {
        int64_t place = BILLION / 10;
        for (at++; is_digit(*at); at++, place /= 10)
            *value += (*at - '0') * place;
    }
    *value = negative ? -*value : *value;
    *text = at + (*at == ',');
    return !*at || strchr(BLANKS ",", *at);
}

bool plat_take_fixed(const char **text, int32_t low, int32_t high, int32_t *value)
{
    const int64_t unit = BILLION / 256;
    const char *rest = *text;
    int64_t number;
    if (!take_billionths(&rest, &number))
        return false;
    number = (number + (number < 0 ? -unit : unit) / 2) / unit;
    if (number < low || number > high)
        return false;
    *value = (int32_t)number;
    *text = rest;
    return true;
}

bool plat_take_whole(const char **text, int32_t low, int32_t high, int32_t *value)
{
    const char *rest = *text;
    int64_t number;
    if (!take_billionths(&rest, &number) || number % BILLION || number / BILLION < low ||
        number / BILLION > high)
        return false;
    *value = (int32_t)(number / BILLION);
    *text = rest;
    return true;
}

plat_decimal plat_to_decimal(int32_t value)
{
    plat_decimal decimal;
    int64_t size = llabs(value);
    int length = snprintf(decimal.text, sizeof decimal.text, "%s%" PRId64 ".%09" PRId64,
                          value < 0 ? "-" : "", size / 256, size % 256 * (BILLION / 256));
    while (decimal.text[length - 1] == '0')
        length--;
    decimal.text[length - (decimal.text[length - 1] == '.')] = '\0';
    return decimal;
}
