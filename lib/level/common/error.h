/* Messages of the form `path:line: cause`. */
#ifndef PLAT_LEVEL_COMMON_ERROR_H
#define PLAT_LEVEL_COMMON_ERROR_H

#include "common/common.h"

#include <stdarg.h>

/* Writes `path:line: cause`, without the line if it is 0. `error` may be null. Returns false. */
bool plat_level_fail(plat_level_error *error, const char *path, int line, const char *format, ...)
    PLAT_PRINTF(4, 5);

/* The same for arguments that are already gathered. `message` is never null. */
void plat_format_message(plat_level_error *message, const char *path, int line, const char *format,
                         va_list arguments) PLAT_PRINTF(4, 0);

#endif
