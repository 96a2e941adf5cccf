/* Which layers hold the ground. */
#include "collision/collision.h"
#include "collision/meaning.h"
#include "collision/place.h"
#include "collision/survey.h"
#include "common/names.h"
#include "common/sprites.h"

#include <string.h>

/* The grounds for taking a layer, weakest first. The layers with the best grounds are all taken. */
enum { UNRANKED, BY_BEING_ALONE, BY_CONTENTS, BY_NAME, BY_MARKS, BY_OPTION };

static void raise_rank(plat_survey *survey, uint8_t rank, bool all_solid)
{
    if (rank > survey->rank || (rank == survey->rank && all_solid)) {
        survey->rank = rank;
        survey->all_solid = all_solid;
    }
}

static uint8_t rank_of_name(const plat_meaning *meaning)
{
    static const uint8_t ranks[] = {UNRANKED, BY_NAME, BY_NAME, BY_MARKS, BY_OPTION};
    return meaning->off ? UNRANKED : ranks[meaning->claim];
}

/* Whoever draws a box round a whole tile gives a shape to every tile that collides. */
static bool is_boxed(const plat_level *level, const plat_layer *layer, plat_gid gid)
{
    const plat_tile_info *tile = plat_level_tile(level, gid);
    plat_sprite sprite;
    plat_cell_sprite(level, layer, gid & PLAT_GID_MASK, &sprite);
    for (size_t i = 0; tile && i < tile->shape_count; i++) {
        const plat_level_object *shape = &tile->shapes[i];
        if (shape->outline == PLAT_OUTLINE_BOX && shape->width >= sprite.source.width * 0.875 &&
            shape->height >= sprite.source.height * 0.875)
            return true;
    }
    return false;
}

static void rank_entry(plat_collision *job, plat_survey *survey, const plat_legend_entry *entry)
{
    const plat_level *level = job->loader->level;
    const plat_meaning *meaning = &entry->meaning;
    uint8_t rank = rank_of_name(meaning);
    if (survey->layer->kind == PLAT_LAYER_VALUES || rank >= BY_MARKS)
        raise_rank(survey, rank, survey->layer->kind == PLAT_LAYER_VALUES && rank != BY_OPTION);
    else if (!meaning->off && !meaning->special && !survey->scenery && !survey->meaning.special &&
             (meaning->claim == PLAT_CLAIM_GROUND || is_boxed(level, survey->layer, entry->number)))
        raise_rank(survey, BY_CONTENTS, false);
}

static void rank_layer(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    uint8_t own = rank_of_name(&survey->meaning);
    job->line = layer->line;
    if (own == BY_OPTION || (own && (survey->legend_count || layer->object_count)))
        raise_rank(survey, own, true);
    for (size_t i = 0; i < survey->legend_count; i++)
        rank_entry(job, survey, &survey->legend[i]);
    for (size_t i = 0; i < layer->object_count && !job->loader->failed; i++) {
        const plat_level_object *object = &layer->objects[i];
        plat_meaning meaning = plat_object_meaning(job, object);
        if (meaning.claim >= PLAT_CLAIM_GROUND && !meaning.off && !object->gid &&
            plat_has_area(object))
            raise_rank(survey, BY_CONTENTS, false);
    }
    if (survey->meaning.off)
        survey->rank = UNRANKED;
}

/* Whether nothing has been said about some of a layer's cells. */
static bool is_open(const plat_survey *survey)
{
    if (survey->meaning.special || survey->meaning.off)
        return false;
    for (size_t i = 0; i < survey->legend_count; i++) {
        const plat_meaning *meaning = &survey->legend[i].meaning;
        if (!meaning->special && !meaning->off && !meaning->start)
            return true;
    }
    return false;
}

static void list_names(plat_collision *job, const plat_survey *survey,
                       const plat_legend_entry *entry, plat_name_list *list)
{
    bool tiles = survey->layer->kind == PLAT_LAYER_TILES;
    const plat_tile_info *tile = tiles ? plat_level_tile(job->loader->level, entry->number) : NULL;
    const char *names[] = {entry->name, tile ? tile->type : "",
                           tile && tile->properties.count ? tile->properties.items->name : "",
                           plat_tile_has_shapes(tile) ? "shapes" : ""};
    for (size_t i = 0; i < PLAT_COUNT_OF(names); i++)
        if (*names[i] && plat_first_mention(job, "candidate", names[i]))
            plat_list_name(list, names[i]);
}

