/** @file
 * Saved states: all that changes in a game, as bytes that are the same on every target. They are
 * for save files, and for joining a network game.
 *
 * List the *parts* of the game once, and give that list to both calls. Loading fills in things that
 * are already set up, and leaves alone what they were set up with: tile types, feels, moves, paths
 * and hooks. A program links only the kinds of part that it lists.
 */
#ifndef PLATCORE_STATE_H
#define PLATCORE_STATE_H

#include <platcore/camera.h>
#include <platcore/control.h>
#include <platcore/crowd.h>
#include <platcore/spawner.h>
#include <platcore/world.h>

PLAT_BEGIN_DECLS

/**
 * The most pixels along a side of a saved body. An object of a world may be that much larger than
 * its map. The time of a step grows with the size, so this keeps made-up bytes from stalling a
 * game.
 */
#define PLAT_STATE_BODY_MAX 4096

/** One thing to save, or an array of them. Write it with a `PLAT_STATE_` macro. */
typedef struct plat_state_part {
    /** @cond */
    const struct plat_state_kind *kind;
    void *items;
    size_t count, item_size;
    const plat_map_def *original;
    const plat_path *paths;
    size_t path_count;
    /** @endcond */
} plat_state_part;

/** @cond */
extern const struct plat_state_kind plat_state_kind_bytes, plat_state_kind_numbers,
    plat_state_kind_map, plat_state_kind_body, plat_state_kind_control, plat_state_kind_world,
    plat_state_kind_crowd, plat_state_kind_camera, plat_state_kind_spawner;

/* The comparison is never run. It makes the compiler check the pointer's type. */
#define PLAT_ITEMS_(name, items, count)    \
    &plat_state_kind_##name, items, count, \
        sizeof(plat_##name) + 0 * sizeof((items) == (const plat_##name *)0)
/** @endcond */

/** @name Parts */
/** @{ */

/**
 * A map's cells, picture, edges and switched layers. `original` is null, or a ::plat_map_def with
 * an untouched copy of the cells and picture. Then only the edits are saved, and they load into no
 * other level. Of cells that cannot be edited, only a digest is saved.
 */
#define PLAT_STATE_MAP(a_map, original)               \
    {                                                 \
        PLAT_ITEMS_(map, a_map, 1), original, NULL, 0 \
    }

/** An array of maps, such as a stage's layers, each with no original. */
#define PLAT_STATE_MAPS(maps, count)                 \
    {                                                \
        PLAT_ITEMS_(map, maps, count), NULL, NULL, 0 \
    }

/** An array of bodies that are in no world or crowd. */
#define PLAT_STATE_BODIES(bodies, count)                \
    {                                                   \
        PLAT_ITEMS_(body, bodies, count), NULL, NULL, 0 \
    }

/** An array of controllers, with the state of their moves. */
#define PLAT_STATE_CONTROLS(controls, count)                 \
    {                                                        \
        PLAT_ITEMS_(control, controls, count), NULL, NULL, 0 \
    }

/** A world's objects. Every path that they follow must be in the array `paths`, which may be null.
 */
#define PLAT_STATE_WORLD(a_world, paths, path_count)            \
    {                                                           \
        PLAT_ITEMS_(world, a_world, 1), NULL, paths, path_count \
    }

/** A crowd's bodies. */
#define PLAT_STATE_CROWD(a_crowd)                     \
    {                                                 \
        PLAT_ITEMS_(crowd, a_crowd, 1), NULL, NULL, 0 \
    }

/** A camera. It loads into one of another size too. */
#define PLAT_STATE_CAMERA(a_camera)                     \
    {                                                   \
        PLAT_ITEMS_(camera, a_camera, 1), NULL, NULL, 0 \
    }

/** An array of spawners. Loading calls no hook, so list the live things too. */
#define PLAT_STATE_SPAWNERS(spawners, count)                 \
    {                                                        \
        PLAT_ITEMS_(spawner, spawners, count), NULL, NULL, 0 \
    }

/** An array of the game's own whole numbers, of 8, 16 or 32 bits, in either byte order. */
#define PLAT_STATE_NUMBERS(numbers, count)                                         \
    {                                                                              \
        &plat_state_kind_numbers, numbers, count, sizeof *(numbers), NULL, NULL, 0 \
    }

/** A block of the game's own, as it is. A struct in it is not the same on every target. */
#define PLAT_STATE_BYTES(block, size)                         \
    {                                                         \
        &plat_state_kind_bytes, block, size, 1, NULL, NULL, 0 \
    }

/** @} */

/** Describes a game's state. */
typedef struct plat_state_def {
    const plat_state_part *parts; /**< The same, in the same order, for saving and for loading. */
    size_t count;                 /**< Entries in `parts`. */
    uint32_t label; /**< The game's own, such as a level's number. It must match to load. */
} plat_state_def;

/** @cond */
#define plat_state_save PLAT_CONFIGURED(plat_state_save)
#define plat_state_load PLAT_CONFIGURED(plat_state_load)
/** @endcond */

/**
 * Saves a state, between frames, and gives its `size`. If that is more than `capacity`, it writes
 * nothing and fails with ::PLAT_ERR_FULL, so a null `bytes` asks for the size. It fails with
 * ::PLAT_ERR_MISSING for a path that is not listed, and ::PLAT_ERR_RANGE for a value that would not
 * load.
 */
plat_status plat_state_save(const plat_state_def *def, uint8_t *bytes, size_t capacity,
                            size_t *size);

/**
 * Loads a state, or changes nothing and says why:
 *
 * - ::PLAT_ERR_TRUNCATED, ::PLAT_ERR_OVERLONG or ::PLAT_ERR_DAMAGED: it is not as it was saved.
 * - ::PLAT_ERR_MALFORMED or ::PLAT_ERR_RANGE: it is no saved state, or holds an impossible value.
 * - ::PLAT_ERR_VERSION: it needs a later release.
 * - ::PLAT_ERR_WRONG_LEVEL: it is of another map, or of other objects for a spawner.
 * - ::PLAT_ERR_MISMATCH: it has another label, or other parts.
 * - ::PLAT_ERR_FULL: the world, crowd or spawner has too few places.
 */
plat_status plat_state_load(const plat_state_def *def, const uint8_t *bytes, size_t size);

/** The bytes at the start of a saved state that plat_state_peek() needs. */
#define PLAT_STATE_HEADER_SIZE 13

/** What the start of a saved state says. */
typedef struct plat_state_header {
    uint32_t size;  /**< Of the whole state, in bytes. */
    uint32_t label; /**< The plat_state_def::label that it was saved with. */
} plat_state_header;

/** Reads the start of a state, to learn which level to set up and how many bytes to load. */
plat_status plat_state_peek(const uint8_t *bytes, size_t size, plat_state_header *header);

PLAT_END_DECLS

#endif
