/* Drawing for the 96x64 one-bit screen of a calculator. A game with one room draws tiles and
 * sprites straight on the screen's buffer. A game that scrolls keeps a ring instead: a slightly
 * larger bitmap that wraps, which the scroll module fills through a tile hook, so that no pixel is
 * ever moved.
 */
#include "base/arith.h"

#include <platcore/backend/fb96.h>

/* These let bytes be copied by assignment, the fastest copy that a freestanding compiler has. */
typedef struct fb96_buffer {
    uint8_t bytes[PLAT_FB96_BYTES];
} fb96_buffer;

typedef struct fb96_image {
    uint8_t rows[8];
} fb96_image;

_Static_assert(sizeof(fb96_buffer) == PLAT_FB96_BYTES && _Alignof(fb96_buffer) == 1 &&
                   sizeof(fb96_image) == 8 && _Alignof(fb96_image) == 1,
               "these structs overlay the game's arrays of bytes");

static const fb96_image blank_image = {{0}};

/* ---- The screen ---- */

plat_status plat_fb96_init(plat_fb96 *fb, const plat_fb96_def *def)
{
    if (PLAT_WITH_CHECKS && (!fb || !def || !def->screen || !def->sheet))
        return PLAT_ERR_MISSING;
    if (PLAT_WITH_CHECKS && !PLAT_WITH_MASKS && def->map)
        return PLAT_ERR_UNSUPPORTED;
    fb->def = *def;
    return PLAT_OK;
}

void plat_fb96_clear(const plat_fb96 *fb)
{
    PLAT_ASSERT(fb && fb->def.screen);
    plat_zero(fb->def.screen, PLAT_FB96_BYTES);
}

void plat_fb96_store(const plat_fb96 *fb)
{
    PLAT_ASSERT(fb && fb->def.screen);
    if (!fb->def.back)
        return;
    *(fb96_buffer *)fb->def.back = *(fb96_buffer *)fb->def.screen;
    if (PLAT_WITH_MASKS && fb->def.map)
        plat_map_changed(fb->def.map, NULL);
}

void plat_fb96_recall(const plat_fb96 *fb)
{
    PLAT_ASSERT(fb && fb->def.screen);
    if (fb->def.back)
        *(fb96_buffer *)fb->def.screen = *(fb96_buffer *)fb->def.back;
}

void plat_fb96_tile(const plat_fb96 *fb, plat_tile image, uint8_t column, uint8_t row)
{
    PLAT_ASSERT(fb && fb->def.screen);
    if (column >= PLAT_FB96_STRIDE || row >= PLAT_FB96_HEIGHT / 8)
        return;
    const uint8_t *rows =
        image <= fb->def.last ? fb->def.sheet + (size_t)image * 8 : blank_image.rows;
    uint8_t *byte = fb->def.screen + row * (8 * PLAT_FB96_STRIDE) + column;
    *byte = *rows;
    for (uint8_t left = 7; left; left--) {
        byte += PLAT_FB96_STRIDE;
        *byte = *++rows;
    }
}

bool plat_fb96_pixel(const plat_fb96 *fb, plat_coord x, plat_coord y)
{
    PLAT_ASSERT(fb && fb->def.screen);
    if ((plat_ucoord)x >= PLAT_FB96_WIDTH || (plat_ucoord)y >= PLAT_FB96_HEIGHT)
        return false;
    return fb->def.screen[y * PLAT_FB96_STRIDE + (x >> 3)] & 0x80 >> (x & 7);
}

uint8_t plat_fb96_probe(const plat_fb96 *fb, const plat_rect *box, uint8_t direction,
                        plat_coord *first)
{
    PLAT_ASSERT(box && (direction == PLAT_LEFT || direction == PLAT_RIGHT || direction == PLAT_UP ||
                        direction == PLAT_DOWN));
    /* The pixels beside a box lie along a vertical line, and those above or below it along a row.
     */
    bool vertical = direction & (PLAT_LEFT | PLAT_RIGHT);
    plat_coord line = vertical ? box->x : box->y;
    plat_coord start = vertical ? box->y : box->x;
    plat_coord end = (plat_coord)(start + (vertical ? box->height : box->width));
    if (direction & (PLAT_LEFT | PLAT_UP))
        line--;
    else
        line = (plat_coord)(line + (vertical ? box->width : box->height));

    uint8_t count = 0;
    plat_coord found = 0;
    for (plat_coord at = PLAT_MAX(start, 0); at < end && at < PLAT_FB96_WIDTH; at++) {
        if (plat_fb96_pixel(fb, vertical ? line : at, vertical ? at : line) && count++ == 0)
            found = (plat_coord)(at - start + 1);
    }
    if (first)
        *first = found;
    return count;
}

/* ---- The ring ---- */

enum { RING_ROWS = PLAT_FB96_RING_HEIGHT / 8 };

/* The tile hook. */
static void write_ring_run(void *user, const plat_run *run)
{
    plat_fb96_ring_def def;
    plat_run rest;
    /* On a Z80, reading a local copy takes half the code of reading through a pointer. */
    def = *(const plat_fb96_ring_def *)user;
    rest = *run;
    uint8_t cell = (uint8_t)(rest.column * RING_ROWS + rest.row);
    for (;;) {
        const plat_tile image = *rest.tiles;
        const fb96_image *from = &blank_image;
        if (image <= def.last)
            from = (const fb96_image *)def.sheet + image;
        ((fb96_image *)def.memory)[cell] = *from;
        if (--rest.count == 0)
            return;
        rest.tiles += rest.stride;
        cell++;
        if (!rest.vertical)
            cell += RING_ROWS - 1;
    }
}

