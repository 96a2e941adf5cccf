/* A level as text. One that came from text is copied line by line, so only its edits show. */
#include "common/formats.h"
#include "common/lines.h"
#include "common/names.h"
#include "write/settings.h"
#include "write/write.h"

#include <string.h>

static const plat_point nowhere = {-1, -1};

typedef struct text_writer {
    const plat_level *level;
    const plat_write_options *options;
    plat_output *out;
    plat_point start_cell; /* Where `P` goes. */
    bool start_key;        /* Whether the start is to be written as a key. */
    plat_line old_key;     /* The last `start` line, if its `number` is not 0. */
} text_writer;

static bool is_free_cell(const plat_map_def *map, plat_point cell)
{
    return cell.x >= 0 && cell.x < map->columns && cell.y >= 0 && cell.y < map->rows &&
           map->cells[(size_t)cell.y * (size_t)map->columns + (size_t)cell.x] == PLAT_TILE_AIR;
}

static plat_point cell_of_hero(const plat_level *level)
{
    int width = level->map.tile_width, height = level->map.tile_height;
    int left = level->hero.x, bottom = level->hero.y + level->hero.height;
    if (left % width || bottom % height)
        return nowhere;
    return (plat_point){(plat_coord)(left / width), (plat_coord)(bottom / height - 1)};
}

static void find_old_start(text_writer *text)
{
    plat_coord row = 0;
    for (plat_line line = plat_lines(text->level->source); plat_next_line(&line);) {
        size_t length = (size_t)(line.comment - line.start);
        if (plat_line_colon(&line)) {
            char key[8];
            plat_line_key(&line, key, sizeof key);
            if (plat_same_name(key, "start"))
                text->old_key = line;
        } else if (length) {
            const char *mark = memchr(line.start, PLAT_START_CHAR, length);
            if (mark)
                text->start_cell = (plat_point){(plat_coord)(mark - line.start), row};
            row++;
        }
    }
}

static void plan_start(text_writer *text, bool moved)
{
    find_old_start(text);
    bool had_mark = text->start_cell.x != nowhere.x;
    if (moved)
        text->start_cell = cell_of_hero(text->level);
    bool has_mark = is_free_cell(&text->level->map, text->start_cell);
    if (!has_mark)
        text->start_cell = nowhere;
    text->start_key = text->old_key.number ? moved : !has_mark && (moved || had_mark);
}

/* A row keeps the spaces and the length of its `old` characters, as far as it can. */
static void put_row(const text_writer *text, plat_coord row, const char *old, size_t old_length)
{
    const plat_map_def *map = &text->level->map;
    const plat_tile *cells = map->cells + (size_t)row * (size_t)map->columns;
    size_t mark = row == text->start_cell.y ? (size_t)text->start_cell.x : SIZE_MAX;
    size_t length = (size_t)map->columns;
    while (old && length > old_length && cells[length - 1] == PLAT_TILE_AIR && length - 1 != mark)
        length--;
    char *chars = plat_output_room(text->out, length);
    if (!chars)
        return;
    for (size_t i = 0; i < length; i++) {
        if (i == mark)
            chars[i] = PLAT_START_CHAR;
        else if (cells[i] == PLAT_TILE_AIR && old && i < old_length && old[i] == ' ')
            chars[i] = ' ';
        else
            chars[i] = plat_level_cell_char(text->level, cells[i]);
    }
    text->out->size += length;
}

static void put_start(const text_writer *text, const char *line_end)
{
    plat_put(text->out, "start: %d %d%s", text->level->hero.x, text->level->hero.y, line_end);
}

static void put_added_keys(const text_writer *text, const char *line_end)
{
    for (size_t i = 0; i < text->options->setting_count; i++) {
        const char *setting = text->options->settings[i];
        int key = (int)strcspn(setting, "=");
        if (setting[key])
            plat_put(text->out, "%.*s: %s%s", key, setting, setting + key + 1, line_end);
    }
    if (text->start_key && !text->old_key.number)
        put_start(text, line_end);
}

static void put_edited(const text_writer *text)
{
    const char *copied = text->level->source;
    plat_coord row = 0;
    for (plat_line line = plat_lines(copied); plat_next_line(&line);) {
        bool is_row = line.comment != line.start && !plat_line_colon(&line);
        if (!is_row && !(text->start_key && line.number == text->old_key.number))
            continue;
        plat_put_bytes(text->out, copied, (size_t)(line.start - copied));
        copied = line.comment;
        if (!is_row) {
            put_start(text, "");
            continue;
        }
        if (!row)
            put_added_keys(text, *line.end == '\r' ? "\r\n" : "\n");
        if (row < text->level->map.rows)
            put_row(text, row++, line.start, (size_t)(line.comment - line.start));
    }
    plat_put_bytes(text->out, copied, strlen(copied));
}

static void put_new(const text_writer *text)
{
    plat_put_settings(text->out, text->level);
    if (text->start_key)
        put_start(text, "\n");
    for (plat_coord row = 0; row < text->level->map.rows; row++) {
        put_row(text, row, NULL, 0);
        plat_put_char(text->out, '\n');
    }
}

bool plat_write_text(const plat_writer *writer)
{
    const plat_level *level = writer->level;
    for (size_t i = 0; i < plat_cell_count(&level->map); i++) {
        if (!plat_level_cell_char(level, level->map.cells[i]))
            return PLAT_WRITE_FAIL(writer, "the id %d has no character in text; use --to packed",
                                   level->map.cells[i]);
    }
    text_writer text = {
        .level = level, .options = writer->options, .out = writer->out, .start_cell = nowhere};
    plan_start(&text, writer->options->start_moved || !*level->source);
    (*level->source ? put_edited : put_new)(&text);
    return true;
}
