/** @file
 * A crowd: very many bodies, held as arrays and stepped at once.
 *
 * Each ends every step exactly as plat_body_step() would leave it. Bodies are numbered from 0 to
 * `count - 1`, and do not see each other. A copy of the struct and its memory, restored in place,
 * is a snapshot.
 */
#ifndef PLATCORE_CROWD_H
#define PLATCORE_CROWD_H

#include <platcore/body.h>

PLAT_BEGIN_DECLS

/** The bytes of memory that a crowd of up to `capacity` bodies needs: about 62 for each. */
#define PLAT_CROWD_BYTES(capacity) ((((size_t)(capacity) + 63) / 64) * 64 * 62 + 64)

/** Describes a crowd. */
typedef struct plat_crowd_def {
    size_t capacity; /**< The most bodies it will hold. */
    void *memory;    /**< The caller's, with any alignment. */
    size_t size;     /**< Bytes at `memory`: at least PLAT_CROWD_BYTES(). */
} plat_crowd_def;

/** The arrays hold the ::plat_body fields of the same names. Only the speeds can be written. */
typedef struct plat_crowd {
    size_t count;                    /**< Bodies in it. */
    size_t capacity;                 /**< The most it can hold. */
    plat_speed *vx;                  /**< In 1/256 pixel per frame. */
    plat_speed *vy;                  /**< Likewise. */
    const plat_coord *x;             /**< The left of each box, in pixels. */
    const plat_coord *y;             /**< The top of each box. */
    const uint8_t *contacts;         /**< `PLAT_CONTACT_` bits. */
    const uint8_t *hits;             /**< Directions in which the last step stopped each. */
    const plat_traits *traits;       /**< What each crossed or was stopped by. */
    const plat_speed *landing_speed; /**< The downward speed that the ground took from each. */
    /** @cond */
    struct plat_batch *batches;
    /** @endcond */
} plat_crowd;

/** @cond */
#define plat_crowd_init PLAT_CONFIGURED(plat_crowd_init)
/** @endcond */

/** Sets up an empty crowd. */
plat_status plat_crowd_init(plat_crowd *crowd, const plat_crowd_def *def);

/** Adds a copy of a body, as the last. Fails with ::PLAT_ERR_FULL at capacity. */
plat_status plat_crowd_add(plat_crowd *crowd, const plat_body *body);

/** Removes a body. The last one takes its number. */
plat_status plat_crowd_remove(plat_crowd *crowd, size_t index);

/** Copies a body out, to read or change any field or to use with any `plat_body_` call. */
plat_status plat_crowd_get(const plat_crowd *crowd, size_t index, plat_body *body);

/** Replaces a body with a copy of another. A crowd does not list touched tiles. */
plat_status plat_crowd_set(plat_crowd *crowd, size_t index, const plat_body *body);

/** Advances every body one frame. */
void plat_crowd_step(plat_crowd *crowd, const plat_map *map);

/**
 * Advances one of `parts` ranges of about equal size, numbered from 0. Different parts may run at
 * the same time on different threads, while nothing changes the map or `count`.
 */
void plat_crowd_step_part(plat_crowd *crowd, const plat_map *map, size_t part, size_t parts);

/** Returns `hash` with every body mixed in, in order, as by plat_body_hash(). */
plat_hash plat_crowd_hash(const plat_crowd *crowd, plat_hash hash);

PLAT_END_DECLS

#endif
