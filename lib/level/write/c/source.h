/* A level as C source for a ROM. level.c writes the whole, with a map of cells from map.c, the
 * objects from objects.c and the art from graphics.c. They all write through syntax.c.
 */
#ifndef PLAT_LEVEL_WRITE_C_SOURCE_H
#define PLAT_LEVEL_WRITE_C_SOURCE_H

#include "common/formats.h"
#include "write/write.h"

enum { PLAT_C_NAME_SIZE = 48, PLAT_CODEC_NONE = PLAT_CODEC_COUNT };

/* Every part adds to the declarations and to the definitions at once, so that they agree. */
typedef struct plat_c_source {
    const plat_writer *writer;
    char name[PLAT_C_NAME_SIZE];  /* What variables start with. */
    char macro[PLAT_C_NAME_SIZE]; /* What constants start with. */
    uint8_t codec;
    plat_output *head, *body;
} plat_c_source;

/* Turns any text into letters, digits and single underscores, in capitals or not. */
void plat_c_identifier(const char *text, bool capitals, char name[PLAT_C_NAME_SIZE]);

/* Writes any text as a string literal. */
void plat_c_string(plat_output *out, const char *text);

void plat_c_constant(const plat_c_source *c, const char *name, long long value);

/* Declares `const TYPE NAME_PART`, an array unless `count` is 0, and opens its definition. */
void plat_c_open(const plat_c_source *c, const char *type, const char *part, size_t count);

/* Declares and defines an array of unsigned numbers that are 1, 2 or 4 bytes wide. */
void plat_c_numbers(const plat_c_source *c, const char *type, const char *part, const void *numbers,
                    size_t count, size_t width);

/* Writes a map's cells, its plat_map_def, and the function that loads it. Their names have
 * `prefix` after the level's. `more_fields` ends the plat_map_def. */
bool plat_c_map(const plat_c_source *c, const char *prefix, const plat_map_def *map,
                const char *more_fields);

bool plat_c_objects(const plat_c_source *c);
bool plat_c_graphics(const plat_c_source *c);

#endif
