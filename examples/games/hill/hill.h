/* Fox Hill: collect every coin. Landing on a beetle dazes it, and walking into one costs a coin.
 *
 * The same logic runs on the desktop, the Game Boy and the Mega Drive. It is written for the
 * smallest of them: the state is static, and counts are bytes. A console runs this loop:
 *
 *     hill_start();
 *     for (;;) {
 *         hill_step(read_buttons());
 *         wait_until_shown();
 *         prepare_frame(); // List the sprites and queue the tiles, for the vertical blank to show.
 *     }
 *
 * Now and then a step takes much longer than usual. In this loop a step begins while the frame
 * before it still waits for the vertical blank, so it has nearly two frames to finish in. In
 * return, the screen answers a key one frame later.
 */
#ifndef HILL_HILL_H
#define HILL_HILL_H

#include <platcore/camera.h>
#include <platcore/control.h>
#include <platcore/world.h>

/* The screen, how many of the level's things are in play, and how the hardware numbers a sprite. A
 * Game Boy takes the first few things. A PC plays the Mega Drive's game. */
#ifdef HILL_GAME_BOY
enum { HILL_WIDTH = 160, HILL_HEIGHT = 144, HILL_BEETLES = 4, HILL_LIFTS = 1 };
enum { HILL_SPRITE_X = 8, HILL_SPRITE_Y = 16, HILL_SPRITE_MIRRORED = 0x20 };
#define HILL_CRATES 0
#define HILL_MOUNTAINS 0
typedef uint8_t hill_place;
#else
enum { HILL_WIDTH = 320, HILL_HEIGHT = 224, HILL_BEETLES = 8, HILL_LIFTS = 4 };
enum { HILL_SPRITE_X = 128, HILL_SPRITE_Y = 128, HILL_SPRITE_MIRRORED = 0x800 };
#define HILL_CRATES 1
#define HILL_MOUNTAINS 1
typedef int16_t hill_place;
#endif

/* Where the view is in the layer of mountains, along either axis. */
#define HILL_FAR(pixels) ((pixels) >> 2)

enum { HILL_COINS = 16, HILL_BEETLE_WIDTH = 12, HILL_BEETLE_HEIGHT = 10 };
#define HILL_BEETLE_SPEED PLAT_SPEED(0.5)

/* The world's objects are the hero, the lifts and then the crates. */
enum { HILL_OBJECTS = 1 + HILL_LIFTS + HILL_CRATES };
#define HILL_HERO (hill.objects[0].body)

typedef struct hill_beetle {
    plat_body body;
    uint8_t dazed;  /* Frames until it walks again. */
    uint8_t goal;   /* The low byte of the x at which it will turn round. */
    uint8_t start;  /* Likewise, for the other end of its walk. */
    uint8_t facing; /* PLAT_LEFT or PLAT_RIGHT. */
} hill_beetle;

typedef struct hill_coin {
    uint8_t column, row;
} hill_coin;

/* The parts of a frame, of which the last four are a port's. */
enum {
    HILL_PART_WORLD = 1,
    HILL_PART_HERO,
    HILL_PART_BEETLES,
    HILL_PART_RULES,
    HILL_PART_CAMERA,
    HILL_PART_SPRITES,
    HILL_PART_SCROLL,
    HILL_PART_WAIT,
    HILL_PART_VIDEO,
    HILL_PART_KEYS
};

typedef struct hill_state {
    volatile uint8_t part; /* The part that is running, for an emulator to time. */
    uint8_t clock;         /* Counts frames. */
    uint8_t blinking;      /* Frames until a beetle can hurt the hero again. */
    uint8_t cheering;      /* Frames until the coins come back, after the last was taken. */
    uint8_t coins_left;    /* These are first in `coins`. After them is the one taken last. */
    uint8_t sprite_count;
    bool world_awake;
    hill_coin coins[HILL_COINS];
    hill_beetle beetles[HILL_BEETLES];
    plat_object objects[HILL_OBJECTS];
    plat_control control;
    plat_camera camera;
    plat_world world;
    plat_map map;     /* With the world. */
    plat_map terrain; /* The same cells without it, where a step is much quicker. */
} hill_state;

extern hill_state hill;

/* A sprite is 8x16 pixels. The fields are in the order of the Game Boy's hardware. */
typedef struct hill_sprite {
    hill_place y, x; /* Its top-left pixel on the screen, plus HILL_SPRITE_Y and HILL_SPRITE_X. */
    hill_place tile; /* The upper of its two tiles, in the art of sprites.tmx. */
    hill_place flags;
} hill_sprite;

/* The count and the hero, two sprites each, and everything else at once. */
enum { HILL_SPRITES = 4 + 2 * HILL_BEETLES + 3 * HILL_LIFTS + 2 * HILL_CRATES + HILL_COINS };

/* The port defines this, in the memory that suits it. Earlier sprites are in front. */
extern hill_sprite hill_sprites[];

/* Returns false if the level lacks something, or needs a switch that is off. */
bool hill_start(void);

/* What is well off the screen sleeps. PLAT_BUTTON_RUN wakes it, to show what that saves. */
void hill_step(plat_buttons buttons);

/* Fills hill_sprites for the last step. */
void hill_list_sprites(void);

#endif
