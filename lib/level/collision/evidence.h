/* What a level's geometry says, whatever its names: how full a layer is, whether boxes lie along
 * its surface, and what the hero's start stands on. Large layers are sampled. */
#ifndef PLAT_LEVEL_COLLISION_EVIDENCE_H
#define PLAT_LEVEL_COLLISION_EVIDENCE_H

#include "collision/job.h"

/* Whether an object is a shape that might be ground: it is named so, or not named at all. */
bool plat_is_box(const plat_legend_entry *entry);
bool plat_has_boxes(const plat_survey *survey);

/* Sets a layer's `filled` and `surface`, and the `on_top` and `alone` of its entries. */
void plat_measure_layer(plat_collision *job, plat_survey *survey);

/* Whether a layer leaves so little room that it must have the sky in it. */
bool plat_fills_the_map(plat_collision *job, plat_survey *survey);

/* Sets `on_art` of the layers with boxes, and `traced` of the layers under them. Returns whether
 * any layer is traced. */
bool plat_trace_boxes(plat_collision *job);

/* Whether boxes follow a layer's surface: a third of it, or half if it is named as ground. */
static inline bool plat_is_traced(const plat_survey *survey)
{
    return survey->traced > 0 && (survey->claim ? 2 : 3) * survey->traced >= survey->surface;
}

/* Whether other layers have their surface where a layer of cells has its own. */
bool plat_has_twin(plat_collision *job, plat_survey *survey);

/* Whether the start is deep inside a layer's cells. */
bool plat_buries_start(const plat_collision *job, const plat_survey *survey);

/* The pixels from the start's feet down to a layer's cells or boxes, or -1 if there are none below.
 */
double plat_drop_from_start(const plat_collision *job, const plat_survey *survey);

/* Whether the finished map has something at a pixel, or within a cell above or below it. */
bool plat_map_covers(const plat_collision *job, plat_vertex at);

/* Whether that is so along most of a layer's surface, or all the tops of its boxes. */
bool plat_is_covered(plat_collision *job, plat_survey *survey);

#endif
