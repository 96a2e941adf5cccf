/* A map as C: its cells, plain or packed, and the function that loads them. */
#include "write/c/source.h"
#include "write/packed.h"

#include <stdlib.h>

static bool uses_shapes(const plat_map_def *map)
{
    for (size_t i = 0; i < plat_cell_count(map); i++)
        if (map->const_cells[i] < map->type_count && map->types[map->const_cells[i]].shape)
            return true;
    return false;
}

static void put_load_function(const plat_c_source *c, const char *stem, const plat_map_def *map)
{
    /* The standard table would load, with its slopes as squares. */
    static const char needs_shapes[] = "    if (!PLAT_WITH_SHAPES)\n"
                                       "        return PLAT_ERR_UNSUPPORTED;\n";
    plat_put(c->head, "plat_status %sload(plat_map *map, plat_tile *cells);\n", stem);
    plat_put(c->code,
             "\nplat_status %sload(plat_map *map, plat_tile *cells)\n"
             "{\n"
             "%s"
             "    plat_map_def def;\n"
             "    plat_status status =\n"
             "        plat_rle_unpack_%s(%spacked, sizeof %spacked, ",
             stem, uses_shapes(map) ? needs_shapes : "", plat_codec_names[c->codec], stem, stem);
    if (c->codec == PLAT_CODEC_ROWS)
        plat_put(c->code, "%d, %d", map->columns, map->rows);
    else
        plat_put(c->code, "%zu", plat_cell_count(map));
    plat_put(c->code,
             ", cells);\n"
             "    if (status != PLAT_OK)\n"
             "        return status;\n"
             "    def = %smap;\n"
             "    def.cells = cells;\n"
             "    return plat_map_init(map, &def);\n"
             "}\n",
             stem);
}

/* The function that a plat_stored_map calls. The nibble decoder takes a count, so it is wrapped. */
static plat_c_name decoder(const plat_c_source *c, uint8_t codec)
{
    if (codec == PLAT_CODEC_ROWS)
        return plat_c_format("plat_rle_unpack_rows");
    if (!(*plat_look_up(c->known, plat_key_for("decoder", 0)))++)
        plat_put(c->code,
                 "\nstatic plat_status %s_unpack(const uint8_t *bytes, size_t size, plat_coord "
                 "columns,\n"
                 "    plat_coord rows, plat_tile *cells)\n"
                 "{\n"
                 "    return plat_rle_unpack_nibble(bytes, size, (size_t)columns * (size_t)rows, "
                 "cells);\n"
                 "}\n",
                 c->name);
    return plat_c_format("%s_unpack", c->name);
}

/* A layer of art has no types, and seldom so few tiles that `nibble` can pack it. */
static uint8_t codec_for(const plat_c_source *c, const char *prefix, const plat_map_def *map)
{
    for (size_t i = 0; !prefix && !map->types && i < plat_cell_count(map); i++)
        if (c->codec == PLAT_CODEC_NIBBLE && map->const_cells[i] > 15)
            return PLAT_CODEC_ROWS;
    return c->codec;
}

bool plat_c_map(const plat_c_source *c, const char *prefix, const plat_map_def *map,
                const char *more_fields, plat_output *stored)
{
    static const char *const edges[] = {"PLAT_EDGE_SOLID", "PLAT_EDGE_OPEN", "PLAT_EDGE_WRAP"};
    uint8_t codec = codec_for(c, prefix, map);
    bool plain = codec == PLAT_CODEC_NONE;
    const plat_c_name part =
        plat_c_format("%s%s", prefix ? prefix : "", plain ? "cells" : "packed");
    plat_output fields = {0};
    plat_c_name cells;
    if (plain) {
        cells = plat_c_ids(c, prefix ? part.text : NULL, map->const_cells, plat_cell_count(map),
                           (size_t)map->columns);
        plat_put(&fields, "\n    .const_cells = %s,", cells.text);
    } else {
        plat_rle_buffer packed;
        if (!plat_pack_cells(c->writer, map, codec, &packed))
            return false;
        cells =
            plat_c_numbers(c, "uint8_t", prefix ? part.text : NULL, packed.bytes, packed.size, 1);
        free(packed.bytes);
    }
    if (prefix && !plain)
        put_load_function(c, plat_c_format("%s_%s", c->name, prefix).text, map);

    plat_put(
        &fields,
        "\n    .columns = %d,\n    .rows = %d,\n    .tile_width = %d,\n    .tile_height = %d,\n"
        "    .edges = {%s, %s, %s, %s},%s",
        map->columns, map->rows, map->tile_width, map->tile_height, edges[map->edges.left],
        edges[map->edges.right], edges[map->edges.top], edges[map->edges.bottom], more_fields);
    const plat_c_name def = plat_c_struct(
        c, "plat_map_def", prefix ? plat_c_format("%smap", prefix).text : NULL, &fields);
    if (stored && plain)
        plat_put(stored, "{.def = %s}", def.text);
    else if (stored)
        plat_put(stored, "{%s, %s, sizeof %s, %s}", def.text, cells.text, cells.text,
                 decoder(c, codec).text);
    return true;
}
