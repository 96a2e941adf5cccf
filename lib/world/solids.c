#include "world/solids.h"
#include "body/rules.h"
#include "body/step.h"

typedef struct solid_search {
    plat_lookup lookup;
    plat_id self;
    plat_layers passes;
    uint8_t stops;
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

bool plat_stands_on(const plat_map *map, const plat_rect *box, const plat_rect *solid)
{
    plat_rect below;
    plat_strip_beside(box, PLAT_DOWN, &below);
    return plat_boxes_meet(&below, solid, map) &&
           !plat_distance_on(below.y, solid->y, PLAT_LAP_Y(map));
}

static bool consider_solid(plat_lookup *lookup, plat_id id)
{
    solid_search *search = (solid_search *)lookup;
    const plat_object *objects = lookup->world->objects, *solid = &objects[id];
    const plat_rect *box = &solid->body.box, *area = &lookup->area;
    const plat_map *map = lookup->world->map;
    /* To a crate that rests on it, a body is like a one-way platform. */
    if (solid->kind == PLAT_OBJECT_BODY
            ? !PLAT_STOPS(lookup->world, &objects[search->self], solid)
            : id == search->self || plat_passes(map, solid->layers, search->passes))
        return false;
    if (solid->one_way && search->stops & ~PLAT_DOWN)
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
    if (self == PLAT_NO_ID || PLAT_ROLE_OF(&world->objects[self]) != PLAT_OBJECT_CRATE)
        return PLAT_ROLES_SOLID;
    if (stops == PLAT_UP && world->flags & PLAT_WORLD_LIFTING)
        return PLAT_OBJECT_PLATFORM;
    if (!(stops & ~PLAT_DOWN) && !(world->flags & PLAT_WORLD_BODIES_YIELD))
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
    search.best = PLAT_NO_ID;
    search.best_share = 0;
    plat_lookup_init(&search.lookup, world, area, roles, consider_solid);
    if (only == PLAT_SEVERAL)
        plat_lookup_run(&search.lookup);
    else
        plat_lookup_offer(&search.lookup, only);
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
    if (reach->y < start.y) {
        reach->x = PLAT_MIN(reach->x, start.x);
        reach->width++;
    } else {
        reach->height = (plat_coord)(reach->height + reach->y - start.y);
        reach->y = start.y;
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
        !(body->contacts & PLAT_CONTACT_GROUND) || body->vy < 0 ||
        !plat_next_among_tiles(body, world->map, side, &reach))
        return false;
    plat_lookup_init(&search.lookup, world, &reach, PLAT_OBJECT_CRATE, is_new_obstacle);
    return plat_lookup_run(&search.lookup);
}

/* A frame's move is kept for overlaps, which treat anything much longer as a teleport. */
static int16_t add_to_move(int16_t moved, plat_coord pixels)
{
    enum { LONGEST = 4000 };
    return (int16_t)(pixels > LONGEST || pixels < -LONGEST || moved > LONGEST || moved < -LONGEST
                         ? 0
                         : moved + pixels);
}

PLAT_HOT void record_move(const plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y)
{
    plat_object *object = &world->objects[id];
    const plat_coord x = object->body.box.x, y = object->body.box.y;
    plat_coord dx = (plat_coord)(x - from_x), dy = (plat_coord)(y - from_y);
    /* A body that has a zone is inside the map, and has not just crossed an edge. */
    if (PLAT_WITH_WRAP && PLAT_SELDOM(!PLAT_HAS_ZONE(&object->body) || PLAT_HAS_LAPS(world->map))) {
        dx = plat_near_offset(world->map, from_x, x, true);
        dy = plat_near_offset(world->map, from_y, y, false);
    }
    /* If the game has put it somewhere since its last move, that move led elsewhere. */
    if (PLAT_SELDOM(object->seen.x != from_x || object->seen.y != from_y))
        object->moved_x = object->moved_y = 0;
    object->moved_x = add_to_move(object->moved_x, dx);
    object->moved_y = add_to_move(object->moved_y, dy);
    object->seen.x = x;
    object->seen.y = y;
    plat_world_note(world, id);
}

static PLAT_NOINLINE void bring_held(const plat_world *world, const plat_object *holder)
{
    plat_object *held = &world->objects[holder->holding];
    plat_rect *box = &held->body.box;
    box->x = (plat_coord)(holder->body.box.x + held->held_x);
    box->y = (plat_coord)(holder->body.box.y + held->held_y);
    plat_saturate_box(box);
    plat_body_changed(&held->body);
    held->moved_x = holder->moved_x;
    held->moved_y = holder->moved_y;
    held->seen.x = box->x;
    held->seen.y = box->y;
    plat_world_note(world, holder->holding);
}

void plat_object_moved(plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y)
{
    const plat_object *object = &world->objects[id];
    record_move(world, id, from_x, from_y);
    if (PLAT_SELDOM(object->holding != PLAT_NO_ID))
        bring_held(world, object);
    if (PLAT_SELDOM(object->kind & PLAT_ROLES_SOLID) && !(world->flags & PLAT_WORLD_STEPPING))
        world->flags |= PLAT_WORLD_DISTURBED;
}

static bool wake_crate(plat_lookup *lookup, plat_id id)
{
    plat_object *crate = &lookup->world->objects[id];
    if (id != ((solid_search *)lookup)->self) {
        PLAT_FORGET_ZONE(&crate->body);
        crate->flags |= PLAT_WAS_ENTERED;
    }
    return false;
}

void plat_wake_crates_around(const plat_world *world, plat_id id)
{
    const plat_rect *box = &world->objects[id].body.box;
    solid_search search;
    search.self = id;
    plat_lookup_init(&search.lookup, world, box, PLAT_OBJECT_CRATE, wake_crate);
    if (plat_solid_near(world, box, id) != PLAT_NO_ID)
        plat_lookup_run(&search.lookup);
}

void plat_body_moved(plat_solids *solids, plat_body *body, plat_coord from_x, plat_coord from_y)
{
    plat_world *world = (plat_world *)solids;
    plat_id id = plat_id_of(world, body);
    if (id == PLAT_NO_ID)
        return;
    plat_object_moved(world, id, from_x, from_y);
    if (PLAT_ROLE_OF(&world->objects[id]) == PLAT_OBJECT_CRATE)
        plat_wake_crates_around(world, id);
}
