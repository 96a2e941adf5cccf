#include "read/list.h"

#include "common/names.h"

#include <string.h>

plat_level_entry *plat_list_level(plat_loader *loader, plat_level_list *list, int line)
{
    if (list->count == PLAT_LEVEL_MAX_LEVELS) {
        plat_load_fail(loader, line, "there are more levels than the limit of %d",
                       PLAT_LEVEL_MAX_LEVELS);
        return NULL;
    }
    plat_level_entry *entry = PLAT_APPEND_SCRATCH(loader, list->entries, list->count);
    if (entry)
        entry->line = line;
    return entry;
}

/* Whether `layer` is this level's name, or its last part, and then the name of a layer. */
static bool layer_is_in(const char *layer, const char *level)
{
    return layer && strchr(layer, '/') &&
           (plat_path_starts_with(layer, level) ||
            plat_path_starts_with(layer, plat_last_part(level)));
}

static bool is_asked_for(const plat_level_options *options, const plat_level_entry *entry)
{
    if (!options->level)
        return entry->project && layer_is_in(options->layer, entry->name);
    const char *id = plat_get_text(entry->node, "iid", NULL);
    return plat_path_ends_with(entry->name, options->level) ||
           (id ? strcmp(id, options->level) == 0
               : !entry->project && plat_path_ends_with(entry->path, options->level));
}

const plat_level_entry *plat_choose_level(plat_loader *loader, const plat_level_list *list)
{
    const plat_level_entry *chosen = list->entries;
    plat_name_list all = {0}, matches = {0};
    for (size_t i = 0; list->is_project && i < list->count; i++) {
        const plat_level_entry *entry = &list->entries[i];
        plat_load_add_string(loader, &loader->level->levels, entry->name);
        plat_list_name(&all, entry->name);
        if (is_asked_for(loader->options, entry)) {
            chosen = entry;
            plat_list_name(&matches, entry->name);
        }
    }
    if (matches.count > 1)
        plat_load_fail(loader, 0, "choose a level with --level: %s", matches.text);
    else if (!matches.count && all.count && loader->options->level)
        plat_load_fail(loader, 0, "there is no level \"%.80s\"; the levels are %s",
                       loader->options->level, all.text);
    else if (!matches.count && all.count > 1)
        plat_load_warn(loader, 0,
                       "this is \"%.80s\", the first of %zu levels; --level picks another",
                       chosen->name, all.count);
    return loader->failed ? NULL : chosen;
}
