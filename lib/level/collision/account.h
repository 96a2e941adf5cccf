/* What became of each layer and class: level->reasons, and the list of plat_level_meanings(). */
#ifndef PLAT_LEVEL_COLLISION_ACCOUNT_H
#define PLAT_LEVEL_COLLISION_ACCOUNT_H

#include "collision/job.h"

struct plat_level_meanings {
    plat_level_meaning *items;
    size_t count;
    const char *path; /* Of the file that changes are saved in. */
};

bool plat_give_account(plat_collision *job);

#endif
