/* The game that `platbench frame` plays: a map, a world, and a part for each object in it. */
#ifndef TESTS_BENCH_FRAME_GAME_H
#define TESTS_BENCH_FRAME_GAME_H

#include "support/random.h"

#include <platcore/control.h>
#include <platcore/world.h>

enum { TILE = 16 };

typedef enum part {
    HERO,   /* Runs to and fro on the controller, jumps, and pushes crates. */
    WALKER, /* Turns at walls and ledges. */
    HOPPER, /* Turns at walls, and jumps. */
    RIDER,  /* Stands still, and is stepped. */
    SHOT,   /* Flies straight, and is fired again when it hits something or is spent. */
    COIN,
    CRATE,
    DROPPED_CRATE, /* Is put back where it started once a second. */
    PLATFORM,
    ONE_WAY_PLATFORM
} part;

/* What a mix says about one object. */
typedef struct actor {
    part part;
    plat_coord x, y; /* Where it starts. */
    plat_speed vx, vy;
    uint16_t patrol_frames;
    const plat_path *path;
    plat_control *control; /* Set by game_add(). */
} actor;

/* How much room a mix needs. */
typedef struct game_def {
    int columns, rows, objects, heroes;
    bool wraps, has_grid;
} game_def;

typedef struct game {
    plat_map map;
    plat_world world;
    plat_feel feel;
    rng random;
    actor *actors; /* Indexed by id. */
    plat_control *next_control;
    plat_pair *pairs;
    size_t pair_capacity, pair_count;
    unsigned frame;
} game;

enum { FRAMES_PER_SECOND = 60 };

/* Sets up an empty map and world. It leaves `random` alone. */
void game_init(game *g, const game_def *def);

/* Draws a row of text-level characters, rightward from a cell. */
void game_draw(game *g, int column, int row, const char *text);

void game_add(game *g, actor a);

/* Steps the world, then every body, and lists the pairs. */
void game_frame(game *g);

#endif
