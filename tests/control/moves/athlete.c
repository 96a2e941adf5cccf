#include "control/moves/athlete.h"

#include <platcore/route.h>

void athlete_use(rig *r, const plat_move_row *moves, uint8_t count)
{
    assert_int(plat_control_init_moves(&r->control, r->hero, &r->feel, moves, count), PLAT_OK);
    r->control.facing = r->s.ahead;
}

bool athlete_next(rig *r, const char *picture)
{
    if (!rig_next(r, picture, 6, 12))
        return false;
    r->feel.slide_frames = 10;
    r->feel.pull_up_frames = 6;
    r->feel.dash_frames = 9;
    r->feel.dash_charges = 1;
    r->feel.pound_pause_frames = 5;
    r->feel.pound_rest_frames = 7;
    r->feel.knock_speed = PLAT_SPEED(1);
    r->feel.knock_lift = PLAT_SPEED(1);
    r->feel.knock_frames = 8;
    athlete_use(r, plat_all_moves, PLAT_ALL_MOVE_COUNT);
    return true;
}

static void place_as_in_picture(const rig *r, plat_rect *box)
{
    if (r->s.forward < 0)
        box->x = r->s.map.width - box->x - box->width;
}

plat_object *athlete_add_platform(rig *r, plat_object_def def)
{
    static plat_world world;
    static plat_object objects[2];
    def.kind = PLAT_OBJECT_PLATFORM;
    def.vx = (plat_speed)(def.vx * r->s.forward);
    place_as_in_picture(r, &def.box);
    plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .box = r->hero->box};
    assert_int(plat_world_init(&world, &(plat_world_def){&r->s.map, objects, 2}), PLAT_OK);
    assert_int(plat_world_add(&world, &hero, NULL), PLAT_OK);
    assert_int(plat_world_add(&world, &def, NULL), PLAT_OK);
    r->hero = &objects[0].body;
    return &objects[1];
}

void athlete_set(rig *r, plat_coord column, plat_coord row, plat_tile tile)
{
    assert_int(plat_map_set(&r->s.map, scene_column(&r->s, column), row, tile), PLAT_OK);
}

static int hold_for_pose(rig *r, const char *keys, uint8_t pose, bool wanted)
{
    int frames = 0;
    do {
        hold(r, keys, 1);
        if (++frames == 1000)
            cr_assert_fail("the pose stays %d, at %d, %d", r->control.pose, x_of(r), y_of(r));
    } while ((r->control.pose == pose) != wanted);
    return frames;
}

int hold_until_pose(rig *r, const char *keys, uint8_t pose)
{
    return hold_for_pose(r, keys, pose, true);
}

int hold_while_pose(rig *r, const char *keys, uint8_t pose)
{
    return hold_for_pose(r, keys, pose, false);
}

bool athlete_finds_route(rig *r, plat_rect goal)
{
    static uint8_t memory[1 << 20];
    static plat_buttons buttons[5000];
    place_as_in_picture(r, &goal);
    plat_route route;
    plat_route_def def = {.map = &r->s.map,
                          .body = r->hero,
                          .control = &r->control,
                          .goal = goal,
                          .memory = memory,
                          .size = sizeof memory};
    assert_int(plat_route_init(&route, &def), PLAT_OK);
    while (plat_route_search(&route, 100000) == PLAT_ROUTE_SEARCHING)
        continue;
    if (route.result != PLAT_ROUTE_FOUND)
        return false;
    assert_int(plat_route_buttons(&route, buttons, sizeof buttons), PLAT_OK);
    for (uint32_t frame = 0; frame < route.frames; frame++)
        plat_control_step(&r->control, r->hero, &r->s.map, buttons[frame]);
    cr_assert(plat_rect_overlaps(&r->hero->box, &goal));
    return true;
}
