#include "meaning_map.h"

#include "canvas.h"
#include "display.h"
#include "overlay.h"

#include <stdlib.h>
#include <string.h>

enum { OUTSIDE = 0x181420, GROUND = 0xF4F1E8, PLATFORM = 0x7C8AA8 };

/* In quarters of a pixel of the map for each of the canvas. */
static const int spans[] = {1, 2, 4, 8, 12, 16};
enum { LAST_SPAN = sizeof spans / sizeof *spans - 1 };

static plat_point size_of(const plat_level *level)
{
    return (plat_point){level->map.columns * level->map.tile_width,
                        level->map.rows * level->map.tile_height};
}

/* A level that is smaller than the view stays in its middle. */
static plat_coord within(plat_coord at, plat_coord view, plat_coord level)
{
    if (view >= level)
        return (level - view) / 2;
    return at < 0 ? 0 : at > level - view ? level - view : at;
}

void meaning_map_pan(meaning_map *map, const plat_level *level, plat_coord dx, plat_coord dy)
{
    map->view.x = within(map->view.x + dx, map->view.width, size_of(level).x);
    map->view.y = within(map->view.y + dy, map->view.height, size_of(level).y);
}

static void centre_on(meaning_map *map, const plat_level *level, const plat_rect *box)
{
    meaning_map_pan(map, level, box->x + (box->width - map->view.width) / 2 - map->view.x,
                    box->y + (box->height - map->view.height) / 2 - map->view.y);
}

/* A long level need only fit from top to bottom, but none is enlarged past the view's sides. */
static bool fits(const meaning_map *map, const plat_level *level, int span)
{
    return map->place.height * span / 4 >= size_of(level).y &&
           (span >= 4 || map->place.width * span / 4 >= size_of(level).x);
}

void meaning_map_zoom(meaning_map *map, const plat_level *level, int steps)
{
    int fitting = 0;
    while (fitting < LAST_SPAN && !fits(map, level, spans[fitting]))
        fitting++;
    int index = fitting - map->zoom - steps;
    index = index < 0 ? 0 : index > LAST_SPAN ? LAST_SPAN : index;
    map->zoom = fitting - index;
    const plat_rect before = map->view.width ? map->view : level->hero;
    map->view.width = map->place.width * spans[index] / 4;
    map->view.height = map->place.height * spans[index] / 4;
    centre_on(map, level, &before);
}

void meaning_map_place(meaning_map *map, const plat_level *level, const plat_rect *place)
{
    map->place = *place;
    meaning_map_zoom(map, level, 0);
}

typedef struct search {
    plat_rect view, nearest;
    int64_t distance; /* 0 once something is in view. */
} search;

static void keep_nearest(void *user, const plat_rect *box)
{
    search *s = user;
    int64_t distance = llabs(box->x - s->view.x - s->view.width / 2) +
                       llabs(box->y - s->view.y - s->view.height / 2) + 1;
    distance = plat_rect_overlaps(box, &s->view) ? 0 : distance;
    if (distance < s->distance) {
        s->distance = distance;
        s->nearest = *box;
    }
}

void meaning_map_find(meaning_map *map, const meanings *m)
{
    const plat_level *level = m->session->level;
    search s = {map->view, map->view, INT64_MAX};
    meanings_visit(m, m->chosen, &(plat_rect){0, 0, size_of(level).x, size_of(level).y},
                   keep_nearest, &s);
    if (s.distance)
        centre_on(map, level, &s.nearest);
}

plat_point meaning_map_pixel(const meaning_map *map, plat_point at)
{
    return (plat_point){map->view.x + (at.x - map->place.x) * map->view.width / map->place.width,
                        map->view.y + (at.y - map->place.y) * map->view.height / map->place.height};
}

/* The art is paled, so that the colours of collision stand out from it. */
static void paint_level(const plat_picture *picture, const session *s)
{
    const plat_level *level = s->level;
    const plat_rect whole = {0, 0, size_of(level).x, size_of(level).y};
    plat_picture_fill(picture, &picture->area, canvas_colour(GROUND, 255));
    for (size_t i = 0; s->painter && i < level->layer_count; i++)
        if (level->layers[i].visible)
            plat_painter_draw(s->painter, picture, &level->layers[i], NULL);
    plat_picture_fill(picture, &picture->area, canvas_colour(GROUND, 150));
    plat_picture_collision(picture, level, 210);
    for (size_t i = 0; i < level->platform_count; i++)
        plat_picture_fill(picture, &level->platforms[i].box, canvas_colour(PLATFORM, 255));
    plat_coord rim = picture->area.width + picture->area.height;
    canvas_outline(picture, &(plat_rect){-rim, -rim, whole.width + 2 * rim, whole.height + 2 * rim},
                   rim, canvas_colour(OUTSIDE, 255));
    display_hero(picture, &level->hero, HERO_STAND, 0);
}

/* Which pixels of the place show the chosen item, with a margin of one pixel. */
typedef struct stencil {
    const meaning_map *map;
    plat_picture marks;
} stencil;

static void mark(void *user, const plat_rect *box)
{
    const stencil *to = user;
    const plat_picture inner = {.area = to->map->place};
    plat_rect place = overlay_place(&inner, &to->map->view, box);
    place.width += !place.width;
    place.height += !place.height;
    plat_picture_fill(&to->marks, &place, canvas_colour(0, 255));
}

/* A dashed line goes round the chosen item, and so leaves its colours as they are. */
static void outline_chosen(const meaning_map *map, const meanings *m, const plat_picture *picture)
{
    const plat_rect *area = &picture->area;
    plat_coord stride = area->width + 2;
    stencil to = {map,
                  {allocate((size_t)stride * (size_t)(area->height + 2), sizeof(plat_pixel)),
                   {-1, -1, stride, area->height + 2}}};
    meanings_visit(m, m->chosen, &map->view, mark, &to);
    for (plat_coord y = 0; y < area->height; y++) {
        for (plat_coord x = 0; x < area->width; x++) {
            const plat_pixel *at = &to.marks.pixels[(y + 1) * stride + x + 1];
            if (at->alpha &&
                !(at[-1].alpha && at[1].alpha && at[-stride].alpha && at[stride].alpha))
                picture->pixels[y * area->width + x] =
                    canvas_colour((x + y) / 3 % 2 ? CHOSEN_COLOUR : OUTSIDE, 255);
        }
    }
    free(to.marks.pixels);
}

void meaning_map_draw(meaning_map *map, const meanings *m, const plat_picture *canvas)
{
    const plat_rect area = {0, 0, map->place.width, map->place.height};
    if (!map->fresh || memcmp(&area, &map->picture.area, sizeof area) != 0) {
        plat_picture level = {0};
        canvas_resize(&level, &map->view);
        paint_level(&level, m->session);
        canvas_resize(&map->picture, &area);
        canvas_stretch(&map->picture, &area, &level);
        free(level.pixels);
        if (m->count)
            outline_chosen(map, m, &map->picture);
        map->fresh = true;
    }
    canvas_stretch(canvas, &map->place, &map->picture);
}
