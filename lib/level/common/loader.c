#include "common/loader.h"

#include "common/error.h"

#include <inttypes.h>
#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 64 << 10, ALIGNMENT = alignof(double), MAX_NOTES = 100 };

/* Under AddressSanitizer each allocation is a block of its own, so that an overrun is seen. */
#if defined(__SANITIZE_ADDRESS__) || defined(FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION)
#define EXACT_BLOCKS 1
#else
#define EXACT_BLOCKS 0
#endif

struct plat_block {
    struct plat_block *next;
    size_t used, size;
    max_align_t bytes[];
};

bool plat_load_fail(plat_loader *loader, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (loader->error && !loader->failed)
        plat_format_message(loader->error, loader->path, line, format, arguments);
    va_end(arguments);
    loader->failed = true;
    return false;
}

static bool over_budget(plat_loader *loader)
{
    return plat_load_fail(loader, 0, "the level needs more than the limit of %d MB of memory",
                          PLAT_LEVEL_MAX_MEMORY >> 20);
}

bool plat_load_charge(plat_loader *loader, uint64_t size)
{
    if (size > PLAT_LEVEL_MAX_MEMORY - loader->memory)
        return over_budget(loader);
    loader->memory += (size_t)size;
    return true;
}

static struct plat_block *add_block(plat_loader *loader, struct plat_block **list, size_t size)
{
    if (!plat_load_charge(loader, size))
        return NULL;
    struct plat_block *block = calloc(1, sizeof *block + size);
    if (!block) {
        plat_load_fail(loader, 0, "out of memory");
        return NULL;
    }
    block->size = size;
    block->next = *list;
    *list = block;
    return block;
}

static void *take(plat_loader *loader, struct plat_block **list, size_t count, size_t size)
{
    if (size && count > PLAT_LEVEL_MAX_MEMORY / size) {
        over_budget(loader);
        return NULL;
    }
    size *= count;
    struct plat_block *block = *list;
    if (EXACT_BLOCKS || size > BLOCK_SIZE / 8) {
        /* Behind the first block, which may still have room for small things. */
        block = add_block(loader, block ? &block->next : list, size);
    } else {
        size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
        if (!block || size > block->size - block->used)
            block = add_block(loader, list, BLOCK_SIZE);
    }
    if (!block)
        return NULL;
    block->used += size;
    return (char *)block->bytes + block->used - size;
}

void *plat_load_alloc(plat_loader *loader, size_t count, size_t size)
{
    return take(loader, &loader->level->blocks, count, size);
}

void *plat_load_scratch(plat_loader *loader, size_t count, size_t size)
{
    return take(loader, &loader->scratch, count, size);
}

/* An array is full when its count is a power of two. */
bool plat_load_grow(plat_loader *loader, plat_allocator *allocate, void *array_address,
                    size_t count, size_t size)
{
    if (count & (count - 1))
        return true;
    void *grown = allocate(loader, count ? count * 2 : 1, size);
    if (!grown)
        return false;
    void *array;
    memcpy(&array, array_address, sizeof array);
    if (count)
        memcpy(grown, array, count * size);
    memcpy(array_address, &grown, sizeof grown);
    return true;
}

const char *plat_load_text(plat_loader *loader, const char *text, size_t length)
{
    char *copy = length ? plat_load_alloc(loader, length + 1, 1) : NULL;
    return copy ? memcpy(copy, text, length) : "";
}

size_t plat_blocks_size(const struct plat_block *blocks)
{
    size_t size = 0;
    for (; blocks; blocks = blocks->next)
        size += blocks->size;
    return size;
}

void plat_free_blocks(struct plat_block *blocks)
{
    while (blocks) {
        struct plat_block *next = blocks->next;
        free(blocks);
        blocks = next;
    }
}

const char *plat_load_format(plat_loader *loader, const char *format, ...)
{
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    /* NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang 14 misses va_start(). */
    int length = vsnprintf(NULL, 0, format, arguments);
    char *text = length > 0 ? plat_load_alloc(loader, (size_t)length + 1, 1) : NULL;
    if (text)
        vsnprintf(text, (size_t)length + 1, format, again);
    va_end(again);
    va_end(arguments);
    return text ? text : "";
}

bool plat_load_add_string(plat_loader *loader, plat_strings *strings, const char *text)
{
    const char **item = PLAT_APPEND(loader, strings->items, strings->count);
    if (item)
        *item = plat_load_text(loader, text, strlen(text));
    return !loader->failed;
}

void plat_load_warn(plat_loader *loader, int line, const char *format, ...)
{
    plat_strings *warnings = &loader->level->warnings;
    if (warnings->count == MAX_NOTES)
        return;
    plat_level_error message;
    va_list arguments;
    va_start(arguments, format);
    plat_format_message(&message, loader->path, line, format, arguments);
    va_end(arguments);
    plat_load_add_string(loader, warnings, message.text);
}

void plat_load_explain(plat_loader *loader, const char *format, ...)
{
    if (loader->level->reasons.count == MAX_NOTES)
        return;
    plat_level_error message;
    va_list arguments;
    va_start(arguments, format);
    plat_format_message(&message, NULL, 0, format, arguments);
    va_end(arguments);
    plat_load_add_string(loader, &loader->level->reasons, message.text);
}

bool plat_load_check_size(plat_loader *loader, int line, int64_t columns, int64_t rows)
{
    if (columns < 1 || rows < 1)
        return plat_load_fail(loader, line, "a size of %" PRId64 "x%" PRId64 " cells is empty",
                              columns, rows);
    if (columns > PLAT_COORD_MAX || rows > PLAT_COORD_MAX || columns * rows > PLAT_LEVEL_MAX_CELLS)
        return plat_load_fail(loader, line,
                              "%" PRId64 "x%" PRId64 " cells are more than the limit of %d",
                              columns, rows, PLAT_LEVEL_MAX_CELLS);
    return true;
}

bool plat_load_map_cells(plat_loader *loader, int line, int64_t columns, int64_t rows)
{
    if (!plat_load_check_size(loader, line, columns, rows))
        return false;
    plat_map_def *map = &loader->level->map;
    map->columns = (plat_coord)columns;
    map->rows = (plat_coord)rows;
    map->cells = plat_load_alloc(loader, (size_t)(columns * rows), sizeof *map->cells);
    return map->cells != NULL;
}
