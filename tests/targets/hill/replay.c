/* replay ROM SYMBOLS LAYOUT KEYS (SHARE DROPS | --screenshot FRAME OUT.png)
 *
 * Plays a key script in a Fox Hill ROM and in the PC's build of the game, and fails at the first
 * state or picture that differs. It then prints what each part of a frame cost, and fails if the
 * mean is over SHARE percent of a frame, or if more than DROPS frames were dropped.
 */
#include "console.h"
#include "fields.h"
#include "hill_paint.h"
#include "profile.h"

#include <games/render.h>
#include <platcore/level_picture.h>
#include <platcore/level_play.h>

#include <err.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { PIXELS = HILL_WIDTH * HILL_HEIGHT, FRAMES_MIN = 2000, PATIENCE = 300 };

/* The pictures that may be on their way to the screen at once. */
enum { PICTURES = 8 };

#define NAME(name, count, stride) #name,
static const char *const field_names[] = {HILL_FIELDS(NAME)};
enum { FIELDS = sizeof field_names / sizeof *field_names };

/* The last stands for all the others together, but for the wait. */
enum { WHOLE = HILL_PART_KEYS + 1, PARTS };
static const char *const part_names[PARTS] = {
    [HILL_PART_WORLD] = "world",     [HILL_PART_HERO] = "hero",
    [HILL_PART_BEETLES] = "beetles", [HILL_PART_RULES] = "rules",
    [HILL_PART_CAMERA] = "camera",   [HILL_PART_SPRITES] = "sprites",
    [HILL_PART_SCROLL] = "scroll",   [HILL_PART_VIDEO] = "video",
    [HILL_PART_KEYS] = "keys",       [WHOLE] = "whole"};

enum { SLOPE, ONE_WAY, DROP, LADDER, LIFT, COIN, STOMP, HURT, PUSH, USES };
static const char *const use_names[USES] = {"slope", "one-way", "drop", "ladder", "lift",
                                            "coin",  "stomp",   "hurt", "push"};

#define CRATE_X (HILL_CRATES ? hill.objects[HILL_OBJECTS - 1].body.box.x : 0)

hill_sprite hill_sprites[HILL_SPRITES];

static plat_keys keys;
static field_layout rom_layout[FIELDS];
static size_t steps; /* That the ROM and the PC have both taken. */
static size_t shown; /* The steps whose picture the ROM has given to the video hardware. */
static size_t compared, pictures_since_step, dropped, overlong, uses[USES];
static uint16_t expected[PICTURES][PIXELS];
static uint64_t this_frame[PARTS], total[PARTS], worst[PARTS];
static size_t screenshot_frame;
static const char *screenshot_path;

static unsigned number_at(const uint8_t *bytes, size_t size, bool big_endian)
{
    unsigned number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    return number;
}

static void read_layout(const char *path)
{
    uint8_t bytes[sizeof rom_layout];
    if (read_program(path, bytes, sizeof bytes) != sizeof bytes)
        errx(2, "%s: is not a layout", path);
    uint16_t words[sizeof bytes / 2];
    for (size_t i = 0; i < sizeof bytes / 2; i++)
        words[i] = (uint16_t)number_at(&bytes[2 * i], 2, console.big_endian);
    memcpy(rom_layout, words, sizeof words);
}

/* The PC's coordinates are wider than the ROM's, so their low bytes are compared. */
static void compare_state(void)
{
    static uint8_t rom[sizeof hill];
    const bool pc_big_endian = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    console_read(rom, rom_layout[FIELDS - 1].offset + rom_layout[FIELDS - 1].size);
    for (size_t field = 0; field < FIELDS; field++) {
        const field_layout *there = &rom_layout[field], *here = &hill_layout[field];
        for (size_t i = 0; i < here->count; i++) {
            const uint8_t *pc = (const uint8_t *)&hill + here->offset + i * here->stride;
            unsigned wanted = number_at(pc, here->size, pc_big_endian) % (1U << 8 * there->size);
            unsigned found =
                number_at(rom + there->offset + i * there->stride, there->size, console.big_endian);
            if (found != wanted)
                errx(1, "frame %zu: %s, number %zu, is %u and not %u", steps, field_names[field], i,
                     found, wanted);
        }
    }
}

static void count_uses(uint8_t coins_before, plat_coord crate_before)
{
    plat_hit ground;
    if (HILL_HERO.contacts & PLAT_CONTACT_GROUND &&
        plat_body_probe(&HILL_HERO, &hill.map, PLAT_DOWN, &ground)) {
        uses[SLOPE] += plat_body_slope(&HILL_HERO, &hill.map) != 0;
        uses[ONE_WAY] += !ground.body && ground.tile == PLAT_TILE_ONE_WAY;
        uses[LIFT] += ground.body && ((const plat_object *)ground.body)->patrol_frames;
    }
    uses[DROP] += (hill.control.events & PLAT_EVENT_DROPPED) != 0;
    uses[LADDER] += hill.control.pose == PLAT_POSE_CLIMB;
    uses[COIN] += hill.coins_left < coins_before;
    uses[PUSH] += CRATE_X != crate_before;
    uses[HURT] += hill.blinking == 1;
    for (int i = 0; i < HILL_BEETLES; i++)
        uses[STOMP] += hill.beetles[i].dazed == 1;
}

static plat_buttons buttons_of(size_t step)
{
    return step < keys.count ? keys.frames[step] : 0;
}

