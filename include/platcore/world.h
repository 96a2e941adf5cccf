/** @file
 * A world: bodies that meet each other. Platforms carry, push and crush; crates fall, stack and are
 * pushed; anything can be tested for overlap, or hit by a cast.
 *
 * A world attaches itself to its map. From then on every step, probe and cast in that map sees the
 * world's solids as it sees tiles. Each frame, call plat_world_step(), then step your own bodies,
 * and then list the pairs.
 *
 * A copy of the world and its array of objects, restored in place, is a snapshot.
 */
#ifndef PLATCORE_WORLD_H
#define PLATCORE_WORLD_H

#include <platcore/body.h>
#include <platcore/path.h>

PLAT_BEGIN_DECLS

/** An object's place in its world's array. It keeps that place until it is removed. */
typedef plat_coord plat_id;

/** The ::plat_id of nothing. */
#define PLAT_NO_ID (-1)

/** The values of plat_object::kind. */
enum {
    PLAT_OBJECT_FREE = 0,     /**< An unused place in the array. */
    PLAT_OBJECT_BODY = 1,     /**< A hero or an enemy: carried and pushed. You step it. */
    PLAT_OBJECT_SENSOR = 2,   /**< A coin, a shot or a trigger: the world never moves it. */
    PLAT_OBJECT_PLATFORM = 4, /**< A solid that moves at its speed, through anything. */
    PLAT_OBJECT_CRATE = 8     /**< A solid that falls, rides and is pushed. The world steps it. */
};

/** The plat_object::friction of a crate that is not slippery: 1/8 pixel per frame per frame. */
#define PLAT_CRATE_FRICTION 32

/** @cond */
#define PLAT_VISITORS_ (INT_MAX > 32767 ? 2 : 1) /* See lib/world/near.h. */
/** @endcond */

/* NOLINTBEGIN(clang-analyzer-optin.performance.Padding): the needed fields come first. */
/** Describes an object. Only `kind` and `box` are needed. Speeds are in 1/256 pixel per frame. */
typedef struct plat_object_def {
    uint8_t kind;           /**< A `PLAT_OBJECT_` value other than free. */
    plat_rect box;          /**< Where it starts and how big it is, in pixels. */
    plat_speed vx;          /**< Rightward speed. */
    plat_speed vy;          /**< Downward speed. */
    bool one_way;           /**< For a platform: whether it stops only falling feet. */
    uint16_t patrol_frames; /**< For a platform: frames until it turns round, or 0 for never. */
    plat_speed push_speed;  /**< For a body: how fast it pushes crates, or 0 for not at all. */
    plat_layers layers;     /**< The layers it is in. */
    plat_layers mask;       /**< The layers it looks for. */
    uint16_t tag;           /**< The game's own. */
    plat_layers passes;     /**< The layers of tiles and solids that do not stop it. */
    bool slippery;          /**< For a crate: whether it has no friction. */
    bool crushes;           /**< For a crate: whether it crushes a body that it falls on. */
    const plat_path *path;  /**< For a platform: a path to follow in place of speeds, or null. */
} plat_object_def;

/**
 * A body in a world. Between steps you may assign to any field but `path`, and to `kind` other than
 * to or from free. A new `kind` takes effect at the next plat_world_step() or plat_world_refresh().
 */
