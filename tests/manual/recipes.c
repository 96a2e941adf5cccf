/* The code of docs/recipes.md that no example has, and the loading of docs/projects.md. */
#include "support/check.h"
#include "support/scene.h"

#include <platcore/level_play.h>
#include <platcore/level_project.h>
#include <platcore/platcore.h>

#include <stdio.h>
#include <unistd.h>

static scene room;
static plat_map *const map = &room.map;
static plat_body *const hero = &room.body;
static plat_feel feel;
static plat_control control;

/* The hero is 6x8 pixels, and stands at `P`. */
static void begin(const char *picture)
{
    scene_init(&room, picture, 6, 8, false);
    assert_int(plat_feel_modern(&feel, 8), PLAT_OK);
    assert_int(plat_control_init(&control, hero, &feel), PLAT_OK);
    plat_control_step(&control, hero, map, 0);
}

static void hold(plat_buttons buttons, int frames)
{
    while (frames--)
        plat_control_step(&control, hero, map, buttons);
}

Test(recipes, a_double_jump_is_twice_as_high)
{
    begin("P\n#");
    plat_feel_set_jump(&feel, 32, 20); /* 32 pixels high, in 20 frames. */
    feel.air_jumps = 1;

    hold(PLAT_BUTTON_JUMP, 20);
    assert_int(hero->box.y, -32);
    hold(0, 1);
    hold(PLAT_BUTTON_JUMP, 20);
    cr_assert_float_eq(hero->box.y, -64, 1);
}

Test(recipes, a_door_opens_for_the_key)
{
    enum { LAYER_DOOR = 1 };
    begin("P..E..\n######");
    const plat_tile_type door = {.stops = PLAT_SOLID, .layers = LAYER_DOOR};
    scene_retype(&room, 'E', door);
    hold(PLAT_BUTTON_RIGHT, 60);
    assert_int(hero->box.x, 3 * 8 - 6);

    const plat_rect key = {0, 0, 4, 4};
    for (int frame = 0; frame < 120; frame++) {
        hold(frame < 40 ? PLAT_BUTTON_LEFT : PLAT_BUTTON_RIGHT, 1);
        if (plat_rect_overlaps(&hero->box, &key))
            plat_map_switch(map, LAYER_DOOR, false);
    }
    assert_int(hero->box.x, 6 * 8 - 6);
}

Test(recipes, a_brick_breaks_only_from_below)
{
    begin("E.\n..\nP.\nEE");
    scene_retype(&room, 'E', (plat_tile_type){.stops = PLAT_SOLID, .traits = PLAT_TRAIT_GAME(0)});
    plat_touch touched[8];
    plat_touches touches = {.items = touched, .capacity = 8, .wanted = PLAT_TRAIT_GAME(0)};
    plat_body_record(hero, &touches);

    for (int frame = 0; frame < 60; frame++) {
        hold(PLAT_BUTTON_JUMP, 1);
        for (int i = 0; i < touches.count; i++)
            if (touched[i].stopped & PLAT_UP)
                plat_map_set(map, touched[i].column, touched[i].row, 0);
    }
    assert_int(plat_map_get(map, 0, 0), 0);
    assert_int(plat_map_get(map, 0, 3), PLAT_TILE_EXIT);
}

/* Walks right until the hero is lost, and checks that it then starts again. */
static void expect_respawn(const char *picture)
{
    begin(picture);
    const plat_rect checkpoint = hero->box;
    plat_camera camera;
    assert_int(plat_camera_init(&camera, map, &plat_camera_dsi), PLAT_OK);

    int deaths = 0;
    for (int frame = 0; frame < 100 && !deaths; frame++) {
        hold(PLAT_BUTTON_RIGHT, 1);
        bool fell = hero->box.y >= map->height;
        if (fell || hero->traits & PLAT_TRAIT_HAZARD || hero->contacts & PLAT_CONTACT_CRUSHED) {
            plat_body_place(hero, checkpoint.x, checkpoint.y);
            plat_control_restart(&control, hero);
            plat_camera_snap(&camera, hero);
            deaths++;
        }
    }
    assert_int(deaths, 1);
    hold(0, 10);
    assert_rect(hero->box, checkpoint.x, checkpoint.y, 6, 8);
    assert_int(hero->traits, 0);
}

Test(recipes, spikes_and_pits_send_the_hero_back)
{
    expect_respawn("P..^\n####");
    expect_respawn("P...\n##..");
}

Test(recipes, a_key_script_jumps_a_pit)
{
    begin("P........\n#####..##");
    plat_keys keys = {0};
    plat_keys_parse(&keys, "R*30 RJ*20 R*60", "my script", NULL);
    for (size_t frame = 0; frame < keys.count; frame++)
        plat_control_step(&control, hero, map, keys.frames[frame]);
    plat_keys_free(&keys);
    assert_rect(hero->box, 9 * 8 - 6, 0, 6, 8);
}

Test(recipes, a_project_loads_at_run_time)
{
    assert_int(chdir(IDEAS_MAPS), 0);

    const char *path = "game.world";
    plat_level_error error;
    plat_levels *levels = plat_levels_load(&path, 1, NULL, &error);
    if (!levels)
        fprintf(stderr, "%s\n", error.text); /* file:line: cause */

    cr_assert(levels);
    assert_int((int)levels->warnings.count, 0);
    assert_int(plat_project_stage(&levels->project, "hall"), 1);
    cr_assert_neq(plat_project_class(&levels->project, "slime"), PLAT_NOT_FOUND);
    plat_levels_free(levels);
}
