#include "rig.h"

rig_scratch plat_rig_scratch;
rig_world_memory plat_rig_world_memory;
rig_large_scratch plat_rig_large_scratch;
plat_hash plat_rig_hash;

static uint16_t dice;

void plat_rig_restart(uint16_t seed)
{
    plat_rig_hash = 0;
    dice = seed;
}

void plat_rig_note(int32_t value)
{
    plat_rig_hash = plat_hash_int(plat_rig_hash, value);
}

void plat_rig_note_point(const plat_point *point)
{
    plat_rig_note(point->x);
    plat_rig_note(point->y);
}

void plat_rig_note_box(const plat_rect *box)
{
    plat_rig_note(box->x);
    plat_rig_note(box->y);
    plat_rig_note(box->width);
    plat_rig_note(box->height);
}

void plat_rig_note_bytes(const uint8_t *bytes, size_t count)
{
    while (count--)
        plat_rig_note(*bytes++);
}

void plat_rig_note_hit(bool found, const plat_hit *hit)
{
    plat_rig_note(found);
    if (!found)
        return;
    plat_rig_note(hit->x);
    plat_rig_note(hit->y);
    plat_rig_note(hit->direction);
    plat_rig_note(hit->column);
    plat_rig_note(hit->row);
    plat_rig_note(hit->tile);
    plat_rig_note(hit->body != NULL);
}

int16_t plat_rig_roll(int16_t low, int16_t high)
{
    dice ^= (uint16_t)(dice << 7);
    dice ^= dice >> 9;
    dice ^= (uint16_t)(dice << 8);
    uint16_t choices = (uint16_t)((uint16_t)high - (uint16_t)low + 1U);
    return (int16_t)(low + (int32_t)(dice % choices));
}

bool plat_rig_one_in(int16_t count)
{
    return plat_rig_roll(1, count) == 1;
}
