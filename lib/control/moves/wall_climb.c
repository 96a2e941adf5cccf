/* Holding a wall and climbing it, for as long as stamina lasts. */
#include <platcore/moves.h>

static bool wall_climb_is_on(const plat_feel *feel)
{
    return feel->wall_climb_speed != 0;
}

static bool wants_wall(const plat_move_context *move)
{
    return (move->control->held & move->buttons) &&
           move->state[PLAT_WALL_CLIMB_SPENT] < PLAT_STAMINA && wall_climb_is_on(move->feel);
}

static bool is_pushing_away(const plat_move_context *move)
{
    return move->control->held & PLAT_BUTTONS_HORIZONTAL & ~move->control->facing;
}

static bool can_take_wall(const plat_move_context *move)
{
    return wants_wall(move) && !is_pushing_away(move) &&
           plat_body_at_wall(move->body, move->map, move->control->facing, move->feel->wall_reach);
}

static void spend_stamina(const plat_move_context *move, int16_t cost)
{
    int16_t *spent = &move->state[PLAT_WALL_CLIMB_SPENT];
    if (!cost || *spent >= PLAT_STAMINA)
        return;
    *spent = plat_speed_approach(*spent, PLAT_STAMINA, cost);
    if (*spent == PLAT_STAMINA)
        move->control->events |= PLAT_EVENT_TIRED;
}

/* A rise is left to finish, so that holding the button does not cut a jump short. */
static void wall_climb_start(const plat_move_context *move)
{
    if (plat_move_fall(move) >= 0 && can_take_wall(move) && plat_move_begin(move, 0))
        move->control->events |= PLAT_EVENT_GRABBED;
}

/* Near its top, a sinking platform may have got away under the body's feet. */
static bool keep_hold_of_wall(const plat_move_context *move, plat_hit *wall)
{
    if (plat_move_hold_wall(move, wall))
        return true;
    plat_coord sunk =
        (plat_coord)(plat_move_fall(move) / 256 + move->feel->wall_climb_speed / 256 + 2);
    plat_body scout;
    plat_move_context lower;
    lower = *move;
    lower.body = &scout;
    if (sunk <= 0 || !plat_move_scout(move, sunk, &scout) || !plat_move_hold_wall(&lower, wall) ||
        !wall->body)
        return false;
    plat_move_sink(move, sunk);
    plat_move_hold_wall(move, wall);
    plat_move_sink(move, (plat_coord)-sunk);
    return true;
}

static void wall_climb_steer(const plat_move_context *move)
{
    const plat_feel *feel = move->feel;
    plat_hit wall;
    if (!wants_wall(move) || !keep_hold_of_wall(move, &wall)) {
        plat_move_end(move);
        return;
    }
    int32_t vy = 0;
    if (move->control->held & PLAT_MOVE_UP(move))
        vy = -feel->wall_climb_speed;
    else if (move->control->held & move->down)
        vy = feel->wall_descend_speed ? feel->wall_descend_speed : feel->wall_climb_speed;
    if (move->down != PLAT_DOWN)
        vy = -vy;
    if (wall.body)
        vy += wall.body->vy;
    move->body->vy = (plat_speed)(vy > PLAT_SPEED_MAX    ? PLAT_SPEED_MAX
                                  : vy < -PLAT_SPEED_MAX ? -PLAT_SPEED_MAX
                                                         : vy);
}

/* Jump goes straight up the wall, also from a rise beside it. Pushing away leaves it to the wall
 * jump, if the feel has one. */
static bool wall_climb_jump(const plat_move_context *move)
{
    plat_control *control = move->control;
    if (move->body->contacts & PLAT_CONTACT_GROUND)
        return false;
    if (!plat_move_has_body(move)) {
        if (plat_control_has_footing(control, move->body) || !can_take_wall(move) ||
            !plat_move_begin(move, 0))
            return false;
    } else if (is_pushing_away(move) && move->feel->wall_jump_speed) {
        return false;
    }
    plat_move_jump(move, 0);
    spend_stamina(move, move->feel->climb_jump_cost);
    return true;
}

/* The climb has gone past the last of the wall that can be held. That is its top, or else the body
 * goes back to where it could hold on. */
static void pass_end_of_wall(const plat_move_context *move)
{
    plat_coord climbed = (plat_coord)(move->feel->wall_climb_speed / 256 + 1);
    if (plat_move_step_over(move, climbed))
        return;
    move->body->vy = 0;
    for (; climbed; climbed--) {
        plat_move_sink(move, 1);
        if (plat_body_at_wall(move->body, move->map, move->control->facing, 0))
            return;
    }
    plat_move_end(move);
}

static void wall_climb_refill(const plat_move_context *move)
{
    if (plat_move_is_refreshed(move))
        move->state[PLAT_WALL_CLIMB_SPENT] = 0;
}

static void wall_climb_settle(const plat_move_context *move)
{
    plat_body *body = move->body;
    uint8_t side = move->control->facing;
    bool upward = move->control->held & PLAT_MOVE_UP(move);
    bool still = !(move->control->held & PLAT_BUTTONS_VERTICAL);
    plat_hit wall;
    bool thrown = body->contacts & PLAT_CONTACT_BOUNCED;
    if (!thrown && plat_body_at_wall(body, move->map, side, upward ? 0 : move->feel->wall_reach)) {
        /* With the same remainder, the two go on to move by the same whole pixels. */
        if (still && plat_move_hold_wall(move, &wall) && wall.body)
            body->sub_y = wall.body->sub_y;
    } else if (!thrown && upward) {
        pass_end_of_wall(move);
    } else {
        plat_move_end(move);
    }
    wall_climb_refill(move);
    if (!plat_move_is_refreshed(move) && (upward || still))
        spend_stamina(move, (int16_t)(upward ? move->feel->climb_cost : move->feel->cling_cost));
}

const plat_move plat_move_wall_climb = {
    .is_on = wall_climb_is_on,
    .start = wall_climb_start,
    .steer = wall_climb_steer,
    .jump = wall_climb_jump,
    .settle = wall_climb_settle,
    .watch = wall_climb_refill,
    .flags = PLAT_MOVE_WEIGHTLESS,
    .pose = PLAT_POSE_WALL_CLIMB,
    .state_count = PLAT_WALL_CLIMB_SPENT + 1,
    .steered_by = PLAT_BUTTONS_VERTICAL,
};
