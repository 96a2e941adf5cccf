/* Scenes that search for the buttons that lead to a goal nearby. */
#include "random_maps.h"

#include <platcore/route.h>

enum { ROUTE_STATES = 48, ROUTE_FRAMES = 250, COURSE_COLUMNS = 8, COURSE_ROWS = 6 };

/* clang-format off */
static const plat_tile course[COURSE_COLUMNS * COURSE_ROWS] = {
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 1, 1, 1,
    0, 0, 0, 1, 0, 1, 1, 1,
    1, 1, 1, 1, 1, 1, 1, 1,
};
/* clang-format on */

static plat_body seeker;
static plat_control seeker_control;

/* Returns whether there is a route. */
static bool search_for(plat_route_def *def, plat_coord x, plat_coord y)
{
    static plat_route route;
    static plat_buttons buttons[ROUTE_FRAMES];
    def->goal.x = x;
    def->goal.y = y;
    def->goal.width = def->goal.height = 4;
    if (plat_route_init(&route, def) != PLAT_OK)
        return false;
    while (plat_route_search(&route, 100) == PLAT_ROUTE_SEARCHING)
        continue;
    plat_rig_note(route.result);
    plat_rig_note((int32_t)route.states);
    if (plat_route_buttons(&route, buttons, ROUTE_FRAMES) == PLAT_OK)
        plat_rig_note_bytes(buttons, (size_t)route.frames);
    for (plat_coord column = 0; column < COURSE_COLUMNS; column++)
        plat_rig_note(plat_route_reached(&route, column, 2));
    return route.result == PLAT_ROUTE_FOUND;
}

static plat_hash play_route(void)
{
    static const plat_map_def map_def = {.const_cells = course,
                                         .columns = COURSE_COLUMNS,
                                         .rows = COURSE_ROWS,
                                         .tile_width = 8,
                                         .tile_height = 8};
    static const plat_rect start = {1, 32, 6, 8};
    plat_feel feel;
    plat_route_def def = {.map = &plat_rig_map,
                          .body = &seeker,
                          .control = &seeker_control,
                          .memory = &plat_rig_large_scratch};
    plat_rig_begin();
    plat_feel_calc(&feel);
    plat_rig_note(plat_map_init(&plat_rig_map, &map_def));
    plat_rig_note(plat_body_init(&seeker, &start));
    plat_rig_note(plat_control_init(&seeker_control, &seeker, &feel));
    def.size = plat_route_size(&def, ROUTE_STATES);
    if (def.size > sizeof plat_rig_large_scratch)
        return RIG_BROKEN;
    return search_for(&def, 26, 28) && search_for(&def, 34, 21) ? plat_rig_hash : RIG_BROKEN;
}

FIXED_SCENE(route, USES_8X8);

enum { FEW_ROUTE_STATES = 16 };

static void search_random_map(void)
{
    plat_feel feel;
    plat_route_def def = {.map = &plat_rig_map,
                          .body = &seeker,
                          .control = &seeker_control,
                          .memory = &plat_rig_scratch};
    plat_feel_calc(&feel);
    plat_rig_roll_plain_map(4, 3);
    plat_rig_roll_body(&seeker);
    plat_rig_require(plat_control_init(&seeker_control, &seeker, &feel));
    def.size = plat_route_size(&def, FEW_ROUTE_STATES);
    plat_coord x = (plat_coord)(seeker.box.x + plat_rig_roll(-16, 24));
    plat_coord y = (plat_coord)(seeker.box.y + plat_rig_roll(-4, 24));
    if (plat_rig_require(def.size <= sizeof plat_rig_scratch ? PLAT_OK : PLAT_ERR_FULL))
        plat_rig_note(search_for(&def, x, y));
}

RANDOM_SCENE(random_route, 0, 4, search_random_map);
