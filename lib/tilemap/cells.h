/* A map is a grid of cells. Each cell holds a tile id, each id has a type, and the type says which
 * of the cell's pixels are solid. This header leads from a pixel to its cell and on to its type.
 *
 * scan.h asks what is in an area of pixels, and all collision is built on that. runs.h says how far
 * a row stays the same, and edits.h says what has changed lately; both are for caches. */
#ifndef PLAT_TILEMAP_CELLS_H
#define PLAT_TILEMAP_CELLS_H

#include "base/arith.h"

#include <platcore/tilemap.h>

/* The value of column_shift or row_shift when the tile size is not a power of two. */
#define PLAT_NO_SHIFT 255

/* These are macros so that a tile size that is fixed when compiling is a constant even to SDCC.
 * PLAT_CELL_OF() is the cell that holds a pixel, and PLAT_INTO_CELL() how far into it that is. */
#define PLAT_TILE_WIDTH(map) ((plat_coord)(PLAT_TILE_SIZE ? PLAT_TILE_SIZE : (map)->tile_width))
#define PLAT_TILE_HEIGHT(map) ((plat_coord)(PLAT_TILE_SIZE ? PLAT_TILE_SIZE : (map)->tile_height))

#define PLAT_LAST_COLUMN(map) ((plat_small)(PLAT_TILE_WIDTH(map) - 1))
#define PLAT_LAST_ROW(map) ((plat_small)(PLAT_TILE_HEIGHT(map) - 1))

#if PLAT_TILE_SIZE == 8 || PLAT_TILE_SIZE == 16
#define PLAT_CELL_OF(pixel, size, shift) ((plat_coord)((pixel) >> (PLAT_TILE_SIZE == 8 ? 3 : 4)))
#define PLAT_INTO_CELL(pixel, size, shift) ((plat_small)((uint8_t)(pixel) & (PLAT_TILE_SIZE - 1)))
#elif PLAT_TILE_SIZE
#define PLAT_CELL_OF(pixel, size, shift) plat_floor_div(pixel, size)
#define PLAT_INTO_CELL(pixel, size, shift) ((plat_small)plat_floor_mod(pixel, size))
#else
#define PLAT_CELL_OF(pixel, size, shift)                                              \
    ((plat_coord)(PLAT_SELDOM((shift) == PLAT_NO_SHIFT) ? plat_floor_div(pixel, size) \
                                                        : (pixel) >> (shift)))
#define PLAT_INTO_CELL(pixel, size, shift)                                            \
    ((plat_small)(PLAT_SELDOM((shift) == PLAT_NO_SHIFT) ? plat_floor_mod(pixel, size) \
                                                        : (pixel) & ((size)-1)))
#endif

#define PLAT_COLUMN_OF(map, x) \
    PLAT_CELL_OF((plat_coord)(x), PLAT_TILE_WIDTH(map), (map)->column_shift)
#define PLAT_ROW_OF(map, y) PLAT_CELL_OF((plat_coord)(y), PLAT_TILE_HEIGHT(map), (map)->row_shift)
#define PLAT_INTO_COLUMN(map, x) \
    PLAT_INTO_CELL((plat_coord)(x), PLAT_TILE_WIDTH(map), (map)->column_shift)
#define PLAT_INTO_ROW(map, y) \
    PLAT_INTO_CELL((plat_coord)(y), PLAT_TILE_HEIGHT(map), (map)->row_shift)

/* The layers that a body passes through. Null stands for a question that no body is asking. */
#define PLAT_PASSES(body) ((plat_layers)(PLAT_WITH_WORLD && (body) ? (body)->passes : 0))

/* A type's wind, spring or facing. A small CPU has those fields only with their switch. */
#if PLAT_WITH_FORCES
#define PLAT_FORCE(type, field) ((type)->field)
#else
#define PLAT_FORCE(type, field) ((void)(type), 0)
#endif

#define PLAT_HAS_FORCE(type)                                                            \
    (PLAT_FORCE(type, wind_x) | PLAT_FORCE(type, wind_y) | PLAT_FORCE(type, spring_x) | \
     PLAT_FORCE(type, spring_y))

/* The traits that count in the part of a cell that its shape leaves empty. */
#define PLAT_TRAITS_BESIDE_SHAPE(type) \
    ((uint8_t)((type)->stops ? PLAT_TRAIT_LADDER | PLAT_TRAIT_WATER : PLAT_TRAIT_LADDER))

#define PLAT_IN_MAP(map, column, row)                       \
    ((plat_ucoord)(column) < (plat_ucoord)(map)->columns && \
     (plat_ucoord)(row) < (plat_ucoord)(map)->rows)

