#include "common/lines.h"

#include "common/legend.h"

#include <stdio.h>
#include <string.h>

static const char *trim_end(const char *start, const char *end)
{
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    return end;
}

plat_line plat_lines(const char *text)
{
    return (plat_line){.next = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text};
}

bool plat_next_line(plat_line *line)
{
    if (!*line->next)
        return false;
    line->number++;
    line->start = line->next;
    const char *stop = line->start + strcspn(line->start, ";\r\n");
    line->comment = trim_end(line->start, stop);
    line->next = line->end = stop + strcspn(stop, "\r\n");
    line->next += *line->next == '\r';
    line->next += *line->next == '\n';
    return true;
}

const char *plat_line_colon(const plat_line *line)
{
    return memchr(line->start, ':', (size_t)(line->comment - line->start));
}

void plat_line_key(const plat_line *line, char *key, size_t size)
{
    const char *start = line->start + strspn(line->start, " \t");
    snprintf(key, size, "%.*s", (int)(trim_end(start, plat_line_colon(line)) - start), start);
}

const char *plat_line_value(const plat_line *line)
{
    const char *value = plat_line_colon(line) + 1;
    return value == line->comment ? value : value + strspn(value, " \t");
}

plat_rows plat_find_rows(const char *text)
{
    plat_rows rows = {0};
    for (plat_line line = plat_lines(text); plat_next_line(&line);) {
        if (line.comment == line.start || (!rows.first_line && plat_line_colon(&line)))
            continue;
        rows.first_line = rows.first_line ? rows.first_line : line.number;
        rows.last_line = line.number;
        if ((size_t)(line.comment - line.start) > rows.columns) {
            size_t columns = plat_count_utf8(line.start, line.comment);
            rows.columns = columns > rows.columns ? columns : rows.columns;
        }
    }
    return rows;
}

bool plat_is_spaces(const plat_rows *rows, const plat_line *line)
{
    return line->number > rows->first_line && line->number < rows->last_line &&
           line->end > line->start && line->start + strspn(line->start, " ") == line->end;
}

bool plat_is_row(const plat_rows *rows, const plat_line *line)
{
    if (line->comment != line->start)
        return rows->first_line && line->number >= rows->first_line;
    return plat_is_spaces(rows, line) && (size_t)(line->end - line->start) >= rows->columns;
}

plat_char_name plat_name_char(char c)
{
    plat_char_name name;
    unsigned code = (unsigned char)c;
    if (c == '\t')
        snprintf(name.text, sizeof name.text, "(a tab)");
    else
        snprintf(name.text, sizeof name.text, code >= ' ' && code <= '~' ? "'%c'" : "(byte 0x%02X)",
                 code);
    return name;
}
