/* A crowd keeps its bodies as arrays, so that the step's kernel can run on many at once. The fields
 * that games do not see are held in batches of 64 bodies. What the kernel reads is 16 bits wide, so
 * that a vector holds many. A body that leaves its zone is copied out, stepped alone and copied
 * back.
 */
#ifndef PLAT_CROWD_BATCH_H
#define PLAT_CROWD_BATCH_H

#include "body/zone.h"

#include <platcore/crowd.h>

enum { PLAT_BATCH_SIZE = 64, PLAT_CACHE_LINE = 64 };

/* What the kernel does not read. */
typedef struct plat_member {
    plat_coord width, height;
    uint8_t max_step, max_slope, max_nudge, hazard_margin;
    plat_layers passes;
    plat_traits covered_traits;
} plat_member;

/* Where a member's two-bit fields are in its byte of `bits`. SDCC 4.2 copies C's own bit-fields
 * wrongly. */
enum { PLAT_AT_WALLS, PLAT_AT_ENDS = 2, PLAT_AT_GRAVITY = 4, PLAT_AT_Y_FIRST = 6 };
#define PLAT_BITS_AT(byte, at) ((uint8_t)((byte) >> (at)&3))

typedef struct plat_batch {
    int16_t sub_x[PLAT_BATCH_SIZE], sub_y[PLAT_BATCH_SIZE];
    plat_speed gravity[PLAT_BATCH_SIZE], max_fall[PLAT_BATCH_SIZE];
    /* The zones. */
    plat_span into_x[PLAT_BATCH_SIZE], into_y[PLAT_BATCH_SIZE];
    plat_span size_x[PLAT_BATCH_SIZE], size_y[PLAT_BATCH_SIZE];
    plat_pixels airborne[PLAT_BATCH_SIZE];
    plat_span phase[PLAT_BATCH_SIZE];
    int16_t gradient[PLAT_BATCH_SIZE];
    plat_speed conveyor[PLAT_BATCH_SIZE];
    plat_traits traits[PLAT_BATCH_SIZE];
    plat_member members[PLAT_BATCH_SIZE];
    uint8_t bits[PLAT_BATCH_SIZE];
    union {
        plat_stamp stamp; /* That of every zone here. */
        uint8_t cache_line[PLAT_CACHE_LINE];
    };
} plat_batch;

#define PLAT_BATCH_OF(crowd, index) (&(crowd)->batches[(index) / PLAT_BATCH_SIZE])

/* The public arrays are const so that games cannot move a body out of its zone unnoticed. */
/* NOLINTNEXTLINE(performance-no-int-to-ptr): SDCC warns of a plain cast. */
#define PLAT_WRITABLE(type, array) ((type *)(uintptr_t)(array))

/* Copies out the fields of a batch that the kernel reads. */
PLAT_INLINE void plat_batch_load(const plat_batch *batch, size_t i, plat_body *body)
{
    plat_zone *zone = &body->zone;
    body->sub_x = batch->sub_x[i];
    body->sub_y = batch->sub_y[i];
    body->gravity = batch->gravity[i];
    body->max_fall = batch->max_fall[i];
    zone->x.into = batch->into_x[i];
    zone->x.size = batch->size_x[i];
    zone->y.into = batch->into_y[i];
    zone->y.size = batch->size_y[i];
    zone->airborne = batch->airborne[i];
    zone->contacts = (uint8_t)(~batch->airborne[i] & PLAT_CONTACT_GROUND);
    zone->phase = batch->phase[i];
    zone->gradient = batch->gradient[i];
    zone->conveyor = batch->conveyor[i];
    zone->traits = batch->traits[i];
}

/* Stores the fields of a batch that the kernel changes. */
PLAT_INLINE void plat_batch_store(plat_batch *batch, size_t i, const plat_body *body)
{
    batch->sub_x[i] = body->sub_x;
    batch->sub_y[i] = body->sub_y;
    batch->into_x[i] = body->zone.x.into;
    batch->into_y[i] = body->zone.y.into;
    batch->phase[i] = body->zone.phase;
}

PLAT_INLINE void plat_crowd_load(const plat_crowd *crowd, size_t index, plat_body *body)
{
    const plat_batch *batch = PLAT_BATCH_OF(crowd, index);
    size_t i = index % PLAT_BATCH_SIZE;
    const plat_member *member = &batch->members[i];
    const uint8_t bits = batch->bits[i];
    plat_zone *zone = &body->zone;
    plat_batch_load(batch, i, body);
    body->vx = crowd->vx[index];
    body->vy = crowd->vy[index];
    body->contacts = crowd->contacts[index];
    body->hits = crowd->hits[index];
    body->traits = crowd->traits[index];
    body->box.x = crowd->x[index];
    body->box.y = crowd->y[index];
    body->box.width = member->width;
    body->box.height = member->height;
    body->max_step = member->max_step;
    body->max_nudge = member->max_nudge;
    body->y_first = PLAT_BITS_AT(bits, PLAT_AT_Y_FIRST);
    body->max_slope = member->max_slope;
    body->hazard_margin = member->hazard_margin;
    body->gravity_direction = PLAT_BITS_AT(bits, PLAT_AT_GRAVITY);
    body->passes = member->passes;
    body->landing_speed = crowd->landing_speed[index];
    body->touches = NULL;
    body->zone_stamp = batch->stamp;
    zone->walls = PLAT_BITS_AT(bits, PLAT_AT_WALLS);
    zone->ends = PLAT_BITS_AT(bits, PLAT_AT_ENDS);
    zone->covered_traits = member->covered_traits;
    plat_zone_note_body(body);
}

/* Stores all that a step can change. */
PLAT_INLINE void plat_crowd_store(const plat_crowd *crowd, size_t index, const plat_body *body)
{
    plat_batch *batch = PLAT_BATCH_OF(crowd, index);
    size_t i = index % PLAT_BATCH_SIZE;
    const plat_zone *zone = &body->zone;
    crowd->vx[index] = body->vx;
    crowd->vy[index] = body->vy;
    PLAT_WRITABLE(plat_coord, crowd->x)[index] = body->box.x;
    PLAT_WRITABLE(plat_coord, crowd->y)[index] = body->box.y;
    PLAT_WRITABLE(plat_traits, crowd->traits)[index] = body->traits;
    PLAT_WRITABLE(plat_speed, crowd->landing_speed)[index] = body->landing_speed;
    plat_batch_store(batch, i, body);
    batch->size_x[i] = zone->x.size;
    batch->size_y[i] = zone->y.size;
    batch->airborne[i] = zone->airborne;
    batch->gradient[i] = zone->gradient;
    batch->conveyor[i] = zone->conveyor;
    batch->traits[i] = zone->traits;
    batch->members[i].covered_traits = zone->covered_traits;
    batch->bits[i] =
        (uint8_t)((zone->walls & 3) << PLAT_AT_WALLS | (zone->ends & 3) << PLAT_AT_ENDS |
                  (body->gravity_direction & 3) << PLAT_AT_GRAVITY |
                  body->y_first << PLAT_AT_Y_FIRST);
    PLAT_WRITABLE(uint8_t, crowd->contacts)[index] = body->contacts;
    PLAT_WRITABLE(uint8_t, crowd->hits)[index] = body->hits;
}

#endif
