/* A saved state's header, its list of parts and its checksum; and the parts that are the game's
 * own.
 */
#include "base/arith.h"
#include "state/stream.h"

#define STATE_MAGIC UINT32_C(0x534C5089) /* 0x89, then "PLS". */

enum { STATE_VERSION = 1, CHECKSUM_SIZE = 4 };

/* CRC-32, as in zlib, four bits at a time. */
static uint32_t state_checksum(const uint8_t *bytes, size_t size)
{
    static const uint32_t table[16] = {
        0x00000000, 0x1DB71064, 0x3B6E20C8, 0x26D930AC, 0x76DC4190, 0x6B6B51F4,
        0x4DB26158, 0x5005713C, 0xEDB88320, 0xF00F9344, 0xD6D6A3E8, 0xCB61B38C,
        0x9B64C2B0, 0x86D3D2D4, 0xA00AE278, 0xBDBDF21C,
    };
    uint32_t sum = UINT32_MAX;
    for (; size; size--) {
        sum ^= *bytes++;
        sum = sum >> 4 ^ table[sum & 15];
        sum = sum >> 4 ^ table[sum & 15];
    }
    return ~sum;
}

static void transfer_header(plat_stream *stream, plat_state_header *header)
{
    const uint32_t magic = plat_transfer_word(stream, STATE_MAGIC);
    plat_require(stream, magic == STATE_MAGIC, PLAT_ERR_MALFORMED);
    const uint8_t version = plat_transfer_byte(stream, STATE_VERSION);
    plat_require(stream, version == STATE_VERSION, PLAT_ERR_VERSION);
    header->size = plat_transfer_word(stream, header->size);
    header->label = plat_transfer_word(stream, header->label);
}

/* One pass over all that lies between the header and the checksum. */
static plat_status transfer_parts(plat_stream *stream, const plat_state_def *def)
{
    stream->at = PLAT_STATE_HEADER_SIZE;
    plat_transfer_constant(stream, (int32_t)def->count, PLAT_ERR_MISMATCH);
    for (size_t i = 0; i < def->count; i++) {
        const plat_state_part *part = &def->parts[i];
        if (!part->kind || (part->count && !part->items)) {
            plat_require(stream, false, PLAT_ERR_MISSING);
            break;
        }
        plat_transfer_constant(stream, part->kind->number, PLAT_ERR_MISMATCH);
        plat_transfer_constant(stream, (int32_t)part->count, PLAT_ERR_MISMATCH);
        for (size_t item = 0; item < part->count && stream->status == PLAT_OK; item++)
            part->kind->transfer(stream, (uint8_t *)part->items + item * part->item_size, part);
    }
    return stream->status;
}

plat_status plat_state_save(const plat_state_def *def, uint8_t *bytes, size_t capacity,
                            size_t *size)
{
    if (!def || (def->count && !def->parts) || !size)
        return PLAT_ERR_MISSING;
    plat_stream stream = {.end = (size_t)UINT32_MAX - CHECKSUM_SIZE};
    *size = 0;
    if (transfer_parts(&stream, def) != PLAT_OK)
        return stream.status;
    *size = stream.at + CHECKSUM_SIZE;
    if (!bytes || *size > capacity)
        return PLAT_ERR_FULL;
    plat_state_header header = {(uint32_t)*size, def->label};
    stream.to = bytes;
    stream.at = 0;
    stream.end = *size;
    transfer_header(&stream, &header);
    transfer_parts(&stream, def);
    plat_transfer_word(&stream, state_checksum(bytes, stream.at));
    return stream.status;
}

plat_status plat_state_peek(const uint8_t *bytes, size_t size, plat_state_header *header)
{
    if (!header || (size && !bytes))
        return PLAT_ERR_MISSING;
    if (size < PLAT_STATE_HEADER_SIZE)
        return PLAT_ERR_TRUNCATED;
    plat_stream stream = {.from = bytes, .end = size};
    plat_zero(header, sizeof *header);
    transfer_header(&stream, header);
    plat_require(&stream, header->size > PLAT_STATE_HEADER_SIZE + CHECKSUM_SIZE, PLAT_ERR_DAMAGED);
    return stream.status;
}

plat_status plat_state_load(const plat_state_def *def, const uint8_t *bytes, size_t size)
{
    if (!def || (def->count && !def->parts))
        return PLAT_ERR_MISSING;
    plat_state_header header;
    const plat_status status = plat_state_peek(bytes, size, &header);
    if (status != PLAT_OK)
        return status;
    if (size != header.size)
        return size < header.size ? PLAT_ERR_TRUNCATED : PLAT_ERR_OVERLONG;
    size -= CHECKSUM_SIZE;
    if (state_checksum(bytes, size) != plat_word_at(bytes + size))
        return PLAT_ERR_DAMAGED;
    if (header.label != def->label)
        return PLAT_ERR_MISMATCH;
    plat_stream stream = {.from = bytes, .end = size};
    transfer_parts(&stream, def);
    if (!plat_require(&stream, stream.at == size, PLAT_ERR_MALFORMED))
        return stream.status;
    stream.commits = true;
    return transfer_parts(&stream, def);
}

static void transfer_own_byte(plat_stream *stream, void *item, const plat_state_part *part)
{
    (void)part;
    uint8_t *byte = item;
    const uint8_t value = plat_transfer_byte(stream, *byte);
    if (stream->commits)
        *byte = value;
}

const plat_state_kind plat_state_kind_bytes = {PLAT_PART_BYTES, transfer_own_byte};

/* Every number is taken as signed, which keeps the bits of an unsigned one too. */
static void transfer_own_number(plat_stream *stream, void *item, const plat_state_part *part)
{
    static const plat_field widths[] = {
        {0, 1, INT8_MIN, INT8_MAX}, {0, 2, INT16_MIN, INT16_MAX}, {0, 4, INT32_MIN, INT32_MAX}};
    const size_t size = part->item_size;
    if (!plat_require(stream, size == 1 || size == 2 || size == 4, PLAT_ERR_SIZE))
        return;
    const plat_field *field = &widths[size / 2];
    const int32_t value =
        plat_transfer_number(stream, plat_get_field(item, field), field->least, field->most);
    if (stream->commits)
        plat_set_field(item, field, value);
}

const plat_state_kind plat_state_kind_numbers = {PLAT_PART_NUMBERS, transfer_own_number};
