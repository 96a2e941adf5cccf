/* Which layers hold the ground. */
#ifndef PLAT_LEVEL_COLLISION_RULE_H
#define PLAT_LEVEL_COLLISION_RULE_H

#include "collision/job.h"

/* Sets job->rank, and the `ground`, `whole` and `close` of each layer; or stops and asks. */
bool plat_choose_ground(plat_collision *job);

/* Whether nothing that is known of a layer says what some of its cells or boxes are. */
bool plat_is_unexplained(const plat_survey *survey);

#endif
