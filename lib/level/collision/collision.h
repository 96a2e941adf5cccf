/* Decides what is solid in a Tiled or LDtk level. An editor's file says only what is drawn, so
 * collision is worked out from its names, properties and shapes. docs/editors.md states the rule.
 *
 * The work has three stages, which rule.c runs. First survey.c lists what is in each layer, and
 * asks meaning.c what the names say. Then rule.c chooses the layers that hold the ground. Last,
 * place.c puts their tiles and objects into the map: outline.c turns an outline into solid pixels,
 * and types.c gives each different cell a tile id. They all share the state in job.h.
 */
#ifndef PLAT_LEVEL_COLLISION_COLLISION_H
#define PLAT_LEVEL_COLLISION_COLLISION_H

#include "common/loader.h"

/* Fills level->map from the layers. */
bool plat_decide_collision(plat_loader *loader);

#endif
