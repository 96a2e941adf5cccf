/* A file being made in memory. Running out of memory is noticed once, at the end. */
#ifndef PLAT_LEVEL_COMMON_OUTPUT_H
#define PLAT_LEVEL_COMMON_OUTPUT_H

#include "common/common.h"

/* Start from zero. */
typedef struct plat_output {
    char *data;
    size_t size, capacity;
    bool failed;
} plat_output;

/* Returns room for `size` more bytes and a 0, or null. Add what you use of it to `size`. */
char *plat_output_room(plat_output *out, size_t size);

void plat_put_bytes(plat_output *out, const void *bytes, size_t size);
void plat_put_char(plat_output *out, char c);
void plat_put_hex(plat_output *out, const uint8_t *bytes, size_t size);
void plat_put(plat_output *out, const char *format, ...) PLAT_PRINTF(2, 3);

/* Returns the bytes with a 0 after them, for the caller to free; or frees them and returns null. */
char *plat_output_finish(plat_output *out);

#endif
