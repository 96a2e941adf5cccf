/* A cave being played: the hero, and everything that moves in it. */
#ifndef CAVES_PLAY_H
#define CAVES_PLAY_H

#include "cave.h"

#include <platcore/camera.h>
#include <platcore/control.h>

enum { MAX_OBJECTS = 32, MAX_LIVES = 3, MAX_BOMBS = 9, FUSE_FRAMES = 80, WAKE_TURNS = 4 };

/* An object's tag, which is also its layer. */
enum { TAG_HERO = 1, TAG_BEETLE = 2, TAG_SLIME = 4, TAG_BAT = 8, TAG_BOMB = 16 };
enum { TAG_CREATURES = TAG_BEETLE | TAG_SLIME | TAG_BAT };

/* What the hero takes from one cave to the next. */
typedef struct tally {
    int32_t score;
    int lives, bombs;
} tally;

/* What a creature or a bomb remembers. */
typedef struct mind {
    int clock;
    uint8_t facing;
} mind;

/* It points into itself, so start it where it will stay. */
typedef struct play {
    cave cave;
    plat_world world;
    plat_object objects[MAX_OBJECTS];
    mind minds[MAX_OBJECTS];
    plat_body *hero;
    plat_feel feel;
    plat_control control;
    plat_camera camera;
    plat_touch touched[8];
    plat_touches touches;
    tally tally;
    bool begun;            /* Creatures keep still until a button is pressed. */
    plat_point safe_place; /* Where spikes send the hero back to. */
    int mercy;             /* Frames until the hero can be hurt again. */
    int bomb_wait;         /* Frames spent with no bombs. */
    int wake_turn;         /* Which rows were last looked at for creatures. */
    plat_rect blasted;     /* The cells that the last step blew up, if any. */
} play;

/* Makes cave number `seed` and puts the hero in it. It leaves `tally` alone. */
void play_start(play *p, uint32_t seed, plat_coord view_width, plat_coord view_height);

void play_step(play *p, plat_buttons buttons);

bool play_at_exit(const play *p);

plat_hash play_hash(const play *p);

/* For creatures.c and bombs.c */

plat_point centre_of(const plat_rect *box);

/* Adds a body that stands on the pixel above `feet`, and returns its object, or null if full. */
plat_object *play_add(play *p, uint16_t tag, plat_point feet, plat_coord width, plat_coord height);

/* Takes a life, and throws the hero away from a pixel, unless it was hurt a moment ago. */
void play_hurt(play *p, plat_point from);

/* Turns the creatures in cells near the view into objects. Each call does one row in WAKE_TURNS. */
void creatures_wake(play *p);
void creature_step(play *p, plat_id id);
void creature_defeat(play *p, plat_id id);

void bomb_throw(play *p);
void bomb_step(play *p, plat_id id);

#endif
