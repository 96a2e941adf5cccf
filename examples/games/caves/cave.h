/* A cave, made from a seed: seven galleries, one under another, joined by ladders. */
#ifndef CAVES_CAVE_H
#define CAVES_CAVE_H

#include <platcore/feel.h>
#include <platcore/world.h>

enum {
    CAVE_SIZE = 128, /* Cells along each side. */
    CAVE_TILE = 16,  /* Pixels along each side of a cell. */
    CAVE_MAX_LIFTS = 8,
    HERO_WIDTH = 10,
    HERO_HEIGHT = 14
};

/* What a cell holds. */
enum {
    CAVE_AIR,
    CAVE_ROCK,
    CAVE_ORE, /* Rock with a gem in it. */
    CAVE_RISE,
    CAVE_FALL,
    CAVE_ROOF_LEFT,
    CAVE_ROOF_RIGHT,
    CAVE_PLANK,
    CAVE_LADDER,
    CAVE_SPIKES,
    CAVE_MUSHROOM,
    CAVE_EXIT,
    CAVE_SIGN_LEFT,
    CAVE_SIGN_RIGHT,
    CAVE_GEM,
    CAVE_BOMBS,
    CAVE_BEETLE, /* A creature waits in its cell until the hero comes near. */
    CAVE_SLIME,
    CAVE_BAT,
    CAVE_TYPE_COUNT
};

#define CAVE_PICKUP PLAT_TRAIT_GAME(0)

/* It points into itself, so make it where it will stay. */
typedef struct cave {
    plat_tile cells[CAVE_SIZE * CAVE_SIZE];
    plat_map map;
    plat_rect start; /* The hero's box. */
    plat_point exit; /* A cell. */
    plat_object_def lifts[CAVE_MAX_LIFTS];
    int lift_count;
} cave;

void cave_generate(cave *c, uint32_t seed);

/* How the hero moves. The caves are drawn to suit it. */
void cave_feel(plat_feel *feel);

/* Whether a cell is a whole square of rock, as all those outside the cave are. */
bool cave_is_rock(const cave *c, int column, int row);

bool cave_is_slope(plat_tile tile);

/* The pixel in the middle of a cell. */
plat_point cave_cell_centre(int column, int row);

/* A number that looks random, and is always the same for the same three. */
uint32_t cave_noise(uint32_t seed, int x, int y);

#endif
