#include "import/fixture.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each test is a process of its own, so what stays reachable here is no leak. */
static void *keep(void *memory)
{
    static void *volatile kept[1 << 16];
    static size_t count;
    cr_assert(memory && count < sizeof kept / sizeof *kept);
    return kept[count++] = memory;
}

char *text_of(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = keep(malloc(size));
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

char *repeated(const char *text, size_t count)
{
    size_t length = strlen(text);
    char *all = keep(calloc(count * length + 1, 1));
    for (size_t i = 0; i < count; i++)
        memcpy(all + i * length, text, length + 1);
    return all;
}

char *read_seed(const char *name)
{
    enum { ROOM = 1 << 16 };
    FILE *file = fopen(text_of("%s/%s", SEEDS, name), "rb");
    cr_assert(file, "cannot open %s", name);
    char *text = keep(calloc(ROOM, 1));
    cr_assert_lt(fread(text, 1, ROOM, file), ROOM);
    fclose(file);
    return text;
}

static char *with_quotes(const char *text)
{
    char *quoted = text_of("%s", text);
    for (char *at = quoted; (at = strchr(at, '\'')) != NULL;)
        *at = '"';
    return quoted;
}

plat_levels *load_all(const char *path, const char *text)
{
    plat_level_error error;
    plat_levels *levels = bundle_load_all(path, with_quotes(text), strlen(text), NULL, &error);
    cr_assert(levels, "%s", error.text);
    keep(levels->memory);
    return levels;
}

static plat_level *attempt(const char *path, const char *text, const plat_level_options *options,
                           plat_level_error *error)
{
    char *quoted = with_quotes(text);
    return bundle_load(path, quoted, strlen(quoted), options, error);
}

plat_level *load_with(const char *path, const char *text, const plat_level_options *options)
{
    plat_level_error error;
    plat_level *level = attempt(path, text, options, &error);
    cr_assert(level, "%s", error.text);
    return keep(level);
}

static const char *path_for(const char *text)
{
    return text[0] == '{' ? "a.json" : "a.tmx";
}

plat_level *load(const char *text)
{
    return load_with(path_for(text), text, NULL);
}

plat_level *load_choosing(const char *text, const char *collision)
{
    return load_with(path_for(text), text, &(plat_level_options){.collision = collision});
}

const char *refusal_with(const char *path, const char *text, const plat_level_options *options)
{
    plat_level_error error;
    cr_assert_null(attempt(path, text, options, &error), "this was accepted: %.400s", text);
    return text_of("%s", error.text);
}

const char *refusal(const char *text)
{
    return refusal_with(path_for(text), text, NULL);
}

const char *picture(const plat_level *level)
{
    static const char letters[] = ".#=H/\\abABF7~^E_<>?";
    const plat_map_def *map = &level->map;
    char *text = repeated("|", (size_t)(map->columns + 1) * (size_t)map->rows - 1);
    for (int i = 0; i < map->columns * map->rows; i++) {
        plat_tile tile = map->cells[i];
        cr_assert_lt(tile, map->type_count);
        text[i + i / map->columns] =
            letters[tile < PLAT_STANDARD_TYPE_COUNT ? tile : PLAT_STANDARD_TYPE_COUNT];
    }
    return text;
}

const char *pixels(const plat_level *level, plat_rect box)
{
    plat_map map;
    cr_assert_eq(plat_map_init(&map, &level->map), PLAT_OK);
    char *text = repeated("|", (size_t)(box.width + 1) * (size_t)box.height - 1);
    for (int i = 0; i < box.width * box.height; i++)
        text[i + i / box.width] =
            plat_map_solid_at(&map, box.x + i % box.width, box.y + i / box.width) ? '#' : '.';
    return text;
}

const plat_tile_type *type_at(const plat_level *level, int column, int row)
{
    return &level->map.types[level->map.cells[row * level->map.columns + column]];
}

bool mentions(const plat_strings *lines, const char *text)
{
    for (size_t i = 0; i < lines->count; i++)
        if (strstr(lines->items[i], text))
            return true;
    return false;
}

const char *rect_text(plat_rect box)
{
    return text_of("%d,%d %dx%d", (int)box.x, (int)box.y, (int)box.width, (int)box.height);
}
