/* What a port gives the main loop. */
#ifndef ARM_CONSOLE_H
#define ARM_CONSOLE_H

#include <games/game.h>

extern const video console_screen;

/* The keys of one button: bits of KEYINPUT, and above them any that it lacks. */
typedef struct console_binding {
    uint16_t jump, run, dash;
} console_binding;

extern const console_binding console_bindings;

void console_start(void);

/* Sleeps until the next vertical blank begins. */
void console_wait(void);

/* The keys held. */
unsigned console_keys(void);

void console_play(const game_sound *sound);

#endif
