#include "collision/account.h"

#include "collision/evidence.h"
#include "collision/survey.h"
#include "collision/tile_fields.h"

#include <string.h>

static const char *meaning_of(const plat_collision *job, const plat_legend_entry *entry)
{
    if (entry == job->start)
        return "start";
    if (entry->role == PLAT_ROLE_PLATFORM || entry->role == PLAT_ROLE_ONE_WAY_PLATFORM)
        return "moving-platform";
    return entry->role == PLAT_ROLE_PATH ? "path" : plat_type_name(&entry->type);
}

static const char *meaning_of_layer(const plat_survey *survey)
{
    const plat_meaning *meaning = &survey->meaning;
    if (plat_says(meaning, PLAT_SAYS_LIFT | PLAT_SAYS_PATH))
        return plat_says(meaning, PLAT_SAYS_LIFT) ? "moving-platform" : "path";
    if (plat_says(meaning, PLAT_SAYS_TYPE))
        return plat_says(meaning, PLAT_SAYS_SPRING) ? "spring" : plat_type_name(&meaning->type);
    if (survey->one_way)
        return "one-way";
    if (survey->ground)
        return survey->whole || survey->on_art ? "solid" : "mixed";
    return meaning->source && meaning->start ? "start" : "none";
}

static void explain_layer(plat_collision *job, const plat_survey *survey, const char *meaning)
{
    static const char *const grounds[] = {
        [PLAT_BY_NOTHING] = "the hero starts on it",
        [PLAT_BY_BEING_LEFT] = "it is the only such layer, and nothing else is marked",
        [PLAT_BY_CONTENTS] = "the hero starts on it",
        [PLAT_BY_NAME] = "of its name or values",
        [PLAT_BY_MARKS] = "it is marked so",
        [PLAT_BY_OVERRIDE] = "it was chosen",
    };
    const char *name = survey->layer->name, *why = NULL;
    if (survey->meaning.source)
        why = "it was chosen";
    else if (survey->one_way || strcmp(meaning, "solid") == 0)
        why = survey->rank == PLAT_BY_NAME && !survey->whole ? "its boxes lie on the art"
                                                             : grounds[survey->rank];
    else if (plat_says(&survey->meaning, PLAT_SAYS_TYPE | PLAT_SAYS_LIFT | PLAT_SAYS_PATH))
        why = "of its name or properties";
    if (why)
        plat_load_explain(job->loader, "layer \"%s\" is %s, because %s", name,
                          strcmp(meaning, "none") == 0 ? "left out" : meaning, why);
}

static void explain_absence(plat_collision *job, const plat_survey *survey)
{
    const char *why = plat_is_traced(survey) ? "boxes are drawn over it"
                      : survey->scenery      ? "it is scenery"
                                             : "nothing says that it collides";
    if (survey->layer->cells && survey->legend_count && !survey->matters && !survey->meaning.source)
        plat_load_explain(job->loader, "layer \"%s\" is left out, because %s", survey->layer->name,
                          why);
}

static void explain_entry(plat_collision *job, const plat_survey *survey,
                          const plat_legend_entry *entry, const char *is)
{
    static const char *const kinds[] = {[PLAT_LAYER_TILES] = "tiles",
                                        [PLAT_LAYER_VALUES] = "cells",
                                        [PLAT_LAYER_OBJECTS] = "objects"};
    const char *name = entry->meaning.name, *layer = survey->layer->name;
    const char *things = kinds[survey->layer->kind];
    bool left_out = strcmp(is, "none") == 0;
    if (entry == job->start || (left_out && !survey->whole))
        return;
    if (name && plat_first_mention(job, is, name))
        plat_load_explain(job->loader, "layer \"%s\": some %s are %s, by \"%s\"", layer, things,
                          left_out ? "not solid" : is, name);
    else if (!name && survey->ground && !survey->whole && entry->number &&
             plat_first_mention(job, "shapes", ""))
        plat_load_explain(job->loader, "layer \"%s\": %s with collision shapes are %s", layer,
                          things, is);
}

/* Entries that share a name are one item. */
static void list_entry(plat_collision *job, const plat_survey *survey,
                       const plat_legend_entry *entry, plat_table *listed)
{
    struct plat_level_meanings *list = job->loader->level->meanings;
    const plat_meaning *meaning = &entry->meaning;
    /* A tile of plain art is not worth a line of its own. */
    if (!meaning->label && !entry->doubtful && !meaning->source &&
        survey->layer->kind != PLAT_LAYER_VALUES)
        return;
    const char *name = plat_entry_name(job, survey, entry), *is = meaning_of(job, entry);
    uint32_t *place = plat_table_at(job->loader, listed, plat_table_key(0, name, strlen(name)));
    if (!place || !*name)
        return;
    if (!*place || strcmp(list->items[*place - 1].name, name) != 0) {
        plat_level_meaning *added = PLAT_APPEND(job->loader, list->items, list->count);
        if (!added)
            return;
        *place = (uint32_t)list->count;
        *added = (plat_level_meaning){.name = name,
                                      .meaning = is,
                                      .layer = (size_t)(survey->layer - job->loader->level->layers),
                                      .kind = meaning->label ? PLAT_MEANING_OF_CLASS
                                                             : PLAT_MEANING_OF_NUMBER,
                                      .source = meaning->source};
    }
    plat_level_meaning *item = &list->items[*place - 1];
    item->meaning = strcmp(item->meaning, is) == 0 ? is : "mixed";
    item->doubtful |= entry->doubtful;
}

static void account_for_layer(plat_collision *job, const plat_survey *survey)
{
    plat_level *level = job->loader->level;
    plat_level_meaning *item =
        PLAT_APPEND(job->loader, level->meanings->items, level->meanings->count);
    if (!item)
        return;
    *item = (plat_level_meaning){.name = survey->name,
                                 .meaning = meaning_of_layer(survey),
                                 .layer = (size_t)(survey->layer - level->layers),
                                 .kind = PLAT_MEANING_OF_LAYER,
                                 .source = survey->meaning.source,
                                 .doubtful = survey->doubtful};
    job->line = survey->layer->line;
    explain_layer(job, survey, item->meaning);
    plat_table listed = {0};
    for (size_t i = 0; i < survey->legend_count && !job->loader->failed; i++) {
        const plat_legend_entry *entry = &survey->legend[i];
        if (!entry->count)
            continue;
        explain_entry(job, survey, entry, meaning_of(job, entry));
        list_entry(job, survey, entry, &listed);
    }
}

bool plat_give_account(plat_collision *job)
{
    plat_level *level = job->loader->level;
    level->meanings = plat_load_alloc(job->loader, 1, sizeof *level->meanings);
    if (!level->meanings)
        return false;
    level->meanings->path = job->loader->collision_path;
    for (size_t i = 0; i < job->survey_count; i++)
        if (job->surveys[i].legend_count)
            account_for_layer(job, &job->surveys[i]);
    for (size_t i = 0; i < job->survey_count; i++)
        explain_absence(job, &job->surveys[i]);
    return !job->loader->failed;
}

const plat_level_meaning *plat_level_meanings(const plat_level *level, size_t *count)
{
    *count = level->meanings ? level->meanings->count : 0;
    return *count ? level->meanings->items : NULL;
}
