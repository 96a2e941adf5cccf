/* A slide along the ground from a crouch. It goes on for as long as there is no room to stand. */
#include <platcore/moves.h>

static bool ground_slide_is_on(const plat_feel *feel)
{
    return feel->slide_speed && feel->slide_frames && feel->crouch_height;
}

static bool begin_ground_slide(const plat_move_context *move)
{
    if (plat_control_move(move->control) != &plat_move_crouch ||
        !(move->body->contacts & PLAT_CONTACT_GROUND) ||
        !plat_move_begin(move, move->feel->slide_frames))
        return false;
    plat_move_turn(move);
    move->body->vx = plat_speed_toward(move->control->facing, move->feel->slide_speed);
    move->control->events |= PLAT_EVENT_SLID;
    return true;
}

/* Any button but jump is read here. It is read again after the step, because one that is pressed in
 * the crouch's first frame comes before the crouch. */
static void ground_slide_start(const plat_move_context *move)
{
    if ((move->control->pressed & move->buttons & ~PLAT_BUTTON_JUMP) &&
        !(move->control->events & PLAT_EVENT_SLID))
        begin_ground_slide(move);
}

static void end_ground_slide(const plat_move_context *move)
{
    plat_move_cap_vx(move, move->feel->walk_speed);
    plat_move_end(move);
}

static void ground_slide_steer(const plat_move_context *move)
{
    plat_control *control = move->control;
    uint8_t was_facing = control->facing;
    plat_move_turn(move);
    if (!ground_slide_is_on(move->feel) ||
        ((control->facing != was_facing || !plat_move_frames_left(move)) &&
         plat_move_can_stand(move)))
        end_ground_slide(move);
    else
        move->body->vx = plat_speed_toward(control->facing, move->feel->slide_speed);
}

/* Dropping through a one-way floor comes first. There is no jumping from under a low roof. */
static bool ground_slide_jump(const plat_move_context *move)
{
    if (plat_move_has_body(move))
        return !plat_move_can_stand(move);
    if (!(move->buttons & PLAT_BUTTON_JUMP))
        return false;
    plat_body scout;
    plat_move_scout(move, 0, &scout);
    if ((move->control->held & move->down) && plat_body_drop(&scout, move->map))
        return false;
    return begin_ground_slide(move);
}

static void ground_slide_settle(const plat_move_context *move)
{
    uint8_t contacts = move->body->contacts;
    if (contacts & PLAT_CONTACT_BOUNCED)
        plat_move_end(move);
    else if (!(contacts & PLAT_CONTACT_GROUND) || (contacts & PLAT_BUTTONS_HORIZONTAL))
        end_ground_slide(move);
}

const plat_move plat_move_ground_slide = {
    .is_on = ground_slide_is_on,
    .start = ground_slide_start,
    .steer = ground_slide_steer,
    .jump = ground_slide_jump,
    .settle = ground_slide_settle,
    .watch = ground_slide_start,
    .pose = PLAT_POSE_GROUND_SLIDE,
};
