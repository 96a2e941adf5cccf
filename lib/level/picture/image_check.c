#include "picture/image_check.h"

#include <string.h>
#include <zlib.h>

enum { BUFFER_SIZE = 16384 };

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
    zlib->next_in = zlib->next_out = NULL;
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

bool plat_is_sound_png(FILE *stream, uint64_t pixels)
{
    enum {
        SIGNATURE_SIZE = 8,
        MOST_PER_PIXEL = 8 + 1
    }; /* Four 16-bit channels, and a row's filter. */
    z_stream zlib = {0};
    bool sound = fseek(stream, SIGNATURE_SIZE, SEEK_SET) == 0 && inflateInit(&zlib) == Z_OK;
    for (bool last = false; sound && !last;)
        sound = is_sound_chunk(stream, &zlib, pixels * MOST_PER_PIXEL + BUFFER_SIZE, &last);
    inflateEnd(&zlib);
    return sound;
}

/* JPEG's markers. */
enum {
    PROGRESSIVE_FRAME = 0xC2,
    HUFFMAN_TABLES = 0xC4,
    FIRST_RESTART = 0xD0,
    LAST_RESTART = 0xD7,
    END_OF_IMAGE = 0xD9,
    SCAN = 0xDA
};

/* Each scan takes time for every pixel. Encoders write about ten. */
enum { MOST_SCANS = 100 };

typedef struct jpeg {
    bool has_dc[16], has_ac[16];
    bool progressive;
    int scans;
    uint8_t segment[UINT16_MAX];
    size_t size;
} jpeg;

/* Passes over packed pixels, in which 0xFF is followed by 0 or by a restart marker. */
static int next_marker(FILE *stream)
{
    for (int before = 0, byte; (byte = getc(stream)) != EOF; before = byte)
        if (before == 0xFF && byte && byte != 0xFF && (byte < FIRST_RESTART || byte > LAST_RESTART))
            return byte;
    return EOF;
}

static bool read_segment(FILE *stream, jpeg *file)
{
    uint8_t length[2];
    if (fread(length, 1, 2, stream) != 2 || (length[0] << 8 | length[1]) < 2)
        return false;
    file->size = (size_t)(length[0] << 8 | length[1]) - 2;
    return fread(file->segment, 1, file->size, stream) == file->size;
}

/* A table is its kind and number, how many codes it has of each length, and their values. */
static bool define_tables(jpeg *file)
{
    enum { LENGTHS = 16, MOST_CODES = 256 };
    size_t at = 0;
    while (at + LENGTHS < file->size) {
        uint8_t name = file->segment[at++];
        size_t codes = 0;
        for (int i = 0; i < LENGTHS; i++)
            codes += file->segment[at++];
        if (codes > MOST_CODES)
            return false;
        (name >> 4 ? file->has_ac : file->has_dc)[name & 15] = true;
        at += codes;
    }
    return at == file->size;
}

/* A progressive scan has either the DC coefficients or some AC ones, and refining DC needs no
 * table. */
static bool has_tables_for_scan(const jpeg *file)
{
    size_t components = file->size ? file->segment[0] : 0;
    if (file->size != 2 * components + 4)
        return false;
    uint8_t first_coefficient = file->segment[file->size - 3];
    bool refines = file->segment[file->size - 1] >> 4;
    bool needs_dc = !file->progressive || (!first_coefficient && !refines);
    bool needs_ac = !file->progressive || first_coefficient;
    for (size_t i = 0; i < components; i++) {
        uint8_t tables = file->segment[2 + 2 * i];
        if ((needs_dc && !file->has_dc[tables >> 4]) || (needs_ac && !file->has_ac[tables & 15]))
            return false;
    }
    return true;
}

bool plat_is_sound_jpeg(FILE *stream)
{
    jpeg file = {0};
    bool sound = fseek(stream, 2, SEEK_SET) == 0;
    for (int marker; sound && (marker = next_marker(stream)) != END_OF_IMAGE;) {
        file.progressive |= marker == PROGRESSIVE_FRAME;
        sound = marker != EOF && read_segment(stream, &file);
        if (sound && marker == HUFFMAN_TABLES)
            sound = define_tables(&file);
        else if (sound && marker == SCAN)
            sound = ++file.scans <= MOST_SCANS && has_tables_for_scan(&file);
    }
    return sound;
}
