/* A level's art cut into 8x8 hardware tiles. */
#ifndef PLAT_LEVEL_WRITE_C_ART_H
#define PLAT_LEVEL_WRITE_C_ART_H

#include "common/catalog.h"
#include "write/c/source.h"

#include <platcore/level_picture.h>

enum { PLAT_ART_SIDE = 8, PLAT_ART_PIXELS = 64 };

typedef enum plat_art_format {
    PLAT_ART_1BIT,
    PLAT_ART_GAME_BOY,
    PLAT_ART_4BIT,
    PLAT_ART_MEGA_DRIVE
} plat_art_format;

/* In the first two formats a pixel is its shade, from 0 for white or see-through. In the others it
 * is 0 when it is see-through, else this bit with 5 bits each of blue, green and red. */
enum { PLAT_ART_OPAQUE = 0x8000 };

static inline uint16_t plat_art_colour(plat_pixel pixel)
{
    return (uint16_t)(PLAT_ART_OPAQUE | pixel.blue >> 3 << 10 | pixel.green >> 3 << 5 |
                      pixel.red >> 3);
}

/* Each different cell is a block: its tiles row by row, and in each tile its pixels row by row. */
static inline size_t plat_art_tile_count(const plat_catalog *blocks)
{
    return blocks->count * (blocks->record_size / sizeof(uint16_t) / PLAT_ART_PIXELS);
}

static inline const uint16_t *plat_art_pixels(const plat_catalog *blocks, size_t index)
{
    return (const uint16_t *)plat_catalog_get(blocks, 0) + index * PLAT_ART_PIXELS;
}

/* Writes the tiles, palettes and screen entries of a DS, GBA or Mega Drive background. */
bool plat_c_4bit_tiles(const plat_c_source *c, const plat_catalog *blocks, plat_art_format format);

#endif
