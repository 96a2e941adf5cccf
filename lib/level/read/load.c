/* From a path to a finished level. */
#include "read/load.h"

#include "collision/collision.h"
#include "common/error.h"
#include "common/names.h"
#include "common/number.h"
#include "read/collision_file.h"
#include "read/ldtk/ldtk.h"
#include "read/platforms.h"
#include "read/read.h"
#include "read/rooms.h"
#include "read/settings.h"
#include "read/tiled/tiled.h"
#include "read/tiled/world.h"

#include <stdlib.h>
#include <string.h>

static const struct format {
    const char *ending;
    uint8_t format;
    plat_reader *read; /* Null for an editor's file, whose contents say what it is. */
} formats[] = {
    {".tmx", PLAT_FORMAT_TILED, NULL},
    {".tmj", PLAT_FORMAT_TILED, NULL},
    {".json", PLAT_FORMAT_TILED, NULL},
    {".ldtk", PLAT_FORMAT_LDTK, NULL},
    {".world", PLAT_FORMAT_TILED, NULL},
    {".txt", PLAT_FORMAT_TEXT, plat_read_text},
    {".csv", PLAT_FORMAT_CSV, plat_read_csv},
    {".hex", PLAT_FORMAT_HEX, plat_read_hex},
    {".plm", PLAT_FORMAT_PACKED, plat_read_packed},
};

static const struct format *format_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < PLAT_COUNT_OF(formats); i++)
        if (plat_same_name(ending, formats[i].ending))
            return &formats[i];
    return NULL;
}

bool plat_list_levels(plat_loader *loader, plat_level_list *list)
{
    const struct format *format = format_of(loader->path);
    if (!format)
        return plat_load_fail(loader, 0,
                              "the name of a level must end in .tmx, .tmj, .json, .world, .ldtk, "
                              ".txt, .csv, .hex or .plm");
    plat_file file;
    if (!plat_load_file(loader, 0, loader->path, &file))
        return false;
    const plat_node *root = format->read ? NULL : plat_parse(loader, &file);
    if (loader->failed)
        return false;
    list->is_project = root && (plat_child(root, "defs") || format->format == PLAT_FORMAT_LDTK);
    if (list->is_project)
        return plat_list_ldtk(loader, root, list);
    list->is_project = root && (strcmp(format->ending, ".world") == 0 ||
                                strcmp(plat_get_text(root, "type", ""), "world") == 0);
    if (list->is_project)
        return plat_list_tiled_world(loader, root, list);
    plat_level_entry *entry = plat_list_level(loader, list, 0);
    if (entry)
        *entry = (plat_level_entry){.name = "", .path = loader->path, .file = file, .node = root};
    return entry != NULL;
}

static bool read_map_of_world(plat_loader *loader, const plat_level_entry *entry)
{
    plat_file file;
    if (!plat_load_file(loader, entry->line, entry->path, &file))
        return false;
    loader->path = entry->path;
    return plat_read_tiled(loader, plat_parse(loader, &file));
}

static bool read_entry(plat_loader *loader, const plat_level_entry *entry)
{
    plat_level *level = loader->level;
    if (entry->project) {
        level->format = PLAT_FORMAT_LDTK;
        level->name = plat_load_format(loader, "%s", entry->name);
        return plat_read_ldtk(loader, entry->project, entry->node);
    }
    level->format = PLAT_FORMAT_TILED;
    if (entry->node)
        return plat_read_tiled(loader, entry->node);
    if (!entry->file.bytes)
        return read_map_of_world(loader, entry);
    const struct format *format = format_of(entry->path);
    level->format = format->format;
    return format->read(loader, &entry->file);
}

static bool make_playable(plat_loader *loader)
{
    const plat_level_options *options = loader->options;
    if (!loader->level->map.cells)
        return options->layers_only ||
               (plat_find_rooms(loader) && plat_read_collision_file(loader) &&
                plat_decide_collision(loader) && plat_make_platforms(loader) &&
                plat_apply_settings(loader) && plat_place_hero(loader));
    if (options->collision)
        return plat_load_fail(loader, 0, "only a Tiled or LDtk level has a choice of collision");
    return plat_place_hero(loader);
}

bool plat_load_entry(plat_loader *loader, const plat_level_entry *entry)
{
    plat_level *level = loader->level;
    if (!read_entry(loader, entry) || !make_playable(loader))
        return false;
    level->name = plat_load_format(loader, "%s", entry->name);
    level->world = entry->world;
    level->position = (plat_point){
        plat_round_coord(entry->position.x + (double)level->origin.x * level->map.tile_width),
        plat_round_coord(entry->position.y + (double)level->origin.y * level->map.tile_height)};
    return true;
}

bool plat_begin_loading(plat_loader *loader, const char *path, const plat_level_options *options,
                        plat_level_error *error)
{
    static const plat_level_options no_options;
    plat_level *level = path ? malloc(sizeof *level) : NULL;
    if (!level) {
        plat_level_fail(error, path, 0, path ? "out of memory" : "no level was named");
        return false;
    }
    *level = (plat_level){
        .map = {.tile_width = 8,
                .tile_height = 8,
                .types = plat_standard_types,
                .type_count = PLAT_STANDARD_TYPE_COUNT,
                .edges = {.top = PLAT_EDGE_OPEN, .bottom = PLAT_EDGE_OPEN}},
        .view = {256, 192},
        .background = -1,
        .feel_name = "",
        .type = "",
        .name = "",
        .id = "",
        .source = "",
    };
    *loader = (plat_loader){
        .level = level,
        .options = options ? options : &no_options,
        .error = error,
        .path = path,
    };
    return true;
}

plat_level *plat_end_loading(plat_loader *loader, bool done)
{
    plat_free_blocks(loader->scratch);
    if (done && !loader->failed)
        return loader->level;
    plat_level_free(loader->level);
    return NULL;
}

plat_level *plat_level_load(const char *path, const plat_level_options *options,
                            plat_level_error *error)
{
    plat_loader loader;
    plat_level_list list = {0};
    if (!plat_begin_loading(&loader, path, options, error))
        return NULL;
    const plat_level_entry *entry =
        plat_list_levels(&loader, &list) ? plat_choose_level(&loader, &list) : NULL;
    return plat_end_loading(&loader, entry && plat_load_entry(&loader, entry));
}

void plat_level_free(plat_level *level)
{
    if (level)
        plat_free_blocks(level->blocks);
    free(level);
}
