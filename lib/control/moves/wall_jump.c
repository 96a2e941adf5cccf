/* A jump off a wall. Like a ledge, a wall that the body has just left still counts for the feel's
 * coyote time. */
#include <platcore/moves.h>

/* Its state is the frames of grace that are left: below 0 for a wall on the left. */
enum { WALL_GRACE, WALL_JUMP_STATE_COUNT };

static bool wall_jump_is_on(const plat_feel *feel)
{
    return feel->wall_jump_speed != 0;
}

/* Which side has a wall, or 0. Between two walls it is the nearer, or the one that it faces. */
static uint8_t wall_to_jump_from(const plat_move_context *move)
{
    uint8_t ahead = move->control->facing, behind = ahead ^ PLAT_BUTTONS_HORIZONTAL;
    for (uint8_t reach = 0;; reach = move->feel->wall_reach) {
        if (plat_body_at_wall(move->body, move->map, ahead, reach))
            return ahead;
        if (plat_body_at_wall(move->body, move->map, behind, reach))
            return behind;
        if (reach == move->feel->wall_reach)
            break;
    }
    if (!move->state[WALL_GRACE])
        return 0;
    return move->state[WALL_GRACE] < 0 ? PLAT_LEFT : PLAT_RIGHT;
}

static bool wall_jump_jump(const plat_move_context *move)
{
    const plat_feel *feel = move->feel;
    plat_control *control = move->control;
    if (plat_control_has_footing(control, move->body))
        return false;
    uint8_t wall = wall_to_jump_from(move);
    if (!wall)
        return false;
    plat_move_jump(move, feel->wall_jump_speed);
    plat_move_coast(move, feel->wall_jump_frames ? feel->wall_jump_frames : 1);
    move->state[WALL_GRACE] = 0;
    control->facing = wall ^ PLAT_BUTTONS_HORIZONTAL;
    control->events |= PLAT_EVENT_WALL_JUMPED;
    move->body->vx = plat_speed_toward(control->facing, feel->wall_jump_push);
    return true;
}

static void wall_jump_watch(const plat_move_context *move)
{
    int16_t *grace = &move->state[WALL_GRACE];
    uint8_t side = move->body->contacts & PLAT_BUTTONS_HORIZONTAL;
    if (plat_move_is_refreshed(move) || !wall_jump_is_on(move->feel))
        *grace = 0;
    else if (side && plat_body_at_wall(move->body, move->map, side, 0))
        *grace = plat_speed_toward(side, move->feel->coyote_frames);
    else
        *grace = plat_speed_approach(*grace, 0, 1);
}

const plat_move plat_move_wall_jump = {
    .is_on = wall_jump_is_on,
    .jump = wall_jump_jump,
    .watch = wall_jump_watch,
    .when = PLAT_WHEN_AT_WALL,
    .state_count = WALL_JUMP_STATE_COUNT,
    .flags = PLAT_MOVE_CONFINED,
};
