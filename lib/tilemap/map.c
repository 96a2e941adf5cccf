/* Reading a map's cells, on either side of its edges. */
#include "tilemap/shapes.h"

const plat_tile_type plat_basic_types[2] = {{.stops = 0}, {.stops = PLAT_SOLID}};

#define SLOPE(side, from, to)                                                        \
    {                                                                                \
        .stops = PLAT_SOLID, .shape = PLAT_WITH_SHAPES ? (side) : PLAT_SHAPE_SQUARE, \
        .left = (from), .right = (to), .unit = 2                                     \
    }

const plat_tile_type plat_standard_types[PLAT_STANDARD_TYPE_COUNT] = {
    [PLAT_TILE_AIR] = {.stops = 0},
    [PLAT_TILE_SOLID] = {.stops = PLAT_SOLID},
    [PLAT_TILE_ONE_WAY] = {.stops = PLAT_ONE_WAY},
    [PLAT_TILE_LADDER] = {.traits = PLAT_TRAIT_LADDER},
    [PLAT_TILE_RISE] = SLOPE(PLAT_SHAPE_FLOOR, 0, 2),
    [PLAT_TILE_FALL] = SLOPE(PLAT_SHAPE_FLOOR, 2, 0),
    [PLAT_TILE_RISE_LOW] = SLOPE(PLAT_SHAPE_FLOOR, 0, 1),
    [PLAT_TILE_RISE_HIGH] = SLOPE(PLAT_SHAPE_FLOOR, 1, 2),
    [PLAT_TILE_FALL_LOW] = SLOPE(PLAT_SHAPE_FLOOR, 1, 0),
    [PLAT_TILE_FALL_HIGH] = SLOPE(PLAT_SHAPE_FLOOR, 2, 1),
    [PLAT_TILE_CEILING_LEFT] = SLOPE(PLAT_SHAPE_CEILING, 2, 0),
    [PLAT_TILE_CEILING_RIGHT] = SLOPE(PLAT_SHAPE_CEILING, 0, 2),
    [PLAT_TILE_WATER] = {.traits = PLAT_TRAIT_WATER},
    [PLAT_TILE_HAZARD] = {.traits = PLAT_TRAIT_HAZARD},
    [PLAT_TILE_EXIT] = {.traits = PLAT_TRAIT_EXIT},
    [PLAT_TILE_ICE] = {.stops = PLAT_SOLID, .traits = PLAT_TRAIT_ICE},
    [PLAT_TILE_CONVEYOR_LEFT] = {.stops = PLAT_SOLID, .conveyor = -128},
    [PLAT_TILE_CONVEYOR_RIGHT] = {.stops = PLAT_SOLID, .conveyor = 128},
};

uint8_t plat_kind_of_type(const plat_tile_type *type)
{
    uint8_t kind = type->stops;
    if (PLAT_WITH_TRAITS && (type->traits | type->conveyor | type->bounce | PLAT_HAS_FORCE(type)))
        kind |= PLAT_KIND_EFFECTS;
    if (PLAT_WITH_SHAPES && kind && type->shape)
        kind |= PLAT_KIND_SHAPED;
    if (type->stops == PLAT_SOLID)
        kind |= PLAT_KIND_FULL;
    if (PLAT_WITH_WORLD && type->layers)
        kind |= PLAT_KIND_LAYERED;
    return kind;
}

bool plat_map_locate(const plat_map *map, plat_point *cell)
{
    if (PLAT_WITH_WRAP && (plat_ucoord)cell->x >= (plat_ucoord)map->columns &&
        (cell->x < 0 ? map->edges.left : map->edges.right) == PLAT_EDGE_WRAP)
        cell->x = plat_floor_mod(cell->x, map->columns);
    if (PLAT_WITH_WRAP && (plat_ucoord)cell->y >= (plat_ucoord)map->rows &&
        (cell->y < 0 ? map->edges.top : map->edges.bottom) == PLAT_EDGE_WRAP)
        cell->y = plat_floor_mod(cell->y, map->rows);
    return PLAT_IN_MAP(map, cell->x, cell->y);
}

