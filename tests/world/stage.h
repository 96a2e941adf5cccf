/* A scene with a world in it, run mirrored or not, with a grid or not, at several sub-pixels. */
#ifndef TESTS_WORLD_STAGE_H
#define TESTS_WORLD_STAGE_H

#include "support/scene.h"

#include <platcore/world.h>

enum { STAGE_OBJECTS = 16, STAGE_VARIANTS = 2 * 2 * 4 };

#define FOR_EACH_STAGE(name, picture) \
    for (stage name = {0}; stage_next(&(name), picture); (name).variant++)

/* Positions and speeds given to these calls are as in the picture. */
typedef struct stage {
    int variant;
    scene scene;
    plat_world world;
    plat_object objects[STAGE_OBJECTS];
    plat_coord grid[PLAT_GRID_WORDS(STAGE_OBJECTS)];
} stage;

/* Sets up the current variant, or returns false after the last. */
bool stage_next(stage *s, const char *picture);

plat_object *stage_add(stage *s, plat_object_def def);

/* A 6x8 body, and an 8x8 crate. The body starts at the variant's sub-pixel. */
plat_body *stage_body(stage *s, plat_coord x, plat_coord y);
plat_body *stage_crate(stage *s, plat_coord x, plat_coord y);

/* Speeds are in pixels per frame. */
plat_object *stage_platform(stage *s, plat_rect box, double vx, double vy);
void stage_walk(const stage *s, plat_body *body, double vx);

plat_coord stage_x(const stage *s, const plat_body *body);

/* Steps the world, then every body. */
void stage_run(stage *s, int frames);

/* Fails the test unless a body is grounded, not crushed, and has its feet on a solid's top. */
void assert_stands_on(const plat_body *body, const plat_body *solid);

/* Whether two boxes share a pixel, also across edges that wrap. */
bool boxes_meet(const plat_map *map, const plat_rect *a, const plat_rect *b);

/* Compares field by field, for a pair has padding. */
bool pairs_are_equal(const plat_pair *a, const plat_pair *b, size_t count);

#endif
