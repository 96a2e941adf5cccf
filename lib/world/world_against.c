#include "tilemap/query.h"
#include "world/shove.h"

typedef struct side_search {
    plat_lookup search;
    uint8_t direction;
    plat_id first, latest;
} side_search;

/* Sorting by id makes the result the same with a grid as without. Ids arrive in rising or falling
 * runs, so the place for one is at the front or soon after the latest. */
static bool list_if_facing(plat_lookup *search, plat_id id)
{
    side_search *side = (side_search *)search;
    plat_object *objects = search->world->objects;
    if (!plat_box_faces(&objects[id].body.box, &search->area, search->world->map, side->direction))
        return false;
    plat_id *link = side->latest > id ? &objects[side->latest].next : &side->first;
    while (*link > id)
        link = &objects[*link].next;
    objects[id].next = *link;
    *link = side->latest = id;
    return false;
}

plat_id plat_world_against(const plat_world *world, const plat_rect *box, uint8_t direction,
                           uint8_t kinds)
{
    side_search side;
    plat_lookup_init(&side.search, world, box, kinds, list_if_facing);
    plat_strip_beside(box, direction, &side.search.area);
    side.direction = direction;
    side.first = side.latest = PLAT_NO_ID;
    plat_lookup_run(&side.search);
    return side.first;
}