typedef struct plat_object {
    plat_body body;     /**< Its box and speed. First, so a plat_hit::body is its object. */
    uint8_t kind;       /**< A `PLAT_OBJECT_` value. */
    bool one_way;       /**< Whether this platform stops only falling feet. */
    plat_layers layers; /**< The layers it is in. */
    plat_layers mask;   /**< The layers it looks for. */
    /** @cond */
    uint8_t acts_as, spare;
    int16_t moved_x, moved_y;
    uint8_t flags, marks, squeezed, seen_kind;
    plat_rect seen;
    struct plat_object *next_solid;
    /** @endcond */
    uint16_t tag;           /**< The game's own. */
    uint16_t patrol_frames; /**< When not 0, this platform turns round after that many frames. */
    uint16_t patrol_clock;  /**< Frames since this platform turned, or began the leg of its path. */
    plat_speed push_speed;  /**< How fast this body, on the ground, pushes a crate it walks into. */
    plat_speed friction;    /**< What this crate's `vx` loses in each frame on the ground. */
    bool crushes;           /**< Whether this crate crushes a body, or else rests on it. */
    uint8_t leg;            /**< The leg of its path that this platform is on, counted from 0. */
    const plat_path *path;  /**< Or null; see plat_world_follow(). */
    plat_id holding; /**< What it holds, or ::PLAT_NO_ID; see plat_world_hold(). Read only. */
    /** @cond */
    plat_id crusher, carrier;
    plat_id listed, next, stacked, waiting;
    plat_id visitors[PLAT_VISITORS_];
    uint8_t visitor_count, leeway;
    uint16_t generation;
    int16_t held_x, held_y;
    plat_layers seen_layers;
    /** @endcond */
} plat_object;
/* NOLINTEND(clang-analyzer-optin.performance.Padding) */

/** Describes a world. */
typedef struct plat_world_def {
    plat_map *map;        /**< The map to attach to, in place of any world it had. */
    plat_object *objects; /**< The array to keep objects in. It need not be cleared. */
    plat_id capacity;     /**< Entries in `objects`, 1 or more. */
} plat_world_def;

/** A world, ready to use. Read its fields freely; only the calls here write them. */
typedef struct plat_world {
    /** @cond */
    plat_solids solids;
    /** @endcond */
    const plat_map *map;  /**< The map it is attached to. */
    plat_object *objects; /**< Indexed by ::plat_id. */
    plat_id capacity;     /**< Entries in `objects`. */
    plat_id count;        /**< Entries that have been used. Some may be free again. */
    /** @cond */
    plat_id first_free;
    uint8_t flags;
    plat_object *first_solid;
    const struct plat_grid_calls *grid_calls;
    struct plat_grid *grid;
    /** @endcond */
} plat_world;

/** @cond */
#define plat_world_init PLAT_CONFIGURED(plat_world_init)
/** @endcond */

/**
 * Sets up an empty world. It must stay where it is for as long as the map is in use. Set up the map
 * first: plat_map_init() leaves a map with no world.
 */
plat_status plat_world_init(plat_world *world, const plat_world_def *def);

/**
 * Adds an object, its body as from plat_body_init(), and gives its place in `id` unless that is
 * null. Places are given out from 0 up, freed ones first. Fails with ::PLAT_ERR_FULL.
 */
plat_status plat_world_add(plat_world *world, const plat_object_def *def, plat_id *id);

/** Frees an object's place. Fails with ::PLAT_ERR_RANGE when there is no such object. */
plat_status plat_world_remove(plat_world *world, plat_id id);

/**
 * Advances one frame: moves the platforms, then the crates, with all that they carry and push.
 * A body left with nowhere to go reports ::PLAT_CONTACT_CRUSHED from its own next step.
 */
void plat_world_step(plat_world *world);

/** Starts a platform along a path from where it is or, with null, stops it. The path must outlive
 * that. */
plat_status plat_world_follow(plat_world *world, plat_id id, const plat_path *path);

/** Returns `hash` with every object mixed in. */
plat_hash plat_world_hash(const plat_world *world, plat_hash hash);

/** @name Handles
 * An id names a place, which another object may take later. To remember an object from one frame to
 * another, such as a missile's target, keep its handle.
 */
/** @{ */

#if PLAT_COORD_BITS == 32
typedef uint64_t plat_handle; /**< Names one object, and no later one in its place. 0 names none. */
#else
typedef uint32_t plat_handle;
#endif

/** The handle of the object that is in a place now, or 0. */
plat_handle plat_world_handle(const plat_world *world, plat_id id);

/** The place of a handle's object, or ::PLAT_NO_ID once that has been removed. */
plat_id plat_world_id(const plat_world *world, plat_handle handle);

/** @} */
/** @name Carrying and throwing */
/** @{ */

