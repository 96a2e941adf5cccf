/* Paints a level in software. A picture is a box of coloured pixels in memory, while an image is a
 * PNG file that a level names, such as a tileset's.
 *
 * picture.c makes pictures and blends colours into them, and png.c reads and writes them. layers.c
 * paints a level's art from its images, and diagram.c paints what collides.
 */
#ifndef PLAT_LEVEL_PICTURE_PICTURE_H
#define PLAT_LEVEL_PICTURE_PICTURE_H

#include "common/output.h"

#include <platcore/level_picture.h>

static inline size_t plat_pixel_count(const plat_picture *picture)
{
    return (size_t)picture->area.width * (size_t)picture->area.height;
}

/* `x` and `y` are the map's, and within the picture. */
static inline plat_pixel *plat_pixel_at(const plat_picture *picture, plat_coord x, plat_coord y)
{
    const plat_rect *area = &picture->area;
    return picture->pixels + (size_t)(y - area->y) * (size_t)area->width + (size_t)(x - area->x);
}

/* An opaque pixel from 0xRRGGBB. */
static inline plat_pixel plat_rgb(int32_t colour)
{
    return (plat_pixel){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour, 255};
}

void plat_blend(plat_pixel *under, plat_pixel over);

/* Cuts a box of the map's pixels down to the picture. Returns whether any is left. */
bool plat_picture_clip(const plat_picture *picture, plat_rect *box);

/* As plat_picture_init(), for messages about a file. */
bool plat_picture_for(plat_picture *picture, const plat_rect *area, const char *path,
                      plat_level_error *error);

/* Paints collision over a plain ground, which lets the art show if `over_art`; then the platforms
 * and the hero. */
void plat_picture_diagram(const plat_picture *picture, const plat_level *level, bool over_art);

bool plat_put_png(plat_output *out, const plat_picture *picture, const char *path,
                  plat_level_error *error);

#endif
