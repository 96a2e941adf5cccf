/** @file
 * Playing a level as its file describes it, and scripts of the keys that were pressed.
 *
 * This is what `platmap trace`, `platmap solve` and `platplay` run, so a script means the same in
 * all three. It is part of the `platcore-level` archive.
 */
#ifndef PLATCORE_LEVEL_PLAY_H
#define PLATCORE_LEVEL_PLAY_H

#include <platcore/camera.h>
#include <platcore/control.h>
#include <platcore/level.h>
#include <platcore/world.h>

#include <stdio.h>

PLAT_BEGIN_DECLS

/** @name Key scripts
 * A script such as `R*30 RJ*10 .*20` names the buttons of each frame: `L R U D`, `J` to jump, `S`
 * to run, `X` to dash, `G` for ::PLAT_BUTTON_GAME and `.` for none. `*n` repeats, and `;` starts a
 * comment.
 */
/** @{ */

/** The most frames in a script: over 19 days. */
#define PLAT_KEYS_MAX 100000000

/** The buttons of each frame. Start from all zero. */
typedef struct plat_keys {
    plat_buttons *frames; /**< In order. */
    size_t count;         /**< Entries in `frames`. */
    /** @cond */
    size_t capacity;
    /** @endcond */
} plat_keys;

/** Appends a script's frames, or none if it is faulty. Messages call it `name`. */
bool plat_keys_parse(plat_keys *keys, const char *script, const char *name,
                     plat_level_error *error);

/** The same for a script in a file. */
bool plat_keys_load(plat_keys *keys, const char *path, plat_level_error *error);

/** Appends `count` frames. Fails past ::PLAT_KEYS_MAX, or when memory runs out. */
bool plat_keys_add(plat_keys *keys, plat_buttons buttons, size_t count);

/** Returns the script as one line with its newline, for you to free(); null without memory. */
char *plat_keys_script(const plat_keys *keys);

/** Frees the frames, and leaves the list empty. */
void plat_keys_free(plat_keys *keys);

/** @} */

/** A level being played. Read it freely, assign to `*hero`, and edit cells through `map`. */
typedef struct plat_play {
    const plat_level *level; /**< What is played. */
    plat_map map;            /**< It uses the level's own cells, so an edit shows in both. */
    plat_world world;        /**< The hero, then the level's platforms. */
    plat_body *hero;         /**< The body of the world's first object. */
    plat_control control;    /**< Steers the hero by the level's feel, with every move. */
    plat_camera camera;      /**< Follows the hero. */
    uint32_t frame;          /**< Steps since the start. */
} plat_play;

/** Starts a level, which must outlive the result. On failure, returns null and fills `error`. */
plat_play *plat_play_new(const plat_level *level, plat_level_error *error);

/** Frees what plat_play_new() returned. Null is allowed. */
void plat_play_free(plat_play *play);

/** Puts the hero, the platforms and the camera back at the start. Edits stay. */
void plat_play_restart(plat_play *play);

/** Advances one frame: the platforms, then the hero, then the camera. */
void plat_play_step(plat_play *play, plat_buttons buttons);

/** Room for any result of plat_play_contacts(). */
#define PLAT_CONTACTS_TEXT_SIZE 11

/** Writes the hero's contacts as some of the letters `GCLRHWX^EO`, or `-`. Returns `text`. */
char *plat_play_contacts(const plat_play *play, char text[PLAT_CONTACTS_TEXT_SIZE]);

/** Plays a script, and prints a header and a row for each step. Fails when `out` does. */
bool plat_play_trace(plat_play *play, const plat_keys *keys, FILE *out);

PLAT_END_DECLS

#endif
