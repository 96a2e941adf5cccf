/* arm-run CPU IMAGE [FUNCTION]...
 *
 * Runs main() of an image linked with bare.ld, and exits with its result. For each FUNCTION it
 * prints the instructions a call took, callees included.
 * The image's putchar() writes to standard output.
 */
#include "machine.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>

enum { WATCH_MAX = 64 };

typedef struct watch {
    const char *name;
    uint32_t entry;
    uint32_t exit; /* Where the call in progress returns to, or 0. */
    uint64_t start, calls, total, worst;
} watch;

typedef struct counter {
    uint64_t now;
    watch watches[WATCH_MAX];
    int count;
} counter;

static void on_instruction(uc_engine *machine, uint64_t address, uint32_t size, void *data)
{
    counter *c = data;
    (void)size;
    for (watch *w = c->watches; w < c->watches + c->count; w++) {
        if (address == w->exit) {
            uint64_t cost = c->now - w->start;
            w->calls++;
            w->total += cost;
            w->worst = cost > w->worst ? cost : w->worst;
            w->exit = 0;
        } else if (address == w->entry && !w->exit) {
            w->exit = machine_register(machine, UC_ARM_REG_LR) & ~1U;
            w->start = c->now;
        }
    }
    c->now++;
}

static void on_putchar(uc_engine *machine, uint64_t address, uint32_t size, void *data)
{
    (void)address, (void)size, (void)data;
    putchar((int)machine_register(machine, UC_ARM_REG_R0));
}

static void hook(uc_engine *machine, uc_cb_hookcode_t function, void *data, uint32_t first,
                 uint32_t last)
{
    uc_hook handle;
    machine_check(uc_hook_add(machine, &handle, UC_HOOK_CODE, __extension__(void *) function, data,
                              first, last));
}

static void report(const watch *w)
{
    if (w->calls == 0)
        errx(1, "%s was never called", w->name);
    printf("%s\t%" PRIu64 "\t%.1f\t%" PRIu64 "\n", w->name, w->calls,
           (double)w->total / (double)w->calls, w->worst);
}

int main(int argc, char **argv)
{
    if (argc < 3 || argc > 3 + WATCH_MAX)
        errx(2, "usage: arm-run arm7|arm9 IMAGE [FUNCTION]...");
    elf_image image = image_open(argv[2]);
    uc_engine *machine = machine_open(argv[1], &image);

    static counter c;
    for (int i = 3; i < argc; i++)
        c.watches[c.count++] =
            (watch){.name = argv[i], .entry = image_symbol(&image, argv[i]) & ~1U};
    if (c.count > 0)
        hook(machine, on_instruction, &c, 0, UINT32_MAX);
    uint32_t output = image_symbol(&image, "putchar") & ~1U;
    hook(machine, on_putchar, NULL, output, output);

    uint32_t result = machine_call(machine, image_symbol(&image, "main"), 0);
    uc_close(machine);
    if (result != 0)
        errx(1, "main returned %" PRIu32, result);
    if (c.count > 0)
        puts("function\tcalls\tmean instructions\tworst instructions");
    for (int i = 0; i < c.count; i++)
        report(&c.watches[i]);
    return 0;
}
