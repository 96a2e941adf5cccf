/* Unpacks the rows codec. It reads the row above from its own output, so it needs no other memory.
 * The loops over cells are small functions with few arguments, which is what runs fast on a Z80. */
#include "rle/rows.h"

#include <platcore/rle.h>

typedef struct rows_input {
    uint8_t byte; /* The unread bits of the current byte, followed by a 1 that marks their end. */
    plat_status
        fault; /* Reading goes on harmlessly after a fault, so each change checks it once. */
    size_t size;
    const uint8_t *bytes;
} rows_input;

enum { ROWS_NO_BITS = 0x80 };

static bool rows_read_bit(rows_input *in)
{
    uint8_t byte = in->byte;
    if (byte != ROWS_NO_BITS) {
        in->byte = (uint8_t)(byte << 1);
    } else if (in->size) {
        in->size--;
        byte = *in->bytes++;
        in->byte = (uint8_t)(byte << 1 | 1);
    } else {
        in->fault = PLAT_ERR_TRUNCATED;
        byte = 0;
    }
    return byte >> 7;
}

static size_t rows_append_bit(rows_input *in, size_t number)
{
    if (number > SIZE_MAX / 2)
        in->fault = PLAT_ERR_MALFORMED;
    return number << 1 | rows_read_bit(in);
}

static size_t rows_read_number(rows_input *in, uint8_t order)
{
    size_t number = 1;
    while (rows_read_bit(in))
        number = rows_append_bit(in, number);
    for (number--; order; order--)
        number = rows_append_bit(in, number);
    return number;
}

/* `count` is at least 1, here and below. */
static plat_tile *rows_fill(plat_tile *at, size_t count, plat_tile id)
{
    do
        *at++ = id;
    while (--count);
    return at;
}

/* How many of `count` cells are left after the run of equal ones with which they start. */
static size_t rows_after_run(const plat_tile *at, size_t count)
{
    plat_tile id = *at;
    while (--count && *++at == id)
        continue;
    return count;
}

typedef struct rows_output {
    size_t columns;
    plat_tile *second_row, *end;
} rows_output;

static plat_tile rows_above(const rows_output *out, const plat_tile *at)
{
    return at < out->second_row ? 0 : *(at - out->columns);
}

/* Writes an id as far as the next edge, and returns where that is. */
static plat_tile *rows_fill_to_edge(const rows_output *out, plat_tile *at, plat_tile id)
{
    size_t count;
    if (at < out->second_row) {
        count = (size_t)(out->second_row - at);
    } else {
        size_t columns = out->columns, cells_left = (size_t)(out->end - at);
        count = columns - rows_after_run(at - columns, columns);
        /* A whole row of this id has no edge, and nor will those below it. */
        if (count > cells_left || (count == columns && at[-1] == id))
            count = cells_left;
    }
    return rows_fill(at, count, id);
}

/* Split into a function for each kind of change, this takes 230 bytes and 10% more on a Z80.
 * NOLINTNEXTLINE(readability-function-cognitive-complexity) */
static plat_status rows_read_changes(rows_input *in, const rows_output *out, plat_tile *cells)
{
    plat_tile *at = cells, *end = out->end;
    size_t number = rows_read_number(in, PLAT_ROWS_ORDER_HEADER);
    uint8_t header = (uint8_t)number;
    if (number > PLAT_ROWS_HEADER_MAX)
        return PLAT_ERR_MALFORMED;
    while (at != end && !in->fault) {
        plat_tile *last_edge = at;
        for (number = rows_read_number(in, PLAT_ROWS_ORDER_EDGES); number; number--) {
            if (at == end)
                return PLAT_ERR_OVERLONG;
            last_edge = at;
            at = rows_fill_to_edge(out, at, rows_above(out, at));
        }
        if (at == end)
            break;

        uint8_t kind = (uint8_t)rows_append_bit(in, rows_read_bit(in));
        if (kind == PLAT_ROWS_EDGE_EARLIER) {
            number = rows_read_number(in, PLAT_ROWS_ORDER_LENGTH);
            if (number++ >= (size_t)(at - last_edge))
                return PLAT_ERR_MALFORMED;
            rows_fill(at - number, number, rows_above(out, at));
            continue;
        }
        if (kind == PLAT_ROWS_COPY_THEN_RUN) {
            number = rows_read_number(in, PLAT_ROWS_ORDER_COPY);
            if (number >= (size_t)(end - at) - 1)
                return PLAT_ERR_OVERLONG;
            do {
                *at = rows_above(out, at);
                at++;
            } while (number--);
        }

        /* Ids are ranked by their XOR with the cell to the left. The id above has no rank. */
        number = header ? rows_read_number(in, (uint8_t)(header - 1)) : 0;
        if (number >= PLAT_TILE_MAX)
            return PLAT_ERR_RANGE;
        plat_tile id = (plat_tile)number, left = at == cells ? 0 : at[-1];
        if (id >= (plat_tile)(left ^ rows_above(out, at)))
            id++;
        id ^= left;

        if (kind == PLAT_ROWS_RUN_TO_EDGE) {
            at = rows_fill_to_edge(out, at, id);
            continue;
        }
        number = rows_read_number(in, PLAT_ROWS_ORDER_LENGTH);
        if (number >= (size_t)(end - at))
            return PLAT_ERR_OVERLONG;
        at = rows_fill(at, number + 1, id);
    }
    return PLAT_OK;
}

plat_status plat_rle_unpack_rows(const uint8_t *bytes, size_t size, plat_coord columns,
                                 plat_coord rows, plat_tile *cells)
{
    rows_input in = {ROWS_NO_BITS, PLAT_OK, size, bytes};
    if (!bytes || !cells)
        return PLAT_ERR_MISSING;
    if (columns <= 0 || rows <= 0)
        return PLAT_ERR_SIZE;
    const rows_output out = {(size_t)columns, cells + columns,
                             cells + (size_t)columns * (size_t)rows};
    plat_status status = rows_read_changes(&in, &out, cells);
    if (in.fault)
        return in.fault;
    /* Only the 1 that marks the end of the last byte may be left. */
    if (!status && (in.size || (in.byte & (uint8_t)(in.byte - 1))))
        return PLAT_ERR_OVERLONG;
    return status;
}
