/* A way through each game, as legs that hold some buttons until the hero gets somewhere. Unlike a
 * script of frames, it survives small changes to a feel. */
#ifndef TESTS_GAMES_TOUR_H
#define TESTS_GAMES_TOUR_H

#include "game.h"

typedef struct leg {
    plat_buttons buttons;
    enum { END, FOR, RIGHT_OF, LEFT_OF, ABOVE, BELOW, TOUCHING, FALLING, MEETING } until;
    int value; /* Frames, a pixel, contacts, nothing, or the pixels to an object. */
} leg;

extern const leg dsi_tour[], playground_tour[];

/* Calls `frame` to play each frame. Returns the leg that would not end, or null. */
const leg *tour_run(const game *played, const leg *legs, void (*frame)(plat_buttons buttons));

#endif
