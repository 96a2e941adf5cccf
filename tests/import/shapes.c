/* Outlines become exactly the pixels whose centres they cover. */
#include "import/fixture.h"
#include "support/random.h"

#include <string.h>

#define WALLS(columns, rows, body) TMX(columns, rows, OBJECTS("Collision", body))

Test(shapes, slopes_drawn_in_the_editor_come_back_as_drawn)
{
    const plat_level *level =
        load(TMX(8, 1,
                 TILESET(SHAPED(0, POLYGON("0,8 8,0 8,8")) SHAPED(1, POLYGON("0,0 8,8 0,8"))
                             SHAPED(2, POLYGON("0,8 8,4 8,8")) SHAPED(3, POLYGON("0,4 8,0 8,8 0,8"))
                                 SHAPED(4, POLYGON("0,0 8,0 0,8")))
                     LAYER("a", "1,2,3,4,2147483651,2147483652,5,2147483653")));
    assert_text(picture(level), "/\\abABF7");
    cr_assert_eq(level->map.type_count, PLAT_STANDARD_TYPE_COUNT);
}

Test(shapes, every_standard_tile_has_a_name_at_every_size)
{
    static const char *const names[] = {
        "none",         "solid",          "one-way",         "ladder",         "slope-rise",
        "slope-fall",   "slope-rise-low", "slope-rise-high", "slope-fall-low", "slope-fall-high",
        "ceiling-left", "ceiling-right",  "water",           "hazard",         "exit",
        "ice",          "conveyor-left",  "conveyor-right"};
    static const int sizes[][2] = {{8, 8}, {35, 35}, {7, 12}, {256, 6}};
    const char *tiles = "";
    for (int id = 0; id < PLAT_STANDARD_TYPE_COUNT; id++)
        tiles = text_of("%s<tile id='%d' type='%s'/>", tiles, id, names[id]);
    for (size_t i = 0; i < 4; i++)
        assert_text(
            picture(load(text_of("<map width='18' height='1' tilewidth='%d' "
                                 "tileheight='%d'><tileset firstgid='1'>%s</tileset>" LAYER(
                                     "a", "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18") "</map>",
                                 sizes[i][0], sizes[i][1], tiles))),
            ".#=H/\\abABF7~^E_<>");
}

Test(shapes, other_straight_tops_become_lines_not_masks)
{
    const plat_level *level =
        load(WALLS(3, 2,
                   "<object y='4' width='8' height='4'/>"
                   "<object x='8' width='8' height='3'/>" POLYGON("16,16 24,0 24,16")));
    cr_assert_eq(type_at(level, 0, 0)->shape, PLAT_SHAPE_FLOOR);
    cr_assert_eq(type_at(level, 1, 0)->shape, PLAT_SHAPE_CEILING);
    cr_assert_eq(type_at(level, 2, 0)->shape, PLAT_SHAPE_FLOOR);
    cr_assert_eq(type_at(level, 2, 1)->shape, PLAT_SHAPE_FLOOR);
    assert_text(pixels(level, (plat_rect){6, 2, 4, 3}), "..##|....|##..");
}

Test(shapes, round_objects_are_masks)
{
    assert_text(pixels(load(WALLS(1, 1, "<object width='6' height='4'><ellipse/></object>")),
                       (plat_rect){0, 0, 6, 4}),
                ".####.|######|######|.####.");
    assert_text(pixels(load(WALLS(2, 1, "<object width='10' height='4'><capsule/></object>")),
                       (plat_rect){0, 0, 10, 2}),
                ".########.|##########");
}

Test(shapes, a_line_is_one_pixel_thick)
{
    assert_text(pixels(load(WALLS(1, 1, "<object><polyline points='0,3 3,0 5,0 5,3'/></object>")),
                       (plat_rect){0, 0, 7, 4}),
                "..####.|.#...#.|#....#.|.......");
}

Test(shapes, a_closed_line_is_filled_only_in_a_tile)
{
#define LOOP "<object><polyline points='0,0 7,0 7,7 0,7 0,0'/></object>"
    assert_text(
        pixels(load(TMX(1, 1, TILESET(SHAPED(0, LOOP)) LAYER("a", "1"))), (plat_rect){0, 3, 8, 1}),
        "#######.");
    assert_text(pixels(load(WALLS(1, 1, LOOP)), (plat_rect){0, 3, 8, 1}), "#......#");
}

