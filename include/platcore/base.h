/** @file
 * The numbers, boxes and statuses that every module shares.
 *
 * Positions are whole pixels, with y growing downward. Speeds are 1/256 pixel per frame. Nothing
 * depends on the width of `int`, so every target computes the same bits.
 *
 * Calls take their subject first, then the map, then plain values, and results last. Set-up calls
 * check their arguments and return a ::plat_status. Steps cannot fail.
 */
#ifndef PLATCORE_BASE_H
#define PLATCORE_BASE_H

#include <platcore/config.h>

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if !PLAT_WITH_ASSERTS
#undef PLAT_ASSERT
/**
 * Stops the program at a programmer's slip, such as a cell that was written behind the map's back.
 * With ::PLAT_WITH_ASSERTS it is the C library's `assert`. To use your own, define it when you
 * compile the library.
 */
#define PLAT_ASSERT(condition) ((void)0)
#elif !defined(PLAT_ASSERT)
#include <assert.h>
#define PLAT_ASSERT(condition) assert(condition)
#endif

/** @cond */
#ifdef __cplusplus
#define PLAT_BEGIN_DECLS extern "C" {
#define PLAT_END_DECLS }
#elif defined(PLAT_EXPORTING) && defined(__GNUC__)
/* The library is compiled with its names hidden, so it exports only what lies between these. */
#define PLAT_BEGIN_DECLS _Pragma("GCC visibility push(default)")
#define PLAT_END_DECLS _Pragma("GCC visibility pop")
#else
#define PLAT_BEGIN_DECLS
#define PLAT_END_DECLS
#endif

/* For a function in a header. SDCC would emit a static one in every file that sees it. */
#if defined(__SDCC)
#define PLAT_INLINE inline
#elif defined(__GNUC__)
#define PLAT_INLINE static inline __attribute__((always_inline, unused))
#else
#define PLAT_INLINE static inline
#endif

/* On the Game Boy's CPU, a field costs less than half as much at a known address as through a
 * pointer. So there a few short calls that a game makes every frame are compiled into the caller.
 * Each is still a function too, which `(name)(arguments)` calls. */
#ifdef __SDCC_sm83
#define PLAT_IN_CALLER_ 1
#else
#define PLAT_IN_CALLER_ 0
#endif
/** @endcond */

PLAT_BEGIN_DECLS

#if PLAT_COORD_BITS == 32
typedef int32_t plat_coord;       /**< A position or length, in pixels or cells. */
#define PLAT_COORD_MAX 1000000000 /**< No box goes further from 0; 32000 with 16 bits. */
#else
typedef int16_t plat_coord;
#define PLAT_COORD_MAX 32000
#endif

/** @cond */
/* Arithmetic on this wraps, and it can hold the distance between any two coordinates. */
#if PLAT_COORD_BITS == 32
typedef uint32_t plat_ucoord;
#else
typedef uint16_t plat_ucoord;
#endif
/** @endcond */

#if PLAT_TILE_BITS == 16
typedef uint16_t plat_tile;  /**< The id that a cell holds. */
#define PLAT_TILE_MAX 65535U /**< The largest id; 255 with 8 bits. */
#else
typedef uint8_t plat_tile;
#define PLAT_TILE_MAX 255U
#endif

/** A speed in 1/256 pixel per frame, or an acceleration in 1/256 pixel per frame per frame. */
typedef int16_t plat_speed;

/* The sign is taken from a whole number, since tcc cannot compare floats in an initialiser. */
/** A constant number of pixels per frame as a ::plat_speed, rounded to nearest when compiling. */
#define PLAT_SPEED(pixels) ((plat_speed)((pixels)*256 + ((long)((pixels)*512L) < 0 ? -0.5 : 0.5)))

/** Where speeds saturate, either way: 127 pixels per frame. */
#define PLAT_SPEED_MAX 32512

/** A position or a displacement. */
typedef struct plat_point {
    plat_coord x; /**< Rightward. */
    plat_coord y; /**< Downward. */
} plat_point;

/** A box of pixels, or of cells where a call says so. */
typedef struct plat_rect {
    plat_coord x;      /**< The leftmost column inside it. */
    plat_coord y;      /**< The top row inside it. */
    plat_coord width;  /**< Columns inside it. */
    plat_coord height; /**< Rows inside it. */
} plat_rect;

/** Directions, as bits of a `uint8_t`. */
enum {
    PLAT_LEFT = 1,  /**< Toward smaller x. */
    PLAT_RIGHT = 2, /**< Toward larger x. */
    PLAT_UP = 4,    /**< Toward smaller y. */
    PLAT_DOWN = 8   /**< Toward larger y. */
};

/**
 * A set of up to 16 layers, one bit each. What they mean is the game's own. Tiles and objects are
 * in layers; a body says which it passes through, and an object which it looks for.
 */
typedef uint16_t plat_layers;

/** Every layer. A body that passes through these passes through what has no layers, too. */
#define PLAT_ALL_LAYERS 0xFFFFU

/** Whether two boxes share a pixel. */
bool plat_rect_overlaps(const plat_rect *a, const plat_rect *b);

/** ::PLAT_OK, or the `PLAT_ERR_` value that says why a call did not do its job. */
typedef uint8_t plat_status;

/** The values of a ::plat_status. */
enum {
    PLAT_OK,              /**< Done. */
    PLAT_ERR_MISSING,     /**< Something that the call needs is null, or not yet set up. */
    PLAT_ERR_SIZE,        /**< A width, height or count is out of range. */
    PLAT_ERR_RANGE,       /**< A setting, id or position is out of range. */
    PLAT_ERR_UNSUPPORTED, /**< It needs a switch that is off in config.h. */
    PLAT_ERR_READ_ONLY,   /**< The map's cells or picture are constant. */
    PLAT_ERR_BLOCKED,     /**< Something solid is in the way. */
    PLAT_ERR_FULL,        /**< The caller's buffer is too small. */
    PLAT_ERR_TRUNCATED,   /**< The data ends early. */
    PLAT_ERR_OVERLONG,    /**< The data goes on past the last cell. */
    PLAT_ERR_MALFORMED,   /**< The data is not in the format. */
    PLAT_ERR_DAMAGED,     /**< The data does not match its checksum. */
    PLAT_ERR_VERSION,     /**< The data needs a later release, or a build with more switches. */
    PLAT_ERR_MISMATCH,    /**< The saved state has another label, or other parts. */
    PLAT_ERR_WRONG_LEVEL  /**< The saved state is of another level. */
};

/** A short English phrase for a status. */
const char *plat_status_text(plat_status status);

/**
 * A digest of game state that is the same on every target. Start from 0 and pass it through each
 * module's `_hash` call, and through plat_hash_int() for your own values.
 */
typedef uint32_t plat_hash;

/** Returns `hash` with `value` mixed in. */
plat_hash plat_hash_int(plat_hash hash, int32_t value);

PLAT_END_DECLS

#endif
