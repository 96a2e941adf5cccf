/* Reading and writing the files of pictures. */
#include "level/painted.h"

#include <png.h>
#include <stb_image_write.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

SCRATCH_SUITE(images);

static plat_picture loaded(const char *path, int32_t key)
{
    plat_level_error error;
    plat_picture picture;
    cr_assert(plat_picture_load(&picture, &(plat_image){path, key}, &error), "%s", error.text);
    keep(picture.pixels);
    return picture;
}

static const char *letters_in(const char *path, int32_t key)
{
    plat_picture picture = loaded(path, key);
    return reds(&picture);
}

static const char *refusal(const void *bytes, size_t size)
{
    plat_level_error error;
    plat_picture picture;
    put_bytes("bad", bytes, size);
    cr_assert_not(plat_picture_load(&picture, &(plat_image){"bad", -1}, &error));
    cr_assert_null(picture.pixels);
    return formatted("%s", error.text);
}

/* Two pixels, of the colours 'a' and 'b', the second of which is see-through. */
static const char gif[] = "GIF89a\2\0\1\0\x80\0\0a\0\0b\0\0"
                          "!\xF9\4\1\0\0\1\0"
                          ",\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;";

/* One column of two pixels, from the top down. */
static const char bmp[] = "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0"
                          "\x28\0\0\0\1\0\0\0\xFE\xFF\xFF\xFF\1\0\x18\0\0\0\0\0\x08\0\0\0"
                          "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                          "\0\0a\0\0\0b\0";

static plat_bytes save_jpeg(plat_pixel colour)
{
    plat_picture picture = blank(16, 16);
    plat_picture_fill(&picture, &picture.area, colour);
    cr_assert(stbi_write_jpg("a.jpg", 16, 16, 4, picture.pixels, 95));
    return get_file("a.jpg");
}

Test(images, gif_bmp_and_jpeg_are_read_whatever_their_names)
{
    put_bytes("a.png", gif, sizeof gif - 1);
    expect_text(letters_in("a.png", -1), "a.");
    put_bytes("a.bmp", bmp, sizeof bmp - 1);
    expect_text(letters_in("a.bmp", 0x610000), ".|b");
    save_jpeg((plat_pixel){200, 100, 50, 255});
    plat_picture photo = loaded("a.jpg", -1);
    plat_pixel pixel = photo.pixels[100];
    cr_expect_leq(abs(pixel.red - 200) + abs(pixel.green - 100) + abs(pixel.blue - 50), 4);
    cr_expect_not(plat_picture_save(&photo, "a.jpg", NULL));
}

Test(images, another_format_is_refused_with_what_to_export)
{
    expect_part(refusal("\x80\0\0\0\xE0\xA5\1\0", 8), "export it from Aseprite as a PNG");
    expect_part(refusal("RIFF\0\0\0\0WEBP", 12), "not a PNG, JPEG, BMP or GIF; export it as a PNG");
    expect_part(refusal("", 0), "not a PNG");
}

static void put_number(FILE *file, uLong number)
{
    for (int shift = 24; shift >= 0; shift -= 8)
        fputc((int)(number >> shift & 255), file);
}

static void put_chunk(FILE *file, const char *name, const void *bytes, uLong size)
{
    put_number(file, size);
    fputs(name, file);
    fwrite(bytes, 1, size, file);
    put_number(file, crc32(crc32(0, (const Bytef *)name, 4), bytes, (uInt)size));
}

/* A square RGB picture with a gamma of 1/1.8, whose rows are these bytes. */
static plat_bytes save_png(uint8_t side_high_byte, const void *rows, size_t size)
{
    const uint8_t header[13] = {0, 0, side_high_byte, 1, 0, 0, side_high_byte, 1, 8, 2};
    uLong packed_size = compressBound(size);
    Bytef *packed = keep(malloc(packed_size));
    cr_assert_eq(compress(packed, &packed_size, rows, size), Z_OK);
    FILE *file = fopen("a.png", "wb");
    fputs("\x89PNG\r\n\x1A\n", file);
    put_chunk(file, "IHDR", header, sizeof header);
    put_chunk(file, "gAMA", "\0\0\xD9\x04", 4);
    put_chunk(file, "IDAT", packed, packed_size);
    put_chunk(file, "IEND", "", 0);
    fclose(file);
    return get_file("a.png");
}

Test(images, gamma_changes_no_colour_so_the_key_still_matches)
{
    save_png(0, "\0a12", 4);
    expect_text(letters_in("a.png", -1), "a");
    expect_text(letters_in("a.png", 0x613132), ".");
}

Test(images, a_file_that_is_cut_short_or_damaged_is_refused)
{
    plat_bytes png = save_png(0, "\0abc", 4), jpeg = save_jpeg((plat_pixel){1, 2, 3, 255});
    expect_part(refusal(png.data, png.size - 14), "damaged");
    expect_part(refusal(jpeg.data, jpeg.size - 4), "damaged");
    expect_part(refusal(bmp, sizeof bmp - 5), "damaged");
    expect_part(refusal(gif, sizeof gif - 5), "damaged");
    png.data[png.size - 13] ^= 1;
    expect_part(refusal(png.data, png.size), "damaged");
}

Test(images, a_jpeg_with_a_missing_or_impossible_table_is_refused)
{
    plat_bytes jpeg = save_jpeg((plat_pixel){1, 2, 3, 255});
    char *marker = jpeg.data;
    while (memcmp(marker, "\xFF\xC4", 2) != 0)
        marker++;
    marker[1] = '\xFE'; /* The tables become a comment. */
    expect_part(refusal(jpeg.data, jpeg.size), "damaged or cut short");
    marker[1] = '\xC4';
    marker[20] = '\xFF'; /* The first has 255 more codes. */
    expect_part(refusal(jpeg.data, jpeg.size), "damaged or cut short");
}

Test(images, a_huge_size_or_more_data_than_the_size_needs_is_refused)
{
    plat_bytes huge = save_png(0x40, "", 0);
    expect_part(refusal(huge.data, huge.size), "16385x16385 pixels is outside the limits");
    plat_bytes swollen = save_png(0, keep(calloc(1 << 20, 1)), 1 << 20);
    expect_part(refusal(swollen.data, swollen.size), "damaged");
}

/* It has more pixels than a plat_picture can, so libpng reads it back a row at a time. */
Test(images, a_level_of_32000_pixels_is_drawn_whole)
{
    enum { TILE = 250, COLUMNS = 128, ROWS = 9 };
    char text[32 + ROWS * (COLUMNS + 1)] = "tile: 250 250\nstart: 0 -999\n";
    char *end = text + strlen(text);
    for (int row = 0; row < ROWS; row++, *end++ = '\n')
        for (int column = 0; column < COLUMNS; column++)
            *end++ = column == COLUMNS - 1 - row ? '#' : '.';
    cr_assert(plat_level_save(open_level("a.txt", text), &(plat_write_options){.to = "png"},
                              "a.png", NULL));

    FILE *file = fopen("a.png", "rb");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    png_read_info(png, info);
    cr_assert(png_get_rowbytes(png, info) == 32000 && png_get_image_height(png, info) == 2250);
    png_bytep indices = keep(malloc(32000));
    for (int y = 0; y < ROWS * TILE; y++) {
        png_read_row(png, indices, NULL);
        int left = (COLUMNS - 1 - y / TILE) * TILE;
        if (indices[left - 1] != indices[0] || indices[left] == indices[0])
            cr_assert_fail("row %d is wrong", y);
    }
    png_destroy_read_struct(&png, &info, NULL);
    fclose(file);
}
