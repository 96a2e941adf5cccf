/* Shows a level through the wrapping background's memory.
 *
 * The hardware's tiles are 8x8. So that a level's can be any size, each takes one entry, and the
 * entry is drawn at the level's size.
 */
#include "display_parts.h"

#include "backdrop.h"
#include "canvas.h"

enum { RING = 64, BACKDROP_HEIGHT = 192, OUTSIDE = 0x181420 };

void wrapbg_open(display *d)
{
    plat_wrapbg_init(&d->background,
                     &(plat_wrapbg_def){.map = &d->session->looks, .memory = d->entries});
    video screen = video_in_memory(&d->backdrop, BACKDROP_WIDTH, BACKDROP_HEIGHT);
    video_clear(&screen);
    backdrop_start(&screen);
}

/* It is stretched by a whole factor, and stands on the bottom of the view. */
static void draw_backdrop(display *d, const plat_rect *view)
{
    static uint16_t colours[BACKDROP_WIDTH * BACKDROP_HEIGHT];
    static plat_pixel pixels[BACKDROP_WIDTH * BACKDROP_HEIGHT];
    int times = view->height < BACKDROP_HEIGHT ? 1 : (view->height + 64) / BACKDROP_HEIGHT;
    plat_camera camera = d->session->play->camera;
    camera.view.x = view->x / times;
    camera.view.y = view->y / times;
    video screen = video_in_memory(&d->backdrop, BACKDROP_WIDTH, BACKDROP_HEIGHT);
    backdrop_draw(&screen, &camera);
    video_render(&screen, colours);
    for (int i = 0; i < BACKDROP_WIDTH * BACKDROP_HEIGHT; i++)
        pixels[i] = canvas_video_colour(colours[i]);

    plat_picture_fill(&d->picture, view, canvas_video_colour(screen.colours[0]));
    plat_picture backdrop = {pixels, {0, 0, BACKDROP_WIDTH, BACKDROP_HEIGHT}};
    plat_rect box = {view->x, view->y + view->height - times * BACKDROP_HEIGHT,
                     times * BACKDROP_WIDTH, times * BACKDROP_HEIGHT};
    for (; box.x < view->x + view->width; box.x += box.width)
        canvas_stretch(&d->picture, &box, &backdrop);
}

static bool is_outside(const plat_map *map, plat_coord column, plat_coord row)
{
    return (column < 0 && map->edges.left != PLAT_EDGE_WRAP) ||
           (column >= map->columns && map->edges.right != PLAT_EDGE_WRAP) ||
           (row >= map->rows && map->edges.bottom != PLAT_EDGE_WRAP) ||
           (row < 0 && map->edges.top != PLAT_EDGE_WRAP);
}

static void draw_cells(display *d, const plat_rect *cells)
{
    const plat_map *map = &d->session->play->map;
    plat_wrapbg_update(&d->background, &(plat_rect){cells->x * 8, cells->y * 8, cells->width * 8,
                                                    cells->height * 8});
    for (plat_coord y = 0; y < cells->height; y++)
        for (plat_coord x = 0; x < cells->width; x++) {
            plat_tile look = plat_wrapbg_entry_at(&d->background, x * 8, y * 8);
            plat_rect box = {(cells->x + x) * map->tile_width, (cells->y + y) * map->tile_height,
                             map->tile_width, map->tile_height};
            if (is_outside(map, cells->x + x, cells->y + y))
                plat_picture_fill(&d->picture, &box, canvas_colour(OUTSIDE, 255));
            else if (look)
                canvas_stretch(&d->picture, &box, display_look(d, look));
        }
}

/* A view of more cells than the background has is drawn in parts. */
void wrapbg_draw(display *d, const plat_rect *view)
{
    draw_backdrop(d, view);
    plat_rect all;
    plat_map_cells_under(&d->session->play->map, view, &all);
    for (plat_coord y = 0; y < all.height; y += RING)
        for (plat_coord x = 0; x < all.width; x += RING)
            draw_cells(d, &(plat_rect){all.x + x, all.y + y,
                                       all.width - x < RING ? all.width - x : RING,
                                       all.height - y < RING ? all.height - y : RING});
}
