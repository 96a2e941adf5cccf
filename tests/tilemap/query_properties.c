/* Queries and casts against the pixel model, on random maps. */
#include "support/check.h"
#include "support/hits.h"
#include "support/scene.h"
#include "support/terrain.h"

#include <stdlib.h>

enum { TRIES = 40 };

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

static plat_traits model_traits_in(plat_rect box, plat_layers passes)
{
    const model asker = {.map = &t.map, .passes = passes};
    plat_traits traits = 0;
    for (int pixel = 0; pixel < box.width * box.height; pixel++)
        traits |= model_traits_at(&asker, box.x + pixel % box.width, box.y + pixel / box.width);
    return traits;
}

Test(query_properties, boxes_equal_the_model)
{
    for (long seed = 0; seed < seeds(); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        if (seed % 2)
            terrain_add_forces(&t, &random);
        for (int i = 0; i < TRIES; i++) {
            plat_rect box = random_box(&random, i % 2 ? 200 : 10, i % 4 ? 12 : 3);
            if (i % 5 == 0) /* Long enough to go round a small map several times. */
                *(i % 3 ? &box.width : &box.height) = rng_between(&random, 1, 400);
            const plat_body body = {.passes = terrain_passes(&t, &random)};
            if (plat_map_traits_in(&t.map, &box) != model_traits_in(box, 0) ||
                plat_body_traits_in(&body, &t.map, &box) != model_traits_in(box, body.passes) ||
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

Test(query_properties, casts_equal_the_model)
{
    for (long seed = 0; seed < seeds(); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        terrain_scatter_solids(&t, &random, &m);
        for (int i = 0; i < TRIES; i++) {
            plat_rect box = random_box(&random, i % 4 ? 4 : 150, i % 3 ? 20 : 1);
            plat_point delta = random_delta(&random);
            plat_hit hit;
            bool stopped = plat_map_cast_box(&t.map, &box, &delta, &hit);
            int direction = model_cast(&box, delta);
            const char *mistake = stopped == (direction != 0) ? NULL : "the answer";
            if (stopped && direction)
                mistake = hit_mistake(&m, box, direction, delta.x > 0, &hit);
            if (mistake)
                cr_assert_fail("seed %ld, cast %d: %s is wrong", seed, i, mistake);
        }
    }
}

Test(query_properties, casts_mirror_exactly)
{
    for (long seed = 0; seed < seeds(); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        terrain_init_layered(&mirror, (uint64_t)seed, true);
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
                 (delta.x && (other.column != t.map.columns - 1 - hit.column ||
                              other.normal.x != -hit.normal.x || other.normal.y != hit.normal.y))))
                cr_assert_fail("seed %ld, cast %d", seed, i);
        }
    }
}
