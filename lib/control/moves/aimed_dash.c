/* A dash in any of eight directions. Each costs a charge, and the ground gives them back. */
#include <platcore/moves.h>

/* Its state, after the charges that are spent. */
enum {
    AIMED_WAIT = PLAT_AIMED_DASH_SPENT + 1, /* Frames until the next may begin. */
    AIMED_DIVES,                            /* Whether this one goes toward the feet. */
    AIMED_STATE_COUNT
};

/* Shares, in 1/256. */
enum {
    AIMED_DIAGONAL = 181, /* Of the speed, on each axis. */
    AIMED_RISE_KEPT = 192 /* Of the end speed, by a dash that goes up. */
};

static bool aimed_dash_is_on(const plat_feel *feel)
{
    return feel->aimed_dash_speed && feel->dash_frames && feel->dash_charges;
}

static plat_speed on_each_axis(plat_speed speed, bool diagonal)
{
    return plat_speed_share(speed, diagonal ? AIMED_DIAGONAL : 256);
}

static void aimed_dash_start(const plat_move_context *move)
{
    plat_control *control = move->control;
    plat_body *body = move->body;
    if (!(control->pressed & move->buttons) || move->state[AIMED_WAIT] > 0 ||
        move->state[PLAT_AIMED_DASH_SPENT] >= move->feel->dash_charges ||
        !plat_move_begin(move, move->feel->dash_frames))
        return;
    uint8_t side = plat_move_turn(move), vertical = control->held & PLAT_BUTTONS_VERTICAL;
    if (vertical == move->down && (body->contacts & PLAT_CONTACT_GROUND))
        vertical = 0;
    if (!vertical)
        side = control->facing;
    plat_speed speed = on_each_axis(move->feel->aimed_dash_speed, side && vertical);
    /* It never slows a body that is already going that way faster. */
    if (side == PLAT_LEFT ? body->vx > -speed : !side || body->vx < speed)
        body->vx = plat_speed_toward(side, speed);
    body->vy = plat_speed_toward(vertical, speed);
    move->state[PLAT_AIMED_DASH_SPENT]++;
    move->state[AIMED_WAIT] = move->feel->dash_wait_frames;
    move->state[AIMED_DIVES] = (int16_t)(vertical == move->down);
    control->events |= PLAT_EVENT_DASHED;
}

/* A dive keeps its speed sideways, and as much of its fall as gravity could have given. */
static void end_aimed_dash(const plat_move_context *move)
{
    const plat_feel *feel = move->feel;
    plat_speed fall = plat_move_fall(move);
    plat_speed top = (plat_speed)(feel->dash_end_speed ? feel->dash_end_speed : feel->walk_speed);
    top = on_each_axis(top, move->body->vx && fall);
    plat_speed rise = plat_speed_share(top, AIMED_RISE_KEPT);
    if (fall <= 0)
        plat_move_cap_vx(move, top);
    if (fall < -rise)
        plat_move_set_fall(move, (plat_speed)-rise);
    else if (fall > feel->max_fall)
        plat_move_set_fall(move, feel->max_fall);
    plat_move_end(move);
}

static void aimed_dash_steer(const plat_move_context *move)
{
    /* A floor or a ceiling has set the feel's `start_fall`, but a dash stays level. */
    if (!move->state[AIMED_DIVES] && plat_move_fall(move) > 0)
        move->body->vy = 0;
    if (!plat_move_frames_left(move))
        end_aimed_dash(move);
}

/* Coyote time from the ground that it left would turn a rising dash into a jump of that speed. */
static bool aimed_dash_jump(const plat_move_context *move)
{
    return plat_move_has_body(move) && plat_move_fall(move) < 0 &&
           plat_control_has_footing(move->control, move->body);
}

static bool slip_past_corner_by(const plat_move_context *move, plat_coord pixels)
{
    plat_body *body = move->body;
    uint8_t side = move->control->facing;
    plat_body scout;
    if (!plat_move_scout(move, pixels, &scout) || plat_body_probe(&scout, move->map, side, NULL))
        return false;
    plat_move_sink(move, pixels);
    plat_body_shift(body, move->map, plat_speed_toward(side, 1), 0);
    body->vx = plat_speed_toward(side, move->feel->aimed_dash_speed);
    body->contacts &= (uint8_t) ~(side | PLAT_CONTACT_GROUND);
    return true;
}

/* Corner correction for a level dash: it slips over a corner, or else under one. */
static bool slip_past_corner(const plat_move_context *move)
{
    for (plat_coord pixels = 1; pixels <= move->feel->max_nudge; pixels++)
        if (slip_past_corner_by(move, (plat_coord)-pixels) || slip_past_corner_by(move, pixels))
            return true;
    return false;
}

static void aimed_dash_refill(const plat_move_context *move)
{
    if (!move->state[PLAT_AIMED_DASH_SPENT] || !plat_move_is_refreshed(move))
        return;
    move->state[PLAT_AIMED_DASH_SPENT] = 0;
    move->control->events |= PLAT_EVENT_RECHARGED;
}

static void aimed_dash_settle(const plat_move_context *move)
{
    plat_body *body = move->body;
    if (body->contacts & PLAT_CONTACT_BOUNCED) {
        plat_move_end(move);
        return;
    }
    if (body->hits & PLAT_BUTTONS_VERTICAL)
        move->state[AIMED_DIVES] = false;
    /* Only in its last third, so that a dash off the edge of a floor is not free. */
    if (plat_move_frames_left(move) <= move->feel->dash_frames / 3)
        aimed_dash_refill(move);
    if (body->vx || body->vy)
        return;
    if (move->fall_from || !(body->hits & move->control->facing) || !slip_past_corner(move))
        plat_move_end(move);
}

static void aimed_dash_watch(const plat_move_context *move)
{
    move->state[AIMED_WAIT] = plat_speed_approach(move->state[AIMED_WAIT], 0, 1);
    move->state[AIMED_DIVES] = false;
    aimed_dash_refill(move);
}

const plat_move plat_move_aimed_dash = {
    .is_on = aimed_dash_is_on,
    .start = aimed_dash_start,
    .steer = aimed_dash_steer,
    .jump = aimed_dash_jump,
    .settle = aimed_dash_settle,
    .watch = aimed_dash_watch,
    .flags = PLAT_MOVE_WEIGHTLESS,
    .pose = PLAT_POSE_DASH,
    .state_count = AIMED_STATE_COUNT,
    .steered_by = PLAT_BUTTONS_VERTICAL,
};
