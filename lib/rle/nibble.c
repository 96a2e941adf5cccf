/* The nibble codec, and the hex strings in which calculator programs keep its bytes.
 *
 * Both codecs store runs of equal cells. This one spends a byte on each run, and is for machines
 * where the decoder's size matters most. The rows codec, in rows_pack.c and rows_unpack.c, packs
 * tighter. docs/formats.md defines both.
 */
#include "rle/buffer.h"

plat_status plat_rle_unpack_nibble(const uint8_t *bytes, size_t size, size_t count,
                                   plat_tile *cells)
{
    if (!bytes || !cells)
        return PLAT_ERR_MISSING;
    for (; size; size--) {
        uint8_t tile = *bytes >> 4;
        uint8_t run = (uint8_t)((*bytes++ & 15) + 1);
        if (count < run)
            return PLAT_ERR_OVERLONG;
        count -= run;
        do
            *cells++ = tile;
        while (--run);
    }
    return count ? PLAT_ERR_TRUNCATED : PLAT_OK;
}

plat_status plat_rle_pack_nibble(const plat_tile *cells, size_t count, plat_rle_buffer *packed)
{
    if (!plat_rle_open(packed) || !cells)
        return PLAT_ERR_MISSING;
    while (count) {
        size_t longest = PLAT_MIN(count, 16);
        size_t run = 1;
        if (*cells > 15)
            return PLAT_ERR_RANGE;
        while (run < longest && cells[run] == *cells)
            run++;
        plat_rle_put(packed, (uint8_t)((size_t)*cells << 4 | (run - 1)));
        cells += run;
        count -= run;
    }
    return plat_rle_close(packed);
}

enum { NOT_A_HEX_DIGIT = 16 };

static uint8_t hex_digit_value(char digit)
{
    uint8_t decimal = (uint8_t)(digit - '0');
    uint8_t letter = (uint8_t)((digit | ('a' - 'A')) - 'a');
    if (decimal < 10)
        return decimal;
    return letter < 6 ? (uint8_t)(letter + 10) : NOT_A_HEX_DIGIT;
}

plat_status plat_rle_from_hex(const char *text, plat_rle_buffer *packed)
{
    uint8_t high = NOT_A_HEX_DIGIT;
    if (!plat_rle_open(packed) || !text)
        return PLAT_ERR_MISSING;
    for (; *text; text++) {
        uint8_t digit = hex_digit_value(*text);
        if (digit == NOT_A_HEX_DIGIT) {
            if (*text != ' ' && (*text < '\t' || *text > '\r'))
                return PLAT_ERR_MALFORMED;
        } else if (high == NOT_A_HEX_DIGIT) {
            high = digit;
        } else {
            plat_rle_put(packed, (uint8_t)(high << 4 | digit));
            high = NOT_A_HEX_DIGIT;
        }
    }
    return high == NOT_A_HEX_DIGIT ? plat_rle_close(packed) : PLAT_ERR_TRUNCATED;
}

plat_status plat_rle_to_hex(const uint8_t *bytes, size_t size, size_t capacity, char *text)
{
    static const char digits[] = "0123456789ABCDEF";
    if (!bytes || !text)
        return PLAT_ERR_MISSING;
    if (!capacity || size > (capacity - 1) / 2)
        return PLAT_ERR_FULL;
    for (; size; size--) {
        *text++ = digits[*bytes >> 4];
        *text++ = digits[*bytes++ & 15];
    }
    *text = '\0';
    return PLAT_OK;
}
