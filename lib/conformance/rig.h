/* What every conformance scene is built from: a running hash, dice, and memory.
 *
 * A scene plays a script through the library and notes each result in the hash. It must mean the
 * same to every compiler. So it keeps to 16-bit coordinates and 8-bit ids, and an expression has at
 * most one call that rolls dice or changes state, because C leaves the order of calls open.
 *
 * There are two kinds of scene. A fixed scene plays on one hand-made level and has one pin, which
 * is the hash that it must give. A random scene plays on maps made by the dice, in whatever tile
 * size the build allows, and has a pin for each value of PLAT_TILE_SIZE. No pin depends on a
 * switch.
 */
#ifndef PLAT_CONFORMANCE_RIG_H
#define PLAT_CONFORMANCE_RIG_H

#include "pins.h"
#include "random_pins.h"

#include <platcore/conformance.h>
#include <platcore/crowd.h>
#include <platcore/world.h>

/* What a scene can use, as bits. */
enum {
    USES_SLOPES = 1,
    USES_MASKS = 2, /* And pictures. */
    USES_TRAITS = 4,
    USES_WRAP = 8,
    USES_WORLD = 16,
    USES_ASSISTS = 32,
    USES_INERTIA = 64,
    USES_EFFECTS = 128,
    USES_GUARDS = 256,
    USES_8X8 = 512,
    USES_ANY_SIZE = 1024,
    USES_FORCES = 2048,
    USES_STYLES = 4096,
    USES_CRATES = 8192,
    USES_PATHS = 16384,
    USES_TERRAIN = USES_SLOPES | USES_TRAITS | USES_WRAP
};

/* Those that the settings of config.h provide. It is not an enum, because SDCC 4.2 takes a computed
 * enum constant from 128 to 255 for a negative one. */
#define BUILD_PROVIDES                                                                     \
    (BITS_IF(PLAT_WITH_SHAPES, USES_SLOPES) | BITS_IF(PLAT_WITH_MASKS, USES_MASKS) |       \
     BITS_IF(PLAT_WITH_TRAITS, USES_TRAITS) | BITS_IF(PLAT_WITH_WRAP, USES_WRAP) |         \
     BITS_IF(PLAT_WITH_WORLD, USES_WORLD) | BITS_IF(PLAT_WITH_ASSISTS, USES_ASSISTS) |     \
     BITS_IF(PLAT_WITH_INERTIA, USES_INERTIA) | BITS_IF(PLAT_WITH_EFFECTS, USES_EFFECTS) | \
     BITS_IF(PLAT_WITH_GUARDS, USES_GUARDS) | BITS_IF(PLAT_WITH_FORCES, USES_FORCES) |     \
     BITS_IF(PLAT_WITH_STYLES, USES_STYLES) | BITS_IF(PLAT_WITH_CRATES, USES_CRATES) |     \
     BITS_IF(PLAT_WITH_PATHS, USES_PATHS) |                                                \
     BITS_IF(PLAT_TILE_SIZE == 0, USES_ANY_SIZE | USES_8X8) |                              \
     BITS_IF(PLAT_TILE_SIZE == 8, USES_8X8))
#define BITS_IF(condition, bits) ((condition) ? (unsigned)(bits) : 0U)

#define DEFINE_SCENE(name, uses, pin)                        \
    const plat_conformance_scene plat_conformance_##name = { \
        #name, ((uses)&BUILD_PROVIDES) == (uses), pin, play_##name}

/* Defines a scene that is played by play_NAME(). */
#define FIXED_SCENE(name, uses) DEFINE_SCENE(name, uses, PIN_##name)

/* Defines a scene that calls `script` on each of several random maps. */
#define RANDOM_SCENE(name, uses, maps, script)           \
    static plat_hash play_##name(void)                   \
    {                                                    \
        return plat_rig_play_random(uses, maps, script); \
    }                                                    \
    DEFINE_SCENE(name, uses, RANDOM_PIN(name))

/* What a scene returns when it could not be played through. It is never pinned. */
#define RIG_BROKEN 0

enum { RIG_OBJECTS = 16, RIG_SMALL_CROWD = 20 };

/* Memory for one scene at a time. It leaves room for the rest of a scene in a Game Boy's 8 KB. */
typedef union rig_scratch {
    uint8_t bytes[3072 + 512 * sizeof(void *)];
    uint16_t words[2048];
    uint32_t longs[1024];
    uint8_t crowd[PLAT_CROWD_BYTES(RIG_SMALL_CROWD)];
} rig_scratch;

extern rig_scratch plat_rig_scratch;

/* A scene with a world has this instead. */
typedef struct rig_world_memory {
    plat_object objects[RIG_OBJECTS];
    plat_coord grid[PLAT_GRID_WORDS(RIG_OBJECTS)];
} rig_world_memory;

extern rig_world_memory plat_rig_world_memory;

/* More, for the fixed scenes `crowd` and `route` alone. */
enum { RIG_LARGE_CROWD = 70 };
typedef union rig_large_scratch {
    uint8_t route[6656 + 512 * sizeof(void *)];
    uint8_t crowd[PLAT_CROWD_BYTES(RIG_LARGE_CROWD)];
} rig_large_scratch;

extern rig_large_scratch plat_rig_large_scratch;
extern plat_hash plat_rig_hash;

/* Empties the hash and seeds the dice. */
void plat_rig_restart(uint16_t seed);

void plat_rig_note(int32_t value);
void plat_rig_note_point(const plat_point *point);
void plat_rig_note_box(const plat_rect *box);
void plat_rig_note_bytes(const uint8_t *bytes, size_t count);
void plat_rig_note_hit(bool found, const plat_hit *hit);

/* From `low` to `high`, both included. */
int16_t plat_rig_roll(int16_t low, int16_t high);
bool plat_rig_one_in(int16_t count);

#endif
