/* A game that uses every kind of part, and plays itself. version1.pls is a state of it, so its
 * level and its list of parts must not change. */
#ifndef TESTS_STATE_GAME_H
#define TESTS_STATE_GAME_H

#include <platcore/platcore.h>

enum {
    GAME_COLUMNS = 64,
    GAME_ROWS = 16,
    GAME_OBJECTS = 16,
    GAME_THINGS = 24,
    GAME_CROWD = 6,
    GAME_PARTS = 10,
    GAME_BYTES = 4096 /* Enough for any state of it. */
};

/* It points into itself, so a copy is a snapshot to restore in place, not a second game. */
typedef struct game {
    plat_tile cells[GAME_ROWS * GAME_COLUMNS], first_cells[GAME_ROWS * GAME_COLUMNS];
    plat_tile_type types[PLAT_STANDARD_TYPE_COUNT];
    plat_map_def original;
    plat_map map;
    uint8_t picture[4 * 32];
    plat_map sand;
    plat_object objects[GAME_OBJECTS]; /* The hero is the first. */
    plat_coord grid[PLAT_GRID_WORDS(GAME_OBJECTS)];
    plat_world world;
    plat_feel feel;
    plat_move_row moves[PLAT_ALL_MOVE_COUNT + 1];
    plat_control control;
    plat_body ball;
    uint8_t crowd_memory[PLAT_CROWD_BYTES(GAME_CROWD)];
    plat_crowd crowd;
    plat_camera camera;
    plat_object_def things[GAME_THINGS];
    plat_coord spawner_words[PLAT_SPAWNER_WORDS(GAME_THINGS, GAME_OBJECTS)];
    plat_spawner spawner;
    uint32_t dice;
    plat_buttons buttons;
    plat_state_part parts[GAME_PARTS];
    plat_state_def state;
} game;

/* The seed decides only the play, and whether the world has a grid. */
void game_init(game *g, uint32_t seed);

plat_hash game_hash(const game *g, plat_hash hash);

/* Returns a hash of every frame, and of the pairs in it. */
plat_hash game_play(game *g, int frames);

#endif