plat_tile plat_map_get(const plat_map *map, plat_coord column, plat_coord row)
{
    if (PLAT_WITH_MASKS && !map->cells)
        return 0;
    if (PLAT_IN_MAP(map, column, row))
        return map->cells[PLAT_CELL_INDEX(map, column, row)];
    if (PLAT_WITH_WRAP) {
        plat_point cell = {column, row};
        if (plat_map_locate(map, &cell))
            return map->cells[PLAT_CELL_INDEX(map, cell.x, cell.y)];
    }
    return 0;
}

const plat_tile_type *plat_map_type(const plat_map *map, plat_coord column, plat_coord row)
{
    uint8_t across = PLAT_EDGE_WRAP, along = PLAT_EDGE_WRAP;
    if ((plat_ucoord)column >= (plat_ucoord)map->columns)
        across = column < 0 ? map->edges.left : map->edges.right;
    if ((plat_ucoord)row >= (plat_ucoord)map->rows)
        along = row < 0 ? map->edges.top : map->edges.bottom;
    if (across == PLAT_EDGE_SOLID || along == PLAT_EDGE_SOLID)
        return &plat_basic_types[1];
    if (across == PLAT_EDGE_OPEN || along == PLAT_EDGE_OPEN || (PLAT_WITH_MASKS && !map->cells))
        return &plat_basic_types[0];
    return plat_type_of(map, plat_map_get(map, column, row));
}

const plat_tile_type *plat_type_for(const plat_map *map, plat_coord column, plat_coord row,
                                    plat_layers passes)
{
    const plat_tile_type *type = plat_map_type(map, column, row);
    plat_point cell = {column, row};
    if (plat_passes(map, type->layers, passes) && plat_map_locate(map, &cell))
        return &plat_basic_types[0];
    return type;
}

/* It saturates, so that a box as large as its type allows can stand for "everywhere". */
static plat_coord last_pixel(plat_coord start, plat_coord size)
{
    plat_coord last = (plat_coord)((plat_ucoord)start + (plat_ucoord)size - 1U);
    return (plat_coord)(last < start ? (plat_coord)((plat_ucoord)-1 / 2) : last);
}

void plat_map_cells_under(const plat_map *map, const plat_rect *box, plat_rect *cells)
{
    (void)map; /* Unused when the tile size is fixed. */
    plat_coord left = PLAT_COLUMN_OF(map, box->x), top = PLAT_ROW_OF(map, box->y);
    plat_coord right = PLAT_COLUMN_OF(map, last_pixel(box->x, box->width));
    plat_coord bottom = PLAT_ROW_OF(map, last_pixel(box->y, box->height));
    bool empty = box->width <= 0 || box->height <= 0;
    cells->x = left;
    cells->y = top;
    cells->width = (plat_coord)(empty ? 0 : right - left + 1);
    cells->height = (plat_coord)(empty ? 0 : bottom - top + 1);
}

plat_hash plat_map_hash(const plat_map *map, plat_hash hash)
{
    const plat_edges *edges = &map->edges;
    hash = plat_hash_int(plat_hash_int(hash, map->columns), map->rows);
    hash = plat_hash_int(plat_hash_int(hash, map->tile_width), map->tile_height);
    hash =
        plat_hash_int(hash, edges->left | edges->right << 2 | edges->top << 4 | edges->bottom << 6);
    if (map->layers_off)
        hash = plat_hash_int(hash, map->layers_off);
    size_t cells = map->cells ? PLAT_CELL_INDEX(map, 0, map->rows) : 0;
    for (size_t i = 0; i < cells; i++)
        hash = plat_hash_int(hash, map->cells[i]);
    size_t bytes = map->picture ? PLAT_BYTES_FOR(map->width) * (size_t)map->height : 0;
    for (size_t i = 0; i < bytes; i++)
        hash = plat_hash_int(hash, map->picture[i]);
    return hash;
}
