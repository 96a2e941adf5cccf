/* What each tile, value and object is, once the ground is chosen. */
#ifndef PLAT_LEVEL_COLLISION_VERDICT_H
#define PLAT_LEVEL_COLLISION_VERDICT_H

#include "collision/job.h"

/* Gives every entry its `type` and `role`, and every object that role. */
void plat_give_verdicts(plat_collision *job);

/* Gives one more entry its `type` and `role`. */
void plat_judge_entry(const plat_collision *job, const plat_survey *survey,
                      plat_legend_entry *entry);

#endif
