/* The Game Boy, under libmgba. With PROFILE set in the environment, it also prints what each
 * function took without its callees, which tells what to put first in the banks.
 *
 * Where sprites overlap, mGBA 0.10.1 shows the earlier one, as the PC does. So does a real Color,
 * but the first Game Boy shows the one that is further left.
 */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): mGBA's headers need PATH_MAX. */
#include "console.h"
#include "hill.h"

#include <mgba/flags.h> /* First: it sets the layout of the structs. */

#include <err.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <mgba/internal/gb/gb.h>
#include <mgba/internal/gb/input.h>
#include <mgba/internal/sm83/sm83.h>

enum { WIDTH = HILL_WIDTH, HEIGHT = HILL_HEIGHT, BANKS = 16, SYMBOLS = 2048 };
enum { LCDC = 0x40, SCY = 0xFF42, SCX = 0xFF43, DMA = 0xFF46 };

/* The build defines SPEED: 1 for the first Game Boy, and 2 for the Color. */
enum { TICKS_PER_T_STATE = 2 / SPEED };
const console_facts console = {.unit = "T", .frame_time = 70224 * SPEED};

typedef struct symbol {
    char name[100];
    unsigned address; /* With the bank above its 16 bits. */
    uint64_t calls, time;
} symbol;

static struct mCore *core;
static void (*store_to_bus)(struct SM83Core *cpu, uint16_t address, int8_t value);
static symbol symbols[SYMBOLS] = {{.name = "_interrupt"}}, *symbol_at[BANKS << 16];
static uint16_t hill_address, end_of_data;
static uint64_t t_states, frames_played;
static bool running = true;

static void read_symbols(const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file)
        err(2, "%s", path);
    char line[256], address[24];
    for (symbol *next = symbols + 1; next < symbols + SYMBOLS && fgets(line, sizeof line, file);) {
        if (sscanf(line, "DEF %99s %23s", next->name, address) != 2)
            continue;
        next->address = (unsigned)strtoul(address, NULL, 16) % (BANKS << 16);
        if (strcmp(next->name, "_hill") == 0)
            hill_address = (uint16_t)next->address;
        if (strcmp(next->name + 1, "__INITIALIZED") == 0) /* Its start, s__, and length, l__. */
            end_of_data += (uint16_t)next->address;
        if (next->name[0] == '_')
            symbol_at[next->address] = next, next++;
    }
    fclose(file);
    symbol_at[0] = symbols;
    for (size_t i = 1; i < BANKS << 16; i++)
        symbol_at[i] = symbol_at[i] ? symbol_at[i] : symbol_at[i - 1];
}

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments)
{
    (void)logger, (void)category;
    if (level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR))
        verrx(1, format, arguments);
}

static void store(struct SM83Core *cpu, uint16_t address, int8_t value)
{
    const struct GB *gb = core->board;
    const bool is_video = (address >= GB_BASE_VRAM && address < GB_BASE_EXTERNAL_RAM) ||
                          address == SCY || address == SCX || address == DMA;
    if (is_video && gb->memory.io[LCDC] & 0x80 && gb->video.mode != 1)
        on_write_outside_blank();
    store_to_bus(cpu, address, value);
    if (address == hill_address) {
        frames_played += value == HILL_PART_SPRITES;
        running &= on_part((uint8_t)value, t_states);
    }
}

void console_read(uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = (uint8_t)core->rawRead8(core, (uint32_t)(hill_address + i), -1);
}

void console_hold(uint8_t buttons)
{
    static const uint8_t bindings[GB_KEY_MAX] = {
        [GB_KEY_LEFT] = PLAT_BUTTON_LEFT, [GB_KEY_RIGHT] = PLAT_BUTTON_RIGHT,
        [GB_KEY_UP] = PLAT_BUTTON_UP,     [GB_KEY_DOWN] = PLAT_BUTTON_DOWN,
        [GB_KEY_A] = PLAT_BUTTON_JUMP,    [GB_KEY_B] = PLAT_BUTTON_RUN,
    };
    uint32_t keys = 0;
    for (int key = 0; key < GB_KEY_MAX; key++)
        keys |= buttons & bindings[key] ? 1U << key : 0;
    core->setKeys(core, keys);
}

/* The quarter of the range that its brightness is in, as one of mGBA's four greys. */
uint16_t console_colour(uint16_t colour)
{
    const int brightness = (colour & 31) * 299 + (colour >> 5 & 31) * 587 + (colour >> 10) * 114;
    return (uint16_t)((brightness / 8000 * 85 >> 3) * 0x421);
}

static void run_instruction(void)
{
    const struct GB *gb = core->board;
    const uint16_t pc = gb->cpu->pc;
    const unsigned place =
        pc / GB_SIZE_CART_BANK0 == 1 ? (unsigned)gb->memory.currentBank << 16 | pc : pc;
    const uint32_t before = (uint32_t)mTimingCurrentTime(core->timing);
    core->step(core);
    const uint32_t time = ((uint32_t)mTimingCurrentTime(core->timing) - before) / TICKS_PER_T_STATE;
    t_states += time;
    if (frames_played) {
        symbol_at[place]->time += time;
        symbol_at[place]->calls += symbol_at[place]->address == place;
    }
    if (gb->cpu->sp < end_of_data)
        errx(1, "the data and the stack need more than 8 KB");
}

static void print_profile(void)
{
    puts("function\tbank\tcalls a frame\tT a frame");
    for (const symbol *function = symbols; function < symbols + SYMBOLS; function++)
        if (function->time)
            printf("%s\t%u\t%.2f\t%.0f\n", function->name + 1, function->address >> 16,
                   (double)function->calls / (double)frames_played,
                   (double)function->time / (double)frames_played);
}

void console_run(const char *rom, const char *symbols_path)
{
    static struct mLogger logger = {.log = on_log};
    static color_t picture[WIDTH * HEIGHT];
    static uint16_t pixels[WIDTH * HEIGHT];
    read_symbols(symbols_path);
    mLogSetDefaultLogger(&logger);
    core = mCoreFind(rom);
    if (!core || !core->init(core))
        errx(1, "%s: mGBA does not know it", rom);
    mCoreInitConfig(core, NULL);
    mCoreConfigSetIntValue(&core->config, "sgb.borders", 0);
    mCoreConfigSetValue(&core->config, "cgb.hybridModel", SPEED == 2 ? "CGB" : "DMG");
    core->loadConfig(core, &core->config);
    core->setVideoBuffer(core, picture, WIDTH);
    if (!mCoreLoadFile(core, rom))
        errx(1, "%s: mGBA cannot load it", rom);
    core->reset(core);
    struct SM83Core *cpu = core->cpu;
    store_to_bus = cpu->memory.store8;
    cpu->memory.store8 = store;

    while (running) {
        for (uint32_t frame = core->frameCounter(core); frame == core->frameCounter(core);)
            run_instruction();
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            pixels[i] = (uint16_t)M_RGB8_TO_BGR5(picture[i]);
        on_picture(pixels);
    }
    if (((struct GB *)core->board)->doubleSpeed != (SPEED == 2))
        errx(1, "the CPU ran at the wrong speed");
    if (getenv("PROFILE"))
        print_profile();
    mCoreConfigDeinit(&core->config);
    core->deinit(core);
}
