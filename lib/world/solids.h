/* How bodies, probes and casts see a world's solids: the calls that tilemap/query.h describes. */
#ifndef PLAT_WORLD_SOLIDS_H
#define PLAT_WORLD_SOLIDS_H

#include "body/rules.h"
#include "body/zone.h"
#include "world/motion.h"

const plat_body *plat_find_solid(const plat_solids *solids, const plat_rect *area, uint8_t stops,
                                 const plat_body *self);
bool plat_pushes_crate(const plat_solids *solids, plat_body *body, uint8_t side);

/* Whether a solid gets in the way of an object. */
#define PLAT_STOPS(world, solid, object) \
    (!plat_passes((world)->map, (solid)->layers, (object)->body.passes))

/* How many columns of a box are over a solid. */
plat_ucoord plat_columns_over(const plat_map *map, const plat_rect *box, const plat_rect *solid);

/* Up and down are each body's own. This is the way that its head points. */
#define PLAT_HEAD(body) ((uint8_t)(PLAT_FEET(body) ^ PLAT_VERTICAL))

/* The top and the bottom edge of a box as a body sees them, growing toward that body's feet. */
#define PLAT_TOP_FOR(body, box) \
    ((plat_coord)(PLAT_FALLS_UP(body) ? -((box)->y + (box)->height) : (box)->y))
#define PLAT_BOTTOM_FOR(body, box) \
    ((plat_coord)(PLAT_FALLS_UP(body) ? -(box)->y : (box)->y + (box)->height))

/* Whether a body has its feet on a box. */
bool plat_stands_on_in_laps(const plat_map *map, const plat_body *body, const plat_rect *solid);

PLAT_HOT bool plat_stands_on(const plat_map *map, const plat_body *body, const plat_rect *solid)
{
    if (PLAT_SELDOM(PLAT_HAS_LAPS(map)))
        return plat_stands_on_in_laps(map, body, solid);
    const plat_rect *box = &body->box;
    return PLAT_BOTTOM_FOR(body, box) == PLAT_TOP_FOR(body, solid) &&
           plat_spans_touch((plat_ucoord)box->x, (plat_ucoord)box->width, (plat_ucoord)solid->x,
                            (plat_ucoord)solid->width);
}

/* Whether a step would leave a body as it is, on the terrain or on the object `under` it, which may
 * be PLAT_NO_ID. Its zone is current, and no solid is inside it. Only a zone that is open to the
 * kernel can tell. */
PLAT_HOT bool plat_is_at_rest(const plat_world *world, const plat_body *body, plat_id under)
{
    const plat_zone *zone = &body->zone;
    if (body->vx | body->vy | body->sub_y | body->landing_speed ||
        body->contacts != PLAT_CONTACT_GROUND || body->hits != PLAT_DOWN || !zone->x.size ||
        !zone->y.size || zone->conveyor || zone->traits != body->traits)
        return false;
    if (zone->contacts)
        return true;
    if (under == PLAT_NO_ID || zone->y.into == zone->y.size)
        return false;
    const plat_object *solid = &world->objects[under];
    return PLAT_ROLE_OF(solid) & PLAT_ROLES_SOLID &&
           !plat_passes(world->map, solid->layers, body->passes) &&
           plat_stands_on(world->map, body, &solid->body.box);
}

/* Finds where one pixel sideways would take a body if there were only terrain, and in `reach` the
 * pixels that it would pass through. Returns false if the terrain stops it. */
bool plat_next_among_tiles(plat_body *body, const plat_map *map, uint8_t side, plat_rect *reach);

#endif
