#include "collision/survey.h"

#include "collision/meaning.h"
#include "collision/overrides.h"
#include "collision/tile_fields.h"
#include "collision/words.h"
#include "common/names.h"
#include "common/number.h"
#include "common/sprites.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LABELS = 256 };

bool plat_has_area(const plat_level_object *object)
{
    return plat_has_corners(object) ? object->vertex_count > 1
                                    : object->width > 0 && object->height > 0;
}

bool plat_tile_has_shapes(const plat_tile_info *tile)
{
    for (size_t i = 0; tile && i < tile->shape_count; i++)
        if (plat_has_area(&tile->shapes[i]))
            return true;
    return false;
}

const plat_tile_info *plat_entry_tile(const plat_collision *job, const plat_survey *survey,
                                      const plat_legend_entry *entry)
{
    bool is_gid = survey->layer->kind != PLAT_LAYER_VALUES;
    return is_gid ? plat_level_tile(job->loader->level, entry->number) : NULL;
}

const char *plat_entry_name(plat_collision *job, const plat_survey *survey,
                            const plat_legend_entry *entry)
{
    if (entry->meaning.label)
        return plat_name_for_override(job->loader, entry->meaning.label);
    if (entry->form != PLAT_FORM_CELL)
        return "";
    return plat_load_format(job->loader, "%s:%" PRIu32, survey->name,
                            entry->number & plat_number_bits(survey->layer));
}

/* One number of a layer, and the cell where it first is. */
struct plat_tally {
    uint32_t number, count;
    plat_point first;
};

static bool count_row(plat_collision *job, plat_survey *survey, const uint32_t *cells, size_t count,
                      int64_t column, int64_t row)
{
    uint32_t bits = plat_number_bits(survey->layer);
    for (size_t first = 0, end; first < count; first = end) {
        for (end = first + 1; end < count && cells[end] == cells[first];)
            end++;
        if (!(cells[first] & bits))
            continue;
        uint32_t *place = plat_table_at(job->loader, &survey->legend_index, cells[first]);
        if (!place)
            return false;
        if (!*place) {
            struct plat_tally *added =
                PLAT_APPEND_SCRATCH(job->loader, job->tallies, survey->legend_count);
            if (!added)
                return false;
            *added = (struct plat_tally){
                cells[first],
                0,
                {plat_round_coord((double)column + (double)first), plat_round_coord((double)row)}};
            *place = (uint32_t)survey->legend_count;
        }
        job->tallies[*place - 1].count += (uint32_t)(end - first);
    }
    return true;
}

/* Entries are large, and a picture cut into tiles has thousands, so they are counted first. */
static bool count_cells(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    if (!plat_visit_cells(job, survey, count_row))
        return false;
    survey->legend = plat_load_scratch(job->loader, survey->legend_count, sizeof *survey->legend);
    for (size_t i = 0; i < survey->legend_count && !job->loader->failed; i++) {
        const struct plat_tally *tally = &job->tallies[i];
        plat_legend_entry *entry = &survey->legend[i];
        entry->number = tally->number;
        entry->count = tally->count;
        entry->meaning = plat_cell_meaning(job, layer, tally->number);
        entry->feet.x =
            plat_round_coord((tally->first.x + 0.5) * layer->tile_width + layer->offset.x);
        entry->feet.y =
            plat_round_coord((tally->first.y + 1.0) * layer->tile_height + layer->offset.y);
        if (entry->meaning.claim == PLAT_CLAIM_MARKED && layer->kind == PLAT_LAYER_TILES &&
            !plat_says(&entry->meaning, PLAT_SAYS_TYPE | PLAT_SAYS_OFF))
            survey->marked += entry->count;
    }
    return !job->loader->failed;
}

bool plat_visit_cells(plat_collision *job, plat_survey *survey, plat_row_visitor *visit)
{
    const plat_layer *layer = survey->layer;
    bool placed = layer->kind == PLAT_LAYER_TILES && layer->placed;
    for (size_t i = 0; placed && i < layer->placed_count; i++) {
        const plat_placed_tile *tile = &layer->placed[i];
        if (!visit(job, survey, &tile->gid, 1, llround((double)tile->at.x / layer->tile_width),
                   llround((double)tile->at.y / layer->tile_height)))
            return false;
    }
    size_t width = (size_t)layer->grid.width;
    for (plat_coord row = 0; !placed && layer->cells && row < layer->grid.height; row++)
        if (!visit(job, survey, layer->cells + (size_t)row * width, width, layer->grid.x,
                   (int64_t)layer->grid.y + row))
            return false;
    return true;
}

static uint8_t form_of(const plat_level_object *object)
{
    if (object->is_text || object->role)
        return PLAT_FORM_OTHER;
    if (!plat_has_area(object))
        return plat_is_flat(object) ? PLAT_FORM_SHAPE : PLAT_FORM_POINT;
    if (object->gid)
        return PLAT_FORM_TILE;
    return object->outline == PLAT_OUTLINE_POLYLINE ? PLAT_FORM_LINE : PLAT_FORM_SHAPE;
}

