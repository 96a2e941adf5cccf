/* Caves, played through its buttons and watched through its video memory. */
#include "caves.h"
#include "render.h"
#include "rock.h"
#include "scene.h"

#include <criterion/criterion.h>

static video_memory memory;
static video screen;
static play *const p = &caves.play;
static int sounds;

/* The cell that the hero starts in. */
static plat_point home;

static void hold(plat_buttons buttons, int frames)
{
    while (frames--) {
        sounds += caves_game.step(buttons) != NULL;
        caves_game.draw(&screen);
    }
}

static void switch_on(void)
{
    screen = video_in_memory(&memory, 256, 192);
    caves_game.start(&screen);
}

static void put(int across, int down, plat_tile tile)
{
    cr_assert_eq(plat_map_set(&p->cave.map, home.x + across, home.y + down, tile), PLAT_OK);
}

static plat_tile cell(int across, int down)
{
    return plat_map_get(&p->cave.map, home.x + across, home.y + down);
}

/* Starts a game, and replaces what is round the hero with an empty room in deep rock. */
static void enter_room(void)
{
    switch_on();
    hold(PLAT_BUTTON_JUMP, 1);
    hold(0, 20);
    cr_assert_eq(caves.mode, CAVES_PLAYING);

    home = (plat_point){p->cave.start.x / CAVE_TILE, p->cave.start.y / CAVE_TILE};
    plat_rect rock = {home.x - 20, 0, 41, 40};
    plat_map_fill(&p->cave.map, &rock, CAVE_ROCK);
    plat_map_fill(&p->cave.map, &(plat_rect){home.x - 7, home.y - 5, 15, 6}, CAVE_AIR);
    scene_dress(&p->cave, &rock);
    for (plat_id id = 0; id < p->world.count; id++)
        if (&p->objects[id].body != p->hero)
            plat_world_remove(&p->world, id);
    hold(PLAT_BUTTON_UP, 1);
    sounds = 0;
}

static int count_of(uint16_t tags)
{
    plat_id ids[MAX_OBJECTS];
    size_t count;
    plat_world_query(&p->world, &(plat_rect){0, 0, p->cave.map.width, p->cave.map.height}, tags,
                     ids, MAX_OBJECTS, &count);
    return (int)count;
}

static void assert_screen_shows_the_cave(void)
{
    const plat_rect *view = &p->camera.view;
    for (int y = 0; y < view->height; y += 8)
        for (int x = 0; x < view->width; x += 8) {
            int column = (view->x + x) / 8, row = (view->y + y) / 8;
            uint16_t shown =
                video_map_entry(&screen, LAYER_ROCK, (memory.scroll[2 * LAYER_ROCK] + x) / 8,
                                (memory.scroll[2 * LAYER_ROCK + 1] + y) / 8);
            cr_assert_eq(shown,
                         4 * rock_block(&p->cave, column / 2, row / 2) + row % 2 * 2 + column % 2);
        }
}

Test(caves, a_seed_always_makes_the_same_cave_and_no_other_does)
{
    static cave a, b;
    cave_generate(&a, 7);
    cave_generate(&b, 8);
    cr_assert_neq(plat_map_hash(&a.map, 0), plat_map_hash(&b.map, 0));
    cave_generate(&b, 7);
    cr_assert_eq(plat_map_hash(&a.map, 0), plat_map_hash(&b.map, 0));
}

Test(caves, every_cave_is_walled_in_with_one_exit_and_a_clear_start)
{
    static cave c;
    for (uint32_t seed = 1; seed <= 200; seed++) {
        cave_generate(&c, seed);
        int exits = 0, gaps = 0;
        for (int i = 0; i < CAVE_SIZE * CAVE_SIZE; i++)
            exits += c.cells[i] == CAVE_EXIT;
        for (int i = 0; i < CAVE_SIZE; i++)
            gaps += !cave_is_rock(&c, i, 0) + !cave_is_rock(&c, i, CAVE_SIZE - 1) +
                    !cave_is_rock(&c, 0, i) + !cave_is_rock(&c, CAVE_SIZE - 1, i);
        cr_assert_eq(exits, 1, "cave %u", seed);
        cr_assert_eq(gaps, 0, "cave %u", seed);
        cr_assert_not(plat_map_solid_in(&c.map, &c.start), "cave %u", seed);
    }
}

Test(caves, the_backdrop_leaves_room_for_the_font)
{
    static uint16_t font[VIDEO_FONT_TILES * VIDEO_TILE_WORDS];
    switch_on();
    video_load_font(font);
    cr_assert_arr_eq(memory.tiles + FIRST_FONT_TILE * VIDEO_TILE_WORDS, font, sizeof font);
}

Test(caves, the_title_finds_a_route_and_plays_it_to_the_exit)
{
    switch_on();
    for (int frame = 0; !play_at_exit(p); frame++) {
        cr_assert_lt(frame, 6000);
        hold(0, 1);
        if (frame % 50 == 0)
            assert_screen_shows_the_cave();
    }
    cr_assert_eq(caves.mode, CAVES_SHOWING);
    cr_assert_eq(caves.seed, 1);
    cr_assert_eq(sounds, 0);
    hold(0, 20);
    cr_assert_eq(caves.seed, 2);
}

Test(caves, the_title_chooses_the_cave)
{
    switch_on();
    hold(PLAT_BUTTON_LEFT, 20);
    cr_assert_eq(caves.seed, 9999);
    hold(PLAT_BUTTON_JUMP, 40);
    cr_assert_eq(caves.mode, CAVES_PLAYING);
    cr_assert_eq(caves.seed, 9999);
}

