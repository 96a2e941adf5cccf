/* The crates' part of a frame. Each call takes the first of a list that is linked by `listed`.
 * `disturbed` says whether any solid may have been put somewhere, rather than moved there. */
#ifndef PLAT_WORLD_CRATES_H
#define PLAT_WORLD_CRATES_H

#include "world/search.h"

/* Decides which crates are buried in others. Returns whether that has changed. */
bool plat_bury_crates(const plat_world *world, plat_id crates, bool disturbed);

void plat_push_crates(plat_world *world, plat_id pushers);

/* Returns whether any crate is left with a solid inside it. */
bool plat_step_crates(plat_world *world, plat_id crates, bool disturbed);

#endif
