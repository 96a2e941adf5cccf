#include "collision/survey.h"

#include "collision/meaning.h"

#include <math.h>
#include <string.h>

bool plat_has_area(const plat_level_object *object)
{
    return object->vertex_count > 1 || (object->width > 0 && object->height > 0);
}

bool plat_tile_has_shapes(const plat_tile_info *tile)
{
    for (size_t i = 0; tile && i < tile->shape_count; i++)
        if (plat_has_area(&tile->shapes[i]))
            return true;
    return false;
}

static void add_tile(plat_collision *job, plat_meaning *meaning, plat_gid gid)
{
    const plat_level *level = job->loader->level;
    const plat_tileset *set = plat_level_tileset(level, gid);
    const plat_tile_info *tile = plat_level_tile(level, gid);
    if (set)
        plat_add_marks(job, meaning, "", &set->properties);
    if (tile && plat_count_work(job, tile->shape_count))
        plat_add_marks(job, meaning, tile->type, &tile->properties);
}

plat_meaning plat_object_meaning(plat_collision *job, const plat_level_object *object)
{
    plat_meaning meaning = {0};
    add_tile(job, &meaning, object->gid);
    plat_add_name(job, &meaning, object->name);
    plat_add_marks(job, &meaning, object->type, &object->properties);
    return meaning;
}

static void add_value(plat_collision *job, const plat_layer *layer, plat_legend_entry *entry)
{
    plat_count_work(job, layer->value_count);
    for (size_t i = 0; i < layer->value_count; i++) {
        if (layer->values[i].value != entry->number)
            continue;
        plat_meaning group = {0};
        entry->name = layer->values[i].name;
        plat_add_name(job, &entry->meaning, entry->name);
        plat_add_name(job, &group, layer->values[i].group);
        if (!entry->meaning.name || (group.from_option && !entry->meaning.from_option))
            entry->meaning = group;
        return;
    }
}

static bool add_entry(plat_collision *job, plat_survey *survey, uint32_t number)
{
    bool tiles = survey->layer->kind == PLAT_LAYER_TILES;
    plat_legend_entry *entry =
        PLAT_APPEND_SCRATCH(job->loader, survey->legend, survey->legend_count);
    if (!entry)
        return false;
    entry->number = number;
    entry->name = "";
    if (tiles)
        add_tile(job, &entry->meaning, number);
    else
        add_value(job, survey->layer, entry);
    plat_add_overrides(job, &entry->meaning, NULL, number & plat_number_bits(survey->layer));
    return !job->loader->failed;
}

plat_legend_entry *plat_find_entry(plat_collision *job, plat_survey *survey, uint32_t number)
{
    uint32_t *place = plat_table_at(job->loader, &survey->legend_index, number);
    if (!place || (!*place && !add_entry(job, survey, number)))
        return NULL;
    if (!*place)
        *place = (uint32_t)survey->legend_count;
    return &survey->legend[*place - 1];
}

static bool count_row(plat_collision *job, plat_survey *survey, const uint32_t *cells, size_t count,
                      int64_t column, int64_t row)
{
    uint32_t last = 0, bits = plat_number_bits(survey->layer);
    (void)column, (void)row;
    for (size_t i = 0; i < count; i++) {
        if (cells[i] == last || !(cells[i] & bits))
            continue;
        last = cells[i];
        if (!plat_find_entry(job, survey, last))
            return false;
    }
    return true;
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

/* A layer whose own name says nothing has its group's. LDtk has levels in place of groups. */
static void add_layer_name(plat_collision *job, plat_meaning *meaning, const char *path)
{
    for (size_t end = strlen(path); end && !meaning->name && !job->loader->failed;) {
        size_t start = end;
        while (start && path[start - 1] != '/')
            start--;
        plat_add_name(job, meaning, plat_load_text(job->loader, path + start, end - start));
        end = start && job->loader->level->format == PLAT_FORMAT_TILED ? start - 1 : 0;
    }
}

/* Scenery does not collide, whatever it is called: a far sea, or the tiles that dress an IntGrid.
 */
static bool is_scenery(const plat_survey *survey, bool has_int_grid)
{
    const plat_layer *layer = survey->layer;
    return !survey->meaning.from_option && survey->meaning.claim < PLAT_CLAIM_MARKED &&
           (layer->parallax_x != 1 || layer->parallax_y != 1 ||
            (has_int_grid && layer->kind == PLAT_LAYER_TILES));
}

static bool survey_layer(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    job->line = layer->line;
    add_layer_name(job, &survey->meaning, layer->name);
    plat_add_marks(job, &survey->meaning, layer->type, &layer->properties);
    plat_add_overrides(job, &survey->meaning, layer->name, 0);
    /* A name in the option is no mistake for being unused in this level. */
    for (size_t i = 0; i < layer->value_count; i++) {
        plat_meaning ignored = {0};
        plat_add_name(job, &ignored, layer->values[i].name);
    }
    return plat_visit_cells(job, survey, count_row) && !job->loader->failed;
}

bool plat_survey_layers(plat_collision *job)
{
    const plat_level *level = job->loader->level;
    bool has_int_grid = false;
    job->surveys = plat_load_scratch(job->loader, level->layer_count, sizeof *job->surveys);
    if (!job->surveys)
        return false;
    for (size_t i = 0; i < level->layer_count; i++) {
        if (level->layers[i].kind == PLAT_LAYER_IMAGE)
            continue;
        plat_survey *survey = &job->surveys[job->survey_count++];
        survey->layer = &level->layers[i];
        if (!survey_layer(job, survey))
            return false;
        has_int_grid |= survey->layer->kind == PLAT_LAYER_VALUES && survey->legend_count;
    }
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        survey->scenery = is_scenery(survey, has_int_grid);
        if (survey->scenery)
            survey->meaning = (plat_meaning){0};
    }
    return !job->loader->failed;
}
