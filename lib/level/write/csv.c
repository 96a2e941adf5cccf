/* CSV: a row of ids on each line. */
#include "common/formats.h"
#include "write/write.h"

/* Several times faster than printf(), which would be most of the time of a conversion. */
static void put_value(plat_output *out, uint32_t value, bool negative, char after)
{
    char text[12], *start = text + sizeof text;
    *--start = after;
    value = negative ? 0 - value : value;
    do
        *--start = (char)('0' + value % 10);
    while (value /= 10);
    if (negative)
        *--start = '-';
    plat_put_bytes(out, start, (size_t)(text + sizeof text - start));
}

static bool put_layer(const plat_writer *writer, const plat_layer *layer)
{
    if (!layer->cells)
        return PLAT_WRITE_FAIL(writer, "the layer \"%s\" has no cells", layer->name);
    bool has_signs = writer->level->format == PLAT_FORMAT_CSV &&
                     plat_highest_cell(layer) == PLAT_CSV_TILED_EMPTY;
    const uint32_t *cell = layer->cells;
    for (plat_coord row = 0; row < layer->grid.height; row++) {
        for (plat_coord left = layer->grid.width; left--; cell++)
            put_value(writer->out, *cell, has_signs && *cell > INT32_MAX, left ? ',' : '\n');
    }
    return true;
}

bool plat_write_csv(const plat_writer *writer)
{
    const plat_level *level = writer->level;
    if (writer->layer)
        return put_layer(writer, writer->layer);
    if (plat_is_from_editor(level) ||
        (level->layer_count && plat_highest_cell(level->layers) > PLAT_TILE_MAX)) {
        const plat_layer *only = plat_level_layer(level, NULL, writer->error);
        return only && put_layer(writer, only);
    }
    const plat_tile *cell = level->map.cells;
    for (plat_coord row = 0; row < level->map.rows; row++) {
        for (plat_coord left = level->map.columns; left--; cell++)
            put_value(writer->out, *cell, false, left ? ',' : '\n');
    }
    return true;
}
