/* What has to know when an object moves: its own record of this frame's move, the grid, what it
 * holds, and the solids around it. */
#ifndef PLAT_WORLD_MOTION_H
#define PLAT_WORLD_MOTION_H

#include "world/near.h"

/* Whether any solid needs to hear of what moves near it. */
#define PLAT_SOLIDS_LISTEN (PLAT_WITH_CRATES || PLAT_WITH_VISITORS)

/* Tells them all of any move. */
void plat_object_moved(plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y);

/* The same, as tilemap/query.h describes it. */
void plat_body_moved(plat_solids *solids, plat_body *body, plat_coord from_x, plat_coord from_y);

PLAT_HOT void plat_note_seen(plat_object *object)
{
    object->seen.x = object->body.box.x;
    object->seen.y = object->body.box.y;
}

PLAT_INLINE void plat_add_to_move(plat_object *object, plat_coord dx, plat_coord dy)
{
    if (PLAT_WIDE_CPU || dx)
        object->moved_x = (int16_t)(object->moved_x + dx);
    if (PLAT_WIDE_CPU || dy)
        object->moved_y = (int16_t)(object->moved_y + dy);
    plat_note_seen(object);
}

/* All that a quiet move needs: one from where it was seen to a place inside the map, by an object
 * that holds nothing and has come near no solid that did not know of it. */
PLAT_HOT void plat_object_slid(const plat_world *world, plat_grid *grid, plat_object *object)
{
    const plat_rect *box = &object->body.box;
    plat_add_to_move(object, (plat_coord)(box->x - object->seen.x),
                     (plat_coord)(box->y - object->seen.y));
    if (!PLAT_WIDE_CPU || !grid)
        return;
    const plat_id id = (plat_id)(object - world->objects);
    if (PLAT_SELDOM(!plat_slide_node(&PLAT_GRID_NODES(grid)[id], box)))
        world->grid_calls->note(world, id);
}

#endif
