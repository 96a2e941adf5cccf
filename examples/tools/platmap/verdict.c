#include "verdict.h"

#include <jansson.h>

#include <stdlib.h>
#include <string.h>

/* The key script of some frames, without its newline, for you to free. Null without memory. */
static char *script_of(const plat_keys *keys)
{
    char *script = plat_keys_script(keys);
    if (script)
        script[strcspn(script, "\n")] = '\0';
    return script;
}

static char letter_of(plat_buttons button)
{
    char *script = script_of(&(plat_keys){.frames = &button, .count = 1});
    char letter = (char)(script ? script[0] : '?');
    free(script);
    return letter;
}

static plat_point cell_of(const verdict *v, plat_point pixel)
{
    return (plat_point){pixel.x / v->level->map.tile_width, pixel.y / v->level->map.tile_height};
}

/* A row of neighbouring cells that are traps of one kind. */
typedef struct trap {
    plat_coord column, row, width;
    bool proven;
} trap;

/* Finds the trap after `t`, which starts out zero. Returns false if there is none. */
static bool next_trap(const verdict *v, trap *t)
{
    const plat_map_def *map = &v->level->map;
    for (t->column += t->width; v->solution.cells && t->row < map->rows; t->row++, t->column = 0) {
        const uint8_t *cells = v->solution.cells + (size_t)t->row * (size_t)map->columns;
        while (t->column < map->columns && cells[t->column] < PLAT_CELL_LIKELY_TRAP)
            t->column++;
        if (t->column == map->columns)
            continue;
        t->proven = cells[t->column] == PLAT_CELL_PROVEN_TRAP;
        for (t->width = 1; t->column + t->width < map->columns &&
                           cells[t->column + t->width] == cells[t->column];)
            t->width++;
        return true;
    }
    return false;
}

static void explain_no_route(const verdict *v, const arguments *given)
{
    const plat_solution *solution = &v->solution;
    fprintf(stderr, "%s: no route", v->path);
    if (!solution->has_exit) {
        fputs(": the level has no exit; in an editor's map, --collision CLASS=exit makes one\n",
              stderr);
        return;
    }
    if (solution->too_tight) {
        fprintf(stderr, " found with a margin of %d, though there is a tighter one\n",
                given->solve.margin);
        return;
    }
    if (solution->result == PLAT_ROUTE_IMPOSSIBLE)
        fputs(": the search was complete, so there is none", stderr);
    else if (solution->stopped)
        fprintf(stderr, " found in %g s: this is no proof; a longer --time searches further",
                given->seconds);
    else
        fprintf(stderr,
                " found in %lu states: the search was only coarse, so this is no proof; --memory "
                "makes it finer",
                (unsigned long)solution->states);
    plat_point stuck = cell_of(v, solution->stuck);
    fprintf(stderr, ". The hero got as far as column %d, row %d\n", stuck.x, stuck.y);
}

static void explain_findings(const verdict *v, const arguments *given)
{
    const plat_solution *solution = &v->solution;
    if (given->solve.fastest && solution->keys.count)
        fprintf(stderr, "%s: %zu frames, %s\n", v->path, solution->keys.count,
                solution->shortest ? "and no route is shorter" : "the shortest that was found");
    for (size_t i = 0; i < solution->press_count; i++) {
        const plat_press *press = &solution->presses[i];
        plat_point cell = cell_of(v, press->place);
        fprintf(stderr, "%s: %c on frame %lu, at column %d, row %d: %d%s early, %d%s late\n",
                v->path, letter_of(press->button), (unsigned long)press->frame + 1, cell.x, cell.y,
                press->early, press->early == PLAT_PRESS_MARGIN_MAX ? "+" : "", press->late,
                press->late == PLAT_PRESS_MARGIN_MAX ? "+" : "");
    }
    for (trap t = {0}; next_trap(v, &t);)
        fprintf(stderr, "%s: a %s trap at columns %d to %d, row %d\n", v->path,
                t.proven ? "proven" : "likely", t.column, t.column + t.width - 1, t.row);
    if (solution->stopped && solution->keys.count)
        fprintf(stderr, "%s: the time ran out after a route was found\n", v->path);
}

