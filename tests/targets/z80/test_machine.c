#include "machine.h"

#include <criterion/criterion.h>
#include <string.h>

Test(z80_machine, runs_a_bare_program_and_times_its_functions)
{
    z80_machine *machine = z80_create(TIMING_PROGRAM);
    memset(machine->memory, 0x55, sizeof machine->memory);
    read_program(TIMING_PROGRAM, machine->memory, sizeof machine->memory);
    FILE *output = tmpfile();
    cr_assert_eq(z80_run_bare(machine, output), 3);
    rewind(output);
    cr_assert_eq(fgetc(output), 'k');
    const profile_symbol *function = profile_find(&machine->profile, "_count_to_ten");
    cr_assert_eq(function->calls, 2);
    cr_assert_eq(function->total, 2 * 142);
    cr_assert_eq(function->worst, 142);
    fclose(output);
    z80_destroy(machine);
}
