/* A platform's speed in a frame is the difference between two places on its path, each in 1/256
 * pixel. Those differences add up to exactly the whole leg, so a platform never drifts. */
#include "world/path.h"
#include "base/arith.h"

enum { MOST_POINTS = 128, LONGEST_LEG = 32000, WIDEST_RADIUS = 8000, WHOLE = 0x4000 };

/* `value * part / whole`, rounded toward zero, where `part` is no more than `whole`. */
static int32_t portion(int32_t value, uint16_t part, uint16_t whole)
{
    uint32_t size = (uint32_t)PLAT_ABS(value);
    int32_t result = (int32_t)(size / whole * part + size % whole * part / whole);
    return value < 0 ? -result : result;
}

/* How much of `value` a leg has covered at some time. Easing follows 3t^2 - 2t^3. */
static int32_t progress(const plat_path *path, int32_t value, uint16_t time, uint16_t frames)
{
    if (!path->eased)
        return portion(value, time, frames);
    int32_t squared = portion(portion(value, time, frames), time, frames);
    return 3 * squared - 2 * portion(squared, time, frames);
}

/* `length` times the sine of an angle, given in 1/4096 degree. The polynomial is within 1/5000. */
static int32_t times_sine(int32_t length, int32_t angle)
{
    const int32_t quarter = INT32_C(90) * 4096;
    angle %= 4 * quarter;
    if (angle < 0)
        angle += 4 * quarter;
    if (angle >= 2 * quarter) {
        angle -= 2 * quarter;
        length = -length;
    }
    int32_t x = (angle > quarter ? 2 * quarter - angle : angle) * 2 / 45, squared = x * x / WHOLE;
    int32_t sine = x * (25728 - squared * (10519 - squared * 1175 / WHOLE) / WHOLE) / WHOLE;
    return portion(length, (uint16_t)PLAT_MIN(sine, WHOLE), WHOLE);
}

/* One leg of a path. Going back, a platform takes the same leg from its end to its start. */
typedef struct path_leg {
    const plat_waypoint *from, *to; /* Or null for a circle. */
    uint16_t frames, pause;
    bool backward;
} path_leg;

static uint8_t count_legs(const plat_path *path)
{
    uint8_t one_way = (uint8_t)(path->points ? path->count - (path->repeat != PLAT_PATH_LOOP) : 1);
    return (uint8_t)(path->repeat == PLAT_PATH_TO_AND_FRO ? 2 * one_way : one_way);
}

static void find_leg(const plat_path *path, uint8_t number, path_leg *leg)
{
    const uint8_t legs = count_legs(path);
    leg->backward = path->repeat == PLAT_PATH_TO_AND_FRO && number >= legs / 2;
    leg->frames = path->frames;
    leg->pause = path->pause;
    leg->from = leg->to = NULL;
    if (!path->points)
        return;
    uint8_t first = (uint8_t)(leg->backward ? legs - 1 - number : number);
    leg->from = &path->points[first];
    leg->to = first + 1 == path->count ? path->points : leg->from + 1;
    const plat_waypoint *start = leg->backward ? leg->to : leg->from;
    if (leg->from->frames)
        leg->frames = leg->from->frames;
    if (start->pause)
        leg->pause = start->pause;
}

/* Where a leg is after some frames, in 1/256 pixel. `place` gets x and then y. */
static void find_place(const plat_path *path, const path_leg *leg, uint16_t time, int32_t *place)
{
    if (leg->backward)
        time = (uint16_t)(leg->frames - time);
    if (leg->from) {
        place[0] = progress(path, ((int32_t)leg->to->x - leg->from->x) * 256, time, leg->frames);
        place[1] = progress(path, ((int32_t)leg->to->y - leg->from->y) * 256, time, leg->frames);
        return;
    }
    int32_t sweep = path->sweep ? path->sweep : 360, radius = (int32_t)path->radius * 256;
    int32_t angle = (int32_t)path->start * 4096 + progress(path, sweep * 4096, time, leg->frames);
    place[0] = times_sine(radius, angle);
    place[1] = times_sine(radius, angle - INT32_C(90) * 4096);
}

