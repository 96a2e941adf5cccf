/* Scenes that throw one body about, and disturb it and its map as a game might. */
#include "random_maps.h"
#include "scripts.h"

static plat_body thrown;
static plat_touch touched_cells[6];
static plat_touches touch_list;

static void empty_touch_list(void)
{
    touch_list.items = touched_cells;
    touch_list.capacity = sizeof touched_cells / sizeof *touched_cells;
    touch_list.wanted = 0xFFFF;
    touch_list.count = 0;
}

static void launch_thrown(bool terrain)
{
    plat_rect box;
    /* Only a build with guards notices a body that is stuck. */
    do {
        plat_rig_roll_box(18, &box);
        plat_rig_note(plat_body_init(&thrown, &box));
    } while (plat_body_push_out(&thrown, &plat_rig_map, 20) != PLAT_OK && !terrain);
    thrown.gravity = plat_rig_roll(10, 120);
    thrown.y_first = plat_rig_one_in(2);
    thrown.max_step = terrain ? (uint8_t)plat_rig_roll(0, 3) : 0;
    thrown.max_nudge = terrain ? (uint8_t)plat_rig_roll(0, 3) : 0;
    plat_body_changed(&thrown);
    empty_touch_list();
    if (terrain && plat_rig_one_in(2))
        plat_body_record(&thrown, &touch_list);
}

static void sense_around_thrown(void)
{
    const plat_map *map = &plat_rig_map;
    plat_hit hit;
    for (int side = PLAT_LEFT; side <= PLAT_DOWN; side *= 2)
        plat_rig_note_hit(plat_body_probe(&thrown, map, (uint8_t)side, &hit), &hit);
    plat_rig_note(plat_body_at_ledge(&thrown, map, PLAT_LEFT));
    plat_rig_note(plat_body_at_ledge(&thrown, map, PLAT_RIGHT));
    plat_rig_note(plat_body_foot_gap(&thrown, map));
}

static void meddle_with_thrown(bool terrain)
{
    const plat_map *map = &plat_rig_map;
    int16_t a = plat_rig_roll(1, 18), b = plat_rig_roll(1, 18);
    switch (plat_rig_roll(0, 31)) {
    case 0:
        thrown.vx = plat_rig_roll(-PLAT_SPEED_MAX, PLAT_SPEED_MAX);
        thrown.vy = plat_rig_roll(-PLAT_SPEED_MAX / 8, PLAT_SPEED_MAX);
        break;
    case 1:
        thrown.vy = plat_rig_roll(-1200, 0);
        break;
    case 2:
        plat_rig_note(plat_body_shift(&thrown, map, (plat_coord)(a - 9), (plat_coord)(b - 9)));
        break;
    case 3:
        plat_rig_note(plat_body_resize(&thrown, map, a, b));
        break;
    case 4:
        plat_rig_note(plat_body_drop(&thrown, map));
        break;
    case 5:
        plat_rig_roll_edit();
        if (!terrain && plat_map_solid_in(map, &thrown.box))
            launch_thrown(false);
        break;
    case 6:
    case 7:
        sense_around_thrown();
        break;
    default:
        if (thrown.vx == 0)
            thrown.vx = plat_rig_roll(-700, 700);
    }
}

static void throw_on_fixed_map(int16_t frames, bool terrain)
{
    for (int16_t frame = 0; frame < frames; frame++) {
        if (frame % 64 == 0 || thrown.contacts & (PLAT_CONTACT_OUT | PLAT_CONTACT_STUCK))
            launch_thrown(terrain);
        meddle_with_thrown(terrain);
        plat_body_step(&thrown, &plat_rig_map);
        plat_rig_hash = plat_body_hash(&thrown, plat_rig_hash);
        for (uint8_t i = 0; i < touch_list.count; i++) {
            plat_rig_note(touched_cells[i].column);
            plat_rig_note(touched_cells[i].row);
            plat_rig_note(touched_cells[i].stopped);
        }
    }
}

static plat_hash play_body(void)
{
    plat_rig_begin_squares();
    throw_on_fixed_map(1200, false);
    return plat_rig_hash;
}

