/* Setting a crowd up, and copying bodies in and out. */
#include "body/rules.h"
#include "crowd/batch.h"

enum { PUBLIC_BYTES = 3 * sizeof(plat_speed) + 2 * sizeof(plat_coord) + 2 + sizeof(plat_traits) };

_Static_assert(sizeof(plat_batch) + PUBLIC_BYTES * PLAT_BATCH_SIZE + PLAT_CACHE_LINE <=
                       PLAT_CROWD_BYTES(1) &&
                   sizeof(plat_batch) + PUBLIC_BYTES * PLAT_BATCH_SIZE <=
                       PLAT_CROWD_BYTES(PLAT_BATCH_SIZE + 1) - PLAT_CROWD_BYTES(1),
               "PLAT_CROWD_BYTES is too small");

static void *carve(uint8_t **memory, size_t size)
{
    void *start = *memory;
    *memory += size;
    return start;
}

plat_status plat_crowd_init(plat_crowd *crowd, const plat_crowd_def *def)
{
    if (!crowd || !def || !def->memory)
        return PLAT_ERR_MISSING;
    if (!def->capacity || def->capacity > SIZE_MAX / 128)
        return PLAT_ERR_SIZE;
    if (def->size < PLAT_CROWD_BYTES(def->capacity))
        return PLAT_ERR_FULL;

    /* The kernel reads whole batches, so even unused places hold defined values. */
    uint8_t *memory = def->memory;
    plat_zero(memory, PLAT_CROWD_BYTES(def->capacity));
    memory += (PLAT_CACHE_LINE - (uintptr_t)memory % PLAT_CACHE_LINE) % PLAT_CACHE_LINE;
    size_t batches = (def->capacity + PLAT_BATCH_SIZE - 1) / PLAT_BATCH_SIZE,
           places = batches * PLAT_BATCH_SIZE;
    crowd->count = 0;
    crowd->capacity = def->capacity;
    crowd->batches = carve(&memory, batches * sizeof *crowd->batches);
    crowd->x = carve(&memory, places * sizeof *crowd->x);
    crowd->y = carve(&memory, places * sizeof *crowd->y);
    crowd->vx = carve(&memory, places * sizeof *crowd->vx);
    crowd->vy = carve(&memory, places * sizeof *crowd->vy);
    crowd->landing_speed = carve(&memory, places * sizeof *crowd->landing_speed);
    crowd->traits = carve(&memory, places * sizeof *crowd->traits);
    crowd->contacts = carve(&memory, places);
    crowd->hits = carve(&memory, places);
    return PLAT_OK;
}

plat_status plat_crowd_get(const plat_crowd *crowd, size_t index, plat_body *body)
{
    if (index >= crowd->count)
        return PLAT_ERR_RANGE;
    plat_crowd_load(crowd, index, body);
    return PLAT_OK;
}

plat_status plat_crowd_set(plat_crowd *crowd, size_t index, const plat_body *body)
{
    if (index >= crowd->count)
        return PLAT_ERR_RANGE;
    if (!PLAT_SIZE_IS_VALID(body->box.width) || !PLAT_SIZE_IS_VALID(body->box.height))
        return PLAT_ERR_SIZE;
    plat_crowd_store(crowd, index, body);
    plat_batch *batch = PLAT_BATCH_OF(crowd, index);
    size_t i = index % PLAT_BATCH_SIZE;
    plat_member *member = &batch->members[i];
    batch->size_x[i] = 0;
    batch->gravity[i] = body->gravity;
    batch->max_fall[i] = body->max_fall;
    member->width = body->box.width;
    member->height = body->box.height;
    member->max_step = body->max_step;
    member->max_nudge = body->max_nudge;
    member->passes = body->passes;
    member->max_slope = body->max_slope;
    member->hazard_margin = body->hazard_margin;
    return PLAT_OK;
}

plat_status plat_crowd_add(plat_crowd *crowd, const plat_body *body)
{
    if (crowd->count == crowd->capacity)
        return PLAT_ERR_FULL;
    plat_status status = plat_crowd_set(crowd, crowd->count++, body);
    if (status != PLAT_OK)
        crowd->count--;
    return status;
}

plat_status plat_crowd_remove(plat_crowd *crowd, size_t index)
{
    if (index >= crowd->count)
        return PLAT_ERR_RANGE;
    plat_body last;
    plat_crowd_load(crowd, crowd->count - 1, &last);
    plat_status status = plat_crowd_set(crowd, index, &last);
    crowd->count--;
    return status;
}

plat_hash plat_crowd_hash(const plat_crowd *crowd, plat_hash hash)
{
    for (size_t index = 0; index < crowd->count; index++) {
        plat_body body;
        plat_crowd_get(crowd, index, &body);
        hash = plat_body_hash(&body, hash);
    }
    return hash;
}
