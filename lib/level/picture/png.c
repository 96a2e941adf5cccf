/* Writing PNG files, through libpng. A large picture is painted and packed a band at a time. */
#include "common/catalog.h"
#include "common/destination.h"
#include "common/error.h"
#include "picture/picture.h"

#include <platcore/level_write.h>

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { BAND_PIXELS = 4 << 20, PALETTE_SIZE = 256 };

typedef struct png_writer {
    const plat_scene *scene;
    const char *path;
    plat_level_error *error;
    plat_picture band;
    plat_coord band_height;
    bool painted;         /* Whether `band` holds the rows that its area says. */
    plat_catalog colours; /* With a palette, pixel art packs smaller and several times sooner. */
    uint8_t *indices;     /* One row of them. */
} png_writer;

/* Returns a row of the scene, or null if it cannot be painted. */
static const plat_pixel *find_row(png_writer *to, plat_coord row)
{
    const plat_rect *whole = &to->scene->area;
    plat_rect *area = &to->band.area;
    plat_coord y = whole->y + row;
    if (!to->painted || y < area->y || y >= area->y + area->height) {
        area->y = y;
        area->height = plat_min_coord(to->band_height, whole->height - row);
        /* The first band is new memory, which costs nothing until it is painted. */
        if (to->painted)
            memset(to->band.pixels, 0, plat_pixel_count(&to->band) * sizeof(plat_pixel));
        to->painted = to->scene->paint(to->scene->user, &to->band);
    }
    return to->painted ? plat_pixel_at(&to->band, area->x, y) : NULL;
}

static bool repeats_row_above(const png_writer *to, const plat_pixel *row)
{
    size_t width = (size_t)to->band.area.width;
    return row != to->band.pixels && memcmp(row, row - width, width * sizeof *row) == 0;
}

/* Fills `indices`, unless there are too many colours. */
static bool index_row(png_writer *to, const plat_pixel *pixels)
{
    size_t index = 0, width = (size_t)to->band.area.width;
    uint8_t *indices = to->indices;
    for (size_t x = 0; x < width; x++) {
        if (!x || memcmp(&pixels[x], &pixels[x - 1], sizeof *pixels) != 0) {
            index = plat_catalog_add(&to->colours, &pixels[x]);
            if (index >= PALETTE_SIZE)
                return false;
        }
        indices[x] = (uint8_t)index;
    }
    return true;
}

static bool fits_palette(png_writer *to)
{
    for (plat_coord row = 0; row < to->scene->area.height; row++) {
        const plat_pixel *pixels = find_row(to, row);
        if (!pixels || (!repeats_row_above(to, pixels) && !index_row(to, pixels)))
            return false;
    }
    return true;
}

static void set_palette(png_structp png, png_infop info, const plat_catalog *colours)
{
    png_color palette[PALETTE_SIZE];
    png_byte alphas[PALETTE_SIZE];
    for (size_t i = 0; i < colours->count; i++) {
        const plat_pixel *pixel = plat_catalog_get(colours, i);
        palette[i] = (png_color){pixel->red, pixel->green, pixel->blue};
        alphas[i] = pixel->alpha;
    }
    png_set_PLTE(png, info, palette, (int)colours->count);
    png_set_tRNS(png, info, alphas, (int)colours->count, NULL);
}

static void take_bytes(png_structp png, png_bytep bytes, size_t size)
{
    plat_output *out = png_get_io_ptr(png);
    plat_put_bytes(out, bytes, size);
    if (out->failed)
        png_error(png, "out of memory");
}

static void give_up(png_structp png, png_const_charp message)
{
    const png_writer *to = png_get_error_ptr(png);
    plat_level_fail(to->error, to->path, 0, "cannot make the picture: %s", message);
    png_longjmp(png, 1);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static bool write_rows(png_writer *to, png_structp png, png_infop info)
{
    const plat_rect *area = &to->scene->area;
    bool indexed = fits_palette(to);
    if (!to->painted)
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, (png_uint_32)area->width, (png_uint_32)area->height, 8,
                 indexed ? PNG_COLOR_TYPE_PALETTE : PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (indexed)
        set_palette(png, info, &to->colours);
    png_write_info(png, info);
    for (plat_coord row = 0; row < area->height; row++) {
        const plat_pixel *pixels = find_row(to, row);
        if (!pixels)
            return false;
        if (indexed && !repeats_row_above(to, pixels))
            index_row(to, pixels);
        png_write_row(png, indexed ? to->indices : (png_const_bytep)pixels);
    }
    png_write_end(png, NULL);
    return true;
}

static bool write_or_give_up(png_writer *to, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    return write_rows(to, png, info);
}

static bool write_png(png_writer *to, plat_output *out)
{
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, to, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, take_bytes, flush_nothing);
    to->indices = malloc((size_t)to->band.area.width);
    bool done = info && to->indices ? write_or_give_up(to, png, info)
                                    : plat_level_fail(to->error, to->path, 0, "out of memory");
    free(to->indices);
    plat_catalog_free(&to->colours);
    png_destroy_write_struct(&png, &info);
    return done;
}

bool plat_put_png(plat_output *out, const plat_scene *scene, const char *path,
                  plat_level_error *error)
{
    png_writer to = {scene, path, error, .colours = {.record_size = sizeof(plat_pixel)}};
    plat_rect band = scene->area;
    if (!plat_check_picture_size(band.width, band.height, PLAT_PNG_MAX, path, error))
        return false;
    /* Bands are painted twice, first to find the colours, so one band is best where it fits. */
    if ((int64_t)band.width * band.height > PLAT_PICTURE_MAX)
        band.height = plat_max_coord(1, BAND_PIXELS / band.width);
    to.band_height = band.height;
    bool done = plat_picture_for(&to.band, &band, path, error) && write_png(&to, out);
    free(to.band.pixels);
    return done;
}

bool plat_save_png(const plat_scene *scene, const char *path, plat_level_error *error)
{
    plat_output out = {0};
    bool done = plat_check_name(path, "png", error) && plat_put_png(&out, scene, path, error) &&
                plat_file_save(path, out.data, out.size, error);
    free(out.data);
    return done;
}

static bool copy_rows(void *user, const plat_picture *band)
{
    memcpy(band->pixels, plat_pixel_at(user, band->area.x, band->area.y),
           plat_pixel_count(band) * sizeof(plat_pixel));
    return true;
}

bool plat_picture_save(const plat_picture *picture, const char *path, plat_level_error *error)
{
    plat_picture source = *picture;
    return plat_save_png(&(plat_scene){picture->area, copy_rows, &source}, path, error);
}
