/* A small map drawn as text, with a body in it, that a test can run as drawn and mirrored.
 *
 *     FOR_EACH_MIRROR (mirrored) {
 *         scene s;
 *         scene_init(&s, "P..#\n####", 6, 8, mirrored);
 *         s.body.vx = PLAT_SPEED(1) * s.forward;
 *         ...
 *         cr_assert_eq(scene_x(&s, &s.body), 18);
 *     }
 */
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include <platcore/body.h>

enum { SCENE_CELLS = 4096, SCENE_TILE = 8 };

#define FOR_EACH_MIRROR(name) for (int(name) = 0; (name) < 2; (name)++)

/* Runs a block on a fresh scene: as drawn and mirrored, each at three sub-pixel offsets. */
#define FOR_EACH_SCENE(s, picture, width, height) \
    for (scene s = {.variant = -1}; scene_next(&(s), picture, width, height);)

/* It points into itself, so do not copy it. */
typedef struct scene {
    plat_tile cells[SCENE_CELLS];
    plat_map map;
    plat_body body;
    int forward;    /* 1, or -1 when mirrored: the sign of "right" in the picture. */
    uint8_t ahead;  /* PLAT_RIGHT, or PLAT_LEFT when mirrored. */
    uint8_t behind; /* The other one. */
    int variant;    /* Counts the runs of FOR_EACH_SCENE. */
    plat_tile_type types[PLAT_STANDARD_TYPE_COUNT];
} scene;

/* The picture uses the cells of a text level. The body's bottom-left corner is at `P`, or without
 * one its top-left is at 0, 0. The sides are solid; the top and bottom are open. */
void scene_init(scene *s, const char *picture, int width, int height, bool mirrored);

bool scene_next(scene *s, const char *picture, int width, int height);

/* Gives one of the picture's characters another meaning, mirrored with the scene but for a mask. */
void scene_retype(scene *s, char glyph, plat_tile_type type);

/* A body's x, and a column, as in the picture. */
plat_coord scene_x(const scene *s, const plat_body *body);
plat_coord scene_column(const scene *s, plat_coord column);

/* Places a body at a position in the picture. */
void scene_place(const scene *s, plat_body *body, plat_coord x, plat_coord y);

/* The standard tile that is the mirror image of another. */
plat_tile scene_mirror_tile(plat_tile tile);

/* Likewise for a set of directions or contacts, and for a type but for its mask. */
uint8_t scene_mirror_sides(uint8_t bits);
plat_tile_type scene_mirror_type(plat_tile_type type);

/* The mirror images from top to bottom. A type keeps its `stops`, which go by a body's gravity. */
uint8_t scene_turn_sides_over(uint8_t bits);
plat_tile_type scene_turn_type_over(plat_tile_type type);

#endif
