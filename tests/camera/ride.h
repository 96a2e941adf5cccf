/* A hero in a world, on a long floor, with a camera that follows it. */
#ifndef TESTS_CAMERA_RIDE_H
#define TESTS_CAMERA_RIDE_H

#include "support/check.h"

#include <platcore/smooth.h>
#include <platcore/world.h>

enum { RIDE_COLUMNS = 2000, RIDE_ROWS = 64, RIDE_FLOOR = 8 * (RIDE_ROWS - 1) };

/* It points into itself, so do not copy it. */
typedef struct ride {
    plat_tile cells[RIDE_ROWS][RIDE_COLUMNS];
    plat_map map;
    plat_object objects[8];
    plat_world world;
    plat_body *hero;     /* 6x8, and object 0. */
    plat_camera_def def; /* The defaults for 256x192. */
    plat_camera camera;
} ride;

/* Puts the hero's feet at `x`, `y`. */
void ride_init(ride *r, int x, int y);
plat_body *ride_add(ride *r, uint8_t kind, plat_rect box, int vx, int vy);

/* Steps the world, and then the hero at a speed. */
void ride_step(ride *r, int vx);

#endif
