/* What display.c shares with a file for each backend. */
#ifndef PLATPLAY_DISPLAY_PARTS_H
#define PLATPLAY_DISPLAY_PARTS_H

#include "display.h"

#include "render.h"

#include <platcore/backend/fb96.h>

struct display {
    session *session;
    plat_picture picture;
    bool lacks_picture;
    plat_picture *looks; /* Each is painted when first seen. */
    int look_count;
    plat_level_object *moved; /* Room for a copy of any layer's objects. */
    bool *has_art;            /* For each platform, whether its layer draws it. */

    uint16_t entries[PLAT_WRAPBG_ENTRIES];
    plat_wrapbg background;
    video_memory backdrop;

    uint8_t ring_memory[PLAT_FB96_RING_BYTES];
    plat_fb96_ring ring;
    uint8_t *sheet;
    bool *in_sheet;
};

plat_coord floor_div(int64_t value, plat_coord divisor);

/* Where an object is in a view, the short way round a map that wraps. */
plat_rect display_place(const plat_map *map, const plat_rect *view, const plat_rect *box);

/* Draws the hero in a box as it is now: in its pose, and the way up that it falls. */
void display_player(const plat_picture *canvas, const plat_rect *box, const plat_play *play);

void wrapbg_open(display *d);
void wrapbg_draw(display *d, const plat_rect *view);

void fb96_open(display *d);
void fb96_draw(display *d, const plat_rect *view);

#endif
