/* What each layer is called, and the different things in it. */
#ifndef PLAT_LEVEL_COLLISION_SURVEY_H
#define PLAT_LEVEL_COLLISION_SURVEY_H

#include "collision/job.h"

/* Fills job->surveys, with one for each layer that is not an image. */
bool plat_survey_layers(plat_collision *job);

plat_meaning plat_object_meaning(plat_collision *job, const plat_level_object *object);

/* Finds a number in a layer's legend, and adds it if it is new. Returns null on failure. */
plat_legend_entry *plat_find_entry(plat_collision *job, plat_survey *survey, uint32_t number);

bool plat_has_area(const plat_level_object *object);
bool plat_tile_has_shapes(const plat_tile_info *tile);

/* The bits of a cell that are 0 when it is empty. */
static inline uint32_t plat_number_bits(const plat_layer *layer)
{
    return layer->kind == PLAT_LAYER_TILES ? PLAT_GID_MASK : UINT32_MAX;
}

/* Runs `visit` on each row of cells of a layer, or on each of its placed tiles as a row of one. */
typedef bool plat_row_visitor(plat_collision *job, plat_survey *survey, const uint32_t *cells,
                              size_t count, int64_t column, int64_t row);
bool plat_visit_cells(plat_collision *job, plat_survey *survey, plat_row_visitor *visit);

#endif
