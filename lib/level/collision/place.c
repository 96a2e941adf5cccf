#include "collision/place.h"

#include "collision/meaning.h"
#include "collision/outline.h"
#include "collision/survey.h"
#include "collision/tile_fields.h"
#include "collision/types.h"

#include "common/number.h"
#include "common/sprites.h"

#include <math.h>

static plat_tile_type flipped(plat_collision *job, plat_tile_type type, plat_gid gid, bool shaped)
{
    uint8_t stops = type.stops;
    plat_flip_fields(&type, gid);
    if (shaped && stops != type.stops && plat_first_mention(job, "turned", ""))
        plat_load_warn(
            job->loader, job->line,
            "a one-way shape can only face up; a turned one stops falling feet as usual");
    type.stops = shaped ? stops : type.stops;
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

static plat_placement placement_in(const plat_level *level, const plat_level_object *frame)
{
    plat_sprite sprite;
    plat_tile_source(level, frame->gid, &sprite);
    return (plat_placement){frame, {fmax(1, sprite.source.width), fmax(1, sprite.source.height)}};
}

static bool place_shapes(plat_collision *job, const plat_cell_box *target,
                         const plat_level_object *frame, const plat_tile_type *type)
{
    const plat_level *level = job->loader->level;
    const plat_tile_info *tile = plat_level_tile(level, frame->gid);
    const plat_placement placement = placement_in(level, frame);
    for (size_t i = 0; i < tile->shape_count; i++) {
        const plat_level_object *shape = &tile->shapes[i];
        const plat_meaning own = plat_object_meaning(job, shape);
        if (plat_says(&own, PLAT_SAYS_OFF))
            continue;
        plat_tile_type its = plat_says(&own, PLAT_SAYS_TYPE) ? (plat_tile_type){0} : *type;
        plat_add_fields(&its, &own.type);
        its.stops = plat_says(&own, PLAT_SAYS_PLATFORM) ? PLAT_ONE_WAY : its.stops;
        its = flipped(job, its, frame->gid, true);
        if (plat_does_anything(&its) && !plat_place_outline(job, target, shape, &placement, &its))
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

/* The cells that a tile and its shapes reach, which may be far outside its own. */
static plat_rect reach_of(plat_collision *job, const plat_level_object *frame)
{
    const plat_level *level = job->loader->level;
    const plat_map_def *map = &level->map;
    const plat_tile_info *tile = plat_level_tile(level, frame->gid);
    plat_vertex low = {frame->x, frame->y};
    plat_vertex high = {frame->x + frame->width, frame->y + frame->height};
    for (size_t i = 0; tile && i < tile->shape_count; i++) {
        const plat_placement placement = placement_in(level, frame);
        plat_include_outline(job, &tile->shapes[i], &placement, &low, &high);
    }
    double left = fmax(-map->columns, fmin(0, floor(low.x / map->tile_width)));
    double top = fmax(-map->rows, fmin(0, floor(low.y / map->tile_height)));
    double right = fmin(map->columns, fmax(1, ceil(high.x / map->tile_width)));
    double bottom = fmin(map->rows, fmax(1, ceil(high.y / map->tile_height)));
    return (plat_rect){plat_round_coord(left), plat_round_coord(top),
                       plat_round_coord(right - left), plat_round_coord(bottom - top)};
}

bool plat_make_footprint(plat_collision *job, const plat_layer *layer, plat_legend_entry *entry)
{
    if (!plat_does_anything(&entry->type))
        return true;
    const plat_level *level = job->loader->level;
    plat_gid gid = layer->kind == PLAT_LAYER_TILES ? entry->number : 0;
    bool shaped = plat_tile_has_shapes(plat_level_tile(level, gid));
    plat_sprite sprite;
    plat_cell_sprite(level, layer, gid, &sprite);
    const plat_rect shown = shaped ? sprite.target : whole_cells(layer, &sprite.target);
    const plat_level_object frame = {
        .x = shown.x, .y = shown.y, .width = shown.width, .height = shown.height, .gid = gid};

    const plat_rect box = entry->count ? reach_of(job, &frame) : (plat_rect){0, 0, 1, 1};
    if (!plat_load_check_size(job->loader, layer->line, box.width, box.height))
        return false;
    entry->footprint = (plat_cell_box){
        plat_load_scratch(job->loader, (size_t)box.width * (size_t)box.height, sizeof(plat_tile)),
        box};
    if (!entry->footprint.cells)
        return false;
    /* Most tiles are plain squares, which need no outline. */
    if (!shaped && !entry->type.shape && box.width == 1 && box.height == 1) {
        const plat_tile_type type = flipped(job, entry->type, gid, false);
        *entry->footprint.cells = plat_type_id(job, &type, NULL);
        return !job->loader->failed;
    }
    return shaped ? place_shapes(job, &entry->footprint, &frame, &entry->type)
                  : place_named(job, &entry->footprint, &frame, &entry->type, true);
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
            entry = plat_find_entry(survey, cells[i]);
        if (!entry || (entry->footprint.cells && !put_footprint(job, &entry->footprint, x, y)))
            return false;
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
        if (!plat_make_footprint(job, layer, &survey->legend[i]))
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

static bool place_object(plat_collision *job, plat_level_object object, const plat_tile_type *type)
{
    const plat_level *level = job->loader->level;
    const plat_cell_box target = {level->map.cells, {0, 0, level->map.columns, level->map.rows}};
    const plat_tileset *set = plat_level_tileset(level, object.gid);
    if (set) {
        /* A tileset's offset is scaled and turned with the tile. */
        const plat_vertex size = placement_in(level, &object).size;
        const plat_vertex at = plat_object_point(&object, set->offset.x * object.width / size.x,
                                                 set->offset.y * object.height / size.y);
        object.x = at.x;
        object.y = at.y;
    }
    if (plat_tile_has_shapes(plat_level_tile(level, object.gid)))
        return place_shapes(job, &target, &object, type);
    if (plat_is_flat(&object)) {
        object.width = fmax(1, object.width);
        object.height = fmax(1, object.height);
    } else if (!plat_has_area(&object)) {
        /* A point marks its cell; one on a floor, the cell above. */
        double width = level->map.tile_width, height = level->map.tile_height;
        object = (plat_level_object){.x = floor(object.x / width) * width,
                                     .y = floor((ceil(object.y) - 1) / height) * height,
                                     .width = width,
                                     .height = height};
    }
    if (object.outline == PLAT_OUTLINE_BOX)
        return place_named(job, &target, &object, type, false);
    return plat_place_outline(job, &target, &object, NULL, type);
}

static bool place_objects(plat_collision *job, const plat_survey *survey)
{
    for (size_t i = 0; i < survey->layer->object_count; i++) {
        const plat_tile_type *type = &survey->legend[survey->entry_of[i]].type;
        if (plat_does_anything(type) && !place_object(job, survey->layer->objects[i], type))
            return false;
    }
    return true;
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
    int size = 0;
    for (size_t i = 0; i < job->survey_count; i++)
        if (job->surveys[i].matters)
            size = common_divisor(job->surveys[i].layer->tile_width, size);
    if (!make_map(job, size))
        return false;
    for (size_t i = 0; i < job->survey_count; i++) {
        plat_survey *survey = &job->surveys[i];
        job->line = survey->layer->line;
        if (!(survey->matters ? place_cells(job, survey) : place_objects(job, survey)))
            return false;
    }
    return !job->loader->failed;
}