static bool same_sort(const plat_legend_entry *a, const plat_legend_entry *b)
{
    const plat_meaning *first = &a->meaning, *second = &b->meaning;
    const char *label = first->label ? first->label : "";
    return a->form == b->form && a->number == b->number && first->says == second->says &&
           first->claim == second->claim && first->start == second->start &&
           first->source == second->source && plat_same_fields(&first->type, &second->type) &&
           plat_type_name(&first->type) == plat_type_name(&second->type) &&
           strcmp(label, second->label ? second->label : "") == 0;
}

/* Objects that mean the same share an entry. Returns null on failure. */
static plat_legend_entry *find_sort(plat_collision *job, plat_survey *survey,
                                    const plat_legend_entry *sort)
{
    const char *label = sort->meaning.label ? sort->meaning.label : "";
    uint32_t key = plat_fields_key(sort->number ^ sort->meaning.says, &sort->meaning.type);
    for (key = plat_table_key(key, label, strlen(label)); plat_count_work(job, 100); key += 2) {
        uint32_t *place = plat_table_at(job->loader, &survey->legend_index, key);
        if (!place)
            return NULL;
        if (!*place) {
            plat_legend_entry *added =
                PLAT_APPEND_SCRATCH(job->loader, survey->legend, survey->legend_count);
            if (!added)
                return NULL;
            *added = *sort;
            *place = (uint32_t)survey->legend_count;
        }
        if (same_sort(&survey->legend[*place - 1], sort))
            return &survey->legend[*place - 1];
    }
    return NULL;
}

static void note_references(plat_collision *job, const plat_layer *layer)
{
    for (size_t i = 0; i < layer->object_count; i++) {
        const plat_properties *properties = &layer->objects[i].properties;
        for (size_t k = 0; k < properties->count; k++) {
            const plat_property *property = &properties->items[k];
            bool refers = property->kind == PLAT_PROPERTY_OBJECT;
            uint32_t id = refers ? (uint32_t)strtoul(property->value, NULL, 10) : 0;
            uint32_t *referred = id ? plat_table_at(job->loader, &job->referred, id) : NULL;
            if (referred)
                *referred = true;
        }
    }
}

static bool count_objects(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    survey->entry_of = plat_load_scratch(job->loader, layer->object_count, sizeof(uint32_t));
    for (size_t i = 0; survey->entry_of && i < layer->object_count; i++) {
        const plat_level_object *object = &layer->objects[i];
        const plat_vertex feet = plat_object_point(object, object->width / 2, object->height);
        plat_legend_entry sort = {.number = object->gid & PLAT_GID_MASK,
                                  .form = form_of(object),
                                  .feet = {plat_round_coord(feet.x), plat_round_coord(feet.y)}};
        if (sort.form != PLAT_FORM_OTHER)
            sort.meaning = plat_object_meaning(job, object);
        if (sort.form == PLAT_FORM_LINE && !sort.meaning.source &&
            plat_table_get(&job->referred, object->id))
            sort.meaning.says |= PLAT_SAYS_PATH;
        /* Where each object has a name of its own, the later ones need not be told apart. */
        if (survey->legend_count > MOST_LABELS && sort.meaning.label && !sort.meaning.name)
            sort.meaning.label = "";
        plat_legend_entry *entry = find_sort(job, survey, &sort);
        if (!entry)
            return false;
        entry->count++;
        survey->entry_of[i] = (uint32_t)(entry - survey->legend);
    }
    return !job->loader->failed;
}

static bool survey_layer(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    const char *level = job->loader->level->name;
    const char *name = layer->name + (*level ? strlen(level) + 1 : 0);
    job->line = layer->line;
    survey->name = plat_name_for_override(job->loader, *name ? name : "unnamed");
    survey->meaning = plat_layer_meaning(job, layer);

    plat_meaning *meaning = &survey->meaning;
    const plat_meaning own = plat_read_words(plat_last_part(name));
    survey->claim = meaning->source ? own.claim : meaning->claim;
    if (plat_says(&own, PLAT_SAYS_PROP) && survey->claim == own.claim && own.claim)
        survey->claim = PLAT_CLAIM_MATERIAL;
    survey->called_collision = own.claim == PLAT_CLAIM_MARKED;
    bool far = layer->parallax_x != 1 || layer->parallax_y != 1;
    survey->scenery = !meaning->source && meaning->claim < PLAT_CLAIM_MARKED &&
                      (far || plat_says(meaning, PLAT_SAYS_SCENERY));
    if (survey->scenery) {
        *meaning = (plat_meaning){.settled = meaning->settled};
        survey->claim = PLAT_CLAIM_NONE;
    }
    /* A name in the option is no mistake for being unused in this level. */
    for (size_t i = 0; job->override_count && i < layer->value_count; i++)
        plat_name_meaning(job, layer->values[i].name);
    return layer->object_count ? count_objects(job, survey) : count_cells(job, survey);
}

bool plat_survey_layers(plat_collision *job)
{
    plat_level *level = job->loader->level;
    job->surveys = plat_load_scratch(job->loader, level->layer_count, sizeof *job->surveys);
    for (size_t i = 0; i < level->layer_count; i++)
        note_references(job, &level->layers[i]);
    for (size_t i = 0; job->surveys && i < level->layer_count; i++) {
        if (level->layers[i].kind == PLAT_LAYER_IMAGE)
            continue;
        plat_survey *survey = &job->surveys[job->survey_count++];
        survey->layer = &level->layers[i];
        if (!survey_layer(job, survey))
            return false;
    }
    return !job->loader->failed;
}
