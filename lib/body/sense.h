/* Questions about a body's surroundings that other modules ask. They link none of the code that
 * describes a hit, which is large on an 8-bit CPU. */
#ifndef PLAT_BODY_SENSE_H
#define PLAT_BODY_SENSE_H

#include <platcore/body.h>

/* plat_body_probe() with no hit. */
bool plat_is_against(const plat_body *body, const plat_map *map, uint8_t direction);

/* Whether what the body would land on, at most `depth` pixels under its feet, slopes. */
bool plat_slope_is_near(const plat_body *body, const plat_map *map, uint8_t depth);

#endif
