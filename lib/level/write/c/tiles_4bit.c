/* Tiles of 16 colours for the DS and the GBA, shared between palettes and flips if possible. */
#include "picture/picture.h"
#include "write/c/art.h"

#include <platcore/backend/wrapbg.h>

#include <stdlib.h>

/* The first colour of a palette is see-through. */
enum { PALETTES = 16, COLOURS = 16, MAX_TILES = 1024 };

typedef struct palette {
    uint16_t colours[COLOURS];
    unsigned count; /* After the first. */
} palette;

typedef struct tile_maker {
    const plat_c_source *c;
    const plat_catalog *blocks;
    palette palettes[PALETTES];
    unsigned palette_count;
    plat_catalog tiles;
    uint16_t *entries;
} tile_maker;

/* One more than the last index when the palette lacks the colour. */
static unsigned index_of(const palette *in, uint16_t colour)
{
    unsigned index = 0;
    while (index <= in->count && in->colours[index] != colour)
        index++;
    return index;
}

/* Adds a tile's colours, and returns whether they all fit. */
static bool add_colours(palette *to, const uint16_t *pixels)
{
    for (int i = 0; i < PLAT_ART_PIXELS; i++) {
        if (index_of(to, pixels[i]) > to->count) {
            if (to->count == COLOURS - 1)
                return false;
            to->colours[++to->count] = pixels[i];
        }
    }
    return true;
}

/* Takes the palette that has to grow the least, and a new one only when none has room. */
static bool choose_palette(tile_maker *maker, size_t tile)
{
    const uint16_t *pixels = plat_art_pixels(maker->blocks, tile);
    unsigned best = maker->palette_count, least = COLOURS;
    for (unsigned i = 0; i < maker->palette_count; i++) {
        palette trial = maker->palettes[i];
        if (add_colours(&trial, pixels) && trial.count - maker->palettes[i].count < least) {
            least = trial.count - maker->palettes[i].count;
            best = i;
        }
    }
    if (best == PALETTES)
        return PLAT_WRITE_FAIL(maker->c->writer,
                               "the art needs more than 16 palettes of 15 colours; "
                               "use fewer colours, or one layer at a time with --layer");
    maker->palette_count += best == maker->palette_count;
    maker->entries[tile] = PLAT_WRAPBG_ENTRY(0U, best);
    return add_colours(&maker->palettes[best], pixels);
}

/* The most colourful tiles go first, since the others may then fit in their palettes. */
static bool choose_palettes(tile_maker *maker)
{
    for (unsigned colours = COLOURS - 1; colours; colours--) {
        for (size_t tile = 0; tile < plat_art_tile_count(maker->blocks); tile++) {
            palette own = {{0}, 0};
            if (!add_colours(&own, plat_art_pixels(maker->blocks, tile)))
                return PLAT_WRITE_FAIL(maker->c->writer,
                                       "an 8x8 tile of the art has more than 15 colours; "
                                       "use fewer, or one layer at a time with --layer");
            if (own.count == colours && !choose_palette(maker, tile))
                return false;
        }
    }
    return true;
}

/* A word is a row, with its leftmost pixel in the lowest bits. */
static void make_rows(const uint16_t *pixels, const palette *in, unsigned flips, uint32_t *rows)
{
    int flip_x = flips & PLAT_WRAPBG_FLIP_X ? 7 : 0, flip_y = flips & PLAT_WRAPBG_FLIP_Y ? 7 : 0;
    for (int y = 0; y < PLAT_ART_SIDE; y++) {
        rows[y] = 0;
        for (int x = 0; x < PLAT_ART_SIDE; x++)
            rows[y] |= index_of(in, pixels[(y ^ flip_y) * PLAT_ART_SIDE + (x ^ flip_x)]) << 4 * x;
    }
}

static bool choose_tile(tile_maker *maker, size_t tile)
{
    static const unsigned flips[] = {PLAT_WRAPBG_FLIP_X, PLAT_WRAPBG_FLIP_Y,
                                     PLAT_WRAPBG_FLIP_X | PLAT_WRAPBG_FLIP_Y};
    const uint16_t *pixels = plat_art_pixels(maker->blocks, tile);
    uint16_t *entry = &maker->entries[tile];
    const palette *in = &maker->palettes[*entry >> 12];
    uint32_t plain[PLAT_ART_SIDE], flipped[PLAT_ART_SIDE];
    make_rows(pixels, in, 0, plain);
    size_t number = plat_catalog_find(&maker->tiles, plain);
    for (size_t i = 0; number == PLAT_NOT_LISTED && i < PLAT_COUNT_OF(flips); i++) {
        make_rows(pixels, in, flips[i], flipped);
        number = plat_catalog_find(&maker->tiles, flipped);
        *entry |= (uint16_t)(number == PLAT_NOT_LISTED ? 0 : flips[i]);
    }
    if (number == PLAT_NOT_LISTED)
        number = plat_catalog_add(&maker->tiles, plain);
    *entry |= (uint16_t)number;
    if (number == PLAT_NOT_LISTED)
        return PLAT_WRITE_FAIL(maker->c->writer, "out of memory");
    return number < MAX_TILES ||
           PLAT_WRITE_FAIL(maker->c->writer,
                           "the art has more different 8x8 tiles than the %d of a background; "
                           "try one layer at a time with --layer",
                           MAX_TILES);
}

static void put_arrays(const tile_maker *maker)
{
    const plat_c_source *c = maker->c;
    uint16_t colours[PALETTES * COLOURS];
    for (size_t i = 0; i < PLAT_COUNT_OF(colours); i++)
        colours[i] = maker->palettes[i / COLOURS].colours[i % COLOURS] % PLAT_ART_OPAQUE;
    int32_t backdrop = c->writer->level->background;
    if (backdrop >= 0)
        colours[0] = plat_art_colour(plat_rgb(backdrop)) % PLAT_ART_OPAQUE;
    size_t entry_count = plat_art_tile_count(maker->blocks);
    plat_c_constant(c, "ENTRY_COUNT", (long long)entry_count);
    plat_c_numbers(c, "uint16_t", "entries", maker->entries, entry_count, 2);
    plat_c_numbers(c, "uint16_t", "palette", colours, (size_t)maker->palette_count * COLOURS, 2);
    plat_c_numbers(c, "uint32_t", "tiles", maker->tiles.records.data,
                   maker->tiles.count * PLAT_ART_SIDE, 4);
}

bool plat_c_4bit_tiles(const plat_c_source *c, const plat_catalog *blocks)
{
    size_t count = plat_art_tile_count(blocks);
    tile_maker maker = {
        .c = c,
        .blocks = blocks,
        .palette_count = 1,
        .tiles = {.record_size = PLAT_ART_SIDE * sizeof(uint32_t)},
        .entries = calloc(count, sizeof(uint16_t)),
    };
    if (!maker.entries)
        return PLAT_WRITE_FAIL(c->writer, "out of memory");
    bool done = choose_palettes(&maker);
    for (size_t tile = 0; done && tile < count; tile++)
        done = choose_tile(&maker, tile);
    if (done)
        put_arrays(&maker);
    plat_catalog_free(&maker.tiles);
    free(maker.entries);
    return done;
}
