#include "game.h"

#include <criterion/criterion.h>

enum { SHORTEST_LAP = 48 };

void game_mirror(const game_state *g, plat_body *body)
{
    if (g->terrain.mirrored)
        terrain_mirror_body(&g->terrain, body);
}

/* Rings are rare in a terrain, and one shorter than its objects means nothing. */
static void adjust_edges(game_state *g)
{
    plat_map *map = &g->terrain.map;
    plat_edges edges = map->edges;
    bool whole = !rng_one_in(&g->random, 8);
    if (rng_one_in(&g->random, 8) || (whole && (edges.left | edges.right) & PLAT_EDGE_WRAP))
        edges.left = edges.right = PLAT_EDGE_WRAP;
    if (rng_one_in(&g->random, 8) || (whole && (edges.top | edges.bottom) & PLAT_EDGE_WRAP))
        edges.top = edges.bottom = PLAT_EDGE_WRAP;
    if (map->width < SHORTEST_LAP)
        edges.left = edges.right = PLAT_EDGE_SOLID;
    if (map->height < SHORTEST_LAP)
        edges.top = edges.bottom = PLAT_EDGE_SOLID;
    cr_assert_eq(plat_map_set_edges(map, &edges), PLAT_OK);
}

/* Most objects start against another, since that is where things happen. */
static void choose_place(game_state *g, plat_rect *box)
{
    rng *random = &g->random;
    const plat_map *map = &g->terrain.map;
    for (int tries = 0; tries < 12; tries++) {
        box->x = rng_between(random, 0, map->width);
        box->y = rng_between(random, 0, map->height);
        if (g->world.count && !rng_one_in(random, 6)) {
            plat_body other = g->objects[rng_between(random, 0, g->world.count - 1)].body;
            game_mirror(g, &other);
            box->x = other.box.x + rng_between(random, 1 - box->width, other.box.width - 1);
            box->y = other.box.y - box->height;
            if (rng_one_in(random, 2)) {
                box->x = other.box.x + (rng_one_in(random, 2) ? other.box.width : -box->width);
                box->y += other.box.height;
            }
        }
        plat_body placed = {.box = *box};
        game_mirror(g, &placed);
        if (!plat_map_solid_in(map, &placed.box))
            return;
    }
}

static plat_speed random_speed(rng *random)
{
    int most = rng_one_in(random, 60) ? PLAT_SPEED_MAX : rng_one_in(random, 5) ? 2000 : 500;
    return (plat_speed)(rng_one_in(random, 3) ? 0 : rng_between(random, -most, most));
}

static uint8_t random_kind(rng *random)
{
    static const uint8_t kinds[] = {PLAT_OBJECT_PLATFORM, PLAT_OBJECT_CRATE, PLAT_OBJECT_BODY};
    return rng_one_in(random, 8) ? PLAT_OBJECT_SENSOR : kinds[rng_between(random, 0, 2)];
}

/* There are more mixes of these than a grid has groups. */
static plat_layers random_layers(rng *random)
{
    return (plat_layers)rng_between(random, 0, 7);
}

static uint8_t random_gravity(rng *random)
{
    return (uint8_t)(rng_one_in(random, 5)
                         ? PLAT_GRAVITY_NONE
                         : rng_between(random, PLAT_GRAVITY_DOWN, PLAT_GRAVITY_UP));
}

static void follow_a_path(game_state *g, plat_id id)
{
    static const plat_waypoint corners[2][3] = {{{0, 0, 0, 0}, {30, -7, 0, 3}, {-5, 20, 9, 0}},
                                                {{0, 0, 0, 0}, {-30, -7, 0, 3}, {5, 20, 9, 0}}};
    static const plat_path paths[2][2] = {
        {{.points = corners[0], .count = 3, .eased = true, .frames = 17},
         {.radius = 14, .frames = 40, .sweep = 360}},
        {{.points = corners[1], .count = 3, .eased = true, .frames = 17},
         {.radius = 14, .frames = 40, .sweep = -360}}};
    const plat_path *path = &paths[g->terrain.mirrored][rng_between(&g->random, 0, 1)];
    cr_assert_eq(plat_world_follow(&g->world, id, path), PLAT_OK);
}

static void spawn(game_state *g)
{
    rng *random = &g->random;
    plat_object_def def = {.kind = random_kind(random)};
    def.box.width = rng_between(random, 1, def.kind == PLAT_OBJECT_PLATFORM ? 30 : 12);
    def.box.height = rng_between(random, 1, 12);
    choose_place(g, &def.box);
    def.layers = random_layers(random);
    def.mask = random_layers(random);
    def.passes = rng_one_in(random, 6) ? random_layers(random) : 0;
    if (def.kind == PLAT_OBJECT_PLATFORM) {
        def.vx = random_speed(random);
        def.vy = random_speed(random);
        def.one_way = rng_one_in(random, 3);
        def.patrol_frames = (uint16_t)rng_between(random, 0, 20);
    } else if (def.kind == PLAT_OBJECT_BODY) {
        def.push_speed = (plat_speed)(rng_between(random, 0, 1) * rng_between(random, 1, 700));
    } else if (def.kind == PLAT_OBJECT_CRATE) {
        def.slippery = rng_one_in(random, 4);
        def.crushes = rng_one_in(random, 4);
    }
    plat_id id;
    if (plat_world_add(&g->world, &def, &id) == PLAT_ERR_FULL)
        return;
    plat_body *body = &g->objects[id].body;
    body->max_step = (uint8_t)rng_between(random, 0, 3);
    if (g->has_odd_gravity)
        body->gravity_direction = random_gravity(random);
    if (def.kind == PLAT_OBJECT_BODY) {
        body->max_nudge = (uint8_t)(rng_between(random, 0, 1) * 2);
        body->y_first = rng_one_in(random, 3);
    }
    if (def.kind == PLAT_OBJECT_PLATFORM && rng_one_in(random, 4))
        follow_a_path(g, id);
    game_mirror(g, body);
    plat_world_refresh(&g->world);
}

