/* Reading PNG, JPEG, BMP and GIF files, through stb_image. */
#include "common/error.h"
#include "common/system.h"
#include "picture/image_check.h"
#include "picture/picture.h"

#include <errno.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { START_SIZE = 8 };

static const char damaged[] = "it is damaged or cut short";

typedef struct image_file {
    FILE *stream;
    bool cut_short; /* Whether the decoder has wanted more. It goes on as if it had zeros. */
} image_file;

static int read_bytes(void *user, char *bytes, int size)
{
    image_file *file = user;
    int count = (int)fread(bytes, 1, (size_t)size, file->stream);
    file->cut_short |= size > 0 && count == 0;
    return count;
}

static void skip_bytes(void *user, int count)
{
    fseek(((image_file *)user)->stream, count, SEEK_CUR);
}

static int is_at_end(void *user)
{
    return ((image_file *)user)->cut_short;
}

static const stbi_io_callbacks callbacks = {read_bytes, skip_bytes, is_at_end};

static image_file *from_start(image_file *file)
{
    file->cut_short = fseek(file->stream, 0, SEEK_SET) != 0;
    return file;
}

/* Returns what to do about a format that is not read, or null. */
static const char *check_format(const char start[START_SIZE])
{
    static const char *const signatures[] = {"\x89PNG", "\xFF\xD8", "BM", "GIF8"};
    if (memcmp(start + 4, "\xE0\xA5", 2) == 0)
        return "it is Aseprite's own file; export it from Aseprite as a PNG, and use that";
    for (size_t i = 0; i < PLAT_COUNT_OF(signatures); i++)
        if (memcmp(start, signatures[i], strlen(signatures[i])) == 0)
            return NULL;
    return "it is not a PNG, JPEG, BMP or GIF; export it as a PNG, and use that";
}

static bool cannot_read(const char *path, const char *cause, plat_level_error *error)
{
    return plat_level_fail(error, path, 0, "cannot read the picture: %s", cause);
}

static bool cannot_decode(const char *path, plat_level_error *error)
{
    return cannot_read(path, "it is damaged, or of a rare kind; export it as a PNG again", error);
}

static bool decode(image_file *file, plat_picture *picture, const char *path,
                   plat_level_error *error)
{
    char start[START_SIZE] = "";
    read_bytes(file, start, sizeof start);
    if (check_format(start))
        return cannot_read(path, check_format(start), error);
    if (*start == '\xFF' && !plat_is_sound_jpeg(file->stream))
        return cannot_read(path, damaged, error);
    int width, height, channels;
    if (!stbi_info_from_callbacks(&callbacks, from_start(file), &width, &height, &channels))
        return cannot_decode(path, error);
    /* A BMP whose rows run downward has a negative height. */
    if (!plat_check_picture_size(width, llabs(height), PLAT_PICTURE_MAX, path, error))
        return false;
    if (*start == '\x89' && !plat_is_sound_png(file->stream, (uint64_t)width * (uint64_t)height))
        return cannot_read(path, damaged, error);
    picture->pixels = (plat_pixel *)stbi_load_from_callbacks(&callbacks, from_start(file), &width,
                                                             &height, &channels, STBI_rgb_alpha);
    picture->area = (plat_rect){0, 0, (plat_coord)width, (plat_coord)height};
    if (file->cut_short)
        return cannot_read(path, damaged, error);
    return picture->pixels || cannot_decode(path, error);
}

static void clear_key_colour(const plat_picture *picture, int32_t key)
{
    plat_pixel wanted = plat_rgb(key);
    for (size_t i = 0; key >= 0 && i < plat_pixel_count(picture); i++) {
        plat_pixel *pixel = &picture->pixels[i];
        if (pixel->red == wanted.red && pixel->green == wanted.green && pixel->blue == wanted.blue)
            pixel->alpha = 0;
    }
}

bool plat_picture_load(plat_picture *picture, const plat_image *image, plat_level_error *error)
{
    plat_file_status status;
    *picture = (plat_picture){0};
    if (plat_system_status(image->path, &status) && !status.is_regular)
        return plat_level_fail(error, image->path, 0, "the picture is not a regular file");
    image_file file = {.stream = plat_system_open_to_read(image->path)};
    if (!file.stream)
        return cannot_read(image->path, strerror(errno), error);
    bool done = decode(&file, picture, image->path, error);
    fclose(file.stream);
    if (done) {
        clear_key_colour(picture, image->key);
    } else {
        free(picture->pixels);
        *picture = (plat_picture){0};
    }
    return done;
}
