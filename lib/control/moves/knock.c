/* Knock-back: the body is thrown, and the buttons do nothing for a while. */
#include <platcore/moves.h>

static void knock_steer(const plat_move_context *move)
{
    if (!plat_move_frames_left(move))
        plat_move_end(move);
}

static bool knock_is_on(const plat_feel *feel)
{
    return feel->knock_speed || feel->knock_lift || feel->knock_frames;
}

const plat_move plat_move_knock = {
    .is_on = knock_is_on,
    .steer = knock_steer,
    .flags = PLAT_MOVE_HELPLESS | PLAT_MOVE_IGNORES_FACING | PLAT_MOVE_CONFINED,
    .pose = PLAT_POSE_HURT,
};

void plat_control_knock(plat_control *control, plat_body *body, uint8_t direction)
{
    PLAT_ASSERT(control && control->feel && body);
    PLAT_ASSERT(direction == 0 || direction == PLAT_LEFT || direction == PLAT_RIGHT);
    const plat_feel *feel = control->feel;
    if (!PLAT_WITH_ASSISTS || !knock_is_on(feel))
        return;
    plat_control_launch(
        control, body, plat_speed_toward(direction, feel->knock_speed),
        plat_speed_toward(PLAT_FEET(body) ^ PLAT_BUTTONS_VERTICAL, feel->knock_lift), 0);
    bool in_table = plat_control_begin(control, &plat_move_knock, feel->knock_frames);
    PLAT_ASSERT(in_table && "The controller's table needs plat_move_knock");
    (void)in_table;
}
