#include "support/terrain.h"

#include "support/scene.h"

#include <criterion/criterion.h>
#include <platcore/world.h>
#include <stdlib.h>
#include <string.h>

static int random_speed(rng *random)
{
    if (rng_one_in(random, 6))
        return 128 * rng_between(random, -4, 4); /* Ties, and rest. */
    int most = rng_one_in(random, 30) ? INT16_MAX : rng_one_in(random, 6) ? 3000 : 700;
    return rng_between(random, -most, most);
}

/* Only the lowest, the highest and one other layer are used, so that sets often meet. */
static plat_layers random_layers(const terrain *t, rng *random)
{
    return (plat_layers)(t->layered ? rng_next(random) & 0x8101 : 0);
}

plat_layers terrain_passes(const terrain *t, rng *random)
{
    return t->layered && rng_one_in(random, 12) ? PLAT_ALL_LAYERS : random_layers(t, random);
}

static plat_tile_type random_shape(rng *random)
{
    plat_tile_type type = {
        .stops = rng_one_in(random, 3) ? PLAT_ONE_WAY : PLAT_SOLID,
        .shape = (uint8_t)rng_between(random, PLAT_SHAPE_FLOOR,
                                      PLAT_WITH_MASKS ? PLAT_SHAPE_MASK : PLAT_SHAPE_CEILING),
        .unit = (int16_t)rng_between(random, 1, 5),
    };
    type.left = (int16_t)rng_between(random, -1, type.unit + 1);
    type.right =
        (int16_t)(rng_one_in(random, 3) ? type.left : rng_between(random, -1, type.unit + 1));
    return type;
}

static void make_type(terrain *t, int id, rng *random, const plat_map_def *def)
{
    plat_tile_type type = {.stops = (uint8_t)rng_between(random, 0, PLAT_SOLID)};
    if (id < PLAT_STANDARD_TYPE_COUNT)
        type = plat_standard_types[id];
    else if (PLAT_WITH_SHAPES && rng_one_in(random, 2))
        type = random_shape(random);
    if (id >= PLAT_STANDARD_TYPE_COUNT && rng_one_in(random, 3)) {
        type.traits = (plat_traits)(1 << rng_between(random, 0, 15));
        type.conveyor = (plat_speed)(rng_one_in(random, 3) ? random_speed(random) : 0);
        type.bounce = (plat_speed)(rng_one_in(random, 3) ? abs(random_speed(random)) : 0);
    }
    if (!PLAT_WITH_TRAITS)
        type.traits = type.conveyor = type.bounce = 0;

    memset(t->masks[id], 0, sizeof t->masks[id]);
    for (int dots = rng_between(random, 0, 12); dots; dots--) {
        int x = rng_between(random, 0, def->tile_width - 1);
        x = t->mirrored ? def->tile_width - 1 - x : x;
        int y = rng_between(random, 0, def->tile_height - 1);
        t->masks[id][y * ((def->tile_width + 7) / 8) + x / 8] |= 0x80 >> x % 8;
    }
    type.mask = t->masks[id];
    type.layers = random_layers(t, random);
    t->types[id] = t->mirrored ? scene_mirror_type(type) : type;
}

static plat_tile random_tile(const terrain *t, rng *random)
{
    if (rng_between(random, 1, 100) > t->variety)
        return PLAT_TILE_SOLID;
    if (rng_one_in(random, 2))
        return (plat_tile)rng_between(random, PLAT_TILE_ONE_WAY, PLAT_TILE_FALL);
    return (plat_tile)rng_between(random, 0, TERRAIN_TYPES + 1);
}

static plat_rect random_area(const terrain *t, rng *random, int width, int height, int longest)
{
    plat_rect area;
    area.x = rng_between(random, -1, width);
    area.y = rng_between(random, -1, height);
    area.width = rng_between(random, 1, longest);
    area.height = rng_one_in(random, 3) ? rng_between(random, 1, 4) : 1;
    if (t->mirrored)
        area.x = width - area.x - area.width;
    return area;
}

