/* Fox Hill on the Mega Drive. B or C jumps, and A wakes everything. The loop is the one in hill.h.
 */
#include "art_megadrive.h"
#include "far_megadrive.h"
#include "hill.h"
#include HILL_LEVEL

#include <platcore/scroll.h>

#include <stdatomic.h>

/* NOLINTBEGIN(performance-no-int-to-ptr): the hardware is at fixed addresses. */
#define PAD (*(volatile uint8_t *)0xA10003)
#define PAD_CONTROL (*(volatile uint8_t *)0xA10009)
#define DATA (*(volatile uint16_t *)0xC00000)
#define DATA_PAIR (*(volatile uint32_t *)0xC00000)
#define CONTROL (*(volatile uint16_t *)0xC00004)
#define CONTROL_PAIR (*(volatile uint32_t *)0xC00004)

/* Commands that say where DATA goes. */
#define TO_VRAM(address) (0x40000000U | ((address)&0x3FFFU) << 16 | (address) >> 14)
#define TO_COLOURS(palette) (0xC0000000U | (palette) << 21)
#define TO_SCROLL_Y 0x40000010U

/* Places in video memory, and the planes' size in cells. */
enum { PLANE_A = 0xC000, PLANE_B = 0xE000, SPRITE_TABLE = 0xF000, SCROLL_X = 0xFC00 };
enum { COLUMNS = 64, ROWS = 32 };

enum { SCREEN_AND_INTERRUPT_ON = 0x8164, STEP = 0x8F00 };
enum { FLIP_X = 0x800, FLIP_Y = 0x1000, SIZE_8X16 = 0x100 };

/* Each piece of art has a palette, and this many tiles. ENTRY() is what its entries then gain. */
enum { LEVEL, FAR, SPRITES, TILES_EACH = 512 };
#define ENTRY(art) ((art) << 13 | (art)*TILES_EACH)

_Static_assert(sizeof level_palette + sizeof far_palette + sizeof art_palette == 3 * 32,
               "each piece of art has 15 colours at most");
_Static_assert(LEVEL_ENTRY_COUNT <= TILES_EACH && FAR_ENTRY_COUNT <= TILES_EACH &&
                   ART_ENTRY_COUNT <= TILES_EACH,
               "a piece of art has too many tiles");
_Static_assert(HILL_FAR(LEVEL_COLUMNS * 8 - HILL_WIDTH) + HILL_WIDTH <= COLUMNS * 8 &&
                   HILL_FAR(LEVEL_ROWS * 8 - HILL_HEIGHT) + HILL_HEIGHT <= ROWS * 8,
               "the mountains are drawn once, so all that shows of them must fit their plane");

hill_sprite hill_sprites[HILL_SPRITES];

static plat_map art;
static plat_scroll scroll;
static plat_coord far_x, far_y;

/* While a frame is ready, all that on_blank() reads is left alone. start.s calls that. */
static volatile bool frame_ready;
void on_blank(void);

/* The runs for the next vertical blank. Each is its count, the step from one cell to the next, its
 * address and then its entries. There is room for the whole view. */
static uint16_t queue[COLUMNS * ROWS], *queue_end = queue;

static void load_palette(unsigned which, const uint16_t *palette)
{
    CONTROL_PAIR = TO_COLOURS(which);
    for (int i = 0; i < 16; i++)
        DATA = palette[i];
}

static void load_tiles(unsigned which, const uint32_t *rows, size_t size)
{
    CONTROL_PAIR = TO_VRAM(which * TILES_EACH * 32);
    for (size_t i = 0; i < size / sizeof *rows; i++)
        DATA_PAIR = rows[i];
}

/* The art shares tiles that are alike, but a sprite's must be neighbours, so each gets a copy. */
static void load_sprite_tiles(void)
{
    CONTROL_PAIR = TO_VRAM(SPRITES * TILES_EACH * 32);
    for (unsigned i = 0; i < ART_ENTRY_COUNT * 8; i++) {
        const unsigned entry = art_entries[i / 8];
        uint32_t row = art_tiles[entry % FLIP_X * 8 + (i % 8 ^ (entry & FLIP_Y ? 7 : 0))];
        uint32_t mirrored = 0;
        for (int x = 0; x < 32; x += 4)
            mirrored = mirrored << 4 | (row >> x & 15);
        DATA_PAIR = entry & FLIP_X ? mirrored : row;
    }
}

