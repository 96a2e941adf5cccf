/* A slow fall while the body pushes against a wall. */
#include <platcore/moves.h>

static bool wall_slide_is_on(const plat_feel *feel)
{
    return feel->wall_slide != 0;
}

static bool is_wall_sliding(const plat_move_context *move)
{
    const plat_body *body = move->body;
    uint8_t side = body->contacts & move->control->held & PLAT_BUTTONS_HORIZONTAL;
    return side && !(body->contacts & PLAT_CONTACT_GROUND) && plat_move_fall(move) >= 0 &&
           wall_slide_is_on(move->feel) && plat_body_at_wall(move->body, move->map, side, 0);
}

static void wall_slide_start(const plat_move_context *move)
{
    if (is_wall_sliding(move))
        plat_move_begin(move, 0);
}

static void wall_slide_settle(const plat_move_context *move)
{
    if (!is_wall_sliding(move))
        plat_move_end(move);
}

static void wall_slide_steer(const plat_move_context *move)
{
    wall_slide_settle(move);
    if (!plat_move_has_body(move))
        return;
    plat_move_walk(move, 0);
    plat_move_cap_fall(move, move->feel->wall_slide);
}

const plat_move plat_move_wall_slide = {
    .is_on = wall_slide_is_on,
    .start = wall_slide_start,
    .steer = wall_slide_steer,
    .settle = wall_slide_settle,
    .watch = wall_slide_start,
    .when = PLAT_WHEN_AT_WALL,
    .flags = PLAT_MOVE_IGNORES_FACING | PLAT_MOVE_CONFINED,
    .pose = PLAT_POSE_SLIDE,
};
