/* pc-hashes GAME|LEVEL SCRIPT: what the desktop makes of a key script. It prints the hash after
 * each frame and then, for a game, a checksum of the last picture. A level is played by platplay's
 * session. */
#include "caves.h"
#include "desktop.h"
#include "session.h"

#include <inttypes.h>
#include <string.h>

static void play_game(const game *played, const plat_keys *keys)
{
    caves_port = caves_on_pc;
    desktop_app app = desktop_game(played);
    for (size_t i = 0; i < keys->count; i++) {
        app.step(keys->frames[i]);
        printf("%" PRIu32 "\n", played->hash());
    }
    const plat_picture *picture = app.draw();
    const uint8_t *bytes = (const uint8_t *)picture->pixels;
    uint32_t sum = 0;
    for (int i = 0; i < 4 * picture->area.width * picture->area.height; i++)
        sum = sum * 31 + bytes[i];
    printf("%" PRIu32 "\n", sum);
}

static void play_file(const char *path, const plat_keys *keys)
{
    session level;
    plat_level_error error;
    if (!session_open(&level, path, &(plat_level_options){0}, &error))
        desktop_fail("%s", error.text);
    for (size_t i = 0; i < keys->count; i++) {
        session_step(&level, keys->frames[i]);
        printf("%" PRIu32 "\n", session_hash_play(&level));
    }
    session_close(&level);
}

int main(int argc, char **argv)
{
    plat_keys keys = {0};
    if (argc != 3 || !plat_keys_parse(&keys, argv[2], "keys", NULL))
        desktop_fail("Usage: pc-hashes caves|playground|LEVEL SCRIPT");
    if (strcmp(argv[1], "caves") == 0)
        play_game(&caves_game, &keys);
    else if (strcmp(argv[1], "playground") == 0)
        play_game(&playground_game, &keys);
    else
        play_file(argv[1], &keys);
    plat_keys_free(&keys);
    return 0;
}
