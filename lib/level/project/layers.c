/* A stage's layers, and how their tiles collide. */
#include "common/formats.h"
#include "common/names.h"
#include "common/number.h"
#include "project/builder.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_CELL = 256 };

typedef struct layer_list {
    plat_stage_layer *items;
    size_t count;
} layer_list;

/* The layer in hand, and what its numbers put in the collision map. */
typedef struct layer_source {
    const plat_layer *layer;
    plat_stage_def *stage;
    plat_stage_layer plain; /* With no cells yet. */
    plat_map_def map;
    bool collides;
    plat_table types; /* To a type of the project, plus 1. */
} layer_source;

static uint16_t rate_of(double parallax)
{
    return (uint16_t)fmax(0, fmin(UINT16_MAX, round(parallax * 256)));
}

static plat_stage_layer describe(plat_builder *builder, const plat_layer *layer)
{
    const plat_level *level = builder->level;
    bool shows_image = layer->image >= 0;
    return (plat_stage_layer){
        .name = plat_last_part(layer->name),
        .type = plat_class_number(builder, layer->type),
        .properties = plat_plain_properties(builder, &layer->properties),
        .visible = layer->visible,
        .opacity = (uint8_t)lround(fmax(0, fmin(1, layer->opacity)) * 255),
        .depth = (uint16_t)(layer - level->layers),
        .offset = {layer->offset.x + (shows_image ? layer->target.x : 0),
                   layer->offset.y + (shows_image ? layer->target.y : 0)},
        .rate_x = rate_of(layer->parallax_x),
        .rate_y = rate_of(layer->parallax_y),
        .image = shows_image ? level->images[layer->image].path : "",
    };
}

static plat_stage_layer *append(plat_builder *builder, layer_list *list,
                                const plat_stage_layer *layer)
{
    plat_stage_layer *added = PLAT_APPEND(builder->loader, list->items, list->count);
    if (added)
        *added = *layer;
    return plat_check_number(builder, list->count, "layers") ? added : NULL;
}

/* Adds a layer whose cells are all 0, and returns them. */
static plat_tile *add_cells(plat_builder *builder, layer_list *list, const layer_source *source,
                            bool holds_values)
{
    plat_loader *loader = builder->loader;
    plat_stage_layer *added = append(builder, list, &source->plain);
    plat_map_def *map = plat_load_alloc(loader, 1, sizeof *map);
    plat_tile *cells = plat_load_alloc(loader, plat_cell_count(&source->map), sizeof *cells);
    if (!added || !map || !cells)
        return NULL;
    *map = source->map;
    map->const_cells = cells;
    added->map.def = map;
    added->holds_values = holds_values;
    source->stage->cell_count += plat_cell_count(map);
    if (source->collides && !holds_values) {
        plat_layer_collision *collision =
            PLAT_APPEND_SCRATCH(loader, builder->collisions, builder->collision_count);
        if (collision)
            *collision = (plat_layer_collision){
                .number = list->count - 1,
                .stage = source->stage,
                .plain_type = plat_shared_type(builder, source->layer->plain_type)};
    }
    return loader->failed ? NULL : cells;
}

static plat_tile type_of(plat_builder *builder, layer_source *source, uint32_t number)
{
    const uint32_t *type = number ? plat_table_at(builder->loader, &source->types, number) : NULL;
    return type && *type ? (plat_tile)(*type - 1) : 0;
}

static void note_type(plat_builder *builder, plat_layer_collision *collision, plat_tile tile,
                      plat_tile type)
{
    plat_cell_type *known =
        PLAT_APPEND_SCRATCH(builder->loader, collision->known, collision->known_count);
    if (known)
        *known = (plat_cell_type){tile, type};
}

static void note_tile_types(plat_builder *builder, const plat_layer *layer,
                            plat_layer_collision *collision)
{
    for (size_t i = 0; layer->kind == PLAT_LAYER_TILES && i < layer->cell_type_count; i++)
        note_type(builder, collision, plat_tile_number(builder, layer->cell_types[i].number),
                  plat_shared_type(builder, layer->cell_types[i].type));
}

