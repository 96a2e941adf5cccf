#include "project/project.h"

#include "common/paths.h"
#include "project/builder.h"

typedef struct span {
    int64_t start, end;
} span;

static span across(const plat_level *level)
{
    int64_t x = level->position.x;
    return (span){x, x + (int64_t)level->map.columns * level->map.tile_width};
}

static span down(const plat_level *level)
{
    int64_t y = level->position.y;
    return (span){y, y + (int64_t)level->map.rows * level->map.tile_height};
}

/* Opens the two edges of one axis, where the pixels just past them are another level's. */
static void open_toward(span own, span other, uint8_t *before, uint8_t *after)
{
    if (other.start < own.start && other.end >= own.start && *before == PLAT_EDGE_SOLID)
        *before = PLAT_EDGE_OPEN;
    if (other.start <= own.end && other.end > own.end && *after == PLAT_EDGE_SOLID)
        *after = PLAT_EDGE_OPEN;
}

static bool overlap(span a, span b)
{
    return a.start < b.end && b.start < a.end;
}

static plat_edges edges_of(const plat_level *level, const plat_level *const *levels, size_t count)
{
    plat_edges edges = level->map.edges;
    if (!level->world || plat_properties_get(&level->properties, "edges"))
        return edges;
    for (size_t i = 0; i < count; i++) {
        const plat_level *other = levels[i];
        if (other->world == level->world && overlap(down(level), down(other)))
            open_toward(across(level), across(other), &edges.left, &edges.right);
        if (other->world == level->world && overlap(across(level), across(other)))
            open_toward(down(level), down(other), &edges.top, &edges.bottom);
    }
    return edges;
}

static bool begin_stage(plat_builder *builder, const plat_level *level, plat_map_def *map,
                        plat_stage_def *stage)
{
    plat_loader *loader = builder->loader;
    loader->path = level->files.items[0];
    builder->level = level;
    builder->tile_ids = (plat_table){0};
    builder->new_gids = NULL;
    builder->new_gid_count = 0;
    *map = level->map;
    map->cells = NULL;
    map->const_cells = plat_share_types(builder);
    *stage = (plat_stage_def){
        .name = *level->name ? level->name : plat_load_file_stem(loader, loader->path),
        /* Those of other formats are only their settings, which are all here already. */
        .properties =
            plat_is_from_editor(level) ? plat_plain_properties(builder, &level->properties) : NULL,
        .map = {.def = map},
        .cell_count = plat_cell_count(map),
        .hero = level->hero,
        .feel = &level->feel,
        .view = level->view,
        .background = level->background,
        .world = level->world,
        .x = level->position.x,
        .y = level->position.y,
        .platforms = level->platforms,
        .platform_count = (uint16_t)level->platform_count,
        .paths = level->paths,
        .path_count = (uint16_t)level->path_count,
        .rooms = level->rooms,
        .room_count = (uint16_t)level->room_count,
    };
    return !loader->failed && plat_check_number(builder, level->platform_count, "platforms");
}

static bool build(plat_builder *builder, const plat_level *const *levels, size_t count,
                  plat_project *project)
{
    plat_loader *loader = builder->loader;
    plat_stage_def *stages = plat_load_alloc(loader, count, sizeof *stages);
    plat_map_def *maps = plat_load_alloc(loader, count, sizeof *maps);
    plat_entity **entities = plat_load_scratch(loader, count, sizeof(plat_entity *));
    plat_art_tile *blank = PLAT_APPEND(loader, builder->tiles, builder->tile_count);
    plat_class_number(builder, "");
    if (!stages || !maps || !entities || !blank)
        return false;
    blank->tileset = blank->image = "";
    blank->key = -1;
    for (size_t i = 0; i < count; i++) {
        if (!begin_stage(builder, levels[i], &maps[i], &stages[i]))
            return false;
        maps[i].edges = edges_of(levels[i], levels, count);
        entities[i] = plat_build_entities(builder, &stages[i]);
        if (loader->failed || !plat_build_layers(builder, &stages[i]) ||
            !plat_finish_tiles(builder))
            return false;
    }
    for (size_t i = 0; i < count; i++) {
        maps[i].types = builder->types;
        maps[i].type_count = builder->type_count;
    }
    *project = (plat_project){.stages = stages,
                              .stage_count = (uint16_t)count,
                              .classes = builder->classes,
                              .class_count = (uint16_t)builder->class_count,
                              .tiles = builder->tiles,
                              .tile_count = builder->tile_count,
                              .animations = builder->animations,
                              .animation_count = builder->animation_count,
                              .mixes = builder->mixes,
                              .mix_count = builder->mix_count};
    return plat_finish_layers(builder) &&
           plat_link_entities(builder, levels, count, stages, entities);
}

bool plat_build_project(plat_loader *loader, const plat_level *const *levels, size_t count,
                        plat_project *project)
{
    plat_builder builder = {.loader = loader, .is_alone = count == 1};
    for (size_t i = 0; i < count; i++)
        if (plat_mask_size(&levels[i]->map) > builder.mask_size)
            builder.mask_size = plat_mask_size(&levels[i]->map);
    bool done = build(&builder, levels, count, project);
    plat_dictionary_free(&builder.numbers);
    return builder.numbers.failed ? plat_load_fail(loader, 0, "out of memory") : done;
}
