/* Pieces of C. Text from a level gets into the source only as an identifier or a string. */
#include "write/c/source.h"

#include <stdio.h>

void plat_c_identifier(const char *text, bool capitals, char name[PLAT_C_NAME_SIZE])
{
    size_t length = 0;
    bool gap = false;
    for (; *text && length + 2 < PLAT_C_NAME_SIZE; text++) {
        bool small = *text >= 'a' && *text <= 'z';
        if (small || (*text >= 'A' && *text <= 'Z') || (*text >= '0' && *text <= '9')) {
            if (gap)
                name[length++] = '_';
            name[length++] = (char)(small && capitals ? *text - 'a' + 'A' : *text);
            gap = false;
        } else {
            gap = length > 0;
        }
    }
    name[length] = '\0';
}

void plat_c_string(plat_output *out, const char *text)
{
    plat_put_char(out, '"');
    for (; *text; text++) {
        /* A question mark could start a trigraph. */
        if (*text < ' ' || *text > '~' || *text == '"' || *text == '\\' || *text == '?')
            plat_put(out, "\\%03o", (unsigned char)*text);
        else
            plat_put_char(out, *text);
    }
    plat_put_char(out, '"');
}

void plat_c_constant(const plat_c_source *c, const char *name, long long value)
{
    plat_put(c->head, "#define %s_%s %lld\n", c->macro, name, value);
}

void plat_c_open(const plat_c_source *c, const char *type, const char *part, size_t count)
{
    char size[32] = "";
    if (count)
        snprintf(size, sizeof size, "[%zu]", count);
    plat_put(c->head, "extern const %s %s_%s%s;\n", type, c->name, part, size);
    plat_put(c->body, "\nconst %s %s_%s%s = {", type, c->name, part, size);
}

static unsigned long number_at(const void *numbers, size_t index, size_t width)
{
    if (width == sizeof(uint32_t))
        return ((const uint32_t *)numbers)[index];
    return width == 1 ? ((const uint8_t *)numbers)[index] : ((const uint16_t *)numbers)[index];
}

void plat_c_numbers(const plat_c_source *c, const char *type, const char *part, const void *numbers,
                    size_t count, size_t width)
{
    size_t per_line = width == 1 ? 16 : 8;
    plat_c_open(c, type, part, count);
    for (size_t i = 0; i < count; i++)
        plat_put(c->body, "%s0x%0*lX,", i % per_line ? " " : "\n    ", (int)width * 2,
                 number_at(numbers, i, width));
    plat_put(c->body, "\n};\n");
}