void game_init(game *g, uint64_t seed, bool mirrored, bool with_grid)
{
    game_state *now = &g->now;
    terrain_init(&now->terrain, seed, mirrored);
    now->random.state = ~seed;
    now->has_odd_gravity = seed % 3 == 0;
    adjust_edges(now);
    plat_world_def def = {&now->terrain.map, now->objects, GAME_OBJECTS};
    cr_assert_eq(plat_world_init(&now->world, &def), PLAT_OK);
    if (with_grid)
        cr_assert_eq(plat_world_use_grid(&now->world, g->grid, PLAT_GRID_WORDS(GAME_OBJECTS)),
                     PLAT_OK);
    for (int count = rng_between(&now->random, 2, GAME_OBJECTS); count; count--)
        spawn(now);
}

static void assign_a_field(game_state *g, plat_object *object)
{
    rng *random = &g->random;
    plat_body *body = &object->body;
    game_mirror(g, body);
    switch (rng_between(random, 0, 6)) {
    case 0:
        object->kind = random_kind(random);
        object->one_way = false;
        break;
    case 1:
        object->layers = random_layers(random);
        break;
    case 2:
        object->mask = random_layers(random);
        break;
    case 3:
        if (g->has_odd_gravity && rng_one_in(random, 2))
            body->gravity_direction = random_gravity(random);
        else
            body->passes = random_layers(random);
        break;
    case 4:
        object->one_way = object->kind == PLAT_OBJECT_PLATFORM && !object->one_way;
        break;
    case 5:
        /* A hold's offset is from the left, so with another width it would not mirror. */
        if (object->holding == PLAT_NO_ID && !game_is_held(g, (plat_id)(object - g->objects)))
            body->box.width = rng_between(random, 1, 20);
        break;
    default:
        body->box.x += rng_between(random, -9, 9);
        body->box.y += rng_between(random, -9, 9);
    }
    game_mirror(g, body);
    plat_body_changed(body);
    plat_world_refresh(&g->world);
}

/* Most choices are refused, for a wrong kind or a lack of room. */
static void hold_or_throw(game_state *g, plat_id holder, plat_id held)
{
    const int forward = g->terrain.mirrored ? -1 : 1;
    const plat_rect *hands = &g->objects[holder].body.box, *load = &g->objects[held].body.box;
    const plat_point overhead = {forward < 0 ? hands->width - load->width : 0, -load->height};
    const plat_speed speed = (plat_speed)(forward * rng_between(&g->random, -700, 700));
    if (g->objects[holder].holding == PLAT_NO_ID)
        (void)plat_world_hold(&g->world, holder, held, &overhead);
    else
        (void)plat_world_throw(&g->world, holder, speed, -200);
}

bool game_is_held(const game_state *g, plat_id id)
{
    for (const plat_object *holder = g->objects; holder < g->objects + g->world.count; holder++)
        if (holder->kind && holder->holding == id)
            return true;
    return false;
}

static plat_id random_id(game_state *g)
{
    return rng_between(&g->random, 0, g->world.count - 1);
}

void game_meddle(game_state *g)
{
    rng *random = &g->random;
    if (rng_one_in(random, 20)) {
        terrain_edit(&g->terrain, rng_next(random));
        if (rng_one_in(random, 10) || g->terrain.map.width < SHORTEST_LAP ||
            g->terrain.map.height < SHORTEST_LAP)
            adjust_edges(g);
        plat_world_refresh(&g->world);
    }
    if (rng_one_in(random, 12))
        (void)plat_world_remove(&g->world, random_id(g));
    if (rng_one_in(random, 10))
        spawn(g);
    const plat_id one = random_id(g), other = random_id(g);
    if (g->objects[one].kind && rng_one_in(random, 4))
        assign_a_field(g, &g->objects[one]);
    else if (g->objects[one].kind)
        hold_or_throw(g, one, other);
    for (plat_object *object = g->objects; object < g->objects + g->world.count; object++) {
        game_mirror(g, &object->body);
        if (object->kind & (PLAT_OBJECT_BODY | PLAT_OBJECT_SENSOR) && !rng_one_in(random, 3))
            terrain_steer(random, &object->body);
        if (object->kind == PLAT_OBJECT_CRATE && rng_one_in(random, 30))
            *(rng_one_in(random, 2) ? &object->body.vx : &object->body.vy) =
                (plat_speed)rng_between(random, -1500, 1500);
        game_mirror(g, &object->body);
    }
}

void game_step(game_state *g)
{
    plat_world_step(&g->world);
    for (plat_id id = 0; id < g->world.count; id++)
        if (g->objects[id].kind & (PLAT_OBJECT_BODY | PLAT_OBJECT_SENSOR) && !game_is_held(g, id))
            plat_body_step(&g->objects[id].body, &g->terrain.map);
}

plat_hash game_play(game_state *g, int frames)
{
    plat_hash hash = 0;
    while (frames--) {
        game_meddle(g);
        game_step(g);
        hash = plat_world_hash(&g->world, hash);
    }
    return hash;
}
