#include "world/solids.h"
#include "body/rules.h"
#include "body/step.h"
#include "world/grid.h"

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

static const plat_body *find_solid(const plat_solids *solids, const plat_rect *area, uint8_t stops,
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
static bool pushes_crate(const plat_solids *solids, plat_body *body, uint8_t side)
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

PLAT_HOT void note_move(plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y)
{
    const plat_object *object = &world->objects[id];
    record_move(world, id, from_x, from_y);
    if (PLAT_SELDOM(object->holding != PLAT_NO_ID))
        bring_held(world, object);
    if (PLAT_SELDOM(object->kind & PLAT_ROLES_SOLID) && !(world->flags & PLAT_WORLD_STEPPING))
        world->flags |= PLAT_WORLD_DISTURBED;
}

void plat_object_moved(plat_world *world, plat_id id, plat_coord from_x, plat_coord from_y)
{
    note_move(world, id, from_x, from_y);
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

static void body_moved(plat_solids *solids, plat_body *body, plat_coord from_x, plat_coord from_y)
{
    plat_world *world = (plat_world *)solids;
    plat_id id = plat_id_of(world, body);
    if (id == PLAT_NO_ID)
        return;
    plat_object_moved(world, id, from_x, from_y);
    if (PLAT_ROLE_OF(&world->objects[id]) == PLAT_OBJECT_CRATE)
        plat_wake_crates_around(world, id);
}

/* Finds all that a step by the kernel could touch. A slope takes the body up or down as it goes. */
PLAT_HOT void find_reach(const plat_body *body, plat_rect *reach)
{
    const int dx = (body->vx +
                    body->zone.conveyor * (body->contacts & PLAT_CONTACT_GROUND ? 1 : 0)) >>
                   8,
              dy = body->vy >> 8;
    int left = PLAT_MIN(dx, 0) - 1, right = PLAT_MAX(dx, -1) + 2, up = PLAT_MIN(dy, 0) - 1,
        down = PLAT_MAX(dy, -1) + 2;
    if (PLAT_WITH_SHAPES && PLAT_SELDOM(body->zone.gradient)) {
        down = (right - left) * (PLAT_ABS(body->zone.gradient) / 256 + 1);
        up = -down;
    }
    reach->x = (plat_coord)(body->box.x + left);
    reach->y = (plat_coord)(body->box.y + up);
    reach->width = (plat_coord)(body->box.width + right - left);
    reach->height = (plat_coord)(body->box.height + down - up);
}

static PLAT_NOINLINE bool try_glide(plat_body *body)
{
    return plat_try_glide(body);
}

/* A body that stays on top of the only solid near it walks as if its zone had that for a floor. */
static bool glide_on_solid(plat_body *body, const plat_rect *solid, const plat_rect *reach)
{
    plat_zone *zone = &body->zone;
    if (body->box.y + body->box.height != solid->y || body->vy < 0 || zone->gradient ||
        reach->x + body->box.width <= solid->x - 1 ||
        reach->x + reach->width - body->box.width > solid->x + solid->width)
        return false;
    if (zone->contacts)
        return try_glide(body);
    zone->contacts = PLAT_CONTACT_GROUND;
    zone->airborne = 0;
    bool glided = try_glide(body);
    zone->contacts = 0;
    zone->airborne = -1;
    return glided;
}

/* Takes a step by the kernel, if no solid could change it. */
PLAT_HOT bool glide_among_solids(const plat_world *world, plat_body *body, plat_id id)
{
    plat_rect reach;
    if (!PLAT_HAS_ZONE(body) || !plat_is_slow(body))
        return false;
    find_reach(body, &reach);
    plat_id near = plat_solid_near(world, &reach, id);
    if (near != PLAT_NO_ID) {
        if (near == PLAT_SEVERAL)
            return !find_solid(&world->solids, &reach, 0, body) && try_glide(body);
        const plat_object *solid = &world->objects[near];
        if (plat_boxes_meet(&reach, &solid->body.box, world->map) &&
            PLAT_ROLE_OF(solid) & PLAT_ROLES_SOLID &&
            !plat_passes(world->map, solid->layers, body->passes))
            return glide_on_solid(body, &solid->body.box, &reach);
    }
    return try_glide(body);
}

/* Only what the world pushes can be crushed. A fast solid can pass right through a pinned object in
 * one frame, so the object remembers its crusher until the next world step. */
static PLAT_NOINLINE void step_by_rules(const plat_world *world, plat_body *body,
                                        const plat_map *map, plat_id id)
{
    const plat_object *object = (const plat_object *)body;
    if (PLAT_WITH_GUARDS && !PLAT_HAS_ZONE(body))
        plat_saturate_box(&body->box);
    bool crushed =
        id != PLAT_NO_ID && PLAT_ROLE_OF(object) & PLAT_ROLES_MOVABLE &&
        (object->crusher != PLAT_NO_ID || find_solid(&world->solids, &body->box, PLAT_SOLID, body));
    plat_step_in_full(body, map);
    if (crushed)
        body->contacts |= PLAT_CONTACT_CRUSHED;
}

static PLAT_NOINLINE void step_with_care(plat_world *world, plat_body *body, const plat_map *map)
{
    plat_object *object = (plat_object *)body;
    const plat_id id = plat_id_of(world, body);
    const plat_coord x = body->box.x, y = body->box.y;
    if (PLAT_SELDOM(plat_needs_preparing(body, map)))
        plat_prepare_step(body, map);

    /* A crate in the air has bodies to look out for as well. */
    bool is_plain =
        id == PLAT_NO_ID ||
        (object->crusher == PLAT_NO_ID &&
         (object->kind != PLAT_OBJECT_CRATE || (body->zone.contacts && !body->zone.gradient)));
    if (!is_plain || !glide_among_solids(world, body, id))
        step_by_rules(world, body, map, id);
    if (id == PLAT_NO_ID)
        return;
    /* In a game that takes no world steps, each step of its own starts a body's frame. */
    if (PLAT_SELDOM(object->flags & PLAT_HAS_STEPPED))
        object->moved_x = object->moved_y = 0;
    object->flags |= PLAT_HAS_STEPPED;
    note_move(world, id, x, y);
    if (PLAT_ROLE_OF(object) == PLAT_OBJECT_CRATE && (body->box.x != x || body->box.y != y))
        plat_wake_crates_around(world, id);
}

/* Whether a few reads show that no solid is in an area. */
PLAT_HOT bool is_plainly_clear(const plat_world *world, const plat_rect *area)
{
    plat_grid *grid = world->grid;
    if (!grid) {
        if (PLAT_SELDOM(PLAT_HAS_LAPS(world->map))) {
            plat_rect copy; /* So that the caller's can stay in registers. */
            copy = *area;
            return plat_solid_near_in_list(world, &copy, PLAT_NO_ID) == PLAT_NO_ID;
        }
        for (const plat_object *solid = world->first_solid; solid; solid = solid->next_solid)
            if (plat_boxes_touch(area, &solid->body.box))
                return false;
        return true;
    }
    const plat_ucoord x = plat_grid_place(area->x, 0), y = plat_grid_place(area->y, 0);
    if (PLAT_SELDOM(area->width > PLAT_COVER_REACH || area->height > PLAT_COVER_REACH ||
                    !plat_grid_covers(grid, area)))
        return false;
    const plat_cover *cover = plat_cover_of(grid, x >> PLAT_COVER_SHIFT, y >> PLAT_COVER_SHIFT);
    if (cover->solids != 1)
        return !cover->solids;
    plat_window solid;
    plat_find_noted_box(grid, (plat_id)cover->ids, &solid);
    return (!plat_spans_touch(x, (plat_ucoord)area->width, solid.x, solid.width) ||
            !plat_spans_touch(y, (plat_ucoord)area->height, solid.y, solid.height)) &&
           plat_is_off_seams(grid, &solid);
}

/* Whether an object is neither solid, pinned nor holding anything, and takes its first step of the
 * frame from where it was last seen. */
PLAT_HOT bool is_ordinary(const plat_object *object)
{
    return !(object->kind & PLAT_ROLES_SOLID) && !(object->flags & PLAT_HAS_STEPPED) &&
           (object->crusher & object->holding) == PLAT_NO_ID &&
           object->seen.x == object->body.box.x && object->seen.y == object->body.box.y;
}

/* Whether a step in the zone takes a body, and the pixel that it feels for, no further than
 * SHORT_REACH. */
enum { SHORT_REACH = 10 };
PLAT_HOT bool has_short_reach(const plat_body *body)
{
    enum { FASTEST = 8 * 256 };
    return (uint16_t)((body->vx + FASTEST) | (body->vy + FASTEST)) < 2 * FASTEST &&
           !body->zone.conveyor && (uint16_t)(body->zone.gradient + 256) <= 512;
}

/* Most steps are by an ordinary object, in its zone and far from any solid. */
static void step_among_solids(plat_solids *solids, plat_body *body, const plat_map *map)
{
    plat_world *world = (plat_world *)solids;
    plat_object *object = (plat_object *)body;
    const uintptr_t offset = (uintptr_t)body - (uintptr_t)world->objects;
    if (PLAT_SELDOM(offset >= (size_t)world->count * sizeof *object || !is_ordinary(object) ||
                    plat_needs_preparing(body, map) || !has_short_reach(body))) {
        step_with_care(world, body, map);
        return;
    }
    const plat_rect reach = {(plat_coord)(body->box.x - SHORT_REACH),
                             (plat_coord)(body->box.y - SHORT_REACH),
                             (plat_coord)(body->box.width + 2 * SHORT_REACH),
                             (plat_coord)(body->box.height + 2 * SHORT_REACH)};
    if (PLAT_SELDOM(!is_plainly_clear(world, &reach) || !plat_glide(body))) {
        step_with_care(world, body, map);
        return;
    }
    plat_zone_note_place(body);
    object->flags |= PLAT_HAS_STEPPED;
    object->moved_x = (int16_t)(object->moved_x + body->box.x - object->seen.x);
    object->moved_y = (int16_t)(object->moved_y + body->box.y - object->seen.y);
    object->seen.x = body->box.x;
    object->seen.y = body->box.y;
    if (!world->grid)
        return;
    const plat_id id = (plat_id)(offset / sizeof *object);
    plat_node *node = &PLAT_GRID_NODES(world->grid)[id];
    const plat_ucoord x = plat_grid_place(body->box.x, 0), y = plat_grid_place(body->box.y, 0);
    if (PLAT_SELDOM(((x ^ node->x) | (y ^ node->y)) >> PLAT_SMALLEST_CELL_SHIFT)) {
        world->grid_calls->note(world, id);
    } else {
        node->x = x;
        node->y = y;
    }
}

void plat_solids_init(plat_solids *solids)
{
    solids->step = step_among_solids;
    solids->find = find_solid;
    solids->pushes = pushes_crate;
    solids->moved = body_moved;
}
