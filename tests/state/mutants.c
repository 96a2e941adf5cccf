#include "mutants.h"

#include "game.h"

#include <stdlib.h>
#include <string.h>

static void put_word(uint8_t *bytes, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

void seal_state(uint8_t *bytes, size_t size)
{
    if (size < PLAT_STATE_HEADER_SIZE + 4)
        return;
    put_word(bytes + 5, (uint32_t)size);
    uint32_t sum = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * (size - 4); bit++)
        sum = sum >> 1 ^ ((sum ^ (uint32_t)bytes[bit / 8] >> bit % 8) & 1 ? 0xEDB88320U : 0);
    put_word(bytes + size - 4, ~sum);
}

plat_status load_mutant(const uint8_t *bytes, size_t size)
{
    static game g;
    static uint8_t before[sizeof g];
    game_init(&g, (uint32_t)size);
    memcpy(before, &g, sizeof g);
    /* A block of its own, so that a sanitizer sees any read past the end. */
    uint8_t *sealed = malloc(size ? size : 1);
    if (!sealed)
        abort();
    seal_state(memcpy(sealed, bytes, size), size);
    plat_status status = plat_state_load(&g.state, sealed, size);
    free(sealed);
    if (status != PLAT_OK) {
        if (memcmp(before, (const uint8_t *)&g, sizeof g) != 0)
            abort();
        return status;
    }
    if (plat_state_save(&g.state, NULL, 0, &size) != PLAT_ERR_FULL)
        abort();
    game_play(&g, 4);
    return PLAT_OK;
}
