/* Scaling a feel to tiles of another size, or to another number of steps a second. */
#include "control/parts.h"

enum { SCALE_MAX = 256 };

typedef struct scale_ratio {
    uint32_t times, over;
} scale_ratio;

/* Rounds to nearest, but never to 0, which would turn a field off. */
static uint32_t times_ratio(uint32_t value, const scale_ratio *by)
{
    uint32_t whole = value / by->over, part = value % by->over;
    if (whole > INT32_MAX / by->times)
        return INT32_MAX;
    uint32_t result = whole * by->times + (part * by->times + by->over / 2) / by->over;
    return value && !result ? 1 : result;
}

/* How many times a unit has a length, and a frequency, in it. */
static const int8_t unit_powers[][2] = {
    [PLAT_UNIT_NONE] = {0, 0},  [PLAT_UNIT_PIXELS] = {1, 0}, [PLAT_UNIT_FRAMES] = {0, -1},
    [PLAT_UNIT_SPEED] = {1, 1}, [PLAT_UNIT_ACCEL] = {1, 2},  [PLAT_UNIT_SHARE_A_FRAME] = {0, 1},
};

static void raise_ratio(scale_ratio *by, const scale_ratio *factor, int8_t power)
{
    for (int i = 0; i < PLAT_ABS(power); i++) {
        by->times *= power > 0 ? factor->times : factor->over;
        by->over *= power > 0 ? factor->over : factor->times;
    }
}

/* How high a held jump rises, in 1/256 pixel, if it keeps its speed for `steady` frames. */
static uint32_t height_of_jump(const plat_feel *feel, plat_speed speed, uint8_t steady)
{
    /* A steady rise aside, gravity that comes first takes the first frame's move away. */
    int32_t height = steady ? (int32_t)speed * (steady - 1) : feel->gravity_first ? -speed : 0;
    for (int32_t left = speed; left > 0; left -= plat_feel_gravity(feel, (plat_speed)-left, true))
        height += left;
    return (uint32_t)PLAT_MAX(height, 0);
}

/* A feel that is being scaled. */
typedef struct feel_scaling {
    const plat_feel *feel;
    plat_feel scaled;
    const scale_ratio *length;
    uint32_t error; /* Of the jumps' heights, together. */
} feel_scaling;

/* Rounding and the length of a step both change a jump's height. This finds the take-off speed that
 * puts it right. */
static plat_speed matching_jump(feel_scaling *job, plat_speed speed, bool steady)
{
    const plat_feel *scaled = &job->scaled;
    uint32_t wanted = height_of_jump(job->feel, speed, steady ? job->feel->rise_frames : 0);
    wanted = times_ratio(wanted, job->length);
    uint8_t frames = steady ? scaled->rise_frames : 0;
    plat_speed low = 0, high = PLAT_SPEED_MAX;
    while (high - low > 1) {
        plat_speed middle = (plat_speed)(low + (high - low) / 2);
        if (height_of_jump(scaled, middle, frames) < wanted)
            low = middle;
        else
            high = middle;
    }
    uint32_t excess = height_of_jump(scaled, high, frames) - wanted;
    uint32_t lack = low ? wanted - height_of_jump(scaled, low, frames) : excess;
    job->error += PLAT_MIN(lack, excess);
    return (plat_speed)(lack < excess ? low : high);
}

static plat_speed matching_boost(feel_scaling *job, plat_speed boost)
{
    plat_speed speed = matching_jump(job, plat_speed_add(job->feel->jump_speed, boost), true);
    return (plat_speed)PLAT_MAX(speed - job->scaled.jump_speed, 0);
}

static void match_jumps(feel_scaling *job)
{
    const plat_feel *feel = job->feel;
    plat_feel *scaled = &job->scaled;
    job->error = 0;
    if (feel->wall_jump_speed)
        scaled->wall_jump_speed = matching_jump(job, feel->wall_jump_speed, false);
    if (!feel->jump_speed)
        return;
    scaled->jump_speed = matching_jump(job, feel->jump_speed, true);
    scaled->jump_boost_1 = matching_boost(job, feel->jump_boost_1);
    scaled->jump_boost_2 = matching_boost(job, feel->jump_boost_2);
    scaled->jump_boost_3 = matching_boost(job, feel->jump_boost_3);
}

/* Where gravity changes at `hold_above`, one frame more or less of the lighter one leaves gaps
 * among the heights that can be had. Moving that speed a little moves the gaps out of the way. */
static void choose_hold_above(feel_scaling *job)
{
    enum { TRIES = 8 };
    plat_feel *scaled = &job->scaled;
    plat_speed step = (plat_speed)(scaled->hold_gravity / TRIES), best = scaled->hold_above;
    plat_speed tried = plat_speed_add(best, (plat_speed)(step * (TRIES / 2)));
    uint32_t least = UINT32_MAX;
    for (uint8_t i = 0; i < TRIES && tried > 0; i++, tried = (plat_speed)(tried - step)) {
        scaled->hold_above = tried;
        match_jumps(job);
        if (job->error < least) {
            least = job->error;
            best = tried;
        }
    }
    scaled->hold_above = best;
}

/* A top falling speed that is too large to write is simply never reached. */
static bool is_top_fall(const plat_feel_field *field)
{
    return field->offset == offsetof(plat_feel, max_fall) ||
           field->offset == offsetof(plat_feel, fast_fall);
}

/* One of the two ratios is 1, so their powers fit in 17 bits. */
static plat_status scale_feel(plat_feel *feel, const scale_ratio *length, const scale_ratio *step)
{
    feel_scaling job;
    job.feel = feel;
    job.scaled = *feel;
    job.length = length;
    for (uint8_t i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        const plat_feel_field *field = &plat_feel_fields[i];
        scale_ratio by = {1, 1};
        raise_ratio(&by, length, unit_powers[field->unit][0]);
        raise_ratio(&by, step, unit_powers[field->unit][1]);
        int16_t value = plat_feel_get(feel, field);
        int32_t scaled = (int32_t)times_ratio((uint16_t)value, &by);
        if (is_top_fall(field))
            scaled = PLAT_MIN(scaled, PLAT_SPEED_MAX);
        if (value < 0 || plat_feel_set(&job.scaled, field, scaled) != PLAT_OK)
            return PLAT_ERR_RANGE;
    }
    if (feel->gravity && !feel->jump_flips) {
        if (feel->hold_gravity && feel->hold_above)
            choose_hold_above(&job);
        match_jumps(&job);
        /* A cut that only ended a steady rise must not begin to slow it. */
        if (feel->jump_cut && feel->jump_cut >= feel->jump_speed)
            job.scaled.jump_cut = PLAT_MAX(job.scaled.jump_cut, job.scaled.jump_speed);
    }
    *feel = job.scaled;
    return PLAT_OK;
}

static plat_status scale_by(plat_feel *feel, int16_t times, int16_t over, bool is_length)
{
    static const scale_ratio same = {1, 1};
    if (!feel)
        return PLAT_ERR_MISSING;
    if (times < 1 || times > SCALE_MAX || over < 1 || over > SCALE_MAX)
        return PLAT_ERR_SIZE;
    if (times == over)
        return PLAT_OK;
    scale_ratio by = {(uint32_t)times, (uint32_t)over};
    return is_length ? scale_feel(feel, &by, &same) : scale_feel(feel, &same, &by);
}

plat_status plat_feel_scale_size(plat_feel *feel, int16_t from, int16_t to)
{
    return scale_by(feel, to, from, true);
}

plat_status plat_feel_scale_rate(plat_feel *feel, int16_t from, int16_t to)
{
    return scale_by(feel, from, to, false);
}
