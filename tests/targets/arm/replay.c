/* replay ROM ELF KEYS [--pace DROPS | --screenshot FRAME OUT.png]
 *
 * Plays a key script in a ROM and in the PC's build of the same game, and fails on the first frame
 * whose state, pixels or sound differ. With --pace the ROM runs as it does for a player, without
 * hashing its state, and at most DROPS of its steps may take longer than a frame.
 */
#include "emulator.h"
#include "image.h"

#include <games/game.h>
#include <games/render.h>
#include <platcore/level_play.h>
#include <ports/arm/monitor.h>

#include <err.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

/* The build defines GAME, such as dsi_game. */
#if HAS_ROUTE
#include <games/caves/caves.h>
#define AT_EXIT play_at_exit(&caves.play)
#define SEARCHING (caves.mode == CAVES_SEARCHING)
#else
#define AT_EXIT false
#define SEARCHING false
#endif

enum { PIXELS_MAX = 256 * 192, FRAMES_MIN = 2000, STALL_MAX = 1200 };
enum { AUDIBLE = 200, SOUND_DELAY = 4 };

typedef struct replay {
    bool touched;        /* Whether any button has been held. */
    bool route_replayed; /* Whether the title screen of Caves reached the exit before that. */
    uint32_t monitor_address;
    rom_monitor monitor;
    bool hashing;
    size_t steps; /* That the PC has taken, and the ROM has finished. */
    video screen;
    uint16_t expected[PIXELS_MAX], shown[PIXELS_MAX];
    int picture_due; /* Frames until `expected` must be on the screen; negative once it was. */
    int sound_due, quiet_due;
    size_t slow_steps, dropped, sounds;
} replay;

static void save_picture(const uint16_t *pixels, const char *path)
{
    static uint8_t bytes[PIXELS_MAX * 3];
    for (int i = 0; i < emulator.width * emulator.height * 3; i++)
        bytes[i] = (uint8_t)(video_colour_to_rgb(pixels[i / 3]) >> (16 - i % 3 * 8));
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)emulator.width,
                       .height = (png_uint_32)emulator.height,
                       .format = PNG_FORMAT_RGB};
    if (!png_image_write_to_file(&image, path, 0, bytes, 0, NULL))
        errx(1, "%s: %s", path, image.message);
}

static void check_picture(replay *r)
{
    if (r->picture_due < 0 || r->picture_due-- > 0)
        return;
    for (int i = 0; i < emulator.width * emulator.height; i++) {
        if (r->shown[i] == (r->expected[i] & 0x7FFF))
            continue;
        save_picture(r->shown, "replay-rom.png");
        save_picture(r->expected, "replay-pc.png");
        errx(1, "frame %zu: the pixel at %d, %d differs; see replay-rom.png and replay-pc.png",
             r->steps, i % emulator.width, i / emulator.width);
    }
}

static void check_sound(replay *r, bool audible)
{
    if (audible && r->quiet_due == 0 && r->steps > 0)
        errx(1, "frame %zu: a sound that the game did not ask for", r->steps);
    if (!audible && r->sound_due == 1)
        errx(1, "frame %zu: a sound was not played", r->steps);
    r->sound_due = audible || r->sound_due == 0 ? 0 : r->sound_due - 1;
    r->quiet_due -= r->quiet_due > 0;
}

static void step_pc(replay *r, plat_buttons buttons)
{
    const game_sound *sound = GAME.step(buttons);
    GAME.draw(&r->screen);
    video_render(&r->screen, r->expected);
    r->picture_due = emulator.picture_delay;
    r->steps++;
    r->touched |= buttons != 0;
    if (sound) {
        r->sounds++;
        r->sound_due = SOUND_DELAY;
        r->quiet_due = sound->frames + 2 * SOUND_DELAY;
    }
    if (r->hashing && r->monitor.hash != GAME.hash())
        errx(1, "frame %zu: the state differs", r->steps);
    r->route_replayed |= !r->touched && AT_EXIT;
}

/* Runs the emulator until the ROM has read these buttons. It then has finished, and drawn, the
 * step for those before them. */
static void feed_rom(replay *r, const plat_keys *keys, size_t index)
{
    for (int frames = 0; r->monitor.reads <= index; frames++) {
        if (frames == STALL_MAX)
            errx(1, "frame %zu: the ROM has stopped", r->steps);
        /* Slices of the title's search vary in cost, but nothing is being played then. */
        if (index > 0 && !SEARCHING) {
            r->dropped += frames > 0;
            r->slow_steps += frames == 1;
        }
        int loudness = emulator_run(index < keys->count ? keys->frames[index] : 0, r->shown);
        emulator_read(r->monitor_address, &r->monitor, sizeof r->monitor);
        /* Until it sticks: the ROM begins by clearing its memory. */
        if (r->hashing && !r->monitor.hashing)
            emulator_write(r->monitor_address + offsetof(rom_monitor, hashing), 1);
        check_picture(r);
        if (r->monitor.reads > index && index > 0) {
            step_pc(r, index <= keys->count ? keys->frames[index - 1] : 0);
            check_picture(r);
        }
        check_sound(r, loudness > AUDIBLE);
    }
}

static plat_keys load_keys(const char *path)
{
    plat_keys keys = {0};
    plat_level_error error;
    if (!plat_keys_load(&keys, path, &error))
        errx(2, "%s", error.text);
    if (keys.count < FRAMES_MIN)
        errx(2, "%s: a script has %d frames or more", path, FRAMES_MIN);
    return keys;
}

int main(int argc, char **argv)
{
    bool pace = argc == 6 && strcmp(argv[4], "--pace") == 0;
    bool screenshot = argc == 7 && strcmp(argv[4], "--screenshot") == 0;
    if (argc != 4 && !pace && !screenshot)
        errx(2, "usage: replay ROM ELF KEYS [--pace DROPS | --screenshot FRAME OUT.png]");
    size_t number = argc > 5 ? strtoul(argv[5], NULL, 10) : 0;
    elf_image image = image_open(argv[2]);
    plat_keys keys = load_keys(argv[3]);

    static video_memory memory;
    static replay r = {.picture_due = -1};
    r.monitor_address = image_symbol(&image, "monitor");
    r.hashing = !pace;
    r.screen = video_in_memory(&memory, emulator.width, emulator.height);
    GAME.start(&r.screen);
    emulator_open(argv[1]);
    for (size_t index = 0; index <= (screenshot ? number : keys.count + 1); index++)
        feed_rom(&r, &keys, index);
    emulator_close();
    plat_keys_free(&keys);

    if (screenshot)
        save_picture(r.shown, argv[6]);
    else if (HAS_ROUTE && !r.route_replayed)
        errx(1, "the title screen's route did not reach the exit");
    warnx("%zu frames and %zu sounds as on the PC; %zu slow steps lost %zu frames", r.steps,
          r.sounds, r.slow_steps, r.dropped);
    return pace && r.slow_steps > number;
}
