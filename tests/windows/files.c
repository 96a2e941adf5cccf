/* The level archive's files on Windows, in an empty folder. What it does is checked through
 * Windows's own wide calls. Criterion is not built for mingw, so a failure simply aborts. */
#undef NDEBUG

#include "common/paths.h"
#include "read/file.h"

#include <platcore/level_write.h>

#include <windows.h>

#include <assert.h>
#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No code page has all of these, and the last is two units of UTF-16. */
#define NAME "\u00E9\u0436\u6D1E\U0001F525"

static plat_level_error error;

static bool save(const char *path, const char *text)
{
    return plat_file_save(path, text, strlen(text), &error);
}

static bool holds(const wchar_t *path, const char *text)
{
    char bytes[64] = "";
    FILE *file = _wfopen(path, L"rb");
    assert(file);
    fread(bytes, 1, sizeof bytes - 1, file);
    fclose(file);
    return strcmp(bytes, text) == 0;
}

static bool same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static void bytes_and_names_are_kept(void)
{
    assert(CreateDirectoryW(L"" NAME, NULL));
    assert(save(NAME "\\" NAME, "old") && save(NAME "/" NAME, "a\nb\r\n\x1Az"));
    assert(holds(L"" NAME "\\" NAME, "a\nb\r\n\x1Az"));

    plat_level level = {0};
    plat_loader loader = {.level = &level, .options = &(plat_level_options){0}};
    plat_file file;
    plat_strings names = {0};
    assert(plat_load_file(&loader, 0, NAME "\\" NAME, &file) && same(file.bytes, "a\nb\r\n\x1Az"));
    assert(plat_load_folder(&loader, NAME "\\", NULL, &names));
    assert(names.count == 3 && same(names.items[2], NAME)); /* After "." and "..". */
}

static DWORD WINAPI close_soon(void *file)
{
    Sleep(50);
    return (DWORD)fclose(file);
}

static void a_file_in_use_is_waited_for_and_else_left_whole(void)
{
    assert(save("busy", "old"));
    FILE *reader = fopen("busy", "rb");
    assert(!save("busy", "new") && strstr(error.text, strerror(EACCES)));
    assert(holds(L"busy", "old"));
    assert(CreateThread(NULL, 0, close_soon, reader, 0, NULL));
    assert(save("busy", "new") && holds(L"busy", "new"));
}

static void only_a_writable_file_is_replaced(void)
{
    assert(save("locked", "old") && SetFileAttributesW(L"locked", FILE_ATTRIBUTE_READONLY));
    assert(!save("locked", "new") && holds(L"locked", "old"));
    assert(!save(".", "new"));
    assert(!save("no\\folder", "new") && strstr(error.text, strerror(ENOENT)));
    assert(!save("latin\xE9", "new") && strstr(error.text, strerror(EILSEQ)));
    assert(save("NUL", "new"));
    assert(!plat_level_load("NUL.txt", NULL, &error));
}

static void a_file_is_known_by_any_of_its_names(void)
{
    const plat_write_options csv = {.to = "csv"};
    assert(save("level.txt", "P\n#\n") && save("other.csv", "0\n") && save("map.tmx", "precious"));
    assert(CreateHardLinkW(L"alias.csv", L"level.txt", NULL));
    plat_level *level = plat_level_load("level.txt", NULL, &error);
    assert(level && plat_level_save(level, &csv, "other.csv", &error));
    assert(holds(L"other.csv", "0\n1\n"));
    assert(!plat_level_save(level, &csv, "alias.csv", &error) && strstr(error.text, "read from"));
    assert(!plat_level_save(level, &csv, ".\\LEVEL.TXT", &error) &&
           strstr(error.text, "read from"));
    /* Windows drops a dot from the end of a name. */
    assert(!plat_level_save(level, &csv, "map.tmx.", &error) && holds(L"map.tmx", "precious"));
    plat_level_free(level);
}

static void paths_may_have_drives_and_backslashes(void)
{
    plat_level level = {0};
    plat_loader loader = {.level = &level, .path = "C:\\game\\maps\\cave.tmx"};
    assert(same(plat_load_file_stem(&loader, loader.path), "cave"));
    assert(same(plat_load_tidy_path(&loader, plat_load_resolve(&loader, "..\\art/a.tsx")),
                plat_load_tidy_path(&loader, "C:/game/art/a.tsx")));
    loader.path = "C:cave.tmx";
    assert(same(plat_load_file_stem(&loader, loader.path), "cave"));
    assert(same(plat_load_resolve(&loader, "a.tsx"), "C:a.tsx"));
}

static void numbers_have_a_point_in_any_locale(void)
{
    plat_bytes info;
    assert(setlocale(LC_ALL, "German") && same(localeconv()->decimal_point, ","));
    assert(save("cells.csv", "0\n1\n"));
    plat_level *level = plat_level_load("cells.csv", NULL, &error);
    assert(level);
    level->layers->parallax_x = -0.5;
    level->layers->parallax_y = 1e-7;
    assert(plat_level_write(level, &(plat_write_options){.to = "info"}, &info, &error));
    assert(strstr(info.data, "parallax -0.5 1e-07"));
    free(info.data);
    plat_level_free(level);
}

int main(void)
{
    bytes_and_names_are_kept();
    a_file_in_use_is_waited_for_and_else_left_whole();
    only_a_writable_file_is_replaced();
    a_file_is_known_by_any_of_its_names();
    paths_may_have_drives_and_backslashes();
    numbers_have_a_point_in_any_locale();
    assert(FindFirstFileW(L".platcore-*", &(WIN32_FIND_DATAW){0}) == INVALID_HANDLE_VALUE);
    puts("files are handled");
    return 0;
}
