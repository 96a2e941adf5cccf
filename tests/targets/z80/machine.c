#include "machine.h"

#include <err.h>
#include <stdlib.h>

/* Half an hour at 6 MHz: a program that takes longer has hung. */
#define PATIENCE UINT64_C(10800000000)

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int fetch, void *user)
{
    (void)cpu, (void)fetch;
    return ((z80_machine *)user)->memory[address];
}

static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *user)
{
    (void)cpu;
    z80_machine *machine = user;
    if (machine->devices.before_write)
        machine->devices.before_write(machine, address);
    machine->memory[address] = value;
}

static Z80EX_BYTE read_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, void *user)
{
    (void)cpu;
    z80_machine *machine = user;
    return machine->devices.in ? machine->devices.in(machine, (uint8_t)port) : 0xFF;
}

static void write_port(Z80EX_CONTEXT *cpu, Z80EX_WORD port, Z80EX_BYTE value, void *user)
{
    (void)cpu;
    z80_machine *machine = user;
    if (machine->devices.out)
        machine->devices.out(machine, (uint8_t)port, value);
}

z80_machine *z80_create(const char *program)
{
    z80_machine *machine = calloc(1, sizeof *machine);
    if (!machine)
        err(2, "%s", program);
    profile_read_symbols(&machine->profile, program);
    machine->cpu = z80ex_create(read_memory, machine, write_memory, machine, read_port, machine,
                                write_port, machine, NULL, NULL);
    return machine;
}

void z80_destroy(z80_machine *machine)
{
    z80ex_destroy(machine->cpu);
    free(machine);
}

void z80_step(z80_machine *machine)
{
    do
        machine->clock += (uint64_t)z80ex_step(machine->cpu);
    while (z80ex_last_op_type(machine->cpu) != 0);
    uint16_t stack = z80ex_get_reg(machine->cpu, regSP);
    uint16_t top = (uint16_t)(machine->memory[stack] | machine->memory[(uint16_t)(stack + 1)] << 8);
    profile_follow(&machine->profile, z80ex_get_reg(machine->cpu, regPC), top, machine->clock);
}

typedef struct bare_board {
    FILE *output;
    int status;
} bare_board;

static void bare_out(z80_machine *machine, uint8_t port, uint8_t value)
{
    bare_board *board = machine->devices.user;
    if (port == 0)
        fputc(value, board->output);
    else
        board->status = value;
}

int z80_run_bare(z80_machine *machine, FILE *output)
{
    bare_board board = {output, -1};
    z80_devices devices = machine->devices;
    machine->devices = (z80_devices){.out = bare_out, .user = &board};
    z80ex_reset(machine->cpu);
    machine->profile.depth = 0;
    for (uint64_t start = machine->clock; board.status < 0;) {
        if (machine->clock - start > PATIENCE)
            errx(2, "main does not return");
        z80_step(machine);
    }
    machine->devices = devices;
    return board.status;
}
