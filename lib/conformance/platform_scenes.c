/* Scenes with moving solids. No other scene has any, so a change to carrying, pushing or crates
 * changes only these pins. */
#include "random_maps.h"
#include "scripts.h"

static const plat_object_def fixed_objects[] = {
    {.kind = PLAT_OBJECT_BODY, .box = {44, 0, 6, 8}, .push_speed = 150},
    {.kind = PLAT_OBJECT_BODY, .box = {110, 96, 5, 11}, .push_speed = 300},
    {.kind = PLAT_OBJECT_PLATFORM,
     .box = {30, 20, 24, 4},
     .vx = 200,
     .vy = 90,
     .patrol_frames = 70},
    {.kind = PLAT_OBJECT_PLATFORM, .box = {100, 70, 30, 8}, .vy = 170, .patrol_frames = 50},
    {.kind = PLAT_OBJECT_PLATFORM, .box = {8, 104, 20, 3}, .vx = -333, .one_way = true},
    {.kind = PLAT_OBJECT_CRATE, .box = {34, 8, 8, 8}},
    {.kind = PLAT_OBJECT_CRATE, .box = {122, 100, 8, 8}},
    {.kind = PLAT_OBJECT_CRATE, .box = {124, 88, 7, 9}},
};

enum { FIXED_OBJECTS = sizeof fixed_objects / sizeof *fixed_objects, WANDERERS = 2 };

static void wander_about(plat_body *body)
{
    if (body->vx == 0 || plat_rig_one_in(30))
        body->vx = plat_rig_roll(-300, 300);
    if (body->contacts & PLAT_CONTACT_GROUND && plat_rig_one_in(20))
        body->vy = PLAT_SPEED(-3);
    plat_body_step(body, &plat_rig_map);
}

static plat_hash play_world(void)
{
    static plat_world world;
    static plat_object objects[FIXED_OBJECTS];
    plat_world_def def = {.map = &plat_rig_map, .objects = objects, .capacity = FIXED_OBJECTS};
    plat_rig_begin_terrain();
    for (int16_t frame = 0; frame < 480; frame++) {
        if (frame % 120 == 0) {
            plat_rig_note(plat_world_init(&world, &def));
            for (int i = 0; i < FIXED_OBJECTS; i++)
                plat_rig_note(plat_world_add(&world, &fixed_objects[i], NULL));
        }
        plat_world_step(&world);
        for (int i = 0; i < WANDERERS; i++)
            wander_about(&world.objects[i].body);
        if (frame % 4 == 3)
            plat_rig_hash = plat_world_hash(&world, plat_rig_hash);
    }
    return plat_rig_hash;
}

FIXED_SCENE(world, USES_8X8 | USES_TERRAIN | USES_GUARDS | USES_WORLD);

enum { RANDOM_OBJECTS = 7 };

static bool add_random_object(plat_world *world, uint8_t kind)
{
    static plat_body rolled;
    plat_object_def def = {.kind = kind};
    plat_id id = 0;
    plat_rig_roll_body(&rolled);
    def.box = rolled.box;
    if (kind == PLAT_OBJECT_BODY)
        def.push_speed = plat_rig_roll(0, 400);
    if (kind == PLAT_OBJECT_PLATFORM) {
        def.box.width = (plat_coord)(def.box.width * 2);
        def.vx = plat_rig_roll(-400, 400);
        def.vy = plat_rig_roll(-300, 300);
        def.patrol_frames = (uint16_t)plat_rig_roll(0, 30);
        def.one_way = plat_rig_one_in(3);
    } else if (world->count) {
        /* Above an earlier object, so that they meet on a map of any size. */
        const plat_rect *below =
            &world->objects[plat_rig_roll(0, (int16_t)(world->count - 1))].body.box;
        def.box.x = (plat_coord)(below->x + plat_rig_roll(-6, 6));
        def.box.y = (plat_coord)(below->y - def.box.height - plat_rig_roll(0, 4));
    }
    if (!plat_rig_require(plat_world_add(world, &def, &id)))
        return false;
    world->objects[id].body.max_step = rolled.max_step;
    plat_body_changed(&world->objects[id].body);
    return true;
}

static void ride_random_platforms(void)
{
    static const uint8_t kinds[RANDOM_OBJECTS] = {
        PLAT_OBJECT_PLATFORM, PLAT_OBJECT_CRATE, PLAT_OBJECT_BODY, PLAT_OBJECT_PLATFORM,
        PLAT_OBJECT_CRATE,    PLAT_OBJECT_CRATE, PLAT_OBJECT_BODY};
    static plat_world world;
    plat_object *objects = plat_rig_scratch.world.objects;
    plat_world_def def = {.map = &plat_rig_map, .objects = objects, .capacity = RANDOM_OBJECTS};
    plat_rig_require(plat_world_init(&world, &def));
    for (int i = 0; i < RANDOM_OBJECTS; i++) {
        if (!add_random_object(&world, kinds[i]))
            return;
    }
    for (uint8_t frame = 0; frame < 40; frame++) {
        plat_world_step(&world);
        for (int i = 0; i < RANDOM_OBJECTS; i++) {
            if (kinds[i] == PLAT_OBJECT_BODY)
                wander_about(&objects[i].body);
            if (frame % 4 == 3)
                plat_rig_note_body(&objects[i].body);
        }
    }
    plat_rig_cast(2);
}

RANDOM_SCENE(random_platforms, USES_WORLD, 6, ride_random_platforms);
