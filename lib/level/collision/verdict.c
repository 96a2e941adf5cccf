#include "collision/verdict.h"

#include "collision/evidence.h"
#include "collision/survey.h"
#include "collision/tile_fields.h"

#include <stdlib.h>

/* A coin, a note or an enemy. A tile can still be marked as terrain, but an object cannot. */
static bool is_the_games_own(const plat_survey *survey, const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning, *layer = &survey->meaning;
    bool marked = meaning->claim >= PLAT_CLAIM_GROUND || plat_says(meaning, PLAT_SAYS_TYPE);
    bool agrees = survey->whole && layer->claim != PLAT_CLAIM_CHOSEN;
    /* A layer that is given a meaning must have something to give it to. */
    if (meaning->source || (layer->source && !survey->has_plain) ||
        (layer->source && !agrees && plat_says(meaning, PLAT_SAYS_SCENERY)))
        return false;
    if (plat_says(meaning, PLAT_SAYS_THING | PLAT_SAYS_SCENERY | PLAT_SAYS_ZONE | PLAT_SAYS_PATH))
        return !marked ||
               (entry->form != PLAT_FORM_CELL && plat_says(meaning, PLAT_SAYS_OWN_CLASS));
    bool layer_decides =
        survey->claim || layer->claim || (plat_says(layer, PLAT_SAYS_TYPE) && !layer->source);
    return plat_says(meaning, PLAT_SAYS_OWN_CLASS) &&
           (!layer_decides || plat_says(meaning, PLAT_SAYS_PROP));
}

/* Whether its own name, or else its shapes, make something solid. */
static bool is_claimed(const plat_collision *job, const plat_survey *survey,
                       const plat_legend_entry *entry)
{
    uint8_t claim = entry->meaning.claim;
    bool shapes_count = job->chosen ? job->shapes_chosen : survey->ground;
    if (shapes_count && plat_tile_has_shapes(plat_entry_tile(job, survey, entry)))
        return true;
    if (job->chosen)
        return claim == PLAT_CLAIM_CHOSEN;
    if (survey->ground && (entry->form == PLAT_FORM_CELL || plat_is_drawn(entry)))
        return claim || plat_says(&entry->meaning, PLAT_SAYS_SLOPE) ||
               (survey->on_art && !entry->meaning.label);
    return claim >=
           (plat_is_drawn(entry) && !survey->scenery ? PLAT_CLAIM_GROUND : PLAT_CLAIM_MARKED);
}

/* What something is when it has no type of its own. */
static plat_tile_type type_from_layer(const plat_collision *job, const plat_survey *survey,
                                      const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning, *layer = &survey->meaning;
    plat_tile_type type = layer->type;
    if (!plat_says(layer, PLAT_SAYS_TYPE) && (survey->whole || is_claimed(job, survey, entry)))
        type.stops = survey->one_way ? PLAT_ONE_WAY : PLAT_SOLID;
    if (type.stops == PLAT_SOLID && plat_says(meaning, PLAT_SAYS_PLATFORM) &&
        (survey->has_other_ground || !survey->ground || entry->form == PLAT_FORM_LINE))
        type.stops = PLAT_ONE_WAY;
    return type;
}

/* A slope is high on the side where the ground goes on. If that varies, it stays a square. */
static const plat_tile_type *slope_of(const plat_legend_entry *entry)
{
    bool clear = entry->on_top && 4 * (int64_t)abs(entry->lean) >= 3 * (int64_t)entry->on_top;
    return &plat_standard_types[!clear            ? PLAT_TILE_SOLID
                                : entry->lean > 0 ? PLAT_TILE_RISE
                                                  : PLAT_TILE_FALL];
}

static plat_tile_type type_of(const plat_collision *job, const plat_survey *survey,
                              const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning;
    plat_tile_type type = {0};
    if (plat_says(meaning, PLAT_SAYS_TYPE)) {
        /* Spikes that collide are solid. A ladder that collides is only to be noticed. */
        bool marked = meaning->claim >= (job->chosen ? PLAT_CLAIM_CHOSEN : PLAT_CLAIM_MARKED);
        if (marked && (meaning->type.traits & PLAT_TRAIT_HAZARD) && !meaning->type.stops &&
            !plat_says(meaning, PLAT_SAYS_OFF))
            type.stops = PLAT_SOLID;
    } else if (!plat_says(meaning, PLAT_SAYS_OFF | PLAT_SAYS_LIFT) && !meaning->start) {
        type = type_from_layer(job, survey, entry);
        if (type.stops == PLAT_SOLID && plat_says(meaning, PLAT_SAYS_SLOPE))
            plat_add_fields(&type, slope_of(entry));
    }
    plat_add_fields(&type, &meaning->type);
    /* Games also say which way a picture is `facing`. */
    if (!type.traits && !type.spring_x && !type.spring_y)
        type.facing = 0;
    return type;
}

/* Half as fast again as the default jump, which throws the hero about twice as high. */
static void make_spring(const plat_layer *layer, plat_tile_type *type)
{
    plat_feel feel = {0};
    plat_feel_modern(&feel, (int16_t)(layer->tile_height < 256 ? layer->tile_height : 256));
    if (type->spring_x || type->spring_y)
        return;
    type->stops = type->stops ? type->stops : PLAT_SOLID;
    if (!type->bounce)
        type->bounce = (plat_speed)(feel.jump_speed * 3 / 2);
}

