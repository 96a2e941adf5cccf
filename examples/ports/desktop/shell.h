/* What the parts of the desktop shell share. */
#ifndef DESKTOP_SHELL_H
#define DESKTOP_SHELL_H

#include "desktop.h"

typedef struct shell {
    desktop_app *app;
    const desktop_options *options;
    size_t frame; /* Steps so far. */
} shell;

/* Steps once: by the script while it lasts, and then by `buttons`. */
const game_sound *shell_step(shell *run, plat_buttons buttons);

/* Runs in a window until it is closed. Returns false, with a message, if none would open. */
bool window_run(shell *run);

/* The keyboard and any gamepads. A tap that is shorter than a frame still counts. */
void input_event(const union SDL_Event *event);
plat_buttons input_read(void *user); /* A plat_input_hook. */

/* With no sound device, the game is silent. */
void beeper_open(void);
void beeper_play(const game_sound *sound);

#endif
