/* Worlds in which things fall up, or not at all. */
#include "game.h"
#include "stage.h"
#include "support/model.h"

#include <criterion/criterion.h>

static plat_body turned_over(const plat_map *map, plat_body body)
{
    model_turn_over(map, &body);
    body.gravity_direction =
        body.gravity_direction == PLAT_GRAVITY_UP ? PLAT_GRAVITY_DOWN : PLAT_GRAVITY_UP;
    return body;
}

/* Builds the mirror image, top to bottom, of a game that has not begun. */
static void turn_game_over(game_state *plain, game *other, bool with_grid)
{
    game_state *turned = &other->now;
    terrain_turn_over(&plain->terrain, &turned->terrain);
    const plat_world_def def = {&turned->terrain.map, turned->objects, GAME_OBJECTS};
    cr_assert_eq(plat_world_init(&turned->world, &def), PLAT_OK);
    for (plat_id id = 0; id < plain->world.count; id++) {
        plat_object *object = &plain->objects[id];
        object->path = NULL;
        /* With no gravity, a one-way floor still has a top, so that would not mirror. */
        if (object->body.gravity_direction == PLAT_GRAVITY_NONE)
            object->body.gravity_direction = PLAT_GRAVITY_UP;
        const plat_object_def place = {.kind = PLAT_OBJECT_SENSOR, .box = {0, 0, 1, 1}};
        cr_assert_eq(plat_world_add(&turned->world, &place, NULL), PLAT_OK);
        turned->objects[id] = *object;
        turned->objects[id].body = turned_over(&plain->terrain.map, object->body);
    }
    plat_world_refresh(&turned->world);
    if (with_grid)
        cr_assert_eq(
            plat_world_use_grid(&turned->world, other->grid, PLAT_GRID_WORDS(GAME_OBJECTS)),
            PLAT_OK);
}

/* Steers, flips, picks up or throws with one object, in both games. */
static void meddle_with_both(game_state *plain, game_state *turned, plat_id id)
{
    rng *random = &plain->random;
    plat_object *object = &plain->objects[id];
    plat_body *body = &object->body, *twin = &turned->objects[id].body;
    if (object->kind == PLAT_OBJECT_PLATFORM || game_is_held(plain, id) ||
        (object->kind == PLAT_OBJECT_CRATE && !rng_one_in(random, 10)))
        return;
    terrain_steer(random, body);
    twin->vx = body->vx;
    twin->vy = (plat_speed)-body->vy;
    if (rng_one_in(random, 60)) {
        twin->gravity_direction = body->gravity_direction;
        body->gravity_direction = turned_over(&plain->terrain.map, *body).gravity_direction;
    }
    if (rng_one_in(random, 10))
        cr_assert_eq(plat_body_drop(body, &plain->terrain.map),
                     plat_body_drop(twin, &turned->terrain.map));
    if (!rng_one_in(random, 30))
        return;
    const plat_id load = rng_between(random, 0, plain->world.count - 1);
    const plat_point above = {0, -plain->objects[load].body.box.height},
                     below = {0, body->box.height};
    if (object->holding == PLAT_NO_ID)
        cr_assert_eq(plat_world_hold(&plain->world, id, load, &above),
                     plat_world_hold(&turned->world, id, load, &below));
    else
        cr_assert_eq(plat_world_throw(&plain->world, id, 300, -200),
                     plat_world_throw(&turned->world, id, 300, 200));
}

Test(world_gravity, mirrors_exactly_from_top_to_bottom)
{
    enum { FRAMES = 80 };
    static game plain, turned;
    const long games = property_steps(300000) / (FRAMES * GAME_OBJECTS / 2) + 1;
    for (long seed = 0; seed < games; seed++) {
        game_init(&plain, seed, false, seed % 2);
        turn_game_over(&plain.now, &turned, seed % 4 < 2);
        for (int frame = 0; frame < FRAMES; frame++) {
            for (plat_id id = 0; id < plain.now.world.count; id++)
                meddle_with_both(&plain.now, &turned.now, id);
            game_step(&plain.now);
            game_step(&turned.now);
            for (plat_id id = 0; id < plain.now.world.count; id++) {
                const plat_body body =
                    turned_over(&plain.now.terrain.map, turned.now.objects[id].body);
                if (!bodies_are_equal(&plain.now.objects[id].body, &body))
                    cr_assert_fail("seed %ld, frame %d, object %d", seed, frame, id);
            }
        }
    }
}

#define OPEN_AIR \
    "............\n............\n............\n............\n............\n............"

Test(world_gravity, a_ferry_carries_a_rider_on_each_side)
{
    for (int one_way = 0; one_way < 2; one_way++) {
        FOR_EACH_STAGE (s, OPEN_AIR) {
            plat_object *ferry = stage_platform(&s, (plat_rect){10, 20, 24, 4}, 1, 0.25);
            ferry->one_way = one_way;
            plat_body *above = stage_body(&s, 12, 12), *below = stage_crate(&s, 20, 24);
            below->gravity_direction = PLAT_GRAVITY_UP;
            stage_run(&s, 40);
            cr_assert(stage_x(&s, above) == 52 && above->box.y == 22);
            cr_assert(stage_x(&s, below) == 60 && below->box.y == 34);
            cr_assert_eq(below->contacts, PLAT_CONTACT_GROUND);
        }
    }
}

Test(world_gravity, a_body_seen_from_above_is_not_carried)
{
    FOR_EACH_STAGE (s, OPEN_AIR) {
        stage_platform(&s, (plat_rect){10, 20, 24, 4}, 1, 0);
        plat_body *beside = stage_body(&s, 12, 12);
        beside->gravity_direction = PLAT_GRAVITY_NONE;
        stage_run(&s, 20);
        cr_assert(stage_x(&s, beside) == 12 && beside->box.y == 12);
    }
}

Test(world_gravity, a_body_seen_from_above_pushes_crates_up_and_down)
{
    for (int way = -1; way <= 1; way += 2) {
        FOR_EACH_STAGE (s, OPEN_AIR) {
            plat_body *pusher = stage_body(&s, 21, 20), *crate = stage_crate(&s, 20, 20 + 8 * way);
            pusher->gravity_direction = crate->gravity_direction = PLAT_GRAVITY_NONE;
            ((plat_object *)pusher)->push_speed = PLAT_SPEED(1);
            /* The first frame only makes contact. */
            for (int frame = 0; frame < 11; frame++) {
                pusher->vy = (plat_speed)(way * 256);
                stage_run(&s, 1);
            }
            cr_assert(pusher->box.y == 20 + 10 * way && crate->box.y == 20 + 18 * way);
        }
    }
}

Test(world_gravity, friction_stops_a_crate_seen_from_above_along_both_axes)
{
    FOR_EACH_STAGE (s, OPEN_AIR) {
        plat_body *crate = stage_crate(&s, 20, 20);
        crate->gravity_direction = PLAT_GRAVITY_NONE;
        stage_walk(&s, crate, 2);
        crate->vy = PLAT_SPEED(-2);
        stage_run(&s, 30);
        /* 2 + 1.875 + ... + 0.125 is 17. */
        cr_assert(stage_x(&s, crate) == 37 && crate->box.y == 3 && !crate->vx && !crate->vy);
    }
}
