#include "collision/doubts.h"

#include "collision/entry_doubts.h"
#include "collision/evidence.h"
#include "collision/rule.h"

/* A layer with more kinds of tile than this may well have scenery among them. */
enum { MANY_TILES = 16 };

/* What the layers that were chosen are like. */
typedef struct ground_facts {
    size_t tile_layers;   /* Of the whole level. */
    uint64_t most_marked; /* The marked tiles of the layer that has most. */
    bool on_art;          /* Some are boxes that lie on the art. */
    bool named, better;   /* Some are named; some have a claim other than a material's. */
    bool drawn;           /* They are marks, shapes, boxes or an IntGrid, and not the art itself. */
} ground_facts;

static ground_facts look_at_ground(const plat_collision *job)
{
    ground_facts ground = {.drawn = job->rank >= PLAT_BY_MARKS};
    for (size_t i = 0; i < job->survey_count; i++) {
        const plat_survey *survey = &job->surveys[i];
        const plat_layer *layer = survey->layer;
        ground.tile_layers += layer->cells && survey->legend_count;
        if (!survey->ground)
            continue;
        ground.most_marked =
            survey->marked > ground.most_marked ? survey->marked : ground.most_marked;
        ground.on_art |= survey->on_art;
        ground.named |= survey->claim != PLAT_CLAIM_NONE;
        ground.better |= survey->claim != PLAT_CLAIM_MATERIAL;
        ground.drawn |= layer->cells ? !survey->whole || layer->kind == PLAT_LAYER_VALUES
                                     : survey->on_art || survey->claim;
    }
    return ground;
}

static void doubt_layer(plat_collision *job, plat_survey *survey, const char *doubt,
                        const char *taken, const char *other)
{
    survey->doubtful = true;
    plat_load_warn(job->loader, survey->layer->line,
                   "layer \"%s\" %s; to change that, pass --collision \"%s=%s\", or to keep it, "
                   "\"%s=%s\"",
                   survey->name, doubt, survey->name, other, survey->name, taken);
}

/* Whether a layer is ground beside some that has a better claim. */
static bool is_second_ground(const plat_collision *job, const plat_survey *survey,
                             const ground_facts *ground)
{
    /* Boxes that lie on no art, where others do, may be only for enemies to turn at. */
    if (ground->on_art && !survey->on_art && (survey->entry_of || job->rank == PLAT_BY_NAME))
        return true;
    if (job->rank == PLAT_BY_NAME)
        return survey->claim == PLAT_CLAIM_MATERIAL
                   ? ground->better
                   : survey->entry_of && !survey->claim && ground->named;
    /* Games often test the marked tiles of one layer only. */
    return !survey->claim && survey->marked && survey->marked < ground->most_marked;
}

/* Whether a layer that is solid as a whole looks like a whole picture, with its sky and flowers. */
static bool may_hold_scenery(plat_collision *job, plat_survey *survey, const ground_facts *ground)
{
    if (survey->layer->kind != PLAT_LAYER_TILES || !survey->whole)
        return false;
    for (size_t i = 0; i < survey->legend_count; i++)
        if (survey->legend[i].meaning.settled)
            return false;
    bool has_no_air = survey->legend_count > 1 && survey->layer->grid.height > 2 &&
                      plat_may_be_all_the_art(survey, ground->tile_layers) &&
                      plat_fills_the_map(job, survey);
    return has_no_air || plat_buries_start(job, survey) ||
           (survey->claim < PLAT_CLAIM_MARKED && survey->marked) ||
           (!survey->claim && survey->legend_count > MANY_TILES);
}

