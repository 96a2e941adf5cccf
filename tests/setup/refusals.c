/* With every switch off, each set-up call refuses what it would otherwise ignore. */
#include <criterion/criterion.h>
#include <platcore/backend/fb96.h>
#include <platcore/camera.h>
#include <platcore/route.h>

static plat_map map;
static plat_body body;
static plat_control control;
static plat_feel feel;

static void set_up(void)
{
    static const plat_tile cells[12 * 8];
    plat_map_def def = {
        .const_cells = cells, .columns = 12, .rows = 8, .tile_width = 8, .tile_height = 8};
    cr_assert_eq(plat_map_init(&map, &def), PLAT_OK);
    cr_assert_eq(plat_body_init(&body, &(plat_rect){0, 0, 8, 8}), PLAT_OK);
    plat_feel_calc(&feel);
    cr_assert_eq(plat_control_init(&control, &body, &feel), PLAT_OK);
}

TestSuite(refusals, .init = set_up);

Test(refusals, each_field_of_a_feel_that_needs_a_switch)
{
    for (int i = 0; i < PLAT_FEEL_FIELD_COUNT; i++) {
        size_t at = plat_feel_fields[i].offset;
        bool left_out =
            at >= offsetof(plat_feel, max_step) ||
            (at >= offsetof(plat_feel, ground_accel) && at <= offsetof(plat_feel, drag));
        plat_feel_calc(&feel);
        plat_feel_set(&feel, &plat_feel_fields[i], 1);
        cr_assert_eq(plat_control_init(&control, &body, &feel),
                     left_out ? PLAT_ERR_UNSUPPORTED : PLAT_OK, "%s", plat_feel_fields[i].name);
    }
}

Test(refusals, modern_and_dsi_but_not_calc_or_plain)
{
    cr_assert_eq(plat_feel_modern(&feel, 8), PLAT_ERR_UNSUPPORTED);
    cr_assert_eq(plat_feel_preset(&feel, "modern", 8), PLAT_ERR_UNSUPPORTED);
    cr_assert_eq(plat_feel_preset(&feel, "dsi", 8), PLAT_ERR_UNSUPPORTED);
    cr_assert_eq(plat_feel_preset(&feel, "calc", 8), PLAT_OK);
    cr_assert_eq(plat_feel_preset(&feel, "plain", 8), PLAT_OK);
    cr_assert_eq(plat_control_init(&control, &body, &feel), PLAT_OK);
}

Test(refusals, layers_of_tiles)
{
    static const plat_tile_type layered = {.stops = PLAT_SOLID, .layers = 1};
    cr_assert_eq(plat_map_set_types(&map, &layered, 1), PLAT_ERR_UNSUPPORTED);
    cr_assert_eq(plat_map_switch(&map, 1, false), PLAT_ERR_UNSUPPORTED);
}

Test(refusals, each_effect_of_a_camera)
{
    plat_camera camera;
    plat_camera_def defs[] = {
        {.look_ahead.x = 1}, {.look_ahead.y = 1}, {.ground_line = 1},
        {.smoothing = 1},    {.max_speed = 1},    {.pan_speed = 1},
    };
    for (size_t i = 0; i < sizeof defs / sizeof *defs; i++) {
        defs[i].width = defs[i].height = 32;
        cr_assert_eq(plat_camera_init(&camera, &map, &defs[i]), PLAT_ERR_UNSUPPORTED, "%zu", i);
    }
    plat_camera_defaults(defs, 32, 32);
    cr_assert_eq(plat_camera_init(&camera, &map, defs), PLAT_OK);
}

static void ignore_run(void *user, const plat_run *run)
{
    (void)user, (void)run;
}

Test(refusals, tiles_that_are_blocks_of_cells)
{
    plat_scroll scroll;
    plat_scroll_def def = {.map = &map, .columns = 4, .rows = 4, .write = ignore_run};
    def.cell_size = 4;
    cr_assert_eq(plat_scroll_init(&scroll, &def), PLAT_ERR_UNSUPPORTED);
    def.cell_size = 16;
    cr_assert_eq(plat_scroll_init(&scroll, &def), PLAT_ERR_SIZE);
    def.cell_size = 8;
    cr_assert_eq(plat_scroll_init(&scroll, &def), PLAT_OK);
}

Test(refusals, a_screen_that_is_a_collision_picture)
{
    static uint8_t screen[PLAT_FB96_BYTES], back[PLAT_FB96_BYTES], sheet[8];
    plat_fb96 fb;
    plat_fb96_def def = {.screen = screen, .sheet = sheet, .back = back};
    cr_assert_eq(plat_fb96_init(&fb, &def), PLAT_OK);
    def.map = &map;
    cr_assert_eq(plat_fb96_init(&fb, &def), PLAT_ERR_UNSUPPORTED);
}

Test(refusals, a_route_to_an_exit_or_round_traits)
{
    static uint8_t memory[20000];
    plat_route route;
    plat_route_def def = {
        .map = &map, .body = &body, .control = &control, .memory = memory, .size = sizeof memory};
    cr_assert_eq(plat_route_init(&route, &def), PLAT_ERR_UNSUPPORTED);
    def.goal = (plat_rect){40, 56, 8, 8};
    cr_assert_eq(plat_route_init(&route, &def), PLAT_OK);
    def.avoid = PLAT_TRAIT_WATER;
    cr_assert_eq(plat_route_init(&route, &def), PLAT_ERR_UNSUPPORTED);
}
