/* A world is an array of objects in a map. Every question about them is a search for the objects in
 * an area, which goes through the array or, if the game has lent one, through a grid (grid.h).
 *
 * near.h saves most searches. solids.h shows the solids to bodies, shove.h moves a solid with all
 * that it pushes and carries, and world_step.c moves them all for a frame. motion.h follows up
 * every move, and overlaps.h says which objects meet. */
#ifndef PLAT_WORLD_SEARCH_H
#define PLAT_WORLD_SEARCH_H

#include "tilemap/cells.h"

#include <platcore/world.h>

/* An object acts as its kind unless plat_object::acts_as says otherwise. One that is held acts as a
 * sensor, and a crate that is inside another is buried: it falls and is pushed, but is not solid.
 */
enum {
    PLAT_ROLE_BURIED = 16,
    PLAT_ROLES_SOLID = PLAT_OBJECT_PLATFORM | PLAT_OBJECT_CRATE,
    PLAT_ROLES_MOVABLE = PLAT_OBJECT_BODY | PLAT_OBJECT_CRATE | PLAT_ROLE_BURIED,
    PLAT_ROLES_ALL = PLAT_ROLES_SOLID | PLAT_ROLES_MOVABLE | PLAT_OBJECT_SENSOR
};
#define PLAT_ROLE_OF(object)                                                          \
    ((uint8_t)(PLAT_WITH_CRATES && PLAT_SELDOM((object)->acts_as) ? (object)->acts_as \
                                                                  : (object)->kind))

#define PLAT_IS_CRATE(object) (PLAT_WITH_CRATES && (object)->kind == PLAT_OBJECT_CRATE)
#define PLAT_ACTS_AS_CRATE(object) (PLAT_WITH_CRATES && PLAT_ROLE_OF(object) == PLAT_OBJECT_CRATE)
#define PLAT_IS_HOLDING(object) (PLAT_WITH_CRATES && (object)->holding != PLAT_NO_ID)

/* The world's grid, or null. An 8-bit CPU has too few objects to gain by one. */
#define PLAT_GRID_OF(world) (PLAT_WIDE_CPU ? (world)->grid : NULL)

#if PLAT_DEEP_PIPELINE && defined(__GNUC__)
#define PLAT_SAME_RECT(a, b) (!__builtin_memcmp(a, b, sizeof(plat_rect)))
#else
#define PLAT_SAME_RECT(a, b) \
    ((a)->x == (b)->x && (a)->y == (b)->y && (a)->width == (b)->width && (a)->height == (b)->height)
#endif

/* Whether an object is where the library last left it. */
PLAT_HOT bool plat_is_where_seen(const plat_object *object)
{
    return object->seen.x == object->body.box.x && object->seen.y == object->body.box.y;
}

/* A crate that the game has made into something else is no longer buried. */
PLAT_INLINE void plat_follow_kind(plat_object *object)
{
    if (PLAT_WITH_CRATES && PLAT_SELDOM(object->acts_as == PLAT_ROLE_BURIED) &&
        !PLAT_IS_CRATE(object))
        object->acts_as = 0;
}

/* The bits of plat_object::flags, which each world step clears. */
enum {
    PLAT_HAS_STEPPED = 1, /* Its move in this frame includes a step of its own. */
    PLAT_HAS_CARRIER =
        2,              /* `carrier` has been chosen for this frame. Otherwise it is only a hint. */
    PLAT_IS_LISTED = 4, /* It is in the list of solids. */
    PLAT_WAS_ENTERED = 8 /* A solid has been inside this crate, perhaps for a moment. */
};

/* The bits of plat_world::flags. */
enum {
    PLAT_WORLD_STEPPING = 1,     /* plat_world_step() is running. */
    PLAT_WORLD_SQUEEZING = 2,    /* Some object is `squeezed`. */
    PLAT_WORLD_DISTURBED = 4,    /* A crate may have come to be inside another. */
    PLAT_WORLD_BODIES_YIELD = 8, /* The crate that is moving does not rest on bodies. */
    PLAT_WORLD_LIFTING = 16      /* The crate that is moving will lift the crates above it. */
};