Test(shapes, a_one_way_line_is_a_one_way_floor)
{
    const plat_level *level =
        load(WALLS(3, 1,
                   "<object type='platform'><polyline points='0,0 8,0'/></object>"
                   "<object type='platform'><polyline points='8,3 16,3'/></object>"
                   "<object type='platform'><polyline points='24,1 16,1 16,6 24,6'/></object>"));
    assert_text(picture(level), "=??");
    const plat_tile_type *low = type_at(level, 1, 0);
    cr_assert(low->stops == PLAT_ONE_WAY && low->shape == PLAT_SHAPE_FLOOR);
    cr_assert(low->left * 8 == 5 * low->unit && low->right == low->left);
    cr_assert_eq(type_at(level, 2, 0)->shape, PLAT_SHAPE_MASK);
}

Test(shapes, a_one_way_square_turns_with_its_tile)
{
    const plat_level *level = load(
        TMX(4, 1,
            TILESET(CLASS(0, "one-way")) LAYER("a", "2147483649,1073741825,536870913,2684354561")));
    static const uint8_t stops[] = {PLAT_DOWN, PLAT_UP, PLAT_RIGHT, PLAT_LEFT};
    for (int i = 0; i < 4; i++)
        cr_assert_eq(type_at(level, i, 0)->stops, stops[i]);
}

Test(shapes, what_a_cell_cannot_hold_gives_a_warning)
{
    cr_assert(mentions(&load(TMX(1, 1,
                                 TILESET(SHAPED(0, "<object type='oneway' width='8' height='2'/>"))
                                     LAYER("a", "1073741825")))
                            ->warnings,
                       "a one-way shape can only face up"));
    const plat_level *level =
        load(WALLS(1, 1, "<object type='platform' width='8' height='8'/>" POLYGON("0,8 8,0 8,8")));
    assert_text(picture(level), "/");
    cr_assert(mentions(&level->warnings, "that part is lost"));
}

Test(shapes, a_large_tile_covers_the_cells_above_and_right)
{
    assert_text(
        picture(load(
            TMX(4, 2,
                "<tileset firstgid='1' tilewidth='16' tileheight='16'>" SHAPED(
                    1, POLYGON("0,16 16,0 16,16")) "</tileset>" LAYER("a", "0,0,0,0,1,0,2,0")))),
        "##./|##/#");
    assert_text(
        picture(load(TMX(
            2, 2, "<tileset firstgid='1' tilewidth='10' tileheight='12'/>" LAYER("a", "0,0,1,0")))),
        "..|#.");
    assert_text(
        picture(load(TMX(
            2, 1,
            "<tileset firstgid='1' tilewidth='16' tileheight='16' tilerendersize='grid'>" SHAPED(
                0, POLYGON("0,16 16,0 16,16")) "</tileset>" LAYER("a", "1,0")))),
        "/.");
}

Test(shapes, a_tile_object_scales_and_flips_its_shapes)
{
    assert_text(
        picture(load(TMX(2, 1,
                         TILESET(SHAPED(0, POLYGON("0,8 8,0 8,8"))) OBJECTS(
                             "Solid", "<object gid='2147483649' y='8' width='16' height='8'/>")))),
        "BA");
}

Test(shapes, a_sliver_of_a_ladder_does_not_take_a_cell)
{
    assert_text(
        picture(load(TMX(5, 1,
                         LAYER("a", "0,0,0,0,0") OBJECTS(
                             "b", "<object type='ladder' x='7.4' width='9' height='8'/><object "
                                  "type='exit' x='26' y='8'><point/></object>")))),
        ".H.E.");
}

/* Twice the signed area of a triangle, in half pixels, so that it is exact. */
static int turn(const int *a, const int *b, int x, int y)
{
    return (b[0] - a[0]) * (2 * y + 1 - 2 * a[1]) - (b[1] - a[1]) * (2 * x + 1 - 2 * a[0]);
}

static bool covers(int corners[3][2], int x, int y)
{
    int a = turn(corners[0], corners[1], x, y), b = turn(corners[1], corners[2], x, y);
    int c = turn(corners[2], corners[0], x, y);
    return (a || b || c) && ((a >= 0 && b >= 0 && c >= 0) || (a <= 0 && b <= 0 && c <= 0));
}

