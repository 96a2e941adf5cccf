/* Plays a key script on a calculator game, and prints where the time went. */
#include "replay.h"

#include <inttypes.h>
#include <platcore/level_picture.h>
#include <platcore/level_play.h>

enum { SCALE = 4, BORDER = 8, WIDTH = 96 * SCALE + 2 * BORDER, HEIGHT = 64 * SCALE + 2 * BORDER };

static bool save_screen(const uint8_t *lcd, const char *path, plat_level_error *error)
{
    static plat_pixel pixels[WIDTH * HEIGHT];
    plat_picture picture = {pixels, {-BORDER, -BORDER, WIDTH, HEIGHT}};
    plat_picture_fill(&picture, &picture.area, (plat_pixel){178, 192, 160, 255});
    for (int i = 0; i < 96 * 64; i++) {
        plat_rect dot = {i % 96 * SCALE, i / 96 * SCALE, SCALE, SCALE};
        if (lcd[i / 8] & 0x80 >> i % 8)
            plat_picture_fill(&picture, &dot, (plat_pixel){36, 44, 40, 255});
    }
    return plat_picture_save(&picture, path, error);
}

static int fail(const char *message)
{
    fprintf(stderr, "%s\n", message);
    return 2;
}

int main(int argc, char **argv)
{
    static plat_keys keys;
    static replay game;
    plat_level_error error;
    if (argc != 3 && argc != 4)
        return fail("usage: ti83p-play GAME.8xp SCRIPT.keys [LAST-FRAME.png]");
    if (!plat_keys_load(&keys, argv[2], &error))
        return fail(error.text);
    bool running = replay_start(&game, argv[1]);
    for (size_t i = 0; running && i < keys.count; i++)
        running = replay_frame(&game, keys.frames[i]);
    if (!running || game.frames == 0)
        return fail(game.ti.fault ? game.ti.fault : "no frames were played");

    profile_print(&game.ti.z80->profile, "T", stdout);
    printf("whole frame\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\n", game.frames,
           game.total / game.frames, game.worst);
    printf("\n%" PRIu64 " to %" PRIu64 " T between pictures; %d bytes of stack\n", game.shortest,
           game.longest, game.ti.stack_used);
    return argc == 3 || save_screen(game.ti.lcd, argv[3], &error) ? 0 : fail(error.text);
}
