/** @file
 * A body: one box that moves through a map and reports what it met.
 *
 * It moves along one axis, then the other, as if a pixel at a time, and never enters a solid pixel.
 * So it cannot tunnel or snag on a seam, and leftward mirrors rightward exactly. Assign to any
 * field between steps; a copy of the struct is a snapshot.
 *
 * Coordinates, `vx`, `vy` and directions are always the screen's. Ground, ceiling, feet, rising and
 * falling are the body's own: with ::PLAT_GRAVITY_UP its ground is at the top of the screen.
 */
#ifndef PLATCORE_BODY_H
#define PLATCORE_BODY_H

#include <platcore/tilemap.h>

PLAT_BEGIN_DECLS

/** The values of plat_body::gravity_direction. The last two need ::PLAT_WITH_FORCES. */
enum {
    PLAT_GRAVITY_DOWN, /**< It falls down the screen. */
    PLAT_GRAVITY_UP,   /**< It falls up, and does the exact mirror image of all else. */
    PLAT_GRAVITY_NONE  /**< It is seen from above: it never falls, and slips round any corner. */
};

/** The bits of plat_body::contacts. The first four equal the directions, unless it falls up. */
enum {
    PLAT_CONTACT_LEFT = PLAT_LEFT,   /**< Against a wall on its left, and moving toward it. */
    PLAT_CONTACT_RIGHT = PLAT_RIGHT, /**< Against a wall on its right, and moving toward it. */
    PLAT_CONTACT_CEILING = PLAT_UP,  /**< Against a ceiling, and rising. */
    PLAT_CONTACT_GROUND = PLAT_DOWN, /**< Supported, and not rising. */
    PLAT_CONTACT_STUCK = 16,         /**< Inside solid tiles; see plat_body_push_out(). */
    PLAT_CONTACT_CRUSHED = 32,       /**< A moving solid had nowhere to push it. */
    PLAT_CONTACT_OUT = 64,           /**< Wholly outside the map, past an open edge. */
    PLAT_CONTACT_BOUNCED = 128       /**< Thrown by a spring, or by the tile it landed on. */
};

/** A cell that a body crossed or was stopped by. */
typedef struct plat_touch {
    plat_coord column; /**< Within the map, also across an edge that wraps. */
    plat_coord row;    /**< Likewise. */
    plat_tile tile;    /**< The cell's id. */
    uint8_t stopped;   /**< Directions in which it stopped the body: ::PLAT_UP for a head bump. */
} plat_touch;

/** A list of the cells a body touched in its last step; see plat_body_record(). */
typedef struct plat_touches {
    plat_touch *items;  /**< The caller's array. Each cell is in it once, in the order met. */
    uint8_t capacity;   /**< Entries in `items`. */
    plat_traits wanted; /**< Only tiles with one of these traits are listed; with 0, none. */
    uint8_t count;      /**< Entries filled. */
    bool overflowed;    /**< Whether more were touched than fit. */
} plat_touches;

/** @cond */
#if INT_MAX > 32767
typedef uint16_t plat_span;
typedef int16_t plat_pixels;
#else
typedef uint8_t plat_span;
typedef int8_t plat_pixels;
#endif

/* The positions among which nothing can happen to a body; see lib/body/zone.h. */
typedef struct plat_zone_axis {
    plat_span into, size;
} plat_zone_axis;

typedef struct plat_zone {
#if PLAT_WITH_GUARDS
    plat_rect box;
    uint8_t max_step, max_slope;
    plat_layers passes;
    uint8_t gravity_direction;
#endif
    uint8_t contacts, walls, ends;
    plat_zone_axis x, y;
    plat_span phase;
    plat_pixels airborne;
    int16_t gradient;
    plat_speed conveyor;
    plat_traits traits, covered_traits;
} plat_zone;
/** @endcond */

/** A moving box. */
typedef struct plat_body {
    plat_speed vx;       /**< Rightward speed. A wall zeroes it. */
    plat_speed vy;       /**< Downward speed. A floor or ceiling zeroes it. */
    int16_t sub_x;       /**< Its position past `box.x`, -128 to 128 in 1/256 pixel. */
    int16_t sub_y;       /**< Past `box.y`. A hit zeroes the one on its axis. */
    uint8_t contacts;    /**< `PLAT_CONTACT_` bits for where the last step left it. */
    uint8_t hits;        /**< Directions in which that step stopped it, even if it slid clear. */
    plat_traits traits;  /**< Traits of the cells that step crossed or was stopped by. */
    plat_speed gravity;  /**< 0 or more. Speeds its fall after each step that ends in the air. */
    plat_speed max_fall; /**< Gravity makes it fall no faster than this. */
    plat_rect box;       /**< Where it is and how big, in pixels. */
    uint8_t max_step;    /**< Pixels it may rise or sink per pixel sideways. 2:1 slopes need 2. */
    uint8_t max_slope;   /**< The steepest slope it walks up, in degrees. At 0, any it can step. */
    plat_layers passes;  /**< Layers of tiles and solids that do not stop it. */
    uint8_t gravity_direction; /**< A `PLAT_GRAVITY_` value. */
    uint8_t max_nudge;         /**< Pixels it may slip sideways to rise past a corner. */
    uint8_t hazard_margin;     /**< Pixels by which it may overhang a hazard from safe ground. */
    bool y_first;              /**< Whether it moves vertically before horizontally. */
    plat_speed landing_speed;  /**< The speed of the fall that the ground ended in its last step. */
    /** @cond */
    plat_zone zone;
    plat_stamp zone_stamp; /* Outside the zone, where it needs no padding. */
    plat_touches *touches;
    /** @endcond */
} plat_body;

