/* m68000-run [--profile] PROGRAM.bin
 *
 * Runs a program made by link.sh under Unicorn, and exits as its main does. Unicorn has no clock,
 * so the profile counts instructions. As on a 68000, a word at an odd address ends the program.
 */
#include "profile.h"

#include <err.h>
#include <stdbool.h>
#include <string.h>
#include <unicorn/unicorn.h>

/* As bare.ld lays them out. Page 0 stays out, so that a null pointer faults. */
enum { ROM_START = 0x1000, RAM_START = 0x100000, RAM_END = 0x110000 };

/* A program that takes longer has hung. */
#define PATIENCE UINT64_C(1000000000)

static uint8_t rom[RAM_START - ROM_START];
static profile functions;
static uint16_t putchar_address;
static uint64_t instructions;
static bool wants_profile;

static void check(uc_err error)
{
    if (error != UC_ERR_OK)
        errx(2, "Unicorn: %s", uc_strerror(error));
}

static uint32_t read_register(uc_engine *cpu, int name)
{
    uint32_t value;
    check(uc_reg_read(cpu, name, &value));
    return value;
}

/* The low half of a long word on the stack, which holds all of a code address or a character. */
static uint16_t read_stack(uc_engine *cpu, uint32_t index)
{
    uint8_t bytes[4];
    check(uc_mem_read(cpu, read_register(cpu, UC_M68K_REG_A7) + 4 * index, bytes, sizeof bytes));
    return (uint16_t)(bytes[2] << 8 | bytes[3]);
}

static void on_instruction(uc_engine *cpu, uint64_t address, uint32_t size, void *data)
{
    (void)size, (void)data;
    uint16_t pc = (uint16_t)address;
    if (address == putchar_address)
        putchar(read_stack(cpu, 1));
    if (wants_profile && pc != address)
        errx(2, "a program that is profiled must have its code in 64 KB");
    if (wants_profile)
        profile_follow(&functions, pc, functions.function_at[pc] ? read_stack(cpu, 0) : 0,
                       instructions);
    if (++instructions > PATIENCE)
        errx(2, "main does not return");
}

static void on_access(uc_engine *cpu, uc_mem_type type, uint64_t address, int size, int64_t value,
                      void *data)
{
    (void)type, (void)value, (void)data;
    if (size > 1 && address % 2)
        errx(2, "at %#x: an address error, at %#x", read_register(cpu, UC_M68K_REG_PC),
             (unsigned)address);
}

static int run(void)
{
    uc_engine *cpu;
    uc_hook hook;
    check(uc_open(UC_ARCH_M68K, UC_MODE_BIG_ENDIAN, &cpu));
    check(uc_ctl(cpu, UC_CTL_WRITE(UC_CTL_CPU_MODEL, 1U), UC_CPU_M68K_M68000));
    check(uc_mem_map(cpu, ROM_START, sizeof rom, UC_PROT_READ | UC_PROT_EXEC));
    check(uc_mem_map(cpu, RAM_START, RAM_END - RAM_START, UC_PROT_READ | UC_PROT_WRITE));
    check(uc_mem_write(cpu, ROM_START, rom, sizeof rom));
    check(uc_hook_add(cpu, &hook, UC_HOOK_CODE, __extension__(void *) on_instruction, NULL,
                      ROM_START, RAM_START - 1));
    check(uc_hook_add(cpu, &hook, UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE,
                      __extension__(void *) on_access, NULL, ROM_START, RAM_END - 1));
    uint32_t stack = RAM_END - 4;
    check(uc_reg_write(cpu, UC_M68K_REG_A7, &stack));
    uc_err error = uc_emu_start(cpu, ROM_START, profile_find(&functions, "_stop")->address, 0, 0);
    if (error != UC_ERR_OK)
        errx(2, "at %#x: %s", read_register(cpu, UC_M68K_REG_PC), uc_strerror(error));
    int status = (uint8_t)read_register(cpu, UC_M68K_REG_D0);
    uc_close(cpu);
    return status;
}

int main(int argc, char **argv)
{
    wants_profile = argc == 3 && strcmp(argv[1], "--profile") == 0;
    if (argc != 2 && !wants_profile)
        errx(2, "usage: m68000-run [--profile] PROGRAM.bin");
    profile_read_symbols(&functions, argv[argc - 1]);
    putchar_address = profile_find(&functions, "_putchar")->address;
    read_program(argv[argc - 1], rom, sizeof rom);
    int status = run();
    if (wants_profile)
        profile_print(&functions, "instructions", stdout);
    return status;
}
