/* `save FILE SEED` plays for a while and saves; `load FILE` loads. Both then play on, and print a
 * hash of every frame. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

static game g;
static uint8_t bytes[GAME_BYTES];

static plat_status save(FILE *file)
{
    game_play(&g, 500);
    size_t size;
    plat_status status = plat_state_save(&g.state, bytes, sizeof bytes, &size);
    return status || fwrite(bytes, 1, size, file) == size ? status : PLAT_ERR_FULL;
}

int main(int argc, char **argv)
{
    bool saves = argc == 4;
    FILE *file = argc > 2 ? fopen(argv[2], saves ? "wb" : "rb") : NULL;
    if (!file)
        return EXIT_FAILURE;
    game_init(&g, saves ? (uint32_t)strtoul(argv[3], NULL, 10) : 0);
    plat_status status =
        saves ? save(file) : plat_state_load(&g.state, bytes, fread(bytes, 1, sizeof bytes, file));
    if (fclose(file) != 0 || status != PLAT_OK) {
        fprintf(stderr, "%s: %s\n", argv[2], plat_status_text(status));
        return EXIT_FAILURE;
    }
    printf("%08lX\n", (unsigned long)game_play(&g, 500));
    return EXIT_SUCCESS;
}
