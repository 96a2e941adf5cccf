/* Queries and casts against the pixel model, on random maps. */
#include "support/check.h"
#include "support/model.h"
#include "support/scene.h"
#include "support/terrain.h"

#include <platcore/world.h>
#include <stdlib.h>

enum { TRIES = 40, SOLIDS = 4 };

static terrain t, mirror;
static model m = {.map = &t.map};

static long seeds(void)
{
    return property_steps(300000) / 600;
}

static plat_rect random_box(rng *random, int margin, int largest)
{
    plat_rect box;
    box.x = rng_between(random, -margin, t.map.width + margin / 2);
    box.y = rng_between(random, -margin, t.map.height + margin / 2);
    box.width = rng_between(random, 1, largest);
    box.height = rng_between(random, 1, largest);
    return box;
}

Test(query_properties, boxes_equal_the_model)
{
    for (long seed = 0; seed < seeds(); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init(&t, (uint64_t)seed, false);
        for (int i = 0; i < TRIES; i++) {
            plat_rect box = random_box(&random, i % 2 ? 200 : 10, i % 4 ? 12 : 3);
            if (i % 5 == 0) /* Long enough to go round a small map several times. */
                *(i % 3 ? &box.width : &box.height) = rng_between(&random, 1, 400);
            plat_traits traits = 0;
            for (int pixel = 0; pixel < box.width * box.height; pixel++)
                traits |= model_traits_at(&m, box.x + pixel % box.width, box.y + pixel / box.width);
            if (plat_map_traits_in(&t.map, &box) != traits ||
                plat_map_solid_in(&t.map, &box) != model_in_terrain(&m, box) ||
                plat_map_solid_at(&t.map, box.x, box.y) != model_pixel_is_solid(&m, box.x, box.y))
                cr_assert_fail("seed %ld, box %d", seed, i);
        }
    }
}

/* Steps come in the order in which the line passes their middles. Returns what stopped it, or 0. */
static int model_cast(plat_rect *box, plat_point delta)
{
    int run = abs(delta.x), drop = abs(delta.y);
    for (int i = 0, j = 0; i < run || j < drop;) {
        bool sideways = i < run && (2 * i + 1) * drop <= (2 * j + 1) * run;
        int across = delta.x < 0 ? PLAT_LEFT : PLAT_RIGHT,
            along = delta.y < 0 ? PLAT_UP : PLAT_DOWN;
        int direction = sideways ? across : along;
        if (model_stops(&m, *box, direction))
            return direction;
        *box = model_moved(*box, direction, 1);
        i += sideways;
        j += !sideways;
    }
    return 0;
}

static plat_point random_delta(rng *random)
{
    int most = rng_one_in(random, 4) ? 6 : 300;
    plat_point delta;
    delta.x = rng_one_in(random, 6) ? 0 : rng_between(random, -most, most);
    delta.y = rng_one_in(random, 6) ? 0 : rng_between(random, -most, most);
    return delta;
}

/* The model's solids do not repeat, so a map that wraps gets none. */
static void scatter_solids(rng *random)
{
    static plat_world world;
    static plat_object objects[SOLIDS];
    static model_solid solids[SOLIDS];
    const plat_edges *edges = &t.map.edges;
    m.solids = solids;
    m.solid_count = 0;
    if (!PLAT_WITH_WORLD ||
        (edges->left | edges->right | edges->top | edges->bottom) & PLAT_EDGE_WRAP)
        return;
    assert_int(plat_world_init(&world, &(plat_world_def){&t.map, objects, SOLIDS}), PLAT_OK);
    for (int count = rng_between(random, 0, SOLIDS); count; count--) {
        plat_object_def def = {.kind = PLAT_OBJECT_PLATFORM, .box = random_box(random, 60, 30)};
        def.one_way = rng_one_in(random, 3);
        assert_int(plat_world_add(&world, &def, NULL), PLAT_OK);
        solids[m.solid_count++] = (model_solid){def.box, def.one_way};
    }
}

Test(query_properties, casts_equal_the_model)
{
    for (long seed = 0; seed < seeds(); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init(&t, (uint64_t)seed, false);
        scatter_solids(&random);
        for (int i = 0; i < TRIES; i++) {
            plat_rect box = random_box(&random, i % 4 ? 4 : 150, i % 3 ? 20 : 1);
            plat_point delta = random_delta(&random);
            plat_hit hit;
            bool stopped = plat_map_cast_box(&t.map, &box, &delta, &hit);
            int direction = model_cast(&box, delta);
            if (stopped ? hit.direction != direction || hit.x != box.x || hit.y != box.y
                        : direction)
                cr_assert_fail("seed %ld, cast %d", seed, i);
        }
    }
}

Test(query_properties, casts_mirror_exactly)
{
    for (long seed = 0; seed < seeds(); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init(&t, (uint64_t)seed, false);
        terrain_init(&mirror, (uint64_t)seed, true);
        for (int i = 0; i < TRIES; i++) {
            plat_rect box = random_box(&random, 20, 20), twin = box;
            twin.x = t.map.width - box.x - box.width;
            plat_point delta = random_delta(&random);
            plat_hit hit, other;
            bool stopped = plat_map_cast_box(&t.map, &box, &delta, &hit);
            assert_int(
                plat_map_cast_box(&mirror.map, &twin, &(plat_point){-delta.x, delta.y}, &other),
                stopped);
            if (stopped &&
                (other.x != t.map.width - hit.x - box.width || other.y != hit.y ||
                 other.direction != scene_mirror_sides(hit.direction) || other.row != hit.row ||
                 (delta.x && other.column != t.map.columns - 1 - hit.column)))
                cr_assert_fail("seed %ld, cast %d", seed, i);
        }
    }
}