/* A caller that needs more in `visit` makes this the first field of its own struct. */
typedef struct plat_lookup {
    const plat_world *world;
    plat_rect area; /* Not empty. */
    uint8_t roles;  /* Only objects in these roles match, */
    plat_layers layers,
        mask; /* and unless both of these are 0, only those whose layers meet them. */
    /* Gets each match once, in no set order, and moves nothing. Returns true to end the search. */
    bool (*visit)(struct plat_lookup *lookup, plat_id id);
} plat_lookup;

/* In place of an id: there may be more than one. */
#define PLAT_SEVERAL (-2)

/* With no grid, searches for solids go through a list of them, which each world step makes afresh.
 */
PLAT_HOT void plat_list_solid(plat_world *world, plat_object *object)
{
    object->flags |= PLAT_IS_LISTED;
    object->next_solid = world->first_solid;
    world->first_solid = object;
}

struct plat_pair_list;

/* A grid's calls. A game that lends no grid links none of them. */
typedef struct plat_grid_calls {
    bool (*search)(plat_lookup *lookup);
    plat_id (*solid_near)(const plat_world *world, const plat_rect *area, plat_id self);
    void (*note)(const plat_world *world, plat_id id);
    void (*refresh)(const plat_world *world);
    bool (*pairs)(const plat_world *world, struct plat_pair_list *list);
} plat_grid_calls;

#define PLAT_LAYERS_MEET(a, b) (((a)->mask & (b)->layers) | ((a)->layers & (b)->mask))

/* Whether an object, or a group of them, passes a search's tests other than place. */
#define PLAT_LOOKUP_WANTS(lookup, role, candidate) \
    (((lookup)->roles & (role)) &&                 \
     (!((lookup)->layers | (lookup)->mask) || PLAT_LAYERS_MEET(lookup, candidate)))

/* The pixels after which the map repeats along an axis, or 0 if it does not. */
#define PLAT_LAP_X(map) ((plat_coord)(PLAT_WITH_WRAP && PLAT_REPEATS_X(map) ? (map)->width : 0))
#define PLAT_LAP_Y(map) ((plat_coord)(PLAT_WITH_WRAP && PLAT_REPEATS_Y(map) ? (map)->height : 0))

/* For a function of which little is left when no edge can wrap. */
#if PLAT_WITH_WRAP
#define PLAT_LAPPING PLAT_HOT
#else
#define PLAT_LAPPING PLAT_INLINE
#endif

/* The same place within the first lap. */
PLAT_HOT plat_coord plat_in_lap(plat_coord at, plat_coord lap)
{
    return (plat_coord)(!lap || (plat_ucoord)at < (plat_ucoord)lap ? at : plat_floor_mod(at, lap));
}

/* How far right, or down, it is from one place to another. With no lap, one behind is very far. */
PLAT_LAPPING plat_ucoord plat_distance_on(plat_coord from, plat_coord to, plat_coord lap)
{
    if (!PLAT_WITH_WRAP || !lap)
        return (plat_ucoord)((plat_ucoord)to - (plat_ucoord)from);
    plat_coord distance = (plat_coord)(plat_in_lap(to, lap) - plat_in_lap(from, lap));
    return (plat_ucoord)(distance < 0 ? distance + lap : distance);
}

/* How far it is, signed, to a place that is near, perhaps across an edge that wraps. */
plat_coord plat_offset_round_map(const plat_map *map, plat_coord offset, bool horizontal);

PLAT_LAPPING plat_coord plat_near_offset(const plat_map *map, plat_coord from, plat_coord to,
                                         bool horizontal)
{
    const plat_coord offset = (plat_coord)(to - from),
                     half = (plat_coord)((horizontal ? map->width : map->height) >> 1);
    return (plat_coord)(!PLAT_WITH_WRAP || (offset < half && offset > -half)
                            ? offset
                            : plat_offset_round_map(map, offset, horizontal));
}

