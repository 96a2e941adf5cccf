#include "read/tiled/world.h"

#include "common/number.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>
#include <string.h>

/* These keep a pattern that backtracks without end from taking long. */
enum { MOST_PATTERNS = 64, MOST_STEPS = 20000 };

static bool add_map(plat_loader *loader, plat_level_list *list, int line, const char *file,
                    plat_vertex position)
{
    plat_level_entry *entry = plat_list_level(loader, list, line);
    if (!entry)
        return false;
    const char *name = plat_file_name(file);
    entry->name = plat_load_format(loader, "%.*s%s", (int)(name - file), file,
                                   plat_load_file_stem(loader, name));
    entry->path = plat_load_resolve(loader, file);
    entry->world = 1;
    entry->position = (plat_point){plat_round_coord(position.x), plat_round_coord(position.y)};
    return !loader->failed;
}

/* A pattern's two groups are a map's column and row. */
static void add_match(plat_loader *loader, plat_level_list *list, const plat_node *pattern,
                      const char *file, const PCRE2_SIZE *groups)
{
    double place[2] = {0, 0};
    for (size_t i = 0; i < 2; i++) {
        PCRE2_SIZE start = groups[2 * i + 2], end = groups[2 * i + 3];
        if (start < end)
            plat_scan_number(plat_load_text(loader, file + start, end - start), &place[i]);
    }
    add_map(loader, list, pattern->line, file,
            (plat_vertex){place[0] * plat_get_number(loader, pattern, "multiplierX", 1) +
                              plat_get_number(loader, pattern, "offsetX", 0),
                          place[1] * plat_get_number(loader, pattern, "multiplierY", 1) +
                              plat_get_number(loader, pattern, "offsetY", 0)});
}

static bool add_pattern(plat_loader *loader, plat_level_list *list, const plat_node *pattern,
                        const plat_strings *files)
{
    const char *text = plat_get_text(pattern, "regexp", "");
    int status;
    PCRE2_SIZE offset;
    uint32_t groups = 0;
    pcre2_code *code =
        pcre2_compile((PCRE2_SPTR)plat_load_format(loader, "(*LIMIT_MATCH=%d)%s", MOST_STEPS, text),
                      PCRE2_ZERO_TERMINATED, 0, &status, &offset, NULL);
    pcre2_match_data *match = pcre2_match_data_create(3, NULL);
    if (!code || pcre2_pattern_info(code, PCRE2_INFO_CAPTURECOUNT, &groups) || groups != 2)
        plat_load_fail(loader, pattern->line,
                       "the regexp is not a regular expression with two groups, for x and y");
    for (size_t i = 0; i < files->count && !loader->failed; i++) {
        const char *file = files->items[i];
        status = pcre2_match(code, (PCRE2_SPTR)file, PCRE2_ZERO_TERMINATED, 0, 0, match, NULL);
        if (status > 0)
            add_match(loader, list, pattern, file, pcre2_get_ovector_pointer(match));
        else if (status != PCRE2_ERROR_NOMATCH)
            plat_load_fail(loader, pattern->line, "the regexp takes too long to match");
    }
    pcre2_match_data_free(match);
    pcre2_code_free(code);
    return !loader->failed;
}

static int compare_names(const void *first, const void *second)
{
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

static bool add_patterns(plat_loader *loader, const plat_node *world, plat_level_list *list)
{
    const plat_node *first = plat_first_item(world, "patterns", NULL);
    plat_strings files = {0};
    if (!first)
        return true;
    if (plat_child_at(plat_child(world, "patterns"), MOST_PATTERNS))
        return plat_load_fail(loader, first->line, "there are more patterns than the limit of %d",
                              MOST_PATTERNS);
    if (loader->options->read ||
        !plat_load_folder(loader, plat_load_resolve(loader, ""), NULL, &files))
        return plat_load_fail(
            loader, first->line,
            "the folder cannot be listed for the patterns; name each map instead");
    if (files.count)
        qsort(files.items, files.count, sizeof *files.items, compare_names);
    PLAT_EACH (pattern, world, "patterns", NULL)
        if (!add_pattern(loader, list, pattern, &files))
            return false;
    return true;
}

bool plat_list_tiled_world(plat_loader *loader, const plat_node *world, plat_level_list *list)
{
    PLAT_EACH (map, world, "maps", NULL) {
        const char *file = plat_get_text(map, "fileName", "");
        if (!*file)
            return plat_load_fail(loader, map->line, "fileName is missing");
        if (!add_map(loader, list, map->line, file,
                     (plat_vertex){plat_get_number(loader, map, "x", 0),
                                   plat_get_number(loader, map, "y", 0)}))
            return false;
    }
    return add_patterns(loader, world, list) &&
           (list->count || plat_load_fail(loader, world->line, "the world has no maps"));
}
