/* Whole frames of a game: the world's step, every body's step, and the list of pairs. */
#include "commands.h"
#include "frame/mixes.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

static const struct mix {
    const char *name;
    void (*set_up)(game *g, int size);
} mixes[] = {{"rooms", mix_rooms}, {"tower", mix_tower}, {"swarm", mix_swarm}, {"heap", mix_heap}};

enum { MIX_COUNT = sizeof mixes / sizeof *mixes, LARGEST_SIZE = 100000, CENSUS_FRAMES = 120 };

static const struct mix *find_mix(const char *name)
{
    for (const struct mix *mix = mixes; mix < mixes + MIX_COUNT; mix++)
        if (strcmp(name, mix->name) == 0)
            return mix;
    bench_fail("'%s' is not a mix: rooms, tower, swarm or heap", name);
}

/* A second at a time, so that every timed run has its share of each phase of a mix. */
static void play_second(void *context)
{
    for (int i = 0; i < FRAMES_PER_SECOND; i++)
        game_frame(context);
}

/* What is at rest is cheap, so a game that had come to a halt would flatter the library. This
 * prints how much is still going on, and returns whether a quarter of the objects move. */
static bool is_lively(game *g)
{
    plat_rect *before = bench_alloc((size_t)g->world.count, sizeof *before);
    double moves = 0, pairs = 0;
    for (int i = 0; i < CENSUS_FRAMES; i++) {
        for (plat_id id = 0; id < g->world.count; id++)
            before[id] = g->world.objects[id].body.box;
        game_frame(g);
        for (plat_id id = 0; id < g->world.count; id++)
            moves += memcmp(&before[id], &g->world.objects[id].body.box, sizeof *before) != 0;
        pairs += (double)g->pair_count;
    }
    const double moving = moves / CENSUS_FRAMES / g->world.count;
    printf("%d objects; in a frame %.0f%% move and %.1f pairs overlap\n", g->world.count,
           100 * moving, pairs / CENSUS_FRAMES);
    return moving >= 0.25;
}

int bench_frame(char **arguments)
{
    const struct mix *mix = find_mix(arguments[0]);
    const int size = bench_count(arguments[1]);
    if (size > LARGEST_SIZE)
        bench_fail("a mix has at most %d rooms or crates", LARGEST_SIZE);
    game g = {.random = {arguments[2] ? (uint64_t)bench_count(arguments[2]) : 1}};
    mix->set_up(&g, size);
    bench_warm(play_second, &g, 5, 1);
    printf("frame %.2f\n", bench_time(play_second, &g, 0.06) / FRAMES_PER_SECOND / g.world.count);
    if (is_lively(&g))
        return 0;
    fputs("platbench: the game has come to a halt\n", stderr);
    return 1;
}
