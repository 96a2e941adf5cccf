/* Every move in one table. It has a file to itself, because it links them all. Saved states hold
 * row numbers, so a new move must not change those of the others. */
#include <platcore/moves.h>

const plat_move_row plat_all_moves[PLAT_ALL_MOVE_COUNT] = {
    {.move = &plat_move_knock},
    {.move = &plat_move_aimed_dash, .buttons = PLAT_BUTTON_DASH},
    {.move = &plat_move_dash, .buttons = PLAT_BUTTON_DASH},
    {.move = &plat_move_ladder, .buttons = PLAT_BUTTONS_VERTICAL},
    {.move = &plat_move_swim},
    {.move = &plat_move_wall_climb, .buttons = PLAT_BUTTON_GAME},
    {.move = &plat_move_ledge_grab},
    {.move = &plat_move_ground_pound, .buttons = PLAT_BUTTONS_VERTICAL},
    {.move = &plat_move_ground_slide, .buttons = PLAT_BUTTON_JUMP},
    {.move = &plat_move_crouch, .buttons = PLAT_BUTTONS_VERTICAL},
    {.move = &plat_move_wall_jump},
    {.move = &plat_move_wall_slide},
    {.move = &plat_move_glide, .buttons = PLAT_BUTTON_JUMP},
#if PLAT_WITH_FORCES
    {.move = &plat_move_overhead},
#endif
};
