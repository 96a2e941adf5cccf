/* Random maps and bodies for property tests, using all that this build's switches allow. */
#ifndef TESTS_SUPPORT_TERRAIN_H
#define TESTS_SUPPORT_TERRAIN_H

#include "support/model.h"
#include "support/random.h"

#include <platcore/body.h>

enum {
    TERRAIN_COLUMNS = 80, /* Several times the longest run. */
    TERRAIN_ROWS = 20,
    TERRAIN_TILE = 20,
    TERRAIN_TYPES = 32,
    TERRAIN_MASK_BYTES = (TERRAIN_TILE + 7) / 8 * TERRAIN_TILE,
};

/* It points into itself, so a copy is a snapshot to restore in place, not a second map. */
typedef struct terrain {
    plat_map map;
    plat_tile cells[TERRAIN_COLUMNS * TERRAIN_ROWS];
    plat_tile_type types[TERRAIN_TYPES];
    uint8_t masks[TERRAIN_TYPES][TERRAIN_MASK_BYTES];
    uint8_t picture[2048];
    plat_index_word index[PLAT_INDEX_WORDS(TERRAIN_COLUMNS, TERRAIN_ROWS)];
    int variety; /* Out of 100 tiles, how many are other than plain solid. */
    bool mirrored;
    bool layered; /* Whether its types, bodies, solids and edits use layers. */
} terrain;

/* One seed gives one map, or its exact mirror image. Half of them are indexed. */
void terrain_init(terrain *t, uint64_t seed, bool mirrored);

/* The same, but half of the maps are layered, if this build has layers. */
void terrain_init_layered(terrain *t, uint64_t seed, bool mirrored);

/* Gives some of the game's own types wind, springs and a facing, if this build has them. */
void terrain_add_forces(terrain *t, rng *random);

/* Gives a body a random gravity direction, max_slope and hazard_margin. */
void terrain_vary_body(rng *random, plat_body *body);

/* Makes `turned` the mirror image of `t`, top to bottom. */
void terrain_turn_over(const terrain *t, terrain *turned);

/* Layers for a body to pass through: none unless the terrain is layered. */
plat_layers terrain_passes(const terrain *t, rng *random);

/* Gives the map a world with a few platforms at rest, and tells the model of them. The model's
 * solids do not repeat, so a map that wraps gets none. There is one such world at a time. */
void terrain_scatter_solids(terrain *t, rng *random, model *m);

/* Makes one random change by one of the public ways. One seed makes mirrored changes. */
void terrain_edit(terrain *t, uint64_t seed);

/* A body of random size and settings, usually somewhere free. */
void terrain_spawn(const terrain *t, rng *random, plat_body *body);

/* Does what a game might between steps: mostly nothing, sometimes a jump or a turn. */
void terrain_steer(rng *random, plat_body *body);

/* Turns a body's public fields into their mirror image. */
void terrain_mirror_body(const terrain *t, plat_body *body);

/* `usual`, or the value of the environment variable PLAT_TEST_STEPS. */
long property_steps(long usual);

#endif
