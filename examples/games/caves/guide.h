/* Finds a way through the cave that is being played, and presses the buttons for it. */
#ifndef CAVES_GUIDE_H
#define CAVES_GUIDE_H

#include "play.h"

#include <platcore/route.h>

enum { LONGEST_ROUTE = 16384 /* Frames. */, SEARCH_BYTES = 2 << 20 };

typedef struct guide {
    plat_route route;
    uint8_t memory[SEARCH_BYTES];
    plat_buttons buttons[LONGEST_ROUTE];
    uint32_t frame;
} guide;

/* Begins a search of the game itself, creatures and all. The route is for the play as it is now. */
plat_status guide_start(guide *g, play *p);

/* Searches a while, and returns a PLAT_ROUTE_ value. */
uint8_t guide_search(guide *g, uint32_t steps);

/* The buttons for the next frame of a route that was found. */
plat_buttons guide_next(guide *g);

#endif
