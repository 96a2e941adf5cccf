/* Waking and sleeping. The area moves in steps, so most frames find it where it was and do nothing.
 */
#include "base/arith.h"
#include "spawner/box_tree.h"
#include "spawner/spawner_fields.h"

/* Things sleep a step further out than they wake, so that a view that wavers wakes nothing twice.
 */
enum { AREA_STEP = 16, WIDEST_MARGIN = 256 };

static bool is_sound_span(plat_coord start, plat_coord size)
{
    return start >= -PLAT_COORD_MAX && size >= 0 && start <= PLAT_COORD_MAX - size;
}

plat_status plat_spawner_init(plat_spawner *spawner, const plat_spawner_def *def)
{
    if (!spawner || !def || !def->wake || !def->sleep || !def->words || (def->count && !def->boxes))
        return PLAT_ERR_MISSING;
    if (def->count < 0 || def->count > PLAT_COORD_MAX || def->slots < 1 ||
        (def->stride && def->stride < sizeof(plat_rect)))
        return PLAT_ERR_SIZE;
    if (def->margin < 0 || def->margin > WIDEST_MARGIN)
        return PLAT_ERR_RANGE;
    if (def->word_count < PLAT_SPAWNER_WORDS(def->count, def->slots))
        return PLAT_ERR_FULL;
    /* `def` may point to the spawner's own copy, so that is not cleared. */
    spawner->def = *def;
    plat_zero(spawner, offsetof(plat_spawner, def));
    for (plat_coord index = 0; index < def->count; index++) {
        const plat_rect *box = plat_spawn_box(spawner, index);
        if (!is_sound_span(box->x, box->width) || !is_sound_span(box->y, box->height))
            return PLAT_ERR_RANGE;
    }
    spawner->area.map = def->map;
    spawner->may_wake = true;
    spawner->occupants = def->words;
    for (plat_coord slot = 0; slot < def->slots; slot++)
        spawner->occupants[slot] = PLAT_NO_SPAWN;
    spawner->states = (uint8_t *)plat_box_tree_build(spawner, def->words + def->slots);
    plat_zero(spawner->states, PLAT_SPAWN_STATE_BYTES(spawner));
    return PLAT_OK;
}

uint8_t plat_spawner_state(const plat_spawner *spawner, plat_coord index)
{
    if ((plat_ucoord)index >= (plat_ucoord)spawner->def.count)
        return PLAT_SPAWN_GONE;
    return spawner->states[index >> 2] >> (index & 3) * 2 & 3;
}

void plat_spawner_set_state(plat_spawner *spawner, plat_coord index, uint8_t state)
{
    state ^= plat_spawner_state(spawner, index);
    spawner->states[index >> 2] ^= (uint8_t)(state << (index & 3) * 2);
}

plat_coord plat_spawner_index(const plat_spawner *spawner, plat_coord slot)
{
    if ((plat_ucoord)slot >= (plat_ucoord)spawner->def.slots)
        return PLAT_NO_SPAWN;
    return spawner->occupants[slot];
}

static void vacate_slot(plat_spawner *spawner, plat_coord slot, uint8_t state)
{
    const plat_coord index = plat_spawner_index(spawner, slot);
    if (index == PLAT_NO_SPAWN)
        return;
    /* The hook comes first, so that it can still ask what is in the slot. */
    spawner->def.sleep(spawner->def.user, slot);
    spawner->occupants[slot] = PLAT_NO_SPAWN;
    plat_spawner_set_state(spawner, index, state);
}

static void sleep_far_things(plat_spawner *spawner, const plat_spawn_area *area)
{
    const plat_spawn_area near = {area->right + AREA_STEP, area->left - AREA_STEP,
                                  area->bottom + AREA_STEP, area->top - AREA_STEP, area->map};
    const plat_spawner_def *def = &spawner->def;
    spawner->may_sleep = false;
    const plat_coord *const first = spawner->occupants, *const end = first + def->slots;
    for (const plat_coord *occupant = first; occupant != end; occupant++) {
        if (*occupant < 0 || plat_spawn_is_in(plat_spawn_box(spawner, *occupant), &near))
            continue;
        const plat_coord slot = (plat_coord)(occupant - first);
        if (def->locate && plat_spawn_is_in(def->locate(def->user, slot), &near))
            spawner->may_sleep = true;
        else
            vacate_slot(spawner, slot, PLAT_SPAWN_ASLEEP);
    }
}

/* While this runs, plat_spawner::area is still the last frame's. */
static void wake_object(plat_spawner *spawner, plat_coord index)
{
    uint8_t state = plat_spawner_state(spawner, index);
    if (state == PLAT_SPAWN_DISMISSED) {
        if (spawner->has_area && plat_spawn_is_in(plat_spawn_box(spawner, index), &spawner->area))
            return;
    } else if (state != PLAT_SPAWN_ASLEEP) {
        return;
    }
    const plat_coord slot = spawner->def.wake(spawner->def.user, index);
    PLAT_ASSERT(slot < spawner->def.slots && plat_spawner_index(spawner, slot) == PLAT_NO_SPAWN);
    if ((plat_ucoord)slot < (plat_ucoord)spawner->def.slots) {
        spawner->occupants[slot] = index;
        state = PLAT_SPAWN_AWAKE;
    } else {
        spawner->may_wake = true;
        state = PLAT_SPAWN_ASLEEP;
    }
    plat_spawner_set_state(spawner, index, state);
}

