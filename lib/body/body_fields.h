/* A body's changing state; see base/fields.h. */
#ifndef PLAT_BODY_FIELDS_H
#define PLAT_BODY_FIELDS_H

#include "base/fields.h"

#include <platcore/body.h>

#define PLAT_BODY_FIELDS(FIELD, OTHER)                                            \
    FIELD(ALWAYS, box.x, -PLAT_COORD_MAX, PLAT_COORD_MAX)                         \
    FIELD(ALWAYS, box.y, -PLAT_COORD_MAX, PLAT_COORD_MAX)                         \
    FIELD(ALWAYS, box.width, 1, PLAT_COORD_MAX)                                   \
    FIELD(ALWAYS, box.height, 1, PLAT_COORD_MAX)                                  \
    FIELD(ALWAYS, sub_x, -128, 128)                                               \
    FIELD(ALWAYS, sub_y, -128, 128)                                               \
    FIELD(ALWAYS, vx, INT16_MIN, INT16_MAX)                                       \
    FIELD(ALWAYS, vy, INT16_MIN, INT16_MAX)                                       \
    FIELD(ALWAYS, contacts, 0, UINT8_MAX)                                         \
    FIELD(ALWAYS, hits, 0, UINT8_MAX)                                             \
    FIELD(ALWAYS, traits, 0, UINT16_MAX)                                          \
    FIELD(ALWAYS, gravity, 0, INT16_MAX)                                          \
    FIELD(ALWAYS, max_fall, INT16_MIN, INT16_MAX)                                 \
    FIELD(ALWAYS, max_step, 0, UINT8_MAX)                                         \
    FIELD(ALWAYS, max_nudge, 0, UINT8_MAX)                                        \
    FIELD(ALWAYS, y_first, 0, 1)                                                  \
    FIELD(IF_SET, passes, 0, UINT16_MAX)                                          \
    FIELD(NEVER, landing_speed, INT16_MIN, INT16_MAX)                             \
    FIELD(IF_SET, gravity_direction, 0, PLAT_WITH_FORCES ? PLAT_GRAVITY_NONE : 0) \
    FIELD(IF_SET, max_slope, 0, UINT8_MAX)                                        \
    FIELD(IF_SET, hazard_margin, 0, UINT8_MAX)                                    \
    OTHER(zone)                                                                   \
    OTHER(zone_stamp)                                                             \
    OTHER(touches)

#endif
