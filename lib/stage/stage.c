/* Setting up a stage's maps, and changing its collision and its art together. */
#include <platcore/stage.h>

#define GAME_TRAITS ((plat_traits) ~(PLAT_TRAIT_GAME(0) - 1U))

/* Takes the cells that the map needs from `*cells`, unless that is null. */
static plat_status restore_map(plat_map *map, const plat_stored_map *stored, plat_tile **cells)
{
    plat_map_def def;
    def = *stored->def;
    if (*cells) {
        size_t count = (size_t)def.columns * (size_t)def.rows;
        def.cells = *cells;
        *cells += count;
        if (stored->packed) {
            plat_status status = stored->unpack(stored->packed, stored->packed_size, def.columns,
                                                def.rows, def.cells);
            if (status != PLAT_OK)
                return status;
        } else {
            for (size_t i = 0; i < count; i++)
                def.cells[i] = def.const_cells[i];
        }
    }
    return plat_map_init(map, &def);
}

plat_status plat_stage_init(plat_stage *stage, const plat_project *project, uint16_t number,
                            const plat_stage_memory *memory)
{
    if (!stage || !project || !memory)
        return PLAT_ERR_MISSING;
    if (number >= project->stage_count)
        return PLAT_ERR_RANGE;
    const plat_stage_def *def = &project->stages[number];
    plat_tile *cells = memory->cells;
    if (def->layer_count && !memory->layers)
        return PLAT_ERR_MISSING;
    if ((cells && memory->cell_count < def->cell_count) || memory->layer_count < def->layer_count)
        return PLAT_ERR_FULL;
    stage->layers = memory->layers;
    stage->project = project;
    stage->def = def;
    stage->number = number;
    plat_status status = restore_map(&stage->map, &def->map, &cells);
    for (uint16_t i = 0; i < def->layer_count && status == PLAT_OK; i++)
        status = restore_map(&stage->layers[i], &def->layers[i].map, &cells);
    return status;
}

/* The collision type of the tile in a layer's cell. */
static plat_tile type_in_layer(const plat_stage *stage, uint16_t layer, plat_coord column,
                               plat_coord row)
{
    const plat_tile *collision = stage->def->layers[layer].collision;
    plat_tile tile = plat_map_get(&stage->layers[layer], column, row);
    return collision && tile < stage->project->tile_count ? collision[tile] : PLAT_TILE_AIR;
}

static plat_tile type_without(const plat_project *project, plat_tile whole, plat_tile part)
{
    for (size_t i = 0; i < project->mix_count; i++)
        if (project->mixes[i].whole == whole && project->mixes[i].part == part)
            return project->mixes[i].rest;
    return part ? PLAT_TILE_AIR : whole;
}

/* Two types that the editor never mixed have no type together. The new one then wins, unless that
 * would make a hole in something solid. */
static plat_tile type_with(const plat_stage *stage, plat_tile rest, plat_tile part)
{
    const plat_project *project = stage->project;
    const plat_map *map = &stage->map;
    for (size_t i = 0; rest && i < project->mix_count; i++)
        if (project->mixes[i].rest == rest && project->mixes[i].part == part)
            return project->mixes[i].whole;
    if (rest > map->last_type || part > map->last_type)
        return part ? part : rest;
    return part && (map->types[part].stops || !map->types[rest].stops) ? part : rest;
}

plat_status plat_stage_set_in(plat_stage *stage, uint16_t layer, plat_coord column, plat_coord row,
                              plat_tile tile)
{
    const plat_project *project = stage->project;
    if (layer >= stage->def->layer_count || tile >= project->tile_count)
        return PLAT_ERR_RANGE;
    const plat_tile *collision = stage->def->layers[layer].collision;
    plat_tile old = type_in_layer(stage, layer, column, row);
    plat_status status = plat_map_set(&stage->layers[layer], column, row, tile);
    if (status != PLAT_OK || !collision || collision[tile] == old)
        return status;
    plat_tile rest = type_without(project, plat_map_get(&stage->map, column, row), old);
    for (uint16_t other = 0; !rest && other < stage->def->layer_count; other++)
        if (other != layer)
            rest = type_in_layer(stage, other, column, row);
    return plat_map_set(&stage->map, column, row, type_with(stage, rest, collision[tile]));
}

uint16_t plat_stage_layer_at(const plat_stage *stage, plat_coord column, plat_coord row)
{
    uint16_t found = PLAT_NOT_FOUND;
    for (uint16_t layer = stage->def->layer_count; layer--;) {
        plat_tile id = type_in_layer(stage, layer, column, row);
        if (!id)
            continue;
        if (id <= stage->map.last_type &&
            (stage->map.types[id].tag || stage->map.types[id].traits & GAME_TRAITS))
            return layer;
        if (found == PLAT_NOT_FOUND)
            found = layer;
    }
    return found;
}

plat_status plat_stage_set(plat_stage *stage, plat_coord column, plat_coord row, plat_tile tile)
{
    if (tile >= stage->project->tile_count)
        return PLAT_ERR_RANGE;
    uint16_t layer = plat_stage_layer_at(stage, column, row);
    for (uint16_t i = stage->def->layer_count; layer == PLAT_NOT_FOUND && i--;) {
        const plat_tile *collision = stage->def->layers[i].collision;
        if (collision && collision[tile])
            layer = i;
    }
    /* Clearing a cell that is clear already is no error: two bodies may touch one coin. */
    if (layer == PLAT_NOT_FOUND && !tile && !plat_map_get(&stage->map, column, row))
        return PLAT_OK;
    return plat_stage_set_in(stage, layer, column, row, tile);
}
