/* Pictures in memory. */
#include "picture/picture.h"

#include "common/error.h"

#include <stdlib.h>
#include <string.h>

bool plat_check_picture_size(int64_t width, int64_t height, int64_t most, const char *path,
                             plat_level_error *error)
{
    return (width > 0 && height > 0 && width * height <= most) ||
           plat_level_fail(
               error, path, 0,
               "a picture of %lldx%lld pixels is outside the limits of 1 to %lld pixels",
               (long long)width, (long long)height, (long long)most);
}

bool plat_picture_for(plat_picture *picture, const plat_rect *area, const char *path,
                      plat_level_error *error)
{
    *picture = (plat_picture){.area = *area};
    if (!plat_check_picture_size(area->width, area->height, PLAT_PICTURE_MAX, path, error))
        return false;
    picture->pixels = calloc(plat_pixel_count(picture), sizeof *picture->pixels);
    return picture->pixels || plat_level_fail(error, path, 0, "out of memory");
}

bool plat_picture_init(plat_picture *picture, const plat_rect *area, plat_level_error *error)
{
    return plat_picture_for(picture, area, NULL, error);
}

static uint8_t mix(uint8_t a, unsigned weight_a, uint8_t b, unsigned weight_b)
{
    unsigned total = weight_a + weight_b;
    return (uint8_t)((a * weight_a + b * weight_b + total / 2) / total);
}

void plat_blend(plat_pixel *under, plat_pixel over)
{
    if (over.alpha == 255) {
        *under = over;
    } else if (over.alpha) {
        unsigned above = over.alpha * 255U, below = under->alpha * (255U - over.alpha);
        *under = (plat_pixel){
            mix(over.red, above, under->red, below),
            mix(over.green, above, under->green, below),
            mix(over.blue, above, under->blue, below),
            (uint8_t)((above + below + 127) / 255),
        };
    }
}

bool plat_picture_clip(const plat_picture *picture, plat_rect *box)
{
    const plat_rect *area = &picture->area;
    if (box->width < 1 || box->height < 1 || !plat_rect_overlaps(box, area))
        return false;
    plat_coord right = plat_min_coord(box->x + box->width, area->x + area->width);
    plat_coord bottom = plat_min_coord(box->y + box->height, area->y + area->height);
    box->x = plat_max_coord(box->x, area->x);
    box->y = plat_max_coord(box->y, area->y);
    box->width = right - box->x;
    box->height = bottom - box->y;
    return true;
}

void plat_picture_fill(const plat_picture *picture, const plat_rect *box, plat_pixel colour)
{
    plat_rect part = *box;
    if (!plat_picture_clip(picture, &part))
        return;
    for (plat_coord row = 0; row < part.height; row++) {
        plat_pixel *pixels = plat_pixel_at(picture, part.x, part.y + row);
        if (row && colour.alpha == 255)
            memcpy(pixels, pixels - picture->area.width, (size_t)part.width * sizeof *pixels);
        else
            for (plat_coord column = 0; column < part.width; column++)
                plat_blend(&pixels[column], colour);
    }
}
