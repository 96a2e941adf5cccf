/* A Z80 with 64 KB of RAM under libz80ex, which counts the T-states of each public function.
 * A missing file or symbol is printed, and ends the process with status 2. */
#ifndef TESTS_Z80_MACHINE_H
#define TESTS_Z80_MACHINE_H

#include "profile.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <z80ex/z80ex.h>

enum { Z80_MEMORY = 65536 };

typedef struct z80_machine z80_machine;

/* What is wired to the CPU. Any may be null. */
typedef struct z80_devices {
    uint8_t (*in)(z80_machine *machine, uint8_t port);
    void (*out)(z80_machine *machine, uint8_t port, uint8_t value);
    void (*before_write)(z80_machine *machine, uint16_t address);
    void *user;
} z80_devices;

struct z80_machine {
    uint8_t memory[Z80_MEMORY];
    Z80EX_CONTEXT *cpu;
    z80_devices devices;
    uint64_t clock; /* T-states before the current instruction. */
    profile profile;
};

/* Reads the symbols from the .noi file beside `program`. Memory is zero, and the PC is 0. */
z80_machine *z80_create(const char *program);
void z80_destroy(z80_machine *machine);

/* Runs one instruction. */
void z80_step(z80_machine *machine);

/* Runs a program linked with bare.s from address 0, and returns its exit status. Its output goes
 * to `output`. */
int z80_run_bare(z80_machine *machine, FILE *output);

#endif
