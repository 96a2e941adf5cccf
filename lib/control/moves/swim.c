/* Swimming, while the body's centre is in water. */
#include <platcore/moves.h>

static bool swim_is_on(const plat_feel *feel)
{
    return feel->swim_speed != 0;
}

static bool head_is_under_water(const plat_move_context *move)
{
    return plat_move_middle_meets(move, -1, 1, PLAT_TRAIT_WATER);
}

static bool water_below_waist(const plat_move_context *move, plat_coord depth)
{
    return plat_move_middle_meets(move, move->body->box.height >> 1, (plat_coord)(depth + 1),
                                  PLAT_TRAIT_WATER);
}

static void swim_steer(const plat_move_context *move)
{
    const plat_feel *feel = move->feel;
    plat_body *body = move->body;
    uint8_t direction = move->control->held & PLAT_BUTTONS_VERTICAL;
    plat_speed vx = plat_speed_toward(plat_move_turn(move), feel->swim_speed);
    plat_speed vy = (plat_speed)(direction ? plat_speed_toward(direction, feel->swim_speed)
                                           : plat_speed_toward(move->down, feel->sink_speed));
    body->vx = plat_speed_approach(body->vx, vx, feel->swim_accel);
    body->vy = plat_speed_approach(body->vy, vy, feel->swim_accel);
    /* Without the ground contact, a jump counts as a stroke. Down keeps it, to drop through. */
    if (direction != move->down)
        body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
}

/* Any touch of water will do, so that a body can leap out from the surface. */
static bool swim_jump(const plat_move_context *move)
{
    plat_speed stroke = move->feel->stroke_speed;
    if (!(move->body->traits & PLAT_TRAIT_WATER) || (move->body->contacts & PLAT_CONTACT_GROUND))
        return false;
    if (!head_is_under_water(move)) {
        plat_move_jump(move, 0);
    } else if (stroke) {
        if (plat_move_fall(move) > -stroke)
            plat_move_set_fall(move, (plat_speed)-stroke);
        move->control->events |= PLAT_EVENT_JUMPED;
    }
    return true;
}

/* Puts a body that has swum up past the surface back at it, so that it does not bob. */
static void float_at_surface(const plat_move_context *move)
{
    plat_coord overshoot = 0;
    for (; !water_below_waist(move, overshoot); overshoot++)
        if (overshoot > move->feel->swim_speed >> 8)
            return;
    if (!overshoot)
        return;
    plat_move_sink(move, overshoot);
    move->body->vy = 0;
    move->body->sub_y = 0;
}

static void swim_settle(const plat_move_context *move)
{
    plat_speed fall = plat_move_fall(move);
    if (fall < 0 && fall >= -move->feel->swim_speed)
        float_at_surface(move);
    if (!swim_is_on(move->feel) || !water_below_waist(move, 0))
        plat_move_end(move);
}

/* A jump goes on while the head is out of the water. Deeper down it turns into swimming. */
static void swim_watch(const plat_move_context *move)
{
    bool jumping = plat_control_is_jumping(move->control);
    if (!water_below_waist(move, 0) || (jumping && !head_is_under_water(move)))
        return;
    if (plat_move_begin(move, 0) && !jumping)
        move->control->events |= PLAT_EVENT_SPLASHED;
}

const plat_move plat_move_swim = {
    .is_on = swim_is_on,
    .steer = swim_steer,
    .jump = swim_jump,
    .settle = swim_settle,
    .watch = swim_watch,
    .traits = PLAT_TRAIT_WATER,
    .flags =
        PLAT_MOVE_WEIGHTLESS | PLAT_MOVE_FOOTHOLD | PLAT_MOVE_IGNORES_FACING | PLAT_MOVE_CONFINED,
    .pose = PLAT_POSE_SWIM,
    .steered_by = PLAT_BUTTONS_VERTICAL,
    .terrain = PLAT_TRAIT_WATER,
};
