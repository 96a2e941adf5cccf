/* Filling a plat_rle_buffer. Bytes that do not fit are counted, so one call finds the size. */
#ifndef PLAT_RLE_BUFFER_H
#define PLAT_RLE_BUFFER_H

#include "base/arith.h"

#include <platcore/rle.h>

/* Empties the buffer. Returns whether it can be used. */
static inline bool plat_rle_open(plat_rle_buffer *buffer)
{
    if (!buffer)
        return false;
    buffer->size = 0;
    return buffer->bytes || !buffer->capacity;
}

static inline void plat_rle_put(plat_rle_buffer *buffer, uint8_t byte)
{
    if (buffer->size < buffer->capacity)
        buffer->bytes[buffer->size] = byte;
    buffer->size++;
}

static inline plat_status plat_rle_close(const plat_rle_buffer *buffer)
{
    return buffer->size > buffer->capacity ? PLAT_ERR_FULL : PLAT_OK;
}

#endif
