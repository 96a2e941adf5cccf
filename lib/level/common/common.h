/* The level archive reads, writes, draws and plays level files. Unlike the core it is hosted C,
 * and it uses the core only through the public headers. Each job has a folder, which builds only
 * on those above it in this list:
 *
 *   common/     what more than one job needs: messages, memory, names, numbers and growing files
 *   collision/  decides what is solid in a Tiled or LDtk level
 *   project/    turns levels into the plain data of stage.h
 *   read/       turns a file into a plat_level
 *   picture/    paints a level, and reads and writes PNG files
 *   write/      turns a plat_level into a file
 *   play/       steps a level by a key script, or searches it for a route
 */
#ifndef PLAT_LEVEL_COMMON_COMMON_H
#define PLAT_LEVEL_COMMON_COMMON_H

#include <platcore/level.h>

#if defined __MINGW32__ && !defined __clang__ /* There `printf` means Microsoft's, without %zu. */
#define PLAT_PRINTF(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined __GNUC__
#define PLAT_PRINTF(string, first) __attribute__((format(printf, string, first)))
#else
#define PLAT_PRINTF(string, first)
#endif

#define PLAT_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline plat_coord plat_min_coord(plat_coord a, plat_coord b)
{
    return a < b ? a : b;
}

static inline plat_coord plat_max_coord(plat_coord a, plat_coord b)
{
    return a > b ? a : b;
}

static inline size_t plat_cell_count(const plat_map_def *map)
{
    return (size_t)map->columns * (size_t)map->rows;
}

/* The bytes in the mask of one of this map's tiles. */
static inline size_t plat_mask_size(const plat_map_def *map)
{
    return (size_t)(map->tile_width + 7) / 8 * (size_t)map->tile_height;
}

/* Whether the level came from Tiled or LDtk. */
static inline bool plat_is_from_editor(const plat_level *level)
{
    return level->format == PLAT_FORMAT_TILED || level->format == PLAT_FORMAT_LDTK;
}

#endif