static void start_video(void)
{
    /* The screen is off and 320 pixels wide, and the planes are placed as above. */
    static const uint16_t registers[] = {0x8004, 0x8104, 0x8230, 0x8407, 0x8578, 0x8700, 0x8B00,
                                         0x8C81, 0x8D3F, 0x8F02, 0x9001, 0x9100, 0x9200};
    for (size_t i = 0; i < sizeof registers / sizeof *registers; i++)
        CONTROL = registers[i];
    load_palette(LEVEL, level_palette);
    load_palette(FAR, far_palette);
    load_palette(SPRITES, art_palette);
    load_tiles(LEVEL, level_tiles, sizeof level_tiles);
    load_tiles(FAR, far_tiles, sizeof far_tiles);
    load_sprite_tiles();
    CONTROL_PAIR = TO_VRAM(PLANE_B);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            DATA = far_entries[far_art_cells[row * FAR_COLUMNS + column]] + ENTRY(FAR);
}

/* The tile hook, which can run at any time. */
static void queue_run(void *user, const plat_run *run)
{
    (void)user;
    const plat_tile *tile = run->tiles;
    const size_t stride = run->stride;
    uint16_t *to = queue_end;
    *to++ = run->count;
    *to++ = run->vertical ? STEP + 2 * COLUMNS : STEP + 2;
    *to++ = (uint16_t)(PLANE_A + 2 * (run->row * COLUMNS + run->column));
    for (uint16_t *end = to + run->count; to != end; tile += stride)
        *to++ = level_entries[*tile];
    queue_end = to;
}

static void write_queue(void)
{
    for (const uint16_t *from = queue; from != queue_end;) {
        const uint16_t *end = from + 3 + from[0];
        CONTROL = from[1];
        CONTROL_PAIR = TO_VRAM((unsigned)from[2]);
        for (from += 3; from != end;)
            DATA = *from++;
    }
    queue_end = queue;
    CONTROL = STEP + 2;
}

/* Each sprite names the next, and a last one, which is off the screen, names none. */
static void write_sprites(void)
{
    uint16_t size_and_next = SIZE_8X16;
    CONTROL_PAIR = TO_VRAM(SPRITE_TABLE);
    const hill_sprite *end = hill_sprites + hill.sprite_count;
    for (const hill_sprite *sprite = hill_sprites; sprite != end; sprite++) {
        DATA = (uint16_t)sprite->y;
        DATA = ++size_and_next;
        DATA = (uint16_t)(sprite->tile + ENTRY(SPRITES) + sprite->flags);
        DATA = (uint16_t)sprite->x;
    }
    DATA_PAIR = 0;
}

static void prepare_frame(void)
{
    hill_list_sprites();
    hill.part = HILL_PART_SCROLL;
    plat_scroll_update(&scroll, &hill.camera.view);
    far_x = HILL_FAR(hill.camera.view.x);
    far_y = HILL_FAR(hill.camera.view.y);
    atomic_signal_fence(memory_order_seq_cst);
    frame_ready = true;
}

void on_blank(void)
{
    if (!frame_ready)
        return;
    const uint8_t interrupted = hill.part;
    hill.part = HILL_PART_VIDEO;
    write_queue();
    CONTROL_PAIR = TO_VRAM(SCROLL_X);
    DATA = (uint16_t)-scroll.offset.x;
    DATA = (uint16_t)-far_x;
    CONTROL_PAIR = TO_SCROLL_Y;
    DATA = (uint16_t)scroll.offset.y;
    DATA = (uint16_t)far_y;
    write_sprites();
    frame_ready = false;
    hill.part = interrupted;
}

/* Returns the keys that are held in one of the pad's two groups, once its lines have settled. */
static unsigned read_keys(uint8_t group)
{
    PAD = group;
    (void)PAD, (void)PAD;
    return ~(unsigned)PAD;
}

static plat_buttons read_buttons(void)
{
    const unsigned keys = read_keys(0x40); /* From the lowest bit: up, down, left, right, B, C. */
    const unsigned jump = keys & 0x30 ? PLAT_BUTTON_JUMP : 0;
    const unsigned run = read_keys(0) & 0x10 ? PLAT_BUTTON_RUN : 0; /* A. */
    return (plat_buttons)((keys >> 2 & 3) | (keys & 3) << 2 | jump | run);
}

static void wait_until_shown(void)
{
    while (frame_ready) {
    }
    atomic_signal_fence(memory_order_seq_cst);
}

int main(void)
{
    static const plat_scroll_def scroll_def = {
        .map = &art, .columns = COLUMNS, .rows = ROWS, .write = queue_run};
    PAD_CONTROL = 0x40;
    start_video();
    if (!hill_start() || plat_map_init(&art, &level_art_map) != PLAT_OK ||
        plat_scroll_init(&scroll, &scroll_def) != PLAT_OK)
        return 1;
    prepare_frame();
    on_blank();
    CONTROL = SCREEN_AND_INTERRUPT_ON;

    for (;;) {
        hill.part = HILL_PART_KEYS;
        hill_step(read_buttons());
        hill.part = HILL_PART_WAIT;
        wait_until_shown();
        prepare_frame();
    }
}
/* NOLINTEND(performance-no-int-to-ptr) */
