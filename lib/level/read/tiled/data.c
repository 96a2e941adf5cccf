/* A tile layer's cells, in every encoding, whole or in chunks. */
#include "common/names.h"
#include "common/number.h"
#include "read/build.h"
#include "read/tiled/tiled.h"

#include <nettle/base64.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#define ZLIB_CONST

typedef struct bytes {
    uint8_t *start;
    size_t size;
} bytes;

/* Each returns how many bytes there are, or any larger number than fits, or sets `problem`. */
typedef size_t unpacker(bytes packed, bytes plain, const char **problem);

static size_t unpack_plain(bytes packed, bytes plain, const char **problem)
{
    (void)problem;
    memcpy(plain.start, packed.start, packed.size < plain.size ? packed.size : plain.size);
    return packed.size;
}

static size_t unpack_zlib(bytes packed, bytes plain, const char **problem)
{
    enum { ZLIB_OR_GZIP = 15 + 32 };
    z_stream stream = {.next_in = packed.start,
                       .avail_in = (uInt)packed.size,
                       .next_out = plain.start,
                       .avail_out = (uInt)plain.size};
    int status = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (status == Z_OK)
        status = inflate(&stream, Z_FINISH);
    bool too_long = status == Z_BUF_ERROR && stream.avail_in;
    if (status != Z_STREAM_END && !too_long)
        *problem = stream.msg ? stream.msg : "it ends early";
    inflateEnd(&stream);
    return too_long ? SIZE_MAX : stream.total_out;
}

static size_t unpack_zstd(bytes packed, bytes plain, const char **problem)
{
    size_t size = ZSTD_decompress(plain.start, plain.size, packed.start, packed.size);
    if (ZSTD_isError(size) && ZSTD_getErrorCode(size) != ZSTD_error_dstSize_tooSmall)
        *problem = ZSTD_getErrorName(size);
    return ZSTD_isError(size) ? SIZE_MAX : size;
}

static bool unpack_base64(plat_loader *loader, const plat_node *data, unpacker *unpack, bytes plain)
{
    size_t room = BASE64_DECODE_LENGTH((size_t)data->length) + 1;
    if (!plat_load_charge(loader, room))
        return false;
    uint8_t *packed = malloc(room);
    if (!packed)
        return plat_load_fail(loader, 0, "out of memory");

    struct base64_decode_ctx context;
    base64_decode_init(&context);
    const char *problem = NULL;
    size_t packed_size = room, size = 0;
    if (base64_decode_update(&context, &packed_size, packed, data->length, data->text) &&
        base64_decode_final(&context))
        size = unpack((bytes){packed, packed_size}, plain, &problem);
    else
        problem = "it is not base64";
    free(packed);
    loader->memory -= room;

    if (problem)
        return plat_load_fail(loader, data->line, "the layer's data is damaged: %s", problem);
    return size == plain.size ||
           plat_fail_cell_count(loader, data->line, size / 4 + (size > plain.size), plain.size / 4);
}

static unpacker *unpacker_for(const char *compression)
{
    if (plat_same_name(compression, "zlib") || plat_same_name(compression, "gzip"))
        return unpack_zlib;
    if (plat_same_name(compression, "zstd"))
        return unpack_zstd;
    return *compression ? NULL : unpack_plain;
}

/* Sets `unpack` for base64, or to null for a list of numbers. */
static bool find_encoding(plat_loader *loader, const plat_node *node, unpacker **unpack)
{
    const char *encoding = plat_get_text(node, "encoding", "csv");
    const char *compression = plat_get_text(node, "compression", "");
    bool base64 = plat_same_name(encoding, "base64");
    *unpack = base64 ? unpacker_for(compression) : NULL;
    return *unpack || plat_same_name(encoding, "csv") ||
           plat_load_fail(loader, node->line,
                          "\"%.40s\" is unknown; in Map Properties, set Tile Layer Format to CSV",
                          base64 ? compression : encoding);
}

