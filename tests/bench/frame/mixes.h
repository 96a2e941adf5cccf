/* Each sets up a game with a level and a cast of some size. */
#ifndef TESTS_BENCH_FRAME_MIXES_H
#define TESTS_BENCH_FRAME_MIXES_H

#include "frame/game.h"

/* An ordinary game: rooms side by side, with 36 objects in each. */
void mix_rooms(game *g, int rooms);

/* The same kinds of cast in rooms one above another, which wrap sideways, with lifts and paths. */
void mix_tower(game *g, int rooms);

/* In each room 64 shots rain on 8 stacks of 3 crates, and on a few bodies among them. */
void mix_swarm(game *g, int rooms);

/* Crates that are all dropped from one spot. */
void mix_heap(game *g, int crates);

#endif
