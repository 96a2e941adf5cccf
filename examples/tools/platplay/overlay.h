/* What is drawn over a game: boxes, contacts and the dead zone, and lines of text. */
#ifndef PLATPLAY_OVERLAY_H
#define PLATPLAY_OVERLAY_H

#include "game.h"

#include <platcore/level_picture.h>

/* The scale at which text is legible on a canvas. */
int overlay_scale(const plat_picture *canvas);

/* Where a box of the map's pixels is, on a canvas that shows all of `view`. */
plat_rect overlay_place(const plat_picture *canvas, const plat_rect *view, const plat_rect *box);

void overlay_draw(const plat_picture *canvas, const game_scene *scene);

/* Writes a band of text across the canvas, broken into lines, from `y` down. Returns its end. */
int overlay_text(const plat_picture *canvas, int y, int scale, const char *text);

#endif
