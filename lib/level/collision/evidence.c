#include "collision/evidence.h"

#include "collision/survey.h"
#include "common/sprites.h"

#include <math.h>

enum { MOST_CELLS = 1 << 15, MOST_POINTS = 512 };

bool plat_is_box(const plat_legend_entry *entry)
{
    const plat_meaning *meaning = &entry->meaning;
    const unsigned other =
        PLAT_SAYS_TYPE | PLAT_SAYS_OFF | PLAT_SAYS_MOTION | PLAT_SAYS_PATH | PLAT_SAYS_OWN_CLASS;
    return plat_is_drawn(entry) && !plat_says(meaning, other) &&
           (meaning->claim || !meaning->label);
}

bool plat_has_boxes(const plat_survey *survey)
{
    for (size_t i = 0; survey->entry_of && i < survey->legend_count; i++)
        if (plat_is_box(&survey->legend[i]))
            return true;
    return false;
}

/* Whether a layer has something at a pixel of the map. */
static bool is_filled(const plat_layer *layer, double x, double y)
{
    double column = (x - layer->offset.x) / layer->tile_width - layer->grid.x;
    double row = (y - layer->offset.y) / layer->tile_height - layer->grid.y;
    return layer->cells && column >= 0 && row >= 0 && column < layer->grid.width &&
           row < layer->grid.height &&
           (layer->cells[(size_t)row * (size_t)layer->grid.width + (size_t)column] &
            plat_number_bits(layer));
}

/* A walk along what could be stood on in a layer, one point at a time. */
typedef struct walk {
    plat_collision *job;
    plat_survey *survey;
    void (*visit)(struct walk *walk, plat_vertex at);
    bool whole;           /* Whether to leave out no column of a large layer. */
    double step;          /* The pixels of surface that each point stands for. */
    double ahead;         /* From the end of one edge to the next point. */
    const uint32_t *cell; /* The one under the point, in a layer of cells. */
    size_t column;        /* Its column. */
    size_t visit_cost;    /* The layers that each visit looks at. */
    size_t points, hits, near;
} walk;

static void walk_cells(walk *it)
{
    const plat_layer *layer = it->survey->layer;
    size_t width = (size_t)layer->grid.width, height = (size_t)layer->grid.height;
    size_t stride = it->whole ? 1 : width * height / MOST_CELLS + 1;
    const uint32_t bits = plat_number_bits(layer);
    it->step = (double)stride * layer->tile_width;
    for (it->column = (stride - 1) / 2 % width; it->column < width; it->column += stride) {
        const uint32_t *cell = layer->cells + it->column;
        bool above = true;
        for (size_t row = 0; row < height; row++) {
            bool here = cell[row * width] & bits;
            if (here && !above) {
                double x = ((double)it->column + layer->grid.x + 0.5) * layer->tile_width;
                double y = ((double)row + layer->grid.y) * layer->tile_height;
                it->cell = &cell[row * width];
                it->points++;
                it->visit(it, (plat_vertex){x + layer->offset.x, y + layer->offset.y});
            }
            above = here;
        }
    }
}

/* Returns the edge's width. Without a step, that is all that it does. */
static double walk_edge(walk *it, plat_vertex from, plat_vertex to)
{
    const plat_map_def *map = &it->job->loader->level->map;
    double width = fabs(to.x - from.x);
    for (; it->step > 0 && it->ahead < width; it->ahead += it->step) {
        double part = it->ahead / width;
        const plat_vertex at = {from.x + part * (to.x - from.x), from.y + part * (to.y - from.y)};
        /* Boxes that fence the map in lie on no art. */
        if (at.x < 0 || at.y < map->tile_height / 2.0 ||
            at.x >= (double)map->columns * map->tile_width ||
            at.y >= (double)map->rows * map->tile_height)
            continue;
        it->points++;
        it->visit(it, at);
    }
    it->ahead -= width;
    return width;
}

static plat_vertex corner(const plat_level_object *object, size_t i)
{
    const plat_vertex *vertex = &object->vertices[i % object->vertex_count];
    return plat_object_point(object, vertex->x, vertex->y);
}

/* A polygon's upper edges all run the same way: rightward, if it is drawn clockwise. */
static double walk_outline(walk *it, const plat_level_object *object)
{
    if (!plat_has_corners(object))
        return walk_edge(it, plat_object_point(object, 0, 0),
                         plat_object_point(object, object->width, 0));
    bool open = object->outline == PLAT_OUTLINE_POLYLINE;
    double turn = 0, width = 0;
    for (size_t i = 0; !open && i < object->vertex_count; i++) {
        const plat_vertex a = corner(object, i), b = corner(object, i + 1);
        turn += a.x * b.y - a.y * b.x;
    }
    for (size_t i = 0; i + open < object->vertex_count; i++) {
        const plat_vertex a = corner(object, i), b = corner(object, i + 1);
        width += open || (b.x > a.x) == (turn > 0) ? walk_edge(it, a, b) : 0;
    }
    return width;
}

