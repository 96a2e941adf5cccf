#include "display_parts.h"

#include "canvas.h"
#include "hero.h"
#include "terrain.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { BACKGROUND = 0x202838, FEWEST_ROWS = 12, WIDEST_VIEW = 1024, LARGEST_SIDE = 4096 };

plat_coord floor_div(int64_t value, plat_coord divisor)
{
    return (plat_coord)(value / divisor - (value % divisor < 0));
}

static void find_platform_art(display *d)
{
    const plat_level *level = d->session->level;
    size_t most = 1;
    d->has_art = allocate(level->platform_count + 1, sizeof *d->has_art);
    for (size_t i = 0; i < level->layer_count; i++) {
        const plat_layer *layer = &level->layers[i];
        most = layer->object_count > most ? layer->object_count : most;
        for (size_t k = 0; k < layer->object_count; k++) {
            const plat_level_object *object = &layer->objects[k];
            if (object->platform)
                d->has_art[object->platform - 1] =
                    layer->visible && object->visible && (object->gid || object->art);
        }
    }
    d->moved = allocate(most, sizeof *d->moved);
}

display *display_new(session *s)
{
    display *d = allocate(1, sizeof *d);
    d->session = s;
    d->lacks_picture = !s->painter || !s->level->image_count;
    d->look_count = terrain_look_count(&s->play->map);
    d->looks = allocate((size_t)d->look_count, sizeof *d->looks);
    find_platform_art(d);
    wrapbg_open(d);
    fb96_open(d);
    return d;
}

void display_free(display *d)
{
    if (!d)
        return;
    for (int i = 0; i < d->look_count; i++)
        free(d->looks[i].pixels);
    free(d->looks);
    free(d->moved);
    free(d->has_art);
    free(d->sheet);
    free(d->in_sheet);
    free(d->picture.pixels);
    free(d);
}

static bool sets_view(const session *s)
{
    for (size_t i = 0; i < s->options.setting_count; i++)
        if (strncasecmp(s->options.settings[i], "view", 4) == 0)
            return true;
    return plat_properties_get(&s->level->properties, "view") != NULL;
}

/* The default view shows too few large tiles to play by, so it is multiplied. */
plat_point display_view_size(const session *s, int mode)
{
    const plat_map *map = &s->play->map;
    if (mode == SHOW_FB96)
        return (plat_point){PLAT_FB96_WIDTH / 8 * map->tile_width,
                            PLAT_FB96_HEIGHT / 8 * map->tile_height};
    plat_point view = s->level->view;
    int times = 1;
    if (!sets_view(s))
        while (view.y * times < FEWEST_ROWS * map->tile_height &&
               view.x * (times + 1) <= WIDEST_VIEW)
            times++;
    return (plat_point){view.x < LARGEST_SIDE ? view.x * times : LARGEST_SIDE,
                        view.y < LARGEST_SIDE ? view.y * times : LARGEST_SIDE};
}

static plat_pixel colour_of(const uint16_t *colours, char pixel)
{
    plat_pixel colour = canvas_video_colour(colours[video_colour_of(pixel)]);
    colour.alpha = pixel == '.' ? 0 : 255;
    return colour;
}

const plat_picture *display_look(display *d, plat_tile look)
{
    const plat_map *map = &d->session->play->map;
    plat_picture *picture = &d->looks[look];
    if (!picture->pixels) {
        size_t count = (size_t)map->tile_width * (size_t)map->tile_height;
        char *pixels = allocate(count, 1);
        terrain_paint(map, look, pixels);
        canvas_resize(picture, &(plat_rect){0, 0, map->tile_width, map->tile_height});
        for (size_t i = 0; i < count; i++)
            picture->pixels[i] = colour_of(art_colours, pixels[i]);
        free(pixels);
    }
    return picture;
}

static void draw_art(const plat_picture *canvas, const plat_rect *box, const art *source, int frame,
                     const uint16_t *colours, plat_gid flips)
{
    plat_pixel pixels[16 * 16], *to = pixels;
    for (int y = 0; y < source->height; y++)
        for (int x = 0; x < source->width; x++)
            *to++ = colour_of(colours, art_pixel(source, frame,
                                                 flips & PLAT_FLIP_X ? source->width - 1 - x : x,
                                                 flips & PLAT_FLIP_Y ? source->height - 1 - y : y));
    canvas_stretch(canvas, box, &(plat_picture){pixels, {0, 0, source->width, source->height}});
}

/* Whole multiples of the art look best, so it may be a little larger or smaller than the box. */
void display_hero(const plat_picture *canvas, const plat_rect *box, int frame, plat_gid flips)
{
    plat_coord side = box->height < 12 ? 8 : (box->height + 7) / 16 * 16;
    if (box->height < 6 || 4 * abs(side - box->height) > box->height + 4)
        side = box->height;
    plat_coord top = flips & PLAT_FLIP_Y ? box->y : box->y + box->height - side;
    plat_rect place = {box->x + (box->width - side) / 2, top, side, side};
    draw_art(canvas, &place, side < 12 ? &art_small_hero : &art_hero, frame, art_hero_colours,
             flips);
}

