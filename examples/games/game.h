/* A game for a machine like the DS. Its logic is written once, in freestanding C, and runs
 * unchanged on the desktop, the DS and the GBA. A port is this loop:
 *
 *     game->start(&screen);
 *     for (;;) {
 *         play(game->step(read_buttons()));
 *         wait_for_vertical_blank();
 *         game->draw(&screen);
 *     }
 */
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "video.h"

#include <platcore/camera.h>
#include <platcore/control.h>
#include <platcore/stage.h>

/* A square wave that fades out. */
typedef struct game_sound {
    uint16_t hertz; /* 64 or more. */
    uint8_t frames;
} game_sound;

/* What a debugging overlay shows of a game. */
typedef struct game_scene {
    const plat_camera *camera;
    const plat_body *hero;
    const plat_control *control;
    const plat_world *world; /* May be null. */
} game_scene;

/* A game keeps its state in static memory, so one copy of it runs at a time. */
typedef struct game {
    const char *name;
    /* Begins afresh, and fills video memory. It takes longer than a vertical blank. */
    void (*start)(const video *screen);
    /* One frame of logic, given the PLAT_BUTTON_ bits held. It leaves video memory alone, and
     * returns a sound to begin, or null. */
    const game_sound *(*step)(uint8_t buttons);
    /* Brings video memory up to date. Call it in vertical blank, after every step. */
    void (*draw)(const video *screen);
    /* The state, the same on every machine with the same size of screen. */
    plat_hash (*hash)(void);
    game_scene (*scene)(void); /* May be null. */
} game;

extern const game dsi_game;
extern const game playground_game;

/* The playground's levels: those that were converted to C, unless you first load the same files. */
extern const plat_project *playground_project;

#endif
