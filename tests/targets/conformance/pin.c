/* pin-conformance FOLDER: writes the hashes that this build gives, as pins.h and random_pins.h. */
#include "conformance/random_maps.h"

#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { SCENES_MAX = 64, LARGEST_TILE_SIZE = 256 };

static const char heading[] =
    "/* Written by `meson compile pin-conformance`, after a change of behaviour. */\n";

static const plat_conformance_scene *const *const scenes = plat_conformance_all;
static int fixed_count, scene_count;
static plat_hash hashes[LARGEST_TILE_SIZE + 1][SCENES_MAX];

static void count_scenes(void)
{
    for (; scenes[scene_count]; scene_count++) {
        if (strncmp(scenes[scene_count]->name, "random_", strlen("random_")) != 0)
            fixed_count = scene_count + 1;
    }
    if (scene_count > SCENES_MAX)
        errx(2, "there are more than %d scenes", SCENES_MAX);
}

static void play_scenes(int16_t tile_size)
{
    plat_rig_tile_size = tile_size;
    for (int i = tile_size ? fixed_count : 0; i < scene_count; i++) {
        const plat_conformance_scene *scene = scenes[i];
        if (!scene->built)
            errx(2, "the scene %s needs a build with the default settings", scene->name);
        hashes[tile_size][i] = scene->play();
        if (hashes[tile_size][i] == RIG_BROKEN)
            errx(1, "the scene %s could not be played through", scene->name);
        if (!tile_size && hashes[0][i] != scene->expected)
            printf("changed: %s\n", scene->name);
    }
}

static void write_fixed_pins(FILE *out)
{
    for (int i = 0; i < fixed_count; i++)
        fprintf(out, "#define PIN_%s 0x%08" PRIX32 "UL\n", scenes[i]->name, hashes[0][i]);
}

/* Macros, so that a program holds only the pins for its own tile size. */
static void write_random_pins(FILE *out)
{
    fputs("/* A row has the pins for one PLAT_TILE_SIZE, and a scene's PICK_ takes its column. */\n"
          "/* clang-format off */\n"
          "#define RANDOM_PIN(name) RANDOM_PIN_FOR(PLAT_TILE_SIZE, PICK_##name)\n"
          "#define RANDOM_PIN_FOR(size, pick) RANDOM_PIN_IN_ROW(size, pick)\n"
          "#define RANDOM_PIN_IN_ROW(size, pick) PINS_##size(pick)\n",
          out);
    for (int i = fixed_count; i < scene_count; i++) {
        fprintf(out, "#define PICK_%s(", scenes[i]->name);
        for (int column = fixed_count; column < scene_count; column++)
            fprintf(out, "p%d%c", column - fixed_count, column + 1 < scene_count ? ',' : ')');
        fprintf(out, " p%d\n", i - fixed_count);
    }
    for (int size = 0; size <= LARGEST_TILE_SIZE; size++) {
        fprintf(out, "#define PINS_%d(pick) pick(", size);
        for (int i = fixed_count; i < scene_count; i++)
            fprintf(out, "0x%08" PRIX32 "%c", hashes[size][i], i + 1 < scene_count ? ',' : ')');
        fputc('\n', out);
    }
    fputs("/* clang-format on */\n", out);
}

static void write_file(const char *name, void (*write_pins)(FILE *out))
{
    FILE *out = fopen(name, "w");
    if (!out)
        err(2, "%s", name);
    fputs(heading, out);
    write_pins(out);
    if (fclose(out) != 0)
        err(2, "%s", name);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: pin-conformance FOLDER");
    if (chdir(argv[1]) != 0)
        err(2, "%s", argv[1]);
    count_scenes();
    for (int size = 0; size <= LARGEST_TILE_SIZE; size++)
        play_scenes((int16_t)size);
    write_file("pins.h", write_fixed_pins);
    write_file("random_pins.h", write_random_pins);
    return 0;
}
