#include "common/destination.h"

#include "common/error.h"
#include "common/formats.h"
#include "common/names.h"
#include "common/system.h"

#include <stdlib.h>
#include <string.h>

enum { UNKNOWN, EDITORS, TEXT, CSV, HEX, PACKED, SOURCE, PNG, OTHER };

static const struct kind {
    const char *ending;
    uint8_t kind;
    const char *to; /* The format that is written to such a file. */
} kinds[] = {
    {".txt", TEXT, "text"},     {".csv", CSV, "csv"},    {".hex", HEX, "hex"},
    {".plm", PACKED, "packed"}, {".c", SOURCE, "c"},     {".h", SOURCE, "h"},
    {".png", PNG, "png"},       {".tmx", EDITORS, ""},   {".tmj", EDITORS, ""},
    {".json", EDITORS, ""},     {".tsx", EDITORS, ""},   {".tsj", EDITORS, ""},
    {".tx", EDITORS, ""},       {".tj", EDITORS, ""},    {".ldtk", EDITORS, ""},
    {".ldtkl", EDITORS, ""},    {".world", EDITORS, ""}, {".tiled-project", EDITORS, ""},
    {".keys", OTHER, ""},       {".cfg", OTHER, ""},     {".jpg", OTHER, ""},
    {".jpeg", OTHER, ""},       {".gif", OTHER, ""},     {".bmp", OTHER, ""},
    {".tga", OTHER, ""},        {".psd", OTHER, ""},     {".ase", OTHER, ""},
    {".aseprite", OTHER, ""},
};

static int kind_of_name(const char *path)
{
    const char *ending = path ? strrchr(path, '.') : NULL;
    for (size_t i = 0; ending && i < PLAT_COUNT_OF(kinds); i++)
        if (plat_same_name(ending, kinds[i].ending))
            return kinds[i].kind;
    return UNKNOWN;
}

static int kind_of_format(const char *to)
{
    for (size_t i = 0; i < PLAT_COUNT_OF(kinds); i++)
        if (plat_same_name(to, kinds[i].to))
            return kinds[i].kind;
    return UNKNOWN;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_made_of(const char *text, const char *chars)
{
    return !text[strspn(text, chars)];
}

/* Goes by how the file starts. It is unknown if there is nothing to lose. */
static int kind_of_contents(const char *path)
{
    char start[4096] = "";
    plat_file_status status;
    if (!plat_system_status(path, &status) || !status.is_regular || !status.size)
        return UNKNOWN;
    FILE *file = plat_system_open_to_read(path);
    size_t size = file ? fread(start, 1, sizeof start - 1, file) : 0;
    if (file)
        fclose(file);
    if (starts_with(start, "\x89PNG"))
        return PNG;
    if (starts_with(start, PLAT_PLM_SIGNATURE))
        return PACKED;
    if (!size || strlen(start) != size)
        return OTHER;
    if (strstr(start, "#include"))
        return SOURCE;
    if (is_made_of(start, "0123456789ABCDEF\n"))
        return HEX;
    return is_made_of(start, "0123456789-,\n") ? CSV : TEXT;
}

/* A file with the name of another kind is replaced only if it holds what is being written, as it
 * does when a build writes hex to out.txt for the second time. */
static bool is_of_another_kind(const char *path, int named, int written)
{
    int held = named == UNKNOWN || named == written ? UNKNOWN : kind_of_contents(path);
    return held != UNKNOWN && (held != written || named == OTHER);
}

bool plat_check_name(const char *path, const char *to, plat_level_error *error)
{
    if (plat_system_is_own_stream(path))
        return true;
    char *real = plat_system_real_path(path);
    int named = kind_of_name(path), linked = kind_of_name(real), written = kind_of_format(to);
    free(real);
    if (named == EDITORS || linked == EDITORS)
        return plat_level_fail(error, path, 0, "not written: the name is a Tiled or LDtk file's");
    if (is_of_another_kind(path, named, written) || is_of_another_kind(path, linked, written))
        return plat_level_fail(error, path, 0,
                               "not written: %s would replace a file of another kind", to);
    return true;
}

static bool is_file(const char *path, const plat_file_status *file)
{
    plat_file_status other;
    return plat_system_status(path, &other) && plat_same_file(&other, file);
}

static bool is_part_of(const plat_level *level, const char *path, const char *to)
{
    plat_file_status target;
    if (!plat_system_status(path, &target))
        return false;
    bool found = false, same_format = kind_of_name(level->files.items[0]) == kind_of_format(to);
    for (size_t i = same_format; i < level->files.count; i++)
        found |= is_file(level->files.items[i], &target);
    for (size_t i = 0; i < level->image_count; i++)
        found |= is_file(level->images[i].path, &target);
    return found;
}

bool plat_check_destination(const plat_level *level, const char *path, const char *to,
                            plat_level_error *error)
{
    if (kind_of_name(path) != EDITORS && is_part_of(level, path, to))
        return plat_level_fail(error, path, 0, "not written: the level is read from this file");
    return plat_check_name(path, to, error);
}
