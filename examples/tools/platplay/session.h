/* A level file being played: loading it, watching it for changes, and saving edits to it. */
#ifndef PLATPLAY_SESSION_H
#define PLATPLAY_SESSION_H

#include "carry.h"

#include "game.h"

#include <platcore/level_picture.h>
#include <platcore/level_solve.h>

typedef struct session {
    const char *path;
    plat_level_options options;
    plat_level *level;
    plat_play *play;
    plat_painter *painter;
    plat_map looks;   /* The level's cells as terrain.h dresses them. */
    unsigned version; /* Goes up whenever `level` is replaced. */
    int dying;        /* Frames until the hero goes back to the start, or 0. */
    bool finished;    /* Whether it has reached an exit. */
    /* May be null. It is called at each reload, for whoever else holds tiles or places. */
    void (*on_reload)(void *user, const carry *over);
    void *user;

    char notice[sizeof(plat_level_error) + 100]; /* The latest thing to tell the user. */
    unsigned notices;                            /* How many there have been. */

    plat_tile *look_cells;
    plat_tile *saved_cells; /* The cells and the start, as in `path`. */
    plat_point saved_start;
    plat_hash copied; /* The level as last written to another file. */
    plat_hash files_seen, files_loaded;
    bool broken; /* Whether `path` now holds something that would not load. */
    /* Where the text and the hex go when not to `path`, and how those files were left. */
    char *copies[2];
    plat_hash copies_written[2];
} session;

/* session.c */

/* `path` and the strings in `options` must last. */
bool session_open(session *s, const char *path, const plat_level_options *options,
                  plat_level_error *error);
void session_close(session *s);

/* One frame. A hero who is hurt, crushed or lost off the map soon starts again. Returns a sound
 * to begin, or null. */
const game_sound *session_step(session *s, plat_buttons buttons);
void session_restart(session *s);

/* A digest of the cells, the hero and the platforms as they are now. */
plat_hash session_hash_play(const session *s);

bool session_has_cell(const session *s, plat_point cell);
void session_set_cell(session *s, plat_coord column, plat_coord row, plat_tile tile);

/* Moves the hero out of anything solid that has appeared round it. */
void session_free_hero(session *s);

/* Loads the level again if its files have changed, keeping the hero and any unsaved edits. A level
 * that no longer loads stays as it was. Returns whether it was replaced. */
bool session_refresh(session *s);

/* The same, whether they have changed or not. */
bool session_reload(session *s);

/* As session_refresh(), once the files have stayed still from one call to the next. They may
 * be half written before that. */
bool session_watch(session *s);

/* Mixes in what changes when a file is written. */
plat_hash session_hash_file(plat_hash hash, const char *path);

/* Sets `notice`, and prints it. */
void session_say(session *s, const char *format, ...) __attribute__((format(printf, 2, 3)));
void session_say_no_route(session *s, const plat_solution *solution);

/* save.c */

enum { AS_TEXT, AS_HEX };

/* Writes an empty level with a floor. Fails if the file exists. */
bool session_create(const char *path, int columns, int rows, plat_level_error *error);

/* Saves over the level's file if that is of the same kind, and else to a new file beside it. */
bool session_save(session *s, int kind);

/* A digest of the cells and the start. */
plat_hash session_hash(const session *s);

/* Whether the cells or the start differ from the level's file. */
bool session_is_edited(const session *s);

/* Whether they are in no file at all. */
bool session_is_unsaved(const session *s);

/* Writes any unsaved edits to a new file beside the level. Failing that it prints them, tries the
 * folder for temporary files too, and returns false. */
bool session_rescue(session *s);

/* Notes that the level is now as its file has it. */
void session_mark_saved(session *s);

#endif