static void follow_step(void)
{
    const uint8_t coins_before = hill.coins_left;
    const plat_coord crate_before = CRATE_X;
    hill_step(buttons_of(steps++));
    compare_state();
    count_uses(coins_before, crate_before);
    pictures_since_step = 0;

    uint16_t *picture = expected[steps % PICTURES];
    hill_list_sprites();
    hill_paint(picture);
    for (int i = 0; i < PIXELS; i++)
        picture[i] = console_colour(picture[i]);
}

static void save_picture(const uint16_t *pixels, const char *path)
{
    static plat_pixel colours[PIXELS];
    for (int i = 0; i < PIXELS; i++) {
        const uint32_t rgb = video_colour_to_rgb(pixels[i]);
        colours[i] = (plat_pixel){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, 255};
    }
    const plat_picture picture = {.area = {0, 0, HILL_WIDTH, HILL_HEIGHT}, .pixels = colours};
    plat_level_error error;
    if (!plat_picture_save(&picture, path, &error))
        errx(2, "%s", error.text);
}

void on_picture(const uint16_t *pixels)
{
    if (++pictures_since_step > PATIENCE)
        errx(1, "frame %zu: the ROM has stopped", steps);
    static size_t history[PICTURES], last_frame;
    memmove(history + 1, history, sizeof history - sizeof *history);
    history[0] = shown;
    const size_t frame = history[console.picture_delay];
    if (!frame)
        return;
    for (int i = 0; i < PIXELS; i++) {
        if (pixels[i] == expected[frame % PICTURES][i])
            continue;
        save_picture(pixels, "replay-rom.png");
        save_picture(expected[frame % PICTURES], "replay-pc.png");
        errx(1, "frame %zu: the pixel at %d, %d differs; see replay-rom.png and replay-pc.png",
             frame, i % HILL_WIDTH, i / HILL_WIDTH);
    }
    compared += frame != last_frame;
    dropped += frame == last_frame;
    last_frame = frame;
    if (frame == screenshot_frame)
        save_picture(pixels, screenshot_path);
}

void on_write_outside_blank(void)
{
    if (steps)
        errx(1, "frame %zu: the ROM wrote to the video hardware outside the blank", steps);
}

static void end_frame(void)
{
    for (int part = 0; part < PARTS; part++) {
        total[part] += this_frame[part];
        worst[part] = this_frame[part] > worst[part] ? this_frame[part] : worst[part];
    }
    overlong += this_frame[WHOLE] > console.frame_time;
    memset(this_frame, 0, sizeof this_frame);
}

/* The video part is an interrupt, after which the part that it broke into is written again. */
bool on_part(uint8_t part, uint64_t clock)
{
    static uint8_t running;
    static uint64_t since;
    static bool stepping;
    if (!running && part != HILL_PART_KEYS)
        return true;
    if (running && running != HILL_PART_WAIT) {
        this_frame[running] += clock - since;
        this_frame[WHOLE] += clock - since;
    }

    if (running == HILL_PART_VIDEO)
        shown++;
    if (part == HILL_PART_KEYS && !stepping && steps)
        end_frame();
    if (part == HILL_PART_KEYS)
        console_hold(buttons_of(steps));
    if (part == HILL_PART_WAIT && stepping)
        follow_step();
    stepping = part == HILL_PART_KEYS || (stepping && part != HILL_PART_WAIT);
    running = part;
    since = clock;
    return compared < (screenshot_path ? screenshot_frame : keys.count);
}

/* Returns the mean share of a frame that was used, in percent. */
static double report(void)
{
    printf("%zu frames as on the PC, with", compared);
    for (int use = 0; use < USES; use++)
        printf(" %s %zu", use_names[use], uses[use]);
    printf("\npart\tmean %s\tworst %s\n", console.unit, console.unit);
    for (int part = 0; part < PARTS; part++)
        if (part_names[part])
            printf("%s\t%" PRIu64 "\t%" PRIu64 "\n", part_names[part], total[part] / steps,
                   worst[part]);
    const double share = 100.0 * (double)total[WHOLE] / (double)steps / console.frame_time;
    printf("%.1f%% of a frame; %zu steps took more than a frame, and %zu frames were dropped\n",
           share, overlong, dropped);
    for (int use = 0; use < USES; use++)
        if (!uses[use] && (use != PUSH || HILL_CRATES))
            errx(1, "the key script has no %s", use_names[use]);
    return share;
}

int main(int argc, char **argv)
{
    if (argc == 8 && strcmp(argv[5], "--screenshot") == 0) {
        screenshot_frame = strtoul(argv[6], NULL, 10);
        screenshot_path = argv[7];
    } else if (argc != 7) {
        errx(2, "usage: replay ROM SYMBOLS LAYOUT KEYS (SHARE DROPS | --screenshot FRAME OUT.png)");
    }
    read_layout(argv[3]);
    plat_level_error error;
    if (!plat_keys_load(&keys, argv[4], &error))
        errx(2, "%s", error.text);
    if (keys.count < FRAMES_MIN)
        errx(2, "%s: a script has %d frames or more", argv[4], FRAMES_MIN);
    if (!hill_start())
        errx(1, "the game does not start on the PC");
    console_run(argv[1], argv[2]);
    if (!screenshot_path &&
        (report() > strtod(argv[5], NULL) || dropped > strtoul(argv[6], NULL, 10)))
        errx(1, "the budget is %s%% of a frame, and %s dropped frames", argv[5], argv[6]);
    plat_keys_free(&keys);
    return 0;
}
