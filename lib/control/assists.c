/* The parts of a feel beyond walking and jumping: coyote time, the jump buffer, variable jumps, air
 * and wall jumps, wall slides, dashes, momentum from moving floors, and knocks. */
#include "control/moves.h"

/* The body as it was just before its step. */
typedef struct step_start {
    plat_coord x, y;
    plat_speed vy;
    uint8_t contacts;
} step_start;

static void end_timed_mode(plat_control *control, plat_body *body)
{
    if (control->mode == PLAT_MODE_WALL_JUMP) {
        control->mode = PLAT_MODE_FREE; /* The jump itself goes on. */
        return;
    }
    if (control->mode == PLAT_MODE_DASH) {
        plat_speed top = control->feel->walk_speed;
        body->vx = (plat_speed)PLAT_MAX(-top, PLAT_MIN(body->vx, top));
    }
    plat_control_enter(control, PLAT_MODE_FREE, 0);
}

static void try_dash(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    if (!feel->dash_speed || !feel->dash_frames || control->dash_used || control->dash_wait_left ||
        plat_control_is_thrown(control))
        return;
    uint8_t direction = control->held & PLAT_BUTTONS_HORIZONTAL;
    if (direction)
        control->facing = direction;
    plat_control_enter(control, PLAT_MODE_DASH, feel->dash_frames);
    control->dash_used = true;
    control->events |= PLAT_EVENT_DASHED;
    body->vx = plat_speed_toward(control->facing, feel->dash_speed);
    body->vy = 0;
}

static bool is_in_timed_mode(const plat_control *control)
{
    return control->mode == PLAT_MODE_WALL_JUMP || plat_control_is_thrown(control);
}

void plat_assist_steer(plat_control *control, plat_body *body, const plat_map *map)
{
    if (PLAT_TERRAIN_MOVES && !control->started)
        plat_control_find_ice(body, map);
    if (is_in_timed_mode(control) && !control->mode_left)
        end_timed_mode(control, body);
    if ((body->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED)) ||
        plat_control_is_climbing_or_swimming(control)) {
        control->air_jumps_used = 0;
        control->dash_used = false;
    }
    if (control->pressed & PLAT_BUTTON_DASH)
        try_dash(control, body);
    if (PLAT_TERRAIN_MOVES &&
        (control->mode != PLAT_MODE_FREE || (control->held & PLAT_BUTTONS_VERTICAL)))
        plat_control_steer_terrain(control, body, map);
}

/* Which side has a wall, or 0. Between two walls it is the side that the character faces. */
static uint8_t wall_beside(const plat_control *control, const plat_body *body, const plat_map *map)
{
    uint8_t side = control->facing;
    if (plat_body_probe(body, map, side, NULL))
        return side;
    side ^= PLAT_BUTTONS_HORIZONTAL;
    return plat_body_probe(body, map, side, NULL) ? side : 0;
}

static bool try_wall_jump(plat_control *control, plat_body *body, const plat_map *map)
{
    const plat_feel *feel = control->feel;
    uint8_t wall = feel->wall_jump_speed ? wall_beside(control, body, map) : 0;
    if (!wall)
        return false;
    plat_control_enter(control, PLAT_MODE_WALL_JUMP, feel->wall_jump_frames);
    control->jumping = true;
    control->facing = wall ^ PLAT_BUTTONS_HORIZONTAL;
    control->events |= PLAT_EVENT_JUMPED | PLAT_EVENT_WALL_JUMPED;
    body->vy = (plat_speed)-feel->wall_jump_speed;
    body->vx = plat_speed_toward(control->facing, feel->wall_jump_push);
    return true;
}

/* Tries each kind of jump that needs no ground. An air jump comes last, because those run out. */
static bool jump_in_air(plat_control *control, plat_body *body, const plat_map *map)
{
    const plat_feel *feel = control->feel;
    bool just_pressed = (control->pressed & PLAT_BUTTON_JUMP) != 0;
    /* Holding the button repeats only jumps from the ground. */
    if (!just_pressed && !control->buffer_left)
        return false;
    if (PLAT_TERRAIN_MOVES && plat_control_jump_terrain(control, body, map))
        return true;
    if (control->coyote_left && body->vy >= 0) {
        plat_control_jump(control, body);
        return true;
    }
    if (try_wall_jump(control, body, map))
        return true;
    if (!just_pressed || control->air_jumps_used >= feel->air_jumps || !feel->jump_speed)
        return false;
    plat_control_jump(control, body);
    control->air_jumps_used++;
    control->events |= PLAT_EVENT_AIR_JUMPED;
    return true;
}

void plat_assist_jump(plat_control *control, plat_body *body, const plat_map *map)
{
    if (jump_in_air(control, body, map))
        control->buffer_left = 0;
    else if (control->pressed & PLAT_BUTTON_JUMP)
        control->buffer_left = control->feel->buffer_frames;
    else if (control->buffer_left)
        control->buffer_left--;
}

static bool is_sliding(const plat_control *control, const plat_body *body)
{
    return control->feel->wall_slide && body->vy >= 0 && control->mode == PLAT_MODE_FREE &&
           (body->contacts & control->held & PLAT_BUTTONS_HORIZONTAL) &&
           !(body->contacts & PLAT_CONTACT_GROUND);
}

static plat_speed falling_gravity(const plat_feel *feel)
{
    uint32_t boost = (uint32_t)feel->gravity * (uint16_t)feel->fall_boost >> 8;
    return plat_speed_add(feel->gravity, (plat_speed)PLAT_MIN(boost, PLAT_SPEED_MAX));
}

/* Ladders, water and dashes have no gravity. A fall may be heavier, or slowed by a wall, and a rise
 * is cut short when jump is let go. */
