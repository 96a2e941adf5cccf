#include "game.h"

#include <stdlib.h>
#include <string.h>

#define MUST(call) ((call) == PLAT_OK ? (void)0 : abort())

enum { SWITCHED = 1, TOUCHABLE = 2 };

static const plat_waypoint corners[] = {{0, 0, 0, 0}, {50, -20, 0, 0}, {70, 10, 0, 9}};
static const plat_path paths[] = {
    {.points = corners, .count = 3, .repeat = PLAT_PATH_TO_AND_FRO, .frames = 45, .eased = true},
    {.radius = 20, .frames = 130},
};

static const plat_rect rooms[] = {{0, 0, 80, 128}, {80, 0, 200, 128}};

static int roll(game *g, int choices)
{
    g->dice = g->dice * 1664525U + 1013904223U;
    return (int)(g->dice >> 16) % choices;
}

/* A move of the game's own: a hover that lasts longer each time. */
static void start_hover(const plat_move_context *move)
{
    if (move->control->pressed & move->buttons && plat_move_begin(move, (uint8_t)move->state[0]))
        move->state[0] = (int16_t)((move->state[0] & 15) + 3);
}

static void steer_hover(const plat_move_context *move)
{
    plat_move_set_fall(move, -60);
    if (plat_move_frames_left(move) == 0)
        plat_move_end(move);
}

static const plat_move hover = {.start = start_hover, .steer = steer_hover, .state_count = 1};

/* Every move of the library, and then the hover. Each gets a button that no earlier one takes. */
static void make_moves(plat_move_row *rows)
{
    for (int i = 0; i < PLAT_ALL_MOVE_COUNT; i++) {
        rows[i] = plat_all_moves[i];
        if (rows[i].move == &plat_move_dash)
            rows[i].buttons = PLAT_BUTTON_RUN;
    }
    rows[PLAT_ALL_MOVE_COUNT] = (plat_move_row){&hover, PLAT_BUTTON_GAME, NULL};
}

/* Turns on every move but the one for a game that is seen from above. */
static void make_feel(plat_feel *feel)
{
    MUST(plat_feel_modern(feel, 8));
    feel->air_jumps = 1;
    feel->wall_slide = PLAT_SPEED(0.5);
    feel->wall_jump_speed = feel->dash_speed = PLAT_SPEED(3);
    feel->wall_jump_push = PLAT_SPEED(1.5);
    feel->wall_jump_frames = feel->dash_frames = feel->dash_wait_frames = 8;
    feel->crouch_height = 128;
    feel->crawl_speed = feel->wall_climb_speed = feel->glide_fall = PLAT_SPEED(0.5);
    feel->slide_speed = feel->aimed_dash_speed = feel->pound_speed = PLAT_SPEED(3);
    feel->slide_frames = feel->pull_up_frames = feel->pound_pause_frames = 8;
    feel->climb_cost = feel->cling_cost = 300;
    feel->ledge_reach = feel->dash_charges = feel->pound_rest_frames = 2;
}

static void make_maps(game *g)
{
    memcpy(g->types, plat_standard_types, sizeof g->types);
    g->types[PLAT_TILE_ICE].layers = SWITCHED;
    uint32_t pattern = 1;
    for (int i = 0; i < GAME_ROWS * GAME_COLUMNS; i++) {
        int row = i / GAME_COLUMNS, column = i % GAME_COLUMNS;
        pattern = pattern * 69069U + 1;
        plat_tile any = (plat_tile)((pattern >> 16) % (PLAT_TILE_CONVEYOR_RIGHT + 1));
        plat_tile tile = row == GAME_ROWS - 2 && column % 2 ? any : PLAT_TILE_AIR;
        if (row == GAME_ROWS - 1 || (row > 8 && column % 16 == 15))
            tile = PLAT_TILE_SOLID;
        else if (row > 8 && column % 16 > 11)
            tile = column % 16 == 14 ? PLAT_TILE_LADDER : PLAT_TILE_WATER;
        g->cells[i] = g->first_cells[i] = tile;
    }
    g->original = (plat_map_def){.cells = g->cells, .columns = GAME_COLUMNS, .rows = GAME_ROWS};
    g->original.tile_width = g->original.tile_height = 8;
    g->original.types = g->types;
    g->original.type_count = PLAT_STANDARD_TYPE_COUNT;
    g->original.edges.left = g->original.edges.right = PLAT_EDGE_WRAP;
    MUST(plat_map_init(&g->map, &g->original));
    g->original.cells = g->first_cells;
    plat_map_def sand = {.picture = g->picture, .columns = 4, .rows = 4};
    sand.tile_width = sand.tile_height = 8;
    MUST(plat_map_init(&g->sand, &sand));
}

