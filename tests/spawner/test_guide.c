/* The code that docs/crowds.md shows. */
#include "support/check.h"
#include "support/scene.h"

#include <platcore/platcore.h>

static const plat_object_def things[] = {
    {.kind = PLAT_OBJECT_SENSOR, .box = {40, 8, 8, 8}},
    {.kind = PLAT_OBJECT_BODY, .box = {400, 8, 8, 8}, .vx = PLAT_SPEED(-0.5)},
};

static plat_coord wake_thing(void *world, plat_coord index)
{
    plat_id id = PLAT_NO_ID;
    plat_world_add(world, &things[index], &id);
    return id;
}

static void end_thing(void *world, plat_coord id)
{
    plat_world_remove(world, id);
}

static const plat_rect *locate_thing(void *world, plat_coord id)
{
    return &((plat_world *)world)->objects[id].body.box;
}

Test(spawner_guide, a_world_holds_what_is_awake)
{
    scene s;
    scene_init(&s, "..\n##", 6, 8, false);
    plat_object objects[16];
    plat_world world;
    assert_int(plat_world_init(&world, &(plat_world_def){&s.map, objects, 16}), PLAT_OK);

    static plat_coord words[PLAT_SPAWNER_WORDS(2, 16)];
    plat_spawner_def def = {
        .boxes = &things[0].box,
        .stride = sizeof things[0],
        .count = 2,
        .slots = 16,
        .margin = 16,
        .wake = wake_thing,
        .sleep = end_thing,
        .locate = locate_thing,
        .user = &world,
        .words = words,
        .word_count = sizeof words / sizeof *words,
    };
    plat_spawner spawner;
    plat_status status = plat_spawner_init(&spawner, &def);
    assert_int(status, PLAT_OK);

    plat_spawner_update(&spawner, &(plat_rect){0, 0, 160, 144});
    cr_assert(world.count == 1 && objects[0].kind == PLAT_OBJECT_SENSOR);
    plat_spawner_update(&spawner, &(plat_rect){300, 0, 160, 144});
    cr_assert(world.count == 1 && objects[0].kind == PLAT_OBJECT_BODY);
    assert_int(plat_spawner_index(&spawner, 0), 1);
}
