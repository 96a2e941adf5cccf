/* Levels written out in tests. In all such text, ' stands for ". */
#ifndef TESTS_IMPORT_FIXTURE_H
#define TESTS_IMPORT_FIXTURE_H

#include "import/bundle.h"

#include <criterion/criterion.h>

/* A Tiled map with 8x8 tiles, and the parts of one. */
#define TMX(columns, rows, body)                                                           \
    "<map orientation='orthogonal' width='" #columns "' height='" #rows "' tilewidth='8' " \
    "tileheight='8'>\n" body "</map>"
#define TILESET(body)                                                                           \
    "<tileset firstgid='1' name='art' tilewidth='8' tileheight='8' tilecount='64' columns='8'>" \
    "<image source='art.png' width='64' height='64'/>" body "</tileset>\n"
#define LAYER(name, cells) "<layer name='" name "'><data encoding='csv'>" cells "</data></layer>\n"
#define OBJECTS(name, body) "<objectgroup name='" name "'>" body "</objectgroup>\n"
#define PROPERTY(name, value) "<property name='" name "' value='" value "'/>"
#define PROPERTIES(body) "<properties>" body "</properties>"
#define CLASS(id, name) "<tile id='" #id "' type='" name "'/>"
#define MARKED(id, body) "<tile id='" #id "'>" PROPERTIES(body) "</tile>"
#define SHAPED(id, body) "<tile id='" #id "'><objectgroup>" body "</objectgroup></tile>"
#define POLYGON(points) "<object><polygon points='" points "'/></object>"

/* What these return lasts until the test's process ends. */
char *text_of(const char *format, ...) __attribute__((format(printf, 1, 2), nonnull(1)));
char *repeated(const char *text, size_t count);
char *read_seed(const char *name);

/* Loads a bundle, and fails the test if it cannot. */
plat_level *load_with(const char *path, const char *text, const plat_level_options *options);
plat_level *load(const char *text);
plat_level *load_choosing(const char *text, const char *collision);
plat_levels *load_all(const char *path, const char *text);

/* The message that a bundle is refused with. */
const char *refusal_with(const char *path, const char *text, const plat_level_options *options);
const char *refusal(const char *text);

/* Collision as the cells of a text level, with `|` between rows and `?` for other types. */
const char *picture(const plat_level *level);

/* The solid pixels in a box, likewise, as the core sees them. */
const char *pixels(const plat_level *level, plat_rect box);

const plat_tile_type *type_at(const plat_level *level, int column, int row);
bool mentions(const plat_strings *lines, const char *text);

#define assert_has(text, part) \
    cr_assert(strstr(text, part), "\"%s\" does not hold \"%s\"", text, part)
#define assert_text(actual, expected) \
    cr_assert_str_eq(actual, expected, "got \"%s\", not \"%s\"", actual, expected)
#define assert_rect(box, ...) assert_text(rect_text(box), rect_text((plat_rect){__VA_ARGS__}))
const char *rect_text(plat_rect box);

#endif