static void doubt_ground(plat_collision *job, plat_survey *survey, const ground_facts *ground)
{
    bool second = is_second_ground(job, survey, ground);
    if (survey->close) {
        doubt_layer(job, survey, "is taken as solid, though that is not certain", "solid", "none");
    } else if (survey->one_way) {
        doubt_layer(job, survey, "is taken as one-way", "one-way", "solid");
    } else if (second && plat_says(&survey->meaning, PLAT_SAYS_PLATFORM)) {
        doubt_layer(job, survey, "is taken as solid, but platforms are often one-way", "solid",
                    "one-way");
    } else if (second) {
        doubt_layer(job, survey, "collides too, beside other ground",
                    survey->whole || survey->on_art ? "solid" : "mixed", "none");
    } else if (may_hold_scenery(job, survey, ground)) {
        survey->doubtful = true;
        plat_load_warn(job->loader, survey->layer->line,
                       "every tile of layer \"%s\" is taken as solid, though some may be scenery; "
                       "to change that, pass --collision \"%s:FIRST-LAST=none\" with their gids, "
                       "or to keep it, \"%s=solid\"",
                       survey->name, survey->name, survey->name);
    }
}

static bool is_too_thick_for_ledges(plat_collision *job, plat_survey *survey)
{
    if (survey->meaning.type.stops != PLAT_ONE_WAY || !survey->layer->cells)
        return false;
    double width = 0;
    for (size_t i = 0; i < survey->legend_count; i++)
        width += (double)survey->legend[i].count * survey->layer->tile_width;
    plat_measure_layer(job, survey);
    return 2 * survey->surface < width;
}

/* Whether the start would land on a layer, and on nothing that is in the map. */
static bool stands_on_alone(plat_collision *job, const plat_survey *survey)
{
    double drop = plat_drop_from_start(job, survey);
    if (drop < 0 || plat_buries_start(job, survey))
        return false;
    const plat_map_def *map = &job->loader->level->map;
    const plat_point *feet = &job->start->feet;
    for (int row = 0; row < map->rows && row < 64; row++)
        if (plat_map_covers(job, (plat_vertex){feet->x, feet->y + (double)row * map->tile_height}))
            return false;
    return true;
}

/* Whether a layer that was left out looks as if it should not have been. */
static bool might_collide(plat_collision *job, plat_survey *survey, bool ground_is_drawn)
{
    if (survey->scenery || !plat_is_unexplained(survey) || survey->legend->role == PLAT_ROLE_PATH)
        return false;
    if (survey->claim || survey->rank == PLAT_BY_NAME || stands_on_alone(job, survey))
        return !plat_is_traced(survey);
    if (!survey->layer->cells) {
        size_t boxes = 0;
        for (size_t i = 0; i < survey->legend_count; i++)
            if (plat_is_box(&survey->legend[i]) && !survey->legend[i].meaning.label)
                boxes += survey->legend[i].count;
        return boxes > 2 || 2 * boxes > survey->layer->object_count;
    }
    /* Whoever draws collision on purpose draws all of it. */
    return (survey->layer->kind == PLAT_LAYER_VALUES ? job->rank < PLAT_BY_MARKS
                                                     : !ground_is_drawn) &&
           !plat_says(&survey->meaning, PLAT_SAYS_DEPTH) && !plat_fills_the_map(job, survey) &&
           !plat_buries_start(job, survey);
}

void plat_raise_doubts(plat_collision *job)
{
    const ground_facts ground = look_at_ground(job);
    for (size_t i = 0; i < job->survey_count && !job->chosen && !job->loader->failed; i++) {
        plat_survey *survey = &job->surveys[i];
        if (!survey->legend_count || survey->meaning.settled)
            continue;
        job->line = survey->layer->line;
        if (survey->ground)
            doubt_ground(job, survey, &ground);
        else if (is_too_thick_for_ledges(job, survey))
            doubt_layer(job, survey, "is taken as one-way, but is mostly buried", "one-way",
                        "none");
        else if (job->rank && might_collide(job, survey, ground.drawn) &&
                 ((survey->on_art && !ground.drawn) || !plat_is_covered(job, survey)))
            doubt_layer(job, survey, "is left out, but may be meant to collide", "none", "solid");
        plat_doubt_entries(job, survey, ground.tile_layers);
    }
}