static bool decode(plat_loader *loader, const plat_node *owner, unpacker *unpack, uint32_t *cells,
                   size_t count)
{
    const plat_node *data = owner->kind == PLAT_NODE_ELEMENT ? owner : plat_child(owner, "data");
    if (!data)
        return plat_fail_cell_count(loader, owner->line, 0, count);
    if (!unpack || data->kind == PLAT_NODE_BULK)
        return plat_read_cells(loader, data, cells, count);
    if (!unpack_base64(loader, data, unpack, (bytes){(uint8_t *)cells, count * 4}))
        return false;
    for (size_t i = 0; i < count; i++) {
        const uint8_t *b = (const uint8_t *)&cells[i];
        cells[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 | (uint32_t)b[3] << 24;
    }
    return true;
}

static plat_rect chunk_box(plat_loader *loader, const plat_node *chunk)
{
    enum { FURTHEST = PLAT_COORD_MAX / 4 };
    plat_rect box;
    box.x = (plat_coord)plat_get_int(loader, chunk, "x", PLAT_REQUIRED, -FURTHEST, FURTHEST);
    box.y = (plat_coord)plat_get_int(loader, chunk, "y", PLAT_REQUIRED, -FURTHEST, FURTHEST);
    box.width = (plat_coord)plat_get_int(loader, chunk, "width", PLAT_REQUIRED, 1, FURTHEST);
    box.height = (plat_coord)plat_get_int(loader, chunk, "height", PLAT_REQUIRED, 1, FURTHEST);
    return box;
}

static bool read_chunks(plat_loader *loader, const plat_node *data, unpacker *unpack,
                        plat_layer *layer)
{
    plat_rect *grid = &layer->grid;
    uint64_t total = 0, largest = 0;
    PLAT_EACH (chunk, data, "chunks", "chunk") {
        plat_rect box = chunk_box(loader, chunk);
        uint64_t count = (uint64_t)box.width * (uint64_t)box.height;
        plat_rect_include(grid, &box);
        largest = count > largest ? count : largest;
        total += count;
        if (loader->failed || !plat_load_check_size(loader, chunk->line, grid->width, grid->height))
            return false;
    }
    if (total > (uint64_t)grid->width * (uint64_t)grid->height)
        return plat_load_fail(loader, data->line, "the layer's chunks overlap");
    uint32_t *cells = plat_load_scratch(loader, (size_t)largest, sizeof *cells);
    if (!cells || !plat_load_layer_cells(loader, layer, grid->width, grid->height))
        return false;

    PLAT_EACH (chunk, data, "chunks", "chunk") {
        plat_rect box = chunk_box(loader, chunk);
        size_t width = (size_t)box.width, stride = (size_t)grid->width;
        if (!decode(loader, chunk, unpack, cells, width * (size_t)box.height))
            return false;
        uint32_t *to = layer->cells + (size_t)(box.y - grid->y) * stride + (box.x - grid->x);
        for (size_t row = 0; row < (size_t)box.height; row++)
            memcpy(to + row * stride, cells + row * width, width * sizeof *cells);
    }
    return true;
}

bool plat_tiled_cells(plat_loader *loader, const plat_node *node, plat_layer *layer, bool infinite)
{
    const plat_node *data = node->kind == PLAT_NODE_ELEMENT ? plat_child(node, "data") : node;
    unpacker *unpack;
    if (!data)
        return plat_load_fail(loader, node->line, "the layer has no data");
    if (!find_encoding(loader, data, &unpack))
        return false;
    if (plat_first_item(data, "chunks", "chunk"))
        return read_chunks(loader, data, unpack, layer);
    if (infinite && !plat_child(data, "data") && !data->text[strspn(data->text, " \t\r\n")])
        return true;

    const plat_map_def *map = &loader->level->map;
    int64_t columns = plat_get_int(loader, node, "width", map->columns, 1, INT32_MAX);
    int64_t rows = plat_get_int(loader, node, "height", map->rows, 1, INT32_MAX);
    return !loader->failed && plat_load_layer_cells(loader, layer, columns, rows) &&
           decode(loader, data, unpack, layer->cells, (size_t)(columns * rows));
}
