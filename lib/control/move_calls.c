/* What a move's hooks may ask of the controller. */
#include "body/sense.h"
#include "control/parts.h"

bool plat_move_has_body(const plat_move_context *move)
{
    return move->control->move == move->number;
}

void plat_move_end(const plat_move_context *move)
{
    if (plat_move_has_body(move))
        plat_control_hand_over(move->control, 0, 0);
}

uint8_t plat_move_frames_left(const plat_move_context *move)
{
    return move->control->move_left;
}

bool plat_move_is_refreshed(const plat_move_context *move)
{
    return (move->body->contacts & (PLAT_CONTACT_GROUND | PLAT_CONTACT_BOUNCED)) ||
           (PLAT_MOVE_FLAGS(move->control) & PLAT_MOVE_FOOTHOLD);
}

void plat_move_walk(const plat_move_context *move, plat_speed top)
{
    if (PLAT_FEELS_SLOPES(move->feel))
        plat_slope_walk(move->control, move->body, move->map, top);
    else
        plat_control_walk(move->control, move->body, top);
}

void plat_move_brake(const plat_move_context *move)
{
    plat_buttons held = move->control->held;
    move->control->held = held & (plat_buttons)~PLAT_HORIZONTAL;
    plat_move_walk(move, 0);
    move->control->held = held;
}

uint8_t plat_move_turn(const plat_move_context *move)
{
    uint8_t direction = move->control->held & PLAT_HORIZONTAL;
    if (direction)
        move->control->facing = direction;
    return direction;
}

void plat_move_jump(const plat_move_context *move, plat_speed speed)
{
    plat_control *control = move->control;
    plat_control_jump(control, move->body, speed);
    if (control->rise == PLAT_RISE_JUMP && !(control->held & PLAT_BUTTON_JUMP) &&
        !control->buffer_left)
        control->rise = PLAT_RISE_THROWN;
}

void plat_move_coast(const plat_move_context *move, uint8_t frames)
{
    move->control->coast_left = frames;
    move->control->momentum = 0;
}

plat_speed plat_move_fall(const plat_move_context *move)
{
    return PLAT_FALL_OF(move->body);
}

void plat_move_set_fall(const plat_move_context *move, plat_speed speed)
{
    move->body->vy = (plat_speed)PLAT_FEETWARD(move->body, speed);
}

uint8_t plat_move_sink(const plat_move_context *move, plat_coord pixels)
{
    return plat_body_shift(move->body, move->map, 0, (plat_coord)PLAT_FEETWARD(move->body, pixels));
}

void plat_move_set_down(const plat_move_context *move, plat_coord pixels)
{
    plat_body *body = move->body;
    plat_move_sink(move, pixels);
    body->vy = body->sub_y = 0;
    if (plat_is_against(body, move->map, move->down))
        body->contacts |= PLAT_CONTACT_GROUND;
}

void plat_move_rows(const plat_move_context *move, plat_coord first, plat_coord count,
                    plat_rect *area)
{
    const plat_rect *box = &move->body->box;
    if (PLAT_FEET(move->body) != PLAT_DOWN)
        first = (plat_coord)(box->height - first - count);
    area->x = box->x;
    area->y = (plat_coord)(box->y + first);
    area->width = box->width;
    area->height = count;
}

bool plat_move_middle_meets(const plat_move_context *move, plat_coord first, plat_coord count,
                            plat_traits traits)
{
    plat_rect middle;
    plat_move_rows(move, first, count, &middle);
    middle.x = (plat_coord)(middle.x + ((middle.width - 1) >> 1));
    middle.width = (plat_coord)(2 - (middle.width & 1));
    return (plat_body_traits_in(move->body, move->map, &middle) & traits) != 0;
}
