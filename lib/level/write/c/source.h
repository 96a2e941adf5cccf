/* Levels as C source for a ROM. level.c writes the whole file from a plat_project, with each stage
 * from stage.c, its objects from entities.c, its cells from map.c, the collision types from types.c
 * and the pixels from graphics.c. They all write through syntax.c.
 *
 * One level also has names for its parts, such as `castle_hero`, so that a small game needs no
 * project. Of several levels, only the project is public.
 */
#ifndef PLAT_LEVEL_WRITE_C_SOURCE_H
#define PLAT_LEVEL_WRITE_C_SOURCE_H

#include "common/dictionary.h"
#include "common/formats.h"
#include "write/write.h"

enum { PLAT_C_NAME_SIZE = 48, PLAT_CODEC_NONE = PLAT_CODEC_COUNT };

/* What `--omit` can leave out. */
enum {
    PLAT_OMIT_PROJECT = 1,
    PLAT_OMIT_LAYERS = 2,
    PLAT_OMIT_TILES = 4,
    PLAT_OMIT_ENTITIES = 8,
    PLAT_OMIT_DETAILS = 16,
    PLAT_OMIT_BOUNDS = 32,
    PLAT_OMIT_PROPERTIES = 64,
    PLAT_OMIT_NAMES = 128
};

/* An identifier, or a short expression. */
typedef struct plat_c_name {
    char text[3 * PLAT_C_NAME_SIZE + 32];
} plat_c_name;

/* Every part adds to the declarations and to the definitions at once, so that they agree. */
typedef struct plat_c_source {
    const plat_writer *writer;
    const plat_project *project;
    bool is_single;               /* Whether it is one level, whose parts have names. */
    char name[PLAT_C_NAME_SIZE];  /* What variables start with. */
    char macro[PLAT_C_NAME_SIZE]; /* What constants start with. */
    uint8_t codec;
    unsigned omitted;
    plat_output *head, *body;
    plat_output
        *code; /* It goes before the body, for SDCC counts what precedes a function as code. */
    plat_dictionary *known;
    plat_c_name *classes; /* The constant for each. */
} plat_c_source;

/* syntax.c */

/* Turns any text into letters, digits and single underscores, in capitals or not. */
void plat_c_identifier(const char *text, bool capitals, char name[PLAT_C_NAME_SIZE]);

/* The constant `MACRO_SORT_TEXT`, which no other call has returned. */
plat_c_name plat_c_new_constant(const plat_c_source *c, const char *sort, const char *text);

plat_c_name plat_c_format(const char *format, ...) PLAT_PRINTF(1, 2);

/* Writes any text as a string literal. */
void plat_c_string(plat_output *out, const char *text);

/* These write `, .field = value`. The last two write nothing for 0 or for an empty name. */
void plat_c_text_field(plat_output *out, const char *field, const char *text);
void plat_c_name_field(plat_output *out, const char *field, plat_c_name name);
void plat_c_field(plat_output *out, const char *field, long long value);

plat_c_name plat_c_rect(const plat_rect *box);

void plat_c_constant(const plat_c_source *c, const char *name, long long value);

/* Defines an array of `count` things from the text between its braces, which it frees. With a
 * `part` it is public, as NAME_PART; without, equal arrays are defined once. Returns its name,
 * which is empty if `count` is 0. */
plat_c_name plat_c_array(const plat_c_source *c, const char *type, const char *part, size_t count,
                         plat_output *items);

/* The same for one struct. Returns its address. */
plat_c_name plat_c_struct(const plat_c_source *c, const char *type, const char *part,
                          plat_output *fields);

/* The same for unsigned numbers that are 1, 2 or 4 bytes wide. */
plat_c_name plat_c_numbers(const plat_c_source *c, const char *type, const char *part,
                           const void *numbers, size_t count, size_t width);

/* Tile ids, in lines of up to `per_line`. */
plat_c_name plat_c_ids(const plat_c_source *c, const char *part, const plat_tile *ids, size_t count,
                       size_t per_line);

/* types.c. Returns the fields that give a plat_map_def the project's types. */
plat_c_name plat_c_types(const plat_c_source *c);

/* map.c */

/* Writes a map's cells and its plat_map_def, which ends in `more_fields`, and adds the initializer
 * of its plat_stored_map to `stored` unless that is null. With a `prefix` they are public, and have
 * a function that loads them. */
bool plat_c_map(const plat_c_source *c, const char *prefix, const plat_map_def *map,
                const char *more_fields, plat_output *stored);

/* entities.c */

/* Writes `, .properties = ` and their array, if there are any. */
void plat_c_properties(const plat_c_source *c, plat_output *out, const char *const *properties);

/* Writes `, .name = ` and the name, or an empty one where names are left out. */
void plat_c_own_name(const plat_c_source *c, plat_output *out, const char *field, const char *name);

/* Returns the array of a stage's entities. `platforms` is that of its platforms. */
plat_c_name plat_c_entities(const plat_c_source *c, const plat_stage_def *stage,
                            plat_c_name platforms);

/* stage.c. Writes a stage's parts, and adds its initializer to `row`. */
bool plat_c_stage(const plat_c_source *c, const plat_stage_def *stage, plat_c_name types,
                  plat_output *row);

/* The cells of a stage and of the layers that are written. */
size_t plat_c_cell_count(const plat_c_source *c, const plat_stage_def *stage);

/* graphics.c */
bool plat_c_graphics(const plat_c_source *c);

#endif
