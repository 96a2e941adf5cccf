/* Numbers, boxes, statuses and the hash. */
#include "base/arith.h"

plat_coord plat_floor_mod(plat_coord value, plat_coord modulus)
{
    plat_ucoord rest = (plat_ucoord)(value < 0 ? ~value : value) % (plat_ucoord)modulus;
    return (plat_coord)(value < 0 ? (plat_ucoord)modulus - 1 - rest : rest);
}

plat_speed plat_speed_add(plat_speed a, plat_speed b)
{
    if (b > 0 && a > PLAT_SPEED_MAX - b)
        return PLAT_SPEED_MAX;
    if (b < 0 && a < -PLAT_SPEED_MAX - b)
        return -PLAT_SPEED_MAX;
    return (plat_speed)(a + b);
}

uint16_t plat_sqrt(uint32_t value)
{
    uint16_t root = 0;
    for (uint16_t bit = 0x8000U; bit; bit >>= 1) {
        uint16_t trial = root | bit;
        if ((uint32_t)trial * trial <= value)
            root = trial;
    }
    return root;
}

void plat_zero(void *memory, size_t size)
{
    for (uint8_t *byte = memory; size; size--)
        *byte++ = 0;
}

static bool clip_span(plat_coord *start, plat_coord *length, plat_coord limit)
{
    if (*length <= 0 || *start >= limit)
        return false;
    if (*start < 0) {
        *length = (plat_coord)(*length + *start);
        *start = 0;
    }
    if (*length > limit - *start)
        *length = (plat_coord)(limit - *start);
    return *length > 0;
}

bool plat_rect_clip(plat_rect *box, plat_coord width, plat_coord height)
{
    return clip_span(&box->x, &box->width, width) && clip_span(&box->y, &box->height, height);
}

static bool spans_overlap(plat_coord a, plat_coord a_length, plat_coord b, plat_coord b_length)
{
    if (a_length <= 0 || b_length <= 0)
        return false;
    if (a < b)
        return (plat_ucoord)((plat_ucoord)b - (plat_ucoord)a) < (plat_ucoord)a_length;
    return (plat_ucoord)((plat_ucoord)a - (plat_ucoord)b) < (plat_ucoord)b_length;
}

bool plat_rect_overlaps(const plat_rect *a, const plat_rect *b)
{
    return spans_overlap(a->x, a->width, b->x, b->width) &&
           spans_overlap(a->y, a->height, b->y, b->height);
}

plat_hash plat_hash_int(plat_hash hash, int32_t value)
{
    /* Shifts and adds only: a Z80 has no multiply. The constant makes runs of zeros count. */
    hash += (uint32_t)value + UINT32_C(0x9E3779B9);
    hash ^= hash << 13;
    hash ^= hash >> 17;
    hash += hash << 5;
    return hash ^ hash >> 11;
}

const char *plat_status_text(plat_status status)
{
    static const char *const texts[] = {
        [PLAT_OK] = "done",
        [PLAT_ERR_MISSING] = "something needed is null or not set up",
        [PLAT_ERR_SIZE] = "a size is out of range",
        [PLAT_ERR_RANGE] = "a value is out of range",
        [PLAT_ERR_UNSUPPORTED] = "the feature is switched off in this build",
        [PLAT_ERR_READ_ONLY] = "the map is read-only",
        [PLAT_ERR_BLOCKED] = "something solid is in the way",
        [PLAT_ERR_FULL] = "the buffer is too small",
        [PLAT_ERR_TRUNCATED] = "the data ends early",
        [PLAT_ERR_OVERLONG] = "the data goes on past the last cell",
        [PLAT_ERR_MALFORMED] = "the data is malformed",
        [PLAT_ERR_DAMAGED] = "the data is damaged",
        [PLAT_ERR_VERSION] = "the data is from a later version",
        [PLAT_ERR_MISMATCH] = "the saved state has another label or other parts",
        [PLAT_ERR_WRONG_LEVEL] = "the saved state is of another level",
    };
    return status < sizeof texts / sizeof *texts ? texts[status] : "unknown status";
}

#ifdef __SDCC_z80
/* SDCC 4.2's routine for multiplying two int16_t into an int32_t takes their signs from their low
 * bytes. lib/sdcc/archive.sh sends its calls here. `volatile` keeps this from being one of them. */
int32_t plat_z80_multiply(int16_t a, int16_t b)
{
    volatile int32_t wide = a;
    return wide * b;
}
#endif
