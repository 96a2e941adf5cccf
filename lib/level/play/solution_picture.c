/* Drawing what solving a level found, over the diagram of its collision. */
#include "common/destination.h"
#include "picture/picture.h"
#include "play/solver.h"

/* Presses with less margin than these are ringed in red, and in amber. */
enum { TIGHTEST_MARGIN = 1, TIGHT_MARGIN = 3 };

static const plat_pixel route_colour = {220, 30, 110, 255}, stuck_colour = {20, 20, 30, 255};
static const plat_pixel tightest_colour = {200, 0, 0, 255}, tight_colour = {240, 150, 0, 255};

uint8_t plat_press_margin(const plat_press *press)
{
    return press->early < press->late ? press->early : press->late;
}

plat_pixel plat_solution_cell_colour(uint8_t cell)
{
    static const plat_pixel colours[] = {[PLAT_CELL_REACHED] = {70, 190, 120, 70},
                                         [PLAT_CELL_LIKELY_TRAP] = {150, 90, 230, 110},
                                         [PLAT_CELL_PROVEN_TRAP] = {90, 20, 170, 200}};
    return colours[cell];
}

static void paint_cells(const plat_solver *solver, const plat_picture *band)
{
    const plat_map *map = &solver->play->map;
    plat_coord bottom = band->area.y + band->area.height;
    for (plat_coord row = band->area.y / map->tile_height; row * map->tile_height < bottom; row++) {
        const uint8_t *cells = solver->solution->cells + (size_t)row * (size_t)map->columns;
        for (plat_coord column = 0; column < map->columns; column++) {
            const plat_rect cell = {column * map->tile_width, row * map->tile_height,
                                    map->tile_width, map->tile_height};
            if (cells[column])
                plat_picture_fill(band, &cell, plat_solution_cell_colour(cells[column]));
        }
    }
}

/* A dot at the hero's centre on each frame, so their spacing shows its speed. */
static void paint_route(const plat_solver *solver, const plat_picture *band)
{
    const plat_keys *keys = &solver->solution->keys;
    const plat_rect *hero = &solver->play->hero->box;
    plat_coord size = 2 + solver->play->map.tile_height / 16;
    for (size_t i = 0; i < keys->count; i++) {
        plat_play_step(solver->play, keys->frames[i]);
        const plat_rect dot = {hero->x + (hero->width - size) / 2,
                               hero->y + (hero->height - size) / 2, size, size};
        plat_picture_fill(band, &dot, route_colour);
    }
    plat_play_restart(solver->play);
}

static void paint_ring(const plat_solver *solver, const plat_picture *band, plat_point centre,
                       plat_pixel colour)
{
    plat_coord outer = solver->play->map.tile_height * 3 / 4 + 2, inner = outer - outer / 8 - 1;
    for (plat_coord y = -outer; y <= outer; y++) {
        for (plat_coord x = -outer; x <= outer; x++) {
            if (x * x + y * y < outer * outer && x * x + y * y >= inner * inner - inner)
                plat_picture_fill(band, &(plat_rect){centre.x + x, centre.y + y, 1, 1}, colour);
        }
    }
}

static void paint_presses(const plat_solver *solver, const plat_picture *band, uint8_t under,
                          plat_pixel colour)
{
    const plat_solution *solution = solver->solution;
    for (size_t i = 0; i < solution->press_count; i++) {
        if (plat_press_margin(&solution->presses[i]) < under)
            paint_ring(solver, band, solution->presses[i].place, colour);
    }
}

static bool paint(void *user, const plat_picture *band)
{
    const plat_solver *solver = user;
    plat_picture_diagram(band, solver->play->level, false);
    paint_cells(solver, band);
    paint_route(solver, band);
    paint_presses(solver, band, TIGHT_MARGIN, tight_colour);
    paint_presses(solver, band, TIGHTEST_MARGIN, tightest_colour);
    if (solver->solution->has_exit && !solver->solution->keys.count)
        paint_ring(solver, band, solver->solution->stuck, stuck_colour);
    return true;
}

bool plat_solver_can_draw(const plat_solver *solver)
{
    const plat_map *map = &solver->play->map;
    return plat_check_destination(solver->play->level, solver->options->picture, "png",
                                  solver->error) &&
           plat_check_picture_size(map->width, map->height, PLAT_PNG_MAX, solver->path,
                                   solver->error);
}

bool plat_solver_draw(plat_solver *solver)
{
    const plat_map *map = &solver->play->map;
    const plat_scene scene = {{0, 0, map->width, map->height}, paint, solver};
    return plat_save_png(&scene, solver->options->picture, solver->error);
}
