/* What lies over the cave: the title, the score and the lives. */
#ifndef CAVES_SIGNS_H
#define CAVES_SIGNS_H

#include "caves.h"

/* Adds this frame's icons, and lays out its text. */
void signs_compose(video_sprites *sprites, const caves_state *state, unsigned clock);

/* Writes that text to the screen. */
void signs_draw(const video *screen);

#endif
