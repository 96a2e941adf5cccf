/* With assertions, the next step says so when the game has changed something without telling. */
#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <platcore/crowd.h>
#include <platcore/world.h>
#include <signal.h>

TestSuite(stale_zones, .init = cr_redirect_stderr);

static plat_tile cells[2][8] = {{0}, {1, 1, 1, 1, 1, 1, 1, 1}};
static const plat_map_def def = {
    .cells = cells[0], .columns = 8, .rows = 2, .tile_width = 8, .tile_height = 8};
static plat_map map;
static plat_body body;

static void set_up(void)
{
    if (plat_map_init(&map, &def) || plat_body_init(&body, &(plat_rect){0, 0, 8, 8}))
        cr_assert_fail("set-up was refused");
    body.vx = PLAT_SPEED(1);
}

/* Leaves the body walking along a floor, with its zone made. */
static void start_walking(void)
{
    set_up();
    plat_body_step(&body, &map);
}

Test(stale_zones, none_while_the_map_is_told_of_each_change)
{
    start_walking();
    cells[0][4] = 1;
    plat_map_changed(&map, NULL);
    for (int frame = 0; frame < 40; frame++)
        plat_body_step(&body, &map);
    cr_assert_eq(body.box.x, 24);
}

Test(stale_zones, a_wall_written_behind_the_maps_back, .signal = SIGABRT)
{
    start_walking();
    cells[0][4] = 1;
    plat_body_step(&body, &map);
}

Test(stale_zones, a_floor_removed_through_another_map_of_the_same_cells, .signal = SIGABRT)
{
    start_walking();
    plat_map other;
    cr_assert_eq(plat_map_init(&other, &def), PLAT_OK);
    plat_map_fill(&other, &(plat_rect){0, 1, 8, 1}, 0);
    plat_body_step(&body, &map);
}

Test(stale_zones, a_wall_that_the_index_lacks, .signal = SIGABRT)
{
    static plat_index_word words[PLAT_INDEX_WORDS(8, 2)];
    set_up();
    cr_assert_eq(plat_map_use_index(&map, words, sizeof words / sizeof *words), PLAT_OK);
    cells[0][4] = 1;
    plat_body_step(&body, &map);
}

Test(stale_zones, a_wall_written_ahead_of_a_crowd, .signal = SIGABRT)
{
    static uint8_t memory[PLAT_CROWD_BYTES(1)];
    plat_crowd crowd;
    set_up();
    cr_assert_eq(plat_crowd_init(&crowd, &(plat_crowd_def){1, memory, sizeof memory}), PLAT_OK);
    cr_assert_eq(plat_crowd_add(&crowd, &body), PLAT_OK);
    plat_crowd_step(&crowd, &map);
    cells[0][4] = 1;
    plat_crowd_step(&crowd, &map);
}

#if PLAT_WITH_WORLD
Test(stale_zones, a_floor_removed_under_an_object, .signal = SIGABRT)
{
    plat_world world;
    plat_object object;
    set_up();
    cr_assert_eq(plat_world_init(&world, &(plat_world_def){&map, &object, 1}), PLAT_OK);
    plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = {8, 0, 8, 8}};
    cr_assert_eq(plat_world_add(&world, &hero, NULL), PLAT_OK);
    plat_world_step(&world);
    plat_body_step(&object.body, &map);
    cells[1][1] = 0;
    plat_body_step(&object.body, &map);
}
#endif

#if !PLAT_WITH_GUARDS
Test(stale_zones, a_box_assigned_without_guards_or_a_word_to_the_body, .signal = SIGABRT)
{
    start_walking();
    body.box.y -= 4;
    plat_body_step(&body, &map);
}
#endif