/* Whether the map repeats along an axis, which it does when both edges of that axis wrap. */
#define PLAT_REPEATS_X(map) \
    ((map)->edges.left == PLAT_EDGE_WRAP && (map)->edges.right == PLAT_EDGE_WRAP)
#define PLAT_REPEATS_Y(map) \
    ((map)->edges.top == PLAT_EDGE_WRAP && (map)->edges.bottom == PLAT_EDGE_WRAP)

/* Where a cell inside the map is kept. */
#define PLAT_CELL_INDEX(map, column, row) \
    ((size_t)(plat_ucoord)(row) * (plat_ucoord)(map)->columns + (plat_ucoord)(column))

#define PLAT_SPAN_IS_INSIDE(start, size, extent) \
    ((start) >= 0 && (plat_ucoord)(start) + (plat_ucoord)(size) <= (plat_ucoord)(extent))

/* Whether a box of pixels lies wholly within the map. */
PLAT_HOT bool plat_is_inside(const plat_map *map, const plat_rect *box)
{
    return PLAT_SPAN_IS_INSIDE(box->x, box->width, map->width) &&
           PLAT_SPAN_IS_INSIDE(box->y, box->height, map->height);
}

/* The cell that holds a pixel, in a map that has cells. Outside the map it is null. */
PLAT_HOT const plat_tile *plat_cell_at(const plat_map *map, plat_coord x, plat_coord y)
{
    if ((plat_ucoord)x >= (plat_ucoord)map->width || (plat_ucoord)y >= (plat_ucoord)map->height)
        return NULL;
    return &map->cells[PLAT_CELL_INDEX(map, PLAT_COLUMN_OF(map, x), PLAT_ROW_OF(map, y))];
}

/* Moves a cell into the map across edges that wrap. Returns whether it is then inside. */
bool plat_map_locate(const plat_map *map, plat_point *cell);

/* Air, then a solid square: what ids and places with no entry in the table mean. */
extern const plat_tile_type plat_basic_types[2];

PLAT_INLINE const plat_tile_type *plat_type_of(const plat_map *map, plat_tile tile)
{
    return tile <= map->last_type ? &map->types[tile] : &plat_basic_types[1];
}

/* A tile's kind is its type in one byte: the directions that it stops, and these. 0 is plain air.
 */
enum {
    PLAT_KIND_SHAPED = 16,  /* It stops things or has effects, and is not a square. */
    PLAT_KIND_EFFECTS = 32, /* It has traits, a conveyor, a bounce, wind or a spring. */
    PLAT_KIND_FULL = 64,    /* It stops every direction. */
    PLAT_KIND_LAYERED = 128 /* It has layers, so some bodies may pass through it. */
};

uint8_t plat_kind_of_type(const plat_tile_type *type);

#if PLAT_KINDS_ == 1
#define PLAT_KIND_OF(map, tile) plat_kind_of_type(plat_type_of(map, tile))
#elif PLAT_TILE_MAX < PLAT_KINDS_
#define PLAT_KIND_OF(map, tile) ((map)->kinds[tile])
#else
#define PLAT_KIND_OF(map, tile)                                                      \
    (PLAT_SELDOM((tile) >= PLAT_KINDS_) ? plat_kind_of_type(plat_type_of(map, tile)) \
                                        : (map)->kinds[tile])
#endif

/* Whether a body that `passes` through some layers passes through a tile or solid that is in
 * `layers`. */
PLAT_HOT bool plat_passes(const plat_map *map, plat_layers layers, plat_layers passes)
{
    return PLAT_WITH_WORLD &&
           (layers ? !(layers & ~(passes | map->layers_off)) : passes == PLAT_ALL_LAYERS);
}

/* What a cell means to such a body. The map's solid edges stop it whatever it passes. */
const plat_tile_type *plat_type_for(const plat_map *map, plat_coord column, plat_coord row,
                                    plat_layers passes);

/* The kind of a tile, to such a body. One that passes all layers is not to ask. */
PLAT_HOT uint8_t plat_kind_for(const plat_map *map, plat_tile tile, plat_layers passes)
{
    uint8_t kind = PLAT_KIND_OF(map, tile);
    if (PLAT_WITH_WORLD && PLAT_SELDOM(kind & PLAT_KIND_LAYERED))
        return plat_passes(map, map->types[tile].layers, passes) ? 0 : kind ^ PLAT_KIND_LAYERED;
    return kind;
}

/* The kinds of the cells from `cell` to `last` columns further, together. */
PLAT_HOT uint8_t plat_kinds_along(const plat_map *map, const plat_tile *cell, plat_ucoord last)
{
    uint8_t kinds = PLAT_KIND_OF(map, *cell);
    for (const plat_tile *end = cell + last; cell != end;) {
        cell++;
        kinds |= PLAT_KIND_OF(map, *cell);
    }
    return kinds;
}

#endif
