#include "collision/rule.h"

#include "collision/evidence.h"
#include "collision/overrides.h"
#include "collision/survey.h"
#include "common/names.h"
#include "common/sprites.h"

static bool has_plain_cells(const plat_survey *survey)
{
    for (size_t i = 0; survey->layer->cells && i < survey->legend_count; i++) {
        const plat_meaning *meaning = &survey->legend[i].meaning;
        if (!plat_says(meaning, PLAT_SAYS_NOT_GROUND) && !meaning->start)
            return true;
    }
    return false;
}

bool plat_is_unexplained(const plat_survey *survey)
{
    return !plat_is_ruled_out(survey) && (has_plain_cells(survey) || plat_has_boxes(survey));
}

static void raise_rank(plat_survey *survey, uint8_t rank, bool whole)
{
    if (rank > survey->rank || (rank == survey->rank && whole)) {
        survey->rank = rank;
        survey->whole = whole;
    }
}

static uint8_t rank_of_claim(uint8_t claim)
{
    static const uint8_t ranks[] = {PLAT_BY_NOTHING, PLAT_BY_NAME, PLAT_BY_NAME, PLAT_BY_MARKS,
                                    PLAT_BY_OVERRIDE};
    return ranks[claim];
}

/* Whoever draws a box round a whole tile gives a shape to every tile that collides. */
static bool is_boxed(const plat_level *level, const plat_layer *layer, plat_gid gid)
{
    const plat_tile_info *tile = plat_level_tile(level, gid);
    if (!tile)
        return false;
    plat_sprite sprite;
    plat_cell_sprite(level, layer, gid & PLAT_GID_MASK, &sprite);
    for (size_t i = 0; i < tile->shape_count; i++) {
        const plat_level_object *shape = &tile->shapes[i];
        if (shape->outline == PLAT_OUTLINE_BOX && shape->width >= sprite.source.width * 0.875 &&
            shape->height >= sprite.source.height * 0.875)
            return true;
    }
    return false;
}

/* What the rule knows of the whole level before it ranks a layer. */
typedef struct level_facts {
    bool has_int_grid; /* Then tile layers only dress it. */
    bool traced;       /* Boxes follow the surface of some layer. */
    bool few_marks;    /* Too few tiles are marked to be all of the ground. */
} level_facts;

static void rank_entry(plat_collision *job, plat_survey *survey, const plat_legend_entry *entry,
                       const level_facts *facts)
{
    const plat_layer *layer = survey->layer;
    const plat_meaning *meaning = &entry->meaning;
    uint8_t rank = rank_of_claim(meaning->claim);
    if (plat_says(meaning, PLAT_SAYS_OFF))
        return;
    if (layer->kind == PLAT_LAYER_OBJECTS) {
        if (plat_is_box(entry) && meaning->claim >= PLAT_CLAIM_GROUND && !survey->scenery)
            raise_rank(survey, PLAT_BY_CONTENTS, false);
    } else if (rank == PLAT_BY_OVERRIDE) {
        raise_rank(survey, rank, false);
    } else if (plat_is_ruled_out(survey) || (survey->scenery && rank != PLAT_BY_MARKS)) {
        return;
    } else if (layer->kind == PLAT_LAYER_VALUES) {
        if (rank == PLAT_BY_MARKS || !plat_is_traced(survey))
            raise_rank(survey, rank, true);
    } else if (rank == PLAT_BY_MARKS) {
        raise_rank(survey, facts->few_marks ? PLAT_BY_CONTENTS : rank, false);
    } else if (!plat_says(meaning, PLAT_SAYS_TYPE) && !facts->has_int_grid &&
               (meaning->claim == PLAT_CLAIM_GROUND ||
                is_boxed(job->loader->level, layer, entry->number))) {
        raise_rank(survey, PLAT_BY_CONTENTS, false);
    }
}

/* Only lines, which are off the art, in a layer of platforms: these are the platforms' paths. */
static bool holds_only_paths(const plat_survey *survey)
{
    for (size_t i = 0; i < survey->legend_count; i++)
        if (survey->legend[i].form != PLAT_FORM_LINE)
            return false;
    return plat_says(&survey->meaning, PLAT_SAYS_PLATFORM) && !survey->on_art;
}

/* Whether a layer has anything that stays still and could be stood on. */
static bool has_footing(const plat_survey *survey)
{
    for (size_t i = 0; i < survey->legend_count; i++)
        if (survey->legend[i].form < PLAT_FORM_POINT &&
            !plat_says(&survey->legend[i].meaning, PLAT_SAYS_LIFT | PLAT_SAYS_MOTION))
            return true;
    return survey->layer->cells && survey->legend_count;
}

