/* The doubts about the tiles, values and classes within one layer. */
#ifndef PLAT_LEVEL_COLLISION_ENTRY_DOUBTS_H
#define PLAT_LEVEL_COLLISION_ENTRY_DOUBTS_H

#include "collision/job.h"

/* `tile_layers` counts the level's layers that have cells in them. */
void plat_doubt_entries(plat_collision *job, plat_survey *survey, size_t tile_layers);

/* Whether nothing says that a layer of ground is kept apart from the scenery. */
static inline bool plat_may_be_all_the_art(const plat_survey *survey, size_t tile_layers)
{
    return !survey->claim || (tile_layers == 1 && survey->claim < PLAT_CLAIM_MARKED);
}

#endif
