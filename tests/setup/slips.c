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
