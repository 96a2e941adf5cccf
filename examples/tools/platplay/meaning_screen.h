/* The collision screen as the user meets it: a list of layers and classes, the level beside it,
 * and a button for each meaning below. */
#ifndef PLATPLAY_MEANING_SCREEN_H
#define PLATPLAY_MEANING_SCREEN_H

#include "meaning_map.h"

union SDL_Event;

enum { MEANING_SCREEN_WIDTH = 480, MEANING_SCREEN_HEIGHT = 320 }; /* The least that it needs. */

/* Start from all zero, with a session in `list`. */
typedef struct meaning_screen {
    meanings list;
    meaning_map map;
    plat_rect canvas; /* The size of what was last drawn. */
    size_t first_row; /* The item at the top of the list. */
    plat_point mouse;
    bool holds_map, has_dragged;
    plat_point held; /* The map's pixel that the mouse holds. */
    bool tells;      /* Whether the session's notice is about the last click. */
} meaning_screen;

void meaning_screen_event(meaning_screen *screen, const union SDL_Event *event);

/* Fills a canvas whose top-left is 0, 0. */
void meaning_screen_draw(meaning_screen *screen, const plat_picture *canvas);

/* Where the row of an item is, and the button of one of plat_meaning_names, or of null. */
plat_rect meaning_screen_row(const meaning_screen *screen, size_t index);
plat_rect meaning_screen_button(const meaning_screen *screen, const char *meaning);

void meaning_screen_free(meaning_screen *screen);

#endif