static void rank_by_name(plat_collision *job, plat_survey *survey, const level_facts *facts)
{
    uint8_t rank = rank_of_claim(survey->claim);
    bool is_art =
        plat_is_traced(survey) || (survey->layer->kind == PLAT_LAYER_TILES && facts->has_int_grid);
    bool belied =
        rank == PLAT_BY_NAME && (holds_only_paths(survey) || plat_buries_start(job, survey));
    if (survey->meaning.claim == PLAT_CLAIM_CHOSEN)
        raise_rank(survey, PLAT_BY_OVERRIDE, true);
    else if (!has_footing(survey) || plat_is_ruled_out(survey) || belied)
        return;
    else if (rank == PLAT_BY_MARKS || (rank && !is_art))
        raise_rank(survey, rank, true);
    else if (survey->on_art && facts->traced)
        raise_rank(survey, PLAT_BY_NAME, false);
}

static uint8_t rank_layers(plat_collision *job, const level_facts *facts)
{
    uint8_t best = job->chosen ? PLAT_BY_OVERRIDE : PLAT_BY_NOTHING;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        if (plat_says(&survey->meaning, PLAT_SAYS_OFF))
            continue;
        rank_by_name(job, survey, facts);
        for (size_t k = 0; k < survey->legend_count; k++)
            rank_entry(job, survey, &survey->legend[k], facts);
        best = survey->rank > best ? survey->rank : best;
    }
    return best;
}

static level_facts gather_facts(plat_collision *job)
{
    level_facts facts = {.traced = !job->chosen && plat_trace_boxes(job)};
    uint64_t marked = 0, named = 0;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        uint64_t cells = 0;
        for (size_t k = 0; survey->layer->cells && k < survey->legend_count; k++)
            cells += plat_says(&survey->legend[k].meaning, PLAT_SAYS_NOT_GROUND)
                         ? 0
                         : survey->legend[k].count;
        marked += survey->marked;
        bool is_grid = survey->layer->kind == PLAT_LAYER_VALUES && !survey->scenery &&
                       plat_is_unexplained(survey);
        facts.has_int_grid |= is_grid;
        if (survey->claim && cells > named && !(marked && plat_fills_the_map(job, survey)))
            named = cells;
    }
    facts.few_marks = 4 * marked < named;
    return facts;
}

/* How likely a layer is to be the ground, when none is marked or named so. */
enum { NEVER, AS_STRAY_BOXES, AS_SCENERY, AS_BACKDROP, AS_BOXES, AS_TILES, AS_MAIN };

static int likelihood(plat_collision *job, plat_survey *survey, const level_facts *facts)
{
    if (!plat_is_unexplained(survey))
        return NEVER;
    if (survey->scenery || (facts->has_int_grid && survey->layer->kind == PLAT_LAYER_TILES))
        return AS_SCENERY;
    if (!survey->layer->cells)
        return survey->layer->object_count > 2 ? AS_BOXES : AS_STRAY_BOXES;
    if (plat_fills_the_map(job, survey) || plat_buries_start(job, survey))
        return AS_BACKDROP;
    return plat_says(&survey->meaning, PLAT_SAYS_MAIN) ? AS_MAIN : AS_TILES;
}

/* The one layer of tiles that the start would land on first, or null. */
static plat_survey *find_underfoot(plat_collision *job, const level_facts *facts)
{
    plat_survey *found = NULL;
    double least = -1;
    for (size_t i = 0; job->start && i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        double drop =
            likelihood(job, survey, facts) >= AS_TILES ? plat_drop_from_start(job, survey) : -1;
        if (drop < 0 || (least >= 0 && drop > least))
            continue;
        found = drop == least ? NULL : survey;
        least = drop;
    }
    return found;
}

/* Takes the likeliest layer. Returns whether there was one, or nothing to choose between. */
static bool take_what_is_left(plat_collision *job, const level_facts *facts)
{
    plat_survey *left = NULL;
    size_t rivals = 0, with_tiles = 0, with_cells = 0;
    int best = NEVER;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        int likely = likelihood(job, survey, facts);
        with_cells += survey->layer->cells != NULL;
        with_tiles += likely >= AS_TILES;
        rivals = likely > best ? 0 : rivals + (likely == best);
        left = likely > best ? survey : left;
        best = likely > best ? likely : best;
    }
    if (best <= AS_STRAY_BOXES && (with_cells || !left))
        return with_cells;
    if (rivals && !(left = find_underfoot(job, facts)))
        return false;
    /* Scenery that is all there is can still say which of its tiles collide. */
    left->scenery = false;
    for (size_t i = 0; left->layer->kind == PLAT_LAYER_TILES && i < left->legend_count; i++)
        rank_entry(job, left, &left->legend[i], facts);
    raise_rank(left, PLAT_BY_BEING_LEFT, left->layer->cells != NULL);
    left->on_art |= !left->layer->cells;
    left->close = (with_tiles > 1 && best != AS_MAIN) || (best == AS_BOXES && with_cells);
    job->rank = left->rank;
    return true;
}

