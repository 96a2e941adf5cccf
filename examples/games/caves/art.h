/* The pictures and palettes, and where they go in video memory. */
#ifndef CAVES_ART_H
#define CAVES_ART_H

#include "video.h"

/* Sprites of 16x16 pixels, facing right. A name that skips some has several frames. */
enum {
    ART_IDLE,
    ART_BREATHE,
    ART_RUN,
    ART_RISE = ART_RUN + 4,
    ART_FALL,
    ART_CLIMB,
    ART_HURT,
    ART_BEETLE,
    ART_SLIME = ART_BEETLE + 2,
    ART_BAT_ASLEEP = ART_SLIME + 2,
    ART_BAT,
    ART_BOMB = ART_BAT + 2,
    ART_BOMB_BOX = ART_BOMB + 2,
    ART_GEM,
    ART_ORE = ART_GEM + 2,
    ART_LIFT, /* Its left half. */
    ART_BLAST,
    ART_FIGURES = ART_BLAST + 4
};

/* Sprites of 8x8 pixels. */
enum {
    ART_HEART,
    ART_LOST_HEART,
    ART_SMALL_BOMB,
    ART_SPARK,
    ART_DUST = ART_SPARK + 2,
    ART_PEBBLE = ART_DUST + 2,
    ART_GLOW_WORM,
    ART_SPECKS
};

/* Sprites of 32x32 pixels. */
enum { ART_DOOR, ART_TITLE, ART_BANNERS = ART_TITLE + 5 };

/* Background blocks of 16x16 pixels. Block n is the four tiles from 4n. */
enum {
    ART_NOTHING,
    ART_PLANK,
    ART_LADDER,
    ART_SPIKES,
    ART_MUSHROOM,
    ART_SIGN_LEFT,
    ART_SIGN_RIGHT,
    ART_ON_FLOOR,
    ART_ON_ROOF = ART_ON_FLOOR + 4,
    ART_PROPS = ART_ON_ROOF + 2
};

enum {
    FIRST_SPECK_TILE = 4 * ART_FIGURES,
    FIRST_BANNER_TILE = FIRST_SPECK_TILE + ART_SPECKS,
    FIRST_FONT_TILE = VIDEO_TILES - VIDEO_FONT_TILES
};

/* The looks of sprites, for video_add_sprite(). */
#define FIGURE(n) (VIDEO_16X16 | (uint32_t)(4 * (n)))
#define SPECK(n) (VIDEO_8X8 | (uint32_t)(FIRST_SPECK_TILE + (n)))
#define BANNER(n) (VIDEO_32X32 | (uint32_t)(FIRST_BANNER_TILE + 16 * (n)))

/* The backgrounds from front to back, and their palettes. */
enum { LAYER_TEXT, LAYER_ROCK, LAYER_NEAR, LAYER_FAR };
enum { PALETTE_ROCK, PALETTE_NEAR, PALETTE_FAR, PALETTE_WHITE, PALETTE_GOLD };

enum { ART_FULL_LIGHT = 16 };

/* What rock is made of, from `0` for a crack to `4` for a highlight. It is 32 pixels wide, and
 * repeats like a brick in a wall. */
extern const char *const art_stones[16];

void cave_art_load(const video *screen);

/* Each depth has its own colours. Less than ART_FULL_LIGHT dims everything but text. */
void art_load_colours(const video *screen, unsigned depth, unsigned light);

#endif
