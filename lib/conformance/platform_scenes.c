/* Scenes with moving solids. No other scene has any, so a change to carrying, pushing or crates
 * changes only these pins. */
#include "random_maps.h"

enum { LAYER_GHOSTLY = 1, LAYER_SWITCHED = 2 };

static const plat_waypoint corners[] = {{0, 0, 0, 0}, {23, -9, 17, 3}, {-6, -14, 0, 0}};
static const plat_path paths[] = {
    {.points = corners, .count = 3, .frames = 21},
    {.points = corners, .count = 3, .repeat = PLAT_PATH_TO_AND_FRO, .eased = true, .frames = 13},
    {.frames = 57, .radius = 19, .start = 100},
    {.repeat = PLAT_PATH_TO_AND_FRO, .frames = 26, .pause = 2, .radius = 30, .sweep = -75},
};

static const plat_object_def fixed_objects[] = {
    {.kind = PLAT_OBJECT_BODY, .box = {44, 0, 6, 8}, .push_speed = 150},
    {.kind = PLAT_OBJECT_BODY, .box = {110, 96, 5, 11}, .push_speed = 300, .passes = LAYER_GHOSTLY},
    {.kind = PLAT_OBJECT_PLATFORM,
     .box = {30, 20, 24, 4},
     .vx = 200,
     .vy = 90,
     .patrol_frames = 70},
    {.kind = PLAT_OBJECT_PLATFORM, .box = {100, 70, 30, 8}, .vy = 170, .patrol_frames = 50},
    {.kind = PLAT_OBJECT_PLATFORM, .box = {8, 104, 20, 3}, .vx = -333, .one_way = true},
    {.kind = PLAT_OBJECT_CRATE, .box = {34, 8, 8, 8}},
    {.kind = PLAT_OBJECT_CRATE, .box = {122, 100, 8, 8}},
    {.kind = PLAT_OBJECT_CRATE, .box = {124, 88, 7, 9}, .slippery = true, .crushes = true},
    {.kind = PLAT_OBJECT_PLATFORM,
     .box = {80, 100, 16, 6},
     .layers = LAYER_GHOSTLY,
     .path = &paths[1]},
    {.kind = PLAT_OBJECT_PLATFORM,
     .box = {190, 24, 20, 4},
     .layers = LAYER_SWITCHED,
     .path = &paths[2]},
    {.kind = PLAT_OBJECT_CRATE, .box = {196, 16, 8, 8}},
};

enum { FIXED_OBJECTS = sizeof fixed_objects / sizeof *fixed_objects, WANDERERS = 2 };
enum { CARRIER = 0, CARRIED = 5 };

static void wander_about(plat_body *body)
{
    if (body->vx == 0 || plat_rig_one_in(30))
        body->vx = plat_rig_roll(-300, 300);
    if (body->contacts & PLAT_CONTACT_GROUND && plat_rig_one_in(20))
        body->vy = PLAT_SPEED(-3);
    plat_body_step(body, &plat_rig_map);
}

static void meddle(plat_world *world, int frame)
{
    static const plat_point overhead = {0, -8};
    if (frame == 60)
        plat_rig_note(plat_world_hold(world, CARRIER, CARRIED, &overhead));
    if (frame == 80)
        plat_rig_note(plat_world_throw(world, CARRIER, 400, -300));
    if (frame == 90 || frame == 100)
        plat_rig_note(plat_map_switch(&plat_rig_map, LAYER_SWITCHED, frame == 100));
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
        meddle(&world, frame % 120);
        plat_world_step(&world);
        for (int i = 0; i < WANDERERS; i++)
            wander_about(&world.objects[i].body);
        if (frame % 4 == 3)
            plat_rig_hash = plat_world_hash(&world, plat_rig_hash);
    }
    return plat_rig_hash;
}

FIXED_SCENE(world, USES_8X8 | USES_TERRAIN | USES_GUARDS | USES_CRATES | USES_PATHS);

enum { RANDOM_OBJECTS = 7 };

static void roll_course(plat_object_def *platform)
{
    if (plat_rig_uses & USES_PATHS) {
        platform->path = &paths[plat_rig_roll(0, sizeof paths / sizeof *paths - 1)];
        return;
    }
    platform->vx = plat_rig_roll(-400, 400);
    platform->vy = plat_rig_roll(-300, 300);
    platform->patrol_frames = (uint16_t)plat_rig_roll(0, 30);
}

static bool add_random_object(plat_world *world, uint8_t kind)
{
    static plat_body rolled;
    plat_object_def def = {.kind = kind};
    plat_id id = 0;
    plat_rig_roll_body(&rolled);
    def.box = rolled.box;
    def.layers = (plat_layers)plat_rig_roll(0, 3);
    def.passes = (plat_layers)plat_rig_roll(0, 1);
    if (kind == PLAT_OBJECT_BODY)
        def.push_speed = plat_rig_roll(0, 400);
    if (kind == PLAT_OBJECT_PLATFORM) {
        def.box.width = (plat_coord)(def.box.width * 2);
        roll_course(&def);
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
    plat_object *objects = plat_rig_world_memory.objects;
    plat_world_def def = {.map = &plat_rig_map, .objects = objects, .capacity = RANDOM_OBJECTS};
    plat_rig_require(plat_world_init(&world, &def));
    for (int i = 0; i < RANDOM_OBJECTS; i++) {
        const bool is_off = kinds[i] == PLAT_OBJECT_CRATE && !(plat_rig_uses & USES_CRATES);
        if (!add_random_object(&world, is_off ? PLAT_OBJECT_BODY : kinds[i]))
            return;
    }
    for (uint8_t frame = 0; frame < 40; frame++) {
        plat_world_step(&world);
        for (int i = 0; i < RANDOM_OBJECTS; i++) {
            if (objects[i].kind == PLAT_OBJECT_BODY)
                wander_about(&objects[i].body);
            if (frame % 4 == 3)
                plat_rig_note_body(&objects[i].body);
        }
    }
}

RANDOM_SCENE(random_platforms, USES_WORLD, 10, ride_random_platforms);
RANDOM_SCENE(random_paths, USES_PATHS, 4, ride_random_platforms);
RANDOM_SCENE(random_crates, USES_CRATES, 10, ride_random_platforms);