static void list_entry(plat_collision *job, const plat_survey *survey,
                       const plat_legend_entry *entry, plat_name_list *list)
{
    const plat_tile_info *tile = plat_entry_tile(job, survey, entry);
    const char *names[] = {entry->meaning.label, plat_tile_has_shapes(tile) ? "shapes" : NULL};
    for (size_t i = 0; i < PLAT_COUNT_OF(names); i++)
        if (names[i] && plat_first_mention(job, "candidate", names[i]))
            plat_list_name(list, plat_name_for_override(job->loader, names[i]));
}

/* What the option could name. */
static plat_name_list candidates(plat_collision *job)
{
    plat_name_list list = {0};
    job->line = 0;
    for (size_t i = 0; i < job->survey_count; i++)
        if (job->surveys[i].legend_count)
            plat_list_name(&list, job->surveys[i].name);
    for (size_t i = 0; i < job->survey_count; i++) {
        const plat_survey *survey = &job->surveys[i];
        for (size_t k = 0; k < survey->legend_count && !list.full; k++)
            if (survey->layer->cells || plat_is_drawn(&survey->legend[k]))
                list_entry(job, survey, &survey->legend[k], &list);
    }
    return list;
}

/* The file of meanings serves a whole game, so only the other sources must fit this level. */
static bool check_overrides(plat_collision *job)
{
    for (size_t i = 0; i < job->override_count; i++) {
        const plat_override *override = &job->overrides[i];
        if (!override->used && override->low > override->high &&
            override->meaning.source != PLAT_SOURCE_FILE) {
            const plat_name_list list = candidates(job);
            return plat_load_fail(job->loader, override->line,
                                  "collision: nothing is called \"%.80s\"; the candidates are %s",
                                  override->name, list.count ? list.text : "none");
        }
    }
    return true;
}

static bool ask(plat_collision *job)
{
    for (size_t i = 0; i < job->override_count; i++)
        if (job->overrides[i].used && job->overrides[i].meaning.type.stops == PLAT_SOLID)
            return true;
    const plat_name_list list = candidates(job);
    if (!list.count)
        return plat_load_fail(job->loader, 0, "the level has no tiles or objects");
    const char *question = "cannot tell what is solid; pass --collision with one or more of";
    if (!job->loader->options->allow_no_ground)
        return plat_load_fail(job->loader, 0, "%s %s", question, list.text);
    plat_load_warn(job->loader, 0, "%s %s", question, list.text);
    return true;
}

/* What is named or marked may be only ledges and fences, with the floor in another layer. */
static void add_floor_of_start(plat_collision *job, const level_facts *facts)
{
    for (size_t i = 0; i < job->survey_count; i++)
        if (job->surveys[i].ground && plat_drop_from_start(job, &job->surveys[i]) >= 0)
            return;
    plat_survey *floor = find_underfoot(job, facts);
    if (floor && !plat_is_traced(floor) && (floor->claim || job->rank < PLAT_BY_MARKS))
        floor->ground = floor->whole = floor->close = true;
}

/* Marks on some tiles say nothing of a `ground` layer that has none and pictures no other. */
static bool is_ground_beside_marks(plat_collision *job, plat_survey *survey)
{
    if (survey->rank != PLAT_BY_NAME || survey->claim != PLAT_CLAIM_GROUND || !survey->layer->cells)
        return false;
    return !plat_fills_the_map(job, survey) && !plat_has_twin(job, survey);
}

/* Whether the marks are only on tiles and properties, with no layer that is drawn for collision. */
static bool marks_are_on_art(const plat_collision *job)
{
    for (size_t i = 0; i < job->survey_count; i++) {
        const plat_survey *survey = &job->surveys[i];
        if (survey->rank == PLAT_BY_MARKS && (survey->called_collision || !survey->layer->cells))
            return false;
    }
    return job->rank == PLAT_BY_MARKS;
}

static void take_the_best(plat_collision *job)
{
    bool on_art = marks_are_on_art(job);
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        /* Boxes that are named as ground and lie on the art are as good as marked. */
        bool as_good = job->rank == PLAT_BY_MARKS && survey->on_art && survey->claim &&
                       survey->rank == PLAT_BY_NAME;
        survey->close |= on_art && is_ground_beside_marks(job, survey);
        survey->ground = job->rank && (survey->rank == job->rank || as_good || survey->close);
        survey->whole &= survey->ground;
        survey->one_way = as_good && plat_says(&survey->meaning, PLAT_SAYS_PLATFORM);
    }
}

bool plat_choose_ground(plat_collision *job)
{
    if (!check_overrides(job))
        return false;
    const level_facts facts = gather_facts(job);
    job->rank = rank_layers(job, &facts);
    if (!job->rank && !take_what_is_left(job, &facts) && !ask(job))
        return false;
    take_the_best(job);
    if (job->rank > PLAT_BY_BEING_LEFT && !job->chosen)
        add_floor_of_start(job, &facts);
    return !job->loader->failed;
}