static const char *random_triangle(rng *random, int width, int height, int corners[3][2])
{
    do {
        for (int k = 0; k < 3; k++) {
            corners[k][0] = rng_between(random, -4, width + 4);
            corners[k][1] = rng_between(random, -4, height + 4);
        }
    } while (turn(corners[0], corners[1], 0, 0) + turn(corners[1], corners[2], 0, 0) +
                 turn(corners[2], corners[0], 0, 0) ==
             0);
    return text_of(POLYGON("%d,%d %d,%d %d,%d"), corners[0][0], corners[0][1], corners[1][0],
                   corners[1][1], corners[2][0], corners[2][1]);
}

Test(shapes, overlapping_triangles_are_exact_at_any_tile_size)
{
    rng random = {5};
    for (int round = 0; round < 300; round++) {
        int tile_width = rng_between(&random, 1, 19), tile_height = rng_between(&random, 1, 19);
        int width = 3 * tile_width, height = 3 * tile_height, one[3][2], two[3][2];
        const char *first = random_triangle(&random, width, height, one);
        const char *text =
            text_of("<map width='3' height='3' tilewidth='%d' tileheight='%d'>" OBJECTS(
                        "Solid", "%s%s") "</map>",
                    tile_width, tile_height, first, random_triangle(&random, width, height, two));
        const char *solid = pixels(load(text), (plat_rect){0, 0, width, height});
        for (int i = 0; i < width * height; i++) {
            int x = i % width, y = i / width;
            if ((solid[i + y] == '#') != (covers(one, x, y) || covers(two, x, y)))
                cr_assert_fail("pixel %d, %d of %s", x, y, text);
        }
    }
}

Test(shapes, an_objects_bounds_turn_with_it)
{
    plat_level_object object = {.x = 50, .y = 20, .width = 30, .height = 10, .rotation = 90};
    assert_rect(plat_level_object_bounds(&object), 40, 20, 10, 30);
    object.outline = PLAT_OUTLINE_POLYGON;
    object.vertices = (plat_vertex[]){{2, 1}, {6, 1}, {2, 4}};
    object.vertex_count = 3;
    assert_rect(plat_level_object_bounds(&object), 46, 22, 3, 4);
}

Test(shapes, a_type_is_known_again_under_another_id)
{
    static const char *const cells[] = {
        "tag 1",       "tag 2",      "wind 0 1", "facing up hazard", "facing down hazard",
        "floor 0 1 4", "floor 0 2 4"};
    enum { COUNT = sizeof cells / sizeof *cells, FIRST = PLAT_STANDARD_TYPE_COUNT };
    const char *forward = "P", *backward = "P";
    for (int i = 0; i < COUNT; i++) {
        forward = text_of("cell: %d %s\n%s", i, cells[COUNT - 1 - i], forward);
        backward = text_of("cell: %d %s\n%s", i, cells[i], backward);
    }
    const plat_level *a = load_with("a.txt", forward, NULL),
                     *b = load_with("b.txt", backward, NULL);
    for (int i = 0; i < COUNT; i++)
        for (int k = 0; k < COUNT; k++)
            cr_assert_eq(plat_level_same_type(a, (plat_tile)(FIRST + i), b, (plat_tile)(FIRST + k)),
                         i + k == COUNT - 1);
    cr_assert(plat_level_same_type(a, FIRST + COUNT, b, PLAT_TILE_SOLID));
}

Test(shapes, masks_are_the_same_type_only_with_the_same_pixels)
{
#define OVAL(width) \
    TMX(1, 2,       \
        OBJECTS("collision", "<object y='8' width='" #width "' height='6'><ellipse/></object>"))
    const plat_level *a = load(OVAL(6)), *again = load(OVAL(6)), *wider = load(OVAL(8));
    cr_assert(type_at(a, 0, 1)->shape == PLAT_SHAPE_MASK &&
              type_at(wider, 0, 1)->shape == PLAT_SHAPE_MASK);
    cr_assert(plat_level_same_type(a, a->map.cells[1], again, again->map.cells[1]));
    cr_assert_not(plat_level_same_type(a, a->map.cells[1], wider, wider->map.cells[1]));
}
