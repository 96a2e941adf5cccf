#include "collision/entry_doubts.h"

#include "collision/evidence.h"
#include "collision/survey.h"
#include "collision/tile_fields.h"
#include "collision/words.h"

#include <string.h>

enum {
    MOST_NAMES = 6, /* In one warning. */
    FEW_CODES = 8,  /* A lone layer with no more kinds of tile than this may use them as codes. */
    MOST_CODES = 16 /* So may one that another layer pictures. */
};

/* What a layer has in it, for telling the expected from the odd. */
typedef struct contents {
    plat_collision *job;
    plat_survey *survey;
    const plat_legend_entry *commonest; /* Of those that are solid with the layer. */
    bool named_ground;                  /* Some of it is called `wall`, `dirt` or the like. */
    bool shaped;                        /* Most of its surface has collision shapes. */
    bool codes;                         /* Its tiles may be codes, not art. */
    bool only_art;                      /* Nothing says that it is for ground alone. */
} contents;

typedef bool entry_test(const contents *layer, const plat_legend_entry *entry);

/* Warns once of all the entries that pass a test. */
static void doubt_entries(const contents *layer, entry_test *test, const char *doubt,
                          const char *taken, const char *other)
{
    plat_loader *loader = layer->job->loader;
    plat_survey *survey = layer->survey;
    const char *names = "", *change = "", *keep = "";
    size_t count = 0;
    for (size_t i = 0; i < survey->legend_count; i++) {
        plat_legend_entry *entry = &survey->legend[i];
        if (!entry->count || entry->meaning.settled || entry->doubtful || !test(layer, entry))
            continue;
        entry->doubtful = true;
        const char *name = plat_entry_name(layer->job, survey, entry), *comma = count ? "," : "";
        if (!*name || !plat_first_mention(layer->job, doubt, name) || count++ >= MOST_NAMES)
            continue;
        names = plat_load_format(loader, "%s%s\"%.40s\"", names, *comma ? ", " : "", name);
        change = plat_load_format(loader, "%s%s%s=%s", change, comma, name, other);
        keep = plat_load_format(loader, "%s%s%s=%s", keep, comma, name, taken);
    }
    if (count > MOST_NAMES)
        names = plat_load_format(loader, "%s and %zu more", names, count - MOST_NAMES);
    /* One override of the layer agrees to all that it makes solid. */
    if (count > 1 && survey->whole && strcmp(taken, "solid") == 0)
        keep = plat_load_format(loader, "%s=solid", survey->name);
    if (count)
        plat_load_warn(loader, survey->layer->line,
                       "in layer \"%s\", %s %s %s; to change that, pass --collision \"%s\" or "
                       "another meaning, or to keep it, \"%s\"",
                       survey->name, names, count > 1 ? "are" : "is", doubt, change, keep);
}

/* Solid only because its layer is. A trait or a tag shows that its maker has thought of that. */
static bool is_solid_by_default(const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning;
    bool understood = (meaning->claim || plat_says(meaning, PLAT_SAYS_STUFF)) &&
                      !plat_says(meaning, PLAT_SAYS_UNKNOWN);
    return entry->type.stops == PLAT_SOLID && !entry->type.shape &&
           !plat_says(meaning, PLAT_SAYS_TYPE) && !understood &&
           meaning->claim < PLAT_CLAIM_MARKED && !plat_does_anything(&meaning->type);
}

static bool is_unknown(const contents *layer, const plat_legend_entry *entry)
{
    const plat_legend_entry *commonest = layer->commonest;
    const char *label = entry->meaning.label;
    if (!layer->survey->whole || !is_solid_by_default(entry) || !commonest)
        return false;
    bool usual = label && commonest->meaning.label ? strcmp(label, commonest->meaning.label) == 0
                                                   : entry->number == commonest->number && !label;
    /* A `fake wall` is odd beside a `wall`, but a `blue wall` is not beside a `red wall`. */
    if (entry->meaning.claim)
        return layer->named_ground;
    if (plat_says(&entry->meaning, PLAT_SAYS_SLOPE))
        return entry->form == PLAT_FORM_CELL &&
               !plat_tile_has_shapes(plat_entry_tile(layer->job, layer->survey, entry));
    if (label || layer->survey->layer->kind == PLAT_LAYER_VALUES)
        return !usual || layer->named_ground;
    return layer->codes && ((entry->number ^ commonest->number) & PLAT_GID_MASK);
}

/* A flower or a sign is a tile that stands alone wherever it is. */
static bool is_like_scenery(const contents *layer, const plat_legend_entry *entry)
{
    if (!layer->survey->whole || !is_solid_by_default(entry) || !entry->on_top ||
        entry == layer->commonest || layer->survey->layer->kind != PLAT_LAYER_TILES ||
        plat_tile_has_shapes(plat_entry_tile(layer->job, layer->survey, entry)))
        return false;
    return layer->shaped || (layer->only_art && entry->alone == entry->on_top);
}

static bool is_scenery_in_ground(const contents *layer, const plat_legend_entry *entry)
{
    return layer->survey->whole && plat_says(&entry->meaning, PLAT_SAYS_SCENERY) &&
           !entry->type.stops;
}

