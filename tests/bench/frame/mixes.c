#include "frame/mixes.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

enum { ROOM_COLUMNS = 40, ROOM_ROWS = 15, ROOM_CAST = 36, SWARM_CAST = 96 };
enum { TOWER_COLUMNS = 20, TOWER_ROWS = 30 };

/* A speed to the left or to the right. */
static plat_speed either_way(game *g, plat_speed least, plat_speed most)
{
    const int speed = rng_between(&g->random, least, most);
    return (plat_speed)(rng_one_in(&g->random, 2) ? -speed : speed);
}

/* Adds some of one part, each with its top-left pixel somewhere in an area. */
static void scatter(game *g, part part, int count, plat_rect area)
{
    while (count--) {
        actor a = {.part = part};
        a.x = area.x + rng_between(&g->random, 0, area.width - 1);
        a.y = area.y + rng_between(&g->random, 0, area.height - 1);
        if (part == WALKER)
            a.vx = either_way(g, PLAT_SPEED(0.375), PLAT_SPEED(1.125));
        else if (part == HOPPER)
            a.vx = either_way(g, PLAT_SPEED(0.5), PLAT_SPEED(1.5));
        else if (part == SHOT)
            a.vx = either_way(g, PLAT_SPEED(4), PLAT_SPEED(6));
        game_add(g, a);
    }
}

/* Adds a platform with a rider or a crate on it. */
static void add_loaded(game *g, actor platform, part load)
{
    game_add(g, platform);
    game_add(g, (actor){.part = load, .x = platform.x + TILE, .y = platform.y - TILE});
}

/* Rooms in a row, each with a wall on its left and two rows of rock at the bottom. */
static void init_rooms(game *g, int rooms, int cast)
{
    game_init(g, &(game_def){.columns = rooms * ROOM_COLUMNS,
                             .rows = ROOM_ROWS,
                             .objects = rooms * cast,
                             .heroes = rooms,
                             .has_grid = rooms * cast > ROOM_CAST});
    for (int column = 0; column < g->map.columns; column++)
        for (int row = column % ROOM_COLUMNS ? ROOM_ROWS - 2 : 0; row < ROOM_ROWS; row++)
            game_draw(g, column, row, "#");
}

/* Four stretches of ground, with a ledge above each. */
static void draw_hills(game *g, int left)
{
    /* clang-format off */
    static const char *const hills[][2] = {
        {".........",
         "..####..."},
        {"..../#\\..",
         "./#####\\."},
        {".........",
         ".ab###BA."},
        {"....##...",
         ".ab####\\."},
        {".........",
         "./###BA.."},
    };
    /* clang-format on */
    for (int i = 0; i < 4; i++) {
        const int column = left + 2 + 9 * i, hill = rng_between(&g->random, 0, COUNT_OF(hills) - 1);
        game_draw(g, column, ROOM_ROWS - 4, hills[hill][0]);
        game_draw(g, column, ROOM_ROWS - 3, hills[hill][1]);
        game_draw(g, column + rng_between(&g->random, 0, 3), 7, i % 2 ? "####" : "====");
    }
}

void mix_rooms(game *g, int rooms)
{
    init_rooms(g, rooms, ROOM_CAST);
    for (int room = 0; room < rooms; room++) {
        draw_hills(g, room * ROOM_COLUMNS);
        const plat_coord x = room * ROOM_COLUMNS * TILE;
        const plat_rect above_ledges = {x + 2 * TILE, 6 * TILE, 35 * TILE, 1},
                        below_ledges = {x + 2 * TILE, 9 * TILE + 2, 35 * TILE, TILE};
        game_add(g, (actor){.part = HERO, .x = x + TILE, .y = 10 * TILE});
        scatter(g, WALKER, 2, above_ledges);
        scatter(g, WALKER, 4, below_ledges);
        scatter(g, HOPPER, 4, below_ledges);
        scatter(g, SHOT, 6, below_ledges);
        scatter(g, COIN, 12, below_ledges);
        scatter(g, CRATE, 1, (plat_rect){x + 2 * TILE, 8 * TILE, 35 * TILE, 1});
        actor ferry = {.part = PLATFORM, .y = 3 * TILE, .patrol_frames = 150};
        ferry.x = x + 2 * TILE;
        ferry.vx = PLAT_SPEED(0.75);
        add_loaded(g, ferry, CRATE);
        ferry.x = x + 18 * TILE;
        ferry.vx = PLAT_SPEED(1);
        add_loaded(g, ferry, RIDER);
        const actor lift = {.part = PLATFORM,
                            .x = x + 34 * TILE,
                            .y = TILE + 8,
                            .vy = PLAT_SPEED(0.375),
                            .patrol_frames = 150};
        add_loaded(g, lift, RIDER);
    }
}