static void copy_cells(plat_builder *builder, layer_list *list, layer_source *source)
{
    const plat_layer *layer = source->layer;
    const plat_tile *collision = source->stage->map.def->const_cells;
    bool values = layer->kind == PLAT_LAYER_VALUES;
    plat_tile *cells = add_cells(builder, list, source, values);
    uint32_t last = 0;
    plat_tile tile = 0, type = 0;
    for (plat_coord row = 0; cells && layer->cells && row < layer->grid.height; row++) {
        for (plat_coord column = 0; column < layer->grid.width; column++) {
            uint32_t number =
                layer->cells[(size_t)row * (size_t)layer->grid.width + (size_t)column];
            plat_coord x = layer->grid.x + column, y = layer->grid.y + row;
            if (x < 0 || y < 0 || x >= source->map.columns || y >= source->map.rows)
                continue;
            if (number != last) {
                tile = values ? (plat_tile)number : plat_tile_number(builder, number);
                type = source->collides && !values ? type_of(builder, source, number) : 0;
                last = number;
            }
            size_t at = (size_t)y * (size_t)source->map.columns + (size_t)x;
            cells[at] = tile;
            if (type)
                plat_note_mix(builder, collision[at], type);
        }
    }
    if (cells && source->collides && !values && !builder->loader->failed)
        note_tile_types(builder, layer, &builder->collisions[builder->collision_count - 1]);
}

/* Over an IntGrid, a tile collides as the value under it. */
static void note_placed(plat_builder *builder, layer_source *source,
                        plat_layer_collision *collision, plat_gid gid, plat_point cell)
{
    const plat_layer *layer = source->layer;
    uint32_t number = gid;
    if (layer->kind == PLAT_LAYER_VALUES)
        number = cell.x < layer->grid.width && cell.y < layer->grid.height
                     ? layer->cells[cell.y * layer->grid.width + cell.x]
                     : 0;
    plat_tile type = type_of(builder, source, number);
    if (layer->kind == PLAT_LAYER_VALUES && type)
        note_type(builder, collision, plat_tile_number(builder, gid), type);
    plat_note_mix(builder,
                  source->stage->map.def->const_cells[cell.y * source->map.columns + cell.x], type);
}

/* LDtk's tiles lie anywhere, and over each other. Each goes in its nearest cell, in the first
 * storey that is free there. */
static void pile_tiles(plat_builder *builder, layer_list *list, layer_source *source)
{
    plat_loader *loader = builder->loader;
    const plat_layer *layer = source->layer;
    size_t first_collision = builder->collision_count, storey_count = 0, off_grid = 0;
    plat_tile **storeys = NULL;
    uint32_t *heights = plat_load_scratch(loader, plat_cell_count(&source->map), sizeof *heights);
    for (size_t i = 0; i < layer->placed_count && !loader->failed; i++) {
        const plat_placed_tile *placed = &layer->placed[i];
        const plat_point cell = {plat_round_coord((double)placed->at.x / layer->tile_width),
                                 plat_round_coord((double)placed->at.y / layer->tile_height)};
        if (cell.x < 0 || cell.y < 0 || cell.x >= source->map.columns || cell.y >= source->map.rows)
            continue;
        off_grid += placed->at.x % layer->tile_width || placed->at.y % layer->tile_height;
        size_t at = (size_t)cell.y * (size_t)source->map.columns + (size_t)cell.x;
        size_t storey = heights[at]++;
        if (storey >= storey_count) {
            plat_tile **added = PLAT_APPEND_SCRATCH(loader, storeys, storey_count);
            if (!added || (*added = add_cells(builder, list, source, false)) == NULL)
                return;
            if (source->collides)
                note_tile_types(builder, layer, &builder->collisions[first_collision + storey]);
        }
        storeys[storey][at] = plat_tile_number(builder, placed->gid);
        if (source->collides)
            note_placed(builder, source, &builder->collisions[first_collision + storey],
                        placed->gid, cell);
    }
    if (off_grid)
        plat_load_warn(
            loader, layer->line,
            "layer \"%s\" has %zu tiles off its grid; a stage shows each in the nearest cell",
            layer->name, off_grid);
}

static bool fits_a_map(plat_builder *builder, const plat_layer *layer)
{
    bool fits = layer->tile_width <= LARGEST_CELL && layer->tile_height <= LARGEST_CELL &&
                (layer->kind != PLAT_LAYER_VALUES || plat_highest_cell(layer) <= PLAT_TILE_MAX);
    if (!fits)
        plat_load_warn(builder->loader, layer->line,
                       "a stage has no cells for layer \"%s\", as they are over %d pixels wide or "
                       "hold a number over %u",
                       layer->name, LARGEST_CELL, PLAT_TILE_MAX);
    return fits;
}

