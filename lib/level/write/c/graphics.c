/* Art as C: the pixels of blocks as large as a cell. One level's layers are flattened into a map of
 * blocks, while a project has a block for each of its tiles. */
#include "common/names.h"
#include "picture/picture.h"
#include "write/c/art.h"

#include <stdlib.h>
#include <string.h>

enum { BAND_PIXELS = 4 << 20 };

typedef struct cutter {
    const plat_writer *writer;
    plat_art_format format;
    plat_map_def map;
    plat_catalog blocks;
    plat_painter *painter;
    plat_picture band; /* Some rows of cells, so that memory stays small. */
    uint16_t *block;
} cutter;

static uint16_t reduce(plat_pixel pixel, plat_art_format format)
{
    if (pixel.alpha < 128)
        return 0;
    if (format == PLAT_ART_4BIT)
        return plat_art_colour(pixel);
    if (format == PLAT_ART_MEGA_DRIVE)
        return plat_art_colour(pixel) & (PLAT_ART_OPAQUE | 0x739C); /* The top 3 bits of each 5. */
    int darkness = 255 - (pixel.red * 299 + pixel.green * 587 + pixel.blue * 114) / 1000;
    return (uint16_t)(darkness / (format == PLAT_ART_1BIT ? 128 : 64));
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

static uint16_t *place_in_block(const cutter *art, int x, int y)
{
    int tile = y / PLAT_ART_SIDE * (art->map.tile_width / PLAT_ART_SIDE) + x / PLAT_ART_SIDE;
    return &art->block[tile * PLAT_ART_PIXELS + y % PLAT_ART_SIDE * PLAT_ART_SIDE +
                       x % PLAT_ART_SIDE];
}

static bool fail_too_many(const plat_writer *writer)
{
    return PLAT_WRITE_FAIL(writer, "the art has more than the limit of %d 8x8 tiles", UINT16_MAX);
}

static void cut_block(const cutter *art, plat_coord column, plat_coord row)
{
    int width = art->map.tile_width;
    for (int y = 0; y < art->map.tile_height; y++) {
        const plat_pixel *pixels =
            plat_pixel_at(&art->band, column * width, row * art->map.tile_height + y);
        for (int x = 0; x < width; x++)
            *place_in_block(art, x, y) = reduce(pixels[x], art->format);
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
                return fail_too_many(writer);
            *cell++ = (plat_tile)id;
        }
    }
    return true;
}

/* Each row of a tile is a byte for each bit of its shades, with the leftmost pixel highest. */
static bool put_shades(const plat_c_source *c, const plat_catalog *blocks, size_t bits,
                       const char *part)
{
    size_t rows = plat_art_tile_count(blocks) * PLAT_ART_SIDE, size = rows * bits;
    const uint16_t *pixels = plat_art_pixels(blocks, 0);
    uint8_t *sheet = calloc(size + 1, 1);
    if (!sheet)
        return PLAT_WRITE_FAIL(c->writer, "out of memory");
    for (size_t i = 0; i < rows * PLAT_ART_SIDE; i++)
        for (size_t bit = 0; bit < bits; bit++)
            sheet[i / 8 * bits + bit] |= (uint8_t)(pixels[i] >> bit & 1 ? 0x80 >> i % 8 : 0);
    plat_c_numbers(c, "uint8_t", part, sheet, size, 1);
    free(sheet);
    return true;
}

static bool flatten(const plat_c_source *c, cutter *art)
{
    plat_rect band = {0, 0, art->map.columns * art->map.tile_width, art->map.tile_height};
    band.height *= plat_min_coord(art->map.rows, BAND_PIXELS / band.width / band.height + 1);
    if (!plat_picture_for(&art->band, &band, c->writer->path, c->writer->error) || !cut_blocks(art))
        return false;
    art->map.const_cells = art->map.cells;
    art->map.types = NULL;
    art->map.type_count = 0;
    return plat_c_map(c, "art_", &art->map, "", NULL);
}

static void cut_tile(const cutter *art, const plat_picture *image, const plat_art_tile *tile)
{
    int width = art->map.tile_width, height = art->map.tile_height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int u = tile->id & PLAT_FLIP_X ? width - 1 - x : x;
            int v = tile->id & PLAT_FLIP_Y ? height - 1 - y : y;
            const plat_rect pixel = {tile->source.x + (tile->id & PLAT_FLIP_DIAGONAL ? v : u),
                                     tile->source.y + (tile->id & PLAT_FLIP_DIAGONAL ? u : v), 1,
                                     1};
            if (plat_rect_overlaps(&pixel, &image->area))
                *place_in_block(art, x, y) =
                    reduce(*plat_pixel_at(image, pixel.x, pixel.y), art->format);
        }
    }
}

