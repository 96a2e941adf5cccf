#include "stage.h"
#include "support/random.h"

#include <criterion/criterion.h>
#include <string.h>

enum { MOST = 300, MOST_PAIRS = MOST * MOST / 2, LAYOUTS = 240 };

static plat_id add_sensor(stage *s, plat_rect box, plat_layers layers, plat_layers mask)
{
    plat_object_def def = {.kind = PLAT_OBJECT_SENSOR, .box = box, .layers = layers, .mask = mask};
    return (plat_id)(stage_add(s, def) - s->objects);
}

Test(overlap, needs_a_shared_pixel_and_either_mask)
{
    enum { HERO = 1, COIN = 2 };
    FOR_EACH_STAGE (s, "....") {
        plat_id coin = add_sensor(&s, (plat_rect){7, 7, 4, 4}, COIN, 0);
        plat_id hero = add_sensor(&s, (plat_rect){0, 0, 8, 8}, HERO, COIN);
        plat_id beside = add_sensor(&s, (plat_rect){8, 4, 4, 4}, COIN, 0);
        cr_assert(plat_world_overlaps(&s.world, hero, coin) &&
                  plat_world_overlaps(&s.world, coin, hero));
        cr_assert_not(plat_world_overlaps(&s.world, hero, beside));
        cr_assert_not(plat_world_overlaps(&s.world, coin, beside));
        cr_assert_not(plat_world_overlaps(&s.world, hero, 99) ||
                      plat_world_overlaps(&s.world, -1, hero));
        plat_pair pairs[2];
        size_t count;
        cr_assert_eq(plat_world_pairs(&s.world, pairs, 2, &count), PLAT_OK);
        cr_assert(count == 1 && pairs[0].first == coin && pairs[0].second == hero);
        cr_assert_eq(plat_world_pairs(&s.world, NULL, 0, &count), PLAT_ERR_FULL);
        cr_assert_eq(plat_world_query(&s.world, &(plat_rect){0, 0, 32, 8}, 0, NULL, 0, &count),
                     PLAT_ERR_FULL);
        cr_assert_eq(plat_world_query(&s.world, &(plat_rect){4, 4, 0, 8}, 0, NULL, 0, &count),
                     PLAT_OK);
        cr_assert_eq(count, 0);
    }
}

/* Random boxes in one manner: sparse or in a heap, alike or of all sizes, near or far out. */
typedef struct layout {
    rng random;
    int centre, spread, largest, layer_bits;
    plat_map map;
    plat_world world;
} layout;

static plat_rect random_box(layout *l)
{
    rng *random = &l->random;
    int largest = rng_one_in(random, 10) ? l->largest : 1 + l->largest / 16;
    plat_rect box = {0, 0, rng_between(random, 1, largest), rng_between(random, 1, largest)};
    box.x = l->centre + rng_between(random, -l->spread, l->spread);
    box.y = rng_between(random, -l->spread, l->spread) - l->centre;
    if (rng_one_in(random, 40))
        box.y = rng_one_in(random, 2) ? -PLAT_COORD_MAX : PLAT_COORD_MAX - box.height;
    return box;
}

static void add_random_object(layout *l)
{
    plat_object_def def = {.kind = (uint8_t)(1 << rng_between(&l->random, 0, 3))};
    def.box = random_box(l);
    def.layers = def.mask = 1;
    if (l->layer_bits) {
        def.layers = (plat_layers)(rng_next(&l->random) >> (32 - l->layer_bits));
        def.mask = (plat_layers)(rng_next(&l->random) >> (32 - l->layer_bits));
    }
    cr_assert_eq(plat_world_add(&l->world, &def, NULL), PLAT_OK);
}

