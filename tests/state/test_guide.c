/* The code that docs/saving.md shows. */
#include "support/check.h"
#include "support/scene.h"

#include <platcore/platcore.h>

#include <stdio.h>

static plat_map map;
static plat_body hero;
static plat_control control;
static plat_camera camera;
static int32_t score;

static const plat_state_part parts[] = {
    PLAT_STATE_MAP(&map, NULL),       /* Cells, edges and switched layers. */
    PLAT_STATE_BODIES(&hero, 1),      /* Or PLAT_STATE_WORLD, if it is in one. */
    PLAT_STATE_CONTROLS(&control, 1), /* With the state of its moves. */
    PLAT_STATE_CAMERA(&camera),       /* With its limits and zoom. */
    PLAT_STATE_NUMBERS(&score, 1),    /* The game's own. */
};
static plat_state_def state = {.parts = parts, .count = sizeof parts / sizeof *parts};

static void start_level(uint32_t level)
{
    static scene s;
    static plat_feel feel;
    scene_init(&s, level == 2 ? "P..\n###" : "P\n#", 6, 8, false);
    map = s.map;
    hero = s.body;
    plat_feel_plain(&feel);
    assert_int(plat_control_init(&control, &hero, &feel), PLAT_OK);
    assert_int(plat_camera_init(&camera, &map, &plat_camera_dsi), PLAT_OK);
    state.label = level;
}

Test(state_guide, a_save_file_names_its_level)
{
    start_level(2);
    plat_map_set(&map, 2, 1, PLAT_TILE_AIR);
    score = 70000;

    uint8_t bytes[1024];
    size_t size;
    plat_status status = plat_state_save(&state, bytes, sizeof bytes, &size);
    assert_int(status, PLAT_OK);

    start_level(1);
    score = 0;

    plat_state_header header;
    status = plat_state_peek(bytes, size, &header);
    if (status == PLAT_OK) {
        start_level(header.label);
        status = plat_state_load(&state, bytes, size);
    }
    if (status != PLAT_OK)
        fprintf(stderr, "cannot load the game: %s\n", plat_status_text(status));
    cr_assert(status == PLAT_OK && score == 70000 && plat_map_get(&map, 2, 1) == PLAT_TILE_AIR);
}
