/* Tiles of 16 colours for the DS, the GBA and the Mega Drive, shared between palettes and flips if
 * possible. */
#include "picture/picture.h"
#include "write/c/art.h"

#include <platcore/backend/wrapbg.h>

#include <stdlib.h>

/* The first colour of a palette is see-through. */
enum { COLOURS = 16, MOST_PALETTES = 16 };

/* How a machine lays out a screen entry, and a row of a tile. */
typedef struct layout {
    unsigned tiles, flip_x, flip_y, palette_shift, palettes;
    unsigned lowest_pixel; /* The one that is in the lowest bits of its row. */
} layout;

static const layout ds = {1024, PLAT_WRAPBG_FLIP_X, PLAT_WRAPBG_FLIP_Y, 12, MOST_PALETTES, 0};
static const layout mega_drive = {2048, 0x800, 0x1000, 13, 4, 7};

typedef struct palette {
    uint16_t colours[COLOURS];
    unsigned count; /* After the first. */
} palette;

typedef struct tile_maker {
    const plat_c_source *c;
    const plat_catalog *blocks;
    const layout *machine;
    palette palettes[MOST_PALETTES];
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
    if (best == maker->machine->palettes)
        return PLAT_WRITE_FAIL(maker->c->writer,
                               "the art needs more than %u palettes of 15 colours; "
                               "use fewer colours, or one layer at a time with --layer",
                               best);
    maker->palette_count += best == maker->palette_count;
    maker->entries[tile] = (uint16_t)(best << maker->machine->palette_shift);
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

/* A word is a row. */
static void make_rows(const layout *machine, const uint16_t *pixels, const palette *in,
                      unsigned flips, uint32_t *rows)
{
    unsigned flip_x = (flips & machine->flip_x ? 7 : 0) ^ machine->lowest_pixel;
    unsigned flip_y = flips & machine->flip_y ? 7 : 0;
    for (unsigned y = 0; y < PLAT_ART_SIDE; y++) {
        rows[y] = 0;
        for (unsigned x = 0; x < PLAT_ART_SIDE; x++)
            rows[y] |= index_of(in, pixels[(y ^ flip_y) * PLAT_ART_SIDE + (x ^ flip_x)]) << 4 * x;
    }
}

static bool choose_tile(tile_maker *maker, size_t tile)
{
    const layout *machine = maker->machine;
    const unsigned flips[] = {machine->flip_x, machine->flip_y, machine->flip_x | machine->flip_y};
    const uint16_t *pixels = plat_art_pixels(maker->blocks, tile);
    uint16_t *entry = &maker->entries[tile];
    const palette *in = &maker->palettes[*entry >> machine->palette_shift];
    uint32_t plain[PLAT_ART_SIDE], flipped[PLAT_ART_SIDE];
    make_rows(machine, pixels, in, 0, plain);
    size_t number = plat_catalog_find(&maker->tiles, plain);
    for (size_t i = 0; number == PLAT_NOT_LISTED && i < PLAT_COUNT_OF(flips); i++) {
        make_rows(machine, pixels, in, flips[i], flipped);
        number = plat_catalog_find(&maker->tiles, flipped);
        *entry |= (uint16_t)(number == PLAT_NOT_LISTED ? 0 : flips[i]);
    }
    if (number == PLAT_NOT_LISTED)
        number = plat_catalog_add(&maker->tiles, plain);
    *entry |= (uint16_t)number;
    if (number == PLAT_NOT_LISTED)
        return PLAT_WRITE_FAIL(maker->c->writer, "out of memory");
    return number < machine->tiles ||
           PLAT_WRITE_FAIL(maker->c->writer,
                           "the art has more different 8x8 tiles than the %u of a background; "
                           "try one layer at a time with --layer",
                           machine->tiles);
}

/* The Mega Drive has 3 bits of each colour, at the top of a nibble. */
static uint16_t machine_colour(const layout *machine, unsigned colour)
{
    if (machine == &ds)
        return (uint16_t)(colour % PLAT_ART_OPAQUE);
    return (uint16_t)((colour >> 1 & 0xE) | (colour >> 2 & 0xE0) | (colour >> 3 & 0xE00));
}

static void put_arrays(const tile_maker *maker)
{
    const plat_c_source *c = maker->c;
    uint16_t colours[MOST_PALETTES * COLOURS];
    for (size_t i = 0; i < PLAT_COUNT_OF(colours); i++)
        colours[i] =
            machine_colour(maker->machine, maker->palettes[i / COLOURS].colours[i % COLOURS]);
    int32_t backdrop = c->writer->level->background;
    if (backdrop >= 0)
        colours[0] = machine_colour(maker->machine, plat_art_colour(plat_rgb(backdrop)));
    size_t entry_count = plat_art_tile_count(maker->blocks);
    plat_c_constant(c, "ENTRY_COUNT", (long long)entry_count);
    plat_c_numbers(c, "uint16_t", "entries", maker->entries, entry_count, 2);
    plat_c_numbers(c, "uint16_t", "palette", colours, (size_t)maker->palette_count * COLOURS, 2);
    plat_c_numbers(c, "uint32_t", "tiles", maker->tiles.records.data,
                   maker->tiles.count * PLAT_ART_SIDE, 4);
}

bool plat_c_4bit_tiles(const plat_c_source *c, const plat_catalog *blocks, plat_art_format format)
{
    size_t count = plat_art_tile_count(blocks);
    tile_maker maker = {
        .c = c,
        .blocks = blocks,
        .machine = format == PLAT_ART_MEGA_DRIVE ? &mega_drive : &ds,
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
