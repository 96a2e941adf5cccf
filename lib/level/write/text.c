/* A level as text. One that came from text is copied line by line, so only its edits show. */
#include "common/lines.h"
#include "common/names.h"
#include "write/cell_setting.h"
#include "write/settings.h"
#include "write/text_legend.h"
#include "write/write.h"

#include <stdio.h>
#include <string.h>

static const plat_point nowhere = {-1, -1};

typedef struct text_writer {
    const plat_level *level; /* Its every cell has a character. */
    const plat_write_options *options;
    plat_output *out;
    plat_point start_cell; /* Where `P` goes. */
    bool start_key;        /* Whether the start is to be written as a key. */
    plat_line old_key;     /* The last `start` line, if its `number` is not 0. */
    plat_rows rows;        /* Of the old text. */
    size_t declared_end;   /* One past the last id that the old text declares. */
    bool rewrite_cells;    /* Whether its `cell` keys are out of date. */
    bool add_cells;        /* Whether the types after those get keys. */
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

static bool has_key(const text_writer *text, const plat_line *line, const char *wanted)
{
    char key[8];
    if (line->number >= text->rows.first_line || !plat_line_colon(line))
        return false;
    plat_line_key(line, key, sizeof key);
    return plat_same_name(key, wanted);
}

static void read_old_text(text_writer *text)
{
    plat_coord row = 0;
    text->rows = plat_find_rows(text->level->source);
    text->declared_end = PLAT_STANDARD_TYPE_COUNT;
    for (plat_line line = plat_lines(text->level->source); plat_next_line(&line);) {
        text->declared_end += has_key(text, &line, "cell");
        if (has_key(text, &line, "start"))
            text->old_key = line;
        if (!plat_is_row(&text->rows, &line))
            continue;
        const char *mark = memchr(line.start, PLAT_START_CHAR, (size_t)(line.comment - line.start));
        if (mark)
            text->start_cell = (plat_point){(plat_coord)plat_count_utf8(line.start, mark), row};
        row++;
    }
}

static bool sets(const char *setting, const char *wanted)
{
    char key[8];
    snprintf(key, sizeof key, "%.*s", (int)strcspn(setting, " ="), setting);
    return plat_same_name(key, wanted);
}

static bool is_set(const text_writer *text, const char *key)
{
    for (size_t i = 0; i < text->options->setting_count; i++)
        if (sets(text->options->settings[i], key))
            return true;
    return false;
}

/* A type that came from an option needs a key of its own as soon as a cell has it. */
static void plan_cells(text_writer *text, const plat_lettered_level *lettered)
{
    text->rewrite_cells = is_set(text, "cell") || lettered->first_given < text->declared_end;
    text->add_cells = is_set(text, "cell") || lettered->used_end > text->declared_end;
}

static void plan_start(text_writer *text, bool moved)
{
    bool had_mark = text->start_cell.x != nowhere.x;
    if (moved)
        text->start_cell = cell_of_hero(text->level);
    bool has_mark = is_free_cell(&text->level->map, text->start_cell);
    if (!has_mark)
        text->start_cell = nowhere;
    text->start_key = text->old_key.number ? moved : !has_mark && (moved || had_mark);
}

/* A row keeps the spaces and the length of its `old` line, which may be null, as far as it can. */
static void put_row(const text_writer *text, plat_coord row, const plat_line *old)
{
    const plat_map_def *map = &text->level->map;
    const plat_tile *cells = map->cells + (size_t)row * (size_t)map->columns;
    size_t mark = row == text->start_cell.y ? (size_t)text->start_cell.x : SIZE_MAX;
    size_t length = (size_t)map->columns;
    size_t old_length = old ? plat_count_utf8(old->start, old->comment) : 0;
    while (old && length > old_length && cells[length - 1] == PLAT_TILE_AIR && length - 1 != mark)
        length--;
    const char *was = old ? old->start : "";
    for (size_t i = 0; i < length; i++) {
        bool was_space = i < old_length && plat_take_utf8(&was) == ' ';
        if (i == mark)
            plat_put_char(text->out, PLAT_START_CHAR);
        else if (cells[i] == PLAT_TILE_AIR && was_space)
            plat_put_char(text->out, ' ');
        else
            plat_put_utf8(text->out, plat_cell_char(text->level, cells[i]));
    }
}

static void put_start(const text_writer *text, const char *line_end)
{
    plat_put(text->out, "start: %d %d%s", text->level->hero.x, text->level->hero.y, line_end);
}

/* A mask fits only one size of tile, which may have come from an option too. */
static void put_added_cells(const text_writer *text, const char *line_end)
{
    const plat_map_def *map = &text->level->map;
    bool has_mask = false;
    for (size_t id = text->declared_end; id < map->type_count; id++) {
        has_mask |= map->types[id].shape == PLAT_SHAPE_MASK;
        plat_put_cell_setting(text->out, text->level, id);
        plat_put(text->out, "%s", line_end);
    }
    if (has_mask && !is_set(text, "tile"))
        plat_put(text->out, "tile: %d %d%s", map->tile_width, map->tile_height, line_end);
}

static void put_added_keys(const text_writer *text, const char *line_end)
{
    for (size_t i = 0; i < text->options->setting_count; i++) {
        const char *setting = text->options->settings[i];
        int key = (int)strcspn(setting, "=");
        if (setting[key] && !sets(setting, "cell"))
            plat_put(text->out, "%.*s: %s%s", key, setting, setting + key + 1, line_end);
    }
    if (text->add_cells)
        put_added_cells(text, line_end);
    if (text->start_key && !text->old_key.number)
        put_start(text, line_end);
}

static void put_edited(const text_writer *text)
{
    const char *copied = text->level->source;
    plat_coord row = 0;
    size_t id = PLAT_STANDARD_TYPE_COUNT;
    for (plat_line line = plat_lines(copied); plat_next_line(&line);) {
        bool is_start = text->start_key && line.number == text->old_key.number;
        bool is_cell = text->rewrite_cells && has_key(text, &line, "cell");
        if (!is_start && !is_cell && !plat_is_row(&text->rows, &line))
            continue;
        plat_put_bytes(text->out, copied, (size_t)(line.start - copied));
        copied = line.comment;
        if (line.number == text->rows.first_line)
            put_added_keys(text, *line.end == '\r' ? "\r\n" : "\n");
        if (is_start)
            put_start(text, "");
        else if (is_cell)
            plat_put_cell_setting(text->out, text->level, id++);
        else if (row < text->level->map.rows)
            put_row(text, row++, &line);
    }
    plat_put_bytes(text->out, copied, strlen(copied));
}

static void put_new(const text_writer *text)
{
    plat_put_settings(text->out, text->level);
    if (text->start_key)
        put_start(text, "\n");
    for (plat_coord row = 0; row < text->level->map.rows; row++) {
        put_row(text, row, NULL);
        plat_put_char(text->out, '\n');
    }
}

bool plat_write_text(const plat_writer *writer)
{
    plat_lettered_level lettered;
    bool done = plat_letter_level(&lettered, writer->level);
    if (done) {
        text_writer text = {.level = &lettered.level,
                            .options = writer->options,
                            .out = writer->out,
                            .start_cell = nowhere};
        bool is_new = !*writer->level->source;
        read_old_text(&text);
        plan_cells(&text, &lettered);
        plan_start(&text, writer->options->start_moved || is_new);
        (is_new ? put_new : put_edited)(&text);
    }
    plat_lettered_free(&lettered);
    return done || PLAT_WRITE_FAIL(writer, "out of memory");
}
