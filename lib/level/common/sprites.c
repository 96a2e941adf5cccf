#include "common/sprites.h"

#include "common/number.h"

#include <math.h>

int plat_tiles_along(const plat_tileset *set, int pixels, int tile)
{
    int step = tile + set->spacing, room = pixels - set->margin + set->spacing;
    return step > 0 && room > 0 ? room / step : 0;
}

void plat_sheet_source(const plat_tileset *set, int columns, plat_gid gid, plat_sprite *sprite)
{
    sprite->image = columns > 0 ? set->image : -1;
    sprite->source = (plat_rect){0, 0, (plat_coord)set->tile_width, (plat_coord)set->tile_height};
    if (columns > 0) {
        int id = (int)((gid & PLAT_GID_MASK) - set->first_gid);
        int column = id % columns, row = id / columns;
        sprite->source.x =
            plat_round_coord(set->margin + (double)column * (set->tile_width + set->spacing));
        sprite->source.y =
            plat_round_coord(set->margin + (double)row * (set->tile_height + set->spacing));
    }
}

bool plat_tile_source(const plat_level *level, plat_gid gid, plat_sprite *sprite)
{
    const plat_tileset *set = plat_level_tileset(level, gid);
    const plat_tile_info *tile = plat_level_tile(level, gid);
    *sprite = (plat_sprite){.image = -1, .flips = gid & PLAT_FLIPS, .opacity = 1};
    if (tile && tile->image >= 0) {
        sprite->image = tile->image;
        sprite->source = tile->source;
    } else if (set) {
        plat_sheet_source(set, set->columns, gid, sprite);
    }
    return sprite->image >= 0;
}

plat_exact_box plat_fit_tile(const plat_tileset *set, const plat_rect *source, double width,
                             double height)
{
    double own_width = fmax(1, source->width), own_height = fmax(1, source->height);
    double across = width / own_width, down = height / own_height;
    plat_exact_box box = {0, 0, width, height};
    if (set->keep_proportions) {
        across = down = fmin(across, down);
        box.width = own_width * across;
        box.height = own_height * down;
    }
    box.x = (width - box.width) / 2 + set->offset.x * across;
    box.y = (height - box.height) / 2 + set->offset.y * down;
    return box;
}

/* Tiled turns a tile about its middle, and then stands the turned cell on its bottom-left. */
static plat_rect scale_to_cell(const plat_tileset *set, const plat_layer *layer,
                               const plat_sprite *sprite)
{
    plat_exact_box box = plat_fit_tile(set, &sprite->source, layer->tile_width, layer->tile_height);
    if (sprite->flips & PLAT_FLIP_DIAGONAL) {
        double shift = (layer->tile_height - layer->tile_width) / 2.0;
        double excess = (box.width - box.height) / 2;
        box =
            (plat_exact_box){box.x + excess + shift, box.y - excess + shift, box.height, box.width};
    }
    return (plat_rect){plat_round_coord(box.x), plat_round_coord(box.y),
                       plat_round_coord(fmax(1, box.width)), plat_round_coord(fmax(1, box.height))};
}

void plat_place_in_cell(const plat_tileset *set, const plat_layer *layer, plat_sprite *sprite)
{
    plat_rect *target = &sprite->target;
    if (set && set->fit_to_cell) {
        *target = scale_to_cell(set, layer, sprite);
        return;
    }
    bool turned = sprite->flips & PLAT_FLIP_DIAGONAL;
    target->width = turned ? sprite->source.height : sprite->source.width;
    target->height = turned ? sprite->source.width : sprite->source.height;
    if (!target->width || !target->height) {
        target->width = (plat_coord)layer->tile_width;
        target->height = (plat_coord)layer->tile_height;
    }
    target->x = set ? set->offset.x : 0;
    target->y = (plat_coord)((set ? set->offset.y : 0) + layer->tile_height - target->height);
}

bool plat_cell_sprite(const plat_level *level, const plat_layer *layer, plat_gid gid,
                      plat_sprite *sprite)
{
    bool shown = plat_tile_source(level, gid, sprite);
    plat_place_in_cell(plat_level_tileset(level, gid), layer, sprite);
    return shown;
}

plat_vertex plat_object_point(const plat_level_object *object, double x, double y)
{
    double angle = fmod(object->rotation, 360) * PLAT_DEGREE;
    double cosine = cos(angle), sine = sin(angle);
    return (plat_vertex){object->x + x * cosine - y * sine, object->y + x * sine + y * cosine};
}
