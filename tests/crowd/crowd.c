#include "support/model.h"
#include "support/terrain.h"

#include <criterion/criterion.h>
#include <platcore/crowd.h>
#include <string.h>

enum { MOST = 200, FRAMES = 100 };

typedef struct pair_of_crowds {
    uint8_t memory[PLAT_CROWD_BYTES(MOST) + 1];
    plat_crowd crowd;
    plat_body alone[MOST]; /* The same bodies, to step one by one. */
} pair_of_crowds;

static void start(pair_of_crowds *p, size_t capacity)
{
    memset(p->memory, 0xA5, sizeof p->memory);
    plat_crowd_def def = {capacity, p->memory + 1, PLAT_CROWD_BYTES(capacity)};
    cr_assert_eq(plat_crowd_init(&p->crowd, &def), PLAT_OK);
}

static void add_or_remove(pair_of_crowds *p, const terrain *t, rng *random)
{
    size_t count = p->crowd.count, index = count ? rng_next(random) % count : 0;
    if (count && rng_one_in(random, 4)) {
        cr_assert_eq(plat_crowd_remove(&p->crowd, index), PLAT_OK);
        p->alone[index] = p->alone[count - 1];
    } else if (count && rng_one_in(random, 4)) {
        terrain_spawn(t, random, &p->alone[index]);
        cr_assert_eq(plat_crowd_set(&p->crowd, index, &p->alone[index]), PLAT_OK);
    } else if (count && rng_one_in(random, 3)) {
        /* A member that is taken out and changed comes back with its old zone. */
        plat_body *body = &p->alone[index];
        cr_assert_eq(plat_crowd_get(&p->crowd, index, body), PLAT_OK);
        body->box.width = rng_between(random, 1, 17);
        body->box.height = rng_between(random, 1, 17);
        body->passes = terrain_passes(t, random);
        cr_assert_eq(plat_crowd_set(&p->crowd, index, body), PLAT_OK);
        plat_body_changed(body);
    } else if (count < MOST) {
        terrain_spawn(t, random, &p->alone[count]);
        if (rng_one_in(random, 2))
            terrain_vary_body(random, &p->alone[count]);
        cr_assert_eq(plat_crowd_add(&p->crowd, &p->alone[count]), PLAT_OK);
    }
}

static void step_both(pair_of_crowds *p, const plat_map *map, rng *random, long seed)
{
    plat_crowd *crowd = &p->crowd;
    for (size_t i = 0; i < crowd->count; i++) {
        terrain_steer(random, &p->alone[i]);
        crowd->vx[i] = p->alone[i].vx;
        crowd->vy[i] = p->alone[i].vy;
        plat_body_step(&p->alone[i], map);
    }
    size_t parts = (size_t)rng_between(random, 0, 5);
    if (!parts)
        plat_crowd_step(crowd, map);
    for (size_t part = parts; part--;)
        plat_crowd_step_part(crowd, map, part, parts);

    for (size_t i = 0; i < crowd->count; i++) {
        plat_body member;
        if (plat_crowd_get(crowd, i, &member) != PLAT_OK ||
            !bodies_are_equal(&member, &p->alone[i]) || crowd->x[i] != member.box.x ||
            crowd->y[i] != member.box.y || crowd->landing_speed[i] != member.landing_speed)
            cr_assert_fail("seed %ld: body %zu differs from its twin", seed, i);
    }
}

Test(crowd, equals_stepping_each_body_alone)
{
    static terrain t;
    static pair_of_crowds p;
    for (long seed = 0; seed < property_steps(600000) / (FRAMES * MOST / 4); seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        if (seed % 2)
            terrain_add_forces(&t, &random);
        start(&p, MOST);
        for (int changes = rng_between(&random, 1, seed % 4 ? 100 : 500); changes; changes--)
            add_or_remove(&p, &t, &random);
        for (int frame = 0; frame < FRAMES; frame++) {
            while (rng_one_in(&random, seed % 3 ? 20 : 2))
                terrain_edit(&t, rng_next(&random));
            if (rng_one_in(&random, 5))
                add_or_remove(&p, &t, &random);
            step_both(&p, &t.map, &random, seed);
        }
        plat_hash hash = 0;
        for (size_t i = 0; i < p.crowd.count; i++)
            hash = plat_body_hash(&p.alone[i], hash);
        cr_assert_eq(plat_crowd_hash(&p.crowd, 0), hash);
    }
}

