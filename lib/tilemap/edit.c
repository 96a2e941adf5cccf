/* Setting a map up and changing it.
 *
 * Every change gives the map a new stamp, by which caches know that they are out of date. With
 * guards a stamp is a digest of the content and of each edit since, because the core has no global
 * counter that could tell two maps, or two futures of one snapshot, apart. */
#include "tilemap/edits.h"
#include "tilemap/runs.h"
#include "tilemap/shapes.h"

static plat_stamp stir(plat_stamp stamp, int32_t value)
{
#if SIZE_MAX > UINT32_MAX
    uint64_t mixed = (stamp + (uint32_t)value + 1) * UINT64_C(0x9E3779B97F4A7C15);
    return (plat_stamp)(mixed ^ mixed >> 32);
#else
    return (plat_stamp)plat_hash_int(stamp, value);
#endif
}

static plat_stamp stir_bytes(plat_stamp stamp, const uint8_t *bytes, size_t count)
{
    for (; count >= 4; count -= 4, bytes += 4) {
        uint32_t word = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                        (uint32_t)bytes[3] << 24;
        stamp = stir(stamp, (int32_t)word);
    }
    for (; count; count--)
        stamp = stir(stamp, *bytes++);
    return stamp;
}

static plat_stamp stir_box(plat_stamp stamp, const plat_rect *box)
{
    return stir(stir(stir(stir(stamp, box->x), box->y), box->width), box->height);
}

static plat_stamp stir_cells(plat_stamp stamp, const plat_map *map, const plat_rect *cells)
{
    stamp = stir_box(stamp, cells);
    for (plat_coord row = 0; map->cells && row < cells->height; row++) {
        const plat_tile *first = &map->cells[PLAT_CELL_INDEX(map, cells->x, cells->y + row)];
        stamp = stir_bytes(stamp, (const uint8_t *)first, (size_t)cells->width * sizeof *first);
    }
    if (PLAT_WITH_MASKS && map->picture) {
        size_t stride = PLAT_BYTES_FOR(map->width);
        size_t first = (size_t)(cells->x * map->tile_width) / 8;
        size_t count = PLAT_BYTES_FOR((cells->x + cells->width) * map->tile_width) - first;
        const uint8_t *row = map->picture + (size_t)(cells->y * map->tile_height) * stride + first;
        for (int32_t rows = (int32_t)cells->height * map->tile_height; rows; rows--, row += stride)
            stamp = stir_bytes(stamp, row, count);
    }
    return stamp;
}

static plat_stamp digest_whole_map(const plat_map *map)
{
    _Static_assert(sizeof(plat_edges) == 4, "the edges are digested as bytes");
    _Static_assert(offsetof(plat_tile_type, tag) == 14, "a type is digested as bytes, unpadded");
    plat_stamp stamp = stir(stir(stir(0, map->layers_off), map->tile_width), map->tile_height);
    stamp = stir(stir(stamp, map->last_type), (map->cells ? 1 : 0) + (map->picture ? 2 : 0));
    stamp = stir_bytes(stamp, (const uint8_t *)&map->edges, sizeof map->edges);
    for (const plat_tile_type *type = map->types; type <= &map->types[map->last_type]; type++) {
        stamp = stir_bytes(stamp, (const uint8_t *)type, offsetof(plat_tile_type, tag));
        stamp = stir(stamp, type->layers);
#if PLAT_WITH_FORCES
        _Static_assert(offsetof(plat_tile_type, facing) == offsetof(plat_tile_type, wind_x) + 8,
                       "so are its forces");
        stamp = stir_bytes(stamp, (const uint8_t *)type + offsetof(plat_tile_type, wind_x), 9);
#endif
        if (type->shape == PLAT_SHAPE_MASK)
            stamp = stir_bytes(stamp, type->mask,
                               PLAT_BYTES_FOR(map->tile_width) * (size_t)map->tile_height);
    }
    plat_rect all = {0, 0, map->columns, map->rows};
    return stir_cells(stamp, map, &all);
}