TestSuite(room, .init = enter_room);

Test(room, gems_and_bombs_are_picked_up_once)
{
    put(2, 0, CAVE_GEM);
    put(3, 0, CAVE_BOMBS);
    hold(PLAT_BUTTON_RIGHT, 40);
    hold(PLAT_BUTTON_LEFT, 40);
    cr_assert_eq(p->tally.score, 10);
    cr_assert_eq(p->tally.bombs, 6);
    cr_assert_eq(cell(2, 0), CAVE_AIR);
    cr_assert_gt(sounds, 0);
}

Test(room, landing_on_a_creature_defeats_it)
{
    put(0, 0, CAVE_SLIME);
    plat_body_place(p->hero, p->cave.start.x, p->cave.start.y - 48);
    hold(0, 20);
    cr_assert_eq(count_of(TAG_CREATURES), 0);
    cr_assert_eq(p->tally.score, 50);
    cr_assert_eq(p->tally.lives, MAX_LIVES);
    cr_assert_lt(p->hero->vy, 0);
}

Test(room, each_creature_comes_for_a_hero_who_stands_still)
{
    for (int creature = CAVE_BEETLE; creature <= CAVE_BAT; creature++) {
        enter_room();
        put(3, 0, (plat_tile)creature);
        for (int frame = 0; frame < 300 && p->tally.lives == MAX_LIVES; frame++)
            hold(0, 1);
        cr_assert_eq(p->tally.lives, MAX_LIVES - 1, "creature %d", creature);
    }
}

Test(room, a_beetle_keeps_to_its_ledge)
{
    put(3, -3, CAVE_PLANK);
    put(4, -3, CAVE_PLANK);
    put(4, -4, CAVE_BEETLE);
    hold(0, 400);
    plat_id id;
    size_t count;
    plat_rect ledge = {(home.x + 3) * CAVE_TILE, (home.y - 4) * CAVE_TILE, 32, 16};
    plat_world_query(&p->world, &ledge, TAG_BEETLE, &id, 1, &count);
    cr_assert_eq(count, 1);
}

Test(room, spikes_take_a_life_and_send_the_hero_back)
{
    put(2, 0, CAVE_SPIKES);
    for (int frame = 0; frame < 60 && p->tally.lives == MAX_LIVES; frame++)
        hold(PLAT_BUTTON_RIGHT, 1);
    hold(0, 200);
    cr_assert_eq(p->tally.lives, MAX_LIVES - 1);
    cr_assert_leq(p->hero->box.x + HERO_WIDTH, (home.x + 2) * CAVE_TILE);
}

Test(room, a_bomb_digs_a_crater_and_frees_the_gem_in_it)
{
    put(1, 2, CAVE_ORE);
    put(2, 0, CAVE_SIGN_LEFT);
    hold(PLAT_BUTTON_DOWN | PLAT_BUTTON_RUN, 1);
    hold(PLAT_BUTTON_LEFT, FUSE_FRAMES);
    cr_assert_eq(p->tally.bombs, 2);
    cr_assert_eq(p->tally.lives, MAX_LIVES);
    cr_assert_eq(cell(0, 2), CAVE_AIR);
    cr_assert_eq(cell(0, 3), CAVE_ROCK);
    cr_assert_eq(cell(1, 2), CAVE_GEM);
    cr_assert_eq(cell(2, 0), CAVE_AIR);
    assert_screen_shows_the_cave();
}

Test(room, a_bomb_hurts_a_hero_who_stays)
{
    hold(PLAT_BUTTON_DOWN | PLAT_BUTTON_RUN, FUSE_FRAMES);
    cr_assert_eq(p->tally.lives, MAX_LIVES - 1);
}

Test(room, a_hero_with_no_bombs_gets_one_after_five_seconds)
{
    p->tally.bombs = 0;
    hold(PLAT_BUTTON_RUN, 299);
    cr_assert_eq(p->tally.bombs + count_of(TAG_BOMB), 0);
    hold(0, 1);
    cr_assert_eq(p->tally.bombs, 1);
}

Test(room, the_exit_leads_to_the_next_cave_with_the_score)
{
    put(1, 0, CAVE_GEM);
    put(2, 0, CAVE_EXIT);
    hold(PLAT_BUTTON_RIGHT, 25);
    hold(0, 30);
    cr_assert_eq(caves.mode, CAVES_PLAYING);
    cr_assert_eq(caves.seed, 2);
    cr_assert_eq(p->tally.score, 510);
    assert_screen_shows_the_cave();
}

Test(room, the_last_life_ends_the_game_and_keeps_the_best_score)
{
    p->tally.lives = 1;
    put(1, 0, CAVE_GEM);
    put(2, 0, CAVE_SPIKES);
    hold(PLAT_BUTTON_RIGHT, 40);
    cr_assert_eq(caves.mode, CAVES_OVER);
    hold(0, 260);
    cr_assert_eq(caves.mode, CAVES_SEARCHING);
    cr_assert_eq(caves.best_score, 10);
    cr_assert_eq(p->tally.lives, MAX_LIVES);
}

Test(caves, mashing_the_buttons_never_leaves_the_hero_in_rock)
{
    switch_on();
    for (int burst = 0; burst < 2000; burst++) {
        uint32_t luck = cave_noise(5, burst, 0);
        p->tally.bombs = MAX_BOMBS;
        hold((plat_buttons)luck, 1 + (int)(luck >> 8 & 31));
        cr_assert_not(plat_map_solid_in(&p->cave.map, &p->hero->box));
        cr_assert_geq(p->tally.lives, 0);
    }
}
