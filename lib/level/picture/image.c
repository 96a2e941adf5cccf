/* Reading PNG, JPEG, BMP and GIF files, through stb_image. It draws what it can of a damaged file
 * and says nothing, so the checks for damage are here. */
#include "common/error.h"
#include "picture/picture.h"

#include <errno.h>
#include <stb_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

enum { START_SIZE = 8, BUFFER_SIZE = 16384 };

static const char damaged[] = "it is damaged or cut short";

typedef struct image_file {
    FILE *stream;
    bool cut_short; /* Whether the decoder has wanted more than there is. */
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

static uint32_t big_endian(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3];
}

/* Unpacks more of a PNG's pixels, only to count them. */
static bool stays_within(z_stream *zlib, uint8_t *bytes, uint32_t size, uint64_t most)
{
    uint8_t unpacked[BUFFER_SIZE];
    int status = Z_OK;
    zlib->next_in = bytes;
    zlib->avail_in = size;
    while (zlib->avail_in && status == Z_OK && zlib->total_out <= most) {
        zlib->next_out = unpacked;
        zlib->avail_out = sizeof unpacked;
        status = inflate(zlib, Z_NO_FLUSH);
    }
    return (status == Z_OK || status == Z_STREAM_END) && zlib->total_out <= most;
}

static bool is_sound_chunk(FILE *stream, z_stream *zlib, uint64_t most, bool *last)
{
    uint8_t head[8], bytes[BUFFER_SIZE];
    if (fread(head, 1, sizeof head, stream) != sizeof head)
        return false;
    const uint8_t *name = head + 4;
    uLong crc = crc32(0, name, 4);
    for (uint32_t left = big_endian(head), size; left; left -= size) {
        size = left < sizeof bytes ? left : sizeof bytes;
        if (fread(bytes, 1, size, stream) != size ||
            (memcmp(name, "IDAT", 4) == 0 && !stays_within(zlib, bytes, size, most)))
            return false;
        crc = crc32(crc, bytes, size);
    }
    *last = memcmp(name, "IEND", 4) == 0;
    bool is_optional = *name >= 'a';
    return fread(bytes, 1, 4, stream) == 4 && (big_endian(bytes) == crc || is_optional);
}

/* Whether its checksums are right, and it unpacks to no more than a picture of its size can. A
 * small file could otherwise fill gigabytes. */
static bool is_sound_png(FILE *stream, uint64_t pixels)
{
    enum { MOST_PER_PIXEL = 8 + 1 }; /* Four 16-bit channels, and a row's filter. */
    z_stream zlib = {0};
    bool sound = fseek(stream, START_SIZE, SEEK_SET) == 0 && inflateInit(&zlib) == Z_OK;
    for (bool last = false; sound && !last;)
        sound = is_sound_chunk(stream, &zlib, pixels * MOST_PER_PIXEL + BUFFER_SIZE, &last);
    inflateEnd(&zlib);
    return sound;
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
    int width, height, channels;
    if (!stbi_info_from_callbacks(&callbacks, from_start(file), &width, &height, &channels))
        return cannot_decode(path, error);
    /* A BMP whose rows run downward has a negative height. */
    if (!plat_check_picture_size(width, llabs(height), PLAT_PICTURE_MAX, path, error))
        return false;
    if (*start == '\x89' && !is_sound_png(file->stream, (uint64_t)width * (uint64_t)height))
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
    struct stat status;
    *picture = (plat_picture){0};
    if (stat(image->path, &status) == 0 && !S_ISREG(status.st_mode))
        return plat_level_fail(error, image->path, 0, "the picture is not a regular file");
    image_file file = {.stream = fopen(image->path, "rb")};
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
