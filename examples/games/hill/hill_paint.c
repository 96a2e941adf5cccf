/* Paints from the art that `platmap --graphics 4bit` makes. */
#include "hill_paint.h"

#include "art_4bit.h"
#include "far_4bit.h"
#include HILL_LEVEL

#include <platcore/backend/wrapbg.h>

typedef struct art {
    const uint16_t *entries, *palette;
    const uint32_t *tiles;
} art;

static const art level = {level_entries, level_palette, level_tiles};
static const art mountains = {far_entries, far_palette, far_tiles};
static const art sprites = {art_entries, art_palette, art_tiles};

static void paint_tile(uint16_t *pixels, const art *from, unsigned entry, int left, int top)
{
    const int flip_x = entry & PLAT_WRAPBG_FLIP_X ? 7 : 0;
    const int flip_y = entry & PLAT_WRAPBG_FLIP_Y ? 7 : 0;
    const uint32_t *rows = &from->tiles[entry % 1024 * 8];
    for (int i = 0; i < 8 * 8; i++) {
        const int x = left + i % 8, y = top + i / 8;
        const unsigned colour = rows[i / 8 ^ flip_y] >> 4 * (i % 8 ^ flip_x) & 15;
        if (colour && x >= 0 && x < HILL_WIDTH && y >= 0 && y < HILL_HEIGHT)
            pixels[y * HILL_WIDTH + x] = from->palette[(entry >> 12) * 16 + colour];
    }
}

static void paint_layer(uint16_t *pixels, const art *from, const plat_tile *cells, int x, int y)
{
    for (int row = y / 8; row * 8 < y + HILL_HEIGHT; row++)
        for (int column = x / 8; column * 8 < x + HILL_WIDTH; column++)
            paint_tile(pixels, from, from->entries[cells[row * LEVEL_COLUMNS + column]],
                       column * 8 - x, row * 8 - y);
}

void hill_paint(uint16_t *pixels)
{
    const plat_rect *view = &hill.camera.view;
    for (int i = 0; i < HILL_WIDTH * HILL_HEIGHT; i++)
        pixels[i] = level_palette[0];
    if (HILL_MOUNTAINS)
        paint_layer(pixels, &mountains, far_art_cells, HILL_FAR(view->x), HILL_FAR(view->y));
    paint_layer(pixels, &level, level_art_cells, view->x, view->y);
    for (int i = hill.sprite_count; i--;) {
        const hill_sprite *sprite = &hill_sprites[i];
        const unsigned flip = sprite->flags & HILL_SPRITE_MIRRORED ? PLAT_WRAPBG_FLIP_X : 0;
        for (int half = 0; half < 2; half++)
            paint_tile(pixels, &sprites, art_entries[sprite->tile + half] ^ flip,
                       sprite->x - HILL_SPRITE_X, sprite->y - HILL_SPRITE_Y + 8 * half);
    }
}