plat_status plat_fb96_ring_init(plat_fb96_ring *ring, const plat_fb96_ring_def *def)
{
    if (PLAT_WITH_CHECKS && (!ring || !def || !def->memory || !def->sheet))
        return PLAT_ERR_MISSING;
    plat_scroll_def cells = {
        .map = def->map,
        .columns = PLAT_FB96_RING_COLUMNS,
        .rows = RING_ROWS,
        .cell_size = 8,
        .write = write_ring_run,
        .user = &ring->def,
    };
    ring->def = *def;
    return plat_scroll_init(&ring->scroll, &cells);
}

void plat_fb96_ring_update(plat_fb96_ring *ring, const plat_rect *view)
{
    PLAT_ASSERT(ring);
    plat_scroll_update(&ring->scroll, view);
}

void plat_fb96_ring_copy(const plat_fb96_ring *ring, uint8_t *buffer)
{
    PLAT_ASSERT(ring && ring->def.memory && buffer);
    const uint8_t *memory = ring->def.memory;
    const uint8_t *left = memory + (ring->scroll.offset.x >> 3) * PLAT_FB96_RING_HEIGHT;
    uint8_t shift = (uint8_t)(8 - (ring->scroll.offset.x & 7));
    for (unsigned column = 0; column < PLAT_FB96_STRIDE; column++) {
        const uint8_t *right = left + PLAT_FB96_RING_HEIGHT;
        if (right == memory + PLAT_FB96_RING_BYTES)
            right = memory;
        uint8_t row = (uint8_t)ring->scroll.offset.y;
        for (unsigned at = column; at < PLAT_FB96_BYTES; at += PLAT_FB96_STRIDE) {
            buffer[at] = (uint8_t)(((unsigned)left[row] << 8 | right[row]) >> shift);
            if (++row == PLAT_FB96_RING_HEIGHT)
                row = 0;
        }
        left = right;
    }
}

/* ---- Sprites, on either ---- */

/* A buffer or a ring, as bytes that wrap both ways. */
typedef struct fb96_surface {
    uint8_t *bytes;
    uint8_t columns, column_step; /* How many there are, and the bytes from one to the next. */
    uint8_t rows, row_step;       /* Likewise. */
    uint8_t x, y;                 /* The pixel at which the screen starts. */
} fb96_surface;

static void combine_bits(uint8_t *byte, uint8_t bits, uint8_t mode)
{
    if (mode == PLAT_FB96_XOR)
        *byte ^= bits;
    else if (mode == PLAT_FB96_OR)
        *byte |= bits;
    else
        *byte &= (uint8_t)~bits;
}

/* The top of a column, counted from the screen's first, or null if there is no such column. */
static uint8_t *surface_column(const fb96_surface *surface, uint8_t column)
{
    if (column >= surface->columns)
        return NULL;
    column = (uint8_t)(column + (surface->x >> 3));
    if (column >= surface->columns)
        column -= surface->columns;
    return surface->bytes + column * surface->column_step;
}

/* Draws 8 rows at a pixel of the screen. Each row falls in two bytes, of which either may be off
 * the screen. */
static void draw_sprite(const fb96_surface *surface, const uint8_t *rows, plat_coord x,
                        plat_coord y, uint8_t mode)
{
    if (x <= -8 || x >= PLAT_FB96_WIDTH || y <= -8 || y >= PLAT_FB96_HEIGHT)
        return;
    /* The pixel just past the sprite, which unlike its first is never negative. */
    uint8_t after = (uint8_t)(x + (surface->x & 7) + 8), shift = (uint8_t)(8 - (after & 7));
    uint8_t *left = surface_column(surface, (uint8_t)((after >> 3) - 1));
    uint8_t *right = surface_column(surface, after >> 3);
    uint8_t line = (uint8_t)y;
    for (uint8_t i = 0; i < 8; i++, line++) {
        if (line >= PLAT_FB96_HEIGHT)
            continue;
        uint8_t row = (uint8_t)(line + surface->y);
        if (row >= surface->rows)
            row -= surface->rows;
        unsigned at = (unsigned)row * surface->row_step, bits = (unsigned)rows[i] << shift;
        if (left)
            combine_bits(left + at, (uint8_t)(bits >> 8), mode);
        if (right)
            combine_bits(right + at, (uint8_t)bits, mode);
    }
}

void plat_fb96_sprite(const plat_fb96 *fb, plat_tile image, plat_coord x, plat_coord y,
                      uint8_t mode)
{
    PLAT_ASSERT(fb && fb->def.screen && mode <= PLAT_FB96_ERASE);
    fb96_surface buffer = {
        .bytes = fb->def.screen,
        .columns = PLAT_FB96_STRIDE,
        .column_step = 1,
        .rows = PLAT_FB96_HEIGHT,
        .row_step = PLAT_FB96_STRIDE,
    };
    if (image <= fb->def.last)
        draw_sprite(&buffer, fb->def.sheet + (size_t)image * 8, x, y, mode);
}

void plat_fb96_ring_xor(const plat_fb96_ring *ring, plat_tile image, plat_coord x, plat_coord y)
{
    PLAT_ASSERT(ring && ring->def.memory);
    fb96_surface cells = {
        .bytes = ring->def.memory,
        .columns = PLAT_FB96_RING_COLUMNS,
        .column_step = PLAT_FB96_RING_HEIGHT,
        .rows = PLAT_FB96_RING_HEIGHT,
        .row_step = 1,
        .x = (uint8_t)ring->scroll.offset.x,
        .y = (uint8_t)ring->scroll.offset.y,
    };
    if (image <= ring->def.last)
        draw_sprite(&cells, ring->def.sheet + (size_t)image * 8, x, y, PLAT_FB96_XOR);
}
