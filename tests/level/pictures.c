#include "level/painted.h"

#include <stdlib.h>

SCRATCH_SUITE(pictures);

#define MAP(size, tiles, body)                                                     \
    "<map orientation='orthogonal' " size "><tileset firstgid='1' name='t' " tiles \
    "></tileset>" body "</map>"
#define LAYER(attributes, cells) \
    "<layer " attributes "><data encoding='csv'>" cells "</data></layer>"

static void save_abcd(void)
{
    save_letters("t.png", "ab|cd");
}

#define ABCD(key)                                                                       \
    "tilewidth='2' tileheight='2' columns='1' tilecount='1'><image source='t.png' " key \
    " width='2' height='2'/"

Test(pictures, all_eight_flips_are_painted_as_tiled_defines_them)
{
    save_abcd();
    const plat_level *level =
        open_level("a.tmx", MAP("width='8' height='1' tilewidth='2' tileheight='2'", ABCD(""),
                                LAYER("name='a'", "1,2147483649,1073741825,3221225473,"
                                                  "536870913,2684354561,1610612737,3758096385")));
    plat_picture picture = picture_of(level, NULL);
    expect_text(reds(&picture), "abbacddcaccabddb|cddcabbabddbacca");
}

Test(pictures, objects_are_scaled_and_turned_and_the_key_colour_is_clear)
{
    save_abcd();
    const plat_level *level = open_level(
        "a.tmx", MAP("width='4' height='1' tilewidth='2' tileheight='2'", ABCD("trans='640000'"),
                     LAYER("name='collision' visible='0'",
                           "1,1,1,1") "<objectgroup name='o'><object gid='1' x='0' y='2' width='4' "
                                      "height='2'/>"
                                      "<object gid='1' x='5' y='0' width='2' height='2' "
                                      "rotation='90'/></objectgroup>"));
    plat_picture picture = picture_of(level, "art");
    expect_text(reds(&picture), "aabb.ca.|cc....b.");
}

Test(pictures, opacity_blends_with_the_background)
{
    save_abcd();
    const plat_level *level = open_level(
        "a.tmx", MAP("width='1' height='1' tilewidth='2' tileheight='2' backgroundcolor='#0000c8'",
                     ABCD(""), LAYER("name='a' opacity='0.2'", "1")));
    cr_expect_arr_eq(picture_of(level, NULL).pixels + 3, (&(plat_pixel){20, 0, 160, 255}), 4);
    cr_expect_neq(picture_of(level, "both").pixels[3].green, 0);
}

Test(pictures, a_missing_picture_stops_only_what_needs_it)
{
    plat_level_error error;
    const plat_level *level =
        open_level("a.tmx", MAP("width='1' height='1' tilewidth='2' tileheight='2'", ABCD(""),
                                LAYER("name='a'", "1")));
    cr_expect_not(plat_level_save(level, &(plat_write_options){.to = "png"}, "out.png", &error));
    expect_part(error.text, "t.png: cannot read the picture");
    expect_part(error.text, "; --show collision needs no art");
    cr_expect_eq(picture_of(level, "collision").area.width, 2);
    expect_part(written(level, &(plat_write_options){.to = "c"}), "a_load");

    put_file("t.png", "not a picture");
    cr_expect_not(plat_level_save(level, &(plat_write_options){.to = "png"}, "out.png", &error));
    save_abcd();
    cr_expect_not(plat_level_save(level, &(plat_write_options){.to = "png"}, "t.png", &error));
    expect_part(error.text, "the level is read from this file");
}

static const char *covered(const char *text, plat_rect area)
{
    plat_picture picture = blank(area.width, area.height);
    picture.area = area;
    plat_picture_collision(&picture, open_level("a.txt", text), 255);
    for (int i = 0; i < area.width * area.height; i++)
        picture.pixels[i].red = '#';
    return reds(&picture);
}

Test(pictures, collision_is_painted_in_its_own_shapes)
{
    expect_text(covered("tile: 4 4\n/7=#", (plat_rect){0, 0, 16, 4}),
                "...#############|..##.###....####|.###..##....####|####...#....####");
    expect_text(
        covered("tile: 4 4\ncell: o game3\ncell: w left right up\now~", (plat_rect){-1, 1, 11, 3}),
        "..##.#..###|..##.#..###|.....######");
    expect_text(covered("tile: 2 2\ncell: x passable floor 1 1 2 hazard\ncell: w wind 1 0\nxw",
                        (plat_rect){0, 0, 4, 2}),
                "..##|####");
}

