/* A level's art as C: its layers flattened into a map of blocks, and the blocks' pixels. */
#include "common/names.h"
#include "picture/picture.h"
#include "write/c/art.h"

#include <stdlib.h>
#include <string.h>

enum { BAND_PIXELS = 4 << 20 };

typedef struct cutter {
    const plat_writer *writer;
    bool one_bit;
    plat_map_def map;
    plat_catalog blocks;
    plat_painter *painter;
    plat_picture band; /* Some rows of cells, so that memory stays small. */
    uint16_t *block;
} cutter;

static uint16_t reduce(plat_pixel pixel, bool one_bit)
{
    if (pixel.alpha < 128)
        return 0;
    if (!one_bit)
        return plat_art_colour(pixel);
    return pixel.red * 299 + pixel.green * 587 + pixel.blue * 114 < 128000 ? PLAT_ART_OPAQUE : 0;
}

static bool is_flattened(const plat_writer *writer, const plat_layer *layer)
{
    if (writer->layer)
        return layer == writer->layer;
    return layer->visible && (layer->cells || layer->placed) && layer->parallax_x == 1 &&
           layer->parallax_y == 1;
}

/* Paints the band that starts at a row of cells. */
static bool paint_band(cutter *art, plat_coord row)
{
    const plat_level *level = art->writer->level;
    art->band.area.y = row * art->map.tile_height;
    memset(art->band.pixels, 0, plat_pixel_count(&art->band) * sizeof(plat_pixel));
    for (size_t i = 0; i < level->layer_count; i++) {
        if (is_flattened(art->writer, &level->layers[i]) &&
            !plat_painter_draw(art->painter, &art->band, &level->layers[i], art->writer->error))
            return false;
    }
    return true;
}

static void cut_block(const cutter *art, plat_coord column, plat_coord row)
{
    int width = art->map.tile_width;
    for (int y = 0; y < art->map.tile_height; y++) {
        const plat_pixel *pixels =
            plat_pixel_at(&art->band, column * width, row * art->map.tile_height + y);
        for (int x = 0; x < width; x++) {
            int tile = y / PLAT_ART_SIDE * (width / PLAT_ART_SIDE) + x / PLAT_ART_SIDE;
            int within = y % PLAT_ART_SIDE * PLAT_ART_SIDE + x % PLAT_ART_SIDE;
            art->block[tile * PLAT_ART_PIXELS + within] = reduce(pixels[x], art->one_bit);
        }
    }
}

static bool cut_blocks(cutter *art)
{
    const plat_writer *writer = art->writer;
    plat_tile *cell = art->map.cells;
    /* The blank block comes first, so that it is what lies outside the map. */
    if (!art->painter || !art->block || !cell || plat_catalog_add(&art->blocks, art->block) != 0)
        return PLAT_WRITE_FAIL(writer, "out of memory");
    for (plat_coord row = 0; row < art->map.rows; row++) {
        if (row * art->map.tile_height % art->band.area.height == 0 && !paint_band(art, row))
            return false;
        for (plat_coord column = 0; column < art->map.columns; column++) {
            cut_block(art, column, row);
            size_t id = plat_catalog_add(&art->blocks, art->block);
            if (id == PLAT_NOT_LISTED)
                return PLAT_WRITE_FAIL(writer, "out of memory");
            if (plat_art_tile_count(&art->blocks) > UINT16_MAX)
                return PLAT_WRITE_FAIL(writer, "the art has more than the limit of %d 8x8 tiles",
                                       UINT16_MAX);
            *cell++ = (plat_tile)id;
        }
    }
    return true;
}

static bool put_sheet(const plat_c_source *c, const plat_catalog *blocks)
{
    size_t size = plat_art_tile_count(blocks) * PLAT_ART_SIDE;
    const uint16_t *pixels = plat_art_tile(blocks, 0);
    uint8_t *sheet = calloc(size, 1);
    if (!sheet)
        return PLAT_WRITE_FAIL(c->writer, "out of memory");
    for (size_t i = 0; i < size * PLAT_ART_SIDE; i++)
        sheet[i / 8] |= (uint8_t)(pixels[i] ? 0x80 >> i % 8 : 0);
    plat_c_constant(c, "LAST_PICTURE", (long long)plat_art_tile_count(blocks) - 1);
    plat_c_numbers(c, "uint8_t", "sheet", sheet, size, 1);
    free(sheet);
    return true;
}

static bool put_art(const plat_c_source *c, cutter *art)
{
    plat_rect band = {0, 0, art->map.columns * art->map.tile_width, art->map.tile_height};
    band.height *= plat_min_coord(art->map.rows, BAND_PIXELS / band.width / band.height + 1);
    if (!plat_picture_for(&art->band, &band, c->writer->path, c->writer->error) || !cut_blocks(art))
        return false;
    /* A backend numbers the tiles of all blocks with a plat_tile. */
    size_t tiles = plat_art_tile_count(&art->blocks);
    if (tiles > UINT8_MAX + 1)
        plat_put(c->body, "\n_Static_assert(PLAT_TILE_BITS == 16, \"the art has %zu tiles\");\n",
                 tiles);
    return plat_c_map(c, "art_", &art->map, "") &&
           (art->one_bit ? put_sheet : plat_c_4bit_tiles)(c, &art->blocks);
}

bool plat_c_graphics(const plat_c_source *c)
{
    const plat_writer *writer = c->writer;
    const char *depth = writer->options->graphics;
    cutter art = {
        .writer = writer, .one_bit = plat_same_name(depth, "1bit"), .map = writer->level->map};
    if (!art.one_bit && !plat_same_name(depth, "4bit"))
        return PLAT_WRITE_FAIL(writer, "--graphics takes 1bit or 4bit, not \"%s\"", depth);
    if (!writer->level->image_count)
        return PLAT_WRITE_FAIL(writer, "--graphics needs a level with a tileset picture");
    if (art.map.tile_width % PLAT_ART_SIDE || art.map.tile_height % PLAT_ART_SIDE)
        return PLAT_WRITE_FAIL(writer,
                               "--graphics needs cells of a multiple of 8 pixels, not %dx%d",
                               art.map.tile_width, art.map.tile_height);

    art.blocks.record_size =
        (size_t)art.map.tile_width * (size_t)art.map.tile_height * sizeof *art.block;
    art.block = calloc(1, art.blocks.record_size);
    art.map.cells = malloc(plat_cell_count(&art.map) * sizeof *art.map.cells);
    art.painter = plat_painter_new(writer->level);
    bool done = put_art(c, &art);
    plat_painter_free(art.painter);
    plat_catalog_free(&art.blocks);
    free(art.map.cells);
    free(art.band.pixels);
    free(art.block);
    return done;
}
