/* Several files in one text, so that a test or a fuzzer's input can hold a map and its tilesets.
 * The level comes first, and a line `--- PATH` begins each further file. */
#ifndef TESTS_IMPORT_BUNDLE_H
#define TESTS_IMPORT_BUNDLE_H

#include <platcore/level_project.h>

/* Loads the first file as `path`, with nothing read from the disk. `options` may be null. */
plat_level *bundle_load(const char *path, const void *bytes, size_t size,
                        const plat_level_options *options, plat_level_error *error);

/* The same for all the levels of a world or a project. */
plat_levels *bundle_load_all(const char *path, const void *bytes, size_t size,
                             const plat_level_options *options, plat_level_error *error);

#endif
