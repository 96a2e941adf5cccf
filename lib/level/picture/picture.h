/* Paints a level in software. A picture is a box of coloured pixels in memory, while an image is a
 * file that a level names, such as a tileset's.
 *
 * picture.c makes pictures and blends colours into them, with blend.c for the rarer ways. image.c
 * reads them, and png.c writes them. draw.c turns a layer into sprites, which layers.c paints from
 * the level's images. diagram.c paints what collides.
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

/* The colour that `over` has once a `PLAT_BLEND_` mode has mixed it with `under`. */
plat_pixel plat_blend_mode(uint8_t mode, plat_pixel under, plat_pixel over);

/* Cuts a box of the map's pixels down to the picture. Returns whether any is left. */
bool plat_picture_clip(const plat_picture *picture, plat_rect *box);

/* Fails unless a picture has from 1 to `most` pixels. */
bool plat_check_picture_size(int64_t width, int64_t height, int64_t most, const char *path,
                             plat_level_error *error);

/* As plat_picture_init(), for messages about a file. */
bool plat_picture_for(plat_picture *picture, const plat_rect *area, const char *path,
                      plat_level_error *error);

/* Paints collision over a plain ground, which lets the art show if `over_art`; then the platforms
 * and the hero. */
void plat_picture_diagram(const plat_picture *picture, const plat_level *level, bool over_art);

/* A picture that may be too large for memory. */
typedef struct plat_scene {
    plat_rect area;
    /* Paints some whole rows, which start out see-through. It reports its own failure. */
    bool (*paint)(void *user, const plat_picture *band);
    void *user;
} plat_scene;

/* `path` is for messages. */
bool plat_put_png(plat_output *out, const plat_scene *scene, const char *path,
                  plat_level_error *error);

bool plat_save_png(const plat_scene *scene, const char *path, plat_level_error *error);

#endif
