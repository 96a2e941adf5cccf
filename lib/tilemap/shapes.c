#include "tilemap/shapes.h"

enum { MAX_UNIT = 256, MAX_THICKNESS = 4096 };

plat_status plat_shape_check(const plat_tile_type *type)
{
    if (type->shape > PLAT_SHAPE_MASK ||
        (type->stops && type->stops != PLAT_SOLID && type->stops != PLAT_ONE_WAY))
        return PLAT_ERR_RANGE;
    if (type->shape == PLAT_SHAPE_MASK && !PLAT_WITH_MASKS)
        return PLAT_ERR_UNSUPPORTED;
    if (type->shape == PLAT_SHAPE_MASK)
        return type->mask ? PLAT_OK : PLAT_ERR_MISSING;
    if (type->unit < 1 || type->unit > MAX_UNIT ||
        PLAT_MIN(type->left, type->right) < -MAX_THICKNESS ||
        PLAT_MAX(type->left, type->right) > MAX_THICKNESS)
        return PLAT_ERR_RANGE;
    return PLAT_OK;
}

int32_t plat_line_thickness(const plat_map *map, const plat_tile_type *type, int column)
{
    (void)map; /* Unused when the tile size is fixed. */
    int width = PLAT_TILE_WIDTH(map), centre = 2 * column + 1;
    int32_t line = (int32_t)type->left * (2 * width - centre) + (int32_t)type->right * centre;
    int32_t half_pixel = (int32_t)width * type->unit;
    int32_t total = line * PLAT_TILE_HEIGHT(map) + half_pixel;
    return total < 0 ? ~(~total / (2 * half_pixel)) : total / (2 * half_pixel);
}

/* Looks for a line in 1/256 pixel that gives the exact thickness of every column. Nearly every
 * slope has one. The limits keep all that is worked out from it within an `int`. */
static bool fit_slope(const plat_map *map, const plat_tile_type *type, plat_slope *slope)
{
    enum { STEEPEST = 16, THICKEST = PLAT_WIDE_CPU ? 4096 : 100 };
    int32_t rise = ((int32_t)type->right - type->left) * PLAT_TILE_HEIGHT(map);
    int32_t run = (int32_t)type->unit * PLAT_TILE_WIDTH(map);
    if (rise > STEEPEST * run || rise < -STEEPEST * run)
        return false;
    int32_t gradient = rise * 256 / run, lowest = INT32_MIN, highest = INT32_MAX;
    for (int column = 0; column < PLAT_TILE_WIDTH(map); column++) {
        int32_t thickness = plat_line_thickness(map, type, column);
        if (thickness > THICKEST || thickness < -THICKEST)
            return false;
        int32_t base = thickness * 256 - gradient * column;
        lowest = PLAT_MAX(lowest, base);
        highest = PLAT_MIN(highest, base + 255);
    }
    /* The middle of the range also fits the columns just outside the tile, where slopes join. */
    slope->base = (int)((lowest + highest) >> 1);
    slope->gradient = (int16_t)gradient;
    slope->is_floor = type->shape == PLAT_SHAPE_FLOOR;
    return lowest <= highest;
}

void plat_slopes_prepare(plat_map *map)
{
    /* A place is empty while it names an id that belongs in another. */
    for (uint8_t place = 0; place < (uint8_t)PLAT_SLOPES_; place++)
        map->slopes[place].tile = (plat_tile)(place + 1);
    for (size_t tile = 0; tile <= map->last_type; tile++) {
        const plat_tile_type *type = &map->types[tile];
        plat_slope *slope = &map->slopes[tile % PLAT_SLOPES_];
        bool is_line = type->shape == PLAT_SHAPE_FLOOR || type->shape == PLAT_SHAPE_CEILING;
        bool is_free = slope->tile % PLAT_SLOPES_ != tile % PLAT_SLOPES_;
        if (is_line && type->stops && is_free && fit_slope(map, type, slope))
            slope->tile = (plat_tile)tile;
    }
}

bool plat_any_bit_in(const uint8_t *bits, plat_coord width, const plat_rect *area)
{
    size_t stride = PLAT_BYTES_FOR(width);
    size_t first = (size_t)area->x, last = first + (size_t)area->width - 1;
    const uint8_t *top = bits + (size_t)area->y * stride + first / 8;
    uint8_t wanted = PLAT_BITS_FROM(first);
    for (size_t more = last / 8 - first / 8;; more--, top++, wanted = 0xFF) {
        uint8_t seen = *top;
        const uint8_t *byte = top;
        for (plat_coord rows = area->height; --rows;)
            seen |= *(byte += stride);
        if (!more)
            return seen & wanted & PLAT_BITS_UP_TO(last);
        if (seen & wanted)
            return true;
    }
}

/* A line is straight, so only the corner of the patch that is deepest in it matters. */
static bool line_overlaps(const plat_slope *slope, const plat_patch *patch)
{
    const int gradient = slope->gradient;
    const int line = slope->base + gradient * (gradient < 0 ? patch->left : patch->right);
    return line >= 0 && (plat_small)(line >> 8) > (slope->is_floor ? patch->below : patch->top);
}

static bool type_overlaps(const plat_map *map, const plat_tile_type *type, const plat_patch *patch)
{
    if (PLAT_WITH_MASKS && type->shape == PLAT_SHAPE_MASK) {
        plat_rect area = {(plat_coord)patch->left, (plat_coord)patch->top,
                          (plat_coord)(patch->right - patch->left + 1),
                          (plat_coord)(PLAT_TILE_HEIGHT(map) - patch->below - patch->top)};
        return plat_any_bit_in(type->mask, PLAT_TILE_WIDTH(map), &area);
    }
    return plat_line_thickness(map, type, type->right > type->left ? patch->right : patch->left) >
           (type->shape == PLAT_SHAPE_FLOOR ? patch->below : patch->top);
}

bool plat_shape_overlaps(const plat_map *map, const plat_patch *patch)
{
    const plat_slope *slope = plat_slope_of(map, patch->tile);
    if (slope)
        return line_overlaps(slope, patch);
    return type_overlaps(map, &map->types[patch->tile], patch);
}

void plat_part_in_cell(const plat_map *map, const plat_rect *box, const plat_point *cell,
                       plat_rect *part)
{
    (void)map; /* Unused when the tile size is fixed. */
    *part = *box;
    plat_slide(part, PLAT_LEFT, (plat_coord)(cell->x * PLAT_TILE_WIDTH(map)));
    plat_slide(part, PLAT_UP, (plat_coord)(cell->y * PLAT_TILE_HEIGHT(map)));
    plat_rect_clip(part, PLAT_TILE_WIDTH(map), PLAT_TILE_HEIGHT(map));
}

bool plat_box_is_in_shape(const plat_map *map, const plat_rect *box, const plat_point *cell)
{
    plat_rect part;
    plat_part_in_cell(map, box, cell, &part);
    plat_patch patch;
    patch.left = (plat_small)part.x;
    patch.right = (plat_small)(part.x + part.width - 1);
    patch.top = (plat_small)part.y;
    patch.below = (plat_small)(PLAT_TILE_HEIGHT(map) - part.y - part.height);
    patch.tile = plat_map_get(map, cell->x, cell->y);
    return plat_shape_overlaps(map, &patch);
}
