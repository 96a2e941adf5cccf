/* A feel's fields: checking them, reaching them by name, and working out a jump from its height. */
#include "control/moves.h"

/* A feel is a row of speeds, a row of single bytes and a second row of speeds. Checking each row in
 * a loop takes a Z80 a fraction of the code that naming every field would. */
#define FEEL_AT(field) offsetof(plat_feel, field)
enum {
    FEEL_FIRST_SPEEDS = 11,
    FEEL_BYTES = 14,
    FEEL_LAST_SPEEDS = 14,
    FEEL_INERTIA_SIZE = FEEL_AT(gravity) - FEEL_AT(ground_accel),
    FEEL_ASSISTS_SIZE = sizeof(plat_feel) - FEEL_AT(max_nudge)
};

_Static_assert(FEEL_FIRST_SPEEDS + FEEL_BYTES + FEEL_LAST_SPEEDS == PLAT_FEEL_FIELD_COUNT,
               "every field is in one of the rows");
_Static_assert(FEEL_AT(rise_frames) == FEEL_FIRST_SPEEDS * sizeof(plat_speed),
               "the first speeds have no padding");
_Static_assert(FEEL_AT(jump_cut) == FEEL_AT(rise_frames) + FEEL_BYTES,
               "each count and flag is one byte, with no padding");
_Static_assert(sizeof(plat_feel) == FEEL_AT(jump_cut) + FEEL_LAST_SPEEDS * sizeof(plat_speed),
               "the last speeds have no padding");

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
        (!PLAT_WITH_ASSISTS && any_bits(FEEL_ASSISTS_SIZE, bytes + FEEL_AT(max_nudge))) ||
        (!PLAT_WITH_INERTIA && any_bits(FEEL_INERTIA_SIZE, bytes + FEEL_AT(ground_accel))))
        return PLAT_ERR_UNSUPPORTED;
    return PLAT_OK;
}

#define FEEL_FIXED(name) #name, PLAT_FIELD_FIXED, FEEL_AT(name), PLAT_SPEED_MAX
#define FEEL_COUNT(name) #name, PLAT_FIELD_COUNT, FEEL_AT(name), UINT8_MAX
#define FEEL_FLAG(name) #name, PLAT_FIELD_FLAG, FEEL_AT(name), 1

const plat_feel_field plat_feel_fields[PLAT_FEEL_FIELD_COUNT] = {
    {FEEL_FIXED(walk_speed)},
    {FEEL_FIXED(run_speed)},
    {FEEL_FIXED(ground_accel)},
    {FEEL_FIXED(ground_friction)},
    {FEEL_FIXED(air_accel)},
    {FEEL_FIXED(air_friction)},
    {FEEL_FIXED(drag)},
    {FEEL_FIXED(gravity)},
    {FEEL_FIXED(max_fall)},
    {FEEL_FIXED(start_fall)},
    {FEEL_FIXED(jump_speed)},
    {FEEL_COUNT(rise_frames)},
    {FEEL_FLAG(auto_jump)},
    {FEEL_FLAG(y_first)},
    {FEEL_COUNT(max_step)},
    {FEEL_COUNT(max_nudge)},
    {FEEL_COUNT(coyote_frames)},
    {FEEL_COUNT(buffer_frames)},
    {FEEL_COUNT(air_jumps)},
    {FEEL_FLAG(keep_rise)},
    {FEEL_COUNT(wall_jump_frames)},
    {FEEL_COUNT(dash_frames)},
    {FEEL_COUNT(dash_wait_frames)},
    {FEEL_COUNT(knock_frames)},
    {FEEL_FLAG(keep_momentum)},
    {FEEL_FIXED(jump_cut)},
    {FEEL_FIXED(fall_boost)},
    {FEEL_FIXED(wall_slide)},
    {FEEL_FIXED(wall_jump_speed)},
    {FEEL_FIXED(wall_jump_push)},
    {FEEL_FIXED(dash_speed)},
    {FEEL_FIXED(knock_speed)},
    {FEEL_FIXED(knock_lift)},
    {FEEL_FIXED(climb_speed)},
    {FEEL_FIXED(ice_accel)},
    {FEEL_FIXED(swim_speed)},
    {FEEL_FIXED(swim_accel)},
    {FEEL_FIXED(sink_speed)},
    {FEEL_FIXED(stroke_speed)},
};

int16_t plat_feel_get(const plat_feel *feel, const plat_feel_field *field)
{
    PLAT_ASSERT(feel && field);
    const uint8_t *at = (const uint8_t *)feel + field->offset;
    return (int16_t)(field->kind == PLAT_FIELD_FIXED ? *(const int16_t *)at : *at);
}

plat_status plat_feel_set(plat_feel *feel, const plat_feel_field *field, int32_t value)
{
    if (!feel || !field)
        return PLAT_ERR_MISSING;
    if (value < 0 || value > field->max)
        return PLAT_ERR_RANGE;
    uint8_t *at = (uint8_t *)feel + field->offset;
    if (field->kind == PLAT_FIELD_FIXED)
        *(int16_t *)at = (int16_t)value;
    else
        *at = (uint8_t)value;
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
    if (speed > PLAT_SPEED_MAX)
        return PLAT_ERR_RANGE;
    feel->gravity = (plat_speed)gravity;
    feel->jump_speed = (plat_speed)speed;
    feel->rise_frames = 0;
    return PLAT_OK;
}
