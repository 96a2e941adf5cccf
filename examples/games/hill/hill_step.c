/* One frame of the game. */
#include "hill.h"

enum { DAZED_FRAMES = 180, BLINK_FRAMES = 90, CHEER_FRAMES = 240 };

#define STOMP_BOUNCE PLAT_SPEED(3)
#define KNOCK PLAT_SPEED(2.25)

hill_state hill;

static void set_off(hill_beetle *beetle)
{
    beetle->body.vx = beetle->facing == PLAT_LEFT ? -HILL_BEETLE_SPEED : HILL_BEETLE_SPEED;
}

static void turn_round(hill_beetle *beetle)
{
    const uint8_t goal = beetle->start;
    beetle->start = beetle->goal;
    beetle->goal = goal;
    beetle->facing ^= PLAT_LEFT | PLAT_RIGHT;
    set_off(beetle);
}

static void steer_beetle(hill_beetle *beetle)
{
    if (beetle->dazed) {
        if (!--beetle->dazed)
            set_off(beetle);
    } else if ((uint8_t)beetle->body.box.x == beetle->goal ||
               beetle->body.contacts & (PLAT_CONTACT_LEFT | PLAT_CONTACT_RIGHT)) {
        turn_round(beetle);
    }
}

static void meet_beetle(hill_beetle *beetle)
{
    if (beetle->dazed || !plat_rect_overlaps(&HILL_HERO.box, &beetle->body.box))
        return;
    if (hill.control.pose == PLAT_POSE_FALL) {
        beetle->dazed = DAZED_FRAMES;
        beetle->body.vx = 0;
        HILL_HERO.vy = -STOMP_BOUNCE;
    } else if (!hill.blinking && !hill.cheering) {
        hill.blinking = BLINK_FRAMES;
        HILL_HERO.vx = HILL_HERO.box.x < beetle->body.box.x ? -KNOCK : KNOCK;
        HILL_HERO.vy = -KNOCK;
        if (hill.coins_left != HILL_COINS)
            hill.coins_left++;
    }
}

/* The low byte of x alone rules out nearly every beetle. */
static void meet_beetles(void)
{
    const uint8_t reach = (uint8_t)(HILL_HERO.box.width + HILL_BEETLE_WIDTH);
    const uint8_t from = (uint8_t)(HILL_HERO.box.x - HILL_BEETLE_WIDTH);
    hill_beetle *beetle = hill.beetles;
    uint8_t count = HILL_BEETLES;
    do {
        if ((uint8_t)((uint8_t)beetle->body.box.x - from) < reach)
            meet_beetle(beetle);
        beetle++;
    } while (--count);
}

static void meet_coin(hill_coin *coin)
{
    static plat_rect box = {0, 0, 8, 8};
    static hill_coin taken;
    box.x = (plat_coord)(coin->column * 8);
    box.y = (plat_coord)(coin->row * 8);
    if (!plat_rect_overlaps(&HILL_HERO.box, &box))
        return;
    hill_coin *last = &hill.coins[--hill.coins_left];
    taken = *coin;
    *coin = *last;
    *last = taken;
    if (!hill.coins_left)
        hill.cheering = CHEER_FRAMES;
}

/* The hero is no wider than a cell, so it is in two columns at most. */
static void meet_coins(void)
{
    const uint8_t column = (uint8_t)(HILL_HERO.box.x >> 3);
    /* From the last, since a coin that is taken changes places with a later one. */
    hill_coin *coin = hill.coins + hill.coins_left;
    for (uint8_t count = hill.coins_left; count; count--)
        if ((uint8_t)((--coin)->column - column) < 2)
            meet_coin(coin);
}

void hill_step(plat_buttons buttons)
{
    hill.part = HILL_PART_WORLD;
    plat_world_step(&hill.world);

    hill.part = HILL_PART_HERO;
    plat_control_step(&hill.control, &HILL_HERO, &hill.map, buttons);

    hill.part = HILL_PART_BEETLES;
    for (hill_beetle *beetle = hill.beetles; beetle != hill.beetles + HILL_BEETLES; beetle++) {
        steer_beetle(beetle);
        plat_body_step(&beetle->body, &hill.map);
    }

    hill.part = HILL_PART_RULES;
    hill.clock++;
    if (hill.blinking)
        hill.blinking--;
    if (hill.cheering && !--hill.cheering)
        hill.coins_left = HILL_COINS;
    meet_beetles();
    meet_coins();

    hill.part = HILL_PART_CAMERA;
    plat_camera_follow(&hill.camera, &HILL_HERO);
}
