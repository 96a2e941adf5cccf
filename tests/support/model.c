#include "support/model.h"

#include <stdlib.h>

#define FOR_PIXELS(box, x_, y_)                                    \
    for (int(y_) = (box).y; (y_) < (box).y + (box).height; (y_)++) \
        for (int(x_) = (box).x; (x_) < (box).x + (box).width; (x_)++)

/* Of several speeds, the fastest each way counts, so opposites cancel and like ones do not add. */
typedef struct mix {
    int least, most;
} mix;

/* What a step has met so far. */
typedef struct walk {
    model *m;
    plat_body *body;
    int traits;
    mix spring_x, spring_y;
} walk;

static void mix_in(mix *speeds, int speed)
{
    speeds->least = speed < speeds->least ? speed : speeds->least;
    speeds->most = speed > speeds->most ? speed : speeds->most;
}

static int mixed(mix speeds)
{
    return speeds.least + speeds.most;
}

static bool is_overhead(const model *m)
{
    return m->gravity_direction == PLAT_GRAVITY_NONE;
}

static bool is_upside_down(const model *m)
{
    return m->gravity_direction == PLAT_GRAVITY_UP;
}

static uint8_t swap_up_and_down(int directions)
{
    return (uint8_t)((directions & ~(PLAT_UP | PLAT_DOWN)) |
                     (directions & PLAT_UP ? PLAT_DOWN : 0) |
                     (directions & PLAT_DOWN ? PLAT_UP : 0));
}

static int opposite(int direction)
{
    return direction & (PLAT_LEFT | PLAT_UP) ? direction * 2 : direction / 2;
}

