/* Scenes in which a view roams over a map, and a tile hook or a backend draws it. */
#include "random_maps.h"
#include "scripts.h"

#include <platcore/backend/fb96.h>
#include <platcore/backend/wrapbg.h>

static void roam_view(plat_rect *view)
{
    int16_t reach = plat_rig_one_in(16) ? 120 : 9;
    view->x = (plat_coord)(view->x + plat_rig_roll((int16_t)-reach, reach));
    view->y = (plat_coord)(view->y + plat_rig_roll((int16_t)-reach, reach));
    if (view->x < -40 || view->x > 230 || view->y < -40 || view->y > 100)
        view->x = view->y = 30;
    while (plat_rig_one_in(2))
        plat_rig_roll_edit();
}

enum { RING_COLUMNS = 11, HOOK_RING_ROWS = 7 };

static void write_ring(void *user, const plat_run *run)
{
    uint8_t *to = (uint8_t *)user + run->row * RING_COLUMNS + run->column;
    const uint8_t step = run->vertical ? RING_COLUMNS : 1;
    const plat_tile *from = run->tiles;
    const size_t stride = run->stride;
    for (plat_ring_size left = run->count; left; left--, to += step, from += stride)
        *to = (uint8_t)*from;
}

/* Which cells get written depends on PLAT_EDIT_LOG, so only those that show are hashed. */
static void scroll_ring(uint8_t cell_size, uint8_t frames)
{
    static plat_scroll scroll;
    uint8_t *ring = plat_rig_scratch.bytes;
    plat_scroll_def def = {.map = &plat_rig_map,
                           .columns = RING_COLUMNS,
                           .rows = HOOK_RING_ROWS,
                           .cell_size = cell_size,
                           .write = write_ring,
                           .user = ring};
    plat_rect view = {0, 0, 0, 0};
    int cell_width = cell_size ? cell_size : plat_rig_map.tile_width;
    int cell_height = cell_size ? cell_size : plat_rig_map.tile_height;
    view.width = (plat_coord)((RING_COLUMNS - 1) * cell_width);
    view.height = (plat_coord)((HOOK_RING_ROWS - 1) * cell_height);
    plat_rig_require(plat_scroll_init(&scroll, &def));
    for (uint8_t frame = 0; frame < frames; frame++) {
        roam_view(&view);
        plat_scroll_update(&scroll, &view);
        plat_rig_note_point(&scroll.offset);
        for (uint8_t i = 0; i < 16; i++) {
            int column = (scroll.offset.x + plat_rig_roll(1, (int16_t)view.width) - 1) / cell_width;
            int row = (scroll.offset.y + plat_rig_roll(1, (int16_t)view.height) - 1) / cell_height;
            plat_rig_note(ring[row % HOOK_RING_ROWS * RING_COLUMNS + column % RING_COLUMNS]);
        }
    }
}

static plat_hash play_scroll(void)
{
    plat_rig_begin_squares();
    scroll_ring(8, 80);
    return plat_rig_hash;
}

FIXED_SCENE(scroll, USES_8X8);

static plat_hash play_blocks(void)
{
    plat_rig_begin_squares();
    scroll_ring(4, 80);
    return plat_rig_hash;
}

FIXED_SCENE(blocks, USES_ANY_SIZE);

void plat_rig_scroll(void)
{
    int16_t side = plat_rig_map.tile_width;
    /* A PLAT_TILE_SIZE of 8 leaves blocks out of the build. */
    bool halves = side == plat_rig_map.tile_height && side % 2 == 0 && plat_rig_tile_size != 8;
    scroll_ring((uint8_t)(halves && plat_rig_one_in(2) ? side / 2 : 0), 10);
}

static const uint16_t screen_entries[] = {PLAT_WRAPBG_ENTRY(5, 1),
                                          PLAT_WRAPBG_ENTRY(1023, 15) | PLAT_WRAPBG_FLIP_X};

static void scroll_background(uint8_t columns, uint8_t rows, const uint16_t *entries)
{
    static plat_wrapbg bg;
    plat_wrapbg_def def = {.map = &plat_rig_map,
                           .memory = plat_rig_scratch.words,
                           .columns = columns,
                           .rows = rows,
                           .entries = entries,
                           .entry_count = entries ? 2 : 0};
    plat_rect view = {0, 0, 240, 160};
    plat_rig_require(plat_wrapbg_init(&bg, &def));
    for (uint8_t frame = 0; frame < 40; frame++) {
        roam_view(&view);
        plat_wrapbg_update(&bg, &view);
        plat_rig_note_point(&bg.scroll.offset);
        for (uint8_t i = 0; i < 32; i++) {
            plat_coord x = plat_rig_roll(0, 239);
            plat_rig_note(plat_wrapbg_entry_at(&bg, x, plat_rig_roll(0, 159)));
        }
    }
}

