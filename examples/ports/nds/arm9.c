/* The DS port: the top screen, B to jump, Y to run, and A or R to dash. */
#include "nds.h"

#include <ports/arm/console.h>

#define VRAMCNT_A REG8(0x04000240)
#define VRAMCNT_B REG8(0x04000241)
#define POWCNT1 REG16(0x04000304)
#define MASTER_BRIGHT REG16(0x0400006C)

enum { KEY_X = 1024, KEY_Y = 2048, IRQ_VBLANK = 1 };

const video console_screen = {
    .width = 256,
    .height = 192,
    .colours = &REG16(0x05000000),
    .tiles = &REG16(0x06000000),
    .maps = &REG16(0x06008000),
    .sprite_tiles = &REG16(0x06400000),
    .sprites = &REG16(0x07000000),
    .scroll = &REG16(0x04000010),
};

const console_binding console_bindings = {.jump = KEY_B, .run = KEY_Y, .dash = KEY_A | KEY_R};

void console_start(void)
{
    POWCNT1 = 0x8003; /* The LCDs and engine A, which gets the top screen. */
    VRAMCNT_A = 0x81; /* Backgrounds. */
    VRAMCNT_B = 0x82; /* Sprites. */
    MASTER_BRIGHT = 0;
    DISPCNT = 0x00011F10; /* Four tiled backgrounds, and sprites with their tiles in 1D order. */
    for (int layer = 0; layer < VIDEO_LAYERS; layer++)
        BGCNT[layer] = (uint16_t)VIDEO_LAYER_CONTROL(layer);

    IPCFIFOCNT = FIFO_ON | FIFO_CLEAR;
    DISPSTAT = 8; /* Flag each vertical blank. */
    IE = IRQ_VBLANK;
    IME = 1; /* The ARM9 needs this to wake. No handler runs: the CPU keeps interrupts masked. */
}

void console_wait(void)
{
    IF = IRQ_VBLANK;
    halt();
}

unsigned console_keys(void)
{
    return (~KEYINPUT & 0x3FFU) | (IPCSYNC & 3U) * KEY_X;
}

void console_play(const game_sound *sound)
{
    IPCFIFOSEND = (uint32_t)sound->frames << 16 | sound->hertz;
}
