/* Runs a bare Z80 program, and exits as its main does. */
#include "machine.h"

#include <string.h>

int main(int argc, char **argv)
{
    bool profile = argc == 3 && strcmp(argv[1], "--profile") == 0;
    if (argc != 2 && !profile) {
        fputs("usage: z80-run [--profile] PROGRAM.bin\n", stderr);
        return 2;
    }
    z80_machine *machine = z80_create(argv[argc - 1]);
    read_program(argv[argc - 1], machine->memory, sizeof machine->memory);
    int status = z80_run_bare(machine, stdout);
    if (profile)
        profile_print(&machine->profile, "T", stdout);
    z80_destroy(machine);
    return status;
}
