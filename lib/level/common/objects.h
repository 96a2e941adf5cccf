/* What more than one job asks about an editor's object. */
#ifndef PLAT_LEVEL_COMMON_OBJECTS_H
#define PLAT_LEVEL_COMMON_OBJECTS_H

#include "common/common.h"

static inline bool plat_is_platform(const plat_level_object *object)
{
    return object->role == PLAT_ROLE_PLATFORM || object->role == PLAT_ROLE_ONE_WAY_PLATFORM;
}

/* The box round a rotated object, to the nearest pixel. */
plat_rect plat_object_bounds(const plat_level_object *object, bool with_vertices);

#endif
