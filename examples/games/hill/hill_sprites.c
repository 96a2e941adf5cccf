/* Lists the sprites that are in view. */
#include "hill.h"

/* The first tile of each picture in sprites.tmx. Those before COIN are two sprites wide. */
enum {
    FOX_STANDS = 2,
    FOX_STRIDES = 6,
    FOX_STEPS = 10,
    FOX_JUMPS = 14,
    FOX_CLIMBS = 18,
    BEETLE_WALKS = 22,
    BEETLE_STEPS = 26,
    BEETLE_DAZED = 30,
    CRATE = 34,
    COIN = 38,
    COIN_EDGE = 40,
    LIFT = 42,
    STAR = 44,
    DIGIT_0 = 46
};

/* No picture reaches further than this from the top left of its box. */
enum { MARGIN = 24 };

/* The next sprite. An 8-bit CPU reaches these sooner than it would arguments. */
static hill_sprite *next;
static hill_place next_x, next_y, next_flags;

/* Adds a sprite, and moves right by its width. */
static void add(uint8_t tile)
{
    hill_sprite *sprite = next;
    sprite->y = next_y;
    sprite->x = next_x;
    sprite->tile = tile;
    sprite->flags = next_flags;
    next = sprite + 1;
    next_x += 8;
}

static void add_pair(uint8_t tile, bool mirrored)
{
    if (mirrored) {
        next_flags = HILL_SPRITE_MIRRORED;
        add((uint8_t)(tile + 2));
        add(tile);
        next_flags = 0;
    } else {
        add(tile);
        add((uint8_t)(tile + 2));
    }
}

/* Puts the next sprite at the top left of a box, and returns whether that is near the view. */
static bool move_to(const plat_rect *box)
{
    const uint16_t x = (uint16_t)(box->x - hill.camera.view.x + MARGIN);
    if (x >= HILL_WIDTH + 2 * MARGIN)
        return false;
    next_x = (hill_place)(x + HILL_SPRITE_X - MARGIN);
    const uint16_t y = (uint16_t)(box->y - hill.camera.view.y + MARGIN);
    next_y = (hill_place)(y + HILL_SPRITE_Y - MARGIN);
    return y < HILL_HEIGHT + 2 * MARGIN;
}

static void add_count(void)
{
    uint8_t count = hill.coins_left;
    next_x = HILL_SPRITE_X + 4;
    next_y = HILL_SPRITE_Y + 4;
    if (count >= 10) {
        add(DIGIT_0 + 2);
        count -= 10;
    }
    add(hill.cheering ? STAR : (uint8_t)(DIGIT_0 + 2 * count));
}

static void add_hero(void)
{
    if (hill.blinking & 4 || !move_to(&HILL_HERO.box))
        return;
    next_x -= 4;
    next_y -= 2;
    const uint8_t pose = hill.control.pose;
    uint8_t tile = FOX_JUMPS;
    bool mirrored = hill.control.facing == PLAT_LEFT;
    if (pose == PLAT_POSE_IDLE) {
        tile = FOX_STANDS;
    } else if (pose == PLAT_POSE_WALK) {
        tile = hill.clock & 4 ? FOX_STRIDES : FOX_STEPS;
    } else if (pose == PLAT_POSE_CLIMB) {
        tile = FOX_CLIMBS;
        mirrored = HILL_HERO.box.y & 8;
    }
    add_pair(tile, mirrored);
}

static void add_beetle(const hill_beetle *beetle)
{
    next_x -= (16 - HILL_BEETLE_WIDTH) / 2;
    next_y -= 16 - HILL_BEETLE_HEIGHT;
    const uint8_t walking = hill.clock & 8 ? BEETLE_WALKS : BEETLE_STEPS;
    add_pair(beetle->dazed ? BEETLE_DAZED : walking, beetle->facing == PLAT_LEFT);
}

static void add_coin(const hill_coin *coin)
{
    if ((uint8_t)(coin->row - (uint8_t)(hill.camera.view.y >> 3)) > HILL_HEIGHT / 8)
        return;
    next_x = (hill_place)(coin->column * 8 - hill.camera.view.x + HILL_SPRITE_X);
    next_y = (hill_place)(coin->row * 8 - hill.camera.view.y + HILL_SPRITE_Y);
    add(hill.clock & 24 ? COIN : COIN_EDGE);
}

static void add_coins(void)
{
    const uint8_t column = (uint8_t)(hill.camera.view.x >> 3);
    const hill_coin *coin = hill.coins;
    for (uint8_t count = hill.coins_left; count; count--, coin++)
        if ((uint8_t)(coin->column - column) <= HILL_WIDTH / 8)
            add_coin(coin);
}

void hill_list_sprites(void)
{
    hill.part = HILL_PART_SPRITES;
    next = hill_sprites;
    add_count();
    add_hero();
    for (const hill_beetle *beetle = hill.beetles; beetle != hill.beetles + HILL_BEETLES; beetle++)
        if (move_to(&beetle->body.box))
            add_beetle(beetle);
    for (const plat_object *solid = hill.objects + 1; solid != hill.objects + HILL_OBJECTS;
         solid++) {
        if (!move_to(&solid->body.box))
            continue;
        if (HILL_CRATES && solid->kind == PLAT_OBJECT_CRATE) {
            add_pair(CRATE, false);
        } else {
            add(LIFT);
            add(LIFT);
            add(LIFT);
        }
    }
    add_coins();
    hill.sprite_count = (uint8_t)(next - hill_sprites);
}
