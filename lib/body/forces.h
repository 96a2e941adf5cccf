/* Wind and springs. For the length of a step, the wind is part of the body's speeds, so the rules
 * need not know of it. */
#ifndef PLAT_BODY_FORCES_H
#define PLAT_BODY_FORCES_H

#include "body/rules.h"

/* Adds the wind that the body is in to its speeds. */
void plat_forces_begin(plat_mover *mover);

/* Gives the body its own speeds back, less those that the step has stopped. */
void plat_forces_take_wind_away(plat_mover *mover);

/* Lets the springs that the step has touched throw the body. */
void plat_forces_spring(plat_mover *mover);

/* As much of a downward wind as moves a body. One that stands is moved only by a wind that can
 * carry its weight, or it would hop on the spot. */
plat_speed plat_vertical_wind(const plat_body *body, plat_speed wind_y);

#endif
