/* A route through a game's own rules: a key, a door and a bridge that crumbles. The search plays
 * the same step that you do. Press X, and it finishes the level from wherever you are. */
#include "sketch.h"

static const char level[] = "................................"
                            "................................"
                            "................................"
                            "................................"
                            "####............................"
                            "...#........................===."
                            "...#............................"
                            "...#....................===....."
                            "...#............................"
                            "#########=============##########"
                            "#########.............##########"
                            "#########.............##########";

enum { BRIDGE_ROW = 9, BRIDGE_COLUMN = 9, PLANKS = 13, CRUMBLE_FRAMES = 12, LONGEST_ROUTE = 4096 };

static const plat_rect key = {29 * TILE, 4 * TILE, 6, 6}, door_cells = {3, 5, 1, 4};
static const plat_rect lock = {4 * TILE, 5 * TILE, 1, 4 * TILE};
static const plat_rect treasure = {TILE, 8 * TILE, TILE, TILE};
static const plat_rect lava = {BRIDGE_COLUMN * TILE, 11 * TILE, PLANKS *TILE, TILE};

static plat_tile cells[ROWS * COLUMNS];
static plat_map map;
static plat_feel feel;

/* All that a step changes, apart from the map. */
static struct game {
    plat_body hero;
    plat_control control;
    uint8_t wear[PLANKS]; /* Frames since each plank was first trodden on. */
    bool has_key, door_open;
} game;

static void crumble_bridge(struct game *g)
{
    const plat_rect *box = &g->hero.box;
    plat_rect soles = {box->x, box->y + box->height, box->width, 1};
    for (int i = 0; i < PLANKS; i++) {
        plat_rect top = {(BRIDGE_COLUMN + i) * TILE, BRIDGE_ROW * TILE, TILE, 1};
        bool trodden = g->hero.contacts & PLAT_CONTACT_GROUND && plat_rect_overlaps(&soles, &top);
        if (g->wear[i] < CRUMBLE_FRAMES && (g->wear[i] || trodden) &&
            ++g->wear[i] == CRUMBLE_FRAMES)
            plat_map_set(&map, BRIDGE_COLUMN + i, BRIDGE_ROW, PLAT_TILE_AIR);
    }
}

static uint8_t play_frame(void *state, plat_buttons buttons)
{
    struct game *g = state;
    plat_control_step(&g->control, &g->hero, &map, buttons);
    crumble_bridge(g);
    g->has_key |= plat_rect_overlaps(&g->hero.box, &key);
    if (g->has_key && !g->door_open && plat_rect_overlaps(&g->hero.box, &lock)) {
        plat_map_fill(&map, &door_cells, PLAT_TILE_AIR);
        g->door_open = true;
    }
    if (plat_rect_overlaps(&g->hero.box, &lava))
        return PLAT_GAME_LOST;
    return plat_rect_overlaps(&g->hero.box, &treasure) ? PLAT_GAME_WON : PLAT_GAME_GOES_ON;
}

/* Two heroes in one place have different futures if they differ in these: the key, the door, and
 * whether the middle of the bridge is left to come back by. */
static uint32_t summarise(const void *state)
{
    const struct game *g = state;
    return g->has_key + 2U * g->door_open + 4U * !g->wear[PLANKS / 2];
}

static plat_route route;
static plat_buttons route_buttons[LONGEST_ROUTE];
static uint32_t route_frames, route_frame;
static uint8_t outcome;

static void find_route(void)
{
    static uint8_t memory[8 << 20];
    const plat_route_game rules = {
        .state = &game, .size = sizeof game, .step = play_frame, .summary = summarise};
    const plat_route_def def = {.map = &map,
                                .body = &game.hero,
                                .control = &game.control,
                                .goal = treasure, /* The goals show the search the way. */
                                .goals = &key,
                                .goal_count = !game.has_key,
                                .memory = memory,
                                .size = sizeof memory};
    route_frames = route_frame = 0;
    if (plat_route_init_game(&route, &def, &rules) == PLAT_OK &&
        plat_route_search(&route, UINT32_MAX) == PLAT_ROUTE_FOUND &&
        plat_route_buttons(&route, route_buttons, LONGEST_ROUTE) == PLAT_OK)
        route_frames = plat_route_tidy(&route, route_buttons, route.frames);
}

static void step(plat_buttons buttons)
{
    static plat_buttons held;
    if (outcome != PLAT_GAME_GOES_ON)
        return;
    if (buttons & ~held & PLAT_BUTTON_DASH)
        find_route();
    held = buttons;
    outcome =
        play_frame(&game, route_frame < route_frames ? route_buttons[route_frame++] : buttons);
}

static void draw(void)
{
    static const char *const endings[] = {"Playing", "Won", "Lost"};
    sketch_map(&map);
    sketch_box(&lava, RED);
    sketch_box(&treasure, BLUE);
    if (!game.has_key)
        sketch_box(&key, GOLD);
    if (!game.door_open)
        sketch_box(&(plat_rect){door_cells.x * TILE, lock.y, TILE, lock.height}, GOLD);
    sketch_box(&game.hero.box, WHITE);
    sketch_status("%s, %s%s", endings[outcome], game.has_key ? "with the key" : "no key",
                  route.result && !route_frames ? ", no route found" : "");
}

int main(int argc, char **argv)
{
    sketch_level(&map, cells, level);
    plat_body_init(&game.hero, &(plat_rect){.x = 48, .y = 64, .width = 6, .height = 8});
    plat_feel_modern(&feel, TILE);
    plat_control_init(&game.control, &game.hero, &feel);
    return sketch_run(argc, argv, "Arrows move, Z jumps, X finds a route", step, draw);
}
