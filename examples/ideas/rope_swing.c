#include "rope_swing.h"

enum { ONE = 256, FLIGHT_FRAMES = 20 };

/* From a point to the middle of the body's head, in 1/256 pixel. */
static int64_t across_from(plat_coord x, const plat_body *body)
{
    return ((int64_t)body->box.x - x) * ONE + body->box.width * ONE / 2 + body->sub_x;
}

static int64_t down_from(plat_coord y, const plat_body *body)
{
    return ((int64_t)body->box.y - y) * ONE + body->sub_y;
}

/* A falling body catches the first hook that is above it, ahead of it and within reach. */
static void rope_start(const plat_move_context *move)
{
    const rope_settings *settings = move->data;
    if (move->body->vy <= 0 || (move->body->contacts & PLAT_CONTACT_GROUND))
        return;
    for (size_t i = 0; i < settings->hook_count; i++) {
        plat_point hook = settings->hooks[i];
        int64_t x = across_from(hook.x, move->body) / ONE, y = down_from(hook.y, move->body) / ONE;
        bool ahead = move->control->facing == PLAT_LEFT ? x >= 0 : x <= 0;
        if (y > 0 && ahead && x * x + y * y <= (int64_t)settings->reach * settings->reach &&
            plat_move_begin(move, 0)) {
            move->state[ROPE_X] = (int16_t)hook.x;
            move->state[ROPE_Y] = (int16_t)hook.y;
            move->state[ROPE_LENGTH_SQUARED] = (int16_t)(x * x + y * y);
            move->control->events |= EVENT_ROPED;
            return;
        }
    }
}

/* The rope only chooses the speed. The controller steps the body, so walls still stop it. */
static void rope_steer(const plat_move_context *move)
{
    const rope_settings *settings = move->data;
    plat_body *body = move->body;
    int64_t length = (int64_t)move->state[ROPE_LENGTH_SQUARED] * ONE * ONE;
    if (!(move->control->held & move->buttons) || length <= 0) {
        plat_move_end(move);
        plat_move_coast(move, FLIGHT_FRAMES);
        return;
    }
    int64_t x = across_from(move->state[ROPE_X], body), y = down_from(move->state[ROPE_Y], body);
    int64_t to_x = x + body->vx + plat_speed_toward(plat_move_turn(move), settings->pump);
    int64_t to_y = y + body->vy + move->feel->gravity;
    int64_t distance = to_x * to_x + to_y * to_y;
    if (distance > length) {
        /* Both are squares. This is close to the ratio of their roots, and needs no root. */
        to_x = to_x * 2 * length / (length + distance);
        to_y = to_y * 2 * length / (length + distance);
    }
    body->vx = (plat_speed)(to_x - x);
    body->vy = (plat_speed)(to_y - y);
}

static bool rope_jump(const plat_move_context *move)
{
    if (!plat_move_has_body(move))
        return false;
    plat_move_jump(move, 0);
    plat_move_coast(move, FLIGHT_FRAMES);
    return true;
}

static void rope_settle(const plat_move_context *move)
{
    if (move->body->contacts & PLAT_CONTACT_GROUND)
        plat_move_end(move);
}

/* However the swing ended, be it by a jump or a knock, this puts the rope away. */
static void rope_watch(const plat_move_context *move)
{
    move->state[ROPE_X] = move->state[ROPE_Y] = move->state[ROPE_LENGTH_SQUARED] = 0;
}

const plat_move rope_swing = {
    .start = rope_start,
    .steer = rope_steer,
    .jump = rope_jump,
    .settle = rope_settle,
    .watch = rope_watch,
    .flags = PLAT_MOVE_WEIGHTLESS,
    .pose = POSE_SWING,
    .state_count = ROPE_STATE_COUNT,
};
