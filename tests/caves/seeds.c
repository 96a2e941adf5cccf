/* caves-seeds FIRST LAST: solves each of those caves, and replays the route in the game.
 *
 * The search gets the map, the world and the hero, and nothing from the generator.
 */
#include "guide.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { MOST_CAVES = 100000 };
enum { SECONDS, STATES, FRAMES, FIGURES };

static play the_play;
static guide the_guide;
static double figures[FIGURES][MOST_CAVES];

static bool replays(void)
{
    for (uint32_t frame = 0; frame < the_guide.route.frames; frame++) {
        if (play_at_exit(&the_play))
            return false;
        play_step(&the_play, guide_next(&the_guide));
    }
    return play_at_exit(&the_play) && the_play.tally.lives == MAX_LIVES;
}

/* Returns what went wrong, or null. */
static const char *check(uint32_t seed, long index)
{
    the_play.tally = (tally){.lives = MAX_LIVES};
    play_start(&the_play, seed, 256, 192);

    clock_t began = clock();
    if (guide_start(&the_guide, &the_play) != PLAT_OK)
        return "the search would not start";
    uint8_t result = PLAT_ROUTE_SEARCHING;
    while (result == PLAT_ROUTE_SEARCHING)
        result = guide_search(&the_guide, 100000);

    figures[SECONDS][index] = (double)(clock() - began) / CLOCKS_PER_SEC;
    figures[STATES][index] = the_guide.route.states;
    figures[FRAMES][index] = the_guide.route.frames;
    if (result != PLAT_ROUTE_FOUND)
        return "no route was found";
    return replays() ? NULL : "the route does not replay";
}

static int compare(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static long number(const char *text)
{
    char *end;
    long value = strtol(text, &end, 10);
    return *end || value > INT32_MAX ? 0 : value;
}

int main(int argc, char **argv)
{
    long first = argc == 3 ? number(argv[1]) : 0, last = argc == 3 ? number(argv[2]) : 0;
    if (first < 1 || last < first || last - first >= MOST_CAVES) {
        fprintf(stderr, "Usage: %s FIRST LAST\nSeeds begin at 1; give at most %d.\n", argv[0],
                MOST_CAVES);
        return 2;
    }

    long count = last - first + 1, solved = 0;
    for (long i = 0; i < count; i++) {
        const char *fault = check((uint32_t)(first + i), i);
        if (fault)
            fprintf(stderr, "cave %ld: %s\n", first + i, fault);
        solved += !fault;
    }

    static const char *const names[FIGURES] = {"CPU seconds", "states", "frames"};
    printf("%ld of %ld caves have a route that replays to the exit\n", solved, count);
    printf("each search had %d KB, which holds %lu states\n", SEARCH_BYTES >> 10,
           (unsigned long)the_guide.route.capacity);
    printf("%-12s %10s %10s %10s\n", "", "median", "90%", "worst");
    for (int f = 0; f < FIGURES; f++) {
        double *sorted = figures[f];
        int digits = f == SECONDS ? 4 : 0;
        qsort(sorted, (size_t)count, sizeof *sorted, compare);
        printf("%-12s %10.*f %10.*f %10.*f\n", names[f], digits, sorted[count / 2], digits,
               sorted[count * 9 / 10], digits, sorted[count - 1]);
    }
    return solved != count;
}
