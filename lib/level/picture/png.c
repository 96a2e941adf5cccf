/* PNG files, through libpng. */
#include "common/catalog.h"
#include "common/error.h"
#include "common/save.h"
#include "picture/picture.h"

#include <platcore/level_write.h>

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static void clear_key_colour(const plat_picture *picture, int32_t key)
{
    plat_pixel wanted = plat_rgb(key);
    for (size_t i = 0; key >= 0 && i < plat_pixel_count(picture); i++) {
        plat_pixel *pixel = &picture->pixels[i];
        if (pixel->red == wanted.red && pixel->green == wanted.green && pixel->blue == wanted.blue)
            pixel->alpha = 0;
    }
}

static bool decode(png_image *png, plat_picture *picture, const char *path, plat_level_error *error)
{
    if (png_image_begin_read_from_file(png, path)) {
        const plat_rect area = {0, 0, (plat_coord)png->width, (plat_coord)png->height};
        if (!plat_picture_for(picture, &area, path, error))
            return false;
        png->format = PNG_FORMAT_RGBA;
        png->flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        if (png_image_finish_read(png, NULL, picture->pixels, 0, NULL))
            return true;
    }
    return plat_level_fail(error, path, 0, "cannot read the picture: %s", png->message);
}

bool plat_picture_load(plat_picture *picture, const plat_image *image, plat_level_error *error)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    struct stat status;
    *picture = (plat_picture){0};
    if (stat(image->path, &status) == 0 && !S_ISREG(status.st_mode))
        return plat_level_fail(error, image->path, 0, "the picture is not a regular file");
    bool done = decode(&png, picture, image->path, error);
    png_image_free(&png);
    if (done) {
        clear_key_colour(picture, image->key);
    } else {
        free(picture->pixels);
        *picture = (plat_picture){0};
    }
    return done;
}

/* Returns an index for each pixel, or null when there are too many colours. */
static uint8_t *index_colours(const plat_picture *picture, plat_catalog *colours)
{
    const plat_pixel *pixels = picture->pixels;
    uint8_t *indices = malloc(plat_pixel_count(picture));
    size_t index = 0;
    for (size_t i = 0; indices && i < plat_pixel_count(picture); i++) {
        if (!i || memcmp(&pixels[i], &pixels[i - 1], sizeof *pixels) != 0)
            index = plat_catalog_add(colours, &pixels[i]);
        if (index > UINT8_MAX) {
            free(indices);
            return NULL;
        }
        indices[i] = (uint8_t)index;
    }
    return indices;
}

bool plat_put_png(plat_output *out, const plat_picture *picture, const char *path,
                  plat_level_error *error)
{
    /* With a palette, pixel art packs smaller and several times sooner. */
    plat_catalog colours = {.record_size = sizeof(plat_pixel)};
    uint8_t *indices = index_colours(picture, &colours);
    png_image png = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)picture->area.width,
        .height = (png_uint_32)picture->area.height,
        .format = indices ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
        .colormap_entries = indices ? (png_uint_32)colours.count : 0,
        .message = "out of memory",
    };
    const void *pixels = indices ? (const void *)indices : picture->pixels;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *room = plat_output_room(out, size);
    bool done =
        room && png_image_write_to_memory(&png, room, &size, 0, pixels, 0, colours.records.data);
    out->size += done ? size : 0;
    plat_catalog_free(&colours);
    free(indices);
    return done || plat_level_fail(error, path, 0, "cannot make the picture: %s", png.message);
}

bool plat_picture_save(const plat_picture *picture, const char *path, plat_level_error *error)
{
    plat_output out = {0};
    bool done = plat_check_name(path, "png", error) && plat_put_png(&out, picture, path, error) &&
                plat_file_save(path, out.data, out.size, error);
    free(out.data);
    return done;
}
