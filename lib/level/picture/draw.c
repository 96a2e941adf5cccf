/* What a layer shows, as sprites: parts of images, each with its place on the map. */
#include "common/number.h"
#include "common/sprites.h"
#include "picture/drawing.h"

#include <math.h>

/* LDtk goes by the sizes in its file, and Tiled by those of the pictures. */
static bool measure(const plat_drawing *to, int image, plat_point *size)
{
    const plat_draw_options *options = to->options;
    return options->measure && image >= 0 && to->level->format == PLAT_FORMAT_TILED &&
           options->measure(options->user, image, size);
}

/* As plat_tile_source(), but a picture may have changed size since the map was saved. */
static bool find_source(const plat_drawing *to, plat_gid gid, plat_sprite *sprite)
{
    const plat_tileset *set = plat_level_tileset(to->level, gid);
    const plat_tile_info *tile = plat_level_tile(to->level, gid);
    plat_tile_source(to->level, gid, sprite);
    plat_point size;
    if (tile && tile->image >= 0) {
        if (!tile->cropped && measure(to, tile->image, &size))
            sprite->source = (plat_rect){0, 0, size.x, size.y};
    } else if (set && measure(to, set->image, &size)) {
        plat_sheet_source(set, plat_tiles_along(set, size.x, set->tile_width), gid, sprite);
    }
    return sprite->image >= 0;
}

/* As in Tiled, an animation stops at a frame that has no duration. */
static uint32_t current_frame(const plat_tile_info *tile, uint64_t time)
{
    uint64_t period = 0;
    size_t count = 0;
    while (count < tile->frame_count && tile->frames[count].milliseconds)
        period += tile->frames[count++].milliseconds;
    if (count == tile->frame_count)
        time %= period;
    size_t at = 0;
    for (; at < count && time >= tile->frames[at].milliseconds; at++)
        time -= tile->frames[at].milliseconds;
    return tile->frames[at].id;
}

/* A frame fills the place of the tile that it stands in for. */
static void show_tile(const plat_drawing *to, plat_gid gid, plat_sprite *sprite, plat_exact_box box)
{
    const plat_tile_info *tile = plat_level_tile(to->level, gid);
    if (tile && tile->frame_count) {
        plat_sprite frame;
        plat_gid first = (gid & PLAT_GID_MASK) - tile->id;
        if (!find_source(to, first + current_frame(tile, to->options->milliseconds), &frame))
            return;
        sprite->image = frame.image;
        sprite->source = frame.source;
    }
    plat_show_sprite(to, sprite, box);
}

/* How far any tile can stick out of its cell, in pixels. */
static double overhang(const plat_level *level)
{
    double most = 0;
    for (size_t i = 0; i < level->tileset_count; i++) {
        const plat_tileset *set = &level->tilesets[i];
        most = fmax(most, fmax(set->tile_width, set->tile_height) +
                              fmax(fabs((double)set->offset.x), fabs((double)set->offset.y)));
    }
    return most;
}

/* The index, from 0 to `count`, of the cell that holds a pixel. */
static size_t cell_at(double pixel, int size, plat_coord count)
{
    return (size_t)fmax(0, fmin(count, floor(pixel / size)));
}

static void draw_cell(const plat_drawing *to, plat_gid gid, double x, double y)
{
    plat_sprite sprite;
    if (!find_source(to, gid, &sprite))
        return;
    plat_place_in_cell(plat_level_tileset(to->level, gid), to->layer, &sprite);
    const plat_rect *place = &sprite.target;
    show_tile(to, gid, &sprite,
              (plat_exact_box){x + place->x, y + place->y, place->width, place->height});
}

static void draw_cells(const plat_drawing *to)
{
    const plat_layer *layer = to->layer;
    const plat_rect *grid = &layer->grid;
    const plat_exact_box *area = &to->wanted;
    int width = layer->tile_width, height = layer->tile_height;
    double x = layer->offset.x + (double)grid->x * width;
    double y = layer->offset.y + (double)grid->y * height;
    double reach = overhang(to->level);
    size_t left = cell_at(area->x - x - reach, width, grid->width);
    size_t right = cell_at(area->x - x + area->width + reach + width, width, grid->width);
    size_t top = cell_at(area->y - y - reach, height, grid->height);
    size_t bottom = cell_at(area->y - y + area->height + reach + height, height, grid->height);

    for (size_t down = 0; top + down < bottom; down++) {
        size_t row = layer->draw_upward ? bottom - 1 - down : top + down;
        for (size_t across = 0; left + across < right; across++) {
            size_t column = layer->draw_leftward ? right - 1 - across : left + across;
            plat_gid gid = layer->cells[row * (size_t)grid->width + column];
            if (gid)
                draw_cell(to, gid, x + (double)column * width, y + (double)row * height);
        }
    }
}

