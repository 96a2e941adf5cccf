/* What gba_scene.c leaves in its variable `timing`, for gba_share.c to read. */
#ifndef BENCH_GBA_SCENE_H
#define BENCH_GBA_SCENE_H

#include <stdint.h>

enum { SCENE_FRAMES = 600 };
enum { PART_WORLD, PART_HERO, PART_WALKERS, PART_PAIRS, PARTS };
enum { SCENE_RUNNING, SCENE_FINISHED, SCENE_FAILED };

typedef struct scene_timing {
    uint32_t state;
    uint32_t cycles[PARTS]; /* Over all frames. */
    uint32_t worst;         /* The cycles of the longest frame. */
    uint32_t pairs;         /* Listed over all frames. */
} scene_timing;

#endif