static double walk_each_box(walk *it)
{
    const plat_survey *survey = it->survey;
    double width = 0;
    it->ahead = it->step / 2;
    for (size_t i = 0; i < survey->layer->object_count; i++)
        if (plat_is_box(&survey->legend[survey->entry_of[i]]))
            width += walk_outline(it, &survey->layer->objects[i]);
    return width;
}

static void walk_surface(walk *it)
{
    if (it->survey->layer->cells) {
        walk_cells(it);
    } else {
        it->step = 0;
        it->step = fmax(it->job->loader->level->map.tile_width, walk_each_box(it) / MOST_POINTS);
        walk_each_box(it);
    }
    plat_count_work(it->job, 20 * it->points * (it->visit_cost + 1));
}

static void count_top(walk *it, plat_vertex at)
{
    const plat_layer *layer = it->survey->layer;
    const uint32_t bits = plat_number_bits(layer);
    plat_legend_entry *entry = plat_find_entry(it->survey, *it->cell);
    (void)at;
    if (!entry)
        return;
    bool left = !it->column || (it->cell[-1] & bits);
    bool right = it->column + 1 == (size_t)layer->grid.width || (it->cell[1] & bits);
    entry->on_top++;
    entry->alone += !left && !right;
    entry->lean += right - left;
}

void plat_measure_layer(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    const plat_map_def *map = &job->loader->level->map;
    if (survey->measured || !layer->cells)
        return;
    walk it = {.job = job, .survey = survey, .visit = count_top};
    /* A slope's shape must not depend on the size of its level. */
    for (size_t i = 0; i < survey->legend_count; i++)
        it.whole |= plat_says(&survey->legend[i].meaning, PLAT_SAYS_SLOPE);
    walk_surface(&it);
    survey->measured = true;
    survey->surface = (double)it.points * it.step;
    for (size_t i = 0; i < survey->legend_count; i++)
        survey->filled += survey->legend[i].count;
    survey->filled *= (double)layer->tile_width / map->tile_width / map->columns *
                      layer->tile_height / map->tile_height / map->rows;
}

bool plat_fills_the_map(plat_collision *job, plat_survey *survey)
{
    plat_measure_layer(job, survey);
    return survey->filled > 0.9;
}

/* Art seldom fills its tiles, so a box's top may be up to a cell below the top of theirs. */
static bool is_on_surface(const plat_layer *layer, plat_vertex at)
{
    double height = layer->tile_height, y = at.y + height / 2;
    bool here = is_filled(layer, at.x, y), above = is_filled(layer, at.x, y - height);
    return above ? !is_filled(layer, at.x, y - 2 * height) : here;
}

static void test_art(walk *it, plat_vertex at)
{
    bool hit = false, near = false;
    for (size_t i = 0; i < it->job->art_count && !hit; i++) {
        const plat_layer *layer = it->job->art[i]->layer;
        if (layer == it->survey->layer)
            continue;
        hit = is_on_surface(layer, at);
        near |= hit || is_filled(layer, at.x, at.y + layer->tile_height / 2.0);
    }
    it->hits += hit;
    it->near += near;
}

static void mark_art(walk *it, plat_vertex at)
{
    for (size_t i = 0; i < it->job->art_count; i++)
        if (is_on_surface(it->job->art[i]->layer, at))
            it->job->art[i]->traced += it->step;
}

/* Whether a layer's name leaves open that it is the ground, or the picture of it. */
static bool may_be_ground(const plat_survey *survey)
{
    return survey->legend_count && !plat_is_ruled_out(survey);
}

/* Returns whether there is any. */
static bool list_art(plat_collision *job)
{
    for (size_t i = job->art_listed ? 0 : job->survey_count;
         i-- > 0 && job->art_count < PLAT_MOST_ART_LAYERS;) {
        plat_survey *survey = &job->surveys[i];
        const plat_layer *layer = survey->layer;
        if (layer->cells && layer->parallax_x == 1 && layer->parallax_y == 1 &&
            may_be_ground(survey) && !plat_fills_the_map(job, survey))
            job->art[job->art_count++] = survey;
    }
    job->art_listed = true;
    return job->art_count;
}

