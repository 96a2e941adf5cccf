/* Pieces of C. Text from a level gets into the source only as an identifier or a string. */
#include "write/c/source.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

plat_c_name plat_c_format(const char *format, ...)
{
    plat_c_name name;
    va_list arguments;
    va_start(arguments, format);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang 14 misses va_start(). */
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return name;
}

/* A name with no Latin letter or digit is spelt in hex, so that its constant does not depend on
 * what else the level has. */
plat_c_name plat_c_new_constant(const plat_c_source *c, const char *sort, const char *text)
{
    char word[PLAT_C_NAME_SIZE];
    plat_c_identifier(text, true, word);
    bool in_hex = !*word;
    for (size_t i = 0; in_hex && text[i] && 2 * i + 2 < sizeof word; i++)
        snprintf(word + 2 * i, 3, "%02X", (unsigned char)text[i]);
    const plat_c_name plain = plat_c_format("%s_%s_%s", c->macro, sort, *word ? word : "NONE");
    plat_key key = plat_key_for("constant", 0);
    plat_key_add_text(&key, plain.text);
    /* No name from a level has a small letter in its constant, so this ending is unique. */
    size_t uses = ++*plat_look_up(c->known, key);
    return uses == 1 ? plain : plat_c_format("%s_n%zu", plain.text, uses);
}

void plat_c_text_field(plat_output *out, const char *field, const char *text)
{
    plat_put(out, ", .%s = ", field);
    plat_c_string(out, text);
}

void plat_c_name_field(plat_output *out, const char *field, plat_c_name name)
{
    if (*name.text)
        plat_put(out, ", .%s = %s", field, name.text);
}

void plat_c_field(plat_output *out, const char *field, long long value)
{
    if (value)
        plat_put(out, ", .%s = %lld", field, value);
}

plat_c_name plat_c_rect(const plat_rect *box)
{
    return plat_c_format("{%d, %d, %d, %d}", box->x, box->y, box->width, box->height);
}

void plat_c_constant(const plat_c_source *c, const char *name, long long value)
{
    plat_put(c->head, "#define %s_%s %lld\n", c->macro, name, value);
}

static plat_c_name define(const plat_c_source *c, const char *type, const char *part,
                          const char *size, plat_output *text)
{
    plat_c_name name;
    bool is_new = true;
    if (part) {
        name = plat_c_format("%s_%s", c->name, part);
        plat_put(c->head, "extern const %s %s%s;\n", type, name.text, size);
    } else {
        plat_key key = plat_key_for(type, strlen(size));
        plat_key_add(&key, text->data, text->size);
        size_t *number = plat_look_up(c->known, key);
        is_new = !*number;
        if (is_new)
            *number = c->known->digests.count;
        name = plat_c_format("%s_data_%zu", c->name, *number);
    }
    if (is_new) {
        plat_put(c->body, "\n%sconst %s %s%s = {", part ? "" : "static ", type, name.text, size);
        plat_put_bytes(c->body, text->data, text->size);
        plat_put(c->body, "%s};\n", text->size && text->data[0] == '\n' ? "\n" : "");
    }
    c->body->failed |= text->failed;
    free(text->data);
    *text = (plat_output){0};
    return name;
}

plat_c_name plat_c_array(const plat_c_source *c, const char *type, const char *part, size_t count,
                         plat_output *items)
{
    return count ? define(c, type, part, plat_c_format("[%zu]", count).text, items)
                 : (plat_c_name){""};
}

plat_c_name plat_c_struct(const plat_c_source *c, const char *type, const char *part,
                          plat_output *fields)
{
    return plat_c_format("&%s", define(c, type, part, "", fields).text);
}

static unsigned long number_at(const void *numbers, size_t index, size_t width)
{
    if (width == sizeof(uint32_t))
        return ((const uint32_t *)numbers)[index];
    return width == 1 ? ((const uint8_t *)numbers)[index] : ((const uint16_t *)numbers)[index];
}

plat_c_name plat_c_numbers(const plat_c_source *c, const char *type, const char *part,
                           const void *numbers, size_t count, size_t width)
{
    size_t per_line = width == 1 ? 16 : 8;
    plat_output items = {0};
    for (size_t i = 0; i < count; i++)
        plat_put(&items, "%s0x%0*lX,", i % per_line ? " " : "\n    ", (int)width * 2,
                 number_at(numbers, i, width));
    return plat_c_array(c, type, part, count, &items);
}

plat_c_name plat_c_ids(const plat_c_source *c, const char *part, const plat_tile *ids, size_t count,
                       size_t per_line)
{
    plat_output items = {0};
    for (size_t i = 0; i < count; i++)
        plat_put(&items, "%s%d,", i % per_line % 32 ? " " : "\n    ", ids[i]);
    return plat_c_array(c, "plat_tile", part, count, &items);
}
