/* Fox Hill on the Game Boy. A jumps, and B wakes everything. The loop is the one in hill.h. */
#include "art_gameboy.h"
#include "hill.h"
#include HILL_LEVEL

#include <platcore/scroll.h>

#include <string.h>

/* NOLINTBEGIN(performance-no-int-to-ptr): the hardware is at fixed addresses. */
#define REGISTER(address) (*(volatile uint8_t *)(address))
#define JOYP REGISTER(0xFF00)
#define LCDC REGISTER(0xFF40)
#define SCY REGISTER(0xFF42)
#define SCX REGISTER(0xFF43)
#define LY REGISTER(0xFF44)
#define BGP REGISTER(0xFF47)
#define OBP0 REGISTER(0xFF48)
#define BCPS REGISTER(0xFF68)
#define BCPD REGISTER(0xFF69)
#define OCPS REGISTER(0xFF6A)
#define OCPD REGISTER(0xFF6B)
#define SPRITE_TILES ((void *)0x8000)
#define BACKGROUND_TILES ((void *)0x9000)

_Static_assert(sizeof level_tiles <= 0x800, "the background has room for 128 tiles");
_Static_assert(HILL_SPRITES <= 40, "the hardware has 40 sprites");

/* These are in start.s and tile_queue.s. */
void wait_for_blank(void);
void wait_until_shown(void);
void copy_sprites(void);
void tile_queue_add(void *user, const plat_run *run);
void tile_queue_write(void);

/* And start.s uses these. While a frame is ready, the sprites and the scroll are left alone. */
volatile bool frame_ready;
bool is_color;
void on_blank(void);

static plat_map art;
static plat_scroll scroll;
static const plat_scroll_def scroll_def = {
    .map = &art, .columns = 32, .rows = 32, .write = tile_queue_add};

/* Returns which of four keys are held. The lines take a few reads to settle. */
static uint8_t read_keys(uint8_t group)
{
    JOYP = group;
    (void)JOYP, (void)JOYP, (void)JOYP, (void)JOYP;
    return (uint8_t)~JOYP;
}

static plat_buttons read_buttons(void)
{
    const uint8_t pad = read_keys(0x20); /* From the lowest bit: right, left, up and down. */
    const plat_buttons buttons = (plat_buttons)((pad >> 1 & 1) | (pad << 1 & 2) | (pad & 12));
    return (plat_buttons)(buttons | (read_keys(0x10) & 3) << 4); /* A and B. */
}

/* A sprite at line 0 is above the screen. */
static void hide_spare_sprites(void)
{
    static uint8_t shown;
    while (shown > hill.sprite_count)
        hill_sprites[--shown].y = 0;
    shown = hill.sprite_count;
}

static void prepare_frame(void)
{
    hill_list_sprites();
    hide_spare_sprites();
    hill.part = HILL_PART_SCROLL;
    plat_scroll_update(&scroll, &hill.camera.view);
    frame_ready = true;
}

void on_blank(void)
{
    if (!frame_ready)
        return;
    const uint8_t interrupted = hill.part;
    hill.part = HILL_PART_VIDEO;
    tile_queue_write();
    SCX = (uint8_t)scroll.offset.x;
    SCY = (uint8_t)scroll.offset.y;
    copy_sprites();
    frame_ready = false;
    hill.part = interrupted;
}

/* Each shade is itself. */
static void set_palettes(void)
{
    static const uint8_t greys[] = {0xFF, 0x7F, 0xB5, 0x56, 0x4A, 0x29, 0x00, 0x00};
    BGP = 0xE4;
    OBP0 = 0xE4;
    if (!is_color)
        return;
    BCPS = 0x80;
    OCPS = 0x80;
    for (size_t i = 0; i < sizeof greys; i++) {
        BCPD = greys[i];
        OCPD = greys[i];
    }
}

int main(void)
{
    while (LCDC & 0x80 && LY != 145) { /* To switch the screen off mid-picture can damage it. */
    }
    LCDC = 0;
    memcpy(SPRITE_TILES, art_tiles, sizeof art_tiles);
    memcpy(BACKGROUND_TILES, level_tiles, sizeof level_tiles);
    set_palettes();
    if (!hill_start() || plat_map_init(&art, &level_art_map) != PLAT_OK ||
        plat_scroll_init(&scroll, &scroll_def) != PLAT_OK)
        return 1;
    prepare_frame();
    on_blank();
    LCDC = 0x87; /* The screen, the background, and sprites of 8x16. */

    for (;;) {
        hill.part = HILL_PART_KEYS;
        hill_step(read_buttons());
        hill.part = HILL_PART_WAIT;
        wait_until_shown();
        prepare_frame();
    }
}
/* NOLINTEND(performance-no-int-to-ptr) */
