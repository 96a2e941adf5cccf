/* A hero who is steered at random over a level, for an emulator to count what a frame costs. It
 * uses each feature that the build has, and prints a sum of where it went. */
#include "../print_hash.h"

#include <platcore/moves.h>
#include <platcore/world.h>

/* Written by platmap. */
extern const plat_map_def level_map;

enum { FRAMES = 2000, WIDTH = 8, HEIGHT = 16, START_X = 16, OBJECTS = 3 };

/* Not PLAT_WITH_WORLD, so that a PC with every switch on can play the same frames. */
#ifndef HERO_IN_WORLD
#define HERO_IN_WORLD 0
#endif

static const plat_feel feel = {
    .walk_speed = PLAT_SPEED(1.125),
    .gravity = PLAT_SPEED(0.14),
    .max_fall = PLAT_SPEED(3.5),
    .jump_speed = PLAT_SPEED(2.85),
#if PLAT_WITH_SHAPES
    .max_step = 1,
#endif
#if PLAT_WITH_INERTIA
    .ground_accel = PLAT_SPEED(0.1875),
    .ground_friction = PLAT_SPEED(0.25),
    .air_accel = PLAT_SPEED(0.125),
    .air_friction = PLAT_SPEED(0.0625),
#endif
#if PLAT_WITH_ASSISTS
    .coyote_frames = 6,
    .buffer_frames = 6,
    .jump_cut = PLAT_SPEED(1),
    .climb_speed = PLAT_SPEED(0.875),
#endif
};

static plat_map map;
static plat_world world;
static plat_object objects[OBJECTS];
static plat_control control;

#define HERO (objects[0].body)

/* A lift goes to and fro by the start, and a crate drops a little further on. */
static bool start_world(const plat_rect *box)
{
    static const plat_world_def def = {&map, &objects[0], OBJECTS};
    static plat_object_def hero = {.kind = PLAT_OBJECT_BODY, .push_speed = PLAT_SPEED(0.5)};
    static plat_object_def crate = {.kind = PLAT_OBJECT_CRATE, .box = {200, 0, 16, 16}};
    static plat_object_def lift = {.kind = PLAT_OBJECT_PLATFORM,
                                   .box = {0, 0, 24, 4},
                                   .vx = PLAT_SPEED(0.5),
                                   .one_way = true,
                                   .patrol_frames = 100};
    hero.box = *box;
    lift.box.y = box->y;
    return !plat_world_init(&world, &def) && !plat_world_add(&world, &hero, NULL) &&
           !plat_world_add(&world, &lift, NULL) &&
           !(PLAT_WITH_CRATES && plat_world_add(&world, &crate, NULL));
}

static bool start(void)
{
    static const plat_move_row ladder = {&plat_move_ladder, PLAT_BUTTONS_VERTICAL, NULL};
    static plat_rect box = {START_X, 0, WIDTH, HEIGHT};
    if (plat_map_init(&map, &level_map))
        return false;
    box.y = (plat_coord)(map.height / 2);
    if (HERO_IN_WORLD ? !start_world(&box) : plat_body_init(&HERO, &box))
        return false;
#if PLAT_WITH_ASSISTS
    return !plat_control_init_moves(&control, &HERO, &feel, &ladder, 1);
#else
    return !plat_control_init(&control, &HERO, &feel);
#endif
}

/* Each choice is held for 8 to 23 frames. */
static plat_buttons choose_buttons(void)
{
    enum { L = PLAT_LEFT, R = PLAT_RIGHT, U = PLAT_UP, D = PLAT_DOWN, J = PLAT_BUTTON_JUMP };
    static const plat_buttons choices[] = {R,     R, R,     R, R, R, R, R | J,
                                           R | J, L, L | J, J, 0, 0, U, D};
    static uint16_t seed = 1;
    static uint8_t frames_left;
    if (!frames_left--) {
        seed = (uint16_t)(seed * 25173U + 13849U);
        frames_left = 7 + (seed >> 8 & 15);
    }
    return choices[seed >> 12];
}

void hero_frame(plat_buttons buttons);
void hero_frame(plat_buttons buttons)
{
    if (HERO_IN_WORLD)
        plat_world_step(&world);
    plat_control_step(&control, &HERO, &map, buttons);
}

int main(void)
{
    void (*volatile play)(plat_buttons) = hero_frame; /* So that it stays a call, to be counted. */
    if (!start())
        return 1;
    uint16_t sum = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        play(choose_buttons());
        sum = (uint16_t)(sum * 5U + (uint16_t)HERO.box.x + (uint16_t)HERO.box.y * 3U);
    }
    print_hash(sum);
    return 0;
}
