/* The memory and the messages of a level that is being loaded.
 *
 * Memory comes from blocks that are filled in turn and freed together, within one budget, so a
 * step that fails has nothing to free. It returns false or null, and the first message stands.
 */
#ifndef PLAT_LEVEL_COMMON_LOADER_H
#define PLAT_LEVEL_COMMON_LOADER_H

#include "common/common.h"

typedef struct plat_loader {
    plat_level *level;
    const plat_level_options *options; /* Never null. */
    plat_level_error *error;
    const char *path; /* The file that messages name. */
    bool failed;

    /* A reader or a setting may give these, and the size in level->hero. */
    bool has_start;      /* level->hero has its position. */
    bool has_start_cell; /* Otherwise `start_cell` holds the hero's bottom-left corner. */
    plat_point start_cell;
    const char *start_marker; /* Otherwise, the name of the marker at `start_feet`, or null. */
    plat_point start_feet;

    /* Where the file of meanings belongs, and its text, or null if there is none. */
    const char *collision_path, *collision_text;

    struct plat_tiled_classes *classes; /* Those of Tiled's project, once they are looked for. */

    size_t memory;
    struct plat_block *scratch;
} plat_loader;

/* Fails with a message about the current file, unless there is one already. Returns false. */
bool plat_load_fail(plat_loader *loader, int line, const char *format, ...) PLAT_PRINTF(3, 4);

/* Add to level->warnings and level->reasons. */
void plat_load_warn(plat_loader *loader, int line, const char *format, ...) PLAT_PRINTF(3, 4);
void plat_load_explain(plat_loader *loader, const char *format, ...) PLAT_PRINTF(2, 3);

/* Zeroed memory that lasts as long as the level, or only until loading ends. */
typedef void *plat_allocator(plat_loader *loader, size_t count, size_t size);
void *plat_load_alloc(plat_loader *loader, size_t count, size_t size);
void *plat_load_scratch(plat_loader *loader, size_t count, size_t size);

/* The bytes that loader->scratch or level->blocks take. */
size_t plat_blocks_size(const struct plat_block *blocks);

/* Frees loader->scratch, or level->blocks. */
void plat_free_blocks(struct plat_block *blocks);

/* Counts memory that a library takes against the limit. */
bool plat_load_charge(plat_loader *loader, uint64_t size);

/* Strings that last as long as the level. They are empty, never null, once memory has run out. */
const char *plat_load_text(plat_loader *loader, const char *text, size_t length);
const char *plat_load_format(plat_loader *loader, const char *format, ...) PLAT_PRINTF(2, 3);

/* Adds a zeroed element to an array that only these macros have grown, and returns it or null. */
#define PLAT_APPEND(loader, array, count) PLAT_APPEND_WITH(plat_load_alloc, loader, array, count)
#define PLAT_APPEND_SCRATCH(loader, array, count) \
    PLAT_APPEND_WITH(plat_load_scratch, loader, array, count)
#define PLAT_APPEND_WITH(allocate, loader, array, count)                                      \
    (plat_load_grow(loader, allocate, &(array), count, sizeof *(array)) ? &(array)[(count)++] \
                                                                        : NULL)
bool plat_load_grow(plat_loader *loader, plat_allocator *allocate, void *array_address,
                    size_t count, size_t size);

bool plat_load_add_string(plat_loader *loader, plat_strings *strings, const char *text);

/* Checks a size against the limits. */
bool plat_load_check_size(plat_loader *loader, int line, int64_t columns, int64_t rows);

/* Gives level->map empty cells of a checked size. */
bool plat_load_map_cells(plat_loader *loader, int line, int64_t columns, int64_t rows);

#endif
