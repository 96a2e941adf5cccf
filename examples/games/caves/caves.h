/* Caves: find the way down through a cave, and then through the next. */
#ifndef CAVES_CAVES_H
#define CAVES_CAVES_H

#include "game.h"
#include "play.h"

extern const game caves_game;

/* What depends on the machine. It starts out right for a DS. */
typedef struct caves_settings {
    uint32_t search_steps; /* How many there is time for in a frame. */
    const char *start_hint, *bomb_hint;
} caves_settings;

extern caves_settings caves_port;
extern const caves_settings caves_on_pc;

/* What the game is doing. */
enum { CAVES_SEARCHING, CAVES_SHOWING, CAVES_PLAYING, CAVES_OVER };

typedef struct caves_state {
    uint8_t mode;
    uint32_t seed; /* The number of the cave. */
    int32_t best_score;
    play play;
} caves_state;

/* For tests, and for emulators that look into memory. */
extern caves_state caves;

#endif