static void adjust_gravity(plat_control *control, plat_body *body)
{
    const plat_feel *feel = control->feel;
    body->max_nudge = feel->max_nudge;
    if (plat_control_is_climbing_or_swimming(control) || control->mode == PLAT_MODE_DASH) {
        body->gravity = 0;
        if (control->mode == PLAT_MODE_DASH && body->vy > 0)
            body->vy = 0; /* A dash stays level, although the ground has set `start_fall`. */
    } else if (body->vy >= 0) {
        body->gravity = feel->gravity;
        if (feel->fall_boost)
            body->gravity = falling_gravity(feel);
        if (is_sliding(control, body)) {
            body->max_fall = PLAT_MIN(feel->wall_slide, feel->max_fall);
            body->vy = PLAT_MIN(body->vy, feel->wall_slide);
        }
    } else if (control->jumping && feel->jump_cut && !(control->held & PLAT_BUTTON_JUMP)) {
        control->jumping = false;
        control->rise_left = 0;
        body->gravity = feel->gravity;
        body->vy = (plat_speed)PLAT_MAX(body->vy, -feel->jump_cut);
    }
}

/* Adds the speed of the floor that the body has just left. */
static void take_momentum(plat_control *control, plat_body *body, const plat_map *map,
                          const step_start *start)
{
    plat_coord x = body->box.x, y = body->box.y;
    plat_hit floor;
    /* The body is put back where it stood to find that floor. Finding it in advance would cost a
     * probe on every step along the ground. */
    body->box.x = start->x;
    body->box.y = start->y;
    bool found = plat_body_probe(body, map, PLAT_DOWN, &floor);
    body->box.x = x;
    body->box.y = y;
    if (!found)
        return;
    if (floor.body) {
        control->momentum = floor.body->vx;
        if (floor.body->vy < 0 && (control->events & PLAT_EVENT_JUMPED))
            body->vy = plat_speed_add(body->vy, floor.body->vy);
    } else {
        control->momentum = plat_map_type(map, floor.column, floor.row)->conveyor;
    }
    body->vx = plat_speed_add(body->vx, control->momentum);
}

/* Momentum is gained on leaving a moving floor, and lost at a wall or on landing. */
static void settle_momentum(plat_control *control, plat_body *body, const plat_map *map,
                            const step_start *start)
{
    if (control->momentum) {
        if ((body->contacts | body->hits) & PLAT_BUTTONS_HORIZONTAL) {
            control->momentum = 0;
        } else if (body->contacts & PLAT_CONTACT_GROUND) {
            body->vx = plat_speed_add(body->vx, (plat_speed)-control->momentum);
            control->momentum = 0;
        }
    } else if ((start->contacts & ~body->contacts & PLAT_CONTACT_GROUND) &&
               control->feel->keep_momentum && control->mode == PLAT_MODE_FREE) {
        take_momentum(control, body, map, start);
    }
}

static void run_timers(plat_control *control, const plat_body *body, const step_start *start)
{
    if (start->vy < 0 || body->vy < 0 || (control->events & PLAT_EVENT_DROPPED) ||
        control->mode == PLAT_MODE_CLIMB || control->mode == PLAT_MODE_HURT)
        control->coyote_left = 0;
    else if ((start->contacts | body->contacts) & PLAT_CONTACT_GROUND)
        control->coyote_left = control->feel->coyote_frames;
    else if (control->coyote_left)
        control->coyote_left--;
    if (control->dash_wait_left)
        control->dash_wait_left--;
    if (control->mode_left)
        control->mode_left--;
}

void plat_assist_step(plat_control *control, plat_body *body, const plat_map *map, uint8_t contacts)
{
    adjust_gravity(control, body);
    step_start start = {body->box.x, body->box.y, body->vy, contacts};
    plat_body_step(body, map);

    uint8_t met = body->contacts | body->hits;
    if ((met & PLAT_UP) && control->feel->keep_rise && start.vy < -body->gravity)
        body->vy = (plat_speed)(start.vy + body->gravity);
    if (body->vy >= 0 || (met & PLAT_CONTACT_BOUNCED))
        control->jumping = false;
    if (control->mode == PLAT_MODE_DASH && (met & (PLAT_BUTTONS_HORIZONTAL | PLAT_CONTACT_BOUNCED)))
        control->mode_left = 0;
    settle_momentum(control, body, map, &start);
    if (PLAT_TERRAIN_MOVES &&
        (control->mode != PLAT_MODE_FREE || (body->traits & PLAT_TRAIT_WATER)))
        plat_control_settle_terrain(control, body, map, start.vy < 0);
    run_timers(control, body, &start);
}

void plat_assist_pose(plat_control *control, const plat_body *body)
{
    if (plat_control_is_climbing_or_swimming(control) || plat_control_is_thrown(control))
        control->pose = control->mode;
    else if (is_sliding(control, body))
        control->pose = PLAT_POSE_SLIDE;
}

void plat_control_knock(plat_control *control, plat_body *body, uint8_t direction)
{
    PLAT_ASSERT(control && control->feel && body);
    PLAT_ASSERT(direction == 0 || direction == PLAT_LEFT || direction == PLAT_RIGHT);
    const plat_feel *feel = control->feel;
    if (!PLAT_WITH_ASSISTS || !(feel->knock_speed || feel->knock_lift || feel->knock_frames))
        return;
    plat_control_enter(control, PLAT_MODE_HURT, feel->knock_frames);
    control->buffer_left = 0;
    control->pose = PLAT_POSE_HURT;
    body->vx = plat_speed_toward(direction & PLAT_BUTTONS_HORIZONTAL, feel->knock_speed);
    body->vy = (plat_speed)-feel->knock_lift;
}
