/* Which object, tile or value marks the hero's start. */
#ifndef PLAT_LEVEL_COLLISION_MARKER_H
#define PLAT_LEVEL_COLLISION_MARKER_H

#include "collision/job.h"

/* Sets job->start and the loader's marker, if there is one to be sure of. */
void plat_choose_marker(plat_collision *job);

#endif