static void add_layer_of_cells(plat_builder *builder, layer_list *list, layer_source *source)
{
    const plat_layer *layer = source->layer;
    const plat_map_def *map = source->stage->map.def;
    bool same_grid = layer->tile_width == map->tile_width && layer->tile_height == map->tile_height;
    source->map = (plat_map_def){.columns = same_grid ? map->columns : layer->grid.width,
                                 .rows = same_grid ? map->rows : layer->grid.height,
                                 .tile_width = (int16_t)layer->tile_width,
                                 .tile_height = (int16_t)layer->tile_height,
                                 .edges = map->edges};
    source->collides = layer->cell_type_count && same_grid &&
                       2 * labs(layer->offset.x) < map->tile_width &&
                       2 * labs(layer->offset.y) < map->tile_height;
    for (size_t i = 0; source->collides && i < layer->cell_type_count; i++) {
        uint32_t *type =
            plat_table_at(builder->loader, &source->types, layer->cell_types[i].number);
        if (type)
            *type = plat_shared_type(builder, layer->cell_types[i].type) + 1U;
    }
    if (layer->kind == PLAT_LAYER_VALUES || !layer->placed_count)
        copy_cells(builder, list, source);
    if (layer->placed_count)
        pile_tiles(builder, list, source);
}

bool plat_build_layers(plat_builder *builder, plat_stage_def *stage)
{
    const plat_level *level = builder->level;
    layer_list with_cells = {0}, others = {0};
    size_t first_collision = builder->collision_count;
    /* The one layer of a text level only repeats its collision. */
    size_t count = plat_is_from_editor(level) ? level->layer_count : 0;
    for (size_t i = 0; i < count && plat_check_number(builder, count, "layers"); i++) {
        const plat_layer *layer = &level->layers[i];
        layer_source source = {.layer = layer, .stage = stage, .plain = describe(builder, layer)};
        if (layer->kind <= PLAT_LAYER_VALUES && fits_a_map(builder, layer))
            add_layer_of_cells(builder, &with_cells, &source);
        else
            append(builder, &others, &source.plain);
        if (builder->loader->failed)
            return false;
    }
    for (size_t i = first_collision; i < builder->collision_count; i++)
        builder->collisions[i].layer = &with_cells.items[builder->collisions[i].number];
    stage->layers = with_cells.items;
    stage->layer_count = (uint16_t)with_cells.count;
    stage->other_layers = others.items;
    stage->other_layer_count = (uint16_t)others.count;
    return !builder->loader->failed;
}

static size_t *table_of_namesakes(plat_builder *builder, const plat_layer_collision *collision)
{
    plat_key key = plat_key_for("layer", (size_t)collision->stage->map.def->tile_width);
    plat_key_add_name(&key, collision->layer->name, strlen(collision->layer->name));
    return plat_look_up(&builder->numbers, key);
}

/* Where a tile is noted twice, the first note counts. */
static void write_known(plat_tile *table, const plat_layer_collision *collision)
{
    for (size_t i = collision->known_count; i--;)
        table[collision->known[i].number] = collision->known[i].type;
    table[0] = PLAT_TILE_AIR;
}

/* A tile that a layer does not have collides there as it does in another stage's layer of that
 * name, or else as a tile that is not marked. */
bool plat_finish_layers(plat_builder *builder)
{
    plat_loader *loader = builder->loader;
    plat_tile **shared = plat_load_scratch(loader, builder->collision_count, sizeof *shared);
    for (size_t i = 0; i < builder->collision_count && !loader->failed; i++) {
        const plat_layer_collision *collision = &builder->collisions[i];
        size_t *first = table_of_namesakes(builder, collision);
        shared[i] = *first ? shared[*first - 1]
                           : plat_load_scratch(loader, builder->tile_count, sizeof(plat_tile));
        for (size_t tile = 0; !*first && shared[i] && tile < builder->tile_count; tile++)
            shared[i][tile] = collision->plain_type;
        if (shared[i])
            write_known(shared[i], collision);
        *first = i + 1;
    }
    for (size_t i = 0; i < builder->collision_count && !loader->failed; i++) {
        plat_tile *table = plat_load_alloc(loader, builder->tile_count, sizeof *table);
        if (table && shared[i])
            write_known(memcpy(table, shared[i], builder->tile_count * sizeof *table),
                        &builder->collisions[i]);
        builder->collisions[i].layer->collision = table;
    }
    return !loader->failed;
}