FIXED_SCENE(body, USES_8X8);

static const uint8_t bowl_mask[] = {0x00, 0x81, 0x81, 0xC3, 0xE7, 0xFF, 0x7E, 0x3C};

static const plat_tile_type odd_types[] = {
    {.stops = 0},
    {.stops = PLAT_SOLID, .bounce = 700, .traits = PLAT_TRAIT_GAME(9)},
    {.stops = PLAT_ONE_WAY, .shape = PLAT_SHAPE_FLOOR, .left = 1, .right = 3, .unit = 3},
    {.stops = PLAT_LEFT},
    {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_FLOOR, .left = -4096, .right = 4096, .unit = 256},
    {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_CEILING, .left = 2, .right = 0, .unit = 1},
    {.stops = PLAT_UP, .traits = PLAT_TRAIT_HAZARD},
    {.stops = PLAT_SOLID, .shape = PLAT_SHAPE_MASK, .mask = bowl_mask}, /* Only for 8x8 tiles. */
};

enum { ODD_TYPES = sizeof odd_types / sizeof *odd_types };

static void explore_terrain(int16_t frames)
{
    plat_rig_query(60);
    plat_rig_cast(30);
    throw_on_fixed_map(frames, true);
}

/* The same cells as another map, which wraps every way. */
static void explore_reshaped(plat_map_def *def, plat_coord columns, int16_t width, int16_t height)
{
    def->columns = columns;
    def->rows = RIG_CELLS / columns;
    def->tile_width = width;
    def->tile_height = height;
    plat_rig_note(plat_map_init(&plat_rig_map, def));
    explore_terrain(300);
}

static void explore_picture(void)
{
    plat_map_def def = {.columns = 12, .rows = 8, .tile_width = 8, .tile_height = 8};
    plat_rect box;
    def.picture = plat_rig_scratch.bytes;
    for (int i = 0; i < 12 * 64; i++)
        def.picture[i] = 0;
    plat_rig_note(plat_map_init(&plat_rig_map, &def));
    for (uint8_t i = 0; i < 60; i++) {
        plat_rig_roll_box(14, &box);
        plat_rig_note(plat_map_paint(&plat_rig_map, &box, i % 3 == 0));
    }
    explore_terrain(300);
    plat_rig_hash = plat_map_hash(&plat_rig_map, plat_rig_hash);
}

static plat_hash play_terrain(void)
{
    plat_map_def def = {.cells = plat_rig_cells,
                        .types = plat_standard_types,
                        .type_count = PLAT_STANDARD_TYPE_COUNT,
                        .edges = {PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, PLAT_EDGE_WRAP}};
    plat_rig_begin_terrain();
    explore_terrain(900);
    plat_rig_note(plat_map_set_types(&plat_rig_map, odd_types, ODD_TYPES));
    explore_terrain(400);
    explore_picture();
    explore_reshaped(&def, RIG_COLUMNS, 13, 5);
    def.types = odd_types;
    def.type_count = ODD_TYPES - 1;
    /* Far enough out to overflow a careless 16-bit product. */
    explore_reshaped(&def, 120, 256, 35);
    return plat_rig_hash;
}

FIXED_SCENE(terrain, USES_TERRAIN | USES_MASKS | USES_ASSISTS | USES_GUARDS | USES_ANY_SIZE);

/* A sum, so that the order of the list does not matter. */
static void note_touch_set(void)
{
    plat_hash sum = 0;
    for (uint8_t i = 0; i < touch_list.count && !touch_list.overflowed; i++) {
        const plat_touch *touch = &touched_cells[i];
        plat_hash cell = plat_hash_int(plat_hash_int(0, touch->column), touch->row);
        sum += plat_hash_int(plat_hash_int(cell, touch->tile), touch->stopped);
    }
    plat_rig_hash += sum;
    plat_rig_note(touch_list.count);
}

