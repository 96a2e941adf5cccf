/** @file
 * Writing levels: as text, CSV, hex, C source, packed files and pictures.
 *
 * Everything is made in memory first, and a file is replaced only by a complete new one. This is
 * part of the `platcore-level` archive.
 */
#ifndef PLATCORE_LEVEL_WRITE_H
#define PLATCORE_LEVEL_WRITE_H

#include <platcore/level.h>

PLAT_BEGIN_DECLS

/** The contents of a file. Give `data` to free() when you are done. */
typedef struct plat_bytes {
    char *data;  /**< Followed by a 0, so text is a string. */
    size_t size; /**< Bytes before that 0. */
} plat_bytes;

/** How to write a level. Only `to` is needed; the strings are those that `platmap` takes. */
typedef struct plat_write_options {
    const char *to;       /**< `text`, `csv`, `hex`, `c`, `h`, `packed`, `png` or `info`. */
    const char *layer;    /**< The one layer to write as `csv` or `hex`, or to draw. */
    const char *codec;    /**< `nibble`, the default for `hex`; `rows`; or for C, `none`. */
    const char *name;     /**< What the names in C start with; else the level file's own name. */
    const char *graphics; /**< For C, adds art: `1bit`, `4bit`, `gameboy` or `megadrive`. */
    const char *show;     /**< For `png`: `art`, `collision` or `both`. */
    bool start_moved;     /**< For a text level: whether you have moved plat_level::hero. */
    const char *const *settings; /**< For a text level: `key=value` strings that it was loaded with,
                                    to add to its keys. */
    size_t setting_count;        /**< Entries in `settings`. */
    const char *omit;            /**< For C: the parts to leave out, such as `names,properties`. */
} plat_write_options;

/**
 * Makes a level's file in memory, with any edits to its cells. A text level written as text keeps
 * its comments, its keys and its line ends. On failure, `bytes` is left empty.
 */
bool plat_level_write(const plat_level *level, const plat_write_options *options, plat_bytes *bytes,
                      plat_level_error *error);

/** Does that, then plat_file_save(). It replaces no editor's file, nor one of another kind. */
bool plat_level_save(const plat_level *level, const plat_write_options *options, const char *path,
                     plat_level_error *error);

/** Creates or replaces a file in one step, through any link. On failure the old one is intact. */
bool plat_file_save(const char *path, const void *data, size_t size, plat_level_error *error);

/** The ASCII character that stands for an id of this level's map in text, or 0 if none does. */
char plat_level_cell_char(const plat_level *level, plat_tile id);

PLAT_END_DECLS

#endif
