/* Crouching: the box loses height from the top, and gets it back when there is room. */
#include <platcore/moves.h>

static bool crouch_is_on(const plat_feel *feel)
{
    return feel->crouch_height != 0;
}

/* Gives a body back the height that it has lost. Returns false if there is no room. */
static bool regain_height(plat_body *body, const plat_map *map, int16_t lost)
{
    return lost <= 0 || lost > PLAT_COORD_MAX - body->box.height ||
           plat_body_resize(body, map, body->box.width, (plat_coord)(body->box.height + lost)) ==
               PLAT_OK;
}

bool plat_move_can_stand(const plat_move_context *move)
{
    const int16_t *crouch = plat_control_move_state(move->control, &plat_move_crouch);
    plat_body scout;
    plat_move_scout(move, 0, &scout);
    return !crouch || regain_height(&scout, move->map, crouch[PLAT_CROUCH_LOST]);
}

static bool stand_up(const plat_move_context *move)
{
    if (!regain_height(move->body, move->map, move->state[PLAT_CROUCH_LOST]))
        return false;
    move->state[PLAT_CROUCH_LOST] = 0;
    return true;
}

static void duck_down(const plat_move_context *move)
{
    plat_body *body = move->body;
    int16_t share = move->feel->crouch_height;
    if (move->state[PLAT_CROUCH_LOST] || share >= 256 || body->box.height > PLAT_SPEED_MAX)
        return;
    int16_t lost = (int16_t)(body->box.height - plat_speed_share((int16_t)body->box.height, share));
    if (lost == body->box.height)
        lost--;
    if (plat_body_resize(body, move->map, body->box.width, (plat_coord)(body->box.height - lost)) ==
        PLAT_OK)
        move->state[PLAT_CROUCH_LOST] = lost;
}

static bool asks_to_crouch(const plat_move_context *move)
{
    return crouch_is_on(move->feel) && (move->control->held & plat_move_feetward_buttons(move));
}

static void crouch_start(const plat_move_context *move)
{
    if ((move->body->contacts & PLAT_CONTACT_GROUND) && asks_to_crouch(move) &&
        plat_move_begin(move, 0))
        duck_down(move);
}

static void crouch_steer(const plat_move_context *move)
{
    plat_speed speed = move->feel->crawl_speed;
    if (!asks_to_crouch(move)) {
        if (stand_up(move)) {
            plat_move_end(move);
            return;
        }
        /* Even a character that cannot crawl must be able to get out from under a low roof. */
        if (!speed)
            speed = (plat_speed)(move->feel->walk_speed / 2);
    }
    if (speed) {
        plat_move_walk(move, speed);
    } else {
        plat_move_turn(move);
        plat_move_brake(move);
    }
}

static void crouch_settle(const plat_move_context *move)
{
    if (!(move->body->contacts & PLAT_CONTACT_GROUND))
        plat_move_end(move);
}

static bool is_sliding(const plat_move_context *move)
{
    const plat_move *current = plat_control_move(move->control);
    return current && current->pose == PLAT_POSE_GROUND_SLIDE;
}

/* A slide borrows the low box. After anything else the body stands up as soon as it can, and until
 * then it crouches whenever it is on the ground. */
static void crouch_watch(const plat_move_context *move)
{
    if (!move->state[PLAT_CROUCH_LOST] || is_sliding(move))
        return;
    bool grounded = move->body->contacts & PLAT_CONTACT_GROUND;
    if (grounded && asks_to_crouch(move) && plat_move_begin(move, 0))
        return;
    if (!stand_up(move) && grounded)
        plat_move_begin(move, 0);
}

const plat_move plat_move_crouch = {
    .is_on = crouch_is_on,
    .start = crouch_start,
    .steer = crouch_steer,
    .settle = crouch_settle,
    .watch = crouch_watch,
    .flags = PLAT_MOVE_IGNORES_FACING,
    .pose = PLAT_POSE_CROUCH,
    .state_count = PLAT_CROUCH_LOST + 1,
};
