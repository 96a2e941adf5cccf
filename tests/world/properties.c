/* Random worlds on random maps that are edited as they run. PLAT_TEST_STEPS sets how many steps of
 * an object each test takes, and a failure names its seed. */
#include "stage.h"
#include "support/model.h"
#include "support/terrain.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

enum { OBJECTS = 24, FRAMES = 80, SHORTEST_LAP = 48 };

/* All that a snapshot needs. */
typedef struct game_state {
    terrain terrain;
    plat_world world;
    plat_object objects[OBJECTS];
    rng random;
} game_state;

typedef struct game {
    game_state now;
    plat_coord grid[PLAT_GRID_WORDS(OBJECTS)];
} game;

static void mirror_if_needed(const game_state *g, plat_body *body)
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
            mirror_if_needed(g, &other);
            box->x = other.box.x + rng_between(random, 1 - box->width, other.box.width - 1);
            box->y = other.box.y - box->height;
            if (rng_one_in(random, 2)) {
                box->x = other.box.x + (rng_one_in(random, 2) ? other.box.width : -box->width);
                box->y += other.box.height;
            }
        }
        plat_body placed = {.box = *box};
        mirror_if_needed(g, &placed);
        if (!plat_map_solid_in(map, &placed.box))
            return;
    }
}

static plat_speed random_speed(rng *random)
{
    int most = rng_one_in(random, 60) ? PLAT_SPEED_MAX : rng_one_in(random, 5) ? 2000 : 500;
    return (plat_speed)(rng_one_in(random, 3) ? 0 : rng_between(random, -most, most));
}

static void spawn(game_state *g)
{
    static const uint8_t kinds[] = {PLAT_OBJECT_PLATFORM, PLAT_OBJECT_CRATE, PLAT_OBJECT_BODY};
    rng *random = &g->random;
    plat_object_def def = {.kind = kinds[rng_between(random, 0, 2)]};
    def.box.width = rng_between(random, 1, def.kind == PLAT_OBJECT_PLATFORM ? 30 : 12);
    def.box.height = rng_between(random, 1, 12);
    choose_place(g, &def.box);
    def.layers = (plat_layers)rng_between(random, 0, 3);
    if (def.kind == PLAT_OBJECT_PLATFORM) {
        def.vx = random_speed(random);
        def.vy = random_speed(random);
        def.one_way = rng_one_in(random, 3);
        def.patrol_frames = (uint16_t)rng_between(random, 0, 20);
    } else if (def.kind == PLAT_OBJECT_BODY) {
        def.push_speed = (plat_speed)(rng_between(random, 0, 1) * rng_between(random, 1, 700));
    }
    plat_id id;
    if (plat_world_add(&g->world, &def, &id) == PLAT_ERR_FULL)
        return;
    plat_body *body = &g->objects[id].body;
    body->max_step = (uint8_t)rng_between(random, 0, 3);
    if (def.kind == PLAT_OBJECT_BODY) {
        body->max_nudge = (uint8_t)(rng_between(random, 0, 1) * 2);
        body->y_first = rng_one_in(random, 3);
    }
    mirror_if_needed(g, body);
    plat_world_refresh(&g->world);
}

static void game_init(game *g, uint64_t seed, bool mirrored, bool with_grid)
{
    game_state *now = &g->now;
    terrain_init(&now->terrain, seed, mirrored);
    now->random.state = ~seed;
    adjust_edges(now);
    plat_world_def def = {&now->terrain.map, now->objects, OBJECTS};
    cr_assert_eq(plat_world_init(&now->world, &def), PLAT_OK);
    if (with_grid)
        cr_assert_eq(plat_world_use_grid(&now->world, g->grid, PLAT_GRID_WORDS(OBJECTS)), PLAT_OK);
    for (int count = rng_between(&now->random, 2, OBJECTS); count; count--)
        spawn(now);
}

/* Does what a game might between frames. */
static void meddle(game_state *g)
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
        (void)plat_world_remove(&g->world, rng_between(random, 0, g->world.count - 1));
    if (rng_one_in(random, 10))
        spawn(g);
    for (plat_object *object = g->objects; object < g->objects + g->world.count; object++) {
        mirror_if_needed(g, &object->body);
        if (object->kind == PLAT_OBJECT_BODY && !rng_one_in(random, 3))
            terrain_steer(random, &object->body);
        if (object->kind == PLAT_OBJECT_CRATE && rng_one_in(random, 30))
            *(rng_one_in(random, 2) ? &object->body.vx : &object->body.vy) =
                (plat_speed)rng_between(random, -1500, 1500);
        mirror_if_needed(g, &object->body);
    }
}

static void step_bodies(game_state *g)
{
    for (plat_object *object = g->objects; object < g->objects + g->world.count; object++)
        if (object->kind == PLAT_OBJECT_BODY)
            plat_body_step(&object->body, &g->terrain.map);
}

