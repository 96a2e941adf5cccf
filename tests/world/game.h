/* A random world on a random map, and a game that does all it may to both as they run. */
#ifndef TESTS_WORLD_GAME_H
#define TESTS_WORLD_GAME_H

#include "support/terrain.h"

#include <platcore/world.h>

enum { GAME_OBJECTS = 32 };

/* All that a snapshot needs. */
typedef struct game_state {
    terrain terrain;
    plat_world world;
    plat_object objects[GAME_OBJECTS];
    rng random;
    bool has_odd_gravity; /* Whether some things fall up, or not at all. */
} game_state;

typedef struct game {
    game_state now;
    plat_coord grid[PLAT_GRID_WORDS(GAME_OBJECTS)];
} game;

/* One seed gives one game, or its mirror image. */
void game_init(game *g, uint64_t seed, bool mirrored, bool with_grid);

/* Does what a game might between frames. */
void game_meddle(game_state *g);

/* Steps the world, and then every body and every sensor that is not held. */
void game_step(game_state *g);

/* Does both for some frames, and returns a hash of them all. */
plat_hash game_play(game_state *g, int frames);

bool game_is_held(const game_state *g, plat_id id);

/* Turns a body of a mirrored game into that of the plain one, or back. */
void game_mirror(const game_state *g, plat_body *body);

#endif
