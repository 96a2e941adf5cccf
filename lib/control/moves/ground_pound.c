/* A ground pound: a pause in the air, a plunge straight down, and a rest where it lands. */
#include <platcore/moves.h>

/* Its state is which of those it is in. */
enum { POUND_PHASE, POUND_STATE_COUNT };
enum { POUND_PAUSE, POUND_PLUNGE, POUND_REST };

static bool pound_is_on(const plat_feel *feel)
{
    return feel->pound_speed != 0;
}

/* Down with left or right is a thumb that has rolled, and does not count. */
static void pound_start(const plat_move_context *move)
{
    plat_buttons pressed = move->control->pressed & plat_move_feetward_buttons(move);
    if (move->control->held & PLAT_BUTTONS_HORIZONTAL)
        pressed &= (plat_buttons)~PLAT_BUTTONS_VERTICAL;
    if (!pressed || (move->body->contacts & PLAT_CONTACT_GROUND) ||
        !plat_move_begin(move, move->feel->pound_pause_frames))
        return;
    move->state[POUND_PHASE] = POUND_PAUSE;
    move->body->vy = 0;
}

static void rest_after_pound(const plat_move_context *move)
{
    if (plat_body_probe(move->body, move->map, move->down, NULL)) {
        if (!plat_move_frames_left(move))
            plat_move_end(move);
    } else if (move->control->held & plat_move_feetward_buttons(move)) {
        move->state[POUND_PHASE] = POUND_PLUNGE; /* The game has broken the floor. */
    } else {
        plat_move_end(move);
    }
}

static void pound_steer(const plat_move_context *move)
{
    int16_t *phase = &move->state[POUND_PHASE];
    bool cancels = *phase == POUND_PLUNGE && (move->control->pressed & PLAT_MOVE_UP(move));
    /* If it is rising, the game has thrown it: off an enemy, say. */
    if (cancels || plat_move_fall(move) < 0 || !pound_is_on(move->feel)) {
        plat_move_cap_fall(move, move->feel->max_fall);
        plat_move_end(move);
        return;
    }
    if (*phase == POUND_REST)
        rest_after_pound(move);
    else if (!plat_move_frames_left(move))
        *phase = POUND_PLUNGE;
    if (!plat_move_has_body(move))
        return;
    move->body->vx = 0;
    plat_move_set_fall(move, (plat_speed)(*phase == POUND_PLUNGE ? move->feel->pound_speed : 0));
}

static bool pound_jump(const plat_move_context *move)
{
    if (!plat_move_has_body(move) || move->state[POUND_PHASE] != POUND_REST)
        return false;
    plat_move_jump(move, move->feel->pound_jump_speed);
    return true;
}

static void pound_settle(const plat_move_context *move)
{
    uint8_t contacts = move->body->contacts;
    if (move->state[POUND_PHASE] != POUND_REST && (contacts & PLAT_CONTACT_GROUND)) {
        move->state[POUND_PHASE] = POUND_REST;
        move->control->events |= PLAT_EVENT_POUNDED;
        plat_move_begin(move, move->feel->pound_rest_frames);
    } else if (contacts & PLAT_CONTACT_BOUNCED) {
        plat_move_end(move);
    }
}

static void pound_watch(const plat_move_context *move)
{
    move->state[POUND_PHASE] = POUND_PAUSE;
}

const plat_move plat_move_ground_pound = {
    .is_on = pound_is_on,
    .start = pound_start,
    .steer = pound_steer,
    .jump = pound_jump,
    .settle = pound_settle,
    .watch = pound_watch,
    .flags = PLAT_MOVE_WEIGHTLESS | PLAT_MOVE_IGNORES_FACING,
    .pose = PLAT_POSE_POUND,
    .state_count = POUND_STATE_COUNT,
    .steered_by = PLAT_BUTTONS_VERTICAL,
};