static void draw_placed(const plat_drawing *to, const plat_placed_tile *tile)
{
    const plat_layer *layer = to->layer;
    plat_sprite sprite;
    if (!plat_tile_source(to->level, tile->gid, &sprite))
        return;
    sprite.opacity = tile->opacity;
    double width = sprite.source.width, height = sprite.source.height;
    double x = tile->at.x + layer->tile_pivot.x * (layer->tile_width - width);
    double y = tile->at.y + layer->tile_pivot.y * (layer->tile_height - height);
    plat_show_sprite(to, &sprite,
                     (plat_exact_box){layer->offset.x + x, layer->offset.y + y, width, height});
}

static void draw_tile_object(const plat_drawing *to, const plat_level_object *object)
{
    plat_sprite sprite;
    if (!find_source(to, object->gid, &sprite))
        return;
    sprite.rotation = object->rotation;
    sprite.opacity = fmax(0, fmin(1, object->opacity));
    plat_exact_box box = plat_fit_tile(plat_level_tileset(to->level, object->gid), &sprite.source,
                                       object->width, object->height);
    plat_vertex at = plat_object_point(object, box.x, box.y);
    show_tile(to, object->gid, &sprite, (plat_exact_box){at.x, at.y, box.width, box.height});
}

/* Where the first copy of an image goes along one axis, and how many there are. */
static int copies(bool repeats, double size, double from, double length, double *first)
{
    if (!repeats)
        return 1;
    *first += floor((from - *first) / size) * size;
    return (int)ceil((from + length - *first) / size);
}

static void draw_image(const plat_drawing *to)
{
    const plat_layer *layer = to->layer;
    plat_sprite sprite = {.image = layer->image, .source = layer->source, .opacity = 1};
    plat_point size = {layer->target.width, layer->target.height};
    if (measure(to, layer->image, &size))
        sprite.source = (plat_rect){0, 0, size.x, size.y};
    double x = (double)layer->offset.x + layer->target.x;
    double y = (double)layer->offset.y + layer->target.y;
    if (size.x < 1 || size.y < 1) {
        sprite.source = (plat_rect){0};
        sprite.target = (plat_rect){plat_round_coord(x), plat_round_coord(y), 0, 0};
        to->options->hook(to->options->user, &sprite);
        return;
    }
    int across = copies(layer->repeat_x, size.x, to->wanted.x, to->wanted.width, &x);
    int down = copies(layer->repeat_y, size.y, to->wanted.y, to->wanted.height, &y);
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            plat_show_sprite(to, &sprite,
                             (plat_exact_box){x + (double)column * size.x, y + (double)row * size.y,
                                              size.x, size.y});
}

void plat_level_draw_with(const plat_level *level, const plat_layer *layer, const plat_rect *area,
                          const plat_draw_options *options)
{
    double scale = layer->scale;
    const plat_drawing to = {
        .level = level,
        .layer = layer,
        .options = options,
        .area = area,
        .wanted = {area->x / scale, area->y / scale, area->width / scale, area->height / scale}};
    if (layer->image >= 0)
        draw_image(&to);
    if (layer->kind == PLAT_LAYER_TILES && layer->cells && !layer->placed_count)
        draw_cells(&to);
    for (size_t i = 0; i < layer->placed_count; i++)
        draw_placed(&to, &layer->placed[i]);
    for (size_t i = 0; i < layer->object_count; i++) {
        const plat_level_object *object =
            &layer->objects[layer->draw_order ? layer->draw_order[i] : i];
        if (object->visible)
            (object->art ? plat_draw_entity : draw_tile_object)(&to, object);
    }
}

void plat_level_draw(const plat_level *level, const plat_layer *layer, const plat_rect *area,
                     plat_sprite_hook hook, void *user)
{
    plat_level_draw_with(level, layer, area, &(plat_draw_options){.hook = hook, .user = user});
}

plat_point plat_layer_parallax(const plat_layer *layer, const plat_rect *view)
{
    double x = view->x + view->width / 2.0 - layer->parallax_origin.x;
    double y = view->y + view->height / 2.0 - layer->parallax_origin.y;
    /* Rounding halves the same way on both sides of the origin keeps the steps even. */
    return (plat_point){plat_round_coord(floor(x * (1 - layer->parallax_x) + 0.5)),
                        plat_round_coord(floor(y * (1 - layer->parallax_y) + 0.5))};
}
