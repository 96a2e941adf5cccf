/** @file
 * Widths and switches. Edit them here, or define them for the library and the game alike.
 *
 * A game built with other settings than its library fails to link: unless the settings are a PC's
 * defaults, the set-up calls and the codecs carry them in their symbol names. Give each setting as
 * a plain decimal number.
 */
#ifndef PLATCORE_CONFIG_H
#define PLATCORE_CONFIG_H

#include <limits.h>

#ifndef PLAT_COORD_BITS
#if INT_MAX > 32767
/** Width of ::plat_coord: 16 or 32. */
#define PLAT_COORD_BITS 32
#else
#define PLAT_COORD_BITS 16
#endif
#endif

#ifndef PLAT_TILE_BITS
#if INT_MAX > 32767
/** Width of ::plat_tile: 8 or 16. */
#define PLAT_TILE_BITS 16
#else
#define PLAT_TILE_BITS 8
#endif
#endif

#ifndef PLAT_TILE_SIZE
/** When not 0, every map has square tiles of this many pixels, and dividing by it is free. */
#define PLAT_TILE_SIZE 0
#endif

#ifndef PLAT_WITH_ALL
/** The default of the switches below. A tiny target sets 0 and turns on what it needs. */
#define PLAT_WITH_ALL 1
#endif

#ifndef PLAT_WITH_SHAPES
/** Slopes, masks, collision pictures and plat_body::max_step. */
#define PLAT_WITH_SHAPES PLAT_WITH_ALL
#endif

#if !PLAT_WITH_SHAPES
#undef PLAT_WITH_MASKS
#endif
#ifndef PLAT_WITH_MASKS
/** The part of ::PLAT_WITH_SHAPES that is masks and collision pictures. 0 keeps only slopes. */
#define PLAT_WITH_MASKS PLAT_WITH_SHAPES
#endif

#ifndef PLAT_WITH_TRAITS
/** Ladders, water, ice, hazards, conveyors, bounce, drop-through and lists of touched tiles. */
#define PLAT_WITH_TRAITS PLAT_WITH_ALL
#endif

#if !PLAT_WITH_TRAITS
#undef PLAT_WITH_FORCES
#define PLAT_WITH_FORCES 0
#endif
#ifndef PLAT_WITH_FORCES
#if INT_MAX > 32767
/**
 * Gravity up or none, and a tile's wind, spring and `facing`. It needs ::PLAT_WITH_TRAITS. Where
 * `int` has 16 bits it is off unless you ask, because it takes 5 KB of a Z80's 64.
 */
#define PLAT_WITH_FORCES PLAT_WITH_ALL
#else
#define PLAT_WITH_FORCES 0
#endif
#endif

#ifndef PLAT_WITH_WRAP
/** Map edges that wrap. */
#define PLAT_WITH_WRAP PLAT_WITH_ALL
#endif

#ifndef PLAT_WITH_WORLD
/** Moving solids, crates, collision layers and plat_body::landing_speed. */
#define PLAT_WITH_WORLD PLAT_WITH_ALL
#endif

#if !PLAT_WITH_WORLD
#undef PLAT_WITH_CRATES
#undef PLAT_WITH_PATHS
#endif
#ifndef PLAT_WITH_CRATES
/** The part of ::PLAT_WITH_WORLD that is crates, pushing, holding and throwing. */
#define PLAT_WITH_CRATES PLAT_WITH_WORLD
#endif

#ifndef PLAT_WITH_PATHS
/** The part of ::PLAT_WITH_WORLD that is paths. Without them, platforms still patrol. */
#define PLAT_WITH_PATHS PLAT_WITH_WORLD
#endif

#ifndef PLAT_WITH_ASSISTS
/** Corner correction, and every part of a feel that the `dsi` and `calc` presets leave off. */
#define PLAT_WITH_ASSISTS PLAT_WITH_ALL
#endif

#if !PLAT_WITH_ASSISTS
#undef PLAT_WITH_STYLES
#define PLAT_WITH_STYLES 0
#endif
#ifndef PLAT_WITH_STYLES
#if INT_MAX > 32767
/**
 * The parts of a feel that `modern` leaves off and presets such as `plumber` need: turning rates,
 * the shape of a jump, and what slopes do. It needs ::PLAT_WITH_ASSISTS. Where `int` has 16 bits it
 * is off unless you ask, because it takes 5 KB of a Z80's 64.
 */
