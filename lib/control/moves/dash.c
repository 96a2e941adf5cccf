/* A level dash the way the character faces. One is allowed in each flight. */
#include <platcore/moves.h>

/* Its state. */
enum {
    DASH_WAIT, /* Frames until the next may begin. */
    DASH_USED,
    DASH_STATE_COUNT
};

static bool dash_is_on(const plat_feel *feel)
{
    return feel->dash_speed && feel->dash_frames;
}

static void dash_start(const plat_move_context *move)
{
    plat_control *control = move->control;
    if (!(control->pressed & move->buttons) || move->state[DASH_WAIT] > 0 ||
        (move->state[DASH_USED] && !plat_move_is_refreshed(move)))
        return;
    plat_move_begin(move, move->feel->dash_frames);
    plat_move_turn(move);
    move->state[DASH_USED] = true;
    move->state[DASH_WAIT] = move->feel->dash_wait_frames;
    move->body->vx = plat_speed_toward(control->facing, move->feel->dash_speed);
    move->body->vy = 0;
    control->events |= PLAT_EVENT_DASHED;
}

static void dash_steer(const plat_move_context *move)
{
    plat_body *body = move->body;
    if (plat_move_frames_left(move)) {
        /* It stays level, although the ground has set the feel's `start_fall`. */
        if (plat_move_fall(move) > 0)
            body->vy = 0;
        return;
    }
    plat_move_cap_vx(move, move->feel->walk_speed);
    plat_move_end(move);
}

static void dash_refill(const plat_move_context *move)
{
    if (plat_move_is_refreshed(move))
        move->state[DASH_USED] = false;
}

static void dash_settle(const plat_move_context *move)
{
    /* A wall or a spring leaves it no more frames. */
    if ((move->body->contacts | move->body->hits) &
        (PLAT_BUTTONS_HORIZONTAL | PLAT_CONTACT_BOUNCED))
        plat_move_begin(move, 0);
    dash_refill(move);
}

static void dash_watch(const plat_move_context *move)
{
    int16_t *wait = &move->state[DASH_WAIT];
    *wait = (int16_t)(*wait > 0 ? *wait - 1 : 0);
    dash_refill(move);
}

const plat_move plat_move_dash = {
    .is_on = dash_is_on,
    .start = dash_start,
    .steer = dash_steer,
    .settle = dash_settle,
    .watch = dash_watch,
    .flags = PLAT_MOVE_WEIGHTLESS | PLAT_MOVE_CONFINED,
    .pose = PLAT_POSE_DASH,
    .state_count = DASH_STATE_COUNT,
};
