/* A controller's table of moves: which of their hooks are called, and in what order. */
#include "control/parts.h"

static plat_status check_table(const plat_move_row *moves, uint8_t count)
{
    uint16_t numbers = 0;
    if (count && !PLAT_WITH_ASSISTS)
        return PLAT_ERR_UNSUPPORTED;
    if (count && !moves)
        return PLAT_ERR_MISSING;
    for (uint8_t i = 0; i < count; i++) {
        if (!moves[i].move)
            return PLAT_ERR_MISSING;
        numbers += moves[i].move->state_count;
    }
    return numbers > PLAT_MOVE_STATE_MAX ? PLAT_ERR_FULL : PLAT_OK;
}

plat_status plat_moves_attach(plat_control *control, const plat_move_row *moves, uint8_t count)
{
    const plat_status status = PLAT_WITH_CHECKS ? check_table(moves, count) : PLAT_OK;
    if (status != PLAT_OK)
        return status;
    for (uint8_t i = 0; i < count; i++) {
        const plat_move *move = moves[i].move;
        if (!control->wake_when)
            control->first_when = i;
        control->wake_buttons |= moves[i].buttons;
        control->wake_traits |= move->traits;
        control->wake_when |= move->when;
        control->state_count = (uint8_t)(control->state_count + move->state_count);
    }
    control->moves = moves;
    control->move_count = count;
    return PLAT_OK;
}

const plat_move *plat_control_move(const plat_control *control)
{
    return control->move ? control->moves[control->move - 1].move : NULL;
}

/* A move's row, counted from 1, or 0 if it has none. */
static uint8_t number_of_move(const plat_control *control, const plat_move *move)
{
    for (uint8_t i = 0; i < control->move_count; i++)
        if (control->moves[i].move == move)
            return (uint8_t)(i + 1);
    return 0;
}

/* The moves' numbers lie end to end, in the order of the table. */
static int16_t *state_of_row(plat_control *control, uint8_t number)
{
    int16_t *state = control->move_state;
    for (const plat_move_row *row = control->moves; --number; row++)
        state += row->move->state_count;
    return state;
}

int16_t *plat_control_move_state(plat_control *control, const plat_move *move)
{
    uint8_t number = number_of_move(control, move);
    return number ? state_of_row(control, number) : NULL;
}

static bool begin_row(plat_control *control, uint8_t number, uint8_t frames)
{
    if (!number || (control->move && control->move < number))
        return false;
    const plat_move *move = control->moves[number - 1].move;
    plat_control_hand_over(control, number, frames);
    control->pose = move->pose;
    if (move->flags & (PLAT_MOVE_FOOTHOLD | PLAT_MOVE_HELPLESS))
        control->coyote_left = 0;
    if (move->flags & PLAT_MOVE_HELPLESS)
        control->buffer_left = control->buffered_down = 0;
    if (move->flags & PLAT_MOVE_WEIGHTLESS)
        control->rise = PLAT_RISE_NONE;
    return true;
}

bool plat_control_begin(plat_control *control, const plat_move *move, uint8_t frames)
{
    return begin_row(control, number_of_move(control, move), frames);
}

bool plat_move_begin(const plat_move_context *move, uint8_t frames)
{
    return begin_row(move->control, move->number, frames);
}

PLAT_HOT void open_context(plat_move_context *context, plat_control *control, plat_body *body,
                           const plat_map *map)
{
    context->control = control;
    context->body = body;
    context->map = map;
    context->feel = control->feel;
    context->down = PLAT_FEET(body);
    context->from.x = body->box.x;
    context->from.y = body->box.y;
    context->fall_from = PLAT_FALL_OF(body);
}

/* Makes the context ready for the hooks of one row. */
static const plat_move_context *for_row(plat_move_context *context, uint8_t number)
{
    context->control->moves_busy = true; /* Any hook may write to its state. */
    const plat_move_row *row = &context->control->moves[number - 1];
    context->number = number;
    context->buttons = row->buttons;
    context->data = row->data;
    context->state = state_of_row(context->control, number);
    return context;
}

/* Whether a row is woken, and turned on. `when` is the body's PLAT_SITUATION(). */
PLAT_HOT bool is_awake(const plat_control *control, const plat_body *body, const plat_move_row *row,
                       uint8_t when)
{
    const plat_move *move = row->move;
    return ((control->held & row->buttons) | (body->traits & move->traits) | (when & move->when)) &&
           PLAT_MOVE_IS_ON(move, control->feel);
}

