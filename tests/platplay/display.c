#include "folder.h"

#include "canvas.h"
#include "display.h"
#include "overlay.h"

#include <stdlib.h>
#include <string.h>

SUITE_IN_FOLDER(display);

static plat_pixel pixel_at(const plat_picture *picture, int x, int y)
{
    return picture->pixels[y * picture->area.width + x];
}

/* The backdrop is all blues. */
static bool is_earth(plat_pixel pixel)
{
    return pixel.blue < 0x70;
}

/* A pattern of blocks that repeats every 7 cells, larger than the wrapping background. */
static void open_pattern(int tile_width, int tile_height)
{
    enum { SIDE = 150 };
    static char text[100 + SIDE * (SIDE + 1)];
    char *end =
        text + sprintf(text, "tile: %d %d\nbody: 1 1\nstart: 0 -999\n", tile_width, tile_height);
    for (int row = 0; row < SIDE; row++, *end++ = '\n')
        for (int column = 0; column < SIDE; column++)
            *end++ = (column + 3 * row) % 7 < 3 ? '#' : '.';
    *end = 0;
    session_close(&s);
    open_level("a.txt", text);
}

/* The pixel that is tried is clear of a block's rounded corners and of the plants on it. */
Test(display, wrapbg_shows_every_cell_of_any_size_as_it_scrolls)
{
    static const plat_point sizes[] = {{8, 8}, {18, 18}, {35, 10}, {3, 5}, {64, 64}};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        int width = sizes[i].x, height = sizes[i].y;
        open_pattern(width, height);
        display *d = display_new(&s);
        for (plat_rect view = {0, 0, 256, 192}; view.x + 256 < 150 * width;) {
            const plat_picture *picture = display_draw(d, SHOW_WRAPBG, &view);
            for (int y = (height - view.y % height) % height; y < 192; y += height)
                for (int x = (width + width / 2 - view.x % width) % width; x < 256; x += width) {
                    int column = (view.x + x) / width, row = (view.y + y) / height;
                    if (is_earth(pixel_at(picture, x, y)) != ((column + 3 * row) % 7 < 3))
                        cr_assert_fail("size %d, cell %d, %d", width, column, row);
                }
            view.x += 9 * width + 1;
            view.y += 3 * height + 1;
        }
        display_free(d);
    }
}

Test(display, fb96_shows_each_cell_as_eight_pixels)
{
    open_pattern(35, 10);
    display *d = display_new(&s);
    plat_point size = display_view_size(&s, SHOW_FB96);
    const plat_picture *picture =
        display_draw(d, SHOW_FB96, &(plat_rect){35 * 20, 10 * 30, size.x, size.y});
    cr_assert(picture->area.width == 96 && picture->area.height == 64);
    for (int i = 0; i < 12 * 8; i++) {
        int column = 20 + i % 12, row = 30 + i / 12;
        bool is_dark = pixel_at(picture, i % 12 * 8 + 4, i / 12 * 8).red < 128;
        cr_assert_eq(is_dark, (column + 3 * row) % 7 < 3, "cell %d, %d", column, row);
    }
    display_free(d);
}

Test(display, a_tileset_is_drawn_and_a_missing_one_is_named)
{
    open_level("a.tmx",
               "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
               "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' columns='1'>"
               "<image source='t.png' width='8' height='8'/></tileset><layer name='ground' "
               "width='2' height='2'><data encoding='csv'>0,0,1,1</data></layer></map>");
    const plat_rect view = {0, 0, 16, 16};
    display *d = display_new(&s);
    cr_assert_not(display_has_tileset(d, &view));
    cr_assert_not_null(strstr(s.notice, "t.png"));
    display_free(d);

    plat_picture tile = {0};
    canvas_resize(&tile, &(plat_rect){0, 0, 8, 8});
    plat_picture_fill(&tile, &tile.area, canvas_colour(0x123456, 255));
    cr_assert(plat_picture_save(&tile, "t.png", NULL));
    free(tile.pixels);
    cr_assert(session_refresh(&s));
    d = display_new(&s);
    cr_assert(display_has_tileset(d, &view));
    cr_assert_eq(pixel_at(display_draw(d, SHOW_TILESET, &view), 12, 12).green, 0x34);
    display_free(d);
}

Test(display, a_hero_that_falls_upward_is_drawn_upside_down)
{
    const plat_rect view = {0, 0, 16, 16};
    plat_pixel upright[16 * 16];
    open_level("a.txt", "tile: 16 16\nP\n");
    display *d = display_new(&s);
    memcpy(upright, display_draw(d, SHOW_TILESET, &view)->pixels, sizeof upright);
    s.play->hero->gravity_direction = PLAT_GRAVITY_UP;
    const plat_picture *picture = display_draw(d, SHOW_TILESET, &view);
    cr_expect_arr_neq(picture->pixels, upright, sizeof upright);
    for (int y = 0; y < 16; y++)
        cr_expect_arr_eq(picture->pixels + 16 * y, upright + 16 * (15 - y), 16 * sizeof *upright);
    display_free(d);
}

Test(display, the_overlay_marks_the_ground_above_a_hero_that_falls_upward)
{
    plat_pixel pixels[32][32] = {0};
    open_level("a.txt", "view: 32 32\n####\n.P..\n....\n....\n");
    s.play->hero->gravity_direction = PLAT_GRAVITY_UP;
    s.play->hero->contacts = PLAT_CONTACT_GROUND;
    overlay_draw(&(plat_picture){pixels[0], {0, 0, 32, 32}},
                 &(game_scene){&s.play->camera, s.play->hero, &s.play->control, NULL});
    cr_expect_arr_eq(&pixels[7][10], (&(plat_pixel){0xFF, 0x20, 0x20, 255}), sizeof(plat_pixel));
}

Test(display, a_platform_takes_its_own_art_along_and_tiles_are_animated)
{
    plat_pixel sheet[] = {{1, 0, 0, 255}, {2, 0, 0, 255}, {3, 0, 0, 255}};
    cr_assert(plat_picture_save(&(plat_picture){sheet, {0, 0, 3, 1}}, "t.png", NULL));
    open_level("a.tmx",
               "<map width='8' height='1' tilewidth='8' tileheight='8'><properties>"
               "<property name='start' value='0 -8'/></properties><tileset firstgid='1' "
               "tilewidth='1' tileheight='1' tilerendersize='grid'><image source='t.png' width='3' "
               "height='1'/><tile id='0'><animation><frame tileid='0' duration='250'/>"
               "<frame tileid='1' duration='250'/></animation></tile></tileset>"
               "<layer name='collision'><data encoding='csv'>1,1,0,0,0,0,0,0</data></layer>"
               "<objectgroup name='o'><object class='moving platform' gid='3' x='24' y='8' "
               "width='8' height='8'><properties><property name='vx' value='1'/></properties>"
               "</object></objectgroup></map>");
    const plat_rect view = {0, 0, 64, 8};
    display *d = display_new(&s);
    const plat_picture *picture = display_draw(d, SHOW_TILESET, &view);
    cr_expect(pixel_at(picture, 12, 4).red == 1 && pixel_at(picture, 24, 4).red == 3);
    run_frames(15, 0);
    picture = display_draw(d, SHOW_TILESET, &view);
    cr_expect_eq(pixel_at(picture, 12, 4).red, 2);
    for (int x = 16; x < 64; x++)
        cr_expect_eq(pixel_at(picture, x, 4).red == 3, x >= 39 && x < 47, "at %d", x);
    display_free(d);
}