static void fill_somewhere(terrain *t, rng *random, bool with_air)
{
    plat_map *map = &t->map;
    if (map->picture && (!map->cells || rng_one_in(random, 2))) {
        plat_rect pixels = random_area(t, random, map->width, map->height, 30);
        cr_assert_eq(plat_map_paint(map, &pixels, !with_air), PLAT_OK);
        return;
    }
    plat_rect cells =
        random_area(t, random, map->columns, map->rows, rng_one_in(random, 2) ? 2 : 12);
    plat_tile tile = with_air ? PLAT_TILE_AIR : random_tile(t, random);
    if (rng_one_in(random, 8)) {
        /* A hill, so that slopes meet end to end. */
        int up = rng_one_in(random, 2) ? 1 : -1;
        for (int i = 0; i < 4 && !with_air && t->variety; i++)
            (void)plat_map_set(
                map, (t->mirrored ? cells.x + cells.width - 1 - up * i : cells.x + up * i),
                cells.y - i, up > 0 ? PLAT_TILE_RISE : PLAT_TILE_FALL);
    } else if (plat_map_fill(map, &cells, tile) != PLAT_OK) {
        cr_assert_fail("a writable map refused an edit");
    }
}

/* Ground from edge to edge, in long floors and long slopes: where zones are largest. */
static void lay_ground(terrain *t, rng *random)
{
    plat_map *map = &t->map;
    int top = rng_between(random, 1, map->rows), climb = 0, more = 0;
    plat_tile floor = PLAT_TILE_SOLID;
    for (int i = 0; i < map->columns; i++, more--) {
        if (!more) {
            climb = rng_between(random, -1, 1);
            more = rng_between(random, 1, climb ? 12 : 30);
            floor = rng_one_in(random, 4) ? random_tile(t, random) : PLAT_TILE_SOLID;
        }
        int column = t->mirrored ? map->columns - 1 - i : i;
        (void)plat_map_fill(map, &(plat_rect){column, top, 1, map->rows}, floor);
        if (climb > 0 && top > 2)
            (void)plat_map_set(map, column, --top, PLAT_TILE_RISE);
        else if (climb < 0 && top < map->rows)
            (void)plat_map_set(map, column, top++, PLAT_TILE_FALL);
    }
}

static plat_edges random_edges(const terrain *t, rng *random)
{
    uint8_t rules[4];
    for (int i = 0; i < 4; i++)
        rules[i] = rng_one_in(random, 2) ? PLAT_EDGE_SOLID
                                         : (uint8_t)rng_between(random, 0, PLAT_WITH_WRAP ? 2 : 1);
    return (plat_edges){rules[t->mirrored], rules[!t->mirrored], rules[2], rules[3]};
}

static void choose_size(rng *random, plat_map_def *def)
{
    def->tile_width = def->tile_height = PLAT_TILE_SIZE ? PLAT_TILE_SIZE : 8;
    if (!PLAT_TILE_SIZE && rng_one_in(random, 2)) {
        def->tile_width = def->tile_height = (int16_t)rng_between(random, 1, TERRAIN_TILE);
        if (rng_one_in(random, 2))
            def->tile_height = (int16_t)rng_between(random, 1, TERRAIN_TILE);
    }
    def->columns = rng_between(random, 1, rng_one_in(random, 3) ? TERRAIN_COLUMNS : 16);
    def->rows = rng_between(random, 1, TERRAIN_ROWS);
}

void terrain_init(terrain *t, uint64_t seed, bool mirrored)
{
    rng random = {seed};
    memset(t, 0, sizeof *t);
    t->mirrored = mirrored;
    t->variety = rng_one_in(&random, 5) ? 0 : rng_between(&random, 0, 90);
    plat_map_def def = {.cells = t->cells, .types = t->types, .type_count = TERRAIN_TYPES};
    choose_size(&random, &def);
    bool landscape = rng_one_in(&random, 3);
    if (landscape)
        def.columns = rng_between(&random, TERRAIN_COLUMNS / 2, TERRAIN_COLUMNS);
    def.edges = random_edges(t, &random);
    if (rng_one_in(&random, 2))
        def.type_count = PLAT_STANDARD_TYPE_COUNT;
    for (int id = 0; id < TERRAIN_TYPES; id++)
        make_type(t, id, &random, &def);
    size_t bytes = (size_t)(def.columns * def.tile_width + 7) / 8 * def.rows * def.tile_height;
    if (PLAT_WITH_MASKS && rng_one_in(&random, 5) && bytes <= sizeof t->picture) {
        def.picture = t->picture;
        def.cells = rng_one_in(&random, 2) ? t->cells : NULL;
    }
    cr_assert_eq(plat_map_init(&t->map, &def), PLAT_OK);
    if (rng_one_in(&random, 2))
        (void)plat_map_use_index(&t->map, t->index, sizeof t->index / sizeof *t->index);
    if (landscape)
        lay_ground(t, &random);
    int cells_per_fill = rng_between(&random, 6, 30) * (landscape ? 10 : 1);
    for (int fills = def.columns * def.rows / cells_per_fill + 1; fills; fills--)
        fill_somewhere(t, &random, false);
}

