#include "profile.h"

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* SDCC's symbols below this are constants, so a program keeps its functions above it. */
enum { FIRST_FUNCTION = 0x100 };

void profile_read_symbols(profile *self, const char *program)
{
    char path[4096];
    const char *dot = strrchr(program, '.');
    snprintf(path, sizeof path, "%.*s.noi", dot ? (int)(dot - program) : INT16_MAX, program);
    FILE *file = fopen(path, "r");
    if (!file)
        err(2, "%s", path);
    char line[256], address[24];
    while (fgets(line, sizeof line, file)) {
        if (self->symbol_count == PROFILE_SYMBOLS)
            errx(2, "%s: too many symbols", path);
        profile_symbol *symbol = &self->symbols[self->symbol_count];
        if (sscanf(line, "DEF %79s %23s", symbol->name, address) != 2)
            continue;
        symbol->address = (uint16_t)strtoul(address, NULL, 16);
        self->symbol_count++;
        if (symbol->name[0] == '_' && symbol->address >= FIRST_FUNCTION)
            self->function_at[symbol->address] = symbol;
    }
    fclose(file);
}

profile_symbol *profile_lookup(profile *self, const char *name)
{
    for (int i = 0; i < self->symbol_count; i++) {
        if (strcmp(self->symbols[i].name, name) == 0)
            return &self->symbols[i];
    }
    return NULL;
}

profile_symbol *profile_find(profile *self, const char *name)
{
    profile_symbol *symbol = profile_lookup(self, name);
    if (!symbol)
        errx(2, "%s: no such symbol", name);
    return symbol;
}

static void end_call(profile *self, uint64_t clock)
{
    const profile_call *call = &self->calls[--self->depth];
    uint64_t cost = clock - call->start;
    call->function->calls++;
    call->function->total += cost;
    call->function->self += cost - call->in_callees;
    if (cost > call->function->worst)
        call->function->worst = cost;
    if (self->depth)
        self->calls[self->depth - 1].in_callees += cost;
}

void profile_follow(profile *self, uint16_t pc, uint16_t top_of_stack, uint64_t clock)
{
    while (self->depth && self->calls[self->depth - 1].return_address == pc)
        end_call(self, clock);
    profile_symbol *function = self->function_at[pc];
    /* A loop may jump back to its function's first instruction. */
    if (!function || (self->depth && self->calls[self->depth - 1].function == function))
        return;
    if (self->depth == PROFILE_DEPTH)
        errx(2, "%s: calls are nested too deeply", function->name);
    self->calls[self->depth++] = (profile_call){function, top_of_stack, clock, 0};
}

void profile_print(const profile *self, const char *unit, FILE *output)
{
    fprintf(output, "function\tcalls\tmean %s\tworst %s\tself total %s\n", unit, unit, unit);
    for (int i = 0; i < self->symbol_count; i++) {
        const profile_symbol *function = &self->symbols[i];
        if (function->calls)
            fprintf(output, "%s\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\n",
                    function->name + 1, function->calls, function->total / function->calls,
                    function->worst, function->self);
    }
}

size_t read_program(const char *path, uint8_t *bytes, size_t capacity)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        err(2, "%s", path);
    size_t size = fread(bytes, 1, capacity, file);
    if (fgetc(file) != EOF)
        errx(2, "%s: is larger than %zu bytes", path, capacity);
    fclose(file);
    return size;
}
