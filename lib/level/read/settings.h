/* Settings by name: a text level's keys, an editor's map properties, and `--set`. */
#ifndef PLAT_LEVEL_READ_SETTINGS_H
#define PLAT_LEVEL_READ_SETTINGS_H

#include "common/loader.h"

/* Adds the `key: value` lines at the head of a text to the level's properties. */
bool plat_read_setting_lines(plat_loader *loader, const char *text);

/* Applies level->properties, then options->settings. An editor's map has properties of its own
 * game too, so there a bad value is a warning and an unknown name is passed over. */
bool plat_apply_settings(plat_loader *loader);

#endif
