/* Stepping a crowd: the kernel over each batch, and then a full step for the few that it left. */
#include "body/step.h"
#include "crowd/batch.h"
#include "tilemap/edits.h"

/* Runs the kernel on every place in a batch, and marks with a 1 in `missed` each that it leaves.
 * The arrays are arguments so that the compiler knows that they do not overlap. */
PLAT_INLINE void glide_arrays(plat_batch *restrict batch, plat_coord *restrict x,
                              plat_coord *restrict y, const plat_speed *restrict vx,
                              plat_speed *restrict vy, uint8_t *restrict contacts,
                              uint8_t *restrict hits, plat_traits *restrict traits,
                              plat_speed *restrict landing_speed, uint8_t *restrict missed)
{
    int16_t stays[PLAT_BATCH_SIZE];
    for (size_t i = 0; i < PLAT_BATCH_SIZE; i++) {
        /* Starting from 0, 0, the box ends up with the move in it, which fits 16 bits. */
        plat_body body;
        plat_batch_load(batch, i, &body);
        body.box.x = body.box.y = 0;
        body.vx = vx[i];
        body.vy = vy[i];
        body.contacts = PLAT_CONTACT_GROUND;
        body.traits = 0;
        body.landing_speed = 0;
        body.zone.x.size = plat_is_slow(&body) ? body.zone.x.size : 0;
        stays[i] = plat_glide(&body) ? -1 : 0;
        plat_batch_store(batch, i, &body);
        x[i] = (plat_coord)(x[i] + (int16_t)body.box.x);
        y[i] = (plat_coord)(y[i] + (int16_t)body.box.y);
        vy[i] = body.vy;
        traits[i] = body.traits;
        landing_speed[i] = body.landing_speed;
    }
    /* Bytes would double the width of the loop above, and run it out of registers. */
    for (size_t i = 0; i < PLAT_BATCH_SIZE; i++) {
        uint8_t reported = (uint8_t)(~batch->airborne[i] & PLAT_CONTACT_GROUND), kept = contacts[i];
        contacts[i] = hits[i] = stays[i] ? reported : kept;
        missed[i] = !stays[i];
    }
}

PLAT_HOT void glide_batch(const plat_crowd *crowd, size_t first, uint8_t *missed)
{
    glide_arrays(PLAT_BATCH_OF(crowd, first), PLAT_WRITABLE(plat_coord, crowd->x) + first,
                 PLAT_WRITABLE(plat_coord, crowd->y) + first, crowd->vx + first, crowd->vy + first,
                 PLAT_WRITABLE(uint8_t, crowd->contacts) + first,
                 PLAT_WRITABLE(uint8_t, crowd->hits) + first,
                 PLAT_WRITABLE(plat_traits, crowd->traits) + first,
                 PLAT_WRITABLE(plat_speed, crowd->landing_speed) + first, missed);
}

/* The same C, compiled a second time for the wider vectors that most x86 CPUs have. */
#if defined(__x86_64__) && defined(__GNUC__) && __STDC_HOSTED__ && !defined(__AVX2__)
__attribute__((target("avx2"))) static void glide_with_avx2(const plat_crowd *crowd, size_t first,
                                                            uint8_t *missed)
{
    glide_batch(crowd, first, missed);
}

static void glide_fastest(const plat_crowd *crowd, size_t first, uint8_t *missed)
{
    if (__builtin_cpu_supports("avx2"))
        glide_with_avx2(crowd, first, missed);
    else
        glide_batch(crowd, first, missed);
}
#else
#define glide_fastest glide_batch
#endif

PLAT_HOT void step_member(const plat_crowd *crowd, const plat_map *map, size_t index,
                          void (*step)(plat_body *, const plat_map *))
{
    plat_body body;
    plat_crowd_load(crowd, index, &body);
    step(&body, map);
    plat_crowd_store(crowd, index, &body);
}

