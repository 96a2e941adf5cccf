#include "collision/place.h"

#include "collision/meaning.h"
#include "collision/outline.h"
#include "collision/survey.h"
#include "collision/types.h"
#include "common/number.h"
#include "common/sprites.h"

#include <math.h>

static bool does_anything(const plat_tile_type *type)
{
    return type->stops || type->traits;
}

/* What a tile, value or object is, given the verdict on its layer. */
static plat_tile_type type_of(const plat_survey *survey, const plat_meaning *meaning,
                              const plat_tile_info *tile)
{
    const plat_meaning *layer = &survey->meaning;
    plat_tile_type type = meaning->type;
    bool claimed = !meaning->off && meaning->claim >= survey->solid_from;
    bool marked = claimed && meaning->claim >= PLAT_CLAIM_MARKED;
    if (layer->off && !meaning->from_option)
        return (plat_tile_type){0};
    if (meaning->special || meaning->off || meaning->start) {
        type.stops = !type.stops && marked && meaning->special ? PLAT_SOLID : type.stops;
        return type;
    }
    if (layer->special && (!marked || layer->type.stops))
        return layer->type;
    if (survey->all_solid || claimed || (survey->shapes_count && plat_tile_has_shapes(tile)))
        type.stops = meaning->platform ? PLAT_ONE_WAY : PLAT_SOLID;
    return type;
}

static void explain(plat_collision *job, const plat_survey *survey, const char *things,
                    const plat_meaning *meaning, const plat_tile_type *type)
{
    const char *layer = survey->layer->name, *is = plat_type_name(type);
    if (meaning->name && (does_anything(type) || survey->all_solid) && !meaning->start) {
        if (plat_first_mention(job, is, meaning->name))
            plat_load_explain(job->loader, "layer \"%s\": some %s are %s, by \"%s\"", layer, things,
                              does_anything(type) ? is : "left out", meaning->name);
    } else if (does_anything(type) && !survey->all_solid && plat_first_mention(job, is, layer)) {
        plat_load_explain(job->loader, "layer \"%s\": %s %s %s", layer, things,
                          survey->meaning.special ? "are" : "with collision shapes are", is);
    }
}

static uint8_t swap_bits(uint8_t bits, uint8_t a, uint8_t b)
{
    return !(bits & a) != !(bits & b) ? bits ^ (a | b) : bits;
}

static plat_tile_type flipped(plat_collision *job, plat_tile_type type, plat_gid gid, bool shaped)
{
    uint8_t stops = type.stops;
    if (gid & PLAT_FLIP_DIAGONAL)
        stops = swap_bits(swap_bits(stops, PLAT_DOWN, PLAT_RIGHT), PLAT_UP, PLAT_LEFT);
    if (gid & PLAT_FLIP_X) {
        stops = swap_bits(stops, PLAT_LEFT, PLAT_RIGHT);
        type.conveyor = (plat_speed)-type.conveyor;
    }
    if (gid & PLAT_FLIP_Y)
        stops = swap_bits(stops, PLAT_UP, PLAT_DOWN);
    if (!shaped)
        type.stops = stops;
    else if (stops != type.stops && plat_first_mention(job, "turned", ""))
        plat_load_warn(
            job->loader, job->line,
            "a one-way shape can only face up; a turned one stops falling feet as usual");
    return type;
}

/* A square, or the slope that a name gave, as an outline in a tile of 1 by 1. */
static bool place_named(plat_collision *job, const plat_cell_box *target,
                        const plat_level_object *frame, const plat_tile_type *type, bool on_grid)
{
    double left = type->shape ? (double)type->left / type->unit : 1;
    double right = type->shape ? (double)type->right / type->unit : 1;
    plat_vertex corners[] = {{0, 0}, {1, 0}, {1, right}, {0, left}};
    for (size_t i = 0; type->shape == PLAT_SHAPE_FLOOR && i < PLAT_COUNT_OF(corners); i++)
        corners[i].y = 1 - corners[i].y;
    const plat_level_object outline = {.outline = PLAT_OUTLINE_POLYGON,
                                       .vertices = corners,
                                       .vertex_count = PLAT_COUNT_OF(corners)};
    const plat_tile_type turned = flipped(job, *type, frame->gid, type->shape || !on_grid);
    return plat_place_outline(job, target, &outline, &(plat_placement){frame, {1, 1}}, &turned);
}

