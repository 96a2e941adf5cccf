/* Finds the objects of a level that are in an area, without looking at most of the others. */
#ifndef PLAT_SPAWNER_BOX_TREE_H
#define PLAT_SPAWNER_BOX_TREE_H

#include <platcore/spawner.h>

const plat_rect *plat_spawn_box(const plat_spawner *spawner, plat_coord index);

/* Whether a box overlaps an area. An edge in common counts, so a point needs no rule of its own. */
bool plat_spawn_is_in(const plat_rect *box, const plat_spawn_area *area);

/* Builds the tree in the words from `words` on, and returns the first that it did not use. */
plat_coord *plat_box_tree_build(plat_spawner *spawner, plat_coord *words);

typedef void (*plat_spawn_visit)(plat_spawner *spawner, plat_coord index);

/* Visits each object whose box is in `area`, in the tree's order. */
void plat_box_tree_search(plat_spawner *spawner, const plat_spawn_area *area,
                          plat_spawn_visit visit);

#endif
