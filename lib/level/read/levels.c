/* Loading all the levels of some files together. */
#include "project/project.h"
#include "read/load.h"

#include <platcore/level_project.h>

#include <stdlib.h>

/* The outer loader reads the files that were named, and holds the project. */
typedef struct collector {
    plat_loader outer;
    plat_level **levels;
    size_t count;
    uint16_t worlds; /* Those of the files before this one. */
} collector;

static void add_strings(plat_loader *loader, plat_strings *to, const plat_strings *from)
{
    for (size_t i = 0; i < from->count; i++) {
        const char **added = PLAT_APPEND(loader, to->items, to->count);
        if (added)
            *added = from->items[i];
    }
}

static bool add_level(collector *all, const plat_level_entry *entry)
{
    plat_loader *outer = &all->outer, inner;
    if (all->count == PLAT_LEVEL_MAX_LEVELS)
        return plat_load_fail(outer, entry->line, "there are more levels than the limit of %d",
                              PLAT_LEVEL_MAX_LEVELS);
    /* NOLINTNEXTLINE(bugprone-sizeof-expression): the array holds pointers. */
    plat_level **added = PLAT_APPEND(outer, all->levels, all->count);
    if (!added || !plat_begin_loading(&inner, outer->path, outer->options, outer->error))
        return false;
    inner.memory = outer->memory;
    /* The map of a world is yet to be read, and is then the level's first file. */
    bool named = (!entry->node && !entry->file.bytes) ||
                 plat_load_add_string(&inner, &inner.level->files, entry->path);
    plat_level *level = plat_end_loading(&inner, named && plat_load_entry(&inner, entry));
    if (!level)
        return false;
    *added = level;
    level->world = (uint16_t)(level->world ? level->world + all->worlds : 0);
    add_strings(outer, &outer->level->files, &level->files);
    add_strings(outer, &outer->level->warnings, &level->warnings);
    return plat_load_charge(outer, plat_blocks_size(level->blocks)) && !outer->failed;
}

static bool add_file(collector *all, const char *path)
{
    plat_loader *outer = &all->outer;
    plat_level_list list = {0};
    /* The limit on files is for each level. */
    const plat_strings before = outer->level->files;
    outer->level->files = (plat_strings){0};
    outer->path = path;
    if (!plat_list_levels(outer, &list))
        return false;
    const plat_strings own = outer->level->files;
    outer->level->files = before;
    add_strings(outer, &outer->level->files, &own);
    for (size_t i = 0; i < list.count; i++)
        if (!add_level(all, &list.entries[i]))
            return false;
    for (size_t i = all->count - list.count; i < all->count; i++)
        if (all->levels[i]->world > all->worlds)
            all->worlds = all->levels[i]->world;
    return true;
}

plat_levels *plat_levels_load(const char *const *paths, size_t count,
                              const plat_level_options *options, plat_level_error *error)
{
    plat_level_options own = options ? *options : (plat_level_options){0};
    collector all = {0};
    own.layers_only = false;
    if (!plat_begin_loading(&all.outer, count ? paths[0] : NULL, &own, error))
        return NULL;
    plat_levels *levels = plat_load_alloc(&all.outer, 1, sizeof *levels);
    bool done = levels != NULL;
    for (size_t i = 0; done && i < count; i++)
        done = add_file(&all, paths[i]);
    done = done && plat_build_project(&all.outer, (const plat_level *const *)all.levels, all.count,
                                      &levels->project);
    for (size_t i = 0; !done && i < all.count; i++)
        plat_level_free(all.levels[i]);
    plat_level *memory = plat_end_loading(&all.outer, done);
    if (!done)
        return NULL;
    levels->items = all.levels;
    levels->files = memory->files;
    levels->warnings = memory->warnings;
    levels->memory = memory;
    return levels;
}

void plat_levels_free(plat_levels *levels)
{
    for (size_t i = 0; levels && i < levels->project.stage_count; i++)
        plat_level_free(levels->items[i]);
    if (levels)
        plat_level_free(levels->memory);
}
