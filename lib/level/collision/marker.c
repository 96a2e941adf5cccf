#include "collision/marker.h"

#include "collision/overrides.h"
#include "common/names.h"

#include <string.h>

typedef struct candidate {
    plat_survey *survey;
    plat_legend_entry *entry;
    const char *name;
    uint8_t sureness;
    size_t rivals; /* Other things that are as sure. */
} candidate;

static void offer(candidate *best, const candidate *other)
{
    /* `player1` comes before `player2`, wherever they stand in the file. */
    bool earlier = other->sureness == PLAT_START_HERO && best->sureness == PLAT_START_HERO &&
                   strcmp(other->name, best->name) < 0;
    if (other->sureness > best->sureness || earlier)
        *best = *other;
    else if (other->sureness == best->sureness &&
             (best->sureness < PLAT_START_START || plat_same_name(other->name, best->name)))
        best->rivals += other->rivals + 1;
}

static void offer_layer(plat_survey *survey, candidate *best)
{
    const plat_meaning *layer = &survey->meaning;
    candidate by_layer = {0};
    for (size_t i = 0; i < survey->legend_count; i++) {
        plat_legend_entry *entry = &survey->legend[i];
        const plat_meaning *meaning = &entry->meaning;
        if (plat_says(layer, PLAT_SAYS_OFF) && !meaning->source)
            continue;
        /* A `spawn` among the enemies is an enemy's. */
        if (meaning->start > (plat_says(layer, PLAT_SAYS_THING) ? PLAT_START_SPAWN : 0))
            offer(best, &(candidate){survey, entry, meaning->name ? meaning->name : meaning->label,
                                     meaning->start, entry->count - 1});
        else if (entry->form != PLAT_FORM_OTHER &&
                 !plat_says(meaning, PLAT_SAYS_THING | PLAT_SAYS_TYPE | PLAT_SAYS_OFF))
            offer(&by_layer,
                  &(candidate){survey, entry, layer->name, PLAT_START_GUESS, entry->count - 1});
    }
    /* Of the things in a layer, the first is the start if the layer is the hero's, or it is alone.
     */
    if (!layer->start || !by_layer.entry || (layer->start < PLAT_START_START && by_layer.rivals))
        return;
    by_layer.rivals = 0;
    if (layer->start == PLAT_START_TOLD)
        by_layer.sureness = PLAT_START_TOLD;
    if (by_layer.sureness > best->sureness || best->sureness == PLAT_START_GUESS ||
        (best->sureness == PLAT_START_SPAWN && layer->start == PLAT_START_HERO))
        *best = by_layer;
}

void plat_choose_marker(plat_collision *job)
{
    plat_loader *loader = job->loader;
    candidate best = {0};
    for (size_t i = 0; i < job->survey_count; i++)
        offer_layer(&job->surveys[i], &best);
    if (!best.entry)
        return;

    /* A game for two has two heroes, and either will do. Several `spawn`s are seldom the hero's. */
    bool taken =
        best.sureness >= PLAT_START_START || (best.sureness > PLAT_START_UNLIKELY && !best.rivals);
    if (taken) {
        job->start = best.entry;
        job->start_layer = best.survey;
        loader->start_marker = best.name;
        loader->start_feet = best.entry->feet;
    }
    if (taken ? best.sureness != PLAT_START_START || !best.rivals
              : best.sureness == PLAT_START_GUESS)
        return;
    const char *name = plat_name_for_override(loader, best.name);
    best.entry->doubtful = true;
    plat_load_warn(loader, best.survey->layer->line,
                   taken ? "the hero starts at the first of several \"%s\"; if that is right, pass "
                           "--collision \"%s=start\"; if not, \"%s=none\", or --set \"start=X Y\""
                         : "\"%s\" is not taken for the hero's start, as it may be something "
                           "else's; if it is the hero's, pass --collision \"%s=start\"; if not, "
                           "\"%s=none\"",
                   name, name, name);
}