static plat_rect solid_box(const model *m, int i)
{
    plat_rect box = m->solids[i].box;
    if (is_upside_down(m))
        box.y = m->map->height - box.y - box.height;
    return box;
}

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
    if (is_upside_down(m))
        y = map->height - 1 - y;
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
    if (is_upside_down(m)) {
        p.y = map->tile_height - 1 - p.y;
        p.type.wind_y = (plat_speed)-p.type.wind_y;
        p.type.spring_y = (plat_speed)-p.type.spring_y;
        p.type.facing = swap_up_and_down(p.type.facing);
    }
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
    model_pixel p = model_pixel_at(m, x, y);
    if (p.in_shape)
        return p.type.traits;
    return p.type.traits & (PLAT_TRAIT_LADDER | (p.type.stops ? PLAT_TRAIT_WATER : 0));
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
                contains(solid_box(m, i), x, y))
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
    if (face && direction == PLAT_DOWN && !is_overhead(m) && p.type.traits & PLAT_TRAIT_LADDER &&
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
            if (on_face(solid_box(m, i), x, y, direction))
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

/* A tile that faces some ways is met by a body that it stops from one of them, or by one that is
 * in it and not leaving by all of them. */
static bool is_met(const plat_tile_type *type, const plat_body *body, int stopped)
{
    int leaving = (body->vx < 0 ? PLAT_LEFT : 0) | (body->vx > 0 ? PLAT_RIGHT : 0) |
                  (body->vy < 0 ? PLAT_UP : 0) | (body->vy > 0 ? PLAT_DOWN : 0);
    return !type->facing || type->facing & (stopped ? opposite(stopped) : ~leaving);
}

/* Unless it says which way it faces, a spring works from the sides that it throws toward. */
static bool is_sprung(const model_pixel *p, int stopped)
{
    if (!stopped)
        return p->in_shape;
    int along = stopped & (PLAT_LEFT | PLAT_RIGHT) ? p->type.spring_x : p->type.spring_y;
    return p->type.facing || (stopped & (PLAT_LEFT | PLAT_UP) ? along > 0 : along < 0);
}

static void touch(walk *w, int x, int y, int stopped)
{
    model *m = w->m;
    model_pixel p = model_pixel_at(m, x, y);
    if (!is_met(&p.type, w->body, stopped))
        return;
    if (is_sprung(&p, stopped)) {
        mix_in(&w->spring_x, p.type.spring_x);
        mix_in(&w->spring_y, p.type.spring_y);
    }
    plat_traits traits = stopped ? p.type.traits : model_traits_at(m, x, y);
    if (!traits)
        return;
    w->traits |= traits;
    int i = 0;
    while (i < m->touch_count && (m->touches[i].column != p.column || m->touches[i].row != p.row))
        i++;
    if (i == MODEL_TOUCHES)
        return;
    if (i == m->touch_count) {
        m->touches[m->touch_count++] = (plat_touch){p.column, p.row, p.tile, 0};
        m->touched_traits[i] = 0;
    }
    m->touches[i].stopped |= is_upside_down(m) ? swap_up_and_down(stopped) : stopped;
    m->touched_traits[i] |= traits;
}

static void touch_crossed(walk *w)
{
    FOR_PIXELS (w->body->box, x, y)
        touch(w, x, y, 0);
}

static bool is_hazard_underfoot(const walk *w, int x, int y)
{
    plat_tile_type type = model_pixel_at(w->m, x, y).type;
    return type.traits & PLAT_TRAIT_HAZARD && is_met(&type, w->body, PLAT_DOWN);
}

static bool is_on_safe_terrain(const walk *w)
{
    plat_rect strip = model_gained(w->body->box, PLAT_DOWN);
    FOR_PIXELS (strip, x, y)
        if (model_pixel_at(w->m, x, y).in_picture ||
            (model_tile_stops(w->m, w->body->box, x, y, PLAT_DOWN) &&
             !is_hazard_underfoot(w, x, y)))
            return true;
    return false;
}

/* Whether the floor at a pixel is a hazard whose cell is under no more than the body's margins. */
static bool is_forgiven(const walk *w, int x, int y)
{
    const plat_body *body = w->body;
    if (!PLAT_WITH_ASSISTS || is_overhead(w->m) || !is_hazard_underfoot(w, x, y))
        return false;
    int left = x - model_pixel_at(w->m, x, y).x, right = left + w->m->map->tile_width;
    return (right - body->box.x <= body->hazard_margin ||
            body->box.x + body->box.width - left <= body->hazard_margin) &&
           is_on_safe_terrain(w);
}

static void touch_obstacles(walk *w, int direction)
{
    plat_rect strip = model_gained(w->body->box, direction);
    FOR_PIXELS (strip, x, y)
        if (model_tile_stops(w->m, w->body->box, x, y, direction) &&
            !(direction == PLAT_DOWN && is_forgiven(w, x, y)))
            touch(w, x, y, direction);
}

/* The net conveyor speed and the greatest bounce of the tiles that hold a box up. */
static void feel_floor(const model *m, plat_rect box, int *conveyor, int *bounce)
{
    mix conveyors = {0};
    plat_rect strip = model_gained(box, PLAT_DOWN);
    *bounce = 0;
    FOR_PIXELS (strip, x, y) {
        if (!model_tile_stops(m, box, x, y, PLAT_DOWN))
            continue;
        plat_tile_type type = model_pixel_at(m, x, y).type;
        mix_in(&conveyors, type.conveyor);
        *bounce = type.bounce > *bounce ? type.bounce : *bounce;
    }
    *conveyor = mixed(conveyors);
}

static bool path_is_free(const model *m, plat_rect box, int direction, int pixels)
{
    for (int i = 0; i < pixels; i++)
        if (model_stops(m, model_moved(box, direction, i), direction))
            return false;
    return true;
}

static bool is_ground(const model *m, int x, int y)
{
    model_pixel p = model_pixel_at(m, x, y);
    return model_pixel_is_solid(m, x, y) || (p.type.shape && p.type.stops && p.in_shape);
}

/* How many pixels the steepest slope that a body walks may rise in four: 4 tan(max_slope), where
 * the angles are in whole degrees. */
static int most_rise_in_four(int max_slope)
{
    static const double tangent_of_half_degree = 0.00872686779;
    double tangent = 0;
    for (int halves = 0; halves < 2 * max_slope + 1; halves++)
        tangent = (tangent + tangent_of_half_degree) / (1 - tangent * tangent_of_half_degree);
    return (int)(4 * tangent);
}

/* A rise that is too steep for a slope may still be a step: one whose next four pixels are not. */
static bool is_too_steep(const model *m, const plat_body *body, int direction, int rise)
{
    if (!PLAT_WITH_ASSISTS || !body->max_slope || body->max_slope > 76)
        return false;
    int most = most_rise_in_four(body->max_slope);
    plat_rect toe = model_gained(body->box, direction);
    toe.y += toe.height - 1 - rise;
    for (int ahead = 1; 4 * rise > most && ahead <= 4; ahead++) {
        int x = model_moved(toe, direction, ahead).x;
        if (is_ground(m, x, toe.y) && is_ground(m, x, toe.y - (ahead * most + 3) / 4))
            return true;
    }
    return false;
}

/* The least rise that lets a body go sideways, perhaps only clear of ramps, or -1. */
static int least_rise(const model *m, const plat_body *body, int direction, bool above_ramps)
{
    for (int rise = 0; rise <= (PLAT_WITH_SHAPES ? body->max_step : 0); rise++) {
        plat_rect raised = model_moved(body->box, PLAT_UP, rise);
        if (!path_is_free(m, body->box, PLAT_UP, rise) || model_stops(m, raised, direction))
            continue;
        if (is_too_steep(m, body, direction, rise))
            break;
        if (!(above_ramps && model_feet_in_ramp(m, model_moved(raised, direction, 1))))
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

/* Seen from above, a blocked body spends the pixel on going toward the nearest opening. */
static bool next_overhead(const model *m, const plat_body *body, int direction, plat_rect *next)
{
    *next = model_moved(body->box, direction, 1);
    if (!model_stops(m, body->box, direction))
        return true;
    const bool sideways = direction & (PLAT_LEFT | PLAT_RIGHT);
    const int speed = sideways ? body->vy : body->vx, back = sideways ? PLAT_UP : PLAT_LEFT;
    for (int slip = 1; (PLAT_WITH_SHAPES && slip <= body->max_step) ||
                       (PLAT_WITH_ASSISTS && slip <= body->max_nudge);
         slip++) {
        int ways = 0;
        for (int side = back; side <= 2 * back; side *= 2) {
            if ((side == back ? speed <= 0 : speed >= 0) &&
                path_is_free(m, body->box, side, slip) &&
                !model_stops(m, model_moved(body->box, side, slip), direction))
                ways |= side;
        }
        if (ways) {
            *next = model_moved(slip == 1 ? *next : body->box, ways, 1);
            return ways != 3 * back;
        }
    }
    return false;
}

/* Where one more pixel of travel takes a body, if it can go. */
static bool next_place(const model *m, const plat_body *body, int direction, plat_rect *next)
{
    if (is_overhead(m))
        return next_overhead(m, body, direction, next);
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

bool model_can_go(const model *m, const plat_body *body, int direction)
{
    plat_rect next;
    return next_place(m, body, direction, &next);
}

/* Returns the direction if the body is against something that way, else 0. */
static int contact(walk *w, int direction)
{
    if (model_can_go(w->m, w->body, direction))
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

static bool leave_map(const model *m, plat_rect *box)
{
    const plat_map *map = m->map;
    const int top = is_upside_down(m) ? map->edges.bottom : map->edges.top;
    const int bottom = is_upside_down(m) ? map->edges.top : map->edges.bottom;
    bool out = cross_edges(&box->x, box->width, map->width, map->edges.left, map->edges.right);
    return cross_edges(&box->y, box->height, map->height, top, bottom) || out;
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

static plat_speed add_speeds(int speed, int more)
{
    int sum = speed + more;
    if (more > 0 && sum > PLAT_SPEED_MAX)
        return PLAT_SPEED_MAX;
    return (plat_speed)(more < 0 && sum < -PLAT_SPEED_MAX ? -PLAT_SPEED_MAX : sum);
}

static bool is_standing(const model *m, const plat_body *body)
{
    return !is_overhead(m) && body->contacts & PLAT_CONTACT_GROUND && body->vy >= 0;
}

/* A standing body is not moved up or down, but by a wind that can carry its weight. */
static int vertical_wind(const model *m, const plat_body *body, int wind_y)
{
    return is_standing(m, body) && body->gravity && -wind_y <= body->max_fall ? 0 : wind_y;
}

static void add_wind(const model *m, plat_body *body)
{
    mix wind_x = {0}, wind_y = {0};
    FOR_PIXELS (body->box, x, y) {
        model_pixel p = model_pixel_at(m, x, y);
        if (p.in_shape || p.type.stops) {
            mix_in(&wind_x, p.type.wind_x);
            mix_in(&wind_y, p.type.wind_y);
        }
    }
    body->vx = add_speeds(body->vx, mixed(wind_x));
    body->vy = add_speeds(body->vy, vertical_wind(m, body, mixed(wind_y)));
}

static int speed_with_conveyor(const model *m, const plat_body *body)
{
    int conveyor = 0, bounce;
    if (is_standing(m, body))
        feel_floor(m, body->box, &conveyor, &bounce);
    return add_speeds(body->vx, conveyor);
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

static void spring(const walk *w)
{
    plat_body *body = w->body;
    int vx = mixed(w->spring_x), vy = mixed(w->spring_y);
    body->vx = (plat_speed)(vx ? vx : body->vx);
    body->vy = (plat_speed)(vy ? vy : body->vy);
    if (vx || vy)
        body->contacts |= PLAT_CONTACT_BOUNCED;
    if (vy < 0 && !is_overhead(w->m))
        body->contacts &= ~PLAT_CONTACT_GROUND;
}

void model_turn_over(const plat_map *map, plat_body *body)
{
    body->box.y = map->height - body->box.y - body->box.height;
    body->sub_y = (int16_t)-body->sub_y;
    body->vy = (plat_speed)-body->vy;
    body->hits = swap_up_and_down(body->hits);
}

/* A body that falls up does what its mirror image would in the mirror image of the world. */
static void begin(model *m, plat_body *body)
{
    m->passes = body->passes;
    m->gravity_direction = PLAT_WITH_FORCES ? body->gravity_direction : PLAT_GRAVITY_DOWN;
    if (is_upside_down(m))
        model_turn_over(m->map, body);
}

static void end(model *m, plat_body *body)
{
    if (is_upside_down(m))
        model_turn_over(m->map, body);
    m->gravity_direction = PLAT_GRAVITY_DOWN;
}

static int find_contacts(walk *w, int vx)
{
    model *m = w->m;
    plat_body *body = w->body;
    int contacts = leave_map(m, &body->box) ? PLAT_CONTACT_OUT : 0;
    if (PLAT_WITH_GUARDS && model_in_terrain(m, body->box))
        contacts |= PLAT_CONTACT_STUCK;
    if (vx)
        contacts |= contact(w, vx < 0 ? PLAT_LEFT : PLAT_RIGHT);
    if (body->vy || !is_overhead(m))
        contacts |= contact(w, body->vy < 0 ? PLAT_UP : PLAT_DOWN);
    return contacts;
}

/* Gives the body its own speeds back, less those that were stopped. */
static void stop(plat_body *body, int own_vx, int own_vy)
{
    if (body->hits & (PLAT_LEFT | PLAT_RIGHT))
        body->sub_x = 0;
    if (body->hits & (PLAT_UP | PLAT_DOWN))
        body->sub_y = 0;
    body->vx = (plat_speed)(body->hits & (own_vx < 0 ? PLAT_LEFT : PLAT_RIGHT) ? 0 : own_vx);
    body->vy = (plat_speed)(body->hits & (own_vy < 0 ? PLAT_UP : PLAT_DOWN) ? 0 : own_vy);
}

void model_step(model *m, plat_body *body)
{
    walk w = {.m = m, .body = body};
    begin(m, body);
    const int own_vx = body->vx, own_vy = body->vy;
    add_wind(m, body);
    m->touch_count = 0;
    touch_crossed(&w);
    int contacts = model_in_solid(m, body->box) ? PLAT_CONTACT_CRUSHED : 0;

    int vx = speed_with_conveyor(m, body);
    int dx = advance(&body->sub_x, vx), dy = advance(&body->sub_y, body->vy);
    int hits = travel_both(&w, dx, dy);
    contacts |= find_contacts(&w, vx);

    body->contacts = (uint8_t)contacts;
    body->hits = (uint8_t)(hits | (contacts & PLAT_SOLID));
    body->traits = (plat_traits)w.traits;
    if (PLAT_WITH_WORLD)
        body->landing_speed =
            (plat_speed)(body->hits & PLAT_DOWN && !is_overhead(m) ? body->vy : 0);
    stop(body, own_vx, own_vy);
    if (!is_overhead(m))
        fall_or_bounce(m, body);
    spring(&w);
    end(m, body);
}

int model_shift(model *m, plat_body *body, int dx, int dy)
{
    walk w = {.m = m, .body = body};
    begin(m, body);
    int hits = 0;
    dy = is_upside_down(m) ? -dy : dy;
    for (int leg = 0; leg < 2; leg++) {
        bool vertical = body->y_first == (leg == 0);
        if (vertical ? dy : dx) {
            hits |= travel_both(&w, vertical ? 0 : dx, vertical ? dy : 0);
            leave_map(m, &body->box);
        }
    }
    hits = is_upside_down(m) ? swap_up_and_down(hits) : hits;
    end(m, body);
    return hits;
}

int model_blow(model *m, plat_body *body, int wind_x, int wind_y)
{
    begin(m, body);
    wind_y = is_upside_down(m) ? -vertical_wind(m, body, -wind_y) : vertical_wind(m, body, wind_y);
    end(m, body);
    int dx = advance(&body->sub_x, wind_x), dy = advance(&body->sub_y, wind_y);
    int hits = model_shift(m, body, dx, dy);
    if (hits & (PLAT_LEFT | PLAT_RIGHT))
        body->sub_x = 0;
    if (hits & (PLAT_UP | PLAT_DOWN))
        body->sub_y = 0;
    return hits;
}

bool bodies_are_equal(const plat_body *a, const plat_body *b)
{
    return a->box.x == b->box.x && a->box.y == b->box.y && a->box.width == b->box.width &&
           a->box.height == b->box.height && a->sub_x == b->sub_x && a->sub_y == b->sub_y &&
           a->vx == b->vx && a->vy == b->vy && a->contacts == b->contacts && a->hits == b->hits &&
           a->traits == b->traits && a->gravity == b->gravity && a->max_fall == b->max_fall &&
           a->max_step == b->max_step && a->max_nudge == b->max_nudge && a->y_first == b->y_first &&
           a->passes == b->passes && a->landing_speed == b->landing_speed &&
           a->gravity_direction == b->gravity_direction && a->max_slope == b->max_slope &&
           a->hazard_margin == b->hazard_margin;
}
