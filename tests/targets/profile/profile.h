/* Counts what each function of an emulated program costs, on any CPU.
 *
 * The emulator reports every instruction. A call begins when execution reaches a function's
 * address, and ends when it reaches the address that was then on top of the stack. Watching
 * addresses and not opcodes also follows compilers that call or return with a jump. A missing file
 * or symbol is printed, and ends the process with status 2.
 */
#ifndef TARGETS_PROFILE_H
#define TARGETS_PROFILE_H

#include <stdint.h>
#include <stdio.h>

enum { PROFILE_ADDRESSES = 65536, PROFILE_SYMBOLS = 2048, PROFILE_NAME = 80, PROFILE_DEPTH = 64 };

/* A call's cost runs from its first instruction to its return. */
typedef struct profile_symbol {
    char name[PROFILE_NAME];
    uint16_t address;
    uint64_t calls;
    uint64_t total, worst; /* With its callees. */
    uint64_t self;         /* Without them. */
} profile_symbol;

typedef struct profile_call {
    profile_symbol *function;
    uint16_t return_address;
    uint64_t start, in_callees;
} profile_call;

typedef struct profile {
    profile_symbol symbols[PROFILE_SYMBOLS];
    int symbol_count;
    profile_symbol *function_at[PROFILE_ADDRESSES];
    profile_call calls[PROFILE_DEPTH];
    int depth;
} profile;

/* Fills a zeroed profile from the .noi file beside `program`, whose lines are `DEF NAME 0xADDRESS`.
 */
void profile_read_symbols(profile *self, const char *program);

/* Finds a symbol by the linker's name, which for C has an underscore in front. Null if unknown. */
profile_symbol *profile_lookup(profile *self, const char *name);

/* The same, for a symbol that must exist. */
profile_symbol *profile_find(profile *self, const char *name);

/* Call before each instruction, with the cost of all that came before it as `clock`. */
void profile_follow(profile *self, uint16_t pc, uint16_t top_of_stack, uint64_t clock);

/* A line for each function that returned: name, calls, mean, worst and self total. */
void profile_print(const profile *self, const char *unit, FILE *output);

/* Reads a whole file of at most `capacity` bytes, and returns its size. */
size_t read_program(const char *path, uint8_t *bytes, size_t capacity);

#endif