/* Lets a move steer if it has the body. Returns whether one has it afterwards. */
static bool steer_row(plat_move_context *context, uint8_t number)
{
    const plat_control *control = context->control;
    const plat_move *move = control->moves[number - 1].move;
    if (move->steer)
        move->steer(for_row(context, number));
    return control->move != 0;
}

/* Going down the table gives each move before the one that has the body its chance to take it. If
 * that one gives the body up, the rest have their chance in the same frame. */
void plat_moves_steer(plat_control *control, plat_body *body, const plat_map *map)
{
    plat_move_context context;
    open_context(&context, control, body, map);
    uint8_t when = (uint8_t)PLAT_SITUATION(control, body);
    const plat_move_row *row = control->moves;
    for (uint8_t number = 0; number++ != control->move_count; row++) {
        const plat_move *move = row->move;
        if (control->move == number && steer_row(&context, number))
            return;
        if (!move->start || !is_awake(control, body, row, when))
            continue;
        move->start(for_row(&context, number));
        if (control->move == number && steer_row(&context, number))
            return;
    }
}

PLAT_HOT bool row_takes_jump(plat_move_context *context, uint8_t number)
{
    const plat_move *move = context->control->moves[number - 1].move;
    return move->jump && PLAT_MOVE_IS_ON(move, context->feel) &&
           move->jump(for_row(context, number));
}

bool plat_moves_jump(plat_control *control, plat_body *body, const plat_map *map)
{
    plat_move_context context;
    open_context(&context, control, body, map);
    uint8_t first = control->move;
    if (first && row_takes_jump(&context, first))
        return true;
    for (uint8_t number = 0; number++ != control->move_count;) {
        plat_traits terrain = control->moves[number - 1].move->terrain;
        if (number != first && (!terrain || (body->traits & terrain)) &&
            row_takes_jump(&context, number))
            return true;
    }
    return false;
}

PLAT_HOT bool has_state(const int16_t *state, uint8_t count)
{
    for (; count; count--)
        if (*state++)
            return true;
    return false;
}

static void settle_holder(plat_move_context *context)
{
    plat_control *control = context->control;
    const plat_move *move = plat_control_move(control);
    if (control->move_left)
        control->move_left--;
    if (move->flags & PLAT_MOVE_FOOTHOLD)
        control->air_jumps_used = 0;
    control->pose = move->pose;
    if (move->settle)
        move->settle(for_row(context, control->move));
}

static PLAT_NOINLINE void settle_and_watch(plat_control *control, plat_body *body,
                                           const plat_map *map, const plat_step_start *start)
{
    plat_move_context context;
    open_context(&context, control, body, map);
    context.from.x = start->x;
    context.from.y = start->y;
    context.fall_from = start->fall;
    if (control->move)
        settle_holder(&context);
    bool busy = false;
    uint8_t when = (uint8_t)PLAT_SITUATION(control, body);
    const int16_t *state = control->move_state;
    const plat_move_row *row = control->moves;
    for (uint8_t number = 0; number++ != control->move_count; row++) {
        const plat_move *move = row->move;
        bool awake = is_awake(control, body, row, when);
        /* A move that has been turned off may still have state to tidy away. */
        if (move->watch && control->move != number &&
            (awake || has_state(state, move->state_count)))
            move->watch(for_row(&context, number));
        busy = busy || awake || has_state(state, move->state_count);
        state += move->state_count;
    }
    if (PLAT_FALL_OF(body) < 0)
        body->contacts &= (uint8_t)~PLAT_CONTACT_GROUND;
    control->moves_busy = busy || control->move;
}

void plat_moves_settle(plat_control *control, plat_body *body, const plat_map *map,
                       const plat_step_start *start)
{
    /* Often the only moves that are woken are ones that the feel has turned off. */
    bool wanted = control->moves_busy;
    uint8_t when = (uint8_t)PLAT_SITUATION(control, body);
    bool only_when =
        !(control->held & control->wake_buttons) && !(body->traits & control->wake_traits);
    for (size_t i = only_when ? control->first_when : 0; i < control->move_count && !wanted; i++)
        wanted = is_awake(control, body, &control->moves[i], when);
    if (wanted)
        settle_and_watch(control, body, map, start);
}
