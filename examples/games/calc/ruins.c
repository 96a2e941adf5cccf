#include "ruins.h"

#include "games/calc/ruins_data.h"

#include <string.h>

#define PROWL PLAT_SPEED(0.75)
#define HERO ruins.actors[0]

/* The hero runs from an enemy for this long, whatever is pressed. */
enum { FRIGHT_FRAMES = 12 };

ruins_state ruins;

/* The level file sets the hero's feel, for 30 frames a second. */
static const plat_feel feel = RUINS_FEEL;

static const plat_map_def map_def = {
    .cells = ruins_cells,
    .columns = RUINS_COLUMNS,
    .rows = RUINS_ROWS,
    .tile_width = RUINS_TILE_WIDTH,
    .tile_height = RUINS_TILE_HEIGHT,
    .types = ruins_types,
    .type_count = RUINS_TYPE_COUNT,
};
static const plat_camera_def camera_def = {
    .width = PLAT_FB96_WIDTH,
    .height = PLAT_FB96_HEIGHT,
    .dead_zone = {.x = 40, .y = 20, .width = 16, .height = 24},
};
static plat_fb96_ring_def ring_def = {
    .sheet = &calc_sheet[0][0], .last = CALC_LAST, .map = &ruins.map};
static const plat_rect enemy_starts[RUINS_ACTORS - 1] = {
    {160, 112, 8, 8},
    {256, 80, 8, 8},
    {256, 16, 8, 8},
    {144, 24, 8, 8},
};

/* ruins_load() would link plat_standard_types, which is 360 bytes, nearly all of them 0 here. */
static plat_status load_map(void)
{
    memset(ruins_types, 0, sizeof ruins_types);
    ruins_types[PLAT_TILE_SOLID].stops = PLAT_SOLID;
    ruins_types[PLAT_TILE_ONE_WAY].stops = PLAT_ONE_WAY;
    const plat_status status =
        plat_rle_unpack_nibble(ruins_packed, sizeof ruins_packed, RUINS_CELL_COUNT, ruins_cells);
    return status == PLAT_OK ? plat_map_init(&ruins.map, &map_def) : status;
}

static plat_status spawn(ruins_actor *actor, const plat_rect *start)
{
    const plat_status status = plat_body_init(&actor->body, start);
    actor->body.max_step = 0; /* As on the calculator, whose build has no slopes. */
    actor->speed = PROWL;
    actor->picture = CALC_ENEMY;
    return status;
}

bool ruins_start(uint8_t *ring_memory)
{
    ring_def.memory = ring_memory;
    const plat_rect *start = enemy_starts;
    for (ruins_actor *enemy = &HERO + 1; enemy != &HERO + RUINS_ACTORS; enemy++) {
        if (spawn(enemy, start++) != PLAT_OK)
            return false;
    }
    if (spawn(&HERO, &ruins_hero) != PLAT_OK ||
        plat_control_init(&ruins.control, &HERO.body, &feel) != PLAT_OK || load_map() != PLAT_OK ||
        plat_camera_init(&ruins.camera, &ruins.map, &camera_def) != PLAT_OK)
        return false;
    HERO.picture = CALC_HERO;
    ruins.fright = 0;
    plat_camera_follow(&ruins.camera, &HERO.body);
    return plat_fb96_ring_init(&ruins.ring, &ring_def) == PLAT_OK;
}

static void invert_sprite(const ruins_actor *actor)
{
    plat_fb96_ring_xor(&ruins.ring, actor->picture + CALC_STRIDE(actor->body),
                       actor->body.box.x - ruins.camera.view.x,
                       actor->body.box.y - ruins.camera.view.y);
}

static void invert_sprites(void)
{
    for (const ruins_actor *actor = &HERO; actor != &HERO + RUINS_ACTORS; actor++)
        invert_sprite(actor);
}

void ruins_draw(void)
{
    plat_fb96_ring_update(&ruins.ring, &ruins.camera.view);
    invert_sprites();
}

static void move_hero(plat_buttons buttons)
{
    if (buttons & PLAT_BUTTON_UP)
        buttons |= PLAT_BUTTON_JUMP;
    if (ruins.fright) {
        ruins.fright--;
        buttons = ruins.control.facing;
    }
    plat_control_step(&ruins.control, &HERO.body, &ruins.map, buttons);
    HERO.picture = ruins.control.facing == PLAT_LEFT ? CALC_HERO_LEFT : CALC_HERO;

    /* The door lets out under its own floor, high above the start. */
    if (CALC_AT_EXIT(HERO.body, ruins_cells, RUINS_COLUMNS)) {
        HERO.body.box.y += 2 * 8;
        plat_body_changed(&HERO.body);
    }
}

static void move_enemy(ruins_actor *enemy)
{
    enemy->body.vx = enemy->speed;
    plat_body_step(&enemy->body, &ruins.map);
    if (enemy->body.contacts & (PLAT_CONTACT_LEFT | PLAT_CONTACT_RIGHT))
        enemy->speed = (plat_speed)-enemy->speed;
}

/* Meeting an enemy in the air is just a bounce. */
static void meet_enemy(void)
{
    if (HERO.body.contacts & PLAT_CONTACT_GROUND) {
        ruins.fright = FRIGHT_FRAMES;
        ruins.control.facing ^= PLAT_LEFT | PLAT_RIGHT;
    }
    HERO.body.vy = (plat_speed)-feel.jump_speed;
}

void ruins_step(plat_buttons buttons)
{
    invert_sprites();
    move_hero(buttons);
    for (ruins_actor *enemy = &HERO + 1; enemy != &HERO + RUINS_ACTORS; enemy++) {
        move_enemy(enemy);
        if (CALC_TOUCH(HERO.body, enemy->body))
            meet_enemy();
    }
    plat_camera_follow(&ruins.camera, &HERO.body);
}
