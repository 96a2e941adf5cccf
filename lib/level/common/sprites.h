/* Where a tile is in its image, and where it or an object lands on the map. */
#ifndef PLAT_LEVEL_COMMON_SPRITES_H
#define PLAT_LEVEL_COMMON_SPRITES_H

#include <platcore/level.h>

#define PLAT_FLIPS (PLAT_FLIP_X | PLAT_FLIP_Y | PLAT_FLIP_DIAGONAL)
#define PLAT_DEGREE (3.14159265358979323846 / 180)

/* A box that has not been rounded to pixels. */
typedef struct plat_exact_box {
    double x, y, width, height;
} plat_exact_box;

/* How many whole tiles of this size Tiled cuts from that many pixels of a set's picture. */
int plat_tiles_along(const plat_tileset *set, int pixels, int tile);

/* Sets a sprite's image and source, for a set whose picture has this many columns. */
void plat_sheet_source(const plat_tileset *set, int columns, plat_gid gid, plat_sprite *sprite);

/* Where a tile goes when it is scaled to a box whose top-left is 0, 0. */
plat_exact_box plat_fit_tile(const plat_tileset *set, const plat_rect *source, double width,
                             double height);

/* Fills in all of a sprite but its target. Returns whether the tile has an image. */
bool plat_tile_source(const plat_level *level, plat_gid gid, plat_sprite *sprite);

/* Where a point given from an object's top-left is, once the object is rotated. */
plat_vertex plat_object_point(const plat_level_object *object, double x, double y);

/* How a tile is shown in a cell whose top-left is 0, 0: it stands on the cell's bottom-left corner
 * and may be larger. Returns whether it has an image; the sizes are filled in either way. */
bool plat_cell_sprite(const plat_level *level, const plat_layer *layer, plat_gid gid,
                      plat_sprite *sprite);

/* The part of that which sets the target, for a sprite that has its source. `set` may be null. */
void plat_place_in_cell(const plat_tileset *set, const plat_layer *layer, plat_sprite *sprite);

#endif
