/* Packed cells, and the two formats that hold them: hex and `.plm`. */
#include "write/packed.h"

#include "common/formats.h"
#include "write/settings.h"

#include <stdlib.h>
#include <zlib.h>

static const plat_tile *cells_of(const plat_map_def *map)
{
    return map->const_cells ? map->const_cells : map->cells;
}

static plat_status pack_rows(const plat_map_def *map, plat_rle_buffer *packed)
{
    size_t words = PLAT_RLE_ROWS_WORK(plat_cell_count(map));
    uint32_t *work = malloc(words * sizeof *work);
    plat_status status =
        plat_rle_pack_rows(cells_of(map), map->columns, map->rows, work, words, packed);
    free(work);
    return status;
}

static bool refuse_high_id(const plat_writer *writer, const plat_map_def *map)
{
    size_t at = 0, columns = (size_t)map->columns;
    while (cells_of(map)[at] <= 15)
        at++;
    return PLAT_WRITE_FAIL(writer,
                           "the nibble codec takes ids up to 15, but row %zu has %d in column %zu; "
                           "use --codec rows",
                           at / columns + 1, cells_of(map)[at], at % columns + 1);
}

bool plat_pack_cells(const plat_writer *writer, const plat_map_def *map, uint8_t codec,
                     plat_rle_buffer *packed)
{
    size_t count = plat_cell_count(map);
    *packed = (plat_rle_buffer){malloc(PLAT_RLE_ROWS_BOUND(count)), PLAT_RLE_ROWS_BOUND(count), 0};
    plat_status status = codec == PLAT_CODEC_ROWS
                             ? pack_rows(map, packed)
                             : plat_rle_pack_nibble(cells_of(map), count, packed);
    if (status == PLAT_OK)
        return true;
    free(packed->bytes);
    packed->bytes = NULL;
    return status == PLAT_ERR_RANGE ? refuse_high_id(writer, map)
                                    : PLAT_WRITE_FAIL(writer, "out of memory");
}

static bool put_hex_cells(const plat_writer *writer, const plat_map_def *map)
{
    uint8_t codec = PLAT_CODEC_NIBBLE;
    plat_rle_buffer packed;
    if (!plat_find_codec(writer->options->codec, &codec, writer->path, writer->error) ||
        !plat_pack_cells(writer, map, codec, &packed))
        return false;
    plat_put_hex(writer->out, packed.bytes, packed.size);
    plat_put_char(writer->out, '\n');
    free(packed.bytes);
    return true;
}

static bool copy_ids(const plat_writer *writer, const plat_map_def *map)
{
    for (size_t i = 0; i < plat_cell_count(map); i++) {
        uint32_t id = writer->layer->cells[i];
        if (id > PLAT_TILE_MAX)
            return PLAT_WRITE_FAIL(writer,
                                   "the layer \"%s\" has a flipped tile or an id above %u; "
                                   "use --to c with --graphics",
                                   writer->layer->name, PLAT_TILE_MAX);
        map->cells[i] = (plat_tile)id;
    }
    return true;
}

bool plat_write_hex(const plat_writer *writer)
{
    const plat_layer *layer = writer->layer;
    if (!layer)
        return put_hex_cells(writer, &writer->level->map);
    if (!layer->cells)
        return PLAT_WRITE_FAIL(writer, "the layer \"%s\" has no cells", layer->name);
    plat_map_def map = {.columns = layer->grid.width, .rows = layer->grid.height};
    map.cells = malloc(plat_cell_count(&map) * sizeof *map.cells);
    bool done = map.cells ? copy_ids(writer, &map) && put_hex_cells(writer, &map)
                          : PLAT_WRITE_FAIL(writer, "out of memory");
    free(map.cells);
    return done;
}

static void put_u32(plat_output *out, size_t value)
{
    for (int shift = 0; shift < 32; shift += 8)
        plat_put_char(out, (char)(value >> shift));
}

bool plat_write_packed(const plat_writer *writer)
{
    const plat_level *level = writer->level;
    plat_output *out = writer->out;
    uint8_t codec = PLAT_CODEC_ROWS;
    plat_rle_buffer packed;
    if (!plat_find_codec(writer->options->codec, &codec, writer->path, writer->error) ||
        !plat_pack_cells(writer, &level->map, codec, &packed))
        return false;
    plat_put(out, PLAT_PLM_SIGNATURE "%c%c", PLAT_PLM_VERSION, codec);
    put_u32(out, (size_t)level->map.columns);
    put_u32(out, (size_t)level->map.rows);
    put_u32(out, packed.size);
    plat_put_bytes(out, packed.bytes, packed.size);
    free(packed.bytes);
    plat_put_settings(out, level);
    plat_put(out, "start: %d %d\n", level->hero.x, level->hero.y);
    put_u32(out, crc32_z(0, (const uint8_t *)out->data, out->size));
    return true;
}
