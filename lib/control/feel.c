/* Checking a feel, and working out a jump from its height. */
#include "control/parts.h"

/* A feel is four rows: speeds, single bytes, more speeds and more bytes. Checking each row in a
 * loop takes a Z80 a fraction of the code that naming every field would. */
#define FEEL_AT(field) offsetof(plat_feel, field)
enum {
    FEEL_FIRST_SPEEDS = FEEL_AT(rise_frames) / sizeof(plat_speed),
    FEEL_LAST_SPEEDS = (FEEL_AT(start_frames) - FEEL_AT(jump_cut)) / sizeof(plat_speed),
    /* Without any padding at its end. A speed takes one byte more than another field. */
    FEEL_SIZE = PLAT_FEEL_FIELD_COUNT + FEEL_FIRST_SPEEDS + FEEL_LAST_SPEEDS,
    FEEL_INERTIA_SIZE = FEEL_AT(gravity) - FEEL_AT(ground_accel),
    FEEL_STYLE_SPEEDS_SIZE = FEEL_AT(ramp_speed) + sizeof(plat_speed) - FEEL_AT(run_accel),
    FEEL_STYLE_BYTES_SIZE = FEEL_AT(down_jumps) - FEEL_AT(start_frames),
    FEEL_ASSISTS_SIZE = FEEL_SIZE - FEEL_AT(max_nudge)
};

_Static_assert((sizeof(plat_feel) + 1) / 2 == (FEEL_SIZE + 1) / 2,
               "every field is counted, and is in a row of its own size");
_Static_assert(FEEL_SIZE <= UINT8_MAX, "a field's offset fits in a byte");

static bool any_speed_out_of_range(uint8_t count, const void *first)
{
    const plat_speed *speeds = first;
    do {
        if ((uint16_t)*speeds++ > PLAT_SPEED_MAX)
            return true;
    } while (--count);
    return false;
}

static uint8_t any_bits(uint8_t size, const uint8_t *bytes)
{
    uint8_t bits = 0;
    do
        bits |= *bytes++;
    while (--size);
    return bits;
}

plat_status plat_feel_check(const plat_feel *feel)
{
    const uint8_t *bytes = (const uint8_t *)feel;
    if (any_speed_out_of_range(FEEL_FIRST_SPEEDS, bytes) ||
        (PLAT_WITH_ASSISTS && any_speed_out_of_range(FEEL_LAST_SPEEDS, bytes + FEEL_AT(jump_cut))))
        return PLAT_ERR_RANGE;
    if ((!PLAT_WITH_SHAPES && feel->max_step) ||
        (PLAT_WITH_ASSISTS && !PLAT_WITH_STYLES &&
         (any_bits(FEEL_STYLE_SPEEDS_SIZE, bytes + FEEL_AT(run_accel)) ||
          any_bits(FEEL_STYLE_BYTES_SIZE, bytes + FEEL_AT(start_frames)))) ||
        (PLAT_WITH_ASSISTS && !PLAT_WITH_FORCES && (feel->jump_flips || feel->overhead)) ||
        (!PLAT_WITH_ASSISTS && any_bits(FEEL_ASSISTS_SIZE, bytes + FEEL_AT(max_nudge))) ||
        (!PLAT_WITH_INERTIA && any_bits(FEEL_INERTIA_SIZE, bytes + FEEL_AT(ground_accel))))
        return PLAT_ERR_UNSUPPORTED;
    return PLAT_OK;
}

enum { JUMP_FRAMES_MAX = 120 };

/* The speed that rises `height`, in 1/256 pixel, over a number of frames that each lose `gravity`.
 * Rounding it errs by half a unit a frame, which stays under half a pixel. */
static int32_t take_off_speed(int32_t height, int32_t gravity, int32_t frames)
{
    return (height + gravity * (frames * (frames - 1) / 2) + frames / 2) / frames;
}

plat_status plat_feel_set_jump(plat_feel *feel, plat_coord height, uint8_t frames)
{
    if (!feel)
        return PLAT_ERR_MISSING;
    int32_t n = frames;
    if (n < 1 || n > JUMP_FRAMES_MAX || height < 1 || height > n * (PLAT_SPEED_MAX / 256))
        return PLAT_ERR_RANGE;

    /* Find the least gravity that has stopped the rise after n frames. If that one stops it even
     * sooner, no whole number takes exactly n frames, and the nearest is used. */
    int32_t rise = (int32_t)height * 256;
    int32_t gravity = (2 * rise + n * (n + 1) - 1) / (n * (n + 1));
    if (gravity * n * (n - 1) >= 2 * rise)
        gravity = (2 * rise + n * n / 2) / (n * n);
    if (!gravity)
        return PLAT_ERR_RANGE;

    for (n = 1; gravity * n * (n + 1) < 2 * rise;)
        n++;
    int32_t speed = take_off_speed(rise, gravity, n);
    if (feel->gravity_first)
        speed += gravity;
    /* Letting go stays as many times heavier as it was. */
    int32_t released = feel->hold_gravity ? gravity * feel->gravity / feel->hold_gravity : gravity;
    if (speed > PLAT_SPEED_MAX || released > PLAT_SPEED_MAX)
        return PLAT_ERR_RANGE;
    if (feel->hold_gravity)
        feel->hold_gravity = (plat_speed)gravity;
    feel->hold_above = feel->apex_gravity = 0;
    feel->gravity = (plat_speed)released;
    feel->jump_speed = (plat_speed)speed;
    feel->rise_frames = 0;
    return PLAT_OK;
}
