/* Bytes, numbers and records, in and out of a saved state. */
#include "state/stream.h"
#include "base/arith.h"

bool plat_require(plat_stream *stream, bool condition, plat_status status)
{
    if (!condition && stream->status == PLAT_OK)
        stream->status = status;
    return stream->status == PLAT_OK;
}

uint8_t plat_transfer_byte(plat_stream *stream, uint8_t value)
{
    if (!plat_require(stream, stream->at < stream->end,
                      PLAT_IS_LOADING(stream) ? PLAT_ERR_MALFORMED : PLAT_ERR_SIZE))
        return 0;
    if (PLAT_IS_LOADING(stream))
        value = stream->from[stream->at];
    else if (stream->to)
        stream->to[stream->at] = value;
    stream->at++;
    return value;
}

uint32_t plat_word_at(const uint8_t *bytes)
{
    uint32_t word = 0;
    for (uint8_t i = 4; i--;)
        word = word << 8 | bytes[i];
    return word;
}

uint32_t plat_transfer_word(plat_stream *stream, uint32_t value)
{
    uint8_t bytes[4];
    for (uint8_t i = 0; i < 4; i++, value >>= 8)
        bytes[i] = plat_transfer_byte(stream, (uint8_t)value);
    return plat_word_at(bytes);
}

/* The sign goes in the lowest bit, and then seven bits go in each byte, lowest first. */
int32_t plat_transfer_number(plat_stream *stream, int32_t value, int32_t least, int32_t most)
{
    uint32_t left = (uint32_t)value << 1, bits = 0;
    if (value < 0)
        left = ~left;
    uint8_t byte = 0x80;
    for (uint8_t shift = 0; byte & 0x80; shift += 7) {
        byte = (uint8_t)(left & 0x7F);
        left >>= 7;
        byte = plat_transfer_byte(stream, left ? byte | 0x80 : byte);
        if (!plat_require(stream, shift < 28 || byte < 16, PLAT_ERR_MALFORMED))
            return least;
        bits |= (uint32_t)(byte & 0x7F) << shift;
    }
    value = (int32_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
    return plat_require(stream, value >= least && value <= most, PLAT_ERR_RANGE) ? value : least;
}

void plat_transfer_constant(plat_stream *stream, int32_t value, plat_status otherwise)
{
    const int32_t found = plat_transfer_number(stream, value, INT32_MIN, INT32_MAX);
    plat_require(stream, found == value, otherwise);
}

int32_t plat_get_field(const void *record, const plat_field *field)
{
    const void *place = (const uint8_t *)record + field->offset;
    if (field->size == 4)
        return *(const int32_t *)place;
    int32_t value = field->size == 2 ? *(const uint16_t *)place : *(const uint8_t *)place;
    const int32_t sign = field->size == 2 ? INT32_C(0x8000) : 0x80;
    return field->least < 0 ? (value ^ sign) - sign : value;
}

void plat_set_field(void *record, const plat_field *field, int32_t value)
{
    void *place = (uint8_t *)record + field->offset;
    if (field->size == 4)
        *(int32_t *)place = value;
    else if (field->size == 2)
        *(uint16_t *)place = (uint16_t)value;
    else
        *(uint8_t *)place = (uint8_t)value;
}

/* A record says how many fields follow, and leaves out the zeros at its end. So a state that uses
 * no new field is the same in every release, and one from an earlier release has 0 in the new
 * fields. */
PLAT_NOINLINE void plat_transfer_record(plat_stream *stream, void *record, const plat_field *fields,
                                        uint8_t count)
{
    const plat_field *const end = fields + count;
    uint8_t length = 0, place = 0;
    for (const plat_field *field = fields; field != end; field++) {
        if (field->size == 0)
            continue;
        place++;
        if (plat_get_field(record, field))
            length = place;
    }
    length = plat_transfer_byte(stream, length);
    plat_require(stream, length <= place, PLAT_ERR_VERSION);
    for (const plat_field *field = fields; field != end; field++) {
        if (field->size == 0)
            continue;
        if (length) {
            length--;
            const int32_t value = plat_get_field(record, field);
            plat_set_field(record, field,
                           plat_transfer_number(stream, value, field->least, field->most));
        } else {
            plat_require(stream, field->least <= 0, PLAT_ERR_RANGE);
            plat_set_field(record, field, 0);
        }
    }
}
