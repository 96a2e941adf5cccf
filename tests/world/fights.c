/* Swept pairs, their sides, and casts against objects. */
#include "stage.h"
#include "support/check.h"
#include "support/random.h"

static plat_body *add_target(stage *s, plat_rect box)
{
    plat_object_def def = {.kind = PLAT_OBJECT_BODY, .box = box, .layers = 1, .mask = 1};
    plat_body *body = &stage_add(s, def)->body;
    body->gravity = 0;
    return body;
}

Test(fight, a_fast_shot_hits_from_any_distance_and_says_with_which_side)
{
    for (plat_coord start = 0; start < 20; start++) {
        FOR_EACH_STAGE (s, "....................\n....................") {
            add_target(&s, (plat_rect){60, 0, 12, 12});
            stage_walk(&s, add_target(&s, (plat_rect){start, 4, 2, 2}), 20);
            plat_pair pair;
            size_t count = 0;
            for (int frame = 0; frame < 6 && !count; frame++) {
                stage_run(&s, 1);
                plat_world_pairs(&s.world, &pair, 1, &count);
            }
            assert_int(count, 1);
            assert_int(plat_pair_side(&pair, 1), s.scene.ahead);
            assert_int(plat_pair_side(&pair, 0), s.scene.behind);
        }
    }
}

Test(fight, a_stomp_has_a_side_in_its_first_frame_and_a_query_sees_it_at_once)
{
    FOR_EACH_STAGE (s, "....") {
        plat_body *hero = add_target(&s, (plat_rect){8, 55, 6, 8});
        add_target(&s, (plat_rect){12, 64, 8, 8});
        hero->vy = PLAT_SPEED(2);
        for (int frame = 0; frame < 2; frame++) {
            plat_pair pair;
            plat_id ids[2];
            size_t count;
            stage_run(&s, 1);
            plat_world_query(&s.world, &(plat_rect){0, hero->box.y + 7, 32, 1}, 0, ids, 2, &count);
            assert_int(count, 2);
            plat_world_pairs(&s.world, &pair, 1, &count);
            assert_int(count, 1);
            assert_int(pair.side, frame ? 0 : PLAT_DOWN);
        }
    }
}

static plat_rect random_box(rng *random)
{
    return (plat_rect){rng_between(random, 60, 120), rng_between(random, 20, 80),
                       rng_between(random, 1, 12), rng_between(random, 1, 12)};
}

/* A cast of the map goes a pixel at a time, and sees the objects once they are platforms. */
Test(fight, a_cast_stops_at_an_object_where_it_would_at_a_solid)
{
    rng random = {1};
    int hits = 0;
    for (int round = 0; round < 50; round++) {
        FOR_EACH_STAGE (s, "........................") {
            const plat_rect box = random_box(&random);
            const plat_point delta = {rng_between(&random, -50, 50), rng_between(&random, -50, 50)};
            for (int i = 0; i < 6; i++)
                if (plat_rect_overlaps(&add_target(&s, random_box(&random))->box, &box))
                    plat_world_remove(&s.world, s.world.count - 1);
            plat_hit got, expected;
            assert_int(plat_world_cast_box(&s.world, &box, &delta, &(plat_filter){2, 0}, &got), 0);
            bool hit = plat_world_cast_box(&s.world, &box, &delta, &(plat_filter){1, 0}, &got);
            for (plat_id id = 0; id < s.world.count; id++)
                s.objects[id].kind = s.objects[id].kind ? PLAT_OBJECT_PLATFORM : PLAT_OBJECT_FREE;
            plat_world_refresh(&s.world);
            assert_int(hit, plat_map_cast_box(&s.scene.map, &box, &delta, &expected));
            hits += hit;
            if (hit &&
                (got.x != expected.x || got.y != expected.y || got.direction != expected.direction))
                cr_assert_fail("round %d, variant %d", round, s.variant);
        }
    }
    cr_assert_gt(hits, 75);
}
