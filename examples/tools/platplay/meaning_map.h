/* The level as the collision screen shows it: its art, what collides, and the chosen item. */
#ifndef PLATPLAY_MEANING_MAP_H
#define PLATPLAY_MEANING_MAP_H

#include "meanings.h"

enum { CHOSEN_COLOUR = 0xFFE040 };

/* Start from all zero. */
typedef struct meaning_map {
    plat_rect place; /* On the canvas. */
    plat_rect view;  /* Of the map. */
    int zoom;        /* Steps closer than the size at which the level fits. */
    plat_picture picture;
    bool fresh; /* Clear it when the view, the level or the chosen item has changed. */
} meaning_map;

/* Gives it a place on the canvas. The first view is round the hero's start. */
void meaning_map_place(meaning_map *map, const plat_level *level, const plat_rect *place);

void meaning_map_zoom(meaning_map *map, const plat_level *level, int steps);

/* Moves the view by so many of the map's pixels, as far as the level goes. */
void meaning_map_pan(meaning_map *map, const plat_level *level, plat_coord dx, plat_coord dy);

/* Moves the view to the nearest part of the chosen item, unless some is in it. */
void meaning_map_find(meaning_map *map, const meanings *m);

/* The map's pixel at one of the canvas. */
plat_point meaning_map_pixel(const meaning_map *map, plat_point at);

void meaning_map_draw(meaning_map *map, const meanings *m, const plat_picture *canvas);

#endif
