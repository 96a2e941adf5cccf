#include "ghost.h"

#include "canvas.h"
#include "overlay.h"

#include <stdlib.h>
#include <time.h>

enum { TRAIL = 0xFF4090, GHOST = 0xFFFFFF, STUCK = 0xFF2020, REST_FRAMES = 30 };

bool ghost_is_shown(const ghost *g, const session *s)
{
    return g->solution.cells && g->version == s->version && g->solved == session_hash(s);
}

static bool is_past(void *deadline)
{
    return clock() >= *(const clock_t *)deadline;
}

static void record_trail(ghost *g, const session *s)
{
    const plat_keys *keys = &g->solution.keys;
    plat_play *play = plat_play_new(s->level, NULL);
    g->trail = allocate(keys->count, sizeof *g->trail);
    for (size_t i = 0; play && i < keys->count; i++) {
        plat_play_step(play, keys->frames[i]);
        g->trail[i] = play->hero->box;
    }
    plat_play_free(play);
}

static void say_route(const ghost *g, session *s)
{
    const plat_map *map = &s->play->map;
    size_t proven = 0, likely = 0;
    for (plat_coord i = 0; i < map->columns * map->rows; i++) {
        proven += g->solution.cells[i] == PLAT_CELL_PROVEN_TRAP;
        likely += g->solution.cells[i] == PLAT_CELL_LIKELY_TRAP;
    }
    session_say(s, "A route of %zu frames. Trap cells%s: %zu proven, %zu likely.",
                g->solution.keys.count, g->solution.stopped ? " so far" : "", proven, likely);
}

void ghost_solve(ghost *g, session *s, double seconds)
{
    plat_level_error error;
    clock_t deadline = clock() + (clock_t)(seconds * CLOCKS_PER_SEC);
    const plat_solve_options options = {.stop = is_past, .user = &deadline, .traps = true};
    ghost_free(g);
    g->solved = session_hash(s);
    g->version = s->version;
    if (!plat_level_solve(s->level, &options, &g->solution, &error)) {
        session_say(s, "%s", error.text);
    } else if (g->solution.result == PLAT_ROUTE_FOUND) {
        record_trail(g, s);
        say_route(g, s);
    } else {
        session_say_no_route(s, &g->solution);
    }
}

static void fill_on_canvas(const plat_picture *canvas, const plat_rect *view, plat_rect box,
                           plat_pixel colour)
{
    if (!plat_rect_overlaps(&box, view))
        return;
    box = overlay_place(canvas, view, &box);
    plat_picture_fill(canvas, &box, colour);
}

static void draw_cells(const ghost *g, const plat_map *map, const plat_picture *canvas,
                       const plat_rect *view)
{
    plat_rect shown;
    plat_map_cells_under(map, view, &shown);
    for (plat_coord row = shown.y; row < shown.y + shown.height; row++) {
        for (plat_coord column = shown.x; column < shown.x + shown.width; column++) {
            if (row >= 0 && row < map->rows && column >= 0 && column < map->columns)
                fill_on_canvas(
                    canvas, view,
                    (plat_rect){column * map->tile_width, row * map->tile_height, map->tile_width,
                                map->tile_height},
                    plat_solution_cell_colour(g->solution.cells[row * map->columns + column]));
        }
    }
}

void ghost_draw(const ghost *g, const session *s, const plat_picture *canvas, const plat_rect *view,
                uint64_t frame)
{
    if (!ghost_is_shown(g, s))
        return;
    draw_cells(g, &s->play->map, canvas, view);
    size_t count = g->solution.keys.count;
    for (const plat_rect *box = g->trail; count && box < g->trail + count; box++)
        fill_on_canvas(canvas, view,
                       (plat_rect){box->x + box->width / 2, box->y + box->height / 2, 1, 1},
                       canvas_colour(TRAIL, 255));
    if (count) {
        frame %= count + REST_FRAMES;
        fill_on_canvas(canvas, view, g->trail[frame < count ? frame : count - 1],
                       canvas_colour(GHOST, 150));
    } else if (g->solution.has_exit) {
        plat_rect box = s->level->hero;
        box.x = g->solution.stuck.x - box.width / 2;
        box.y = g->solution.stuck.y - box.height / 2;
        fill_on_canvas(canvas, view, box, canvas_colour(STUCK, 170));
    }
}

void ghost_free(ghost *g)
{
    plat_solution_free(&g->solution);
    free(g->trail);
    *g = (ghost){0};
}
