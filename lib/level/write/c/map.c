/* A map as C: its cells, plain or packed, and the function that loads them. */
#include "write/c/source.h"
#include "write/packed.h"

#include <stdio.h>
#include <stdlib.h>

static void put_plain_cells(const plat_c_source *c, const char *part, const plat_map_def *map)
{
    plat_c_open(c, "plat_tile", part, plat_cell_count(map));
    for (size_t i = 0; i < plat_cell_count(map); i++)
        plat_put(c->body, "%s%d,", i % (size_t)map->columns % 32 ? " " : "\n    ", map->cells[i]);
    plat_put(c->body, "\n};\n");
}

static bool put_packed_cells(const plat_c_source *c, const char *part, const plat_map_def *map)
{
    plat_rle_buffer packed;
    if (!plat_pack_cells(c->writer, map, c->codec, &packed))
        return false;
    plat_c_numbers(c, "uint8_t", part, packed.bytes, packed.size, 1);
    free(packed.bytes);
    return true;
}

static bool uses_shapes(const plat_map_def *map)
{
    for (size_t i = 0; i < plat_cell_count(map); i++)
        if (map->cells[i] < map->type_count && map->types[map->cells[i]].shape)
            return true;
    return false;
}

static void put_load_function(const plat_c_source *c, const char *stem, const plat_map_def *map)
{
    /* The standard table would load, with its slopes as squares. */
    static const char needs_shapes[] = "    if (!PLAT_WITH_SHAPES)\n"
                                       "        return PLAT_ERR_UNSUPPORTED;\n";
    plat_put(c->head, "plat_status %sload(plat_map *map, plat_tile *cells);\n", stem);
    plat_put(c->body,
             "\nplat_status %sload(plat_map *map, plat_tile *cells)\n"
             "{\n"
             "%s"
             "    plat_map_def def;\n"
             "    plat_status status =\n"
             "        plat_rle_unpack_%s(%spacked, sizeof %spacked, ",
             stem, uses_shapes(map) ? needs_shapes : "", plat_codec_names[c->codec], stem, stem);
    if (c->codec == PLAT_CODEC_ROWS)
        plat_put(c->body, "%d, %d", map->columns, map->rows);
    else
        plat_put(c->body, "%zu", plat_cell_count(map));
    plat_put(c->body,
             ", cells);\n"
             "    if (status != PLAT_OK)\n"
             "        return status;\n"
             "    def = %smap;\n"
             "    def.cells = cells;\n"
             "    return plat_map_init(map, &def);\n"
             "}\n",
             stem);
}

bool plat_c_map(const plat_c_source *c, const char *prefix, const plat_map_def *map,
                const char *more_fields)
{
    static const char *const edges[] = {"PLAT_EDGE_SOLID", "PLAT_EDGE_OPEN", "PLAT_EDGE_WRAP"};
    char part[16], stem[PLAT_C_NAME_SIZE + 16];
    bool plain = c->codec == PLAT_CODEC_NONE;
    snprintf(stem, sizeof stem, "%s_%s", c->name, prefix);
    snprintf(part, sizeof part, "%s%s", prefix, plain ? "cells" : "packed");
    /* The function goes first, for SDCC counts whatever comes before a function as code. */
    if (!plain)
        put_load_function(c, stem, map);
    if (plain)
        put_plain_cells(c, part, map);
    else if (!put_packed_cells(c, part, map))
        return false;

    snprintf(part, sizeof part, "%smap", prefix);
    plat_c_open(c, "plat_map_def", part, 0);
    if (plain)
        plat_put(c->body, "\n    .const_cells = %scells,", stem);
    plat_put(
        c->body,
        "\n    .columns = %d,\n    .rows = %d,\n    .tile_width = %d,\n    .tile_height = %d,\n"
        "    .edges = {%s, %s, %s, %s},\n%s};\n",
        map->columns, map->rows, map->tile_width, map->tile_height, edges[map->edges.left],
        edges[map->edges.right], edges[map->edges.top], edges[map->edges.bottom], more_fields);
    return true;
}
