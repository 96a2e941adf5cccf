/* The code of docs/movement.md, docs/terrain.md and docs/recipes.md. */
#include "support/check.h"

#include <platcore/body.h>

enum { AIR, ROCK, GRASS, SLAB, STAIRS, SPRING, COIN, SPIKES, RIVER, FAN, BUMPER, TYPES };
enum { IS_COIN = PLAT_TRAIT_GAME(0) };

static const plat_tile_type types[TYPES] = {
    [ROCK] = {.stops = PLAT_SOLID},
    [GRASS] = {.stops = 0},
    [SLAB] = {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_FLOOR, .left = 1, .right = 1, .unit = 2},
    [STAIRS] = {.stops = PLAT_ONE_WAY, .shape = PLAT_SHAPE_FLOOR, .right = 1, .unit = 1},
    [SPRING] = {.stops = PLAT_SOLID, .bounce = PLAT_SPEED(6)},
    [COIN] = {.traits = IS_COIN},
};

static const plat_tile_type lively_types[TYPES] = {
    [ROCK] = {.stops = PLAT_SOLID},
    [SPIKES] = {.shape = PLAT_SHAPE_FLOOR,
                .left = 1,
                .right = 1,
                .unit = 4,
                .traits = PLAT_TRAIT_HAZARD,
                .facing = PLAT_UP},
    [RIVER] = {.traits = PLAT_TRAIT_WATER, .wind_x = PLAT_SPEED(0.5)},
    [FAN] = {.wind_y = PLAT_SPEED(-6)},
    [BUMPER] = {.stops = PLAT_SOLID, .spring_x = PLAT_SPEED(-5), .spring_y = PLAT_SPEED(-2)},
};

static plat_tile cells[20 * 12];
static plat_map map;

static void make_room(void)
{
    plat_map_def def = {
        .cells = cells,
        .columns = 20,
        .rows = 12,
        .tile_width = 16,
        .tile_height = 16,
        .types = types,
        .type_count = TYPES,
        .edges = {.bottom = PLAT_EDGE_OPEN},
    };
    plat_status status = plat_map_init(&map, &def);
    assert_int(status, PLAT_OK);
    plat_map_fill(&map, &(plat_rect){0, 11, 20, 1}, ROCK);

    static plat_index_word words[PLAT_INDEX_WORDS(20, 12)];
    plat_map_use_index(&map, words, sizeof words / sizeof *words);
}

TestSuite(manual, .init = make_room);

Test(manual, a_thrown_ball_ends_in_the_corner)
{
    plat_body ball;
    plat_body_init(&ball, &(plat_rect){.x = 250, .y = 100, .width = 4, .height = 4});
    ball.vx = PLAT_SPEED(2.5);
    ball.vy = PLAT_SPEED(-3);
    while (!(ball.contacts & PLAT_CONTACT_GROUND))
        plat_body_step(&ball, &map);
    assert_rect(ball.box, 316, 172, 4, 4);
}

Test(manual, coins_are_collected_at_any_speed)
{
    plat_map_fill(&map, &(plat_rect){2, 10, 3, 1}, COIN);
    plat_body hero;
    plat_body_init(&hero, &(plat_rect){0, 160, 12, 16});
    hero.vx = PLAT_SPEED(100);

    plat_touch items[8];
    plat_touches touches = {.items = items, .capacity = 8, .wanted = IS_COIN};
    plat_body_record(&hero, &touches);

    plat_body_step(&hero, &map);
    for (int i = 0; i < touches.count; i++)
        plat_map_set(&map, items[i].column, items[i].row, AIR);

    assert_int(touches.count, 3);
    assert_int(plat_map_traits_in(&map, &(plat_rect){0, 0, map.width, map.height}), 0);
}

Test(manual, a_river_carries_a_body_to_a_bumper)
{
    assert_int(plat_map_set_types(&map, lively_types, TYPES), PLAT_OK);
    plat_map_fill(&map, &(plat_rect){0, 10, 2, 1}, RIVER);
    plat_map_set(&map, 2, 10, BUMPER);
    plat_body hero;
    plat_body_init(&hero, &(plat_rect){0, 160, 12, 16});
    for (int frame = 0; frame < 40; frame++)
        plat_body_step(&hero, &map);
    assert_int(hero.contacts, PLAT_CONTACT_RIGHT | PLAT_CONTACT_BOUNCED);
    cr_assert(hero.box.x == 20 && hero.vx == -5 * 256 && hero.vy == -2 * 256);
}

Test(manual, a_body_that_turns_over_on_the_ground_goes_from_floor_to_ceiling)
{
    plat_body hero;
    plat_body_init(&hero, &(plat_rect){0, 160, 12, 16});
    for (int frame = 0; frame < 100 && hero.box.y; frame++) {
        plat_body_step(&hero, &map);
        if (hero.contacts & PLAT_CONTACT_GROUND)
            hero.gravity_direction =
                PLAT_FEET(&hero) == PLAT_UP ? PLAT_GRAVITY_DOWN : PLAT_GRAVITY_UP;
    }
    assert_int(hero.box.y, 0);
    assert_int(hero.gravity_direction, PLAT_GRAVITY_DOWN);
}
