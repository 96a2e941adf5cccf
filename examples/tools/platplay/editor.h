/* Paints a session's cells and moves its start, a stroke at a time, with undo. */
#ifndef PLATPLAY_EDITOR_H
#define PLATPLAY_EDITOR_H

#include "session.h"

/* A brush is a tile id, or this. */
enum { BRUSH_START = -1 };

typedef struct change {
    plat_point cell;
    int brush;
    plat_point before; /* The start that it replaced, or the tile in `x`. */
    bool begins_stroke;
} change;

typedef struct editor {
    session *session;
    int brush;         /* The one that is chosen. */
    plat_point cursor; /* The cell under the mouse. */
    bool painting, boxing;
    int stroke_brush;
    plat_point anchor;
    change *changes; /* Those before `done` have been made; the rest can be redone. */
    size_t count, done, capacity, stroke_start;
} editor;

/* The history and the brush follow the session's reloads, so the editor must not move. */
void editor_init(editor *e, session *s);

/* Begins a stroke at the cursor. It follows the cursor, or with `box` fills up to it. */
void editor_press(editor *e, int brush, bool box);
void editor_move(editor *e, plat_point cell);
void editor_release(editor *e);

/* These return whether there was a stroke to undo or redo. */
bool editor_undo(editor *e);
bool editor_redo(editor *e);

/* The brushes, in order: the start, then each type of tile. */
int editor_brush_count(const editor *e);

/* How a text level writes it in ASCII, or 0. */
char editor_brush_char(const editor *e, int brush);

/* Chooses the brush that a text level writes as this character, if there is one. */
void editor_choose(editor *e, char character);

void editor_free(editor *e);

#endif
