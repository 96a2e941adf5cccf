/* The changing state of an object; see base/fields.h. */
#ifndef PLAT_WORLD_OBJECT_FIELDS_H
#define PLAT_WORLD_OBJECT_FIELDS_H

#include "base/fields.h"

/* `body`, `kind`, `generation` and a free place's `next` are state too, but each has a rule of its
 * own. `carrier` is state only in what is held, where it names the holder. */
#define PLAT_OBJECT_FIELDS(FIELD, OTHER)            \
    FIELD(ALWAYS, one_way, 0, 1)                    \
    FIELD(ALWAYS, layers, 0, UINT16_MAX)            \
    FIELD(ALWAYS, mask, 0, UINT16_MAX)              \
    FIELD(ALWAYS, tag, 0, UINT16_MAX)               \
    FIELD(ALWAYS, patrol_frames, 0, UINT16_MAX)     \
    FIELD(ALWAYS, patrol_clock, 0, UINT16_MAX)      \
    FIELD(ALWAYS, push_speed, INT16_MIN, INT16_MAX) \
    FIELD(ALWAYS, friction, INT16_MIN, INT16_MAX)   \
    FIELD(ALWAYS, crushes, 0, 1)                    \
    FIELD(POINTER, path, 0, 1)                      \
    FIELD(ALWAYS, leg, 0, UINT8_MAX)                \
    FIELD(ALWAYS, holding, -1, PLAT_COORD_MAX)      \
    FIELD(ALWAYS, held_x, -700, 700)                \
    FIELD(ALWAYS, held_y, -700, 700)                \
    FIELD(ALWAYS, acts_as, 0, 16)                   \
    FIELD(ALWAYS, crusher, -1, PLAT_COORD_MAX)      \
    OTHER(body)                                     \
    OTHER(kind)                                     \
    OTHER(generation)                               \
    OTHER(next)                                     \
    OTHER(carrier)                                  \
    OTHER(spare)                                    \
    OTHER(flags)                                    \
    OTHER(marks)                                    \
    OTHER(squeezed)                                 \
    OTHER(moved_x)                                  \
    OTHER(moved_y)                                  \
    OTHER(seen)                                     \
    OTHER(seen_kind)                                \
    OTHER(seen_layers)                              \
    OTHER(next_solid)                               \
    OTHER(listed)                                   \
    OTHER(stacked)                                  \
    OTHER(waiting)                                  \
    OTHER(leeway)                                   \
    OTHER(visitor_count)                            \
    OTHER(visitors)

#endif
