/* Three ways to show a level that is being played. */
#ifndef PLATPLAY_DISPLAY_H
#define PLATPLAY_DISPLAY_H

#include "session.h"

#include "art.h"

#include <platcore/level_picture.h>

enum { SHOW_TILESET, SHOW_WRAPBG, SHOW_FB96, SHOW_COUNT };

/* What is made once for each version of a session's level. */
typedef struct display display;

display *display_new(session *s);
void display_free(display *d);

/* Whether the level has pictures of its own, and those in view could be read. */
bool display_has_tileset(display *d, const plat_rect *view);

/* The size of the view that suits a `SHOW_` mode, in the map's pixels. */
plat_point display_view_size(const session *s, int mode);

/* Draws a view with the hero and the platforms in it. For fb96 the picture is always 96x64. */
const plat_picture *display_draw(display *d, int mode, const plat_rect *view);

/* A look of terrain.h, at the size of the level's tiles. */
const plat_picture *display_look(display *d, plat_tile look);

/* Draws a frame of the hero, standing in a box, with `PLAT_FLIP_X` or `PLAT_FLIP_Y`. */
void display_hero(const plat_picture *canvas, const plat_rect *box, int frame, plat_gid flips);

#endif
