/* A world refuses what its build leaves out, and takes the rest. */
#include "support/check.h"

#include <platcore/world.h>

static plat_status unless_off(bool is_on)
{
    return is_on ? PLAT_OK : PLAT_ERR_UNSUPPORTED;
}

Test(refusals, crates_holds_and_paths_need_their_switches)
{
    static const plat_tile cells[4];
    static const plat_path circle = {.frames = 60, .radius = 4};
    static plat_map map;
    const int16_t size = PLAT_TILE_SIZE ? PLAT_TILE_SIZE : 8;
    const plat_map_def level = {
        .const_cells = cells, .columns = 2, .rows = 2, .tile_width = size, .tile_height = size};
    plat_world world;
    plat_object objects[5];
    assert_int(plat_map_init(&map, &level), PLAT_OK);
    assert_int(plat_world_init(&world, &(plat_world_def){&map, objects, 5}),
               unless_off(PLAT_WITH_WORLD));
    if (!PLAT_WITH_WORLD)
        return;
    plat_object_def def = {.box = {0, 0, 4, 4}};
    for (def.kind = PLAT_OBJECT_BODY; def.kind < PLAT_OBJECT_CRATE; def.kind *= 2)
        assert_int(plat_world_add(&world, &def, NULL), PLAT_OK);
    assert_int(plat_world_add(&world, &def, NULL), unless_off(PLAT_WITH_CRATES));
    assert_int(plat_world_hold(&world, 0, 1, &(plat_point){0, 0}), unless_off(PLAT_WITH_CRATES));
    assert_int(plat_world_follow(&world, 2, &circle), unless_off(PLAT_WITH_PATHS));
    def.kind = PLAT_OBJECT_PLATFORM;
    def.path = &circle;
    assert_int(plat_world_add(&world, &def, NULL), unless_off(PLAT_WITH_PATHS));
}