/* What the option could name. */
static plat_name_list candidates(plat_collision *job)
{
    plat_name_list list = {0};
    const plat_level *level = job->loader->level;
    job->line = 0;
    for (size_t i = 0; i < job->survey_count; i++) {
        const plat_layer *layer = job->surveys[i].layer;
        if (job->surveys[i].legend_count || layer->object_count)
            plat_list_name(&list, layer->name + (*level->name ? strlen(level->name) + 1 : 0));
    }
    for (size_t i = 0; i < job->survey_count; i++)
        for (size_t k = 0; k < job->surveys[i].legend_count; k++)
            list_names(job, &job->surveys[i], &job->surveys[i].legend[k], &list);
    return list;
}

static bool check_overrides(plat_collision *job, int line)
{
    for (size_t i = 0; i < job->override_count; i++) {
        const plat_override *override = &job->overrides[i];
        if (!override->used && override->low > override->high) {
            const plat_name_list list = candidates(job);
            return plat_load_fail(job->loader, line,
                                  "collision: nothing is called \"%.80s\"; the candidates are %s",
                                  override->name, list.count ? list.text : "none");
        }
    }
    return true;
}

static bool overrides_give_ground(const plat_collision *job)
{
    for (size_t i = 0; i < job->override_count; i++)
        if (job->overrides[i].meaning.type.stops == PLAT_SOLID)
            return true;
    return false;
}

/* For when nothing is marked or named as the ground. Scenery counts only if it is all there is. */
static bool take_lone_layer(plat_collision *job)
{
    plat_survey *lone = NULL;
    size_t open = 0, with_cells = 0;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        with_cells += survey->layer->cells != NULL;
        if (!is_open(survey) || (lone && survey->scenery && !lone->scenery))
            continue;
        open = lone && lone->scenery == survey->scenery ? open + 1 : 1;
        lone = survey;
    }
    if (open == 1)
        raise_rank(lone, BY_BEING_ALONE, true);
    if ((open <= 1 && with_cells) || overrides_give_ground(job))
        return true;
    const plat_name_list list = candidates(job);
    if (!list.count)
        return plat_load_fail(job->loader, 0, "the level has no tiles or objects");
    return plat_load_fail(job->loader, 0,
                          "cannot tell what is solid; pass --collision with one or more of %s",
                          list.text);
}

static void give_verdict(plat_collision *job, plat_survey *survey, uint8_t best)
{
    static const char *const grounds[] = {
        [BY_BEING_ALONE] = "it is the only such layer, and nothing else is marked",
        [BY_NAME] = "of its name or values",
        [BY_MARKS] = "it is marked so",
        [BY_OPTION] = "it was chosen",
    };
    const plat_layer *layer = survey->layer;
    bool taken = best && survey->rank == best;
    survey->all_solid &= taken;
    survey->shapes_count = job->chosen ? job->shapes_chosen : taken;
    survey->solid_from = taken ? PLAT_CLAIM_MATERIAL : PLAT_CLAIM_MARKED;
    if (job->chosen)
        survey->solid_from = PLAT_CLAIM_CHOSEN;
    if (survey->all_solid)
        plat_load_explain(job->loader, "layer \"%s\" is solid, because %s", layer->name,
                          grounds[best]);
    else if (!taken && survey->rank == BY_NAME && !job->chosen)
        plat_load_warn(job->loader, layer->line,
                       "layer \"%s\" is not solid, as other things are marked so; if it should "
                       "be, pass --collision \"%s=solid\"",
                       layer->name, layer->name);
}

static bool choose_layers(plat_collision *job, int line)
{
    uint8_t best = job->chosen ? BY_OPTION : UNRANKED;
    for (size_t i = 0; i < job->survey_count; i++) {
        rank_layer(job, &job->surveys[i]);
        best = job->surveys[i].rank > best ? job->surveys[i].rank : best;
    }
    if (!check_overrides(job, line) || (!best && !take_lone_layer(job)))
        return false;
    for (size_t i = 0; i < job->survey_count; i++)
        give_verdict(job, &job->surveys[i], best ? best : BY_BEING_ALONE);
    return !job->loader->failed;
}

/* The option, or else a property of the map that stands for it. */
static plat_property find_option(const plat_loader *loader)
{
    const plat_properties *properties = &loader->level->properties;
    plat_property option = {.value = ""};
    for (size_t i = 0; i < properties->count; i++)
        if (plat_same_name(properties->items[i].name, "collision"))
            option = properties->items[i];
    if (plat_same_name(option.value, "true") || plat_same_name(option.value, "false"))
        option.value = "";
    if (loader->options->collision)
        option = (plat_property){.value = loader->options->collision};
    return option;
}

bool plat_decide_collision(plat_loader *loader)
{
    plat_collision job = {.loader = loader};
    const plat_property option = find_option(loader);
    return plat_read_overrides(&job, option.value, option.line) && plat_survey_layers(&job) &&
           choose_layers(&job, option.line) && plat_place_layers(&job);
}
