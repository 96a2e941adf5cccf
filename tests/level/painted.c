#include "level/painted.h"

#include <stdlib.h>

plat_picture blank(plat_coord width, plat_coord height)
{
    plat_picture picture;
    cr_assert(plat_picture_init(&picture, &(plat_rect){0, 0, width, height}, NULL));
    keep(picture.pixels);
    return picture;
}

plat_picture picture_of(const plat_level *level, const char *show)
{
    plat_level_error error;
    plat_picture picture;
    cr_assert(
        plat_level_save(level, &(plat_write_options){.to = "png", .show = show}, "out.png", &error),
        "%s", error.text);
    cr_assert(plat_picture_load(&picture, &(plat_image){"out.png", -1}, NULL));
    keep(picture.pixels);
    return picture;
}

const char *reds(const plat_picture *picture)
{
    char *text = keep(calloc((size_t)picture->area.width + 1, (size_t)picture->area.height)),
         *at = text;
    for (int i = 0; i < picture->area.width * picture->area.height; i++) {
        if (i && i % picture->area.width == 0)
            *at++ = '|';
        *at++ = (char)(picture->pixels[i].alpha ? picture->pixels[i].red : '.');
    }
    return text;
}

void save_letters(const char *path, const char *letters)
{
    size_t width = strcspn(letters, "|"), height = (strlen(letters) + 1) / (width + 1);
    plat_picture picture = blank((plat_coord)width, (plat_coord)height);
    for (size_t i = 0; i < width * height; i++)
        picture.pixels[i] = (plat_pixel){(uint8_t)letters[i + i / width], 0, 0, 255};
    cr_assert(plat_picture_save(&picture, path, NULL));
}

void save_colour(const char *path, plat_pixel colour)
{
    cr_assert(plat_picture_save(&(plat_picture){&colour, {0, 0, 1, 1}}, path, NULL));
}
