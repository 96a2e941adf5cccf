/* platbench: times the library through its public calls. */
#include "commands.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

static const struct command {
    const char *name, *usage;
    int least, most; /* Arguments. */
    int (*run)(char **arguments);
} commands[] = {
    {"frame",
     "MIX ROOMS [SEED]  ns per object per frame of a whole game; MIX is rooms, tower, swarm, or "
     "heap with a number of crates for ROOMS",
     2, 3, bench_frame},
    {"steps", "LEVEL N [edits] [no-index]  ns per step of N walkers", 2, 4, bench_steps},
    {"pairs", "N  ns per box to move N boxes and list those that overlap", 1, 1, bench_pairs},
    {"features",
     "LEVEL [WORD]  ns per unit of work of each feature, or of those with WORD in their name, at "
     "two sizes; exits 1 if any more than doubles",
     1, 2, bench_features},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

int main(int argc, char **argv)
{
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++) {
        if (argc - 2 < command->least || argc - 2 > command->most ||
            strcmp(argv[1], command->name) != 0)
            continue;
        int status = command->run(argv + 2);
        bench_free_all();
        return status;
    }
    fputs("usage:\n", stderr);
    for (const struct command *command = commands; command < commands + COMMAND_COUNT; command++)
        fprintf(stderr, "  platbench %s %s\n", command->name, command->usage);
    return 2;
}
