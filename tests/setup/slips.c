/* A programmer's slip meets an assert. Each subject here is zeroed, as a static that was never set
 * up would be. */
#include <criterion/criterion.h>
#include <criterion/redirect.h>
#include <platcore/backend/wrapbg.h>
#include <platcore/camera.h>
#include <platcore/route.h>
#include <signal.h>

static plat_map map;
static plat_body body;

TestSuite(slips, .init = cr_redirect_stderr);

Test(slips, a_step_in_a_map_that_was_never_set_up, .signal = SIGABRT)
{
    plat_body_step(&body, &map);
}

static plat_tile cells[2][8] = {{0}, {1, 1, 1, 1, 1, 1, 1, 1}};

/* Leaves the body walking along a floor, with its zone made. */
static void start_walking(void)
{
    plat_map_def def = {
        .cells = cells[0], .columns = 8, .rows = 2, .tile_width = 8, .tile_height = 8};
    if (plat_map_init(&map, &def) || plat_body_init(&body, &(plat_rect){0, 0, 8, 8}))
        cr_assert_fail("set-up was refused");
    body.vx = PLAT_SPEED(1);
    plat_body_step(&body, &map);
}

Test(slips, none_while_the_map_is_told_of_each_change)
{
    start_walking();
    cells[0][4] = 1;
    plat_map_changed(&map, NULL);
    for (int frame = 0; frame < 40; frame++)
        plat_body_step(&body, &map);
    cr_assert_eq(body.box.x, 24);
}

Test(slips, a_wall_written_behind_the_maps_back, .signal = SIGABRT)
{
    start_walking();
    cells[0][4] = 1;
    plat_body_step(&body, &map);
}

Test(slips, a_floor_removed_through_another_map_of_the_same_cells, .signal = SIGABRT)
{
    start_walking();
    plat_map other = map;
    plat_map_fill(&other, &(plat_rect){0, 1, 8, 1}, 0);
    plat_body_step(&body, &map);
}

Test(slips, a_box_assigned_without_guards_or_a_word_to_the_body, .signal = SIGABRT)
{
    start_walking();
    body.box.y -= 4;
    plat_body_step(&body, &map);
}

Test(slips, a_controller_that_was_never_set_up, .signal = SIGABRT)
{
    plat_control_step(&(plat_control){0}, &body, &map, 0);
}

Test(slips, a_knock_in_no_sideways_direction, .signal = SIGABRT)
{
    plat_feel feel = {0};
    plat_control_knock(&(plat_control){.feel = &feel}, &body, PLAT_UP);
}

Test(slips, an_input_with_no_hook, .signal = SIGABRT)
{
    plat_input_poll(&(plat_input){0});
}

Test(slips, a_camera_that_was_never_set_up, .signal = SIGABRT)
{
    plat_camera_follow(&(plat_camera){0}, &body);
}

Test(slips, a_scroll_that_was_never_set_up, .signal = SIGABRT)
{
    plat_scroll_update(&(plat_scroll){0}, &body.box);
}

Test(slips, a_background_that_was_never_set_up, .signal = SIGABRT)
{
    plat_wrapbg_entry_at(&(plat_wrapbg){0}, 0, 0);
}

Test(slips, a_route_that_was_never_set_up, .signal = SIGABRT)
{
    plat_route_search(&(plat_route){0}, 1);
}
