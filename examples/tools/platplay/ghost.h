/* Solves the level as it now is, and shows the answer over it: a ghost that plays the route, the
 * cells that the hero can reach, and the traps. */
#ifndef PLATPLAY_GHOST_H
#define PLATPLAY_GHOST_H

#include "session.h"

#include <platcore/level_solve.h>

/* Start from all zero. */
typedef struct ghost {
    plat_solution solution;
    plat_rect *trail; /* The hero's box on each frame of the route. */
    plat_hash solved; /* The cells and the start that the answer is for, */
    unsigned version; /* and the session's version. */
} ghost;

/* Whether there is an answer, and no edit or reload has outdated it. */
bool ghost_is_shown(const ghost *g, const session *s);

/* Searches for up to `seconds` of processor time, and says what it found. */
void ghost_solve(ghost *g, session *s, double seconds);

/* `frame` counts from any moment: the ghost plays its route over and over. */
void ghost_draw(const ghost *g, const session *s, const plat_picture *canvas, const plat_rect *view,
                uint64_t frame);

void ghost_free(ghost *g);

#endif