/* One floor of the tower, and those who start on it. The first four columns are a lift's shaft. */
static void add_storey(game *g, int row, bool is_lowest)
{
    /* clang-format off */
    static const char *const storeys[][2] = {
        {"..../#\\.........",
         "==######..======"},
        {"........ab#BA...",
         "=====..#########"},
        {"...#............",
         "######====..===="},
    };
    /* clang-format on */
    const int storey = rng_between(&g->random, 0, COUNT_OF(storeys) - 1);
    game_draw(g, 4, row - 1, storeys[storey][0]);
    if (is_lowest)
        game_draw(g, 0, row, "====################");
    else
        game_draw(g, 4, row, storeys[storey][1]);
    const plat_rect air = {4 * TILE, (row - 3) * TILE, 15 * TILE, TILE};
    scatter(g, WALKER, 2, air);
    scatter(g, HOPPER, 1, air);
    scatter(g, SHOT, 2, air);
    scatter(g, COIN, 3, air);
}

void mix_tower(game *g, int rooms)
{
    static const plat_waypoint corners[] = {
        {.x = 0}, {.x = 6 * TILE}, {.x = 6 * TILE, .y = 2 * TILE}};
    static const plat_path across_the_seam = {.points = corners,
                                              .count = COUNT_OF(corners),
                                              .repeat = PLAT_PATH_TO_AND_FRO,
                                              .eased = true,
                                              .frames = 90,
                                              .pause = 15};
    static const plat_path wheel = {.radius = 2 * TILE, .frames = 240};
    game_init(g, &(game_def){.columns = TOWER_COLUMNS,
                             .rows = rooms * TOWER_ROWS,
                             .objects = rooms * ROOM_CAST,
                             .heroes = rooms,
                             .wraps = true,
                             .has_grid = rooms > 1});
    for (int room = 0; room < rooms; room++) {
        const int top = room * TOWER_ROWS;
        const plat_coord y = top * TILE;
        for (int row = 17; row < TOWER_ROWS; row += 6)
            add_storey(g, top + row, row == TOWER_ROWS - 1);
        game_add(g, (actor){.part = HERO, .x = 5 * TILE, .y = y + 13 * TILE});
        scatter(g, HOPPER, 1, (plat_rect){4 * TILE, y + 12 * TILE, 15 * TILE, 1});
        scatter(g, COIN, 2, (plat_rect){0, y + 10 * TILE, 3 * TILE, 18 * TILE});
        add_loaded(
            g,
            (actor){.part = PLATFORM, .x = 15 * TILE, .y = y + 3 * TILE, .path = &across_the_seam},
            CRATE);
        add_loaded(g, (actor){.part = PLATFORM, .x = 8 * TILE, .y = y + 3 * TILE, .path = &wheel},
                   CRATE);
        actor lift = {.part = ONE_WAY_PLATFORM, .x = 8, .patrol_frames = 10 * TILE};
        lift.y = y + 8 * TILE;
        lift.vy = PLAT_SPEED(0.75);
        add_loaded(g, lift, RIDER);
        lift.y = y + 28 * TILE;
        lift.vy = PLAT_SPEED(-1);
        add_loaded(g, lift, RIDER);
    }
}

void mix_swarm(game *g, int rooms)
{
    init_rooms(g, rooms, SWARM_CAST);
    for (int room = 0; room < rooms; room++) {
        const plat_coord x = room * ROOM_COLUMNS * TILE, ground = (ROOM_ROWS - 2) * TILE;
        const plat_rect air = {x + TILE, 7 * TILE, 37 * TILE, TILE};
        game_add(g, (actor){.part = HERO, .x = x + 19 * TILE, .y = ground - TILE});
        scatter(g, WALKER, 3, air);
        scatter(g, HOPPER, 4, air);
        for (int stack = 0; stack < 8; stack++)
            for (int level = 1; level <= 3; level++)
                game_add(g, (actor){.part = CRATE,
                                    .x = x + (4 * stack + 5) * TILE,
                                    .y = ground - level * TILE});
        for (int i = 0; i < 64; i++) {
            actor shot = {.part = SHOT, .x = x + 2 * TILE + 9 * i, .y = TILE};
            shot.vx = either_way(g, 0, PLAT_SPEED(8));
            shot.vy = (plat_speed)rng_between(&g->random, PLAT_SPEED(2), PLAT_SPEED(8));
            game_add(g, shot);
        }
    }
}

void mix_heap(game *g, int crates)
{
    game_init(g, &(game_def){.columns = ROOM_COLUMNS,
                             .rows = ROOM_ROWS,
                             .objects = crates,
                             .has_grid = crates > ROOM_CAST});
    while (crates--)
        game_add(g, (actor){.part = DROPPED_CRATE, .x = 20 * TILE, .y = 6 * TILE});
}
