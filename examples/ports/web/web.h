/* All that passes between the page's scripts and its C. program.js is the other side. */
#ifndef WEB_WEB_H
#define WEB_WEB_H

#include <platcore/level_picture.h>
#include <platcore/level_play.h>

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name
#endif

/* The page provides these. */

void page_show(const plat_pixel *pixels, int width, int height);
void page_beep(int hertz, int frames);
void page_say(const char *text);

/* The size of the jump that is drawn, in pixels and frames. All are 0 if the hero cannot jump. */
void page_measure(int height, int length, int frames);

/* port.c */

/* Begins `caves`, `playground` or, once it has a level, `lab`. */
void EXPORT(web_start)(const char *name);

/* Steps by a key script until it ends or a button is pressed. Returns its frames, or 0 if it is
 * faulty. */
size_t EXPORT(web_play_script)(const char *keys);

void EXPORT(web_step)(plat_buttons buttons);
void EXPORT(web_draw)(void);
plat_hash EXPORT(web_hash)(void);

/* lab.c. A string that is returned lasts until the next call. */

/* Replaces the level, and keeps the hero where it is. On failure the old level stays. Either way
 * it says what is wrong, or an empty message. */
bool EXPORT(lab_load)(const char *text);

/* The level's text, with what has been painted since it was loaded. */
const char *EXPORT(lab_text)(void);

/* The presets, the feel's fields and the brushes, as JSON. lab.js has its type. */
const char *EXPORT(lab_describe)(void);

/* Shows a brush, which is a tile id or -1 for the start. */
void EXPORT(lab_show_brush)(int brush);

/* Paints at a pixel of the screen, or on to it from the last unless this `begins` a stroke. */
void EXPORT(lab_paint)(int brush, int x, int y, bool begins);

/* Searches for as long as it takes, and says what it found. Returns a key script, or "". */
const char *EXPORT(lab_solve)(void);

#endif
