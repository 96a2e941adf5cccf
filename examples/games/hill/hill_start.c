/* Sets the game up from its level. The build converts that, and names its header HILL_LEVEL. */
#include "hill.h"

#include HILL_LEVEL

#include <platcore/moves.h>

_Static_assert(LEVEL_PLATFORM_COUNT >= HILL_LIFTS, "the level has too few lifts");
_Static_assert(LEVEL_COLUMNS <= 256 && LEVEL_ROWS <= 256, "a coin's cell is two bytes");

static const plat_feel feel = LEVEL_FEEL;

/* With a table of its own, the game links no other move. */
static const plat_move_row moves[] = {
    {.move = &plat_move_ladder, .buttons = PLAT_BUTTONS_VERTICAL}};

static const plat_world_def world_def = {&hill.map, &hill.objects[0], HILL_OBJECTS};

static const plat_camera_def camera_def = {
    .width = HILL_WIDTH,
    .height = HILL_HEIGHT,
    .dead_zone = {HILL_WIDTH / 2 - 12, HILL_HEIGHT / 2 - 24, 24, 48},
};

static bool add_object(uint8_t kind, const plat_rect *box)
{
    static plat_object_def def;
    def.kind = kind;
    def.box = *box;
    if (HILL_CRATES)
        def.push_speed = (plat_speed)(kind == PLAT_OBJECT_BODY ? PLAT_SPEED(0.5) : 0);
    return plat_world_add(&hill.world, &def, NULL) == PLAT_OK;
}

/* A beetle walks to and fro in the box that is drawn for it, and starts at its bottom left. */
static bool add_beetle(hill_beetle *beetle, const plat_rect *beat)
{
    static plat_rect box = {0, 0, HILL_BEETLE_WIDTH, HILL_BEETLE_HEIGHT};
    box.x = beat->x;
    box.y = (plat_coord)(beat->y + beat->height - HILL_BEETLE_HEIGHT);
    beetle->start = (uint8_t)beat->x;
    beetle->goal = (uint8_t)(beat->x + beat->width - HILL_BEETLE_WIDTH);
    beetle->facing = PLAT_RIGHT;
    beetle->dazed = 0;
    if (beat->width > 256 || plat_body_init(&beetle->body, &box) != PLAT_OK)
        return false;
    beetle->body.vx = HILL_BEETLE_SPEED;
    return true;
}

static bool add_things(void)
{
    hill_beetle *beetle = hill.beetles;
    hill_coin *coin = hill.coins;
    bool added = add_object(PLAT_OBJECT_BODY, &level_hero);
    for (const plat_object_def *lift = level_platforms; lift != level_platforms + HILL_LIFTS;
         lift++)
        added &= plat_world_add(&hill.world, lift, NULL) == PLAT_OK;
    for (const plat_entity *thing = level_objects; thing != level_objects + LEVEL_OBJECT_COUNT;
         thing++) {
        if (thing->type == LEVEL_CLASS_BEETLE && beetle != hill.beetles + HILL_BEETLES) {
            added &= add_beetle(beetle++, &thing->box);
        } else if (thing->type == LEVEL_CLASS_COIN && coin != hill.coins + HILL_COINS) {
            coin->column = (uint8_t)(thing->box.x >> 3);
            coin->row = (uint8_t)(thing->box.y >> 3);
            coin++;
        } else if (HILL_CRATES && thing->type == LEVEL_CLASS_CRATE) {
            added &= add_object(PLAT_OBJECT_CRATE, &thing->box);
        }
    }
    return added && beetle == hill.beetles + HILL_BEETLES && coin == hill.coins + HILL_COINS &&
           hill.world.count == HILL_OBJECTS;
}

bool hill_start(void)
{
    hill.clock = hill.blinking = hill.cheering = hill.sprite_count = 0;
    hill.coins_left = HILL_COINS;
    hill.world_awake = true;
    if (plat_map_init(&hill.map, &level_map) != PLAT_OK ||
        plat_map_init(&hill.terrain, &level_map) != PLAT_OK ||
        plat_world_init(&hill.world, &world_def) != PLAT_OK || !add_things() ||
        plat_control_init_moves(&hill.control, &HILL_HERO, &feel, moves, 1) != PLAT_OK ||
        plat_camera_init(&hill.camera, &hill.map, &camera_def) != PLAT_OK)
        return false;
    plat_camera_follow(&hill.camera, &HILL_HERO);
    return true;
}
