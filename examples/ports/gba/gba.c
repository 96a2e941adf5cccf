/* The GBA port: A to jump, B to run, and L or R to dash. */
#include <ports/arm/console.h>
#include <ports/arm/registers.h>

#define SOUND2CNT_L REG16(0x04000068)
#define SOUND2CNT_H REG16(0x0400006C)
#define SOUNDCNT_L REG16(0x04000080)
#define SOUNDCNT_H REG16(0x04000082)
#define SOUNDCNT_X REG16(0x04000084)
#define IE REG16(0x04000200)
#define IF REG16(0x04000202)
#define WAITCNT REG16(0x04000204)

enum { IRQ_VBLANK = 1 };

/* Sleeps until an interrupt in IE is flagged in IF. It is in start.s. */
void halt(void);

const video console_screen = {
    .width = 240,
    .height = 160,
    .colours = &REG16(0x05000000),
    .tiles = &REG16(0x06000000),
    .maps = &REG16(0x06008000),
    .sprite_tiles = &REG16(0x06010000),
    .sprites = &REG16(0x07000000),
    .scroll = &REG16(0x04000010),
};

const console_binding console_bindings = {.jump = KEY_A, .run = KEY_B, .dash = KEY_L | KEY_R};

void console_start(void)
{
    WAITCNT = 0x4000; /* Prefetch, at the slow timings: some flash carts fail at a retail one's. */
    DISPCNT = 0x1F40; /* Four tiled backgrounds, and sprites with their tiles in 1D order. */
    for (int layer = 0; layer < VIDEO_LAYERS; layer++)
        BGCNT[layer] = (uint16_t)VIDEO_LAYER_CONTROL(layer);

    SOUNDCNT_X = 0x80;   /* On. Until then the other sound registers ignore writes. */
    SOUNDCNT_L = 0x2277; /* Channel 2 on both sides, */
    SOUNDCNT_H = 2;      /* at full volume. */
    DISPSTAT = 8;        /* Flag each vertical blank. */
    IE = IRQ_VBLANK;
}

void console_wait(void)
{
    IF = IRQ_VBLANK;
    halt();
}

unsigned console_keys(void)
{
    return ~KEYINPUT & 0x3FFU;
}

void console_play(const game_sound *sound)
{
    /* The volume falls by one every `pace` 64ths of a second, which is about that many frames. */
    int pace = sound->frames < 7 * 15 ? sound->frames / 15 + 1 : 7;
    int volume = sound->frames < 7 * 15 ? sound->frames / pace : 15;
    SOUND2CNT_L = (uint16_t)(volume << 12 | pace << 8 | 0x80); /* High half the time. */
    SOUND2CNT_H = (uint16_t)(0x8000 | (2048 - 131072 / sound->hertz));
}
