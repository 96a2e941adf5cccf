/* What a plat_hit should say, worked out from the pixel model. */
#ifndef TESTS_SUPPORT_HITS_H
#define TESTS_SUPPORT_HITS_H

#include "support/model.h"

/* Checks the hit of a box that the model stops in `direction`. Of two cells that are equally near
 * the middle of its top or bottom, the right one counts if `rightward`. Returns null, or what is
 * wrong with the hit. */
const char *hit_mistake(const model *m, plat_rect box, int direction, bool rightward,
                        const plat_hit *hit);

#endif