/* Records a change to a box of cells inside the map. Only guards use the digest. */
static void log_edit(plat_map *map, const plat_rect *cells, plat_stamp digest)
{
    bool index_was_current = plat_current_index(map) != NULL;
    map->newest_edit = (uint8_t)((map->newest_edit + 1U) % PLAT_EDIT_LOG);
    if (map->edit_count < PLAT_EDIT_LOG)
        map->edit_count++;
    plat_edit *edit = &map->edits[map->newest_edit];
    edit->before = map->stamp;
    edit->cells = *cells;
    map->stamp = PLAT_WITH_GUARDS ? digest : (plat_stamp)(map->stamp + 1U);
    if (PLAT_WIDE_CPU && map->index)
        plat_index_update(map, index_was_current ? cells : NULL);
}

/* The digest after a box is filled with one value. */
static plat_stamp digest_fill(const plat_map *map, const plat_rect *box, int32_t value)
{
    return PLAT_WITH_GUARDS ? stir_box(stir(map->stamp, value), box) : 0;
}

uint8_t plat_map_edits_since(const plat_map *map, plat_stamp stamp)
{
    if (stamp == map->stamp)
        return 0;
    for (uint8_t age = 0; age < map->edit_count; age++)
        if (PLAT_EDIT_AT(map, age).before == stamp)
            return (uint8_t)(age + 1);
    return PLAT_EDITS_UNKNOWN;
}

/* Works out again all that the map keeps about its types and its content. */
static void start_afresh(plat_map *map)
{
    for (size_t tile = 0; PLAT_KINDS_ > 1 && tile < PLAT_KINDS_; tile++)
        map->kinds[tile] = plat_kind_of_type(plat_type_of(map, (plat_tile)tile));
    if (PLAT_WITH_SHAPES) {
        map->has_ramps = false;
        for (const plat_tile_type *type = map->types; type <= &map->types[map->last_type]; type++)
            if (type->shape && type->stops == PLAT_ONE_WAY)
                map->has_ramps = true;
        plat_slopes_prepare(map);
    }
    if (PLAT_WITH_FORCES) {
        map->has_forces = false;
        for (const plat_tile_type *type = map->types; type <= &map->types[map->last_type]; type++)
            if (PLAT_HAS_FORCE(type))
                map->has_forces = true;
    }
    map->edit_count = 0;
    map->stamp = PLAT_WITH_GUARDS ? digest_whole_map(map) : (plat_stamp)(map->stamp + 1U);
    if (PLAT_WIDE_CPU && map->index)
        plat_index_update(map, NULL);
}

static plat_status check_types(const plat_tile_type *types, size_t count)
{
    if (!types)
        return count ? PLAT_ERR_MISSING : PLAT_OK;
    if (count - 1 > PLAT_TILE_MAX)
        return PLAT_ERR_SIZE;
    for (const plat_tile_type *type = types; type != types + count; type++) {
        if (type->stops > PLAT_SOLID || PLAT_FORCE(type, facing) > PLAT_SOLID)
            return PLAT_ERR_RANGE;
#if !PLAT_WITH_FORCES && PLAT_WIDE_CPU
        if (type->wind_x | type->wind_y | type->spring_x | type->spring_y | type->facing)
            return PLAT_ERR_UNSUPPORTED;
#endif
        if (!PLAT_WITH_WORLD && type->layers)
            return PLAT_ERR_UNSUPPORTED;
        if (!type->shape)
            continue;
        plat_status status = PLAT_WITH_SHAPES ? plat_shape_check(type) : PLAT_ERR_UNSUPPORTED;
        if (status != PLAT_OK)
            return status;
    }
    return PLAT_OK;
}