static bool place_shapes(plat_collision *job, const plat_cell_box *target,
                         const plat_level_object *frame, const plat_tile_type *type)
{
    const plat_level *level = job->loader->level;
    const plat_tile_info *tile = plat_level_tile(level, frame->gid);
    plat_sprite sprite;
    plat_tile_source(level, frame->gid, &sprite);
    const plat_placement placement = {
        frame, {fmax(1, sprite.source.width), fmax(1, sprite.source.height)}};
    for (size_t i = 0; i < tile->shape_count; i++) {
        const plat_level_object *shape = &tile->shapes[i];
        plat_meaning own = {0};
        plat_add_name(job, &own, shape->name);
        plat_add_marks(job, &own, shape->type, &shape->properties);
        if (own.off)
            continue;
        plat_tile_type its = own.special ? own.type : *type;
        its.stops = own.platform ? PLAT_ONE_WAY : its.stops;
        its = flipped(job, its, frame->gid, true);
        if (!plat_place_outline(job, target, shape, &placement, &its))
            return false;
    }
    return true;
}

/* A tile without shapes fills the cells that it mostly covers, and at least its own. */
static plat_rect whole_cells(const plat_layer *layer, const plat_rect *shown)
{
    int width = layer->tile_width, height = layer->tile_height;
    double columns = fmax(1, ceil((double)shown->width / width - 0.5));
    double rows = fmax(1, ceil((double)shown->height / height - 0.5));
    return (plat_rect){0, plat_round_coord((1 - rows) * height), plat_round_coord(columns * width),
                       plat_round_coord(rows * height)};
}

static bool make_footprint(plat_collision *job, const plat_layer *layer, plat_legend_entry *entry)
{
    const plat_level *level = job->loader->level;
    plat_gid gid = layer->kind == PLAT_LAYER_TILES ? entry->number : 0;
    bool shaped = plat_tile_has_shapes(plat_level_tile(level, gid));
    plat_sprite sprite;
    plat_cell_sprite(level, layer, gid, &sprite);
    const plat_rect shown = shaped ? sprite.target : whole_cells(layer, &sprite.target);
    const plat_level_object frame = {
        .x = shown.x, .y = shown.y, .width = shown.width, .height = shown.height, .gid = gid};

    plat_rect *box = &entry->footprint.box;
    double width = level->map.tile_width, height = level->map.tile_height;
    box->x = plat_round_coord(floor(frame.x / width));
    box->y = plat_round_coord(floor(frame.y / height));
    box->width = plat_round_coord(ceil((frame.x + frame.width) / width) - box->x);
    box->height = plat_round_coord(ceil((frame.y + frame.height) / height) - box->y);
    if (!plat_load_check_size(job->loader, layer->line, box->width, box->height))
        return false;
    entry->footprint.cells = plat_load_scratch(
        job->loader, (size_t)box->width * (size_t)box->height, sizeof *entry->footprint.cells);
    return entry->footprint.cells &&
           (shaped ? place_shapes(job, &entry->footprint, &frame, &entry->type)
                   : place_named(job, &entry->footprint, &frame, &entry->type, true));
}

static void offer_start(plat_collision *job, uint8_t sureness, const char *name, double x, double y)
{
    if (sureness <= job->start)
        return;
    job->start = sureness;
    job->loader->start_marker = name;
    job->loader->start_feet = (plat_point){plat_round_coord(x), plat_round_coord(y)};
}

static bool put_footprint(plat_collision *job, const plat_cell_box *footprint, int64_t column,
                          int64_t row)
{
    const plat_map_def *map = &job->loader->level->map;
    const plat_tile *from = footprint->cells;
    column += footprint->box.x;
    row += footprint->box.y;
    for (int64_t y = row; y < row + footprint->box.height; y++) {
        for (int64_t x = column; x < column + footprint->box.width; x++, from++) {
            if (x < 0 || y < 0 || x >= map->columns || y >= map->rows)
                continue;
            plat_tile *cell = &map->cells[y * map->columns + x];
            *cell = *cell ? plat_merge_types(job, *cell, *from) : *from;
        }
    }
    return from - footprint->cells == 1 ||
           plat_count_work(job, 4 * (uint64_t)(from - footprint->cells));
}

static int64_t nearest_cell(plat_coord offset, int size)
{
    return llround((double)offset / size);
}

static bool place_row(plat_collision *job, plat_survey *survey, const uint32_t *cells, size_t count,
                      int64_t column, int64_t row)
{
    const plat_layer *layer = survey->layer;
    const plat_map_def *map = &job->loader->level->map;
    const plat_legend_entry *entry = NULL;
    int step = layer->tile_width / map->tile_width;
    int64_t x = column * step + nearest_cell(layer->offset.x, map->tile_width);
    int64_t y = row * (layer->tile_height / map->tile_height) +
                nearest_cell(layer->offset.y, map->tile_height);
    for (size_t i = 0; i < count; i++, x += step) {
        if (!(cells[i] & plat_number_bits(layer)))
            continue;
        if (!entry || entry->number != cells[i])
            entry = plat_find_entry(job, survey, cells[i]);
        if (!entry || (entry->footprint.cells && !put_footprint(job, &entry->footprint, x, y)))
            return false;
        if (entry->meaning.start)
            offer_start(job, entry->meaning.start, entry->meaning.name,
                        (double)x * map->tile_width + layer->tile_width / 2.0,
                        (double)y * map->tile_height + layer->tile_height);
        survey->outside |=
            entry->footprint.cells && (x < 0 || y < 0 || x >= map->columns || y >= map->rows);
    }
    return true;
}

