/* What a layer shows, as sprites: parts of images, each with its place on the map. */
#include "common/sprites.h"

#include "common/number.h"

#include <math.h>

typedef struct drawing {
    const plat_level *level;
    const plat_layer *layer;
    const plat_rect *area;
    plat_sprite_hook hook;
    void *user;
} drawing;

bool plat_tile_source(const plat_level *level, plat_gid gid, plat_sprite *sprite)
{
    const plat_tileset *set = plat_level_tileset(level, gid);
    const plat_tile_info *tile = plat_level_tile(level, gid);
    *sprite = (plat_sprite){.image = -1, .flips = gid & PLAT_FLIPS};
    if (tile && tile->image >= 0) {
        sprite->image = tile->image;
        sprite->source = tile->source;
    } else if (set) {
        sprite->source.width = (plat_coord)set->tile_width;
        sprite->source.height = (plat_coord)set->tile_height;
        if (set->columns > 0) {
            int id = (int)((gid & PLAT_GID_MASK) - set->first_gid);
            double column = id % set->columns, row = floor((double)id / set->columns);
            sprite->image = set->image;
            sprite->source.x =
                plat_round_coord(set->margin + column * (set->tile_width + set->spacing));
            sprite->source.y =
                plat_round_coord(set->margin + row * (set->tile_height + set->spacing));
        }
    }
    return sprite->image >= 0;
}

bool plat_cell_sprite(const plat_level *level, const plat_layer *layer, plat_gid gid,
                      plat_sprite *sprite)
{
    bool shown = plat_tile_source(level, gid, sprite);
    const plat_tileset *set = plat_level_tileset(level, gid);
    plat_rect *target = &sprite->target;
    target->width = gid & PLAT_FLIP_DIAGONAL ? sprite->source.height : sprite->source.width;
    target->height = gid & PLAT_FLIP_DIAGONAL ? sprite->source.width : sprite->source.height;
    if (!set || set->fit_to_cell || !target->width || !target->height) {
        target->width = (plat_coord)layer->tile_width;
        target->height = (plat_coord)layer->tile_height;
    }
    target->x = set ? set->offset.x : 0;
    target->y = (plat_coord)((set ? set->offset.y : 0) + layer->tile_height - target->height);
    return shown;
}

plat_vertex plat_object_point(const plat_level_object *object, double x, double y)
{
    double angle = fmod(object->rotation, 360) * PLAT_DEGREE;
    double cosine = cos(angle), sine = sin(angle);
    return (plat_vertex){object->x + x * cosine - y * sine, object->y + x * sine + y * cosine};
}

static void show(const drawing *to, plat_sprite *sprite, double x, double y)
{
    sprite->target.x = plat_round_coord(x);
    sprite->target.y = plat_round_coord(y);
    if (sprite->rotation != 0 || plat_rect_overlaps(&sprite->target, to->area))
        to->hook(to->user, sprite);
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

static void draw_cells(const drawing *to)
{
    const plat_layer *layer = to->layer;
    const plat_rect *grid = &layer->grid, *area = to->area;
    int width = layer->tile_width, height = layer->tile_height;
    double left = layer->offset.x + (double)grid->x * width;
    double top = layer->offset.y + (double)grid->y * height;
    double reach = overhang(to->level);
    size_t first_column = cell_at(area->x - left - reach, width, grid->width);
    size_t end_column = cell_at(area->x - left + area->width + reach + width, width, grid->width);
    size_t end_row = cell_at(area->y - top + area->height + reach + height, height, grid->height);

    for (size_t row = cell_at(area->y - top - reach, height, grid->height); row < end_row; row++) {
        for (size_t column = first_column; column < end_column; column++) {
            plat_gid gid = layer->cells[row * (size_t)grid->width + column];
            plat_sprite sprite;
            if (gid && plat_cell_sprite(to->level, layer, gid, &sprite))
                show(to, &sprite, left + (double)column * width + sprite.target.x,
                     top + (double)row * height + sprite.target.y);
        }
    }
}

static void draw_placed(const drawing *to, const plat_placed_tile *tile)
{
    plat_sprite sprite;
    if (!plat_tile_source(to->level, tile->gid, &sprite))
        return;
    sprite.target = sprite.source;
    show(to, &sprite, (double)to->layer->offset.x + tile->at.x,
         (double)to->layer->offset.y + tile->at.y);
}

static void draw_object(const drawing *to, const plat_level_object *object)
{
    plat_sprite sprite;
    if (!object->visible || !plat_tile_source(to->level, object->gid, &sprite))
        return;
    sprite.target.width = plat_round_coord(object->width);
    sprite.target.height = plat_round_coord(object->height);
    sprite.rotation = object->rotation;
    const plat_point *offset = &plat_level_tileset(to->level, object->gid)->offset;
    plat_vertex at =
        plat_object_point(object, offset->x * object->width / fmax(1, sprite.source.width),
                          offset->y * object->height / fmax(1, sprite.source.height));
    show(to, &sprite, at.x, at.y);
}

/* Where the first copy of an image goes along one axis, and how many there are. */
static int copies(bool repeats, double size, double from, double length, double *first)
{
    if (!repeats)
        return 1;
    *first += floor((from - *first) / size) * size;
    return (int)ceil((from + length - *first) / size);
}

static void draw_image(const drawing *to)
{
    const plat_layer *layer = to->layer;
    plat_sprite sprite = {.image = layer->image, .source = layer->source, .target = layer->target};
    double width = layer->target.width, height = layer->target.height;
    double x = (double)layer->offset.x + layer->target.x;
    double y = (double)layer->offset.y + layer->target.y;
    if (width < 1 || height < 1) {
        sprite = (plat_sprite){.image = layer->image,
                               .target = {plat_round_coord(x), plat_round_coord(y), 0, 0}};
        to->hook(to->user, &sprite);
        return;
    }
    int across = copies(layer->repeat_x, width, to->area->x, to->area->width, &x);
    int down = copies(layer->repeat_y, height, to->area->y, to->area->height, &y);
    for (int row = 0; row < down; row++)
        for (int column = 0; column < across; column++)
            show(to, &sprite, x + column * width, y + row * height);
}

void plat_level_draw(const plat_level *level, const plat_layer *layer, const plat_rect *area,
                     plat_sprite_hook hook, void *user)
{
    const drawing to = {level, layer, area, hook, user};
    if (layer->image >= 0)
        draw_image(&to);
    if (layer->kind == PLAT_LAYER_TILES && layer->cells && !layer->placed_count)
        draw_cells(&to);
    for (size_t i = 0; i < layer->placed_count; i++)
        draw_placed(&to, &layer->placed[i]);
    for (size_t i = 0; i < layer->object_count; i++)
        draw_object(&to, &layer->objects[i]);
}
