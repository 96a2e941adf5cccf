/* Runs a game on a PC: in an SDL2 window, or with no display to make pictures. */
#ifndef DESKTOP_DESKTOP_H
#define DESKTOP_DESKTOP_H

#include "game.h"

#include <platcore/level_picture.h>
#include <platcore/level_play.h>

#include <getopt.h>

/* The whole of main() for a portable game, on a 256x192 screen. */
int desktop_main(const game *portable, int argc, char **argv);

/* The rest is for programs that want more than that. */

enum { DESKTOP_BAD_INPUT = 2 };

union SDL_Event;

typedef struct desktop_app {
    const char *title;
    int frames_per_second;
    const game_sound *(*step)(plat_buttons buttons);
    const plat_picture *(*draw)(void); /* Its size may change from one call to the next. */
    /* May be null. The mouse's position is in the picture's pixels. */
    void (*event)(const union SDL_Event *event);
    bool paused; /* While it is set there are no steps, but for these: */
    int single_steps;
    plat_keys recording; /* The buttons of each step so far, with --record. */
} desktop_app;

typedef struct desktop_options {
    plat_keys keys;
    const char *screenshot, *frames, *record; /* Paths, or null. */
    int scale;                                /* 0 to choose one. */
} desktop_options;

/* A program's own options. Their codes in `options` are letters. */
typedef struct desktop_command {
    const char *usage;
    const struct option *options;
    void (*take)(int code, const char *value);
    int operands; /* The most arguments that are not options. They are left from `optind` on. */
} desktop_command;

/* Reads a command line. It exits after --help, or after saying what is wrong. */
void desktop_parse(desktop_options *options, const desktop_command *command, int argc, char **argv);

/* Prints a message and exits with DESKTOP_BAD_INPUT. */
_Noreturn void desktop_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

bool desktop_is_headless(const desktop_options *options);

/* Starts a portable game, and returns an app that plays it. */
desktop_app desktop_game(const game *portable);

/* Runs an app to its end, frees the options and the recording, and returns an exit status. */
int desktop_run(desktop_app *app, desktop_options *options);

#endif
