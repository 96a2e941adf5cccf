/* From a path to a finished level. */
#include "collision/collision.h"
#include "common/error.h"
#include "common/names.h"
#include "read/collision_file.h"
#include "read/ldtk/ldtk.h"
#include "read/read.h"
#include "read/settings.h"
#include "read/tiled/tiled.h"

#include <stdlib.h>
#include <string.h>

/* Both editors save files called `.json`, so the contents say which it was. */
static bool read_editor_file(plat_loader *loader, const plat_file *file)
{
    const plat_node *root = plat_parse(loader, file);
    if (!root)
        return false;
    if (plat_child(root, "defs"))
        loader->level->format = PLAT_FORMAT_LDTK;
    return loader->level->format == PLAT_FORMAT_LDTK ? plat_read_ldtk(loader, root)
                                                     : plat_read_tiled(loader, root);
}

static const struct format {
    const char *ending;
    uint8_t format;
    plat_reader *read;
} formats[] = {
    {".tmx", PLAT_FORMAT_TILED, read_editor_file},  {".tmj", PLAT_FORMAT_TILED, read_editor_file},
    {".json", PLAT_FORMAT_TILED, read_editor_file}, {".ldtk", PLAT_FORMAT_LDTK, read_editor_file},
    {".txt", PLAT_FORMAT_TEXT, plat_read_text},     {".csv", PLAT_FORMAT_CSV, plat_read_csv},
    {".hex", PLAT_FORMAT_HEX, plat_read_hex},       {".plm", PLAT_FORMAT_PACKED, plat_read_packed},
};

static const struct format *format_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < PLAT_COUNT_OF(formats); i++)
        if (plat_same_name(ending, formats[i].ending))
            return &formats[i];
    return NULL;
}

static bool read_level(plat_loader *loader)
{
    const struct format *format = format_of(loader->path);
    if (!format)
        return plat_load_fail(loader, 0,
                              "the name of a level must end in .tmx, .tmj, .json, .ldtk, .txt, "
                              ".csv, .hex or .plm");
    plat_file file;
    loader->level->format = format->format;
    return plat_load_file(loader, 0, loader->path, &file) && format->read(loader, &file);
}

static bool make_playable(plat_loader *loader)
{
    const plat_level_options *options = loader->options;
    if (!loader->level->map.cells)
        return options->layers_only ||
               (plat_read_collision_file(loader) && plat_decide_collision(loader) &&
                plat_apply_settings(loader) && plat_place_hero(loader));
    if (options->collision)
        return plat_load_fail(loader, 0, "only a Tiled or LDtk level has a choice of collision");
    return plat_place_hero(loader);
}

plat_level *plat_level_load(const char *path, const plat_level_options *options,
                            plat_level_error *error)
{
    static const plat_level_options no_options;
    plat_level *level = path ? malloc(sizeof *level) : NULL;
    if (!level) {
        plat_level_fail(error, path, 0, path ? "out of memory" : "no level was named");
        return NULL;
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
        .name = "",
        .source = "",
    };
    plat_loader loader = {
        .level = level,
        .options = options ? options : &no_options,
        .error = error,
        .path = path,
    };
    bool done = read_level(&loader) && make_playable(&loader);
    plat_free_blocks(loader.scratch);
    if (done && !loader.failed)
        return level;
    plat_level_free(level);
    return NULL;
}

void plat_level_free(plat_level *level)
{
    if (level)
        plat_free_blocks(level->blocks);
    free(level);
}
