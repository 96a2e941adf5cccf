/* What a move's hooks may ask of the controller. */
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
    plat_control_walk(move->control, move->body, top);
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
    plat_control_jump(move->control, move->body, speed);
}

void plat_move_coast(const plat_move_context *move, uint8_t frames)
{
    move->control->coast_left = frames;
    move->control->momentum = 0;
}

/* Whether what a probe met is the solid that lies beyond an edge of the map. */
static bool is_map_edge(const plat_map *map, const plat_hit *hit)
{
    return !hit->body && (hit->column < 0 || hit->column >= map->columns || hit->row < 0 ||
                          hit->row >= map->rows);
}

/* Whether a surface that was met sideways is a floor, and gentle enough for the body to walk up. */
static bool is_walkable(const plat_body *body, const plat_hit *hit)
{
    int32_t upward = -PLAT_FEETWARD(body, hit->normal.y);
    /* A normal is rounded, so a slope that is just walkable may seem a little steeper. */
    return upward > 0 && PLAT_ABS(hit->normal.x) <= (upward + 1) * body->max_step;
}

bool plat_move_wall_at(const plat_move_context *move, uint8_t side, uint8_t reach)
{
    plat_body scout;
    plat_hit hit;
    scout = *move->body;
    scout.vx = plat_speed_toward(side, 1);
    while (!plat_body_probe(&scout, move->map, side, &hit)) {
        if (!reach--)
            return false;
        plat_slide(&scout.box, side, 1);
    }
    return !is_map_edge(move->map, &hit) && !is_walkable(&scout, &hit);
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