static plat_status adopt_types(plat_map *map, const plat_tile_type *types, size_t count)
{
    const plat_status status = PLAT_WITH_CHECKS ? check_types(types, count) : PLAT_OK;
    if (status != PLAT_OK)
        return status;
    if (!types) {
        types = plat_basic_types;
        count = 1;
    }
    map->types = types;
    map->last_type = (plat_tile)(count - 1);
    return PLAT_OK;
}

static plat_status adopt_edges(plat_map *map, const plat_edges *edges)
{
    uint8_t across = PLAT_MAX(edges->left, edges->right),
            along = PLAT_MAX(edges->top, edges->bottom);
    uint8_t highest = PLAT_MAX(across, along);
    if (PLAT_WITH_CHECKS && highest > PLAT_EDGE_WRAP)
        return PLAT_ERR_RANGE;
    if (PLAT_WITH_CHECKS && !PLAT_WITH_WRAP && highest == PLAT_EDGE_WRAP)
        return PLAT_ERR_UNSUPPORTED;
    map->edges = *edges;
    if (PLAT_WITH_WRAP)
        map->repeats = PLAT_REPEATS_X(map) || PLAT_REPEATS_Y(map);
    return PLAT_OK;
}

static uint8_t shift_for(int16_t size)
{
    for (uint8_t shift = 0; shift <= 8; shift++)
        if (size == 1 << shift)
            return shift;
    return PLAT_NO_SHIFT;
}

static bool axis_is_in_range(plat_coord cells, int16_t tile_size)
{
    if (PLAT_TILE_SIZE ? tile_size != PLAT_TILE_SIZE : tile_size < 1 || tile_size > 256)
        return false;
    return cells > 0 && cells <= PLAT_COORD_MAX / (PLAT_TILE_SIZE ? PLAT_TILE_SIZE : tile_size);
}

static plat_status check_map_def(const plat_map_def *def)
{
    const bool has_picture = def->picture || def->const_picture;
    if (!PLAT_WITH_MASKS && has_picture)
        return PLAT_ERR_UNSUPPORTED;
    if (!def->cells && !def->const_cells && !has_picture)
        return PLAT_ERR_MISSING;
    const bool in_range = axis_is_in_range(def->columns, def->tile_width) &&
                          axis_is_in_range(def->rows, def->tile_height);
    return in_range ? PLAT_OK : PLAT_ERR_SIZE;
}

plat_status plat_map_init(plat_map *map, const plat_map_def *def)
{
    if (PLAT_WITH_CHECKS && (!map || !def))
        return PLAT_ERR_MISSING;
    plat_zero(map, sizeof *map);
    plat_status status = PLAT_WITH_CHECKS ? check_map_def(def) : PLAT_OK;
    if (status != PLAT_OK)
        return status;
    map->cells = map->writable_cells = def->cells;
    if (!map->cells)
        map->cells = def->const_cells;
    if (PLAT_WITH_MASKS) {
        map->picture = map->writable_picture = def->picture;
        if (!map->picture)
            map->picture = def->const_picture;
    }
    map->columns = def->columns;
    map->rows = def->rows;
    map->tile_width = def->tile_width;
    map->tile_height = def->tile_height;
    map->width = map->columns * PLAT_TILE_WIDTH(map);
    map->height = map->rows * PLAT_TILE_HEIGHT(map);
    if (!PLAT_TILE_SIZE) {
        map->column_shift = shift_for(map->tile_width);
        map->row_shift = shift_for(map->tile_height);
    }

    status = adopt_edges(map, &def->edges);
    if (status == PLAT_OK)
        status = adopt_types(map, def->types, def->type_count);
    if (status == PLAT_OK)
        start_afresh(map);
    return status;
}

plat_status plat_map_set_types(plat_map *map, const plat_tile_type *types, size_t count)
{
    plat_status status = adopt_types(map, types, count);
    if (status == PLAT_OK)
        start_afresh(map);
    return status;
}

plat_status plat_map_set_edges(plat_map *map, const plat_edges *edges)
{
    plat_status status = edges ? adopt_edges(map, edges) : PLAT_ERR_MISSING;
    if (status == PLAT_OK)
        start_afresh(map);
    return status;
}

