/* The pixels of slopes, masks and collision pictures. */
#ifndef PLAT_TILEMAP_SHAPES_H
#define PLAT_TILEMAP_SHAPES_H

#include "tilemap/cells.h"

/* The bytes in a row of a mask or a picture. */
#define PLAT_BYTES_FOR(pixels) (((size_t)(pixels) + 7) / 8)

/* A part of one tile: its columns from `left` to `right`, less `top` rows and `below` rows. */
typedef struct plat_patch {
    plat_small left, right, top, below;
    plat_tile tile;
} plat_patch;

plat_status plat_shape_check(const plat_tile_type *type);

/* The definition of a floor or ceiling: how many pixels of a column have their centres on or within
 * its line. The line may pass outside the tile, so this may be negative or more than the height. */
int32_t plat_line_thickness(const plat_map *map, const plat_tile_type *type, int column);

/* Fills in map->slopes from the map's types. */
void plat_slopes_prepare(plat_map *map);

/* The line of a floor or ceiling tile, or null if the map keeps none for that id. */
PLAT_HOT const plat_slope *plat_slope_of(const plat_map *map, plat_tile tile)
{
    const plat_slope *slope = &map->slopes[(uint8_t)tile % PLAT_SLOPES_];
    if (slope->tile != tile)
        return NULL;
    return slope;
}

/* Whether a patch of a shaped tile has a pixel of the shape. */
bool plat_shape_overlaps(const plat_map *map, const plat_patch *patch);

/* Finds the part of a box of pixels that is in a cell that it overlaps, measured from the cell's
 * corner. */
void plat_part_in_cell(const plat_map *map, const plat_rect *box, const plat_point *cell,
                       plat_rect *part);

/* Whether that part has a pixel of the cell's shape. */
bool plat_box_is_in_shape(const plat_map *map, const plat_rect *box, const plat_point *cell);

/* Whether any bit is set in an area of a mask or picture that is `width` pixels wide. */
bool plat_any_bit_in(const uint8_t *bits, plat_coord width, const plat_rect *area);

/* In the byte that holds a pixel, the bits from that pixel rightward, and those up to it. */
#define PLAT_BITS_FROM(pixel) ((uint8_t)(0xFFU >> ((pixel)&7)))
#define PLAT_BITS_UP_TO(pixel) ((uint8_t)(0xFF80U >> ((pixel)&7)))

#endif
