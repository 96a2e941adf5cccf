#include "frame/game.h"
#include "timing.h"

#include <string.h>

enum { LAYER_HERO = 1, LAYER_ENEMY = 2, LAYER_COIN = 4 };
enum { PAIRS_PER_OBJECT = 4, HOP_FRAMES = 32, SHOT_FRAMES = 128 };

static const plat_object_def looks[] = {
    [HERO] = {.kind = PLAT_OBJECT_BODY,
              .box = {0, 0, 12, 16},
              .layers = LAYER_HERO,
              .mask = LAYER_ENEMY | LAYER_COIN,
              .push_speed = PLAT_SPEED(0.5)},
    [WALKER] = {.kind = PLAT_OBJECT_BODY, .box = {0, 0, 14, 14}, .layers = LAYER_ENEMY},
    [HOPPER] = {.kind = PLAT_OBJECT_BODY, .box = {0, 0, 12, 12}, .layers = LAYER_ENEMY},
    [RIDER] = {.kind = PLAT_OBJECT_BODY, .box = {0, 0, 14, 14}, .layers = LAYER_ENEMY},
    [SHOT] = {.kind = PLAT_OBJECT_SENSOR, .box = {0, 0, 4, 4}, .mask = LAYER_ENEMY},
    [COIN] = {.kind = PLAT_OBJECT_SENSOR, .box = {0, 0, 8, 8}, .layers = LAYER_COIN},
    [CRATE] = {.kind = PLAT_OBJECT_CRATE, .box = {0, 0, TILE, TILE}},
    [DROPPED_CRATE] = {.kind = PLAT_OBJECT_CRATE, .box = {0, 0, TILE, TILE}},
    [PLATFORM] = {.kind = PLAT_OBJECT_PLATFORM, .box = {0, 0, 3 * TILE, 8}},
    [ONE_WAY_PLATFORM] = {.kind = PLAT_OBJECT_PLATFORM,
                          .box = {0, 0, 3 * TILE, 8},
                          .one_way = true},
};

void game_init(game *g, const game_def *def)
{
    const size_t objects = (size_t)def->objects;
    const uint8_t sides = def->wraps ? PLAT_EDGE_WRAP : PLAT_EDGE_SOLID;
    const plat_map_def map = {
        .cells = bench_alloc((size_t)def->columns * (size_t)def->rows, sizeof(plat_tile)),
        .columns = def->columns,
        .rows = def->rows,
        .tile_width = TILE,
        .tile_height = TILE,
        .types = plat_standard_types,
        .type_count = PLAT_STANDARD_TYPE_COUNT,
        .edges = {.left = sides, .right = sides}};
    bench_check(plat_map_init(&g->map, &map), "map");
    size_t words = PLAT_INDEX_WORDS(def->columns, def->rows);
    bench_check(plat_map_use_index(&g->map, bench_alloc(words, sizeof(plat_index_word)), words),
                "index");

    const plat_world_def world = {&g->map, bench_alloc(objects, sizeof(plat_object)), def->objects};
    bench_check(plat_world_init(&g->world, &world), "world");
    words = PLAT_GRID_WORDS(objects);
    if (def->has_grid)
        bench_check(plat_world_use_grid(&g->world, bench_alloc(words, sizeof(plat_coord)), words),
                    "grid");

    bench_check(plat_feel_modern(&g->feel, TILE), "feel");
    g->actors = bench_alloc(objects, sizeof *g->actors);
    g->next_control = bench_alloc((size_t)def->heroes, sizeof *g->next_control);
    g->pair_capacity = PAIRS_PER_OBJECT * objects;
    g->pairs = bench_alloc(g->pair_capacity, sizeof *g->pairs);
}

void game_draw(game *g, int column, int row, const char *text)
{
    static const char by_id[] = ".#=H/\\abAB";
    for (; *text; text++, column++)
        bench_check(plat_map_set(&g->map, column, row, (plat_tile)(strchr(by_id, *text) - by_id)),
                    "cell");
}

void game_add(game *g, actor a)
{
    plat_object_def def = looks[a.part];
    def.box.x = a.x;
    def.box.y = a.y;
    def.vx = a.vx;
    def.vy = a.vy;
    def.patrol_frames = a.patrol_frames;
    def.path = a.path;
    plat_id id;
    bench_check(plat_world_add(&g->world, &def, &id), "object");
    plat_body *body = &g->world.objects[id].body;
    if (a.part == SHOT)
        body->gravity = 0;
    if (a.part == HERO) {
        a.control = g->next_control++;
        bench_check(plat_control_init(a.control, body, &g->feel), "controller");
    }
    g->actors[id] = a;
}

static plat_buttons hero_buttons(unsigned clock)
{
    const plat_buttons way = clock & 256 ? PLAT_BUTTON_LEFT : PLAT_BUTTON_RIGHT;
    return clock % 48 < 12 ? way | PLAT_BUTTON_JUMP : way;
}

static void walk(const plat_map *map, actor *a, plat_body *body)
{
    if (body->hits & (PLAT_LEFT | PLAT_RIGHT) ||
        (a->part == WALKER && plat_body_at_ledge(body, map, a->vx < 0 ? PLAT_LEFT : PLAT_RIGHT)))
        a->vx = (plat_speed)-a->vx;
    body->vx = a->vx;
    plat_body_step(body, map);
}

static void restart(const actor *a, plat_body *body)
{
    plat_body_place(body, a->x, a->y);
    body->vx = a->vx;
    body->vy = a->vy;
}

static void act(game *g, plat_id id)
{
    actor *a = &g->actors[id];
    plat_body *body = &g->world.objects[id].body;
    /* Each has a clock of its own, so that they do not all jump or fire at once. */
    const unsigned clock = g->frame + 11 * (unsigned)id;
    switch (a->part) {
    case HERO:
        plat_control_step(a->control, body, &g->map, hero_buttons(clock));
        break;
    case HOPPER:
        if (clock % HOP_FRAMES == 0 && body->contacts & PLAT_CONTACT_GROUND)
            body->vy = PLAT_SPEED(-4);
        walk(&g->map, a, body);
        break;
    case WALKER:
    case RIDER:
        walk(&g->map, a, body);
        break;
    case SHOT:
        if (body->hits || clock % SHOT_FRAMES == 0)
            restart(a, body);
        plat_body_step(body, &g->map);
        break;
    case DROPPED_CRATE:
        if (g->frame % FRAMES_PER_SECOND == 0)
            restart(a, body);
        break;
    default:
        break;
    }
}

void game_frame(game *g)
{
    plat_world_step(&g->world);
    for (plat_id id = 0; id < g->world.count; id++)
        act(g, id);
    bench_check(plat_world_pairs(&g->world, g->pairs, g->pair_capacity, &g->pair_count), "pairs");
    g->frame++;
}