static void layout_init(layout *l, unsigned seed, bool with_grid)
{
    static const int spreads[] = {0, 20, 150, 300, 600, 8000}, sizes[] = {16, 240, 240, 900, 12000};
    static plat_tile cells[64 * 64];
    static plat_object objects[MOST];
    static plat_coord grid[PLAT_GRID_WORDS(MOST)];
    rng *random = &l->random;
    random->state = seed;
    l->centre = rng_one_in(random, 4) ? PLAT_COORD_MAX - 21000 : 0;
    l->spread = spreads[rng_between(random, 0, 5)];
    l->largest = sizes[rng_between(random, 0, 4)];
    l->layer_bits = rng_between(random, 0, 4) * rng_between(random, 0, 1);
    plat_map_def map = {.cells = cells, .tile_width = 9, .tile_height = 8};
    map.columns = rng_between(random, 1, 64);
    map.rows = rng_between(random, 1, 64);
    map.edges.left = map.edges.right = rng_one_in(random, 3) ? PLAT_EDGE_WRAP : PLAT_EDGE_OPEN;
    map.edges.top = map.edges.bottom = rng_one_in(random, 3) ? PLAT_EDGE_WRAP : PLAT_EDGE_OPEN;
    cr_assert_eq(plat_map_init(&l->map, &map), PLAT_OK);
    cr_assert_eq(plat_world_init(&l->world, &(plat_world_def){&l->map, objects, MOST}), PLAT_OK);
    if (with_grid)
        cr_assert_eq(plat_world_use_grid(&l->world, grid, PLAT_GRID_WORDS(MOST)), PLAT_OK);
    for (int count = rng_between(random, 1, MOST); count; count--)
        add_random_object(l);
    for (int count = l->world.count / 4; count; count--)
        if (plat_world_remove(&l->world, rng_between(random, 0, l->world.count - 1)) == PLAT_OK &&
            rng_one_in(random, 2))
            add_random_object(l);
}

static void check_count(plat_status status, size_t count, size_t total, size_t capacity,
                        unsigned seed)
{
    cr_assert_eq(status, total > capacity ? PLAT_ERR_FULL : PLAT_OK, "seed %u", seed);
    cr_assert_eq(count, total > capacity ? capacity : total, "seed %u", seed);
}

static void check_queries(layout *l, unsigned seed)
{
    for (int query = 0; query < 12; query++) {
        plat_rect box = random_box(l);
        if (query == 0)
            box = (plat_rect){-PLAT_COORD_MAX / 2, -PLAT_COORD_MAX / 2, PLAT_COORD_MAX,
                              PLAT_COORD_MAX};
        plat_layers layers = (plat_layers)rng_between(&l->random, 0, 3);
        plat_id expected[MOST] = {0}, got[MOST];
        size_t total = 0, count;
        for (plat_id id = 0; id < l->world.count; id++) {
            const plat_object *object = &l->world.objects[id];
            if (object->kind && (!layers || layers & object->layers) &&
                boxes_meet(&l->map, &box, &object->body.box))
                expected[total++] = id;
        }
        size_t capacity = query % 2 ? (size_t)rng_between(&l->random, 0, (int)total) : MOST;
        plat_status status = plat_world_query(&l->world, &box, layers, got, capacity, &count);
        check_count(status, count, total, capacity, seed);
        cr_assert_eq(memcmp(got, expected, count * sizeof *got), 0, "seed %u", seed);
    }
}

static void check_pairs(layout *l, unsigned seed)
{
    static plat_pair expected[MOST_PAIRS], got[MOST_PAIRS + 1];
    size_t total = 0, count;
    for (plat_id second = 0; second < l->world.count; second++) {
        for (plat_id first = 0; first < second; first++) {
            const plat_object *a = &l->world.objects[first], *b = &l->world.objects[second];
            if (a->kind && b->kind && (a->mask & b->layers || b->mask & a->layers) &&
                boxes_meet(&l->map, &a->body.box, &b->body.box))
                expected[total++] = (plat_pair){first, second, 0};
        }
    }
    const size_t capacities[] = {MOST_PAIRS, total, total ? total - 1 : 0, total / 3};
    for (int i = 0; i < 4; i++) {
        got[capacities[i]].first = -7;
        plat_status status = plat_world_pairs(&l->world, got, capacities[i], &count);
        check_count(status, count, total, capacities[i], seed);
        cr_assert(pairs_are_equal(got, expected, count), "seed %u", seed);
        cr_assert_eq(got[capacities[i]].first, -7);
    }
}

static void check_layouts(bool with_grid, unsigned count)
{
    for (unsigned seed = 0; seed < count; seed++) {
        layout l;
        layout_init(&l, seed, with_grid);
        check_queries(&l, seed);
        for (plat_id id = 0; id < l.world.count; id += 2)
            l.world.objects[id].body.box = random_box(&l);
        if (seed % 2) {
            plat_world_refresh(&l.world);
            check_queries(&l, seed);
        }
        check_pairs(&l, seed);
        check_queries(&l, seed);
    }
}

Test(overlap, lists_equal_brute_force_without_a_grid)
{
    check_layouts(false, LAYOUTS / 4);
}

Test(overlap, lists_equal_brute_force_with_a_grid)
{
    check_layouts(true, LAYOUTS);
}
