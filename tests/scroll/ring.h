/* A map of scrambled ids, and a ring that checks every run it is given. */
#ifndef TESTS_SCROLL_RING_H
#define TESTS_SCROLL_RING_H

#include <criterion/criterion.h>
#include <platcore/animator.h>

enum { RING_MOST = 100 };

/* It points into itself, so do not copy it. */
typedef struct ring {
    plat_tile *cells;
    plat_map map;
    plat_scroll_def def;
    plat_scroll scroll;
    plat_rect view;
    long memory[RING_MOST][RING_MOST];
    size_t runs, writes;     /* In the last update. */
    plat_animator *animator; /* Or null. */
    uint32_t time;
    long (*shown_as)(long tile, uint32_t time); /* What the animator should make of an id. */
} ring;

/* A map of 8x8 tiles, a 64x64 ring and a 256x192 view, until the test says otherwise. */
void ring_init(ring *r, int columns, int rows);
void ring_resize_tiles(ring *r, int width, int height);
void ring_free(ring *r);

/* Fills the ring with junk, and sets the scroll up from `def`. */
void ring_start(ring *r);

/* Updates for a view at `x`, `y`, and checks every cell that shows against the map. */
void ring_show(ring *r, int x, int y);

#endif