static void step_missed(const plat_crowd *restrict crowd, const plat_map *map, size_t first,
                        size_t count, const uint8_t *missed)
{
#if PLAT_DEEP_PIPELINE && defined(__GNUC__)
    /* Gathered into bits, the few that missed are found without a branch for each body. */
    uint64_t bits = 0;
    for (int i = 0; i < PLAT_BATCH_SIZE; i += 8) {
        uint64_t bytes = 0;
        for (int byte = 0; byte < 8; byte++)
            bytes |= (uint64_t)missed[i + byte] << 8 * byte;
        bits |= bytes * UINT64_C(0x0102040810204080) >> 56 << i;
    }
    for (bits &= UINT64_MAX >> (PLAT_BATCH_SIZE - count); bits; bits &= bits - 1)
        step_member(crowd, map, first + (size_t)__builtin_ctzll(bits), plat_step_in_full);
#else
    for (size_t i = 0; i < count; i++)
        if (missed[i])
            step_member(crowd, map, first + i, plat_step_in_full);
#endif
}

/* A batch's memory is read in an order that no CPU foresees, so in a crowd that is too large for
 * the cache it is asked for while the batches before it are stepped. */
static void prefetch_ahead(const plat_crowd *crowd, size_t first)
{
#if PLAT_DEEP_PIPELINE && defined(__GNUC__)
    enum { FITS_CACHE = 8192, AHEAD = 3 * PLAT_BATCH_SIZE };
    if (crowd->count > FITS_CACHE && first + AHEAD < crowd->count)
        for (size_t offset = 0; offset < sizeof(plat_batch); offset += PLAT_CACHE_LINE)
            __builtin_prefetch((const char *)PLAT_BATCH_OF(crowd, first + AHEAD) + offset);
#else
    (void)crowd;
    (void)first;
#endif
}

/* Brings a batch up to the map's stamp. Zones survive edits that are all elsewhere. */
static void renew_batch(const plat_crowd *crowd, const plat_map *map, size_t first, size_t count)
{
    plat_batch *batch = PLAT_BATCH_OF(crowd, first);
    uint8_t edits = plat_map_edits_since(map, batch->stamp);
    batch->stamp = map->stamp;
    if (edits == PLAT_EDITS_UNKNOWN) {
        plat_zero(batch->size_x, sizeof batch->size_x);
        return;
    }
    while (edits--) {
        plat_rect edited;
        plat_find_edited_pixels(map, edits, &edited);
        for (size_t i = 0; i < count; i++) {
            plat_body body;
            plat_crowd_load(crowd, first + i, &body);
            if (PLAT_HAS_ZONE(&body) && plat_zone_meets(&body, &edited))
                batch->size_x[i] = 0;
        }
    }
}

static void step_range(const plat_crowd *crowd, const plat_map *map, size_t begin, size_t end)
{
    for (size_t first = begin; first < end; first += PLAT_BATCH_SIZE)
        if (PLAT_BATCH_OF(crowd, first)->stamp != map->stamp)
            renew_batch(crowd, map, first, PLAT_MIN(end - first, PLAT_BATCH_SIZE));

    /* Each body has to ask about moving solids, and assertions check one body at a time. */
    if ((PLAT_WITH_WORLD && map->solids) || PLAT_WITH_ASSERTS) {
        for (size_t index = begin; index < end; index++)
            step_member(crowd, map, index, plat_body_step);
        return;
    }

    /* Taking a batch's misses after the next batch's kernel saves the CPU from waiting for them. */
    uint8_t missed[2][PLAT_BATCH_SIZE];
    glide_fastest(crowd, begin, missed[0]);
    for (size_t first = begin, turn = 0; first < end; first += PLAT_BATCH_SIZE, turn ^= 1) {
        if (first + PLAT_BATCH_SIZE < end)
            glide_fastest(crowd, first + PLAT_BATCH_SIZE, missed[turn ^ 1]);
        prefetch_ahead(crowd, first);
        step_missed(crowd, map, first, PLAT_MIN(end - first, PLAT_BATCH_SIZE), missed[turn]);
    }
}

void plat_crowd_step_part(plat_crowd *crowd, const plat_map *map, size_t part, size_t parts)
{
    if (part >= parts)
        return;
    size_t batches = (crowd->count + PLAT_BATCH_SIZE - 1) / PLAT_BATCH_SIZE;
    size_t share = batches / parts, extra = batches % parts;
    size_t begin = (part * share + PLAT_MIN(part, extra)) * PLAT_BATCH_SIZE;
    size_t end = begin + (share + (part < extra)) * PLAT_BATCH_SIZE;
    if (begin != end)
        step_range(crowd, map, begin, PLAT_MIN(end, crowd->count));
}

void plat_crowd_step(plat_crowd *crowd, const plat_map *map)
{
    plat_crowd_step_part(crowd, map, 0, 1);
}
