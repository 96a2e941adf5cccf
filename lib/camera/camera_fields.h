/* A camera's changing state; see base/fields.h. */
#ifndef PLAT_CAMERA_FIELDS_H
#define PLAT_CAMERA_FIELDS_H

#include "base/fields.h"

#include <platcore/camera.h>

/* Without effects, the position is always the target and is not kept. */
#if PLAT_WITH_EFFECTS
#define PLAT_CAMERA_POSITION position
#else
#define PLAT_CAMERA_POSITION target
#endif

#if PLAT_COORD_BITS == 32
#define PLAT_CAMERA_SHOWN(OTHER) OTHER(shown) OTHER(shown_size)
#else
#define PLAT_CAMERA_SHOWN(OTHER)
#endif

/* How far from 0 a view can start: a view's length past the last coordinate. */
#define PLAT_CAMERA_REACH (PLAT_COORD_MAX + PLAT_CAMERA_LENGTH)
#define PLAT_CAMERA_LENGTH (PLAT_COORD_BITS == 32 ? INT32_C(256) * PLAT_VIEW_MAX : PLAT_VIEW_MAX)

#define PLAT_CAMERA_AXIS_FIELDS(FIELD, OTHER)                                  \
    FIELD(BY_HAND, min_target, -PLAT_CAMERA_REACH, PLAT_CAMERA_REACH)          \
    FIELD(BY_HAND, max_target, -PLAT_CAMERA_REACH, PLAT_CAMERA_REACH)          \
    FIELD(ALWAYS, target, -PLAT_CAMERA_REACH, PLAT_CAMERA_REACH)               \
    FIELD(ALWAYS, PLAT_CAMERA_POSITION, -PLAT_CAMERA_REACH, PLAT_CAMERA_REACH) \
    FIELD(ALWAYS, lead, -PLAT_CAMERA_LENGTH, PLAT_CAMERA_LENGTH)               \
    FIELD(ALWAYS, lag_sub, -512, 512)                                          \
    FIELD(ALWAYS, auto_speed, -PLAT_SPEED_MAX, PLAT_SPEED_MAX)                 \
    FIELD(ALWAYS, auto_sub, -128, 128)                                         \
    FIELD(ALWAYS, shake, INT8_MIN, INT8_MAX)                                   \
    FIELD(BY_HAND, wrapped, INT32_MIN, INT32_MAX)                              \
    FIELD(BY_HAND, placed, 0, 1)                                               \
    FIELD(NEVER, size, 1, PLAT_CAMERA_LENGTH)                                  \
    FIELD(NEVER, subject, -PLAT_COORD_MAX, PLAT_COORD_MAX)                     \
    FIELD(NEVER, subject_size, 0, PLAT_COORD_MAX)                              \
    FIELD(NEVER, shortfall, 0, PLAT_CAMERA_LENGTH)                             \
    FIELD(IF_SET, growth, -PLAT_CAMERA_LENGTH, PLAT_CAMERA_LENGTH)             \
    FIELD(IF_SET, subpixel, 0, 1)                                              \
    OTHER(zone_start)                                                          \
    OTHER(zone_size)                                                           \
    OTHER(fitted_size)                                                         \
    OTHER(near_edge)                                                           \
    OTHER(slack)                                                               \
    OTHER(map_size)                                                            \
    OTHER(most_lead)                                                           \
    OTHER(wraps)                                                               \
    PLAT_CAMERA_SHOWN(OTHER)

#define PLAT_CAMERA_FIELDS(FIELD, OTHER)                                      \
    FIELD(BY_HAND, view.x, -PLAT_CAMERA_REACH - 128, PLAT_CAMERA_REACH + 128) \
    FIELD(BY_HAND, view.y, -PLAT_CAMERA_REACH - 128, PLAT_CAMERA_REACH + 128) \
    FIELD(BY_HAND, panning, 0, 1)                                             \
    FIELD(ALWAYS, shake_left, 0, UINT8_MAX)                                   \
    FIELD(ALWAYS, shake_frames, 0, UINT8_MAX)                                 \
    FIELD(IF_SET, just_cut, 0, 1)                                             \
    FIELD(IF_SET, room, 0, PLAT_COORD_MAX)                                    \
    FIELD(NEVER, view.width, 1, PLAT_VIEW_MAX)                                \
    FIELD(NEVER, view.height, 1, PLAT_VIEW_MAX)                               \
    FIELD(IF_SET, upside_down, 0, 1)                                          \
    OTHER(x)                                                                  \
    OTHER(y)                                                                  \
    OTHER(fitted)                                                             \
    OTHER(ground_line)                                                        \
    OTHER(def)

#endif
