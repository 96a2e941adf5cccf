#include "common/output.h"

#include <platcore/rle.h>

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *plat_output_room(plat_output *out, size_t size)
{
    if (!out->failed && size >= out->capacity - out->size) {
        size_t capacity = out->size * 2 + size + 256;
        char *data = realloc(out->data, capacity);
        out->failed = !data;
        if (data) {
            out->data = data;
            out->capacity = capacity;
        }
    }
    return out->failed ? NULL : out->data + out->size;
}

void plat_put_bytes(plat_output *out, const void *bytes, size_t size)
{
    char *room = plat_output_room(out, size);
    if (room && size) {
        memcpy(room, bytes, size);
        out->size += size;
    }
}

void plat_put_char(plat_output *out, char c)
{
    if (out->capacity - out->size > 1 || plat_output_room(out, 1))
        out->data[out->size++] = c;
}

void plat_put_hex(plat_output *out, const uint8_t *bytes, size_t size)
{
    char *room = plat_output_room(out, 2 * size);
    if (plat_rle_to_hex(bytes, size, 2 * size + 1, room) == PLAT_OK)
        out->size += 2 * size;
}

void plat_put(plat_output *out, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    char *room = plat_output_room(out, 0);
    size_t spare = out->capacity - out->size;
    size_t size = room ? (size_t)vsnprintf(room, spare, format, arguments) : 0;
    room = plat_output_room(out, size);
    if (room && size >= spare)
        vsnprintf(room, size + 1, format, again);
    out->size += room ? size : 0;
    va_end(again);
    va_end(arguments);
}

char *plat_output_finish(plat_output *out)
{
    char *end = plat_output_room(out, 0);
    if (end) {
        *end = '\0';
        return out->data;
    }
    free(out->data);
    return NULL;
}