bool plat_trace_boxes(plat_collision *job)
{
    double longest = 0;
    for (size_t i = 0; i < job->survey_count && !job->loader->failed; i++) {
        plat_survey *survey = &job->surveys[i];
        if (survey->scenery || !may_be_ground(survey) || !plat_has_boxes(survey) || !list_art(job))
            continue;
        walk it = {.job = job, .survey = survey, .visit = test_art, .visit_cost = job->art_count};
        walk_surface(&it);
        /* The tops of walls and ceilings are inside the art, not on it. */
        survey->on_art = it.hits && 3 * it.hits >= it.points && 2 * it.near >= it.points;
        survey->along = (double)it.hits * it.step;
        longest = fmax(longest, survey->along);
        it.visit = mark_art;
        if (survey->on_art || survey->claim)
            walk_surface(&it);
    }
    /* Beside the boxes that make the level, a stray one that lies on the art is chance. */
    for (size_t i = 0; i < job->survey_count; i++)
        job->surveys[i].on_art &= job->surveys[i].claim || 8 * job->surveys[i].along >= longest;
    bool traced = false;
    for (size_t i = 0; i < job->art_count; i++)
        traced |= plat_is_traced(job->art[i]);
    return traced;
}

bool plat_has_twin(plat_collision *job, plat_survey *survey)
{
    if (job->loader->failed || !list_art(job))
        return false;
    walk it = {.job = job, .survey = survey, .visit = test_art, .visit_cost = job->art_count};
    walk_surface(&it);
    return 4 * it.hits > 3 * it.points;
}

bool plat_buries_start(const plat_collision *job, const plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    if (!job->start || job->start_layer == survey)
        return false;
    /* A marker is often sunk into the floor, but not by two cells. */
    const plat_point *feet = &job->start->feet;
    return is_filled(layer, feet->x, feet->y - layer->tile_height / 2.0) &&
           is_filled(layer, feet->x, feet->y - layer->tile_height * 1.5);
}

/* By its bounds: enough to tell whether there is anything at all below the start. */
static double drop_to_box(const plat_point *feet, const plat_level_object *object)
{
    plat_vertex low = {object->x, object->y};
    plat_vertex high = {object->x + object->width, object->y + object->height};
    for (size_t i = 0; plat_has_corners(object) && i < object->vertex_count; i++) {
        const plat_vertex at = corner(object, i);
        low = (plat_vertex){fmin(low.x, at.x), fmin(low.y, at.y)};
        high = (plat_vertex){fmax(high.x, at.x), fmax(high.y, at.y)};
    }
    return feet->x >= low.x && feet->x <= high.x && high.y >= feet->y ? fmax(0, low.y - feet->y)
                                                                      : -1;
}

double plat_drop_from_start(const plat_collision *job, const plat_survey *survey)
{
    enum { FARTHEST_ROW = 64 };
    const plat_layer *layer = survey->layer;
    if (!job->start)
        return -1;
    const plat_point *feet = &job->start->feet;
    for (int row = 0; layer->cells && row < FARTHEST_ROW; row++) {
        double drop = (double)row * layer->tile_height;
        if (is_filled(layer, feet->x, feet->y + drop + layer->tile_height / 2.0))
            return drop;
    }
    double least = -1;
    for (size_t i = 0; i < layer->object_count; i++) {
        bool is_box = plat_is_box(&survey->legend[survey->entry_of[i]]);
        double drop = is_box ? drop_to_box(feet, &layer->objects[i]) : -1;
        least = drop >= 0 && (least < 0 || drop < least) ? drop : least;
    }
    return least;
}

bool plat_map_covers(const plat_collision *job, plat_vertex at)
{
    const plat_map_def *map = &job->loader->level->map;
    double column = at.x / map->tile_width;
    for (int i = -1; i <= 1 && column >= 0 && column < map->columns; i++) {
        double row = at.y / map->tile_height + i;
        if (row >= 0 && row < map->rows &&
            map->cells[(size_t)row * (size_t)map->columns + (size_t)column])
            return true;
    }
    return false;
}

static void test_map(walk *it, plat_vertex at)
{
    it->hits += plat_map_covers(it->job, at);
}

bool plat_is_covered(plat_collision *job, plat_survey *survey)
{
    walk it = {.job = job, .survey = survey, .visit = test_map};
    walk_surface(&it);
    /* Art spills over its collision, but a box is drawn where it is meant. */
    return it.points &&
           (survey->layer->cells ? 3 * it.hits >= 2 * it.points : it.hits == it.points);
}