void terrain_init_layered(terrain *t, uint64_t seed, bool mirrored)
{
    rng random = {~seed};
    terrain_init(t, seed, mirrored);
    t->layered = PLAT_WITH_WORLD && rng_one_in(&random, 2);
    for (int id = 0; id < TERRAIN_TYPES; id++)
        if (rng_one_in(&random, id <= PLAT_TILE_SOLID ? 4 : 2))
            t->types[id].layers = random_layers(t, &random);
    plat_map_changed(&t->map, NULL);
    if (t->layered && rng_one_in(&random, 2))
        cr_assert_eq(plat_map_switch(&t->map, random_layers(t, &random), false), PLAT_OK);
}

static plat_speed random_force(rng *random)
{
    int speed = rng_one_in(random, 3) ? random_speed(random) : 0;
    return (plat_speed)speed;
}

void terrain_add_forces(terrain *t, rng *random)
{
    for (int id = PLAT_TILE_ONE_WAY; id < TERRAIN_TYPES; id++) {
        plat_tile_type *type = &t->types[id];
        if (PLAT_WITH_TRAITS && rng_one_in(random, 4))
            type->traits |= rng_one_in(random, 3) ? PLAT_TRAIT_WATER : PLAT_TRAIT_HAZARD;
        if (type->shape && id >= PLAT_STANDARD_TYPE_COUNT && rng_one_in(random, 3))
            type->stops = 0;
        if (!PLAT_WITH_FORCES)
            continue;
        if (rng_one_in(random, type->stops ? 8 : 2)) {
            type->wind_x = random_force(random);
            type->wind_y = random_force(random);
        }
        if (rng_one_in(random, 6)) {
            type->spring_x = random_force(random);
            type->spring_y = random_force(random);
        }
        type->facing = (uint8_t)(rng_one_in(random, 4) ? rng_between(random, 1, PLAT_SOLID) : 0);
        if (t->mirrored) {
            plat_tile_type image = scene_mirror_type(*type);
            type->wind_x = image.wind_x;
            type->spring_x = image.spring_x;
            type->facing = image.facing;
        }
    }
    plat_map_changed(&t->map, NULL);
}

void terrain_vary_body(rng *random, plat_body *body)
{
    body->gravity_direction =
        (uint8_t)rng_between(random, 0, PLAT_WITH_FORCES ? PLAT_GRAVITY_NONE : 0);
    body->max_slope = (uint8_t)(rng_one_in(random, 2) ? rng_between(random, 1, 80) : 0);
    body->hazard_margin = (uint8_t)rng_between(random, 0, 3);
}

static void reverse_rows(void *to, const void *from, size_t row_size, int rows)
{
    for (int row = 0; row < rows; row++)
        memcpy((char *)to + row * row_size, (const char *)from + (rows - 1 - row) * row_size,
               row_size);
}

void terrain_turn_over(const terrain *t, terrain *turned)
{
    const plat_map *map = &t->map;
    for (int id = 0; id < TERRAIN_TYPES; id++) {
        turned->types[id] = scene_turn_type_over(t->types[id]);
        turned->types[id].mask = turned->masks[id];
        reverse_rows(turned->masks[id], t->masks[id], (map->tile_width + 7) / 8, map->tile_height);
    }
    reverse_rows(turned->cells, t->cells, map->columns * sizeof *t->cells, map->rows);
    if (map->picture)
        reverse_rows(turned->picture, t->picture, (map->width + 7) / 8, map->height);
    plat_map_def def = {
        .cells = map->cells ? turned->cells : NULL,
        .columns = map->columns,
        .rows = map->rows,
        .tile_width = map->tile_width,
        .tile_height = map->tile_height,
        .types = turned->types,
        .type_count = map->last_type + 1U,
        .edges = {map->edges.left, map->edges.right, map->edges.bottom, map->edges.top},
        .picture = map->picture ? turned->picture : NULL,
    };
    cr_assert_eq(plat_map_init(&turned->map, &def), PLAT_OK);
    if (map->layers_off)
        cr_assert_eq(plat_map_switch(&turned->map, map->layers_off, false), PLAT_OK);
}

