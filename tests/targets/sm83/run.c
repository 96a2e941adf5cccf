/* sm83-run [--profile] PROGRAM.bin
 *
 * Runs a program linked with bare.s on the Game Boy's CPU, and exits as its main does. Only the CPU
 * comes from libmgba. The memory is 56 KB of ROM, so that a program needs no banks, and then the
 * Game Boy's 8 KB of RAM for data and the stack.
 */
#include "profile.h"

#include <mgba/flags.h> /* First: it sets the layout of the structs. */

#include <err.h>
#include <mgba/internal/sm83/sm83.h>
#include <string.h>

enum { RAM_START = 0xE000, OUTPUT_PORT = 0, EXIT_PORT = 1, T_STATES_PER_TICK = 4 };

/* Half an hour on a Game Boy: a program that takes longer has hung. */
#define PATIENCE UINT64_C(7500000000)

static uint8_t memory[UINT16_MAX + 1];
static profile functions;
static int status = -1;

static uint8_t load(struct SM83Core *cpu, uint16_t address)
{
    (void)cpu;
    return memory[address];
}

static void store(struct SM83Core *cpu, uint16_t address, int8_t value)
{
    if (address >= RAM_START)
        memory[address] = (uint8_t)value;
    else if (address == OUTPUT_PORT)
        putchar((uint8_t)value);
    else if (address == EXIT_PORT)
        status = (uint8_t)value;
    else
        errx(2, "at %#x: a write to ROM, at %#x", cpu->pc, address);
}

static void on_jump(struct SM83Core *cpu, uint16_t address)
{
    if (address >= RAM_START)
        errx(2, "a jump into RAM, to %#x, with the stack at %#x", address, cpu->sp);
}

static void on_bad_instruction(struct SM83Core *cpu)
{
    errx(2, "at %#x: an instruction that a bare program cannot use", cpu->pc);
}

static void on_interrupts_switched(struct SM83Core *cpu, bool enabled)
{
    (void)enabled;
    on_bad_instruction(cpu);
}

static uint16_t end_of_data(void)
{
    return (uint16_t)(profile_find(&functions, "s__INITIALIZED")->address +
                      profile_find(&functions, "l__INITIALIZED")->address);
}

static void run(void)
{
    struct SM83Core cpu = {
        .executionState = SM83_CORE_FETCH,
        .tMultiplier = 1,
        .nextEvent = INT32_MAX,
        .memory = {.cpuLoad8 = load, .load8 = load, .store8 = store, .setActiveRegion = on_jump},
        .irqh = {.setInterrupts = on_interrupts_switched,
                 .halt = on_bad_instruction,
                 .stop = on_bad_instruction,
                 .hitIllegal = on_bad_instruction},
    };
    uint16_t stack_limit = end_of_data();
    for (uint64_t clock = 0; status < 0;) {
        do {
            cpu.cycles = 0; /* So that it never reaches nextEvent. */
            SM83Tick(&cpu);
            clock += T_STATES_PER_TICK;
        } while (cpu.executionState != SM83_CORE_FETCH);
        if (cpu.sp < stack_limit)
            errx(2, "at %#x: the data and the stack need more than 8 KB", cpu.pc);
        if (clock > PATIENCE)
            errx(2, "main does not return");
        uint16_t top = (uint16_t)(memory[cpu.sp] | memory[(uint16_t)(cpu.sp + 1)] << 8);
        profile_follow(&functions, cpu.pc, top, clock);
    }
}

int main(int argc, char **argv)
{
    bool wants_profile = argc == 3 && strcmp(argv[1], "--profile") == 0;
    if (argc != 2 && !wants_profile)
        errx(2, "usage: sm83-run [--profile] PROGRAM.bin");
    const char *program = argv[argc - 1];
    profile_read_symbols(&functions, program);
    if (profile_find(&functions, "l__DATA")->address >= sizeof memory - RAM_START)
        errx(2, "%s: the data needs more than 8 KB", program);
    read_program(program, memory, RAM_START);
    /* Real RAM does not start as zeros. */
    memset(memory + RAM_START, 0x55, sizeof memory - RAM_START);
    run();
    if (wants_profile)
        profile_print(&functions, "T", stdout);
    return status;
}
