#include "support/model.h"
#include "support/scene.h"
#include "support/terrain.h"

#include <criterion/criterion.h>

enum { STEPS_PER_MAP = 300 };

static void assert_equal(const plat_body *actual, const plat_body *expected, long seed, int step)
{
    if (bodies_are_equal(actual, expected))
        return;
#define BODY_FORMAT "at %d,%d sub %d,%d speed %d,%d contacts %x hits %x traits %x landing %d"
#define BODY_FIELDS(b)                                                                          \
    (b)->box.x, (b)->box.y, (b)->sub_x, (b)->sub_y, (b)->vx, (b)->vy, (b)->contacts, (b)->hits, \
        (b)->traits, (b)->landing_speed
    cr_assert_fail("seed %ld step %d:\n  got " BODY_FORMAT "\n want " BODY_FORMAT, seed, step,
                   BODY_FIELDS(actual), BODY_FIELDS(expected));
}

static void assert_same_touches(const plat_touches *list, const model *m, long seed)
{
    if (m->touch_count == MODEL_TOUCHES)
        return;
    int found = 0, wanted = 0;
    for (const plat_touch *want = m->touches; want < m->touches + m->touch_count; want++) {
        if (!(m->touched_traits[want - m->touches] & list->wanted))
            continue;
        wanted++;
        for (const plat_touch *got = list->items; got < list->items + list->count; got++)
            found += got->column == want->column && got->row == want->row &&
                     got->tile == want->tile && got->stopped == want->stopped;
    }
    if (found != wanted || found != list->count || list->overflowed)
        cr_assert_fail("seed %ld: %d touches, not %d; %d agree", seed, list->count, wanted, found);
}

/* Each step must fill the list afresh, whatever the game has done with it since the last. */
static void spoil_list(plat_touches *list, rng *random)
{
    list->count = (uint8_t)rng_between(random, 0, 2);
    list->overflowed = true;
    list->items[0] = list->items[1] = (plat_touch){.column = -1};
    if (rng_one_in(random, 30))
        list->wanted = (plat_traits)(rng_one_in(random, 2) ? UINT16_MAX : rng_next(random));
}

/* Assigns to the fields that a zone depends on, as a game may without telling the library. */
static void meddle(const terrain *t, rng *random, plat_body *body, bool is_varied)
{
    plat_body other;
    terrain_spawn(t, random, &other);
    int kind = rng_between(random, 0, t->layered ? 8 : 5);
    if (kind == 0)
        body->box = other.box;
    body->box.x += kind == 1 ? rng_between(random, -9, 9) : 0;
    body->box.y += kind == 2 ? rng_between(random, -3, 3) : 0;
    body->box.width = kind == 3 ? other.box.width : body->box.width;
    body->box.height = kind == 4 ? other.box.height : body->box.height;
    body->max_step = kind == 5 ? other.max_step : body->max_step;
    body->passes = kind > 5 ? other.passes : body->passes;
    if (is_varied && rng_one_in(random, 2)) {
        terrain_vary_body(random, &other);
        body->hazard_margin = other.hazard_margin;
        if (rng_one_in(random, 2))
            body->gravity_direction = other.gravity_direction;
        else
            body->max_slope = other.max_slope;
    }
    if (!PLAT_WITH_GUARDS)
        plat_body_changed(body);
}

/* Shifts or blows a body and the model's copy of it. Returns whether they were stopped alike. */
static bool is_pushed_alike(plat_body *body, model *m, plat_body *copy, rng *random)
{
    const plat_speed x = (plat_speed)rng_between(random, -1000, 1000);
    const plat_speed y = (plat_speed)rng_between(random, -1000, 1000);
    if (rng_one_in(random, 2))
        return plat_body_blow(body, m->map, x, y) == model_blow(m, copy, x, y);
    return plat_body_shift(body, m->map, x / 50, y / 50) == model_shift(m, copy, x / 50, y / 50);
}