PLAT_HOT bool plat_spans_touch(plat_ucoord a, plat_ucoord a_length, plat_ucoord b,
                               plat_ucoord b_length)
{
    return (plat_ucoord)(a - b + a_length - 1) < (plat_ucoord)(a_length + b_length - 1);
}

/* Whether two boxes, neither of them empty, share a pixel, with no edges that wrap. */
PLAT_HOT bool plat_boxes_touch(const plat_rect *a, const plat_rect *b)
{
    return plat_spans_touch((plat_ucoord)a->x, (plat_ucoord)a->width, (plat_ucoord)b->x,
                            (plat_ucoord)b->width) &&
           plat_spans_touch((plat_ucoord)a->y, (plat_ucoord)a->height, (plat_ucoord)b->y,
                            (plat_ucoord)b->height);
}

#define PLAT_HAS_LAPS(map) (PLAT_WITH_WRAP && (map)->repeats)

PLAT_HOT bool plat_span_in_lap(plat_ucoord at, plat_ucoord length, plat_coord lap)
{
    return !lap || (at < (plat_ucoord)lap && length <= (plat_ucoord)((plat_ucoord)lap - at));
}

/* Whether a box crosses no seam. Two such boxes meet only if they touch. */
PLAT_HOT bool plat_box_in_laps(const plat_rect *box, plat_coord lap_x, plat_coord lap_y)
{
    return plat_span_in_lap((plat_ucoord)box->x, (plat_ucoord)box->width, lap_x) &&
           plat_span_in_lap((plat_ucoord)box->y, (plat_ucoord)box->height, lap_y);
}

/* Whether two spans meet round a lap. It also says so of any that are more than a lap apart. */
PLAT_HOT bool plat_spans_may_meet(plat_coord a, plat_coord a_length, plat_coord b,
                                  plat_coord b_length, plat_coord lap)
{
    const uint32_t before_last = (uint32_t)(plat_ucoord)a_length - 1, whole = (uint32_t)lap;
    uint32_t gap = (uint32_t)a - (uint32_t)b + before_last;
    if (gap >= whole)
        gap = (int32_t)gap < 0 ? gap + whole : gap - whole;
    return gap >= whole || gap < before_last + (plat_ucoord)b_length;
}

/* A quick test that lets through every box that meets an area, and few others. An axis with no lap
 * goes first, since it costs least. */
PLAT_LAPPING bool plat_boxes_may_meet(const plat_rect *area, const plat_rect *box, plat_coord lap_x,
                                      plat_coord lap_y)
{
    if (!PLAT_WITH_WRAP)
        return plat_boxes_touch(area, box);
    return (lap_y || plat_spans_touch((plat_ucoord)area->y, (plat_ucoord)area->height,
                                      (plat_ucoord)box->y, (plat_ucoord)box->height)) &&
           (lap_x ? plat_spans_may_meet(area->x, area->width, box->x, box->width, lap_x)
                  : plat_spans_touch((plat_ucoord)area->x, (plat_ucoord)area->width,
                                     (plat_ucoord)box->x, (plat_ucoord)box->width)) &&
           (!lap_y || plat_spans_may_meet(area->y, area->height, box->y, box->height, lap_y));
}

/* Whether two boxes share a pixel, in a map that has laps. */
bool plat_boxes_meet_in_laps(const plat_rect *a, const plat_rect *b, const plat_map *map);

PLAT_LAPPING bool plat_boxes_meet(const plat_rect *a, const plat_rect *b, const plat_map *map)
{
    return PLAT_SELDOM(PLAT_HAS_LAPS(map)) ? plat_boxes_meet_in_laps(a, b, map)
                                           : plat_boxes_touch(a, b);
}

/* Whether a box that overlaps a strip one pixel thick begins there, going in `direction`. */
bool plat_box_faces(const plat_rect *box, const plat_rect *strip, const plat_map *map,
                    uint8_t direction);

/* Wide enough for the product of two distances. */
#if PLAT_COORD_BITS == 32
typedef int64_t plat_length;
typedef uint64_t plat_product;
#else
typedef int32_t plat_length;
typedef uint32_t plat_product;
#endif

