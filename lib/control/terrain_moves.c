/* Climbing and swimming. Both go by the middle of the body, so that a toe on a ladder or in water
 * does not count. */
#include "control/moves.h"

/* Whether the body's middle column of pixels meets a trait in `height` rows from `y` down. A body
 * of even width has two middle columns. */
static bool middle_meets(const plat_body *body, const plat_map *map, plat_coord y,
                         plat_coord height, plat_traits trait)
{
    plat_rect middle = {(plat_coord)(body->box.x + ((body->box.width - 1) >> 1)), y,
                        2 - (body->box.width & 1), height};
    return (plat_body_traits_in(body, map, &middle) & trait) != 0;
}

static bool on_ladder(const plat_body *body, const plat_map *map)
{
    return middle_meets(body, map, body->box.y, body->box.height, PLAT_TRAIT_LADDER);
}

static bool ladder_underfoot(const plat_body *body, const plat_map *map, plat_coord depth)
{
    return middle_meets(body, map, body->box.y + body->box.height, depth, PLAT_TRAIT_LADDER);
}

static bool under_water(const plat_body *body, const plat_map *map)
{
    return middle_meets(body, map, body->box.y - 1, 1, PLAT_TRAIT_WATER);
}

/* Whether a column of pixels has a ladder level with the body or just under its feet. */
static bool ladder_at(const plat_body *body, const plat_map *map, plat_coord x)
{
    plat_rect strip = {x, body->box.y, 1, body->box.height + 1};
    return (plat_body_traits_in(body, map, &strip) & PLAT_TRAIT_LADDER) != 0;
}

/* Moves the body sideways by the least that lets it pass through a hole as wide as its ladder. A
 * body that is wider than the ladder is centred on it. */
static void line_up_with_ladder(plat_body *body, const plat_map *map)
{
    plat_coord tile = map->tile_width, width = body->box.width;
    plat_coord middle = (plat_coord)(body->box.x + ((width - 1) >> 1));
    if (!ladder_at(body, map, middle))
        middle++;
    plat_coord left = middle - plat_floor_mod(middle, tile);
    plat_coord overhang_left = left - body->box.x;
    plat_coord overhang_right = (plat_coord)(width - tile - overhang_left);
    plat_coord dx =
        (plat_coord)(width > tile ? (overhang_left - overhang_right) / 2
                                  : PLAT_MAX(overhang_left, 0) - PLAT_MAX(overhang_right, 0));
    /* It need not move if what it overhangs is a second ladder. */
    if (dx && !ladder_at(body, map, dx > 0 ? left - 1 : left + tile))
        plat_body_shift(body, map, dx, 0);
}

static bool step_down_onto_ladder(plat_body *body, const plat_map *map)
{
    if (!ladder_underfoot(body, map, 1))
        return false;
    plat_coord x = body->box.x, y = body->box.y;
    line_up_with_ladder(body, map);
    if (plat_body_drop(body, map))
        return true;
    body->box.x = x;
    body->box.y = y;
    plat_body_changed(body);
    return false;
}

static bool grab_ladder(const plat_control *control, plat_body *body, const plat_map *map)
{
    uint8_t direction = control->held & PLAT_BUTTONS_VERTICAL;
    if (!direction || !control->feel->climb_speed)
        return false;
    if (direction == PLAT_DOWN && (body->contacts & PLAT_CONTACT_GROUND))
        return step_down_onto_ladder(body, map);
    /* A direction still held from jumping or dropping off a ladder must not undo that. */
    if (!(control->pressed & direction) &&
        (direction == PLAT_DOWN || (body->vy < 0 && control->mode == PLAT_MODE_FREE)))
        return false;
    return on_ladder(body, map);
}

static void steer_on_ladder(const plat_control *control, plat_body *body, const plat_map *map)
{
    plat_speed speed = control->feel->climb_speed;
    body->vx = plat_speed_toward(control->held & PLAT_BUTTONS_HORIZONTAL, speed);
    body->vy = plat_speed_toward(control->held & PLAT_BUTTONS_VERTICAL, speed);
    if (body->vy && !body->vx && on_ladder(body, map))
        line_up_with_ladder(body, map);
    /* Without the ground contact, a jump counts as one off the ladder. */
    body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
}

static void steer_in_water(const plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    uint8_t direction = control->held & PLAT_BUTTONS_VERTICAL;
    plat_speed vx = plat_speed_toward(control->held & PLAT_BUTTONS_HORIZONTAL, feel->swim_speed);
    plat_speed vy =
        (plat_speed)(direction ? plat_speed_toward(direction, feel->swim_speed) : feel->sink_speed);
    body->vx = plat_speed_approach(body->vx, vx, feel->swim_accel);
    body->vy = plat_speed_approach(body->vy, vy, feel->swim_accel);
    /* Without the ground contact, a jump counts as a stroke. Down keeps it, to drop through. */
    if (direction != PLAT_DOWN)
        body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
}