/* The role of an object that moves or is moved along, or none. */
static uint8_t moving_role(const plat_survey *survey, const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning;
    unsigned says = meaning->says | (meaning->source ? 0U : survey->meaning.says);
    bool platform = says & PLAT_SAYS_PLATFORM;
    bool moves = (says & PLAT_SAYS_LIFT) || (platform && plat_says(meaning, PLAT_SAYS_MOTION) &&
                                             !plat_says(&survey->meaning, PLAT_SAYS_THING));
    bool polygon_path = entry->form == PLAT_FORM_SHAPE && (says & PLAT_SAYS_PATH);
    if (entry->form == PLAT_FORM_LINE || polygon_path) {
        bool idle = platform && !survey->ground && !meaning->claim && !survey->meaning.source;
        return moves || idle || (says & PLAT_SAYS_PATH) ? PLAT_ROLE_PATH : PLAT_ROLE_NONE;
    }
    if (!moves || (entry->form != PLAT_FORM_SHAPE && entry->form != PLAT_FORM_TILE) ||
        plat_says(meaning, PLAT_SAYS_THING | PLAT_SAYS_OFF) ||
        (plat_says(meaning, PLAT_SAYS_OWN_CLASS) && !plat_says(&survey->meaning, PLAT_SAYS_LIFT)))
        return PLAT_ROLE_NONE;
    bool one_way =
        meaning->type.stops == PLAT_ONE_WAY || survey->meaning.type.stops == PLAT_ONE_WAY;
    return one_way ? PLAT_ROLE_ONE_WAY_PLATFORM : PLAT_ROLE_PLATFORM;
}

void plat_judge_entry(const plat_collision *job, const plat_survey *survey,
                      plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning, *layer = &survey->meaning;
    bool is_cell = entry->form == PLAT_FORM_CELL;
    if (entry->form == PLAT_FORM_OTHER || (plat_says(layer, PLAT_SAYS_OFF) && !meaning->source))
        return;
    if (!is_cell && entry != job->start)
        entry->role = moving_role(survey, entry);
    if (entry->role)
        return;
    if (is_the_games_own(survey, entry)) {
        /* A coin that is a tile can still have a trait or a tag. */
        entry->type = is_cell ? meaning->type : entry->type;
        return;
    }
    entry->type = type_of(job, survey, entry);
    bool by_layer = plat_says(layer, PLAT_SAYS_SPRING) && !meaning->name;
    if (plat_says(meaning, PLAT_SAYS_SPRING) || by_layer)
        make_spring(survey->layer, &entry->type);
    if (entry->form == PLAT_FORM_POINT && entry->type.stops)
        entry->type = (plat_tile_type){0};
    if (!is_cell && plat_does_anything(&entry->type))
        entry->role = entry->type.bounce ? PLAT_ROLE_SPRING : PLAT_ROLE_TERRAIN;
}

static void look_over(plat_collision *job, plat_survey *survey)
{
    const unsigned says_enough = PLAT_SAYS_TYPE | PLAT_SAYS_OFF | PLAT_SAYS_THING |
                                 PLAT_SAYS_SCENERY | PLAT_SAYS_OWN_CLASS | PLAT_SAYS_ZONE;
    /* An IntGrid's values mean the same in each level, whichever of them it uses. */
    survey->has_other_ground = survey->layer->value_count > 1;
    for (size_t i = 0; i < survey->legend_count; i++) {
        const plat_legend_entry *entry = &survey->legend[i];
        const plat_meaning *meaning = &entry->meaning;
        if (plat_says(meaning, says_enough) || meaning->start || entry->form >= PLAT_FORM_POINT)
            continue;
        survey->has_plain = true;
        if (plat_says(meaning, PLAT_SAYS_SLOPE))
            plat_measure_layer(job, survey);
        survey->has_other_ground |= !plat_says(meaning, PLAT_SAYS_PLATFORM) &&
                                    (survey->whole || is_claimed(job, survey, entry));
    }
}

static void give_roles(const plat_collision *job, const plat_survey *survey)
{
    bool has_start = false;
    for (size_t i = 0; i < survey->layer->object_count; i++) {
        const plat_legend_entry *entry = &survey->legend[survey->entry_of[i]];
        uint8_t *role = &survey->layer->objects[i].role;
        if (entry->form != PLAT_FORM_OTHER)
            *role = entry == job->start && !has_start ? PLAT_ROLE_START : entry->role;
        has_start |= entry == job->start;
    }
}

void plat_give_verdicts(plat_collision *job)
{
    size_t ground_layers = 0;
    for (size_t i = 0; i < job->survey_count; i++)
        ground_layers += job->surveys[i].ground;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        look_over(job, survey);
        survey->has_other_ground |= ground_layers > 1;
        for (size_t k = 0; k < survey->legend_count; k++) {
            plat_judge_entry(job, survey, &survey->legend[k]);
            survey->matters |= survey->layer->cells && plat_does_anything(&survey->legend[k].type);
        }
        give_roles(job, survey);
    }
}