void plat_path_advance(plat_object *platform)
{
    const plat_path *path = platform->path;
    plat_body *body = &platform->body;
    body->vx = body->vy = 0;
    if (platform->leg >= count_legs(path))
        return;
    path_leg leg;
    find_leg(path, platform->leg, &leg);
    const uint16_t clock = platform->patrol_clock++;
    if (clock < leg.pause)
        return;
    const uint16_t time = (uint16_t)(clock - leg.pause);
    if (time < leg.frames) {
        int32_t from[2], to[2];
        find_place(path, &leg, time, from);
        find_place(path, &leg, (uint16_t)(time + 1), to);
        body->vx = (plat_speed)(to[0] - from[0]);
        body->vy = (plat_speed)(to[1] - from[1]);
    }
    if (time + 1U >= leg.frames) {
        platform->patrol_clock = 0;
        if (++platform->leg == count_legs(path) && path->repeat != PLAT_PATH_ONCE)
            platform->leg = 0;
    }
}

/* How far it is along the longer axis from one waypoint to another, or -1 if that is too far. */
static int32_t leg_extent(const plat_waypoint *from, const plat_waypoint *to, int32_t *length)
{
    plat_ucoord dx = (plat_ucoord)((plat_ucoord)PLAT_MAX(from->x, to->x) -
                                   (plat_ucoord)PLAT_MIN(from->x, to->x));
    plat_ucoord dy = (plat_ucoord)((plat_ucoord)PLAT_MAX(from->y, to->y) -
                                   (plat_ucoord)PLAT_MIN(from->y, to->y));
    if (dx > LONGEST_LEG || dy > LONGEST_LEG)
        return -1;
    *length = plat_sqrt((uint32_t)dx * dx + (uint32_t)dy * dy);
    return (int32_t)PLAT_MAX(dx, dy);
}

plat_status plat_path_check(const plat_path *path)
{
    if (!path)
        return PLAT_ERR_MISSING;
    if (path->points ? path->count < 2 || path->count > MOST_POINTS
                     : path->radius < 1 || path->radius > WIDEST_RADIUS)
        return PLAT_ERR_SIZE;
    const int sweep = path->sweep ? PLAT_ABS(path->sweep) : 360;
    if (path->repeat > PLAT_PATH_ONCE ||
        (path->points ? path->radius
                      : sweep > 360 || (sweep < 360 && path->repeat == PLAT_PATH_LOOP)))
        return PLAT_ERR_RANGE;
    for (uint8_t number = 0; number < count_legs(path); number++) {
        path_leg leg;
        find_leg(path, number, &leg);
        /* An arc is under 1/57 of the radius long for each degree. Easing peaks at 1.5 times the
         * mean. */
        int32_t length, pixels = leg.from ? leg_extent(leg.from, leg.to, &length)
                                          : (int32_t)path->radius * sweep / 57 + 1;
        if (pixels < 0 || !leg.frames || leg.pause > UINT16_MAX - leg.frames ||
            pixels > (int32_t)leg.frames * (path->eased ? 83 : 125))
            return PLAT_ERR_RANGE;
    }
    return PLAT_OK;
}

plat_status plat_path_set_speed(plat_waypoint *points, uint8_t count, plat_speed speed)
{
    if (!points)
        return PLAT_ERR_MISSING;
    if (speed <= 0)
        return PLAT_ERR_RANGE;
    /* The first pass only checks. */
    for (uint8_t pass = 0; pass < 2; pass++) {
        for (uint8_t i = 0; i < count; i++) {
            int32_t length = 0;
            if (leg_extent(&points[i], &points[i + 1 == count ? 0 : i + 1], &length) < 0)
                return PLAT_ERR_RANGE;
            int32_t frames = (length * 256 + speed / 2) / speed;
            if (frames > (int32_t)UINT16_MAX)
                return PLAT_ERR_RANGE;
            if (pass)
                points[i].frames = (uint16_t)PLAT_MAX(frames, 1);
        }
    }
    return PLAT_OK;
}