Test(pictures, every_meaning_has_its_own_colour)
{
    const plat_level *level =
        open_level("a.txt", "start: 0 -8\ncell: s solid bounce 1\n.#=H~^E_<s");
    plat_picture picture = picture_of(level, NULL);
    const plat_pixel *row = picture.pixels + picture.area.width + 1;
    for (int i = 0; i < 10; i++) {
        for (int other = 0; other < i; other++)
            cr_expect_arr_neq(row + 8 * i, row + 8 * other, 4, "cells %d and %d", i, other);
    }
}

Test(pictures, a_picture_of_many_colours_comes_back_exactly)
{
    plat_picture picture = blank(40, 30), back;
    for (int i = 0; i < 40 * 30; i++)
        picture.pixels[i] = (plat_pixel){(uint8_t)i, (uint8_t)(i / 7), 3, (uint8_t)(i % 255 + 1)};
    cr_assert(plat_picture_save(&picture, "a.png", NULL));
    cr_assert(plat_picture_load(&back, &(plat_image){"a.png", -1}, NULL));
    cr_expect_arr_eq(keep(back.pixels), picture.pixels, 40 * 30 * sizeof(plat_pixel));
    cr_expect_not(plat_picture_load(&back, &(plat_image){".", -1}, NULL));
    cr_expect_not(plat_picture_init(&back, &(plat_rect){0, 0, 8193, 8192}, NULL));
}

/* A map of one large tile, in which pixel `i` of the 8x8 tile `n` has the colour `colour(n, i)`. */
static const char *refusal_of_4bit(int tiles_across, int (*colour)(int tile, int pixel))
{
    int width = 8 * tiles_across, height = 256;
    plat_picture art = blank(width, height);
    for (int i = 0; i < width * height; i++) {
        int x = i % width, y = i / width,
            c = colour(y / 8 * tiles_across + x / 8, y % 8 * 8 + x % 8);
        art.pixels[i] = (plat_pixel){(uint8_t)(c << 3), (uint8_t)(c >> 5 << 3), 0, 255};
    }
    cr_assert(plat_picture_save(&art, "t.png", NULL));
    const plat_level *level = open_level(
        "a.tmx", formatted(MAP("width='1' height='1' tilewidth='%d' tileheight='256'",
                               "tilewidth='%d' tileheight='256' columns='1'><image source='t.png'/",
                               LAYER("name='a'", "1")),
                           width, width));
    plat_level_error error = {"saved"};
    plat_level_save(level, &(plat_write_options){.to = "c", .graphics = "4bit"}, "a.c", &error);
    return formatted("%s", error.text);
}

static int sixteen_in_a_tile(int tile, int pixel)
{
    return tile + pixel % 16;
}

static int fifteen_new_in_each(int tile, int pixel)
{
    return tile % 17 * 15 + pixel % 15;
}

static int sixteen_full_palettes(int tile, int pixel)
{
    return tile % 16 * 15 + pixel % 15;
}

static int all_different(int tile, int pixel)
{
    return pixel < 10 ? tile >> pixel & 1 : 2;
}

Test(pictures, art_that_the_hardware_cannot_show_is_refused_with_the_reason)
{
    expect_part(refusal_of_4bit(1, sixteen_in_a_tile), "more than 15 colours");
    expect_part(refusal_of_4bit(1, fifteen_new_in_each), "more than 16 palettes");
    expect_text(refusal_of_4bit(1, sixteen_full_palettes), "saved");
    expect_part(refusal_of_4bit(32, all_different), "than the 1024 of a background");
}

Test(pictures, an_image_layer_with_no_size_is_its_whole_picture)
{
    save_abcd();
    const plat_level *level = open_level(
        "a.tmx",
        MAP("width='2' height='1' tilewidth='2' tileheight='2'", ABCD(""),
            LAYER("name='collision' visible='0'",
                  "1,1") "<imagelayer name='i' offsetx='1'><image source='t.png'/></imagelayer>"));
    plat_picture picture = picture_of(level, NULL);
    expect_text(reds(&picture), ".ab.|.cd.");
}