/* The sides on which one area reaches past another. */
static uint8_t sides_beyond(const plat_spawn_area *area, const plat_spawn_area *other)
{
    uint8_t sides = area->left < other->left ? PLAT_LEFT : 0;
    if (area->right > other->right)
        sides |= PLAT_RIGHT;
    if (area->top < other->top)
        sides |= PLAT_UP;
    return area->bottom > other->bottom ? sides | PLAT_DOWN : sides;
}

/* Whatever is in the last area has had its chance. So if the area has grown on one side only, just
 * the strip on that side is searched. */
static void wake_near_objects(plat_spawner *spawner, const plat_spawn_area *area, uint8_t sides)
{
    const plat_spawn_area *last = &spawner->area;
    plat_spawn_area strip;
    strip = *area;
    if (sides == PLAT_LEFT)
        strip.right = PLAT_MIN(area->right, last->left);
    else if (sides == PLAT_RIGHT)
        strip.left = PLAT_MAX(area->left, last->right);
    else if (sides == PLAT_UP)
        strip.bottom = PLAT_MIN(area->bottom, last->top);
    else if (sides == PLAT_DOWN)
        strip.top = PLAT_MAX(area->top, last->bottom);
    spawner->may_wake = false;
    plat_box_tree_search(spawner, &strip, wake_object);
}

void plat_spawner_update(plat_spawner *spawner, const plat_rect *view)
{
    PLAT_ASSERT(spawner && spawner->states && view);
    const plat_coord margin = spawner->def.margin, outward = margin + (AREA_STEP - 1);
    plat_spawn_area area;
    area.left = (plat_coord)((view->x - margin) & -AREA_STEP);
    area.top = (plat_coord)((view->y - margin) & -AREA_STEP);
    area.right = (plat_coord)((view->x + view->width + outward) & -AREA_STEP);
    area.bottom = (plat_coord)((view->y + view->height + outward) & -AREA_STEP);
    const plat_spawn_area *last = &spawner->area;
    if (area.left == last->left && area.right == last->right && area.top == last->top &&
        area.bottom == last->bottom && !spawner->may_sleep && !spawner->may_wake)
        return;
    area.map = spawner->def.map;
    if (sides_beyond(last, &area) || spawner->may_sleep)
        sleep_far_things(spawner, &area);
    const uint8_t sides =
        spawner->may_wake ? PLAT_HORIZONTAL | PLAT_VERTICAL : sides_beyond(&area, last);
    if (sides)
        wake_near_objects(spawner, &area, sides);
    spawner->area = area;
    spawner->has_area = true;
}

void plat_spawner_remove(plat_spawner *spawner, plat_coord slot)
{
    vacate_slot(spawner, slot, PLAT_SPAWN_GONE);
}

void plat_spawner_dismiss(plat_spawner *spawner, plat_coord slot)
{
    vacate_slot(spawner, slot, PLAT_SPAWN_DISMISSED);
}

void plat_spawner_restart(plat_spawner *spawner)
{
    for (plat_coord slot = 0; slot < spawner->def.slots; slot++)
        vacate_slot(spawner, slot, PLAT_SPAWN_ASLEEP);
    /* With no area, the view has been away from everything that was dismissed. */
    spawner->has_area = false;
    spawner->may_wake = true;
}

void plat_spawner_set_gone(plat_spawner *spawner, plat_coord index, bool gone)
{
    const bool was_gone = plat_spawner_state(spawner, index) == PLAT_SPAWN_GONE;
    if (gone == was_gone || (plat_ucoord)index >= (plat_ucoord)spawner->def.count)
        return;
    for (plat_coord slot = 0; slot < spawner->def.slots; slot++)
        if (spawner->occupants[slot] == index)
            vacate_slot(spawner, slot, PLAT_SPAWN_GONE);
    plat_spawner_set_state(spawner, index, gone ? PLAT_SPAWN_GONE : PLAT_SPAWN_ASLEEP);
    spawner->may_wake = true;
}

plat_hash plat_spawner_hash(const plat_spawner *spawner, plat_hash hash)
{
    PLAT_HASH_FIELDS(plat_spawner, spawner, PLAT_SPAWNER_FIELDS, plat_coord);
    for (size_t byte = 0; byte < PLAT_SPAWN_STATE_BYTES(spawner); byte++)
        hash = plat_hash_int(hash, spawner->states[byte]);
    for (plat_coord slot = 0; slot < spawner->def.slots; slot++)
        hash = plat_hash_int(hash, spawner->occupants[slot]);
    return hash;
}
