#include "world/near.h"

plat_id plat_solid_near(const plat_world *world, const plat_rect *area, plat_id self)
{
    if (PLAT_GRID_OF(world))
        return world->grid_calls->solid_near(world, area, self);
    const plat_map *map = world->map;
    const plat_object *asker = self == PLAT_NO_ID ? NULL : &world->objects[self];
    return PLAT_SELDOM(PLAT_HAS_LAPS(map))
               ? plat_only_listed_solid(world, area, asker, PLAT_LAP_X(map), PLAT_LAP_Y(map))
               : plat_only_listed_solid(world, area, asker, 0, 0);
}

void plat_add_visitor(plat_object *solid, plat_id id)
{
    if (solid->visitor_count == PLAT_CROWDED)
        return;
    for (plat_small i = 0; i < solid->visitor_count; i++)
        if (solid->visitors[i] == id)
            return;
    if (solid->visitor_count < PLAT_VISITORS_)
        solid->visitors[solid->visitor_count] = id;
    solid->visitor_count++;
}

static bool add_as_visitor(plat_lookup *lookup, plat_id id)
{
    const plat_id self = ((plat_neighbour_lookup *)lookup)->self;
    plat_object *solid = &lookup->world->objects[self];
    if (id != self)
        plat_add_visitor(solid, id);
    return solid->visitor_count == PLAT_CROWDED;
}

void plat_find_visitors(const plat_world *world, plat_id id)
{
    plat_object *solid = &world->objects[id];
    plat_neighbour_lookup search;
    plat_lookup_around(&search, world, id, PLAT_ROLES_MOVABLE, add_as_visitor);
    plat_inflate(&search.lookup.area, PLAT_LEEWAY);
    solid->visitor_count = 0;
    solid->leeway = PLAT_LEEWAY;
    plat_lookup_run(&search.lookup);
}
