#include "support/hits.h"

#include <limits.h>
#include <stdlib.h>

/* A cell that stops a box. */
typedef struct obstacle {
    plat_point place;  /* Of a pixel in it that does. */
    model_pixel pixel; /* What is there. */
    bool is_tile;      /* Whether its tile does, and not only the picture. */
} obstacle;

static obstacle nearest_obstacle(const model *m, plat_rect box, int direction, bool rightward)
{
    const plat_rect strip = model_gained(box, direction);
    const bool sideways = direction & (PLAT_LEFT | PLAT_RIGHT);
    const int length = strip.width * strip.height;
    const int size = sideways ? m->map->tile_height : m->map->tile_width;
    obstacle nearest = {0};
    int nearest_offset = INT_MAX;
    for (int n = 0; n < length; n++) {
        int i = rightward && !sideways ? length - 1 - n : n;
        int x = strip.x + (sideways ? 0 : i), y = strip.y + (sideways ? i : 0);
        model_pixel p = model_pixel_at(m, x, y);
        /* From the middle of the strip to the middle of this cell, in half pixels. */
        int offset = 2 * (i - (sideways ? p.y : p.x)) + size - length;
        bool is_tile = model_tile_stops(m, box, x, y, direction);
        if (abs(offset) < abs(nearest_offset) ? is_tile || p.in_picture
                                              : is_tile && offset == nearest_offset) {
            nearest_offset = offset;
            nearest = (obstacle){{x, y}, p, is_tile};
        }
    }
    return nearest;
}

/* Whether two vectors point the same way, as nearly as a normal's rounding allows. */
static bool points_along(plat_point normal, double x, double y)
{
    double cross = normal.x * y - normal.y * x;
    return normal.x * x + normal.y * y > 0 && cross * cross <= 2 * (x * x + y * y);
}

static bool normal_is_right(const model *m, plat_rect box, int direction, const obstacle *met,
                            plat_point normal)
{
    const plat_rect back = model_moved((plat_rect){0}, direction, -256);
    const bool is_face = normal.x == back.x && normal.y == back.y;
    const int squared = normal.x * normal.x + normal.y * normal.y;
    if (squared < 254 * 254 || squared > 257 * 257 || normal.x * back.x + normal.y * back.y < 0)
        return false;
    const plat_tile_type *type = &met->pixel.type;
    if (!met->is_tile)
        return true;
    /* A tile with no `stops` can hold a box only as the top of a ladder, which is square. */
    if (type->shape == PLAT_SHAPE_SQUARE || !type->stops)
        return is_face;
    if (type->shape == PLAT_SHAPE_MASK)
        return true;
    const bool is_floor = type->shape == PLAT_SHAPE_FLOOR;
    if (direction == (is_floor ? PLAT_UP : PLAT_DOWN))
        return is_face;
    /* From outside the cell a box may meet one of its sides. Within it there is only the line. */
    const plat_rect cell = {met->place.x - met->pixel.x, met->place.y - met->pixel.y,
                            m->map->tile_width, m->map->tile_height};
    const bool may_meet_a_side = !plat_rect_overlaps(&box, &cell) || model_in_terrain(m, box);
    const double rise = (double)(type->right - type->left) / type->unit * cell.height;
    return points_along(normal, -rise, is_floor ? -cell.width : cell.width) ||
           (may_meet_a_side && is_face);
}

const char *hit_mistake(const model *m, plat_rect box, int direction, bool rightward,
                        const plat_hit *hit)
{
    if (hit->x != box.x || hit->y != box.y || hit->direction != direction)
        return "the place or the direction";
    if ((hit->body != NULL) != model_solid_stops(m, box, direction))
        return "the object";
    obstacle met = {.is_tile = true}; /* An object is as square as a tile. */
    if (!hit->body) {
        met = nearest_obstacle(m, box, direction, rightward);
        if (met.pixel.in_map && (hit->column != met.pixel.column || hit->row != met.pixel.row))
            return "the cell";
    }
    if (hit->tile != met.pixel.tile)
        return "the tile";
    return normal_is_right(m, box, direction, &met, hit->normal) ? NULL : "the normal";
}
