/* When nothing is in the way, a solid and all that is stacked on it move
 * together in one go. */
#ifndef PLAT_WORLD_STACK_H
#define PLAT_WORLD_STACK_H

#include "world/solids.h"

/* The bits of plat_object::marks, which is 0 between shoves. */
enum {
    PLAT_MARK_MET = 1,       /* On the stack or done. */
    PLAT_MARK_OPENED = 2,    /* What is in its way has been stacked. */
    PLAT_MARK_CARRIED = 4,   /* In the list of riders. */
    PLAT_MARK_PUSHED = 8,    /* A solid has moved into it. */
    PLAT_MARK_CLAIMED = 16,  /* That solid became its crusher, until it gets clear. */
    PLAT_MARK_HINDERED = 32, /* Something was in its way. */
    PLAT_MARK_MOVED = 64,
    PLAT_MARK_LIFTED = 128 /* In the list of what a crate must lift. */
};

/* Moves a platform one pixel, and nothing with it. */
void plat_slide_platform(plat_world *world, plat_id id, uint8_t direction);

/* Returns false, and moves nothing, unless the whole stack has a clear way. */
bool plat_move_as_one(plat_world *world, plat_id root, uint8_t direction, plat_coord pixels);

#endif
