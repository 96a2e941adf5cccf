/* Walking as seen from above: eight directions at one speed, and no gravity. */
#include <platcore/moves.h>

/* Its state is whether it has turned the body's gravity off, and so must turn it on again. */
enum { OVERHEAD_FLOATS, OVERHEAD_STATE_COUNT };

/* One over the square root of two, in 1/256. */
enum { OVERHEAD_DIAGONAL = 181 };

static bool overhead_is_on(const plat_feel *feel)
{
    return feel->overhead;
}

static void set_floating(const plat_move_context *move, bool floats)
{
    if (move->state[OVERHEAD_FLOATS] == floats)
        return;
    move->state[OVERHEAD_FLOATS] = floats;
    move->body->gravity_direction = floats ? PLAT_GRAVITY_NONE : PLAT_GRAVITY_DOWN;
    plat_body_changed(move->body);
}

static void overhead_start(const plat_move_context *move)
{
    set_floating(move, true);
    if (!plat_control_is_coasting(move->control))
        plat_move_begin(move, 0);
}

/* Friction takes off speed that is not asked for, and acceleration adds what is. */
static plat_speed walked_along(const plat_move_context *move, uint8_t axis, plat_speed speed,
                               plat_speed top)
{
    plat_speed target = plat_speed_toward(move->control->held & axis, top);
    bool gains = target < 0 ? speed > target : target && speed < target;
    return plat_speed_approach(
        speed, target,
        (plat_speed)(gains ? move->feel->ground_accel : move->feel->ground_friction));
}

static void overhead_steer(const plat_move_context *move)
{
    const plat_feel *feel = move->feel;
    plat_body *body = move->body;
    plat_buttons held = move->control->held;
    if (!feel->overhead) {
        set_floating(move, false);
        plat_move_end(move);
        return;
    }
    plat_speed top = (plat_speed)((held & PLAT_BUTTON_RUN) && feel->run_speed ? feel->run_speed
                                                                              : feel->walk_speed);
    if (plat_move_turn(move) && (held & PLAT_BUTTONS_VERTICAL))
        top = plat_speed_share(top, OVERHEAD_DIAGONAL);
    body->vx = walked_along(move, PLAT_BUTTONS_HORIZONTAL, body->vx, top);
    body->vy = walked_along(move, PLAT_BUTTONS_VERTICAL, body->vy, top);
}

/* There is nothing to jump from. */
static bool overhead_jump(const plat_move_context *move)
{
    (void)move;
    return true;
}

static void overhead_watch(const plat_move_context *move)
{
    set_floating(move, move->feel->overhead);
}

const plat_move plat_move_overhead = {
    .is_on = overhead_is_on,
    .start = overhead_start,
    .steer = overhead_steer,
    .jump = overhead_jump,
    .watch = overhead_watch,
    .when = PLAT_WHEN_OVERHEAD,
    .flags =
        PLAT_MOVE_WEIGHTLESS | PLAT_MOVE_FOOTHOLD | PLAT_MOVE_IGNORES_FACING | PLAT_MOVE_CONFINED,
    .state_count = OVERHEAD_STATE_COUNT,
    .steered_by = PLAT_BUTTONS_VERTICAL,
};