Test(crowd, the_highest_speeds_do_not_turn_round_in_open_air)
{
    static pair_of_crowds p;
    static const plat_tile air[64 * 100];
    plat_map map;
    plat_map_def def = {.const_cells = air, .columns = 64, .rows = 100};
    def.tile_width = def.tile_height = PLAT_TILE_SIZE ? PLAT_TILE_SIZE : 256;
    cr_assert_eq(plat_map_init(&map, &def), PLAT_OK);
    start(&p, 1);
    for (int way = 0; way < 4; way++) {
        plat_body body;
        plat_body_init(&body, &(plat_rect){map.width / 2 + 60, map.height / 2 + 200, 2, 2});
        body.gravity = 0;
        body.sub_x = body.sub_y = (int16_t)(way % 2 ? 100 : -100);
        cr_assert_eq(way ? plat_crowd_set(&p.crowd, 0, &body) : plat_crowd_add(&p.crowd, &body), 0);
        plat_crowd_step(&p.crowd, &map);
        (way < 2 ? p.crowd.vx : p.crowd.vy)[0] = way % 2 ? INT16_MAX : INT16_MIN;
        plat_crowd_step(&p.crowd, &map);
        cr_assert_eq(p.crowd.x[0] - body.box.x + p.crowd.y[0] - body.box.y, way % 2 ? 128 : -128);
    }
}

Test(crowd, refuses_what_does_not_fit)
{
    static pair_of_crowds p;
    plat_crowd crowd;
    cr_assert_eq(plat_crowd_init(&crowd, &(plat_crowd_def){1, NULL, 9999}), PLAT_ERR_MISSING);
    cr_assert_eq(plat_crowd_init(&crowd, &(plat_crowd_def){0, p.memory, 9999}), PLAT_ERR_SIZE);
    cr_assert_eq(plat_crowd_init(&crowd, &(plat_crowd_def){SIZE_MAX, p.memory, 9999}),
                 PLAT_ERR_SIZE);
    cr_assert_eq(plat_crowd_init(&crowd, &(plat_crowd_def){65, p.memory, PLAT_CROWD_BYTES(64)}),
                 PLAT_ERR_FULL);

    static terrain t;
    terrain_init(&t, 1, false);
    plat_body body;
    cr_assert_eq(plat_body_init(&body, &(plat_rect){0, 0, 6, 8}), PLAT_OK);
    start(&p, 1);
    plat_body flat = body;
    flat.box.height = 0;
    cr_assert_eq(plat_crowd_add(&p.crowd, &flat), PLAT_ERR_SIZE);
    cr_assert_eq(plat_crowd_add(&p.crowd, &body), PLAT_OK);
    cr_assert_eq(plat_crowd_add(&p.crowd, &body), PLAT_ERR_FULL);
    cr_assert_eq(plat_crowd_get(&p.crowd, 1, &flat), PLAT_ERR_RANGE);
    cr_assert_eq(plat_crowd_set(&p.crowd, 1, &body), PLAT_ERR_RANGE);
    cr_assert_eq(plat_crowd_remove(&p.crowd, 1), PLAT_ERR_RANGE);
    plat_crowd_step_part(&p.crowd, &t.map, 1, 1);
    cr_assert_eq(p.crowd.vy[0] + p.crowd.contacts[0], 0, "there is no part 1 of 1");
    cr_assert_eq(p.crowd.count, 1);
}

Test(crowd, takes_at_most_64_bytes_a_body)
{
    cr_assert_leq(PLAT_CROWD_BYTES(1000), 64 * 1000);
}
