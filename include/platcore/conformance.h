/** @file
 * Checks that a port computes the same bits as every other target.
 *
 * Each scene plays a script and hashes all that comes out. It needs no screen, keys or files. The
 * fixed scenes play on one level, and most of them need 8x8 tiles or several switches. The random
 * scenes play on seeded random maps at any ::PLAT_TILE_SIZE, and each switch has one that needs no
 * other. So ::plat_conformance_all checks everything that a build has on.
 *
 * This is the archive `platcore-conformance`: build it with the compiler, flags and settings that
 * your game uses. Unlike the library it has static memory, so run one call at a time.
 */
#ifndef PLATCORE_CONFORMANCE_H
#define PLATCORE_CONFORMANCE_H

#include <platcore/base.h>

PLAT_BEGIN_DECLS

/** One scene. */
typedef struct plat_conformance_scene {
    const char *name;        /**< Such as "body". */
    bool built;              /**< Whether the settings of config.h allow it. */
    plat_hash expected;      /**< The hash on a conforming target with this ::PLAT_TILE_SIZE. */
    plat_hash (*play)(void); /**< Plays a scene that is `built`, and returns its hash. */
} plat_conformance_scene;

/** The fixed scenes, the random ones and a null. Each kind starts with those the rest build on. */
extern const plat_conformance_scene *const plat_conformance_all[];

/**
 * Plays those of a list of scenes, ended by a null, that are `built`. Returns the name of the first
 * whose hash differs, or null when all pass. If none is `built`, nothing was checked, and it
 * returns a phrase that says so.
 */
const char *plat_conformance_check(const plat_conformance_scene *const scenes[]);

/** @name Fixed scenes
 * A target too small for all at once can list a few. With SDCC's archive script, or a linker that
 * drops unused sections, a program links only those.
 */
/** @{ */
extern const plat_conformance_scene plat_conformance_tilemap; /**< Edits and queries. */
extern const plat_conformance_scene plat_conformance_casts;   /**< Rays and boxes. */
extern const plat_conformance_scene plat_conformance_body;    /**< Among square tiles. */
extern const plat_conformance_scene plat_conformance_terrain; /**< Shapes, traits and wrapping. */
extern const plat_conformance_scene plat_conformance_control; /**< The `calc` feel. */
extern const plat_conformance_scene plat_conformance_inertia; /**< The `dsi` feel. */
extern const plat_conformance_scene plat_conformance_assists; /**< Every other part of a feel. */
extern const plat_conformance_scene plat_conformance_moves;   /**< Every move. */
extern const plat_conformance_scene plat_conformance_camera;  /**< Dead zone and limits. */
extern const plat_conformance_scene plat_conformance_effects; /**< The rest of the camera. */
extern const plat_conformance_scene plat_conformance_scroll;  /**< The tile hook. */
extern const plat_conformance_scene plat_conformance_blocks;  /**< Tiles of several cells. */
extern const plat_conformance_scene plat_conformance_wrapbg;  /**< The wrapping background. */
extern const plat_conformance_scene plat_conformance_fb96;    /**< The 96x64 screen and its ring. */
extern const plat_conformance_scene plat_conformance_nibble;  /**< That codec, and hex strings. */
extern const plat_conformance_scene plat_conformance_rows;    /**< That codec. */
extern const plat_conformance_scene plat_conformance_world;   /**< Platforms and crates. */
extern const plat_conformance_scene plat_conformance_pairs;   /**< Overlaps, and the grid. */
extern const plat_conformance_scene plat_conformance_crowd;   /**< Many bodies at once. */
extern const plat_conformance_scene plat_conformance_route;   /**< A search. */
extern const plat_conformance_scene plat_conformance_spawner; /**< Waking and sleeping. */
extern const plat_conformance_scene plat_conformance_animator; /**< Animated tiles. */
extern const plat_conformance_scene plat_conformance_state;    /**< A small saved state. */
/** A saved world, controller and camera. It needs every switch but that for masks. */
extern const plat_conformance_scene plat_conformance_saved_game;
/** Every move on all terrain, saved and loaded. It needs every switch but masks and effects. */
extern const plat_conformance_scene plat_conformance_saved_moves;
/** @} */

