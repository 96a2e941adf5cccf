/* Decides what is solid in a Tiled or LDtk level. An editor's file says only what is drawn, so
 * collision is worked out from its names, properties and shapes. docs/editors.md states the rule.
 *
 * collision.c runs these stages, which share the state in job.h:
 *
 *   overrides.c   reads what the user has said: the option, the file of meanings and the property
 *   survey.c      lists the different things in each layer; meaning.c and words.c read their names
 *   marker.c      picks the thing that marks the hero's start
 *   rule.c        chooses the ground, with the measurements of evidence.c
 *   verdict.c     says what each thing then is
 *   place.c       puts them into the map: outline.c makes pixels, and types.c gives out tile ids
 *   cell_types.c  lists which id each number became
 *   doubts.c      warns of each close choice of a layer, and entry_doubts.c of what is in one
 *   account.c     lists what became of everything
 */
#ifndef PLAT_LEVEL_COLLISION_COLLISION_H
#define PLAT_LEVEL_COLLISION_COLLISION_H

#include "common/loader.h"

/* Fills level->map from the layers, and gives each object its role. */
bool plat_decide_collision(plat_loader *loader);

#endif