plat_status plat_map_switch(plat_map *map, plat_layers layers, bool on)
{
    if (!PLAT_WITH_WORLD)
        return PLAT_ERR_UNSUPPORTED;
    plat_layers off = on ? map->layers_off & (plat_layers)~layers : map->layers_off | layers;
    if (off == map->layers_off)
        return PLAT_OK;
    /* Every cache is void, but the runs are as they were. */
    bool index_is_current = plat_current_index(map) != NULL;
    map->layers_off = off;
    map->edit_count = 0;
    map->stamp =
        PLAT_WITH_GUARDS ? stir(map->stamp, -3 - (int32_t)off) : (plat_stamp)(map->stamp + 1U);
    if (index_is_current)
        map->index[0] = map->stamp;
    return PLAT_OK;
}

void plat_map_changed(plat_map *map, const plat_rect *cells)
{
    if (!cells) {
        start_afresh(map);
        return;
    }
    plat_rect area;
    area = *cells;
    if (plat_rect_clip(&area, map->columns, map->rows))
        log_edit(map, &area, PLAT_WITH_GUARDS ? stir_cells(map->stamp, map, &area) : 0);
}

plat_status plat_map_set(plat_map *map, plat_coord column, plat_coord row, plat_tile tile)
{
    if (!map->writable_cells)
        return PLAT_ERR_READ_ONLY;
    if (!PLAT_IN_MAP(map, column, row))
        return PLAT_ERR_RANGE;
    plat_tile *cell = &map->writable_cells[PLAT_CELL_INDEX(map, column, row)];
    if (*cell != tile) {
        plat_rect edited = {column, row, 1, 1};
        *cell = tile;
        log_edit(map, &edited, digest_fill(map, &edited, tile));
    }
    return PLAT_OK;
}

plat_status plat_map_fill(plat_map *map, const plat_rect *cells, plat_tile tile)
{
    if (!map->writable_cells)
        return PLAT_ERR_READ_ONLY;
    plat_rect area;
    area = *cells;
    if (!plat_rect_clip(&area, map->columns, map->rows))
        return PLAT_OK;
    for (plat_coord row = 0; row < area.height; row++) {
        plat_tile *cell = &map->writable_cells[PLAT_CELL_INDEX(map, area.x, area.y + row)];
        for (plat_coord column = 0; column < area.width; column++)
            cell[column] = tile;
    }
    log_edit(map, &area, digest_fill(map, &area, tile));
    return PLAT_OK;
}

plat_status plat_map_paint(plat_map *map, const plat_rect *pixels, bool solid)
{
    if (!map->writable_picture)
        return PLAT_ERR_READ_ONLY;
    plat_rect area;
    area = *pixels;
    if (!plat_rect_clip(&area, map->width, map->height))
        return PLAT_OK;

    size_t stride = PLAT_BYTES_FOR(map->width);
    size_t first = (size_t)area.x, last = first + (size_t)area.width - 1;
    uint8_t *row = map->writable_picture + (size_t)area.y * stride;
    uint8_t ink = solid ? 0xFF : 0;
    uint8_t head = PLAT_BITS_FROM(first), tail = PLAT_BITS_UP_TO(last);
    if (first / 8 == last / 8)
        head = tail = head & tail;
    for (plat_coord rows = area.height; rows; rows--, row += stride) {
        row[first / 8] ^= (row[first / 8] ^ ink) & head;
        for (size_t byte = first / 8 + 1; byte < last / 8; byte++)
            row[byte] = ink;
        row[last / 8] ^= (row[last / 8] ^ ink) & tail;
    }
    plat_rect cells;
    plat_map_cells_under(map, &area, &cells);
    /* No tile has a negative id, so this cannot be taken for a fill of cells. */
    log_edit(map, &cells, digest_fill(map, &area, -1 - solid));
    return PLAT_OK;
}
