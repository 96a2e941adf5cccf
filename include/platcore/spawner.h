/** @file
 * A spawner: wakes a level's objects as the view nears, puts them to sleep behind it, and remembers
 * which are gone.
 *
 * The level's objects are any array of structs that have a box, and may be in ROM. An *index* is a
 * place in that array. When one wakes, your hook makes a live thing of it and returns its *slot*:
 * a place in your own array of live things, or a world's ::plat_id.
 *
 * A frame's cost depends on what is near the view, and hardly at all on the size of the level. A
 * copy of the spawner and its memory, restored in place, is a snapshot.
 */
#ifndef PLATCORE_SPAWNER_H
#define PLATCORE_SPAWNER_H

#include <platcore/tilemap.h>

PLAT_BEGIN_DECLS

/** The slot or index of nothing. It equals ::PLAT_NO_ID. */
#define PLAT_NO_SPAWN (-1)

/** How many words of ::plat_coord a spawner needs: under two for each object. */
#define PLAT_SPAWNER_WORDS(count, slots) \
    ((size_t)(count) + (size_t)(count) / 7 * 4 + (size_t)(count) / 8 + (size_t)(slots) + 48)

/** What plat_spawner_state() returns. */
enum {
    PLAT_SPAWN_ASLEEP,    /**< It will wake when the view is near. */
    PLAT_SPAWN_AWAKE,     /**< It has a slot. */
    PLAT_SPAWN_DISMISSED, /**< It will wake when the view has been away and comes back. */
    PLAT_SPAWN_GONE       /**< It will not wake again. */
};

/** Describes a spawner. The hooks must not call it, other than to ask. */
typedef struct plat_spawner_def {
    /** The first object's box, in pixels. For one that roams, such as a lift, give all its range.
     */
    const plat_rect *boxes;
    size_t stride;       /**< Bytes from one box to the next, or 0 for an array of bare boxes. */
    plat_coord count;    /**< Objects in the level, 0 or more. */
    plat_coord slots;    /**< How many slots there are, 1 or more. */
    plat_coord margin;   /**< Pixels round the view, 0 to 256, in which objects wake. */
    const plat_map *map; /**< Needed only if it wraps. */
    /** Makes an object live and returns its slot. After ::PLAT_NO_SPAWN, it is asked each frame. */
    plat_coord (*wake)(void *user, plat_coord index);
    /** Ends the life of the thing in a slot. */
    void (*sleep)(void *user, plat_coord slot);
    /** Returns where the thing in a slot is now. It may be null if nothing leaves its box. */
    const plat_rect *(*locate)(void *user, plat_coord slot);
    void *user;        /**< Passed to the hooks. */
    plat_coord *words; /**< The caller's memory. It need not be cleared. */
    size_t word_count; /**< At least PLAT_SPAWNER_WORDS(). */
} plat_spawner_def;

/** @cond */
typedef struct plat_spawn_area {
    plat_coord right, left, bottom, top;
    const plat_map *map;
} plat_spawn_area;
/** @endcond */

/** A spawner. Read its fields freely; only the calls here write them. */
typedef struct plat_spawner {
    /** @cond */
    plat_spawn_area area; /* Where objects wake: the view and its margin, out to multiples of 16. */
    bool has_area;
    bool may_wake, may_sleep; /* Even if `area` stays as it is. */
    uint8_t top;              /* The tree's highest level; see lib/spawner/box_tree.c. */
    plat_rect *levels[PLAT_COORD_BITS / 3 + 1];
    plat_coord *order, *occupants;
    uint8_t *states;
    /** @endcond */
    plat_spawner_def def; /**< What it was set up with. */
} plat_spawner;

/** @cond */
#define plat_spawner_init PLAT_CONFIGURED(plat_spawner_init)
/** @endcond */

/** Sets up a spawner with every object asleep. The boxes must outlive it, and must not change. */
plat_status plat_spawner_init(plat_spawner *spawner, const plat_spawner_def *def);

/**
 * Advances one frame; call it after the camera. First it puts to sleep each thing that is far from
 * the view, and whose box in the level is far too. Then it wakes the objects that are near, in the
 * same order on every target.
 */
void plat_spawner_update(plat_spawner *spawner, const plat_rect *view);

/**
 * Ends the thing in a slot for good, through the `sleep` hook: a coin that was taken. It does
 * nothing if the spawner did not fill the slot. Free no such slot behind the spawner's back.
 */
void plat_spawner_remove(plat_spawner *spawner, plat_coord slot);

/** Ends it until the view has been away and comes back: an enemy that returns. */
void plat_spawner_dismiss(plat_spawner *spawner, plat_coord slot);

/** Puts all but what is gone to sleep, to start afresh at the next update: a respawn, or a door. */
void plat_spawner_restart(plat_spawner *spawner);

/** Makes an object gone, whether it is awake or not, or brings a gone one back. */
void plat_spawner_set_gone(plat_spawner *spawner, plat_coord index, bool gone);

/** The index of the object in a slot, or ::PLAT_NO_SPAWN if the spawner did not fill that slot. */
plat_coord plat_spawner_index(const plat_spawner *spawner, plat_coord slot);

/** An object's `PLAT_SPAWN_` value. */
uint8_t plat_spawner_state(const plat_spawner *spawner, plat_coord index);

/** Returns `hash` with the state of every object and slot mixed in. */
plat_hash plat_spawner_hash(const plat_spawner *spawner, plat_hash hash);

PLAT_END_DECLS

#endif