static plat_hash play_wrapbg(void)
{
    plat_rig_begin_squares();
    scroll_background(64, 32, screen_entries);
    scroll_background(32, 64, NULL);
    return plat_rig_hash;
}

FIXED_SCENE(wrapbg, USES_8X8);

#define FRONT_BUFFER plat_rig_scratch.bytes
#define BACK_BUFFER (FRONT_BUFFER + PLAT_FB96_BYTES)

static const uint8_t sample_sheet[] = {0x00, 0x00, 0x10, 0x00, 0x00, 0x02, 0x00, 0x00,
                                       0xFF, 0x81, 0xBD, 0xA5, 0xA1, 0xBF, 0x80, 0xFE,
                                       0xF1, 0x33, 0x55, 0x0F, 0x00, 0x18, 0xC0, 0x01};

static void draw_and_probe(const plat_fb96 *fb)
{
    plat_rect box = {0, 0, 8, 11};
    plat_coord first;
    plat_tile picture = (plat_tile)plat_rig_roll(0, 3);
    box.x = plat_rig_roll(-10, PLAT_FB96_WIDTH + 2);
    box.y = plat_rig_roll(-10, PLAT_FB96_HEIGHT + 2);
    plat_rig_note(plat_fb96_pixel(fb, box.x, box.y));
    plat_rig_note(plat_fb96_probe(fb, &box, (uint8_t)(1 << plat_rig_roll(0, 3)), &first));
    plat_rig_note(first);
    if (plat_rig_one_in(4))
        plat_fb96_tile(fb, picture, (uint8_t)(box.x / 8), (uint8_t)(box.y / 8));
    else
        plat_fb96_sprite(fb, picture, box.x, box.y, (uint8_t)plat_rig_roll(0, PLAT_FB96_ERASE));
}

static void use_fb96_buffers(void)
{
    plat_fb96_def def = {
        .screen = FRONT_BUFFER, .sheet = sample_sheet, .last = 2, .back = BACK_BUFFER};
    plat_fb96 fb;
    plat_rig_require(plat_fb96_init(&fb, &def));
    plat_fb96_clear(&fb);
    for (int16_t i = 0; i < 400; i++) {
        draw_and_probe(&fb);
        if (i % 100 == 30)
            plat_fb96_store(&fb);
        if (i % 100 == 50)
            plat_fb96_recall(&fb);
    }
    plat_rig_note_bytes(FRONT_BUFFER, 2 * PLAT_FB96_BYTES);
}

static void use_fb96_ring(void)
{
    static plat_fb96_ring ring;
    plat_fb96_ring_def def = {
        .memory = BACK_BUFFER, .sheet = sample_sheet, .last = 2, .map = &plat_rig_map};
    plat_rect view = {0, 0, PLAT_FB96_WIDTH, PLAT_FB96_HEIGHT};
    plat_rig_require(plat_fb96_ring_init(&ring, &def));
    for (uint8_t frame = 0; frame < 60; frame++) {
        plat_coord x = plat_rig_roll(-8, PLAT_FB96_WIDTH);
        plat_coord y = plat_rig_roll(-8, PLAT_FB96_HEIGHT);
        roam_view(&view);
        plat_fb96_ring_update(&ring, &view);
        plat_fb96_ring_xor(&ring, 1, x, y);
        plat_fb96_ring_copy(&ring, FRONT_BUFFER);
        plat_fb96_ring_xor(&ring, 1, x, y);
        if (frame % 10 == 9)
            plat_rig_note_bytes(FRONT_BUFFER, PLAT_FB96_BYTES);
    }
}

static plat_hash play_fb96(void)
{
    plat_rig_begin_squares();
    use_fb96_buffers();
    use_fb96_ring();
    return plat_rig_hash;
}

FIXED_SCENE(fb96, USES_8X8);

/* The backends draw a tile as a block of 8x8 cells, whose ids must fit 8 bits. */
enum { LARGEST_BLOCK = 72 };

static void show_on_backends(void)
{
    plat_rig_roll_plain_map(RIG_COLUMNS, RIG_ROWS);
    int16_t side = plat_rig_map.tile_width;
    use_fb96_buffers();
    if (side % 8 == 0 && side <= LARGEST_BLOCK) {
        use_fb96_ring();
        scroll_background(32, 32, NULL);
    }
}

RANDOM_SCENE(random_backends, 0, 1, show_on_backends);