#define PLAT_WITH_STYLES PLAT_WITH_ALL
#else
#define PLAT_WITH_STYLES 0
#endif
#endif

#ifndef PLAT_WITH_INERTIA
/** A feel's acceleration and friction, which `dsi` and `modern` need. */
#define PLAT_WITH_INERTIA PLAT_WITH_ALL
#endif

#ifndef PLAT_WITH_EFFECTS
/** Everything a camera does beyond a dead zone and limits. */
#define PLAT_WITH_EFFECTS PLAT_WITH_ALL
#endif

#ifndef PLAT_WITH_GUARDS
/**
 * Each step checks that the body's cache is for this box and this map. Without the check, call
 * plat_body_changed() whenever you assign to a body's box, `max_step`, `max_slope`, `passes` or
 * `gravity_direction`, step it in another or a restored map, or have left it unstepped while the
 * map changed. ::PLAT_CONTACT_STUCK needs it too.
 */
#define PLAT_WITH_GUARDS PLAT_WITH_ALL
#endif

#ifndef PLAT_EDIT_LOG
#if PLAT_WITH_ALL
/**
 * How many edits a map remembers, 1 to 64. More than this in a frame redraw the view; with 1, any
 * edit does.
 */
#define PLAT_EDIT_LOG 16
#else
#define PLAT_EDIT_LOG 1
#endif
#endif

#ifndef PLAT_WITH_CHECKS
/**
 * Whether set-up calls check their arguments. With 0 they may trust them, which saves a ROM some
 * kilobytes: use it only for constant levels and settings that have passed with 1, on a PC for
 * example. It changes no struct, and ::PLAT_WITH_ALL does not turn it off.
 */
#define PLAT_WITH_CHECKS 1
#endif

#ifndef PLAT_WITH_ASSERTS
/**
 * Whether the library checks for a programmer's slips; see PLAT_ASSERT(). The checks make a step
 * many times slower, so by default only an unoptimised hosted build without `NDEBUG` has them. They
 * change no struct, so the game and the library may differ in this.
 */
#if defined(PLAT_ASSERT)
#define PLAT_WITH_ASSERTS 1
#elif defined(_MSC_VER) && !defined(_DEBUG) /* MSVC does not say whether it optimises. */
#define PLAT_WITH_ASSERTS 0
#elif __STDC_HOSTED__ && !defined(NDEBUG) && !defined(__OPTIMIZE__)
#define PLAT_WITH_ASSERTS 1
#else
#define PLAT_WITH_ASSERTS 0
#endif
#endif

/** @cond */
#if PLAT_COORD_BITS == 32 && PLAT_TILE_BITS == 16 && PLAT_TILE_SIZE == 0 && PLAT_EDIT_LOG == 16 && \
    PLAT_WITH_SHAPES && PLAT_WITH_MASKS && PLAT_WITH_TRAITS && PLAT_WITH_WRAP &&                   \
    PLAT_WITH_WORLD && PLAT_WITH_ASSISTS && PLAT_WITH_INERTIA && PLAT_WITH_EFFECTS &&              \
    PLAT_WITH_GUARDS && PLAT_WITH_FORCES && PLAT_WITH_STYLES && PLAT_WITH_CRATES &&                \
    PLAT_WITH_PATHS
#define PLAT_CONFIGURED(name) name
#else
#define PLAT_PASTE_(name, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q) \
    name##config_##a##_##b##_##c##_##d##_##e##f##g##h##i##j##k##l##m##n##o##p##q
/* Not variadic, as MSVC's traditional preprocessor would pass the list on as one argument. */
#define PLAT_EXPAND_(name, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q) \
    PLAT_PASTE_(name, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
#define PLAT_CONFIGURED(name)                                                              \
    PLAT_EXPAND_(name##_, PLAT_COORD_BITS, PLAT_TILE_BITS, PLAT_TILE_SIZE, PLAT_EDIT_LOG,  \
                 PLAT_WITH_SHAPES, PLAT_WITH_MASKS, PLAT_WITH_TRAITS, PLAT_WITH_WRAP,      \
                 PLAT_WITH_WORLD, PLAT_WITH_ASSISTS, PLAT_WITH_INERTIA, PLAT_WITH_EFFECTS, \
                 PLAT_WITH_GUARDS, PLAT_WITH_FORCES, PLAT_WITH_STYLES, PLAT_WITH_CRATES,   \
                 PLAT_WITH_PATHS)
#endif
/** @endcond */

#endif
