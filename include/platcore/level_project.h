/** @file
 * A whole game's levels, loaded together as the ::plat_project that `platmap convert --to c` gives.
 *
 *     plat_level_error error;
 *     const char *path = "game.world";
 *     plat_levels *levels = plat_levels_load(&path, 1, NULL, &error);
 *     if (!levels)
 *         return fprintf(stderr, "%s\n", error.text);
 *     start_game(&levels->project);
 *
 * This is part of the `platcore-level` archive.
 */
#ifndef PLATCORE_LEVEL_PROJECT_H
#define PLATCORE_LEVEL_PROJECT_H

#include <platcore/level_write.h>

PLAT_BEGIN_DECLS

/** Levels that were loaded together. They own all that they point to. */
typedef struct plat_levels {
    plat_project project;  /**< What a game uses. */
    plat_level **items;    /**< Each of its stages as the file has it, for plat_level_draw(). */
    plat_strings files;    /**< Every file that was read, the first that was named first. */
    plat_strings warnings; /**< Those of every level, and those about their links. */
    /** @cond */
    plat_level *memory;
    /** @endcond */
} plat_levels;

/** @cond */
#define plat_levels_load PLAT_CONFIGURED(plat_levels_load)
/** @endcond */

/**
 * Loads every level of some files: of a Tiled world, of an LDtk project, or of any format that
 * plat_level_load() reads. The options, which may be null, apply to each; `level` is not used. The
 * limit on memory is for all of them together. On failure, returns null and fills `error`.
 */
plat_levels *plat_levels_load(const char *const *paths, size_t count,
                              const plat_level_options *options, plat_level_error *error);

/** Frees the levels and their project. Null is allowed. */
void plat_levels_free(plat_levels *levels);

/** As plat_level_write(), for `c` and `h`. */
bool plat_levels_write(const plat_levels *levels, const plat_write_options *options,
                       plat_bytes *bytes, plat_level_error *error);

/** As plat_level_save(), for `c` and `h`. */
bool plat_levels_save(const plat_levels *levels, const plat_write_options *options,
                      const char *path, plat_level_error *error);

PLAT_END_DECLS

#endif
