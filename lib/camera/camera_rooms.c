/* Chooses the room that limits the view. */
#include "camera/camera_axis.h"

static bool span_holds(plat_coord start, plat_coord size, plat_coord inner, plat_coord inner_size)
{
    return inner >= start && inner_size <= size &&
           (plat_ucoord)((plat_ucoord)inner - (plat_ucoord)start) <=
               (plat_ucoord)(size - inner_size);
}

static bool room_holds(const plat_rect *room, const plat_rect *box)
{
    return span_holds(room->x, room->width, box->x, box->width) &&
           span_holds(room->y, room->height, box->y, box->height);
}

/* Narrows a span to its middle one or two pixels, so that left mirrors right. Past the map's edge,
 * that is the nearest pixel inside. */
static void narrow_to_middle(const plat_camera_axis *axis, plat_coord *start, plat_coord *size)
{
    const plat_coord margin = (plat_coord)((*size - 1) / 2);
    *size = (plat_coord)(*size - 2 * margin);
    *start = plat_camera_clamp(*start + margin, 0, axis->map_size / PLAT_CAMERA_UNIT(axis) - *size);
}

plat_coord plat_camera_use_rooms(plat_camera *camera, const plat_rect *rooms, plat_coord count,
                                 const plat_rect *box)
{
    PLAT_ASSERT(camera && camera->x.size && (rooms || count == 0) && box);
    plat_rect middle;
    middle = *box;
    narrow_to_middle(&camera->x, &middle.x, &middle.width);
    narrow_to_middle(&camera->y, &middle.y, &middle.height);
    const bool had_room = camera->room && camera->room <= count;
    const plat_rect *last = had_room ? &rooms[camera->room - 1] : NULL;
    const plat_rect *chosen = had_room && room_holds(last, &middle) ? last : NULL;
    for (plat_coord i = 0; i < count; i++)
        if (room_holds(&rooms[i], &middle) && (!chosen || room_holds(chosen, &rooms[i])))
            chosen = &rooms[i];
    if (!chosen && had_room && (plat_rect_overlaps(last, box) || plat_rect_overlaps(last, &middle)))
        chosen = last;
    plat_camera_set_limits(camera, chosen);
    camera->room = (plat_coord)(chosen ? chosen - rooms + 1 : 0);
    return camera->room - 1;
}
