#include "read/file.h"

#include "common/system.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool cannot_read(plat_loader *loader, int line, const char *path, const char *cause)
{
    if (path == loader->path)
        return plat_load_fail(loader, line, "%s", cause);
    return plat_load_fail(loader, line, "cannot read %s: %s", path, cause);
}

static bool make_room(plat_loader *loader, int line, plat_file *file, uint64_t size)
{
    if (size > PLAT_LEVEL_MAX_FILE)
        return cannot_read(loader, line, file->path,
                           plat_load_format(loader, "the file is larger than the limit of %d MB",
                                            PLAT_LEVEL_MAX_FILE >> 20));
    file->size = (size_t)size;
    file->bytes = plat_load_scratch(loader, file->size + 1, 1);
    return file->bytes != NULL;
}

static bool read_through_hook(plat_loader *loader, int line, plat_file *file)
{
    size_t size = 0;
    const void *bytes = loader->options->read(loader->options->user, file->path, &size);
    if (!bytes)
        return cannot_read(loader, line, file->path, strerror(ENOENT));
    if (!make_room(loader, line, file, size))
        return false;
    memcpy(file->bytes, bytes, size);
    return true;
}

static bool read_from_disk(plat_loader *loader, int line, plat_file *file)
{
    plat_file_status status;
    if (!plat_system_status(file->path, &status))
        return cannot_read(loader, line, file->path, strerror(errno));
    /* A map could name a pipe or a device as its tileset, and loading would never end. */
    if (!status.is_regular)
        return cannot_read(loader, line, file->path, "not a regular file");
    if (!make_room(loader, line, file, status.size))
        return false;
    FILE *stream = plat_system_open_to_read(file->path);
    if (!stream)
        return cannot_read(loader, line, file->path, strerror(errno));
    file->size = fread(file->bytes, 1, file->size, stream);
    if (ferror(stream))
        cannot_read(loader, line, file->path, strerror(errno));
    fclose(stream);
    return !loader->failed;
}

bool plat_load_file(plat_loader *loader, int line, const char *path, plat_file *file)
{
    plat_strings *files = &loader->level->files;
    if (files->count > PLAT_LEVEL_MAX_FILES)
        return plat_load_fail(loader, line, "the level refers to more than the limit of %d files",
                              PLAT_LEVEL_MAX_FILES);
    file->path = path;
    return plat_load_add_string(loader, files, path) &&
           (loader->options->read ? read_through_hook : read_from_disk)(loader, line, file);
}

typedef struct listing {
    plat_loader *loader;
    bool (*is_wanted)(const char *name);
    plat_strings *names;
} listing;

static void add_name(void *user, const char *name)
{
    const listing *list = user;
    if (list->loader->failed || (list->is_wanted && !list->is_wanted(name)))
        return;
    const char **added = PLAT_APPEND_SCRATCH(list->loader, list->names->items, list->names->count);
    char *copy = plat_load_scratch(list->loader, strlen(name) + 1, 1);
    if (added && copy)
        *added = memcpy(copy, name, strlen(name) + 1);
}

bool plat_load_folder(plat_loader *loader, const char *path, bool (*is_wanted)(const char *name),
                      plat_strings *names)
{
    return plat_system_list(path, add_name, &(listing){loader, is_wanted, names}) &&
           !loader->failed;
}

bool plat_check_text(plat_loader *loader, const plat_file *file)
{
    return strlen(file->bytes) == file->size ||
           plat_load_fail(loader, 1, "this is UTF-16 or not text at all; save it as UTF-8");
}