/* Among plain or `solid` things, `platform` marks a difference. Beside `wall`, it may not. */
static bool is_platform_beside_walls(const contents *layer, const plat_legend_entry *entry)
{
    return entry->type.stops == PLAT_ONE_WAY && !plat_says(&entry->meaning, PLAT_SAYS_TYPE) &&
           plat_says(&entry->meaning, PLAT_SAYS_PLATFORM) &&
           (layer->named_ground || plat_says(&entry->meaning, PLAT_SAYS_UNKNOWN));
}

/* A mark such as `collides up`, which may be for one side only. */
static bool is_vaguely_marked(const contents *layer, const plat_legend_entry *entry)
{
    (void)layer;
    if (entry->type.stops != PLAT_SOLID || !entry->meaning.label ||
        entry->meaning.claim != PLAT_CLAIM_MARKED || entry->form != PLAT_FORM_CELL)
        return false;
    const plat_meaning label = plat_read_words(entry->meaning.label);
    return label.claim == PLAT_CLAIM_MARKED && plat_says(&label, PLAT_SAYS_UNKNOWN);
}

/* Where most tiles are both `collidable` and `solid`, one that is only `collidable` may not be. */
static bool is_less_marked(const contents *layer, const plat_legend_entry *entry)
{
    return entry->type.stops == PLAT_SOLID && entry->form == PLAT_FORM_CELL &&
           entry->meaning.marks && !plat_says(&entry->meaning, PLAT_SAYS_TYPE) &&
           entry->meaning.marks < layer->commonest->meaning.marks;
}

/* A box called `platform`, or one of the game's own that says it is solid. */
static bool is_left_as_object(const contents *layer, const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning;
    if (entry->role || entry->form == PLAT_FORM_CELL || entry->form >= PLAT_FORM_POINT ||
        plat_says(meaning, PLAT_SAYS_THING | PLAT_SAYS_PROP | PLAT_SAYS_OFF) ||
        plat_says(&layer->survey->meaning, PLAT_SAYS_THING) || !meaning->label)
        return false;
    if (plat_says(meaning, PLAT_SAYS_OWN_CLASS))
        return meaning->claim == PLAT_CLAIM_MARKED;
    return plat_says(meaning, PLAT_SAYS_PLATFORM);
}

/* In a layer that is not for looking at, each tile may stand for something else. */
static bool holds_codes(plat_collision *job, plat_survey *survey, size_t tile_layers)
{
    const plat_layer *layer = survey->layer;
    if (layer->kind != PLAT_LAYER_TILES || !survey->whole || survey->legend_count < 2)
        return false;
    const plat_tileset *set = plat_level_tileset(job->loader->level, survey->legend->number);
    bool marked = survey->called_collision;
    if (marked && (!layer->visible || layer->opacity < 1 ||
                   (set && plat_read_words(set->name).claim == PLAT_CLAIM_MARKED)))
        return true;
    if (tile_layers == 1)
        return marked && survey->legend_count <= FEW_CODES;
    return (marked || !survey->claim) && survey->legend_count <= MOST_CODES &&
           plat_has_twin(job, survey);
}

static contents look_into(plat_collision *job, plat_survey *survey, size_t tile_layers)
{
    contents layer = {.job = job, .survey = survey, .codes = holds_codes(job, survey, tile_layers)};
    uint64_t shaped = 0, plain = 0;
    layer.only_art = plat_may_be_all_the_art(survey, tile_layers);
    if (survey->whole && survey->legend_count > 1)
        plat_measure_layer(job, survey);
    for (size_t i = 0; i < survey->legend_count; i++) {
        const plat_legend_entry *entry = &survey->legend[i];
        const plat_meaning *meaning = &entry->meaning;
        if (entry->type.stops != PLAT_SOLID || !entry->count)
            continue;
        if (!layer.commonest || entry->count > layer.commonest->count)
            layer.commonest = entry;
        layer.named_ground |= meaning->claim && meaning->claim < PLAT_CLAIM_MARKED &&
                              !plat_says(meaning, PLAT_SAYS_UNKNOWN);
        bool says_so = meaning->claim >= PLAT_CLAIM_MARKED ||
                       plat_tile_has_shapes(plat_entry_tile(job, survey, entry));
        *(says_so ? &shaped : &plain) += entry->on_top;
    }
    layer.shaped = shaped > plain;
    return layer;
}

void plat_doubt_entries(plat_collision *job, plat_survey *survey, size_t tile_layers)
{
    const contents layer = look_into(job, survey, tile_layers);
    doubt_entries(&layer, is_unknown, "taken as solid, like the rest", "solid", "none");
    if (!survey->doubtful)
        doubt_entries(&layer, is_like_scenery, "taken as solid, but may be scenery", "solid",
                      "none");
    doubt_entries(&layer, is_scenery_in_ground, "left out as scenery", "none", "solid");
    doubt_entries(&layer, is_platform_beside_walls, "taken as one-way", "one-way", "solid");
    for (size_t k = 0; k < survey->legend_count; k++)
        if (survey->legend[k].count && is_less_marked(&layer, &survey->legend[k]))
            survey->legend[k].meaning.label = NULL; /* The others have it too. */
    doubt_entries(&layer, is_less_marked, "taken as solid, with fewer marks than the rest", "solid",
                  "none");
    doubt_entries(&layer, is_vaguely_marked, "taken as solid on all sides", "solid", "one-way");
    doubt_entries(&layer, is_left_as_object, "left to the game, not made terrain", "none", "solid");
}
