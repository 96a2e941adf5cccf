/* What holds in any game. PLAT_TEST_STEPS sets how many steps of an object each test takes, and a
 * failure names its seed. */
#include "game.h"
#include "stage.h"
#include "support/model.h"

#include <criterion/criterion.h>
#include <string.h>

enum { FRAMES = 80 };

/* Solids are not seen across such an edge, so a body may arrive inside one. */
static bool has_one_sided_wrap(const plat_map *map)
{
    return ((map->edges.left ^ map->edges.right) | (map->edges.top ^ map->edges.bottom)) &
           PLAT_EDGE_WRAP;
}

static long game_count(long usual_steps)
{
    return property_steps(usual_steps) / (FRAMES * GAME_OBJECTS / 2) + 1;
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
            game_meddle(&g.now);
            if (has_one_sided_wrap(&g.now.terrain.map))
                break;
            plat_object before[GAME_OBJECTS];
            memcpy(before, g.now.objects, sizeof before);
            game_step(&g.now);
            for (int id = 0; id < g.now.world.count; id++) {
                const plat_object *object = &g.now.objects[id];
                const plat_body *body = &object->body;
                if (!(object->kind & (PLAT_OBJECT_BODY | PLAT_OBJECT_CRATE)) ||
                    game_is_held(&g.now, id))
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
            game_play(&g.now, 1);
            game_play(&mirror.now, 1);
            for (int id = 0; id < g.now.world.count; id++) {
                plat_body body = mirror.now.objects[id].body;
                game_mirror(&mirror.now, &body);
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
        game_play(&g.now, FRAMES / 2);
        snapshot = g.now;
        plat_hash expected = game_play(&g.now, FRAMES / 4);
        g.now = snapshot;
        g.now.random.state++;
        plat_world_refresh(&g.now.world);
        game_play(&g.now, FRAMES / 4);
        g.now = snapshot;
        plat_world_refresh(&g.now.world);
        cr_assert_eq(game_play(&g.now, FRAMES / 4), expected, "seed %ld", seed);
    }
}

/* Whether two games list the same pairs, also when not all fit, and the same objects in a box. */
static bool answer_alike(game_state *a, game_state *b, rng *random)
{
    enum { MOST_PAIRS = GAME_OBJECTS * GAME_OBJECTS / 2 };
    plat_pair pairs[2][MOST_PAIRS];
    plat_id ids[2][GAME_OBJECTS];
    size_t counts[2];
    const plat_rect box = {rng_between(random, -20, a->terrain.map.width),
                           rng_between(random, -20, a->terrain.map.height),
                           rng_between(random, 1, 90), rng_between(random, 1, 90)};
    const plat_layers layers = (plat_layers)rng_between(random, 0, 7);
    size_t room = (size_t)rng_between(random, 0, GAME_OBJECTS);
    if (plat_world_query(&a->world, &box, layers, ids[0], room, &counts[0]) !=
            plat_world_query(&b->world, &box, layers, ids[1], room, &counts[1]) ||
        counts[0] != counts[1] || memcmp(ids[0], ids[1], counts[0] * sizeof(plat_id)) != 0)
        return false;
    room = rng_one_in(random, 3) ? room / 4 : MOST_PAIRS;
    return plat_world_pairs(&a->world, pairs[0], room, &counts[0]) ==
               plat_world_pairs(&b->world, pairs[1], room, &counts[1]) &&
           counts[0] == counts[1] && pairs_are_equal(pairs[0], pairs[1], counts[0]);
}

Test(world_property, is_the_same_with_a_grid_as_without)
{
    static game games[2];
    static game_state snapshots[2];
    for (long seed = 0, count = game_count(150000); seed < count; seed++) {
        rng random = {(uint64_t)seed};
        game_init(&games[0], seed, false, false);
        game_init(&games[1], seed, false, true);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int i = 0; i < 2; i++) {
                if (frame % 20 == 5)
                    snapshots[i] = games[i].now;
                if (frame % 20 == 15) {
                    games[i].now = snapshots[i];
                    games[i].now.random.state++;
                    game_step(&games[i].now);
                }
            }
            if (game_play(&games[0].now, 1) != game_play(&games[1].now, 1))
                cr_assert_fail("hashes: seed %ld, frame %d", seed, frame);
            if (!answer_alike(&games[0].now, &games[1].now, &random))
                cr_assert_fail("answers: seed %ld, frame %d", seed, frame);
        }
    }
}

Test(world_property, lists_the_pairs_that_overlap_one_by_one)
{
    static game g;
    for (long seed = 0, games = game_count(100000); seed < games; seed++) {
        game_init(&g, seed, false, seed % 2);
        for (int frame = 0; frame < FRAMES; frame++) {
            game_play(&g.now, 1);
            plat_pair pairs[GAME_OBJECTS * GAME_OBJECTS / 2], *pair = pairs;
            size_t count;
            plat_world_pairs(&g.now.world, pairs, sizeof pairs / sizeof *pairs, &count);
            for (plat_id second = 0; second < g.now.world.count; second++) {
                for (plat_id first = 0; first < second; first++) {
                    const bool listed =
                        pair < pairs + count && pair->first == first && pair->second == second;
                    if (listed != plat_world_overlaps(&g.now.world, second, first))
                        cr_assert_fail("seed %ld, frame %d, %d and %d", seed, frame, first, second);
                    pair += listed;
                }
            }
        }
    }
}

Test(world_property, is_the_same_when_every_body_forgets_what_it_knew)
{
    static game g, forgetful;
    for (long seed = 0, games = game_count(200000); seed < games; seed++) {
        game_init(&g, seed, false, seed % 2);
        game_init(&forgetful, seed, false, seed % 2);
        for (int frame = 0; frame < FRAMES; frame++) {
            game_meddle(&g.now);
            game_meddle(&forgetful.now);
            for (plat_id id = 0; id < g.now.world.count; id++) {
                plat_body_changed(&forgetful.now.objects[id].body);
                forgetful.now.objects[id].leeway = 0;
            }
            game_step(&g.now);
            game_step(&forgetful.now);
            if (plat_world_hash(&g.now.world, 0) != plat_world_hash(&forgetful.now.world, 0))
                cr_assert_fail("seed %ld, frame %d", seed, frame);
        }
    }
}
