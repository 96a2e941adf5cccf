/* The code in docs/world.md and docs/recipes.md that guide.c does not have. */
#include <criterion/criterion.h>
#include <platcore/world.h>

enum { LAYER_ENEMY = 1, LAYER_FENCE = 2, LAYER_RED = 4 };
enum { AIR, FENCE, RED_BLOCK, TYPES };
enum { COLUMNS = 32, ROWS = 16, TILE = 8, FLOOR = ROWS * TILE, OBJECTS = 4 };

static const plat_tile_type types[TYPES] = {
    [FENCE] = {.stops = PLAT_SOLID, .layers = LAYER_FENCE},
    [RED_BLOCK] = {.stops = PLAT_SOLID, .layers = LAYER_RED},
};

static plat_tile cells[COLUMNS * ROWS];
static plat_map map;
static plat_object objects[OBJECTS];
static plat_world world;

/* An empty room with solid edges. */
static void set_up_room(void)
{
    const plat_map_def room = {.cells = cells,
                               .columns = COLUMNS,
                               .rows = ROWS,
                               .tile_width = TILE,
                               .tile_height = TILE,
                               .types = types,
                               .type_count = TYPES};
    cr_assert_eq(plat_map_init(&map, &room), PLAT_OK);
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){&map, objects, OBJECTS}), PLAT_OK);
}

TestSuite(recipes, .init = set_up_room);

/* Adds an object of 8x8 pixels. */
static plat_id add(uint8_t kind, plat_coord x, plat_coord y, plat_layers layers)
{
    const plat_object_def def = {.kind = kind, .box = {x, y, TILE, TILE}, .layers = layers};
    plat_id id;
    cr_assert_eq(plat_world_add(&world, &def, &id), PLAT_OK);
    return id;
}

static void step_world(int frames)
{
    while (frames--)
        plat_world_step(&world);
}

static bool is_at(plat_id id, plat_coord x, plat_coord y)
{
    return objects[id].body.box.x == x && objects[id].body.box.y == y;
}

Test(recipes, platforms_follow_waypoints_and_a_circle)
{
    static const plat_waypoint stops[] = {{.x = 0}, {.x = 64}, {.x = 64, .y = -32, .pause = 30}};
    static const plat_path tour = {
        .points = stops, .count = 3, .repeat = PLAT_PATH_TO_AND_FRO, .eased = true, .frames = 60};
    static const plat_path wheel = {.radius = 24, .frames = 240};

    plat_object_def lift = {.kind = PLAT_OBJECT_PLATFORM, .box = {16, 80, 24, 4}, .path = &tour};
    plat_world_add(&world, &lift, NULL);

    const plat_id gondola = add(PLAT_OBJECT_PLATFORM, 160, 40, 0);
    cr_assert_eq(plat_world_follow(&world, gondola, &wheel), PLAT_OK);
    step_world(60);
    cr_assert(is_at(0, 16 + 64, 80) && is_at(gondola, 160 + 24, 40 + 24));
    step_world(60 + 30);
    cr_assert(is_at(0, 16 + 64, 80 - 32));
    step_world(120);
    cr_assert(is_at(0, 16, 80));
}

Test(recipes, a_crate_is_held_and_thrown)
{
    const plat_id hero = add(PLAT_OBJECT_BODY, 40, FLOOR - TILE, 0),
                  crate = add(PLAT_OBJECT_CRATE, 48, FLOOR - TILE, 0);
    plat_world_hold(&world, hero, crate, &(plat_point){.x = 0, .y = -8});
    plat_body_shift(&objects[hero].body, &map, 20, 0);
    cr_assert(is_at(crate, 60, FLOOR - 2 * TILE));

    plat_world_throw(&world, hero, PLAT_SPEED(2), PLAT_SPEED(-2));
    step_world(120);
    const plat_body *thrown = &objects[crate].body;
    cr_assert(thrown->box.x > 60 + TILE && thrown->box.x < map.width - TILE);
    cr_assert(thrown->box.y == FLOOR - TILE && thrown->vx == 0);
}

Test(recipes, layers_say_what_stops_a_body)
{
    plat_map_set(&map, 4, ROWS - 1, FENCE);
    plat_map_set(&map, 8, ROWS - 1, RED_BLOCK);
    plat_body *hero = &objects[add(PLAT_OBJECT_BODY, 0, FLOOR - TILE, 0)].body,
              *enemy = &objects[add(PLAT_OBJECT_BODY, 0, FLOOR - TILE, 0)].body;

    hero->passes = LAYER_FENCE;              /* The fence now stops only the others. */
    plat_map_switch(&map, LAYER_RED, false); /* Red blocks now stop nobody. */

    plat_body_shift(hero, &map, 100, 0);
    plat_body_shift(enemy, &map, 100, 0);
    cr_assert_eq(hero->box.x, 100);
    cr_assert_eq(enemy->box.x, 3 * TILE);
}

/* Plays until the hero meets the enemy, and returns whether that was a stomp. */
static bool stomps(plat_id hero)
{
    plat_pair pair;
    size_t count = 0;
    objects[hero].mask = LAYER_ENEMY;
    for (int frame = 0; frame < 100 && !count; frame++) {
        plat_world_step(&world);
        plat_body_step(&objects[hero].body, &map);
        plat_world_pairs(&world, &pair, 1, &count);
    }
    cr_assert_eq(count, 1);
    bool stomped = plat_pair_side(&pair, hero) == PLAT_DOWN;
    return stomped;
}

Test(recipes, only_a_fall_onto_an_enemy_is_a_stomp)
{
    add(PLAT_OBJECT_BODY, 40, FLOOR - TILE, LAYER_ENEMY);
    const plat_id hero = add(PLAT_OBJECT_BODY, 43, 20, 0);
    cr_assert(stomps(hero));
    plat_body_place(&objects[hero].body, 0, FLOOR - TILE);
    objects[hero].body.vx = PLAT_SPEED(1);
    cr_assert_not(stomps(hero));
}

Test(recipes, a_ray_hits_an_enemy_behind_a_fence)
{
    const plat_point gun = {0, FLOOR - 4};
    const plat_id enemy = add(PLAT_OBJECT_BODY, 80, FLOOR - TILE, LAYER_ENEMY);
    plat_id victim = PLAT_NO_ID;
    plat_map_set(&map, 4, ROWS - 1, FENCE);

    plat_filter filter = {.mask = LAYER_ENEMY, .passes = LAYER_FENCE};
    plat_hit hit;
    if (plat_world_cast_ray(&world, &gun, &(plat_point){.x = 200}, &filter, &hit) && hit.body)
        victim = (plat_id)((const plat_object *)hit.body - world.objects);

    cr_assert_eq(victim, enemy);
    cr_assert(hit.x == 79 && hit.normal.x == -256 && hit.normal.y == 0);
}

Test(recipes, a_handle_does_not_name_the_next_object_in_its_place)
{
    const plat_id enemy = add(PLAT_OBJECT_BODY, 0, 0, 0);
    plat_handle target = plat_world_handle(&world, enemy);
    cr_assert_eq(plat_world_id(&world, target), enemy);
    plat_world_remove(&world, enemy);
    cr_assert_eq(add(PLAT_OBJECT_BODY, 0, 0, 0), enemy);

    plat_id id = plat_world_id(&world, target); /* PLAT_NO_ID once the enemy is gone. */
    cr_assert_eq(id, PLAT_NO_ID);
}
