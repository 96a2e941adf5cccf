/* Searching a level for a way to its exit, and drawing what the search found. */
#include "common/error.h"
#include "common/save.h"
#include "picture/picture.h"

#include <platcore/level_solve.h>

#include <stdlib.h>

/* About a twentieth of a second. */
enum { STEPS_PER_SLICE = 1 << 19 };

static const plat_pixel reached_colour = {70, 190, 120, 70}, route_colour = {220, 30, 110, 255};

typedef struct solver {
    const plat_solve_options *options;
    const char *path;
    plat_level_error *error;
    plat_play *play;
    plat_route route;
    const plat_keys *keys;
} solver;

static bool has_exit(const plat_map_def *map)
{
    for (size_t i = 0; i < plat_cell_count(map); i++) {
        if (map->cells[i] < map->type_count && map->types[map->cells[i]].traits & PLAT_TRAIT_EXIT)
            return true;
    }
    return false;
}

static bool search(solver *with, void *memory, size_t size)
{
    const plat_route_def def = {
        .map = &with->play->map,
        .body = with->play->hero,
        .control = &with->play->control,
        .explore = with->options->picture != NULL,
        .memory = memory,
        .size = size,
    };
    if (!memory)
        return plat_level_fail(with->error, with->path, 0, "out of memory");
    if (plat_route_init(&with->route, &def) != PLAT_OK)
        return plat_level_fail(with->error, with->path, 0, "this level needs --memory %zu or more",
                               (plat_route_size(&def, 1) >> 20) + 1);
    while (plat_route_search(&with->route, STEPS_PER_SLICE) == PLAT_ROUTE_SEARCHING) {
        if (with->options->progress)
            with->options->progress(with->options->user, &with->route);
    }
    return true;
}

static bool take_route(const solver *with, plat_keys *keys)
{
    size_t frames = with->route.frames;
    if (!plat_keys_add(keys, 0, frames))
        return plat_level_fail(with->error, with->path, 0, "out of memory");
    plat_route_buttons(&with->route, keys->frames, frames);
    return true;
}

static void paint_reach(const solver *with, const plat_picture *band)
{
    const plat_map *map = &with->play->map;
    plat_coord bottom = band->area.y + band->area.height;
    for (plat_coord row = band->area.y / map->tile_height; row * map->tile_height < bottom; row++) {
        for (plat_coord column = 0; column < map->columns; column++) {
            const plat_rect cell = {column * map->tile_width, row * map->tile_height,
                                    map->tile_width, map->tile_height};
            if (plat_route_reached(&with->route, column, row))
                plat_picture_fill(band, &cell, reached_colour);
        }
    }
}

/* A dot at the hero's centre on each frame, so their spacing shows its speed. */
static void paint_route(const solver *with, const plat_picture *band)
{
    const plat_rect *hero = &with->play->hero->box;
    plat_coord size = 2 + with->play->map.tile_height / 16;
    for (size_t i = 0; i < with->keys->count; i++) {
        plat_play_step(with->play, with->keys->frames[i]);
        const plat_rect dot = {hero->x + (hero->width - size) / 2,
                               hero->y + (hero->height - size) / 2, size, size};
        plat_picture_fill(band, &dot, route_colour);
    }
}

static bool paint(void *user, const plat_picture *band)
{
    const solver *with = user;
    plat_picture_diagram(band, with->play->level, false);
    paint_reach(with, band);
    paint_route(with, band);
    plat_play_restart(with->play);
    return true;
}

static bool can_draw(const solver *with)
{
    const plat_map *map = &with->play->map;
    return plat_check_destination(with->play->level, with->options->picture, "png", with->error) &&
           plat_check_picture_size(map->width, map->height, PLAT_PNG_MAX, with->path, with->error);
}

static bool solve(solver *with, plat_solution *solution)
{
    const plat_solve_options *options = with->options;
    solution->has_exit = has_exit(&with->play->level->map);
    if (!solution->has_exit && !options->picture)
        return true;
    if (options->picture && !can_draw(with))
        return false;

    size_t size = options->memory ? options->memory : PLAT_SOLVE_MEMORY;
    void *memory = malloc(size);
    bool done = search(with, memory, size);
    solution->states = with->route.states;
    if (done && solution->has_exit)
        solution->result = with->route.result;
    if (solution->result == PLAT_ROUTE_FOUND)
        done = take_route(with, &solution->keys);
    if (done && options->picture) {
        const plat_map *map = &with->play->map;
        const plat_scene scene = {{0, 0, map->width, map->height}, paint, with};
        done = plat_save_png(&scene, options->picture, with->error);
    }
    free(memory);
    return done;
}

bool plat_level_solve(const plat_level *level, const plat_solve_options *options,
                      plat_solution *solution, plat_level_error *error)
{
    static const plat_solve_options no_options;
    solver with = {
        .options = options ? options : &no_options,
        .path = level->files.items[0],
        .error = error,
        .keys = &solution->keys,
        .play = plat_play_new(level, error),
    };
    *solution = (plat_solution){.result = PLAT_ROUTE_IMPOSSIBLE};
    bool done = with.play && solve(&with, solution);
    if (!done)
        plat_keys_free(&solution->keys);
    plat_play_free(with.play);
    return done;
}