/* Changes the body without a call. Only a build with guards notices that by itself. */
static void assign_to_thrown(const plat_body *earlier)
{
    int16_t amount = plat_rig_roll(1, 9);
    switch (plat_rig_roll(0, 4)) {
    case 0:
        thrown.box.x = (plat_coord)(thrown.box.x + amount - 5);
        break;
    case 1:
        thrown.box.y = (plat_coord)(thrown.box.y + amount - 5);
        break;
    case 2:
        thrown.box.width = amount;
        break;
    case 3:
        thrown.box.height = amount;
        break;
    default:
        thrown = *earlier;
    }
    if (!(plat_rig_uses & USES_GUARDS))
        plat_body_changed(&thrown);
}

static void throw_random_body(void)
{
    static plat_body earlier;
    plat_rig_roll_body(&thrown);
    empty_touch_list();
    if (plat_rig_uses & USES_TRAITS && plat_rig_one_in(2))
        plat_body_record(&thrown, &touch_list);
    for (uint8_t frame = 0; frame < 40 && !(thrown.contacts & PLAT_CONTACT_OUT); frame++) {
        if (frame % 8 == 0)
            earlier = thrown;
        meddle_with_thrown(true);
        if (plat_rig_one_in(10))
            plat_rig_edit_near(&thrown.box);
        if (plat_rig_one_in(plat_rig_uses & USES_GUARDS ? 5 : 20))
            assign_to_thrown(&earlier);
        if (plat_rig_one_in(4))
            plat_rig_note(plat_body_push_out(&thrown, &plat_rig_map, 6));
        plat_body_step(&thrown, &plat_rig_map);
        plat_rig_note_body(&thrown);
        note_touch_set();
    }
}

static void explore_random_map(void)
{
    plat_rig_query(6);
    plat_rig_cast(2);
    throw_random_body();
    throw_random_body();
}

RANDOM_SCENE(random_squares, 0, 16, explore_random_map);
RANDOM_SCENE(random_slopes, USES_SLOPES, 16, explore_random_map);
RANDOM_SCENE(random_masks, USES_SLOPES | USES_MASKS, 10, explore_random_map);
RANDOM_SCENE(random_traits, USES_TRAITS, 16, explore_random_map);
RANDOM_SCENE(random_terrain, USES_SLOPES | USES_TRAITS, 16, explore_random_map);
RANDOM_SCENE(random_wrap, USES_WRAP, 12, explore_random_map);
RANDOM_SCENE(random_guards, USES_GUARDS, 10, explore_random_map);

/* Without traits, water and ladders must be air, and ice and conveyors must be plain rock. A build
 * with traits plays the same scene with a table that says so. */
static void throw_among_idle_traits(void)
{
    static const plat_tile ids[] = {PLAT_TILE_LADDER, PLAT_TILE_WATER, PLAT_TILE_ICE,
                                    PLAT_TILE_CONVEYOR_LEFT, PLAT_TILE_HAZARD};
    static const plat_tile_type plain_types[PLAT_STANDARD_TYPE_COUNT] = {
        [PLAT_TILE_SOLID] = {.stops = PLAT_SOLID},
        [PLAT_TILE_ONE_WAY] = {.stops = PLAT_ONE_WAY},
        [PLAT_TILE_ICE] = {.stops = PLAT_SOLID},
        [PLAT_TILE_CONVEYOR_LEFT] = {.stops = PLAT_SOLID}};
    for (int i = 0; i < RIG_CELLS; i++)
        plat_rig_cells[i] = ids[plat_rig_roll(0, plat_rig_cells[i] ? 4 : 1)];
    plat_map_changed(&plat_rig_map, NULL);
    plat_rig_require(plat_map_set_types(&plat_rig_map,
                                        PLAT_WITH_TRAITS ? plain_types : plat_standard_types,
                                        PLAT_STANDARD_TYPE_COUNT));
    plat_rig_roll_body(&thrown);
    for (uint8_t frame = 0; frame < 40; frame++) {
        meddle_with_thrown(true);
        plat_body_step(&thrown, &plat_rig_map);
        plat_rig_note_body(&thrown);
    }
}

RANDOM_SCENE(random_idle_traits, 0, 8, throw_among_idle_traits);