static bool print_words(const verdict *v, const arguments *given)
{
    if (v->solution.result == PLAT_ROUTE_FOUND) {
        char *script = script_of(&v->solution.keys);
        if (!script)
            return false;
        if (given->path_count > 1)
            printf("%s: ", v->path);
        puts(script);
        fflush(stdout);
        free(script);
    } else {
        explain_no_route(v, given);
    }
    explain_findings(v, given);
    return true;
}

/* JSON is UTF-8, and a file's name need not be. */
static json_t *json_text(const char *text)
{
    json_t *string = json_string(text);
    char *plain = string ? NULL : strdup(text);
    if (!plain)
        return string;
    for (char *at = plain; *at; at++)
        *at = (char)((unsigned char)*at > 127 ? '?' : *at);
    string = json_string(plain);
    free(plain);
    return string;
}

static json_t *json_presses(const verdict *v)
{
    json_t *list = json_array();
    for (size_t i = 0; i < v->solution.press_count; i++) {
        const plat_press *press = &v->solution.presses[i];
        plat_point cell = cell_of(v, press->place);
        const char key[] = {letter_of(press->button), '\0'};
        json_array_append_new(list, json_pack("{ss si si si si si si}", "key", key, "frame",
                                              (int)press->frame + 1, "frames", (int)press->frames,
                                              "column", cell.x, "row", cell.y, "early",
                                              press->early, "late", press->late));
    }
    return list;
}

static json_t *json_traps(const verdict *v)
{
    json_t *list = json_array();
    for (trap t = {0}; next_trap(v, &t);)
        json_array_append_new(list, json_pack("{si si si sb}", "column", t.column, "row", t.row,
                                              "width", t.width, "proven", t.proven));
    return list;
}

static json_t *json_solution(const verdict *v, const arguments *given)
{
    static const char *const results[] = {[PLAT_ROUTE_FOUND] = "found",
                                          [PLAT_ROUTE_IMPOSSIBLE] = "impossible",
                                          [PLAT_ROUTE_NOT_FOUND] = "not_found"};
    const plat_solution *solution = &v->solution;
    char *script = solution->keys.count ? script_of(&solution->keys) : strdup("");
    json_t *object = json_pack("{so ss si ss sI sf sb}", "file", json_text(v->path), "result",
                               results[solution->result], "frames", (int)solution->keys.count,
                               "keys", script, "states", (json_int_t)solution->states, "seconds",
                               v->seconds, "timed_out", solution->stopped);
    free(script);
    plat_point stuck = cell_of(v, solution->stuck);
    if (solution->has_exit && solution->result != PLAT_ROUTE_FOUND && !solution->too_tight)
        json_object_set_new(object, "stuck",
                            json_pack("{si si}", "column", stuck.x, "row", stuck.y));
    if (given->solve.fastest)
        json_object_set_new(object, "shortest", json_boolean(solution->shortest));
    if (given->solve.margin)
        json_object_set_new(object, "too_tight", json_boolean(solution->too_tight));
    if (given->solve.presses)
        json_object_set_new(object, "presses", json_presses(v));
    if (given->solve.traps)
        json_object_set_new(object, "traps", json_traps(v));
    return object;
}

static bool print_json(const verdict *v, const arguments *given)
{
    json_t *object =
        v->level ? json_solution(v, given)
                 : json_pack("{so ss si ss so}", "file", json_text(v->path), "result", "not_found",
                             "frames", 0, "keys", "", "error", json_text(v->error.text));
    if (!object)
        return false;
    json_dumpf(object, stdout, JSON_REAL_PRECISION(4));
    json_decref(object);
    putchar('\n');
    fflush(stdout);
    return true;
}

int print_verdict(const verdict *v, const arguments *given)
{
    if (!v->level)
        fprintf(stderr, "%s\n", v->error.text);
    for (size_t i = 0; v->level && i < v->level->warnings.count; i++)
        fprintf(stderr, "%s\n", v->level->warnings.items[i]);
    if (given->json ? !print_json(v, given) : v->level && !print_words(v, given)) {
        fprintf(stderr, "%s: out of memory\n", v->path);
        return BAD_INPUT;
    }
    if (!v->level)
        return BAD_INPUT;
    return v->solution.result == PLAT_ROUTE_FOUND ? DONE : NO_ROUTE;
}