/** @name Random scenes
 * Each fits in 8 KB of RAM on an 8-bit CPU, with tiles of up to 32 pixels.
 */
/** @{ */
/** Queries, casts, edits and bodies among square tiles. */
extern const plat_conformance_scene plat_conformance_random_squares;
/** The same among slopes. It needs ::PLAT_WITH_SHAPES. */
extern const plat_conformance_scene plat_conformance_random_slopes;
/** The same among masks and pictures. It needs ::PLAT_WITH_MASKS. */
extern const plat_conformance_scene plat_conformance_random_masks;
/** The same among tiles with traits. It needs ::PLAT_WITH_TRAITS. */
extern const plat_conformance_scene plat_conformance_random_traits;
/** The same with both slopes and traits. */
extern const plat_conformance_scene plat_conformance_random_terrain;
/** The standard types' traits do nothing when ::PLAT_WITH_TRAITS is off. */
extern const plat_conformance_scene plat_conformance_random_idle_traits;
/** Queries, casts, edits and bodies, across edges that wrap. It needs ::PLAT_WITH_WRAP. */
extern const plat_conformance_scene plat_conformance_random_wrap;
/** Assignments to a body, and being stuck. It needs ::PLAT_WITH_GUARDS. */
extern const plat_conformance_scene plat_conformance_random_guards;
/** The steepest slope, walls and hazards underfoot. It needs shapes, traits and assists. */
extern const plat_conformance_scene plat_conformance_random_surfaces;
/** The same with any gravity, wind and springs. It needs ::PLAT_WITH_FORCES too. */
extern const plat_conformance_scene plat_conformance_random_forces;
/** Feels that need no switch. */
extern const plat_conformance_scene plat_conformance_random_control;
/** Feels that need ::PLAT_WITH_INERTIA. */
extern const plat_conformance_scene plat_conformance_random_inertia;
/** Feels that need ::PLAT_WITH_ASSISTS. */
extern const plat_conformance_scene plat_conformance_random_assists;
/** Every preset, and feels that need ::PLAT_WITH_STYLES. It needs ::PLAT_WITH_FORCES too. */
extern const plat_conformance_scene plat_conformance_styles;
/** Ladders, water, ice and dropping. It needs assists and traits. */
extern const plat_conformance_scene plat_conformance_random_climbing;
/** A camera, and scrolling. */
extern const plat_conformance_scene plat_conformance_random_view;
/** Cameras that need ::PLAT_WITH_EFFECTS. */
extern const plat_conformance_scene plat_conformance_random_effects;
/** A camera and scrolling, across edges that wrap. It needs ::PLAT_WITH_WRAP. */
extern const plat_conformance_scene plat_conformance_random_wrapped_view;
/** The 96x64 screen and, for tiles of 8, 16 and so on up to 72 pixels, both scrolling backends. */
extern const plat_conformance_scene plat_conformance_random_backends;
/** Platforms, riders and layers. It needs ::PLAT_WITH_WORLD. */
extern const plat_conformance_scene plat_conformance_random_platforms;
/** The same on paths. It needs ::PLAT_WITH_PATHS. */
extern const plat_conformance_scene plat_conformance_random_paths;
/** The same with crates. It needs ::PLAT_WITH_CRATES. */
extern const plat_conformance_scene plat_conformance_random_crates;
/** Overlaps, and the grid. It needs ::PLAT_WITH_WORLD. */
extern const plat_conformance_scene plat_conformance_random_pairs;
/** Many bodies at once. */
extern const plat_conformance_scene plat_conformance_random_crowd;
/** Short searches. */
extern const plat_conformance_scene plat_conformance_random_route;
/** Heroes and crowds, with every switch but those for the world and effects. */
extern const plat_conformance_scene plat_conformance_random_movement;
/** Swept overlaps, and casts against objects. It needs ::PLAT_WITH_WORLD. */
extern const plat_conformance_scene plat_conformance_random_fights;
/** The same with throwing. It needs ::PLAT_WITH_CRATES. */
extern const plat_conformance_scene plat_conformance_random_throws;
/** @} */

PLAT_END_DECLS

#endif