static plat_hash play(game_state *g, int frames)
{
    plat_hash hash = 0;
    while (frames--) {
        meddle(g);
        plat_world_step(&g->world);
        step_bodies(g);
        hash = plat_world_hash(&g->world, hash);
    }
    return hash;
}

/* Solids are not seen across such an edge, so a body may arrive inside one. */
static bool has_one_sided_wrap(const plat_map *map)
{
    return ((map->edges.left ^ map->edges.right) | (map->edges.top ^ map->edges.bottom)) &
           PLAT_EDGE_WRAP;
}

static long game_count(long usual_steps)
{
    return property_steps(usual_steps) / (FRAMES * OBJECTS / 2) + 1;
}

static bool is_held(const game_state *g, plat_id id)
{
    for (const plat_object *holder = g->objects; holder < g->objects + g->world.count; holder++)
        if (holder->kind && holder->holding == id)
            return true;
    return false;
}

static bool stops(const plat_object *solid, const plat_body *body)
{
    return !solid->layers || solid->layers & ~body->passes;
}

/* Whether a solid fills a pixel of an object. Of crates inside each other only one is solid, so a
 * crate that is inside another is left out. */
static bool is_in_a_solid(const game_state *g, const plat_object *object)
{
    const plat_map *map = &g->terrain.map;
    for (const plat_object *solid = g->objects; solid < g->objects + g->world.count; solid++) {
        if (solid != object && !solid->one_way && !solid->acts_as && !object->acts_as &&
            solid->kind & (PLAT_OBJECT_PLATFORM | PLAT_OBJECT_CRATE) &&
            stops(solid, &object->body) && boxes_meet(map, &solid->body.box, &object->body.box))
            return true;
    }
    return false;
}

Test(world_property, leaves_nothing_inside_a_solid_unreported)
{
    static game g;
    for (long seed = 0, games = game_count(150000); seed < games; seed++) {
        game_init(&g, seed, false, seed % 2);
        model terrain_only = {.map = &g.now.terrain.map};
        for (int frame = 0; frame < FRAMES; frame++) {
            meddle(&g.now);
            if (has_one_sided_wrap(&g.now.terrain.map))
                break;
            plat_object before[OBJECTS];
            memcpy(before, g.now.objects, sizeof before);
            plat_world_step(&g.now.world);
            step_bodies(&g.now);
            for (int id = 0; id < g.now.world.count; id++) {
                const plat_object *object = &g.now.objects[id];
                const plat_body *body = &object->body;
                if (!(object->kind & (PLAT_OBJECT_BODY | PLAT_OBJECT_CRATE)) || is_held(&g.now, id))
                    continue;
                if (is_in_a_solid(&g.now, object) && !(body->contacts & PLAT_CONTACT_CRUSHED))
                    cr_assert_fail("in a solid: seed %ld, frame %d, object %d", seed, frame, id);
                if (!body->passes && model_in_terrain(&terrain_only, body->box) &&
                    !model_in_terrain(&terrain_only, before[id].body.box) &&
                    !(body->contacts & PLAT_CONTACT_STUCK))
                    cr_assert_fail("in a tile: seed %ld, frame %d, object %d", seed, frame, id);
            }
        }
    }
}

Test(world_property, mirrors_exactly_with_a_grid_or_without)
{
    static game g, mirror;
    for (long seed = 0, games = game_count(300000); seed < games; seed++) {
        game_init(&g, seed, false, seed % 2);
        game_init(&mirror, seed, true, seed % 4 < 2);
        for (int frame = 0; frame < FRAMES; frame++) {
            play(&g.now, 1);
            play(&mirror.now, 1);
            for (int id = 0; id < g.now.world.count; id++) {
                plat_body body = mirror.now.objects[id].body;
                mirror_if_needed(&mirror.now, &body);
                if (!bodies_are_equal(&g.now.objects[id].body, &body))
                    cr_assert_fail("seed %ld, frame %d, object %d", seed, frame, id);
            }
        }
    }
}

Test(world_property, replays_from_a_plain_copy_that_leaves_out_the_grid)
{
    static game g;
    static game_state snapshot;
    for (long seed = 0, games = game_count(300000); seed < games; seed++) {
        game_init(&g, seed, false, seed % 2);
        play(&g.now, FRAMES / 2);
        snapshot = g.now;
        plat_hash expected = play(&g.now, FRAMES / 4);
        g.now = snapshot;
        g.now.random.state++;
        plat_world_refresh(&g.now.world);
        play(&g.now, FRAMES / 4);
        g.now = snapshot;
        plat_world_refresh(&g.now.world);
        cr_assert_eq(play(&g.now, FRAMES / 4), expected, "seed %ld", seed);
    }
}