static bool place_cells(plat_collision *job, plat_survey *survey)
{
    plat_loader *loader = job->loader;
    const plat_layer *layer = survey->layer;
    const plat_map_def *map = &loader->level->map;
    for (size_t i = 0; i < survey->legend_count; i++)
        if (does_anything(&survey->legend[i].type) &&
            !make_footprint(job, layer, &survey->legend[i]))
            return false;
    if (!plat_visit_cells(job, survey, place_row))
        return false;
    if (layer->offset.x % map->tile_width || layer->offset.y % map->tile_height)
        plat_load_warn(loader, layer->line,
                       "layer \"%s\" has an offset of %d, %d, which is off the grid; it collides "
                       "at the nearest cell",
                       layer->name, (int)layer->offset.x, (int)layer->offset.y);
    if (survey->outside)
        plat_load_warn(loader, layer->line, "part of layer \"%s\" lies outside the map",
                       layer->name);
    return true;
}

static bool place_object(plat_collision *job, const plat_survey *survey, plat_level_object object)
{
    const plat_level *level = job->loader->level;
    const plat_cell_box target = {level->map.cells, {0, 0, level->map.columns, level->map.rows}};
    const plat_tile_info *tile = plat_level_tile(level, object.gid);
    const plat_meaning meaning = plat_object_meaning(job, &object);
    const plat_tile_type type = type_of(survey, &meaning, tile);
    const plat_vertex feet = plat_object_point(&object, object.width / 2, object.height);
    if (meaning.start || survey->meaning.start)
        offer_start(job, meaning.start ? meaning.start : 1,
                    meaning.start ? meaning.name : survey->meaning.name, feet.x, feet.y);
    explain(job, survey, "objects", &meaning, &type);
    if (!does_anything(&type))
        return !job->loader->failed;
    if (plat_tile_has_shapes(tile))
        return place_shapes(job, &target, &object, &type);
    if (!type.stops && !plat_has_area(&object)) {
        /* A point marks its cell; one on a floor, the cell above. */
        object = (plat_level_object){
            .x = floor(object.x), .y = ceil(object.y) - 1, .width = 1, .height = 1};
    }
    if (object.outline == PLAT_OUTLINE_BOX)
        return place_named(job, &target, &object, &type, false);
    return plat_place_outline(job, &target, &object, NULL, &type);
}

/* Gives each of a layer's numbers its type, and returns whether any matters. */
static bool judge_legend(plat_collision *job, plat_survey *survey)
{
    const plat_layer *layer = survey->layer;
    bool tiles = layer->kind == PLAT_LAYER_TILES, matters = false;
    for (size_t i = 0; i < survey->legend_count; i++) {
        plat_legend_entry *entry = &survey->legend[i];
        entry->type = type_of(survey, &entry->meaning,
                              plat_level_tile(job->loader->level, tiles ? entry->number : 0));
        explain(job, survey, tiles ? "tiles" : "cells", &entry->meaning, &entry->type);
        if (*entry->name && !entry->meaning.name && survey->all_solid && !job->chosen)
            plat_load_warn(job->loader, layer->line,
                           "\"%s\" is taken as solid, like the rest of layer \"%s\"; if it is not, "
                           "pass --collision \"%s=none\"",
                           entry->name, layer->name, entry->name);
        matters |= does_anything(&entry->type) || entry->meaning.start;
    }
    return matters;
}

static int common_divisor(int a, int b)
{
    while (b) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* LDtk's layers each have a grid. The map has the coarsest that fits all those that matter. */
static bool make_map(plat_collision *job, int size)
{
    plat_map_def *map = &job->loader->level->map;
    int64_t columns = map->columns, rows = map->rows;
    if (size && size != map->tile_width) {
        columns = (columns * map->tile_width + size - 1) / size;
        rows = (rows * map->tile_height + size - 1) / size;
        map->tile_width = map->tile_height = (int16_t)size;
    }
    return plat_load_map_cells(job->loader, 0, columns, rows) && plat_begin_types(job);
}

bool plat_place_layers(plat_collision *job)
{
    plat_map_def *map = &job->loader->level->map;
    int size = 0;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        job->line = survey->layer->line;
        survey->matters = judge_legend(job, survey);
        size = survey->matters ? common_divisor(survey->layer->tile_width, size) : size;
    }
    if (!make_map(job, size))
        return false;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        job->line = survey->layer->line;
        if (survey->matters && !place_cells(job, survey))
            return false;
        for (size_t k = 0; k < survey->layer->object_count; k++)
            if (!place_object(job, survey, survey->layer->objects[k]))
                return false;
    }
    map->types = job->types;
    map->type_count = job->type_count;
    return !job->loader->failed;
}
