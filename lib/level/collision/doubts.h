/* Warns of what might collide and was not explained, and of each choice that was close. Every
 * warning has the text that settles it either way, and stops once that text is given. */
#ifndef PLAT_LEVEL_COLLISION_DOUBTS_H
#define PLAT_LEVEL_COLLISION_DOUBTS_H

#include "collision/job.h"

/* Needs the finished map. */
void plat_raise_doubts(plat_collision *job);

#endif