void display_player(const plat_picture *canvas, const plat_rect *box, const plat_play *play)
{
    bool flipped, upside_down = play->hero->gravity_direction == PLAT_GRAVITY_UP;
    int frame = hero_frame(&play->control, play->hero, &flipped);
    display_hero(canvas, box, frame, (flipped ? PLAT_FLIP_X : 0) | (upside_down ? PLAT_FLIP_Y : 0));
}

static plat_coord nearest_lap(plat_coord at, plat_coord centre, plat_coord size)
{
    return at - floor_div((int64_t)at - centre + size / 2, size) * size;
}

plat_rect display_place(const plat_map *map, const plat_rect *view, const plat_rect *box)
{
    plat_rect place = *box;
    if (map->edges.left == PLAT_EDGE_WRAP || map->edges.right == PLAT_EDGE_WRAP)
        place.x = nearest_lap(box->x, view->x + view->width / 2, map->width);
    if (map->edges.top == PLAT_EDGE_WRAP || map->edges.bottom == PLAT_EDGE_WRAP)
        place.y = nearest_lap(box->y, view->y + view->height / 2, map->height);
    return place;
}

static void draw_platform(const plat_picture *canvas, plat_rect box, bool one_way, int side)
{
    if (!plat_rect_overlaps(&box, &canvas->area))
        return;
    int pieces = (box.width + side - 1) / side;
    for (int i = 0; i < pieces; i++) {
        plat_coord left = (plat_coord)((int64_t)box.width * i / pieces);
        plat_coord right = (plat_coord)((int64_t)box.width * (i + 1) / pieces);
        plat_rect piece = {box.x + left, box.y, right - left, one_way ? side : box.height};
        draw_art(canvas, &piece, &art_props, one_way ? PROP_LIFT : PROP_BLOCK, art_colours, 0);
    }
}

static void draw_objects(const display *d, const plat_rect *view, bool over_art)
{
    const plat_play *play = d->session->play;
    for (plat_id id = 1; id < play->world.count; id++) {
        const plat_object *platform = &play->world.objects[id];
        if (!over_art || !d->has_art[id - 1])
            draw_platform(&d->picture, display_place(&play->map, view, &platform->body.box),
                          platform->one_way, play->map.tile_height);
    }
    plat_rect box = display_place(&play->map, view, &play->hero->box);
    plat_coord gap = plat_body_foot_gap(play->hero, &play->map);
    box.y += play->hero->gravity_direction == PLAT_GRAVITY_UP ? -gap : gap;
    if (d->session->dying / 4 % 2 == 0)
        display_player(&d->picture, &box, play);
}

/* A layer with its platforms where they are now. */
static plat_layer move_platforms(display *d, const plat_layer *layer, const plat_rect *view)
{
    const plat_play *play = d->session->play;
    plat_layer now = *layer;
    for (size_t i = 0; i < layer->object_count; i++) {
        size_t platform = layer->objects[i].platform;
        if (!platform)
            continue;
        if (now.objects != d->moved)
            now.objects = memcpy(d->moved, layer->objects, layer->object_count * sizeof *d->moved);
        const plat_rect *start = &play->level->platforms[platform - 1].box;
        plat_rect box = display_place(&play->map, view, &play->world.objects[platform].body.box);
        now.objects[i].x += box.x - start->x;
        now.objects[i].y += box.y - start->y;
    }
    return now;
}

static void draw_tileset(display *d, const plat_rect *view)
{
    const plat_level *level = d->session->level;
    uint32_t background = level->background < 0 ? BACKGROUND : (uint32_t)level->background;
    plat_picture_fill(&d->picture, view, canvas_colour(background, 255));
    plat_painter_set_time(d->session->painter, (uint32_t)(d->session->play->frame * 1000ULL / 60));
    for (size_t i = 0; i < level->layer_count; i++) {
        const plat_layer now = move_platforms(d, &level->layers[i], view), *layer = &now;
        plat_picture shifted = d->picture;
        plat_point shift = plat_layer_parallax(layer, view);
        shifted.area.x -= shift.x;
        shifted.area.y -= shift.y;
        plat_level_error error;
        if (layer->visible && !plat_painter_draw(d->session->painter, &shifted, layer, &error) &&
            !d->lacks_picture) {
            d->lacks_picture = true;
            session_say(d->session, "%s", error.text);
        }
    }
}

bool display_has_tileset(display *d, const plat_rect *view)
{
    if (!d->lacks_picture)
        display_draw(d, SHOW_TILESET, view);
    return !d->lacks_picture;
}

const plat_picture *display_draw(display *d, int mode, const plat_rect *view)
{
    if (mode == SHOW_FB96) {
        fb96_draw(d, view);
        return &d->picture;
    }
    canvas_resize(&d->picture, view);
    bool has_art = mode == SHOW_TILESET && d->session->painter;
    if (has_art)
        draw_tileset(d, view);
    else
        wrapbg_draw(d, view);
    draw_objects(d, view, has_art);
    return &d->picture;
}
