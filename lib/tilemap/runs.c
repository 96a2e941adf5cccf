#include "tilemap/runs.h"

_Static_assert(sizeof(plat_index_word) >= sizeof(plat_stamp), "an index starts with a stamp");

/* Counts afresh one half of each byte in a row, from column `from` toward `to`. Each count follows
 * from the one before it, so past `to` it goes on only while the counts change. */
static void recount(const plat_map *map, plat_coord row, int from, int to, int step)
{
    const plat_tile *cells = &map->cells[PLAT_CELL_INDEX(map, 0, row)];
    uint8_t *bytes = (uint8_t *)&map->index[1] + PLAT_CELL_INDEX(map, 0, row);
    int shift = step > 0 ? 4 : 0;
    for (int column = from; column >= 0 && column < map->columns; column += step) {
        int before = column - step, count = 0;
        if (before >= 0 && before < map->columns &&
            plat_tiles_are_alike(map, cells[before], cells[column]))
            count = PLAT_MIN((bytes[before] >> shift & PLAT_LONGEST_RUN) + 1, PLAT_LONGEST_RUN);
        uint8_t byte = (uint8_t)((bytes[column] & ~(PLAT_LONGEST_RUN << shift)) | count << shift);
        if (byte == bytes[column] && (column - to) * step > 0)
            return;
        bytes[column] = byte;
    }
}

void plat_index_update(plat_map *map, const plat_rect *cells)
{
    plat_rect all = {0, 0, map->columns, map->rows};
    if (!cells) {
        cells = &all;
        plat_zero(&map->index[1], PLAT_CELL_INDEX(map, 0, map->rows));
    }
    int last = cells->x + cells->width - 1;
    for (plat_coord row = cells->y; map->cells && row < cells->y + cells->height; row++) {
        recount(map, row, cells->x, last, 1);
        recount(map, row, last, cells->x, -1);
    }
    map->index[0] = map->stamp;
}

plat_status plat_map_use_index(plat_map *map, plat_index_word *words, size_t count)
{
    if (!PLAT_WIDE_CPU)
        return PLAT_ERR_UNSUPPORTED;
    if (!map || !map->width || !words)
        return PLAT_ERR_MISSING;
    if (count < PLAT_INDEX_WORDS(map->columns, map->rows))
        return PLAT_ERR_FULL;
    map->index = words;
    plat_index_update(map, NULL);
    return PLAT_OK;
}