static void follow_the_model(long seed)
{
    static terrain t;
    static model m;
    rng random = {(uint64_t)seed};
    terrain_init_layered(&t, rng_next(&random), false);
    m.map = &t.map;
    plat_body body;
    terrain_spawn(&t, &random, &body);
    const bool is_varied = seed % 3;
    if (is_varied)
        terrain_vary_body(&random, &body);
    if (seed % 3 == 2)
        terrain_add_forces(&t, &random);
    plat_touch items[MODEL_TOUCHES];
    plat_touches list = {.items = items, .capacity = MODEL_TOUCHES, .wanted = UINT16_MAX};
    bool listing = PLAT_WITH_TRAITS && rng_one_in(&random, 3);
    plat_body_record(&body, listing ? &list : NULL);

    int edit_odds = rng_one_in(&random, 5) ? 2 : 60;
    for (int step = 0; step < STEPS_PER_MAP; step++) {
        terrain_steer(&random, &body);
        while (rng_one_in(&random, edit_odds))
            terrain_edit(&t, rng_next(&random));
        if (rng_one_in(&random, body.contacts & (PLAT_CONTACT_OUT | PLAT_CONTACT_STUCK) ? 3 : 50))
            meddle(&t, &random, &body, is_varied);

        plat_body expected = body;
        m.passes = body.passes;
        bool was_free = !model_in_terrain(&m, body.box);
        if (rng_one_in(&random, 20)) {
            if (!is_pushed_alike(&body, &m, &expected, &random))
                cr_assert_fail("seed %ld step %d: a push was stopped wrongly", seed, step);
        } else {
            spoil_list(&list, &random);
            plat_body_step(&body, &t.map);
            model_step(&m, &expected);
            if (listing)
                assert_same_touches(&list, &m, seed);
        }
        assert_equal(&body, &expected, seed, step);

        /* Wrapping round into a solid edge opposite is the one way in. */
        const plat_edges *edges = &t.map.edges;
        bool lopsided = (edges->left == PLAT_EDGE_WRAP) != (edges->right == PLAT_EDGE_WRAP) ||
                        (edges->top == PLAT_EDGE_WRAP) != (edges->bottom == PLAT_EDGE_WRAP);
        if (was_free && !lopsided && model_in_terrain(&m, body.box))
            cr_assert_fail("seed %ld step %d: the body entered a solid", seed, step);
    }
}

/* Two halves, so that they run side by side. */
Test(body_properties, equals_the_model_on_even_seeds)
{
    for (long seed = 0; seed < property_steps(300000) / STEPS_PER_MAP; seed += 2)
        follow_the_model(seed);
}

Test(body_properties, equals_the_model_on_odd_seeds)
{
    for (long seed = 1; seed < property_steps(300000) / STEPS_PER_MAP; seed += 2)
        follow_the_model(seed);
}

Test(body_properties, left_mirrors_right)
{
    static terrain t, mirror;
    for (long seed = 0; seed < property_steps(300000) / STEPS_PER_MAP; seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        terrain_init_layered(&mirror, (uint64_t)seed, true);
        plat_body body, twin;
        terrain_spawn(&t, &random, &body);
        if (seed % 2) {
            rng same = random;
            terrain_add_forces(&t, &random);
            terrain_add_forces(&mirror, &same);
            terrain_vary_body(&random, &body);
        }
        twin = body;
        terrain_mirror_body(&t, &twin);
        for (int step = 0; step < STEPS_PER_MAP; step++) {
            terrain_steer(&random, &body);
            twin.vx = (plat_speed)-body.vx;
            twin.vy = body.vy;
            if (rng_one_in(&random, 50)) {
                uint32_t edit = rng_next(&random);
                terrain_edit(&t, edit);
                terrain_edit(&mirror, edit);
            }
            if (rng_one_in(&random, 50))
                cr_assert_eq(plat_body_drop(&body, &t.map), plat_body_drop(&twin, &mirror.map));
            if (body.contacts & PLAT_CONTACT_STUCK && rng_one_in(&random, 10))
                cr_assert_eq(plat_body_push_out(&body, &t.map, 12),
                             plat_body_push_out(&twin, &mirror.map, 12));
            plat_body_step(&body, &t.map);
            plat_body_step(&twin, &mirror.map);
            plat_body expected = body;
            terrain_mirror_body(&t, &expected);
            assert_equal(&twin, &expected, seed, step);
            if (step % 16 == 0 &&
                (plat_body_foot_gap(&body, &t.map) != plat_body_foot_gap(&twin, &mirror.map) ||
                 plat_body_slope(&body, &t.map) != -plat_body_slope(&twin, &mirror.map) ||
                 plat_body_at_ledge(&body, &t.map, PLAT_LEFT) !=
                     plat_body_at_ledge(&twin, &mirror.map, PLAT_RIGHT)))
                cr_assert_fail("seed %ld step %d: the twins sense different ground", seed, step);
        }
    }
}

#if PLAT_WITH_FORCES

static bool probes_mirror(const plat_body *body, const plat_map *map, const plat_body *twin,
                          const plat_map *turned, uint8_t direction)
{
    const uint8_t image = scene_turn_sides_over(direction);
    plat_hit hit, other;
    const bool met = plat_body_probe(body, map, direction, &hit);
    if (plat_body_probe(twin, turned, image, NULL) != met ||
        plat_body_probe(twin, turned, image, &other) != met)
        return false;
    return !met || (hit.column == other.column && hit.row == map->rows - 1 - other.row &&
                    hit.normal.x == other.normal.x && hit.normal.y == -other.normal.y);
}

