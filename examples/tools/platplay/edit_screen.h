/* The editor as the user meets it: the mouse, the keys and the palette of brushes. */
#ifndef PLATPLAY_EDIT_SCREEN_H
#define PLATPLAY_EDIT_SCREEN_H

#include "display.h"
#include "editor.h"

union SDL_Event;

typedef struct edit_screen {
    editor editor;
    plat_rect view;   /* Of the map. */
    plat_rect canvas; /* The size of what was last drawn. */
    plat_point mouse; /* On the canvas. */
    bool shift;
    int palette_top, swatch, swatches_across, first_swatch;
} edit_screen;

void edit_screen_event(edit_screen *screen, const union SDL_Event *event);

/* Moves the view by the arrow keys that are held. Call it once a frame. */
void edit_screen_pan(edit_screen *screen);

/* Draws over a canvas that shows `view`. */
void edit_screen_draw(edit_screen *screen, const plat_picture *canvas, display *d);

#endif
