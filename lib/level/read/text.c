/* Text levels: `key: value` lines, then rows with a character for each cell. */
#include "common/formats.h"
#include "common/lines.h"
#include "read/read.h"
#include "read/settings.h"

#include <platcore/level_write.h>

enum { UNKNOWN = -1 };

static const char cell_hint[] = "a line such as \"cell: o game0\" adds a kind of cell";
/* What was taken for the first row is as likely a key or a comment. */
static const char key_hint[] = "keys are written like \"cell: o game0\", and comments start with ;";

static bool measure_rows(plat_loader *loader, const char *text)
{
    int64_t columns = 0, rows = 0;
    int first_line = 0;
    plat_line line = plat_lines(text);
    while (plat_next_line(&line)) {
        if (line.comment == line.start || (!rows && plat_line_colon(&line)))
            continue;
        first_line = rows++ ? first_line : line.number;
        if (line.comment - line.start > columns)
            columns = line.comment - line.start;
    }
    if (!rows)
        return plat_load_fail(loader, line.number ? line.number : 1, "the level has no picture");
    return plat_load_map_cells(loader, first_line, columns, rows);
}

static bool mark_start(plat_loader *loader, int line, plat_point cell)
{
    if (loader->has_start_cell)
        return plat_load_fail(loader, line, "a second P, in column %d; a level has one start",
                              cell.x + 1);
    loader->has_start_cell = true;
    loader->start_cell = cell;
    return true;
}

static bool read_row(plat_loader *loader, const plat_line *line, const int32_t *ids, plat_coord row)
{
    const plat_map_def *map = &loader->level->map;
    plat_tile *cells = map->cells + (size_t)row * (size_t)map->columns;
    for (plat_coord column = 0; column < line->comment - line->start; column++) {
        char c = line->start[column];
        int32_t id = ids[(unsigned char)c];
        if (id != UNKNOWN)
            cells[column] = (plat_tile)id;
        else if (plat_line_colon(line))
            return plat_load_fail(loader, line->number, "a key must come before the picture");
        else if (c != PLAT_START_CHAR)
            return plat_load_fail(loader, line->number, "unknown cell %s in column %d; %s",
                                  plat_name_char(c).text, column + 1, row ? cell_hint : key_hint);
        else if (!mark_start(loader, line->number, (plat_point){column, row}))
            return false;
    }
    return true;
}

static bool read_rows(plat_loader *loader, const char *text)
{
    const plat_level *level = loader->level;
    int32_t ids[UCHAR_MAX + 1];
    for (size_t c = 0; c < PLAT_COUNT_OF(ids); c++)
        ids[c] = c == ' ' ? PLAT_TILE_AIR : UNKNOWN;
    for (size_t id = 0; id < level->map.type_count; id++)
        ids[(unsigned char)plat_level_cell_char(level, (plat_tile)id)] = (int32_t)id;

    plat_coord row = 0;
    for (plat_line line = plat_lines(text); plat_next_line(&line);) {
        if (line.comment == line.start || (!row && plat_line_colon(&line)))
            continue;
        if (!read_row(loader, &line, ids, row++))
            return false;
    }
    return true;
}

bool plat_read_text(plat_loader *loader, const plat_file *file)
{
    loader->level->source = plat_load_text(loader, file->bytes, file->size);
    return plat_check_text(loader, file) && plat_read_setting_lines(loader, file->bytes) &&
           plat_apply_settings(loader) && measure_rows(loader, file->bytes) &&
           read_rows(loader, file->bytes);
}
