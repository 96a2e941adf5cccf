/* Climbing a ladder. */
#include <platcore/moves.h>

static bool ladder_is_on(const plat_feel *feel)
{
    return feel->climb_speed != 0;
}

static bool on_ladder(const plat_move_context *move)
{
    return plat_move_middle_meets(move, 0, move->body->box.height, PLAT_TRAIT_LADDER);
}

static bool ladder_underfoot(const plat_move_context *move, plat_coord depth)
{
    return plat_move_middle_meets(move, move->body->box.height, depth, PLAT_TRAIT_LADDER);
}

/* Whether a column of pixels has a ladder level with the body or just under its feet. */
static bool ladder_at(const plat_move_context *move, plat_coord x)
{
    plat_rect strip;
    plat_move_rows(move, 0, (plat_coord)(move->body->box.height + 1), &strip);
    strip.x = x;
    strip.width = 1;
    return (plat_body_traits_in(move->body, move->map, &strip) & PLAT_TRAIT_LADDER) != 0;
}

/* Moves the body sideways by the least that lets it pass through a hole as wide as its ladder. A
 * body that is wider than the ladder is centred on it. */
static void line_up_with_ladder(const plat_move_context *move)
{
    const plat_rect *box = &move->body->box;
    plat_coord tile = move->map->tile_width;
    plat_rect middle = {(plat_coord)(box->x + ((box->width - 1) >> 1)), 0, 1, 1};
    if (!ladder_at(move, middle.x))
        middle.x++;
    plat_rect cell;
    plat_map_cells_under(move->map, &middle, &cell);
    plat_coord left = (plat_coord)(cell.x * tile);
    plat_coord overhang_left = (plat_coord)(left - box->x);
    plat_coord overhang_right = (plat_coord)(box->width - tile - overhang_left);
    plat_coord dx = 0;
    if (box->width > tile)
        dx = (plat_coord)((overhang_left - overhang_right) / 2);
    else if (overhang_left > 0)
        dx = overhang_left;
    else if (overhang_right > 0)
        dx = (plat_coord)-overhang_right;
    /* It need not move if what it overhangs is a second ladder. */
    if (dx && !ladder_at(move, (plat_coord)(dx > 0 ? left - 1 : left + tile)))
        plat_body_shift(move->body, move->map, dx, 0);
}

static bool straddles_columns(const plat_move_context *move)
{
    plat_rect cells;
    plat_map_cells_under(move->map, &move->body->box, &cells);
    return cells.width != 1;
}

static bool step_down_onto_ladder(const plat_move_context *move)
{
    plat_body *body = move->body;
    if (!ladder_underfoot(move, 1))
        return false;
    plat_coord x = body->box.x, y = body->box.y;
    line_up_with_ladder(move);
    if (plat_body_drop(body, move->map))
        return true;
    body->box.x = x;
    body->box.y = y;
    plat_body_changed(body);
    return false;
}

static bool takes_hold_of_ladder(const plat_move_context *move)
{
    const plat_control *control = move->control;
    bool downward = (control->held & move->down) != 0;
    if (downward && (move->body->contacts & PLAT_CONTACT_GROUND))
        return step_down_onto_ladder(move);
    /* A direction still held from jumping or dropping off a ladder must not undo that. */
    if (!(control->pressed & move->buttons) &&
        (downward || (plat_move_fall(move) < 0 && !plat_control_move(control))))
        return false;
    return on_ladder(move);
}

static void ladder_start(const plat_move_context *move)
{
    if (takes_hold_of_ladder(move))
        plat_move_begin(move, 0);
}

static void ladder_steer(const plat_move_context *move)
{
    plat_body *body = move->body;
    plat_speed speed = move->feel->climb_speed;
    body->vx = plat_speed_toward(plat_move_turn(move), speed);
    body->vy = plat_speed_toward(move->control->held & PLAT_BUTTONS_VERTICAL, speed);
    if (body->vy && !body->vx && straddles_columns(move) && on_ladder(move))
        line_up_with_ladder(move);
    body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND; /* No conveyor carries a climber. */
}

/* Jump leaps off, and with only down held it lets go. */
static bool ladder_jump(const plat_move_context *move)
{
    plat_control *control = move->control;
    if (!plat_move_has_body(move))
        return false;
    if ((control->held & (PLAT_BUTTONS_HORIZONTAL | PLAT_BUTTONS_VERTICAL)) == move->down) {
        plat_move_end(move);
        control->events |= PLAT_EVENT_DROPPED;
    } else {
        plat_move_jump(move, 0);
    }
    return true;
}

/* Sets a body that has climbed past a ladder's top down on it, so that it does not hop. */
static void step_off_top(const plat_move_context *move)
{
    plat_coord overshoot = (plat_coord)((move->feel->climb_speed >> 8) + 1);
    if (ladder_underfoot(move, overshoot))
        plat_move_set_down(move, overshoot);
}

static void ladder_settle(const plat_move_context *move)
{
    uint8_t contacts = move->body->contacts;
    bool was_rising = move->fall_from < 0;
    if (!on_ladder(move)) {
        if (was_rising)
            step_off_top(move);
    } else if (ladder_is_on(move->feel) && !(contacts & PLAT_CONTACT_BOUNCED) &&
               (was_rising || !(contacts & PLAT_CONTACT_GROUND))) {
        return;
    }
    plat_move_end(move);
}

const plat_move plat_move_ladder = {
    .is_on = ladder_is_on,
    .start = ladder_start,
    .steer = ladder_steer,
    .jump = ladder_jump,
    .settle = ladder_settle,
    .flags =
        PLAT_MOVE_WEIGHTLESS | PLAT_MOVE_FOOTHOLD | PLAT_MOVE_IGNORES_FACING | PLAT_MOVE_CONFINED,
    .pose = PLAT_POSE_CLIMB,
    .steered_by = PLAT_BUTTONS_VERTICAL,
    .terrain = PLAT_TRAIT_LADDER,
};
