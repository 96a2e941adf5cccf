/* The Mega Drive, under MAME, whose 68000 traps a word at an odd address.
 *
 * mega_drive.lua runs inside it, and sends events down a pipe: F, a count and the pixels of a
 * picture; W, for a write outside the blank; or P, a part and the clock. After a P it obeys
 * commands, each a letter and a number: R to read, H to hold buttons, and C to continue.
 */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for fdopen(). */
#include "console.h"
#include "profile.h"

#include <err.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIXELS = 320 * 224, RAM = 0xFF0000, COMMANDS = 3, EVENTS = 4 };

/* 262 lines of 3,420 ticks, of which the CPU takes 7 for a cycle. */
const console_facts console = {
    .unit = "cycles", .frame_time = 262 * 3420 / 7, .picture_delay = 2, .big_endian = true};

static FILE *commands, *events;

static void send_number(uint32_t number)
{
    if (fwrite(&number, sizeof number, 1, commands) != 1 || fflush(commands) != 0)
        err(1, "MAME has stopped");
}

static void send_command(char command, uint32_t number)
{
    fwrite(&(uint32_t){(uint32_t)command}, sizeof(uint32_t), 1, commands);
    send_number(number);
}

static void receive(void *bytes, size_t size)
{
    if (fread(bytes, 1, size, events) != size)
        errx(1, "MAME has stopped");
}

void console_read(uint8_t *bytes, size_t size)
{
    send_command('R', (uint32_t)size);
    receive(bytes, size);
}

void console_hold(uint8_t buttons)
{
    send_command('H', buttons);
}

/* The brightness that MAME gives to each of a colour's 3 bits. */
uint16_t console_colour(uint16_t colour)
{
    static const uint8_t levels[8] = {0, 52, 87, 116, 144, 172, 206, 255};
    return (uint16_t)(levels[colour >> 2 & 7] >> 3 | levels[colour >> 7 & 7] >> 3 << 5 |
                      levels[colour >> 12 & 7] >> 3 << 10);
}

static void receive_picture(void)
{
    static uint32_t count, rgb[PIXELS];
    static uint16_t pixels[PIXELS];
    receive(&count, sizeof count);
    if (count > PIXELS)
        errx(1, "the picture is too large");
    receive(rgb, count * sizeof *rgb);
    for (int i = 0; i < PIXELS; i++)
        pixels[i] =
            (uint16_t)((rgb[i] >> 19 & 31) | (rgb[i] >> 6 & 31 << 5) | (rgb[i] << 7 & 31 << 10));
    on_picture(pixels);
}

/* It ends when its commands do. The build defines MAME and SCRIPT. */
static pid_t start_mame(const char *rom)
{
    int to[2], from[2];
    pid_t child = pipe(to) == 0 && pipe(from) == 0 ? fork() : -1;
    if (child < 0)
        err(2, "cannot start MAME");
    if (child == 0) {
        close(to[1]);
        close(from[0]);
        dup2(to[0], COMMANDS);
        dup2(from[1], EVENTS);
        setenv("SDL_VIDEODRIVER", "dummy", 1);
        execl(MAME, MAME, "genesis", "-cart", rom, "-autoboot_script", SCRIPT, "-noreadconfig",
              "-video", "none", "-sound", "none", "-nothrottle", "-seconds_to_run", "299", NULL);
        err(2, MAME);
    }
    close(to[0]);
    close(from[1]);
    commands = fdopen(to[1], "w");
    events = fdopen(from[0], "r");
    return child;
}

void console_run(const char *rom, const char *symbols)
{
    static profile names;
    profile_read_symbols(&names, symbols);
    pid_t mame = start_mame(rom);
    send_number(RAM | profile_find(&names, "_hill")->address);
    for (uint8_t event, part;;) {
        receive(&event, 1);
        if (event == 'F') {
            receive_picture();
        } else if (event == 'W') {
            on_write_outside_blank();
        } else {
            uint64_t clock;
            receive(&part, 1);
            receive(&clock, sizeof clock);
            if (!on_part(part, clock))
                break;
            send_command('C', 0);
        }
    }
    fclose(commands);
    fclose(events);
    waitpid(mame, NULL, 0);
}
