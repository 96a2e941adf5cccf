/* What several of the moves have in common. */
#include <platcore/moves.h>

plat_buttons plat_move_feetward_buttons(const plat_move_context *move)
{
    return (plat_buttons)(move->buttons & ~PLAT_MOVE_UP(move));
}

void plat_move_cap_vx(const plat_move_context *move, plat_speed top)
{
    plat_body *body = move->body;
    if (body->vx > top || body->vx < -top)
        body->vx = (plat_speed)(body->vx < 0 ? -top : top);
}

bool plat_move_scout(const plat_move_context *move, plat_coord pixels, plat_body *scout)
{
    *scout = *move->body;
    plat_body_record(scout, NULL);
    return !pixels || !plat_body_shift(scout, move->map, 0,
                                       (plat_coord)(move->down == PLAT_DOWN ? pixels : -pixels));
}

bool plat_move_hold_wall(const plat_move_context *move, plat_hit *wall)
{
    const plat_rect *box = &move->body->box;
    uint8_t side = move->control->facing;
    plat_coord step = plat_speed_toward(side, 1), gap = 0;
    plat_body scout;
    plat_move_scout(move, 0, &scout);
    scout.vx = (plat_speed)step;
    /* A moving solid may have drawn away by far more than the hands reach. */
    for (; !plat_body_probe(&scout, move->map, side, wall); gap++) {
        if (gap >= box->width && gap >= move->feel->wall_reach)
            return false;
        scout.box.x = (plat_coord)(scout.box.x + step);
    }
    if (!wall->body && gap > move->feel->wall_reach)
        return false;
    move->body->vx = 0;
    return !gap || !plat_body_shift(move->body, move->map, (plat_coord)(gap * step), 0);
}

bool plat_move_step_over(const plat_move_context *move, plat_coord overshoot)
{
    plat_body *body = move->body;
    uint8_t side = move->control->facing;
    plat_speed speed = move->feel->walk_speed;
    if (plat_body_shift(body, move->map, plat_speed_toward(side, 1), 0))
        return false;
    plat_move_set_down(move, overshoot);
    body->vx = plat_speed_toward(side, speed);
    plat_move_end(move);
    if (speed && body->box.width <= UINT8_MAX) {
        uint16_t frames = (uint16_t)((uint16_t)body->box.width * 128U / (uint16_t)speed);
        plat_move_coast(move, (uint8_t)(frames < UINT8_MAX ? frames : UINT8_MAX));
    }
    return true;
}

void plat_move_cap_fall(const plat_move_context *move, plat_speed top)
{
    if (move->body->max_fall > top)
        move->body->max_fall = top;
    if (plat_move_fall(move) > top)
        plat_move_set_fall(move, top);
}
