/* A rig whose hero, 6 by 12 pixels, has every move. Its feel is `plain` with round numbers for
 * them, and each stays off until a test gives it its first number. */
#ifndef TESTS_CONTROL_MOVES_ATHLETE_H
#define TESTS_CONTROL_MOVES_ATHLETE_H

#include "control/rig.h"

#include <platcore/moves.h>
#include <platcore/world.h>

#define FOR_EACH_ATHLETE(r, picture) for (rig(r) = {.variant = -1}; athlete_next(&(r), picture);)

bool athlete_next(rig *r, const char *picture);

/* Begins again with another table. */
void athlete_use(rig *r, const plat_move_row *moves, uint8_t count);

/* Moves the hero into a world with one platform, placed as in the picture. There is one such world
 * at a time. */
plat_object *athlete_add_platform(rig *r, plat_object_def def);

/* Puts a tile in a cell of the picture. */
void athlete_set(rig *r, plat_coord column, plat_coord row, plat_tile tile);

/* Holds keys until the hero has a pose, or no longer has it. Returns how many frames that took. */
int hold_until_pose(rig *r, const char *keys, uint8_t pose);
int hold_while_pose(rig *r, const char *keys, uint8_t pose);

/* Searches for a route to a box of the picture, replays any that it finds, and says if it did. */
bool athlete_finds_route(rig *r, plat_rect goal);

#endif
