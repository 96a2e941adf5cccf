/* A spawner's changing state; see base/fields.h. Besides its fields it has a state for each object
 * and an occupant for each slot. */
#ifndef PLAT_SPAWNER_FIELDS_H
#define PLAT_SPAWNER_FIELDS_H

#include "base/fields.h"

#include <platcore/spawner.h>

/* An area can reach a little past the last coordinate. */
#define PLAT_AREA_MAX (PLAT_COORD_MAX + 700)

#define PLAT_SPAWNER_FIELDS(FIELD, OTHER)                     \
    FIELD(ALWAYS, area.left, -PLAT_AREA_MAX, PLAT_AREA_MAX)   \
    FIELD(ALWAYS, area.top, -PLAT_AREA_MAX, PLAT_AREA_MAX)    \
    FIELD(ALWAYS, area.right, -PLAT_AREA_MAX, PLAT_AREA_MAX)  \
    FIELD(ALWAYS, area.bottom, -PLAT_AREA_MAX, PLAT_AREA_MAX) \
    FIELD(ALWAYS, has_area, 0, 1)                             \
    OTHER(area.map)                                           \
    OTHER(may_wake)                                           \
    OTHER(may_sleep)                                          \
    OTHER(top)                                                \
    OTHER(levels)                                             \
    OTHER(order)                                              \
    OTHER(occupants)                                          \
    OTHER(states)                                             \
    OTHER(def)

/* The states take two bits each, from the low bits up. */
#define PLAT_SPAWN_STATE_BYTES(spawner) (((size_t)(spawner)->def.count + 3) / 4)

void plat_spawner_set_state(plat_spawner *spawner, plat_coord index, uint8_t state);

#endif