/**
 * Has a body hold a crate or a sensor, with the two top-left pixels `offset` apart. What is held
 * goes wherever its holder does, through anything, and is not solid. Call this again to change the
 * offset. Fails with ::PLAT_ERR_BLOCKED if either is already in a hold with a third.
 */
plat_status plat_world_hold(plat_world *world, plat_id holder, plat_id held,
                            const plat_point *offset);

/**
 * Lets go of what a body holds, and gives it these speeds; 0 and 0 put it down. Fails with
 * ::PLAT_ERR_BLOCKED, and keeps hold, if that is inside or beyond something solid.
 */
plat_status plat_world_throw(plat_world *world, plat_id holder, plat_speed vx, plat_speed vy);

/** @} */
/** @name Overlaps
 * Two objects overlap when either one's `mask` has one of the other's `layers`, and their boxes
 * share a pixel, also across an edge that wraps. If one has moved by its own width or height in
 * this frame, they also overlap if they met on the way, so a fast shot cannot pass through an
 * enemy.
 */
/** @{ */

/** Two objects that overlap. */
typedef struct plat_pair {
    plat_id first;  /**< The lower id. */
    plat_id second; /**< The higher id. */
    /** The side of `first` that ran into `second` in this frame, or 0 if they overlapped already.
     */
    uint8_t side;
} plat_pair;

/** The side with which one of a pair met the other. For a hero, ::PLAT_DOWN is a stomp. */
uint8_t plat_pair_side(const plat_pair *pair, plat_id id);

/** Whether two different objects overlap. */
bool plat_world_overlaps(const plat_world *world, plat_id a, plat_id b);

/**
 * Lists every pair that overlaps, ordered by `second` and then by `first`, and gives their `count`.
 * When there are more than `capacity`, it lists the earliest and returns ::PLAT_ERR_FULL.
 */
plat_status plat_world_pairs(plat_world *world, plat_pair *pairs, size_t capacity, size_t *count);

/**
 * Lists the objects that share a pixel with `box` and are in one of `layers`, or in any or none
 * when that is 0, by rising id. When there are more than `capacity`, it lists the lowest and
 * returns ::PLAT_ERR_FULL.
 */
plat_status plat_world_query(const plat_world *world, const plat_rect *box, plat_layers layers,
                             plat_id *ids, size_t capacity, size_t *count);

/** @} */
/** @name Casts */
/** @{ */

/** What stops a cast through a world. */
typedef struct plat_filter {
    plat_layers mask;   /**< Objects of any kind that are in one of these layers do. */
    plat_layers passes; /**< Tiles and solids do, unless they are in these. */
} plat_filter;

/**
 * Like plat_map_cast_box(), but it also hits objects: plat_hit::body is then the object. Those that
 * the box starts in, such as the one who shoots, do not count. If two are equally near, it hits the
 * lower id.
 */
bool plat_world_cast_box(const plat_world *world, const plat_rect *box, const plat_point *delta,
                         const plat_filter *filter, plat_hit *hit);

/** The same for the single pixel at `from`. */
bool plat_world_cast_ray(const plat_world *world, const plat_point *from, const plat_point *delta,
                         const plat_filter *filter, plat_hit *hit);

/** @} */
/** @name Many objects
 * A world looks through all its objects for each question, which is quickest up to a few dozen.
 * With a grid it looks only at those that are near. The results are the same.
 */
/** @{ */

/** How many words of ::plat_coord a grid needs for a world of this capacity. */
#define PLAT_GRID_WORDS(capacity) (30 * (size_t)(capacity) + 768)

/** Lends the world memory for a grid. A snapshot need not include it. An 8-bit CPU ignores it. */
plat_status plat_world_use_grid(plat_world *world, plat_coord *words, size_t count);

/**
 * Shows the grid what you have assigned to objects, also by plat_body_place(), or restored from a
 * snapshot, without waiting for the next plat_world_step() or plat_world_pairs(). The grid follows
 * every other change by itself.
 */
void plat_world_refresh(plat_world *world);

/** @} */

PLAT_END_DECLS

#endif
