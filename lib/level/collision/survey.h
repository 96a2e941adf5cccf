/* What each layer is called, and the different things in it. */
#ifndef PLAT_LEVEL_COLLISION_SURVEY_H
#define PLAT_LEVEL_COLLISION_SURVEY_H

#include "collision/job.h"

/* Fills job->surveys, with one for each layer that is not an image. */
bool plat_survey_layers(plat_collision *job);

/* The entry of a number in a layer of cells, or null. */
static inline plat_legend_entry *plat_find_entry(const plat_survey *survey, uint32_t number)
{
    uint32_t place = plat_table_get(&survey->legend_index, number);
    return place ? &survey->legend[place - 1] : NULL;
}

/* What an override calls an entry: its label, or else `layer:number`. Empty if it has neither. */
const char *plat_entry_name(plat_collision *job, const plat_survey *survey,
                            const plat_legend_entry *entry);

bool plat_has_area(const plat_level_object *object);
bool plat_tile_has_shapes(const plat_tile_info *tile);

/* The tile that an entry shows, if its tileset says anything about it. */
const plat_tile_info *plat_entry_tile(const plat_collision *job, const plat_survey *survey,
                                      const plat_legend_entry *entry);

/* An LDtk entity's vertices are its path, and no part of its outline. */
static inline bool plat_has_corners(const plat_level_object *object)
{
    return object->outline != PLAT_OUTLINE_BOX && object->vertex_count;
}

/* A box with a width but no height, or the reverse, is a line. */
static inline bool plat_is_flat(const plat_level_object *object)
{
    return object->outline == PLAT_OUTLINE_BOX && (object->width > 0) != (object->height > 0);
}

/* Whether a layer is said to be something other than ground. One that an override makes solid or
 * one-way is not, so that agreeing with the rule about one layer does not change another. */
static inline bool plat_is_ruled_out(const plat_survey *survey)
{
    const plat_meaning *meaning = &survey->meaning;
    return !(meaning->source && meaning->type.stops) &&
           (plat_says(meaning, PLAT_SAYS_NOT_GROUND) || meaning->start);
}

static inline bool plat_is_drawn(const plat_legend_entry *entry)
{
    return entry->form == PLAT_FORM_SHAPE || entry->form == PLAT_FORM_LINE;
}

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
