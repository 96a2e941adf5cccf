/* The arithmetic that every module shares. Each helper says how it rounds, and none assumes that
 * `int` has more than 16 bits. */
#ifndef PLAT_BASE_ARITH_H
#define PLAT_BASE_ARITH_H

#include <platcore/base.h>

_Static_assert(-3 >> 1 == -2, "shifting a negative number right must round down");
_Static_assert((int16_t)0x8000U == INT16_MIN, "narrowing to a signed type must wrap");

/* Hints to the compiler. They change no result. */
#ifdef __GNUC__
#define PLAT_NOINLINE __attribute__((noinline))
#else
#define PLAT_NOINLINE
#endif

#ifdef __GNUC__
#define PLAT_SELDOM(condition) __builtin_expect(!!(condition), 0)
#else
#define PLAT_SELDOM(condition) (condition)
#endif

/* Whether `int` has 32 bits. Where it has not, code bytes and 8-bit arithmetic matter most. */
#define PLAT_WIDE_CPU (INT_MAX > 32767)

/* For a small function on a hot path: in line where there is room for the code. */
#if PLAT_WIDE_CPU
#define PLAT_HOT PLAT_INLINE
#else
#define PLAT_HOT static
#endif

/* Whether a branch that the CPU guesses wrong costs more than a few needless instructions. */
#define PLAT_DEEP_PIPELINE (SIZE_MAX > UINT32_MAX)

/* A number from 0 to 255, in the type that the CPU handles fastest. */
#if PLAT_WIDE_CPU
typedef int plat_small;
#else
typedef uint8_t plat_small;
#endif

#define PLAT_MIN(a, b) ((a) < (b) ? (a) : (b))
#define PLAT_MAX(a, b) ((a) > (b) ? (a) : (b))
#define PLAT_ABS(a) ((a) < 0 ? -(a) : (a))

/* Sets of directions. Backward is toward the smaller coordinate. */
enum {
    PLAT_HORIZONTAL = PLAT_LEFT | PLAT_RIGHT,
    PLAT_VERTICAL = PLAT_UP | PLAT_DOWN,
    PLAT_BACKWARD = PLAT_LEFT | PLAT_UP
};

/* Rounds toward minus infinity. The divisor is positive. */
PLAT_INLINE plat_coord plat_floor_div(plat_coord value, plat_coord divisor)
{
    /* Unsigned, this is a division that a 68000 has an instruction for. */
    return (plat_coord)(value < 0 ? ~((plat_ucoord)~value / (plat_ucoord)divisor)
                                  : (plat_ucoord)value / (plat_ucoord)divisor);
}

/* What is left of `value` after whole multiples of a positive `modulus`. It is never negative. */
plat_coord plat_floor_mod(plat_coord value, plat_coord modulus);

/* Shifted right by 8, this is the whole pixels in a distance that is given in 1/256 pixel. It
 * rounds to nearest with ties toward zero, so that leftward mirrors rightward. */
#define PLAT_ROUNDING_UP(distance) ((distance) + 127 + ((distance) < 0))

/* Adds any speed to a remainder, and takes out the whole pixels, which it returns. */
PLAT_HOT int16_t plat_advance(int16_t *remainder, plat_speed speed)
{
    /* The sum could need 17 bits. Without them, the fastest speeds have 64 pixels set aside. */
    int set_aside = 0;
    if (!PLAT_WIDE_CPU && (uint16_t)(speed + 96 * 256) > 192U * 256)
        set_aside = speed < 0 ? -64 : 64;
    int distance = speed - set_aside * 256 + *remainder, pixels = PLAT_ROUNDING_UP(distance) >> 8;
    *remainder = (int16_t)(distance - pixels * 256);
    return (int16_t)(set_aside + pixels);
}

/* Saturates at PLAT_SPEED_MAX either way. */
plat_speed plat_speed_add(plat_speed a, plat_speed b);

/* The square root, rounded down. */
uint16_t plat_sqrt(uint32_t value);

/* Stands in for memset(), since a freestanding compiler need not have <string.h>. */
void plat_zero(void *memory, size_t size);

/* Cuts `box` down to the part within 0, 0, width, height. Returns whether any is left. */
bool plat_rect_clip(plat_rect *box, plat_coord width, plat_coord height);

/* A direction from its axis and sign. */
#define PLAT_DIRECTION(horizontal, backward) \
    ((uint8_t)(((horizontal) ? PLAT_RIGHT : PLAT_DOWN) >> (backward)))

#define PLAT_OPPOSITE(direction) \
    ((uint8_t)((direction) ^ ((direction)&PLAT_HORIZONTAL ? PLAT_HORIZONTAL : PLAT_VERTICAL)))

/* Moves a box in one direction. */
PLAT_HOT void plat_slide(plat_rect *box, uint8_t direction, plat_coord pixels)
{
    if (direction & PLAT_BACKWARD)
        pixels = (plat_coord)-pixels;
    if (direction & PLAT_HORIZONTAL)
        box->x = (plat_coord)(box->x + pixels);
    else
        box->y = (plat_coord)(box->y + pixels);
}

/* Finds the pixels that `box` would enter by moving one pixel in `direction`. */
PLAT_INLINE void plat_strip_beside(const plat_rect *box, uint8_t direction, plat_rect *strip)
{
    *strip = *box;
    if (direction & PLAT_HORIZONTAL) {
        strip->x = (plat_coord)(strip->x + (direction == PLAT_LEFT ? -1 : strip->width));
        strip->width = 1;
    } else {
        strip->y = (plat_coord)(strip->y + (direction == PLAT_UP ? -1 : strip->height));
        strip->height = 1;
    }
}

#endif
