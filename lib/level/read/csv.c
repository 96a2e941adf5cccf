/* CSV: a row of ids on each line. */
#include "common/formats.h"
#include "common/lines.h"
#include "read/build.h"
#include "read/read.h"
#include "read/settings.h"

#include <string.h>

#define SEPARATORS ",;\t"
#define PADDING " \""

/* Where a line's last value ends. Editors and spreadsheets leave separators after it. */
static const char *end_of_values(const plat_line *line)
{
    const char *end = line->end;
    while (end > line->start && strchr(SEPARATORS PADDING, end[-1]))
        end--;
    return end;
}

static bool is_separator(char c)
{
    return c == ',' || c == ';' || c == '\t';
}

static int64_t count_values(const plat_line *line)
{
    const char *end = end_of_values(line);
    int64_t count = end > line->start;
    for (const char *at = line->start; at < end; at++)
        count += is_separator(*at);
    return count;
}

static plat_layer *add_layer(plat_loader *loader, const char *text)
{
    int64_t columns = 0, rows = 0;
    for (plat_line line = plat_lines(text); plat_next_line(&line);) {
        int64_t count = count_values(&line);
        if (count && rows++ && count != columns) {
            plat_load_fail(loader, line.number, "this row has %lld cells, but the first has %lld",
                           (long long)count, (long long)columns);
            return NULL;
        }
        columns = count ? count : columns;
    }
    plat_layer *layer = plat_load_add_layer(loader, PLAT_LAYER_VALUES, "cells", 1);
    return layer && plat_load_layer_cells(loader, layer, columns, rows) ? layer : NULL;
}

static const char *skip_padding(const char *at)
{
    while (*at == ' ' || *at == '"')
        at++;
    return at;
}

/* Returns where the next value starts, or null. Tiled writes a flipped id as a negative one. */
static const char *read_value(const char *at, uint32_t *cell)
{
    at = skip_padding(at);
    bool negative = *at == '-';
    const char *digits = at + negative;
    uint64_t value = 0;
    for (at = digits; *at >= '0' && *at <= '9' && value <= UINT32_MAX; at++)
        value = value * 10 + (uint64_t)(*at - '0');
    if (at == digits || value > (negative ? 1U << 31 : UINT32_MAX))
        return NULL;
    *cell = (uint32_t)(negative ? 0 - value : value);
    /* Tools that hold every number as a float write 3 as 3.0. */
    at = skip_padding(*at == '.' ? at + 1 + strspn(at + 1, "0") : at);
    if (is_separator(*at))
        return at + 1;
    return strchr("\r\n", *at) ? at : NULL;
}

static bool read_values(plat_loader *loader, const char *text, const plat_layer *layer)
{
    uint32_t *cell = layer->cells;
    for (plat_line line = plat_lines(text); plat_next_line(&line);) {
        const char *at = line.start, *end = end_of_values(&line);
        for (int column = 1; at < end; column++) {
            const char *next = read_value(at, cell++);
            if (!next) {
                size_t length = strcspn(at, SEPARATORS "\r\n");
                return plat_load_fail(loader, line.number, "\"%.*s\" in column %d is not an id",
                                      length < 40 ? (int)length : 40, at, column);
            }
            at = next;
        }
    }
    return true;
}

static void decide_collision(plat_loader *loader, const plat_layer *layer)
{
    const plat_map_def *map = &loader->level->map;
    uint32_t highest = plat_highest_cell(layer),
             empty = highest == PLAT_CSV_TILED_EMPTY ? PLAT_CSV_TILED_EMPTY : 0;
    bool own_ids = highest <= PLAT_TILE_MAX;
    for (size_t i = 0; i < plat_cell_count(map); i++)
        map->cells[i] = (plat_tile)(own_ids ? layer->cells[i] : layer->cells[i] != empty);
    if (!own_ids)
        plat_load_explain(loader, "the ids are an editor's: %s is empty, and all others are solid",
                          empty ? "-1" : "0");
    else if (highest < map->type_count)
        plat_load_explain(loader, "the ids are those of a text level's cells");
    else
        plat_load_explain(loader, "ids below %zu are a text level's cells, and the rest are solid",
                          map->type_count);
}

bool plat_read_csv(plat_loader *loader, const plat_file *file)
{
    if (!plat_check_text(loader, file) || !plat_apply_settings(loader))
        return false;
    const plat_layer *layer = add_layer(loader, file->bytes);
    if (!layer || !read_values(loader, file->bytes, layer) ||
        !plat_load_map_cells(loader, 1, layer->grid.width, layer->grid.height))
        return false;
    decide_collision(loader, layer);
    return true;
}
