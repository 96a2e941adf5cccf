#include "body/rules.h"
#include "world/shove.h"

plat_coord plat_near_offset(const plat_map *map, plat_coord from, plat_coord to, bool sideways)
{
    uint8_t rules =
        sideways ? map->edges.left | map->edges.right : map->edges.top | map->edges.bottom;
    plat_coord offset = (plat_coord)(to - from), extent = sideways ? map->width : map->height;
    if (!PLAT_WITH_WRAP || !(rules & PLAT_EDGE_WRAP))
        return offset;
    offset = plat_floor_mod(offset, extent);
    /* Half way round, neither way is nearer, and choosing one would not mirror. */
    if (offset == extent - offset)
        return 0;
    return (plat_coord)(offset > extent - offset ? offset - extent : offset);
}

void plat_world_slide(const plat_world *world, plat_id id, uint8_t direction, plat_coord pixels)
{
    plat_rect *box = &world->objects[id].body.box;
    plat_slide(box, direction, pixels);
    plat_cross_edges(world->map, box);
    plat_world_note(world, id);
}