static plat_coord wake_thing(void *user, plat_coord index)
{
    game *g = user;
    plat_id id = PLAT_NO_ID;
    plat_world_add(&g->world, &g->things[index], &id);
    /* A state that a fuzzer made can have a spawner that is at odds with its world. */
    return plat_spawner_index(&g->spawner, id) == PLAT_NO_SPAWN ? id : PLAT_NO_SPAWN;
}

static void end_thing(void *user, plat_coord id)
{
    plat_world_remove(&((game *)user)->world, id);
}

static const plat_rect *locate_thing(void *user, plat_coord id)
{
    return &((game *)user)->objects[id].body.box;
}

static void make_things(game *g)
{
    static const uint8_t kinds[] = {PLAT_OBJECT_CRATE, PLAT_OBJECT_PLATFORM, PLAT_OBJECT_SENSOR,
                                    PLAT_OBJECT_CRATE, PLAT_OBJECT_BODY};
    for (int i = 0; i < GAME_THINGS; i++) {
        plat_object_def *thing = &g->things[i];
        thing->kind = kinds[i % 5];
        thing->box = (plat_rect){(plat_coord)(21 * i), (plat_coord)(100 - i % 3 * 12), 8, 8};
        thing->layers = TOUCHABLE;
        if (thing->kind == PLAT_OBJECT_PLATFORM)
            thing->path = &paths[i % 2];
    }
    plat_spawner_def def = {
        .boxes = &g->things[0].box,
        .stride = sizeof g->things[0],
        .count = GAME_THINGS,
        .slots = GAME_OBJECTS,
        .margin = 40,
        .map = &g->map,
        .wake = wake_thing,
        .sleep = end_thing,
        .locate = locate_thing,
        .user = g,
        .words = g->spawner_words,
        .word_count = PLAT_SPAWNER_WORDS(GAME_THINGS, GAME_OBJECTS),
    };
    MUST(plat_spawner_init(&g->spawner, &def));
}

void game_init(game *g, uint32_t seed)
{
    memset(g, 0, sizeof *g);
    g->dice = seed;
    make_maps(g);
    MUST(plat_world_init(&g->world, &(plat_world_def){&g->map, g->objects, GAME_OBJECTS}));
    if (seed % 2)
        MUST(plat_world_use_grid(&g->world, g->grid, PLAT_GRID_WORDS(GAME_OBJECTS)));
    plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = {40, 40, 6, 8}, .push_speed = 100};
    hero.mask = TOUCHABLE;
    MUST(plat_world_add(&g->world, &hero, NULL));
    make_feel(&g->feel);
    make_moves(g->moves);
    MUST(plat_control_init_moves(&g->control, &g->objects[0].body, &g->feel, g->moves,
                                 PLAT_ALL_MOVE_COUNT + 1));
    MUST(plat_body_init(&g->ball, &(plat_rect){10, 0, 3, 3}));
    MUST(plat_crowd_init(&g->crowd,
                         &(plat_crowd_def){GAME_CROWD, g->crowd_memory, sizeof g->crowd_memory}));
    plat_camera_def camera;
    plat_camera_defaults(&camera, 96, 64);
    camera.smoothing = 200;
    camera.look_ahead.x = 12;
    camera.pan_speed = 5;
    MUST(plat_camera_init(&g->camera, &g->map, &camera));
    make_things(g);
    const plat_state_part parts[GAME_PARTS] = {
        PLAT_STATE_MAP(&g->map, &g->original), PLAT_STATE_MAPS(&g->sand, 1),
        PLAT_STATE_WORLD(&g->world, paths, 2), PLAT_STATE_CONTROLS(&g->control, 1),
        PLAT_STATE_BODIES(&g->ball, 1),        PLAT_STATE_CROWD(&g->crowd),
        PLAT_STATE_CAMERA(&g->camera),         PLAT_STATE_SPAWNERS(&g->spawner, 1),
        PLAT_STATE_NUMBERS(&g->dice, 1),       PLAT_STATE_BYTES(&g->buttons, 1),
    };
    memcpy(g->parts, parts, sizeof parts);
    g->state = (plat_state_def){g->parts, GAME_PARTS, 7};
}

