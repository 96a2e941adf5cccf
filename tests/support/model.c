#include "support/model.h"

#include <stdlib.h>

#define FOR_PIXELS(box, x_, y_)                                    \
    for (int(y_) = (box).y; (y_) < (box).y + (box).height; (y_)++) \
        for (int(x_) = (box).x; (x_) < (box).x + (box).width; (x_)++)

/* What a step has met so far. */
typedef struct walk {
    model *m;
    plat_body *body;
    int traits;
} walk;

static int modulo(int value, int modulus)
{
    return (value % modulus + modulus) % modulus;
}

static bool bit_at(const uint8_t *bits, int width, int x, int y)
{
    return bits[y * ((width + 7) / 8) + x / 8] >> (7 - x % 8) & 1;
}

static bool in_shape(const plat_tile_type *type, int width, int height, int x, int y)
{
    if (type->shape == PLAT_SHAPE_SQUARE)
        return true;
    if (type->shape == PLAT_SHAPE_MASK)
        return bit_at(type->mask, width, x, y);
    double share = (type->left + (type->right - type->left) * (x + 0.5) / width) / type->unit;
    double centre = type->shape == PLAT_SHAPE_FLOOR ? height - y - 0.5 : y + 0.5;
    return centre <= share * height + 1e-9;
}

/* Something in layers is there if one of them is on and not passed through. */
static bool is_there(const model *m, plat_layers layers)
{
    if (PLAT_WITH_WORLD && m->passes == PLAT_ALL_LAYERS)
        return false;
    for (int layer = 1; layer <= layers; layer *= 2)
        if (layers & layer && !(m->passes & layer) && !(m->map->layers_off & layer))
            return true;
    return !layers;
}

model_pixel model_pixel_at(const model *m, int x, int y)
{
    const plat_map *map = m->map;
    int across = x < 0 ? map->edges.left : x >= map->width ? map->edges.right : PLAT_EDGE_WRAP;
    int along = y < 0 ? map->edges.top : y >= map->height ? map->edges.bottom : PLAT_EDGE_WRAP;
    model_pixel p = {
        .column = modulo(x, map->width) / map->tile_width,
        .row = modulo(y, map->height) / map->tile_height,
        .x = modulo(x, map->tile_width),
        .y = modulo(y, map->tile_height),
    };
    if (across == PLAT_EDGE_SOLID || along == PLAT_EDGE_SOLID) {
        p.type.stops = PLAT_SOLID;
    } else if (across == PLAT_EDGE_WRAP && along == PLAT_EDGE_WRAP) {
        p.in_map = true;
        if (map->cells) {
            p.tile = map->cells[p.row * map->columns + p.column];
            p.type = p.tile > map->last_type ? (plat_tile_type){.stops = PLAT_SOLID}
                                             : map->types[p.tile];
        }
        if (!is_there(m, p.type.layers))
            p.type = (plat_tile_type){0};
        p.in_picture =
            map->picture && is_there(m, 0) &&
            bit_at(map->picture, map->width, modulo(x, map->width), modulo(y, map->height));
    }
    p.in_shape = in_shape(&p.type, map->tile_width, map->tile_height, p.x, p.y);
    return p;
}

plat_rect model_moved(plat_rect box, int direction, int pixels)
{
    box.x += direction == PLAT_RIGHT ? pixels : direction == PLAT_LEFT ? -pixels : 0;
    box.y += direction == PLAT_DOWN ? pixels : direction == PLAT_UP ? -pixels : 0;
    return box;
}

