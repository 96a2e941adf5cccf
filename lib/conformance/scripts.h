/* Scripts that scenes in other files play too. Each plays on the map that is set up. */
#ifndef PLAT_CONFORMANCE_SCRIPTS_H
#define PLAT_CONFORMANCE_SCRIPTS_H

#include "maps.h"

/* Asks about `count` boxes, or casts as many rays and boxes. */
void plat_rig_query(int16_t count);
void plat_rig_cast(int16_t count);

/* These are for a random map, and keep to what its scene uses. */
void plat_rig_steer(void);  /* A hero with a random feel. */
void plat_rig_film(void);   /* A random camera. */
void plat_rig_scroll(void); /* A view that roams. */
void plat_rig_herd(void);   /* A crowd. */

#endif
