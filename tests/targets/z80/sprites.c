/* A bare program that compares the port's sprite routines with the library's, at every alignment
 * and edge. Its status is 0 when they agree. */
#include <platcore/backend/fb96.h>

#include <string.h>

/* The library's routines, compiled under other names. */
void portable_sprite(const plat_fb96 *fb, plat_tile image, plat_coord x, plat_coord y,
                     uint8_t mode);
void portable_ring_xor(const plat_fb96_ring *ring, plat_tile image, plat_coord x, plat_coord y);

static const uint8_t sheet[2][8] = {{0}, {0xFF, 0x81, 0xA5, 0xC3, 0x97, 0xE9, 0x8D, 0xFB}};

/* With a margin at either end, to catch stray writes. */
enum { MARGIN = 16, SIZE = PLAT_FB96_RING_BYTES + 2 * MARGIN };
static uint8_t drawn[SIZE], wanted[SIZE];

static const plat_coord places[] = {-300, -256, -8, -7, -4, -1, 0,  1,  2,  3,  12, 21,  30,
                                    39,   56,   57, 63, 64, 87, 88, 89, 95, 96, 97, 256, 32000};
enum { PLACES = sizeof places / sizeof *places };

static void scramble(void)
{
    for (unsigned i = 0; i < SIZE; i++)
        drawn[i] = wanted[i] = (uint8_t)(i * 37);
}

static bool buffers_agree(uint8_t mode)
{
    static const plat_fb96 fb = {{.screen = drawn + MARGIN, .sheet = &sheet[0][0], .last = 1}};
    static const plat_fb96 model = {{.screen = wanted + MARGIN, .sheet = &sheet[0][0], .last = 1}};
    for (int y = 0; y < PLACES; y++) {
        scramble();
        for (int x = 0; x < PLACES; x++) {
            plat_fb96_sprite(&fb, 1, places[x], places[y], mode);
            plat_fb96_sprite(&fb, 2, places[x], places[y], mode);
            portable_sprite(&model, 1, places[x], places[y], mode);
        }
        if (memcmp(drawn, wanted, SIZE) != 0)
            return false;
    }
    return true;
}

static bool rings_agree(uint8_t offset_x, uint8_t offset_y)
{
    static plat_fb96_ring ring = {{.memory = drawn + MARGIN, .sheet = &sheet[0][0], .last = 1}};
    static plat_fb96_ring model = {{.memory = wanted + MARGIN, .sheet = &sheet[0][0], .last = 1}};
    ring.scroll.offset.x = model.scroll.offset.x = offset_x;
    ring.scroll.offset.y = model.scroll.offset.y = offset_y;
    for (int y = 0; y < PLACES; y++) {
        for (int x = 0; x < PLACES; x++) {
            plat_fb96_ring_xor(&ring, 1, places[x], places[y]);
            portable_ring_xor(&model, 1, places[x], places[y]);
        }
    }
    return memcmp(drawn, wanted, SIZE) == 0;
}

int main(void)
{
    for (int mode = PLAT_FB96_XOR; mode <= PLAT_FB96_ERASE; mode++) {
        if (!buffers_agree((uint8_t)mode))
            return 1;
    }
    for (int offset = 0; offset < 8 * PLAT_FB96_RING_COLUMNS; offset++) {
        if (!rings_agree((uint8_t)offset, (uint8_t)(offset % PLAT_FB96_RING_HEIGHT)))
            return 2;
    }
    return 0;
}