static bool contains(plat_rect box, int x, int y)
{
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

plat_rect model_gained(plat_rect box, int direction)
{
    plat_rect next = model_moved(box, direction, 1);
    if (direction == PLAT_RIGHT)
        next.x += box.width - 1;
    if (direction == PLAT_DOWN)
        next.y += box.height - 1;
    *(direction & (PLAT_LEFT | PLAT_RIGHT) ? &next.width : &next.height) = 1;
    return next;
}

/* Whether x, y is on the side of a box that something moving in `direction` meets first. */
static bool on_face(plat_rect box, int x, int y, int direction)
{
    return contains(box, x, y) && !contains(model_moved(box, direction, 1), x, y);
}

bool model_pixel_is_solid(const model *m, int x, int y)
{
    model_pixel p = model_pixel_at(m, x, y);
    return p.in_picture || (p.type.stops == PLAT_SOLID && p.in_shape);
}

plat_traits model_traits_at(const model *m, int x, int y)
{
    return model_pixel_at(m, x, y).type.traits;
}

bool model_in_terrain(const model *m, plat_rect box)
{
    FOR_PIXELS (box, x, y)
        if (model_pixel_is_solid(m, x, y))
            return true;
    return false;
}

bool model_in_solid(const model *m, plat_rect box)
{
    for (int i = 0; i < m->solid_count; i++)
        FOR_PIXELS (box, x, y)
            if (!m->solids[i].one_way && is_there(m, m->solids[i].layers) &&
                contains(m->solids[i].box, x, y))
                return true;
    return false;
}

bool model_feet_in_ramp(const model *m, plat_rect box)
{
    for (int x = box.x; x < box.x + box.width; x++) {
        model_pixel p = model_pixel_at(m, x, box.y + box.height - 1);
        if (p.type.shape && p.type.stops == PLAT_ONE_WAY && p.in_shape)
            return true;
    }
    return false;
}

bool model_tile_stops(const model *m, plat_rect box, int x, int y, int direction)
{
    model_pixel p = model_pixel_at(m, x, y);
    plat_rect cell = {0, 0, m->map->tile_width, m->map->tile_height};
    bool face = on_face(cell, p.x, p.y, direction);
    if (face && direction == PLAT_DOWN && p.type.traits & PLAT_TRAIT_LADDER &&
        !(model_pixel_at(m, x, y - 1).type.traits & PLAT_TRAIT_LADDER))
        return true;
    if (!(p.type.stops & direction))
        return false;
    if (p.type.shape == PLAT_SHAPE_SQUARE)
        return face;
    return p.in_shape && (p.type.stops == PLAT_SOLID || !model_feet_in_ramp(m, box));
}

bool model_solid_stops(const model *m, plat_rect box, int direction)
{
    plat_rect strip = model_gained(box, direction);
    for (int i = 0; i < m->solid_count; i++) {
        const model_solid *solid = &m->solids[i];
        if (!is_there(m, solid->layers) || (solid->one_way && direction != PLAT_DOWN))
            continue;
        FOR_PIXELS (strip, x, y)
            if (on_face(solid->box, x, y, direction))
                return true;
    }
    return false;
}

bool model_stops(const model *m, plat_rect box, int direction)
{
    plat_rect strip = model_gained(box, direction);
    FOR_PIXELS (strip, x, y)
        if (model_tile_stops(m, box, x, y, direction) || model_pixel_at(m, x, y).in_picture)
            return true;
    return model_solid_stops(m, box, direction);
}

static void touch(walk *w, int x, int y, int stopped)
{
    model *m = w->m;
    model_pixel p = model_pixel_at(m, x, y);
    if (!p.type.traits)
        return;
    w->traits |= p.type.traits;
    int i = 0;
    while (i < m->touch_count && (m->touches[i].column != p.column || m->touches[i].row != p.row))
        i++;
    if (i == MODEL_TOUCHES)
        return;
    if (i == m->touch_count)
        m->touches[m->touch_count++] = (plat_touch){p.column, p.row, p.tile, 0};
    m->touches[i].stopped |= stopped;
}

static void touch_crossed(walk *w)
{
    FOR_PIXELS (w->body->box, x, y)
        touch(w, x, y, 0);
}

static void touch_obstacles(walk *w, int direction)
{
    plat_rect strip = model_gained(w->body->box, direction);
    FOR_PIXELS (strip, x, y)
        if (model_tile_stops(w->m, w->body->box, x, y, direction))
            touch(w, x, y, direction);
}

/* The net conveyor speed and the greatest bounce of the tiles that hold a box up. */
static void feel_floor(const model *m, plat_rect box, int *conveyor, int *bounce)
{
    int leftward = 0, rightward = 0;
    plat_rect strip = model_gained(box, PLAT_DOWN);
    *bounce = 0;
    FOR_PIXELS (strip, x, y) {
        if (!model_tile_stops(m, box, x, y, PLAT_DOWN))
            continue;
        plat_tile_type type = model_pixel_at(m, x, y).type;
        leftward = type.conveyor < leftward ? type.conveyor : leftward;
        rightward = type.conveyor > rightward ? type.conveyor : rightward;
        *bounce = type.bounce > *bounce ? type.bounce : *bounce;
    }
    *conveyor = leftward + rightward;
}

static bool path_is_free(const model *m, plat_rect box, int direction, int pixels)
{
    for (int i = 0; i < pixels; i++)
        if (model_stops(m, model_moved(box, direction, i), direction))
            return false;
    return true;
}

/* The least rise that lets a body go sideways, perhaps only clear of ramps, or -1. */
static int least_rise(const model *m, const plat_body *body, int direction, bool above_ramps)
{
    for (int rise = 0; rise <= (PLAT_WITH_SHAPES ? body->max_step : 0); rise++) {
        plat_rect raised = model_moved(body->box, PLAT_UP, rise);
        if (path_is_free(m, body->box, PLAT_UP, rise) && !model_stops(m, raised, direction) &&
            !(above_ramps && model_feet_in_ramp(m, model_moved(raised, direction, 1))))
            return rise;
    }
    return -1;
}

static bool next_sideways(const model *m, const plat_body *body, int direction, plat_rect *next)
{
    int rise = least_rise(m, body, direction, !model_feet_in_ramp(m, body->box));
    if (rise < 0)
        rise = least_rise(m, body, direction, false);
    if (rise < 0)
        return false;
    *next = model_moved(model_moved(body->box, PLAT_UP, rise), direction, 1);
    if (PLAT_WITH_SHAPES && rise == 0 && body->vy >= 0 && model_stops(m, body->box, PLAT_DOWN)) {
        for (int depth = 0; depth <= body->max_step; depth++) {
            if (model_stops(m, model_moved(*next, PLAT_DOWN, depth), PLAT_DOWN)) {
                *next = model_moved(*next, PLAT_DOWN, depth);
                break;
            }
        }
    }
    return true;
}

static bool clears_corner(const model *m, plat_rect box, int side, int slip)
{
    return path_is_free(m, box, side, slip) &&
           path_is_free(m, model_moved(box, side, slip), PLAT_UP, slip + 1);
}

/* Where one more pixel of travel takes a body, if it can go. */
static bool next_place(const model *m, const plat_body *body, int direction, plat_rect *next)
{
    if (direction & (PLAT_LEFT | PLAT_RIGHT))
        return next_sideways(m, body, direction, next);
    *next = model_moved(body->box, direction, 1);
    if (!model_stops(m, body->box, direction))
        return true;
    for (int slip = 1; PLAT_WITH_ASSISTS && direction == PLAT_UP && slip <= body->max_nudge;
         slip++) {
        bool left = body->vx <= 0 && clears_corner(m, body->box, PLAT_LEFT, slip);
        bool right = body->vx >= 0 && clears_corner(m, body->box, PLAT_RIGHT, slip);
        if (left || right) {
            *next = model_moved(*next, left ? PLAT_LEFT : PLAT_RIGHT, slip);
            return left != right;
        }
    }
    return false;
}

/* Returns the direction if the body is against something that way, else 0. */
static int contact(walk *w, int direction)
{
    plat_rect next;
    if (next_place(w->m, w->body, direction, &next))
        return 0;
    touch_obstacles(w, direction);
    return direction;
}

/* Returns the direction if the body was stopped short, else 0. */
static int travel(walk *w, int direction, int pixels)
{
    for (int i = 0; i < abs(pixels); i++) {
        plat_rect next;
        if (!next_place(w->m, w->body, direction, &next))
            return contact(w, direction);
        w->body->box = next;
        touch_crossed(w);
    }
    return 0;
}

static int travel_both(walk *w, int dx, int dy)
{
    int along = dy < 0 ? PLAT_UP : PLAT_DOWN;
    int hits = w->body->y_first ? travel(w, along, dy) : 0;
    hits |= travel(w, dx < 0 ? PLAT_LEFT : PLAT_RIGHT, dx);
    return hits | (w->body->y_first ? 0 : travel(w, along, dy));
}

/* Returns whether the body is out along this axis. */
static bool cross_edges(plat_coord *start, int size, int extent, int before, int after)
{
    if (before == PLAT_EDGE_WRAP && 2 * *start + size < 0) {
        while (2 * *start + size < 0)
            *start += extent;
    } else {
        while (after == PLAT_EDGE_WRAP && 2 * *start + size > 2 * extent)
            *start -= extent;
    }
    return (before == PLAT_EDGE_OPEN && *start + size <= 0) ||
           (after == PLAT_EDGE_OPEN && *start >= extent);
}

static bool leave_map(const plat_map *map, plat_rect *box)
{
    bool out = cross_edges(&box->x, box->width, map->width, map->edges.left, map->edges.right);
    return cross_edges(&box->y, box->height, map->height, map->edges.top, map->edges.bottom) || out;
}

static int advance(int16_t *sub, int speed)
{
    int total = *sub + speed, whole = 0;
    for (; total > 128; total -= 256)
        whole++;
    for (; total < -128; total += 256)
        whole--;
    *sub = (int16_t)total;
    return whole;
}

static int speed_with_conveyor(const model *m, const plat_body *body)
{
    int conveyor = 0, bounce;
    if (body->contacts & PLAT_CONTACT_GROUND && body->vy >= 0)
        feel_floor(m, body->box, &conveyor, &bounce);
    int vx = body->vx + conveyor;
    if (conveyor > 0 && vx > PLAT_SPEED_MAX)
        return PLAT_SPEED_MAX;
    return conveyor < 0 && vx < -PLAT_SPEED_MAX ? -PLAT_SPEED_MAX : vx;
}

static void fall_or_bounce(const model *m, plat_body *body)
{
    if (body->contacts & PLAT_CONTACT_GROUND) {
        int conveyor, bounce;
        feel_floor(m, body->box, &conveyor, &bounce);
        body->vy = (plat_speed)-bounce;
        if (bounce)
            body->contacts ^= PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED;
    } else if (body->vy < body->max_fall) {
        int vy = body->vy + body->gravity;
        body->vy = (plat_speed)(vy < body->max_fall ? vy : body->max_fall);
    }
}

void model_step(model *m, plat_body *body)
{
    walk w = {m, body, 0};
    m->passes = body->passes;
    m->touch_count = 0;
    touch_crossed(&w);
    int contacts = model_in_solid(m, body->box) ? PLAT_CONTACT_CRUSHED : 0;

    int vx = speed_with_conveyor(m, body);
    int dx = advance(&body->sub_x, vx), dy = advance(&body->sub_y, body->vy);
    int hits = travel_both(&w, dx, dy);

    if (leave_map(m->map, &body->box))
        contacts |= PLAT_CONTACT_OUT;
    if (PLAT_WITH_GUARDS && model_in_terrain(m, body->box))
        contacts |= PLAT_CONTACT_STUCK;
    if (vx)
        contacts |= contact(&w, vx < 0 ? PLAT_LEFT : PLAT_RIGHT);
    contacts |= contact(&w, body->vy < 0 ? PLAT_UP : PLAT_DOWN);
    hits |= contacts & PLAT_SOLID;

    if (hits & (PLAT_LEFT | PLAT_RIGHT))
        body->sub_x = 0;
    if (hits & (body->vx < 0 ? PLAT_LEFT : PLAT_RIGHT))
        body->vx = 0;
    if (PLAT_WITH_WORLD)
        body->landing_speed = (plat_speed)(hits & PLAT_DOWN ? body->vy : 0);
    if (hits & (PLAT_UP | PLAT_DOWN))
        body->vy = body->sub_y = 0;
    body->contacts = (uint8_t)contacts;
    body->hits = (uint8_t)hits;
    body->traits = (plat_traits)w.traits;
    fall_or_bounce(m, body);
}

int model_shift(model *m, plat_body *body, int dx, int dy)
{
    walk w = {m, body, 0};
    m->passes = body->passes;
    int hits = 0;
    for (int leg = 0; leg < 2; leg++) {
        bool vertical = body->y_first == (leg == 0);
        if (vertical ? dy : dx) {
            hits |= travel_both(&w, vertical ? 0 : dx, vertical ? dy : 0);
            leave_map(m->map, &body->box);
        }
    }
    return hits;
}

bool bodies_are_equal(const plat_body *a, const plat_body *b)
{
    return a->box.x == b->box.x && a->box.y == b->box.y && a->box.width == b->box.width &&
           a->box.height == b->box.height && a->sub_x == b->sub_x && a->sub_y == b->sub_y &&
           a->vx == b->vx && a->vy == b->vy && a->contacts == b->contacts && a->hits == b->hits &&
           a->traits == b->traits && a->gravity == b->gravity && a->max_fall == b->max_fall &&
           a->max_step == b->max_step && a->max_nudge == b->max_nudge && a->y_first == b->y_first &&
           a->passes == b->passes && a->landing_speed == b->landing_speed;
}