/** The direction in which a body's feet point: ::PLAT_UP if it falls up, or else ::PLAT_DOWN. */
#define PLAT_FEET(body)                                                                   \
    ((uint8_t)(PLAT_WITH_FORCES && (body)->gravity_direction == PLAT_GRAVITY_UP ? PLAT_UP \
                                                                                : PLAT_DOWN))

/** @cond */
#define plat_body_init PLAT_CONFIGURED(plat_body_init)
/** @endcond */

/** Sets up a body at rest, with gravity 0.25, a top fall of 4 and a `max_step` of 1. */
plat_status plat_body_init(plat_body *body, const plat_rect *box);

/** Advances one frame: moves by `vx` and `vy`, finds the contacts, then applies gravity. */
void plat_body_step(plat_body *body, const plat_map *map);

/**
 * Moves by whole pixels now, as a step would, but leaves speeds and contacts alone: a shove.
 * Returns the directions in which it was stopped short.
 */
uint8_t plat_body_shift(plat_body *body, const plat_map *map, plat_coord dx, plat_coord dy);

/**
 * The same for one frame of a wind or a current, in 1/256 pixel. Call it before each step for as
 * long as the wind blows. No friction acts on it, so it moves a body under any feel.
 */
uint8_t plat_body_blow(plat_body *body, const plat_map *map, plat_speed wind_x, plat_speed wind_y);

/** Puts the top-left pixel at `x`, `y`, at rest and touching nothing: a spawn or a teleport. */
void plat_body_place(plat_body *body, plat_coord x, plat_coord y);

/**
 * Changes size with the feet and the centre kept: a crouch, or standing up. An odd change of width
 * keeps its half pixel in `sub_x`, so changing back does not drift. Fails with ::PLAT_ERR_BLOCKED,
 * and changes nothing, when there is no room.
 */
plat_status plat_body_resize(plat_body *body, const plat_map *map, plat_coord width,
                             plat_coord height);

/**
 * Frees a body that is inside something solid by the shortest straight move, up to `limit` pixels.
 * If several are equally short, it prefers up, then sideways, then down. When both sides are free
 * it follows `vx`, and at rest takes neither. Fails with ::PLAT_ERR_BLOCKED, and changes nothing,
 * when there is no such move.
 */
plat_status plat_body_push_out(plat_body *body, const plat_map *map, uint8_t limit);

/** Sinks one pixel into the one-way floor underfoot, so that it falls. Returns whether it could. */
bool plat_body_drop(plat_body *body, const plat_map *map);

/**
 * Whether something is right against the body in one direction, whichever way it is moving. Fills
 * `hit`, unless it is null, with the thing nearest the middle of that side. Of two that are equally
 * near, it takes the one that `vx` points to, or else the left or upper one.
 */
bool plat_body_probe(const plat_body *body, const plat_map *map, uint8_t direction, plat_hit *hit);

/**
 * Whether the ground ends just past the body's ::PLAT_LEFT or ::PLAT_RIGHT side. It is false in the
 * air, and where the ground goes on in a slope that the body can walk.
 */
bool plat_body_at_ledge(const plat_body *body, const plat_map *map, uint8_t direction);

/**
 * Whether a wall to jump from or cling to is within `reach` pixels of the body's ::PLAT_LEFT or
 * ::PLAT_RIGHT side; 0 is right against it. A slope or a step that the body can walk up is no wall.
 * Nor is the map's edge, or a tile with ::PLAT_TRAIT_NO_GRIP.
 */
bool plat_body_at_wall(const plat_body *body, const plat_map *map, uint8_t direction,
                       uint8_t reach);

/**
 * The sine of the slope underfoot, in 1/256: positive where downhill is to the right, and 181 at 45
 * degrees. Of several things that hold the body up, the one nearest its middle counts. In the air
 * it is 0.
 */
int16_t plat_body_slope(const plat_body *body, const plat_map *map);

/** The rightward speed of the conveyors underfoot, together. */
plat_speed plat_body_conveyor(const plat_body *body, const plat_map *map);

/** The traits of every tile that a box overlaps, apart from those that the body passes through. */
plat_traits plat_body_traits_in(const plat_body *body, const plat_map *map, const plat_rect *box);

/** For a body on a slope after its step, the pixels of air under its centre: draw it that much
 * lower. */
plat_coord plat_body_foot_gap(const plat_body *body, const plat_map *map);

/** Makes every later step list what it touched in `touches`, or stops that when it is null. */
void plat_body_record(plat_body *body, plat_touches *touches);

/** Needed only in builds without ::PLAT_WITH_GUARDS, which says when. */
void plat_body_changed(plat_body *body);

/** Returns `hash` with the body's public fields mixed in, but for `landing_speed`. */
plat_hash plat_body_hash(const plat_body *body, plat_hash hash);

PLAT_END_DECLS

#endif