/* Now and then, does one of the things that a game does between steps. */
static void meddle(game *g)
{
    const int choice = roll(g, 120);
    const plat_coord a = (plat_coord)roll(g, 64), b = (plat_coord)roll(g, 16);
    plat_body *hero = &g->objects[0].body;
    const plat_edges edges = {PLAT_EDGE_WRAP, PLAT_EDGE_WRAP, (uint8_t)(a % 2), 0};
    switch (choice) {
    case 0:
        plat_map_set(&g->map, a, b % 14, (plat_tile)b);
        break;
    case 1:
        plat_map_switch(&g->map, SWITCHED, a % 2);
        break;
    case 2:
        plat_map_set_edges(&g->map, &edges);
        break;
    case 3:
        plat_map_paint(&g->sand, &(plat_rect){a / 2, 16 + b, 5, 2}, b % 4);
        break;
    case 4:
    case 5:
        plat_world_hold(&g->world, 0, b, &(plat_point){0, -8});
        break;
    case 6:
        plat_world_throw(&g->world, 0, (plat_speed)(90 * a - 3000), -300);
        break;
    case 7:
        plat_spawner_dismiss(&g->spawner, b);
        break;
    case 8:
        plat_spawner_set_gone(&g->spawner, a / 2, b < 6);
        break;
    case 9:
        plat_control_knock(&g->control, hero, (uint8_t)(a % 3));
        break;
    case 10:
        plat_camera_shake(&g->camera, (int8_t)b, -3, (uint8_t)a);
        break;
    case 11:
        plat_camera_resize(&g->camera, 64 + a, 56 + b);
        break;
    case 12:
        plat_crowd_add(&g->crowd, &g->ball);
        break;
    case 13:
        plat_crowd_remove(&g->crowd, (size_t)b);
        break;
    case 14:
        plat_body_place(hero, 8 * a, 40);
        plat_world_refresh(&g->world);
        plat_camera_snap(&g->camera, hero);
        break;
    default:
        if (choice < 40)
            g->buttons ^= (plat_buttons)(1 << b % 8);
    }
}

static plat_hash hash_pairs(game *g, plat_hash hash)
{
    plat_pair pairs[GAME_OBJECTS];
    size_t count = 0;
    plat_world_pairs(&g->world, pairs, GAME_OBJECTS, &count);
    for (size_t i = 0; i < count; i++)
        hash = plat_hash_int(hash, pairs[i].second << 8 | pairs[i].side);
    return hash;
}

static void step(game *g)
{
    plat_body *hero = &g->objects[0].body;
    plat_world_step(&g->world);
    plat_control_step(&g->control, hero, &g->map, g->buttons);
    for (plat_id id = 1; id < g->world.count; id++) {
        if (g->objects[id].kind == PLAT_OBJECT_BODY) {
            g->objects[id].body.vx = g->buttons & PLAT_BUTTON_RUN ? 2300 : -90;
            plat_body_step(&g->objects[id].body, &g->map);
        }
    }
    g->ball.vx = hero->vx;
    plat_body_step(&g->ball, &g->sand);
    plat_crowd_step(&g->crowd, &g->sand);
    plat_camera_use_rooms(&g->camera, rooms, 2, &hero->box);
    plat_camera_follow(&g->camera, hero);
    plat_spawner_update(&g->spawner, &g->camera.view);
    meddle(g);
}

plat_hash game_hash(const game *g, plat_hash hash)
{
    hash = plat_world_hash(&g->world, plat_map_hash(&g->map, plat_map_hash(&g->sand, hash)));
    hash = plat_control_hash(&g->control, plat_body_hash(&g->ball, hash));
    hash = plat_camera_hash(&g->camera, plat_crowd_hash(&g->crowd, hash));
    return plat_spawner_hash(&g->spawner, hash);
}

plat_hash game_play(game *g, int frames)
{
    plat_hash hash = 0;
    /* A state that a fuzzer made need not have a hero. */
    for (int frame = 0; frame < frames && g->world.count && g->objects[0].kind; frame++) {
        /* These come first, so that they are also those of a state that has just been loaded. */
        hash = game_hash(g, hash_pairs(g, hash));
        step(g);
    }
    return hash;
}
