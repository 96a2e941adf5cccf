/* The pictures that the example games share, as text: `.` is clear, `1` to `f` are colours. */
#ifndef GAMES_ART_H
#define GAMES_ART_H

#include "video.h"

/* Frames of one size, side by side with a space between them. */
typedef struct art {
    uint8_t width, height, frames;
    const char *rows[16];
} art;

/* Everything but the hero is in `art_colours`. */
extern const uint16_t art_colours[16], art_hero_colours[16];

/* The hero faces right. */
enum { HERO_STAND, HERO_STRIDE, HERO_PASS, HERO_RISE, HERO_FALL, HERO_CLIMB };
extern const art art_hero, art_small_hero, art_crouching_hero;

/* Earth has several frames, for variety. Edges are laid over it. */
enum { EDGE_TOP, EDGE_BOTTOM, EDGE_LEFT };
extern const art art_earth, art_edges, art_plants;

enum {
    TILE_PLANK,
    TILE_GIRDER,
    TILE_GATE,
    TILE_LADDER,
    TILE_LADDER_TOP,
    TILE_WATER,
    TILE_WAVES,
    TILE_SPIKES,
    TILE_POLE,
    TILE_FLAG,
    TILE_ICE,
    TILE_BELT,
    TILE_SPRING,
    TILE_COIN,
    TILE_PRIZE,
    TILE_STEEL,
    TILE_SIGN
};
char art_tile_pixel(int tile, int x, int y);

enum { PROP_SPARK, PROP_LIFT, PROP_BLOCK, PROP_RAM };
extern const art art_props, art_crate, art_cloud;

char art_pixel(const art *picture, int frame, int x, int y);

/* Loads every frame as tiles. */
void art_load(volatile uint16_t *to, const art *picture);

#endif
