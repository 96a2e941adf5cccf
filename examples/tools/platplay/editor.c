#include "editor.h"

#include "canvas.h"

#include <platcore/level_write.h>

#include <stdlib.h>
#include <string.h>

/* Exchanges what the level holds with `before`, so it both makes a change and unmakes it. */
static void swap(session *s, change *c)
{
    plat_point put = c->before;
    if (c->brush == BRUSH_START) {
        c->before = (plat_point){s->level->hero.x, s->level->hero.y};
        s->level->hero.x = put.x;
        s->level->hero.y = put.y;
    } else if (put.x != NO_TILE && session_has_cell(s, c->cell)) { /* A reload may take either. */
        c->before.x = plat_map_get(&s->play->map, c->cell.x, c->cell.y);
        session_set_cell(s, c->cell.x, c->cell.y, (plat_tile)put.x);
    }
}

static change *append(editor *e)
{
    if (e->done == e->capacity) {
        e->capacity = 2 * e->capacity + 64;
        change *larger = allocate(e->capacity, sizeof *larger);
        if (e->changes)
            memcpy(larger, e->changes, e->done * sizeof *larger);
        free(e->changes);
        e->changes = larger;
    }
    e->count = ++e->done;
    return &e->changes[e->done - 1];
}

static void paint(editor *e, plat_coord column, plat_coord row)
{
    const plat_map *map = &e->session->play->map;
    if (!session_has_cell(e->session, (plat_point){column, row}) ||
        plat_map_get(map, column, row) == e->stroke_brush)
        return;
    plat_point put = {e->stroke_brush, 0};
    if (e->stroke_brush == BRUSH_START)
        put = (plat_point){column * map->tile_width,
                           (row + 1) * map->tile_height - e->session->level->hero.height};
    change made = {{column, row}, e->stroke_brush, put, e->done == e->stroke_start};
    swap(e->session, &made);
    *append(e) = made;
}

/* A quick mouse skips cells, so join them up. */
static void paint_line(editor *e, plat_point from, plat_point to)
{
    int dx = to.x - from.x, dy = to.y - from.y;
    int steps = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
    for (int i = 1; i <= steps; i++)
        paint(e, from.x + dx * i / steps, from.y + dy * i / steps);
}

static void paint_box(editor *e, plat_point a, plat_point b)
{
    while (e->done > e->stroke_start)
        swap(e->session, &e->changes[e->count = --e->done]);
    for (int y = 0; y <= abs(b.y - a.y); y++)
        for (int x = 0; x <= abs(b.x - a.x); x++)
            paint(e, x + (a.x < b.x ? a.x : b.x), y + (a.y < b.y ? a.y : b.y));
}

static void follow_reload(void *user, const carry *over)
{
    editor *e = user;
    editor_release(e);
    for (change *c = e->changes; c && c < e->changes + e->count; c++) {
        c->cell = carry_cell(over, c->cell);
        if (c->brush == BRUSH_START)
            c->before = carry_start(over, c->before);
        else
            c->before.x = carry_tile(over, c->before.x);
    }
    if (e->brush != BRUSH_START) {
        int32_t tile = carry_tile(over, e->brush);
        e->brush = tile == NO_TILE ? PLAT_TILE_SOLID : tile;
    }
}

void editor_init(editor *e, session *s)
{
    *e = (editor){.session = s, .brush = PLAT_TILE_SOLID};
    s->on_reload = follow_reload;
    s->user = e;
}

void editor_press(editor *e, int brush, bool box)
{
    e->painting = true;
    e->boxing = box && brush != BRUSH_START;
    e->stroke_brush = brush;
    e->stroke_start = e->done;
    e->anchor = e->cursor;
    paint(e, e->cursor.x, e->cursor.y);
}

void editor_move(editor *e, plat_point cell)
{
    if (cell.x == e->cursor.x && cell.y == e->cursor.y)
        return;
    if (e->painting && e->boxing)
        paint_box(e, e->anchor, cell);
    else if (e->painting)
        paint_line(e, e->cursor, cell);
    e->cursor = cell;
}

void editor_release(editor *e)
{
    e->painting = false;
}

bool editor_undo(editor *e)
{
    editor_release(e);
    if (!e->done)
        return false;
    do
        swap(e->session, &e->changes[--e->done]);
    while (!e->changes[e->done].begins_stroke);
    return true;
}

bool editor_redo(editor *e)
{
    editor_release(e);
    if (e->done == e->count)
        return false;
    do
        swap(e->session, &e->changes[e->done++]);
    while (e->done < e->count && !e->changes[e->done].begins_stroke);
    return true;
}

char editor_brush_char(const editor *e, int brush)
{
    if (brush == BRUSH_START)
        return 'P';
    return plat_level_cell_char(e->session->level, (plat_tile)brush);
}

int editor_brush_count(const editor *e)
{
    return e->session->play->map.last_type + 1 - BRUSH_START;
}

void editor_choose(editor *e, char character)
{
    for (int brush = BRUSH_START; brush < BRUSH_START + editor_brush_count(e); brush++)
        if (editor_brush_char(e, brush) == character)
            e->brush = brush;
}

void editor_free(editor *e)
{
    free(e->changes);
}
