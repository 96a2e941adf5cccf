/** @file
 * What the layers and classes of a Tiled or LDtk level mean for collision, and changing that.
 *
 * A change is saved in ::PLAT_COLLISION_FILE, beside the level, and holds for every level in that
 * folder. The editor's files are never written to. Load the level again to see the result:
 *
 *     if (plat_level_save_meaning(level, "Bridges", "one-way", &error)) {
 *         plat_level_free(level);
 *         level = plat_level_load(path, &options, &error);
 *     }
 *
 * This is part of the `platcore-level` archive.
 */
#ifndef PLATCORE_LEVEL_COLLISION_H
#define PLATCORE_LEVEL_COLLISION_H

#include <platcore/level.h>

PLAT_BEGIN_DECLS

/** The name of the file that says what collides, for the levels beside it. */
#define PLAT_COLLISION_FILE "collision.cfg"

/** The values of plat_level_meaning::kind. */
enum {
    PLAT_MEANING_OF_LAYER, /**< A whole layer. */
    PLAT_MEANING_OF_CLASS, /**< Tiles, IntGrid values or objects with a class or a name. */
    PLAT_MEANING_OF_NUMBER /**< A tile or IntGrid value that has only its number. */
};

/** The values of plat_level_meaning::source, from the lowest rank to the highest. */
enum {
    PLAT_SOURCE_RULE,     /**< Nobody said; the rule decided. */
    PLAT_SOURCE_PROPERTY, /**< The map's property `collision`. */
    PLAT_SOURCE_FILE,     /**< ::PLAT_COLLISION_FILE. */
    PLAT_SOURCE_OPTION    /**< plat_level_options::collision, which a saved change cannot undo. */
};

/** A layer, or a class of things in one, and what it was taken to be. */
typedef struct plat_level_meaning {
    const char *name;    /**< What plat_level_save_meaning() and `--collision` call it. */
    const char *meaning; /**< One of ::plat_meaning_names; or `mixed`, if it differs by tile. */
    size_t layer;        /**< The layer that it is, or is in, as an index of plat_level::layers. */
    uint8_t kind;        /**< A `PLAT_MEANING_OF_` value. */
    uint8_t source;      /**< A `PLAT_SOURCE_` value. */
    bool doubtful;       /**< Whether a warning asks about it. */
} plat_level_meaning;

/** The meanings that can be saved, with the most usual first, and then null. */
extern const char *const plat_meaning_names[];

/**
 * Lists each layer that has something in it, back to front, each followed by its classes, and sets
 * `count`. Only a level from Tiled or LDtk has any. The list lasts as long as the level.
 *
 * To get the list when the rule cannot tell what is solid, load with
 * plat_level_options::allow_no_ground.
 */
const plat_level_meaning *plat_level_meanings(const plat_level *level, size_t *count);

/**
 * Saves what a name means, or with a null `meaning` leaves it to the rule again. The file's other
 * lines stay as they are. On failure the file is unchanged, and `error` is filled unless null.
 */
bool plat_level_save_meaning(const plat_level *level, const char *name, const char *meaning,
                             plat_level_error *error);

PLAT_END_DECLS

#endif
