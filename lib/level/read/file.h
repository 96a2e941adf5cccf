/* Reading whole files, from the disk or through the caller's hook. */
#ifndef PLAT_LEVEL_READ_FILE_H
#define PLAT_LEVEL_READ_FILE_H

#include "common/paths.h"

/* A whole file, which lasts until loading ends. */
typedef struct plat_file {
    const char *path;
    char *bytes; /* Followed by a 0. */
    size_t size;
} plat_file;

/* Reads a file and adds it to level->files. Errors point at `line` of the current file. */
bool plat_load_file(plat_loader *loader, int line, const char *path, plat_file *file);

/* Adds the names in a folder of the disk, in no order, or returns false. They last until loading
 * ends. With a null `is_wanted` it adds all. */
bool plat_load_folder(plat_loader *loader, const char *path, bool (*is_wanted)(const char *name),
                      plat_strings *names);

/* Refuses a file that is not UTF-8 text, so that its bytes are one string. */
bool plat_check_text(plat_loader *loader, const plat_file *file);

#endif