static bool fills_a_cell(const cutter *art, const plat_art_tile *tile)
{
    bool turned = tile->id & PLAT_FLIP_DIAGONAL;
    return (turned ? tile->source.height : tile->source.width) == art->map.tile_width &&
           (turned ? tile->source.width : tile->source.height) == art->map.tile_height;
}

static bool check_layers(const cutter *art, const plat_project *project,
                         const plat_stage_def *stage)
{
    for (uint16_t i = 0; i < stage->layer_count; i++) {
        const plat_stage_layer *layer = &stage->layers[i];
        const plat_map_def *map = layer->map.def;
        for (size_t k = 0; !layer->holds_values && k < plat_cell_count(map); k++) {
            const plat_art_tile *tile = &project->tiles[map->const_cells[k]];
            if (*tile->image &&
                (!fills_a_cell(art, tile) || map->tile_width != art->map.tile_width ||
                 map->tile_height != art->map.tile_height))
                return PLAT_WRITE_FAIL(art->writer,
                                       "--graphics needs every cell and tile of a project to be "
                                       "%dx%d pixels, unlike layer \"%s\" of \"%s\"",
                                       art->map.tile_width, art->map.tile_height, layer->name,
                                       stage->name);
        }
    }
    return true;
}

/* Each of a project's tiles is the block of that number, so blocks may repeat. One that is not
 * as large as a cell, such as an entity's, is left blank. */
static bool cut_tiles(const plat_c_source *c, cutter *art)
{
    const plat_project *project = c->project;
    plat_picture image = {0};
    const char *loaded = NULL;
    bool done = true;
    if (!art->block)
        return PLAT_WRITE_FAIL(art->writer, "out of memory");
    for (uint16_t i = 0; done && i < project->stage_count; i++)
        done = check_layers(art, project, &project->stages[i]);
    for (size_t i = 0; done && i < project->tile_count; i++) {
        const plat_art_tile *tile = &project->tiles[i];
        memset(art->block, 0, art->blocks.record_size);
        if (*tile->image && fills_a_cell(art, tile)) {
            if (tile->image != loaded) {
                free(image.pixels);
                image.pixels = NULL;
                loaded = tile->image;
                done =
                    plat_picture_load(&image, &(plat_image){loaded, tile->key}, art->writer->error);
            }
            if (done)
                cut_tile(art, &image, tile);
        }
        plat_put_bytes(&art->blocks.records, art->block, art->blocks.record_size);
        /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): plat_c_graphics() frees the block. */
        art->blocks.count++;
        if (done && plat_art_tile_count(&art->blocks) > UINT16_MAX)
            done = fail_too_many(art->writer);
    }
    free(image.pixels);
    return done && (!art->blocks.records.failed || PLAT_WRITE_FAIL(art->writer, "out of memory"));
}

static bool put_pixels(const plat_c_source *c, const cutter *art)
{
    /* A backend numbers the tiles of all blocks with a plat_tile. */
    size_t tiles = plat_art_tile_count(&art->blocks);
    if (tiles > UINT8_MAX + 1 && art->format == PLAT_ART_GAME_BOY)
        return PLAT_WRITE_FAIL(
            art->writer, "the art has %zu 8x8 tiles, and a Game Boy's background has 256", tiles);
    if (tiles > UINT8_MAX + 1)
        plat_put(c->body, "\n_Static_assert(PLAT_TILE_BITS == 16, \"the art has %zu tiles\");\n",
                 tiles);
    if (art->format == PLAT_ART_GAME_BOY)
        return put_shades(c, &art->blocks, 2, "tiles");
    if (art->format != PLAT_ART_1BIT)
        return plat_c_4bit_tiles(c, &art->blocks, art->format);
    plat_c_constant(c, "LAST_PICTURE", (long long)tiles - 1);
    return put_shades(c, &art->blocks, 1, "sheet");
}

bool plat_c_graphics(const plat_c_source *c)
{
    const plat_writer *writer = c->writer;
    static const char *const formats[] = {[PLAT_ART_1BIT] = "1bit",
                                          [PLAT_ART_GAME_BOY] = "gameboy",
                                          [PLAT_ART_4BIT] = "4bit",
                                          [PLAT_ART_MEGA_DRIVE] = "megadrive"};
    const char *name = writer->options->graphics;
    cutter art = {.writer = writer, .map = writer->level->map};
    while (!plat_same_name(name, formats[art.format]))
        if (++art.format == PLAT_COUNT_OF(formats))
            return PLAT_WRITE_FAIL(
                writer, "--graphics takes 1bit, 4bit, gameboy or megadrive, not \"%s\"", name);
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
    bool done = (c->is_single ? flatten : cut_tiles)(c, &art) && put_pixels(c, &art);
    plat_painter_free(art.painter);
    plat_catalog_free(&art.blocks);
    free(art.map.cells);
    free(art.band.pixels);
    free(art.block);
    return done;
}