static bool senses_mirror(const plat_body *body, const plat_map *map, const plat_body *twin,
                          const plat_map *turned)
{
    for (uint8_t direction = 1; direction <= (uint8_t)PLAT_DOWN; direction *= 2)
        if (!probes_mirror(body, map, twin, turned, direction))
            return false;
    for (uint8_t side = PLAT_LEFT; side <= (uint8_t)PLAT_RIGHT; side++)
        if (plat_body_at_ledge(body, map, side) != plat_body_at_ledge(twin, turned, side) ||
            plat_body_at_wall(body, map, side, 2) != plat_body_at_wall(twin, turned, side, 2))
            return false;
    return plat_body_foot_gap(body, map) == plat_body_foot_gap(twin, turned) &&
           plat_body_slope(body, map) == plat_body_slope(twin, turned) &&
           plat_body_conveyor(body, map) == plat_body_conveyor(twin, turned);
}

/* Does the same thing other than a step to both, now and then. Returns whether they answer alike.
 */
static bool calls_mirror(plat_body *body, const plat_map *map, plat_body *twin,
                         const plat_map *turned, rng *random)
{
    const plat_coord width = rng_between(random, 1, 17), height = rng_between(random, 1, 17);
    switch (rng_between(random, 0, 60)) {
    case 0:
        return plat_body_drop(body, map) == plat_body_drop(twin, turned);
    case 1:
        return plat_body_resize(body, map, width, height) ==
               plat_body_resize(twin, turned, width, height);
    default:
        return !(body->contacts & PLAT_CONTACT_STUCK) ||
               plat_body_push_out(body, map, 6) == plat_body_push_out(twin, turned, 6);
    }
}

static plat_body turned_over(const plat_map *map, const plat_body *body)
{
    plat_body image = *body;
    model_turn_over(map, &image);
    image.gravity_direction = PLAT_GRAVITY_UP;
    return image;
}

Test(body_properties, falling_up_mirrors_falling_down)
{
    static terrain t, turned;
    for (long seed = 0; seed < property_steps(300000) / STEPS_PER_MAP; seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        if (seed % 2)
            terrain_add_forces(&t, &random);
        terrain_turn_over(&t, &turned);
        plat_body body;
        terrain_spawn(&t, &random, &body);
        terrain_vary_body(&random, &body);
        body.gravity_direction = PLAT_GRAVITY_DOWN;
        plat_body twin = turned_over(&t.map, &body);
        for (int step = 0; step < STEPS_PER_MAP; step++) {
            terrain_steer(&random, &body);
            twin.vx = body.vx;
            twin.vy = (plat_speed)-body.vy;
            if (!calls_mirror(&body, &t.map, &twin, &turned.map, &random))
                cr_assert_fail("seed %ld step %d: the twins answer differently", seed, step);
            plat_body_step(&body, &t.map);
            plat_body_step(&twin, &turned.map);
            plat_body expected = turned_over(&t.map, &body);
            assert_equal(&twin, &expected, seed, step);
            if (step % 4 == 0 && !senses_mirror(&body, &t.map, &twin, &turned.map))
                cr_assert_fail("seed %ld step %d: the twins sense different things", seed, step);
        }
    }
}

#endif

static plat_hash play(terrain *t, plat_body *body, uint64_t seed, int steps)
{
    rng random = {seed};
    plat_hash hash = 0;
    for (int step = 0; step < steps; step++) {
        terrain_steer(&random, body);
        if (rng_one_in(&random, 10))
            terrain_edit(t, rng_next(&random));
        plat_body_step(body, &t->map);
        hash = plat_body_hash(body, hash);
    }
    return plat_map_hash(&t->map, hash);
}

Test(body_properties, a_restored_snapshot_replays_the_same)
{
    static terrain t, saved_terrain;
    for (long seed = 0; seed < property_steps(300000) / STEPS_PER_MAP; seed++) {
        rng random = {(uint64_t)seed};
        terrain_init_layered(&t, (uint64_t)seed, false);
        plat_body body;
        terrain_spawn(&t, &random, &body);
        play(&t, &body, 1, STEPS_PER_MAP / 3);
        saved_terrain = t;
        plat_body saved_body = body;
        plat_hash first = play(&t, &body, (uint64_t)seed, STEPS_PER_MAP / 3);
        t = saved_terrain;
        body = saved_body;
        cr_assert_eq(play(&t, &body, (uint64_t)seed, STEPS_PER_MAP / 3), first, "seed %ld", seed);
    }
}