void plat_control_find_ice(plat_body *body, const plat_map *map)
{
    plat_rect floor = {body->box.x, body->box.y + body->box.height, body->box.width, 1};
    body->traits |= plat_body_traits_in(body, map, &floor) & PLAT_TRAIT_ICE;
}

void plat_control_steer_terrain(plat_control *control, plat_body *body, const plat_map *map)
{
    uint8_t direction = control->held & PLAT_BUTTONS_HORIZONTAL;
    if (plat_control_is_thrown(control))
        return;
    if (control->mode != PLAT_MODE_CLIMB && grab_ladder(control, body, map))
        plat_control_enter(control, PLAT_MODE_CLIMB, 0);
    if (control->mode == PLAT_MODE_CLIMB)
        steer_on_ladder(control, body, map);
    else if (control->mode == PLAT_MODE_SWIM)
        steer_in_water(control, body);
    else
        return;
    if (direction)
        control->facing = direction;
}

bool plat_control_jump_terrain(plat_control *control, plat_body *body, const plat_map *map)
{
    const plat_feel *feel = control->feel;
    if (control->mode == PLAT_MODE_CLIMB) {
        if ((control->held & (PLAT_BUTTONS_HORIZONTAL | PLAT_BUTTONS_VERTICAL)) != PLAT_DOWN) {
            plat_control_jump(control, body);
        } else {
            plat_control_enter(control, PLAT_MODE_FREE, 0);
            control->events |= PLAT_EVENT_DROPPED;
        }
        return true;
    }
    if (!feel->swim_speed || !(body->traits & PLAT_TRAIT_WATER))
        return false;
    if (!under_water(body, map)) {
        plat_control_jump(control, body);
    } else if (feel->stroke_speed) {
        body->vy = (plat_speed)PLAT_MIN(body->vy, -feel->stroke_speed);
        control->events |= PLAT_EVENT_JUMPED;
    }
    return true;
}

/* Sets a body that has climbed past a ladder's top down on it, so that it does not hop. */
static void step_off_top(plat_body *body, const plat_map *map, plat_speed climb_speed)
{
    plat_coord overshoot = (climb_speed >> 8) + 1;
    if (!ladder_underfoot(body, map, overshoot))
        return;
    plat_body_shift(body, map, 0, overshoot);
    body->vy = 0;
    body->sub_y = 0;
    if (plat_body_probe(body, map, PLAT_DOWN, NULL))
        body->contacts |= PLAT_CONTACT_GROUND;
}

static void settle_climb(plat_control *control, plat_body *body, const plat_map *map,
                         bool was_rising)
{
    if (!on_ladder(body, map)) {
        if (was_rising)
            step_off_top(body, map, control->feel->climb_speed);
    } else if (control->feel->climb_speed && !(body->contacts & PLAT_CONTACT_BOUNCED) &&
               (was_rising || !(body->contacts & PLAT_CONTACT_GROUND))) {
        return;
    }
    plat_control_enter(control, PLAT_MODE_FREE, 0);
}

static bool water_below_waist(const plat_body *body, const plat_map *map, plat_coord depth)
{
    plat_coord waist = body->box.y + (body->box.height >> 1);
    return middle_meets(body, map, waist, depth + 1, PLAT_TRAIT_WATER);
}

/* Puts a body that has swum up past the surface back at it, so that it does not bob. */
static void float_at_surface(plat_body *body, const plat_map *map, plat_speed swim_speed)
{
    plat_coord overshoot = 0;
    for (; !water_below_waist(body, map, overshoot); overshoot++)
        if (overshoot > swim_speed >> 8)
            return;
    if (!overshoot)
        return;
    plat_body_shift(body, map, 0, overshoot);
    body->vy = 0;
    body->sub_y = 0;
}

static void settle_swim(plat_control *control, plat_body *body, const plat_map *map)
{
    plat_speed speed = control->feel->swim_speed;
    if (control->mode == PLAT_MODE_SWIM && body->vy < 0 && body->vy >= -speed)
        float_at_surface(body, map, speed);
    if (!speed || !water_below_waist(body, map, 0)) {
        if (control->mode == PLAT_MODE_SWIM)
            control->mode = PLAT_MODE_FREE;
        return;
    }
    /* A jump goes on while the head is out of the water. Deeper down it turns into swimming. */
    if (control->mode == PLAT_MODE_SWIM || (control->jumping && !under_water(body, map)))
        return;
    if (!control->jumping)
        control->events |= PLAT_EVENT_SPLASHED;
    plat_control_enter(control, PLAT_MODE_SWIM, 0);
}

void plat_control_settle_terrain(plat_control *control, plat_body *body, const plat_map *map,
                                 bool was_rising)
{
    if (control->mode == PLAT_MODE_CLIMB)
        settle_climb(control, body, map, was_rising);
    if (control->mode != PLAT_MODE_CLIMB && !plat_control_is_thrown(control))
        settle_swim(control, body, map);
}
