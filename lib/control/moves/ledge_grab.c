/* Hanging from a ledge, and pulling up onto it.
 *
 * The *lip* is the top pixel of the wall that the body faces. It is found afresh in each frame, and
 * the body is moved to suit it, so a ledge may move or vanish. Rows are counted from the head. */
#include <platcore/moves.h>

/* Its state is whether it is pulling up. */
enum { LEDGE_PULLING, LEDGE_STATE_COUNT };

static bool ledge_is_on(const plat_feel *feel)
{
    return feel->ledge_reach != 0;
}

static bool wall_beside_rows(const plat_move_context *move, plat_coord first, plat_coord count,
                             plat_hit *hit)
{
    plat_body hands;
    plat_move_scout(move, 0, &hands);
    plat_move_rows(move, first, count, &hands.box);
    return plat_body_probe(&hands, move->map, move->control->facing, hit);
}

/* Looks for a lip with room for the hands above it, from `*row` up to `highest`. */
static bool find_lip(const plat_move_context *move, plat_coord *row, plat_coord highest)
{
    plat_coord room = move->feel->ledge_reach;
    plat_hit lip, above;
    for (; *row >= highest; --*row)
        if (wall_beside_rows(move, *row, 1, &lip) &&
            !wall_beside_rows(move, (plat_coord)(*row - room), room, &above))
            return lip.body ||
                   !(plat_map_type(move->map, lip.column, lip.row)->traits & PLAT_TRAIT_NO_GRIP);
    return false;
}

/* Whether the body would hang clear of the ground, against a true wall, with its head at `row`. */
static bool can_hang_at(const plat_move_context *move, plat_coord row)
{
    plat_body scout;
    return plat_move_scout(move, row, &scout) &&
           !plat_body_probe(&scout, move->map, move->down, NULL) &&
           plat_body_at_wall(&scout, move->map, move->control->facing, 0);
}

/* The hands catch a lip that they have passed in this step, or are at most `ledge_reach` below. */
static void ledge_watch(const plat_move_context *move)
{
    plat_control *control = move->control;
    plat_body *body = move->body;
    plat_buttons wanted = move->buttons ? move->buttons : control->facing;
    move->state[LEDGE_PULLING] = false;
    if (!(control->held & wanted) || (control->held & move->down) || plat_move_fall(move) < 0 ||
        (body->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED)) ||
        !ledge_is_on(move->feel) || !plat_body_probe(body, move->map, control->facing, NULL))
        return;
    plat_coord row = 0, fallen = (plat_coord)(move->fall_from > 0 ? move->fall_from >> 8 : 0);
    if (!find_lip(move, &row, (plat_coord)(-fallen - move->feel->ledge_reach)) ||
        !can_hang_at(move, row) || !plat_move_begin(move, 0))
        return;
    plat_move_sink(move, row);
    body->vx = body->vy = 0;
    body->sub_y = 0;
    control->events |= PLAT_EVENT_GRABBED;
}

static bool has_room_on_ledge(const plat_move_context *move)
{
    plat_body scout;
    return plat_move_scout(move, (plat_coord)-move->body->box.height, &scout) &&
           !plat_body_shift(&scout, move->map, plat_speed_toward(move->control->facing, 1), 0);
}

/* How far a pull-up has risen when it has some frames `left`. */
static plat_coord pulled_height(const plat_move_context *move, uint8_t left)
{
    uint8_t frames = move->feel->pull_up_frames;
    plat_coord height = move->body->box.height;
    if (!move->state[LEDGE_PULLING] || left >= frames)
        return 0;
    return (plat_coord)(height / frames * (frames - left) +
                        (uint16_t)(height % frames) * (uint16_t)(frames - left) / frames);
}

/* Moves the body so that it hangs from the lip again, wherever that has gone. */
static bool follow_lip(const plat_move_context *move)
{
    plat_hit wall;
    if (!plat_move_hold_wall(move, &wall))
        return false;
    plat_coord row = move->feel->ledge_reach;
    if (wall.body)
        row = (plat_coord)(row + (wall.body->vy < 0 ? -wall.body->vy : wall.body->vy) / 256);
    return find_lip(move, &row, (plat_coord)-row) && !plat_move_sink(move, row);
}

/* A pull-up goes back to hanging in each frame and rises from there. Near the top, a sinking wall
 * would otherwise get away under its feet. */
static void ledge_steer(const plat_move_context *move)
{
    uint8_t left = plat_move_frames_left(move), frames = move->feel->pull_up_frames;
    if (!ledge_is_on(move->feel) || plat_move_sink(move, pulled_height(move, left)) ||
        !follow_lip(move)) {
        plat_move_end(move);
        return;
    }
    if (!move->state[LEDGE_PULLING] && frames && (move->control->held & PLAT_MOVE_UP(move)) &&
        has_room_on_ledge(move)) {
        move->state[LEDGE_PULLING] = true;
        left = frames;
        plat_move_begin(move, frames);
    }
    move->body->vy = 0;
    if (left && plat_move_sink(move, (plat_coord)-pulled_height(move, (uint8_t)(left - 1))))
        plat_move_end(move);
}

/* Jump leaps up, and with down held it lets go. */
static bool ledge_jump(const plat_move_context *move)
{
    if (!plat_move_has_body(move))
        return false;
    if (move->control->held & move->down) {
        plat_move_end(move);
        move->control->events |= PLAT_EVENT_DROPPED;
    } else {
        plat_move_jump(move, 0);
    }
    return true;
}

static void ledge_settle(const plat_move_context *move)
{
    bool pulling = move->state[LEDGE_PULLING];
    if (move->body->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED)) {
        plat_move_end(move);
    } else if (pulling && plat_move_frames_left(move)) {
        move->control->pose = PLAT_POSE_PULL_UP;
    } else if (pulling) {
        plat_move_step_over(move, 0);
        plat_move_end(move); /* Also if something has come in the way. */
    }
}

const plat_move plat_move_ledge_grab = {
    .is_on = ledge_is_on,
    .steer = ledge_steer,
    .jump = ledge_jump,
    .settle = ledge_settle,
    .watch = ledge_watch,
    .when = PLAT_WHEN_AT_WALL,
    .flags = PLAT_MOVE_WEIGHTLESS | PLAT_MOVE_FOOTHOLD,
    .pose = PLAT_POSE_HANG,
    .state_count = LEDGE_STATE_COUNT,
    .steered_by = PLAT_BUTTONS_VERTICAL,
};
