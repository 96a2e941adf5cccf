/* One frame of the game. */
#include "hill.h"

enum { DAZED_FRAMES = 180, BLINK_FRAMES = 90, CHEER_FRAMES = 240 };

/* How far beyond the view things wake. A lift must keep coming to a hero who waits for it. */
enum { BEETLE_RANGE = 16, SOLID_RANGE = 64 };

#define STOMP_VY PLAT_SPEED(-3)
#define KNOCK_VY PLAT_SPEED(-2.25)
#define KNOCK_VX PLAT_SPEED(2.25)

#define IS_NEAR(box, range) \
    ((uint16_t)((box).x - hill.camera.view.x + (range)) < HILL_WIDTH + 2 * (range))

hill_state hill;

static void set_off(hill_beetle *beetle)
{
    beetle->body.vx =
        (plat_speed)(beetle->facing == PLAT_LEFT ? -HILL_BEETLE_SPEED : HILL_BEETLE_SPEED);
}

static void turn_round(hill_beetle *beetle)
{
    const uint8_t goal = beetle->start;
    beetle->start = beetle->goal;
    beetle->goal = goal;
    beetle->facing ^= PLAT_LEFT | PLAT_RIGHT;
    set_off(beetle);
}

static void move_beetle(hill_beetle *beetle)
{
    if (beetle->dazed) {
        if (!--beetle->dazed)
            set_off(beetle);
    } else if ((uint8_t)beetle->body.box.x == beetle->goal ||
               beetle->body.contacts & (PLAT_CONTACT_LEFT | PLAT_CONTACT_RIGHT)) {
        turn_round(beetle);
    }
    plat_body_step(&beetle->body, &hill.terrain);
}

static void meet_beetle(hill_beetle *beetle)
{
    if (beetle->dazed || !plat_rect_overlaps(&HILL_HERO.box, &beetle->body.box))
        return;
    if (hill.control.pose == PLAT_POSE_FALL) {
        beetle->dazed = DAZED_FRAMES;
        beetle->body.vx = 0;
        HILL_HERO.vy = STOMP_VY;
    } else if (!hill.blinking && !hill.cheering) {
        hill.blinking = BLINK_FRAMES;
        HILL_HERO.vx = (plat_speed)(HILL_HERO.box.x < beetle->body.box.x ? -KNOCK_VX : KNOCK_VX);
        HILL_HERO.vy = KNOCK_VY;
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

/* Debian's compiler for the 68000 would copy a whole coin as a word, even at an odd address. */
static void swap_bytes(uint8_t *a, uint8_t *b)
{
    const uint8_t was = *a;
    *a = *b;
    *b = was;
}

static void meet_coin(hill_coin *coin)
{
    static plat_rect box = {0, 0, 8, 8};
    box.x = (plat_coord)(coin->column * 8);
    box.y = (plat_coord)(coin->row * 8);
    if (!plat_rect_overlaps(&HILL_HERO.box, &box))
        return;
    hill_coin *last = &hill.coins[--hill.coins_left];
    swap_bytes(&coin->column, &last->column);
    swap_bytes(&coin->row, &last->row);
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

static bool is_solid_near(void)
{
    for (const plat_object *solid = hill.objects + 1; solid != hill.objects + HILL_OBJECTS; solid++)
        if (IS_NEAR(solid->body.box, SOLID_RANGE))
            return true;
    return false;
}

void hill_step(plat_buttons buttons)
{
    const bool all_awake = buttons & PLAT_BUTTON_RUN;

    hill.part = HILL_PART_WORLD;
    if (hill.world_awake != (all_awake || is_solid_near())) {
        hill.world_awake = !hill.world_awake;
        plat_body_changed(&HILL_HERO); /* It will be stepped in the other map. */
    }
    if (hill.world_awake)
        plat_world_step(&hill.world);

    hill.part = HILL_PART_HERO;
    plat_control_step(&hill.control, &HILL_HERO, hill.world_awake ? &hill.map : &hill.terrain,
                      buttons);

    hill.part = HILL_PART_BEETLES;
    for (hill_beetle *beetle = hill.beetles; beetle != hill.beetles + HILL_BEETLES; beetle++)
        if (IS_NEAR(beetle->body.box, BEETLE_RANGE) || all_awake)
            move_beetle(beetle);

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
