/* The three kinds of thing that platplay runs, each as an app for the desktop shell. */
#ifndef PLATPLAY_PLAYER_H
#define PLATPLAY_PLAYER_H

#include "calc_game.h"
#include "desktop.h"

typedef struct player_options {
    desktop_options desktop;
    plat_level_options level;
    int show; /* A `SHOW_` mode, or -1 to choose one. */
    bool overlay, edit, meanings;
} player_options;

/* Each returns an exit status. */
int play_level(const char *path, player_options *options);
int play_game(const game *portable, player_options *options);
int play_calc_game(const calc_game *calculator, player_options *options);

/* Acts on the keys that they all have. Returns whether the event asks for a restart. */
bool player_event(desktop_app *app, player_options *options, const union SDL_Event *event);

#endif
