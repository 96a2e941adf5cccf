#include "stage.h"

#include <criterion/criterion.h>

static const plat_object_def coin = {.kind = PLAT_OBJECT_SENSOR, .box = {0, 0, 4, 4}};

Test(world, refuses_a_bad_definition)
{
    static stage s;
    stage_next(&s, "..");
    plat_world world;
    plat_map *map = &s.scene.map;
    plat_map unset = {0};
    cr_assert_eq(plat_world_init(&world, NULL), PLAT_ERR_MISSING);
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){&unset, s.objects, 1}),
                 PLAT_ERR_MISSING);
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){NULL, s.objects, 1}), PLAT_ERR_MISSING);
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){map, NULL, 1}), PLAT_ERR_MISSING);
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){map, s.objects, 0}), PLAT_ERR_SIZE);
    cr_assert_eq(plat_world_use_grid(&s.world, NULL, 0), PLAT_ERR_MISSING);
    cr_assert_eq(plat_world_use_grid(&s.world, s.grid, 0), PLAT_ERR_FULL);
    cr_assert_eq(plat_world_use_grid(&s.world, s.grid, PLAT_GRID_WORDS(STAGE_OBJECTS) - 1),
                 PLAT_ERR_FULL);
}

Test(world, refuses_a_bad_object_and_stays_as_it_was)
{
    static const plat_object_def senseless[] = {
        {.box = {0, 0, 4, 4}},
        {.kind = PLAT_OBJECT_BODY | PLAT_OBJECT_CRATE, .box = {0, 0, 4, 4}},
        {.kind = PLAT_OBJECT_CRATE, .box = {0, 0, 4, 4}, .one_way = true},
        {.kind = PLAT_OBJECT_BODY, .box = {0, 0, 4, 4}, .patrol_frames = 3},
        {.kind = PLAT_OBJECT_CRATE, .box = {0, 0, 4, 4}, .push_speed = 1},
        {.kind = PLAT_OBJECT_BODY, .box = {0, 0, 4, 4}, .push_speed = -1},
        {.kind = PLAT_OBJECT_PLATFORM, .box = {0, 0, 4, 4}, .vy = INT16_MIN},
    };
    FOR_EACH_STAGE (s, "..") {
        plat_hash before = plat_world_hash(&s.world, 0);
        for (size_t i = 0; i < sizeof senseless / sizeof *senseless; i++)
            cr_assert_eq(plat_world_add(&s.world, &senseless[i], NULL), PLAT_ERR_RANGE, "%zu", i);
        cr_assert_eq(plat_world_add(&s.world, &(plat_object_def){.kind = PLAT_OBJECT_BODY}, NULL),
                     PLAT_ERR_SIZE);
        cr_assert_eq(plat_world_add(&s.world, NULL, NULL), PLAT_ERR_MISSING);
        cr_assert_eq(plat_world_remove(NULL, 0), PLAT_ERR_MISSING);
        cr_assert_eq(plat_world_hash(&s.world, 0), before);
    }
}

Test(world, gives_out_freed_places_first_and_says_when_it_is_full)
{
    FOR_EACH_STAGE (s, "..") {
        plat_id id;
        for (plat_id expected = 0; expected < STAGE_OBJECTS; expected++)
            cr_assert(plat_world_add(&s.world, &coin, &id) == PLAT_OK && id == expected);
        cr_assert_eq(plat_world_add(&s.world, &coin, &id), PLAT_ERR_FULL);
        cr_assert(plat_world_remove(&s.world, 3) == PLAT_OK &&
                  plat_world_remove(&s.world, 9) == PLAT_OK);
        cr_assert_eq(plat_world_remove(&s.world, 3), PLAT_ERR_RANGE);
        cr_assert_eq(plat_world_remove(&s.world, -1), PLAT_ERR_RANGE);
        cr_assert_eq(plat_world_remove(&s.world, STAGE_OBJECTS), PLAT_ERR_RANGE);
        cr_assert(plat_world_add(&s.world, &coin, &id) == PLAT_OK && id == 9);
        cr_assert(plat_world_add(&s.world, &coin, &id) == PLAT_OK && id == 3);
        cr_assert_eq(plat_world_add(&s.world, &coin, &id), PLAT_ERR_FULL);
    }
}

Test(world, holds_a_body_up_from_when_a_solid_is_added_until_it_is_removed)
{
    FOR_EACH_STAGE (s, "....") {
        plat_body outsider;
        cr_assert_eq(plat_body_init(&outsider, &(plat_rect){12, 0, 8, 8}), PLAT_OK);
        plat_body_step(&outsider, &s.scene.map);
        plat_object *ledge = stage_platform(&s, (plat_rect){0, 12, 32, 8}, 0, 0);
        for (int frame = 0; frame < 20; frame++)
            plat_body_step(&outsider, &s.scene.map);
        assert_stands_on(&outsider, &ledge->body);
        cr_assert_eq(plat_world_remove(&s.world, 0), PLAT_OK);
        plat_body_step(&outsider, &s.scene.map);
        cr_assert_not(outsider.contacts & PLAT_CONTACT_GROUND);
    }
}

Test(world, hashes_every_public_field_of_an_object)
{
    static stage s;
    stage_next(&s, "..");
    plat_object *object = stage_add(&s, coin), saved = *object;
    plat_hash before = plat_world_hash(&s.world, 0);
    void *fields[] = {&object->body.vx,   &object->body.box.y,    &object->kind,
                      &object->one_way,   &object->layers,        &object->mask,
                      &object->tag,       &object->patrol_frames, &object->patrol_clock,
                      &object->push_speed};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++) {
        *(unsigned char *)fields[i] ^= 1;
        cr_assert_neq(plat_world_hash(&s.world, 0), before, "field %zu", i);
        *object = saved;
    }
}

Test(world, hashes_the_order_of_its_free_places)
{
    plat_hash hashes[2];
    for (plat_id first = 0; first < 2; first++) {
        static stage s;
        stage_next(&s, "..");
        stage_add(&s, coin);
        stage_add(&s, coin);
        plat_world_remove(&s.world, first);
        plat_world_remove(&s.world, 1 - first);
        hashes[first] = plat_world_hash(&s.world, 0);
    }
    cr_assert_neq(hashes[0], hashes[1]);
}

Test(world, knows_a_handle_from_that_of_a_later_object_in_its_place)
{
    FOR_EACH_STAGE (s, "..") {
        stage_add(&s, coin);
        const plat_handle old = plat_world_handle(&s.world, 0);
        cr_assert_eq(plat_world_id(&s.world, old), 0);
        plat_world_remove(&s.world, 0);
        cr_assert_eq(stage_add(&s, coin), &s.objects[0]);
        cr_assert_eq(plat_world_remove(&s.world, plat_world_id(&s.world, old)), PLAT_ERR_RANGE);
        cr_assert_eq(plat_world_id(&s.world, plat_world_handle(&s.world, 0)), 0);
    }
}

Test(world, refills_a_list_of_touches_that_two_bodies_share)
{
    FOR_EACH_STAGE (s, "^.......\n########") {
        plat_touch items[4];
        plat_touches touches = {.items = items, .capacity = 4, .wanted = PLAT_TRAIT_HAZARD};
        plat_body *bodies[] = {stage_body(&s, 40, 0), stage_body(&s, 1, 0)};
        plat_body_record(bodies[0], &touches);
        plat_body_record(bodies[1], &touches);
        for (int step = 0; step < 8; step++) {
            plat_body_step(bodies[step % 2], &s.scene.map);
            cr_assert_eq(touches.count, step % 2);
        }
    }
}
