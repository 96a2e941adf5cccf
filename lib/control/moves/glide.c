/* A slow fall while a button is held. */
#include <platcore/moves.h>

/* Its state is whether jump has been pressed for a glide, and is still held. */
enum { GLIDE_ASKED, GLIDE_STATE_COUNT };

static bool glide_is_on(const plat_feel *feel)
{
    return feel->glide_fall != 0;
}

static bool should_glide(const plat_move_context *move)
{
    plat_buttons held = move->control->held & move->buttons;
    if (!move->state[GLIDE_ASKED])
        held &= (plat_buttons)~PLAT_BUTTON_JUMP;
    return held && !(move->body->contacts & PLAT_CONTACT_GROUND) && plat_move_fall(move) >= 0 &&
           glide_is_on(move->feel);
}

static void glide_start(const plat_move_context *move)
{
    if (should_glide(move) && plat_move_begin(move, 0))
        move->control->events |= PLAT_EVENT_GLIDED;
}

static void glide_settle(const plat_move_context *move)
{
    if (!should_glide(move))
        plat_move_end(move);
}

static void glide_steer(const plat_move_context *move)
{
    glide_settle(move);
    if (!plat_move_has_body(move))
        return;
    plat_move_walk(move, move->feel->glide_speed);
    plat_move_cap_fall(move, move->feel->glide_fall);
}

/* Whether the body will land while a jump pressed now is still in the buffer. */
static bool lands_within_buffer(const plat_move_context *move)
{
    plat_speed fall = plat_move_fall(move);
    if (fall <= 0)
        return false;
    plat_coord reach = (plat_coord)((int32_t)fall * move->feel->buffer_frames >> 8);
    plat_body scout;
    return !plat_move_scout(move, reach, &scout);
}

/* Jump asks for a glide only by a press in the air that has no other use. */
static void glide_watch(const plat_move_context *move)
{
    const plat_control *control = move->control;
    if (!(control->held & move->buttons & PLAT_BUTTON_JUMP) || plat_move_is_refreshed(move))
        move->state[GLIDE_ASKED] = false;
    else if (control->pressed & PLAT_BUTTON_JUMP)
        move->state[GLIDE_ASKED] =
            (int16_t)(!(control->events & (PLAT_EVENT_JUMPED | PLAT_EVENT_DROPPED)) &&
                      !lands_within_buffer(move));
}

const plat_move plat_move_glide = {
    .is_on = glide_is_on,
    .start = glide_start,
    .steer = glide_steer,
    .settle = glide_settle,
    .watch = glide_watch,
    .flags = PLAT_MOVE_IGNORES_FACING,
    .pose = PLAT_POSE_GLIDE,
    .state_count = GLIDE_STATE_COUNT,
};