void terrain_scatter_solids(terrain *t, rng *random, model *m)
{
    enum { SOLIDS = 4 };
    static plat_world world;
    static plat_object objects[SOLIDS];
    static model_solid solids[SOLIDS];
    const plat_edges *edges = &t->map.edges;
    m->solids = solids;
    m->solid_count = 0;
    if (!PLAT_WITH_WORLD ||
        (edges->left | edges->right | edges->top | edges->bottom) & PLAT_EDGE_WRAP)
        return;
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){&t->map, objects, SOLIDS}), PLAT_OK);
    for (int count = rng_between(random, 0, SOLIDS); count; count--) {
        plat_object_def def = {.kind = PLAT_OBJECT_PLATFORM, .layers = random_layers(t, random)};
        def.box.x = rng_between(random, -40, t->map.width + 10);
        def.box.y = rng_between(random, -40, t->map.height + 10);
        def.box.width = rng_between(random, 1, 40);
        def.box.height = rng_between(random, 1, 30);
        def.one_way = rng_one_in(random, 3);
        cr_assert_eq(plat_world_add(&world, &def, NULL), PLAT_OK);
        solids[m->solid_count++] = (model_solid){def.box, def.one_way, def.layers};
    }
}

void terrain_edit(terrain *t, uint64_t seed)
{
    rng random = {seed};
    plat_map *map = &t->map;
    int kind = rng_between(&random, 0, t->layered ? 29 : 19);
    if (kind >= 20) {
        cr_assert_eq(plat_map_switch(map, random_layers(t, &random), kind % 2), PLAT_OK);
    } else if (kind == 0) {
        plat_edges edges = random_edges(t, &random);
        cr_assert_eq(plat_map_set_edges(map, &edges), PLAT_OK);
    } else if (kind == 1) {
        plat_map_def def = {.tile_width = map->tile_width, .tile_height = map->tile_height};
        make_type(t, rng_between(&random, PLAT_STANDARD_TYPE_COUNT, TERRAIN_TYPES - 1), &random,
                  &def);
        plat_map_changed(map, NULL);
    } else if (kind == 2) {
        size_t count = (size_t)rng_between(&random, 1, TERRAIN_TYPES);
        cr_assert_eq(plat_map_set_types(map, t->types, count), PLAT_OK);
    } else if (kind < 6) {
        plat_rect cell = {rng_between(&random, 0, map->columns - 1), 0, 1, 1};
        cell.x = t->mirrored ? map->columns - 1 - cell.x : cell.x;
        cell.y = rng_between(&random, 0, map->rows - 1);
        t->cells[cell.y * map->columns + cell.x] = random_tile(t, &random);
        plat_map_changed(map, kind == 3 ? NULL : &cell);
    } else {
        fill_somewhere(t, &random, kind % 2);
    }
}

void terrain_spawn(const terrain *t, rng *random, plat_body *body)
{
    const plat_map *map = &t->map;
    int largest = rng_one_in(random, 20) ? 40 : 17;
    plat_rect box = {.width = rng_between(random, 1, largest)};
    box.height = rng_between(random, 1, largest);
    for (int tries = rng_one_in(random, 10) ? 1 : 20; tries; tries--) {
        box.x = rng_between(random, -box.width, map->width);
        box.y = rng_between(random, -box.height, map->height);
        if (!plat_map_solid_in(map, &box))
            break;
    }
    cr_assert_eq(plat_body_init(body, &box), PLAT_OK);
    body->vx = (plat_speed)random_speed(random);
    body->gravity = (plat_speed)(rng_one_in(random, 8) ? 0 : abs(random_speed(random)) / 6);
    body->max_fall = (plat_speed)abs(random_speed(random) / 2 + 400);
    if (rng_one_in(random, 2))
        body->max_step = (uint8_t)rng_between(random, 0, rng_one_in(random, 5) ? 12 : 3);
    body->max_nudge = (uint8_t)(rng_one_in(random, 3) ? rng_between(random, 1, 4) : 0);
    body->y_first = rng_one_in(random, 2);
    body->passes = terrain_passes(t, random);
}

void terrain_steer(rng *random, plat_body *body)
{
    if (rng_one_in(random, body->vx ? 40 : 3))
        body->vx = (plat_speed)random_speed(random);
    if (rng_one_in(random, 25))
        body->vy = (plat_speed)random_speed(random);
}

void terrain_mirror_body(const terrain *t, plat_body *body)
{
    body->box.x = t->map.width - body->box.x - body->box.width;
    body->sub_x = (int16_t)-body->sub_x;
    body->vx = (plat_speed)-body->vx;
    body->contacts = scene_mirror_sides(body->contacts);
    body->hits = scene_mirror_sides(body->hits);
}

long property_steps(long usual)
{
    const char *steps = getenv("PLAT_TEST_STEPS");
    return steps ? strtol(steps, NULL, 10) : usual;
}
