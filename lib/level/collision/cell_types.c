#include "collision/cell_types.h"

#include "collision/meaning.h"
#include "collision/place.h"
#include "collision/survey.h"
#include "collision/verdict.h"

#include <string.h>

static plat_tile own_cell(const plat_legend_entry *entry)
{
    const plat_cell_box *footprint = &entry->footprint;
    const plat_rect *box = &footprint->box;
    return footprint->cells ? footprint->cells[-box->y * box->width - box->x] : PLAT_TILE_AIR;
}

/* What a number would put in its own cell, if the layer had it. */
static plat_tile type_if_placed(plat_collision *job, const plat_survey *survey, uint32_t number)
{
    plat_legend_entry entry = {.number = number};
    if (number)
        entry.meaning = plat_cell_meaning(job, survey->layer, number);
    plat_judge_entry(job, survey, &entry);
    plat_make_footprint(job, survey->layer, &entry);
    return own_cell(&entry);
}

/* Whether two tiles of one set, which no override names by number, must be of one type. */
static bool are_alike(const plat_tile_info *a, const plat_tile_info *b)
{
    return !a->properties.count && !b->properties.count && !a->shape_count && !b->shape_count &&
           a->image == b->image && strcmp(a->type, b->type) == 0;
}

/* A game may put a tile in a layer that does not have it yet, such as a spent block. */
static void add_tiles_with_classes(plat_collision *job, const plat_survey *survey,
                                   const plat_tileset *set)
{
    plat_layer *layer = survey->layer;
    /* Hundreds of tiles may share a few classes, so the last one with each initial is kept. */
    struct {
        const plat_tile_info *tile;
        plat_tile type;
    } known[32] = {{0}};
    for (size_t i = 0; i < set->tile_count && plat_count_work(job, 20); i++) {
        const plat_tile_info *tile = &set->tiles[i];
        plat_gid gid = (set->first_gid + tile->id) & PLAT_GID_MASK;
        if (!*tile->type || !gid || plat_find_entry(survey, gid))
            continue;
        size_t slot = (unsigned char)*tile->type % PLAT_COUNT_OF(known);
        if (!known[slot].tile || job->override_count || !are_alike(known[slot].tile, tile))
            known[slot].type = type_if_placed(job, survey, gid);
        known[slot].tile = tile;
        layer->cell_types[layer->cell_type_count++] = (plat_cell_type){gid, known[slot].type};
    }
}

static bool list_layer(plat_collision *job, const plat_survey *survey)
{
    const plat_level *level = job->loader->level;
    plat_layer *layer = survey->layer;
    size_t set_count = layer->kind == PLAT_LAYER_TILES ? level->tileset_count : 0;
    size_t most = survey->legend_count + layer->value_count;
    for (size_t i = 0; i < set_count; i++)
        most += level->tilesets[i].tile_count;
    layer->cell_types = plat_load_alloc(job->loader, most, sizeof *layer->cell_types);
    if (!layer->cell_types)
        return false;

    layer->plain_type = type_if_placed(job, survey, 0);
    for (size_t i = 0; i < survey->legend_count; i++)
        layer->cell_types[layer->cell_type_count++] =
            (plat_cell_type){survey->legend[i].number, own_cell(&survey->legend[i])};
    for (size_t i = 0; i < set_count; i++)
        add_tiles_with_classes(job, survey, &level->tilesets[i]);
    for (size_t i = 0; i < layer->value_count; i++) {
        uint32_t value = layer->values[i].value;
        if (value && !plat_find_entry(survey, value))
            layer->cell_types[layer->cell_type_count++] =
                (plat_cell_type){value, type_if_placed(job, survey, value)};
    }
    return !job->loader->failed;
}

bool plat_list_cell_types(plat_collision *job)
{
    plat_level *level = job->loader->level;
    level->map.type_count = job->type_count;
    job->quiet = true;
    for (size_t i = 0; i < job->survey_count; i++)
        if (job->surveys[i].matters && !list_layer(job, &job->surveys[i]))
            return false;
    job->quiet = false;
    level->map.types = job->types;
    level->spare_type_count = job->type_count - level->map.type_count;
    return true;
}
