/* Text levels: `key: value` lines, then rows with a character for each cell. */
#include "common/legend.h"
#include "common/lines.h"
#include "read/read.h"
#include "read/settings.h"

#include <platcore/level_write.h>

enum { UNKNOWN = -1 };

static const char cell_hint[] = "a line such as \"cell: o game0\" adds a kind of cell";
/* What was taken for the first row is as likely a key or a comment. */
static const char key_hint[] = "keys are written like \"cell: o game0\", and comments start with ;";

static bool make_cells(plat_loader *loader, const char *text, const plat_rows *rows)
{
    int64_t count = 0;
    plat_line line = plat_lines(text);
    while (plat_next_line(&line)) {
        if (plat_is_row(rows, &line))
            count++;
        else if (plat_is_spaces(rows, &line))
            plat_load_warn(loader, line.number,
                           "this line of spaces is narrower than the picture, so it is taken for a "
                           "blank line; write . for an empty row");
    }
    if (!count)
        return plat_load_fail(loader, line.number ? line.number : 1, "the level has no picture");
    return plat_load_map_cells(loader, rows->first_line, (int64_t)rows->columns, count);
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

/* Takes the start, or a character that is not ASCII. Returns where it ends, or null. */
static const char *read_rare_cell(plat_loader *loader, const plat_line *line, const char *at,
                                  plat_point place, plat_tile *cell)
{
    const char *next = at;
    *cell = plat_legend_find(loader->level->legend, plat_take_utf8(&next));
    if (*cell)
        return next;
    if (plat_line_colon(line))
        plat_load_fail(loader, line->number, "a key must come before the picture");
    else if (*at != PLAT_START_CHAR)
        plat_load_fail(loader, line->number, "unknown cell %s in column %d; %s",
                       plat_name_char(*at).text, place.x + 1, place.y ? cell_hint : key_hint);
    else if (mark_start(loader, line->number, place))
        return next;
    return NULL;
}

static bool read_row(plat_loader *loader, const plat_line *line, const int32_t *ids, plat_coord row)
{
    const plat_map_def *map = &loader->level->map;
    plat_tile *cells = map->cells + (size_t)row * (size_t)map->columns;
    const char *at = line->start, *end = line->comment;
    for (plat_coord column = 0; at < end; column++) {
        int32_t id = ids[(unsigned char)*at];
        plat_tile rare;
        if (id != UNKNOWN) {
            at++;
        } else {
            at = read_rare_cell(loader, line, at, (plat_point){column, row}, &rare);
            if (!at)
                return false;
            id = rare;
        }
        cells[column] = (plat_tile)id;
    }
    return true;
}

static bool read_rows(plat_loader *loader, const char *text)
{
    const plat_level *level = loader->level;
    const plat_rows rows = plat_find_rows(text);
    if (!make_cells(loader, text, &rows))
        return false;
    int32_t ids[UCHAR_MAX + 1];
    for (size_t c = 0; c < PLAT_COUNT_OF(ids); c++)
        ids[c] = c == ' ' ? PLAT_TILE_AIR : UNKNOWN;
    for (size_t id = 0; id < level->map.type_count; id++)
        ids[(unsigned char)plat_level_cell_char(level, (plat_tile)id)] = (int32_t)id;

    plat_coord row = 0;
    for (plat_line line = plat_lines(text); plat_next_line(&line);)
        if (plat_is_row(&rows, &line) && !read_row(loader, &line, ids, row++))
            return false;
    return true;
}

bool plat_read_text(plat_loader *loader, const plat_file *file)
{
    loader->level->source = plat_load_text(loader, file->bytes, file->size);
    return plat_check_text(loader, file) && plat_read_setting_lines(loader, file->bytes) &&
           plat_apply_settings(loader) && read_rows(loader, file->bytes);
}
