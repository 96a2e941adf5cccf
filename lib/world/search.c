#include "world/search.h"

_Static_assert(offsetof(plat_object, body) == 0, "a body's address is its object's");

plat_coord plat_offset_round_map(const plat_map *map, plat_coord offset, bool horizontal)
{
    uint8_t rules =
        horizontal ? map->edges.left | map->edges.right : map->edges.top | map->edges.bottom;
    const plat_coord extent = horizontal ? map->width : map->height;
    if (!(rules & PLAT_EDGE_WRAP))
        return offset;
    offset = plat_in_lap(offset, extent);
    /* Half way round, neither way is nearer, and choosing one would not mirror. */
    if (offset == extent - offset)
        return 0;
    return (plat_coord)(offset > extent - offset ? offset - extent : offset);
}

bool plat_boxes_meet_in_laps(const plat_rect *a, const plat_rect *b, const plat_map *map)
{
    const plat_coord lap_x = PLAT_LAP_X(map), lap_y = PLAT_LAP_Y(map);
    const plat_rect one = {plat_in_lap(a->x, lap_x), plat_in_lap(a->y, lap_y), a->width, a->height};
    const plat_rect other = {plat_in_lap(b->x, lap_x), plat_in_lap(b->y, lap_y), b->width,
                             b->height};
    return plat_boxes_may_meet(&one, &other, lap_x, lap_y);
}

bool plat_box_faces(const plat_rect *box, const plat_rect *strip, const plat_map *map,
                    uint8_t direction)
{
    if (direction & PLAT_HORIZONTAL) {
        plat_coord side = (plat_coord)(box->x + (direction == PLAT_LEFT ? box->width - 1 : 0));
        return !plat_distance_on(strip->x, side, PLAT_LAP_X(map));
    }
    plat_coord side = (plat_coord)(box->y + (direction == PLAT_UP ? box->height - 1 : 0));
    return !plat_distance_on(strip->y, side, PLAT_LAP_Y(map));
}

static PLAT_NOINLINE bool offer_in_array(plat_lookup *lookup, const plat_object *object)
{
    return plat_lookup_offer(lookup, (plat_id)(object - lookup->world->objects));
}

/* Tests each box before all else, which is quickest where there is room to keep the area at hand.
 */
PLAT_HOT bool search_array(plat_lookup *lookup)
{
    const plat_world *world = lookup->world;
    const plat_object *object = world->objects, *end = object + world->count;
    const plat_coord lap_x = PLAT_LAP_X(world->map), lap_y = PLAT_LAP_Y(world->map);
    plat_rect area;
    area = lookup->area;
    if (!(lookup->roles & ~PLAT_ROLES_SOLID)) {
        for (object = world->first_solid; object; object = object->next_solid)
            if (plat_boxes_may_meet(&area, &object->body.box, lap_x, lap_y) &&
                offer_in_array(lookup, object))
                return true;
    } else if (lap_x | lap_y) {
        for (; object != end; object++)
            if (plat_boxes_may_meet(&area, &object->body.box, lap_x, lap_y) &&
                offer_in_array(lookup, object))
                return true;
    } else {
        for (; object != end; object++)
            if (PLAT_SELDOM(plat_boxes_touch(&area, &object->body.box)) &&
                offer_in_array(lookup, object))
                return true;
    }
    return false;
}

bool plat_lookup_run(plat_lookup *lookup)
{
    const plat_world *world = lookup->world;
    if (PLAT_WIDE_CPU)
        return world->grid ? world->grid_calls->search(lookup) : search_array(lookup);
    for (plat_id id = world->count; id--;)
        if (plat_lookup_offer(lookup, id))
            return true;
    return false;
}

void plat_world_refresh(plat_world *world)
{
    world->first_solid = NULL;
    for (plat_id id = world->count; id--;) {
        plat_object *object = &world->objects[id];
        plat_follow_kind(object);
        object->flags &= (uint8_t)~PLAT_IS_LISTED;
        if (object->kind & PLAT_ROLES_SOLID)
            plat_list_solid(world, object);
    }
    if (PLAT_GRID_OF(world))
        world->grid_calls->refresh(world);
}
