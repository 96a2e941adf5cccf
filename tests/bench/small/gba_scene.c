/* A GBA ROM that times an ordinary scene by the console's own clock: a hero, 16 walkers, 4
 * platforms that each start with a walker on them, and the list of pairs. It draws nothing.
 */
#include "gba_scene.h"

#include <platcore/control.h>
#include <platcore/world.h>
#include <ports/arm/registers.h>

#define TM0CNT_L REG16(0x04000100)
#define TM0CNT_H REG16(0x04000102)
#define WAITCNT REG16(0x04000204)

/* Written by platmap. */
extern const plat_map_def level_map;

enum { HERO, WALKERS = 16, PLATFORMS = 4, OBJECTS = 1 + WALKERS + PLATFORMS };
enum { LAYER_ENEMY = 1, HEIGHT = 16, PLATFORM_ALTITUDE = 48 };
enum { TIMER_ON = 0x80, TIMER_EVERY_64 = 1, CYCLES_PER_TICK = 64 };

volatile scene_timing timing;

static plat_map map;
static plat_object objects[OBJECTS];
static plat_world world;
static plat_feel feel;
static plat_control control;
static plat_speed paces[1 + WALKERS];

/* Raises a box from the bottom of the level until it is clear of the ground. */
static plat_rect on_the_ground(plat_coord x, plat_coord width)
{
    plat_rect box = {x, map.height - HEIGHT, width, HEIGHT};
    while (box.y > 0 && plat_map_solid_in(&map, &box))
        box.y--;
    return box;
}

static bool add(const plat_object_def *def)
{
    return plat_world_add(&world, def, NULL) == PLAT_OK;
}

static bool add_cast(void)
{
    plat_coord apart = map.width / (WALKERS + 1);
    bool ok = add(&(plat_object_def){
        .kind = PLAT_OBJECT_BODY, .box = on_the_ground(8, 8), .mask = LAYER_ENEMY});
    for (int id = 1; id <= WALKERS; id++) {
        plat_rect box = on_the_ground(id * apart, 16);
        if (id % (WALKERS / PLATFORMS) == 0)
            box.y -= PLATFORM_ALTITUDE;
        paces[id] = (plat_speed)((id % 2 ? -1 : 1) * (128 + 8 * id));
        ok &= add(&(plat_object_def){.kind = PLAT_OBJECT_BODY, .box = box, .layers = LAYER_ENEMY});
    }
    for (int i = 1; i <= PLATFORMS; i++) {
        const plat_rect *rider = &objects[i * (WALKERS / PLATFORMS)].body.box;
        bool is_ferry = i % 2; /* The others are lifts. */
        ok &= add(&(plat_object_def){.kind = PLAT_OBJECT_PLATFORM,
                                     .box = {rider->x - 16, rider->y + HEIGHT, 48, 8},
                                     .vx = (plat_speed)(is_ferry ? PLAT_SPEED(-0.75) : 0),
                                     .vy = (plat_speed)(is_ferry ? 0 : PLAT_SPEED(-0.25)),
                                     .patrol_frames = 64});
    }
    return ok;
}

static bool set_up(void)
{
    return plat_map_init(&map, &level_map) == PLAT_OK &&
           plat_world_init(&world, &(plat_world_def){&map, objects, OBJECTS}) == PLAT_OK &&
           add_cast() && plat_feel_modern(&feel, 8) == PLAT_OK &&
           plat_control_init(&control, &objects[HERO].body, &feel) == PLAT_OK;
}

/* Walkers turn at walls, and so leave the platforms sooner or later. */
static void step_walkers(void)
{
    for (int id = 1; id <= WALKERS; id++) {
        plat_body *body = &objects[id].body;
        if (body->hits & (PLAT_LEFT | PLAT_RIGHT))
            paces[id] = (plat_speed)-paces[id];
        body->vx = paces[id];
        plat_body_step(body, &map);
    }
}

/* Charges the time since the last call to one part of the frame, and returns it. */
static uint32_t charge(int part)
{
    static uint16_t before;
    uint16_t now = TM0CNT_L;
    uint32_t cycles = (uint16_t)(now - before) * (uint32_t)CYCLES_PER_TICK;
    before = now;
    timing.cycles[part] += cycles;
    return cycles;
}

static void play_frame(int frame)
{
    plat_buttons buttons = PLAT_BUTTON_RIGHT | (frame % 64 < 16 ? PLAT_BUTTON_JUMP : 0);
    plat_pair pairs[WALKERS];
    size_t count;
    plat_world_step(&world);
    uint32_t cycles = charge(PART_WORLD);
    plat_control_step(&control, &objects[HERO].body, &map, buttons);
    cycles += charge(PART_HERO);
    step_walkers();
    cycles += charge(PART_WALKERS);
    plat_world_pairs(&world, pairs, WALKERS, &count);
    cycles += charge(PART_PAIRS);
    timing.pairs += count;
    /* In the first frame every body reads its surroundings, which is part of loading a level. */
    if (frame > 0 && cycles > timing.worst)
        timing.worst = cycles;
}

int main(void)
{
    WAITCNT = 0x4317; /* The timings of a retail cartridge, with prefetch. */
    bool ready = set_up();
    TM0CNT_H = TIMER_ON | TIMER_EVERY_64;
    for (int frame = 0; ready && frame < SCENE_FRAMES; frame++)
        play_frame(frame);
    timing.state = ready ? SCENE_FINISHED : SCENE_FAILED;
    for (;;) {
    }
}
