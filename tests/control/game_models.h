/* Models of how five well-known games move on level ground, from their published rules. They share
 * no code or rounding with the library. Units are pixels and frames, and up is positive. */
#ifndef TESTS_CONTROL_GAME_MODELS_H
#define TESTS_CONTROL_GAME_MODELS_H

#include <stdbool.h>

typedef struct model_keys {
    int way; /* -1, 0 or 1. */
    bool run, down, jump;
} model_keys;

/* All zero is a hero who stands still. */
typedef struct model_hero {
    double x, height, vx, rise;
    bool in_air, jump_was_held;
    int frames; /* For a model's own timer. */
} model_hero;

typedef void game_model(model_hero *hero, model_keys keys);

game_model model_plumber, model_climber, model_blaster, model_explorer, model_speedster;

#endif
