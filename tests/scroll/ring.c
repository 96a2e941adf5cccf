#include "ring.h"

#include <stdlib.h>

static void record(void *user, const plat_run *run)
{
    ring *r = user;
    int last_column = run->column + (run->vertical ? 0 : run->count - 1);
    int last_row = run->row + (run->vertical ? run->count - 1 : 0);
    if (run->count == 0 || last_column >= r->def.columns || last_row >= r->def.rows)
        cr_assert_fail("a run is empty or leaves the ring");
    for (int i = 0; i < run->count; i++)
        r->memory[run->row + i * run->vertical][run->column + i * !run->vertical] =
            run->tiles[i * run->stride];
    r->runs++;
    r->writes += run->count;
}

void ring_init(ring *r, int columns, int rows)
{
    r->cells = malloc(sizeof *r->cells * columns * rows);
    for (int i = 0; i < columns * rows; i++)
        r->cells[i] = (plat_tile)(1 + (i * 2654435761U >> 12) % 251);
    r->animator = NULL;
    r->map.columns = columns;
    r->map.rows = rows;
    ring_resize_tiles(r, 8, 8);
    r->def =
        (plat_scroll_def){.map = &r->map, .columns = 64, .rows = 64, .write = record, .user = r};
    r->view = (plat_rect){0, 0, 256, 192};
}

void ring_resize_tiles(ring *r, int width, int height)
{
    plat_map_def def = {
        .cells = r->cells,
        .columns = r->map.columns,
        .rows = r->map.rows,
        .tile_width = (int16_t)width,
        .tile_height = (int16_t)height,
    };
    cr_assert_eq(plat_map_init(&r->map, &def), PLAT_OK);
}

void ring_free(ring *r)
{
    free(r->cells);
}

void ring_start(ring *r)
{
    for (int i = 0; i < RING_MOST * RING_MOST; i++)
        r->memory[i / RING_MOST][i % RING_MOST] = -1;
    cr_assert_eq(plat_scroll_init(&r->scroll, &r->def), PLAT_OK);
}

static int modulo(int value, int modulus)
{
    return (value % modulus + modulus) % modulus;
}

/* The id that should show at a pixel of the map, given the size of a cell. */
static long wanted_at(const ring *r, int x, int y, int width, int height)
{
    const plat_map *map = &r->map;
    if (map->edges.left == PLAT_EDGE_WRAP)
        x = modulo(x, map->width);
    if (map->edges.top == PLAT_EDGE_WRAP)
        y = modulo(y, map->height);
    bool inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
    long tile = inside ? r->cells[y / map->tile_height * map->columns + x / map->tile_width] : 0;
    if (r->animator)
        tile = r->shown_as(tile, r->time);
    int wide = map->tile_width / width, high = map->tile_height / height;
    return tile * wide * high + modulo(y, map->tile_height) / height * wide +
           modulo(x, map->tile_width) / width;
}

void ring_show(ring *r, int x, int y)
{
    r->view.x = x;
    r->view.y = y;
    r->runs = r->writes = 0;
    /* Half the time, by the way that a Game Boy's build takes. */
    if ((x + y) & 1)
        plat_scroll_update_(&r->scroll, &r->view);
    else
        plat_scroll_update(&r->scroll, &r->view);
    if (r->animator)
        plat_animator_update(r->animator, r->time);

    int width = r->def.cell_size ? r->def.cell_size : r->map.tile_width;
    int height = r->def.cell_size ? r->def.cell_size : r->map.tile_height;
    const plat_point *offset = &r->scroll.offset;
    if (r->scroll.written != r->writes || (offset->x - x) % width || (offset->y - y) % height ||
        offset->x / width >= r->def.columns || offset->y / height >= r->def.rows)
        cr_assert_fail("the count or the offset is wrong at %d, %d", x, y);
    /* The view's first pixel, then the first of each later cell. */
    for (int v = 0; v < r->view.height; v += height - modulo(y + v, height)) {
        for (int u = 0; u < r->view.width; u += width - modulo(x + u, width)) {
            long shown = r->memory[(offset->y + v) / height % r->def.rows]
                                  [(offset->x + u) / width % r->def.columns];
            if (shown != wanted_at(r, x + u, y + v, width, height))
                cr_assert_fail("pixel %d, %d of the view at %d, %d is wrong", u, v, x, y);
        }
    }
}
