#include "common/error.h"

#include <stdio.h>
#include <string.h>

/* A name from a file must not break the line or drive the terminal. */
static void make_printable(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' || *text == 127)
            *text = '?';
}

void plat_format_message(plat_level_error *message, const char *path, int line, const char *format,
                         va_list arguments)
{
    char *text = message->text;
    text[0] = '\0';
    if (path)
        snprintf(text, sizeof message->text, line > 0 ? "%.400s:%d: " : "%.400s: ", path, line);
    size_t length = strlen(text);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang 14 misses va_start(). */
    vsnprintf(text + length, sizeof message->text - length, format, arguments);
    make_printable(text);
}

bool plat_level_fail(plat_level_error *error, const char *path, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (error)
        plat_format_message(error, path, line, format, arguments);
    va_end(arguments);
    return false;
}
