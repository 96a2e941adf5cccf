/** @file
 * Pictures: reading and writing their files, and painting a level in software.
 *
 * This is part of the `platcore-level` archive.
 */
#ifndef PLATCORE_LEVEL_PICTURE_H
#define PLATCORE_LEVEL_PICTURE_H

#include <platcore/level.h>

PLAT_BEGIN_DECLS

/** The most pixels in a picture: as many as 8192x8192. */
#define PLAT_PICTURE_MAX (64 << 20)

/** The most pixels in a PNG of a whole level: as many as 32768x32768. */
#define PLAT_PNG_MAX (1 << 30)

/** One pixel, in sRGB. The colour is not multiplied by the alpha. */
typedef struct plat_pixel {
    uint8_t red;   /**< 0 to 255. */
    uint8_t green; /**< Likewise. */
    uint8_t blue;  /**< Likewise. */
    uint8_t alpha; /**< 0 is see-through, 255 opaque. */
} plat_pixel;

/** A picture of a box of the map's pixels. You may point it at memory of your own. */
typedef struct plat_picture {
    plat_pixel *pixels; /**< Row by row, with no gaps. */
    plat_rect area;     /**< Its size, and the map's pixel at its top-left. */
} plat_picture;

/** Makes a see-through picture of an area. Give `pixels` to free() when you are done. */
bool plat_picture_init(plat_picture *picture, const plat_rect *area, plat_level_error *error);

/**
 * Reads a PNG, JPEG, BMP or GIF file, with its key colour made see-through. Like the editors, it
 * ignores gamma and colour profiles. Give `pixels` to free().
 */
bool plat_picture_load(plat_picture *picture, const plat_image *image, plat_level_error *error);

/** Writes a PNG file, as plat_file_save() does. It replaces no level, nor a file such as a JPEG. */
bool plat_picture_save(const plat_picture *picture, const char *path, plat_level_error *error);

/** Blends a colour over a box of the map's pixels. */
void plat_picture_fill(const plat_picture *picture, const plat_rect *box, plat_pixel colour);

/** Blends in the level's collision cells, each in its own shape and in a colour for its meaning. */
void plat_picture_collision(const plat_picture *picture, const plat_level *level, uint8_t opacity);

/** Paints a level's layers, reading each of its pictures when it is first needed. */
typedef struct plat_painter plat_painter;

/** Returns a painter for a level, which must outlive it, or null without memory. */
plat_painter *plat_painter_new(const plat_level *level);

/** Frees a painter and its pictures. Null is allowed. */
void plat_painter_free(plat_painter *painter);

/** Sets how long the tiles' animations have run. It starts at 0. */
void plat_painter_set_time(plat_painter *painter, uint32_t milliseconds);

/**
 * Blends in one layer, without its parallax. When a picture cannot be read it paints the rest,
 * fills `error` and returns false.
 */
bool plat_painter_draw(plat_painter *painter, const plat_picture *picture, const plat_layer *layer,
                       plat_level_error *error);

PLAT_END_DECLS

#endif
