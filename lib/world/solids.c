#include "world/solids.h"
#include "body/rules.h"
#include "body/step.h"

typedef struct solid_search {
    plat_lookup lookup;
    plat_id self;
    plat_layers passes;
    uint8_t stops, feet;
    plat_id best;
    plat_ucoord best_share; /* How much of the strip it has. */
} solid_search;

/* How much of one span another covers. They are known to overlap. */
static plat_ucoord span_share(plat_coord start, plat_coord length, plat_coord other,
                              plat_coord other_length, plat_coord lap)
{
    plat_ucoord before = plat_distance_on(start, other, lap);
    plat_ucoord after =
        plat_distance_on((plat_coord)(other + other_length), (plat_coord)(start + length), lap);
    plat_ucoord whole = (plat_ucoord)length,
                bare = (plat_ucoord)((before < whole ? before : 0) + (after < whole ? after : 0));
    return (plat_ucoord)(bare < whole ? whole - bare : 1);
}

plat_ucoord plat_columns_over(const plat_map *map, const plat_rect *box, const plat_rect *solid)
{
    return span_share(box->x, box->width, solid->x, solid->width, PLAT_LAP_X(map));
}

bool plat_stands_on_in_laps(const plat_map *map, const plat_body *body, const plat_rect *solid)
{
    const plat_rect *box = &body->box;
    const plat_coord lap = PLAT_LAP_X(map);
    return !plat_distance_on(PLAT_BOTTOM_FOR(body, box), PLAT_TOP_FOR(body, solid),
                             PLAT_LAP_Y(map)) &&
           (plat_distance_on(box->x, solid->x, lap) < (plat_ucoord)box->width ||
            plat_distance_on(solid->x, box->x, lap) < (plat_ucoord)solid->width);
}

static bool consider_solid(plat_lookup *lookup, plat_id id)
{
    solid_search *search = (solid_search *)lookup;
    const plat_object *objects = lookup->world->objects, *solid = &objects[id];
    const plat_rect *box = &solid->body.box, *area = &lookup->area;
    const plat_map *map = lookup->world->map;
    /* To a crate that rests on it, a body is like a one-way platform. */
    if (PLAT_WITH_CRATES && solid->kind == PLAT_OBJECT_BODY
            ? !PLAT_STOPS(lookup->world, &objects[search->self], solid)
            : id == search->self || plat_passes(map, solid->layers, search->passes))
        return false;
    if (solid->one_way && search->stops & ~search->feet)
        return false;
    if (search->stops == 0 || search->stops == PLAT_SOLID) {
        search->best = id;
        return true;
    }
    if (!plat_box_faces(box, area, map, search->stops))
        return false;
    plat_ucoord share = search->stops & PLAT_VERTICAL ? plat_columns_over(map, area, box)
                                                      : span_share(area->y, area->height, box->y,
                                                                   box->height, PLAT_LAP_Y(map));
    if (share > search->best_share || (share == search->best_share && id < search->best)) {
        search->best = id;
        search->best_share = share;
    }
    return false;
}

static uint8_t roles_that_stop(const plat_world *world, plat_id self, uint8_t stops)
{
    if (self == PLAT_NO_ID || !PLAT_ACTS_AS_CRATE(&world->objects[self]))
        return PLAT_ROLES_SOLID;
    const plat_body *crate = &world->objects[self].body;
    if (PLAT_NEVER_FALLS(crate))
        return PLAT_ROLES_SOLID;
    if (stops == PLAT_HEAD(crate) && world->flags & PLAT_WORLD_LIFTING)
        return PLAT_OBJECT_PLATFORM;
    if (!(stops & ~PLAT_FEET(crate)) && !(world->flags & PLAT_WORLD_BODIES_YIELD))
        return PLAT_ROLES_SOLID | PLAT_OBJECT_BODY;
    return PLAT_ROLES_SOLID;
}

const plat_body *plat_find_solid(const plat_solids *solids, const plat_rect *area, uint8_t stops,
                                 const plat_body *self)
{
    const plat_world *world = (const plat_world *)solids;
    if (area->width <= 0 || area->height <= 0)
        return NULL;
    solid_search search;
    search.self = plat_id_of(world, self);
    uint8_t roles = roles_that_stop(world, search.self, stops);
    plat_id only =
        roles & PLAT_OBJECT_BODY ? PLAT_SEVERAL : plat_solid_near(world, area, search.self);
    if (only == PLAT_NO_ID)
        return NULL;
    search.passes = PLAT_PASSES(self);
    search.stops = stops;
    search.feet = self ? PLAT_FEET(self) : PLAT_DOWN;
    search.best = PLAT_NO_ID;
    search.best_share = 0;
    plat_lookup_init(&search.lookup, world, area, roles, consider_solid);
    plat_lookup_among(&search.lookup, only);
    return search.best == PLAT_NO_ID ? NULL : &world->objects[search.best].body;
}

bool plat_next_among_tiles(plat_body *body, const plat_map *map, uint8_t side, plat_rect *reach)
{
    plat_rect start;
    start = body->box;
    plat_mover mover;
    plat_mover_init(&mover, body, map);
    bool moves = plat_rules_move(&mover, side, PLAT_SUPPORT_UNKNOWN);
    *reach = body->box;
    body->box = start;
    /* It rises before it goes sideways, and sinks after. */
    if (PLAT_TOP_FOR(body, reach) < PLAT_TOP_FOR(body, &start)) {
        reach->x = PLAT_MIN(reach->x, start.x);
        reach->width++;
    } else {
        reach->height = (plat_coord)(reach->height + PLAT_ABS(reach->y - start.y));
        reach->y = PLAT_MIN(reach->y, start.y);
    }
    return moves;
}

typedef struct crate_search {
    plat_lookup lookup;
    const plat_object *pusher;
} crate_search;

static bool is_new_obstacle(plat_lookup *lookup, plat_id id)
{
    const plat_object *pusher = ((crate_search *)lookup)->pusher,
                      *crate = &lookup->world->objects[id];
    return PLAT_STOPS(lookup->world, crate, pusher) &&
           !plat_boxes_meet(&crate->body.box, &pusher->body.box, lookup->world->map);
}

/* The push itself is left to the next world step, in which this answers no. */
bool plat_pushes_crate(const plat_solids *solids, plat_body *body, uint8_t side)
{
    const plat_world *world = (const plat_world *)solids;
    crate_search search;
    search.pusher = (const plat_object *)body;
    plat_rect reach;
    if (world->flags & PLAT_WORLD_STEPPING || plat_id_of(world, body) == PLAT_NO_ID ||
        search.pusher->kind != PLAT_OBJECT_BODY || !search.pusher->push_speed ||
        !(body->contacts & PLAT_CONTACT_GROUND) || !PLAT_CAN_STAND(body) ||
        !plat_next_among_tiles(body, world->map, side, &reach))
        return false;
    plat_lookup_init(&search.lookup, world, &reach, PLAT_OBJECT_CRATE, is_new_obstacle);
    return plat_lookup_run(&search.lookup);
}
