/* The usual way to set up a controller. It has a file to itself, so that a game with its own table
 * links none of these moves. */
#include "control/parts.h"

#include <platcore/moves.h>

#if PLAT_WITH_ASSISTS

static const plat_move_row standard_moves[] = {
    {.move = &plat_move_knock},
    {.move = &plat_move_dash, .buttons = PLAT_BUTTON_DASH},
#if PLAT_WITH_TRAITS
    {.move = &plat_move_ladder, .buttons = PLAT_BUTTONS_VERTICAL},
    {.move = &plat_move_swim},
#endif
    {.move = &plat_move_wall_jump},
    {.move = &plat_move_wall_slide},
#if PLAT_WITH_FORCES
    {.move = &plat_move_overhead},
#endif
};

plat_status plat_control_init(plat_control *control, plat_body *body, const plat_feel *feel)
{
    return plat_control_init_moves(control, body, feel, standard_moves,
                                   sizeof standard_moves / sizeof *standard_moves);
}

#endif
