/* The lines of a text file, whichever way they end, with or without a byte order mark. */
#ifndef PLAT_LEVEL_COMMON_LINES_H
#define PLAT_LEVEL_COMMON_LINES_H

#include <platcore/base.h>

typedef struct plat_line {
    int number;
    const char *start;
    const char *comment; /* After the last character that is neither blank nor in a `;` comment. */
    const char *end;     /* At the line ending. */
    const char *next;    /* After it. */
} plat_line;

/* Stands before the first line of a string. */
plat_line plat_lines(const char *text);

/* Moves to the next line, or returns false. */
bool plat_next_line(plat_line *line);

/* The colon of a `key: value` line, or null. */
const char *plat_line_colon(const plat_line *line);

/* The key of such a line, and its value, cut to fit and with no blanks round them. */
void plat_line_key(const plat_line *line, char *key, size_t size);
const char *plat_line_value(const plat_line *line);

/* The picture of a text level, which is all that follows its keys. */
typedef struct plat_rows {
    int first_line, last_line; /* Of the rows that are not all spaces; 0 without any. */
    size_t columns;
} plat_rows;

plat_rows plat_find_rows(const char *text);

/* Whether a line is inside the picture, and has spaces and nothing else. */
bool plat_is_spaces(const plat_rows *rows, const plat_line *line);

/* Such a line is a row if it is as wide as the picture. Any shorter, it is a blank line. */
bool plat_is_row(const plat_rows *rows, const plat_line *line);

/* A character as a message shows it. */
typedef struct plat_char_name {
    char text[32];
} plat_char_name;
plat_char_name plat_name_char(char c);

#endif
