#include "common/common.h"
#include "common/number.h"
#include "common/sprites.h"

#include <math.h>

plat_rect plat_level_object_bounds(const plat_level_object *object)
{
    const plat_vertex corners[] = {
        {0, 0}, {object->width, 0}, {0, object->height}, {object->width, object->height}};
    size_t vertices = object->vertex_count;
    /* A polygon's own position need not be inside it. */
    size_t count = vertices + (vertices && object->outline ? 0 : PLAT_COUNT_OF(corners));
    double left = INFINITY, right = -INFINITY, top = INFINITY, bottom = -INFINITY;
    for (size_t i = 0; i < count; i++) {
        plat_vertex at = i < vertices ? object->vertices[i] : corners[i - vertices];
        at = plat_object_point(object, at.x, at.y);
        left = fmin(left, at.x);
        right = fmax(right, at.x);
        top = fmin(top, at.y);
        bottom = fmax(bottom, at.y);
    }
    return (plat_rect){plat_round_coord(left), plat_round_coord(top),
                       plat_round_coord(right - left), plat_round_coord(bottom - top)};
}
