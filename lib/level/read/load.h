/* The steps from a path to a finished level, for loading one level or many. */
#ifndef PLAT_LEVEL_READ_LOAD_H
#define PLAT_LEVEL_READ_LOAD_H

#include "read/list.h"

/* Sets up a loader with an empty level. `options` may be null. */
bool plat_begin_loading(plat_loader *loader, const char *path, const plat_level_options *options,
                        plat_level_error *error);

/* Reads the current file, and lists the levels in it. The list lasts until loading ends. */
bool plat_list_levels(plat_loader *loader, plat_level_list *list);

/* Fills the loader's level. The entry may be from another loader's list. */
bool plat_load_entry(plat_loader *loader, const plat_level_entry *entry);

/* Returns the level, or frees it and returns null unless all went well. */
plat_level *plat_end_loading(plat_loader *loader, bool done);

#endif
