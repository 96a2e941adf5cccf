/* gba-share ROM ELF PERCENT: runs gba_scene.c, and prints what share of a frame it takes. Fails if
 * the mean is over PERCENT. */
#include "gba_scene.h"

#include <targets/arm/emulator.h>
#include <targets/arm/image.h>

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

enum { CYCLES_PER_FRAME = 280896, LONGEST_RUN = 10 * SCENE_FRAMES };

static scene_timing run(const char *rom, uint32_t address)
{
    static uint16_t pixels[240 * 160];
    scene_timing timing = {.state = SCENE_RUNNING};
    emulator_open(rom);
    for (int frame = 0; frame < LONGEST_RUN && timing.state == SCENE_RUNNING; frame++) {
        emulator_run(0, pixels);
        emulator_read(address, &timing, sizeof timing);
    }
    emulator_close();
    return timing;
}

int main(int argc, char **argv)
{
    static const char *const names[PARTS] = {"world", "hero", "walkers", "pairs"};
    if (argc != 4)
        errx(2, "usage: gba-share ROM ELF PERCENT");
    elf_image image = image_open(argv[2]);
    scene_timing timing = run(argv[1], image_symbol(&image, "timing"));
    if (timing.state != SCENE_FINISHED)
        errx(1, "the scene %s", timing.state == SCENE_FAILED ? "was refused" : "did not end");
    if (timing.pairs == 0)
        errx(1, "the hero met no walker");

    double mean = 0;
    for (int part = 0; part < PARTS; part++) {
        double share = 100.0 * timing.cycles[part] / SCENE_FRAMES / CYCLES_PER_FRAME;
        printf("%s %.1f%%\n", names[part], share);
        mean += share;
    }
    printf("mean %.1f%%\nworst %.1f%%\n", mean, 100.0 * timing.worst / CYCLES_PER_FRAME);
    if (mean > strtod(argv[3], NULL))
        errx(1, "the mean is over its budget of %s%%", argv[3]);
    return 0;
}
