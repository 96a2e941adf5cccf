/* Moves in which anything may happen. The body must have a zone that is true, or none. */
#ifndef PLAT_BODY_MOVE_H
#define PLAT_BODY_MOVE_H

#include "body/zone.h"

/* Takes a whole step. With assertions, a body whose zone has another stamp than the map is given no
 * new zone, so it goes by the rules alone. */
void plat_step_in_full(plat_body *body, const plat_map *map);

/* Moves by a signed number of pixels along the axis of PLAT_RIGHT or PLAT_DOWN. Returns the
 * direction if the body was stopped short, and otherwise 0. */
uint8_t plat_shift_along(plat_body *body, const plat_map *map, uint8_t forward, plat_coord pixels);

#endif