/* Makes a span longer at each end, as far as coordinates go. */
PLAT_HOT void plat_inflate_span(plat_coord *start, plat_coord *length, int32_t before,
                                int32_t after)
{
    plat_length first = PLAT_MAX((plat_length)*start - before, -PLAT_COORD_MAX);
    plat_length end = PLAT_MIN((plat_length)*start + *length + after, PLAT_COORD_MAX);
    /* With 16 bits, the length may wrap. Searches take it as unsigned. */
    *start = (plat_coord)first;
    *length = (plat_coord)PLAT_MAX(end - first, 1);
}

PLAT_HOT void plat_inflate(plat_rect *box, int32_t pixels)
{
    plat_inflate_span(&box->x, &box->width, pixels, pixels);
    plat_inflate_span(&box->y, &box->height, pixels, pixels);
}

/* Sets up a search that takes no notice of layers. */
PLAT_HOT void plat_lookup_init(plat_lookup *lookup, const plat_world *world, const plat_rect *area,
                               uint8_t roles, bool (*visit)(plat_lookup *lookup, plat_id id))
{
    lookup->world = world;
    lookup->area = *area;
    lookup->roles = roles;
    lookup->layers = lookup->mask = 0;
    lookup->visit = visit;
}

/* Returns whether a visit ended it. */
bool plat_lookup_run(plat_lookup *lookup);

/* Visits one object if it matches. Returns true to end the search. */
PLAT_HOT bool plat_lookup_offer(plat_lookup *lookup, plat_id id)
{
    const plat_object *object = &lookup->world->objects[id];
    return PLAT_LOOKUP_WANTS(lookup, PLAT_ROLE_OF(object), object) &&
           plat_boxes_meet(&object->body.box, &lookup->area, lookup->world->map) &&
           lookup->visit(lookup, id);
}

/* Runs a search that can match only one object, or PLAT_NO_ID, or PLAT_SEVERAL. */
PLAT_HOT bool plat_lookup_among(plat_lookup *lookup, plat_id only)
{
    return only != PLAT_NO_ID &&
           (only == PLAT_SEVERAL ? plat_lookup_run(lookup) : plat_lookup_offer(lookup, only));
}

/* A search on behalf of an object. */
typedef struct plat_neighbour_lookup {
    plat_lookup lookup;
    plat_id self;
} plat_neighbour_lookup;

/* Sets one up for the object's own box. */
PLAT_HOT void plat_lookup_around(plat_neighbour_lookup *search, const plat_world *world, plat_id id,
                                 uint8_t roles, bool (*visit)(plat_lookup *lookup, plat_id id))
{
    plat_lookup_init(&search->lookup, world, &world->objects[id].body.box, roles, visit);
    search->self = id;
}

/* Tells the grid, if there is one, that an object was added, moved, changed or removed. */
PLAT_INLINE void plat_world_note(const plat_world *world, plat_id id)
{
    if (PLAT_GRID_OF(world))
        world->grid_calls->note(world, id);
}

/* Whether a body is one of the world's objects. */
PLAT_HOT bool plat_is_in_world(const plat_world *world, const plat_body *body)
{
    return (uintptr_t)body - (uintptr_t)world->objects < (size_t)world->count * sizeof(plat_object);
}

/* An object's id. Counting is quicker than dividing, for the few objects of an 8-bit CPU. */
PLAT_HOT plat_id plat_place_of(const plat_world *world, const plat_object *object)
{
    if (PLAT_WIDE_CPU)
        return (plat_id)(object - world->objects);
    plat_id id = 0;
    for (const plat_object *place = world->objects; place != object; place++)
        id++;
    return id;
}

/* The id of a body, or PLAT_NO_ID if it is null or is not one of them. */
PLAT_HOT plat_id plat_id_of(const plat_world *world, const plat_body *body)
{
    return (plat_id)(plat_is_in_world(world, body) ? plat_place_of(world, (const plat_object *)body)
                                                   : PLAT_NO_ID);
}

#endif
