/* The art formats of the Game Boy and the Mega Drive. The numbers are worked out from the machines'
 * layouts. */
#include "level/painted.h"

SCRATCH_SUITE(console_art);

/* The C for a level that is one row of 8x8 tiles. */
static const char *source_of(const char *format, int tiles, plat_pixel (*pixel)(int x, int y))
{
    plat_picture art = blank(8 * tiles, 8);
    for (int i = 0; i < 8 * tiles * 8; i++)
        art.pixels[i] = pixel(i % (8 * tiles), i / (8 * tiles));
    cr_assert(plat_picture_save(&art, "t.png", NULL));
    const char *cells = "1";
    for (int id = 2; id <= tiles; id++)
        cells = formatted("%s,%d", cells, id);
    const plat_level *level = open_level(
        "a.tmx",
        formatted("<map orientation='orthogonal' width='%d' height='1' tilewidth='8' tileheight='8'"
                  " backgroundcolor='#2040e0'><tileset firstgid='1' name='t' tilewidth='8'"
                  " tileheight='8' columns='%d'><image source='t.png'/></tileset>"
                  "<layer name='a'><data encoding='csv'>%s</data></layer></map>",
                  tiles, tiles, cells));
    plat_bytes bytes;
    plat_level_error error;
    if (!plat_level_write(level, &(plat_write_options){.to = "c", .graphics = format}, &bytes,
                          &error))
        return formatted("%s", error.text);
    return keep(bytes.data);
}

static plat_pixel ends_of_each_shade(int x, int y)
{
    const uint8_t grey = (const uint8_t[]){255, 192, 191, 128, 127, 64, 63, 0}[x];
    return (plat_pixel){grey, grey, grey, y ? 127 : 128};
}

Test(console_art, a_game_boy_row_is_the_low_bits_of_its_shades_and_then_the_high)
{
    /* The blank tile is first. Then the shades 0 0 1 1 2 2 3 3, and see-through rows. */
    expect_part(source_of("GameBoy", 1, ends_of_each_shade), "0x00,\n    0x33, 0x0F, 0x00, 0x00,");
}

static plat_pixel numbered(int x, int y)
{
    const bool set = y == 1 || (y == 0 && (x / 8 + 1) >> x % 8 & 1);
    return (plat_pixel){0, 0, 0, set ? 255 : 0};
}

Test(console_art, a_game_boy_has_255_tiles_besides_the_blank_one)
{
    expect_part(source_of("gameboy", 255, numbered), "a_tiles[4096]");
    expect_part(source_of("gameboy", 256, numbered), "has 257 8x8 tiles");
}

/* Three pixels in a corner of each tile: top left, top right and bottom left. The first two are the
 * same red once cut to 3 bits. */
static plat_pixel corners(int x, int y)
{
    static const plat_pixel row[8] = {{255, 0, 0, 255}, {224, 31, 0, 255}, {0, 64, 160, 255}};
    return y == (x < 16 ? 0 : 7) ? row[x / 8 == 1 ? 15 - x : x % 8] : (plat_pixel){0};
}

Test(console_art, a_mega_drive_has_its_own_colours_order_of_pixels_and_flips)
{
    const char *source = source_of("megadrive", 3, corners);
    expect_part(source, "a_palette[16] = {\n    0x0E42, 0x000E, 0x0A40, 0x0000,");
    expect_part(source, "a_tiles[16]");
    expect_part(source, "\n    0x11200000, 0x00000000,");
    expect_part(source, "0x0000, 0x0001, 0x0801, 0x1001,");
}

static plat_pixel fifteen_new_in_each(int x, int y)
{
    const int colour = x / 8 * 15 + (y * 8 + x % 8) % 15;
    return (plat_pixel){(uint8_t)(colour << 5), (uint8_t)(colour >> 3 << 5),
                        (uint8_t)(colour >> 6 << 5), 255};
}

Test(console_art, a_mega_drive_has_four_palettes)
{
    expect_part(source_of("megadrive", 4, fifteen_new_in_each),
                "0x0000, 0x0001, 0x2001, 0x4001, 0x6001,");
    expect_part(source_of("megadrive", 5, fifteen_new_in_each), "more than 4 palettes");
}
